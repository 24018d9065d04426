import re
from dataclasses import replace
from html import unescape
from urllib.parse import parse_qs, urlsplit

import pytest

from app.drill.questions import Ask
from app.forms.site import TEXT_FOLDER
from app.pages.guide import routes as guide
from app.pages.guide import rule_sets
from app.pages.guide.examples import Examples
from app.pages.guide.hands import LESSON_HANDS, YAKU_HANDS
from app.present.language import entries_of
from app.scoring.fu import ITEMS
from app.scoring.hand.yaku import YAKU
from app.scoring.presets import PRESETS
from app.scoring.rulebook import RULEBOOK, RULES
from app.web.links import Links
from tests.helpers import PATHS, Page

PROSE = list((TEXT_FOLDER / "ja/prose").rglob("*.html"))

# What the text says of each hand: its yaku, the fu that it is there to show, its fu, and what it collects
CLAIMS = {
    "first": ("riichi pinfu tanyao", "closed_ron ryanmen", 30, 3900),
    "with_dora": ("riichi menzen_tsumo dora", "tsumo", 30, 4000),
    "closed_straight": ("ittsu", "closed_ron", 40, 2600),
    "open_straight": ("ittsu", "chi", 30, 1000),
    "quiz_ron": ("tanyao dora", "closed_ron anko kanchan", 40, 2600),
    "quiz_tsumo": ("chun sanshoku dora", "tsumo pon19 double kanchan", 30, 6000),
    "fu20": ("menzen_tsumo pinfu", "pinfu_tsumo", 20, 1500),
    "fu25": ("chiitoitsu", "chiitoitsu", 25, 1600),
    "fu30": ("haku", "open_ron pon19", 30, 1000),
    "fu40": ("riichi", "closed_ron kanchan", 40, 1300),
    "fu70": ("riichi", "closed_ron ankan19", 70, 2300),
    "open_minimum": ("ittsu", "open_minimum", 30, 1000),
    "ron_triplet": ("riichi", "closed_ron ron_anko19", 40, 1300),
    "tsumo_triplet": ("riichi menzen_tsumo", "tsumo anko19", 30, 2000),
    "three_concealed": ("toitoi sanankou", "ron_anko", 50, 8000),
    "four_concealed": ("suuankou", "", None, 32000),
    "dragon_pair": ("riichi", "value tanki", 40, 1300),
    "rinshan": ("rinshan", "tsumo minkan19", 40, 1500),
    "reading_fu": ("menzen_tsumo", "kanchan anko19", 40, 1500),
    "reading_same": ("menzen_tsumo", "anko", 30, 1100),
    "reading_pinfu": ("menzen_tsumo pinfu", "ryanmen", 20, 1500),
}


def examples(rule):
    return Examples(PRESETS[rule], Links("", rule))


def words(html):
    return " ".join(unescape(re.sub("<[^>]*>", " ", html)).split())


@pytest.fixture
def read(client):
    return lambda address: Page(client.get(f"/mahjong/guide/{address}")).text


@pytest.mark.parametrize("name", LESSON_HANDS)
def test_each_lesson_hand_opens_as_its_text_claims(client, name):
    yaku, items, fu, total = CLAIMS[name]
    for rule in ("mleague", "jpml", "ema", "tenhou"):
        opened = client.get(examples(rule).hand(name).address.replace("/hand", "/api/hand")).json
        assert list(opened["yaku"]) == yaku.split()
        assert set(items.split()) <= {item["id"] for item in opened["fu_items"]}
        has_four_fu_pair = (name, rule) == ("quiz_tsumo", "tenhou")
        assert (opened["fu"], opened["total"]) == ((40, 7800) if has_four_fu_pair else (fu, total))


def test_the_three_outcomes_of_12334():
    outcomes = [examples("mleague").hand(f"reading_{name}").readings[1] for name in ("fu", "same", "pinfu")]
    assert [(each.reading.wait, each.reading.fu_count.raw, each.lost_by) for each in outcomes] == [
        ("ryanmen", 30, "points"),
        ("ryanmen", 26, "tie"),
        ("kanchan", 24, "points"),
    ]


@pytest.mark.parametrize("language", ["ja", "en"])
def test_each_heading_of_the_fu_guide_has_the_right_fu_under_it(client, language):
    html = client.get(f"/mahjong/guide/fu?lang={language}").text
    parts = dict(re.findall(r'<(?:h3|p) id="(\w+)"(.*?)(?=<h[23]|<p id=)', html, re.DOTALL))
    shown = {
        anchor: [int(fu) for fu in re.findall(r'<a class="card.*?<b>(\d+)', part, re.DOTALL)]
        for anchor, part in parts.items()
        if '<a class="card' in part
    }
    assert shown == {
        "run": [0, 0], "pon": [2, 4], "anko": [4, 8], "minkan": [8, 16, 8, 16], "ankan": [16, 32],
        "value": [2, 2, 2], "plain": [0, 0], "double": [2, 4],
        "ryanmen": [0], "shanpon": [0], "kanchan": [2], "penchan": [2], "tanki": [2], "nobetan": [2],
    }  # fmt: skip
    assert re.findall(r'tile won.*?#(\w+)"', parts["nobetan"], re.DOTALL) == ["4p", "7p"]


@pytest.mark.parametrize("query", ["rule=mleague", "rule=tenhou", "rule=kansai3", "rule=wrc&pricing=thousands"])
def test_the_lessons_give_the_usual_figures_whatever_the_table_plays(read, query):
    lesson, faq = read(f"scoring?{query}&lang=en"), read(f"faq?{query}&lang=en")
    for sentence in (
        "2 han 30 fu ( 2,000 ) pays the same as 1 han 60 fu ( 2,000 )",
        "a little more ( 2,700 ) than the same hand by ron ( 2,600 )",
        "the hand that pays 7,700 becomes a mangan, 8,000",
        "(kazoe), 32,000 , and others stop at sanbaiman, 24,000",
        "“ 2,000 is 2,300 ”",
        "12,000 3,000 / 6,000 18,000 6,000 all",
        "5,200 7,700 1,300 / 2,600 2,600 all",
        "You discarded the 8 circles, so you cannot ron on the 5 circles either",
    ):
        assert sentence in lesson
    assert "by ron, 1,600 for a non-dealer and 2,400 for the dealer" in faq
    assert "400 / 700 for a non-dealer and 700 all for the dealer" in faq
    assert ("so its examples use" in lesson) == ("kansai3" in query or "pricing" in query)


@pytest.mark.parametrize("page", ["scoring", "fu", "yaku"])
def test_an_example_under_other_rules_leaves_the_visitors_own_in_the_menu(client, page):
    start = Page(client.get(f"/mahjong/guide/{page}?rule=jpml&kuitan=0"))
    addresses = {link["href"] for link in start.find(tag="a") if link["href"].startswith("/")}
    rules_of = {address: parse_qs(urlsplit(address).query) for address in addresses}
    borrowed = [
        address for address, keys in rules_of.items() if {"kiriage", "kazoe"} & set(keys) or "jpml" not in keys["rule"]
    ]
    assert borrowed
    for address in borrowed:
        (onward,) = Page(client.get(address)).find(id="to-table")
        assert onward["href"] == "/mahjong/table?rule=jpml&kuitan=0"


def test_japanese_prose_has_no_gaps_where_its_lines_were_broken(client):
    for page in ("scoring", "fu", "faq", "yaku"):
        html = client.get(f"/mahjong/guide/{page}?lang=ja").text
        assert not re.search(r"[。、]\s+[^\s<]", html), page
    assert len(PROSE) > 10
    for template in PROSE:
        assert not re.search("[\u3040-\u30ff\u4e00-\u9fff）」]\n", template.read_text(encoding="utf-8")), template.name


def test_every_guide_opens_under_every_rule_set(client):
    for page in (page for page in PATHS if page.startswith(("guide", "course"))):
        for rule in PRESETS:
            assert client.get(f"{PATHS[page]}?rule={rule}").status_code == 200, (page, rule)
        assert client.get(f"{PATHS[page]}?min_han=2&local=majsoul&wareme=all").status_code == 200, page
    assert client.get("/mahjong/guide/other").status_code == 404
    assert client.get("/mahjong/guide/fu?rule=other").status_code == 400


def test_house_rules_are_never_a_cache_key(client):
    guide._packed.cache_clear()
    for query in ("", "start=12300", "uma=banana", "uma=apple", "rule=other", "example=mleague&own=rule%3Dtyped"):
        client.get(f"/mahjong/guide/faq?{query}")
    assert guide._packed.cache_info().currsize == 1


@pytest.mark.parametrize(
    ("rule", "lacking"),
    [
        ("mleague", "renhou kita"),
        ("classic", "ippatsu renhou ura_dora aka_dora kita"),
        ("wrc", "aka_dora kita"),
        ("tenhou3", "renhou sanshoku"),
    ],
)
def test_the_yaku_page_says_which_yaku_a_rule_set_lacks(client, rule, lacking):
    entries = Page(client.get(f"/mahjong/guide/yaku?rule={rule}")).find(tag="li")
    assert {entry["id"] for entry in entries if "unplayed" in entry.get("class", "")} == set(lacking.split())


def test_the_yaku_page_follows_the_rules(read):
    assert "all simples 1 han, closed only" in read("yaku?kuitan=0&lang=en")
    assert "big four winds Double yakuman" in read("yaku?rule=majsoul&lang=en")
    assert "混一色 ホンイツ／ホンイーソー 3翻・鳴くと2翻" in read("yaku")


def test_shousangen_and_honroutou_come_to_four():
    assert [examples("mleague").yaku(name).score.value.han for name in ("shousangen", "honroutou")] == [4, 4]


def test_the_index_leads_to_every_yaku_by_its_everyday_name(client):
    assert set(YAKU_HANDS) == set(entries_of("en")["yaku"]) > set(YAKU)
    for language, some in (("ja", {"ホンイツ": "honitsu", "一通": "ittsu"}), ("en", {"Yakuhai: red": "chun"})):
        reply = client.get(f"/mahjong/guide/yaku?lang={language}")
        index = reply.text.partition('id="index"')[2].partition("</nav>")[0]
        anchors = {name: anchor for anchor, name in re.findall(r'href="#(\w+)">(.*?)<', index)}
        assert some.items() <= anchors.items()
        assert (
            set(anchors.values())
            == set(entries_of("en")["yaku"])
            == {each.get("id") for each in Page(reply).find(tag="li")} - {None}
        )


@pytest.mark.parametrize("language", ["ja", "en"])
def test_what_other_pages_link_to_is_there(client, language):
    fu, scoring = (
        {element.get("id") for element in Page(client.get(f"/mahjong/guide/{page}?lang={language}")).elements}
        for page in ("fu", "scoring")
    )
    assert {reason.removesuffix("19") for reason in (*ITEMS, "double", "sets")} <= fu
    assert {"furiten", "shanten"} <= scoring


def test_the_index_leads_to_each_drill(client):
    links = [each["href"] for each in Page(client.get("/mahjong/guide/")).find(tag="a") if "kind=" in each["href"]]
    assert [link.rpartition("=")[2] for link in links] == [*Ask, "mixed"]
    assert {client.get(link, follow_redirects=True).status_code for link in links} == {200}


def differences(client, query):
    html = client.get(f"/mahjong/guide/rules?{query}&lang=en").text
    rows = re.findall(r'<tr id="(\w+)">.*?</th>(.*?)</tr>', html, re.DOTALL)
    return {key: [words(cell) for cell in cells.split("</td>")[:-1]] for key, cells in rows}


def test_two_rule_sets_show_only_how_they_differ(client, read):
    assert differences(client, "a=kyokai&b=saikouisen") == {
        "start": ["25,000", "30,000"],
    }
    assert differences(client, "rule=tenhou&b=casual") == {
        "chombo": ["Off the result unconfirmed", "Pays a mangan unconfirmed"],
        "chombo_penalty": ["−20 unconfirmed", "N/A"],
        "extra_wind": ["Yes", "No unconfirmed"],
        "rounding": ["No", "Round to 1,000 (600 goes up) unconfirmed"],
    }
    assert "Casual unofficial" in read("rules?rule=tenhou&b=casual&lang=en")
    assert "That is the same rule set" in read("rules?a=wrc&b=wrc&lang=en")
    assert client.get("/mahjong/guide/rules?b=banana").status_code == 400


def test_comparing_leaves_the_visitors_rules_alone(client):
    (onward,) = Page(client.get("/mahjong/guide/rules?rule=ema&a=tenhou&b=wrc")).find(id="to-table")
    assert onward["href"] == "/mahjong/table?rule=ema"


def test_the_rules_page_has_every_rule_and_marks_the_guesses(client):
    reply = client.get("/mahjong/guide/rules?lang=en")
    assert set(RULES) <= {element.get("id") for element in Page(reply).elements}

    def guesses(key):
        part = reply.text.partition(f'<h3 id="{key}">')[2].partition("</section>")[0]
        return set(
            re.findall(r'<span[^>]*>([^<]+) (?:<small class="mark">unofficial</small> )?<small[^>]*>unconf', part)
        )

    assert guesses("kiriage") == set()
    assert guesses("bust") == guesses("kuitan") == {"Classic", "JPML WRC"}
    assert guesses("tenpai_keeps_deal") == {"Kyokai", "JPML WRC"}
    assert guesses("sanma_tsumo") == set()


def test_a_rule_needs_only_its_declaration_and_text_to_be_compared(client, monkeypatch):
    monkeypatch.setattr(rule_sets, "RULEBOOK", [replace(rule, unconfirmed="wrc") for rule in RULEBOOK[:2]])
    assert differences(client, "a=wrc&b=tenhou") == {"kiriage": ["Yes unconfirmed", "No"]}
