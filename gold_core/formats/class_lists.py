"""The students and their solutions in a class's file, found by its headings."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple
from unicodedata import normalize

from gold_core.diagram.record import Frozen
from gold_core.errors import InputError
from gold_core.formats.tables import DATE, MAX_COLUMNS, Row, read_table, read_text

MAX_BYTES = 5_000_000
MAX_STUDENTS = 500

_MAX_TITLE_ROWS = 20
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
    table = read_table(data, lambda rows: _best_header(rows).merit)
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
    return Student(name=name, lines=tuple(read_text(data).rstrip().splitlines()))


def _refuse_if_large(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise InputError(f"A file of solutions may have at most {MAX_BYTES // 1_000_000} MB.")


def _best_header(rows: Iterable[Row]) -> _Header:
    headers = (_header(n, row) for n, row in enumerate(islice(rows, _MAX_TITLE_ROWS)))
    return max(headers, key=lambda header: header.merit, default=_header(0, []))


def _header(number: int, row: Row) -> _Header:
    columns: dict[str, list[int]] = {kind: [] for kind in (*_HEADINGS, "")}
    for n, cell in enumerate(row[:MAX_COLUMNS]):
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
        if DATE in steps + answer:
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
