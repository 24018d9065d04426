"""Reads a hand from a photo. Only a server has this package: see docs/photo.md."""
