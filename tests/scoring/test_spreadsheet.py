from decimal import Decimal

import pytest

from app.forms.names import read_name
from app.notation.figures import read_figure, typed_scores
from app.notation.spreadsheet import read_spreadsheet
from app.scoring.presets import PRESETS
from app.scoring.refusal import Refusal

GAMES = [
    {"田中": 42300, "佐藤": 28100, "鈴木": -1200, "高橋": 30800},
    {"田中": 25000, "佐藤": 0, "高橋": 35000, "伊藤": 40000},
]
ROSTER = ("田中", "佐藤", "鈴木", "高橋", "伊藤")


def read(text, roster=()):
    sheet = read_spreadsheet(text, roster, PRESETS["tenhou"], read_name)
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


def test_rows_with_no_header_follow_the_roster():
    assert read("1\t423\t281\t-12\t308\t\n2\t250\t0\t\t350\t400", ROSTER) == GAMES


@pytest.mark.parametrize(
    ("text", "reason", "line"),
    [
        ("A,B,C,D\n\n42300,28100,-1200,30500", "scores_short", 3),
        ("A,B,C,D\n42300,28100,1200,30800", "scores_over", 2),
        ("A,B,C,D\n42300,28100,-1200,30800\n42300,2810O,-1200,30800", "not_a_score", 3),
        ("A,B,C,D\n42300,28100,-1200,30800\n42300,,,", "wrong_seat_count", 3),
        ("A,B,C,D\n+52.3,-11.9,-51.2,+10.8", "results_not_scores", 2),
        ("A,B,C,D\n42350,28050,-1200,30800", "not_hundreds", 2),
        ("A,B,a,D\n42300,28100,-1200,30800", "player_seated_twice", 2),
        ("東,南,西,北\n42300,28100,-1200,30800", "columns_unnamed", 2),
        ("game,name,score\n1,A,50000\n1,B,25000\n1,C,25000\n2,D,0", "wrong_seat_count", 2),
        ("Good evening", "no_games_found", None),
        ("A,B,C,D\n" + "250,250,250,250\n" * 301, "too_many_games", None),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_line(text, reason, line):
    with pytest.raises(Refusal) as refused:
        read(text)
    assert (refused.value.reason, refused.value.facts.get("number")) == (reason, line)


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
