import re
import socket
import subprocess
import sys
from http.client import HTTPConnection

import pytest

from scarbook_site import paths, server
from scarbook_site.errors import BuildError


def test_serve_builds_prints_its_address_and_labels_files_rightly(tmp_path):
    command = [sys.executable, "-m", "scarbook_site", "serve", "--port", "0", "--out", str(tmp_path)]
    with subprocess.Popen(command, cwd=paths.HERE.parent, stdout=subprocess.PIPE, text=True) as process:
        try:
            addresses = (re.search(r"http://(127\.0\.0\.1:\d+)/", line) for line in process.stdout)
            connection = HTTPConnection(next(filter(None, addresses))[1])
            wasm = next(tmp_path.rglob("*.wasm")).relative_to(tmp_path).as_posix()
            for name, kind, caching in [
                ("", "text/html", "no-cache"),
                ("main.js", "text/javascript", "no-cache"),
                ("manifest.webmanifest", "application/manifest+json", "no-cache"),
                (wasm, "application/wasm", "immutable"),
            ]:
                connection.request("HEAD", f"/{name}")
                with connection.getresponse() as response:
                    assert (response.status, response.headers.get_content_type()) == (200, kind)
                    assert caching in response.headers["Cache-Control"]
        finally:
            process.terminate()


def test_a_port_in_use_gets_advice(tmp_path):
    with socket.create_server((server.LOOPBACK, 0)) as taken, pytest.raises(BuildError, match="--port"):
        server.listen(tmp_path, server.LOOPBACK, taken.getsockname()[1])
