"""With the server stopped, a device that keeps the site answers as the server did."""

import re
from hashlib import sha256
from html import unescape
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from urllib.parse import quote, urlencode, urlsplit

import pytest

from app.scoring.presets import PRESETS
from tests.browser.device import PYODIDE, downloads, keep, patiently, require_runtime
from tests.case_files import read_cases
from tests.helpers import PATHS
from tests.serving import serving

SHEET = "rule=tenhou&p=A&p=B&p=C&p=D&p=%E6%9D%B1&g=1_42300.2_28100.3_-1200.5_30800"
GAME = "rule=tenhou&p1=A&p2=%D7%90&h=tsumo.w1-1000all&h=ron.d3.w4-mangan.r4"
NOT_ON_THE_DEVICE = re.compile(r"\.png|worker\.js|/live/|/photo/|lang=(zh|ko)")  # only two languages are added to it
ODD_ONES = [
    f"/mahjong/sheet?{SHEET}",
    f"/mahjong/sheet.csv?{SHEET}",
    f"/mahjong/sheet.svg?{SHEET}",
    f"/mahjong/api/sheet?{SHEET}",
    f"/mahjong/game.svg?{GAME}",
    f"/mahjong/game?{GAME}&do=undo",
    "/mahjong/hand.svg?hand=123m055p789s11z.pon555z",
    "/mahjong/hand/?hand=1378m2459p3468s15z",
    "/mahjong/practice?kind=points&fu=40&han=3&answer=2600",
    "/mahjong/?Fu=40&amp;han=%EF%BC%93&rule=%ff",
    "/mahjong/%E7%84%A1%E3%81%84?lang=en",
    "/mahjong/api/none",
    "/mahjong/?han=" + "1" * 33_000,
]
PER_CONNECTION = {"date", "server", "connection", "content-length", "transfer-encoding", "vary"}

FETCH_ALL = """async (requests) => {
  const replies = [];
  for (const [url, form] of requests) {
    const reply = await fetch(url, form ? { method: "POST", body: new URLSearchParams(form) } : {});
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await reply.arrayBuffer()));
    const hex = [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
    replies.push([reply.status, Object.fromEntries(reply.headers), hex]);
  }
  return replies;
}"""


def ask(tab, url, form=None):
    """The server's status, headers and body, after any redirect but a drill's, which is to a random question."""
    connection = HTTPConnection(urlsplit(tab.site).netloc)
    headers = {"Content-Type": "application/x-www-form-urlencoded"} if form else {}
    connection.request("POST" if form else "GET", url, form, headers)
    reply = connection.getresponse()
    body = reply.read()
    connection.close()
    if (location := reply.getheader("Location")) and "practice" not in url:
        return ask(tab, location)
    return reply.status, {name.lower(): value for name, value in reply.getheaders()}, body


def varied_urls(tab, each):
    """Every route, `each` cases from every file as pages, live updates or JSON, and a link from every page."""
    rng = Random(0)
    urls = [f"{path}?rule={rng.choice(list(PRESETS))}&lang={rng.choice(('ja', 'en'))}" for path in PATHS.values()]
    for file in sorted((Path(__file__).parents[1] / "cases").glob("*.jsonl*")):
        cases = read_cases(file)
        for case in rng.sample(cases, min(each, len(cases))):
            url = quote(case["url"], safe="/?=&%+")
            page = url.replace("api/score", "").replace("api/shanten", "hand").replace("api/", "")
            urls.append(rng.choice((url, page, f"{page}&lang=en", f"{page}&part=result")))
    urls += ODD_ONES
    urls += [ask(tab, f"/mahjong/practice?kind={kind}")[1]["location"] for kind in ("points", "hand", "waits", "cut")]
    for url in rng.sample(urls, min(len(urls), 8 * each)):
        links = re.findall(r'<a [^>]*href="(/mahjong/[^"#]+)"', ask(tab, url)[2].decode(errors="replace"))
        urls += map(unescape, rng.sample(links, min(1, len(links))))
    return [url for url in dict.fromkeys(urls) if not NOT_ON_THE_DEVICE.search(url)]


def comparable(status, headers, digest):
    return status, {name: value for name, value in headers.items() if name not in PER_CONNECTION}, digest


@pytest.mark.parametrize("engine", ["chromium", pytest.param("webkit", marks=pytest.mark.slow)])
def test_without_the_server_every_reply_is_the_same_and_an_evening_can_be_played(open_tab, engine):
    require_runtime()
    with serving(FUHAN_PYODIDE=PYODIDE) as server:
        tab = open_tab("device", server=server, service_workers="allow")
        assert keep(tab) == "ready"
        tab.until("navigator.serviceWorker.getRegistration('/').then((door) => Boolean(door?.active))")
        assert not [name for name in downloads(tab) if name.startswith("en-")]
        tab.go("?lang=en")  # which adds the language
        tab.network.status = lambda path: 502 if "han=13" in path else None
        patiently(lambda: tab.evaluate("async () => (await fetch('?lang=en&han=13')).ok"))
        tab.network.status = None
        requests = [(url, None) for url in varied_urls(tab, each=30 if engine == "chromium" else 2)]
        requests.append((f"/mahjong/sheet?{SHEET}", urlencode({"add": "A\tB\tC\tD\n40000\t30000\t20000\t10000"})))
        replies = {request: ask(tab, *request) for request in requests}

    # A drill that is asked for no particular question deals one at random.
    dealt = {
        request
        for request, reply in replies.items()
        if re.search("practice|quiz", request[0]) and "etag" not in reply[1]
    }
    expected = {
        request: comparable(status, headers, sha256(body).hexdigest())
        for request, (status, headers, body) in replies.items()
        if request not in dealt
    }
    assert len(expected) > (300 if engine == "chromium" else 60)
    assert {status for status, _, _ in expected.values()} >= {200, 400, 404, 414}
    given = tab.evaluate(FETCH_ALL, [list(request) for request in expected])
    pairs = zip(expected, given, strict=True)
    assert [request for request, reply in pairs if comparable(*reply) != expected[request]] == []

    assert len({tab.go("practice?kind=hand").url for _ in range(2)}) == 2
    for door in ("/", "/mahjong"):
        assert tab.go(f"{door}?fu=40&han=3").has("#answer", "5,200")
    tab.network.status = 503  # the relay's own page stands for another site's, and for the server's own routes
    for path in ("/blog/", "/mahjong-club/", "/mahjong/api/live/abc", "/mahjong/api/photo"):
        assert tab.evaluate("async (path) => (await fetch(path)).status", path) == 503
    assert tab.go("/blog/").text("h1") == tab.go("/mahjong-club/").text("h1") == "Bad gateway"
    play_a_game_and_enter_it_on_a_sheet(tab)


def play_a_game_and_enter_it_on_a_sheet(tab):
    tab.go("game?rule=tenhou&length=east&p1=A&p2=B&p3=C&p4=D")
    for winner, payer, call in ((2, 3, "3900"), (3, "tsumo", "1300_2600"), (4, 1, "mangan"), (2, 1, "2000")):
        tab.tap(f"#win-{winner}").tap(f"[name=payer][value='{payer}']").tap(f"[value='{call}']").tap("#record")
    tab.reload().tap("#end").tap("#to-new-sheet")
    assert "&g=1_13700.2_28300.3_26300.4_31700" in tab.url

    for line, hundreds in enumerate(("423", "281", "196"), 1):
        tab.type(f"#score{line}", hundreds)
    tab.tap("#save")
    assert tab.url.count("&g=") == 2
    assert tab.has("tfoot", "+")
    tab.go("game?lang=en").wait_for("#kept-items", "2 games")
