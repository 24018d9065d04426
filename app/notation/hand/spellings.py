"""One reader for each way of spelling tiles. Each explains the whole text, or raises `Unread`."""

import re
from collections.abc import Callable, Iterator

from app.notation.hand.tokens import (
    BARE_DORA_COUNT,
    COUNTED_DORA,
    GAP,
    MARKS,
    SUIT,
    SUITS,
    WORDS,
    Rule,
    Token,
    Unread,
    Word,
    means,
    refused,
    rule,
    run,
    scan,
    suit_named,
)
from app.scoring.hand.model import GroupKind
from app.scoring.refusal import invalid

_KANJI_NUMERALS, _CIRCLED_NUMERALS = "一二三四五六七八九", "①②③④⑤⑥⑦⑧⑨"
_HANGUL_NUMERALS = "일이삼사오육칠팔구"
_DIGIT_OF = str.maketrans(_KANJI_NUMERALS + _CIRCLED_NUMERALS + _HANGUL_NUMERALS + "伍两", "123456789" * 3 + "52")
_RED = "(?:[rR赤红紅]|(?:적|아카) ?)"
_DIGITS = f"(?:{_RED}5|[0-9])+"
_KANJI = f"(?:{_RED}[五伍]|(?!一発(?!発))[{_KANJI_NUMERALS}伍]|两(?={SUIT}))+"
_HANGUL = f"(?:{_RED}오|[{_HANGUL_NUMERALS}])+"
_CIRCLED = f"(?:{_RED}⑤|[{_CIRCLED_NUMERALS}])+"
_IN_PARENTHESES = rf"{_RED}\(5\)|\({_DIGITS}\)"
# In "789 SSS" the letters are three Souths after a forgotten suit.
_THEN_SUIT = rf"(?: (?![a-zA-Z]{{2}})| (?=man|pin|sou))?(?P<suit>{SUIT})"
# 7-89s and 78-9s mark a called tile, where 7-8-9s and 123-456s are only spaced.
_CALL_DASH = re.compile(r"(?<![0-9_-])(?:[0-9][-_][0-9]{2,3}|[0-9]{2}[-_][0-9]{1,2}|[0-9]{3}[-_][0-9])(?![0-9_-])")
_WINDS = {"E": "1", "S": "2", "W": "3", "N": "4"}


def _digits(numerals: str) -> str:
    return re.sub(f"{_RED}5", "0", re.sub("[()]", "", numerals).translate(_DIGIT_OF))


def _suited(match: re.Match[str]) -> Iterator[Token]:
    if _CALL_DASH.search(match["numerals"]):
        raise invalid("call_mark", text=match[0])
    suit = suit_named(match["suit"])
    if suit != "p" and re.search(_CIRCLED, match["numerals"]):
        raise invalid("no_such_tile", text=match[0])
    return (run(_digits(group), suit) for group in re.split(GAP, match["numerals"]))


def _before_suit(numerals: str) -> Rule:
    """A suit that is named once covers the spaced groups before it."""
    return rule(f"(?P<numerals>(?>{numerals})(?:{GAP}(?>{numerals}))*){_THEN_SUIT}", _suited)


def _always(numerals: str, suit: str) -> Rule:
    return rule(f"({numerals})(?i: ?(?:{SUITS[suit]}))?", lambda match: [run(_digits(match[1]), suit)])


def _letters(honours: dict[str, str]) -> tuple[Rule, ...]:
    return tuple([means(pattern, run(number, "z")) for pattern, number in honours.items()])


_NO_SUIT = refused(f"{_DIGITS}|{_KANJI}", "no_suit")
_SUIT_LAST = (*map(_before_suit, (_DIGITS, _KANJI, _CIRCLED, _HANGUL)), _NO_SUIT)
_ENGLISH = _letters({"W[hH]": "5", "Gr?(?!5)|G": "6", "Rd?": "7", **_WINDS})
_ENGLISH_DRAGONS = _letters({"W": "5", "G": "6", "R": "7"})
_MJAI = _letters({**_WINDS, "P": "5", "F": "6", "C": "7"})
_RED_LAST = rule("([0-9]*)5([mps])r", lambda match: [run(f"{match[1]}0", match[2])])


def suit_last(text: str) -> list[Token]:
    """123m 456p 789s 11z, or 一二三萬 456筒 789索 東東"""
    return scan(text, COUNTED_DORA, *WORDS, *_SUIT_LAST, *MARKS)


def english_honours(text: str) -> list[Token]:
    """123m EEE WhWh GGG RRR"""
    if not re.search("[A-Z]", text):
        raise _other_notation()
    return _without_capital_red(text, *_SUIT_LAST, *_ENGLISH)


def english_dragons(text: str) -> list[Token]:
    """WWW GGG RRR. Beside G or R and no wind, a W may well be White."""
    if not re.search("G|R(?![5a-zI-OQ])", text):
        raise _other_notation()
    return _without_capital_red(text, *_SUIT_LAST, *_ENGLISH_DRAGONS)


def _without_capital_red(text: str, *rules: Rule) -> list[Token]:
    if capital := re.search("R5", text):
        raise Unread(capital.start(), invalid("ambiguous"))
    return scan(text, COUNTED_DORA, *WORDS, *rules, *MARKS)


def mjai(text: str) -> list[Token]:
    """3m 4m 5mr E S W N P F C"""
    return scan(text, COUNTED_DORA, *WORDS, _RED_LAST, *_SUIT_LAST, *_MJAI, *MARKS)


def _after_suit(match: re.Match[str]) -> Iterator[Token]:
    return (run(_digits(group), suit_named(match["suit"])) for group in match["numerals"].split())


def _marked_meld(match: re.Match[str]) -> list[Token]:
    """A +, = or - says whom the tile before it came from. A tile after a marked pon was added to it."""
    suit, marked = match[1].lower(), match[2]
    digits = re.sub("[-+=]", "", marked)
    if len(digits) == 3:
        kind = GroupKind.PON if len(set(digits.replace("0", "5"))) == 1 else GroupKind.CHI
    elif len(digits) == 4:
        kind = GroupKind.ANKAN if marked == digits else GroupKind.KAKAN if marked[-1].isdigit() else GroupKind.MINKAN
    else:
        raise invalid("meld_without_tiles")
    return [kind, run(digits, suit)]


_SUIT_FIRST = rule(f"(?P<suit>{SUIT})(?P<numerals>(?>{_DIGITS})(?: +(?>{_DIGITS}))*)", _after_suit)
_MARKED_MELD = rule(r", ?(?i:([mpsz]))([0-9]+[-+=][0-9]*|[0-9]{4})(?= ?,|\s|$)", _marked_meld)


def suit_first(text: str) -> list[Token]:
    """m123 p456 s789 z11"""
    if re.search("[0-9][-+](?![a-zA-Z])", text):  # it marks a call, and must not pass for a gap
        raise _other_notation()
    return scan(text, COUNTED_DORA, *WORDS, _SUIT_FIRST, *MARKS)


def suit_first_with_melds(text: str) -> list[Token]:
    """m234p567s2278s9*,z777=,m1-23,p2222: a star is riichi, and a meld follows each comma."""
    rules = (_MARKED_MELD, refused("[-,]", "stray_text"), means(r"\*", Word.RIICHI), _SUIT_FIRST)
    return scan(text, COUNTED_DORA, *WORDS, *rules, *MARKS)


_NAMES_ITS_SUIT = rule(f"(?P<numerals>(?>{_DIGITS}|{_KANJI}|{_CIRCLED})){_THEN_SUIT}", _suited)
_SPACED_KANJI = re.compile(f"(?>{_KANJI}){GAP}(?>{_KANJI}){_THEN_SUIT}")


def _by_script(text: str, circles: str) -> list[Token]:
    tokens = _scan_by_script(text, circles)
    # In 一二三 九九索 the first three are characters by their script, or bamboo by the name after them.
    if any(suit_named(spaced["suit"]) != "m" for spaced in _SPACED_KANJI.finditer(text)):
        raise Unread(len(text), invalid("ambiguous"))
    return tokens


def _scan_by_script(text: str, circles: str) -> list[Token]:
    shows_suit = (_NAMES_ITS_SUIT, _always(_KANJI, "m"), _always(circles, "p"))
    if re.search(f"[0-9] ?(?![zZ]){SUIT}", text):  # where some digits name their suit, all must
        return scan(text, COUNTED_DORA, *WORDS, *shows_suit, _NO_SUIT, *MARKS)
    if unclear := re.search(BARE_DORA_COUNT, text):
        raise Unread(len(text), invalid("dora_or_bamboo", text=unclear[0]))
    return scan(text, *WORDS, *shows_suit, _always(_DIGITS, "s"), *MARKS)


def _has_bare(numerals: str, text: str) -> bool:
    return bool(re.search(f"(?>{numerals})(?! ?{SUIT}|局)", text))


def by_script(text: str) -> list[Token]:
    """一二三①②③123: kanji are characters, circled numerals are circles, and digits are bamboo."""
    if not _has_bare(f"{_KANJI}|{_CIRCLED}", text):
        raise _other_notation()
    return _by_script(text, _CIRCLED)


def by_script_in_parentheses(text: str) -> list[Token]:
    """一二三(1)(2)(3)123, where there is no way to type ①."""
    if len(re.findall(_IN_PARENTHESES, text)) + _has_bare(_KANJI, text) < 2:
        raise _other_notation()
    return _by_script(text, _IN_PARENTHESES)


def _other_notation() -> Unread:
    return Unread(-1, invalid("ambiguous"))


SPELLINGS: tuple[Callable[[str], list[Token]], ...] = (
    suit_last,
    by_script,
    by_script_in_parentheses,
    english_honours,
    english_dragons,
    mjai,
    suit_first,
    suit_first_with_melds,
)
