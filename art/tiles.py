"""The 37 tile faces, each in a box of 60 by 80."""

from cmath import rect
from collections.abc import Callable, Iterator, Sequence
from math import radians

from art.paths import GRID, Font, disc, fill, loop, pierced

BLACK, BLUE, GREEN, RED = "#1a1a1a", "#1b2f55", "#0d6638", "#c4161c"
IVORY, INDEX = "#fffdf6", "#1c3f8f"
CENTRE = 30 + 40j


def grid(columns: Sequence[float], rows: Sequence[float]) -> list[complex]:
    return [complex(x, y) for y in rows for x in columns]


def turn(degrees: float) -> complex:
    return rect(1, radians(degrees))


# Number: the radius, the blue circles, the red circles.
CIRCLES: dict[int, tuple[float, list[complex], list[complex]]] = {
    2: (15.5, grid([30], [22, 58]), []),
    3: (12, [16.5 + 17.5j, 43.5 + 62.5j], [CENTRE]),
    4: (12, grid([16.5, 43.5], [22, 58]), []),
    5: (11, grid([15.5, 44.5], [20, 60]), [CENTRE]),
    6: (10.25, grid([18.5, 41.5], [15]), grid([18.5, 41.5], [43, 65])),
    7: (8.5, [13 + 13j, 30 + 20j, 47 + 27j], grid([20, 40], [48.5, 67])),
    8: (8.5, grid([19.5, 40.5], [12.5, 30.75, 49.25, 67.5]), []),
    9: (8.25, grid([12.25, 30, 47.75], [16, 64]), grid([12.25, 30, 47.75], [40])),
}

# Number: the length, the green sticks, the red sticks.
STICKS: dict[int, tuple[float, list[complex], list[complex]]] = {
    2: (31, grid([30], [21, 59]), []),
    3: (31, [30 + 21j, *grid([16, 44], [59])], []),
    4: (31, grid([18, 42], [21, 59]), []),
    5: (31, grid([12.5, 47.5], [21, 59]), [CENTRE]),
    6: (31, grid([12.5, 30, 47.5], [21, 59]), []),
    7: (20.5, grid([12.5, 30, 47.5], [40, 65.5]), [30 + 14.5j]),
    9: (20.5, grid([12.5, 47.5], [14.5, 40, 65.5]), grid([30], [14.5, 40, 65.5])),
}

# The width and height of each numeral's ink. Real tiles write five as 伍.
NUMERALS = {
    "一": (35, 7), "二": (33, 20), "三": (32, 25), "四": (28, 24), "伍": (30, 28),
    "六": (31, 29), "七": (32, 28), "八": (35, 26), "九": (32, 29),
}  # fmt: skip


def coin(centre: complex, radius: float) -> str:
    """A rim around a plum blossom. The gaps are narrow, so that a small coin still reads as one solid spot."""
    petals = [radius * reach * turn(36 * i - 126) for i, reach in enumerate((0.48, 0.82) * 5)]
    return disc(centre, radius) + disc(centre, radius * 0.72) + loop(petals, centre) + disc(centre, radius * 0.15)


def great_coin() -> str:
    rim = disc(CENTRE, 26) + disc(CENTRE, 23.5) + disc(CENTRE, 22) + disc(CENTRE, 13)
    petals = "".join(loop([3.5, 7.5 + 2.5j, 9.75, 7.5 - 2.5j], CENTRE, turn(45 * i)) for i in range(8))
    beads = "".join(disc(CENTRE + 17.5 * turn(30 * i), 2.25) for i in range(12))
    return pierced(BLUE, rim + beads) + pierced(RED, disc(CENTRE, 11.25) + petals + disc(CENTRE, 1.75))


def stick(centre: complex, length: float, lean: float = 0, girth: float = 6) -> str:
    """A cane that swells at its ends and middle. Its grooves wind the other way, so they are holes by either rule."""
    end = length / 2
    quarter = [complex(girth * 0.4, end / 2 - 0.5), complex(girth, end - 2)]
    side = [*(point.conjugate() for point in reversed(quarter)), girth * 0.9, *quarter, complex(0, end + 2)]
    groove = [1.75j, complex(-girth / 4, end / 2), complex(0, end - 2.5), complex(girth / 4, end / 2)]
    cane = loop([*side, *(-point for point in side)], centre, turn(lean))
    return cane + loop(groove, centre, turn(lean)) + loop(groove, centre, turn(lean + 180))


def eight_sticks() -> str:
    """A W above an M. The canes overlap, and `pierced` would make holes of the overlaps."""
    upright = [(at, 0) for at in grid([9.5, 50.5], [21, 59])]
    leaning = [(21.5 + 22j, 32), (38.5 + 22j, -32), (21.5 + 58j, -32), (38.5 + 58j, 32)]
    return fill(GREEN, "".join(stick(at, 29 if lean else 31, lean, 4.75) for at, lean in upright + leaning))


def peacock() -> str:
    """Seen from the side, under a fan of five feathers."""
    root = 32 + 53j
    tail = eyes = ""
    for degrees, length in ((-28, 43), (-14, 47), (0, 48.5), (14, 46), (28, 41)):
        feather = [-4j, 2 - 22j, complex(4.75, 6 - length), complex(5, -length), complex(0, -length)]
        feather += [-point.conjugate() for point in reversed(feather[1:-1])]
        eye = root + complex(0, 5.5 - length) * turn(degrees)
        tail += loop(feather, root, turn(degrees)) + disc(eye, 3.25)
        eyes += disc(eye, 2)
    body = loop([
        10 + 43j, 11 + 38j, 16 + 38.5j, 21.5 + 39.5j, 20.5 + 46j, 20 + 51j, 25 + 50.5j, 39 + 46j, 46 + 54j,
        50 + 57j, 56 + 56j, 50 + 63j, 43 + 63j, 37 + 68j, 27 + 67j, 13 + 65j, 13 + 54j, 13 + 50j, 14 + 47.5j, 11 + 47j,
    ])  # fmt: skip
    wing = "".join(loop([0, 8 + 6j, reach, 8 + 3j], at) for at, reach in ((23 + 54j, 20 + 1j), (22 + 58j, 16 + 3j)))
    beak = loop([10.5 + 42j, 7 + 43j, 4 + 45.5j, 8 + 45.5j, 11.5 + 46j, 11 + 44j])
    crest = "".join(loop([0, 3 - 5j, -7.5j, -3 - 5j], 15 + 39j, turn(degrees)) for degrees in (-50, -12))
    leg = [0, 1, 2, 2 + 4j, 1.5 + 8j, 4 + 8.5j, 5 + 10j, 10j, -6 + 10j, -4 + 8j, -0.5 + 8j, 4j]
    legs = loop(leg, 25 + 66j) + loop(leg, 36 + 65.5j)
    red = fill(RED, eyes + beak + crest + legs)
    return pierced(GREEN, tail) + red + pierced(BLUE, body + wing + disc(15 + 42.5j, 1.25))


def pips(
    shape: Callable[[complex, float], str], colour: str, size: float, plain: list[complex], red: list[complex]
) -> str:
    layers = {RED: plain + red} if colour == RED else {colour: plain, RED: red}
    return "".join(pierced(ink, "".join(shape(at, size) for at in spots)) for ink, spots in layers.items() if spots)


def faces(serif: Font, sans: Font) -> Iterator[tuple[str, str]]:
    def index(label: str) -> str:
        width = {"1": 8.5, "E": 9, "N": 11, "W": 15.5}.get(label, 10)
        return fill("currentColor", sans.outline(label, complex(3 + width / 2, 10.5), width, 14))

    def character(number: int, colour: str) -> str:
        numeral, size = list(NUMERALS.items())[number - 1]
        # Mincho's horizontals are hairlines: thicken them, most where they are all there is.
        top = fill(colour, serif.outline(numeral, 30.5 + 21.5j, *size), 2.25 if number <= 3 else 1)
        return top + fill(RED, serif.outline("萬", 30 + 57.5j, 42, 36), 0.25) + index(str(number))

    for number in range(1, 10):
        yield f"{number}m", character(number, BLACK)
    yield "1p", great_coin()
    for number, layout in CIRCLES.items():
        yield f"{number}p", pips(coin, BLUE, *layout)
    yield "1s", peacock()
    for number in range(2, 10):
        yield f"{number}s", eight_sticks() if number == 8 else pips(stick, GREEN, *STICKS[number])
    for number, (wind, label) in enumerate(zip("東南西北", "ESWN", strict=True), 1):
        height = 43 if wind == "西" else 48  # Its top stroke would reach the index.
        yield f"{number}z", fill(BLACK, serif.outline(wind, CENTRE + 2j, 47, height), 1) + index(label)
    yield "5z", ""
    yield "6z", fill(GREEN, serif.outline("發", CENTRE, 51, 56), 0.25)
    yield "7z", fill(RED, serif.outline("中", CENTRE, 41, 60), 1.5)
    # The dot tells a red five from a plain one without colour.
    yield "0m", character(5, RED) + fill(RED, disc(52 + 8.25j, 4.75))
    yield "0p", pips(coin, RED, *CIRCLES[5]) + fill(RED, disc(30 + 8.5j, 5))
    yield "0s", pips(stick, RED, *STICKS[5]) + fill(RED, disc(30 + 11j, 5.5))


def sprite(serif: Font, sans: Font) -> str:
    """No path has a transform and no face is clipped: a browser would keep track of each at every frame."""
    box = f'viewBox="0 0 {60 * GRID} {80 * GRID}" overflow="visible"'
    symbols = (f'<symbol id="{name}" {box}>{face}</symbol>\n' for name, face in faces(serif, sans))
    return f'<svg xmlns="http://www.w3.org/2000/svg">\n{"".join(symbols)}</svg>\n'
