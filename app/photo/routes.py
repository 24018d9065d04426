"""The two addresses that take a photo: the page's, and the JSON one."""

from concurrent.futures import ThreadPoolExecutor
from typing import IO

from flask import Blueprint, Flask, request
from werkzeug import Response
from werkzeug.exceptions import HTTPException

from app.limiting import limit
from app.pages.photo import PAGE, READ
from app.pages.photo.screen import show, situation_keys
from app.photo.pictures import open_picture, preview_of
from app.photo.reading import read_hand
from app.photo.result import Result
from app.photo.seen import Frame
from app.photo.uploads import MOST_BYTES, MemoryRequest, PhotoForm, Room
from app.scoring.refusal import Code, Refusal
from app.scoring.rules import Rules
from app.web.replies import json_error, json_reply
from app.web.visit import Visit, read_visit

API_PATH = "/mahjong/api/photo"
UPLOAD_PATHS = (READ.path, API_PATH)  # the server leaves these on threads of their own, with their bodies unread

blueprint = Blueprint("reading", __name__)

_RATES = "90/minute; 1500/day"  # a club shares one address
_room = Room()
_reader = ThreadPoolExecutor(max_workers=1)  # one picture is decoded at a time, which bounds the memory


def install(app: Flask) -> None:
    app.request_class = MemoryRequest
    app.register_blueprint(blueprint)


@blueprint.post(READ.path)
def page() -> Response:
    visit = read_visit(PAGE)
    try:
        return show(visit, result=_read_upload(visit))
    except Refusal as refusal:
        response = show(visit, problem=visit.say.problem(refusal))
        response.status_code = 400
        return response


@blueprint.post(API_PATH)
def json() -> Response:
    visit = read_visit(PAGE)
    visit.require()
    result = _read_upload(visit)
    return json_reply(result.json(url=lambda tiles: visit.share(tiles + situation_keys(visit), "hand")))


@blueprint.errorhandler(400)
@blueprint.errorhandler(413)
@blueprint.errorhandler(429)
@blueprint.errorhandler(503)
def not_taken(error: HTTPException) -> Response:
    visit = read_visit(PAGE)
    message = visit.say.t.photo.status[error.code]
    response = json_error(Code.INVALID, "photo", message) if request.path == API_PATH else show(visit, problem=message)
    response.status_code = error.code or 500
    response.headers.extend(header for header in error.get_headers() if header[0] == "Retry-After")
    return response


def _read_upload(visit: Visit) -> Result:
    limit("photo", _RATES)
    request.max_content_length = MOST_BYTES
    with _room.taken(request.content_length):
        file, frame = PhotoForm().read()
        return _reader.submit(_read, file, frame, visit.rules).result()


def _read(file: IO[bytes], frame: Frame, rules: Rules) -> Result:
    from app.photo.looking import Look  # NumPy and ONNX Runtime, which a site where nobody sends a photo is spared

    picture = open_picture(file)
    reading = read_hand(Look(picture, frame), rules)
    return Result(preview=preview_of(picture), frame=frame, reading=reading, rules=rules)
