"""The students and their solutions in a class's file, to one question or to a whole homework."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple
from unicodedata import normalize

from gold_core.diagram.record import Frozen
from gold_core.errors import InputError
from gold_core.formats.class_columns import SHEET, Column, columns_of, quoted, rivalry
from gold_core.formats.class_headings import Question, kind_of, label_of, question_named, words_of
from gold_core.formats.class_rows import Record, Script, scripts_of
from gold_core.formats.tables import MAX_COLUMNS, Row, Sheet, read_sheets, read_text

MAX_BYTES = 5_000_000
MAX_STUDENTS = 500

_MAX_TITLE_ROWS = 20
_NO_STUDENTS = ("total", "totals", "grand total", "average", "class average", "model answer")


class Student(Frozen):
    """A student's name and the lines of their solution to one question."""

    name: str
    lines: tuple[str, ...]


class ClassFile(Frozen):
    """What each column was taken for, and each student's script, in the file's order.

    With a `doubt`, the teacher has to choose the columns, and there are no scripts yet. `notes`
    say what was left out. `unset` has the places of the questions that the file has no work for.
    """

    columns: tuple[Column, ...]
    scripts: tuple[Script, ...] = ()
    doubt: str = ""
    notes: tuple[str, ...] = ()
    unset: tuple[int, ...] = ()

    def students(self, question: int = 0) -> list[Student]:
        """Everyone's solution to one question. A doubt is raised as an `InputError`."""
        if self.doubt:
            raise InputError(self.doubt)
        return [Student(name=one.name, lines=one.solutions[question]) for one in self.scripts]


class _Header(NamedTuple):
    merit: tuple[bool, bool, int]
    row: int


def read_class(
    data: bytes, questions: Sequence[Question] = (), chosen: Sequence[Column] = ()
) -> ClassFile:
    """A CSV or XLSX file of work on some `questions`, or on one. `chosen` columns are as given."""
    _refuse_if_large(data)
    questions = questions or [Question()]
    named = {words_of(column.heading) for column in chosen}
    sheets = read_sheets(data, lambda rows: _header(rows, named).merit)
    tables, notes = _tables(sheets, named)
    records = [record for table in tables for record in table.records]
    headings = dict.fromkeys(heading for table in tables for heading in table.headings)
    cells = {h: [r.cells[h] for r in records if r.cells.get(h)] for h in headings}
    columns, doubt = columns_of(cells, questions, chosen)
    for table in tables:
        doubt = doubt or rivalry([c for c in columns if c.heading in table.headings], chosen)
    asked = next((column.heading for column in columns if column.role == "question"), None)
    places = _places(cells[asked], questions) if asked else {}
    if strange := [cell for cell, place in places.items() if place is None]:
        first = next(r.place for r in records if r.cells.get(asked or "") == strange[0])
        listed = ", ".join(map(quoted, strange[:5]))
        notes.append(f"The rows for {listed} were left out as no question's, first {first}.")
        if len(set(places.values()) - {None}) < len(questions):
            doubt = doubt or _which(strange[0], places, questions)
    if doubt:
        return ClassFile(columns=tuple(columns), doubt=doubt)
    names = [column.heading for column in columns if column.role == "name"]
    sums = [r for r in records if any(words_of(r.cells.get(h, "")) in _NO_STUDENTS for h in names)]
    notes += [f"R{record.place[1:]} was left out: it is no student's." for record in sums]
    records = [record for record in records if record not in sums]
    scripts = scripts_of(records, columns, places, len(questions))
    if not scripts:
        raise InputError("The class file has no student under its header row.")
    if len(scripts) > MAX_STUDENTS:
        raise InputError(f"A class file may have at most {MAX_STUDENTS} students.")
    is_set = {*places.values(), *(column.question for column in columns)}
    unset = tuple(place for place in range(len(questions)) if place not in is_set)
    if unset:
        labels = ", ".join(questions[place].label for place in unset)
        notes.append(f"The class file has no work for {labels}, so no marks are given for that.")
    strays = [c.heading for c in columns if c.role == "ignored" and any(cells[c.heading])]
    strays = [h for h in strays if label_of(h) and kind_of(h) in ("", "work", "answer")]
    if questions[1:] and (strays := [h for h in strays if words_of(h) not in named]):
        listed = ", ".join(map(quoted, strays[:5]))
        notes.append(f"There is no problem for {listed}, so that work is not marked.")
    return ClassFile(
        columns=tuple(columns), scripts=tuple(scripts), notes=tuple(notes), unset=unset
    )


def read_solution(name: str, data: bytes) -> Student:
    """One student's solution, from a text file."""
    _refuse_if_large(data)
    return Student(name=name, lines=tuple(read_text(data).rstrip().splitlines()))


def _refuse_if_large(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise InputError(f"A file of solutions may have at most {MAX_BYTES // 1_000_000} MB.")


def _header(rows: Iterable[Row], named: set[str]) -> _Header:
    """The row that looks most like a header. One with a heading that the teacher `named` is one."""

    def merit(row: Row) -> tuple[bool, bool, int]:
        cells = [cell for cell in row[:MAX_COLUMNS] if words_of(cell)]
        kinds = set(map(kind_of, cells))
        has_name = not kinds.isdisjoint(("name", "id"))
        has_work = not kinds.isdisjoint(("work", "answer", "line")) or any(
            label_of(cell) for cell in cells if not cell.strip()[0].isdigit()
        )
        is_named = not named.isdisjoint(map(words_of, cells))
        return (has_name and has_work) or is_named, has_name or has_work or is_named, len(cells)

    headers = (_Header(merit(row), n) for n, row in enumerate(islice(rows, _MAX_TITLE_ROWS)))
    return max(headers, key=lambda header: header.merit, default=_Header((False, False, 0), 0))


class _Table(NamedTuple):
    headings: list[str]
    records: list[Record]


def _tables(sheets: Sequence[Sheet], named: set[str]) -> tuple[list[_Table], list[str]]:
    """Every sheet that has as good a header as any, and a note on each of the others."""
    headers = [(sheet, _header(sheet.rows, named)) for sheet in sheets if sheet.rows]
    best = max((header.merit[:2] for _, header in headers), default=(False, False))
    if not any(best):
        raise InputError("The class file needs a header row, with the columns Name and Solution.")
    taken = [(sheet, header) for sheet, header in headers if header.merit[:2] == best]
    notes = [
        f"The sheet {quoted(sheet.name)} was left out: it has no header of names and solutions."
        for sheet, header in headers
        if header.merit[:2] != best
    ]
    return [_table(sheet, header.row, len(taken) > 1) for sheet, header in taken], notes


def _table(sheet: Sheet, top: int, is_one_of_many: bool) -> _Table:
    header, own = sheet.rows[top], {SHEET: sheet.name} if is_one_of_many else {}
    headings, records = dict(_headings(header)), []
    for number, row in enumerate(sheet.rows[top + 1 :], top + 2):
        place = f"row {number}" + (f" of {quoted(sheet.name)}" if own else "")
        if any(cell.strip() for cell in row[len(header) :]):
            raise InputError(
                f"R{place[1:]} has more cells than the header: put quotes round its solution."
            )
        cells = {heading: _plain(row[n]) for n, heading in headings.items() if n < len(row)}
        if row != header and any(map(words_of, cells.values())):
            records.append(Record(place, cells | own))
    return _Table([*headings.values(), *own], records)


def _headings(row: Row) -> Iterator[tuple[int, str]]:
    """The columns that have a heading, each with one of its own."""
    seen: Counter[str] = Counter()
    for n, cell in enumerate(row[:MAX_COLUMNS]):
        if words_of(heading := " ".join(cell.split())):
            seen[heading] += 1
            yield n, heading if seen[heading] == 1 else f"{heading} ({seen[heading]})"


def _plain(cell: str) -> str:
    """A cell without the apostrophe that keeps it from being a formula."""
    return re.sub(r"^'(?=[-+=@])", "", normalize("NFC", cell).replace("_x000D_", "").strip())


def _places(cells: Sequence[str], questions: Sequence[Question]) -> dict[str, int | None]:
    """The question that each of a column's cells names. A lone one needs no name."""
    places = {cell: question_named(cell, questions) for cell in dict.fromkeys(cells)}
    numbers = {label.number if (label := label_of(cell)) else words_of(cell) for cell in places}
    is_lone = len(questions) == len(numbers) == 1 and not questions[0].column
    return dict.fromkeys(places, 0) if is_lone else places


def _which(cell: str, places: dict[str, int | None], questions: Sequence[Question]) -> str:
    if len(questions) > 1 or len(places) == 1:
        return f"It is not clear which question {quoted(cell)} is."
    listed = " and ".join(map(quoted, list(places)[:2]))
    return f"The file has work on several questions, such as {listed}: mark it as a homework."
