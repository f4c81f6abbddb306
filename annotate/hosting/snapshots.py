"""Consistent copies of a server's workspaces, which a backup can take its time over."""

import logging
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Lock

from annotate.hosting.site import workspace_folders
from annotate.workspace import Workspace
from annotate.workspace.database import FILE_NAME, WorkspaceError
from annotate.workspace.pictures import FOLDER_NAME, intact
from gold_core.errors import InputError

Send = Callable[[list[str], list[str]], object]
"""Takes the names of the new or changed files, pictures first, and of those that are gone."""

_Stamp = tuple[int, int, int]


class Snapshots:
    """`folder` mirrors what the backup holds. `is_behind` says that the last sending failed."""

    def __init__(self, root: Path) -> None:
        self.folder = root / "snapshot"
        self.is_behind = False
        self._root = root
        self._taken: dict[Path, _Stamp] = {}
        self._sent: dict[str, _Stamp] = {}
        self._lock = Lock()

    def restore(self, fetch: Callable[[Path], object]) -> None:
        """Have `fetch` fill a folder from the backup, and bring back what this disk has lost."""
        shutil.rmtree(self.folder, ignore_errors=True)
        self.folder.mkdir(parents=True)
        fetch(self.folder)
        self._sent = self._listing()
        for saved in workspace_folders(self.folder):
            live = self._root / saved.relative_to(self.folder)
            with self._sparing_the_rest(live):
                self._restore_one(Workspace(saved), live)

    def save(self, send: Send) -> None:
        """Copy the workspaces that have changed, and `send` the difference if there is one."""
        with self._lock:
            try:
                self._take()
                listing = self._listing()
                changed = [name for name in listing if listing[name] != self._sent.get(name)]
                changed = [name for name in changed if not self._is_damaged(name)]
                gone = [name for name in reversed(self._sent) if name not in listing]
                if changed or gone:
                    send(changed, gone)
            except Exception:
                self.is_behind = True
                raise
            self._sent, self.is_behind = listing, False

    def _is_damaged(self, name: str) -> bool:
        """Such a picture must not replace the backup's."""
        path = self.folder / name
        return path.parent.name == FOLDER_NAME and not intact(path)

    def _restore_one(self, saved: Workspace, live: Path) -> None:
        changed, kept = Workspace(live, lazy=True).last_change(), saved.last_change() or 0
        if changed is None:
            saved.snapshot(live)
            os.utime(live / FILE_NAME, (kept, kept))  # a restart must not put off the expiry
            self._taken[live] = _stamp(live / FILE_NAME)
        elif changed < kept:
            raise InputError(
                "The backup holds later work than the workspace: serve from an empty folder."
            )
        elif not Workspace(live, lazy=True).goes_on_from(saved):
            raise InputError(
                "The backup is of another workspace: give this one a backup of its own, or serve "
                "from an empty folder to restore that one."
            )

    def _take(self) -> None:
        for saved in list(workspace_folders(self.folder)):
            live = self._root / saved.relative_to(self.folder)
            if not live.exists():
                shutil.rmtree(saved)
                self._taken.pop(live, None)
        for live in workspace_folders(self._root):
            with self._sparing_the_rest(live):
                self._take_one(live)

    def _take_one(self, live: Path) -> None:
        stamp = _stamp(live / FILE_NAME)
        if stamp != self._taken.get(live):
            Workspace(live).snapshot(self.folder / live.relative_to(self._root))
            self._taken[live] = stamp

    @contextmanager
    def _sparing_the_rest(self, live: Path) -> Iterator[None]:
        """A visitor's workspace that is damaged, or was deleted just now, holds up no other."""
        try:
            yield
        except (WorkspaceError, FileNotFoundError) as error:
            if live == self._root:
                raise
            logging.getLogger(__name__).warning("A visitor's workspace was passed over. %s", error)

    def _listing(self) -> dict[str, _Stamp]:
        """Pictures come before the database that names them."""
        return {
            path.relative_to(self.folder).as_posix(): _stamp(path)
            for saved in workspace_folders(self.folder)
            for path in (*saved.glob(f"{FOLDER_NAME}/*"), saved / FILE_NAME)
        }


def _stamp(path: Path) -> _Stamp:
    status = path.stat()
    return status.st_ino, status.st_mtime_ns, status.st_size
