"""Settings from the environment. docs/self-hosting.md explains each."""

import os
import re

_HOST_NAME = re.compile(r"(\.?[\w-]+(?:\.[\w-]+)*|\[[0-9a-f:.]+\])\.?(?::\d+)?")


class Config:
    PYODIDE = os.environ.get("FUHAN_PYODIDE") or None  # the folder of the npm package
    MAX_CONTENT_LENGTH = 1_000_000

    # No form changes anything on the server, and there is no cookie to misuse. Each form words its own errors.
    WTF_CSRF_ENABLED = False
    WTF_I18N_ENABLED = False


def trusted_proxies() -> int:
    given = os.environ.get("FUHAN_PROXIES", "").strip() or "0"
    if not given.isdecimal():
        raise SystemExit(f"Error: FUHAN_PROXIES is {given!r}. Give the number of proxies in front, such as 1.")
    return int(given)


def database() -> str:
    """A SQLAlchemy URL, or `off`."""
    from platformdirs import user_data_path  # a device reads this module too, and has no such library

    return os.environ.get("FUHAN_DATABASE", "").strip() or f"sqlite:///{user_data_path('fuhan') / 'live.sqlite'}"


def live_bytes() -> int:
    given = os.environ.get("FUHAN_LIVE_MEGABYTES", "").strip() or "1000"
    if not given.isdecimal():
        raise SystemExit(f"Error: FUHAN_LIVE_MEGABYTES is {given!r}. Give a whole number, such as 1000.")
    return int(given) * 1_000_000


def trusted_hosts() -> tuple[str, ...]:
    """As browsers send them: in lower case and in ASCII. None at all means any."""
    return tuple(map(_host_name, os.environ.get("FUHAN_HOSTS", "").replace(",", " ").split()))


def _host_name(given: str) -> str:
    try:
        if match := _HOST_NAME.fullmatch(given.lower()):
            return ".".join(label.encode("idna").decode() for label in match[1].split("."))
    except UnicodeError:
        pass
    raise SystemExit(
        f"Error: FUHAN_HOSTS has {given!r}. Give host names alone: example.org, or .example.org for subdomains too."
    )
