"""`geogloss data-t5`, `train-t5` and `eval-t5`."""

import json
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from annotate.commands.console import ForceOption, progress, tell
from annotate.commands.evaluate import table
from gold_core.errors import InputError

if TYPE_CHECKING:
    from gold_core.research.t5.scoring import Trial

_SOURCES = (
    "Workspaces, exports, sample files, PGPS9K's or UniGeo's files, or data sets as for eval."
)


def data_t5(
    out: Annotated[Path, typer.Option(metavar="FILE", help="Gets the samples, as JSON Lines.")],
    sources: Annotated[list[Path] | None, typer.Argument(metavar="SOURCE…", help=_SOURCES)] = None,
    generate: Annotated[
        int, typer.Option(metavar="N", min=0, help="Also set so many problems of our own.")
    ] = 0,
    further: Annotated[
        int, typer.Option(metavar="N", min=0, help="Other goals for each problem that is derived.")
    ] = 8,
    force: ForceOption = False,
) -> None:
    """Derive programs for the t5 solver to learn from."""
    from annotate.commands.t5_sources import gather
    from annotate.output import Output

    job = ["data-t5", *(sources or []), *["generated"] * bool(generate)]
    with Output(out, job, force=force).in_place():
        samples = gather(sources or [], generate, further)
        lines = (f"{sample.model_dump_json(exclude_defaults=True)}\n" for sample in samples)
        out.write_text("".join(lines), encoding="utf-8")
    print(f"Wrote {len(samples)} sample{'s' * (len(samples) != 1)} to {out}.")


def train_t5(
    sources: Annotated[list[Path], typer.Argument(metavar="SOURCE…", help=_SOURCES)],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Gets the model and a checkpoint.")],
    start: Annotated[
        str | None,
        typer.Option(metavar="DIR", help="Go on from a trained model, or from `shipped`."),
    ] = None,
    preset: Annotated[
        Literal["default", "paper"], typer.Option(help="paper: all of T5-base, as in GOLD.")
    ] = "default",
    base: Annotated[str | None, typer.Option(metavar="NAME", help="A hub name or folder.")] = None,
    view: Annotated[
        Literal["brief", "natural", "no-geo2geo", "formal", "none"] | None,
        typer.Option(help="How the figure is described."),
    ] = None,
    epochs: Annotated[float | None, typer.Option(metavar="X", min=0.001, max=10**5)] = None,
    steps: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=10**9, help="In place of epochs.")
    ] = None,
    minutes: Annotated[
        float | None, typer.Option(metavar="X", min=0.001, help="Fit the schedule into this time.")
    ] = None,
    batch: Annotated[int | None, typer.Option(metavar="N", min=1, max=4096)] = None,
    rate: Annotated[float | None, typer.Option(metavar="X", min=1e-8, max=1)] = None,
    dropout: Annotated[
        float | None, typer.Option(metavar="X", min=0, max=0.9, help="0 suits a short run.")
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", min=0, max=10**9)] = None,
    hold_back: Annotated[
        float, typer.Option(metavar="SHARE", min=0, max=0.9, help="Figures kept for eval-t5.")
    ] = 0.0,
    workers: Annotated[
        int, typer.Option(metavar="N", min=0, help="Processes that word samples for a GPU.")
    ] = 0,
    force: ForceOption = False,
) -> None:
    """Train the t5 solver's model. Run it again to resume."""
    from annotate.commands.t5_sources import gather
    from annotate.output import MODEL_FILES, Output
    from gold_core.models.t5.generator import SHIPPED
    from gold_core.models.t5.recipe import recipe_for
    from gold_core.models.t5.samples import split
    from gold_core.research.t5.training import train

    if out.resolve() == SHIPPED:
        raise InputError("The shipped model is not overwritten: give --out another folder.")
    trained = SHIPPED if start == "shipped" else Path(start) if start else None
    length = {"epochs": epochs, "steps": steps, "minutes": minutes}
    pace = {"batch": batch, "rate": rate, "dropout": dropout}
    recipe = recipe_for(preset, trained, base=base, view=view, seed=seed, **length, **pace)
    taught, held = split(gather(sources), hold_back)
    with Output(out, ["train-t5", *sources], force=force).in_place(*MODEL_FILES):
        print(f"Training on {len(taught)} samples, with {len(held)} held back.", flush=True)
        done = train(taught, out, recipe, trained, workers)
    print(f"Trained for {done.steps} steps, in {done.seconds / 60:.1f} minutes.")
    tell(f"Use the model with: GEOGLOSS_T5_ADAPTER={out} geogloss serve")


def eval_t5(
    data: Annotated[
        Path, typer.Argument(help="A data set as for eval, or a file of problems with programs.")
    ],
    model: Annotated[
        Path | None, typer.Option(metavar="DIR", help="What train-t5 wrote. [default: shipped]")
    ] = None,
    source: Annotated[
        Literal["forms", "pixels"],
        typer.Option("--from", help="Take the reference forms where there are any, or pictures."),
    ] = "forms",
    hold_back: Annotated[
        float, typer.Option(metavar="SHARE", min=0, max=0.9, help="Only what train-t5 kept back.")
    ] = 0.0,
    every: Annotated[int, typer.Option(min=1, metavar="N", help="Take every N-th problem.")] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print the scores as JSON.")] = False,
) -> None:
    """Score the t5 solver's beam by answer and by program, and its ranked result."""
    from gold_core.models.t5.generator import open_generator
    from gold_core.models.t5.solver import chosen_generator
    from gold_core.models.watching import Watcher
    from gold_core.research.t5.scoring import marked, scores

    generator = open_generator(model, Watcher()) if model else chosen_generator(Watcher())
    if not (trials := _trials(data, source, hold_back, every)):
        raise InputError(f"{data.name} has no problems to score.")
    columns = scores(list(progress(marked(generator, trials), "Writing programs", len(trials))))
    print(json.dumps(columns) if as_json else table(columns))


def _trials(data: Path, source: str, hold_back: float, every: int) -> list["Trial"]:
    from gold_core.models.t5.samples import split
    from gold_core.research.datasets.cases import read_cases
    from gold_core.research.t5.deriving import diagram_of
    from gold_core.research.t5.published import read_samples
    from gold_core.research.t5.scoring import Trial, trial_of

    if not data.is_dir() and (samples := read_samples(data)):
        return list(map(Trial, (split(samples, hold_back)[1] if hold_back else samples)[::every]))
    if hold_back:
        raise InputError("--hold-back needs the file of samples that the model was trained on.")
    cases = [c if source == "forms" else replace(c, forms=None) for c in read_cases(data)[::every]]
    return [trial_of(case, diagram_of(case)) for case in progress(cases, "Solving", len(cases))]
