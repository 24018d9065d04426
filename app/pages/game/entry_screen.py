"""Which controls a draft needs."""

from typing import NamedTuple

from app.forms.query import Query
from app.pages.game import entry
from app.pages.game.draft import Basis, Draft
from app.pages.game.entry import Preview, Slot, player_options
from app.pages.game.entry_forms import TSUMO, Kind
from app.pages.game.forms import players_query
from app.pages.game.words import GameWords
from app.present.value_choices import Option

_HANDS = (Kind.WIN, Kind.DRAW, Kind.ABORT, Kind.CHOMBO)
# The kinds that a new record can be switched between
_SIBLINGS = ((Kind.WIN,), (Kind.DRAW, Kind.ABORT), (Kind.CHOMBO, Kind.PENALTY), (Kind.FIX,))


class EntryScreen(NamedTuple):
    heading: str
    context: str
    was: str  # the record being replaced, where the controls cannot show it
    kinds: tuple[Kind, ...]
    riichi_key: str
    riichi: list[Option]  # none for a record that is no hand
    hidden: Query
    preview: Preview | None
    prompt: str  # where there is no preview


class Remark(NamedTuple):
    text: str
    is_warning: bool


class WinControls(NamedTuple):
    payers: list[Option]
    slots: list[Slot]
    remarks: dict[str, Remark]  # on where a value came from, by the slot's key


class DrawControls(NamedTuple):
    tenpai: list[Option]
    noten: list[Option]
    nagashi: list[Option]


def entry_screen(draft: Draft, words: GameWords) -> EntryScreen:
    t, kind, length = words.t, draft.kind, draft.board.game.length
    winner = draft.slots[0].player.data
    is_hand = kind in _HANDS
    kinds = next(group for group in _SIBLINGS if kind in group)
    when = words.when(draft.state)
    context = t.editing.format(when) if draft.replaces else when
    return EntryScreen(
        heading=t.win_of.format(words.name(winner)) if kind is Kind.WIN and winner is not None else t.kind[kind],
        context=context if is_hand else "",
        was=_impossible_original(draft, words),
        kinds=_HANDS if draft.replaces and is_hand else kinds,
        riichi_key="declared" if draft.replaces else "riichi",
        riichi=player_options(words, draft.riichi) if is_hand else [],
        hidden=_hidden(draft),
        preview=entry.preview(draft.preview, draft.table, length, draft.rules, words) if draft.preview else None,
        prompt=words.say.problem(draft.refusal) if draft.refusal else "",
    )


def _impossible_original(draft: Draft, words: GameWords) -> str:
    board = draft.board
    if not board.course.refusal or draft.replaces <= len(board.course.steps):
        return ""
    said = " ".join(text for line in words.told(board.game.records[draft.replaces - 1]) for text in line)
    return str(words.t.was.format(said, words.say.problem(board.course.refusal)))


def _hidden(draft: Draft) -> Query:
    """What this screen has no control for, and must not lose."""
    pairs: Query = (("edit", draft.replaces),) if draft.replaces else ()
    if draft.replaces or draft.kind not in _HANDS:
        pairs += players_query("riichi", draft.board.game.riichi)
    if draft.kind is Kind.DRAW:
        pairs += players_query("tenpai", tuple(each for each in draft.form.tenpai.data if each in draft.riichi))
    if draft.kind is not Kind.WIN:
        return (*pairs, *draft.form.payer.pairs(), *draft.winners_query)
    return pairs


def win_controls(draft: Draft, words: GameWords) -> WinControls:
    first, payer = draft.slots[0].player.data, draft.form.payer.data
    tsumo = Option("tsumo", words.say.t.option.agari.tsumo, checked=payer == TSUMO)
    slots: list[Slot] = []
    taken = [payer]
    for form in draft.slots:
        player = form.player.data
        if slots:
            nobody = Option("", words.t.nobody, checked=player is None)
            candidates = [nobody, *player_options(words, [player], without=taken)]
        else:
            candidates = player_options(words, [player]) if draft.replaces or player is None else []
        slots.append(entry.slot(form, candidates, draft.win_by(player), draft.rules, words))
        taken.append(player)
        if player is None:
            break
    payers = [tsumo, *player_options(words, [payer], without=[first])]
    return WinControls(payers=payers, slots=slots, remarks=_remarks(draft, slots, words))


def _remarks(draft: Draft, slots: list[Slot], words: GameWords) -> dict[str, Remark]:
    remarks = {}
    for slot in slots:
        player = slot.form.player.data
        if player is not None and (basis := draft.bases[player]):
            remarks[slot.key] = Remark(words.t.basis[basis], is_warning=basis in (Basis.OUTDATED, Basis.NO_SCORE))
    return remarks


def draw_controls(draft: Draft, words: GameWords) -> DrawControls:
    """A player in riichi is tenpai, unless the table says otherwise."""
    form, t = draft.form, words.t
    tenpai = player_options(words, form.tenpai.data)
    for player in draft.riichi:
        is_ready = player not in form.noten.data
        small = t.riichi if is_ready else t.noten_riichi
        tenpai[player] = tenpai[player]._replace(value="", small=small, checked=is_ready, disabled=True)
    quiet = [player for player in range(draft.rules.players) if player not in draft.riichi]
    return DrawControls(
        tenpai=tenpai,
        noten=player_options(words, form.noten.data, without=quiet),
        nagashi=player_options(words, form.nagashi_by.data) if draft.rules.nagashi else [],
    )
