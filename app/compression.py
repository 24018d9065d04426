"""Compressing replies, which only a real server does."""

import gzip
import re
import struct
import zlib
from collections.abc import Callable
from functools import cache, lru_cache, partial

import brotli
from flask import Response, request
from rjsmin import jsmin
from werkzeug.http import parse_accept_header

from app.web.bundles import bundled

# At these levels a page takes a fraction of a millisecond.
_LEVEL = 6
_COMPRESSORS = {"br": partial(brotli.compress, quality=5), "gzip": partial(gzip.compress, compresslevel=_LEVEL)}
_STATIC_COMPRESSORS: dict[str, Callable[[bytes], bytes]] = {"br": brotli.compress, "gzip": gzip.compress}
_COMPRESSIBLE = re.compile(r"text/|[^;]*(json|xml|javascript)")
_LEAST_TO_COMPRESS = 500  # bytes
_PAGE_START, _STYLES_END = b"<!doctype html>", b"</style>"


def compress(response: Response) -> Response:
    """Error pages too: they are whole pages, with what was typed still in them."""
    headers = dict(response.headers.items())  # Werkzeug's own take long to say that one is missing
    response.headers["Vary"] = f"{headers['Vary']}, Accept-Encoding" if "Vary" in headers else "Accept-Encoding"
    is_text = _COMPRESSIBLE.match(headers.get("Content-Type", ""))
    if not is_text or response.is_streamed or "Content-Encoding" in headers:
        return response
    accepted, body = _accepted(request.environ.get("HTTP_ACCEPT_ENCODING", "")[:100]), response.data
    encoding = accepted[0] if accepted else None
    if request.endpoint == "site.static_file" and request.view_args and response.status_code == 200:
        response.data = _packed(request.view_args["name"], encoding)
    elif "gzip" in accepted and body.startswith(_PAGE_START):
        response.data, encoding = _gzipped_page(body), "gzip"
    elif encoding and len(body) >= _LEAST_TO_COMPRESS:
        response.data = _COMPRESSORS[encoding](body)
    else:
        return response
    if encoding:
        response.content_encoding = encoding
    return response


@lru_cache(maxsize=64)
def _accepted(header: str) -> list[str]:
    """Those of ours that the browser takes, its favourite first."""
    qualities = parse_accept_header(header)
    return sorted((name for name in _COMPRESSORS if qualities[name]), key=lambda name: -qualities[name])


@cache
def _packed(name: str, encoding: str | None) -> bytes:
    """A static file is packed only once, so it can be minified and compressed as far as it will go."""
    content: bytes = jsmin(bundled(name)) if name.endswith(".js") else bundled(name)
    return _STATIC_COMPRESSORS[encoding](content) if encoding else content


def _gzipped_page(page: bytes) -> bytes:
    """Half of a page is its styles. Unlike Brotli's, a gzip stream can be continued, so they are packed only once."""
    styles, end, rest = page.partition(_STYLES_END)
    opening, checksum = _opened_with(styles)
    trailer = struct.pack("<II", zlib.crc32(end + rest, checksum), len(page))
    return opening + zlib.compress(end + rest, _LEVEL, wbits=-zlib.MAX_WBITS) + trailer


@lru_cache(maxsize=128)
def _opened_with(start: bytes) -> tuple[bytes, int]:
    stream = zlib.compressobj(zlib.Z_BEST_COMPRESSION, wbits=16 + zlib.MAX_WBITS)
    return stream.compress(start) + stream.flush(zlib.Z_FULL_FLUSH), zlib.crc32(start)
