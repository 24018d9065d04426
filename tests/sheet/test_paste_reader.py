from decimal import Decimal

import pytest

from app.notation.figures import read_figure, typed_scores
from app.notation.paste.cells import read_grid
from app.notation.paste.suggest import suggest
from app.pages.sheet.paste.reading import is_in_doubt, read_marked
from app.scoring.presets import PRESETS
from app.scoring.refusal import Refusal
from app.sheet.model import Sheet

GAMES = [
    {"田中": 42300, "佐藤": 28100, "鈴木": -1200, "高橋": 30800},
    {"田中": 25000, "佐藤": 0, "高橋": 35000, "伊藤": 40000},
]
ROSTER = ("田中", "佐藤", "鈴木", "高橋", "伊藤")


def review(text, roster=(), rule="tenhou"):
    """What is suggested, and whether it is in doubt."""
    rules = PRESETS[rule]
    grid = read_grid(text, roster, rules.players)
    marks = suggest(grid, roster, rules)
    reading = read_marked(grid, marks, onto=Sheet(names=tuple(roster)), rules=rules, chosen={})
    return reading, is_in_doubt(grid, marks, reading)


def read(text, roster=(), rule="tenhou"):
    reading, _ = review(text, roster, rule)
    if reading.faults:
        raise reading.faults[0]
    sheet = reading.sheet
    return [
        {sheet.names[player]: score for player, score in zip(row.players, row.finish.scores, strict=True)}
        for row in sheet.rows
    ]


WRITTEN = {
    "tabs": "田中\t佐藤\t鈴木\t高橋\t伊藤\n42300\t28100\t-1200\t30800\t\n25000\t0\t\t35000\t40000\n",
    "a title, empty rows, numbers and totals": (
        "\ufeff2027年1月 例会,,,\r\n\r\n回,田中,佐藤,鈴木,高橋,伊藤,合計\r\n"
        '1,"42,300","28,100","▲1,200","30,800",,100000\r\n,,,,,,\r\n2,25000,0,-,35000,40000,100000\r\n'
        "3,,,,,,0\r\n合計,67300,28100,-1200,65800,40000,200000\r\n"
    ),
    "full width": (
        "田中，佐藤，鈴木，高橋，伊藤\n"
        "４２３００，２８１００，△１２００，３０８００，休\n"
        "２５０００，０，休，３５０００，４００００"
    ),
    "hundreds": "半荘目;田中;佐藤;鈴木;高橋;伊藤\n1;423;281;−12;308;\n2;250;0;;350;400",
    "thousands": "いつ 田中 佐藤 鈴木 高橋 伊藤\n1/5 42.3 28.1 -1.2 30.8 -\n1/5 25 0 - 35 40",
    "no corner cell": "田中\t佐藤\t鈴木\t高橋\t伊藤\n1\t42300\t28100\t(1,200)\t30800\n2\t25000\t0\t\t35000\t40000",
    "a second header": "田中,佐藤,鈴木,高橋\n42300,28100,-1200,30800\n田中,佐藤,高橋,伊藤\n25000,0,35000,40000",
    "on its side": (
        "名前,1回戦,2回戦,計\n田中,42300,25000,67300\n佐藤,28100,0,28100\n鈴木,-1200,,-1200\n"
        "高橋,30800,35000,65800\n伊藤,,40000,40000"
    ),
    "names beside scores": (
        "日付,東家,点数,南家,点数,西家,点数,北家,点数\n1/5,田中,42300,佐藤,28100,鈴木,-1200,高橋,30800\n"
        "1/5,田中,25000点,佐藤,0点,高橋,35000点,伊藤,40000点"
    ),
    "names, then scores": "1,田中,佐藤,鈴木,高橋,42300,28100,-1200,30800\n2,田中,佐藤,高橋,伊藤,25000,0,35000,40000",
    "on its side, ranked": (
        "順位,名前,第1戦,第2戦\n1,田中,42300,25000\n2,高橋,30800,35000\n3,伊藤,,40000\n4,佐藤,28100,0\n5,鈴木,-1200,"
    ),
    "a place beside each score": (
        ",田中,,佐藤,,鈴木,,高橋,,伊藤,\n" + ",着順,点数" * 5 + "\n"
        "1,1,42300,3,28100,4,-1200,2,30800,,\n2,3,25000,4,0,,,2,35000,1,40000"
    ),
    "spaces and commas": "田中 佐藤 鈴木 高橋 伊藤\n42,300 28,100 ▲1,200 30,800 -\n25,000 0 - 35,000 40,000",
    "a chat": (
        "1回戦\n田中：42,300\n佐藤：28,100\n鈴木：-1,200\n高橋：30,800\n\n"
        "2回戦\n伊藤：40,000\n高橋：35,000\n田中：25,000\n佐藤：0"
    ),
    "a list sorted by name": (
        "名前,回戦,卓,点数\n田中,1,A,42300\n田中,1,B,25000\n佐藤,1,A,28100\n佐藤,1,B,0\n鈴木,1,A,-1200\n"
        "高橋,1,A,30800\n高橋,1,B,35000\n伊藤,1,B,40000"
    ),
    "a list": (
        "回戦,名前,持ち点\n1,田中,42300\n,佐藤,28100\n,鈴木,-1200\n,高橋,30800\n\n"
        "2,田中,25000\n2,佐藤,0\n2,高橋,35000\n2,伊藤,40000"
    ),
}


@pytest.mark.parametrize("text", WRITTEN.values(), ids=WRITTEN)
def test_rows_as_people_have_them(text):
    assert read(text) == GAMES


@pytest.mark.parametrize("title", ["", "Friday night mahjong results\n"])
def test_rows_with_no_header_follow_the_roster(title):
    assert read(title + "1\t423\t281\t-12\t308\t\n2\t250\t0\t\t350\t400", ROSTER) == GAMES


@pytest.mark.parametrize(
    ("text", "reason", "line"),
    [
        ("A,B,C,D\n\n42300,28100,-1200,30500", "scores_short", 3),
        ("A,B,C,D\n42300,28100,1200,30800", "scores_over", 2),
        ("A,B,C,D\n42300,28100,-1200,30800\n42300,2810O,-1200,30800", "not_a_score", 3),
        ("A,B,C,D\n42300,28100,-1200,30800\n42300,,,", "wrong_seat_count", 3),
        ("A,B,C,D\n42350,28050,-1200,30800", "odd_score", 2),
        ("A,B,a,D\n42300,28100,-1200,30800", "player_seated_twice", 2),
        ("42300,28100,-1200,30800", "columns_unnamed", 1),
        ("game,name,score\n1,A,50000\n1,B,25000\n1,C,25000\n2,D,0", "wrong_seat_count", 2),
        ("Good evening", "no_games_found", None),
        ("A,B,C,D\n" + "".join(f"{300 + n},250,250,{200 - n}\n" for n in range(301)), "too_many_games", None),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_line(text, reason, line):
    with pytest.raises(Refusal) as refused:
        read(text)
    assert (refused.value.reason, refused.value.facts.get("number")) == (reason, line)


SCORES = (42300, 28100, -1200, 30800)
FULL_NAMES = ("山田 太郎", "John Smith", "東 一郎", "Mary Jane Lee")


def game_of(names):
    return dict(zip(names, SCORES, strict=True))


@pytest.mark.parametrize("roster", [(), tuple("ABCD")])
@pytest.mark.parametrize(
    "text",
    [
        "Another fine old scrap\n42300 28100 -1200 30800",
        "1月5日\t金曜\t新宿\tセット\n423\t281\t-12\t308",
        "John Smith Ann Bo Cy\n423 308 281 -12",
        "John Smith Ann Bo Cy 423 308 281 -12",
        "A 423\nB 308\nC 281\nD -12\nA 400です\nB 300です\nC 200です\nD 100です",
        "A,B,C,D\n+52.3,-11.9,-51.2,+10.8",
        "Game,A,B,C,D\n1,423,308,281,-12\nBest,423,308,281,-12",
        "Game,A,B,C,D\nClub,Red,Blue,Green,Gold\n1,423,308,281,-12",
        "A,Red,423\nB,Blue,308\nC,Green,281\nD,Gold,-12",
        "423,308,281,-12\nD,C,B,A",
        "A 423\n親B 308\nC 281\nD -12",
        "A\nB\nC\nE",
        "D C\n423,308,281,-12",
    ],
)
def test_what_a_person_should_look_at_is_in_doubt(text, roster):
    assert review(text, roster)[1]


@pytest.mark.parametrize("roster", [(), tuple("DCBA")])
@pytest.mark.parametrize(
    "text",
    [
        "A,B,C,D\n423,308,281,-12",
        "January\n\nDate,Game,A,B,C,D,Total\n1/5,1,423,308,281,-12,1000\nTotal,,423,308,281,-12,1000",
        "A,42300,25000\nB,30800,35000\nC,28100,0\nD,-1200,40000",
        "A,42300,B,28100,C,-1200,D,30800",
        "A,B,C,D,42300,28100,-1200,30800",
        "game,table,name,score\n1,2,A,42300\n1,2,B,28100\n1,2,C,-1200\n1,2,D,30800",
        "Game 1\nA: 42,300\n2nd D 30800\nB28100\nC ▲1,200",
    ],
)
def test_plain_layouts_are_not_in_doubt(text, roster):
    assert not review(text, roster)[1]


@pytest.mark.parametrize("roster", [(), tuple("ABCD")])
@pytest.mark.parametrize(
    "text",
    [
        "回\t1位\t2位\t3位\t4位\n1\t423\t308\t281\t-12",
        "トップ,２着,３着,ラス\n423,308,281,-12",
        "1st 2nd 3rd 4th\n423 308 281 -12",
        "東,南,西,北\n423,308,281,-12",
        "1位 423\n2位 308\n3位 281\n4位 -12",
    ],
)
def test_places_and_seats_name_nobody(text, roster):
    with pytest.raises(Refusal, match="places_not_names"):
        read(text, roster)


@pytest.mark.parametrize("roster", [(), tuple("ABCD")])
@pytest.mark.parametrize("names", ["Ann Bo Cy May", "ann bo cy di", "東 西 金 麻雀太郎", "P1 P2 P3 P4"])
@pytest.mark.parametrize("title", ["", "Friday night mahjong results\n"])
def test_a_header_brings_new_names(title, names, roster):
    assert read(f"{title}{names}\n423 281 -12 308", roster) == [game_of(names.split())]


@pytest.mark.parametrize("names", [("Friday", *"BCD"), FULL_NAMES, tuple("ESWN")])
def test_a_header_may_have_any_name_of_the_roster(names):
    assert read(" ".join(names) + "\n423 281 -12 308", names[::-1]) == [game_of(names)]


@pytest.mark.parametrize("roster", [(), FULL_NAMES])
@pytest.mark.parametrize("heading", ["", "Game 1\n", "Friday Jan 5\n", "2027/1/5 第 1 回戦\n", "name score\n"])
@pytest.mark.parametrize("line", ["{name} {score}\n", "{name}　{score:,}点\n"])
def test_a_name_keeps_all_its_words(heading, line, roster):
    text = "".join(line.format(name=name, score=score) for name, score in game_of(FULL_NAMES).items())
    assert read(heading + text, roster) == [game_of(FULL_NAMES)]


@pytest.mark.parametrize(
    "text",
    [
        "山田 太郎 423 John Smith 281 東 一郎 -12 Mary Jane Lee 308",
        "東 山田 太郎 423 南 John Smith 281 西 東 一郎 -12 北 Mary Jane Lee 308",
        "山田　太郎42300\nJohn Smith: 28100\n東 一郎▲1,200\nMary Jane Lee\t30800",
        "1位 山田 太郎 423\n2. Mary Jane Lee 308\n3rd John Smith - 281\n4着東 一郎-12",
        "東 山田 太郎 423\n南 John Smith 281\n西 東 一郎 -12\n北 Mary Jane Lee 308",
    ],
)
def test_names_are_told_from_what_stands_beside_them(text):
    assert read(text) == [game_of(FULL_NAMES)]


def test_a_row_for_each_player_keeps_whole_names():
    text = "\n".join(f"{name} {score} {score}" for name, score in game_of(FULL_NAMES).items())
    assert read(text) == [game_of(FULL_NAMES)] * 2


@pytest.mark.parametrize("heading", ["Game {}", "Game #{}:", "Table 1 Round {}", "半荘{}", "{} 回戦"])
@pytest.mark.parametrize("gap", [" ", "\t", "", "："])
def test_a_chat_may_number_its_games(heading, gap):
    lines = []
    for number, game in enumerate(GAMES, 1):
        lines += [heading.format(number), *(f"{name}{gap}{score}" for name, score in game.items())]
    assert read("\n".join(lines)) == GAMES


def test_a_name_may_hold_what_looks_like_a_label():
    game = game_of(["2024卒", "3回生", "卓1郎", "一位さん"])
    assert read("2027年1月5日の結果\n" + "\n".join(f"{name} {score}" for name, score in game.items())) == [game]


@pytest.mark.parametrize("scores", ["423,281,-12,308", "250,250,250,250"])
def test_games_may_end_alike(scores):
    assert len(read("A,B,C,D" + f"\n{scores}" * 3)) == 3


def test_a_long_vowel_is_no_minus():
    assert read("ジョー42300\nB28100\n鈴木ー1200\nD30800") == [game_of(["ジョー", "B", "鈴木", "D"])]


@pytest.mark.parametrize(
    ("typed", "scores"),
    [
        ("412 -12 5", [41200, -1200, 500]),
        ("４１２ ▲12 41,2", [41200, -1200, 41200]),
        ("41,200 -1200 500", [41200, -1200, 500]),
        ("41200 283", [41200, 28300]),
        ("41.2 -1.2 30", [41200, -1200, 30000]),
    ],
)
def test_typed_scores_are_hundreds_unless_they_cannot_be(typed, scores):
    assert typed_scores([read_figure(word) for word in typed.split()]) == scores


def test_what_is_no_figure():
    assert [read_figure(text) for text in ("1/5", "1e5", "--3", "12_0", "", "1,2,3")] == [None] * 6
    with pytest.raises(Refusal, match="not_hundreds"):
        typed_scores([Decimal(41250)])
