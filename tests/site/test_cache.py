import os
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from scarbook_site import paths
from scarbook_site.cache import cached, cached_files


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "CACHE", tmp_path)


def test_a_step_runs_again_only_when_its_inputs_change():
    assert cached_files("step", {"in": b"1"}, lambda: {"out": b"first"}) == {"out": b"first"}
    assert cached_files("step", {"in": b"1"}, lambda: {"out": b"second"}) == {"out": b"first"}
    assert cached_files("step", {"in": b"2"}, lambda: {"out": b"third"}) == {"out": b"third"}


def test_two_builds_may_make_the_same_entry_at_once():
    both_missed = threading.Barrier(2)

    def make():
        both_missed.wait()
        return {"out": b"made"}

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(lambda _: cached_files("step", {}, make), range(2))) == [{"out": b"made"}] * 2


def test_entries_long_unused_are_dropped():
    old, recent = (cached("step", {name: b""}, lambda: {"out": b""}) for name in ("old", "recent"))
    os.utime(old, (0, 0))
    new = cached("step", {"new": b""}, lambda: {"out": b""})
    assert set(old.parent.iterdir()) == {recent, new}
