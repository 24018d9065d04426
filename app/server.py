"""The `fuhan` command."""

import click
from granian import Granian
from granian.constants import Interfaces

from app.factory import create_app


@click.command(context_settings={"show_default": True})
@click.option("--host", default="127.0.0.1", envvar="FUHAN_HOST", show_envvar=True, help="Address to listen on.")
@click.option("--port", default=8000, type=click.IntRange(1, 65535), envvar="PORT", show_envvar=True, help="Port.")
@click.option(
    "--workers", default=1, type=click.IntRange(1), envvar="FUHAN_WORKERS", show_envvar=True, help="Processes."
)
def main(host: str, port: int, workers: int) -> None:
    """Serve Fuhan."""
    Granian(
        "fuhan",
        address=host,
        port=port,
        interface=Interfaces.WSGI,
        workers=workers,
        blocking_threads=1,  # views never wait, so more threads would only contend for the interpreter
        workers_kill_timeout=5,
        websockets=False,
    ).serve(target_loader=create_app, wrap_loader=False)  # loading by name would search the current folder first
