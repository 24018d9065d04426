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


WINDS = ("[東东]家?|동가?|e|east", "南家?|남가?|s|south", "西家?|서가?|w|west", "北家?|북가?|n|north")
PLACES = (
    "第?[1一][位着]|第[1一]名|1[위등]|トップ|1st|🥇",
    "第?[2二][位着]|第[2二]名|2[위등]|2nd|🥈",
    "第?[3三][位着]|第[3三]名|3[위등]|3rd|🥉",
    "第?[4四][位着]|第[4四]名|4[위등]|ラス|4th",
)
DAY = re.compile(r"(\d{4})(?:[-/年]|[.년] ?)(\d{1,2})(?:[-/月]|[.월] ?)(\d{1,2})(?!\d)")
TOTAL = re.compile(
    r"[合小総累]?計|総合|トータル|(grand|sub)?totals?|sum|検算|チェック|check"
    r"|[合小总累共]计|总(分|和|积分)|[합소총누]계|총[점합]|누적|검산"
)
GAME_LABEL = (
    r"(?:game|round|hanchan|table|week|半[荘庄]|[卓桌]) ?#?\d{1,2}"
    r"|(?:[第제] ?)?\d{1,3} ?(?:回戦?|半[荘庄]|戦|試合|卓|節|[场轮]|号?桌|회[전차]?|라운드|경기|게임|탁|주차)目?"
    r"|第[\d一二三四五六七八九十]{1,3}(?:[局场轮]|半庄)"
)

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
_CHINESE_HEADINGS = {
    Mark.NAME: r"名字|姓名|昵称|(玩家|选手)名?",
    Mark.SCORE: r"(最终|终局)?(点数|分数|得分)",
    Mark.RESULT: r"积分|成绩|结果|收支|得失|结算后?",
    Mark.PLACE: r"顺位|名次|排名",
    Mark.SEAT: r"座位|座次|方位|风位?",
    Mark.STICKS: r"(剩余)?(供托|场供|立直棒)",
    Mark.DATE: r"日期",
    Mark.GAME: r"场次|轮次|局数|对局|半庄|[桌编序]号|桌",
    Mark.SKIP: r"起始点数|筹码.*|祝仪.*|顺位马|马点|头名赏|队伍|战队|备注|时间|对局数|场数|(星期|周)[一二三四五六日天]"
    r"|.*(麻将|成绩表|比赛)",
}
_KOREAN_HEADINGS = {
    Mark.NAME: r"이름|성명|닉네임|(플레이어|선수|대국자|참가자)명?",
    Mark.SCORE: r"(최종)?(점수|소지점|득점|소점|스코어)",
    Mark.RESULT: r"승점|성적|결과|포인트|정산후?",
    Mark.PLACE: r"순위|등수|착순",
    Mark.SEAT: r"자리|좌석|바람",
    Mark.STICKS: r"(남은)?(공탁[금점]?|리치봉)",
    Mark.DATE: r"날짜|일자|일시",
    Mark.GAME: r"회전|회차|라운드|대국|경기|게임|반장|테이블|번호",
    Mark.SKIP: r"평균.*|시작(점수)?|칩.*|우마|오카|팀명?|메모|비고|시간|대국수|이월|.요일|.*(마작|성적표|대회|모임)",
}
_CONTENTS = {
    Mark.PLACE: "|".join(PLACES),
    Mark.SEAT: "|".join(WINDS),
    Mark.DATE: rf"({DAY.pattern}|\d{{1,2}}[/月월]\d|\d{{4}}[年년]).*",
    Mark.GAME: rf"({GAME_LABEL}):?|\d{{1,2}}(:\d\d){{1,2}}|#\d+|\d{{1,2}}[.)位위]|l\d{{4}}",  # or a time, rank, lobby
    Mark.SKIP: r"[-−‐–—―ー/×x*・•.:|]*|休み?|抜け番?|休息|轮空|휴식|불참|n/?a|out",  # a game sat out, or a bullet
}


def _one_of(*tables: dict[Mark, str]) -> re.Pattern[str]:
    patterns = {mark: "|".join(table[mark] for table in tables) for mark in tables[0]}
    return re.compile("|".join(f"(?P<{mark}>{pattern})" for mark, pattern in patterns.items()))


HEADING, CONTENT = _one_of(_HEADINGS, _CHINESE_HEADINGS, _KOREAN_HEADINGS), _one_of(_CONTENTS)


def mark_of(words: re.Pattern[str], key: str) -> Mark | None:
    match = words.fullmatch(key)
    return Mark(match.lastgroup or "") if match else None
