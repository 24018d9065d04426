import gzip
import re

import brotli
import pytest
from flask import Response

from app.factory import create_app
from app.server import create_site
from tests.helpers import Page

FORWARDED = {"X-Forwarded-Proto": "https", "X-Forwarded-Host": "example.org", "X-Forwarded-Prefix": "/tools"}


@pytest.fixture
def site(monkeypatch):
    """A client of the application as it is served, under the given environment."""

    def served(**environment):
        for name in ("FUHAN_HOSTS", "FUHAN_PROXIES"):
            monkeypatch.setenv(name, environment.get(name, ""))
        return create_site().test_client()

    return served


def copied_url(client, **headers):
    return client.get("/mahjong/api/score", headers=headers).json["url"].partition("?")[0]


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
        ("zh-TW,en;q=0.5", "zh-Hans"),
        ("ko-KR", "ko"),
    ],
)
def test_the_language_is_the_browsers_unless_chosen(client, header, language):
    headers = {"Accept-Language": header}
    assert f'<html lang="{language}" ' in client.get("/mahjong/", headers=headers).text
    assert '<html lang="en" ' in client.get("/mahjong/?lang=EN", headers=headers).text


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


def test_a_views_own_header_stands():
    app = create_app()
    app.add_url_rule("/own", view_func=lambda: Response(headers={"Content-Security-Policy": "script-src 'self'"}))
    assert app.test_client().get("/own").headers.getlist("Content-Security-Policy") == ["script-src 'self'"]


def test_what_holds_names_and_has_no_head_is_not_indexed(client):
    sheet = "p=A&p=B&p=C&p=D&g=1_40000.2_30000.3_20000.4_10000"
    for path in (
        "api/game?h=draw",
        "game.svg?h=draw",
        f"api/sheet?{sheet}",
        f"sheet.svg?{sheet}",
        f"sheet.csv?{sheet}",
    ):
        reply = client.get(f"/mahjong/{path}")
        assert (reply.status_code, reply.headers["X-Robots-Tag"]) == (200, "noindex"), path
    for path in ("", "score.png", "hand.svg?hand=1m"):
        assert "X-Robots-Tag" not in client.get(f"/mahjong/{path}").headers


def test_forwarded_headers_count_only_when_trusted(site):
    plain, proxied = site(), site(FUHAN_PROXIES="1")
    assert copied_url(plain, **FORWARDED) == "http://localhost/mahjong/"
    for path in ("/mahjong/hand?hand=1112345678999m5m", "/mahjong/guide/fu", "/mahjong/table", "/mahjong/game?h=draw"):
        plain.get(path)  # its fragments must not be reused under the prefix
        page = Page(proxied.get(path, headers=FORWARDED))
        assert page.find(property="og:url")[0]["content"].startswith("https://example.org/tools/mahjong/")
        addresses = [value for e in page.elements for key, value in e.items() if key in ("href", "src", "action")]
        assert [each for each in addresses if not each.startswith(("/tools/", "#", "https://example.org/tools/"))] == []
    assert proxied.get("/", headers=FORWARDED).location == "/tools/mahjong/"
    assert proxied.get("/mahjong?han=3", headers=FORWARDED).location == "/tools/mahjong/?han=3"


@pytest.mark.parametrize(
    ("proxies", "changes", "url"),
    [
        ("2", {}, "https://example.org/tools/mahjong/"),  # the inner proxy replaced the headers, as nginx does
        ("2", {"X-Forwarded-Proto": "https, http"}, "https://example.org/tools/mahjong/"),
        ("2", {"X-Forwarded-Host": "visitor.test, example.org, inner:81"}, "https://example.org/tools/mahjong/"),
        ("1", {"X-Forwarded-Host": "visitor.test, Example.org:443"}, "https://example.org/tools/mahjong/"),
        ("1", {"X-Forwarded-Prefix": "/tools/"}, "https://example.org/tools/mahjong/"),
        ("1", {"X-Forwarded-Prefix": "/"}, "https://example.org/mahjong/"),
        ("1", {"X-Forwarded-Prefix": "//other.test", "X-Forwarded-Proto": "data"}, "http://example.org/mahjong/"),
    ],
)
def test_the_address_is_the_outermost_proxys(site, proxies, changes, url):
    assert copied_url(site(FUHAN_PROXIES=proxies), **(FORWARDED | changes)) == url


@pytest.mark.parametrize("host", ["home_nas:8000", "192.168.1.5:8000", "[::1]:8000", "nas.local"])
def test_any_real_host_is_in_copied_urls(site, host):
    assert copied_url(site(), Host=host) == f"http://{host}/mahjong/"
    assert site().get("/mahjong/guide", headers={"Host": host}).location == "/mahjong/guide/"


def test_only_listed_hosts_are_answered(site):
    client = site(FUHAN_HOSTS="Example.org, home_nas:8000,麻雀.test .club.test")

    def status(host, path="/mahjong/api/score"):
        return client.get(path, headers={"Host": host}).status_code

    for host in ("example.org", "EXAMPLE.org:8443", "example.org.", "home_nas", "a.club.test", "127.0.0.1:8000"):
        assert status(host) == 200, host
    assert status("麻雀.test".encode("idna").decode()) == 200
    for host in ("other.test", "www.example.org", "myclub.test", "localhost", "172.17.0.2:8000"):
        assert (status(host), status(host, "/healthz")) == (400, 200), host


def test_no_link_is_built_from_a_host_that_is_no_address(site):
    headers = FORWARDED | {"X-Forwarded-Host": "example.org/@other.test"}
    assert site(FUHAN_PROXIES="1").get("/mahjong/", headers=headers).status_code == 400


def test_a_cached_page_is_revalidated_by_all_that_it_depends_on(site, monkeypatch):
    client = site(FUHAN_PROXIES="1")
    first = client.get("/mahjong/", headers=FORWARDED)
    known = FORWARDED | {"If-None-Match": first.headers["ETag"]}
    assert set(first.vary) == {"Accept-Language", "Accept-Encoding"}
    assert first.cache_control.no_cache
    assert client.get("/mahjong/", headers=known).status_code == 304
    changes = {
        "Accept-Language": "en",
        "X-Forwarded-Proto": "http",
        "X-Forwarded-Host": "other.test",
        "X-Forwarded-Prefix": "",
    }
    for name, value in changes.items():
        assert client.get("/mahjong/", headers=known | {name: value}).status_code == 200, name
    monkeypatch.setattr("app.web.http.RELEASE", "next")
    assert client.get("/mahjong/", headers=known).status_code == 200


def test_errors_and_posts_are_never_unmodified(client):
    known = {"If-None-Match": client.get("/mahjong/").headers["ETag"]}
    replies = [client.get(url, headers=known) for url in ("/mahjong/?fu=1", "/nothing")]
    replies.append(client.post("/mahjong/", headers=known))
    question = "/mahjong/practice?kind=points&fu=30&han=3&oya=0&agari=ron"
    known = {"If-None-Match": client.get(question).headers["ETag"]}
    replies.append(client.post(question, data=f"{question.partition('?')[2]}&answer=3900", headers=known))
    assert [reply.status_code for reply in replies] == [400, 404, 405, 200]
    assert all(reply.cache_control.no_store and "ETag" not in reply.headers for reply in replies)


def test_static_files_are_fingerprinted_and_kept(client):
    address = re.search(r'src="([^"]+site\.js)"', client.get("/mahjong/").text)[1]
    assert client.get(address).cache_control.immutable
    assert client.get("/mahjong/static/older/css/site/base.css").cache_control.no_store


@pytest.mark.parametrize("url", ["/mahjong/", "/mahjong/guide/fu?rule=other", "/nothing"])
def test_pages_and_error_pages_are_compressed(site, url):
    client = site()
    plain = client.get(url).data
    for accepted, decompress in (("br, gzip;q=0", brotli.decompress), ("gzip, br;q=0", gzip.decompress)):
        reply = client.get(url, headers={"Accept-Encoding": accepted})
        assert decompress(reply.data) == plain
        assert reply.content_length == len(reply.data) < len(plain) / 2


def test_a_card_is_not_compressed_again(site):
    assert site().get("/mahjong/score.png", headers={"Accept-Encoding": "gzip, br"}).data.startswith(b"\x89PNG")
