"""Housekeeping in the background."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread


@contextmanager
def repeating(work: Callable[[], object], seconds: float) -> Iterator[None]:
    """Do `work` at once, and again after each pause until the block ends. A failure is logged."""
    done = Event()

    def repeat() -> None:
        while True:
            try:
                work()
            except Exception:
                logging.getLogger(__name__).exception("Housekeeping failed, and will be retried.")
            if done.wait(seconds):
                return

    thread = Thread(target=repeat, daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
