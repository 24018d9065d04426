"""What the PNG cards are drawn with: the tile faces as one bitmap, and fonts cut down to the site's own words."""

import os
import shutil
from io import BytesIO
from pathlib import Path
from string import printable

from fontTools.subset import Options, Subsetter  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]
from PIL import Image
from playwright.sync_api import sync_playwright

from app.forms.site import LANGUAGES
from app.present.card.canvas import font_file
from app.present.language import FALLBACK
from app.scoring.tiles import CODES
from art.paths import JAPANESE_FACE
from art.tiles import INDEX, IVORY

WIDTH, HEIGHT = 120, 160  # larger than any card draws a tile, so that it is only ever scaled down
FACES = {"ko": 1, "zh": 2}  # their places in Noto's collection, where each face has its own forms of the characters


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


def write_fonts(collection: Path, app: Path) -> None:
    """Cards use a fraction of the site's characters. Taking them all lets most new wording do without a new font."""
    templates = list(app.glob("templates/**/*.html"))
    for file in {font_file(language) for language in LANGUAGES}:
        languages = [language for language in LANGUAGES if font_file(language) == file]
        texts = [path for language in (*languages, FALLBACK) for path in app.glob(f"text/{language}/*.toml")]
        characters = {character for source in templates + texts for character in source.read_text(encoding="utf-8")}
        face = FACES.get(languages[0], JAPANESE_FACE)
        file.write_bytes(_subset(collection, face, characters.union(printable, "符")))


def _subset(collection: Path, face: int, characters: set[str]) -> bytes:
    subsetter = Subsetter(Options(layout_features=[], hinting=False, desubroutinize=True, name_IDs=["*"]))
    subsetter.populate(unicodes=map(ord, characters))
    font = TTFont(collection, fontNumber=face, recalcTimestamp=False)
    subsetter.subset(font)
    saved = BytesIO()
    font.save(saved)
    return saved.getvalue()
