"""What every route of a live link starts from: the store, the visitor's language, a link's addresses and its ETag."""

from datetime import UTC, datetime
from wsgiref.types import WSGIEnvironment
from zlib import crc32

from flask import current_app, request
from werkzeug.datastructures import MultiDict

from app.forms.site import LANGUAGES
from app.live import PAGE, keys
from app.live.store import Link, Store
from app.live.trouble import Trouble
from app.web.links import absolute
from app.web.release import RELEASE
from app.web.visit import Visit, read_visit


def store() -> Store:
    found: Store = current_app.extensions["live"]
    return found


def checked(id: str) -> str:
    if not keys.LINK_ID.fullmatch(id):
        raise Trouble("unknown")
    return id


def chosen_language() -> str | None:
    lang = request.args.get("lang")
    return lang if lang in LANGUAGES else None


def plain_visit() -> Visit:
    lang = chosen_language()
    return read_visit(PAGE, MultiDict({"lang": lang} if lang else {}))


def watch_path(id: str) -> str:
    return f"{request.script_root}{PAGE.path}{id}"


def watch_url(id: str) -> str:
    return absolute(watch_path(id))


def iso_time(milliseconds: int) -> str:
    return datetime.fromtimestamp(milliseconds // 1000, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def etag(version: int, changed: int, environ: WSGIEnvironment) -> str:
    """The time tells apart two versions of one number, as after a database is put back from a backup."""
    languages = crc32(environ.get("HTTP_ACCEPT_LANGUAGE", "").encode())
    return f'W/"{version}-{changed:x}-{RELEASE}-{languages:x}"'


def revalidated(link: Link) -> dict[str, str]:
    """The headers of a reply that follows the link."""
    tag = etag(link.version, link.changed, request.environ)
    return {"Cache-Control": "private, no-cache", "ETag": tag, "Vary": "Accept-Language"}
