"""The rows of a class's CSV or XLSX file."""

import csv
from collections.abc import Callable, Iterable, Iterator
from datetime import date, time, timedelta
from io import BytesIO, StringIO
from itertools import islice
from zipfile import ZipFile

import charset_normalizer
import openpyxl
from openpyxl.worksheet.worksheet import Worksheet

from gold_core.errors import InputError

Row = list[str]
Merit = Callable[[Iterable[Row]], tuple[int, ...]]

DATE = "\0date"  # in place of a cell that a spreadsheet has turned into a date
MAX_COLUMNS = 100
_MAX_ROWS = 20_000
_MAX_UNPACKED = 50_000_000
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def read_table(data: bytes, merit: Merit) -> list[Row]:
    """The rows, from the sheet or with the separator whose first rows have the most `merit`."""
    return _best_sheet(data, merit) if data.startswith(b"PK\3\4") else _separated(data, merit)


def read_text(data: bytes) -> str:
    """The text of a file in any of the encodings that spreadsheets save."""
    text = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0).best()
    if text is None or "\0" in str(text):
        raise InputError("The file is not text, CSV or XLSX: save it as one of them.")
    return str(text)


def _separated(data: bytes, merit: Merit) -> list[Row]:
    """The rows of a text file, cut by the separator that gives it the best header."""
    text = read_text(data)

    def rows(sign: str, *, strict: bool) -> Iterator[Row]:
        lines = StringIO(text, newline="")
        return csv.reader(lines, delimiter=sign, skipinitialspace=True, strict=strict)

    try:
        best = max(",;\t|", key=lambda sign: merit(rows(sign, strict=False)))
        return _limited(rows(best, strict=True))
    except csv.Error:
        raise InputError("The class file has a stray quote, or a cell that is too long.") from None


def _best_sheet(data: bytes, merit: Merit) -> list[Row]:
    """The rows of the visible sheet that has the best header."""

    def rows(sheet: Worksheet) -> Iterator[Row]:
        cells = sheet.iter_rows(1, _MAX_ROWS + 1, 1, MAX_COLUMNS, values_only=True)
        return ([_as_text(cell) for cell in row] for row in cells)

    try:
        if sum(member.file_size for member in ZipFile(BytesIO(data)).infolist()) > _MAX_UNPACKED:
            raise InputError("The workbook is too large to be a class file.")
        book = openpyxl.load_workbook(BytesIO(data), read_only=True)
        sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        best = max(sheets, key=lambda sheet: merit(rows(sheet)))
        return _limited(rows(best))
    except InputError:
        raise
    except Exception:  # openpyxl lets through whatever its zip and XML readers raise
        raise InputError("The class file is not an XLSX workbook that can be opened.") from None


def _as_text(cell: object) -> str:
    if isinstance(cell, date | time | timedelta):
        return DATE
    return "" if cell is None else f"{cell:.15g}" if isinstance(cell, float) else str(cell)


def _limited(rows: Iterator[Row]) -> list[Row]:
    table = list(islice(rows, _MAX_ROWS + 1))
    if any(map(str.strip, table[-1] if len(table) > _MAX_ROWS else ())):
        raise InputError(f"A class file may have at most {_MAX_ROWS:,} rows.")
    return table
