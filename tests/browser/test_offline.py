import re

from playwright.sync_api import expect

from bench.server import serving

CACHED = """async () => {
  const cached = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
  return cached.flat().map(({ url }) => url.split("/mahjong/")[1]).filter((url) => !url.startsWith("static/")).sort();
}"""


def wait_for_cache(page, expected):
    for _ in range(100):
        if page.evaluate(CACHED) == expected:
            break
        page.wait_for_timeout(100)
    assert page.evaluate(CACHED) == expected


def test_without_the_server_the_tables_open_and_other_pages_wait_for_it(open_page):
    with serving() as server:
        page = open_page("?han=4", site=server.url, service_workers="allow")
        wait_for_cache(page, ["offline?rule=mleague", "table?rule=mleague"])
        page.select_option("#rule", "jpml")
        wait_for_cache(page, ["offline?rule=jpml", "table?rule=jpml"])  # and no answer

    page.tap('[name="han"][value="3"]')
    page.locator("#failure").get_by_role("link").tap()
    expect(page.locator(".scores").first).to_contain_text("7,700")
    expect(page.locator(".scores thead th").first).to_have_css("border-top-width", "1px")
    page.get_by_role("link", name="7,700").first.tap()
    expect(page.locator("h1")).to_have_text("オフラインです")
    assert "fu=30&han=4" in page.url or "fu=60&han=3" in page.url

    with serving(server.port):
        expect(page.locator(".figure")).to_have_text("7,700点", timeout=15_000)


def test_a_new_release_replaces_the_cache(open_page, server):
    page = open_page("api/score", service_workers="allow")
    page.evaluate(
        "caches.open(`fuhan ${location.origin}/mahjong/ older`).then((cache) => cache.add('/mahjong/table?old'))"
    )
    page.goto(f"{server.url}/mahjong/")
    wait_for_cache(page, ["offline?rule=mleague", "table?rule=mleague"])


def test_it_can_be_installed(open_page):
    page = open_page("", service_workers="allow")
    session = page.context.new_cdp_session(page)
    manifest = session.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert re.search(r'"display": "standalone"', manifest["data"])
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
