"""`geogloss serve`."""

from typing import Annotated

import typer

from annotate.commands.console import WeightsOption, WorkspaceOption, use_weights
from gold_core.errors import InputError


def serve(
    port: Annotated[
        int | None,
        typer.Option(min=1, max=65535, metavar="N", help="[default: the first free from 7860]"),
    ] = None,
    host: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="The address to listen on. [default: loopback]"),
    ] = None,
    workspace: WorkspaceOption = None,
    weights: WeightsOption = None,
) -> None:
    """Serve the page for solving and annotating."""
    from annotate import page

    use_weights(weights)
    try:
        page.serve(workspace, host=host, port=port)
    except OSError as error:
        raise InputError(f"The page can't be served: {error}") from None
