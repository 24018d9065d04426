"""A whole hand: its splits, yaku and legality, the scorer, and advice for a hand that has not won."""
