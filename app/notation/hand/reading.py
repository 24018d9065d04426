"""Text is accepted only when a notation explains all of it, and refused where two would differ."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from app.notation.hand.canonical import read_canonical
from app.notation.hand.melds import plus_separates, plus_sets_apart
from app.notation.hand.spellings import SPELLINGS
from app.notation.hand.tokens import Run, Token, Unread, tiles_in
from app.notation.hand.written import Written, assemble
from app.scoring.hand.model import READY_SIZE, Hand
from app.scoring.refusal import Refusal, invalid
from app.scoring.tiles import RED_FIVES, TILES, Tile, in_order

T = TypeVar("T")

_WIDTH_FORMS = re.compile("[\uff00-\uffef]+")
_VARIATION_SELECTORS = "\ufe0e\ufe0f"
_LOOKALIKES = str.maketrans("⑴⑵⑶⑷⑸⑹⑺⑻⑼➀➁➂➃➄➅➆➇➈【】〔〕", "①②③④⑤⑥⑦⑧⑨" * 2 + "[][]")
_BRACKETED_FIVE = re.compile(r"[\[［] ?([五伍⑤5５]) ?[\]］]")  # how magazines print a red one
_CHINESE_IPPATSU = re.compile("(?<![一二三四五六七八九])一发(?![发财])")
_QUOTED_LIST = re.compile(r"""\[\s*(["'].*["'])\s*\]""", re.DOTALL)
_QUOTED = re.compile(r"""[「『“‘`"']+([^「『“‘`"']*)[」』”’`"']+""")
_QUOTED_TILE = re.compile(r"""(?<!\w)(["'])\w+\1""")
_CALL_PRIME = re.compile(r"""\w{1,4}["']""")
_TENHOU_LINK = re.compile(r"(?:https?://)?tenhou\.net/2/?\?[qp]=([0-9mpsz]+)(?:[&#].*)?", re.IGNORECASE)
_REPLAY = re.compile(
    r"tenhou\.net/[03-6]|[?&]log=|paipu=|牌[譜谱]|패보|[0-9]{10}gm-|maj-?soul|mahjongsoul", re.IGNORECASE
)
_LINK = re.compile(r"https?://|www\.", re.IGNORECASE)


def parse_tiles(text: str) -> tuple[Tile, ...]:
    """A plain list of tiles, in the order typed."""
    if text in TILES:
        return (TILES[text],)
    hand = read_canonical(text)
    if hand and not hand.melds and hand.win is None:
        return hand.concealed
    return _one_reading(text, _only_tiles)


def parse_written(text: str) -> Written:
    if hand := read_canonical(text):
        return _within_size(Written(hand))
    written = _with_chinese_ippatsu(text) or _one_reading(text, _hands)
    ends_on_red = written.hand.size > READY_SIZE and written.hand.concealed[-1] in RED_FIVES
    if ends_on_red and len(_BRACKETED_FIVE.findall(text)) == 1:  # the brackets may only set the winning tile apart
        raise invalid("red_or_win")
    return written


def parse_hand(text: str) -> Hand:
    """The concealed tiles stay in the order typed; `with_win` finishes the hand."""
    return parse_written(text).hand


def with_win(typed: Hand, win: Tile | None = None) -> Hand:
    """Set the winning tile apart: out of 14 tiles it is `win`, or the marked one, or the last concealed one typed."""
    if typed.size <= READY_SIZE and (win is None or typed.win is None):
        return Hand(in_order(typed.concealed), typed.melds, typed.win if win is None else win)
    tiles = list(typed.unmelded)
    win = tiles[-1] if win is None else win
    if win not in tiles:
        raise invalid("win_not_in_hand", "win", tile=win)
    tiles.remove(win)
    return Hand(in_order(tiles), typed.melds, win)


def _with_chinese_ippatsu(text: str) -> Written | None:
    """一发 is ippatsu where the hand has its tiles without it. Elsewhere it is a 1 of characters and a green dragon."""
    if _CHINESE_IPPATSU.search(text):
        with suppress(Refusal):
            written = _one_reading(_CHINESE_IPPATSU.sub("一発", text), _hands)
            if written.hand.full_size >= READY_SIZE:
                return written
    return None


def _only_tiles(tokens: list[Token]) -> list[tuple[Tile, ...]]:
    if any(not isinstance(token, Run) and token not in (".", "+") for token in tokens):
        raise invalid("only_tiles")
    return [tiles_in(tokens)]


def _hands(tokens: list[Token]) -> list[Written]:
    """A plus has two meanings, so there may be two."""
    layouts = [plus_separates(tokens), plus_sets_apart(tokens)] if "+" in tokens else [tokens]
    hands, refusals = [], []
    for layout in layouts:
        try:
            hands += [] if layout is None else [_within_size(assemble(layout))]
        except Refusal as refusal:
            refusals.append(refusal)
    if not hands:
        raise refusals[0] if refusals else invalid("ambiguous")
    return hands


def _within_size(written: Written) -> Written:
    count = written.hand.full_size
    if count > READY_SIZE + 1:
        raise invalid("too_many_tiles", count=count)
    return written


def _one_reading(text: str, read: Callable[[list[Token]], list[T]]) -> T:
    text = _unwrapped(_plain(_BRACKETED_FIVE.sub(r"赤\1", text)))
    readings: list[T] = []
    failures: list[Unread] = []
    for spelling in SPELLINGS:
        try:
            readings += read(spelling(text))
        except Unread as unread:
            failures.append(unread)
        except Refusal as refusal:
            failures.append(Unread(len(text) + 1, refusal))
    if not readings:  # the notation that got furthest is the likeliest to have been meant
        raise max(failures, key=lambda failure: failure.position).refusal
    if len(set(map(_meaning, readings))) > 1:
        raise invalid("ambiguous")
    return readings[0]


def _meaning(reading: object) -> object:
    return reading._replace(hand=with_win(reading.hand)) if isinstance(reading, Written) else reading


def _plain(text: str) -> str:
    """Only width is folded: NFKC on everything would turn ① into 1, and ⑩ into two tiles. Case tells S from s."""
    visible = "".join(char for char in text if unicodedata.category(char) != "Cf" and char not in _VARIATION_SELECTORS)
    narrow = _WIDTH_FORMS.sub(lambda wide: unicodedata.normalize("NFKC", wide[0]), visible)
    return " ".join(unicodedata.normalize("NFC", narrow).translate(_LOOKALIKES).split())


def _unwrapped(text: str) -> str:
    if wrapped := _TENHOU_LINK.fullmatch(text) or _QUOTED_LIST.fullmatch(text):
        return wrapped[1]
    if quoted := _QUOTED.fullmatch(text):
        return _unwrapped(quoted[1])
    if _REPLAY.search(text):
        raise invalid("replay_link")
    if _LINK.search(text):
        raise invalid("other_link")
    if marked := _CALL_PRIME.search(_QUOTED_TILE.sub("", text)):  # 7'89s: the tile lies sideways
        raise invalid("call_mark", text=marked[0])
    return text
