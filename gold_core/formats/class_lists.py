"""A class's solutions in, and its results out, as CSV or XLSX."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, time, timedelta
from io import BytesIO, StringIO
from itertools import islice
from typing import Literal, NamedTuple
from unicodedata import normalize
from zipfile import ZipFile

import charset_normalizer
import openpyxl
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Font
from openpyxl.worksheet.worksheet import Worksheet

from gold_core.checking.classes import Marked
from gold_core.diagram.record import Frozen
from gold_core.errors import InputError

MAX_BYTES = 5_000_000
MAX_STUDENTS = 500
Kind = Literal["csv", "xlsx"]
Row = list[str]

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_MAX_UNPACKED = 50_000_000
_MAX_ROWS, _MAX_COLUMNS, _MAX_TITLE_ROWS = 20_000, 100, 20
_DATE = "\0date"  # in place of a cell that a spreadsheet has turned into a date
_HEADINGS = {
    "name": r"(?:what is )?(?:(?:your|students?|s|pupil|full|first|last|given|family) )*"
    r"(?:names?|surname|forename)|students?|pupils?|learner",
    "contact": r"(?:student |user )?(?:e ?mail(?: address)?|id|username)",
    "number": r"(?:line|step)(?: no| number)?",
    "other": r"(?:(?:start|completion|last modified|total|submission) )?"
    r"(?:time ?stamp|time|date|score|points|marks?|grade|feedback)\b.*"
    r"|class|group|form|period|section|year|no|notes?|comments?|submitted.*",
    "work": r".*\b(?:solutions?|workings?|work|steps|proof|response|lines|method)\b.*"
    r"|(?:step|line) ?\d+",
    "answer": r"(?:(?:your|final) )*answers?",
}
_RESULT_HEADINGS = ("Student", "Result", "First error", "Summary", "Solution", "Verdicts")
_WIDTHS = (22, 10, 10, 40, 50, 70)


class Student(Frozen):
    """A student's name and the lines of their solution."""

    name: str
    lines: tuple[str, ...]


class _Header(NamedTuple):
    row: int
    columns: dict[str, list[int]]  # by the kinds of `_HEADINGS`; "" holds those of no kind

    @property
    def merit(self) -> tuple[bool, bool, int]:
        has_work = any(self.columns[kind] for kind in ("work", "answer", "number"))
        has_name = bool(self.columns["name"] or self.columns["contact"])
        return has_work and has_name, has_name or has_work, sum(map(len, self.columns.values()))


def read_class(data: bytes) -> list[Student]:
    """The students in a CSV or XLSX file, in its order."""
    _refuse_if_large(data)
    table = _best_sheet(data) if data.startswith(b"PK\3\4") else _separated(data)
    header = _best_header(table)
    if not header.merit[1]:
        raise InputError("The class file needs a header row, with the columns Name and Solution.")
    students = _students(table, header)
    if not students:
        raise InputError("The class file has no student under its header row.")
    if len(students) > MAX_STUDENTS:
        raise InputError(f"A class file may have at most {MAX_STUDENTS} students.")
    return students


def read_solution(name: str, data: bytes) -> Student:
    """One student's solution, from a text file."""
    _refuse_if_large(data)
    return Student(name=name, lines=tuple(_text(data).rstrip().splitlines()))


def _refuse_if_large(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise InputError(f"A file of solutions may have at most {MAX_BYTES // 1_000_000} MB.")


def _text(data: bytes) -> str:
    text = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0).best()
    if text is None or "\0" in str(text):
        raise InputError("The file is not text, CSV or XLSX: save it as one of them.")
    return str(text)


def _separated(data: bytes) -> list[Row]:
    """The rows of a text file, cut by the separator that gives it the best header."""
    text = _text(data)

    def rows(sign: str, *, strict: bool) -> Iterator[Row]:
        lines = StringIO(text, newline="")
        return csv.reader(lines, delimiter=sign, skipinitialspace=True, strict=strict)

    try:
        best = max(",;\t|", key=lambda sign: _best_header(rows(sign, strict=False)).merit)
        return _limited(rows(best, strict=True))
    except csv.Error:
        raise InputError("The class file has a stray quote, or a cell that is too long.") from None


def _best_sheet(data: bytes) -> list[Row]:
    """The rows of the visible sheet that has the best header."""

    def rows(sheet: Worksheet, count: int) -> Iterator[Row]:
        cells = sheet.iter_rows(1, count, 1, _MAX_COLUMNS, values_only=True)
        return ([_as_text(cell) for cell in row] for row in cells)

    try:
        if sum(member.file_size for member in ZipFile(BytesIO(data)).infolist()) > _MAX_UNPACKED:
            raise InputError("The workbook is too large to be a class file.")
        book = openpyxl.load_workbook(BytesIO(data), read_only=True)
        sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        best = max(sheets, key=lambda sheet: _best_header(rows(sheet, _MAX_TITLE_ROWS)).merit)
        return _limited(rows(best, _MAX_ROWS + 1))
    except InputError:
        raise
    except Exception:  # openpyxl lets through whatever its zip and XML readers raise
        raise InputError("The class file is not an XLSX workbook that can be opened.") from None


def _as_text(cell: object) -> str:
    if isinstance(cell, date | time | timedelta):
        return _DATE
    return "" if cell is None else f"{cell:.15g}" if isinstance(cell, float) else str(cell)


def _limited(rows: Iterator[Row]) -> list[Row]:
    table = list(islice(rows, _MAX_ROWS + 1))
    if any(map(str.strip, table[-1] if len(table) > _MAX_ROWS else ())):
        raise InputError(f"A class file may have at most {_MAX_ROWS:,} rows.")
    return table


def _best_header(rows: Iterable[Row]) -> _Header:
    headers = (_header(n, row) for n, row in enumerate(islice(rows, _MAX_TITLE_ROWS)))
    return max(headers, key=lambda header: header.merit, default=_header(0, []))


def _header(number: int, row: Row) -> _Header:
    columns: dict[str, list[int]] = {kind: [] for kind in (*_HEADINGS, "")}
    for n, cell in enumerate(row[:_MAX_COLUMNS]):
        words = " ".join(re.findall(r"[^\W_]+", cell[:300].lower()))
        kinds = (kind for kind, heading in _HEADINGS.items() if re.fullmatch(heading, words))
        if words:
            columns[next(kinds, "")].append(n)
    return _Header(number, columns)


def _work_columns(table: list[Row], header: _Header) -> list[int]:
    """The columns of the solution. A form heads its one with the question, in any words."""
    columns, headings = header.columns, table[header.row]
    work = columns["work"] or columns[""] or ([] if columns["answer"] else columns["number"][-1:])
    is_stepped = all(re.fullmatch(r"(?i)\s*(?:step|line)[\s_]*\d+\W*", headings[n]) for n in work)
    if len(work) > 1 and not is_stepped:
        listed = " and ".join(f"“{headings[n].strip()[:40]}”" for n in work[:2])
        raise InputError(f"Both {listed} may hold the solutions: head one alone “Solution”.")
    if not work and not columns["answer"]:
        raise InputError("The class file has no column headed “Solution”.")
    return work


def _students(table: list[Row], header: _Header) -> list[Student]:
    columns, work = header.columns, _work_columns(table, header)
    is_a_line_a_row = bool(set(columns["number"]) - set(work))
    students: list[tuple[str, list[str]]] = []
    for number, row in enumerate(table[header.row + 1 :], header.row + 2):
        if any(cell.strip() for cell in row[len(table[header.row]) :]):
            raise InputError(
                f"Row {number} has more cells than the header: put quotes round its solution."
            )
        name, contact, answer, steps = (
            _cells(row, wanted)
            for wanted in (columns["name"], columns["contact"][::-1], columns["answer"], work)
        )
        if _DATE in steps + answer:
            raise InputError(
                f"The spreadsheet made row {number}'s solution into a date: retype it as text."
            )
        lines = [line.strip() for cell in steps for line in cell.splitlines()]
        lines += [f"Answer: {cell}" if lines else cell for cell in answer[:1]]
        called = " ".join(" ".join(name or contact[:1]).split())
        is_first_line = _cells(row, columns["number"]) == ["1"]
        if is_a_line_a_row and students and _continues(students[-1][0], called, is_first_line):
            students[-1][1].extend(lines)
        elif (called or lines) and row != table[header.row]:
            students.append((called or f"Row {number}", lines))
    return [Student(name=name, lines=tuple(lines)) for name, lines in students]


def _continues(last: str, name: str, is_first_line: bool) -> bool:
    """Whether a row is a further line of the student before, however their name was retyped."""
    plain = {normalize("NFKC", text).casefold().rstrip(".") for text in (last, name)}
    return len(plain) == 1 if name else not is_first_line


def _cells(row: Row, columns: Sequence[int]) -> list[str]:
    """The cells that hold text, without the apostrophe that keeps one from being a formula."""
    cells = (row[n].replace("_x000D_", "").strip() for n in columns if n < len(row))
    return [re.sub(r"^'(?=[-+=@])", "", cell) for cell in cells if cell]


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
