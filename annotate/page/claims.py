"""Who in a team has which diagram open, so that no two are handed the same one."""

from collections.abc import Callable
from pathlib import Path
from threading import RLock
from time import monotonic

from annotate.workspace import Workspace

_SECONDS = 600  # without an edit, after which a diagram is anyone's again

_open: dict[tuple[Path, str], tuple[int, float]] = {}
_lock = RLock()


def claim(workspace: Workspace, entry: int) -> None:
    """Note that whoever has logged in is at work on this entry, and no longer on their last."""
    if person := workspace.signature.person:
        with _lock:
            _open[workspace.folder, person] = entry, monotonic()


def claim_next(workspace: Workspace, choose: Callable[[list[int]], int | None]) -> int | None:
    """Claim the entry that `choose` picks, given those that other people have open."""
    person = workspace.signature.person
    if not person:
        return choose([])
    with _lock:
        taken = [
            entry
            for (folder, other), (entry, since) in _open.items()
            if folder == workspace.folder and other != person and monotonic() - since < _SECONDS
        ]
        if chosen := choose(taken):
            claim(workspace, chosen)
        return chosen
