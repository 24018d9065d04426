"""A running server's workers, for its tests and the load test."""

import time
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from pathlib import Path

from tests.serving import Server

_SLOW_PAGE = "/mahjong/guide/yaku?chip={}"  # with a house rule, every example is scored afresh


def worker_ids(server: Server) -> list[int]:
    """On Linux. The server's other child is multiprocessing's resource tracker."""
    parent = server.process.pid
    children = Path(f"/proc/{parent}/task/{parent}/children").read_text().split()
    return [int(child) for child in children if "spawn_main" in Path(f"/proc/{child}/cmdline").read_text()]


def replies_after_sigterm(server: Server, requests: int = 20) -> list[int]:
    """Send slow requests, stop the server while it works on them, and read what comes back whole."""
    with ExitStack() as stack:
        connections = [stack.enter_context(closing(HTTPConnection("127.0.0.1", server.port))) for _ in range(requests)]
        for connection in connections:  # once answered, a connection has certainly been accepted
            connection.request("GET", "/healthz")
            connection.getresponse().read()
        for number, connection in enumerate(connections):
            connection.request("GET", _SLOW_PAGE.format(number))
        time.sleep(0.1)
        server.process.terminate()
        replies = [connection.getresponse() for connection in connections]
        return [reply.status for reply in replies if reply.read().rstrip().endswith(b"</html>")]
