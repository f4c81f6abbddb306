"""`geogloss label`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from annotate.commands.console import ForceOption, WeightsOption, progress, tell, use_weights
from gold_core.errors import InputError

if TYPE_CHECKING:
    from gold_core.formats import Notes, Sample
    from gold_core.research.datasets.cases import Case


def label(
    problems: Annotated[
        Path,
        typer.Argument(metavar="IN.jsonl", help="Lines with `image`, `text` and `answer`."),
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Gets annotations and pictures.")],
    weights: WeightsOption = None,
    force: ForceOption = False,
) -> None:
    """Annotate figures for training, keeping the readings that their answers confirm."""
    from annotate.output import Output
    from gold_core.formats import Notes, write_dataset
    from gold_core.research.datasets.cases import read_cases

    use_weights(weights)
    cases, notes = read_cases(problems), Notes()
    if not any(case.image and case.key is not None for case in cases):
        raise InputError(f"{problems.name} has no problems with both a picture and an answer.")
    with Output(out, ["label", problems], force=force).staged() as put:
        names = write_dataset(_confirmed(cases, notes), out, "geogloss", notes, put=put)
    tell(*notes.lines)
    print(f"Confirmed {len(names)} of {len(cases)} readings, and wrote them into {out}.")


def _confirmed(cases: list["Case"], notes: "Notes") -> Iterator["Sample"]:
    from gold_core.formats import Annotation, Sample
    from gold_core.research.training.labelling import labelled
    from gold_core.vision.parser import load_parser

    parser = load_parser()
    for case in progress(cases, "Labelling", len(cases)):
        with notes.record(case.id):
            if case.image and (diagram := labelled(case, case.image, parser)):
                read = Annotation(file_name=case.image.name, question=case.text, prediction=diagram)
                yield Sample(read, case.image.read_bytes())
