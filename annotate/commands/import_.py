"""`geogloss import`."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from annotate.commands.console import (
    WeightsOption,
    WorkspaceOption,
    brief_progress,
    tell,
    use_weights,
)
from gold_core.errors import InputError

if TYPE_CHECKING:
    from annotate.workspace import Workspace


def import_(
    paths: Annotated[
        list[Path],
        typer.Argument(metavar="PATH...", help="Folders, zips, annotation files or pictures."),
    ],
    workspace: WorkspaceOption = None,
    weights: WeightsOption = None,
) -> None:
    """Add annotations or pictures to a workspace. Corrections there are never overwritten."""
    from annotate.workspace import Workspace, default_folder
    from annotate.workspace.transfer import import_paths

    for path in paths:
        if not path.exists():
            raise InputError(f"{path.name} does not exist.")
    use_weights(weights)
    store = Workspace(workspace or default_folder())
    report = import_paths(store, paths, partial(brief_progress, doing="Importing"))
    if not report.ids:
        tell(*report.notes or [report.summary])
        raise typer.Exit(2)
    tell(*report.notes)
    _read_bare_pictures(store, report.ids)
    print(report.summary)


def _read_bare_pictures(workspace: "Workspace", ids: list[int]) -> None:
    """Give a prediction to each picture that came without one, so the queue can rank it."""
    import gold_core

    unread = sorted(set(ids).intersection(workspace.unread(limit=None)))
    for entry in map(workspace.get, brief_progress(unread, "Reading", len(unread))):
        try:
            prediction = gold_core.parse(entry.picture)
        except InputError as error:
            tell(f"{entry.file_name} was added without a diagram: {error}")
        else:
            workspace.set_prediction(entry.id, prediction)
