"""What every notation is read into, and the words and marks that they share."""

import re
from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import NamedTuple

from app.scoring.hand.model import GroupKind, Wind
from app.scoring.refusal import Refusal, invalid
from app.scoring.tiles import TILES, Tile


class Word(StrEnum):
    RON = "ron"
    TSUMO = "tsumo"
    WIN = "win"  # the winning tile follows, whichever way it came
    DISCARD = "discard"
    RIICHI = "riichi"
    DOUBLE_RIICHI = "double_riichi"
    IPPATSU = "ippatsu"
    DORA = "dora"
    URA = "ura"
    DORA_INDICATOR = "dora_indicator"
    URA_INDICATOR = "ura_indicator"


class DoraCount(NamedTuple):
    han: int
    is_ura: bool


class NamedAfter(NamedTuple):
    """A meld's name that follows its tiles: 白(ポン)."""

    kind: GroupKind
    is_sure: bool  # otherwise it may be meant for tiles that come next


class Setting(NamedTuple):
    """What a heading such as 東1局 says of the table."""

    name: str  # a field of `Written`
    value: int


class Run(NamedTuple):
    """Tiles that were written without a break."""

    tiles: tuple[Tile, ...]


Token = Run | GroupKind | NamedAfter | Word | DoraCount | Setting | str  # a string is a bracket, a full stop or a plus
Rule = tuple[re.Pattern[str], Callable[[re.Match[str]], Iterable[Token]]]


class Unread(Exception):
    """A notation does not explain the text from `position` on."""

    def __init__(self, position: int, refusal: Refusal) -> None:
        self.position, self.refusal = position, refusal


SUITS = {
    "m": "man(?:zu)?|m(?!inkan)|[萬万]子?|マンズ?",
    "p": "pin(?:zu)?|p(?!on)|[筒餅饼]子?|ピンズ?",
    "s": "sou(?:zu)?|s(?!houminkan|elf)|[索条]子?|ソ[ーウ]ズ?",
    "z": "z",
}
SUIT = f"(?i:{'|'.join(SUITS.values())})"
GAP = r"""[\s,、。・/|_:"'-]+"""

_MELD_WORDS = {
    GroupKind.CHI: "chii|chi|チー|吃",
    GroupKind.PON: "pon|ポン|碰",
    GroupKind.MINKAN: "daiminkan|minkan|open kan|大?明(?:槓|カン)|ミンカン",
    GroupKind.KAKAN: "shouminkan|kakan|added kan|加槓|加カン|カカン",
    GroupKind.ANKAN: "ankan|(?:closed|concealed) kan|暗槓|暗カン|アンカン",
}
_ATTACHED, _THEN_BREAK = r"(?<=[^\s,、。・/|_:.+\[(-])", f"(?={GAP}|[.+]|$)"
_DORA, _URA = "ドラ|dora", "裏(?:ドラ)?|ura(?:[ -]?dora)?"
_INDICATOR = " ?(?:表示牌?|indicators?)"
_WORDS = {
    Word.RON: "(?:ロン|栄和)(?:アガリ|和了?)?|ron(?: on)?",
    Word.TSUMO: "(?:ツモ|自摸)(?:アガリ|和了?)?|(?:tsumo|(?:self[ -]?)?draw|drew)(?: on)?",
    Word.WIN: "(?:アガリ|あがり|和了)牌?|winning tile|win(?: on)?",
    Word.DISCARD: "打牌?|捨て牌?|discard(?:ed)?|cut",
    Word.DOUBLE_RIICHI: "ダブリー|(?:ダブル|両)(?:リーチ|立直)|double[ -]?riichi|(?<![a-z])w(?:リーチ|立直|-?riichi)",
    Word.RIICHI: "リーチ|立直|rii?chi|reach",
    Word.IPPATSU: "一発(?!発)|イッパツ|ippatsu",
    Word.DORA_INDICATOR: f"(?:{_DORA})?{_INDICATOR}",
    Word.URA_INDICATOR: f"(?:{_URA}){_INDICATOR}",
    Word.DORA: _DORA,
    Word.URA: _URA,
}
_HONOURS = dict(zip("東南西北白發中発撥东发", "12345676616", strict=True))
_GLYPHS = {
    **{glyph: f"{number}z" for glyph, number in _HONOURS.items()},
    # Unicode orders its tiles winds, 中發白, characters, bamboo, circles.
    **{chr(0x1F000 + offset): f"{number}z" for offset, number in enumerate("1234765")},
    **{chr(0x1F007 + offset): f"{offset % 9 + 1}{'msp'[offset // 9]}" for offset in range(27)},
}
_STRAY = re.compile("[a-zA-Z]+|[ぁ-ヾ]+|.", re.DOTALL)


def rule(pattern: str, read: Callable[[re.Match[str]], Iterable[Token]]) -> Rule:
    return re.compile(pattern), read


def means(pattern: str, *tokens: Token) -> Rule:
    return rule(pattern, lambda _: tokens)


def refused(pattern: str, reason: str) -> Rule:
    def refuse(match: re.Match[str]) -> Iterable[Token]:
        raise invalid(reason, text=match[0])

    return rule(pattern, refuse)


def run(digits: str, suit: str) -> Run:
    try:
        return Run(tuple([TILES[digit + suit] for digit in digits]))
    except KeyError as missing:
        raise invalid("no_such_tile", text=missing.args[0]) from None


def tiles_in(tokens: Iterable[Token]) -> tuple[Tile, ...]:
    return tuple([tile for token in tokens if isinstance(token, Run) for tile in token.tiles])


def suit_named(name: str) -> str:
    return next(suit for suit, pattern in SUITS.items() if re.fullmatch(pattern, name, re.IGNORECASE))


def _count(match: re.Match[str]) -> list[Token]:
    return [DoraCount(int(match[1] or match[2]), is_ura=bool(re.match(_URA, match[0], re.IGNORECASE)))]


def _wind(name: str) -> Callable[[re.Match[str]], list[Token]]:
    return lambda match: [Setting(name, Wind("東南西北".index(match[1])))]


def _meld_names(kind: GroupKind, name: str) -> tuple[Rule, ...]:
    bracketed = rf"[\[(]{name}[\])]"
    return (
        means(_ATTACHED + bracketed + _THEN_BREAK, NamedAfter(kind, is_sure=True)),
        means(f"{bracketed}|{_ATTACHED}{name}{_THEN_BREAK}", NamedAfter(kind, is_sure=False)),
        means(name, kind),
    )


BARE_DORA_COUNT = rf"(?i:{_DORA}|{_URA})[ :]*([0-9]{{1,2}})(?![0-9枚つ個]| ?{SUIT})"
COUNTED_DORA = rule(BARE_DORA_COUNT, _count)
WORDS = (
    *(each for kind, pattern in _MELD_WORDS.items() for each in _meld_names(kind, f"(?i:{pattern})")),
    refused("(?i:kan)|カン|槓", "which_kan"),
    rule(rf"(?i:{_DORA}|{_URA})[ :]*(?:[x×] ?([0-9]{{1,2}})|([0-9]{{1,2}})[枚つ個])", _count),
    *(means(f"(?i:{pattern})", word) for word, pattern in _WORDS.items()),
    rule("([東南西北])(?:[1-4一二三四]局|場)", _wind("round")),
    rule("([東南西北])家", _wind("seat")),
    rule("([0-9]{1,2})本場", lambda match: [Setting("honba", int(match[1]))]),
    means("[0-9]{1,2}[巡順]目|手牌"),  # these say nothing of the score
)
MARKS = (
    rule(f"[{''.join(_GLYPHS)}]", lambda match: [Run((TILES[_GLYPHS[match[0]]],))]),
    rule(r"[][().+]", lambda match: [match[0]]),
    means(GAP),
)


def scan(text: str, *rules: Rule) -> list[Token]:
    """The first rule that fits is taken at each place. What none fits is refused, never skipped."""
    tokens: list[Token] = []
    position = 0
    while position < len(text):
        for pattern, read in rules:
            if match := pattern.match(text, position):
                try:
                    tokens += read(match)
                except Refusal as refusal:
                    raise Unread(match.end(), refusal) from None
                position = match.end()
                break
        else:
            stray = _STRAY.findall(text, position)[0]
            raise Unread(position, invalid("stray_text", text=stray))
    return tokens
