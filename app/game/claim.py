"""One winner's part of a win that is being entered, and how its value follows the tiles or sets that it came from."""

from enum import StrEnum
from typing import NamedTuple

from app.game.calls import Call, HanFu, Yakuman, counted, size_said
from app.game.counting import Count, Source, Tiles, count_of
from app.game.record import Winner
from app.scoring.hand.model import Situation
from app.scoring.rules import Rules
from app.scoring.value import FIXED_FU, Size


class Basis(StrEnum):
    """What a value in han and fu stands on."""

    TILES = "tiles"
    SETS = "sets"
    OUTDATED = "outdated"  # it was changed by hand after the count, so it could not follow the win
    NO_SCORE = "no_score"  # what it came from has no score as the win now stands
    RECORDED = "recorded"  # it was recorded for another win, and its tiles are not known

    @property
    def is_in_doubt(self) -> bool:
        return self not in (Basis.TILES, Basis.SETS)


class Claim(NamedTuple):
    player: int | None = None
    by_han: bool = False  # whether `size` and `fu` are its value, or `call` is
    call: Call | None = None
    size: Size | None = None
    fu: int = FIXED_FU
    chips: int = 0
    liable: int | None = None
    fed: int = 1
    source: Source | None = None  # kept for a second look, even where its score was not used
    last_count: Count | None = None  # what `source` last came to, if the value was taken from it
    is_confirmed: bool = False  # a value that is RECORDED holds for this win too

    @classmethod
    def of(cls, winner: Winner) -> "Claim":
        claim, call = cls(player=winner.player, chips=winner.chips, liable=winner.liable, fed=winner.fed), winner.call
        if isinstance(call, HanFu):
            return claim._replace(by_han=True, size=Size(han=call.han), fu=call.fu or FIXED_FU)
        return claim._replace(call=call)

    @property
    def said(self) -> Call | None:
        if not self.by_han:
            return self.call
        return counted(self.size, self.fu) if self.size else None

    @property
    def multiples(self) -> int:
        said = self.said
        return said.multiple if isinstance(said, Yakuman) else 0

    @property
    def winner(self) -> Winner | None:
        """Liability has controls only beside a yakuman, and counts only as far as they show it."""
        if self.player is None or self.said is None:
            return None
        winner = Winner(self.player, self.said, chips=self.chips)
        if self.liable is None or not self.multiples:
            return winner
        return winner._replace(liable=self.liable, fed=min(self.fed, self.multiples))

    def in_han(self) -> "Claim":
        return self._replace(by_han=True, size=size_said(self.call) or self.size)

    def remembering(self, source: Source) -> "Claim":
        """A second look that is not used leaves a value standing on what it came from."""
        return self if self.last_count else self._replace(source=source)


def following(claim: Claim, win: Situation, rules: Rules) -> tuple[Claim, Basis | None]:
    """Tsumo, riichi and the winds change a counted value."""
    source, was = claim.source, claim.last_count
    if not (claim.by_han and claim.size and source and was):
        return claim, None
    now = count_of(source, win, rules)
    added = _han_added(claim, claim.size, was)
    if added is None:
        return claim, None if now == was else Basis.OUTDATED
    if now is None or (not now.size.yakuman and now.size.han + added < 1):
        return claim, Basis.NO_SCORE
    followed = claim._replace(
        size=now.size if now.size.yakuman else Size(han=now.size.han + added),
        fu=now.fu,
        chips=now.chips if claim.chips == was.chips else claim.chips,
        last_count=now,
    )
    return followed, Basis.TILES if isinstance(source, Tiles) else Basis.SETS


def _han_added(claim: Claim, size: Size, count: Count) -> int | None:
    """By hand, since the count: sets know nothing of riichi and dora. None where the value is no longer the count's."""
    if claim.said == counted(count.size, count.fu):
        return 0
    if isinstance(claim.source, Tiles) or claim.fu != count.fu or size.yakuman or count.size.yakuman:
        return None
    return size.han - count.size.han
