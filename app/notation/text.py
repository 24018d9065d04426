"""What every reader does to text first."""

import unicodedata


def clean(text: str) -> str:
    """Letter case, width, surrounding space and invisible characters do not matter."""
    if not text.isascii():
        text = "".join(char for char in unicodedata.normalize("NFKC", text) if unicodedata.category(char) != "Cf")
    return text.strip().lower()
