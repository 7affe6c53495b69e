"""A static host on loopback that serves a site under a sub-path, and misbehaves on request."""

import io
import threading
from urllib.parse import urlsplit

from scarbook_site.server import LOOPBACK, SiteHandler, SiteServer

SUB_PATH = "/some/table/"
BLANK = "blank"
"""A page beside the site with only a file picker, from which a test reaches its storage."""


class Host:
    def __init__(self, folder):
        self.folder = folder
        self.copies = {}
        """Further sites on this host: their folders, by path."""
        self.cache_control = None
        """If set, the header of every answer."""
        self.requested = []
        """Each file asked for, relative to the site."""
        self.faults = {}
        """What to do in place of serving a file, by the end of its name: a function of the handler."""
        self.stopped = threading.Event()
        self._server = SiteServer((LOOPBACK, 0), lambda *connection: _Handler(self, *connection))
        self.origin = f"http://{LOOPBACK}:{self._server.server_port}"
        self.url = self.origin + SUB_PATH
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        self.stopped.set()
        self._server.shutdown()
        self._server.server_close()


class _Handler(SiteHandler):
    def __init__(self, host, *connection):
        self.host = host
        super().__init__(*connection, directory=str(host.folder))

    def do_GET(self):  # noqa: N802
        path = urlsplit(self.path).path
        if self.host.stopped.is_set():  # The browser had opened this connection in advance.
            return
        if path == SUB_PATH + BLANK:
            answer(b"<!DOCTYPE html><input type=file>", "text/html")(self)
            return
        sites = {SUB_PATH: self.host.folder, **self.host.copies}
        root = max(filter(path.startswith, sites), key=len, default=None)
        if root is None:
            self.send_error(404)
            return
        self.path = path.removeprefix(root[:-1])
        self.directory = str(sites[root])
        self.host.requested.append(path.removeprefix(root))
        faults = (fault for ending, fault in [*self.host.faults.items()] if path.endswith(ending))
        next(faults, SiteHandler.do_GET)(self)

    def send_header(self, keyword, value):
        if keyword == "Cache-Control":
            value = self.host.cache_control or value
        # Two builds made moments apart must not pass for each other by their dates.
        if keyword != "Last-Modified":
            super().send_header(keyword, value)


def status(code):
    return lambda handler: handler.send_error(code)


def answer(content, content_type):
    def send(handler):
        handler.send_response(200)
        handler.send_header("Content-Type", content_type)
        handler.end_headers()
        handler.wfile.write(content)

    return send


def cut_half_way(handler):
    """Announces the whole file, and hangs up in the middle of it."""
    with handler.send_head() as file:
        content = file.read()
    handler.wfile.write(content[: len(content) // 2])


class Trickle:
    """Sends a file in equal parts, each only when the test lets it through."""

    def __init__(self, parts):
        self.parts = parts
        self._allowed = threading.Semaphore(0)

    def let_through(self, parts=1):
        self._allowed.release(parts)

    def __call__(self, handler):
        with handler.send_head() as file:
            content = file.read()
        rest = io.BytesIO(content)
        while part := rest.read(len(content) // self.parts + 1):
            while not self._allowed.acquire(timeout=0.05):
                if handler.host.stopped.is_set():
                    return
            handler.wfile.write(part)
