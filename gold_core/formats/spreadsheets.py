"""Tables as CSV or XLSX, in which no text can be taken for a formula."""

import csv
import re
from collections.abc import Sequence
from io import BytesIO, StringIO
from typing import Literal, NamedTuple

import openpyxl
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

Kind = Literal["csv", "xlsx"]
Row = Sequence[str | float]

_MAX_CELL = 32_000  # characters that Excel opens
_FLAG = PatternFill("solid", start_color="FFF2CC")


class Table(NamedTuple):
    """Rows under a header. `flagged` cells, by row and column from 0, are shaded."""

    name: str
    rows: Sequence[Row]
    widths: Sequence[int]
    flagged: Sequence[tuple[int, int]] = ()


def write_tables(tables: Sequence[Table], kind: Kind) -> bytes:
    """A workbook with a sheet for each table, or the first as CSV."""
    if kind == "csv":
        text = StringIO()
        rows = ([_for_csv(cell) for cell in row] for row in tables[0].rows)
        csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
        return text.getvalue().encode("utf-8-sig")
    book = openpyxl.Workbook()
    book.remove(book.worksheets[0])
    for table in tables:
        _fill(book.create_sheet(table.name), table)
    book.save(saved := BytesIO())
    return saved.getvalue()


def _fill(sheet: Worksheet, table: Table) -> None:
    wrapped, bold = Alignment(vertical="top", wrap_text=True), Font(bold=True)
    for number, row in enumerate(table.rows, 1):
        for column, value in enumerate(row, 1):
            cell = sheet.cell(number, column, _legal(value) if isinstance(value, str) else value)
            cell.alignment = wrapped
            if isinstance(value, str):
                cell.data_type, cell.number_format, cell.quotePrefix = "s", "@", True
            if number == 1:
                cell.font = bold
    for number, column in table.flagged:
        sheet.cell(number + 1, column + 1).fill = _FLAG
    for column, width in enumerate(table.widths, 1):
        sheet.column_dimensions[get_column_letter(column)].width = width
    sheet.freeze_panes = "B2"


def _for_csv(cell: str | float) -> str | float:
    if not isinstance(cell, str):
        return cell
    cell = _legal(cell)
    return f"'{cell}" if re.match(r"\s*[-+=@]|[\t\r]", cell) else cell


def _legal(text: str) -> str:
    return ILLEGAL_CHARACTERS_RE.sub("", text[:_MAX_CELL].encode(errors="replace").decode())
