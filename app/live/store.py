"""Live links in the database: their recent versions, their reports, and how long and how much is kept."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import time
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, func, select
from sqlalchemy.dialects import postgresql, sqlite

from app.live import keys
from app.live.database import Database
from app.live.schema import links, reports, versions
from app.live.trouble import Trouble

DAY = 24 * 3600 * 1000
KEPT_UNUSED = 400 * DAY  # a yearly meeting finds last year's link
VERSIONS_KEPT = 30

_ROW_BYTES = 150  # about what a row takes besides its text
_SWEEP_EVERY = DAY // 24


class Link(NamedTuple):
    """A row of `links`, with the query of its latest version."""

    id: str
    key_hash: str
    is_deleted: bool
    kind: str
    version: int  # 0 until something is published
    changed: int
    used: int
    size: int
    written: int
    written_rev: str
    pen: str
    reporting: int
    report_key_hash: str
    held: int
    query: str


class Version(NamedTuple):
    version: int
    changed: int
    query: str


class Report(NamedTuple):
    number: int  # the second at which it came, or the next that was free, so that a lost database does not reuse one
    game: str
    text: str  # empty where the keeper has taken the game off
    reporting: int  # which reporting link sent it; 0 for the keeper
    is_held: bool = False  # it was not entered, since it would have overwritten the keeper
    is_seen: bool = False  # the keeper has decided on it

    @property
    def is_waiting(self) -> bool:
        return self.is_held and not self.is_seen


_LATEST = (versions.c.link == links.c.id) & (versions.c.version == links.c.version)
_IS_WANTED = links.c.id == bindparam("id")
_LINK = select(links, func.coalesce(versions.c.query, "")).outerjoin(versions, _LATEST).where(_IS_WANTED)
_FRESHNESS = select(links.c.version, links.c.changed, links.c.used).where(_IS_WANTED)


def now() -> int:
    return int(time() * 1000)


class Store:
    def __init__(self, database: Database, most_bytes: int) -> None:
        self.database, self.most_bytes = database, most_bytes
        self._swept = 0

    def read(self, id: str) -> Link:
        """Reading counts as use."""
        self._sweep()
        with self.database.transaction() as connection:
            link = _read(connection, id)
        if link is None or link.is_deleted:
            raise Trouble("gone" if link else "unknown")
        if link.used < now() - DAY:
            link = self._touched(link)
        return link

    def freshness(self, id: str) -> tuple[int, int] | None:
        """The version and its time, which is all that a poll needs. None where the link has to be `read`."""
        with self.database.transaction() as connection:
            row = connection.execute(_FRESHNESS, {"id": id}).first()
        return (row.version, row.changed) if row and row.used >= now() - DAY else None

    def versions(self, id: str) -> list[Version]:
        """The latest first."""
        columns = select(versions.c.version, versions.c.changed, versions.c.query)
        with self.database.transaction() as connection:
            rows = connection.execute(columns.where(versions.c.link == id).order_by(versions.c.version.desc()))
            return [Version(*row) for row in rows]

    def reports(self, id: str) -> list[Report]:
        with self.database.transaction() as connection:
            return _reports(connection, id)

    @contextmanager
    def changing(self, id: str, *, making_with: str | None = None) -> Iterator["Change"]:
        """One writer at a time has a link, on any number of servers. Given its key, a missing link is made."""
        self._sweep()
        with self.database.transaction() as connection:
            # Writing first takes the lock: on the row in PostgreSQL, and on the file in SQLite.
            is_there = connection.execute(links.update().where(links.c.id == id).values(used=now())).rowcount
            if not is_there and making_with:
                self._make(connection, id, making_with)
            link = _read(connection, id, locking=True)
            if link is None:
                raise Trouble("unknown")
            yield Change(connection, link)

    def _make(self, connection: Connection, id: str, key: str) -> None:
        if connection.execute(select(func.coalesce(func.sum(links.c.size), 0))).scalar_one() >= self.most_bytes:
            raise Trouble("full")
        insert = sqlite.insert if connection.dialect.name == "sqlite" else postgresql.insert
        row = insert(links).values(id=id, key_hash=keys.hashed(key), used=now(), size=_ROW_BYTES)
        connection.execute(row.on_conflict_do_nothing())  # another server may have made it this moment

    def _touched(self, link: Link) -> Link:
        """A database that cannot be written can still be watched."""
        try:
            with self.changing(link.id) as change:
                return change.link
        except Trouble:
            return link

    def _sweep(self) -> None:
        if now() - self._swept < _SWEEP_EVERY:
            return
        self._swept = now()
        try:
            with self.database.transaction() as connection:
                connection.execute(links.delete().where(links.c.used < now() - KEPT_UNUSED, ~links.c.is_deleted))
        except Trouble:
            pass  # as above


class Change:
    """A link that nobody else can write until the transaction ends."""

    def __init__(self, connection: Connection, link: Link) -> None:
        self._connection, self.link = connection, link

    def set(self, **values: Any) -> None:
        self._connection.execute(links.update().where(links.c.id == self.link.id).values(**values))
        self.link = self.link._replace(**values)

    def add_version(self, query: str, *, after: int = 0) -> None:
        """Its number is past `after` too, so that those of a restored link do not start again."""
        id, version, changed = self.link.id, max(self.link.version, after) + 1, now()
        self._connection.execute(versions.insert().values(link=id, version=version, changed=changed, query=query))
        self._connection.execute(
            versions.delete().where(versions.c.link == id, versions.c.version <= version - VERSIONS_KEPT)
        )
        self.set(version=version, changed=changed, size=self._size(), held=self._waiting())
        self.link = self.link._replace(query=query)

    def reports(self) -> list[Report]:
        return _reports(self._connection, self.link.id)

    def add_report(self, report: Report) -> None:
        self._connection.execute(reports.insert().values(link=self.link.id, **report._asdict()))

    def mark(self, report: Report, **marks: bool) -> None:
        is_it = (reports.c.link == self.link.id) & (reports.c.number == report.number)
        self._connection.execute(reports.update().where(is_it).values(**marks))

    def delete(self) -> None:
        for table in (versions, reports):
            self._connection.execute(table.delete().where(table.c.link == self.link.id))
        self.set(is_deleted=True, version=0, changed=0, size=_ROW_BYTES, written_rev="", pen="", report_key_hash="")

    def _waiting(self) -> int:
        is_waiting = (reports.c.link == self.link.id) & reports.c.is_held & ~reports.c.is_seen
        return self._connection.execute(select(func.count()).where(is_waiting)).scalar_one()

    def _size(self) -> int:
        sizes = (
            select(func.coalesce(func.sum(func.length(text) + _ROW_BYTES), 0)).where(text.table.c.link == self.link.id)
            for text in (versions.c.query, reports.c.text)
        )
        return _ROW_BYTES + sum(int(self._connection.execute(size).scalar_one()) for size in sizes)


def _read(connection: Connection, id: str, *, locking: bool = False) -> Link | None:
    if locking:  # on its own: a join that had to wait would not see the version that it waited for
        connection.execute(select(links.c.id).where(links.c.id == id).with_for_update())
    row = connection.execute(_LINK, {"id": id}).first()
    return Link(*row) if row else None


def _reports(connection: Connection, id: str) -> list[Report]:
    """The earliest first."""
    columns = select(*(reports.c[name] for name in Report._fields))
    return [Report(*row) for row in connection.execute(columns.where(reports.c.link == id).order_by(reports.c.number))]
