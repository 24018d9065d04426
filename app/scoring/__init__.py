"""Riichi scoring: standard library only, frozen values in and out, no display text."""
