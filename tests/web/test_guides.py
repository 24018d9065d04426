import re
from pathlib import Path
from urllib.parse import urldefrag, urljoin, urlsplit

import pytest

from app.notation.hand import format_tiles
from app.present.guide.examples import Examples
from app.present.guide.hands import LESSON_HANDS, YAKU_HANDS
from app.present.language import ENTRIES
from app.scoring.fu import ITEMS
from app.scoring.hand.yaku import YAKU
from app.scoring.presets import PRESETS
from app.web.links import PATHS, Links
from tests.helpers import Page

JAPANESE = re.compile("[\u3040-\u30ff\u4e00-\u9fff]")
FOUR_PLAYERS = [rule for rule, rules in PRESETS.items() if rules.players == 4]
TEMPLATES = Path(__file__).parents[2] / "app" / "templates"

# What the text says of each hand: its yaku, the lines of fu that it is there to show, and its fu
CLAIMS = {
    "first": ("riichi pinfu tanyao", "closed_ron ryanmen", 30),
    "with_dora": ("riichi menzen_tsumo dora", "tsumo", 30),
    "closed_straight": ("ittsu", "closed_ron", 40),
    "open_straight": ("ittsu", "chi", 30),
    "quiz_ron": ("tanyao dora", "closed_ron anko kanchan", 40),
    "quiz_tsumo": ("chun sanshoku dora", "tsumo pon19 double kanchan", None),
    "fu20": ("menzen_tsumo pinfu", "pinfu_tsumo", 20),
    "fu25": ("chiitoitsu", "chiitoitsu", 25),
    "fu30": ("haku", "open_ron pon19", 30),
    "fu40": ("riichi", "closed_ron kanchan", 40),
    "fu70": ("riichi", "closed_ron ankan19", 70),
    "open_minimum": ("ittsu", "open_minimum", 30),
    "ron_triplet": ("riichi", "closed_ron ron_anko19", 40),
    "tsumo_triplet": ("riichi menzen_tsumo", "tsumo anko19", 30),
    "three_concealed": ("toitoi sanankou", "ron_anko", 50),
    "four_concealed": ("suuankou", "", None),
    "dragon_pair": ("riichi", "value tanki", 40),
    "rinshan": ("rinshan", "tsumo minkan19", 40),
    "reading_fu": ("menzen_tsumo", "kanchan anko19", 40),
    "reading_same": ("menzen_tsumo", "anko", 30),
    "reading_pinfu": ("menzen_tsumo pinfu", "ryanmen", 20),
}


def examples(rule):
    return Examples(PRESETS[rule], Links("", rule))


@pytest.mark.parametrize("name", LESSON_HANDS)
def test_each_lesson_hand_shows_what_its_text_claims(client, name):
    yaku, items, fu = CLAIMS[name]
    for rule in FOUR_PLAYERS:
        example = examples(rule).hand(name)
        opened = client.get(example.address.replace("/hand", "/api/hand")).json
        assert list(opened["yaku"]) == yaku.split()
        assert set(items.split()) <= {item["id"] for item in opened["fu_items"]}
        assert opened["fu"] == (fu or example.score.value.fu)


def test_the_three_outcomes_of_12334():
    outcomes = [examples("mleague").hand(f"reading_{name}").readings[1] for name in ("fu", "same", "pinfu")]
    assert [(each.reading.wait, each.reading.fu_count.raw, each.lost_by) for each in outcomes] == [
        ("ryanmen", 30, "points"),
        ("ryanmen", 26, "tie"),
        ("kanchan", 24, "points"),
    ]


@pytest.mark.parametrize("language", ["ja", "en"])
def test_each_figure_stands_under_its_own_heading(language):
    source = (TEMPLATES / "guide" / f"fu.{language}.html").read_text(encoding="utf-8")
    checked, ex = 0, examples("mleague")
    for anchor, section in re.findall(r'id="(\w+)"(.*?)(?=<h[23]|<p id=|\Z)', source, re.DOTALL):
        for text, dealer in re.findall(r'\.group\("(\w+)"(, true)?', section):
            assert ex.group(text, bool(dealer)).item.reason.removesuffix("19").replace("chi", "run") == anchor
            checked += 1
        for text in re.findall(r'ex\.wait\("(\w+)"', section):
            assert ex.wait(text).item.reason == anchor.replace("nobetan", "tanki")
            checked += 1
    assert checked == source.count(".group(") + source.count("ex.wait(")
    assert format_tiles(ex.wait("4567p").winning) == "47p"


@pytest.mark.parametrize("rule", PRESETS)
def test_each_yaku_example_has_its_yaku_under_the_chosen_rules(rule):
    rules = PRESETS[rule]
    borrowed = {name for name in YAKU_HANDS if examples(rule).yaku(name).rules.id != rule}
    lacking = {"ippatsu": not rules.use_ippatsu, "renhou": not rules.renhou, "sanshoku": rules.players == 3}
    lacking |= {"ura_dora": not rules.use_ura, "aka_dora": rules.aka == "0", "kita": rules.players == 4}
    assert set(YAKU_HANDS) == set(ENTRIES["yaku"]) > set(YAKU)
    assert borrowed == {name for name, lacks in lacking.items() if lacks}


def test_shousangen_and_honroutou_come_to_four():
    assert [examples("mleague").yaku(name).score.value.han for name in ("shousangen", "honroutou")] == [4, 4]


def test_the_yaku_page_follows_the_rules(client):
    assert "all simples 1 han, closed only" in Page(client.get("/mahjong/guide/yaku?kuitan=0&lang=en")).text
    assert "big four winds Double yakuman" in Page(client.get("/mahjong/guide/yaku?rule=majsoul&lang=en")).text


def test_every_line_of_a_result_has_its_explanation(client):
    for language in ("ja", "en"):
        fu, yaku = (
            {e.get("id") for e in Page(client.get(f"/mahjong/guide/{p}?lang={language}")).elements}
            for p in ("fu", "yaku")
        )
        assert {reason.removesuffix("19") for reason in (*ITEMS, "double")} <= fu
        assert set(ENTRIES["yaku"]) <= yaku


@pytest.mark.parametrize(("language", "rule"), [("ja", "mleague"), ("en", "tenhou3")])
def test_every_internal_link_opens_in_the_same_language(client, language, rule):
    """From each page, and from a result of each kind."""
    starts = [path for name, path in PATHS.items() if name not in ("picture", "qr", "manifest", "worker")]
    starts = [f"{path}?" for path in starts] + [
        "/mahjong/?fu=auto&set1=ankan19&han=3&agari=tsumo&",
        "/mahjong/hand?hand=12334p40688s111s&win=2p&agari=tsumo&dora=1z&",
        "/mahjong/hand?hand=1112345678999p&",
        "/mahjong/hand?hand=123456p24789s99m&win=3s&",
        "/mahjong/game?h=draw.t1&",
        "/mahjong/game?h=draw.t1&end=1&",
        "/mahjong/practice?kind=hand&hand=123456p24789s99m&win=3s&riichi=1&answer=1000&",
    ]
    pages = {}

    def opened(url):
        if url not in pages:
            reply = client.get(url, follow_redirects=True)
            assert reply.status_code == 200, url
            pages[url] = Page(reply) if reply.mimetype == "text/html" else None
        return pages[url]

    for start in (f"{start}rule={rule}&lang={language}" for start in starts):
        for element in opened(start).elements:
            address = element.get("href") or element.get("src")
            if address and not urlsplit(address).scheme and "hreflang" not in element and address != "/mahjong/game":
                url, fragment = urldefrag(urljoin(start, address))
                if page := opened(url):
                    assert page.find(tag="html", lang=language), (start, address)
                    assert not fragment or page.find(id=fragment), (start, address)
    assert len(pages) > 300
    if language == "en":
        assert [url for url, page in pages.items() if page and JAPANESE.search(page.text.replace("日本語", ""))] == []


def flattened(entries, prefix=""):
    for key, entry in entries.items():
        yield from flattened(entry, f"{prefix}{key}.") if isinstance(entry, dict) else [(prefix + key, entry)]


def test_no_string_is_untranslated():
    for key, (japanese, english) in flattened(ENTRIES):
        assert japanese and english, key
        assert key == "site.other_language" or not JAPANESE.search(english), key
        assert sorted(re.findall("{.*?}", japanese)) == sorted(re.findall("{.*?}", english)), key
    same = [key for key, (japanese, english) in flattened(ENTRIES) if japanese == english]
    assert [key for key in same if not key.startswith(("rule.", "rule_short.", "hand.sample."))] == []


def test_every_refusal_has_a_message():
    sources = "".join(path.read_text(encoding="utf-8") for path in TEMPLATES.parent.rglob("*.py"))
    reasons = set(re.findall(r'(?:invalid|impossible)\("(\w+)"|Refusal\(Code\.\w+, "(\w+)"', sources))
    assert len(reasons) > 50
    assert {first or second for first, second in reasons} <= set(ENTRIES["problem"])
