"""Pastes that hold links to other sheets."""

from urllib.parse import parse_qs, urlsplit

import pytest

from tests.helpers import Page, submit

FIRST = "1_42300.2_28100.3_-1200.4_30800"
SECOND = "1_20000.2_40000.3_30000.4_10000"
LINK = f"https://example.org/mahjong/sheet?rule=tenhou&p=A&p=B&p=C&p=D&g={FIRST}"


FOUR = f"rule=tenhou&p=A&p=B&p=C&p=D&g={FIRST}"


def paste(client, text, sheet="rule=tenhou"):
    return Page(client.post(f"/mahjong/sheet?{sheet}&lang=en", data={"add": text}, follow_redirects=True))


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
        "2027년 10월 15일, 10월 22일\n10위 A +1.0\n11위 B +0.5\n12등 C -1.5\n13등 D -2.0\n14등 E -3.0\n{}",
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
        (f"{LINK}\nI had 20000, B 40000 and C 30000 or so", "the number of scores is 1"),
        (f"{LINK}\nA(+51.2) B(+16.8) C(-22.4) D(-45.6)", "The links in the text are added too"),
        (f"{LINK}\n200/400/300/100", "Line 2: Besides the link"),
        (f"{LINK}\n&g={SECOND}", "Line 2: A space or a line break"),
        ("https://example.org/mahjong/sheet?rule=tenhou&p=A&p=山田\u3000太郎", "Line 1: A space or a line break"),
    ],
)
def test_no_part_of_a_paste_is_dropped(client, text, message):
    assert message in paste(client, text).text


def test_links_are_merged_and_that_can_be_undone(client):
    other = f"https://example.org/mahjong/sheet?rule=mleague&p=E&p=b&p=C&p=D&g={SECOND}"
    page = paste(client, f"Table 1: {LINK}.\n「{other}」", FOUR)
    assert (keys(page, "p"), keys(page, "g")) == (list("ABCDE"), [FIRST, "5_20000.2_40000.3_30000.4_10000"])
    assert ("Games added: 1. Here already: 1." in page.text, "It had other rules" in page.text) == (True, True)
    undone = submit(client, page, do="undo")
    assert (keys(undone, "p"), keys(undone, "g")) == (list("ABCD"), [FIRST])
    assert keys(paste(client, other, "rule=wrc"), "rule") == ["mleague"]


@pytest.mark.parametrize("chat", ["3卓→{}です！", "({}), thanks", "{0},{0}", "{}\u3000お疲れさま"])
def test_a_link_is_found_in_a_chat(client, chat):
    page = paste(client, chat.format(LINK.replace("p=A", "title=1月 例会&p=田中")))
    assert (keys(page, "title"), keys(page, "p"), keys(page, "g")) == (["1月 例会"], ["田中", *"BCD"], [FIRST])


def test_chips_that_a_merge_left_out_can_be_added(client):
    page = paste(client, f"{LINK}&chips=1_0_-1", f"{FOUR}&g={SECOND}&chips=2_-2")
    assert keys(page, "chips") == ["2_-2_0_0"]
    page = submit(client, page, do="spare")
    assert (keys(page, "chips"), page.find(value="spare")) == (["3_-2_-1_0"], [])
    assert keys(submit(client, page, do="undo"), "chips") == ["2_-2_0_0"]


def test_a_game_that_may_be_a_corrected_copy_is_pointed_out(client):
    assert "seem to differ, in game 1, 2." in paste(client, "432,281,-12,299", FOUR).text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n/mahjong/sheet?rule=tenhou3&p=A&p=B&p=C&g=1_35000.2_35000.3_35000", "Line 2: It has another"),
        (f"{LINK}&g=1_4", "Line 1: This link’s sheet cannot be read"),
        (LINK.replace("&p=A", "&id=b6drbfnw&p=A"), "Line 1: This link’s sheet cannot be read"),
        ("https://example.org/mahjong/game?rule=tenhou&h=draw", "This is a game’s link"),
    ],
)
def test_a_link_that_is_refused_is_explained_and_kept(client, text, message):
    page = paste(client, text, FOUR)
    assert (message in page.text, text.strip() in page.text) == (True, True)
