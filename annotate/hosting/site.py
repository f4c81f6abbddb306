"""The workspaces of one server, and whose each is."""

import re
import shutil
import time
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from annotate.hosting.settings import Settings
from annotate.workspace import Quota, Workspace
from annotate.workspace.database import FILE_NAME, WorkspaceError
from annotate.workspace.quota import Full
from gold_core.errors import InputError

SHARED_BYTES = 2_000_000_000  # what visitors together may send to the owner
_VISITORS = "visitors"
_KEY = re.compile(r"[0-9a-f]{32,64}")
_DAY = 86_400


def workspace_folders(root: Path) -> Iterator[Path]:
    """The owner's folder and each visitor's, as far as they hold a workspace."""
    return filter(Workspace.exists, [root, *root.glob(f"{_VISITORS}/*")])


class Site:
    """`folder` is the workspace of the owner or the team. The visitors' own lie inside it."""

    def __init__(self, folder: Path, settings: Settings) -> None:
        self.folder, self.settings = folder, settings
        self._owner = Workspace(folder)
        self._is_full = False

    def workspace_of(self, key: str, person: str | None) -> Workspace:
        """The one way from a request to a workspace.

        `key` is a random secret that the browser made. Only its hash is stored, so that not even a
        backup lets anyone in. `person` is whoever has logged in.
        """
        if self.settings.access != "visitors":
            return self._owner.signed(person=person) if person else self._owner
        if not _KEY.fullmatch(key):
            raise InputError("The request has no visitor's key: reload the page.")
        folder = self.folder / _VISITORS / sha256(key.encode()).hexdigest()
        quota = Quota(round(self.settings.quota_mb * 10**6), self._is_full)
        return Workspace(folder, quota=quota, lazy=True)

    def delete(self, workspace: Workspace) -> None:
        """Delete all that a visitor has here."""
        self._require_visitors()
        if workspace.folder.exists():
            shutil.rmtree(workspace.folder)

    def share(self, workspace: Workspace, entry_id: int) -> None:
        """Give the owner a copy to review. It replaces an earlier one that they haven't touched."""
        self._require_visitors()
        entry = workspace.get(entry_id)
        name = f"{workspace.folder.name[:8]}/{entry.file_name}"
        annotation = entry.annotation.model_copy(update={"file_name": name, "state": "todo"})
        picture = entry.picture.read_bytes()
        inbox = Workspace(self.folder, quota=Quota(SHARED_BYTES))
        try:
            earlier, outcome = inbox.add(annotation, picture)
            if outcome != "kept":
                return
            if earlier.state != "todo" or earlier.can_undo:
                raise InputError("The owner has already worked on the copy that you shared.")
            inbox.remove(earlier.id)
            inbox.add(annotation, picture)
        except Full:
            raise InputError("The owner has no room for more shared diagrams.") from None

    def sweep(self, now: float | None = None) -> None:
        """Delete the visitors' workspaces that have expired, and weigh those that are left."""
        oldest = (now or time.time()) - self.settings.expiry_days * _DAY
        total = 0
        for folder in filter(Workspace.exists, self.folder.glob(f"{_VISITORS}/*")):
            with suppress(FileNotFoundError, WorkspaceError):  # deleted just now, or damaged
                if (folder / FILE_NAME).stat().st_mtime < oldest:
                    shutil.rmtree(folder)
                else:
                    total += Workspace(folder, lazy=True).bytes_used()
        self._is_full = total > self.settings.total_mb * 10**6

    def _require_visitors(self) -> None:
        if self.settings.access != "visitors":
            raise InputError("This server has one workspace, which belongs to no one visitor.")
