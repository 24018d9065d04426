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
    "m": "man(?:zu)?|m(?!inkan)|[萬万]子?|マンズ?|만(?:수패?|즈)?",
    "p": "pin(?:zu)?|p(?!on)|[筒餅饼]子?|ピンズ?|통(?:수패?)?|핀즈?",
    "s": "sou(?:zu)?|s(?!houminkan|elf)|[索条條]子?|ソ[ーウ]ズ?|삭(?:수패?)?|소우?즈",
    "z": "z",
}
SUIT = f"(?i:{'|'.join(SUITS.values())})"
GAP = r"""[\s,、。・/|_:"'-]+"""

_MELD_WORDS = {
    GroupKind.CHI: "chii|chi|チー|吃|치",
    GroupKind.PON: "pon|ポン|碰|[퐁펑뻥]",
    GroupKind.MINKAN: "daiminkan|minkan|open kan|大?明(?:[槓杠]|カン)|ミンカン|대?[밍명민]깡",
    GroupKind.KAKAN: "shouminkan|kakan|added kan|加槓|加カン|カカン|(?:[加补]|小明)杠|가깡|소명깡",
    GroupKind.ANKAN: "ankan|(?:closed|concealed) kan|暗[槓杠]|暗カン|アンカン|[안암]깡",
}
_ATTACHED, _THEN_BREAK = r"(?<=[^\s,、。・/|_:.+\[(-])", f"(?={GAP}|[.+]|$)"
_DORA = "ドラ|dora|[宝寶]牌|도라"
_URA = "[裏里裡](?:ドラ|dora|[宝寶]牌?)?|ura(?:[ -]?dora)?|뒷 ?도라|우라(?: ?도라)?"
_INDICATOR = " ?(?:[表指]示牌?|indicators?|표시패?)"
_COPIES = "枚つ個个张張장개"
_WORDS = {
    Word.RON: "(?:ロン|栄和)(?:アガリ|和了?)?|ron(?: on)?|[荣榮][和胡]?|론(?: ?화료)?",
    Word.TSUMO: "(?:ツモ|自摸)(?:アガリ|和了?)?|(?:tsumo|(?:self[ -]?)?draw|drew)(?: on)?|摸|[쯔츠]모(?: ?화료)?",
    Word.WIN: "(?:アガリ|あがり|和了)牌?|winning tile|win(?: on)?|[和胡]牌?|화료패?|오름패",
    Word.DISCARD: "打牌?|捨て牌?|discard(?:ed)?|cut|切|타패?|버림패?",
    Word.DOUBLE_RIICHI: "ダブリー|(?:ダブル|[両两兩双雙])(?:リーチ|立直)|double[ -]?riichi|더블 ?리치?"
    "|(?<![a-z])w(?:リーチ|立直|-?riichi|리치)",
    Word.RIICHI: "リーチ|立直|rii?chi|reach|리치",
    Word.IPPATSU: "一発(?!発)|イッパツ|ippatsu|일발",
    Word.DORA_INDICATOR: f"(?:{_DORA})?{_INDICATOR}",
    Word.URA_INDICATOR: f"(?:{_URA}){_INDICATOR}",
    Word.DORA: _DORA,
    Word.URA: _URA,
}
_HONOURS = dict(zip("東南西北白發中発撥东发동남서북백발중", "123456766161234567", strict=True))
_WIND = "([東东南西北동남서북])"
# What Chinese calls some tiles in full
_TILE_NAMES = {
    "[东東]风": "1z",
    "南风": "2z",
    "西风": "3z",
    "北风": "4z",
    "白板": "5z",
    "发财|發財": "6z",
    "[红紅]中": "7z",
    "幺鸡": "1s",
}
_GLYPHS = {
    **{glyph: f"{number}z" for glyph, number in _HONOURS.items()},
    # Unicode orders its tiles winds, 中發白, characters, bamboo, circles.
    **{chr(0x1F000 + offset): f"{number}z" for offset, number in enumerate("1234765")},
    **{chr(0x1F007 + offset): f"{offset % 9 + 1}{'msp'[offset // 9]}" for offset in range(27)},
}
_STRAY = re.compile("[a-zA-Z]+|[ぁ-ヾ]+|[가-힣]+|.", re.DOTALL)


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
    return lambda match: [Setting(name, Wind(int(_HONOURS[match[1] or match[2]]) - 1))]


def _named_tile(match: re.Match[str]) -> list[Token]:
    code = next(code for code, name in zip(_TILE_NAMES.values(), match.groups(), strict=True) if name)
    return [Run((TILES[code],))]


def _meld_names(kind: GroupKind, name: str) -> tuple[Rule, ...]:
    bracketed = rf"[\[(]{name}[\])]"
    return (
        means(_ATTACHED + bracketed + _THEN_BREAK, NamedAfter(kind, is_sure=True)),
        means(f"{bracketed}|{_ATTACHED}{name}{_THEN_BREAK}", NamedAfter(kind, is_sure=False)),
        means(name, kind),
    )


BARE_DORA_COUNT = rf"(?i:{_DORA}|{_URA})[ :]*([0-9]{{1,2}})(?![0-9{_COPIES}]| ?{SUIT})"
COUNTED_DORA = rule(BARE_DORA_COUNT, _count)
WORDS = (
    *(each for kind, pattern in _MELD_WORDS.items() for each in _meld_names(kind, f"(?i:{pattern})")),
    refused("(?i:kan)|カン|[槓杠깡]", "which_kan"),
    rule(rf"(?i:{_DORA}|{_URA})[ :]*(?:[x×] ?([0-9]{{1,2}})|([0-9]{{1,2}})[{_COPIES}])", _count),
    *(means(f"(?i:{pattern})", word) for word, pattern in _WORDS.items()),
    rule(
        f"{_WIND}(?:[1-4一二三四]局|风?[場场](?![風风])| ?[1-4]국|장(?!풍))|(?:場風|场风|장풍)[ :]*{_WIND}风?",
        _wind("round"),
    ),
    rule(f"{_WIND}(?:家|가(?!깡))|(?:自[風风]|门风|자풍)[ :]*{_WIND}风?", _wind("seat")),
    rule("([0-9]{1,2})(?:本[場场]| ?본장)", lambda match: [Setting("honba", int(match[1]))]),
    means("[0-9]{1,2}(?:[巡順]目|巡|순째?)|手牌|손패"),  # these say nothing of the score
)
MARKS = (
    rule("|".join(f"({name})" for name in _TILE_NAMES), _named_tile),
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
