"""`geogloss check`."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from annotate.commands.class_files import ColumnOption, bytes_of, class_in, table_kind, tell_columns
from annotate.commands.console import (
    ForceOption,
    IgnoreOption,
    ImageArgument,
    WeightsOption,
    picture_named,
    tell,
    use_weights,
)

if TYPE_CHECKING:
    from gold_core.check_result import Check
    from gold_core.checking.classes import Marked

_TABLES = (".csv", ".tsv", ".xlsx")


def check(
    image: ImageArgument,
    text: Annotated[str, typer.Argument(metavar="TEXT", help="The question.")],
    work: Annotated[
        Path,
        typer.Argument(
            metavar="WORK",
            help="One solution as a text file, - for standard input, or a class as CSV or XLSX.",
        ),
    ],
    choice: Annotated[
        list[str] | None, typer.Option(metavar="C", help="One choice. Repeat it for A, B, ...")
    ] = None,
    key: Annotated[
        str, typer.Option(metavar="K", help="Your own answer: a value, or a choice's letter.")
    ] = "",
    ignore: IgnoreOption = None,
    column: ColumnOption = None,
    out: Annotated[
        Path | None, typer.Option(metavar="OUT.xlsx", help="Gets the results, as XLSX or CSV.")
    ] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print one result a student, as JSON Lines.")
    ] = False,
    weights: WeightsOption = None,
    force: ForceOption = False,
) -> None:
    """Check a student's solution line by line, or those of a whole class."""
    from annotate.output import Output
    from gold_core.checking.classes import mark_class, warning
    from gold_core.formats.annotation import Draft, plain_errors
    from gold_core.formats.class_headings import Question
    from gold_core.formats.class_lists import read_solution
    from gold_core.formats.class_results import write_results
    from gold_core.formats.destinations import replacing
    from gold_core.pipeline import checker_for

    with plain_errors():
        asked = Draft(question=text, choices=tuple(choice or ()))  # holds them to the limits
    questions = [Question(text=asked.question)]
    found = class_in(work, questions, column or ()) if work.suffix.lower() in _TABLES else None
    students = found.students() if found else [read_solution(work.stem, bytes_of(work))]
    if out:
        kind = table_kind(out)
    use_weights(weights)
    checker = checker_for(
        picture_named(image), asked.question, asked.choices, key=key, ignore=ignore or ()
    )
    marked = mark_class(checker, [(student.name, student.lines) for student in students])
    if out:
        job = ["check", image, asked.question, work]
        with Output(out, job, force=force).staged() as put, replacing(out, put) as draft:
            draft.write_bytes(write_results(marked, kind, asked.question))
    if as_json:
        for student in marked:
            result = checker.result.model_copy(update={"id": student.name, "check": student.check})
            print(json.dumps(result.model_dump(mode="json"), ensure_ascii=False))
    else:
        for line in _table(marked) if found else _verdicts(marked[0].check):
            print("".join(char if char.isprintable() else " " for char in line))
    if found:
        tell_columns(found, questions)
    doubts = dict.fromkeys(student.check.doubt for student in marked if student.check.doubt)
    tell(
        *(f"The reading is in doubt, so the figure is not held against anyone. {d}" for d in doubts)
    )
    tell(*filter(None, [warning(marked)]))


def _verdicts(check: "Check") -> Iterator[str]:
    for number, line in enumerate(check.lines, 1):
        if line.text.strip():
            yield f"{number:>2}  {line.verdict:<8}{line.text}"
            yield f"{'':<12}{line.comment}"
    yield from ("", check.summary, f"Marks: {check.marks} of {check.out_of}.")


def _table(marked: list["Marked"]) -> Iterator[str]:
    from gold_core.checking.classes import common_errors

    width = min(30, max(len(student.name) for student in marked))
    for student in marked:
        check = student.check
        yield f"{student.name:<{width}}  {check.marks:>2}/{check.out_of}  {check.summary}"
    if errors := common_errors(marked):
        yield from ("", "Most common errors:")
        yield from (f"{len(found.students):>4}  {found.error}" for found in errors)
