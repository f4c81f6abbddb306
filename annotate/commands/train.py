"""`geogloss train`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from annotate.commands.console import ForceOption, tell
from gold_core.errors import InputError

if TYPE_CHECKING:
    from gold_core.research.datasets.geometry3k import Figure
    from gold_core.research.training.example import Example
    from gold_core.research.training.recipes import Run


def train(
    source: Annotated[
        Path, typer.Argument(metavar="SOURCE", help="A workspace, or an export as a folder or zip.")
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Gets the new weights.")],
    weights: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Start from these, not the shipped weights.")
    ] = None,
    hold_back: Annotated[
        float,
        typer.Option(metavar="SHARE", min=0, max=0.9, help="Diagrams kept to measure the gain."),
    ] = 0.2,
    effort: Annotated[
        float, typer.Option(metavar="X", min=0.0001, max=100, help="A factor on the steps.")
    ] = 1.0,
    seed: Annotated[int, typer.Option(metavar="N", min=0, max=10**9)] = 0,
    from_nothing: Annotated[
        bool,
        typer.Option(
            "--from-nothing", help="Train new weights. SOURCE is Geometry3K's train folder."
        ),
    ] = False,
    also: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Figures to add to SOURCE, Geometry3K's train folder."),
    ] = None,
    backbone: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="With --from-nothing: a MobileNetV2 to start from."),
    ] = None,
    force: ForceOption = False,
) -> None:
    """Fine-tune the parser on corrected diagrams. Run it again to resume."""
    if not source.exists():
        raise InputError(f"{source.name} does not exist.")
    if backbone and not from_nothing:
        raise InputError("--backbone needs --from-nothing.")
    from annotate.output import PARSER_FILES, Output
    from gold_core.research.training import recipes
    from gold_core.research.training.trainable import load_trainable

    run = recipes.Run(out, seed, effort)
    job = ["train", source, (weights, also, from_nothing, backbone, seed, effort)]
    with Output(out, job, force=force).in_place(*PARSER_FILES):
        if from_nothing:
            recipes.from_nothing(*_real_figures(source, also), run, backbone)
        elif also:
            recipes.further(load_trainable(weights), *_real_figures(source, also), run)
        else:
            _fine_tune(source, weights, hold_back, run)
    tell(f"Use the new weights with: geogloss serve --weights {out}")


def _real_figures(source: Path, also: Path | None) -> tuple[list["Figure"], list["Example"]]:
    from annotate.workspace.transfer import training_pairs
    from gold_core.research.datasets.geometry3k import figures
    from gold_core.research.training.corrections import examples_of

    others = examples_of(training_pairs(also)) if also else []
    return list(figures(source, distinct=True)), others


def _fine_tune(source: Path, weights: Path | None, hold_back: float, run: "Run") -> None:
    from annotate.workspace.transfer import training_pairs
    from gold_core.research.training.corrections import examples_of, scores_on, split
    from gold_core.research.training.recipes import fine_tuned
    from gold_core.research.training.trainable import load_trainable

    start = load_trainable(weights)
    taught, held = split(examples_of(training_pairs(source)), hold_back, run.seed)
    print(f"Training on {len(taught)} diagrams, with {len(held)} held back.", flush=True)
    before, after = scores_on(start, held), scores_on(fine_tuned(start, taught, run), held)
    if held:
        print(f"{'Held back, F1 in %':<20}{'before':>8}{'after':>8}")
    for kind in before | after:
        print(f"{kind:<20}{before.get(kind, 100):>8.1f}{after.get(kind, 100):>8.1f}")
