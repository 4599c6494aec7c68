"""Keeps Python's garbage collector from slowing a command down."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def seldom_collected() -> Iterator[None]:
    """For work that makes many lasting values and few cycles, as importing and drawing do."""
    thresholds = gc.get_threshold()
    gc.set_threshold(200_000, 50, 50)
    try:
        yield
    finally:
        # This counts them all as old, or the very next allocation would walk every one.
        gc.freeze()
        gc.unfreeze()
        gc.set_threshold(*thresholds)
