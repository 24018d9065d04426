"""The `fuhan` command, as real processes on loopback."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

import pytest

from tests.serving import serving
from tests.workers import replies_after_sigterm, worker_ids

FUHAN = Path(sys.executable).with_name("fuhan")

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")


def get(port, path="/healthz", **headers):
    """The reply's text, or None where nothing is listening."""
    with closing(HTTPConnection("127.0.0.1", port, timeout=20)) as connection:
        try:
            connection.request("GET", path, headers=headers)
            return connection.getresponse().read().decode()
        except ConnectionError:
            return None


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def complaint(*arguments, **environment):
    ended = subprocess.run(
        [FUHAN, *arguments], env=os.environ | environment, capture_output=True, text=True, timeout=30
    )
    assert (ended.returncode, ended.stdout) == (1, "")
    (line,) = ended.stderr.splitlines()
    return line


def test_it_serves_from_any_folder_under_its_settings_and_finishes_on_sigterm(tmp_path, monkeypatch):
    for name in ("wsgi.py", "config.py", "app.py"):
        (tmp_path / name).write_text("raise SystemExit(1)")
    monkeypatch.chdir(tmp_path)
    with serving(FUHAN_HOSTS="Example.org", FUHAN_PROXIES="2") as server:
        forwarded = {"X-Forwarded-Proto": "https", "X-Forwarded-Host": "example.org"}
        page = get(server.port, "/mahjong/?rule=jpml&fu=30&han=4", **forwarded)
        assert "7,700点" in page
        assert "https://example.org/mahjong/?rule=jpml" in page
        assert "does not answer" in get(server.port, "/mahjong/", Host="other.test")
        assert replies_after_sigterm(server) == [200] * 20
        assert server.process.wait(10) == 0


def test_a_slow_upload_keeps_nobody_waiting():
    with serving() as server, closing(HTTPConnection("127.0.0.1", server.port, timeout=20)) as slow:
        form = b"kind=points&fu=30&han=3&oya=0&agari=ron&answer=3900"
        slow.putrequest("POST", "/mahjong/practice")
        slow.putheader("Content-Type", "application/x-www-form-urlencoded")
        slow.putheader("Content-Length", str(len(form)))
        slow.endheaders(form[:-4])
        assert [get(server.port) for _ in range(3)] == ["ok\n"] * 3
        slow.send(form[-4:])
        assert "○ 正解" in slow.getresponse().read().decode()


@on_linux
def test_a_dead_worker_is_replaced_and_none_outlives_its_parent():
    with serving() as server:
        (first,) = worker_ids(server)
        os.kill(first, signal.SIGKILL)
        # Nothing listens now, and yet the port is taken.
        assert "Address already in use" in complaint("--port", str(server.port))
        eventually(lambda: get(server.port))
        assert worker_ids(server) != [first]

        server.process.kill()
        eventually(lambda: not get(server.port))


def test_localhost_is_an_address():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with subprocess.Popen([FUHAN, "--host", "localhost", "--port", str(port)], stdout=subprocess.PIPE) as process:
        try:
            eventually(lambda: get(port))
        finally:
            process.terminate()
        assert process.stdout.read().decode().strip() == f"Serving Fuhan at http://127.0.0.1:{port}/mahjong/"


def test_a_busy_port_is_one_line_even_if_it_could_be_shared():
    with socket.create_server(("127.0.0.1", 0), reuse_port=True) as busy:
        port = busy.getsockname()[1]
        assert (
            complaint("--port", str(port)) == f"Error: Cannot listen on 127.0.0.1, port {port}: Address already in use."
        )


@pytest.mark.parametrize(
    ("name", "value", "says"),
    [
        ("FUHAN_PROXIES", "true", "Give the number of proxies"),
        ("FUHAN_HOSTS", "https://example.org/", "Give host names alone"),
        ("FUHAN_DATABASE", "mysql://fuhan:secret@db/fuhan", "FUHAN_DATABASE is not understood"),
        ("FUHAN_DATABASE", "live.sqlite", "Give sqlite:///FILE"),
        ("FUHAN_LIVE_MEGABYTES", "1GB", "Give a whole number"),
        ("PORT", "http", "--port (PORT) is 'http'"),
        ("FUHAN_PYODIDE", "nowhere", "Give the folder of the pyodide npm package"),
        ("FUHAN_HOST", "two..dots", "Cannot listen on two..dots"),
    ],
)
def test_a_bad_setting_is_one_line(name, value, says):
    assert says in complaint(**{name: value})
