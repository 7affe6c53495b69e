import errno
import re
import socket
import subprocess
import sys
from http.client import HTTPConnection
from unittest.mock import Mock, patch

import pytest

from scarbook_site import paths, server
from scarbook_site.cli import main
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


@pytest.mark.parametrize("host", ["my-laptop", "", "192.168.1", "http://0.0.0.0"])
def test_a_host_that_is_no_address_gets_advice_before_anything_is_built(host, tmp_path, capsys):
    assert main(["serve", "--host", host, "--out", str(tmp_path / "site")]) == 1
    assert "--host takes an IP address" in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


def test_another_computers_address_gets_advice(tmp_path):
    refused = patch.object(socket.socket, "bind", side_effect=OSError(errno.EADDRNOTAVAIL, "refused"))
    with refused, pytest.raises(BuildError, match=r"not an address of this computer\. Use --host"):
        server.listen(tmp_path, "192.168.1.7", 0)


def test_listening_asks_no_name_server_and_loopback_needs_no_warning(tmp_path):
    with (
        patch("socket.getfqdn", side_effect=AssertionError),
        server.listen(tmp_path, "localhost", 0) as local,
    ):
        assert (
            server.directions(local)
            == f"Scarbook is at http://127.0.0.1:{local.server_port}/ (Ctrl+C stops it)"
        )


@pytest.mark.parametrize(
    ("bound", "route", "for_the_phone"),
    [
        ("0.0.0.0", None, "192.168.1.7"),
        ("::", None, "192.168.1.7"),
        ("0.0.0.0", OSError("no route"), "<this computer's address>"),
        ("10.0.0.2", None, "10.0.0.2"),
        ("fd00::2", None, "[fd00::2]"),
    ],
)
def test_a_phone_is_told_an_address_that_is_found_without_sending(bound, route, for_the_phone):
    with patch("socket.socket") as opened:
        probe = opened.return_value.__enter__.return_value = Mock(spec=["connect", "getsockname"])
        probe.connect.side_effect = route
        probe.getsockname.return_value = ("192.168.1.7", 50000)
        told = server.directions(Mock(server_name=bound, server_port=8000))
    assert all(call.args[1] == socket.SOCK_DGRAM for call in opened.call_args_list)
    assert f"On a phone in the same network, open http://{for_the_phone}:8000/" in told
    assert "cannot work offline" in told
