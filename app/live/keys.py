"""All that follows from a keeper's key. Keys are random and long, so a plain hash is enough to hide one."""

import hmac
import re
from base64 import b32encode, urlsafe_b64encode
from hashlib import sha256

KEY = re.compile(r"[A-Za-z0-9._~+/=-]{22,256}")  # 22 characters of base 64 hold 128 bits
LINK_ID = re.compile("[a-z2-7]{12}")


def bearer(authorization: str) -> str | None:
    scheme, _, key = authorization.partition(" ")
    return key if scheme.lower() == "bearer" and KEY.fullmatch(key) else None


def link_id(key: str) -> str:
    """The same on any server, so the keeper can put back a link that was lost."""
    return b32encode(_derived(key, "id")).decode().lower()[:12]


def report_key(key: str, number: int) -> str:
    """The key of a sheet's first reporting link, or of a later one that replaced it."""
    return urlsafe_b64encode(_derived(key, f"report {number}")).decode()[:22]


def hashed(key: str) -> str:
    return sha256(key.encode()).hexdigest()


def opens(key: str, key_hash: str) -> bool:
    return hmac.compare_digest(hashed(key), key_hash)


def _derived(key: str, purpose: str) -> bytes:
    return hmac.digest(key.encode(), purpose.encode(), sha256)
