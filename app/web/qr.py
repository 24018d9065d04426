"""An address as a QR code."""

from io import BytesIO

import segno
from flask import abort
from werkzeug import Response

_MOST_BYTES = 2953


def fits_qr(url: str) -> bool:
    return len(url) <= _MOST_BYTES


def qr_reply(url: str) -> Response:
    if not fits_qr(url):
        abort(404)
    picture = BytesIO()
    # Any mask is valid, and trying all eight is most of the cost.
    code = segno.make_qr(url, error="l", mask=2)
    code.save(picture, kind="svg", light="#fff", omitsize=True)
    return Response(picture.getvalue(), mimetype="image/svg+xml", headers={"X-Robots-Tag": "noindex"})  # it holds names
