"""The scoreboard's screens as words and figures, for its templates to lay out."""
