"""`geogloss solve`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from annotate.commands.console import SolverOption, WeightsOption, use_weights
from gold_core.errors import InputError

if TYPE_CHECKING:
    from gold_core.result import Result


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
    from gold_core.formats.annotation import Draft, plain_errors

    with plain_errors():
        asked = Draft(question=text, choices=tuple(choice or ()))  # holds them to the limits
    use_weights(weights)
    result = gold_core.solve(image, asked.question, asked.choices, solver=solver)
    if result.status == "error":
        raise InputError(result.message)
    print(result.model_dump_json() if as_json else "\n".join(report(result)))


def report(result: "Result") -> Iterator[str]:
    """A result's lines for a person: the answer and its status first, then how it was reached."""
    choice = f" (choice {result.choice})" if result.choice else ""
    if result.answer:
        yield f"Answer: {result.answer}{choice}"
    yield f"Status: {result.status}"
    if result.message:
        yield result.message
    steps = [f"{n}. {step.statement}  [{step.reason}]" for n, step in enumerate(result.steps, 1)]
    numbers = ", ".join(f"N{n} = {number}" for n, number in enumerate(result.numbers))
    sections = {
        "Steps": steps,
        "Assumed from the figure": list(result.assumptions),
        "Program": [result.program, numbers] if result.program else [],
        "Description": [result.description] if result.description else [],
    }
    for title, lines in sections.items():
        if lines:
            yield f"\n{title}:"
            yield from (f"  {line}" for line in lines if line)
