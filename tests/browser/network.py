"""A bad signal for any browser: a relay on loopback, in front of the test's server.

Each relay has a port of its own, so to a browser it is a site with nothing stored yet.
"""

import time
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

_WATCHER = b"""
const report = (fault) => navigator.sendBeacon("/fault", String(fault));
addEventListener("error", (event) => report(event.message));
addEventListener("unhandledrejection", (event) => report(event.reason));
addEventListener("securitypolicyviolation", (event) => report(`${event.violatedDirective} ${event.blockedURI}`));
"""
_CHARSET = b'<meta charset="utf-8">'
_PER_CONNECTION = {"connection", "content-length", "transfer-encoding"}
_LONGEST_HOLD = 30


class Network(ThreadingHTTPServer):
    """`delay` (seconds), `drops` and `status` each take a value, or a function of the path with its query."""

    request_queue_size = 64

    def __init__(self, upstream_port, *, language="ja", watches_scripts=False):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.upstream_port, self.language, self.watches_scripts = upstream_port, language, watches_scripts
        self.delay, self.drops, self.status = 0, False, None
        self.requests, self.faults = [], []
        self.flowing = Event()
        self.flowing.set()
        Thread(target=self.serve_forever, kwargs={"poll_interval": 0.02}, daemon=True).start()

    @contextmanager
    def held(self):
        """No reply arrives until the block ends."""
        self.flowing.clear()
        try:
            yield
        finally:
            self.flowing.set()

    def close(self):
        self.shutdown()
        self.server_close()


class _Relay(BaseHTTPRequestHandler):
    def relay(self):
        network = self.server
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.path == "/fault":
            network.faults.append(body.decode())
            return self.reply(204)
        if self.path == "/watcher.js":
            return self.reply(200, [("Content-Type", "text/javascript")], _WATCHER)
        network.requests.append(self.path)
        delay, drops, status = map(self.setting, (network.delay, network.drops, network.status))
        time.sleep(delay)
        network.flowing.wait(_LONGEST_HOLD)
        if status:
            self.reply(status, [("Content-Type", "text/html")], b"<h1>Bad gateway</h1>")
        elif not drops:
            self.forward(body)

    do_GET = do_HEAD = do_POST = do_PUT = do_DELETE = relay

    def handle(self):
        with suppress(OSError):  # the browser gave up, or the server is stopped
            super().handle()

    def setting(self, value):
        return value(self.path) if callable(value) else value

    def forward(self, body):
        network = self.server
        headers = dict(self.headers) | {"Accept-Language": network.language, "Accept-Encoding": "identity"}
        upstream = HTTPConnection("127.0.0.1", network.upstream_port)
        try:
            upstream.request(self.command, self.path, body or None, headers)
            response = upstream.getresponse()
            content = response.read()
        finally:
            upstream.close()
        # WebDriver cannot listen for script errors, so the page is made to report them.
        if network.watches_scripts and self.headers.get("Accept", "").startswith("text/html"):
            content = content.replace(_CHARSET, _CHARSET + b'<script src="/watcher.js"></script>', 1)
        self.reply(response.status, response.getheaders(), content)

    def reply(self, status, headers=(), content=b""):
        self.send_response_only(status)
        for name, value in headers:
            if name.lower() not in _PER_CONNECTION:
                self.send_header(name, value)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)
