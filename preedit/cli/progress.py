"""A running count on standard error, for people only."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

_SECONDS_BETWEEN = {True: 0.2, False: 10.0}  # on a terminal, and in a log


@contextmanager
def progress(unit: str, *, shares_terminal: bool = False) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with the count so far."""
    is_live = sys.stderr.isatty() and not shares_terminal
    start = shown = monotonic()

    def update(count: int) -> None:
        nonlocal shown
        if monotonic() - shown > _SECONDS_BETWEEN[is_live]:
            shown = monotonic()
            line = f"{count:,} {unit}, {count / (shown - start):,.0f} a second"
            sys.stderr.write(f"\x1b[K{line}\r" if is_live else f"{line}\n")
            sys.stderr.flush()

    try:
        yield update
    finally:
        if is_live and shown > start:
            sys.stderr.write("\x1b[K")
