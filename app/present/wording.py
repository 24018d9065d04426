"""Scoring values as a player says them."""

from collections.abc import Iterable
from functools import lru_cache

from app.present.language import TEXT, ByLanguage
from app.present.rule_words import RuleWords
from app.present.tile_layout import Pose, Posed
from app.scoring.fu import FuCount
from app.scoring.hand.model import Situation, Wind
from app.scoring.hand.yaku import EVERY_YAKU, Han
from app.scoring.payment import Payer, Payment, Win
from app.scoring.refusal import Refusal
from app.scoring.tiles import CODES, EAST, KINDS, Tile
from app.scoring.value import YAKUMAN_HAN, Value


def capitalised(words: str) -> str:
    """Not `str.capitalize`, which would lower the rest: M-League, WRC."""
    return words[:1].upper() + words[1:]


@lru_cache(maxsize=4096)  # results come in tenths, so few differ
def thousands(points: float, decimals: int = 1) -> str:
    """A result, such as +45.3."""
    return f"{points / 1000:+.{decimals}f}".replace("-", "−") if points else f"{0:.{decimals}f}"


class Wording:
    def __init__(self, language: str) -> None:
        self.t = TEXT[language]
        self.rules = RuleWords(self.t)
        self.tiles = tuple(self._tile_name(tile) for tile in range(len(CODES)))

    def _tile_name(self, tile: Tile) -> str:
        t, digit, suit = self.t.tile, CODES[tile][0], CODES[tile][1]
        if EAST <= tile < KINDS:
            return str(t.honour[digit])
        return str(t[suit].format(t.number[digit]))

    def tile(self, posed: Posed) -> str:
        name = self.tiles[posed.tile]
        return str(self.t.tile.winning.format(name)) if posed.pose is Pose.WON else name

    @staticmethod
    @lru_cache(maxsize=4096)  # scores come in hundreds, and a table of them spent a twentieth of its time here
    def number(points: int) -> str:
        return f"{points:,}".replace("-", "−")

    def signed(self, points: int) -> str:
        return f"+{points:,}" if points > 0 else self.number(points)

    thousands = staticmethod(thousands)

    def points(self, points: int) -> str:
        return str(self.t.say.points.format(self.number(points)))

    def call(self, payment: Payment, honba: bool = True) -> str:
        """7,700 or 1,300・2,600 or 4,000オール. Under liability there is no such call, so it is the sum."""
        usual = self.usual_call(payment, honba)
        apart = payment.win.wareme and self.wareme_apart(payment, honba)
        return str(self.t.say.besides.format(usual, apart)) if apart else usual

    def usual_call(self, payment: Payment, honba: bool = True) -> str:
        """Without the one non-dealer who pays double."""
        if payment.has_liability:
            return f"{payment.points + payment.honba * honba:,}"
        shares = [share for share in payment.shares if share.payer is not Payer.WAREME]
        figures = [f"{share.amount if honba else share.points:,}" for share in shares]
        if payment.win.tsumo and payment.win.dealer:
            return str(self.t.say.all.format(*figures))
        return str(self.t.say.between.join(figures))

    def wareme_apart(self, payment: Payment, honba: bool = True) -> str:
        """割れ目 4,000, where one non-dealer pays more than the others."""
        for share in () if payment.has_liability else payment.shares:
            if share.payer is Payer.WAREME:
                return str(self.t.say.wareme.format(share.amount if honba else share.points))
        return ""

    def stacked(self, payment: Payment) -> str:
        """The call for a table's narrow cell: a tsumo takes two lines."""
        call = self.call(payment).replace(self.t.say.between, "\n")
        word = self.t.say.all.format("")
        return call.replace(word, f"\n{word.strip()}")

    def price(self, payment: Payment) -> str:
        """The call, with its unit where it is a single figure."""
        call = self.call(payment)
        return call if payment.win.tsumo and not payment.has_liability else str(self.t.say.points.format(call))

    def win(self, win: Win) -> str:
        return str(self.t.win[f"{'dealer' if win.dealer else 'non_dealer'}_{'tsumo' if win.tsumo else 'ron'}"])

    def limit(self, value: Value) -> str:
        if value.yakuman:
            return str(self.t.yakuman[value.yakuman])
        if value.decided_by in ("kiriage", "kazoe"):
            return str(self.t.limit[value.decided_by])
        return str(self.t.limit[value.limit]) if value.limit else ""

    def size(self, value: Value) -> str:
        """30符4翻, or 6翻 where the fu do not matter, or the yakuman."""
        if value.yakuman:
            return self.limit(value)
        with_fu = value.formula and not value.repriced
        return str((self.t.say.fu_han if with_fu else self.t.say.han).format(value.han, fu=value.fu))

    def value(self, value: Value) -> str:
        return f"{self.size(value)} {self.limit(value)}" if value.limit and not value.yakuman else self.size(value)

    def han(self, han: int) -> str:
        """A yaku's worth."""
        return str(self.t.yakuman[han // YAKUMAN_HAN] if han >= YAKUMAN_HAN else self.t.say.han.format(han))

    def worth(self, line: Han) -> str:
        """The same for a line of a hand's han, where 13 dora are no yakuman."""
        return self.han(line.han) if line.id in EVERY_YAKU else str(self.t.say.han.format(line.han))

    def summary(self, value: Value, payment: Payment) -> str:
        """30符4翻 子のロン 7,700点"""
        honba = self.t.say.with_honba.format(payment.win.honba) if payment.win.honba else ""
        parts = self.value(value), self.win(payment.win), honba, self.price(payment)
        return str(self.t.say.summary.format(*parts))

    def situation(self, situation: Situation) -> list[str]:
        """How a hand was won, fact by fact."""
        t = self.t
        words = [
            t.say.winds.format(t.wind[situation.round], t.seat[situation.seat]),
            self.win(Win(dealer=situation.seat is Wind.E, tsumo=situation.tsumo)),
        ]
        if situation.riichi:
            words.append(t.yaku.riichi if situation.riichi == 1 else t.yaku.double_riichi)
        words += [t.yaku[event] for event in sorted(situation.events)]
        counts = {"dora": situation.dora_count, "kita": situation.kita, "extra_dora": situation.extra_dora}
        return words + [f"{t.yaku[name]} {count}" for name, count in counts.items() if count]

    def tile_list(self, tiles: Iterable[Tile]) -> str:
        return str(self.t.say.comma.join(self.tiles[tile] for tile in tiles))

    def yaku_list(self, yaku: Iterable[Han]) -> str:
        t = self.t
        names = [t.yaku[name] if name in EVERY_YAKU else f"{t.yaku[name]} {han}" for name, han in yaku]
        return str(t.say.comma.join(names))

    def fu_sum(self, count: FuCount) -> str:
        """The items that are worth something, on one line."""
        terms = " + ".join(f"{self.t.fu[reason].lower()} {fu}" for reason, fu in count.items if fu)
        rounding = f"{count.raw} → " if count.raw != count.fu else ""
        return f"{capitalised(terms)} = {rounding}{self.t.why.fu.format(count.fu)}"

    def problem(self, refusal: Refusal) -> str:
        facts = dict(refusal.facts)
        if "tile" in facts:
            facts["tile"] = self.tiles[int(facts["tile"])]
        if "yaku" in facts:
            facts["yaku"] = self.t.yaku[facts["yaku"]]
        if "no_hand" in facts:
            facts["no_hand"] = self.t.no_hand[facts["no_hand"]]
        message = str(self.t.problem[refusal.reason].format(**facts))
        # The error of a repeated key says which of its values is at fault.
        numbered = self.t.problem_in.get(refusal.field) if "number" in facts else None
        return str(numbered.format(facts["number"], message)) if numbered else message


WORDING = ByLanguage(Wording)
