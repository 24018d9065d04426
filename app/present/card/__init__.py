"""The picture of an answer: `content` says what is on a card, and `drawing` lays it out as a PNG.

All but `content` need Pillow. Import `drawing` only when a card is asked for, as the site also runs without it.
"""
