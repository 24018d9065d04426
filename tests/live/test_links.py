"""Making, following and deleting a link, and what each kind of link cannot do."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import create_engine, select

from app.live.schema import links, reports, versions
from app.live.store import VERSIONS_KEPT
from tests.live.site import API, GAME, SHEET, Keeper

RON = "&h=ron.d1.w2-3900"


def stored_text(site):
    engine = create_engine(site.database)
    with engine.connect() as connection:
        rows = [connection.execute(select(table)).all() for table in (links, versions, reports)]
    engine.dispose()
    return str(rows)


def test_a_link_follows_its_game(site):
    keeper = site.keeper()
    assert re.fullmatch(r"http://127.0.0.1:\d+/mahjong/live/[a-z2-7]{12}", keeper.link["url"])
    first = site.get(f"{API}/{keeper.id}")
    assert (first.json["kind"], first.json["query"], first.json["version"]) == ("game", GAME, 1)
    for path, key in ((f"{API}/{keeper.id}", None), (f"/mahjong/live/{keeper.id}", None), (API, keeper.key)):
        unchanged = site.get(path, key, If_None_Match=first.headers["ETag"])
        assert (unchanged.status, unchanged.text) == (304, "")

    assert keeper.put(GAME + RON).json["version"] == 2
    assert site.get(f"{API}/{keeper.id}", If_None_Match=first.headers["ETag"]).json["version"] == 2
    assert keeper.scored["scores"] == [21100, 28900, 25000, 25000]


def test_only_the_canonical_query_is_stored(site):
    keeper = site.keeper(query=f"lang=en&near=2&secret=1&do=undo&{GAME}")
    assert keeper.published["query"] == GAME


def test_the_watchers_page_shows_the_present_state_and_previews_it(site):
    keeper = site.keeper(query=GAME.replace("Aki", "%3Cb%3EA") + RON)
    page = site.get(f"/mahjong/live/{keeper.id}?lang=en&near=2")
    assert re.search(r'og:title" content="Live: East 2[^"]*Ben\s28,900', page.text)
    assert '<li id="seat-2" class="near dealer">' in page.text
    assert "−7,800" in page.text
    assert "<b>A" not in page.text
    assert 'name="robots" content="noindex"' in page.text
    assert "Set-Cookie" not in page.headers
    assert site.get(f"/mahjong/live/{keeper.id}?near=x&today=7&lang=tlh").status == 200


def test_a_write_that_has_not_seen_the_last_is_refused(site):
    keeper = site.keeper()
    other = Keeper(site, key=keeper.key)
    other.ask("GET")
    keeper.put(GAME + RON)
    assert other.put(GAME + "&h=ron.w3-8000.d1").trouble == (409, "conflict")
    assert other.put(GAME + "&h=ron.w3-8000.d1", after=0).status == 409
    assert other.put(GAME + "&h=ron.w3-8000.d1", after=99).status == 409
    assert keeper.published["query"] == GAME + RON


def test_a_write_whose_reply_was_lost_is_neither_doubled_nor_in_the_way(site):
    keeper, pen = site.keeper(), "p" * 22
    assert [keeper.put(GAME + RON, after=1, pen=pen).json["version"] for _ in range(2)] == [2, 2]
    assert keeper.put(GAME + RON * 2, after=1, pen="q" * 22).status == 409
    assert keeper.put(GAME + RON * 2, after=1, pen=pen).json["version"] == 3


@pytest.mark.parametrize("is_new", [True, False])
def test_of_writers_at_one_moment_just_one_wins(site, is_new):
    keeper = Keeper(site) if is_new else site.keeper()
    queries = [f"{GAME}&honba={honba}" for honba in range(1, 7)]
    after = keeper.link["version"]
    with ThreadPoolExecutor(len(queries)) as pool:
        statuses = list(pool.map(lambda query: keeper.put(query, after=after).status, queries))
    assert sorted(statuses) == [200] + [409] * 5
    assert keeper.published["query"] == queries[statuses.index(200)]


@pytest.mark.parametrize(
    ("kind", "query"),
    [
        ("game", ""),
        ("game", "hand=123m456p789s11122z"),
        ("game", GAME + "&h=nonsense"),
        ("game", GAME + "&h=ron.w2-3900.d2"),
        ("game", "rule=nobodys&length=south"),
        ("game", f"id=gameaaaa&{GAME}"),
        ("sheet", GAME),
        ("sheet", "p=A&p=B&p=C&p=D&g=1_1000.2_1000.3_1000.4_1000"),
        ("sheet", "p=A&p=B&p=C&p=D&reports=999999999999"),
        ("hand", GAME),
        (["game"], GAME),
        ("game", None),
    ],
)
def test_what_is_no_game_or_sheet_is_not_stored(site, kind, query):
    keeper = Keeper(site, kind)
    assert keeper.put(query).status == 400
    assert keeper.ask("GET").trouble == (404, "unknown")


@pytest.mark.parametrize("body", [b"", b"[]", b"{", b"[" * 50_000, b'{"kind": "game", "query": "length=east"}'])
def test_a_body_that_cannot_be_read_is_refused(site, body):
    assert site.ask("PUT", API, "k" * 22, body).trouble == (400, "bad_request")


def test_odd_values_and_sizes_are_refused(site):
    keeper = Keeper(site)
    assert [keeper.put(GAME, after=after).status for after in (-1, "0", True, 1.5, 10**30)] == [400] * 5
    assert keeper.put(GAME, pen="\0" * 22).status == 400
    assert keeper.put(GAME + "&x=" + "x" * 32_000).trouble == (413, "too_long")
    assert keeper.put("x" * 100_000).status == 413
    assert keeper.put(GAME.replace("Aki", "\ud800\0")).status in (200, 400)


def test_writing_needs_a_long_key_and_the_public_id_is_none(site):
    keeper = site.keeper()
    body = {"kind": "game", "query": GAME + RON, "after": 1}
    for key in (None, "short", keeper.id):
        assert site.ask("PUT", API, key, body).trouble == (401, "no_key")
        assert site.ask("DELETE", API, key).status == 401
        assert site.get(f"{API}/versions", key).status == 401
    assert [site.ask(method, f"{API}/{keeper.id}", keeper.key, body).status for method in ("PUT", "DELETE")] == [
        405
    ] * 2
    assert site.ask("PUT", f"{API}?key={keeper.key}", None, body).status == 401
    assert keeper.published["version"] == 1


def test_no_key_is_stored_or_shown_to_a_watcher(site):
    keeper = site.keeper("sheet")
    paths = (f"{API}/{keeper.id}", f"/mahjong/live/{keeper.id}")
    seen = stored_text(site) + "".join(site.get(path).text for path in paths)
    assert keeper.id in seen
    assert keeper.key not in seen
    assert keeper.report_key not in seen
    assert keeper.ask("GET", "/qr/pen").headers["Cache-Control"] == "no-store"


def test_a_deleted_link_is_wiped_and_stays_deleted(site):
    keeper = site.keeper(query=GAME.replace("Aki", "Forgotten"))
    etag = site.get(f"{API}/{keeper.id}").headers["ETag"]
    assert [keeper.ask("DELETE").status for _ in range(2)] == [204, 204]
    assert site.get(f"{API}/{keeper.id}", If_None_Match=etag).trouble == (404, "gone")
    page = site.get(f"/mahjong/live/{keeper.id}?lang=en")
    assert (page.status, "has deleted this link" in page.text) == (404, True)
    assert [keeper.put(GAME, after=after).trouble for after in (0, 1)] == [(410, "deleted")] * 2
    assert "Forgotten" not in stored_text(site)


def test_a_keeper_puts_back_a_link_that_the_server_does_not_have(site):
    keeper = Keeper(site, "sheet", key="the-same-key-on-any-server")
    assert keeper.put(SHEET, after=41, reporting=3).status == 200
    assert (keeper.id, keeper.link["version"], keeper.link["reporting"]) == ("snn4ohjz2da2", 42, 3)
    assert keeper.report_key == "Wg2LwKzqkJSKuxafECLf0G"


def test_recent_versions_are_kept(site):
    keeper = site.keeper()
    for honba in range(1, VERSIONS_KEPT + 3):
        keeper.put(f"{GAME}&honba={honba}")
    kept = keeper.ask("GET", "/versions?lang=en").json["versions"]
    assert [each["query"] for each in kept] == [f"{GAME}&honba={honba}" for honba in range(VERSIONS_KEPT + 2, 2, -1)]
    assert kept[-1]["summary"].startswith("East 1, 3 honba")


@pytest.mark.parametrize("id", ["aaaaaaaaaaaa", "short", "%00", "%E3%81%82"])
def test_an_unknown_link_says_so(site, id):
    assert site.get(f"{API}/{id}").trouble == (404, "unknown")
    assert site.get(f"/mahjong/live/{id}").status == 404


def test_watchers_see_who_has_the_wareme(site):
    keeper = site.keeper(query=f"{GAME}&wareme=all&broken=2")
    page = site.get(f"/mahjong/live/{keeper.id}?lang=en")
    assert (page.status, page.text.count('<span class="gap">Wareme</span>')) == (200, 1)


@pytest.mark.parametrize("query", ["rule=mleague&p=A&p=B&p=C", "rule=tenhou3&p=A&p=B"])
def test_a_sheet_with_too_few_players_tells_its_tables_so(site, query):
    page = site.get(f"/mahjong/live/{site.keeper('sheet', query).id}/report?lang=en")
    assert (page.status, "too few players" in page.text) == (409, True)


def test_the_report_form_comes_back_to_its_own_page(site):
    path = f"/mahjong/live/{site.keeper('sheet').id}/report"
    assert f'<form id="conditions" action="{path}"' in site.get(path).text


def test_watchers_see_each_game_under_a_heading(site):
    keeper = site.keeper("sheet", SHEET + "&g=1_40000.2_30000.3_20000.4_10000")
    assert "<i>Game 1</i>" in site.get(f"/mahjong/live/{keeper.id}?lang=en").text
