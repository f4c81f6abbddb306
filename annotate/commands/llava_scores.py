"""`geogloss eval-llava` and `eval-retriever`."""

import json
from contextlib import ExitStack
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from annotate.commands.console import ForceOption, progress
from gold_core.errors import InputError
from llava_core.recipes import DEFAULT_MODEL, SHIPPED_RETRIEVER

if TYPE_CHECKING:
    from llava_core.problems import SolvedProblem

Source = Annotated[
    Path | None,
    typer.Argument(metavar="[PROBLEMS]", help="JSON lines. [default: held-back generated solids]"),
]
Count = Annotated[int, typer.Option(metavar="N", min=1, max=2000, help="Score the first N.")]
RetrieverOption = Annotated[
    str,
    typer.Option(metavar="DIR", show_default=False, help="One that `train-retriever` wrote."),
]


def eval_llava(
    source: Source = None,
    count: Count = 40,
    model: Annotated[str, typer.Option(metavar="NAME", help="Hub name or folder.")] = DEFAULT_MODEL,
    adapter: Annotated[
        str | None, typer.Option(metavar="DIR", help="Not the shipped one; `none` for the base.")
    ] = None,
    retriever: RetrieverOption = str(SHIPPED_RETRIEVER),
    examples: Annotated[int, typer.Option(metavar="K", min=0, max=5, help="In context.")] = 1,
    calculator: Annotated[bool, typer.Option(help="Work out the model's calculations.")] = True,
    max_tokens: Annotated[int, typer.Option(metavar="N", min=1)] = 256,
    batch: Annotated[int, typer.Option(metavar="N", min=1)] = 10,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Gets each reply.")] = None,
    force: ForceOption = False,
) -> None:
    """Score one rung of Geo-LLaVA's ladder, on the problems whose answer is a number."""
    from annotate.output import Output
    from llava_core.scoring import key_of, marks_of, table, verdicts
    from llava_core.solver import Settings

    problems = _first(count, [p for p in _problems(source, count) if key_of(p) is not None])
    settings = Settings(
        model=model,
        adapter=adapter,
        retriever=retriever,
        examples=examples,
        calculator=calculator,
        max_tokens=max_tokens,
    )
    marks = []
    with ExitStack() as stack:
        if out:
            job = ["eval-llava", source, (model, adapter, retriever, examples, calculator)]
            stack.enter_context(Output(out, job, force=force).in_place())
            replies = stack.enter_context(out.open("w", encoding="utf-8", buffering=1))
        for mark in progress(marks_of(problems, settings, batch), "Solving", len(problems)):
            marks.append(mark)
            if out:
                print(json.dumps(mark._asdict() | {"right": mark.is_right}), file=replies)
    print(table(verdicts(marks)))


def eval_retriever(
    source: Source = None, count: Count = 400, retriever: RetrieverOption = str(SHIPPED_RETRIEVER)
) -> None:
    """Count how often the top example is of the problem's kind. The bank must not hold them."""
    queries = _first(count, [p for p in _problems(source, count) if p.kind], "a kind")
    from gold_core.models.watching import Watcher
    from llava_core.retriever.index import retriever_in
    from llava_core.retriever.scoring import compared
    from llava_core.scoring import table

    loaded = retriever_in(retriever, Watcher())
    stored, asked = map(loaded.encoders.features_of, (loaded.bank, queries))
    print(table(compared(loaded, stored, queries, asked)))


def _problems(source: Path | None, count: int) -> list["SolvedProblem"]:
    from llava_core.corpus import held_back_problems
    from llava_core.problems import read_problems

    return read_problems(source) if source else list(islice(held_back_problems(), count))


def _first(
    count: int, problems: list["SolvedProblem"], needed: str = "a number for its answer"
) -> list["SolvedProblem"]:
    if not problems:
        raise InputError(f"No problem has {needed}.")
    return problems[:count]
