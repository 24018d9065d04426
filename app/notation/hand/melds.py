"""Which tokens are melds: by a name before or after them, by brackets, or by a plus."""

from collections import deque

from app.notation.hand.tokens import NamedAfter, Run, Token, tiles_in
from app.scoring.hand.model import KANS, Group, GroupKind
from app.scoring.refusal import invalid
from app.scoring.tiles import KIND, Tile, in_order, kinds_of, starts_run

CLOSING = {"[": "]", "(": ")"}


def plus_separates(tokens: list[Token]) -> list[Token] | None:
    """234m+567p+22s. A tile that stands alone between longer groups is set apart for a reason, so not then."""
    parts = _between_pluses(tokens)
    lone = [_starts_with_lone_tile(part) for part in parts]
    ends_on_win = not any(lone[1:-1]) and len(take_tiles(deque(parts[-1]))) == 1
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
        tiles = take_tiles(queue)
        if len(tiles) == 1 or is_set(tiles):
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


def is_set(tiles: tuple[Tile, ...]) -> bool:
    kinds = sorted(KIND[tile] for tile in tiles)
    if len(set(kinds)) == 1:
        return len(kinds) in (3, 4)
    return len(kinds) == 3 and starts_run(kinds[0]) and kinds == [kinds[0], kinds[0] + 1, kinds[0] + 2]


def take_tiles(queue: deque[Token]) -> tuple[Tile, ...]:
    """Up to the next word or mark."""
    runs = []
    while queue and isinstance(queue[0], Run):
        runs.append(queue.popleft())
    return tiles_in(runs)


def _size(kind: GroupKind) -> int:
    return 4 if kind in KANS else 3


def _stands_for_all(kind: GroupKind, tile: Tile, beside: tuple[Tile, ...]) -> bool:
    """ポン白 names its tile once."""
    return kind is not GroupKind.CHI and KIND[tile] not in kinds_of(beside)


def _all_of(kind: GroupKind, tile: Tile) -> Group:
    return Group(kind, (tile, *[KIND[tile]] * (_size(kind) - 1)))


def names_first(tokens: list[Token]) -> list[Token]:
    """The same tokens, with each name that follows its tiles put before them."""
    done: list[Token] = []
    for at, token in enumerate(tokens):
        if not isinstance(token, NamedAfter):
            done.append(token)
            continue
        rest = deque(tokens[at + 1 :])
        if not token.is_sure and take_tiles(rest) and not (rest and isinstance(rest[0], NamedAfter)):
            raise invalid("meld_without_tiles")  # 中中中ポン 888s: which tiles?
        done += _last_tiles_as(token.kind, done)
    return done


def _last_tiles_as(kind: GroupKind, done: list[Token]) -> list[Token]:
    """Takes the tiles off the end of `done`, and gives those that are not in the meld, and then the meld."""
    runs: deque[Run] = deque()
    while done and isinstance(last := done[-1], Run):
        runs.appendleft(last)
        done.pop()
    tiles, size = tiles_in(runs), _size(kind)
    meld = tiles[-size:]
    is_alike = len(set(kinds_of(meld))) == 1
    if len(meld) == size and is_set(meld) and is_alike != (kind is GroupKind.CHI):
        before = tiles[:-size]
    elif runs and len(runs[-1].tiles) == 1 and _stands_for_all(kind, tiles[-1], beside=tiles[-2:-1]):
        before, meld = tiles[:-1], _all_of(kind, tiles[-1]).tiles
    else:
        raise invalid("meld_without_tiles")
    return [*([Run(before)] if before else []), kind, Run(meld), "."]


def named_meld(kind: GroupKind, queue: deque[Token]) -> Group:
    tiles: list[Tile] = []
    while len(tiles) < _size(kind):
        if len(tiles) == 1 and _stands_for_all(kind, tiles[0], beside=take_tiles(queue.copy())[:1]):
            return _all_of(kind, tiles[0])
        token = queue.popleft() if queue else "."
        if token == "." and tiles:
            break  # too short, which the scorer explains
        if not isinstance(token, Run):
            raise invalid("meld_without_tiles")
        tiles += token.tiles
    return Group(kind, in_order(tiles))


def bracketed(opening: str, queue: deque[Token]) -> tuple[Tile, ...]:
    tiles = take_tiles(queue)
    if not queue or queue.popleft() != CLOSING[opening]:
        raise invalid("unmatched_bracket")
    if len(tiles) not in (1, 3, 4):
        raise invalid("meld_without_tiles")
    return tiles


def bracketed_meld(opening: str, tiles: tuple[Tile, ...]) -> Group:
    if len(tiles) > 3:
        kind = GroupKind.ANKAN if opening == "(" else GroupKind.MINKAN
    else:
        kind = GroupKind.PON if KIND[tiles[0]] == KIND[tiles[-1]] else GroupKind.CHI
    return Group(kind, in_order(tiles))
