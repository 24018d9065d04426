"""Tiles and hands as text: the ways that people write them, and the one way that URLs do."""

from app.notation.hand.canonical import format_hand, format_tiles, format_whole
from app.notation.hand.reading import parse_hand, parse_tiles, parse_written, with_win
from app.notation.hand.written import MAX_INDICATORS, Written

__all__ = [
    "MAX_INDICATORS",
    "Written",
    "format_hand",
    "format_tiles",
    "format_whole",
    "parse_hand",
    "parse_tiles",
    "parse_written",
    "with_win",
]
