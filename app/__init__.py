"""Fuhan, a riichi mahjong scoring site."""
