"""Following a model at work, and stopping it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from threading import Event
from time import perf_counter

from gold_core.result import Retrieved


class Stopped(Exception):
    """Raised inside a solver once its watcher was told to stop."""


class Watcher:
    """Hears what a solver does. This one shows nothing: a subclass overrides the `on_` methods."""

    def __init__(self, stop: Event | None = None) -> None:
        self._loading: list[tuple[float, float]] = []
        self._stopping = stop or Event()

    def on_progress(self, doing: str, share: float | None = None) -> None:
        """What is being done, and how much of it is done if that is known."""

    def on_text(self, piece: str) -> None:
        """The next piece of the reply."""

    def on_retrieved(self, examples: Sequence[Retrieved]) -> None:
        """The examples that the model is about to be shown."""

    def stop(self) -> None:
        """Make the solver's next `check` raise. Any thread may call this."""
        self._stopping.set()

    def check(self, wait: float = 0.0) -> None:
        """Raise `Stopped` if asked to, now or within `wait` seconds."""
        if self._stopping.wait(wait):
            raise Stopped

    @contextmanager
    def loading(self, doing: str) -> Iterator[None]:
        """Start-up, which is no part of a problem's time."""
        self.on_progress(doing)
        started, earlier = perf_counter(), len(self._loading)
        try:
            yield
        finally:  # this span replaces those inside it
            self._loading[earlier:] = [(started, perf_counter())]

    def seconds_loading(self, since: float) -> float:
        """How much of the time since a reading of `perf_counter` was start-up."""
        return sum(end - start for start, end in self._loading if start >= since)
