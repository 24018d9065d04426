"""What a row of the tables of yaku holds, and the tests that both tables use."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from app.scoring.families import BAMBOO, CHARACTERS, CIRCLES, HONOURS
from app.scoring.hand.facts import Facts
from app.scoring.hand.model import Event
from app.scoring.rules import Rules
from app.scoring.tiles import Tile
from app.scoring.value import YAKUMAN_HAN

YAKUMAN = YAKUMAN_HAN


class Sign(Enum):
    """Something quick to see that every hand with a certain yaku shows. It only saves time: no test relies on it."""

    EVENT = auto()
    TWIN_RUNS = auto()
    THREE_RUNS = auto()
    HONOUR_TRIPLET = auto()
    THREE_TRIPLETS = auto()
    OUTSIDE_PAIR = auto()
    FEW_KINDS = auto()  # besides honours, only terminals or only one suit


@dataclass(frozen=True, slots=True)
class Yaku:
    id: str
    test: Callable[[Facts], bool]
    closed: int
    open: int = 0  # 0 where the hand must be closed
    needs: str = ""  # the switch of Rules without which it does not exist
    open_needs: str = ""  # and the one without which it must be closed
    replaces: str = ""  # the ids of those that do not count beside it
    doubles: bool = False  # under rules with double yakuman
    sign: Sign | None = None
    players: int = 0  # where it exists with only three, or only four
    worth: Callable[[Facts], int] | None = None  # where that depends on the win

    def han(self, closed: bool, rules: Rules) -> int:
        """Its worth under these rules; 0 where it does not count."""
        if self.needs and not getattr(rules, self.needs):
            return 0
        if self.players and self.players != rules.players:
            return 0
        if self.open_needs and not (closed or getattr(rules, self.open_needs)):
            return 0
        han = self.closed if closed else self.open
        return 2 * han if self.doubles and rules.double_yakuman else han


def one_suit(kinds: frozenset[Tile]) -> bool:
    return bool(kinds) and (kinds <= CHARACTERS or kinds <= CIRCLES or kinds <= BAMBOO)


def half_flush(f: Facts) -> bool:
    return bool(f.kinds & HONOURS) and one_suit(f.kinds - HONOURS)


def by(event: Event) -> Callable[[Facts], bool]:
    return lambda f: event in f.situation.events
