"""Scoring values as words, charts and pictures."""
