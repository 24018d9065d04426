"""Receiving a photo: in memory only, and never so many at once that the other pages would wait."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from math import ceil
from threading import Lock
from typing import IO, Any

from flask import Request
from flask_wtf import FlaskForm
from flask_wtf.file import FileField
from werkzeug.exceptions import RequestEntityTooLarge, ServiceUnavailable

from app.forms.fields import QueryField
from app.notation.text import clean
from app.photo.seen import WHOLE, Frame
from app.scoring.refusal import invalid

MOST_MEGABYTES = 30
MOST_BYTES = MOST_MEGABYTES * 1_000_000

_SHARES = 10  # of MOST_BYTES, for all uploads under way. Each holds a thread too, so it takes at least one share
_LEAST_FRAME = 0.01


class MemoryRequest(Request):
    def _get_file_stream(self, *args: Any, **options: Any) -> IO[bytes]:
        """Werkzeug's own would put a large upload in a temporary file."""
        return BytesIO()


class Room:
    def __init__(self) -> None:
        self._free, self._lock = _SHARES, Lock()

    @contextmanager
    def taken(self, length: int | None) -> Iterator[None]:
        """An upload of unknown length is taken to be of the largest."""
        shares = _SHARES if length is None else max(ceil(length / MOST_BYTES * _SHARES), 1)
        if shares > _SHARES:
            raise RequestEntityTooLarge
        with self._lock:
            if shares > self._free:
                raise ServiceUnavailable
            self._free -= shares
        try:
            yield
        finally:
            with self._lock:
                self._free += shares


def _frame(text: str) -> Frame:
    try:
        left, top, right, bottom = map(float, clean(text).split(","))
    except ValueError:
        raise invalid("photo_frame") from None
    if not (0 <= left <= right - _LEAST_FRAME and right <= 1 and 0 <= top <= bottom - _LEAST_FRAME and bottom <= 1):
        raise invalid("photo_frame")
    return left, top, right, bottom


class PhotoForm(FlaskForm):  # type: ignore[misc]
    photo = FileField()
    frame = QueryField[Frame](_frame, default=WHOLE)

    def read(self) -> tuple[IO[bytes], Frame]:
        if not self.validate():
            raise self.frame.errors[0]
        if not self.photo.data:
            raise invalid("photo_missing", "photo")
        return self.photo.data.stream, self.frame.data
