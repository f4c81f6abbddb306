"""The queue tab: what there is to correct, and annotations in and out."""

import shutil
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import Annotated

from pydantic import Field

from annotate.page import reading
from annotate.page.calls import Download, Reply, Upload
from annotate.page.lanes import QUICK, TRANSFERS, in_lane
from annotate.workspace import Order, Workspace, transfer
from gold_core.formats.annotation import State, Text, relative_name
from gold_core.formats.datasets import FORMATS, format_named

PAGE_SIZE = 21
MAX_FILES = 100_000


@in_lane(QUICK)
def list_cards(
    workspace: Workspace,
    state: State | None = None,
    order: Order = "added",
    page: int = 0,
    name: Text = "",
) -> Reply:
    """One page of the queue, and whether any picture waits to be read."""
    cards = asdict(workspace.queue(state, order, page, PAGE_SIZE, name.strip()))
    return cards | {"unread": bool(workspace.unread())}


@in_lane(QUICK)
def export_formats(_workspace: Workspace) -> Reply:
    """The title of each format, by its name."""
    return {"formats": {name: format_named(name).title for name in FORMATS}}


def read_next(workspace: Workspace) -> Reply:
    """Read one waiting picture. The page asks again until none is left."""
    for entry in workspace.unread():
        reading.with_diagram(workspace, workspace.get(entry))
    return {"unread": bool(workspace.unread())}


@in_lane(QUICK)
def remove(workspace: Workspace, entry: int) -> Reply:
    """Delete an entry for good."""
    workspace.remove(entry)
    return {}


@in_lane(TRANSFERS)
def import_files(
    workspace: Workspace, files: Annotated[list[Upload], Field(max_length=MAX_FILES)]
) -> Reply:
    """Take in pictures and annotations: loose, in a folder, or in zips."""
    with TemporaryDirectory() as scratch:
        report = transfer.import_paths(workspace, _lay_out(files, Path(scratch)))
    return {"summary": report.summary, "notes": report.notes}


@in_lane(TRANSFERS)
def export_zip(workspace: Workspace, format: str, everything: bool) -> Reply | Download:
    """The annotations with their pictures, as a zip."""
    with TemporaryDirectory() as scratch:
        out = Path(scratch) / "export.zip"
        report = transfer.export(workspace, format, out, everything=everything)
        reply = {"summary": report.summary, "notes": report.notes}
        if not workspace.ids(None if everything else "approved"):
            return reply
        download = Download(reply, TemporaryFile())  # noqa: SIM115
        with out.open("rb") as archive:
            shutil.copyfileobj(archive, download.file)
        download.file.seek(0)
        return download


def _lay_out(files: list[Upload], scratch: Path) -> list[Path]:
    """Write uploads to disk as they lay, and give the files and folders that were chosen."""
    for number, (name, data) in enumerate(files):
        path = scratch / relative_name(name)
        if path.exists() or any(map(Path.is_file, path.parents)):
            path = scratch / f"namesake-{number}" / relative_name(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    return sorted(scratch.iterdir())


HANDLERS = (list_cards, export_formats, read_next, remove, import_files, export_zip)
