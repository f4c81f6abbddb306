"""From a class file's rows to its students, who may have a row for each question or line."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from gold_core.diagram.record import Frozen
from gold_core.errors import InputError
from gold_core.formats.class_columns import Column, Role, quoted
from gold_core.formats.class_headings import label_of, words_of
from gold_core.formats.tables import DATE


class Script(Frozen):
    """All that one student handed in: the lines of their solution to each question.

    No two scripts of a file have the same `name`.
    """

    name: str
    solutions: tuple[tuple[str, ...], ...]


class Record(NamedTuple):
    """A row's cells by their headings. `place` names it, as in `row 3`."""

    place: str
    cells: dict[str, str]


class _Who(NamedTuple):
    name: str
    id: str
    group: str


class _Slot(NamedTuple):
    """What one row is for. A student has each only once."""

    question: str
    line: tuple[float, int]  # its number, and how many rows without one have come since


@dataclass
class _Rows:
    who: _Who
    slots: dict[_Slot, Record] = field(default_factory=dict)


def scripts_of(
    records: Sequence[Record],
    columns: Sequence[Column],
    places: Mapping[str, int | None],
    count: int,
) -> list[Script]:
    """The scripts on `count` questions. `places` has the question that each such cell names."""
    students = _grouped(records, columns)
    return [
        Script(name=name, solutions=tuple(_lines(rows, columns, places, n) for n in range(count)))
        for name, rows in zip(_names([rows.who for rows in students]), students, strict=True)
    ]


def _grouped(records: Sequence[Record], columns: Sequence[Column]) -> list[_Rows]:
    """A row joins the student of its name, or else the one above, unless they have its slot."""
    is_split = any(column.role in ("question", "line") for column in columns)
    has_lines = any(column.role == "line" for column in columns)
    students: list[_Rows] = []
    latest: dict[tuple[str, ...], _Rows] = {}
    above, slot = None, _Slot("", (0, 0))
    for record in records:
        who = _Who(*(_said(record, columns, role) for role in ("name", "id", "group")))
        is_named = bool(who.name or who.id)
        if not (is_named or any(record.cells.get(c.heading) for c in columns if c.is_solution)):
            continue
        asked = _said(record, columns, "question")
        if not (asked or slot.question) and any(column.role == "question" for column in columns):
            raise InputError(f"R{record.place[1:]} does not say which question it is for.")
        number = re.search(r"\d+(?:\.\d+)?", _said(record, columns, "line"))
        goes_on = has_lines or (is_split and not (asked or is_named))
        line = (float(number[0]), 0) if number else (slot.line[0], (slot.line[1] + 1) * goes_on)
        slot = _Slot(asked or slot.question, line)
        key = tuple(map(words_of, who))
        is_ditto = above and all(
            not new or new == words_of(old) for new, old in zip(key, above.who, strict=True)
        )
        rows = above if is_ditto else latest.get(key) if is_named else None
        if rows and is_named and is_split and slot in rows.slots:
            _refuse_unless_a_namesake(rows, slot, record)
        if rows is None or slot in rows.slots:
            rows = _Rows(who if is_named else who._replace(name=f"R{record.place[1:]}"))
            students.append(rows)
            latest[key] = rows
        rows.slots[slot], above = record, rows
    return students


def _refuse_unless_a_namesake(rows: _Rows, slot: _Slot, record: Record) -> None:
    """A namesake starts from the top once the other has finished. Any other repeat is unclear."""
    if len(rows.slots) == 1 or slot != next(iter(rows.slots)):
        raise InputError(
            f"{quoted(rows.who.name or rows.who.id)} has the same question or line in "
            f"{rows.slots[slot].place} and {record.place}: delete one, number the lines in a Line "
            "column, or tell namesakes apart by a Class or ID column."
        )


def _said(record: Record, columns: Sequence[Column], role: Role) -> str:
    cells = [record.cells.get(column.heading, "") for column in columns if column.role == role]
    cells = [cell for cell in cells if cell and cell != DATE]
    return " ".join(" ".join(cells[-1:] if role == "id" else cells).split())


def _names(students: Sequence[_Who]) -> list[str]:
    """Namesakes are told apart by their class, or else their ID, or else a number."""
    namesakes: dict[str, list[_Who]] = {}
    for who in students:
        namesakes.setdefault(words_of(who.name or who.id), []).append(who)
    names, seen = [], Counter[str]()
    for who in students:
        name = who.name or who.id
        others = namesakes[words_of(name)]
        if who.group and any(other.group != who.group for other in others):
            name = f"{name} ({who.group})"
        elif who.name and who.id and any(other.id != who.id for other in others):
            name = f"{name} ({who.id})"
        seen[name] += 1
        while seen[name] > 1:
            name = f"{name} ({seen[name]})"
            seen[name] += 1
        names.append(name)
    return names


def _lines(
    rows: _Rows, columns: Sequence[Column], places: Mapping[str, int | None], question: int
) -> tuple[str, ...]:
    """The working and then the answer, each led by its part if the heading or the row names one."""
    slots = [slot for slot in rows.slots if not places or places.get(slot.question) == question]
    own = [c for c in columns if c.is_solution and c.question in (None, question)]
    written = []
    for slot in slots:
        record = rows.slots[slot]
        for column in own:
            if (cell := record.cells.get(column.heading)) == DATE:
                raise InputError(
                    f"The spreadsheet made {record.place}'s solution into a date: "
                    "retype it as text."
                )
            label = label_of(slot.question or column.heading)
            if cell:
                order = label.part if label else "", column.role == "answer", slot.line
                written.append((order, cell))
    lines: list[str] = []
    said: set[tuple[str, str]] = set()
    for (part, is_answer, _), cell in sorted(written, key=lambda pair: pair[0]):
        if is_answer and (part, cell) in said:  # repeated on each of the student's rows
            continue
        first, *rest = (line.strip() for line in cell.splitlines())
        is_new_part = part and all(part != earlier for earlier, _ in said)
        is_labelled = is_answer and not rest and lines and not is_new_part
        lead = f"({part}) " if is_new_part else "Answer: " if is_labelled else ""
        lines += [lead + first, *rest]
        said.add((part, cell if is_answer else ""))
    return tuple(lines)
