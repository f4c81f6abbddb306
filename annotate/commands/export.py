"""`geogloss export`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from annotate.commands.console import ForceOption, WorkspaceOption, brief_progress, tell
from gold_core.errors import InputError
from gold_core.formats import FORMATS


def export(
    out: Annotated[Path, typer.Option(metavar="DIR", help="A folder, or a file ending in .zip.")],
    format: Annotated[str, typer.Option(metavar="F", help=", ".join(FORMATS))] = "geogloss",
    everything: Annotated[
        bool, typer.Option("--all", help="Include diagrams that nobody has approved.")
    ] = False,
    workspace: WorkspaceOption = None,
    force: ForceOption = False,
) -> None:
    """Write a workspace's approved annotations, with their pictures."""
    from annotate.output import Output
    from annotate.workspace import Workspace, default_folder, transfer

    folder = workspace or default_folder()
    if not Workspace.exists(folder):
        raise InputError(f"There is no workspace in {folder}.")
    track = partial(brief_progress, doing="Exporting")
    store = Workspace(folder)
    is_zip = out.suffix.lower() == ".zip"
    if is_zip and out.exists() and not force and transfer.is_damaged(store, everything):
        whole, out = out, out.with_suffix(".incomplete.zip")
        tell(f"{whole.name} may have what is damaged here, so this export is {out.name}.")
    job = ["export", format, store.identity(), *["all"] * everything]
    with Output(out, job, force=force).staged() as put:
        report = transfer.export(store, format, out, everything, track, put)
    tell(*report.notes)
    print(report.summary)
    if not report.is_whole:
        raise typer.Exit(1)
