"""What only a real server needs: proxies, host names, compression, and the `fuhan` command that runs granian."""

import gc
import os
import re
import signal
import socket
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from io import BytesIO
from multiprocessing import parent_process
from threading import Thread
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import click
from flask import Flask, Response
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from app.compression import compress
from app.factory import create_app
from app.live import routes as live
from app.live.database import Database
from app.photo import routes as photo
from app.web.device_files import PYODIDE_VERSION, runtime_in
from app.web.http import SECURITY_HEADERS
from app.web.origin import host_and_port
from config import Config, database, live_bytes, trusted_hosts, trusted_proxies

_FORWARDED = {
    "HTTP_X_FORWARDED_FOR": ("REMOTE_ADDR", re.compile("([0-9A-Fa-f:.]+)")),
    "HTTP_X_FORWARDED_PROTO": ("wsgi.url_scheme", re.compile("(https?)")),
    "HTTP_X_FORWARDED_HOST": ("HTTP_HOST", re.compile("(.+)")),
    "HTTP_X_FORWARDED_PREFIX": ("SCRIPT_NAME", re.compile(r"((?:/[^/\\?#\s]+)*)/?")),
}
_WRONG_HOST = "This site does not answer to that host name. If you run it, check FUHAN_HOSTS and FUHAN_PROXIES.\n"
_SECONDS_TO_STOP = 5
_MOST_UPLOADS = 32  # that can be slow at once before anyone has to wait for them
_WAITING_PATHS = (*live.PATHS, *photo.UPLOAD_PATHS)


def create_site() -> Flask:
    """The application as it faces a network."""
    app = create_app()
    live.install(app, database(), live_bytes())
    photo.install(app)
    addressed = _addressed(app.wsgi_app, trusted_proxies(), trusted_hosts())
    app.wsgi_app = addressed  # type: ignore[method-assign, assignment]
    app.after_request_funcs[None].insert(0, compress)  # they run last to first
    return app


def _addressed(application: WSGIApplication, proxies: int, hosts: tuple[str, ...]) -> WSGIApplication:
    """Takes the visitor's address from the trusted proxies, and refuses a host that the site does not answer to."""

    def addressed(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if proxies:
            _read_forwarded(environ, proxies)
        # A health check comes by whatever name its network has, and builds no link.
        if environ["PATH_INFO"] == "/healthz" or _is_trusted(host_and_port(environ), hosts):
            return application(environ, start_response)
        return Response(_WRONG_HOST, 400, SECURITY_HEADERS, "text/plain")(environ, start_response)

    return addressed


def _read_forwarded(environ: WSGIEnvironment, proxies: int) -> None:
    for header, (key, pattern) in _FORWARDED.items():
        if header in environ:
            # A proxy may add its value or replace them all, so there can be fewer values than proxies.
            outermost = environ[header].split(",")[-proxies:][0].strip()
            if match := pattern.fullmatch(outermost):
                environ[key] = match[1]


def _is_trusted(address: tuple[str, str | None] | None, hosts: tuple[str, ...]) -> bool:
    if not address:
        return False
    name = address[0].removesuffix(".")
    if not hosts or name == "127.0.0.1":
        return True
    return any(f".{name}".endswith(host) if host.startswith(".") else name == host for host in hosts)


def _counting(to: int) -> Callable[[click.Context, click.Option, str], int]:
    """Click's own complaint about a number is four lines of usage, and status 2."""

    def read(_: click.Context, option: click.Option, given: str) -> int:
        if given.strip().isdecimal() and 1 <= int(given) <= to:
            return int(given)
        raise click.ClickException(f"--{option.name} ({option.envvar}) is {given!r}. Give a number from 1 to {to}.")

    return read


@click.command(context_settings={"show_default": True})
@click.option("--host", default="127.0.0.1", envvar="FUHAN_HOST", show_envvar=True, help="Address to listen on.")
@click.option("--port", default="8000", callback=_counting(to=65535), envvar="PORT", show_envvar=True, metavar="N")
@click.option(
    "--workers", default="1", callback=_counting(to=999), envvar="FUHAN_WORKERS", show_envvar=True, metavar="N"
)
def main(host: str, port: int, workers: int) -> None:
    """Serve Fuhan."""
    # A mistake in these should stop the command now, not each worker in turn.
    trusted_proxies()
    trusted_hosts()
    live_bytes()
    Database(database())
    if Config.PYODIDE and not runtime_in(Config.PYODIDE):  # serving without it would end every device's copy
        wanted = f"the folder of the pyodide npm package, version {PYODIDE_VERSION}"
        raise click.ClickException(f"FUHAN_PYODIDE is {Config.PYODIDE!r}. Give {wanted}.")
    with _claimed(host, port) as address:
        click.echo(f"Serving Fuhan at http://{f'[{address}]' if ':' in address else address}:{port}/mahjong/")
        Granian(
            "fuhan",
            address=address,
            port=port,
            interface=Interfaces.WSGI,
            workers=workers,
            blocking_threads=_MOST_UPLOADS,
            respawn_failed_workers=True,
            workers_kill_timeout=_SECONDS_TO_STOP,
            websockets=False,
            log_level=LogLevels.error,
        ).serve(target_loader=_load_worker, wrap_loader=False)  # loading by name would search the current folder first


@contextmanager
def _claimed(host: str, port: int) -> Iterator[str]:
    """The host's numeric address, once the port is known to be free: granian itself would share it with another."""
    with ExitStack() as held:
        try:
            found = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)
            family, _, _, _, address = min(found, key=lambda each: each[0] != socket.AF_INET)
            socket.create_server(address, family=family).close()
            if sys.platform == "linux":  # where nothing listens until a worker has started, or while one restarts
                held.enter_context(socket.socket(socket.AF_UNIX)).bind(f"\0fuhan {address[0]} {port}")
        except (OSError, UnicodeError) as error:
            reason = str(getattr(error, "strerror", "Not a host name")).partition(" (")[0]
            raise click.ClickException(f"Cannot listen on {host}, port {port}: {reason}.") from None
        yield str(address[0])


def _load_worker() -> WSGIApplication:
    Thread(target=_stop_with_parent, daemon=True).start()
    site, views = create_site(), ThreadPoolExecutor(max_workers=1)
    gc.freeze()  # later collections skip all that is loaded now

    def in_turn(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        """Granian's threads are for waiting. Most views never wait, so on several they would just use more memory."""
        if environ["PATH_INFO"].startswith(_WAITING_PATHS):
            return site(environ, start_response)
        if environ["REQUEST_METHOD"] == "POST":
            environ["wsgi.input"] = BytesIO(environ["wsgi.input"].read(Config.MAX_CONTENT_LENGTH + 1))
        return views.submit(site, environ, start_response).result()

    return in_turn


def _stop_with_parent() -> None:
    """A parent that is killed outright cannot stop its workers, which would keep the port."""
    if parent := parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(_SECONDS_TO_STOP)
        os._exit(1)
