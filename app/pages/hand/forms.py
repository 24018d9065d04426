"""The hand page's query. Where its controls disagree it helps, although a link that says the same is refused."""

from typing import Any

from app.forms.fields import QueryField
from app.forms.hand import HandForm, RareForm
from app.forms.query import Args
from app.notation.hand import format_whole
from app.scoring.hand.model import DOUBLE_RIICHI, RIICHI, RON_EVENTS, TSUMO_EVENTS, Hand
from app.scoring.refusal import Code, invalid

_NOTHING_RARE = RareForm()  # shared, so only ever read


def _is_on(text: str) -> bool:
    return text != "0"


class HandPageForm(HandForm):
    edit = QueryField[bool](_is_on, default=False)  # the palette stays, although the hand could be answered
    upgrades = QueryField[bool](_is_on, default=False)  # their fold is open
    controls = QueryField[bool](_is_on, default=False)  # sent by the page's own form, which has every key

    def __init__(self, args: Args) -> None:
        super().__init__(args)
        self.game_waits = "game" in args or "table" in args

    @property
    def settled(self) -> tuple[QueryField[Any], ...]:
        """What a waiting game has decided, and would price the hand by whatever this page said."""
        fields = (self.seat, self.round, self.honba, self.sticks) if self.game_waits else ()
        return () if any(field.errors for field in fields) else fields

    @property
    def rare_controls(self) -> RareForm:
        return self.rare or _NOTHING_RARE

    def step(self, action: str) -> None:
        if action.startswith(RareForm.COUNTS):
            self._bound_rare().step(action)
        else:
            super().step(action)

    def box_text(self, hand: Hand) -> str:
        """One box holds all the tiles. What could not be read stays there as it was typed, `win` included."""
        if not any(error.code is Code.INVALID for error in (*self.hand.errors, *self.win.errors)):
            return format_whole(hand)
        typed = [text[: self.hand.limit + 1] for text in self.hand.given[:1]]
        return " ".join([*typed, *(f"+{text[: self.win.limit]}" for text in self.win.given[:1])])

    def _set(self, field: QueryField[Any], value: object) -> None:
        if field in self.settled and field.data != value:
            raise invalid("game_disagrees", "hand")
        super()._set(field, value)

    def _disagree(self, field: QueryField[Any]) -> None:
        """What is pasted sets the controls."""
        if not self.controls.data:
            super()._disagree(field)

    def _reconcile(self, hand: Hand) -> None:
        if self._implies_riichi(hand):
            self.riichi.data = self.riichi.data or RIICHI
        if self.controls.data:
            self._drop_left_overs(hand)
        if self.game_waits and self.rare:  # it knows who has the wareme, and does the doubling itself
            self.rare.wareme_on.data = None
        super()._reconcile(hand)
        if self.riichi.data == DOUBLE_RIICHI:
            self._bound_rare().double_riichi.data = True

    def _implies_riichi(self, hand: Hand) -> bool:
        """Ippatsu does, and so do a tap on open riichi and ura that were typed into the box."""
        rare = self.rare_controls
        if (rare.ippatsu.data or (rare.open_riichi.data and self.controls.data)) and not self.riichi.given:
            return True
        written = self.hand.data
        return self.controls.data and hand.closed and bool(written.ura or written.ura_indicators)

    def _drop_left_overs(self, hand: Hand) -> None:
        """A value goes with its control, when another choice takes that off the page."""
        if self.hand.data.dora_count is not None:
            self.dora.data = ()
        if self.dora.data:
            self.dora_count.data = 0
        if self.discarder.data == self.seat.data:
            self.discarder.data = None
        if not (rare := self.rare):
            return
        if rare.pao.data == self.seat.data:
            rare.pao.data = None
        if hand.win is not None:
            for event in RON_EVENTS if self.agari.data else TSUMO_EVENTS:
                rare[event].data = False
