"""Settings from the environment. docs/self-hosting.md explains each."""

import os


class Config:
    TRUSTED_PROXIES = int(os.environ.get("FUHAN_PROXIES") or 0)
    TRUSTED_HOSTS = os.environ.get("FUHAN_HOSTS", "").replace(",", " ").split() or None

    # Every form is a GET that changes nothing, and words its own errors.
    WTF_CSRF_ENABLED = False
    WTF_I18N_ENABLED = False

    COMPRESS_ALGORITHM = ("br", "gzip")
    COMPRESS_EVALUATE_CONDITIONAL_REQUEST = False  # done before any work, in app.http
