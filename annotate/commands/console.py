"""What the commands share: options, messages and progress. All of it goes to standard error."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from gold_core.errors import InputError

T = TypeVar("T")

SolverOption = Annotated[
    str, typer.Option(metavar="S", help="symbolic, t5, llm, llava or assisted.")
]
WorkspaceOption = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR",
        help="The workspace's folder. [default: $GEOGLOSS_WORKSPACE, or ~/.geogloss/workspace]",
    ),
]
WeightsOption = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Read pictures with weights that `geogloss train` wrote."),
]
ImageArgument = Annotated[
    Path, typer.Argument(metavar="IMAGE", help="The diagram's picture, or - if there is none.")
]
IgnoreOption = Annotated[
    list[str] | None,
    typer.Option(metavar="WORDS", help="Unread words of the question that don't matter."),
]
ReadQuestionOption = Annotated[
    bool,
    typer.Option("--read-question", help="Take the question from the picture, before any text."),
]
ForceOption = Annotated[
    bool, typer.Option("--force", help="Let --out replace what this job did not write.")
]


def picture_named(image: Path) -> Path | None:
    """The picture of an `ImageArgument`."""
    return None if str(image) == "-" else image


def use_weights(weights: Path | None) -> None:
    """Point the parser at other weights for the rest of this process."""
    if weights is None:
        return
    if not any(weights.glob("*.safetensors")):
        raise InputError(f"There are no weights in {weights}.")
    os.environ["GEOGLOSS_WEIGHTS"] = str(weights)


def tell(*messages: str) -> None:
    """Print each message on one line."""
    for message in messages:
        print(printable(message), file=sys.stderr)


def printable(line: str) -> str:
    """A line with its controls blanked, since it may hold anything that a user or a model wrote."""
    return "".join(c if c.isprintable() else " " for c in line)


def progress(items: Iterable[T], doing: str, total: int | None = None) -> Iterable[T]:
    """The items, behind a progress bar."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), redirect_stdout=False) as bar:
        yield from bar.track(items, total, description=doing)


def brief_progress(items: Iterable[T], doing: str, total: int | None = None) -> Iterable[T]:
    """As `progress`, but only on a terminal, so that a log holds the notes alone."""
    return progress(items, doing, total) if sys.stderr.isatty() else items
