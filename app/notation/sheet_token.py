"""A sheet's query, packed to ride in the scoreboard's address. Escaped twice, a club's sheet would not fit there."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

_LONGEST_QUERY = 64_000


def pack(query: str) -> str:
    return urlsafe_b64encode(zlib.compress(query.encode())).decode().rstrip("=")


def unpack(token: str) -> str:
    """Empty for anything that `pack` did not make, such as a token that was cut short."""
    inflater = zlib.decompressobj()
    try:
        query = inflater.decompress(urlsafe_b64decode(token + "=="), _LONGEST_QUERY).decode("ascii")
    except (ValueError, zlib.error):
        return ""
    return query if inflater.eof else ""
