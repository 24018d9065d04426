import pytest
from playwright.sync_api import expect

QUESTION = "practice?kind=points&fu=30&han=2&oya=1&agari=ron&lang=en"


@pytest.mark.parametrize("javascript", [True, False])
def test_questions_of_every_kind_can_be_played(open_page, client, javascript):
    for kind in ("points", "fu", "hand"):
        page = open_page(f"practice?kind={kind}", java_script_enabled=javascript)
        for _ in range(4):
            right = client.get(
                f"/mahjong/api/{'score' if kind == 'points' else 'hand'}?{page.url.partition('?')[2]}"
            ).json
            page.fill("#answer", str(right["fu"]) if kind == "fu" else "/".join(map(str, right["payments"].values())))
            page.press("#answer", "Enter")
            expect(page.locator(".marked.right")).to_be_in_viewport()
            with page.expect_navigation():
                page.tap("#next")


def test_the_record_counts_each_question_once_and_misses_come_back(open_page):
    page = open_page(QUESTION)
    page.context.add_init_script("Math.random = () => 0.1")
    page.locator('[name="pick"]:not([value="2,900"])').first.tap()
    expect(page.locator("#record")).to_have_text("Streak 0 · 0% right (0 of 1)")
    page.reload()
    expect(page.locator("#record")).to_have_text("Streak 0 · 0% right (0 of 1)")
    assert "again=points.dealer" in page.get_attribute("#next", "href")
    with page.expect_navigation():
        page.tap("#next")
    assert "oya=1" in page.url


def test_fu_are_asked_only_while_they_matter(open_page):
    page = open_page("practice?kind=hand&hand=123456p24789s99m&win=3s&riichi=1&dora_count=4")
    fu = page.locator('[name="my_fu"][value="30"]')
    expect(fu).to_be_hidden()
    page.tap('[name="my_han"][value="4"]')
    expect(fu).to_be_visible()
    page.tap('[name="my_han"][value="5"]')
    expect(fu).to_be_hidden()


def test_a_record_stored_in_format_1_carries_on(open_page):
    page = open_page(QUESTION)
    stored = '{"version":1,"streak":2,"right":2,"asked":3,"missed":{"fu.kan":2},"last":""}'
    page.evaluate("(stored) => (localStorage['fuhan.practice'] = stored)", stored)
    page.get_by_role("button", name="2,900").tap()
    expect(page.locator("#record")).to_have_text("Streak 3 · 75% right (3 of 4)")
