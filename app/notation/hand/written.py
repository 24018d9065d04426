"""From tokens to a hand: which tiles are melds, which one won, and what the words among them say."""

from collections import deque
from itertools import islice
from typing import Any, NamedTuple

from app.notation.hand.melds import CLOSING, bracketed, bracketed_meld, is_set, named_meld, names_first, take_tiles
from app.notation.hand.tokens import DoraCount, Run, Setting, Token, Word, tiles_in
from app.scoring.hand.model import DOUBLE_RIICHI, READY_SIZE, RIICHI, Group, GroupKind, Hand
from app.scoring.refusal import invalid
from app.scoring.tiles import RED_OF, Tile

MAX_INDICATORS = 5
_NAMES_WIN = (Word.RON, Word.TSUMO, Word.WIN)
_NAMES_DORA = (Word.DORA, Word.URA, Word.DORA_INDICATOR, Word.URA_INDICATOR)


class Written(NamedTuple):
    """All that a text says. The concealed tiles are in the order typed, and `win` is set only where it was marked."""

    hand: Hand = Hand(())
    tsumo: bool | None = None
    riichi: int = 0
    ippatsu: bool = False
    dora: tuple[Tile, ...] = ()  # the dora themselves
    ura: tuple[Tile, ...] = ()
    dora_indicators: tuple[Tile, ...] = ()
    ura_indicators: tuple[Tile, ...] = ()
    dora_count: int | None = None
    counts_ura: bool = False  # some of that count were called ura
    discard: Tile | None = None  # let go from fourteen tiles, and no longer in the hand
    seat: int | None = None
    round: int | None = None
    honba: int | None = None

    @property
    def has_words(self) -> bool:
        return self[1:] != _SILENT[1:]


_SILENT = Written()


def assemble(tokens: list[Token]) -> Written:
    queue = deque(names_first(tokens))
    concealed: list[Tile] = []
    melds: list[Group] = []
    wins: list[Tile] = []
    fives: list[tuple[int, Tile]] = []  # alone in square brackets, each with its place among the concealed tiles
    said: dict[Word, tuple[Tile, ...]] = {}
    counts: list[DoraCount] = []
    settings: dict[str, Any] = {}
    while queue:
        token = queue.popleft()
        if isinstance(token, Run):
            concealed += token.tiles
        elif isinstance(token, GroupKind):
            melds.append(named_meld(token, queue))
            if concealed and is_set(take_tiles(queue.copy())) and any(word in tokens for word in _NAMES_WIN):
                raise invalid("meld_without_tiles")  # ポン中中中 白白白 ロン9s: the name may cover both
        elif isinstance(token, Setting):
            if settings.setdefault(token.name, token.value) != token.value:
                raise invalid("ambiguous")
        elif isinstance(token, DoraCount):
            counts.append(token)
        elif isinstance(token, Word):
            named = _named_tiles(token, queue, is_first=not concealed)
            said[token] = said.get(token, ()) + named
            wins += named if token in _NAMES_WIN else ()
        elif token in CLOSING:
            if queue and isinstance(queue[0], Word | GroupKind) and CLOSING[token] in queue:
                queue.remove(CLOSING[token])  # (ron 2p), [pon 777z]: the word says it all
            elif len(tiles := bracketed(token, queue)) > 1:
                melds.append(bracketed_meld(token, tiles))
            elif token == "[" and tiles[0] in RED_OF:
                fives.append((len(concealed), tiles[0]))
            else:
                wins += tiles
        elif token != ".":
            raise invalid("unmatched_bracket")
    _place_fives(fives, concealed, wins)
    if wins[1:]:
        raise invalid("two_wins")
    hand = Hand(tuple(concealed), tuple(melds), wins[0] if wins else None)
    if counts:
        settings |= {"dora_count": sum(each.han for each in counts), "counts_ura": any(each.is_ura for each in counts)}
    written = _with_words(hand, said)._replace(**settings)
    return _after_discard(written, said[Word.DISCARD]) if Word.DISCARD in said else written


def _place_fives(fives: list[tuple[int, Tile]], concealed: list[Tile], wins: list[Tile]) -> None:
    """[5p] is a red five or the winning tile. It is the one where another tile won, and the other after the hand."""
    if len(fives) == 1 and not wins:
        ((place, five),) = fives
        if place < len(concealed):
            raise invalid("red_or_win")
        wins.append(five)
    else:
        for place, five in reversed(fives):
            concealed.insert(place, RED_OF[five])


def _after_discard(written: Written, named: tuple[Tile, ...]) -> Written:
    """ツモ北 打七: the tile was drawn, not won on."""
    tiles = list(written.hand.unmelded)
    is_own_turn = written.tsumo is not False and written.hand.full_size == READY_SIZE + 1
    if not is_own_turn or len(named) != 1 or named[0] not in tiles:
        raise invalid("bad_discard")
    tiles.remove(named[0])
    return written._replace(hand=Hand(tuple(tiles), written.hand.melds), tsumo=None, discard=named[0])


def _named_tiles(word: Word, queue: deque[Token], *, is_first: bool) -> tuple[Tile, ...]:
    if word in _NAMES_DORA:
        if is_first and _starts_with_one_then_more(queue):
            return tiles_in([queue.popleft()])  # ドラ3m 234m…
        if tiles := take_tiles(queue):
            return tiles
        raise invalid("dora_without_tiles")
    if word is Word.DISCARD:
        return take_tiles(queue)
    if word not in _NAMES_WIN:
        return ()
    if is_first and word is not Word.WIN and queue and isinstance(queue[0], Run) and queue[0].tiles[1:]:
        return ()  # a heading, as in "tsumo: 234m…"
    tiles = take_tiles(queue)
    if tiles[1:] or (word is Word.WIN and not tiles):
        raise invalid("two_wins")
    return tiles


def _starts_with_one_then_more(queue: deque[Token]) -> bool:
    sizes = [len(token.tiles) if isinstance(token, Run) else 0 for token in islice(queue, 2)]
    return len(sizes) == 2 and sizes[0] == 1 and sizes[1] > 1 and len(take_tiles(queue.copy())) > MAX_INDICATORS


def _with_words(hand: Hand, said: dict[Word, tuple[Tile, ...]]) -> Written:
    if Word.RON in said and Word.TSUMO in said:
        raise invalid("ron_and_tsumo")
    if Word.DORA_INDICATOR in said and Word.URA in said:
        raise invalid("which_ura")
    is_whole = hand.full_size > READY_SIZE
    if not is_whole and any(said.get(word, ())[1:] for word in _NAMES_DORA):
        raise invalid("dora_or_hand")
    if hand.size > READY_SIZE and hand.win in hand.concealed and any(said.get(word) for word in _NAMES_WIN):
        at = hand.concealed.index(hand.win)  # all fourteen, and then which of them won
        hand = hand._replace(concealed=hand.concealed[:at] + hand.concealed[at + 1 :])
    has_riichi = Word.RIICHI in said or Word.IPPATSU in said
    return Written(
        hand=hand,
        tsumo=True if Word.TSUMO in said else False if Word.RON in said else None,
        riichi=DOUBLE_RIICHI if Word.DOUBLE_RIICHI in said else RIICHI if has_riichi else 0,
        ippatsu=Word.IPPATSU in said,
        dora=said.get(Word.DORA, ()),
        ura=said.get(Word.URA, ()),
        dora_indicators=said.get(Word.DORA_INDICATOR, ()),
        ura_indicators=said.get(Word.URA_INDICATOR, ()),
    )
