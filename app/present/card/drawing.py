"""Where everything goes on a card. Chat apps show it at a third of its size, so the type is large."""

import re
from collections.abc import Sequence

from app.present.card.canvas import Box, Canvas, Colour, font_file
from app.present.card.content import Card, TileGroup
from app.present.card.tile_rows import draw_row, draw_tiles, fitting_tiles, row_width
from app.present.language import TEXT, Text
from app.present.working import Headline, Line, around_powers

WIDTH, HEIGHT = 1200, 630
_LEFT, _RIGHT = 48, WIDTH - 48
_INNER = _RIGHT - _LEFT
_HEADER_HEIGHT, _FOOTNOTE_HEIGHT = 72, 40
_FOOT_UNDER_HEADLINE, _FOOT_UNDER_HAND = 284, 478
_SMALL_TYPE, _SMALL_PITCH = 22, 27  # a line that would need smaller type is wrapped
_READ_TILES = ("ja", "zh")  # whose readers know the characters on the tiles, and need no corner index
# Where a line may break: prose after any word, and a sum only between its terms.
_AFTER_WORD = re.compile("(?<=[ 、，。])")
_AFTER_TERM = re.compile(r"(?<=[+.·] )|(?<=。)")


def draw(card: Card, *, language: str, rule_set: str, house_rules: Sequence[str]) -> bytes:
    canvas = Canvas(WIDTH, HEIGHT, font=font_file(language), indexed_tiles=language not in _READ_TILES)
    _header(canvas, TEXT[language], rule_set, house_rules)
    taken = _indicators(canvas, card.indicators)
    _headline(canvas, card.headline, _INNER - taken, largest=104 if card.working or card.yaku else 84)
    if card.hand:
        _hand(canvas, card.hand)

    top = _FOOT_UNDER_HAND if card.hand else _FOOT_UNDER_HEADLINE
    canvas.box(Box(left=0, top=top, width=WIDTH, height=HEIGHT - top), Colour.PAPER)
    foot = Box(left=_LEFT, top=top + 8, width=_INNER, height=HEIGHT - top - 16)
    if card.footnote:
        foot = foot._replace(height=foot.height - _footnote(canvas, card.footnote))
    if card.working:
        _working(canvas, card.working, foot)
    elif card.yaku:
        _yaku(canvas, card.yaku, foot)
    elif card.useful:
        _useful(canvas, card.useful, foot)
    else:
        _remark(canvas, card.remark, foot)
    return canvas.png()


def _baseline(top: int, height: int, size: int) -> int:
    """Of one line of type in the middle of a band."""
    return top + (height + size * 3 // 4) // 2


def _rows(canvas: Canvas, words: str, breaks: re.Pattern[str], width: int, size: int) -> list[str]:
    """The words, broken into rows that fit the width."""
    first, *pieces = breaks.split(words)
    rows = [first]
    for piece in filter(None, pieces):
        if canvas.text_width((rows[-1] + piece).rstrip(), size) <= width:
            rows[-1] += piece
        else:
            rows.append(piece)
    return [row.strip() for row in rows]


def _fitting_all(canvas: Canvas, rows: Sequence[str], width: int, largest: int) -> int:
    return min(canvas.fitting_size(row, width, largest) for row in rows)


def _footnote(canvas: Canvas, words: str) -> int:
    """Returns the height that it takes from the foot."""
    rows = _rows(canvas, words, _AFTER_TERM, _INNER, _SMALL_TYPE)
    size = _fitting_all(canvas, rows, _INNER, _SMALL_TYPE if rows[1:] else 26)
    for number, row in enumerate(reversed(rows)):
        canvas.text(row, _LEFT, HEIGHT - 24 - number * _SMALL_PITCH, size=size, ink=Colour.SOFT_INK)
    return _FOOTNOTE_HEIGHT + (len(rows) - 1) * _SMALL_PITCH


def _remark(canvas: Canvas, words: str, foot: Box) -> None:
    """In the largest type that lets it all fit."""
    for largest in (38, 32, 26, _SMALL_TYPE):
        rows, pitch = _rows(canvas, words, _AFTER_WORD, _INNER, largest), largest * 7 // 5
        if len(rows) * pitch <= foot.height:
            break
    size = _fitting_all(canvas, rows, _INNER, largest)
    baseline = _baseline(foot.top, foot.height - (len(rows) - 1) * pitch, size)
    for number, row in enumerate(rows):
        canvas.text(row, _LEFT, baseline + number * pitch, size=size, ink=Colour.INK)


def _header(canvas: Canvas, t: Text, rule_set: str, house_rules: Sequence[str]) -> None:
    canvas.box(Box(left=0, top=0, width=WIDTH, height=_HEADER_HEIGHT), Colour.DEEP_FELT)
    canvas.box(Box(left=_LEFT, top=12, width=42, height=48), Colour.IVORY, radius=7)
    canvas.text("符", _LEFT + 21, 47, size=30, ink=Colour.FELT, align="middle")
    canvas.text(t.site.name, _LEFT + 56, 48, size=32, ink=Colour.WHITE)
    if house_rules:
        canvas.text(rule_set, _RIGHT, 31, size=25, ink=Colour.WHITE, align="right")
        canvas.text(_as_many_as_fit(canvas, house_rules, t, 22), _RIGHT, 61, size=22, ink=Colour.GOLD, align="right")
    else:
        canvas.text(rule_set, _RIGHT, 47, size=30, ink=Colour.WHITE, align="right")


def _as_many_as_fit(canvas: Canvas, house_rules: Sequence[str], t: Text, size: int) -> str:
    words = ""
    for shown in range(1, len(house_rules) + 1):
        longer = t.say.comma.join(house_rules[:shown])
        if shown < len(house_rules):
            longer = t.card.and_more.format(longer, len(house_rules) - shown)
        if words and canvas.text_width(longer, size) > _INNER - 190:
            break
        words = longer
    return words


def _headline(canvas: Canvas, headline: Headline, width: int, largest: int) -> None:
    x = _LEFT
    if headline.badge:
        badge = Box(left=x, top=92, width=canvas.text_width(headline.badge, 34) + 36, height=52)
        canvas.box(badge, Colour.GOLD, radius=10)
        canvas.text(headline.badge, x + 18, 131, size=34, ink=Colour.INK)
        x += badge.width + 18
    context_size = canvas.fitting_size(headline.context, _LEFT + width - x, 34)
    canvas.text(headline.context, x, 131, size=context_size, ink=Colour.MINT)

    # The figure is twice the size of what stands round it: 3,900は 4,200 点.
    around = canvas.text_width(headline.before + headline.unit, 52) + 16
    size = min(largest, 104 * width // (around + canvas.text_width(headline.figure, 104)))
    ink = Colour.GOLD if headline.badge else Colour.WHITE
    x = canvas.text(headline.before, _LEFT, 242, size=size // 2, ink=Colour.MINT) + (8 if headline.before else 0)
    x = canvas.text(headline.figure, x, 242, size=size, ink=ink)
    canvas.text(headline.unit, x + 6, 242, size=size // 2, ink=ink)


def _indicators(canvas: Canvas, rows: Sequence[TileGroup]) -> int:
    """Dora above ura, at the right of the headline. Returns the width that they take from it."""
    size, floors = (42, (168, 264)) if len(rows) > 1 else (51, (208,))
    taken = 0
    for row, floor in zip(rows, floors, strict=False):
        width = row_width([row], size)
        canvas.text(row.caption, _RIGHT, floor - size * 4 // 3 - 9, size=size // 2, ink=Colour.MINT, align="right")
        draw_tiles(canvas, row.tiles, left=_RIGHT - width, floor=floor, size=size)
        taken = max(taken, width + 24, canvas.text_width(row.caption, size // 2) + 24)
    return taken


def _hand(canvas: Canvas, groups: Sequence[TileGroup]) -> None:
    size = fitting_tiles(groups, _INNER, 76)
    floor = 416 if any(group.caption for group in groups) else 432
    draw_row(canvas, groups, left=_LEFT, floor=floor, size=size)


def _useful(canvas: Canvas, groups: Sequence[TileGroup], foot: Box) -> None:
    """Each group after its caption."""
    captions = sum(canvas.text_width(group.caption, 32) + 44 for group in groups)
    size = fitting_tiles(groups, foot.width - captions, 54)
    floor = foot.top + (foot.height + size * 4 // 3) // 2
    x = foot.left
    for group in groups:
        x = canvas.text(group.caption, x, _baseline(foot.top, foot.height, 32), size=32, ink=Colour.INK) + 14
        draw_tiles(canvas, group.tiles, left=x, floor=floor, size=size)
        x += row_width([group], size) + 30


def _yaku(canvas: Canvas, yaku: Sequence[Line], foot: Box) -> None:
    """In the largest type that lets them all fit."""
    for size in (44, 38, 32, 28, 24, 21):
        rows, pitch = _wrapped(canvas, yaku, size), size * 7 // 5
        if len(rows) * pitch <= foot.height:
            break
    baseline = _baseline(foot.top, foot.height - (len(rows) - 1) * pitch, size)
    for row in rows:
        for x, line in row:
            x = canvas.text(line.label, x, baseline, size=size, ink=Colour.INK)
            canvas.text(line.figure, x + size // 4, baseline, size=size * 3 // 4, ink=Colour.FELT)
        baseline += pitch


def _wrapped(canvas: Canvas, yaku: Sequence[Line], size: int) -> list[list[tuple[int, Line]]]:
    """Rows of yaku, each with where it starts."""
    rows: list[list[tuple[int, Line]]] = [[]]
    x = _LEFT
    for line in yaku:
        width = canvas.text_width(line.label, size) + size // 4 + canvas.text_width(line.figure, size * 3 // 4)
        if x + width > _RIGHT:
            rows.append([])
            x = _LEFT
        rows[-1].append((x, line))
        x += width + size * 3 // 4
    return rows


def _working(canvas: Canvas, lines: Sequence[Line], foot: Box) -> None:
    """Three columns: what it is, how it comes about, and the figure. In the largest type that lets them all fit."""
    for size in range(38, _SMALL_TYPE, -1):
        steps_left = _LEFT + max(canvas.text_width(line.label, size) for line in lines if line.steps) + size
        rooms = [_RIGHT - canvas.text_width(line.figure, size) - size - steps_left for line in lines]
        steps = [
            _rows(canvas, line.steps, _AFTER_TERM, room, _SMALL_TYPE) for line, room in zip(lines, rooms, strict=True)
        ]
        wrapped_height = sum(len(rows) - 1 for rows in steps) * _SMALL_PITCH
        pitch = min(110, (foot.height - wrapped_height) // len(lines))
        if size <= pitch // 2 + 2:
            break
    top = foot.top + (foot.height - wrapped_height - pitch * len(lines)) // 2
    for number, (line, rows, room) in enumerate(zip(lines, steps, rooms, strict=True)):
        if number:
            canvas.box(Box(left=_LEFT, top=top, width=_INNER, height=2), Colour.RULED)
        baseline = _baseline(top, pitch, size)
        ink = Colour.FELT if line.is_sum else Colour.INK
        canvas.text(line.label, _LEFT, baseline, size=size, ink=ink)
        canvas.text(line.figure, _RIGHT, baseline, size=size, ink=ink, align="right")
        steps_size = _fitting_all(canvas, rows, room, _SMALL_TYPE if rows[1:] else size * 7 // 8)
        for below, row in enumerate(rows):
            _steps(canvas, row, steps_left, baseline + below * _SMALL_PITCH, steps_size)
        top += pitch + (len(rows) - 1) * _SMALL_PITCH


def _steps(canvas: Canvas, steps: str, x: int, baseline: int, size: int) -> None:
    for number, part in enumerate(around_powers(steps)):
        if number % 2:
            x = canvas.text(part, x, baseline - size * 2 // 5, size=size * 2 // 3, ink=Colour.SOFT_INK)
        else:
            x = canvas.text(part, x, baseline, size=size, ink=Colour.SOFT_INK)
