"""What every page tells links, previews and search engines."""

from pathlib import Path
from xml.etree import ElementTree

import pytest

import app
from app.forms.site import LANGUAGES
from tests.helpers import Page, submit


def test_a_link_copied_in_english_previews_in_english(client):
    copied = Page(client.get("/mahjong/?han=4", headers={"Accept-Language": "en"})).find(id="share-url")[0]["value"]
    assert Page(client.get(copied)).find(property="og:title")[0]["content"].startswith("4 han 30 fu")


@pytest.mark.parametrize("path", ["/mahjong/", "/mahjong/table", "/mahjong/hand", "/mahjong/guide/fu"])
def test_search_engines_find_it_in_every_language(client, path):
    address = f"http://localhost{path}"
    page = Page(client.get(f"{path}?fbclid=x&lang=en"))
    assert page.find(rel="canonical")[0]["href"] == f"{address}?lang=en"
    alternates = {each["hreflang"]: each["href"] for each in page.find(rel="alternate")}
    assert alternates == {each: f"{address}?lang={each}" for each in LANGUAGES} | {"x-default": address}
    assert page.find(name="robots") == []
    listed = {
        each.text for each in ElementTree.fromstring(client.get("/mahjong/sitemap.xml").data).iterfind(".//{*}loc")
    }
    assert {alternates["ja"], alternates["en"]} <= listed


@pytest.mark.parametrize("address", ["game?p1=A&h=draw", "sheet?p=A", "practice?han=3", "rules?for=game&p1=A", "none"])
def test_names_and_questions_are_not_indexed(client, address):
    page = Page(client.get(f"/mahjong/{address}", follow_redirects=True))
    assert page.find(name="robots")[0]["content"] == "noindex"
    assert f"/mahjong/{address.partition('?')[0]}" not in client.get("/mahjong/sitemap.xml").text


@pytest.mark.parametrize("address", ["?han=4", "hand?hand=123m", "table?rule=wrc", "game?p1=A&h=draw&facing=1"])
def test_a_phones_share_button_sends_the_answer(client, address):
    page = Page(client.get(f"/mahjong/{address}"))
    assert page.find(rel="canonical")[0]["href"] == page.find(id="share-url")[0]["value"]
    assert page.find(name="robots")[0]["content"] == "noindex"


def test_a_rule_set_is_not_called_unchanged_on_a_page_that_its_house_rules_do_not_touch(client):
    assert "Mリーグのまま" in client.get("/mahjong/?rule=mleague").text
    for house_rule in ("aka=0", "uma=10-20"):
        assert "Mリーグのまま" not in client.get(f"/mahjong/?rule=mleague&{house_rule}").text


def test_robots_are_shown_the_sitemap(client):
    assert "Sitemap: http://localhost/mahjong/sitemap.xml" in client.get("/robots.txt").text


def test_an_example_under_other_rules_leaves_the_visitor_their_own(client):
    own = Page(client.get("/mahjong/?rule=wrc&aka=1&han=4"))
    link = next(each["href"] for each in own.find(tag="a") if "example=" in each["href"])
    example = submit(client, Page(client.get(link)), agari="tsumo")
    assert "2,000・3,900" in example.text
    assert example.href("to-hand") == "/mahjong/hand?rule=wrc&aka=1"
    assert "own" not in example.find(id="share-url")[0]["value"]
    assert submit(client, example, rule="ema").href("to-hand") == "/mahjong/hand?rule=ema"


def test_templates_and_styles_fit_on_a_screen():
    files = [path for path in Path(app.__file__).parent.rglob("*") if path.suffix in (".html", ".css", ".js")]
    lines = [(path.name, line) for path in files for line in path.read_text(encoding="utf-8").splitlines()]
    assert len(files) > 50
    assert [each for each in lines if len(each[1]) > 120] == []


def test_a_live_update_leaves_out_the_frame_unless_its_rules_have_changed(client):
    mark = Page(client.get("/mahjong/?rule=wrc")).find(id="conditions")[0]["data-frame"]
    same, changed = (Page(client.get(f"/mahjong/?rule={rule}&han=2&part=result.{mark}")) for rule in ("wrc", "ema"))
    assert (same.find(id="to-hand"), same.find(tag="option")) == ([], [])
    assert (changed.href("to-hand"), changed.value("rule")) == ("/mahjong/hand?rule=ema", "ema")
