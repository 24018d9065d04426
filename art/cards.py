"""What the PNG cards are drawn with: the tile faces as one bitmap, and a font cut down to the site's own words."""

import os
import shutil
from io import BytesIO
from pathlib import Path

from fontTools.subset import Options, Subsetter  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]
from PIL import Image
from playwright.sync_api import sync_playwright

from app.scoring.tiles import CODES
from art.paths import JAPANESE_FACE
from art.tiles import INDEX, IVORY

WIDTH, HEIGHT = 120, 160  # larger than any card draws a tile, so that it is only ever scaled down
_ASCII_AND_KANA = (*range(0x20, 0x7F), *range(0x3041, 0x3097), *range(0x30A1, 0x30FD))


def tile_faces(sprite: str) -> Image.Image:
    """Every face in the order of CODES: a row without the corner index, then a row with it."""
    faces = [
        f'<use href="#{code}" x="{column * WIDTH}" y="{row * HEIGHT}" width="{WIDTH}" height="{HEIGHT}" color="{ink}"/>'
        for row, ink in enumerate(("transparent", INDEX))
        for column, code in enumerate(CODES)
    ]
    size = f'width="{len(CODES) * WIDTH}" height="{2 * HEIGHT}"'
    sheet = f'<svg id="sheet" {size} style="background: {IVORY}">{"".join(faces)}</svg>'
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=os.environ.get("CHROMIUM") or shutil.which("chromium"))
        page = browser.new_page()
        page.set_content(sheet + sprite)
        screenshot = page.locator("#sheet").screenshot()
    return Image.open(BytesIO(screenshot)).convert("RGB").quantize(48, Image.Quantize.MAXCOVERAGE)


def font_subset(file: Path, app: Path) -> bytes:
    """Cards use a fraction of the site's characters. Taking them all lets most new wording do without a new font."""
    sources = (*app.glob("text/*/*.toml"), *app.glob("templates/**/*.html"))
    characters = {ord(character) for source in sources for character in source.read_text(encoding="utf-8")}
    subsetter = Subsetter(Options(layout_features=[], hinting=False, desubroutinize=True, name_IDs=["*"]))
    subsetter.populate(unicodes=characters.union(_ASCII_AND_KANA))
    font = TTFont(file, fontNumber=JAPANESE_FACE, recalcTimestamp=False)
    subsetter.subset(font)
    saved = BytesIO()
    font.save(saved)
    return saved.getvalue()
