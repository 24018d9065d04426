"""Trains the two networks that read a photo: `python -m training`. See docs/photo.md."""
