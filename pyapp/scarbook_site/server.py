"""A static server for the built site."""

import re
import sys
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from scarbook_site.errors import BuildError

LOOPBACK = "127.0.0.1"
_NAMED_AFTER_CONTENT = re.compile(r"/(runtime|library|app)/[0-9a-f]{12}/")


class SiteHandler(SimpleHTTPRequestHandler):
    # The system's own table may be wrong: Windows often calls .js plain text.
    extensions_map = {  # noqa: RUF012
        ".css": "text/css; charset=utf-8",
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript; charset=utf-8",
        ".json": "application/json",
        ".png": "image/png",
        ".svg": "image/svg+xml",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
        ".whl": "application/zip",
        ".woff2": "font/woff2",
        ".zip": "application/zip",
    }

    def send_response(self, code: int, message: str | None = None) -> None:
        super().send_response(code, message)
        lasting = code == HTTPStatus.OK and _NAMED_AFTER_CONTENT.search(self.path)
        self.send_header("Cache-Control", "max-age=31536000, immutable" if lasting else "no-cache")

    def log_message(self, format: str, *args: Any) -> None:
        """Stay quiet, so that the address remains on screen."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64  # A first visit asks for every file at once.
    allow_reuse_address = sys.platform != "win32"  # There it would let two servers share a port.

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # Browsers hang up at will.
            super().handle_error(request, client_address)


def serve(folder: Path, port: int) -> None:
    try:
        server = SiteServer((LOOPBACK, port), partial(SiteHandler, directory=str(folder)))
    except (OSError, OverflowError) as error:
        raise BuildError(f"Cannot listen on port {port} ({error}). Choose another with --port.") from error
    with server:
        print(f"Scarbook is at http://{LOOPBACK}:{server.server_port}/ (Ctrl+C stops it)", flush=True)
        server.serve_forever()
