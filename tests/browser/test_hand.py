from urllib.parse import parse_qsl, urlsplit

import pytest

from app.notation.hand import parse_tiles
from app.present.language import TEXT
from app.scoring.tiles import CODES

in_chromium = pytest.mark.parametrize("engine", ["chromium"])
MODES = tuple(TEXT["en"].palette.mode)
READY = "234m34567p22678s"


def selector_of(target):
    """A tile or a mode of the palette, or any selector."""
    if target in CODES:
        return f'#palette [data-tile="{target}"]'
    return f'[data-mode="{target}"]' if target in MODES else target


def tap(tab, *targets, wait=True):
    for target in targets:
        tab.tap(selector_of(target), wait=wait)


def query(tab):
    return dict(parse_qsl(urlsplit(tab.url).query))


def rack(tab):
    return " ".join(tab.evaluate("[...document.querySelectorAll('#rack button')].map((each) => each.dataset.item)"))


def insert(tab, text):
    """As a paste does: all at once."""
    paste = """(box, text) => {
      box.focus();
      box.select();
      box.dispatchEvent(new Event("paste", { bubbles: true }));
      document.execCommand("insertText", false, text);
    }"""
    tab.on("#hand", paste, text)


def test_hands_a_and_b_in_ten_taps_with_the_fu_on_the_first_screen(open_tab):
    tab = open_tab("hand")
    tap(tab, "pair", "2s", "run", "2m", "5p", "6s", "2p", "[name=riichi]", "[value=dora_count-up]")
    assert tab.url.endswith(f"hand={READY}&win=2p&agari=ron&seat=S&round=E&dora_count=1&riichi=1")
    assert (tab.text(".figure strong"), tab.taps, tab.scrolls) == ("8,000点", 9, 0)
    assert not tab.has("#palette .keys")
    assert tab.box("#groups .tile").width >= 34
    for part in ("#groups", "#yaku", "[name=agari]", "[name=ippatsu]", "[name=seat]", "#dora_count"):
        assert tab.in_view(part), part

    tap(tab, "#next-hand")
    tab.taps = 0
    tap(tab, "pon", "7z", "ankan", "2p", "5m", "5m", "run", "2m", "6s", "[name=win][value='8s']")
    assert tab.url.endswith("hand=23455m67s.pon777z.ankan2222p&win=8s&agari=ron&seat=S&round=E")
    assert (tab.text(".figure strong"), tab.taps, tab.scrolls) == ("1,300点", 10, 0)
    assert tab.text("#groups .fu-sum").endswith("40符")
    assert tab.in_view("#groups .fu-sum")
    tap(tab, "#edit")
    assert tab.has("#palette .keys")


def test_replacing_a_tile_keeps_the_winning_one_and_moves_nothing(open_tab):
    tab = open_tab("hand")
    tap(tab, "chi", "2m", "pon", "7z", "ankan", "2p", "9m", "8m", "6s", "7s", "8s")
    slip, next_one = tab.box("#rack [data-item='8m']"), tab.box("#rack [data-item='9m']")
    for _ in range(2):
        tab.tap_at(slip.x + slip.width / 2, slip.y + slip.height / 2)
    assert rack(tab) == "9m 6s 7s chi2m3m4m pon7z7z7z ankan2p2p2p2p 8s"
    assert tab.box("#rack [data-item='9m']") == next_one
    tap(tab, "9m")
    assert (query(tab)["win"], tab.text(".figure strong")) == ("8s", "1,300点")


def test_with_no_reply_tiles_appear_at_once_and_no_tap_is_lost(open_tab):
    tab = open_tab("hand")
    tiles = [CODES[tile] for tile in parse_tiles(f"{READY}2p")]
    places = [tab.box(selector_of(target)) for target in (*tiles, "[name=riichi]")]  # so nothing may move
    with tab.network.held():
        for count, place in enumerate(places, 1):
            tab.tap_at(place.x + place.width / 2, place.y + place.height / 2, wait=False)
            assert len(rack(tab).split()) == min(count, 14)
    assert tab.settle().text(".figure strong") == "3,900点"


@in_chromium
def test_a_hand_pasted_over_another_has_its_own_riichi_and_dora(open_tab):
    tab = open_tab("hand?dora_count=1").tap("#type")
    insert(tab, f"西家 {READY} ロン2p リーチ")
    first = query(tab.settle())
    assert (first["seat"], first["riichi"], first["dora_count"]) == ("W", "1", "1")
    insert(tab, "234m567p2278s777z9s")
    assert tab.settle().url.endswith("hand=234m567p2278s777z&win=9s&agari=ron&seat=W&round=E")
    tap(tab, "#edit", "#undo")
    assert query(tab) == first


@pytest.mark.parametrize("emptying", ["Backspace", "typing over"])
def test_a_hand_typed_in_place_of_another_starts_afresh(open_tab, emptying):
    tab = open_tab(f"hand?hand={READY}&win=2p&seat=W&agari=tsumo&riichi=1&dora=1s&furiten=5p")
    before = query(tab)
    tap(tab, "#edit", "#type")
    if emptying == "Backspace":
        tab.type("#hand", "")
    tab.type("#hand", "234m567p2278s777z9s")
    assert tab.url.endswith("hand=234m567p2278s777z&win=9s&agari=ron&seat=W&round=E")
    tap(tab, "#edit", "#undo")
    assert query(tab) == before


@in_chromium
def test_an_ura_indicator_adds_to_the_count_of_dora(open_tab):
    tab = open_tab("hand?hand=123m456p24789s99m&win=3s&dora_count=2")
    tap(tab, "#add-ura", "#picker [data-tile='1p']")
    assert (tab.value("#dora_count"), tab.text(".figure strong")) == ("2", "5,200点")
    tap(tab, "#add-dora", "#picker [data-tile='1z']", "#toast button")
    assert (query(tab)["dora_count"], "dora" in query(tab)) == ("2", False)


@in_chromium
def test_words_hold_only_until_they_are_deleted_undone_or_overruled(open_tab):
    tab = open_tab(f"hand?hand={READY}&win=2p&riichi=1")
    before = query(tab)
    insert(tab.tap("#edit").tap("#type"), "南2局 西家 3本場 234m567p2278s777z ツモ9s")
    assert query(tab.settle())["honba"] == "3"
    tap(tab, "#edit", "#undo")
    assert query(tab) == before

    tab = open_tab("hand").tap("#type").type("#hand", "234m567p2278s777z 9s dora 2s")
    for _ in " dora 2s":
        tab.press("Backspace")
    assert tab.text(".figure strong") == "1,300点"

    with tab.network.held():
        insert(tab, "234m567p2278s777z ron 9s")
        tab.tap("[name=agari][value=tsumo]", wait=False)
    assert tab.settle().text(".figure strong") == "500・1,000"


@in_chromium
def test_a_second_paste_replaces_the_first(open_tab):
    tab = open_tab("hand")
    tab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    for text in ("xyz", "234m567p2278s777z9s", f"{READY}2p"):
        tab.evaluate("(text) => navigator.clipboard.writeText(text)", text)
        tab.press("Control+V")
    assert (query(tab)["hand"], query(tab)["win"]) == (READY, "2p")


@in_chromium
def test_a_discard_can_be_undone_and_a_tap_on_the_rack_waits_for_it(open_tab):
    tab = open_tab(f"hand?hand={READY}7z").tap("#advice a[href*='furiten=5p']")
    tap(tab, "#edit", "#undo")
    assert "furiten" not in query(tab)
    with tab.network.held():
        tap(tab, "#advice a[href*='furiten=7z']", "#rack [data-item='2m']", wait=False)
    tab.wait_until(lambda: query(tab)["hand"] == "34m34567p22678s")
    assert "win" not in query(tab.settle())


@in_chromium
def test_a_double_tap_on_an_indicator_presses_nothing_beneath_it(open_tab):
    tab = open_tab(f"hand?hand={READY}&win=2p&riichi=1").tap("#add-dora")
    before, key = query(tab), tab.box("#picker [data-tile='1z']")
    tab.page.mouse.dblclick(key.x + key.width / 2, key.y + key.height / 2)
    assert query(tab.settle()) == before | {"dora": "1z"}


def test_text_and_taps_take_turns(open_tab):
    tab = open_tab("hand")
    tap(tab, "#type")
    insert(tab, "234m 56x")
    assert "56" in tab.settle().text("#hand-error")
    tap(tab, "1z")
    assert tab.value("#hand") == "1z"
    tap(tab, "#toast button")
    assert (tab.value("#hand"), rack(tab)) == ("234m 56x", "")

    with tab.network.held():
        insert(tab, "二三四③④⑤⑥⑦22678 ツモ")
        tap(tab, "2p", wait=False)
    tab.wait_for(".figure", "700・1,300")
    assert query(tab)["win"] == "2p"


@in_chromium
def test_an_ime_composing_while_a_reply_arrives_loses_nothing(open_tab):
    tab = open_tab("hand")
    ime = tab.page.context.new_cdp_session(tab.page)
    tap(tab, "#type")
    with tab.network.held():
        ime.send("Input.insertText", {"text": "234m"})
        ime.send("Input.imeSetComposition", {"text": "とん", "selectionStart": 2, "selectionEnd": 2})
    assert tab.settle().value("#hand") == "234mとん"
    ime.send("Input.insertText", {"text": "東東"})
    assert rack(tab.settle()) == "2m 3m 4m 1z 1z"
    ime.send("Input.imeSetComposition", {"text": "５ｐ", "selectionStart": 2, "selectionEnd": 2})
    tap(tab, "9s")
    tab.wait_until(lambda: query(tab).get("hand") == "234m5p9s11z")


@in_chromium
def test_dora_by_count_or_by_indicators_and_riichi_follows(open_tab):
    tab = open_tab(f"hand?hand={READY}&win=2p&dora_count=3")
    tap(tab, "#add-dora", "#picker [data-tile='1s']")
    assert tab.url.endswith("round=E&dora=1s")
    assert (tab.text("#dora-found b"), tab.has("#dora_count")) == ("2", False)

    tap(tab, "#edit", "#rack [data-item='8s']", "5s")  # no mode is left on to take this for an indicator
    assert (query(tab)["hand"], query(tab)["dora"]) == ("234m34567p22567s", "1s")

    tap(tab, "#add-ura", "#picker [data-tile='1z']")
    assert tab.url.endswith("dora=1s&ura=1z&riichi=1")
    tap(tab, "#ura-rack button", "#dora-rack button", "[name=riichi]", "[name=ippatsu]")
    assert tab.url.endswith("round=E&riichi=1&ippatsu=1")
    tap(tab, "#more summary", "[name=double_riichi]")
    assert query(tab)["riichi"] == "2"
    tap(tab, "[name=riichi]")
    assert tab.url.endswith("round=E")


@in_chromium
def test_clear_drops_the_last_hands_own_and_keeps_the_scoreboards(open_tab):
    table = "agari=ron&seat=W&round=S"
    own = f"hand?rule=mleague&hand={READY}&win=2p&{table}&dora=1z&honba=1&sticks=2&riichi=1&ippatsu=1&from=E"
    tab = open_tab(own)
    tap(tab, "#next-hand")
    assert tab.url.endswith(f"rule=mleague&{table}&honba=1")
    tap(tab, "#undo")
    assert tab.url.endswith(own)

    tap(tab.go(f"{own}&game=rule%3Dmleague"), "#next-hand")
    assert tab.url.endswith(f"rule=mleague&{table}&honba=1&sticks=2&riichi=1&from=E&game=rule%3Dmleague")


@in_chromium
def test_the_palette_follows_the_rule_set(open_tab):
    def disabled():
        return tab.evaluate("[...document.querySelectorAll('[data-tile]:disabled')].map((key) => key.dataset.tile)")

    tab = open_tab("hand?hand=0555p111z&dora=1z")
    assert disabled() == ["5p", "1z", "0p"]
    tap(tab, "chi")
    tab.select("#rule", "tenhou3")
    assert disabled() == ["2m", "3m", "4m", "5m", "6m", "7m", "8m", "5p", "1z", "0m", "0p"]
    tap(tab, "[value=kita-up]")
    assert query(tab)["kita"] == "1"
    assert tab.select("#rule", "tenhou").has("#detail .note", "抜きドラ")
    assert query(tab.select("#rule", "tenhou3"))["kita"] == "1"

    tab.go("hand?rule=jpml")
    tap(tab, "ankan", "5m", "pon", "5z", "minkan", "5z")
    assert query(tab)["hand"] == "ankan5555m.kakan5555z"
    tab.select("#rule", "mleague")
    tap(tab, "chi", "0s", "3s", "run", "9p")
    assert query(tab)["hand"] == "789p.ankan0555m.kakan5555z.chi340s"


@in_chromium
def test_thirteen_tiles_keep_the_palette_until_done_and_back_follows_a_draw(open_tab):
    tab = open_tab("hand?hand=234m34567p2267s")
    tap(tab, "8s")
    assert (tab.has("#palette .keys"), tab.reload().has("#palette .keys")) == (True, True)
    tap(tab, "#done")
    assert (tab.has("#palette .keys"), tab.in_view("#ron-2p")) == (False, True)
    tap(tab, "#ron-2p")
    assert tab.text(".figure strong") == "2,000点"
    assert len(rack(tab.back()).split()) == 13


def test_without_javascript_the_text_box_is_the_way_in(open_page):
    page = open_page("hand", java_script_enabled=False)
    assert page.locator("#palette").is_hidden()
    page.fill("#hand", "23455m67s [777z] (2222p) 8s")
    with page.expect_navigation():
        page.press("#hand", "Enter")
    page.tap('[name="agari"][value="tsumo"]')
    with page.expect_navigation():
        page.get_by_role("button", name="計算する").tap()
    assert page.locator(".figure").inner_text() == "400・800"


CUT_OFF = """[...document.querySelectorAll("#answer > :is(.context, .gloss)")]
  .filter((line) => line.scrollWidth > line.clientWidth + 1 || line.scrollHeight > line.clientHeight + 2)
  .map((line) => line.textContent)"""


def test_the_english_answer_fits_a_phone(open_tab):
    tab = open_tab("hand")
    for address in (
        "?han=4&fu=30&agari=tsumo&rule=tenhou&honba=1&kuitan=0&kazoe=0",
        "?fu=110&han=3&agari=tsumo&honba=12&rule=majsoul3",
        "?fu=auto&wait=kanchan&agari=tsumo&set1=anko&set2=anko&set3=anko&han=1",
        "hand?hand=23m567p22678s9p.chi234m",
        "hand?hand=234m88p23678s.chi456p&win=1s",
    ):
        assert tab.go(f"{address}&lang=en").evaluate(CUT_OFF) == []
