"""The queue tab: what there is to correct, and annotations in and out."""

from base64 import b64encode
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

import gradio as gr

from annotate.page import reading
from annotate.page.panel import Reply, Upload, mount
from annotate.page.visitors import WorkspaceOf
from annotate.workspace import Order, Workspace, transfer
from gold_core.errors import InputError
from gold_core.formats.annotation import State, relative_name

PAGE_SIZE = 21
MAX_DOWNLOAD_BYTES = 300_000_000


def panel(workspace_of: WorkspaceOf) -> gr.HTML:
    """The tab's content."""
    handlers = (list_cards, read_next, remove, import_files, export_zip)
    return mount("queue/tab.js", workspace_of, *handlers)


def list_cards(
    workspace: Workspace, state: State | None = None, order: Order = "added", page: int = 0
) -> Reply:
    """One page of the queue, and whether any picture waits to be read."""
    cards = asdict(workspace.queue(state, order, page, PAGE_SIZE))
    return cards | {"unread": bool(workspace.unread())}


def read_next(workspace: Workspace) -> Reply:
    """Read one waiting picture. The page asks again until none is left."""
    for entry in workspace.unread():
        reading.with_diagram(workspace, workspace.get(entry))
    return {"unread": bool(workspace.unread())}


def remove(workspace: Workspace, entry: int) -> Reply:
    """Delete an entry for good."""
    workspace.remove(entry)
    return {}


def import_files(workspace: Workspace, files: list[Upload]) -> Reply:
    """Take in pictures and annotations: loose, in a folder, or in zips."""
    with TemporaryDirectory() as scratch:
        report = transfer.import_paths(workspace, _lay_out(files, Path(scratch)))
    return {"summary": report.summary, "notes": report.notes}


def export_zip(workspace: Workspace, format: str, everything: bool) -> Reply:
    """The annotations with their pictures, as a zip inside the reply."""
    with TemporaryDirectory() as scratch:
        out = Path(scratch) / "export.zip"
        report = transfer.export(workspace, format, out, everything=everything)
        reply = {"summary": report.summary, "notes": report.notes}
        if not workspace.ids(None if everything else "approved"):
            return reply
        if out.stat().st_size > MAX_DOWNLOAD_BYTES:
            raise InputError(
                f"The export is larger than {MAX_DOWNLOAD_BYTES // 10**6} MB: "
                "write it with geogloss export."
            )
        return reply | {"zip": b64encode(out.read_bytes()).decode()}


def _lay_out(files: list[Upload], scratch: Path) -> list[Path]:
    """Write uploads to disk as they lay, and give the files and folders that were chosen."""
    for number, (name, data) in enumerate(files):
        path = scratch / relative_name(name)
        if path.exists():
            path = scratch / f"namesake-{number}" / relative_name(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    return sorted(scratch.iterdir())
