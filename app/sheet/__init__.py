"""A score sheet: its rows, merging and totals."""
