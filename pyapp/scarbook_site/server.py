"""A static server for the built site."""

import errno
import re
import socket
import sys
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_address
from pathlib import Path
from socketserver import TCPServer
from typing import Any

from scarbook_site.errors import BuildError

LOOPBACK = "127.0.0.1"
_NAMED_AFTER_CONTENT = re.compile(r"/(runtime|library|app)/[0-9a-f]{12}/")
_NOWHERE = ("192.0.2.1", 9)  # Reserved for documentation.
_ADVICE = "Use --host 0.0.0.0 to let in phones on the same network."
_OVER_PLAIN_HTTP = """\
That is plain HTTP: the phone plays and saves, but cannot work offline, install the app, share files or keep
its screen on. Its parties belong to that exact address, so export them before it changes. Anyone on the
network can open the site. If the phone cannot, let the port through this computer's firewall."""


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

    def server_bind(self) -> None:
        """Without the base class's look-up of the host's name, which asks a name server and may hang."""
        TCPServer.server_bind(self)
        self.server_name, self.server_port = self.socket.getsockname()[:2]

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # Browsers hang up at will.
            super().handle_error(request, client_address)


class _Ipv6Server(SiteServer):
    address_family = socket.AF_INET6

    def server_bind(self) -> None:
        self.socket.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)  # "::" then takes IPv4 too.
        super().server_bind()


def listen(folder: Path, host: str, port: int) -> SiteServer:
    try:
        address = ip_address(LOOPBACK if host == "localhost" else host)
    except ValueError:
        raise BuildError(f"--host takes an IP address, not {host!r}. {_ADVICE}") from None
    kind = SiteServer if address.version == 4 else _Ipv6Server
    try:
        return kind((str(address), port), partial(SiteHandler, directory=str(folder)))
    except (OSError, OverflowError) as error:
        if isinstance(error, OSError) and error.errno in (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT):
            raise BuildError(f"{host} is not an address of this computer. {_ADVICE}") from error
        raise BuildError(f"Cannot listen on port {port} ({error}). Choose another with --port.") from error


def directions(server: SiteServer) -> str:
    """Where to find a server, from this computer and from others."""
    bound, port = ip_address(server.server_name), server.server_port

    def url(host: object) -> str:
        return f"http://[{host}]:{port}/" if ":" in str(host) else f"http://{host}:{port}/"

    lines = [f"Scarbook is at {url(LOOPBACK if bound.is_unspecified else bound)} (Ctrl+C stops it)"]
    if not bound.is_loopback:
        outer = (_own_address() or "<this computer's address>") if bound.is_unspecified else bound
        lines += [f"On a phone in the same network, open {url(outer)}", _OVER_PLAIN_HTTP]
    return "\n".join(lines)


def _own_address() -> str | None:
    """The address of the default route. Connecting a UDP socket only picks the route: it sends nothing."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(_NOWHERE)
            return str(probe.getsockname()[0])
    except OSError:
        return None
