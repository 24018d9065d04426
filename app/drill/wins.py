"""Whether a ready hand can win on a tile that completes it, given its player's discards."""

from enum import StrEnum
from random import Random
from typing import NamedTuple

from app.drill.deal import Focus, draft
from app.drill.yaku import EVERYDAY, NEAR, Finding, finding, yaku_of
from app.scoring.families import IN_PLAY
from app.scoring.hand.legality import check, under_rules
from app.scoring.hand.model import READY_SIZE, Hand, Situation
from app.scoring.hand.scorer import Reading, readings_of
from app.scoring.hand.splits import groupings
from app.scoring.refusal import Refusal, invalid
from app.scoring.rules import Rules
from app.scoring.tiles import COPIES, KIND, KINDS, Tile, count_kinds

_DISCARDS = 6
_CALLS_ANYWAY = 0.5  # the chance that a draft is opened whatever its plan, which is how hands lose their yaku
_STAYS_SILENT = 0.5  # the chance that a riichi is taken back


class Verdict(StrEnum):
    WINS = "wins"
    TSUMO_ONLY = "tsumo_only"  # a ron has no yaku
    FURITEN = "furiten"
    NO_YAKU = "no_yaku"


class WinMark(NamedTuple):
    picked: Verdict
    right: bool


class Chance(NamedTuple):
    hand: Hand  # with the tile that completes it
    situation: Situation
    discards: tuple[Tile, ...]
    waits: tuple[Tile, ...]
    by_ron: tuple[Reading, ...]  # best first
    by_tsumo: tuple[Reading, ...]

    @property
    def barring(self) -> tuple[Tile, ...]:
        """The waits that are among the discards."""
        return tuple(sorted({KIND[tile] for tile in self.barring_discards}))

    @property
    def barring_discards(self) -> tuple[Tile, ...]:
        """The same as they lie there, where a five may be red."""
        return tuple(tile for tile in self.discards if KIND[tile] in self.waits)

    @property
    def verdicts(self) -> tuple[Verdict, ...]:
        """Two only where a ron is barred for both reasons."""
        if not self.by_tsumo[0].value:
            return (Verdict.NO_YAKU,)
        reasons = {Verdict.FURITEN: self.barring, Verdict.TSUMO_ONLY: not self.by_ron[0].value}
        return tuple(verdict for verdict, holds in reasons.items() if holds) or (Verdict.WINS,)

    def findings(self, among: tuple[str, ...] = EVERYDAY) -> list[Finding]:
        """The yaku of a ron; or where it has too few, also why it lacks the likeliest of `among`."""
        own = [finding(name, self.by_ron) for name in yaku_of(self.by_ron[0])]
        if self.by_ron[0].value:
            return own
        likeliest = ("riichi", "pinfu", "tanyao") if self.hand.closed else ("tanyao",)
        lacked = [finding(name, self.by_ron) for name in among]
        return own + [each for each in lacked if not each.han and (each.yaku in likeliest or each.cause in NEAR)]


def chance_of(hand: Hand, situation: Situation, discards: tuple[Tile, ...], rules: Rules) -> Chance:
    """Raises Refusal unless the tiles are legal and complete."""
    plain = Situation(seat=situation.seat, round=situation.round, riichi=situation.riichi, dora=situation.dora)
    plain, _ = under_rules(hand, plain, rules)
    check(hand, plain, rules)
    is_whole = hand.win is not None and hand.size == READY_SIZE
    by_ron = readings_of(hand, plain, rules) if is_whole else ()
    if not by_ron or max(count_kinds((*hand.tiles, *plain.dora, *discards))) > COPIES:
        raise invalid("no_win_question")
    return Chance(
        hand=hand,
        situation=plain,
        discards=discards,
        waits=tuple(kind for kind in range(KINDS) if groupings(count_kinds((*hand.concealed, kind)), hand.melds)),
        by_ron=by_ron,
        by_tsumo=readings_of(hand, plain._replace(tsumo=True), rules),
    )


def deal_chance(rng: Random, rules: Rules, verdict: Verdict) -> Chance:
    while True:
        hand, situation = draft(rng, rules, Focus.EVERYDAY, must_call=rng.random() < _CALLS_ANYWAY)
        if rng.random() < _STAYS_SILENT:
            situation = situation._replace(riichi=0)
        try:
            chance = chance_of(hand, situation, (), rules)
        except Refusal:
            continue
        chance = chance._replace(discards=_discards(rng, chance, rules, furiten=verdict is Verdict.FURITEN))
        if chance.verdicts == (verdict,):
            return chance


def _discards(rng: Random, chance: Chance, rules: Rules, *, furiten: bool) -> tuple[Tile, ...]:
    seen = count_kinds((*chance.hand.tiles, *chance.situation.dora))
    spare = [kind for kind in sorted(IN_PLAY[rules.players]) if seen[kind] < COPIES - 1]
    discards = rng.sample([kind for kind in spare if kind not in chance.waits], _DISCARDS)
    waits = [kind for kind in spare if kind in chance.waits]
    if furiten and waits:
        # The wait that did not come is the one that players overlook.
        others = [kind for kind in waits if kind not in chance.hand.unmelded[-1:]]
        discards[rng.randrange(_DISCARDS)] = rng.choice(others or waits)
    return tuple(discards)
