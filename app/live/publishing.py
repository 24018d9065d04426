"""A keeper's write: when it may replace what stands, and what it becomes."""

from typing import Any, NamedTuple

from app.live import keys
from app.live.content import READERS, LiveGame, LiveSheet
from app.live.reporting import caught_up
from app.live.store import Change
from app.live.trouble import Trouble
from app.web.http import MAX_QUERY_BYTES

LONGEST_QUERY = MAX_QUERY_BYTES - 100  # a copy's address has the language too

_LONGEST_PEN = 64
_MOST_VERSIONS = 10**12
_MOST_REPORTING_LINKS = 10**6
_LAST_REPORT = 10**11  # its number is a time, and later reports need room after it


class Publication(NamedTuple):
    kind: str
    content: LiveGame | LiveSheet
    after: int  # the version last seen
    pen: str  # names the device, whose own earlier write is no conflict even if its reply was lost
    reporting: int  # the reporting link in use, so that a replaced one stays so when a lost link is put back


def read_publication(body: dict[str, Any]) -> Publication:
    """Raises `Trouble`, or the `Refusal` that the game's or the sheet's own page would show."""
    kind, query, pen = body.get("kind"), body.get("query"), body.get("pen", "")
    if not (isinstance(kind, str) and kind in READERS and isinstance(query, str) and _is_pen(pen)):
        raise Trouble("bad_request")
    after = _count(body.get("after"), _MOST_VERSIONS)
    reporting = _count(body.get("reporting", 0), _MOST_REPORTING_LINKS)
    if len(query) > MAX_QUERY_BYTES:
        raise Trouble("too_long")
    content = READERS[kind](query)
    content.check()
    if isinstance(content, LiveSheet) and content.sheet.reports > _LAST_REPORT:
        raise Trouble("bad_request")
    if len(content.query) > LONGEST_QUERY:
        raise Trouble("too_long")
    return Publication(kind=kind, content=content, after=after, pen=pen, reporting=reporting)


def publish(change: Change, key: str, given: Publication) -> None:
    """Reports that came meanwhile are taken in. Another keeper's write is a conflict, unless it was the same."""
    link, content = change.link, given.content
    query = caught_up(change, content).query if isinstance(content, LiveSheet) else content.query
    reporting = max(link.reporting, given.reporting)
    change.set(reporting=reporting, report_key_hash=keys.hashed(keys.report_key(key, reporting)))
    if (given.kind, query) == (link.kind, link.query):
        return
    is_own = bool(given.pen) and given.pen == link.pen
    if link.version and not (link.written <= given.after <= link.version or is_own):
        raise Trouble("conflict")
    change.add_version(query, after=given.after)
    revision = content.stamp.revision if content.stamp else ""
    change.set(kind=given.kind, written=change.link.version, written_rev=revision, pen=given.pen)


def replace_reporting_link(change: Change, key: str) -> None:
    reporting = change.link.reporting + 1
    change.set(reporting=reporting, report_key_hash=keys.hashed(keys.report_key(key, reporting)))
    change.add_version(change.link.query)  # so that the keeper's other devices hear of it


def _is_pen(pen: object) -> bool:
    return isinstance(pen, str) and len(pen) <= _LONGEST_PEN and (not pen or bool(keys.KEY.fullmatch(pen)))


def _count(given: object, most: int) -> int:
    if type(given) is not int or not 0 <= given <= most:
        raise Trouble("bad_request")
    return given
