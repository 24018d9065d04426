"""Write the tile sprite, the icons, the cards' tiles and fonts, and the fonts' licence."""

from argparse import ArgumentDefaultsHelpFormatter, ArgumentParser
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from art.cards import tile_faces, write_fonts
from art.paths import JAPANESE_FACE, Font
from art.tiles import BLACK, IVORY, sprite

FELT = "#14634a"
APP = Path(__file__).parents[1] / "app"
IMAGES, CARD_ASSETS = APP / "static/img", APP / "present/card/assets"


def favicon(font: Font) -> Image.Image:
    """Its edges fall on whole pixels at 16 px. As SVG, Chromium would draw it again at each change of address."""
    picture = Image.new("RGBA", (1280, 1280))
    draw = ImageDraw.Draw(picture)
    draw.rounded_rectangle((0, 0, 1279, 1279), 200, FELT)
    draw.rounded_rectangle((160, 80, 1119, 1199), 120, IVORY)
    draw.text((640, 615), "符", BLACK, ImageFont.truetype(font.file, 860, JAPANESE_FACE), anchor="mm")
    return picture.resize((80, 80), Image.Resampling.BOX).quantize(32)


def app_icon(font: Font, size: int) -> Image.Image:
    """A maskable icon: the tile stays inside the central circle, 80% across, that every mask keeps."""
    picture = Image.new("RGB", (2000, 2000), FELT)
    draw = ImageDraw.Draw(picture)
    draw.rounded_rectangle((520, 360, 1480, 1640), 130, "#d9a441")
    draw.rounded_rectangle((520, 360, 1480, 1560), 130, IVORY)
    draw.text((1000, 930), "符", BLACK, ImageFont.truetype(font.file, 800, JAPANESE_FACE), anchor="mm")
    return picture.resize((size, size), Image.Resampling.BOX).quantize(32, Image.Quantize.MAXCOVERAGE)


def licence(heading: str, fonts: list[Font], debian_copyright: str) -> str:
    paragraph = debian_copyright.rpartition("License: SIL-1.1\n")[2].partition("\n\n")[0]
    lines = ["" if line == " ." else line.strip() for line in paragraph.splitlines()]
    return "\n".join([heading, "", *(font.notice for font in fonts), "", *lines, ""])


def main() -> None:
    parser = ArgumentParser(prog="python -m art", description=__doc__, formatter_class=ArgumentDefaultsHelpFormatter)
    parser.add_argument("--fonts", type=Path, default="/usr/share/fonts/opentype/noto", help="Noto CJK's folder")
    parser.add_argument(
        "--copyright", type=Path, default="/usr/share/doc/fonts-noto-cjk/copyright", help="Debian's copyright file"
    )
    options = parser.parse_args()
    files = [options.fonts / "NotoSerifCJK-Black.ttc", options.fonts / "NotoSansCJK-Bold.ttc"]
    for file in (*files, options.copyright):
        if not file.is_file():
            parser.error(f"{file} is missing: install fonts-noto-cjk and fonts-noto-cjk-extra, or give its place")

    serif, sans = map(Font, files)
    terms = options.copyright.read_text(encoding="utf-8")
    tiles = sprite(serif, sans)
    outlines = "The characters in tiles.svg and the icons are outlines from these fonts:"
    subset = (
        "font.otf is a subset of the first of these fonts, font-zh.otf and font-ko.otf of its SC and KR faces,\n"
        "and the characters in tiles.png are drawn from both:"
    )
    texts = {
        IMAGES / "tiles.svg": tiles,
        IMAGES / "tiles-font-license.txt": licence(outlines, [serif, sans], terms),
        CARD_ASSETS / "font-license.txt": licence(subset, [sans, serif], terms),
    }
    for path, text in texts.items():
        path.write_text(text, encoding="utf-8", newline="\n")
    favicon(sans).save(IMAGES / "icon.png", optimize=True)
    for size in (192, 512):
        app_icon(sans, size).save(IMAGES / f"icon-{size}.png", optimize=True)
    tile_faces(tiles).save(CARD_ASSETS / "tiles.png", optimize=True)
    write_fonts(sans.file, APP)


if __name__ == "__main__":
    main()
