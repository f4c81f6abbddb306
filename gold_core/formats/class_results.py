"""A class's results on one question, as CSV or XLSX."""

from collections.abc import Sequence

from gold_core.check_result import Check
from gold_core.checking.classes import Marked
from gold_core.formats.spreadsheets import Kind, Row, Table, write_tables

_WIDTHS = {"Student": 22, "Result": 10, "First error": 10, "Summary": 40, "Solution": 50}
_WIDTHS |= {"Verdicts": 70, "Marks": 8, "Out of": 8, "Question": 40}


def write_results(students: Sequence[Marked], kind: Kind, question: str = "") -> bytes:
    """A table with a row for each student."""
    rows = [list(_WIDTHS), *(_row(student, question) for student in students)]
    return write_tables([Table("Results", rows, list(_WIDTHS.values()))], kind)


def solution_and_verdicts(check: Check) -> tuple[str, str]:
    """A student's lines, and what was found of each, as two cells."""
    verdicts = (
        f"{n}. {line.verdict}: {line.comment}"
        for n, line in enumerate(check.lines, 1)
        if line.text.strip()
    )
    return "\n".join(line.text for line in check.lines), "\n".join(verdicts)


def _row(student: Marked, question: str) -> Row:
    check = student.check
    return (
        student.name,
        check.answer,
        str(check.first_error or ""),
        f"{check.summary} {check.doubt}".strip(),
        *solution_and_verdicts(check),
        check.marks,
        check.out_of,
        question,
    )
