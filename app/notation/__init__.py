"""Tiles and game records as text."""
