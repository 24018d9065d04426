"""What has been chosen so far for a record, and the ways in which that can change."""

from dataclasses import dataclass, replace
from enum import StrEnum

from app.game.board import Position
from app.game.calls import offers
from app.game.claim import Claim
from app.game.counting import Source, Tiles, count_of, scored
from app.game.play import counters_for, winners_in_turn, with_riichi
from app.game.record import Outcome, Record, State
from app.scoring.hand.model import RIICHI, Situation, Wind
from app.scoring.payment import Win
from app.scoring.rules import Rules, Wareme

TSUMO = -1  # as a payer
MOST_WINNERS = 3


class Kind(StrEnum):
    WIN = "win"
    DRAW = "draw"
    ABORT = "abort"
    CHOMBO = "chombo"
    FIX = "fix"
    PENALTY = "penalty"

    @property
    def is_hand(self) -> bool:
        return self not in (Kind.FIX, Kind.PENALTY)


@dataclass(frozen=True, kw_only=True)
class Entry:
    """It keeps the choices of the other kinds, so that a slip between kinds loses nothing."""

    kind: Kind = Kind.WIN
    replaces: int = 0  # the number of the record being edited
    riichi: tuple[int, ...] = ()
    wareme: int | None = None
    payer: int | None = None
    claims: tuple[Claim, ...] = (Claim(),)
    tenpai: tuple[int, ...] = ()
    noten: tuple[int, ...] = ()  # in spite of riichi
    nagashi: tuple[int, ...] = ()
    offender: int | None = None
    penalty: int | None = None
    wanted: Position = Position(())  # noqa: RUF009 - what a correction makes of the table
    buster: int | None = None

    @property
    def is_tsumo(self) -> bool:
        return self.payer == TSUMO

    @property
    def discarder(self) -> int | None:
        return None if self.is_tsumo else self.payer

    @property
    def winners(self) -> list[int]:
        return [claim.player for claim in self.claims if claim.player is not None]

    def with_claim(self, slot: int, claim: Claim) -> "Entry":
        return replace(self, claims=(*self.claims[:slot], claim, *self.claims[slot + 1 :]))

    def win_by(self, player: int | None, before: State) -> Win:
        return Win(dealer=player == before.dealer, tsumo=self.is_tsumo, honba=before.honba)

    def situation(self, claim: Claim, before: State, rules: Rules) -> Situation:
        """What the game knows of a win, in the hand page's terms."""
        player = claim.player
        assert player is not None
        table = with_riichi(before, self.riichi)
        honba, sticks = counters_for(player, self.winners, table, rules, discarder=self.discarder, riichi=self.riichi)
        return Situation(
            tsumo=self.is_tsumo,
            seat=before.seat(player),
            round=before.wind,
            riichi=RIICHI if player in self.riichi else 0,
            honba=honba,
            sticks=sticks,
            discarder=None if self.discarder is None else before.seat(self.discarder),
            liable=None if claim.liable is None else before.seat(claim.liable),
        )


def entry_of(record: Record, number: int, before: State, rules: Rules) -> Entry:
    """A record, opened for editing."""
    kind = Kind.WIN if record.winners else Kind(record.outcome)
    entry = Entry(kind=kind, replaces=number, riichi=record.riichi, wareme=record.wareme)
    match kind:
        case Kind.WIN:
            claims = {winner.player: Claim.of(winner) for winner in record.winners}
            in_turn = winners_in_turn(claims, record.loser, rules)  # so that head bump keeps the right one
            payer = TSUMO if record.loser is None else record.loser
            return replace(entry, payer=payer, claims=tuple(claims[player] for player in in_turn))
        case Kind.DRAW:
            noten = tuple(player for player in record.riichi if player not in record.tenpai)
            return replace(entry, tenpai=record.tenpai, noten=noten, nagashi=record.nagashi)
        case Kind.PENALTY:
            ((player, points),) = record.points
            return replace(entry, offender=player, penalty=-points)
        case Kind.FIX:
            added = dict(record.points)
            scores = tuple(score + added[each] if each in added else None for each, score in enumerate(before.scores))
            sticks = max(before.sticks + record.sticks, 0) if record.sticks else None
            wanted = Position(scores=scores, round=record.round, honba=record.honba, sticks=sticks)
            return replace(entry, wanted=wanted, buster=record.buster)
    return replace(entry, offender=record.loser if record.outcome is Outcome.CHOMBO else None)


def tidied(entry: Entry, before: State, rules: Rules) -> Entry:
    """Without the choices that others have made meaningless, so that no error points at a hidden control."""

    def seated(player: int | None) -> int | None:
        return None if player == rules.players else player

    def among(players: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(player for player in range(rules.players) if player in players)

    payer = None if entry.payer == entry.claims[0].player else seated(entry.payer)
    claims: list[Claim] = []
    for claim in entry.claims[: 1 if payer == TSUMO else rules.most_winners]:
        is_taken = claim.player in (payer, *(earlier.player for earlier in claims))
        player = None if is_taken else seated(claim.player)
        calls = [offer.call for offer in offers(entry.win_by(player, before), rules)]
        liable = seated(claim.liable) if rules.pao and claim.liable != player else None
        claims.append(claim._replace(player=player, call=claim.call if claim.call in calls else None, liable=liable))
        if player is None:  # there is no later winner without this one
            break
    return replace(
        entry,
        riichi=among(entry.riichi),
        wareme=None if rules.wareme is Wareme.NONE else seated(entry.wareme),
        payer=payer,
        claims=tuple(claims),
        tenpai=among(entry.tenpai),
        noten=among(entry.noten),
        nagashi=among(entry.nagashi) if rules.nagashi else (),
        offender=seated(entry.offender),
        buster=seated(entry.buster),
    )


def using(entry: Entry, slot: int, source: Source, before: State, rules: Rules) -> Entry:
    """With the score of a winner's tiles or sets, and all else that was said with them."""
    is_tsumo = source.situation.tsumo if isinstance(source, Tiles) else source.win.tsumo
    if is_tsumo != entry.is_tsumo and slot == 0:
        entry = replace(entry, payer=TSUMO if is_tsumo else None)
    if isinstance(source, Tiles):
        entry = _with_situation(entry, slot, source, before, rules)
    claim = entry.claims[slot]
    count = count_of(source, entry.situation(claim, before, rules), rules)
    if count is None:
        return entry.with_claim(slot, claim._replace(call=None, size=None, source=source, last_count=None))
    chips = count.chips if isinstance(source, Tiles) else claim.chips
    used = claim._replace(
        by_han=True, call=None, size=count.size, fu=count.fu, chips=chips, source=source, last_count=count
    )
    return entry.with_claim(slot, used)


def _with_situation(entry: Entry, slot: int, tiles: Tiles, before: State, rules: Rules) -> Entry:
    """The riichi, the discarder and the liable player, as the hand page was told them."""
    claim, told = entry.claims[slot], tiles.situation
    assert claim.player is not None

    def player_at(seat: Wind) -> int:
        return (before.dealer + seat) % rules.players

    riichi = {*entry.riichi, claim.player} if told.riichi else set(entry.riichi) - {claim.player}
    payer = entry.payer if told.discarder is None else player_at(told.discarder)
    result = scored(tiles, rules)
    if result and result.liability and told.liable is not None:
        claim = claim._replace(liable=player_at(told.liable), fed=result.liability.multiples)
    else:
        claim = claim._replace(liable=None, fed=1)
    return replace(entry, riichi=tuple(sorted(riichi)), payer=payer).with_claim(slot, claim)
