"""What a table plays by. A new field must default to today's behaviour, so that bookmarks keep their answers."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple


class RedFives(StrEnum):
    NONE = "0"
    ONE_A_SUIT = "1"
    ANY = "any"


class Pricing(StrEnum):
    FU = "fu"
    FIXED_30 = "fixed30"  # every hand below 5 han is priced at 30 fu
    THOUSANDS = "thousands"  # the same, and each payment is rounded up to 1,000


class SanmaTsumo(StrEnum):
    """What becomes of the absent player's share of a three-player tsumo."""

    LOSS = "loss"
    NORTH = "north"
    PLUS_1000 = "plus1000"
    WHOLE = "whole"
    HALVES = "halves"
    KANSAI = "kansai"


class Chombo(StrEnum):
    RESULT = "result"  # a penalty comes off the result
    MANGAN = "mangan"  # a mangan tsumo is paid in reverse at the table


class Rounding(StrEnum):
    NONE = "none"
    GOSHA = "gosha"  # 500 goes down and 600 up
    SHISHA = "shisha"  # 500 goes up


class Wareme(StrEnum):
    """What doubles for the player whose wall was broken."""

    NONE = "0"
    ALL = "all"
    HAND = "hand"  # but not the honba


class RedChips(StrEnum):
    """The hands in which a red five earns a chip."""

    ANY = "any"
    CLOSED = "closed"
    NONE = "0"


class YakitoriTo(StrEnum):
    FIRST = "first"
    WINNERS = "winners"  # all who won a hand share the sum
    EACH = "each"  # each of them gets the whole sum


class Uma(NamedTuple):
    """One of three kinds. Figures are in thousands."""

    places: tuple[int, ...] = ()  # each place's own figure
    shizumi: int = 0  # what each player below the return score pays first place
    floating: bool = False  # JPML's, which depends on how many finish on the return score or above


_FIVE_FIFTEEN = Uma((15, 5, -5, -15))


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    id: str
    players: int = 4  # three play without 2-8 of characters and chi, and with kita

    # The value of a hand
    kiriage: bool = True  # 1,920 base points are a mangan
    kazoe: bool = False  # 13 han are a yakuman
    double_wind: int = 2  # fu for a pair of the seat and round wind
    pricing: Pricing = Pricing.FU
    sanma_tsumo: SanmaTsumo = SanmaTsumo.LOSS
    honba_each: int = 100  # from each opponent; on a ron the discarder pays for all of them
    wareme: Wareme = Wareme.NONE
    stack_yakuman: bool = True
    double_yakuman: bool = False
    yakuman_cap: int = 6
    tenhou_any_wait: bool = False  # the dealer's first hand is read on whichever tile pays most
    aka: RedFives = RedFives.NONE
    use_ippatsu: bool = True
    use_ura: bool = True
    kan_dora: bool = True
    kuitan: bool = True
    renhou: bool = False
    local: frozenset[str] = frozenset()  # the local yaku that are played
    own_yaku: bool = False  # the table has yaku of its own, which are entered as han or yakuman
    own_dora: bool = False  # and dora of its own, such as flowers or gold fives
    min_han: int = 1  # of yaku: no kind of dora counts
    min_han_from: int = 0  # the honba from which that minimum holds

    # Liability
    pao: frozenset[str] = frozenset()  # the yakuman that it applies to
    pao_whole_hand: bool = False  # it also covers the yakuman stacked on the one that was fed
    pao_ron_honba: bool = False  # on a ron the liable player pays the honba, not the discarder
    pao_shares_honba: bool = False  # on a stacked tsumo everyone pays their own honba

    # Settling a hand
    multi_ron: bool = False  # otherwise head bump
    triple_ron: bool = True  # with multi_ron; otherwise three claims abort the hand
    each_winner_collects: bool = False  # every winner of a ron takes the honba and their own stick
    noten: int = 3000
    tenpai_keeps_deal: bool = True
    nagashi: bool = False
    chombo: Chombo = Chombo.RESULT
    chombo_penalty: int = 20  # thousands off the result

    # Ending a game
    bust: bool = False
    goal: int = 0  # where set, a last dealer who leads with this score may stop
    extra_wind: bool = False  # play goes on, for up to one wind, until someone has the goal
    start: int = 30000
    return_: int = 30000
    uma: Uma = _FIVE_FIFTEEN
    split_ties: bool = True  # otherwise the earlier starting seat ranks higher
    sticks_to_first: bool = False  # otherwise nobody takes the leftover sticks
    shared_sticks_round_down: bool = False  # otherwise tied leaders get the odd hundreds in seat order
    rounding: Rounding = Rounding.NONE
    tobi: int = 0  # thousands, from each player who ends below zero
    yakitori: int = 0  # thousands, from each player who won no hand
    yakitori_to: YakitoriTo = YakitoriTo.FIRST
    chip: int = 0  # points; 0 where the table has no chips
    aka_chips: RedChips = RedChips.ANY
    yakuman_chips: int = 10  # on a ron; on a tsumo each opponent pays half

    def han_needed(self, honba: int) -> int:
        return self.min_han if honba >= self.min_han_from else 1

    @property
    def counts_fu(self) -> bool:
        return self.pricing is Pricing.FU

    @property
    def oka(self) -> int:
        return (self.return_ - self.start) * self.players

    @property
    def most_winners(self) -> int:
        return min(self.players - 1, 3 if self.triple_ron else 2) if self.multi_ron else 1

    @property
    def most_yakuman(self) -> int:
        """The highest multiple that one hand can reach."""
        if not self.stack_yakuman:
            return 2 if self.double_yakuman else 1
        return min(self.yakuman_cap, 6 if self.double_yakuman else 4)
