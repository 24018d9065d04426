"""The sheet's CSV, out and back in."""

import csv
import io
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest

from tests.helpers import Page

FIRST = "1_42300.2_28100.3_-1200.4_30800"
RULES = {"rule": "tenhou", "tobi": 10, "yakitori": 10, "chip": 1000}
SEASON = {
    "p": ["田中", "=1+1", 'a,"b"', "0", "'x", "Absent"],
    "g": [
        FIRST,
        "1_42300_c2.2_28100_y_c-2.3_-1200_b4.4_30800_x20000.d20270110.r1t1",
        "5_52300.2_-11900.3_-51200.1_10800.u.r2t1",
        "4_35000.1_35000.2_29200.3_-200_b0.s1.d20270117.r1t2",
    ],
    "chips": "3_0_0_0_-3_0",
    "adj": ["2_-20000_20270110_late, again", "5_5000_0_1-2", "1_-1000_20270117"],
}


def download(client, sheet, lang="en"):
    data = client.get(f"/mahjong/sheet.csv?{urlencode(RULES | sheet | {'lang': lang}, doseq=True)}").data
    assert data.startswith(b"\xef\xbb\xbf")
    return data.decode()


def rows_of(text):
    return list(csv.reader(io.StringIO(text.removeprefix("\ufeff"))))


def paste(client, text, sheet=None):
    return client.post(
        f"/mahjong/sheet?{urlencode(RULES | (sheet or {}) | {'lang': 'en'}, doseq=True)}", data={"add": text}
    )


def sheet_in(reply):
    keys = parse_qs(urlsplit(reply.location).query)
    return {"p": keys["p"], "g": keys["g"], "chips": keys["chips"][0], "adj": keys["adj"]}


def test_its_lines(client):
    rows = rows_of(
        download(client, {"p": list("ABCD"), "g": f"{FIRST}.d20270110.r2t3", "adj": "2_-20000_20270110_late"})
    )
    assert rows[0] == ["Game", "Name", "Score", "Place", "Result", "Date", "Round", "Table", "Reason"]
    assert rows[1] == ["1", "A", "42300", "1", "52.3", "2027-01-10", "2", "3", ""]
    assert rows[5] == ["", "B", "", "", "-20.0", "2027-01-10", "", "", "late"]
    assert rows[-2] == ["3", "B", "1", "-31.9", "3.0", "0", "0", "0", "1", "0"]


CONVERTED = [
    *(
        "=1+1",
        "+A1",
        "-x",
        "@x",
        "＝1",
        "'x",
        "#N/A",
        "#REF!",
        "007",
        "1-2",
        "1/2",
        "1E5",
        "1e-5",
        "50%",
        "５０％",
        "$5",
    ),
    *("¥500", "(5)", "1,000", ".5", "1 1/2", "12:30", "3 PM", "TRUE", "false", "Jan 5", "MAR1", "SEPT2", "1-Dec"),
    *("December 2", "1月2日", "12時30分", "令和5年1月", "R5.1.2", "2027-01-10T10:00", "100円", "1월2일"),
]


@pytest.mark.parametrize(
    "name", [*CONVERTED, "田中", "May", "50 Cent", "P1", "3回生", "Truely", "Mark2", "#1 fan", "🀄"]
)
def test_a_name_that_a_spreadsheet_would_convert_has_an_apostrophe(client, name):
    text = download(client, {"p": [name, *"BCD"], "g": FIRST})
    assert rows_of(text)[1][1] == "'" * (name in CONVERTED) + name
    assert parse_qs(urlsplit(paste(client, text).location).query)["p"] == [name, *"BCD"]


@pytest.mark.parametrize("lang", ["ja", "en", "zh", "ko"])
def test_it_comes_back_whole_and_only_once(client, lang):
    text = download(client, SEASON, lang)
    assert sheet_in(paste(client, text)) == SEASON
    assert sheet_in(paste(client, text, SEASON)) == SEASON


def test_it_comes_back_from_a_spreadsheet(client):
    """Copied cells have tabs, the spreadsheet's own dates and figures, and rows of one width."""
    rows = [
        [cell.replace("2027-01-", "2027/1/").removesuffix(".0") for cell in row]
        for row in rows_of(download(client, SEASON))
    ]
    file = io.StringIO()
    csv.writer(file, delimiter="\t").writerows(row + [""] * (16 - len(row)) for row in rows)
    assert sheet_in(paste(client, file.getvalue())) == SEASON


@pytest.mark.parametrize(("rule", "is_other"), [("tenhou", False), ("mleague", True)])
def test_other_rules_than_it_was_written_under_are_pointed_out(client, rule, is_other):
    reply = paste(client, download(client, SEASON), {"rule": rule})
    assert ("It had other rules" in Page(client.get(reply.location)).text) == is_other


def test_the_largest_comes_back(client):
    names = [f"{'名' * 19}{chr(0x4E00 + number)}" for number in range(64)]
    games = [
        ".".join(
            f"{(n + seat) % 64 + 1}_{score}"
            for seat, score in enumerate((40000 + n * 100, 30000, 20000, 10000 - n * 100))
        )
        for n in range(300)
    ]
    text = download(client, {"p": names, "g": [f"{game}.d20270110.r12t16" for game in games[:1]] + games[1:]})
    assert len(text) > 50_000
    assert len(parse_qs(urlsplit(paste(client, text).location).query)["g"]) == 300


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("2027-01-17", "1/17/2027", "“1/17/2027” cannot be read"),
        ("1,田中,42300", "1,田中,42400", "Line 2: The scores are 100 over"),
        ("1,田中,42300", "1,,42300", "Line 2: "),
    ],
)
def test_a_slip_in_it_is_refused_with_its_line(client, old, new, message):
    reply = paste(client, download(client, SEASON).replace(old, new))
    assert (reply.status_code, message in Page(reply).text) == (400, True)
