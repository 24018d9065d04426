"""Arbitrary queries at every route. HYPOTHESIS_PROFILE=fuzz runs them unseeded, and for much longer."""

import re
from html import unescape
from random import Random
from urllib.parse import urlencode

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from app.drill.deal import Focus, deal
from app.drill.questions import Ask
from app.forms.hand import hand_query
from app.forms.rules import RULE_OF, spell
from app.notation.game_log import format_record, parse_record
from app.scoring.fu import SetKind, Wait
from app.scoring.hand.model import Event
from app.scoring.presets import PRESETS
from app.scoring.refusal import Refusal
from app.scoring.value import FU_STEPS
from tests.helpers import PATHS, Page

MARKUP = "\"'><x-injected>{{7}}{0}"


def words(*choices):
    return st.sampled_from([str(choice) for choice in choices])


def pieces(*parts):
    return st.lists(st.sampled_from(parts), max_size=9).map("".join)


switch, player, wind = words(0, 1), words(1, 2, 3, 4), words(*"ESWN")
han, fu = words(1, 2, 3, 4, 5, 13, 99, "y1", "y2", "y6"), words(*FU_STEPS)
tiles = pieces(
    "123m", "055p", "789s", "11z", "777z", "4p", "9m", ".pon555z", ".ankan1111s", ".chi234s", "[", "]", "kakan"
)
log = st.tuples(
    words("ron", "tsumo", "draw", "abort", "chombo"),
    pieces(".d1", ".d4", ".w2-3h30f", ".w1-5h", ".w3-2y-p1x2", ".w4-1y", "-p2", ".r12", ".t34", ".n2", ".", "9"),
).map("".join)
call = words(3900, "1300_2600", "2000all", "mangan", "1y", 100)
good_log = words(
    "ron.d4.w1-5800",
    "fix.p1_-1000.sticks_1",
    "penalty.p2_-20000",
    "draw.t1",
    "draw.r2",
    "abort",
    "ron.d1.w2-3h30f.r2",
    "tsumo.w3-1y",
    "chombo.d2",
    "tsumo.w1-5h",
)


def spellings(rule):
    values = rule.values if isinstance(rule.values, tuple) else rule.usual
    extremes = (rule.values[0], rule.values[-1]) if isinstance(rule.values, range) else ()
    return words(*map(spell, (*values, *extremes)))


SHARED = {
    "rule": words(*PRESETS),
    "lang": words("ja", "en"),
    **{key: spellings(rule) for key, rule in RULE_OF.items()},
}
WIN = {"agari": words("ron", "tsumo"), "honba": words(0, 1, 99), "sticks": words(0, 2, 99)}
SCORE = {
    **WIN, "fu": fu | words("auto"), "han": han, "oya": switch, "shape": words("standard", "chiitoitsu"),
    **{f"set{n}": words(*SetKind) for n in range(1, 5)}, "pair": words("plain", "value", "double"),
    "wait": words(*Wait), "ron_set": player,
}  # fmt: skip
HAND = {
    **WIN, "seat": wind, "round": wind, "from": wind, "pao": wind, "riichi": words(0, 1, 2), "kita": words(0, 1, 4),
    "dora_count": words(0, 3, 40), **dict.fromkeys(("dora", "ura", "win"), words("1z", "0p", "9m", "5s4z")),
    **dict.fromkeys(Event, switch), "hand": tiles,
}  # fmt: skip
GAME = {
    "length": words("east", "south"),
    "end": switch,
    "h": good_log | log,
    "s1": words(0, -100, 50000),
    "round": words("S4", "N4"),
    "p1": st.text(max_size=21),
    "p4": words(MARKUP[:20]),
}
ENTRY = {
    "entry": words("win", "draw", "abort", "chombo", "fix", "penalty"),
    "outcome": words("ron", "tsumo", "draw", "abort", "chombo"),
    "edit": words(1, 2, 200),
    "setup": words(1, "change"),
    "removed": words("1.draw", "9.draw"),
    "sheet": words("x", "eJw"),
    **dict.fromkeys(("broken", "buster"), player),
    **dict.fromkeys(("payer", "offender", "riichi", "declared", "tenpai", "noten", "nagashi_by"), player),
    **{
        f"w{n}-{key}": values
        for n in (1, 2, 3)
        for key, values in (
            ("player", player), ("call", call), ("by", words("han")), ("han", han), ("fu", fu), ("pao", player),
            ("fed", player), ("chips", player),
        )
    },
}  # fmt: skip
ACTIONS = {
    "do": words(
        "record", "undo", "end", "save", "resume", "delete", "edit-1", "edit-0", "tiles-w1", "count-w2", "honba-up",
        "kita-down", "mark", "done", "waits-2", "use", "leave",
    ),
    "part": words("result"),
    "game": words("slot=w1-&w1-player=4", "slot=w2-", "h=draw&slot=w1-&w1-player=1", "%ff=%"),
}  # fmt: skip
DRILL = {
    "kind": words(*Ask, "mixed"), "focus": words(*Focus), "ask": words(*Ask), "deal": words(1, 77),
    "again": words("fu.limit", "hand.kan"), "my_han": han, "my_fu": fu, "my_wait": words("1m", "0p"),
    **dict.fromkeys(("answer", "pick"), words(30, 1000, "300/500", "満貫", "2000 all", "3s")),
}  # fmt: skip
SHEET = {
    "g": words("1_25000.2_25000.3_25000.4_25000", "1_-100.2_50100.3_55000", "9_0", "1_0.1_0.1_0.1_100000"),
    "p": words("A", "E", MARKUP[:20]), "chips": words("1_-1", "3"), "undo": words("add", "delete"),
    "undo-at": words(0, 5), "undo-players": words(0, 9), "undo-rows": words(1, 9), "check": switch, "edit": player,
}  # fmt: skip
KEYS = {
    "score": SCORE | ACTIONS, "score_card": SCORE, "hand": HAND | ACTIONS, "picture": HAND, "hand_card": HAND,
    "game": GAME | ENTRY | ACTIONS, "qr": GAME, "sheet": SHEET | ACTIONS, "sheet_csv": SHEET, "sheet_qr": SHEET,
    "practice": SCORE | HAND | DRILL | ACTIONS, "table": {"all": switch}, "rules": {"for": words(*PATHS), **ACTIONS},
    "guide/rules": dict.fromkeys("ab", words(*PRESETS)), "guide/faq": {"example": words("mleague"), "own": words("a")},
}  # fmt: skip
HAND_VERDICTS = {
    "not_winning": "アガリの形ではありません|Not a winning",
    "not_ready": "テンパイまであと|Steps from ready",
    "no_yaku": "役がありません|No yaku|役が2翻に足りません|Under 2 han of yaku",
}
junk = st.text(max_size=30) | words(MARKUP, "9" * 400, "-1", "\0", "nan", "1e3", " ")


@st.composite
def queries(draw, keys, noise=True):
    """Mostly sensible, so that they get past the first check, and now and then anything at all."""
    chosen = [
        *draw(st.lists(st.sampled_from(sorted(SHARED)), max_size=3)),
        *draw(st.sets(st.sampled_from(sorted(keys or SHARED)), max_size=7)),
    ]
    pairs = [(str(key), draw((SHARED | keys)[key])) for key in chosen]
    if "hand" in keys and draw(st.integers(0, 3)):
        hand, situation, _ = deal(Random(draw(st.integers(0, 10**6))), PRESETS["tenhou"], Focus.KANS)
        hand = hand if draw(st.integers(0, 4)) else hand._replace(win=None)
        pairs = list((dict(pairs) | dict(hand_query(hand, situation)) | dict(pairs[:2])).items())
    if "h" in keys:
        pairs = [("length", "east"), *(("h", text) for text in draw(st.lists(good_log, max_size=8))), *pairs]
    if "g" in keys:
        pairs = [*(("p", name) for name in "ABCD"), *pairs]
    if noise and draw(st.booleans()):
        pairs.append((draw(st.sampled_from([*sorted(SHARED | keys), MARKUP])), draw(junk)))
    return urlencode(pairs)


@pytest.mark.parametrize("page", [*KEYS, "manifest", "offline", "device", "missing"])
@settings(max_examples=settings.default.max_examples // 3)
@given(data=st.data())
def test_no_500_and_no_unescaped_text(client, page, data):
    query = data.draw(queries(KEYS.get(page, {})))
    reply = client.get(f"{PATHS.get(page, '/mahjong/missing')}?{query}")
    assert reply.status_code in (200, 303, 400, 404)
    if reply.mimetype in ("text/html", "image/svg+xml"):
        assert "<x-injected" not in reply.text
    if reply.status_code == 303:
        assert client.get(reply.location).status_code < 500


@pytest.mark.parametrize(("page", "keys"), [("score", SCORE), ("hand", HAND), ("game", GAME)])
@given(data=st.data())
def test_the_page_and_the_json_agree(client, page, keys, data):
    query = data.draw(queries(keys))
    shown, body = client.get(f"{PATHS[page]}?{query}"), client.get(f"/mahjong/api/{page}?{query}").json
    text = unescape(shown.text)
    if error := body.get("error"):
        assume("ippatsu=1" not in query or re.search(r"\briichi=[12]", query))  # the page switches riichi on
        # With thirteen tiles the page says of each wait why it cannot win, where the JSON has only the refusal.
        assume(not (error["field"] in ("chankan", "pao", "rinshan") and "win=" not in query))
        assert shown.status_code == (400 if error["code"] in ("invalid", "impossible") else 200)
        if page == "hand" and error["code"] == "incomplete":  # the page puts it more shortly
            missing = re.search("[0-9]+", error["message"])[0]
            assert re.search(f"あと{missing}枚|{missing} more", text)
        elif page == "hand" and error["code"] in ("not_winning", "no_yaku"):  # and goes on to advise
            assert re.search(HAND_VERDICTS["not_ready" if "13" in error["message"] else error["code"]], text)
        else:
            assert error["message"] in text
        return
    assert shown.status_code == 200
    shared = Page(shown).find(property="og:url")[0]["content"]  # a game's has its stamp, and its house rules first
    assert sorted(re.sub("&(id|rev)=[^&]*", "", shared).split("&")) == sorted(body["url"].split("&"))
    figures = [*body.get("payments", {}).values(), *body.get("scores", ())]
    figures += [amount for wait in body.get("waits", ()) for amount in wait["tsumo"].get("payments", {}).values()]
    assert [figure for figure in figures if f"{abs(figure):,}" not in text] == []


def test_a_finished_game_with_an_uma_for_three_is_refused_and_no_crash(client):
    assert client.get("/mahjong/game?uma=10&h=ron.d4.w1-5800&h=draw.t1.r1&h=ron.d1.w2-1000&end=1").status_code == 400


def test_two_languages_are_refused_in_the_same_one_by_the_page_and_the_json(client, api):
    assert api("score?lang=en&lang=ja")["error"]["message"] in client.get("/mahjong/?lang=en&lang=ja").text


@pytest.mark.parametrize(("page", "keys"), [("score", SCORE), ("hand", HAND), ("game", GAME)])
@given(data=st.data())
def test_the_shared_url_gives_the_same_answer(client, page, keys, data):
    body = client.get(f"/mahjong/api/{page}?{data.draw(queries(keys, noise=False))}").json
    if "url" in body:
        assert client.get(f"/mahjong/api/{page}?{body['url'].partition('?')[2]}").json == body
        assert page == "game" or "%" not in body["url"]


@given(log | st.text())
def test_a_record_is_read_or_refused(text):
    try:
        record = parse_record(text)
    except Refusal as refusal:
        assert refusal.code == "invalid"
    else:
        assert parse_record(format_record(record)) == record
