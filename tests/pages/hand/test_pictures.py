import subprocess
import sys
from functools import cache
from io import BytesIO
from itertools import combinations
from typing import NamedTuple
from urllib.parse import urlsplit
from xml.etree import ElementTree

import pytest
from fontTools.ttLib import TTFont
from PIL import Image, ImageChops, ImageStat

from app.forms.site import LANGUAGES
from app.present.card.canvas import ASSETS, Canvas, font_file
from app.present.language import entries_of
from app.scoring.tiles import CODES
from tests.helpers import Page

HAND_A = "hand.png?hand=234m567p22s999s34p&win=2p&riichi=1&dora=1m"
FOUR_KANS = "hand.png?hand=9m.minkan3333p.kakan8888p.minkan2222s.ankan4444z&win=9m&agari=tsumo&honba=2&dora=12345m"
MANY_YAKU = (
    "hand.png?hand=4z.111z.ankan5555z.ankan6666z.ankan1111p&win=4z&seat=E&riichi=2&dora=4z7z9p9p&ura=4z7z9p9p",
    "hand.png?rule=majsoul3&hand=2233440567788p&win=6p&riichi=1&ippatsu=1&haitei=1&agari=tsumo&dora=1p&ura=2p&kita=2",
    "hand.png?rule=tenhou3&hand=11z77z.minkan5555z.minkan6666z.kakan1111p&win=1z&seat=E&rinshan=1&agari=tsumo&kita=4"
    "&dora=3z7z3z9p&honba=99&sticks=99",
)
EVERY_HOUSE_RULE = (
    "rule=tenhou3&kiriage=1&sanma_tsumo=north&honba_each=500&pricing=thousands&kazoe=0&double_wind=2&double_yakuman=1"
    "&stack_yakuman=0&aka=any&kuitan=0&use_ippatsu=0&use_ura=0&use_renhou=1"
)
TOO_FEW_HAN = "score.png?fu=auto&set1=anko&set2=anko&set3=anko&set4=anko&wait=tanki&han=1"
LONG_FU_SUMS = (
    "score.png?fu=auto&set1=anko19&set2=pon&set3=pon19&wait=kanchan&pair=value&agari=tsumo&han=2",
    "score.png?fu=auto&set1=anko19&set2=pon&set3=minkan19&wait=kanchan&pair=value&agari=tsumo&han=2&honba=9&sticks=9",
    "hand.png?hand=111m24s77z.pon222p.pon555z&win=3s&agari=tsumo&honba=1&sticks=1",
)
CARDS = (
    TOO_FEW_HAN,
    *LONG_FU_SUMS,
    HAND_A,
    FOUR_KANS,
    *MANY_YAKU,
    "score.png?han=y2&agari=tsumo&honba=12&wareme=all&wareme_on=payer",
    "hand.png?hand=234m34567p22678s&win=2p&riichi=1&open_riichi=1&local=majsoul.open_riichi",
    "hand.png?rule=majsoul&hand=19m19p19s1234567z&win=1p&seat=E&agari=tsumo&tenhou=1",
    "hand.png?hand=35m345s44z.kakan3333z.chi678p&win=4m&agari=tsumo&seat=W&round=S&dora=4s2m",
    "hand.png?hand=1133m2255p77s11z3z&win=3z",
    "hand.png?hand=67s99m.pon555z.pon666z.pon777z&win=8s&pao=W&from=N&honba=1",
    f"hand.png?hand=123567p22s999s34p&win=2p&riichi=1&{EVERY_HOUSE_RULE}",
    "hand.png?hand=234m34567p22678s7z",
    "hand.png?hand=234m34567p22678s",
    "hand.png?hand=3m7m3p7p3s7s1234567z",
    "hand.png?hand=123456789m1111p",
    "hand.png?hand=234m567p23s66s.pon222p&win=1s",
    "hand.png?hand=234m56p",
    "hand.png?",
    "score.png?",
    "score.png?fu=20&han=1",
    "score.png?han=y6&oya=1&agari=tsumo&honba=99&sticks=99&rule=majsoul",
    "score.png?rule=kansai3&han=3&agari=tsumo",
    f"score.png?fu=auto&set1=ankan19&set2=ankan&set3=anko&wait=kanchan&han=1&agari=tsumo&sticks=1&{EVERY_HOUSE_RULE}",
)
# The parts of the site's text that cards draw on
SHOWN = (
    "card", "say", "win", "payer", "limit", "yakuman", "no_hand", "fu", "tile", "yaku", "why", "advice", "why_not",
    "rule", "rulebook", "switch", "score", "page", "site",
)  # fmt: skip


class Mark(NamedTuple):
    """Words, or a tile's code and pose, and the box that they take."""

    what: str
    left: int
    top: int
    right: int
    bottom: int

    def overlaps(self, other):
        return (
            self.left < other.right and other.left < self.right and self.top < other.bottom and other.top < self.bottom
        )


class Drawn(NamedTuple):
    png: bytes
    words: list[Mark]
    tiles: list[Mark]

    @property
    def text(self):
        return " | ".join(mark.what for mark in self.words)


@pytest.fixture
def card(client, monkeypatch):
    """Asks for a card, and notes all that is drawn on it."""
    words, tiles = [], []
    draw_text, draw_tile = Canvas.text, Canvas.tile

    def text(canvas, what, x, baseline, *, size, align="left", **options):
        width = canvas.text_width(what, size)
        left = x - {"left": 0, "middle": width // 2, "right": width}[align]
        if what:
            words.append(Mark(what, left, baseline - size * 7 // 8, left + width, baseline + size // 8))
        return draw_text(canvas, what, x, baseline, size=size, align=align, **options)

    def tile(canvas, posed, box):
        what = f"{CODES[posed.tile]} {posed.pose}".removesuffix(" upright")
        tiles.append(Mark(what, box.left, box.top, box.left + box.width, box.top + box.height))
        draw_tile(canvas, posed, box)

    monkeypatch.setattr(Canvas, "text", text)
    monkeypatch.setattr(Canvas, "tile", tile)

    def ask(address):
        words.clear()
        tiles.clear()
        reply = client.get(f"/mahjong/{address}")
        assert reply.mimetype == "image/png", reply.text
        return Drawn(reply.data, list(words), list(tiles))

    return ask


@cache
def in_font(language):
    with TTFont(font_file(language)) as font:
        return set(map(chr, font.getBestCmap()))


def characters(entries):
    if isinstance(entries, dict):
        return {character for entry in entries.values() for character in characters(entry)}
    return {character for character in "".join(entries) if character.isprintable()}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_font_has_every_character_that_a_card_can_show(language):
    missing = characters({table: entries_of(language)[table] for table in SHOWN}) - in_font(language)
    assert not missing, "run `python -m art` to cut the font again"


@pytest.mark.parametrize(("language", "region"), [("ja", "JP"), ("zh", "SC"), ("ko", "KR")])
def test_a_font_has_its_languages_own_forms(language, region):
    with TTFont(font_file(language)) as font:
        assert font["name"].getDebugName(1) == f"Noto Sans CJK {region}"


def test_the_tiles_have_an_index_for_those_who_cannot_read_them(card):
    def face(language):
        drawn = card(f"hand.png?hand=1z&lang={language}")
        return Image.open(BytesIO(drawn.png)).crop(drawn.tiles[0][1:]).tobytes()

    assert face("ja") == face("zh") != face("en") == face("ko")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("address", CARDS)
def test_a_card_is_small_and_all_of_it_can_be_read(card, address, language):
    drawn = card(f"{address}&lang={language}")
    assert Image.open(BytesIO(drawn.png)).size == (1200, 630)
    assert len(drawn.png) < 80_000
    assert set(drawn.text) <= in_font(language)
    marks = drawn.words + drawn.tiles
    assert [mark for mark in marks if mark.left < 40 or mark.right > 1160 or mark.top < 0 or mark.bottom > 622] == []
    assert [(one, other) for one, other in combinations(marks, 2) if one.overlaps(other)] == []


@pytest.mark.parametrize(
    ("address", "phrases"),
    [
        (
            HAND_A,
            ["Mリーグ", "40符2翻 子のロン", "2,600", "立直 | 1翻 | ドラ | 1翻", "8符 暗刻", "38 → 40符", "ドラ表示"],
        ),
        ("hand.png?hand=23m567p22789s9p.chi234m", ["1枚切ればテンパイ（役なし）", "待ち（役なし）"]),
        ("hand.png?hand=234m34567p22678s&furiten=8p", ["テンパイ（フリテン）", "待ち（フリテン）"]),
        ("hand.png?hand=23m567p22678s.chi234m", ["テンパイ（片アガリ）", "待ち | 役なし"]),
        (f"{HAND_A}&lang=en", ["M-League", "2 han 40 fu, non-dealer ron", "Riichi | 1 han | Dora | 1 han"]),
        (f"{HAND_A}&lang=zh", ["M联赛", "2番40符 闲家荣和", "立直 | 1番 | 宝牌 | 1番", "宝牌指示牌"]),
        (f"{HAND_A}&furiten=5p", ["子のロン（フリテン）"]),
        (f"{HAND_A}&rule=tenhou&kuitan=0&uma=10-30", ["天鳳 | 喰いタンなし | "]),
        (FOUR_KANS, ["役満 | 子のツモ 2本場 | 8,200・16,200", "四槓子 | 役満", "32,600点"]),
        ("hand.png?hand=234m34567p22678s7z", ["中切りで二・五・八筒待ち、残り11枚"]),
        ("hand.png?hand=234m567p23s66s.pon222p&win=1s", ["役がありません", "四索ならアガれました"]),
        ("hand.png?hand=234m56p", ["あと9枚"]),
        ("score.png?fu=30&han=3&honba=1", ["3,900は | 4,200", "基本点 | 960 | 30符 × 2 | 3+2"]),
        ("score.png?fu=30&han=4&agari=tsumo", ["切り上げ満貫", "2,000・4,000", "受け取りの合計 | 8,000点"]),
        ("score.png?fu=20&han=1", ["20符になるのはピンフのツモだけです", "式に当てはめただけの値は700点"]),
    ],
)
def test_what_a_card_says(card, address, phrases):
    text = card(address).text
    assert [phrase for phrase in phrases if phrase not in text] == [], text


@pytest.mark.parametrize(
    ("address", "verdict"), [(TOO_FEW_HAN, "Too few han"), ("score.png?fu=20&han=1", "No hand has this value")]
)
def test_a_value_that_no_hand_has_leads_with_the_pages_verdict(client, card, address, verdict):
    largest = max(card(f"{address}&lang=en").words, key=lambda mark: mark.bottom - mark.top)
    assert largest.what == verdict
    assert verdict in Page(client.get(f"/mahjong/{address.removeprefix('score.png')}&lang=en")).text


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("address", LONG_FU_SUMS)
def test_a_long_sum_of_fu_is_wrapped_and_not_shrunk(card, address, language):
    sums = [mark for mark in card(f"{address}&lang={language}").words if " + " in mark.what]
    assert min(mark.bottom - mark.top for mark in sums) >= 20


def test_the_tiles_lie_as_on_the_table(card):
    hand = sorted((mark for mark in card(FOUR_KANS).tiles if mark.top > 270), key=lambda mark: (mark.left, -mark.top))
    assert ", ".join(mark.what for mark in hand) == (
        "3p sideways, 3p, 3p, 3p, 8p sideways, 8p stacked, 8p, 8p, 2s sideways, 2s, 2s, 2s, "
        "4z back, 4z, 4z, 4z back, 9m, 9m won"
    )


def test_each_tile_has_its_own_face(card):
    """The white dragon is blank, and the other two have their colours."""
    drawn = card("hand.png?hand=567z")
    picture = Image.open(BytesIO(drawn.png)).convert("RGB")
    faces = [picture.crop((left + 8, top + 8, right - 8, bottom - 8)) for _, left, top, right, bottom in drawn.tiles]
    redness = [ImageStat.Stat(ImageChops.subtract(*face.split()[:2], offset=128)).mean[0] - 128 for face in faces]
    assert len(faces[0].getcolors()) == 1
    assert redness[1] < -20 < 20 < redness[2]


@pytest.mark.parametrize(
    ("address", "field"),
    [
        ("score.png?fu=banana", "fu"),
        ("score.png?rule=other", "rule"),
        ("hand.png?hand=oops", "hand"),
        ("hand.png?hand=11111m", "hand"),
        (f"{HAND_A}&honba=-1", "honba"),
    ],
)
def test_a_bad_query_gets_the_error_of_its_json(client, address, field):
    reply = client.get(f"/mahjong/{address}")
    assert (reply.status_code, reply.json["error"]["field"]) == (400, field)
    assert reply.json["error"] == client.get(f"/mahjong/api/{address.replace('.png', '')}").json["error"]


@pytest.mark.parametrize(("page", "says"), [("?fu=40&han=3", "5,200"), (HAND_A.replace(".png", ""), "2,600")])
def test_a_pages_preview_is_its_card_in_its_language(client, card, page, says):
    reply = client.get(f"/mahjong/{page}", headers={"Accept-Language": "en"})
    (preview,) = Page(reply).find(property="og:image")
    address = urlsplit(preview["content"])
    assert f"non-dealer ron | {says}" in card(f"{address.path.removeprefix('/mahjong/')}?{address.query}").text


def test_the_site_starts_without_pillow():
    script = (
        "import sys; sys.modules['PIL'] = None; from app.factory import create_app;"
        "assert create_app().test_client().get('/mahjong/hand.svg?hand=1m').status_code == 200"
    )
    subprocess.run([sys.executable, "-c", script], check=True, cwd=ASSETS.parents[3])


def test_the_svg_is_self_contained(client):
    reply = client.get("/mahjong/hand.svg?hand=230m99s.kakan1111z.ankan0555p.chi123s&lang=en")
    svg = ElementTree.fromstring(reply.data)
    drawn = [use.get("href") for use in svg.iter("{http://www.w3.org/2000/svg}use")]
    defined = {f"#{symbol.get('id')}" for symbol in svg.iter("{http://www.w3.org/2000/svg}symbol")}
    assert reply.mimetype == "image/svg+xml"
    assert (len(drawn), set(drawn)) == (14, defined)  # two tiles of the concealed kan lie face down
    assert "#0p" in drawn
    assert client.get("/mahjong/hand.svg?hand=ankan5555p").status_code == 200
    assert [client.get(f"/mahjong/hand.svg?{query}").status_code for query in ("hand=oops", "")] == [400, 400]
