"""From tokens to a hand: which tiles are melds, which one won, and what the words among them say."""

from collections import deque
from itertools import islice
from typing import Any, NamedTuple

from app.notation.hand.tokens import DoraCount, Run, Setting, Token, Word, tiles_in
from app.scoring.hand.model import DOUBLE_RIICHI, KANS, READY_SIZE, RIICHI, Group, GroupKind, Hand
from app.scoring.refusal import invalid
from app.scoring.tiles import KIND, Tile, in_order, starts_run

MAX_INDICATORS = 5
_CLOSING = {"[": "]", "(": ")"}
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
    seat: int | None = None
    round: int | None = None
    honba: int | None = None

    @property
    def has_words(self) -> bool:
        return self[1:] != _SILENT[1:]


_SILENT = Written()


def plus_separates(tokens: list[Token]) -> list[Token] | None:
    """234m+567p+22s. A tile that stands alone between longer groups is set apart for a reason, so not then."""
    parts = _between_pluses(tokens)
    lone = [_starts_with_lone_tile(part) for part in parts]
    ends_on_win = not any(lone[1:-1]) and len(_take_tiles(deque(parts[-1]))) == 1
    if any(lone[1:]) and (len(parts) == 2 or not (all(lone) or ends_on_win)):
        return None
    return [token for token in tokens if token != "+"]


def _starts_with_lone_tile(part: list[Token]) -> bool:
    """Not 2m3m4m or 東東, which are groups written tile by tile."""
    is_single = [isinstance(token, Run) and len(token.tiles) == 1 for token in part[:2]]
    return is_single in ([True], [True, False])


def plus_sets_apart(tokens: list[Token]) -> list[Token] | None:
    """234m567p2278s+9s+777z: a lone tile after a plus is the win, and a set after one was called."""
    marked, *parts = _between_pluses(tokens)
    for part in parts:
        queue = deque(part)
        tiles = _take_tiles(queue)
        if len(tiles) == 1 or _is_set(tiles):
            marked += ["[", Run(tiles), "]"]
        elif tiles:
            return None
        marked += queue
    return marked


def _between_pluses(tokens: list[Token]) -> list[list[Token]]:
    parts: list[list[Token]] = [[]]
    for token in tokens:
        if token == "+":
            parts.append([])
        else:
            parts[-1].append(token)
    return parts


def _is_set(tiles: tuple[Tile, ...]) -> bool:
    kinds = sorted(KIND[tile] for tile in tiles)
    if len(set(kinds)) == 1:
        return len(kinds) in (3, 4)
    return len(kinds) == 3 and starts_run(kinds[0]) and kinds == [kinds[0], kinds[0] + 1, kinds[0] + 2]


def _take_tiles(queue: deque[Token]) -> tuple[Tile, ...]:
    """Up to the next word or mark."""
    runs = []
    while queue and isinstance(queue[0], Run):
        runs.append(queue.popleft())
    return tiles_in(runs)


def assemble(tokens: list[Token]) -> Written:
    queue = deque(tokens)
    concealed: list[Tile] = []
    melds: list[Group] = []
    wins: list[Tile] = []
    said: dict[Word, tuple[Tile, ...]] = {}
    counts: list[DoraCount] = []
    settings: dict[str, Any] = {}
    while queue:
        token = queue.popleft()
        if isinstance(token, Run):
            concealed += token.tiles
        elif isinstance(token, GroupKind):
            melds.append(_named_meld(token, queue))
            if concealed and _is_set(_take_tiles(queue.copy())) and any(word in tokens for word in _NAMES_WIN):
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
        elif token in _CLOSING:
            if queue and isinstance(queue[0], Word | GroupKind) and _CLOSING[token] in queue:
                queue.remove(_CLOSING[token])  # (ron 2p), [pon 777z]: the word says it all
            elif len(tiles := _bracketed(token, queue)) == 1:
                wins += tiles
            else:
                melds.append(_bracketed_meld(token, tiles))
        elif token != ".":
            raise invalid("unmatched_bracket")
    if wins[1:]:
        raise invalid("two_wins")
    hand = Hand(tuple(concealed), tuple(melds), wins[0] if wins else None)
    if counts:
        settings |= {"dora_count": sum(each.han for each in counts), "counts_ura": any(each.is_ura for each in counts)}
    return _with_words(hand, said)._replace(**settings)


def _named_meld(kind: GroupKind, queue: deque[Token]) -> Group:
    tiles: list[Tile] = []
    while len(tiles) < (4 if kind in KANS else 3):
        token = queue.popleft() if queue else "."
        if token == "." and tiles:
            break  # too short, which the scorer explains
        if not isinstance(token, Run):
            raise invalid("meld_without_tiles")
        tiles += token.tiles
    return Group(kind, in_order(tiles))


def _bracketed(opening: str, queue: deque[Token]) -> tuple[Tile, ...]:
    tiles = _take_tiles(queue)
    if not queue or queue.popleft() != _CLOSING[opening]:
        raise invalid("unmatched_bracket")
    if len(tiles) not in (1, 3, 4):
        raise invalid("meld_without_tiles")
    return tiles


def _bracketed_meld(opening: str, tiles: tuple[Tile, ...]) -> Group:
    if len(tiles) > 3:
        kind = GroupKind.ANKAN if opening == "(" else GroupKind.MINKAN
    else:
        kind = GroupKind.PON if KIND[tiles[0]] == KIND[tiles[-1]] else GroupKind.CHI
    return Group(kind, in_order(tiles))


def _named_tiles(word: Word, queue: deque[Token], *, is_first: bool) -> tuple[Tile, ...]:
    if word in _NAMES_DORA:
        if is_first and _starts_with_one_then_more(queue):
            return tiles_in([queue.popleft()])  # ドラ3m 234m…
        if tiles := _take_tiles(queue):
            return tiles
        raise invalid("dora_without_tiles")
    if word not in _NAMES_WIN:
        return ()
    if is_first and word is not Word.WIN and queue and isinstance(queue[0], Run) and queue[0].tiles[1:]:
        return ()  # a heading, as in "tsumo: 234m…"
    tiles = _take_tiles(queue)
    if tiles[1:] or (word is Word.WIN and not tiles):
        raise invalid("two_wins")
    return tiles


def _starts_with_one_then_more(queue: deque[Token]) -> bool:
    sizes = [len(token.tiles) if isinstance(token, Run) else 0 for token in islice(queue, 2)]
    return len(sizes) == 2 and sizes[0] == 1 and sizes[1] > 1 and len(_take_tiles(queue.copy())) > MAX_INDICATORS


def _with_words(hand: Hand, said: dict[Word, tuple[Tile, ...]]) -> Written:
    if Word.RON in said and Word.TSUMO in said:
        raise invalid("ron_and_tsumo")
    if Word.DORA_INDICATOR in said and Word.URA in said:
        raise invalid("which_ura")
    is_whole = hand.size + (hand.win is not None) > READY_SIZE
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
