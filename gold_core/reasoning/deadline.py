"""A time limit that the long loops check."""

from time import monotonic


class TimeUp(Exception):
    """The time for a problem has run out."""


class Deadline:
    """A moment after which no more work is done."""

    def __init__(self, seconds: float) -> None:
        self._end = monotonic() + seconds

    def check(self) -> None:
        """Raise `TimeUp` if the moment has passed."""
        if monotonic() > self._end:
            raise TimeUp

    def share(self, fraction: float) -> "Deadline":
        """An earlier deadline, that leaves some of the time for other work."""
        return Deadline((self._end - monotonic()) * fraction)
