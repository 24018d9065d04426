"""Draws the tile sprite, the icons and what the cards are made of: `python -m art`."""
