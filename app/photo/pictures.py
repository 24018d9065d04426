"""From an uploaded file to an upright picture of a workable size, and from a picture to a data URL."""

from base64 import b64encode
from bisect import bisect
from io import BytesIO
from itertools import accumulate
from typing import IO, NamedTuple

from PIL import Image, ImageOps, UnidentifiedImageError

from app.scoring.refusal import invalid

# A JPEG is decoded straight to a fraction of its size. The others are not, and a WebP takes 16 bytes a pixel.
MOST_MEGAPIXELS = {"JPEG": 52, "PNG": 49, "WEBP": 13}
_LONGEST = 1600  # pixels; a picture is divided by a whole number, to between this and twice this
_PREVIEW = 900

Image.MAX_IMAGE_PIXELS = None  # the limits above are lower, and are worded for the user


class Preview(NamedTuple):
    url: str
    width: int
    height: int


def open_picture(file: IO[bytes]) -> Image.Image:
    """Its kind and size are checked from its header, before any of it is decoded."""
    try:
        picture: Image.Image = Image.open(file, formats=tuple(MOST_MEGAPIXELS))
        most = MOST_MEGAPIXELS.get(picture.format or "", MOST_MEGAPIXELS["JPEG"])  # a phone's JPEG may be an "MPO"
        if picture.width * picture.height > most * 1_000_000:
            raise invalid("photo_pixels", "photo", most=most)
        shrink = max(picture.size) // _LONGEST or 1
        picture.draft("RGB", (picture.width // shrink or 1, picture.height // shrink or 1))
        return ImageOps.exif_transpose(_shrunk(picture)).convert("RGB")
    except UnidentifiedImageError:
        raise invalid("photo_kind", "photo") from None
    except (OSError, SyntaxError, ValueError):
        raise invalid("photo_broken", "photo") from None


def _shrunk(picture: Image.Image) -> Image.Image:
    """A band at a time, since Pillow would first copy the whole of a picture that has a palette or transparency."""
    shrink = max(picture.size) // _LONGEST
    if shrink < 2:
        return picture
    small = Image.new("RGB", (-(-picture.width // shrink), -(-picture.height // shrink)))
    for top in range(0, picture.height, 64 * shrink):
        band = picture.crop((0, top, picture.width, min(top + 64 * shrink, picture.height)))
        small.paste(band.convert("RGB").reduce(shrink), (0, top // shrink))
    small.info = picture.info
    return small


def brightened(picture: Image.Image) -> Image.Image:
    """Tiles are about the brightest things in a picture, so its brightest hundredth is made nearly white."""
    counts = list(accumulate(picture.convert("L").histogram()))
    gain = min(225 / max(bisect(counts, counts[-1] * 0.99), 1), 4)
    return picture.point(lambda value: value * gain) if gain > 1.1 else picture


def data_url(picture: Image.Image, size: tuple[int, int]) -> str:
    saved = BytesIO()
    picture.resize(size, Image.Resampling.BILINEAR, reducing_gap=1).save(saved, "JPEG", quality=70)
    return "data:image/jpeg;base64," + b64encode(saved.getvalue()).decode()


def preview_of(picture: Image.Image) -> Preview:
    width, height = (max(side * _PREVIEW // max(picture.size), 1) for side in picture.size)
    return Preview(url=data_url(picture, (width, height)), width=width, height=height)
