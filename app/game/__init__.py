"""A whole game: its record, the play from hand to hand, the results and the last hand's chances."""
