"""`geogloss eval`."""

import json
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

import typer

from annotate.commands.console import (
    ForceOption,
    SolverOption,
    WeightsOption,
    progress,
    tell,
    use_weights,
)
from gold_core.errors import InputError


def evaluate(
    data: Annotated[
        Path,
        typer.Argument(
            help="A Geometry3K split's folder, or JSON Lines of problems, solutions or figures."
        ),
    ],
    source: Annotated[
        Literal["pixels", "forms", "programs"],
        typer.Option(
            "--from", help="Read the pictures, take the reference forms, or run published programs."
        ),
    ] = "pixels",
    every: Annotated[int, typer.Option(min=1, metavar="N", help="Take every N-th problem.")] = 1,
    kind: Annotated[
        str | None, typer.Option(metavar="K", help="Take the problems whose `kind` is this.")
    ] = None,
    spellings: Annotated[
        bool, typer.Option("--spellings", help="Also solve each question's other spellings.")
    ] = False,
    within: Annotated[
        float | None,
        typer.Option(
            min=0, metavar="PERCENT", help="Count only values this near the key as right."
        ),
    ] = None,
    gallery: Annotated[
        Path | None, typer.Option(metavar="OUT.html", help="Gets the failures, grouped by cause.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the scores as JSON.")] = False,
    solver: SolverOption = "symbolic",
    weights: WeightsOption = None,
    force: ForceOption = False,
) -> None:
    """Score answers, with the choices hidden, and diagrams on a data set."""
    use_weights(weights)
    if source == "programs":
        columns = _programs(data, every)
    elif _holds_primitives(data):
        columns = _primitives(data, every)
    elif _holds_solutions(data):
        columns = _solutions(data, source, every)
    else:
        from annotate.output import Output

        with Output(gallery, ["eval", data], force=force).in_place() if gallery else nullcontext():
            columns = _answers(data, source, kind, every, spellings, gallery, solver, within)
    print(json.dumps(columns) if as_json else table(columns))


def _programs(data: Path, every: int) -> dict[str, dict[str, float]]:
    from gold_core.research.datasets.cases import read_rows
    from gold_core.research.evaluation.programs import executes_to_key, has_programs

    rows = read_rows(data)[::every]
    if not has_programs(rows):
        raise InputError(f"{data.name} has no programs that can be executed.")
    right = sum(map(executes_to_key, progress(rows, "Executing", len(rows))))
    return {"all": {"programs": len(rows), "execute to their key %": 100 * right / len(rows)}}


def _holds_primitives(data: Path) -> bool:
    from gold_core.research.datasets.cases import read_rows

    return data.is_file() and all({"image", "points"} <= row.keys() for row in read_rows(data))


def _primitives(data: Path, every: int) -> dict[str, dict[str, float]]:
    from gold_core.research.datasets.cases import read_rows
    from gold_core.research.evaluation.primitives import primitive_scores

    rows = read_rows(data)[::every]
    return {"all": primitive_scores(progress(rows, "Reading", len(rows)), data.parent)}


def _holds_solutions(data: Path) -> bool:
    from gold_core.research.datasets.cases import read_rows
    from gold_core.research.evaluation.solutions import has_solutions

    return data.is_file() and has_solutions(read_rows(data))


def _solutions(
    data: Path, source: Literal["pixels", "forms"], every: int
) -> dict[str, dict[str, float]]:
    from gold_core.research.datasets.cases import read_rows
    from gold_core.research.evaluation.solutions import judge, scores

    rows = read_rows(data)[::every]
    judged = judge(progress(rows, "Checking", len(rows)), data.parent, source)
    unseen = [one for one in judged if one.is_unseen and source == "pixels"]
    return {"all": scores(judged)} | ({"unseen": scores(unseen)} if unseen else {})


def _answers(
    data: Path,
    source: Literal["pixels", "forms"],
    kind: str | None,
    every: int,
    spellings: bool,
    page: Path | None,
    solver: str,
    within: float | None,
) -> dict[str, dict[str, float]]:
    from gold_core.models.registry import SYMBOLIC, solver_named
    from gold_core.research.datasets.cases import read_cases
    from gold_core.research.evaluation.answers import Outcome, attempt, scores
    from gold_core.research.evaluation.comparison import verdict_counts
    from gold_core.research.evaluation.gallery import gallery
    from gold_core.research.evaluation.report import report

    is_model = solver_named(solver) is not None
    cases = [case for case in read_cases(data) if kind in (None, case.kind)][::every]
    has_forms = any(case.forms for case in cases)
    if not cases:
        raise InputError(
            f"{data.name} holds no problems{f' of the kind {kind!r}' if kind else ''}."
        )
    if not (has_forms if source == "forms" else any(c.image for c in cases) or not has_forms):
        lacking = "pictures" if source == "pixels" else "reference forms"
        raise InputError(f"{data.name} has no problems with {lacking}: choose another --from.")

    def solved_by(name: str) -> list[Outcome]:
        tolerance = None if within is None else within / 100
        return [
            replace(attempt(case, source, name, spellings), tolerance=tolerance)
            for case in progress(cases, "Solving", len(cases))
        ]

    outcomes = solved_by(solver)
    columns = report(outcomes, data if source == "pixels" and data.is_dir() else None)
    if is_model:
        symbolic = solved_by(SYMBOLIC)
        columns["all"] |= verdict_counts(outcomes, symbolic)
        columns[SYMBOLIC] = scores(symbolic)
    if page:
        try:
            page.write_text(gallery(data.name, outcomes, columns["all"]), encoding="utf-8")
        except OSError as error:
            tell(f"{page.name} can't be written: {error.strerror}.")
    return columns


def table(columns: dict[str, dict[str, float]]) -> str:
    """Scores in columns, one row for each name."""
    names = dict.fromkeys(name for column in columns.values() for name in column)
    rows = [["", *columns]]
    rows += [[name, *(_cell(name, column) for column in columns.values())] for name in names]
    width = max(len(row[0]) for row in rows)
    cell = max(9, *(len(name) + 2 for name in columns))
    return "\n".join(row[0].ljust(width) + "".join(c.rjust(cell) for c in row[1:]) for row in rows)


def _cell(name: str, column: dict[str, float]) -> str:
    if name not in column or isinstance(column[name], int):
        return str(column.get(name, ""))
    return f"{column[name]:.{3 if 'seconds' in name else 1}f}"
