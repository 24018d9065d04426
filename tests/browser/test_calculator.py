import re

from playwright.sync_api import expect

from bench.server import PLAIN_HOST

UPDATES = re.compile("part=result")


def choose(page, name, value):
    page.tap(f'[name="{name}"][value="{value}"]')


def test_30_fu_4_han_with_a_honba_is_on_screen_within_three_taps(open_page):
    page = open_page("?rule=jpml")
    choose(page, "han", 4)
    choose(page, "do", "honba-up")
    expect(page.locator(".figure")).to_have_text("7,700は8,000点")
    expect(page.locator(".figure")).to_be_in_viewport(ratio=1)
    assert page.evaluate("scrollY") == 0
    assert page.url.endswith("/mahjong/?rule=jpml&fu=30&han=4&oya=0&agari=ron&honba=1")
    assert page.title().startswith("30符4翻 子のロン 1本場 8,000点")


def test_an_update_keeps_focus_scroll_and_folds(open_page):
    page = open_page("?han=4")
    page.tap("#house-rules summary")
    page.focus('[name="kiriage"][value=""]')
    page.evaluate("scrollTo(0, 200)")
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".figure")).to_have_text("7,700点")
    expect(page.locator('[name="kiriage"][value="0"]')).to_be_focused()
    expect(page.locator('.scores [aria-current="true"]')).to_have_text("7,700")
    assert page.evaluate("scrollY") == 200
    assert "kiriage=0" in page.get_attribute("#to-hand", "href")


def test_the_fu_counter_feeds_the_payment(open_page):
    page = open_page("")
    expect(page.locator(".counter")).to_be_hidden()
    for name, value in (("fu", "auto"), ("set1", "anko19"), ("pair", "value"), ("wait", "kanchan")):
        choose(page, name, value)
    expect(page.locator("#answer")).to_contain_text("50符1翻")
    expect(page.locator(".figure")).to_be_in_viewport()
    choose(page, "set1", "pon")
    choose(page, "wait", "shanpon")
    expect(page.locator("#wait-error")).to_contain_text("暗刻")


def test_a_bad_value_withdraws_the_answer_until_it_is_corrected(open_page):
    page = open_page("")
    page.fill("#honba", "abc")
    expect(page.locator("#honba-error")).to_contain_text("0〜99")
    expect(page.locator("#honba")).to_have_attribute("aria-invalid", "true")
    expect(page.locator(".figure")).to_have_count(0)
    page.fill("#honba", "２")
    expect(page.locator(".figure")).to_contain_text("1,600点")
    expect(page.locator("#honba-error")).to_be_hidden()


def pasted(page):
    page.focus("#honba")
    page.keyboard.press("Control+A")
    page.keyboard.press("Control+V")
    return page.input_value("#honba")


def test_copying_gives_the_url_of_the_latest_change(open_page, server):
    page = open_page("?rule=jpml&utm_source=x", permissions=["clipboard-read", "clipboard-write"])
    held = []
    page.route(UPDATES, lambda route: held.append(route))
    choose(page, "han", 4)
    page.get_by_text("この条件のURLをコピー").tap()
    held[0].continue_()
    expect(page.locator("#copy-share-url")).to_contain_text("コピーしました")
    assert pasted(page) == f"{server.url}/mahjong/?rule=jpml&fu=30&han=4&oya=0&agari=ron"


def test_copying_works_on_plain_http(open_page, server):
    site = f"http://{PLAIN_HOST}:{server.port}"
    page = open_page("?han=2", site=site)
    assert page.evaluate("navigator.clipboard") is None
    page.tap("#copy-share-url")
    expect(page.locator("#copy-share-url")).to_contain_text("コピーしました")
    assert pasted(page) == f"{site}/mahjong/?rule=mleague&fu=30&han=2&oya=0&agari=ron"


def test_a_slow_reply_fades_the_answer_and_never_replaces_a_newer_one(open_page):
    page = open_page("")
    held = []
    page.route(re.compile("han=2.*part=result"), lambda route: held.append(route))
    choose(page, "han", 2)
    expect(page.locator("#answer")).to_have_css("opacity", "0.3")
    choose(page, "han", 3)
    expect(page.locator(".figure")).to_have_text("3,900点")
    held[0].continue_()
    page.wait_for_timeout(300)
    expect(page.locator(".figure")).to_have_text("3,900点")
    expect(page.locator("#answer")).to_have_css("opacity", "1")


def test_a_failed_reply_withdraws_the_answer_and_offers_a_retry(open_page):
    page = open_page("")
    failures = (
        lambda route: route.abort(),
        lambda route: route.fulfill(status=502, body="Bad gateway"),
        lambda route: route.fulfill(status=200, body="<h1>Log in to the Wi-Fi</h1>"),
    )
    for han, (failure, figure) in enumerate(zip(failures, ("2,000点", "3,900点", "8,000点"), strict=True), 2):
        page.route(UPDATES, failure)
        choose(page, "han", han)
        expect(page.locator("#failure")).to_be_visible()
        expect(page.locator(".figure")).to_be_hidden()
        expect(page.locator("#detail")).to_be_hidden()
        assert f"han={han}" in page.url
        page.unroute(UPDATES)
        page.get_by_role("button", name="再試行").tap()
        expect(page.locator(".figure")).to_have_text(figure)
        expect(page.locator("#failure")).to_be_hidden()


def test_back_shows_the_conditions_that_the_answer_is_for(open_page):
    page = open_page("")
    choose(page, "han", 3)
    expect(page.locator(".figure")).to_have_text("3,900点")
    page.tap("#to-table")
    page.wait_for_url(re.compile("/table"))
    page.go_back()
    expect(page.locator(".figure")).to_have_text("3,900点")
    expect(page.locator('[name="han"][value="3"]')).to_be_checked()


def test_without_javascript(open_page):
    page = open_page("?rule=jpml", java_script_enabled=False)
    expect(page.locator("#copy-share-url")).to_be_hidden()
    choose(page, "han", 4)
    page.get_by_role("button", name="計算する").tap()
    expect(page.locator(".figure")).to_have_text("7,700点")
    choose(page, "do", "honba-up")
    expect(page.locator(".figure")).to_have_text("7,700は8,000点")
    assert page.input_value("#share-url") == page.url
    page.fill("#honba", "2")
    page.press("#honba", "Enter")
    expect(page.locator(".figure")).to_have_text("7,700は8,300点")


def test_the_tables_follow_the_rule_and_print_on_one_sheet(open_page):
    for language in ("ja", "en"):
        page = open_page(f"table?lang={language}&all=1")
        page.select_option("#rule", "majsoul3")  # the longest tables, and the most notes
        expect(page.locator("#detail")).to_contain_text("288,000")
        assert len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True))) == 1
    page.get_by_role("link", name="7,700").first.tap()
    expect(page.locator(".figure")).to_have_text("7,700")
