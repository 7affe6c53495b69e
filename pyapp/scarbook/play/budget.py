"""Counting the work of rules that come from files, so that none can hang the page."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

WORK_IN_A_COMMAND = 2_000_000
"""Pieces of formulas that one command may have to work out, for all characters."""


class Work:
    """What has been worked out so far."""

    def __init__(self) -> None:
        self.done = 0


_budget: ContextVar[Work | None] = ContextVar("budget", default=None)


def work_of_a_command() -> Work:
    return _budget.get() or Work()


@contextmanager
def one_budget(share: float = 1) -> Iterator[None]:
    """The commands within it may together do only this share of what one command may."""
    work = Work()
    work.done = int((1 - share) * WORK_IN_A_COMMAND)
    token = _budget.set(work)
    try:
        yield
    finally:
        _budget.reset(token)
