"""A class's results, as CSV or XLSX."""

import csv
import re
from collections.abc import Sequence
from io import BytesIO, StringIO
from typing import Literal

import openpyxl
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Font

from gold_core.checking.classes import Marked

Kind = Literal["csv", "xlsx"]

_RESULT_HEADINGS = ("Student", "Result", "First error", "Summary", "Solution", "Verdicts")
_WIDTHS = (22, 10, 10, 40, 50, 70)


def write_results(students: Sequence[Marked], kind: Kind) -> bytes:
    """A table with a row for each student. No cell of it can be taken for a formula."""
    rows = [_RESULT_HEADINGS, *map(_result_row, students)]
    if kind == "csv":
        text = StringIO()
        csv.writer(text, quoting=csv.QUOTE_ALL).writerows(
            [f"'{cell}" if re.match(r"\s*[-+=@]|[\t\r]", cell) else cell for cell in row]
            for row in rows
        )
        return text.getvalue().encode("utf-8-sig")
    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    for number, row in enumerate(rows, 1):
        for column, (words, width) in enumerate(zip(row, _WIDTHS, strict=True), 1):
            cell = sheet.cell(number, column, words)
            cell.data_type, cell.number_format, cell.quotePrefix = "s", "@", True
            cell.alignment, cell.font = (
                Alignment(vertical="top", wrap_text=True),
                Font(bold=number == 1),
            )
            sheet.column_dimensions[cell.column_letter].width = width
    book.save(saved := BytesIO())
    return saved.getvalue()


def _result_row(student: Marked) -> tuple[str, ...]:
    check = student.check
    verdicts = (
        f"{n}. {line.verdict}: {line.comment}"
        for n, line in enumerate(check.lines, 1)
        if line.text.strip()
    )
    cells = (
        student.name,
        check.answer,
        str(check.first_error or ""),
        f"{check.summary} {check.doubt}".strip(),
        "\n".join(line.text for line in check.lines),
        "\n".join(verdicts),
    )
    return tuple(
        ILLEGAL_CHARACTERS_RE.sub("", cell.encode(errors="replace").decode()) for cell in cells
    )
