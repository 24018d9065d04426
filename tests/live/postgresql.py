"""A cluster of Debian's PostgreSQL, on loopback and in a temporary folder."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

PROGRAMS = max(Path("/usr/lib/postgresql").glob("*/bin"), default=None)
_OWNER = "postgres" if os.getuid() == 0 else None  # it refuses to run as root


class Cluster:
    def __init__(self, folder):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self._folder, self._numbers = folder, count(1)

    def run(self, program, *arguments):
        command = [PROGRAMS / program, *arguments]
        subprocess.run(command, user=_OWNER, cwd=self._folder, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k ''"
        self.run("pg_ctl", "start", "--wait", "--pgdata=data", "--log=log", f"--options={options}")

    def stop(self):
        """As abruptly as a crash."""
        self.run("pg_ctl", "stop", "--wait", "--pgdata=data", "--mode=immediate")

    def new_database(self):
        name = f"live{next(self._numbers)}"
        self.run("createdb", "--host=127.0.0.1", f"--port={self.port}", "--username=fuhan", name)
        return f"postgresql://fuhan@127.0.0.1:{self.port}/{name}"


@contextmanager
def cluster():
    with TemporaryDirectory() as folder:
        if _OWNER:
            shutil.chown(folder, _OWNER)
        made = Cluster(folder)
        made.run("initdb", "--pgdata=data", "--username=fuhan", "--auth=trust", "--encoding=UTF8", "--no-sync")
        made.start()
        try:
            yield made
        finally:
            made.stop()
