"""A ready hand's waits as rows: the copies left, and what a ron and a tsumo pay."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from app.present.wording import Wording
from app.scoring.hand.advice import Prospect
from app.scoring.hand.scorer import HandScore
from app.scoring.hand.waiting import Attempt, Waiting, WaitValue
from app.scoring.tiles import CODES, EAST, Tile


class Pay(NamedTuple):
    figure: str  # or why there is none
    value: str
    leads_to: Attempt | None  # the page that explains it
    wins: bool


class WaitRow(NamedTuple):
    tile: Tile
    left: str
    ron: Pay | None = None
    tsumo: Pay | None = None
    gone: str = ""  # in place of the payments, where no copy is left


class Mark(NamedTuple):
    """A wait that can be marked as discarded or passed."""

    tile: Tile
    is_set: bool
    toggled: tuple[Tile, ...]  # all the marks after tapping it


class Hindrance(NamedTuple):
    """Why a ready hand cannot simply win on every wait."""

    brief: str
    sentence: str
    is_doubt: bool = True
    dead: tuple[Tile, ...] = ()  # the waits on which it cannot ron, where it can on others


class WaitList(NamedTuple):
    rows: tuple[WaitRow, ...]
    marks: tuple[Mark, ...]
    barring: tuple[Tile, ...]  # the waits that make the hand furiten
    notes: tuple[str, ...]


def wait_list(ready: Prospect, furiten: tuple[Tile, ...], say: Wording) -> WaitList:
    barring = ready.furiten(furiten)
    kinds = [waiting.kind for waiting in ready.waits]
    return WaitList(
        rows=tuple([row for waiting in ready.waits for row in _rows(waiting, bool(barring), say)]),
        marks=tuple([Mark(kind, kind in furiten, toggled=tuple(sorted({*furiten} ^ {kind}))) for kind in kinds]),
        barring=barring,
        notes=_set_aside(ready, say) + (() if barring else _open_questions(ready, say)),
    )


def hindrance(ready: Prospect, furiten: tuple[Tile, ...], say: Wording) -> Hindrance | None:
    words = say.t.advice.hindrance
    values = {waiting.kind: waiting.values[0] for waiting in ready.waits if waiting.values}
    dead = tuple([kind for kind, value in values.items() if not value.ron.result])
    can_tsumo = any(value.tsumo.result for value in values.values())
    with_riichi = any(value.riichi and value.riichi.result for value in values.values())
    if not values:
        name = "all_gone"
    elif ready.furiten(furiten) and can_tsumo:
        name = "furiten"
    elif len(dead) == len(values):
        name = "needs_riichi" if with_riichi and can_tsumo else "tsumo_only" if can_tsumo else "cannot_win"
    elif dead:
        return Hindrance(words.brief.some, words.some.format(wait_names(dead, say)), dead=dead)
    else:
        return None
    return Hindrance(words.brief[name], words[name], is_doubt=name != "needs_riichi")


def wait_names(kinds: Iterable[Tile], say: Wording) -> str:
    """二・五・八筒、中"""
    t, names = say.t, []
    for suit, of_suit in groupby(kinds, key=lambda kind: CODES[kind][1] if kind < EAST else None):
        if suit:
            names.append(t.tile[suit].format(t.say.dot.join([t.tile.number[CODES[kind][0]] for kind in of_suit])))
        else:
            names += [say.tiles[kind] for kind in of_suit]
    return str(t.say.comma.join(names))


def _rows(waiting: Waiting, is_furiten: bool, say: Wording) -> list[WaitRow]:
    words = say.t.advice
    left = words.copies.format(waiting.left)
    if waiting.gone:
        return [WaitRow(waiting.kind, left, gone=words.gone[waiting.gone])]
    return [
        WaitRow(value.tile, label, ron=_ron(value, is_furiten, say), tsumo=_pay(value.tsumo, say))
        for value, label in zip(waiting.values, (left, words.red_five), strict=False)
    ]


def _ron(value: WaitValue, is_furiten: bool, say: Wording) -> Pay:
    if is_furiten:
        return Pay(figure=say.t.advice.furiten, value="", leads_to=None, wins=False)
    pay = _pay(value.ron, say)
    if value.riichi and value.riichi.result:
        return pay._replace(value=say.t.advice.with_riichi.format(say.call(value.riichi.result.score.payment)))
    return pay


def _pay(attempt: Attempt, say: Wording) -> Pay:
    if not attempt.result:
        is_short = attempt.no_score and attempt.no_score.reason == "below_min_han"
        return Pay(
            figure=say.t.why.too_few if is_short else say.t.advice.no_yaku, value="", leads_to=attempt, wins=False
        )
    score = attempt.result.score
    return Pay(figure=say.call(score.payment), value=say.value(score.value), leads_to=attempt, wins=True)


def open_question(result: HandScore, say: Wording) -> str:
    """A ron on an open riichi may be a yakuman, and until that is known the answer says so."""
    won = result.situation
    is_unknown = won.is_open_riichi_ron and won.discarder_in_riichi is None
    return str(say.t.advice.open_riichi_doubt) if is_unknown else ""


def _open_questions(ready: Prospect, say: Wording) -> tuple[str, ...]:
    rons = [value.ron.result for waiting in ready.waits for value in waiting.values]
    return tuple({question for result in rons if result and (question := open_question(result, say))})


def _set_aside(ready: Prospect, say: Wording) -> tuple[str, ...]:
    """A note for each condition that some wait cannot meet, naming those waits."""
    waits_by_reason: dict[str, dict[Tile, None]] = {}
    for waiting in ready.waits:
        for value in waiting.values:
            for refusal in value.ron.set_aside + value.tsumo.set_aside:
                waits_by_reason.setdefault(say.problem(refusal), {})[waiting.kind] = None
    note = say.t.advice.set_aside
    return tuple(note.format(tile=wait_names(kinds, say), reason=reason) for reason, kinds in waits_by_reason.items())
