"""Tiles as text: the ways that people write them, and the one way that URLs do."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import groupby

from app.scoring.hand.model import KANS, READY_SIZE, Group, GroupKind, Hand
from app.scoring.refusal import invalid
from app.scoring.tiles import CODES, KIND, TILES, Tile, in_order

_KANJI = "一二三四五六七八九"
_CIRCLED = "①②③④⑤⑥⑦⑧⑨"
_DIGIT_OF = str.maketrans(_KANJI + _CIRCLED + "伍", "123456789" * 2 + "5")
_SUITS = {
    "m": "m(?!inkan)|[萬万]子?|マンズ?",
    "p": "p(?!on)|[筒餅饼]子?|ピンズ?",
    "s": "s(?!houminkan)|[索条]子?|ソ[ーウ]ズ?",
    "z": "z",
}
_ANY_SUIT = "|".join(f"(?P<{suit}>{pattern})" for suit, pattern in _SUITS.items())
_GLYPHS = {
    **dict(zip("東南西北白發中発东发", ["1z", "2z", "3z", "4z", "5z", "6z", "7z", "6z", "1z", "6z"], strict=True)),
    # Unicode orders its tiles winds, 中發白, characters, bamboo, circles.
    **{chr(0x1F000 + offset): f"{number}z" for offset, number in enumerate("1234765")},
    **{chr(0x1F007 + offset): f"{offset % 9 + 1}{'msp'[offset // 9]}" for offset in range(27)},
}
_MELD_WORDS = {
    word: kind
    for kind, words in {
        GroupKind.CHI: "chii chi チー",
        GroupKind.PON: "pon ポン",
        GroupKind.MINKAN: "daiminkan minkan 大明槓 大明カン 明槓 明カン ミンカン",
        GroupKind.KAKAN: "shouminkan kakan 加槓 加カン カカン",
        GroupKind.ANKAN: "ankan 暗槓 暗カン アンカン",
    }.items()
    for word in words.split()
}
_TOKEN = re.compile(
    rf"""(?: (?P<digits>(?:[r赤]5|[0-9])+) | (?P<kanji>(?:[r赤][五伍]|[{_KANJI}伍])+)
           | (?P<circled>(?:[r赤]⑤|[{_CIRCLED}])+) ) (?:\ ?(?:{_ANY_SUIT}))?
      | (?P<glyph>[{"".join(_GLYPHS)}])
      | (?P<mark>{"|".join(_MELD_WORDS)}|[][().])
      | (?P<kan>kan|カン|槓)
      | (?P<gap>[\s,、。・+/|_:-]+)
      | (?P<situation>ロン|ツモ|自摸|ドラ|リーチ|立直|ron|tsumo|dora|riichi)
      | (?P<stray>[a-z]+|[ぁ-ヾ]+|.)""",
    re.VERBOSE | re.DOTALL,
)
_REFUSED = {"kan": "which_kan", "situation": "situation_in_text", "stray": "stray_text"}
_TENHOU_LINK = re.compile(r"(?:https?://)?tenhou\.net/2/?\?[qp]=([0-9mpsz]+)")
_WIDTH_FORMS = re.compile("[\uff00-\uffef]+")
_INVISIBLE = re.compile("[\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]")


def format_tiles(tiles: Iterable[Tile]) -> str:
    by_suit = groupby((CODES[tile] for tile in tiles), key=lambda code: code[1])
    return "".join(["".join([code[0] for code in codes]) + suit for suit, codes in by_suit])


def format_hand(hand: Hand) -> str:
    """Without the winning tile."""
    parts = [format_tiles(hand.concealed), *(meld.kind + format_tiles(meld.tiles) for meld in hand.melds)]
    return ".".join(filter(None, parts))


def parse_tiles(text: str) -> tuple[Tile, ...]:
    tiles: list[Tile] = []
    for token in _tokens(text):
        if not isinstance(token, str):
            tiles += token
        elif token != ".":
            raise invalid("stray_text", text=token)
    return tuple(tiles)


def parse_hand(text: str) -> Hand:
    """The concealed tiles stay in the order typed; `with_win` finishes the hand."""
    concealed: list[Tile] = []
    melds: list[Group] = []
    tokens = _tokens(text)
    for token in tokens:
        if not isinstance(token, str):
            concealed += token
        elif token in _MELD_WORDS:
            melds.append(_named_meld(_MELD_WORDS[token], tokens))
        elif token in ("[", "("):
            melds.append(_bracketed_meld(token, tokens))
        elif token != ".":
            raise invalid("unmatched_bracket")
    hand = Hand(tuple(concealed), tuple(melds))
    if hand.size > READY_SIZE + 1:
        raise invalid("too_many_tiles", count=hand.size)
    return hand


def with_win(typed: Hand, win: Tile | None = None) -> Hand:
    """Set the winning tile apart: out of 14 tiles it is `win`, or else the last concealed one typed."""
    concealed = list(typed.concealed)
    if typed.size > READY_SIZE:
        win = concealed[-1] if win is None else win
        if win not in concealed:
            raise invalid("win_not_in_hand", "win", tile=win)
        concealed.remove(win)
    return Hand(in_order(concealed), typed.melds, win)


def _named_meld(kind: GroupKind, tokens: Iterator[str | list[Tile]]) -> Group:
    tiles: list[Tile] = []
    while len(tiles) < (4 if kind in KANS else 3):
        token = next(tokens, ".")
        if token == "." and tiles:
            break  # too short, which the scorer explains
        if isinstance(token, str):
            raise invalid("meld_without_tiles")
        tiles += token
    return Group(kind, in_order(tiles))


def _bracketed_meld(opening: str, tokens: Iterator[str | list[Tile]]) -> Group:
    tiles: list[Tile] = []
    while not isinstance(token := next(tokens, ""), str):
        tiles += token
    if opening + token not in ("[]", "()"):
        raise invalid("unmatched_bracket")
    if not tiles:
        raise invalid("meld_without_tiles")
    if opening == "(":
        kind = GroupKind.ANKAN
    elif len(tiles) > 3:
        kind = GroupKind.MINKAN
    else:
        kind = GroupKind.PON if KIND[tiles[0]] == KIND[tiles[-1]] else GroupKind.CHI
    return Group(kind, in_order(tiles))


def _tokens(text: str) -> Iterator[str | list[Tile]]:
    """Runs of tiles, and the marks between them. Anything else is refused, never skipped."""
    # Only width is folded: NFKC on everything would turn ① into 1, and ⑩ into two tiles.
    text = _WIDTH_FORMS.sub(lambda wide: unicodedata.normalize("NFKC", wide[0]), _INVISIBLE.sub("", text))
    text = unicodedata.normalize("NFC", text).strip().lower()
    if link := _TENHOU_LINK.fullmatch(text):
        text = link[1]
    matches = list(_TOKEN.finditer(text))
    kinds = ["gap", *("gap" if match[0] == "." else match.lastgroup for match in matches), "gap"]
    for before, match, after in zip(kinds, matches, kinds[2:], strict=False):
        kind = match.lastgroup
        if match[0] in _MELD_WORDS and before != "gap" and after == "gap":
            raise invalid("meld_without_tiles")  # 中中中ポン: the name would take the wrong tiles
        if kind in _SUITS:
            yield _numbers(match["digits"] or match["kanji"] or match["circled"], kind, bool(match["circled"]))
        elif kind == "digits":
            if not _in_japanese_style(matches):
                raise invalid("no_suit", text=match[0])
            yield _numbers(match[0], "s")
        elif kind in ("kanji", "circled"):
            yield _numbers(match[0], "m" if kind == "kanji" else "p")
        elif kind == "glyph":
            yield [TILES[_GLYPHS[match[0]]]]
        elif kind == "mark":
            yield match[0]
        elif kind != "gap":
            raise invalid(_REFUSED[str(kind)], text=match[0])


def _in_japanese_style(matches: list[re.Match[str]]) -> bool:
    """Whether the script shows the suit, as in 一二三①②③123. Only then are bare digits bamboo."""
    bare_numerals = any(match.lastgroup in ("kanji", "circled") for match in matches)
    return bare_numerals and not any(match["digits"] and match.lastgroup in ("m", "p", "s") for match in matches)


def _numbers(numerals: str, suit: str, circled: bool = False) -> list[Tile]:
    digits = numerals.translate(_DIGIT_OF).replace("r5", "0").replace("赤5", "0")
    if circled and suit != "p":
        raise invalid("no_such_tile", text=numerals + suit)
    try:
        return [TILES[digit + suit] for digit in digits]
    except KeyError as missing:
        raise invalid("no_such_tile", text=missing.args[0]) from None
