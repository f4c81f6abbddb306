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
    printable,
    tell,
    use_weights,
)

if TYPE_CHECKING:
    from gold_core.check_result import Check
    from gold_core.checking.homework import MarkSheet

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
    marks: Annotated[
        int | None, typer.Option(metavar="N", help="What the question is out of.")
    ] = None,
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
    from gold_core.checking.homework import mark_question, mark_sheet
    from gold_core.formats.annotation import Draft, plain_errors
    from gold_core.formats.class_headings import Question
    from gold_core.formats.class_lists import read_solution
    from gold_core.formats.destinations import replacing
    from gold_core.formats.mark_sheets import write_mark_sheet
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
    solutions = [(student.name, student.lines) for student in students]
    sheet = mark_sheet([mark_question(checker, "Q1", solutions, marks)])
    checks = {student.name: student.cells[0].check for student in sheet.students}
    if out:
        job = ["check", image, asked.question, work]
        with Output(out, job, force=force).staged() as put, replacing(out, put) as draft:
            draft.write_bytes(write_mark_sheet(sheet, kind))
    if as_json:
        for name, own in checks.items():
            result = checker.result.model_copy(update={"id": name, "check": own})
            print(json.dumps(result.model_dump(mode="json"), ensure_ascii=False))
    else:
        for line in _table(sheet) if found else _verdicts(*checks.values()):
            print(printable(line))
    if found:
        tell_columns(found, questions)
    doubts = dict.fromkeys(own.doubt for own in checks.values() if own.doubt)
    tell(
        *(f"The reading is in doubt, so the figure is not held against anyone. {d}" for d in doubts)
    )
    tell(*filter(None, [sheet.questions[0].warning]))


def _verdicts(check: "Check") -> Iterator[str]:
    for number, line in enumerate(check.lines, 1):
        if line.text.strip():
            yield f"{number:>2}  {line.verdict:<8}{line.text}"
            yield f"{'':<12}{line.comment}"
    yield from ("", check.summary, f"Marks: {check.marks} of {check.out_of}.")


def _table(sheet: "MarkSheet") -> Iterator[str]:
    width = min(30, max(len(student.name) for student in sheet.students))
    for student in sheet.students:
        check = student.cells[0].check
        yield f"{student.name:<{width}}  {check.marks:>2}/{check.out_of}  {check.summary}"
    if errors := sheet.questions[0].errors:
        yield from ("", "Most common errors:")
        yield from (f"{len(found.students):>4}  {found.error}" for found in errors)
