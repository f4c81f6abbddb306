"""`geogloss mark`."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from annotate.commands.class_files import ColumnOption, class_in, tell_columns
from annotate.commands.console import (
    ForceOption,
    WeightsOption,
    brief_progress,
    printable,
    use_weights,
)
from gold_core.errors import InputError

if TYPE_CHECKING:
    from gold_core.checking.homework import MarkSheet

_IN_A_FOLDER = ("marks.xlsx", "marks.csv", "feedback.html")
_ERRORS_SHOWN = 3


def mark(
    problems: Annotated[
        Path, typer.Argument(metavar="PROBLEMS.jsonl", help="The homework: one problem a line.")
    ],
    work: Annotated[Path, typer.Argument(metavar="CLASS", help="The class's work: CSV or XLSX.")],
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="MARKS",
            help="Gets the mark sheet as .xlsx or .csv, or the students' pages as .html. "
            "A folder gets all three.",
        ),
    ] = None,
    column: ColumnOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the sheet as JSON.")] = False,
    weights: WeightsOption = None,
    force: ForceOption = False,
) -> None:
    """Mark a class's homework on several problems."""
    from annotate.batch.homework import read_homework
    from annotate.output import Output
    from gold_core.checking.homework import mark_sheet
    from gold_core.formats.destinations import replacing

    files = {path: _writer(path) for path in _files(out)}
    tasks = read_homework(problems)
    questions = [task.question for task in tasks]
    found = class_in(work, questions, column or ())
    use_weights(weights)
    places = [place for place in range(len(tasks)) if place not in found.unset]
    shown = brief_progress(places, "Marking", len(places))
    sheet = mark_sheet([tasks[place].marked(found.students(place)) for place in shown])
    if out:
        with Output(out, ["mark", problems, work], force=force).staged() as put:
            for path, write in files.items():
                with replacing(path, put) as draft:
                    draft.write_bytes(write(sheet))
    print(sheet.model_dump_json() if as_json else "\n".join(map(printable, _report(sheet))))
    tell_columns(found, questions)


def _files(out: Path | None) -> list[Path]:
    if out is None:
        return []
    return [out] if out.suffix and not out.is_dir() else [out / name for name in _IN_A_FOLDER]


def _writer(path: Path) -> Callable[["MarkSheet"], bytes]:
    from gold_core.formats.feedback_pages import feedback_pages
    from gold_core.formats.mark_sheets import write_mark_sheet

    writers: dict[str, Callable[[MarkSheet], bytes]] = {
        ".xlsx": lambda sheet: write_mark_sheet(sheet, "xlsx"),
        ".csv": lambda sheet: write_mark_sheet(sheet, "csv"),
        ".html": lambda sheet: feedback_pages(sheet).encode(),
    }
    if path.suffix.lower() not in writers:
        raise InputError("The name after --out must end in .xlsx, .csv or .html, or be a folder's.")
    return writers[path.suffix.lower()]


def _report(sheet: "MarkSheet") -> Iterator[str]:
    """The marks as a table, then how each question went, then what the teacher should look at."""
    questions = sheet.questions
    rows = [
        ["", *(q.label[:12] for q in questions), "Total"],
        ["Out of", *(str(q.out_of) for q in questions), str(sheet.out_of)],
    ]
    for student in sheet.students:
        marks = [f"{'?' * bool(cell.needs_eye)}{cell.marks}" for cell in student.cells]
        rows.append([student.name[:30], *marks, str(student.total)])
    first, *others = (max(map(len, column)) for column in zip(*rows, strict=True))
    for name, *cells in rows:
        yield "  ".join([name.ljust(first), *map(str.rjust, cells, others)])
    for q in questions:
        yield from ("", f"{q.label}: {q.answer or 'no answer'}. Mean {q.mean:g} of {q.out_of}.")
        yield from (f"      {doubt}" for doubt in (q.doubt, q.warning) if doubt)
        yield from (f"{len(e.students):>4}  {e.error}" for e in q.errors[:_ERRORS_SHOWN])
    to_see = [
        f"  {student.name}, {question.label}: {cell.needs_eye}"
        for student in sheet.students
        for question, cell in zip(questions, student.cells, strict=True)
        if cell.needs_eye
    ]
    yield from ["", "To look at (marked ?):", *to_see] if to_see else ()
