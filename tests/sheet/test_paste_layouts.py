"""The same two games, as clubs keep them. Each must give the right totals as suggested."""

from itertools import product

import pytest

from app.scoring.presets import PRESETS
from app.sheet.tally import tally
from tests.sheet.test_paste_reader import review

ROSTER = ("井上", "渡辺", "Ann", "Bob")
SCORES = [(41200, 17600, 36800, 4400), (43400, 19400, 0, 37200)]  # of Bob, 渡辺, 井上 and Ann
BOTH = {"Bob": 104.6, "渡辺": -43.0, "井上": -33.2, "Ann": -28.4}
FIRST = {"Bob": 51.2, "渡辺": -22.4, "井上": 16.8, "Ann": -45.6}
NAMES, ONE, TWO = "Bob,渡辺,井上,Ann", "41200,17600,36800,4400", "43400,19400,0,37200"


def totals(text, roster=ROSTER, rule="tenhou"):
    reading, _ = review(text, roster, rule)
    assert not reading.faults
    counted = tally(reading.sheet, PRESETS[rule])
    return {reading.sheet.names[each.player]: each.points / 1000 for each in counted.totals if each.games}


def chat(line, names=("Bob", "渡辺", "井上", "Ann")):
    seats = zip(names, SCORES[0], "東南西北", (1, 3, 2, 4), FIRST.values(), strict=True)
    return "\n".join(line.format(name=n, score=s, wind=w, place=p, result=r) for n, s, w, p, r in seats)


TABLES = {
    "a year in the corner": f"2027,{NAMES}\n1,{ONE}\n2,{TWO}",
    "a season in the corner": f"第3期,{NAMES}\n1,{ONE}\n2,{TWO}",
    "a date in the corner": f"2027/1/8,{NAMES}\n1,{ONE}\n2,{TWO}",
    "settings at the side": f"回,{NAMES},,返し,30000\n1,{ONE},,ウマ,20\n2,{TWO},,配給原点,25000",
    "settings above": f"持ち点,25000,返し,30000\n回,{NAMES}\n1,{ONE}\n2,{TWO}",
    "weeks": f"節,回,{NAMES}\n3,1,{ONE}\n3,2,{TWO}",
    "labels that nobody knows": f"期,Jornada,Partie,{NAMES}\n2027,31,101,{ONE}\n2027,31,105,{TWO}",
    "averages": f"回,{NAMES}\n1,{ONE}\n2,{TWO}\n平均,42300,18500,18400,20800",
    "averages in other words": f"回,{NAMES}\n1,{ONE}\n2,{TWO}\nアベレージ,42300,18500,18400,20800",
    "totals without a label": f"{NAMES}\n{ONE}\n{TWO}\n84600,37000,36800,41600",
    "totals on top": f"回,{NAMES}\n合計,84600,37000,36800,41600\n1,{ONE}\n2,{TWO}",
    "a start without a label": f"{NAMES}\n25000,25000,25000,25000\n{ONE}\n{TWO}",
    "chips": f"回,{NAMES}\n1,{ONE}\n2,{TWO}\nチップ,3,-1,0,-2",
    "teams below": f"回,{NAMES}\n所属,赤,青,緑,金\n1,{ONE}\n2,{TWO}",
    "teams above": f"チーム,赤,青,緑,金\n回,{NAMES}\n1,{ONE}\n2,{TWO}",
    "remarks between": f"回,{NAMES}\n1,{ONE}\n一言,役満,遅刻,トビ,好調\n2,{TWO}",
    "remarks at the side": f"回,{NAMES},Comment\n1,{ONE},what a game\n2,{TWO},",
    "places between": f"回,{NAMES}\n1,{ONE}\n着順,1,3,2,4\n2,{TWO}\n着順,1,3,4,2",
    "results between": f"回,{NAMES}\n1,{ONE}\n,51.2,-22.4,16.8,-45.6\n2,{TWO}\n,53.4,-20.6,-50,17.2",
    "places beside": "Bob,,渡辺,,井上,,Ann,\n41200,1,17600,3,36800,2,4400,4\n43400,1,19400,3,0,4,37200,2",
    "results beside": (
        "回,Bob,pt,渡辺,pt,井上,pt,Ann,pt\n1,41200,51.2,17600,-22.4,36800,16.8,4400,-45.6\n"
        "2,43400,53.4,19400,-20.6,0,-50,37200,17.2"
    ),
    "results after": (f"回,{NAMES},{NAMES}\n1,{ONE},51.2,-22.4,16.8,-45.6\n2,{TWO},53.4,-20.6,-50,17.2"),
    "sticks in points": f"{NAMES},供託\n39200,17600,36800,4400,2000\n{TWO},",
    "sticks counted": f"回,{NAMES},Riichi sticks\n1,402,176,368,44,1\n2,434,194,0,372,0",
    "sticks given out": f"回,{NAMES},供託\n1,{ONE},1000\n2,{TWO},0",
    "names underneath": f"1,{ONE}\n2,{TWO}\n,{NAMES}",
    "results": f"日付,{NAMES}\n1/8,+51.2,▲22.4,+16.8,▲45.6\n1/8,+53.4,▲20.6,▲50.0,+17.2\n計,104.6,-43,-33.2,-28.4",
    "results in points": f"{NAMES}\n51200,-22400,16800,-45600\n53400,-20600,-50000,17200",
    "results, and later scores": f"{NAMES}\n51.2,-22.4,16.8,-45.6\n{TWO}",
    "results on their side": (
        "名前,1,2,\nBob,51.2,53.4,104.6\n渡辺,-22.4,-20.6,-43\n井上,16.8,-50,-33.2\nAnn,-45.6,17.2,-28.4"
    ),
    "on its side with teams": (
        "Team,Name,1/8,1/15,Best\nRed,Bob,41200,43400,43400\nBlue,渡辺,17600,19400,19400\nRed,井上,36800,0,36800\n"
        "Blue,Ann,4400,37200,37200\n,Sum,100000,100000,"
    ),
    "a list without headings": (
        "1,Ann,4400\n2,Ann,37200\n1,Bob,41200\n2,Bob,43400\n1,渡辺,17600\n2,渡辺,19400\n1,井上,36800\n2,井上,0"
    ),
    "a list with numbered lines": (
        "No.,名前,点数\n1,Bob,41200\n2,渡辺,17600\n3,井上,36800\n4,Ann,4400\n5,Bob,43400\n6,渡辺,19400\n7,井上,0\n8,Ann,37200"
    ),
    "the first CSV": (
        "回戦,名前,持ち点,着順,ポイント\n1,Bob,41200,1,51.2\n1,渡辺,17600,3,-22.4\n1,井上,36800,2,16.8\n1,Ann,4400,4,-45.6\n"
        "2,Bob,43400,1,53.4\n2,渡辺,19400,3,-20.6\n2,井上,0,4,-50.0\n2,Ann,37200,2,17.2\n\n"
        "順位,名前,対局数,合計,平均順位,チップ\n1,Bob,2,104.6,1.0,0\n2,Ann,2,-28.4,3.0,0\n3,井上,2,-33.2,3.0,0\n4,渡辺,2,-43.0,3.0,0"
    ),
    "by place, with a venue": (
        "店,1位,点数,2位,点数,3位,点数,4位,点数\n新宿,Bob,41200,井上,36800,渡辺,17600,Ann,4400\n"
        "渋谷,Bob,43400,Ann,37200,渡辺,19400,井上,0"
    ),
    "scores before names": "41200,Bob,17600,渡辺,36800,井上,4400,Ann\n43400,Bob,19400,渡辺,0,井上,37200,Ann",
}


@pytest.mark.parametrize(("name", "gap", "roster"), list(product(TABLES, ",\t;", (ROSTER, ()))))
def test_tables(name, gap, roster):
    assert totals(TABLES[name].replace(",", gap), roster) == BOTH


@pytest.mark.parametrize("roster", [ROSTER, ()])
@pytest.mark.parametrize(
    "text",
    [
        *map(chat, ["{wind} {name} {score}", "{place}位 {name} {score:,}点 ({result:+})", "{name} {result:+}"]),
        *map(chat, ["{place}. {name}: {score}", "・{name}　{score}", "{name} {score} {place}着", "{score} {name}"]),
        *map(chat, ["21:03\t{name}\t{score}", "{name}({result:+})", "{name},{wind},{score}", "{place} {name} {score}"]),
        "お疲れさまでした！\n" + chat("{name} {score}") + "\nまた来週",
        chat("{name} {score}").replace("41200", "40200") + "\n供託 1000",
        chat("{place}位 {name} {score}").replace("41200", "40200") + "\n供託 1",
        chat("{name} {score:,}").replace("\n", ", "),
        chat("{name}{score}").replace("\n", "、"),
        chat("{name} {score}").replace("\n", " / "),
        "| Bob | 渡辺 | 井上 | Ann |\n|---|---|---|---|\n| 41,200 | 17,600 | 36,800 | 4,400 |",
        "L1234 | 21:10 | 四般南喰赤－ | Bob(+51.2) 井上(+16.8) 渡辺(-22.4) Ann(-45.6)",
        "L0000 | 00:05 | 四般南喰赤祝 | Bob(+51.2,+3枚) 井上(+16.8,0枚) 渡辺(-22.4,-1枚) Ann(-45.6,-2枚)",
        "21:10 | 32 | 四鳳南喰赤－ | Bob(+51.2) 井上(+16.8) 渡辺(-22.4) Ann(-45.6)",
        f"{NAMES.replace(',', ';')}\n41,2;17,6;36,8;4,4",
        f"{NAMES}\n41.200,17.600,36.800,4.400",
    ],
)
def test_one_game(text, roster):
    assert totals(text, roster) == FIRST


@pytest.mark.parametrize(
    "spelt",
    [
        "親渡辺",
        "渡邊",
        "渡邉さん",
        "🥉渡辺",
        "渡辺 南",
        "渡辺(親)",
        "★渡辺",
        "南家 渡辺",
        "渡辺🀄",
        "【親】渡辺",
        "渡 辺",
    ],
)
@pytest.mark.parametrize("line", ["{name} {score}", "{name}\t{score}"])
def test_a_name_with_a_mark_is_suggested_as_its_player(spelt, line):
    assert totals(chat(line, ("Bob", spelt, "井上", "Ann"))) == FIRST


@pytest.mark.parametrize(("spelt", "player"), [("Anne", "Ann"), ("Ann Lee", "Ann"), ("渡部", "渡辺"), ("Zed", None)])
def test_a_name_that_only_resembles_a_player_is_new(spelt, player):
    reading, is_in_doubt = review(chat("{name} {score}", ("Bob", "Cy", "井上", spelt)), (*ROSTER, "Cy"))
    assert [(each.name, each.resembles, each.taken_for) for each in reading.newcomers] == [(spelt, player, None)]
    assert is_in_doubt


@pytest.mark.parametrize(
    "name", ["007", "1", "42", "Chip", "合計", "東", "Game 1", "1/8", "休", "50 Cent", "P 1", "TRUE"]
)
@pytest.mark.parametrize(
    "layout", ["{}\t渡辺\t井上\tAnn\n" + ONE, chat("{name} {score}", ("{}", "渡辺", "井上", "Ann"))]
)
def test_any_name_on_the_roster_is_a_name(name, layout):
    assert totals(layout.format(name), ("井上", "渡辺", "Ann", name))[name] == 51.2


@pytest.mark.parametrize(
    "text",
    [
        "name,score,place\nAnn,300,2\nBob,300,1\n井上,220,3\n渡辺,180,4",
        "2位 Ann 300\n1位 Bob 300\n3位 井上 220\n4位 渡辺 180",
        "南 Ann 300\n東 Bob 300\n西 井上 220\n北 渡辺 180",
        "Ann,着順,Bob,着順,井上,着順,渡辺,着順\n300,2,300,1,220,3,180,4",
    ],
)
def test_a_place_or_a_seat_settles_a_tie(text):
    assert totals(text) == {"Ann": 10.0, "Bob": 40.0, "井上": -18.0, "渡辺": -32.0}


@pytest.mark.parametrize("text", ["回,A,B,C,D\n1,50000,35000,,20000", "D 200\nA 500\nB 350", "A 500 B 350 D 200"])
def test_three_players(text):
    assert totals(text, tuple("ABCD"), "tenhou3") == {"A": 45.0, "B": -5.0, "D": -40.0}


def test_eight_players_at_two_tables():
    text = f"回,{NAMES},E,F,G,H\n1,{ONE},{TWO}"
    assert totals(text) == FIRST | {"E": 53.4, "F": -20.6, "G": -50.0, "H": 17.2}


@pytest.mark.parametrize(
    "text",
    [
        "Mary Jane Lee\n山田 太郎\nAnn\nCy",
        "Mary Jane Lee, 山田 太郎, Ann, Cy",
        "1. Mary Jane Lee\n2. 山田 太郎\n3. Ann\n4. Cy",
        "No,名前,所属\n1,Mary Jane Lee,Red\n2,山田 太郎,Blue\n3,Ann,Red\n4,Cy,Blue",
    ],
)
def test_a_list_of_names_fills_the_roster(text):
    reading, _ = review(text, ["Ann"])
    assert (reading.sheet.names, reading.faults) == (("Ann", "Mary Jane Lee", "山田 太郎", "Cy"), [])
