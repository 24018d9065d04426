"""Settings from the environment. docs/self-hosting.md explains each."""

import os

_HOSTS = os.environ.get("FUHAN_HOSTS", "").replace(",", " ").split()


class Config:
    TRUSTED_PROXIES = int(os.environ.get("FUHAN_PROXIES") or 0)
    TRUSTED_HOSTS = [*_HOSTS, "127.0.0.1"] if _HOSTS else None  # health checks come over loopback

    # Every form is a GET that changes nothing, and words its own errors.
    WTF_CSRF_ENABLED = False
    WTF_I18N_ENABLED = False

    COMPRESS_ALGORITHM = ("br", "gzip")
    COMPRESS_EVALUATE_CONDITIONAL_REQUEST = False  # done before any work, in app.web.http
