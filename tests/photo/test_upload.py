"""Whole pictures through the routes, and the uploads that are refused."""

import re
import struct
import subprocess
import sys
import zlib
from io import BytesIO
from urllib.parse import parse_qsl, urlsplit

import pytest
from PIL import ExifTags, Image
from werkzeug.exceptions import ServiceUnavailable

from app.factory import create_app
from app.limiting import forget_counts
from app.photo.looking import _with_stacked
from app.photo.routes import install
from app.photo.rows import Box
from app.photo.uploads import MOST_BYTES, Room
from tests.photo.drawing import saved, table, with_books

CLOSED = "234m34067p22678s 2p"
CLOSED_HAND = ("234m34067p22678s", "2p")


@pytest.fixture
def client():
    app = create_app(TESTING=True)
    install(app)
    yield app.test_client()
    forget_counts()


def post(client, content, path="api/photo?lang=en", **fields):
    """The body is put together here, since the test client would write a large one to a file."""
    parts = [f'name="{name}"\r\n\r\n{value}'.encode() for name, value in fields.items()]
    parts.append(b'name="photo"; filename="photo"\r\n\r\n' + content)
    body = b"".join(b"--edge\r\nContent-Disposition: form-data; " + part + b"\r\n" for part in parts) + b"--edge--"
    return client.post(f"/mahjong/{path}", data=body, content_type="multipart/form-data; boundary=edge")


def hand_in(client, content, **fields):
    reply = post(client, content, **fields).json
    return reply.get("hand"), reply.get("win")


@pytest.mark.parametrize(
    ("lying", "hand", "win"),
    [
        (CLOSED, *CLOSED_HAND),
        ("23405m67s 8s 7'77z _22p_", "23405m67s.pon777z.ankan2222p", "8s"),
        ("789m11p555z40s6's 3'12p", "789m11p40s555z.chi123p", "6s"),
        ("99s12p 3p 66'6^6z 888'8m 1'11z", "12p99s.kakan6666z.minkan8888m.pon111z", "3p"),
        ("19m19p19s1234567z", "19m19p19s1234567z", None),
    ],
)
def test_composed_hands_come_out_in_notation(client, lying, hand, win):
    assert hand_in(client, saved(table(lying))) == (hand, win)


@pytest.mark.parametrize(
    "options", [{"size": (1200, 1600)}, {"degrees": 25}, {"degrees": 180}, {"light": 0.35}, {"size": (640, 200)}]
)
def test_a_row_is_read_however_it_lies(client, options):
    assert hand_in(client, saved(table(CLOSED, **options))) == CLOSED_HAND


def test_the_hand_is_found_among_books_a_wall_and_discards(client):
    picture = with_books(table("_" * 15, "19m37z28p", "4z9s1p", CLOSED, size=(1600, 1600)))
    assert hand_in(client, saved(picture)) == CLOSED_HAND


def test_a_tile_between_two_sideways_ones_is_stacked_on_only_one():
    row, above = [Box(x=0, y=0, width=74, height=56), Box(x=74, y=0, width=74, height=56)], Box(37, -56, 74, 56)
    assert _with_stacked(row, [*row, above]) == [row[0], above, row[1]]


def test_a_frame_chooses_the_row_and_boxes_stay_in_the_whole_pictures_fractions(client):
    picture = saved(table("123456789m1122z 2z", CLOSED))
    assert hand_in(client, picture, frame="0,0,1,0.5") == ("123456789m1122z", "2z")
    tiles = post(client, picture, frame="0.02,0.5,1,1").json["tiles"]
    assert [tile["tile"] for tile in tiles[:3]] == ["2m", "3m", "4m"]
    assert tiles[0]["box"] == pytest.approx([0.06, 0.64, 0.12, 0.747], abs=0.012)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_picture_is_turned_as_its_exif_says(client, kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    stored = table(CLOSED, size=(3300, 600)).transpose(Image.Transpose.ROTATE_90)
    left, _, right, _ = post(client, saved(stored, kind, exif=exif)).json["tiles"][0]["box"]
    assert (left, right) == pytest.approx((0.06, 0.12), abs=0.01)


@pytest.mark.parametrize("picture", [with_books(table()), Image.new("L", (1, 1)), Image.new("P", (9000, 2))])
def test_a_picture_without_a_hand_says_so(client, picture):
    assert post(client, saved(picture, "PNG")).json == {"tiles": []}
    assert "No hand was found" in post(client, saved(picture, "PNG"), "photo/read?lang=en").text


def test_the_url_scores_under_the_keys_that_came_with_the_photo(client):
    url = post(client, saved(table(CLOSED)), "api/photo?rule=tenhou&riichi=1&hand=1m").json["url"]
    query = urlsplit(url).query
    assert dict(parse_qsl(query)) == {"rule": "tenhou", "hand": CLOSED_HAND[0], "win": "2p", "riichi": "1"}
    assert client.get(f"/mahjong/api/hand?{query}").json["han"] == 4


def test_the_page_shows_the_reading_and_no_score(client):
    reply = post(client, saved(table(CLOSED)), "photo/read?lang=en&seat=W")
    assert " ".join(re.findall(r'<option value="(\d[mpsz])" selected', reply.text)).startswith("2m 3m 4m 3p 4p 0p")
    assert '<input type="hidden" name="seat" value="W">' in reply.text
    assert 'id="answer"' not in reply.text
    assert reply.headers["Cache-Control"] == "no-store"


def png_header(width, height):
    """With no pixels after it, so only a refusal before decoding can name its size."""
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n\0\0\0\r" + header + struct.pack(">I", zlib.crc32(header)) + b"\0\0\0\0IDAT"


@pytest.mark.parametrize(
    ("content", "fields", "words"),
    [
        (b"", {}, "JPEG, PNG or WebP"),
        (saved(Image.new("RGB", (9, 9)), "GIF"), {}, "JPEG, PNG or WebP"),
        (saved(table(CLOSED))[:5000], {}, "damaged"),
        (png_header(9000, 6000), {}, "49 megapixels"),
        (png_header(10_000, 10_000), {}, "49 megapixels"),
        (png_header(60_000, 60_000), {}, "49 megapixels"),
        *((b"", {"frame": frame}, "left,top") for frame in ("1,2", "0,0,nan,1", "0.5,0,0.4,1", "0,0,2,1")),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(client, content, fields, words):
    as_json, as_page = post(client, content, **fields), post(client, content, "photo/read?lang=en", **fields)
    assert (as_json.status_code, as_page.status_code) == (400, 400)
    assert words in as_json.json["error"]["message"]
    assert words in as_page.text


def test_no_file_and_too_large_a_file_are_refused(client):
    assert client.post("/mahjong/api/photo", data={"photo": "words"}).json["error"]["field"] == "photo"
    body = BytesIO(b"unread")
    reply = client.post(
        "/mahjong/api/photo?lang=en", input_stream=body, environ_overrides={"CONTENT_LENGTH": str(MOST_BYTES + 1)}
    )
    assert (reply.status_code, body.tell()) == (413, 0)
    assert "30 MB" in reply.json["error"]["message"]


def test_a_large_photo_touches_no_file(client, monkeypatch):
    monkeypatch.setattr("tempfile.TemporaryFile", None)
    assert hand_in(client, saved(table(CLOSED)) + bytes(2_000_000)) == CLOSED_HAND


def test_uploads_are_limited_in_rate(client):
    replies = [post(client, b"") for _ in range(91)]
    assert [reply.status_code for reply in replies] == [400] * 90 + [429]
    assert "Wait a minute" in replies[-1].json["error"]["message"]
    assert int(replies[-1].headers["Retry-After"]) > 0


def test_uploads_under_way_are_bounded_and_give_their_room_back():
    room = Room()
    with room.taken(MOST_BYTES * 9 // 10), room.taken(1), pytest.raises(ServiceUnavailable), room.taken(1):
        pass
    with room.taken(None), pytest.raises(ServiceUnavailable), room.taken(1):
        pass


def test_the_networks_are_loaded_only_on_use():
    script = "import sys, app.photo.routes; sys.exit('numpy' in sys.modules or 'onnxruntime' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_the_runtime_keeps_no_telemetry(tmp_path):
    """Left to itself, it writes a device's id and a queue of events into the user's cache."""
    code = "from PIL import Image; from app.photo.networks import find; find(Image.new('RGB', (64, 64)))"
    subprocess.run([sys.executable, "-c", code], check=True, env={"HOME": str(tmp_path)})
    assert list(tmp_path.iterdir()) == []
