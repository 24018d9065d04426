"""The Chinese and Korean words of an answer, put as the Japanese that `answer.py` reads: 庄家跳满, 친 만이천."""

import re

_CHINESE = {
    "番": "翻", "满": "満", "滿": "満", "贯": "貫", "双倍": "ダブル", "两": "二", "累计": "数エ", "分": "点",
    "庄家": "親", "庄": "親", "亲家": "親", "亲": "親", "闲家": "子", "闲": "子", "子家": "子", "的": "ノ",
    "荣和": "ロン", "荣": "ロン", "每家": "ズツ", "每人": "ズツ", "各": "ズツ",
}  # fmt: skip
_KOREAN = {
    **dict(zip("일이삼사오육칠팔구십백천만", "一二三四五六七八九十百千万", strict=True)),
    "판": "翻", "부": "符", "점": "点", "만관": "満貫", "하네만": "跳満", "하네": "跳", "배만": "倍満", "배": "倍",
    "역만": "役満", "배 역만": "倍役満", "더블": "ダブル", "트리플": "トリプル",
    "절상": "切上", "올림": "切上", "헤아림": "数エ", "카조에": "数エ",
    "친": "親", "오야": "親", "친만": "親満", "친만관": "親満", "자": "子",
    "론": "ロン", "쯔모": "ツモ", "츠모": "ツモ", "올": "オール", "씩": "ズツ",
    "의": "ノ", "은": "ハ", "는": "ハ", "에게": "カラ", "에게서": "カラ", "입니다": "デス",
}  # fmt: skip
_JAPANESE = _CHINESE | _KOREAN
_WORD = re.compile("|".join(sorted(_JAPANESE, key=len, reverse=True)))

_SPACE_IN_FIGURE = re.compile(
    r"(?<!\.\d만)(?<![네배역친]만)(?<=만) (?=[0-9일이삼사오육칠팔구]?천|\d,?\d00)|(?<=천) (?=[0-9일이삼사오육칠팔구]백)"
)
_BARE_MYRIAD = re.compile("(?<![0-9〇一二三四五六七八九])(?=万[0-9一二三四五六七八九千])")  # 만이천 is 12,000
_BARE_HUNDREDS = re.compile(
    r"(?<=千[一二三四五六七八九])(?=$|[/,、・点-]|\s+[0-9一二三四五六七八九]| ?all)"
)  # 七千七 is 7,700


def in_japanese(text: str) -> str:
    text = _WORD.sub(lambda word: _JAPANESE[word[0]], _SPACE_IN_FIGURE.sub("", text))
    return _BARE_HUNDREDS.sub("百", _BARE_MYRIAD.sub("一", text))
