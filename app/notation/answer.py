"""An answer to a scoring question, as people say it: 7700, 7/13, 2000ずつ, 親満, ザンク, 3 han 40 fu 5200."""

import re
from collections.abc import Container, Iterator
from itertools import pairwise
from typing import NamedTuple

from app.drill.answer import Answer, Call
from app.notation.answer_words import in_japanese
from app.notation.text import clean
from app.scoring.refusal import invalid
from app.scoring.value import Limit, Size

# Hiragana are read as katakana, so each word is listed once.
_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
_DIGITS = str.maketrans("〇一二三四五六七八九", "0123456789")
_UNITS = {"万": 10_000, "千": 1000, "百": 100, "十": 10}
_LEAST_IN_FULL = 200  # nothing pays less, even before rounding

# The nicknames of payments, in hundreds. Two in a row are a tsumo: イチサン・ニーロク.
_NICKNAMES = {
    "ゴミ": "3/5", "ヨンナナ": "4/7", "ゴットー": "5/10", "ナナトーサン": "7/13", "イチサン": "13", "イチゴー": "15",
    "イチロク": "16", "ニーサン": "23", "ニーヨン": "24", "ニーロク": "26", "ニンロク": "26", "ニック": "29",
    "ザンニ": "32", "ザンク": "39", "ヨンパー": "48", "ゴンニー": "52", "ゴーニー": "52", "ゴッパー": "58",
    "ロクヨン": "64", "チッチー": "77", "ナナナナ": "77", "クンロク": "96", "ピンピンロク": "11600",
}  # fmt: skip
# A dealer's limit hands have names of their own.
_SPELT_OUT = {"インパチ": "親跳満", "親ッパネ": "親跳満", "オヤッパネ": "親跳満", "親パネ": "親跳満", **_NICKNAMES}
_NICKNAME = re.compile("|".join(_SPELT_OUT))

_LIMITS = {
    Limit.SANBAIMAN: "[三3]倍満?貫?|サンバイマン|sanbaiman",
    Limit.YAKUMAN: "役満貫?|ヤクマン|yakuman",
    Limit.BAIMAN: "倍満?貫?|バイ(?:マン)?|baiman",
    Limit.HANEMAN: "(?:跳ネ?|ハネ)(?:満貫?|マン)?|haneman",
    Limit.MANGAN: "満貫?|マン(?:ガン)?|mangan",
}
_MULTIPLES = {"ダブル": 2, "double": 2, "トリプル": 3, "triple": 3, "quadruple": 4}
_DIGIT = "[0-9〇一二三四五六七八九]"
_WORD = re.compile(
    rf"""(?P<multiple> {"|".join(_MULTIPLES)} | [2-6二三四五六](?=倍役満) ) 倍?
      | {"|".join(f"(?P<{limit}>{words})" for limit, words in _LIMITS.items())}
      | (?P<han> [0-9]{{1,2}} | {_DIGIT}?十?{_DIGIT}? ) \ ? (?:[翻飜]|ハン|han\b)
      | (?P<fu> [0-9]{{1,3}} | 百?{_DIGIT}?十?五? ) \ ? (?:符|フ|fu\b)
      | (?P<all> オール | all | each | apiece | ズツ | ヅツ | 通シ | ∀ | a\b | [x×*]\ ?[23]人?(?![0-9]) )
      | (?P<figure>
            [0-9]+ (?:\.[0-9]{{1,2}})? [k万] (?![0-9〇一二三四五六七八九千])
          | {_DIGIT}+ 万 (?: [0-9],?[0-9]{{3}} | {_DIGIT}?千 (?:{_DIGIT}百)? | {_DIGIT} )?
          | {_DIGIT}? 千 (?:{_DIGIT}百)? | {_DIGIT} 百
          # 7,700 and 7 700 are one figure, while 300,500 and 60 120 are two.
          | [0-9]{{1,2}} (?: [,.][0-9]{{3}} | \ [0-9]00 ) (?![0-9]) | [0-9]{{3}},000 | {_DIGIT}+ )
      | (?P<non_dealer> 子方? | non[-\ ]?dealers? | others? | \bko\b )
      | (?P<dealer> 親 | オヤ | dealer(?:['’]s)? | oya )
      | (?P<tsumo> ツモ | 自摸 | tsumo ) | (?P<ron> ロン | ron )
      | 点 | points? | pts | ノ | ト | ハ | ガ | カラ | デス | 払イ | 切リ?上ゲ? | 数エ | kiriage | kazoe | counted
      | from | the | and | players? | everyone | pays? | [\s,、。./・:~〜ー‐–—−&()!-]
      | (?P<stray>.)""",
    re.VERBOSE | re.DOTALL,
)


class _Word(NamedTuple):
    kind: str
    text: str


def read_answer(text: str) -> Answer:
    """A payment, with the han and fu if they are written beside it."""
    words = list(_words(text))
    said: dict[str, str] = {}
    for kind, word in words:
        if kind == "stray" or (kind in ("han", "fu", "limit", "multiple") and kind in said):
            raise invalid("bad_call")
        said[kind] = word
    limit = Limit(said["limit"]) if "limit" in said else None
    if "multiple" in said and limit is not Limit.YAKUMAN:
        raise invalid("bad_call")
    figures = _figures(words)
    if not figures and not limit:
        raise invalid("bad_call")

    # "1000 each, 2000 from the dealer" does not say that all pay alike.
    names_a_payer = len(figures) == 2 and ("dealer" in said or "non_dealer" in said)
    multiple = said.get("multiple", "1")
    call = Call(
        figures=figures,
        short=bool(figures) and min(figures) < _LEAST_IN_FULL,
        from_all="all" in said and not names_a_payer,
        limit=limit,
        multiple=_MULTIPLES.get(multiple) or _number(multiple),
        dealer=_winner_is_dealer(words),
        tsumo=_either(said, yes="tsumo", no="ron"),
    )
    return Answer(
        size=Size(han=_count(said["han"])) if "han" in said else None,
        fu=_count(said["fu"]) if "fu" in said else None,
        call=call,
    )


def _words(text: str) -> Iterator[_Word]:
    text = _NICKNAME.sub(lambda match: f"/{_SPELT_OUT[match[0]]}/", in_japanese(clean(text)).translate(_KATAKANA))
    for match in _WORD.finditer(text):
        if match.lastgroup in _LIMITS:
            yield _Word("limit", match.lastgroup)
        elif match.lastgroup:
            yield _Word(match.lastgroup, match[match.lastgroup])


def _figures(words: list[_Word]) -> tuple[int, ...]:
    """A non-dealer's share first: the smaller, unless the answer says who pays which."""
    figures = [_number(word.text) for word in words if word.kind == "figure"]
    if not figures:
        return ()
    least, most = min(figures), max(figures)
    if len(figures) == 3 and figures.count(least) >= 2:  # every payer's share: 2000/2000/4000
        figures.remove(least)
    half_short = least < _LEAST_IN_FULL and most > 4 * least
    lone_digit = most < 10 and len(figures) == 1 and all(word.kind != "all" for word in words)  # it may be the han
    if len(figures) > 2 or not least or half_short or lone_digit:
        raise invalid("bad_call")
    payers = [word.kind for word in words if word.kind in ("dealer", "non_dealer")][-2:]
    if payers == ["non_dealer", "dealer"]:
        return tuple(figures)
    if payers == ["dealer", "non_dealer"]:
        return tuple(reversed(figures))
    return tuple(sorted(figures))


def _winner_is_dealer(words: list[_Word]) -> bool | None:
    """A seat names the winner before a limit or a way of winning: 親満, dealer ron. Elsewhere it names a payer."""
    kinds = [word.kind for word in words]
    before = {kind for kind, following in pairwise(kinds) if following in ("limit", "multiple", "tsumo", "ron")}
    return _either(before, yes="dealer", no="non_dealer")


def _either(said: Container[str], *, yes: str, no: str) -> bool | None:
    if yes in said and no in said:
        raise invalid("bad_call")
    return yes in said if yes in said or no in said else None


def _count(text: str) -> int:
    if not text or not (count := _number(text)):
        raise invalid("bad_call")
    return count


def _number(text: str) -> int:
    """7,700, 12k, 1.2万, 1万2000 or 三千九百."""
    text = text.translate(_DIGITS)
    if rounded := re.fullmatch(r"([0-9.]+)([k万])", text):
        return round(float(rounded[1]) * _UNITS.get(rounded[2], 1000))
    text = re.sub("[,. ]", "", text)
    text = re.sub("万([0-9])$", r"万\1千", text)  # 1万2 is 12,000
    terms = re.findall("([0-9]*)([万千百十]?)", text)
    return sum(int(digits or 1) * _UNITS.get(unit, 1) for digits, unit in terms if digits or unit)
