"""A sheet's query, packed to ride in an address: the scoreboard's, or beside a changed sheet for its undo."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

_LONGEST_QUERY = 64_000


def pack(query: str, *, beside: str = "") -> str:
    """Packed `beside` a query that is much the same, it takes little more room than their difference."""
    deflater = zlib.compressobj(zlib.Z_BEST_COMPRESSION, zdict=beside.encode())
    return urlsafe_b64encode(deflater.compress(query.encode()) + deflater.flush()).decode().rstrip("=")


def unpack(token: str, *, beside: str = "") -> str:
    """Empty for anything that `pack` did not make beside that very query, such as a token that was cut short."""
    inflater = zlib.decompressobj(zdict=beside.encode())
    try:
        query = inflater.decompress(urlsafe_b64decode(token + "=="), _LONGEST_QUERY).decode("ascii")
    except (ValueError, zlib.error):
        return ""
    return query if inflater.eof else ""
