"""`geogloss eval-saving`, `eval-screenshots`, `eval-worksheets` and `eval-solids`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from annotate.commands.console import WeightsOption, progress, use_weights
from annotate.commands.evaluate import table
from gold_core.errors import InputError

Data = Annotated[Path, typer.Argument(help="A Geometry3K split's folder, or JSON Lines.")]
Every = Annotated[int, typer.Option(min=1, metavar="N", help="Take every N-th problem.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the scores as JSON.")]


def eval_saving(
    data: Data,
    way: Annotated[
        list[str] | None, typer.Option(metavar="W", help="Try this way alone; may be repeated.")
    ] = None,
    every: Every = 1,
    as_json: AsJson = False,
    weights: WeightsOption = None,
) -> None:
    """Score how many solved problems stay solved when their pictures are saved in other ways."""
    from gold_core.research.datasets.cases import read_cases
    from gold_core.research.evaluation.saving import WAYS, saving_scores

    if unknown := [name for name in way or () if name not in WAYS]:
        raise InputError(f"There is no way {unknown[0]!r}: choose from {', '.join(WAYS)}.")
    use_weights(weights)
    cases = read_cases(data)[::every]
    columns = saving_scores(progress(cases, "Saving and solving", len(cases)), way or WAYS)
    print(json.dumps(columns) if as_json else table(columns))


def eval_screenshots(
    data: Data, every: Every = 1, as_json: AsJson = False, weights: WeightsOption = None
) -> None:
    """Set solved problems as screenshots, and score finding the figure and reading the question."""
    from gold_core.research.datasets.cases import read_cases
    from gold_core.research.evaluation.screenshots import screenshot_scores

    use_weights(weights)
    cases = read_cases(data)[::every]
    columns = {"all": screenshot_scores(progress(cases, "Reading", len(cases)))}
    print(json.dumps(columns) if as_json else table(columns))


def eval_worksheets(
    count: Annotated[int, typer.Option(min=1, metavar="N", help="Worksheets in each layout.")] = 5,
    seed: Annotated[int, typer.Option(metavar="N", help="The first worksheet's seed.")] = 0,
    scanned: Annotated[
        bool, typer.Option("--scanned", help="Read pictures of the pages, without the PDF's text.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Score splitting generated PDFs into their problems."""
    from gold_core.research.evaluation.worksheets import worksheet_scores
    from gold_core.synthesis.worksheets import LAYOUTS

    columns = {
        layout: worksheet_scores(layout, range(seed, seed + count), scanned)
        for layout in progress(LAYOUTS, "Reading", len(LAYOUTS))
    }
    print(json.dumps(columns) if as_json else table(columns))


def eval_solids(
    count: Annotated[int, typer.Option(min=1, metavar="N", help="How many figures.")] = 200,
    seed: Annotated[int, typer.Option(min=0, metavar="N", help="The first figure's seed.")] = 10**9,
    style: Annotated[str | None, typer.Option(metavar="S", help="One of `synth`'s.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, with each kind.")] = False,
    weights: WeightsOption = None,
) -> None:
    """Score reading generated solids: their kinds, and what each label measures."""
    from gold_core.research.evaluation.solids import solid_scores

    use_weights(weights)
    columns = solid_scores(progress(range(seed, seed + count), "Reading", count), style)
    if not columns:
        raise InputError("None of these figures shows a solid that has a name: raise --count.")
    print(json.dumps(columns) if as_json else table({"all": columns["all"]}))
