"""The record being entered, as keys of the address and as an `Entry`."""

import re
from collections.abc import Mapping
from typing import Any

from app.forms.fields import ChoiceField, InRange, NumberField, QueryField, QueryForm, SwitchField, named
from app.forms.query import Args, Query
from app.forms.score import MAX_HAN, MAX_YAKUMAN, read_fu, read_han, spell_han
from app.game.board import MAX_RECORDS, Game
from app.game.calls import Call
from app.game.claim import Claim
from app.game.counting import Count
from app.game.entry import MOST_WINNERS, TSUMO, Entry, Kind
from app.game.record import NOBODY, State
from app.notation.game_log import MAX_CHIPS, format_call, parse_call
from app.notation.text import clean
from app.pages.game.forms import PLAYERS, PlayersField, player_field
from app.pages.game.position_form import PositionForm
from app.scoring.refusal import invalid
from app.scoring.value import FIXED_FU, Size
from app.web.win_handover import source_field

SLOTS = {f"w{slot + 1}-": slot for slot in range(MOST_WINNERS)}  # each winner's prefix

_PENALTY = re.compile(r"[-−▲△]? ?([0-9]{1,3})(?:\.([0-9]))? ?(?:p|pts?|points?|ポイント)?")
_COUNT = re.compile(r"(y?[0-9]{1,2})_([0-9]{2,3})_([0-9]{1,3})")


def _read_penalty(text: str) -> int:
    """Referees count in thousands."""
    match = _PENALTY.fullmatch(clean(text))
    points = int(match[1]) * 1000 + int(match[2] or 0) * 100 if match else 0
    if not points:
        raise invalid("bad_referee_penalty")
    return points


def _spell_size(size: Size) -> str:
    return spell_han(size._replace(han=min(size.han, MAX_HAN)))


def _read_count(text: str) -> Count | None:
    match = _COUNT.fullmatch(text)
    return Count(size=read_han(match[1]), fu=int(match[2]), chips=int(match[3])) if match else None


def _spell_count(count: Count) -> str:
    return f"{_spell_size(count.size)}_{count.fu}_{count.chips}"


class EntryForm(QueryForm):
    entry = ChoiceField[Kind | None](named(Kind))
    edit = NumberField(validators=[InRange(0, MAX_RECORDS)])
    payer = ChoiceField[int | None]({"tsumo": TSUMO, **PLAYERS})
    offender = player_field()
    # The riichi and the wareme of a hand being edited. A new hand's are the game's own.
    declared = PlayersField()
    was_broken = player_field()
    tenpai = PlayersField()
    noten = PlayersField()
    nagashi_by = PlayersField()
    penalty = QueryField[int | None](_read_penalty, spell=lambda points: f"{points / 1000:g}")
    buster = ChoiceField[int | None]({"0": NOBODY, **PLAYERS})


class ClaimForm(QueryForm):
    """Bound with a prefix of SLOTS."""

    player = player_field()
    by = ChoiceField({"call": False, "han": True}, default=False)
    call = QueryField[Call | None](lambda text: parse_call(clean(text)), spell=format_call)
    han = QueryField[Size | None](read_han, spell=_spell_size)
    fu = QueryField[int](read_fu, default=FIXED_FU)
    chips = NumberField(("枚", "chip", "chips"), validators=[InRange(0, MAX_CHIPS)])
    pao = player_field()
    fed = ChoiceField(named(range(1, MAX_YAKUMAN + 1)), default=1)
    source = source_field()
    count = QueryField[Count | None](_read_count, spell=_spell_count)
    same = SwitchField()


class ReturnForm(QueryForm):
    """On the way back from the hand page or the fu counter."""

    slot = ChoiceField(SLOTS, default=0)
    counted = source_field()


# Each field, by the attribute that it holds
_ENTRY_FIELDS = {
    "replaces": "edit", "payer": "payer", "offender": "offender", "tenpai": "tenpai", "noten": "noten",
    "nagashi": "nagashi_by", "penalty": "penalty", "buster": "buster",
}  # fmt: skip
_EDIT_FIELDS = {"riichi": "declared", "wareme": "was_broken"}
_CLAIM_FIELDS = {
    "player": "player", "by_han": "by", "call": "call", "size": "han", "fu": "fu", "chips": "chips", "liable": "pao",
    "fed": "fed", "source": "source", "last_count": "count", "is_confirmed": "same",
}  # fmt: skip


class EntryForms:
    """`read` gives the entry. `show` writes one into the controls, and so into `query`."""

    def __init__(self, args: Args | None = None) -> None:
        self.main = EntryForm(args)
        self.claims = [ClaimForm(args, prefix=prefix) for prefix in SLOTS]
        self.fix = PositionForm(args, prefix="fix-")
        self.all: tuple[QueryForm, ...] = (self.main, *self.claims, self.fix)

    def read(self, game: Game) -> Entry:
        main = self.main
        hand = _values(main, _EDIT_FIELDS) if main.edit.data else {"riichi": game.riichi, "wareme": game.wareme}
        return Entry(
            kind=main.entry.data or Kind.WIN,
            claims=tuple(Claim(**_values(form, _CLAIM_FIELDS)) for form in self.claims),
            wanted=self.fix.read(players=len(game.names)),
            **hand,
            **_values(main, _ENTRY_FIELDS),
        )

    def show(self, entry: Entry, table: State | None = None) -> "EntryForms":
        self.main.entry.data = entry.kind
        _write(self.main, _ENTRY_FIELDS, entry)
        _write(self.main, _EDIT_FIELDS, entry if entry.replaces else Entry())
        for slot, form in enumerate(self.claims):
            is_open = slot < max(len(entry.winners), 1)
            _write(form, _CLAIM_FIELDS, entry.claims[slot] if is_open else Claim())
        self.fix.show(entry.wanted, table)
        return self

    def step(self, action: str) -> None:
        """Carries out a stepper's button."""
        name = action.rpartition("-")[0]
        for form in self.all:
            if any(field.name == name for field in form):
                form.step(action)

    def boxes(self, players: int) -> tuple[QueryField[Any], ...]:
        """Those that are typed in on the screen of this kind."""
        if self.main.entry.data is Kind.FIX:
            return self.fix.scores[:players]
        return (self.main.penalty,) if self.main.entry.data is Kind.PENALTY else ()

    @property
    def query(self) -> Query:
        return self.main.query() + self.claims_query + (self.fix.query() if self.main.entry.data is Kind.FIX else ())

    @property
    def claims_query(self) -> Query:
        return tuple(pair for form in self.claims for pair in form.query())


def _values(form: QueryForm, fields: Mapping[str, str]) -> dict[str, Any]:
    return {attribute: form[name].data for attribute, name in fields.items()}


def _write(form: QueryForm, fields: Mapping[str, str], value: Entry | Claim) -> None:
    for attribute, name in fields.items():
        form[name].data = getattr(value, attribute)
