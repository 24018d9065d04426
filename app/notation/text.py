"""What every reader does to text first."""

import unicodedata

# Normalising a run of combining marks takes time by its square. No word or number is nearly this long.
LONGEST_NORMALISED = 400


def clean(text: str) -> str:
    """Letter case, width, surrounding space and invisible characters do not matter."""
    text = text.strip()
    if not text.isascii() and len(text) <= LONGEST_NORMALISED:
        text = unicodedata.normalize("NFKC", text)
        if not text.isprintable():
            text = "".join(char for char in text if unicodedata.category(char) != "Cf")
    return text.strip().lower()
