"""A language solver's progress, on standard error."""

import sys
from functools import cache

from gold_core.models.watching import Watcher


class ConsoleWatcher(Watcher):
    """Says each thing once in a process. A log gets only downloads, and a terminal all."""

    def on_progress(self, doing: str, share: float | None = None) -> None:
        if share is not None:
            _tell_once(f"{doing}: {int(share * 10) * 10}%")
        elif sys.stderr.isatty():
            _tell_once(f"{doing}…")


@cache
def _tell_once(message: str) -> None:
    print(message, file=sys.stderr)
