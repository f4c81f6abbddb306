"""`geogloss batch`."""

from collections import Counter
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from annotate.commands.console import (
    ForceOption,
    ReadQuestionOption,
    SolverOption,
    WeightsOption,
    progress,
    tell,
    use_weights,
)
from gold_core.errors import InputError
from gold_core.models.registry import solver_named

if TYPE_CHECKING:
    from annotate.batch.lines import Job
    from annotate.batch.sharing import Alone, Together
    from annotate.output import Output


def batch(
    problems: Annotated[Path, typer.Argument(metavar="IN.jsonl", help="One problem a line.")],
    out: Annotated[Path, typer.Option(metavar="OUT.jsonl", help="Gets one result a line.")],
    read_question: ReadQuestionOption = False,
    solver: SolverOption = "symbolic",
    resume: Annotated[
        bool,
        typer.Option("--resume", help="Keep the results in OUT.jsonl, even of a finished run."),
    ] = False,
    weights: WeightsOption = None,
    force: ForceOption = False,
) -> None:
    """Solve a file of problems, in order. A run that was cut short goes on where it was."""
    from annotate.batch.lines import Job
    from annotate.batch.sharing import Together, processes
    from annotate.output import Output

    solver_named(solver)
    use_weights(weights)
    with processes() as team:
        if isinstance(team, Together) and not team.is_main:
            team.help()
            return
        reading = ["--read-question"] * read_question
        output = Output(out, ["batch", problems, solver, weights, *reading], force=force)
        job = Job(problems.parent, solver, read_question)
        counts = _write_results(problems, out, output, job, resume, team)
    tell(f"Results: {', '.join(f'{n} {kind}' for kind, n in counts.most_common())}.")
    if counts.keys() == {"error"}:
        raise InputError(f"No line could be used: each result in {out.name} says why.")


def _write_results(
    problems: Path, out: Path, output: "Output", job: "Job", resume: bool, team: "Alone | Together"
) -> Counter[str]:
    """Gives how many results there are of each status."""
    from annotate.batch.lines import read_lines
    from annotate.batch.results import can_go_on, results_in

    total = sum(1 for _ in read_lines(problems))
    if not total:
        raise InputError(f"{problems.name} has no problems.")
    if out.exists() and out.samefile(problems):
        raise InputError("The results would overwrite the problems: choose another --out.")
    with (
        output.in_place(is_own=lambda: can_go_on(out, job, read_lines(problems), resume)),
        results_in(out, job, read_lines(problems), resume) as results,
    ):
        counts = +Counter({"from before": results.kept})
        left = islice(read_lines(problems), results.kept, None)
        for result in progress(team.results(left, job), "Solving", total - results.kept):
            results.add(result)
            counts[result["status"]] += 1
    return counts
