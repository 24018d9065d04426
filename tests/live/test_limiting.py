import pytest

from app.limiting import forget_counts, limit
from app.server import create_site


@pytest.fixture
def ask(monkeypatch):
    """Asks for something that is allowed twice a minute, behind this many proxies."""

    def behind(proxies):
        monkeypatch.setenv("FUHAN_PROXIES", str(proxies))
        site = create_site()
        site.add_url_rule("/mahjong/api/costly", "costly", lambda: limit("costly", "2/minute") or "done")
        return lambda address, forwarded="": site.test_client().get(
            "/mahjong/api/costly", environ_base={"REMOTE_ADDR": address}, headers={"X-Forwarded-For": forwarded}
        )

    forget_counts()
    return behind


def test_each_address_has_its_own_count_and_a_header_is_not_believed(ask):
    get = ask(proxies=0)
    assert [get("192.0.2.1", f"192.0.2.{n}").status_code for n in (7, 8, 9)] == [200, 200, 429]
    assert get("192.0.2.2").status_code == 200


def test_behind_a_proxy_the_visitor_is_the_one_that_it_names(ask):
    get = ask(proxies=1)
    assert [get("127.0.0.1", f"192.0.2.{n}, 192.0.2.1").status_code for n in (7, 8, 9)] == [200, 200, 429]
    assert get("127.0.0.1", "192.0.2.2").status_code == 200


def test_an_ipv6_household_counts_as_one(ask):
    get = ask(proxies=0)
    assert [get(f"2001:db8::{n}").status_code for n in (1, 2, 3)] == [200, 200, 429]
    assert get("2001:db8:0:1::1").status_code == 200
    assert [get(f"::ffff:192.0.2.{n}").status_code for n in (1, 2, 3)] == [200] * 3
