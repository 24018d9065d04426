"""How often one visitor may do a costly thing. Each worker process counts for itself."""

from functools import cache
from ipaddress import IPv6Address, ip_address, ip_network
from math import ceil
from time import time

from flask import request
from limits import RateLimitItem, parse_many
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from werkzeug.exceptions import TooManyRequests

_LIMITER = FixedWindowRateLimiter(MemoryStorage())
_HOUSEHOLD_BITS = 64  # one IPv6 subscriber has all the addresses under such a prefix


def limit(action: str, rates: str, *, by: str | None = None) -> None:
    """Counts one more, and raises a 429 with Retry-After past any of `rates`, such as "20/minute; 200/day".

    It counts for the visitor's address, which a whole club may share, unless `by` names something else.
    """
    who = by or _visitor()
    for rate in _parsed(rates):
        if not _LIMITER.hit(rate, action, who):
            wait = _LIMITER.get_window_stats(rate, action, who).reset_time - time()
            raise TooManyRequests(retry_after=max(1, ceil(wait)))


def forget_counts() -> None:
    _LIMITER.storage.reset()


@cache
def _parsed(rates: str) -> list[RateLimitItem]:
    return parse_many(rates)


def _visitor() -> str:
    try:
        address = ip_address(request.remote_addr or "")
    except ValueError:  # a Unix socket
        return ""
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((address, _HOUSEHOLD_BITS), strict=False))
    return str(address)
