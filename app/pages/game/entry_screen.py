"""Which controls a draft needs."""

from typing import NamedTuple

from app.forms.query import Query
from app.game.calls import Call, offers
from app.game.claim import Basis, Claim
from app.game.draft import Draft
from app.game.entry import Kind
from app.game.record import NOBODY
from app.notation.game_log import format_call
from app.pages.game.entry_forms import ClaimForm, EntryForms
from app.pages.game.scoreboard import Scoreboard
from app.pages.game.words import GameWords
from app.present.value_choices import HanChoices, Option, han_choices
from app.scoring.chips import yakuman_chips
from app.scoring.payment import Win
from app.scoring.rules import Wareme
from app.scoring.value import Size

_HANDS = (Kind.WIN, Kind.DRAW, Kind.ABORT, Kind.CHOMBO)
# The kinds that a new record can be switched between
_SIBLINGS = ((Kind.WIN,), (Kind.DRAW, Kind.ABORT), (Kind.CHOMBO, Kind.PENALTY), (Kind.FIX,))


class Row(NamedTuple):
    key: str
    options: list[Option]


class Calls(NamedTuple):
    points: list[Option]
    limits: list[Option]
    rare: list[Option]

    @property
    def is_rare_chosen(self) -> bool:
        return any(option.checked for option in self.rare)


class Slot(NamedTuple):
    """The controls for one winner. The first has no `candidates` unless it is open to change."""

    key: str  # w1
    form: ClaimForm
    candidates: list[Option]
    hidden: Query = ()  # what it has no control for
    calls: Calls | None = None
    han: HanChoices | None = None
    basis: Basis | None = None
    chips: str = ""  # the stepper's label
    liable: list[Option] | None = None
    fed: list[Option] | None = None


class EntryScreen(NamedTuple):
    heading: str
    context: str
    was: str  # the record being replaced, where the controls cannot show it
    kinds: tuple[Kind, ...]
    riichi: Row | None
    wareme: Row | None
    rows: dict[str, list[Option]]  # those of this kind, by key
    slots: list[Slot]
    hidden: Query


def entry_screen(board: Scoreboard, draft: Draft, forms: EntryForms) -> EntryScreen:
    entry, words = draft.entry, board.words
    t, kind = words.t, entry.kind
    winner = entry.claims[0].player if kind is Kind.WIN else None
    riichi_key, wareme_key = ("declared", "was_broken") if entry.replaces else ("riichi", "broken")
    riichi = Row(riichi_key, words.options(entry.riichi)) if kind.is_hand else None
    asks_wareme = words.rules.wareme is not Wareme.NONE and (kind is Kind.WIN or (kind is Kind.DRAW and entry.nagashi))
    wareme = Row(wareme_key, words.options([entry.wareme])) if asks_wareme else None
    rows = _rows(draft, words)
    shown = [*rows, *(row.key for row in (riichi, wareme) if row), "entry", "penalty" if kind is Kind.PENALTY else ""]
    hidden = board.state.showing(*forms.main.query()).without(*shown)
    if kind is Kind.DRAW:  # their boxes are disabled
        hidden += tuple(("tenpai", player + 1) for player in entry.tenpai if player in entry.riichi)
        hidden += tuple(("noten", player + 1) for player in entry.noten if player not in entry.riichi)
    when = t.editing.format(words.when(draft.before)) if entry.replaces else words.when(draft.before)
    return EntryScreen(
        heading=t.kind[kind] if winner is None else t.win_of.format(words.name(winner, short=True)),
        context=when if kind.is_hand else "",
        was=_impossible_original(board, entry.replaces),
        kinds=_HANDS if entry.replaces and kind.is_hand else next(group for group in _SIBLINGS if kind in group),
        riichi=riichi,
        wareme=wareme,
        rows=rows,
        slots=_slots(draft, forms, words) if kind is Kind.WIN else [],
        hidden=hidden if kind is Kind.WIN else hidden + forms.claims_query,
    )


def _impossible_original(board: Scoreboard, number: int) -> str:
    words = board.words
    if not board.course.refusal or number <= len(board.course.steps):
        return ""
    said = " ".join(text for line in words.told(board.game.records[number - 1]) for text in line)
    return str(words.t.was.format(said, words.say.problem(board.course.refusal)))


def _rows(draft: Draft, words: GameWords) -> dict[str, list[Option]]:
    entry = draft.entry
    match entry.kind:
        case Kind.WIN:
            tsumo = Option("tsumo", words.say.t.option.agari.tsumo, checked=entry.is_tsumo)
            return {"payer": [tsumo, *words.options([entry.payer], without=[entry.claims[0].player])]}
        case Kind.DRAW:
            quiet = [player for player in range(words.rules.players) if player not in entry.riichi]
            nagashi = words.options(entry.nagashi) if words.rules.nagashi else []
            return {"tenpai": _tenpai(draft, words), "noten": words.options(entry.noten, quiet), "nagashi_by": nagashi}
        case Kind.CHOMBO | Kind.PENALTY:
            return {"offender": words.options([entry.offender])}
        case Kind.FIX if draft.busted:
            nobody = Option("0", words.t.nobody, checked=entry.buster == NOBODY)
            return {"buster": [*words.options([entry.buster], without=draft.busted), nobody]}
    return {}


def _tenpai(draft: Draft, words: GameWords) -> list[Option]:
    """A player in riichi is tenpai, unless the table says otherwise."""
    options = words.options(draft.entry.tenpai)
    for player in draft.entry.riichi:
        is_ready = player not in draft.entry.noten
        small = words.t.riichi if is_ready else words.t.noten_riichi
        options[player] = options[player]._replace(value="", small=small, checked=is_ready, disabled=True)
    return options


def _slots(draft: Draft, forms: EntryForms, words: GameWords) -> list[Slot]:
    entry, slots = draft.entry, list[Slot]()
    for claim, basis, form in zip(entry.claims, draft.bases, forms.claims, strict=False):
        if slots:
            taken = [entry.payer, *entry.winners[: len(slots)]]
            nobody = Option("", words.t.nobody, checked=claim.player is None)
            candidates = [nobody, *words.options([claim.player], without=taken)]
        else:
            candidates = words.options([claim.player]) if entry.replaces or claim.player is None else []
        slot = Slot(key=f"w{len(slots) + 1}", form=form, candidates=candidates, basis=basis)
        win = entry.win_by(claim.player, draft.before)
        slots.append(slot if claim.player is None else _with_value(slot, claim, win, words))
    return slots


def _with_value(slot: Slot, claim: Claim, win: Win, words: GameWords) -> Slot:
    rules, say = words.rules, words.say
    if claim.by_han:
        slot = slot._replace(han=han_choices(claim.size, rules, say, least=Size(han=rules.han_needed(win.honba))))
    else:
        slot = slot._replace(calls=_calls(claim.call, win, words))
    if rules.chip or claim.chips:
        label = words.t.chips_each if win.tsumo else words.t.chips
        due = yakuman_chips(claim.multiples, tsumo=win.tsumo, rules=rules)
        slot = slot._replace(chips=words.t.yakuman_chips.format(label, due) if due else label)
    if claim.multiples and rules.pao:
        nobody = Option("", words.t.nobody, checked=claim.liable is None)
        slot = slot._replace(liable=[nobody, *words.options([claim.liable], without=[claim.player])])
        if claim.multiples > 1 and claim.liable is not None and not rules.pao_whole_hand:
            fed, counts = min(claim.fed, claim.multiples), range(1, claim.multiples + 1)
            slot = slot._replace(fed=[Option(str(n), say.t.yakuman[n], checked=n == fed) for n in counts])
    shown = {
        "player": True,
        "call": slot.calls,
        "han": slot.han,
        "fu": slot.han and rules.counts_fu,
        "chips": slot.chips,
        "pao": slot.liable,
        "fed": slot.fed,
        "same": slot.basis is Basis.RECORDED,
    }
    return slot._replace(hidden=slot.form.query(without=[name for name, control in shown.items() if control]))


def _calls(chosen: Call | None, win: Win, words: GameWords) -> Calls:
    calls = Calls([], [], [])
    for offer in offers(win, words.rules):
        value, payment, _ = offer.cell
        size = "" if offer.is_usual else words.size(value.han, value.fu)
        small = words.say.call(payment) if value.limit else size
        option = Option(format_call(offer.call), words.call(value, payment), small, checked=offer.call == chosen)
        if not offer.is_usual:
            calls.rare.append(option)
        else:
            (calls.limits if value.limit else calls.points).append(option)
    return calls
