"""The score sheet, kept on a phone."""

from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 664}}
FIVE = "sheet?rule=tenhou&p=A&p=B&p=C&p=D&p=E"
FIRST = "1_42300.2_28100.3_-1200.4_30800"


def tap(page, *selectors):
    for selector in selectors:
        page.tap(selector)
        expect(page.locator("main")).not_to_have_attribute("aria-busy", "true")


def record(page, *scores):
    """Three numbers and one tap, with no scrolling."""
    for line, score in enumerate(scores, 1):
        page.locator(f"#score{line}").press_sequentially(str(abs(score)))
        if score < 0:
            page.tap(f"[name=minus{line}]")
    button = page.locator("#save").bounding_box()
    assert (page.evaluate("scrollY"), button["y"] + button["height"] <= 664) == (0, True)
    tap(page, "#save")


def games(address):
    return parse_qs(urlsplit(address).query).get("g", [])


def test_an_evening_of_five_players(open_page):
    page = open_page("sheet?rule=tenhou&chip=1000", **PHONE)
    page.tap("#name1")
    for name in "ABCDE":
        page.keyboard.type(f"{name}\n")
    tap(page, "#save")

    record(page, 423, 281, -12)
    page.select_option("[name=who1]", "5")
    record(page, 100, 400, 300)
    record(page, 350, 150, 260)
    tap(page, "[value=edit-2]")
    page.fill("#score1", "110")
    expect(page.locator("#score4")).to_have_attribute("placeholder", "190")
    tap(page, "#save")

    page.select_option("[name=who2]", "1")
    page.tap("#play")
    expect(page.locator("#seat-2 bdi")).to_have_text("A")
    tap(page, "#win-2", "[name=payer][value='1']", "[value=mangan]", "#record", "#open-menu", "#menu [value=end]")
    page.tap("#to-own-sheet")
    expect(page.locator("#table tbody tr")).to_have_count(4)
    record(page, 510, 90, 220)

    tap(page, "#chips-tool")
    for player, count in enumerate("3102", 1):
        page.fill(f"#count{player}", count)
    tap(page, "[name=owes2]", "#save")

    assert games(page.url) == [
        FIRST,
        "5_11000.2_40000.3_30000.4_19000",
        "2_35000.3_15000.4_26000.5_24000",
        "2_17000.1_33000.4_25000.5_25000",
        "1_51000.2_9000.4_22000.5_18000",
    ]
    totals = ["+159.3 1位", "+8.1 2位", "−76.2 4位", "+4.8 3位", "−96.0 5位"]
    expect(page.locator("tfoot tr:last-child td")).to_have_text(totals)
    expect(page.locator("[value=edit-5]")).to_be_in_viewport()
    expect(page.locator("#kept-notice")).to_be_hidden()
    tap(page, "#another")
    expect(page.locator("#kept-items .kind")).to_have_text(["成績表", "終局"])
    page.tap("#resume")
    expect(page.locator("tfoot tr:last-child td")).to_have_text(totals)


def test_a_game_comes_back_to_the_sheet_as_it_is_now_or_joins_one(open_page):
    page = open_page(f"{FIVE}&g={FIRST}", **PHONE)
    board = page.context.new_page()
    board.goto(page.url)
    board.tap("#play")
    tap(board, "#draw", "#record")
    record(page, 400, 300, 200)
    tap(board, "#open-menu", "#menu [value=end]")
    results = board.input_value("#share-url")
    board.tap("#to-own-sheet")
    expect(board.locator("#table tbody tr")).to_have_count(3)

    board.goto(results.replace("p4=D", "p4=F"))
    board.tap("#kept-sheets a")
    expect(board.locator("#table thead bdi")).to_have_text(list("ABCDEF"))
    expect(board.locator("#table tbody tr")).to_have_count(4)


def test_a_paste_is_refused_by_line_then_added_and_copied_as_text(open_page):
    page = open_page(f"{FIVE}&g={FIRST}", permissions=["clipboard-read", "clipboard-write"], **PHONE)
    tap(page, "#paste-tool")
    page.fill("#add", "B\tC\tD\tF\n40000\t30000\t20000\t10100")
    page.tap("#paste button")
    expect(page.locator("#add-error")).to_contain_text("2行目：合計が100点多すぎます")
    page.fill("#add", page.input_value("#add").replace("10100", "10000"))
    page.tap("#paste button")
    tap(page, "#open-sharing", "[data-copy=standings-text]")
    expect(page.locator("#toast")).to_contain_text("コピーしました")
    assert page.evaluate("navigator.clipboard.readText()").splitlines()[:3] == [
        "成績表 2戦・6人",
        "1位 A +52.3",
        "2位 B +38.1",
    ]
