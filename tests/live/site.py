"""A program's view of live links: requests that go to each of the site's servers in turn."""

import json
import secrets
from contextlib import closing
from http.client import HTTPConnection
from itertools import cycle
from typing import NamedTuple
from urllib.parse import urlsplit

API = "/mahjong/api/live"
GAME = "rule=mleague&length=south&p1=Aki&p2=Ben&p3=Cho&p4=Dai"
SHEET = "rule=mleague&id=sheetaaa&p=Aki&p=Ben&p=Cho&p=Dai&p=Emi&p=Fay&p=Gen&p=Hal&rev=0"


class Reply(NamedTuple):
    status: int
    headers: object
    text: str

    @property
    def json(self):
        return json.loads(self.text)

    @property
    def trouble(self):
        return self.status, self.json["error"]["code"]


class Site:
    def __init__(self, *servers, database=""):
        self._ports, self.database = cycle([server.port for server in servers]), database

    def ask(self, method, path, key=None, body=None, **headers):
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        if key:
            headers["Authorization"] = f"Bearer {key}"
        with closing(HTTPConnection("127.0.0.1", next(self._ports), timeout=30)) as connection:
            connection.request(method, path, body if isinstance(body, bytes | None) else json.dumps(body), headers)
            reply = connection.getresponse()
            return Reply(reply.status, reply.headers, reply.read().decode())

    def get(self, path, key=None, **headers):
        return self.ask("GET", path, key, **headers)

    def keeper(self, kind="game", query=None):
        """One who has just made a link."""
        keeper = Keeper(self, kind)
        assert keeper.put(query or {"game": GAME, "sheet": SHEET}[kind]).status == 200
        return keeper


class Keeper:
    def __init__(self, site, kind="game", key=None):
        self.site, self.kind, self.key = site, kind, key or secrets.token_hex(16)
        self.link = {"version": 0}

    def put(self, query, **more):
        body = {"kind": self.kind, "query": query, "after": self.link["version"], **more}
        return self._noting(self.site.ask("PUT", API, self.key, body))

    def ask(self, method, path=""):
        return self._noting(self.site.ask(method, API + path, self.key))

    def _noting(self, reply):
        if reply.status == 200 and '"url"' in reply.text:
            self.link = reply.json
        return reply

    @property
    def id(self):
        return self.link["id"]

    @property
    def report_key(self):
        return urlsplit(self.link["report_url"]).fragment.removeprefix("key=")

    @property
    def published(self):
        return self.site.get(f"{API}/{self.id}").json

    @property
    def scored(self):
        """What the game's or the sheet's own JSON says of the published query."""
        return self.site.get(f"/mahjong/api/{self.kind}?{self.published['query']}").json
