import gzip
import re
from contextlib import closing
from http.client import HTTPConnection

import pytest

from app.factory import create_app
from bench.load import replies_after_sigterm
from bench.server import serving
from tests.helpers import Page

FORWARDED = {"X-Forwarded-Proto": "https", "X-Forwarded-Host": "example.org", "X-Forwarded-Prefix": "/tools"}


def test_the_root_keeps_its_query(client):
    assert client.get("/?han=4&p1=%E6%9D%B1").location == "/mahjong/?han=4&p1=%E6%9D%B1"
    assert client.get("/healthz").status_code == 200


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("", "ja"),
        ("ja-JP,en;q=0.5", "ja"),
        ("en-GB,ja;q=0.9", "en"),
        ("fr,en;q=0.8", "en"),
        ("fr", "ja"),
        ("en;q=0", "ja"),
    ],
)
def test_the_language_is_the_browsers_unless_chosen(client, header, language):
    headers = {"Accept-Language": header}
    assert f'<html lang="{language}">' in client.get("/mahjong/", headers=headers).text
    assert '<html lang="en">' in client.get("/mahjong/?lang=EN", headers=headers).text


def test_errors_are_pages_in_the_visitors_language(client):
    reply = client.get("/mahjong/guide/nothing?lang=en")
    assert (reply.status_code, "Page not found" in reply.text) == (404, True)
    assert "ページが見つかりません" in client.get("/nothing").text
    assert client.get("/mahjong/api/nothing").json["error"]["code"] == "invalid"
    assert client.post("/mahjong/").status_code == 405
    assert client.get("/mahjong/?" + "a" * 32_001).status_code == 414


@pytest.mark.parametrize("url", ["/mahjong/", "/mahjong/?fu=1", "/nothing", "/mahjong/api/score", "/mahjong/practice"])
def test_security_headers_and_no_cookie(client, url):
    headers = client.get(url).headers
    assert "default-src 'none'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert "Set-Cookie" not in headers


def test_forwarded_headers_count_only_when_trusted(client):
    assert client.get("/mahjong/api/score", headers=FORWARDED).json["url"].startswith("http://localhost/mahjong/?")
    proxied = create_app(TESTING=True, TRUSTED_PROXIES=1).test_client()
    for path in ("/mahjong/hand?hand=1112345678999m5m", "/mahjong/guide/fu", "/mahjong/table", "/mahjong/game?h=draw"):
        client.get(path)  # its fragments must not be reused under the prefix
        page = Page(proxied.get(path, headers=FORWARDED))
        assert page.find(property="og:url")[0]["content"].startswith("https://example.org/tools/mahjong/")
        addresses = [value for e in page.elements for key, value in e.items() if key in ("href", "src", "action")]
        assert [each for each in addresses if not each.startswith(("/tools/", "#", "https://example.org/tools/"))] == []
    assert proxied.get("/", headers=FORWARDED).location == "/tools/mahjong/"


def test_other_hosts_are_refused_where_hosts_are_listed():
    client = create_app(TESTING=True, TRUSTED_HOSTS=["example.org"]).test_client()
    assert [client.get("/mahjong/", headers={"Host": host}).status_code for host in ("example.org", "other.test")] == [
        200,
        400,
    ]


def test_a_cached_page_is_revalidated_by_language_and_release(client, monkeypatch):
    first = client.get("/mahjong/")
    known = {"If-None-Match": first.headers["ETag"]}
    assert set(first.vary) == {"Accept-Language", "Accept-Encoding"}
    assert first.cache_control.no_cache
    assert client.get("/mahjong/", headers=known).status_code == 304
    assert client.get("/mahjong/", headers=known | {"Accept-Language": "en"}).status_code == 200
    monkeypatch.setattr("app.web.http.RELEASE", "next")
    assert client.get("/mahjong/", headers=known).status_code == 200


def test_static_files_are_fingerprinted_compressed_and_kept(client):
    address = re.search(r'href="([^"]+site\.css)"', client.get("/mahjong/").text)[1]
    reply = client.get(address, headers={"Accept-Encoding": "gzip"})
    assert reply.cache_control.immutable
    assert b"--felt" in gzip.decompress(reply.data)
    assert client.get("/mahjong/static/older/site.css").cache_control.no_store


def test_a_live_update_is_the_answer_without_the_form(client):
    page = Page(client.get("/mahjong/?han=4&part=result"))
    assert "8,000点" in page.text
    assert page.find(tag="form") == []


def test_the_command_ignores_modules_in_the_current_folder(tmp_path, monkeypatch):
    for name in ("wsgi.py", "config.py", "app.py"):
        (tmp_path / name).write_text("raise SystemExit(1)")
    monkeypatch.chdir(tmp_path)
    with serving() as server, closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        connection.request("GET", "/mahjong/?rule=jpml&fu=30&han=4&oya=0&agari=ron")
        assert "7,700点" in connection.getresponse().read().decode()


def test_the_server_finishes_its_requests_on_sigterm():
    with serving() as server:
        assert replies_after_sigterm(server) == [200] * 20
        assert server.process.wait(10) == 0
