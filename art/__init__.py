"""Draws the tile sprite and the icons: `python -m art`."""
