"""The tap that confirms a reading."""

from urllib.parse import parse_qsl, urlencode, urlsplit

import pytest

LOOSE = "&".join(f"part0={code}" for code in ["2m", "3m", "4m", "5m", "5m", "6s", "7s", "8s"])
PON, KAN, HALF_KAN = "&part1=7z" * 3, "&part2=2p" * 4, "&part2=2p" * 2


def confirmed(client, query):
    reply = client.get(f"/mahjong/photo?do=confirm&{query}")
    assert (reply.status_code, urlsplit(reply.location).path) == (303, "/mahjong/hand")
    return dict(parse_qsl(urlsplit(reply.location).query))


@pytest.mark.parametrize(
    ("query", "hand", "win"),
    [
        (f"{LOOSE}{PON}{KAN}&lie1=called&lie2=called&won=0-0", "3455m678s.pon777z.minkan2222p", "2m"),
        (f"{LOOSE}{PON}{KAN}&lie1=loose&lie2=hidden&won=1-2", "23455m678s77z.ankan2222p", "7z"),
        (f"{LOOSE}{PON}{KAN}&lie1=called&lie2=added&won=1-2", "23455m67s.pon777z.kakan2222p", "8s"),
        (f"part0=none&{LOOSE}{PON}{HALF_KAN}&lie1=called&lie2=hidden&won=0-1", "3455m678s.pon777z.ankan2222p", "2m"),
        (f"{LOOSE}&won=0-0", "23455m678s", None),
    ],
)
def test_the_parts_become_the_hand_pages_keys(client, query, hand, win):
    keys = confirmed(client, query)
    assert (keys["hand"], keys.get("win")) == (hand, win)


def test_the_other_keys_survive_and_the_old_tiles_do_not(client):
    kept = {"rule": "tenhou", "seat": "W", "game": "rule=tenhou&p1=東&r=w1-3900", "kuitan": "0", "lang": "en"}
    assert confirmed(client, f"{urlencode(kept)}&hand=111z&win=1z&edit=1&part0=1m") == kept | {"hand": "1m"}


def test_a_readings_address_leads_back_to_the_page(client):
    assert client.get("/mahjong/photo/read?seat=W").location == "/mahjong/photo?rule=mleague&seat=W"
