"""Groups of tiles laid side by side on a card."""

from collections.abc import Iterator, Sequence

from app.present.card.canvas import Box, Canvas, Colour
from app.present.card.content import TileGroup
from app.present.tile_layout import Pose, Posed

_SEAM = 2  # between the tiles of a group
_LIFT = 10  # of the winning tile, which tells it apart without colour


def draw_row(canvas: Canvas, groups: Sequence[TileGroup], *, left: int, floor: int, size: int) -> None:
    """`size` is a tile's width. Each group's caption goes under it."""
    for group in groups:
        width = row_width([group], size)
        draw_tiles(canvas, group.tiles, left=left, floor=floor, size=size)
        type_size = canvas.fitting_size(group.caption, width + size // 8, 24)
        canvas.text(
            group.caption, left + width // 2, floor + type_size + 14, size=type_size, ink=Colour.MINT, align="middle"
        )
        left += width + size // 4


def draw_tiles(canvas: Canvas, tiles: Sequence[Posed], *, left: int, floor: int, size: int) -> None:
    # From the top down, so that each tile covers the edge of the one behind it. The winning tile covers them all.
    placed = sorted(_placed(tiles, left, floor, size), key=lambda each: (each[0].pose is Pose.WON, each[1].top))
    for posed, box in placed:
        if posed.pose is Pose.WON:
            canvas.box(box._replace(height=box.height + 4).grown(5), Colour.GOLD, radius=size // 6)
        canvas.tile(posed, box)


def row_width(groups: Sequence[TileGroup], size: int) -> int:
    widths = [max(box.left + box.width for _, box in _placed(group.tiles, 0, 0, size)) for group in groups]
    return sum(widths) + (len(groups) - 1) * (size // 4)


def fitting_tiles(groups: Sequence[TileGroup], width: int, largest: int) -> int:
    """The largest tiles, up to the given width, in which the groups fit on one row."""
    return next(size for size in range(largest, 0, -1) if row_width(groups, size) <= width)


def _placed(tiles: Sequence[Posed], left: int, floor: int, size: int) -> Iterator[tuple[Posed, Box]]:
    length = size * 4 // 3
    box = Box(left=left - _SEAM, top=floor, width=0, height=0)
    for posed in tiles:
        if posed.pose is Pose.STACKED:
            yield posed, box._replace(top=box.top - box.height - _SEAM)
            continue
        width, height = (length, size) if posed.pose is Pose.SIDEWAYS else (size, length)
        top = floor - height - (_LIFT if posed.pose is Pose.WON else 0)
        box = Box(left=box.left + box.width + _SEAM, top=top, width=width, height=height)
        yield posed, box
