"""A module for each screen, with a template of its name. `base.py` says what they have in common."""
