"""Pastes that hold a link and something more."""

from urllib.parse import parse_qs, urlsplit

import pytest

from tests.helpers import Page, submit

FIRST = "1_42300.2_28100.3_-1200.4_30800"
SECOND = "1_20000.2_40000.3_30000.4_10000"
LINK = f"https://example.org/mahjong/sheet?rule=tenhou&p=A&p=B&p=C&p=D&g={FIRST}"


def paste(client, text):
    return Page(client.post("/mahjong/sheet?rule=tenhou&lang=en", data={"add": text}, follow_redirects=True))


def keys(page, key):
    return parse_qs(urlsplit(page.here).query).get(key, [])


@pytest.mark.parametrize(
    "text",
    ["{}\nA\tB\tC\tD\n200\t400\t300\t100", "A 20000\nB 40000\nC 30000\nD 10000\nTable 1: {}", "{}\n20,40,30,10"],
)
def test_rows_beside_a_link_are_added_too(client, text):
    page = paste(client, text.format(LINK))
    assert keys(page, "g") == [FIRST, SECOND]
    assert keys(submit(client, page, do="undo"), "g") == []


@pytest.mark.parametrize(
    "text",
    [
        "".join(f"{rank}位 P{rank} +1,052.3\n#{rank} Q -11.9 chips +12\n" for rank in range(1, 17)) + "{}",
        "2027/1/5 21:03 Table 12, 20 minutes late\n{}",
        "1. A +52.3 (games 12, average place 1.00)\n2. D +10.8\n3. B -11.9\n4. C ▲51.2\n5. E ±0.0\n{}",
    ],
)
def test_talk_and_standings_beside_a_link_are_passed_over(client, text):
    assert keys(paste(client, text.format(LINK)), "g") == [FIRST]


@pytest.mark.parametrize("name", ["山田\u3000太郎", "John Smith", "田中（兄）", "No#1"])
@pytest.mark.parametrize("ampersand", ["&", "&amp;"])
def test_a_decoded_link_is_read_to_its_end(client, name, ampersand):
    page = paste(client, LINK.replace("p=A", f"p={name}").replace("&", ampersand) + " thanks")
    assert (keys(page, "p")[0].split(), keys(page, "g")) == (name.split(), [FIRST])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"{LINK}\nA,B,C,D\n200,400,300,101", "Line 3: The scores are 100 over"),
        (f"{LINK}\n200/400/300/100", "Line 2: Besides the link"),
        (f"{LINK}\n&g={SECOND}", "Line 2: A space or a line break"),
        ("https://example.org/mahjong/sheet?rule=tenhou&p=A&p=山田\u3000太郎", "Line 1: A space or a line break"),
    ],
)
def test_no_part_of_a_paste_is_dropped(client, text, message):
    assert message in paste(client, text).text
