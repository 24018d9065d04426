"""A hand, and the situation in which it won."""

from enum import IntEnum, StrEnum
from typing import NamedTuple

from app.scoring.families import DRAGONS
from app.scoring.payment import Holder
from app.scoring.tiles import EAST, NORTH, Tile

READY_SIZE = 13
RIICHI, DOUBLE_RIICHI = 1, 2


class GroupKind(StrEnum):
    CHI = "chi"
    PON = "pon"
    MINKAN = "minkan"
    KAKAN = "kakan"
    ANKAN = "ankan"
    RUN = "run"
    TRIPLET = "triplet"
    PAIR = "pair"
    ORPHANS = "orphans"


KANS = frozenset({GroupKind.MINKAN, GroupKind.KAKAN, GroupKind.ANKAN})
CALLS = frozenset({GroupKind.CHI, GroupKind.PON, GroupKind.MINKAN, GroupKind.KAKAN})
MELDS = CALLS | KANS
RUNS = frozenset({GroupKind.RUN, GroupKind.CHI})
TRIPLETS = KANS | {GroupKind.TRIPLET, GroupKind.PON}


class Group(NamedTuple):
    kind: GroupKind
    tiles: tuple[Tile, ...]  # in order


class Hand(NamedTuple):
    concealed: tuple[Tile, ...]  # without the winning tile
    melds: tuple[Group, ...] = ()
    win: Tile | None = None

    @property
    def size(self) -> int:
        """Tiles before the win, a kan counting as three."""
        return len(self.concealed) + 3 * len(self.melds)

    @property
    def full_size(self) -> int:
        """The same, with the winning tile."""
        return self.size + (self.win is not None)

    @property
    def closed(self) -> bool:
        return not self.melds or CALLS.isdisjoint([meld.kind for meld in self.melds])

    @property
    def unmelded(self) -> tuple[Tile, ...]:
        """The concealed tiles and the winning one."""
        return self.concealed if self.win is None else (*self.concealed, self.win)

    @property
    def tiles(self) -> tuple[Tile, ...]:
        tiles = self.unmelded
        for meld in self.melds:
            tiles += meld.tiles
        return tiles


class Wind(IntEnum):
    E = 0
    S = 1
    W = 2
    N = 3


class Event(StrEnum):
    IPPATSU = "ippatsu"
    HAITEI = "haitei"
    HOUTEI = "houtei"
    RINSHAN = "rinshan"
    CHANKAN = "chankan"
    TENHOU = "tenhou"
    CHIIHOU = "chiihou"
    RENHOU = "renhou"
    TSUBAME_GAESHI = "tsubame_gaeshi"
    KANBURI = "kanburi"
    OPEN_RIICHI = "open_riichi"


TSUMO_EVENTS = frozenset({Event.HAITEI, Event.RINSHAN, Event.TENHOU, Event.CHIIHOU})
RON_EVENTS = frozenset({Event.HOUTEI, Event.CHANKAN, Event.RENHOU, Event.TSUBAME_GAESHI, Event.KANBURI})
RIICHI_EVENTS = frozenset({Event.IPPATSU, Event.OPEN_RIICHI})
LOCAL_EVENTS = frozenset({Event.TSUBAME_GAESHI, Event.KANBURI, Event.OPEN_RIICHI})  # each is the local yaku of its name


class Situation(NamedTuple):
    tsumo: bool = False
    seat: Wind = Wind.S
    round: Wind = Wind.E
    riichi: int = 0  # or RIICHI, or DOUBLE_RIICHI
    events: frozenset[Event] = frozenset()
    dora: tuple[Tile, ...] = ()  # indicators
    ura: tuple[Tile, ...] = ()
    dora_count: int = 0  # instead of indicators
    kita: int = 0
    honba: int = 0
    sticks: int = 0
    discarder: Wind | None = None
    liable: Wind | None = None
    discarder_in_riichi: bool | None = None  # it matters only against an open riichi
    extra_han: int = 0  # a table's own yaku
    extra_yakuman: int = 0
    extra_dora: int = 0
    wareme: Holder | None = None

    @property
    def shown(self) -> tuple[Tile, ...]:
        """The tiles in view outside the hand."""
        return (NORTH,) * self.kita + self.dora + self.ura

    @property
    def is_open_riichi_ron(self) -> bool:
        return Event.OPEN_RIICHI in self.events and not self.tsumo

    @property
    def seat_wind(self) -> Tile:
        return EAST + self.seat

    @property
    def round_wind(self) -> Tile:
        return EAST + self.round

    def values_of(self, kind: Tile | None) -> int:
        """In how many ways the kind is a value tile."""
        return (kind in DRAGONS) + (kind == EAST + self.seat) + (kind == EAST + self.round)
