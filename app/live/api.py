"""The JSON interface of live links. docs/live.md describes it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from flask import Blueprint, request
from werkzeug import Response

from app.forms.query import encode
from app.limiting import limit
from app.live import API, keys, reporting
from app.live.context import checked, iso_time, plain_visit, revalidated, store, watch_url
from app.live.history import recent_versions, reported_games
from app.live.publishing import publish, read_publication, replace_reporting_link
from app.live.store import KEPT_UNUSED, Change, Link
from app.live.trouble import Trouble
from app.web.qr import qr_reply
from app.web.replies import json_error, json_reply

blueprint = Blueprint("live_api", __name__, url_prefix=API)

# A whole club shares one address, so the limits on it are wide, and those on one link are narrow.
NEW_LINKS = "600/hour; 2000/day"
WRITES = "6000/minute"
WRITES_TO_A_LINK = "600/minute"
MOST_BODY_BYTES = 100_000

_DECISIONS = {"undo": reporting.undo, "accept": reporting.accept, "dismiss": reporting.dismiss}


@blueprint.errorhandler(Trouble)
def troubled(trouble: Trouble) -> Response:
    reply = json_error(trouble.reason, "", plain_visit().say.t.live.trouble[trouble.reason], trouble.status)
    if trouble.reason == "no_key":
        reply.headers["WWW-Authenticate"] = "Bearer"
    return reply


@blueprint.after_request
def never_stored(reply: Response) -> Response:
    reply.headers.setdefault("Cache-Control", "no-store")
    return reply


@blueprint.get("/<id>")
def public(id: str) -> Response:
    link = store().read(checked(id))
    reply = json_reply(_public(link))
    reply.headers.update(revalidated(link))
    return reply


@blueprint.put("")
def put() -> Response:
    key = _key_for_writing()
    given = read_publication(_body())
    with _keeping(key, may_be_new=True) as change:
        publish(change, key, given)
    return json_reply(_for_keeper(change.link, key))


@blueprint.get("")
def own() -> Response:
    key = _key()
    link = _own_link(key)
    reply = json_reply(_for_keeper(link, key))
    reply.headers["ETag"] = revalidated(link)["ETag"]
    return reply


@blueprint.get("/status")
def status() -> Response:
    """It does not touch the database, which is made only when someone asks for a link."""
    if store().database.is_off:
        raise Trouble("off")
    return json_reply({"on": True})


@blueprint.delete("")
def delete() -> Response:
    """A link that the server has lost is marked too, or another device would put it back."""
    key = _key_for_writing()
    with _keeping(key, may_be_new=True, may_be_deleted=True) as change:
        change.delete()
    return Response(status=204)


@blueprint.get("/versions")
def versions() -> Response:
    link = _own_link(_key())
    return json_reply({"versions": recent_versions(link, store().versions(link.id))})


@blueprint.get("/reports")
def reports() -> Response:
    link = _own_link(_key())
    return json_reply({"reports": reported_games(link, store().reports(link.id))})


@blueprint.post("/reports/<int:number>/<any(undo, accept, dismiss):decision>")
def decide(number: int, decision: str) -> Response:
    key = _key_for_writing()
    with _keeping(key) as change:
        _require_sheet(change.link)
        _DECISIONS[decision](change, number)
    return json_reply(_for_keeper(change.link, key))


@blueprint.post("/reporting")
def replace_reporting() -> Response:
    key = _key_for_writing()
    with _keeping(key) as change:
        _require_sheet(change.link)
        replace_reporting_link(change, key)
    return json_reply(_for_keeper(change.link, key))


@blueprint.post("/<id>/reports")
def report(id: str) -> Response:
    key = _key()
    limit("live write", WRITES)
    text = _body().get("game")
    if not isinstance(text, str):
        raise Trouble("bad_request")
    with store().changing(checked(id)) as change:
        if change.link.is_deleted:
            raise Trouble("deleted")
        if change.link.kind != "sheet" or not keys.opens(key, change.link.report_key_hash):
            raise Trouble("wrong_key")
        limit("live report", WRITES_TO_A_LINK, by=id)  # only now, or a watcher could use up the tables' share
        standing = reporting.receive(change, text)
    return json_reply({"standing": standing, "version": change.link.version})


@blueprint.get("/qr/<any(watch, pen, report):which>")
def qr_code(which: str) -> Response:
    """Two of these hold a key, so they are asked for with one. `at` names a table to report for."""
    key = _key()
    link = _own_link(key)
    addresses = {"watch": watch_url(link.id), "pen": _pen_url(link, key), "report": _report_url(link, key)}
    address, mark, fragment = addresses[which].partition("#")
    table = f"?{encode((('at', request.args['at']),))}" if "at" in request.args else ""
    return qr_reply(address + table + mark + fragment)


def _key() -> str:
    key = keys.bearer(request.headers.get("Authorization", ""))
    if not key:
        raise Trouble("no_key")
    return key


def _body() -> dict[str, Any]:
    request.max_content_length = MOST_BODY_BYTES
    try:
        body = request.get_json(force=True, silent=True)
    except RecursionError:
        body = None
    if not isinstance(body, dict):
        raise Trouble("bad_request")
    return body


def _key_for_writing() -> str:
    key = _key()
    limit("live write", WRITES)
    limit("live link", WRITES_TO_A_LINK, by=keys.link_id(key))
    return key


def _own_link(key: str) -> Link:
    link = store().read(keys.link_id(key))
    if not keys.opens(key, link.key_hash):
        raise Trouble("wrong_key")
    return link


@contextmanager
def _keeping(key: str, *, may_be_new: bool = False, may_be_deleted: bool = False) -> Iterator[Change]:
    with store().changing(keys.link_id(key), making_with=key if may_be_new else None) as change:
        link = change.link
        if not keys.opens(key, link.key_hash):
            raise Trouble("wrong_key")
        if link.is_deleted and not may_be_deleted:
            raise Trouble("deleted")
        if not (link.version or link.is_deleted):
            limit("new live link", NEW_LINKS)
        yield change


def _require_sheet(link: Link) -> None:
    if link.kind != "sheet":
        raise Trouble("bad_request")


def _public(link: Link) -> dict[str, Any]:
    return {"kind": link.kind, "query": link.query, "version": link.version, "changed": iso_time(link.changed)}


def _for_keeper(link: Link, key: str) -> dict[str, Any]:
    facts = {
        "id": link.id,
        "url": watch_url(link.id),
        **_public(link),
        "expires": iso_time(link.used + KEPT_UNUSED),
        "written_rev": link.written_rev,
    }
    if link.kind == "sheet":
        facts |= {"reporting": link.reporting, "report_url": _report_url(link, key), "held": link.held}
    return facts


def _pen_url(link: Link, key: str) -> str:
    return f"{watch_url(link.id)}#pen={key}"


def _report_url(link: Link, key: str) -> str:
    return f"{watch_url(link.id)}/report#key={keys.report_key(key, link.reporting)}"
