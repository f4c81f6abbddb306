"""`geogloss solve`."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from annotate.commands.console import (
    IgnoreOption,
    ImageArgument,
    ReadQuestionOption,
    SolverOption,
    WeightsOption,
    picture_named,
    printable,
    tell,
    use_weights,
)
from gold_core.errors import InputError
from gold_core.models.registry import SYMBOLIC

if TYPE_CHECKING:
    from gold_core.result import Candidate, Result, Step


def solve(
    image: ImageArgument,
    text: Annotated[
        str, typer.Argument(metavar="TEXT", help="The question. Without it, only parse.")
    ] = "",
    choice: Annotated[
        list[str] | None, typer.Option(metavar="C", help="One choice. Repeat it for A, B, ...")
    ] = None,
    ignore: IgnoreOption = None,
    read_question: ReadQuestionOption = False,
    solver: SolverOption = "symbolic",
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
    weights: WeightsOption = None,
) -> None:
    """Solve one problem."""
    import gold_core
    from annotate.watching import ConsoleWatcher
    from gold_core.formats.annotation import Draft, plain_errors
    from gold_core.vision.image.picture import count_pages

    with plain_errors():
        asked = Draft(question=text, choices=tuple(choice or ()))  # holds them to the limits
    use_weights(weights)
    watcher = None if solver == SYMBOLIC else ConsoleWatcher()
    result = gold_core.solve(
        picture_named(image),
        asked.question,
        asked.choices,
        solver=solver,
        watcher=watcher,
        ignore=ignore or (),
        read_question=read_question,
    )
    if result.status == "error":
        raise InputError(result.message)
    if image.suffix.lower() in (".tif", ".tiff") and (pages := count_pages(image)) > 1:
        tell(f"Only the first of its {pages} pages was read. geogloss worksheet reads them all.")
    if read_question and not as_json:
        print(printable(f"Question: {result.text}"))
    print(result.model_dump_json() if as_json else "\n".join(report(result, solver == "assisted")))


def report(result: "Result", is_restated: bool = False) -> Iterator[str]:
    """A result's lines for a person: the answer and its status first, then how it was reached."""
    is_a_models = bool(result.reply or result.candidates) and not is_restated
    choice = f" (choice {result.choice})" if result.choice else ""
    if result.answer:
        lead = "The model says" if result.status == "unverified" and is_a_models else "Answer"
        yield printable(f"{lead}: {result.answer}{choice}")
    statuses = [f"{part.label} {part.status}" for part in result.parts] or [result.status]
    yield printable(f"Status: {'; '.join(statuses)}")
    if result.message:
        yield printable(result.message)
    if result.unread_spans:
        yield "Reword that, or say with --ignore WORDS that it does not matter."
    steps = {f"Steps for {part.label}": part.steps for part in result.parts}
    numbers = ", ".join(f"N{n} = {number}" for n, number in enumerate(result.numbers))
    sections = {
        "Restated as": [*result.givens, result.goal] if is_restated and result.goal else [],
        **{title: _numbered(own) for title, own in (steps or {"Steps": result.steps}).items()},
        "Assumed": list(result.assumptions),
        "Program": [result.program, numbers] if result.program else [],
        "Candidates, best first": [_candidate(one) for one in result.candidates],
        "Retrieved as examples": [example.question for example in result.retrieved],
        "The model's own words, not checked": result.reply.splitlines(),
        "Description": [result.description] if result.description else [],
    }
    for title, lines in sections.items():
        if lines:
            yield f"\n{printable(title)}:"
            yield from (f"  {printable(line)}" for line in lines if line)


def _numbered(steps: Sequence["Step"]) -> list[str]:
    return [f"{n}. {step.statement}  [{step.reason}]" for n, step in enumerate(steps, 1)]


def _candidate(candidate: "Candidate") -> str:
    value = "no value" if candidate.value is None else f"{candidate.value:.5g}"
    confirmed = ", as the symbolic solver has" if candidate.is_confirmed else ""
    return f"beam {candidate.place}: {candidate.program}  [{value}{confirmed}]"
