"""The server's threads, in lanes, so that slow work holds up only its own kind.

The lanes also bound memory: only their workers decode pictures.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from threading import Lock
from typing import Any, TypeVar

from gold_core.errors import InputError

T = TypeVar("T")
Function = TypeVar("Function", bound=Callable[..., Any])


class Busy(InputError):
    """Too many requests are waiting. This one was not started, and can be sent again."""


class Lane:
    """Runs `workers` jobs at once, lets `waiting` more wait in order, and refuses the rest."""

    def __init__(self, work: str, workers: int, waiting: int, request_bytes: int = 0) -> None:
        self.workers, self.waiting, self.request_bytes = workers, waiting, request_bytes
        self._work = work
        self._pool = ThreadPoolExecutor(workers, thread_name_prefix=work)
        self._jobs = 0
        self._lock = Lock()

    @property
    def is_taken(self) -> bool:
        """Whether a new job would have to wait."""
        return self._jobs >= self.workers

    def check_room(self) -> None:
        """Raise `Busy` if no more can wait."""
        if self._jobs >= self.workers + self.waiting:
            raise Busy(f"The server is busy with other people's {self._work}: try again shortly.")

    def run(self, job: Callable[[], T]) -> "asyncio.Future[T]":
        """Start a job in its turn. Cancelling it while it waits frees its place."""
        with self._lock:
            self.check_room()
            self._jobs += 1
        future = self._pool.submit(copy_context().run, job)
        future.add_done_callback(self._leave)
        return asyncio.wrap_future(future)

    def _leave(self, _future: object) -> None:
        with self._lock:
            self._jobs -= 1


QUICK = Lane("edits", workers=4, waiting=200, request_bytes=20_000_000)
SOLVING = Lane("problems", workers=2, waiting=48, request_bytes=60_000_000)
TRANSFERS = Lane("imports and exports", workers=1, waiting=4, request_bytes=500_000_000)
MODELS = Lane("questions to a language model", workers=1, waiting=4)

_lanes: dict[Callable[..., Any], Lane] = {}


def in_lane(lane: Lane) -> Callable[[Function], Function]:
    """Run a handler in this lane."""

    def register(handler: Function) -> Function:
        _lanes[handler] = lane
        return handler

    return register


def lane_of(handler: Callable[..., Any]) -> Lane:
    """A handler's lane, which is `SOLVING` unless it has named another."""
    return _lanes.get(getattr(handler, "__func__", handler), SOLVING)
