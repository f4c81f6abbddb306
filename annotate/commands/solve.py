"""`geogloss solve`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from annotate.commands.console import SolverOption, WeightsOption, printable, use_weights
from gold_core.errors import InputError
from gold_core.models.registry import SYMBOLIC

if TYPE_CHECKING:
    from gold_core.result import Candidate, Result


def solve(
    image: Annotated[Path, typer.Argument(metavar="IMAGE", help="The diagram's picture.")],
    text: Annotated[
        str, typer.Argument(metavar="TEXT", help="The question. Without it, only parse.")
    ] = "",
    choice: Annotated[
        list[str] | None, typer.Option(metavar="C", help="One choice. Repeat it for A, B, ...")
    ] = None,
    solver: SolverOption = "symbolic",
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
    weights: WeightsOption = None,
) -> None:
    """Solve one problem."""
    import gold_core
    from annotate.commands.watching import ConsoleWatcher
    from gold_core.formats.annotation import Draft, plain_errors

    with plain_errors():
        asked = Draft(question=text, choices=tuple(choice or ()))  # holds them to the limits
    use_weights(weights)
    watcher = None if solver == SYMBOLIC else ConsoleWatcher()
    result = gold_core.solve(image, asked.question, asked.choices, solver=solver, watcher=watcher)
    if result.status == "error":
        raise InputError(result.message)
    print(result.model_dump_json() if as_json else "\n".join(report(result)))


def report(result: "Result") -> Iterator[str]:
    """A result's lines for a person: the answer and its status first, then how it was reached."""
    choice = f" (choice {result.choice})" if result.choice else ""
    if result.answer:
        lead = "The model says" if result.status == "unverified" else "Answer"
        yield printable(f"{lead}: {result.answer}{choice}")
    yield f"Status: {result.status}"
    if result.message:
        yield result.message
    steps = [f"{n}. {step.statement}  [{step.reason}]" for n, step in enumerate(result.steps, 1)]
    numbers = ", ".join(f"N{n} = {number}" for n, number in enumerate(result.numbers))
    sections = {
        "Steps": steps,
        "Assumed from the figure": list(result.assumptions),
        "Program": [result.program, numbers] if result.program else [],
        "Candidates, best first": [_candidate(one) for one in result.candidates],
        "Retrieved as examples": [example.question for example in result.retrieved],
        "The model's own words, not checked": result.reply.splitlines(),
        "Description": [result.description] if result.description else [],
    }
    for title, lines in sections.items():
        if lines:
            yield f"\n{title}:"
            yield from (f"  {printable(line)}" for line in lines if line)


def _candidate(candidate: "Candidate") -> str:
    value = "no value" if candidate.value is None else f"{candidate.value:.5g}"
    confirmed = ", as the symbolic solver has" if candidate.is_confirmed else ""
    return f"beam {candidate.place}: {candidate.program}  [{value}{confirmed}]"
