"""`geogloss export`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from annotate.commands.console import WorkspaceOption, brief_progress, tell
from gold_core.errors import InputError
from gold_core.formats import FORMATS


def export(
    out: Annotated[Path, typer.Option(metavar="DIR", help="A folder, or a file ending in .zip.")],
    format: Annotated[str, typer.Option(metavar="F", help=", ".join(FORMATS))] = "geogloss",
    everything: Annotated[
        bool, typer.Option("--all", help="Include diagrams that nobody has approved.")
    ] = False,
    workspace: WorkspaceOption = None,
) -> None:
    """Write a workspace's approved annotations, with their pictures."""
    from annotate.workspace import Workspace, default_folder, transfer

    folder = workspace or default_folder()
    if not Workspace.exists(folder):
        raise InputError(f"There is no workspace in {folder}.")
    track = partial(brief_progress, doing="Exporting")
    report = transfer.export(Workspace(folder), format, out, everything, track)
    tell(*report.notes)
    print(report.summary)
