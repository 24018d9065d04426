"""The `fuhan` command on a loopback port."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple


class Server(NamedTuple):
    process: "subprocess.Popen[bytes]"
    port: int

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"


@contextmanager
def serving(port: int = 0, **settings: str) -> Iterator[Server]:
    """`settings` are environment variables. With no port, a free one is taken; with no database, a new one."""
    if not port:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
    command = [str(Path(sys.executable).with_name("fuhan")), "--host", "127.0.0.1", "--port", str(port)]
    with TemporaryDirectory() as folder, ExitStack() as stack:
        environment = os.environ | {"FUHAN_DATABASE": f"sqlite:///{folder}/live.sqlite"} | settings
        process = stack.enter_context(subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL))
        try:
            _wait_for(port)
            yield Server(process, port)
        finally:
            process.terminate()


def _wait_for(port: int) -> None:
    for _ in range(300):
        try:
            with socket.create_connection(("127.0.0.1", port), timeout=20) as connection:
                connection.sendall(b"GET /healthz HTTP/1.0\r\n\r\n")
                if connection.recv(1):
                    return
        except OSError:
            time.sleep(0.1)
    raise TimeoutError("the server did not start")
