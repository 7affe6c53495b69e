import gzip
import json
import re
import shutil

import pytest

from scarbook_site import page, paths
from scarbook_site.bench.download import before_the_first_tap
from scarbook_site.cli import main
from scarbook_site.errors import BuildError
from scarbook_site.files import read_folder, unzipped
from scarbook_site.icons import outlines
from scarbook_site.notices import licenses_text
from scarbook_site.site import site_files, write_site


def test_a_build_without_the_cache_gives_the_same_bytes(site, tmp_path, monkeypatch):
    for downloaded in ("npm", "wheels"):
        shutil.copytree(paths.CACHE / downloaded, tmp_path / downloaded)
    monkeypatch.setattr(paths, "CACHE", tmp_path)
    again, first = site_files(plain=False), read_folder(site)
    assert again.keys() == first.keys()
    assert [name for name in first if again[name] != first[name]] == []


def test_the_app_ships_as_bytecode_with_compiled_catalogues(site):
    names = unzipped(gzip.decompress(next(site.glob("app/*/app.bin")).read_bytes())).keys()
    assert {"scarbook/app.pyc", "scarbook/locale/ru.mo", "dacite/core.pyc"} <= names
    assert {name.split("/")[0] for name in names} == {"scarbook", "dacite"}
    assert not [name for name in names if name.endswith((".py", ".po"))]


def test_the_downloads_keep_to_their_budgets(site):
    files = read_folder(site)
    assert before_the_first_tap(files) < 4_600_000
    assert sum(len(gzip.compress(content, 6)) for content in files.values()) < 6_500_000


def test_the_qr_library_is_cached_for_offline_use_but_not_part_of_the_first_script(site):
    assert b"maskPattern" in (site / "qr.js").read_bytes()
    assert b"maskPattern" not in (site / "main.js").read_bytes()
    assert '"qr.js"' in (site / "service-worker.js").read_text("utf-8")


def test_every_style_sheet_is_joined_into_one(site):
    assert [path.name for path in (site / "styles").iterdir()] == ["all.css"]


def test_the_site_carries_the_licence_of_each_library(site):
    text = (site / "licenses.txt").read_text("utf-8")
    for words in (
        "Mozilla Public License",
        "PYTHON SOFTWARE FOUNDATION",
        "Google LLC",
        "Lucide",
        "Open Font",
    ):
        assert words in text


@pytest.mark.parametrize("plain", [False, True])
def test_each_library_in_the_notice_has_a_heading_in_the_licences(site, plain):
    text = (licenses_text(plain=True) if plain else (site / "licenses.txt").read_bytes()).decode()
    headings = re.findall(r"^(.+?)(?: \(.*\))?\r?\n[-=]{4,}\r?$", text, re.MULTILINE)
    table = (paths.ROOT / "NOTICE.md").read_text("utf-8").split("| Library |")[1].split("\n\n")[0]
    rows = [row for row in table.splitlines()[2:] if plain or "--plain" not in row]
    libraries = {name for row in rows for name in row.split("|")[1].strip().replace("\\", "").split(", ")}
    assert "Pyodide" in libraries
    assert libraries <= {name for heading in headings for name in heading.split(", ")}


def test_a_rebuild_removes_its_own_old_files_and_no_others(tmp_path):
    write_site(tmp_path, {"index.html": b"old", "app/1/app.zip": b"old"})
    (tmp_path / "CNAME").write_bytes(b"mine")
    write_site(tmp_path, {"index.html": b"new"})
    assert read_folder(tmp_path) == {"index.html": b"new", "CNAME": b"mine"}
    assert not (tmp_path / "app").exists()


def test_a_folder_that_is_no_build_is_refused_untouched(tmp_path, capsys):
    (tmp_path / "index.html").write_bytes(b"mine")
    assert main(["--out", str(tmp_path)]) == 1
    assert "neither empty nor an earlier build" in capsys.readouterr().err
    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [("index.html", b"mine")]


def test_no_text_can_break_out_of_a_data_block():
    text = "</script><!-- \\1 Шрам"
    (inside,) = re.findall(r"^<script[^>]*>([^<]*)</script>$", page.data_block("data", text))
    assert json.loads(inside) == text


def test_an_unknown_icon_is_named():
    with pytest.raises(BuildError, match="no-such-icon"):
        outlines(["heart", "no-such-icon"])


def test_a_missing_marker_is_named():
    with pytest.raises(BuildError, match="<!--first-screens-->"):
        page.fill_page("<!--build-->", head="", screens={}, icons=())
