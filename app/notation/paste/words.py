"""What a row or a column can be taken for, and the words that say so. The patterns match a cell's `name_key`."""

import re
from enum import StrEnum


class Mark(StrEnum):
    NAME = "name"
    SCORE = "score"
    RESULT = "result"  # after uma
    PLACE = "place"
    SEAT = "seat"
    STICKS = "sticks"
    DATE = "date"
    GAME = "game"  # whatever tells games apart: a number, a week, a table
    SKIP = "skip"


WINDS = ("東家?|e|east", "南家?|s|south", "西家?|w|west", "北家?|n|north")
PLACES = ("第?[1一][位着]|トップ|1st|🥇", "第?[2二][位着]|2nd|🥈", "第?[3三][位着]|3rd|🥉", "第?[4四][位着]|ラス|4th")
DAY = re.compile(r"(\d{4})[-/.年](\d{1,2})[-/.月](\d{1,2})(?!\d)")
TOTAL = re.compile(r"[合小総累]?計|総合|トータル|(grand|sub)?totals?|sum|検算|チェック|check")
GAME_LABEL = r"(?:game|round|hanchan|table|week|半荘|卓) ?#?\d{1,2}|(?:第 ?)?\d{1,3} ?(?:回戦?|半荘|戦|試合|卓|節)目?"

_HEADINGS = {
    Mark.NAME: r"名前|なまえ|氏名|(プレイヤー|プレーヤー|選手|対局者)名?|names?|players?|playername",
    Mark.SCORE: r"(最終)?(持ち?点|点数|得点|素点|点棒|スコア)|(final|raw)?scores?",
    Mark.RESULT: r"収支|成績|結果|ポイント|精算|results?|points|pts?",
    Mark.PLACE: r"[順着]位|着順|rank|place|placement|position",
    Mark.SEAT: r"席|席順|座席|風|seat|wind",
    Mark.STICKS: r"(残り?)?(供託|リーチ棒|立直棒|リー棒)|(leftover|riichi)?sticks|leftovers?|deposits?|kyoutaku",
    Mark.DATE: r"日付|日時|日|開催日|date|day",
    Mark.GAME: r"回|回戦|回数|半荘目?|対局|試合|局|節|週|卓?番号|卓|#|no\.?|id"
    r"|(game|round|hanchan|table|week)(id|no\.?|#)?",
    Mark.SKIP: rf"{TOTAL.pattern}|平均.*|開始|配給原点|原点|チップ.*|祝儀.*|ウマ|オカ|チーム名?|メモ|備考|時刻"
    r"|場代|前[回節]まで.*|繰り?越し?|running(total)?|(carried|brought)(forward|over)"
    r"|.+曜日?|.*(麻雀|成績表|例会|大会)"
    r"|average.*|avg\.?|mean|start(ing)?|chips?|uma|oka|teams?|notes?|memo|time|games|mahjong|(to)?night"
    r"|(mon|tues|wednes|thurs|fri|satur|sun|to)day",
}
_CONTENTS = {
    Mark.PLACE: "|".join(PLACES),
    Mark.SEAT: "|".join(WINDS),
    Mark.DATE: rf"({DAY.pattern}|\d{{1,2}}[/月]\d|\d{{4}}年).*",
    Mark.GAME: rf"({GAME_LABEL}):?|\d{{1,2}}(:\d\d){{1,2}}|#\d+|\d{{1,2}}[.)位]|l\d{{4}}",  # or a time, rank or lobby
    Mark.SKIP: r"[-−‐–—―ー/×x*・•.:|]*|休み?|抜け番?|n/?a|out",  # a game sat out, or a bullet
}


def _one_of(patterns: dict[Mark, str]) -> re.Pattern[str]:
    return re.compile("|".join(f"(?P<{mark}>{pattern})" for mark, pattern in patterns.items()))


HEADING, CONTENT = _one_of(_HEADINGS), _one_of(_CONTENTS)


def mark_of(words: re.Pattern[str], key: str) -> Mark | None:
    match = words.fullmatch(key)
    return Mark(match.lastgroup or "") if match else None
