import re

import pytest
from playwright.sync_api import expect


def choose(page, **choices):
    for name, value in choices.items():
        page.tap(f'[name="{name.replace("_", "-")}"][value="{value}"]')


def press(page, action):
    with page.expect_event("load"):
        page.locator(f'[name="do"][value="{action}"]:visible').first.tap()


def record(page, **choices):
    choose(page, **choices)
    press(page, "record")


def scores(page):
    return " ".join(page.locator(".board strong").all_inner_texts())


def test_a_whole_game(open_page):
    page = open_page("game")
    page.fill("#p1", "あき")
    choose(page, length="east")
    press(page, "save")

    choose(page, w1_player=2, loser=1, w1_han=3, w1_fu=40, riichi=2)  # five taps, and a sixth to record
    expect(page.locator("#answer")).to_contain_text("+5,200")
    expect(page.locator("#record")).to_be_in_viewport(ratio=1)
    page.reload()
    expect(page.locator("#answer")).to_contain_text("Bさんがあきからロン 40符3翻 5,200点")
    press(page, "record")
    record(page, outcome="draw", riichi=3)
    expect(page.locator("h1")).to_have_text("東3局 1本場・供託1本")

    choose(page, outcome="tsumo", w1_player=4)
    press(page, "tiles-w1")
    expect(page.locator("#honba")).to_have_value("1")
    page.fill("#hand", "234m34567p22678s 2p")
    expect(page.locator(".figure")).to_have_text("700・1,300は800・1,400")
    with page.expect_event("load"):
        page.tap("#corner")
    press(page, "record")
    assert scores(page) == "18,000 28,400 25,600 28,000"
    expect(page.locator("#detail")).to_contain_text("オーラスの条件")

    press(page, "edit-1")
    record(page, w1_han=5)
    assert scores(page) == "15,200 31,200 25,600 28,000"

    record(page, w1_player=1, loser=2, w1_han=2)
    expect(page.locator(".over")).to_be_visible()
    press(page, "end")
    assert scores(page) == "+49.2 +8.0 −14.4 −42.8"
    assert "4位 あき 17,200点 (−42.8)" in page.input_value("#chat")
    assert page.url.endswith("h=ron.d1.w2-5h.r2&h=draw.t3.r3&h=tsumo.w4-3h20f&h=ron.d2.w1-2h30f&end=1")
    page.get_by_text("QRコードで渡す").tap()
    page.wait_for_function("() => document.querySelector('.qr').naturalWidth > 0")


@pytest.mark.parametrize("javascript", [True, False])
def test_a_double_tap_records_once(open_page, javascript):
    page = open_page("game?length=south", java_script_enabled=javascript)
    choose(page, outcome="draw", tenpai=1)
    page.wait_for_timeout(500)
    place = page.locator("#record").bounding_box()
    with page.expect_event("load"):
        for _ in range(2):
            page.touchscreen.tap(place["x"] + 50, place["y"] + 20)
    expect(page.locator("h1")).to_contain_text("1本場")
    page.wait_for_timeout(500)
    assert page.url.endswith("length=south&h=draw.t1")


def test_a_failed_request_keeps_the_entry(open_page):
    page = open_page("game?length=south")
    page.route(re.compile("part=result"), lambda route: route.abort())
    choose(page, w1_player=2, loser=1, w1_han=3)
    page.tap("#record")
    expect(page.locator("#failure")).to_be_visible()
    expect(page.locator('[name="w1-han"][value="3"]')).to_be_checked()
    page.unroute(re.compile("part=result"))
    with page.expect_navigation(url="**&h=ron.d1.w2-3h30f"):
        page.get_by_role("button", name="再試行").tap()


def test_back_and_a_closed_tab_lose_nothing(open_page):
    page = open_page("game")
    start = page.url
    press(page, "save")
    empty = page.url
    record(page, outcome="abort")
    record(page, outcome="abort")
    latest = page.url
    page.go_back()
    expect(page.locator("#resume")).to_be_visible()

    tab = page.context.new_page()
    tab.goto(empty)
    expect(tab.locator("#later")).to_be_visible()
    tab.goto(start)
    tab.tap("#resume")
    tab.wait_for_url(latest)
    press(tab, "undo")
    expect(tab.locator("h1")).to_contain_text("1本場")
    expect(tab.locator("#later")).to_be_hidden()


def test_back_after_a_correction_does_not_overwrite_the_game(open_page):
    page = open_page("game?length=south&h=draw.t1")
    choose(page, w1_player=2, loser=1)
    press(page, "count-w1")
    with page.expect_event("load"):
        page.tap("#corner")
    press(page, "record")
    press(page, "edit-1")
    record(page, outcome="abort")
    page.go_back()
    expect(page.locator("#corner")).to_be_visible()
    page.evaluate("history.back()")
    page.locator("#later a").tap()
    page.wait_for_url("**&h=abort&h=ron.d1.w2-1h30f")


def test_looking_at_another_game_keeps_the_one_in_play(open_page, server):
    page = open_page("game?length=south&p1=Mine&h=draw.t1")
    page.goto(f"{server.url}/mahjong/game?rule=jpml&h=draw.t2")
    expect(page.locator("#later")).to_be_hidden()
    page.tap("#to-game")
    expect(page.locator("#resume")).to_contain_text("Mine 28,000")


def test_a_game_stored_in_format_1_is_offered(open_page):
    page = open_page("game")
    expect(page.locator("#resume")).to_be_hidden()
    page.evaluate("""localStorage["fuhan.game"] = '{"version":1,"query":"rule=wrc&length=east&h=draw.t1"}'""")
    page.reload()
    page.tap("#resume")
    expect(page.locator(".board strong").first).to_have_text("33,000")


def test_without_javascript(open_page):
    page = open_page("game?rule=tenhou", java_script_enabled=False)
    press(page, "save")
    choose(page, w1_player=2, loser=1, w1_han=5)
    page.tap(".later-winner summary")
    choose(page, w2_player=3, w2_han=1)
    press(page, "preview")
    expect(page.locator("#answer")).to_contain_text("−9,000")
    press(page, "record")
    assert scores(page) == "16,000 33,000 26,000 25,000"
