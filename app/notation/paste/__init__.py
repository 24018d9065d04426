"""Pasted results: text is cut into `cells`, `suggest` marks each row and column, and `games` reads what is marked."""
