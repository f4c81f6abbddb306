"""The rows of a class's CSV or XLSX file."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from datetime import date, time, timedelta
from io import BytesIO, StringIO
from itertools import islice
from typing import NamedTuple
from zipfile import ZipFile

import openpyxl
from bs4 import UnicodeDammit
from openpyxl.cell.cell import ERROR_CODES
from openpyxl.worksheet.worksheet import Worksheet

from gold_core.errors import InputError

Row = list[str]
Merit = Callable[[Iterable[Row]], tuple[int, ...]]

DATE = "\0date"  # in place of a cell that a spreadsheet has turned into a date
MAX_COLUMNS = 200
_MAX_ROWS = 20_000
_MAX_SHEETS = 50
_MAX_UNPACKED = 50_000_000
_PHOTO_OR_SCAN = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF|II\*\0|MM\0\*|%PDF|....ftyp", re.S)


class Sheet(NamedTuple):
    """A table, with its name if it is one of a workbook's."""

    name: str
    rows: list[Row]


def read_sheets(data: bytes, merit: Merit) -> list[Sheet]:
    """A workbook's visible sheets, or a text cut by the separator that has the most `merit`."""
    return _workbook(data) if data.startswith(b"PK\3\4") else [Sheet("", _separated(data, merit))]


def read_text(data: bytes) -> str:
    """The text of a file in any of the encodings that spreadsheets save."""
    if _PHOTO_OR_SCAN.match(data):
        raise InputError("This is a photo or a scan, and handwritten work is not read: type it.")
    text = UnicodeDammit(data, user_encodings=["utf-8", "cp1252"]).unicode_markup
    if text is None or "\0" in text:
        raise InputError("The file is not text, CSV or XLSX: save it as one of them.")
    return text


def _separated(data: bytes, merit: Merit) -> list[Row]:
    text = read_text(data)

    def rows(sign: str, *, strict: bool) -> Iterator[Row]:
        lines = StringIO(text, newline="")
        return csv.reader(lines, delimiter=sign, skipinitialspace=True, strict=strict)

    try:
        best = max(",;\t|", key=lambda sign: merit(rows(sign, strict=False)))
        return _limited(rows(best, strict=True), _MAX_ROWS)
    except csv.Error:
        raise InputError("The class file has a stray quote, or a cell that is too long.") from None


def _workbook(data: bytes) -> list[Sheet]:
    try:
        if sum(member.file_size for member in ZipFile(BytesIO(data)).infolist()) > _MAX_UNPACKED:
            raise InputError("The workbook is too large to be a class file.")
        saved, typed = (
            openpyxl.load_workbook(BytesIO(data), read_only=True, data_only=is_saved)
            for is_saved in (True, False)
        )
        visible = [sheet for sheet in saved.worksheets if sheet.sheet_state == "visible"]
        if len(visible) > _MAX_SHEETS:
            raise InputError(f"A class file may have at most {_MAX_SHEETS} sheets.")
        sheets: list[Sheet] = []
        for sheet in visible:
            room = _MAX_ROWS - sum(len(earlier.rows) for earlier in sheets)
            sheets.append(Sheet(sheet.title, _limited(_rows(sheet, typed[sheet.title]), room)))
        return sheets
    except InputError:
        raise
    except Exception:  # openpyxl lets through whatever its zip and XML readers raise
        raise InputError("The class file is not an XLSX workbook that can be opened.") from None


def _rows(saved: Worksheet, typed: Worksheet) -> Iterator[Row]:
    """A formula gives its saved value. With none, it is a line that began with `=`."""
    both = (
        sheet.iter_rows(1, _MAX_ROWS + 1, 1, MAX_COLUMNS, values_only=True)
        for sheet in (saved, typed)
    )
    for values, formulas in zip(*both, strict=True):
        if formulas.count(None) == MAX_COLUMNS:
            yield []
        else:
            yield [_as_text(f if _is_lost(v) else v) for v, f in zip(values, formulas, strict=True)]


def _is_lost(value: object) -> bool:
    return value is None or value in ERROR_CODES


def _as_text(cell: object) -> str:
    if isinstance(cell, date | time | timedelta):
        return DATE
    return "" if cell is None else f"{cell:.15g}" if isinstance(cell, float) else str(cell)


def _limited(rows: Iterator[Row], room: int) -> list[Row]:
    table = list(islice(rows, _MAX_ROWS + 1))
    while table and not any(map(str.strip, table[-1])):
        table.pop()
    if len(table) > room:
        raise InputError(f"A class file may have at most {_MAX_ROWS:,} rows.")
    return table
