"""The database over time and in trouble."""

import os
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy import create_engine, inspect, select

from app.limiting import forget_counts
from app.live import api, store
from app.live.schema import MIGRATIONS, NewerSchema, links, migrate, schema
from app.server import create_site
from tests.live.site import API, GAME, Keeper, Site
from tests.serving import serving
from tests.workers import worker_ids

KEY = "k" * 22


@pytest.fixture
def started(monkeypatch):
    """Starts the site in this process, and gives its client."""
    sites = []

    def start(database, **settings):
        for name, value in {"FUHAN_DATABASE": database, **settings}.items():
            monkeypatch.setenv(name, value)
        sites.append(create_site())
        return sites[-1].test_client()

    forget_counts()
    yield start
    for site in sites:
        site.extensions["live"].database.close()


def put(client, key=KEY, query=GAME, after=0):
    body = {"kind": "game", "query": query, "after": after}
    return client.put(f"{API}?lang=en", json=body, headers={"Authorization": f"Bearer {key}"})


@pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")
def test_an_acknowledged_write_outlives_kill_9(new_database):
    url, keeper = new_database(), Keeper(None)
    for honba in (1, 2):
        with serving(FUHAN_DATABASE=url) as server:
            keeper.site, workers = Site(server), worker_ids(server)
            assert keeper.put(f"{GAME}&honba={honba}").json["version"] == honba
            for process in (*workers, server.process.pid):
                os.kill(process, signal.SIGKILL)
    with serving(FUHAN_DATABASE=url) as server:
        keeper.site = Site(server)
        assert keeper.published["query"] == f"{GAME}&honba=2"


def test_while_postgresql_is_down_the_rest_works_and_links_come_back_with_it(postgresql, started):
    client = started(postgresql.new_database())
    id = put(client).json["id"]
    postgresql.stop()
    try:
        page = client.get(f"/mahjong/live/{id}?lang=en")
        assert (page.status_code, "cannot use its database" in page.text) == (503, True)
        assert put(client, query=GAME + "&honba=1", after=1).json["error"]["code"] == "unavailable"
        assert client.get(f"/mahjong/game?{GAME}").status_code == 200
    finally:
        postgresql.start()
    assert client.get(f"{API}/{id}").json["query"] == GAME


def test_a_database_that_hangs_does_not_hold_up_other_pages():
    with socket.create_server(("127.0.0.1", 0), backlog=64) as silent:
        url = f"postgresql://fuhan@127.0.0.1:{silent.getsockname()[1]}/live?connect_timeout=60"
        with serving(FUHAN_DATABASE=url) as server, ThreadPoolExecutor(48) as pool:
            site = Site(server)
            polls = [pool.submit(site.get, f"{API}/aaaaaaaaaaaa") for _ in range(48)]
            with closing(silent.accept()[0]):
                assert site.get("/mahjong/hand").status == 200
                assert not all(poll.done() for poll in polls)
            silent.close()
            assert {poll.result().status for poll in polls} == {503}


@pytest.mark.parametrize(("database", "code"), [("off", "off"), ("sqlite:///{}/a-file/live.sqlite", "unavailable")])
def test_without_a_database_everything_else_works(started, tmp_path, database, code):
    (tmp_path / "a-file").touch()
    client = started(database.format(tmp_path))
    refused = put(client)
    assert (refused.status_code, refused.json["error"]["code"]) == (503, code)
    assert "Everything else works" in client.get("/mahjong/live/aaaaaaaaaaaa?lang=en").text
    assert client.get(f"/mahjong/game?{GAME}").status_code == 200


def test_nothing_is_made_until_a_link_is(started, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    client = started("")
    assert [client.get(path).status_code for path in (f"/mahjong/game?{GAME}", f"{API}/status")] == [200, 200]
    assert list(tmp_path.iterdir()) == []
    put(client)
    assert (tmp_path / "fuhan" / "live.sqlite").exists()


def test_a_full_store_refuses_new_links_and_keeps_the_old(started, new_database):
    client = started(new_database())
    client.application.extensions["live"].most_bytes = 600
    assert [put(client, key=letter * 22).status_code for letter in "abc"] == [200, 200, 507]
    assert put(client, key="a" * 22, query=GAME + "&honba=1", after=1).status_code == 200
    client.delete(API, headers={"Authorization": f"Bearer {'a' * 22}"})
    assert put(client, key="c" * 22).status_code == 200


def test_a_link_expires_over_a_year_after_its_last_use(started, new_database, monkeypatch):
    client, start = started(new_database()), store.now()
    watched, idle, deleted = (put(client, key=letter * 22).json["id"] for letter in "abc")
    client.delete(API, headers={"Authorization": f"Bearer {'c' * 22}"})
    etag = client.get(f"{API}/{watched}").headers["ETag"]

    monkeypatch.setattr(store, "now", lambda: start + 399 * store.DAY)
    client.get(f"{API}/{watched}", headers={"If-None-Match": etag})
    monkeypatch.setattr(store, "now", lambda: start + 401 * store.DAY)
    assert [client.get(f"{API}/{id}").status_code for id in (watched, idle, deleted)] == [200, 404, 404]
    assert [put(client, key=letter * 22, after=1).status_code for letter in "bc"] == [200, 410]


def test_too_many_new_links_wait_and_old_ones_go_on(started, new_database, monkeypatch):
    monkeypatch.setattr(api, "NEW_LINKS", "2/hour")
    client = started(new_database())
    replies = [put(client, key=letter * 22) for letter in "abc"]
    assert [reply.status_code for reply in replies] == [200, 200, 429]
    assert int(replies[-1].headers["Retry-After"]) > 0
    assert put(client, key="a" * 22, query=GAME + "&honba=1", after=1).status_code == 200


def test_a_migration_runs_once_and_whole_or_not_at_all(started, new_database):
    url = new_database()
    id = put(started(url)).json["id"]
    engine = create_engine(url)

    def add_a_column(connection):
        connection.exec_driver_sql("ALTER TABLE fuhan_links ADD COLUMN colour TEXT DEFAULT 'green'")

    def after(*migrations):
        with engine.begin() as connection:
            migrate(connection, (*MIGRATIONS, *migrations))
            columns = [column["name"] for column in inspect(connection).get_columns(links.name)]
            return (
                connection.scalar(select(schema.c.version)) - len(MIGRATIONS),
                "colour" in columns,
                connection.scalar(select(links.c.id)),
            )

    with pytest.raises(ZeroDivisionError):
        after(add_a_column, lambda _: 1 / 0)
    assert after() == (1, False, id)
    assert [after(add_a_column) for _ in range(2)] == [(2, True, id)] * 2
    with pytest.raises(NewerSchema):
        after()
    assert started(url).get(f"{API}/{id}").status_code == 503
    engine.dispose()
