"""`geogloss train-enlarger`."""

from pathlib import Path
from typing import Annotated

import typer

from annotate.commands.console import ForceOption


def train_enlarger(
    source: Annotated[Path, typer.Argument(help="Geometry3K's train folder.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Gets enlarger.safetensors.")],
    effort: Annotated[
        float, typer.Option(metavar="X", min=0.0001, max=100, help="A factor on the steps.")
    ] = 1.0,
    seed: Annotated[int, typer.Option(metavar="N", min=0, max=10**9)] = 0,
    force: ForceOption = False,
) -> None:
    """Train the network that enlarges tiny pictures. Run it again to resume."""
    from annotate.output import Output
    from gold_core.research.datasets.geometry3k import figures
    from gold_core.research.training import enlarger
    from gold_core.research.training.recipes import Run

    job = ["train-enlarger", source, (seed, effort)]
    with Output(out, job, force=force).in_place("enlarger.safetensors"):
        enlarger.train_enlarger(list(figures(source, distinct=True)), Run(out, seed, effort))
