"""The screen, the address and the links agree, whatever the signal does."""

import pytest
from rcssmin import cssmin
from selenium.webdriver import ActionChains, Keys

from app.web.release import STATIC
from tests.browser.chromium import PLAIN_HOST

only_chromium = pytest.mark.parametrize("engine", ["chromium"])


def choose_han(tab, han, **options):
    return tab.tap(f'[name="han"][value="{han}"]', **options)


def pasted(tab):
    """What is on the clipboard, by pasting it as a user would."""
    tab.evaluate("document.body.insertAdjacentHTML('afterbegin', '<textarea id=paste></textarea>')")
    tab.on("#paste", "(box) => box.focus()")
    if tab.engine == "webkit":
        ActionChains(tab.driver).key_down(Keys.CONTROL).send_keys("v").key_up(Keys.CONTROL).perform()
    else:
        tab.press("Control+v")
    return tab.wait_until(lambda: tab.value("#paste"))


def test_copying_waits_for_a_slow_reply(open_tab):
    tab = open_tab("?rule=jpml&utm_source=x")
    tab.network.delay = 1.5
    choose_han(tab, 4, wait=False).tap("#copy").wait_for("#toast", "コピーしました")
    assert pasted(tab) == f"{tab.site}/mahjong/?rule=jpml&fu=30&han=4&oya=0&agari=ron"


def test_copying_works_on_plain_http(open_page, server):
    site = f"http://{PLAIN_HOST}:{server.port}"
    page = open_page("?han=2", site=site)
    assert page.evaluate("navigator.clipboard") is None
    page.get_by_role("button", name="この条件のURLをコピー").tap()
    page.get_by_text("コピーしました").wait_for()
    page.fill("#honba", "")
    page.keyboard.press("Control+v")
    assert page.input_value("#honba") == f"{site}/mahjong/?rule=mleague&fu=30&han=2&oya=0&agari=ron"


@only_chromium
def test_the_picture_is_copied_from_beside_the_answer(open_tab):
    tab = open_tab("?han=3", permissions=["clipboard-read", "clipboard-write"])
    assert not any(".png?" in path for path in tab.network.requests)
    tab.tap("#open-sharing").tap("[data-copy-picture]").wait_for("#toast", "コピーしました")
    size = """async () => {
      const [item] = await navigator.clipboard.read();
      const { width, height } = await createImageBitmap(await item.getType("image/png"));
      return [width, height];
    }"""
    assert tab.evaluate(size) == [1200, 630]


def test_the_menu_waits_for_a_rule_just_chosen(open_tab):
    tab = open_tab("?rule=mleague")
    with tab.network.held():
        tab.select("#rule", "ema", wait=False).tap("#to-table", wait=False)
    tab.wait_for(".four-tables")
    assert tab.url.endswith("/table?rule=ema")


def test_back_brings_the_screen_back_with_the_address(open_tab):
    tab = open_tab("?rule=jpml&han=2").tap("#more-1")
    choose_han(tab, 4)
    assert tab.back().text(".figure") == "2,000点"
    assert "han=2" in tab.url and tab.value('[name="han"]:checked') == "2"
    assert tab.forward().text(".figure") == "7,700点"
    assert tab.tap("#to-table").back().text(".figure") == "7,700点"


def test_the_link_to_an_error_makes_no_history(open_tab):
    tab = open_tab("?rule=jpml&honba=x")
    entries = tab.evaluate("history.length")
    tab.tap(".problems a")
    assert tab.evaluate("[document.activeElement.id, history.length, location.hash]") == ["honba", entries, ""]


@only_chromium
def test_a_late_reply_never_replaces_a_newer_one(open_tab):
    tab = open_tab("?rule=mleague")
    tab.network.delay = lambda path: 1 if "han=2" in path else 0
    choose_han(tab, 2, wait=False).wait_for("body.slow")
    assert "han=2" in tab.url  # so that a reload would keep it
    assert choose_han(tab, 3).text(".figure") == "3,900点"
    assert not tab.has("body.slow")


@only_chromium
@pytest.mark.parametrize("fault", [{"drops": True}, {"status": 502}, {"status": 200}], ids=["lost", "502", "login"])
def test_a_failed_reply_withdraws_the_answer_and_offers_a_retry(open_tab, fault):
    tab = open_tab("?rule=mleague")
    vars(tab.network).update(fault)
    choose_han(tab, 3).wait_for("#failure")
    assert not tab.has(".figure") and not tab.has("#detail") and not tab.has("#copy")
    assert "han=3" in tab.url
    assert tab.box("#failure").bottom <= tab.box("#bar").bottom  # so that it covers no control
    tab.network.drops, tab.network.status = False, None
    assert tab.tap("#failure button").text(".figure") == "3,900点"
    assert not tab.has("#failure")


@only_chromium
def test_an_update_keeps_focus_scroll_and_folds(open_tab):
    tab = open_tab("rules?rule=wrc").tap("#yaku-rules summary")
    tab.on('[name="use_ura"]:checked', "(radio) => radio.focus()")
    scrolled = tab.evaluate("scrollY")
    tab.press("ArrowRight")
    assert "裏ドラなし" in tab.text(".gloss")
    assert tab.evaluate("[scrollY, document.activeElement.name, document.activeElement.value]") == [
        scrolled,
        "use_ura",
        "0",
    ]
    assert scrolled > 0 and tab.has('[name="use_ippatsu"]')


@pytest.mark.parametrize("engine", ["webkit"])
def test_the_address_catches_up_after_safari_refuses_to_write_it(open_tab):
    tab = open_tab("?rule=mleague")
    tab.evaluate("() => { try { for (let n = 0; n < 200; n++) history.replaceState(null, '') } catch {} }")
    assert choose_han(tab, 3).text(".figure") == "3,900点"
    tab.wait_until(lambda: "han=3" in tab.url)


@only_chromium
def test_minifying_changes_no_style(open_tab):
    tab = open_tab("table?rule=wrc")
    rules = """(texts) => texts.map((text) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(text);
      return [...sheet.cssRules].map((rule) => rule.cssText.replaceAll(": ", ":")
        .replace(/{[^{}]*}/g, (block) => block.replace(/\\s/g, "")));
    })"""
    sheets = {name: content.decode() for name, content in STATIC.items() if name.endswith(".css")}
    assert len(sheets) > 10
    for name, written in sheets.items():
        served, meant = tab.evaluate(rules, [cssmin(written), written])
        assert served == meant, name


def remember_rules(tab, rules):
    tab.evaluate("(last) => localStorage.setItem('fuhan.rules', JSON.stringify({ version: 1, last }))", rules)


@only_chromium
def test_a_tap_before_the_script_arrives_is_kept_under_the_devices_rules(open_tab):
    tab = open_tab("?rule=wrc")
    remember_rules(tab, "rule=jpml")
    page = tab.page
    scripts = []
    page.route("**/site.js", lambda route: scripts.append(route))
    page.goto(f"{tab.site}/mahjong/", wait_until="commit")
    page.locator('[name="han"][value="4"]').tap()
    tab.wait_until(lambda: scripts)[0].continue_()
    assert tab.settle().text(".figure") == "7,700点"


@only_chromium
def test_tiles_tapped_before_the_script_arrives_are_entered_once(open_tab):
    tab = open_tab("?rule=wrc")
    scripts = []
    tab.page.route("**/site.js", lambda route: scripts.append(route))
    tab.page.goto(f"{tab.site}/mahjong/hand?rule=wrc", wait_until="commit")
    for tile in ("2p", "7s", "2p"):
        tab.page.locator(f'[data-tile="{tile}"]').tap()
    tab.wait_until(lambda: scripts)[0].continue_()
    tab.wait_until(lambda: "hand=22p7s" in tab.settle().url)


def test_a_page_that_has_not_changed_keeps_its_styles(open_page):
    page = open_page("?han=2")
    page.reload()  # which gets a 304
    assert page.evaluate("getComputedStyle(document.getElementById('bar')).position") == "sticky"


@only_chromium
def test_the_devices_rules_are_in_the_address_even_if_the_signal_then_fails(open_tab):
    tab = open_tab("?rule=wrc")
    remember_rules(tab, "rule=jpml&honba_each=500")
    tab.network.drops = lambda path: "part=" in path
    choose_han(tab.go("").wait_for("#failure"), 4)
    assert tab.reload().text(".figure") == "7,700点"
    assert "honba_each=500" in tab.url


@only_chromium
def test_a_cell_of_the_table_tapped_while_its_figure_is_changing_is_still_that_cell(open_tab):
    tab = open_tab("?rule=wrc")
    with tab.network.held():
        tab.tap('[name="oya"][value="1"]', wait=False).tap(".scores a", "3,900", wait=False)
    assert tab.settle().text("#answer").startswith("30符3翻 親のロン 5,800")


@only_chromium
def test_the_share_sheet_never_shows_an_earlier_answers_picture(open_tab):
    is_drawn = "document.querySelector('#sharing img').naturalWidth > 0"
    tab = open_tab("?han=2").tap("#open-sharing")
    tab.until(is_drawn)
    choose_han(tab.press("Escape"), 3)
    with tab.network.held():
        assert not tab.tap("#open-sharing").evaluate(is_drawn)
    tab.until(is_drawn)


@only_chromium
def test_a_picture_that_could_not_be_had_is_not_offered_until_it_can(open_tab):
    tab = open_tab("?han=2")
    tab.network.status = lambda path: 502 if ".png" in path else None
    tab.tap("#open-sharing").wait_for("#no-card")
    assert not tab.has("#card") and tab.has("#sharing [data-copy]")
    tab.network.status = None
    tab.press("Escape").tap("#open-sharing").wait_for("#card")
    assert not tab.has("#no-card")


@only_chromium
def test_a_picture_saved_while_a_reply_is_pending_is_saved_not_opened(open_tab):
    tab = open_tab("?han=2")
    with tab.page.expect_download() as saved, tab.network.held():
        choose_han(tab, 3, wait=False).tap("#open-sharing", wait=False).tap("#card", wait=False)
    assert "han=3" in saved.value.url
    assert tab.text(".figure") == "3,900点"
