import pytest
from playwright.sync_api import expect


def tap(page, *targets):
    """A mode or a tile of the palette, or any selector."""
    for target in targets:
        page.tap(
            target
            if target[0] in "#["
            else f'[data-tile="{target}"]'
            if target[0].isdigit()
            else f'[data-mode="{target}"]'
        )


def test_hand_a_in_ten_taps(open_page):
    page = open_page("hand")
    taps = ("pair", "2s", "run", "2m", "5p", "6s", "2p", '[name="riichi"][value="1"]', "dora", "1s")
    tap(page, *taps)
    expect(page.locator(".figure")).to_have_text("8,000点")
    assert page.url.endswith("hand=234m34567p22678s&win=2p&agari=ron&seat=S&round=E&dora=1s&riichi=1")
    assert len(taps) <= 11
    for part in (".figure", "#rack", ".keys"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert page.evaluate("scrollY") == 0


def test_hand_b_in_ten_taps(open_page):
    page = open_page("hand")
    taps = ("pon", "7z", "ankan", "2p", "5m", "5m", "run", "2m", "6s", '#rack [aria-label^="八索"]')
    tap(page, *taps)
    expect(page.locator(".figure")).to_have_text("1,300点")
    page.wait_for_url("**hand=23455m67s.pon777z.ankan2222p&win=8s&**")
    assert len(taps) <= 10


def test_fourteen_quick_taps_on_a_slow_network(open_page):
    page = open_page("hand")
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    session.send(
        "Network.emulateNetworkConditions",
        {"offline": False, "latency": 300, "downloadThroughput": -1, "uploadThroughput": -1},
    )
    codes = ["2m", "3m", "4m", "5p", "6p", "7p", "2s", "2s", "6s", "7s", "8s", "3p", "4p", "2p"]
    places = [page.locator(f'[data-tile="{code}"]').bounding_box() for code in codes]  # so nothing may move
    for count, place in enumerate(places, 1):
        page.touchscreen.tap(place["x"] + 15, place["y"] + 20)
        assert page.locator("#rack button").count() == count
    expect(page.locator(".figure")).to_have_text("2,000点")
    assert "hand=234m34567p22678s&win=2p" in page.url


def test_removing_undoing_and_clearing(open_page):
    page = open_page("hand?hand=123m.pon777z&dora=1z")
    for target, text in (
        ('#rack [aria-label^="二萬"]', "13m.pon777z"),
        ("#rack .apart >> nth=0", "13m"),
        ("#undo", "13m.pon777z"),
        ("#clear", ""),
        ("#undo", "13m.pon777z"),
    ):
        tap(page, target)
        expect(page.locator("#hand")).to_have_value(text)
    tap(page, "#dora-rack button")
    expect(page.locator("#dora")).to_have_value("")


@pytest.mark.parametrize(
    ("rule", "taps", "text"),
    [
        ("mleague", ("ankan", "5p"), "ankan0555p"),
        ("kyokai", ("ankan", "5p"), "ankan5555p"),
        ("mleague", ("kakan", "5z"), "kakan5555z"),
        ("mleague", ("chi", "0s", "3s"), "chi340s"),
        ("mleague", ("pon", "0m"), "pon055m"),
        ("mleague", ("run", "9p"), "789p"),
    ],
)
def test_sets_and_red_fives(open_page, rule, taps, text):
    page = open_page(f"hand?rule={rule}")
    tap(page, *taps)
    expect(page.locator("#hand")).to_have_value(text)


def test_clearing_also_drops_what_belonged_to_that_hand(open_page):
    page = open_page("hand?hand=234m34567p22678s&win=2p&seat=W&honba=1&riichi=1&ippatsu=1")
    before = "**&seat=W&round=E&honba=1&riichi=1&ippatsu=1"
    tap(page, "#clear")
    page.wait_for_url("**/hand?rule=mleague&agari=ron&seat=W&round=E&honba=1")
    tap(page, "#undo")
    page.wait_for_url(before)


def test_a_kan_of_fives_takes_the_red_one_when_the_rule_changes(open_page):
    page = open_page("hand?rule=jpml&hand=234m567p22s67s.ankan5555m&win=8s")
    page.select_option("#rule", "mleague")
    expect(page.locator("#answer")).to_contain_text("赤ドラ 1")


def test_tiles_that_cannot_be_added_are_disabled(open_page):
    page = open_page("hand?hand=0555p111z&dora=1z")

    def disabled():
        return page.eval_on_selector_all(
            "[data-tile]:disabled", "keys => keys.map((key) => key.dataset.tile).join(' ')"
        )

    assert disabled() == "5p 1z 0p"
    page.select_option("#rule", "tenhou3")
    assert disabled() == "2m 3m 4m 5m 6m 7m 8m 5p 1z 0m 0p"
    expect(page.locator("#kita")).to_be_visible()


def test_typed_text_fills_the_rack_and_taps_carry_on_from_it(open_page):
    page = open_page("hand")
    page.fill("#hand", "二三四③④⑤⑥⑦22678")
    expect(page.locator("#rack button")).to_have_count(13)
    expect(page.locator(".waits tbody tr")).to_have_count(3)
    expect(page.locator("#hand")).to_have_value("二三四③④⑤⑥⑦22678")
    tap(page, "2p")
    expect(page.locator(".figure")).to_have_text("2,000点")


def test_a_tap_just_after_a_paste_loses_neither(open_page):
    page = open_page("hand")
    held = []
    page.route("**part=result", lambda route: held.append(route), times=1)
    page.fill("#hand", "234m34567p22678s")
    tap(page, "2p")
    held[0].continue_()
    expect(page.locator(".figure")).to_have_text("2,000点")


def test_without_javascript_the_text_box_is_the_way_in(open_page):
    page = open_page("hand", java_script_enabled=False)
    expect(page.locator("#palette")).to_be_hidden()
    page.fill("#hand", "23455m67s [777z] (2222p) 8s")
    page.press("#hand", "Enter")
    expect(page.locator(".figure")).to_have_text("1,300点")
    page.tap('[name="agari"][value="tsumo"]')
    page.get_by_role("button", name="計算する").tap()
    expect(page.locator(".figure")).to_have_text("400・800")
