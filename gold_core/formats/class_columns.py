"""Which column of a class file is taken for what, and when the teacher has to say."""

import re
from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Literal, get_args

from gold_core.diagram.record import Frozen
from gold_core.errors import InputError
from gold_core.formats.class_headings import (
    Question,
    asks_for_a_measure,
    is_step,
    kind_of,
    label_of,
    question_named,
    words_of,
)

Role = Literal["name", "id", "group", "question", "line", "work", "answer", "ignored"]

SHEET = "Sheet name"  # the heading under which a workbook's sheets count as one more column
_ROLES: dict[str, Role] = {role: role for role in get_args(Role)}
_MEANINGS: dict[Role, str] = {
    "name": "the name",
    "id": "the ID",
    "group": "the class",
    "question": "the question",
    "line": "the line's number",
    "work": "the working",
    "answer": "the final answer",
    "ignored": "not used",
}
_MAX_ANSWER = 30  # characters


class Column(Frozen):
    """What a column is taken for. Work and answers have the place of their `question`, from 0.

    `sample` is its first cell that is not empty.
    """

    heading: str
    role: Role
    question: int | None = None
    sample: str = ""

    @property
    def is_solution(self) -> bool:
        """Whether it holds what students wrote for a question."""
        return self.role in ("work", "answer")

    def described(self, questions: Sequence[Question]) -> str:
        """The column and its role, for a person."""
        label = "" if self.question is None else questions[self.question].label
        return f"{quoted(self.heading)} is {_MEANINGS[self.role]}{label and f' for {label}'}"


Cells = Mapping[str, Sequence[str]]
"""The cells that are not empty, under each heading."""


def quoted(text: str) -> str:
    """A heading or a cell, short enough for a message."""
    text = " ".join(text.split())
    return f"“{text if len(text) <= 40 else text[:39] + '…'}”"


def columns_of(
    cells: Cells, questions: Sequence[Question], chosen: Sequence[Column]
) -> tuple[list[Column], str]:
    """Each column with its role, and what the teacher must decide, if anything."""
    picked = _picked(cells, chosen, questions)
    columns = {heading: _by_heading(heading, cells, questions) for heading in cells}
    for heading, column in columns.items():
        rivals = (c for c in picked.values() if c.role == column.role)
        if any(rival.question in (None, column.question) for rival in rivals):
            columns[heading] = Column(heading=heading, role="ignored")
    columns |= picked
    unknown = [
        heading
        for heading, column in columns.items()
        if column.role == "ignored" and heading not in picked and cells[heading]
        if heading != SHEET and not kind_of(heading)
    ]
    has_rows = any(column.role == "question" for column in columns.values())
    if has_rows or len(questions) == 1:
        doubt = _place_one(columns, unknown, cells, picked, None if has_rows else 0)
    else:
        doubt = _place_many(columns, unknown, cells, len(questions))
    found = [
        column.model_copy(update={"sample": next(iter(cells[heading]), "")[:80]})
        for heading, column in columns.items()
    ]
    return found, doubt


def rivalry(columns: Sequence[Column], chosen: Sequence[Column]) -> str:
    """A doubt if two of a sheet's columns hold the same thing, and the teacher chose neither."""
    picked = {words_of(column.heading) for column in chosen}
    guessed = [c for c in columns if c.is_solution and words_of(c.heading) not in picked]
    for one, other in combinations([c for c in guessed if not is_step(c.heading)], 2):
        if one.question == other.question and _are_rivals(one, other):
            what = "answers" if one.role == other.role == "answer" else "solutions"
            return f"Both {quoted(one.heading)} and {quoted(other.heading)} may hold the {what}."
    return ""


def _are_rivals(*pair: Column) -> bool:
    """Not so working and its answer, two parts of a question, or statements and their reasons."""
    labels = [label_of(column.heading) for column in pair]
    if len({label.number for label in labels if label}) > 1:
        return True
    places = {
        (column.role, label.part if label else "", "reason" in column.heading.lower())
        for column, label in zip(pair, labels, strict=True)
    }
    return len(places) == 1


def _picked(
    cells: Cells, chosen: Sequence[Column], questions: Sequence[Question]
) -> dict[str, Column]:
    picked = {}
    for column in chosen:
        alike = [heading for heading in cells if words_of(heading) == words_of(column.heading)]
        if not alike:
            raise InputError(f"The class file has no column {quoted(column.heading)}.")
        if column.question is not None and not 0 <= column.question < len(questions):
            raise InputError(f"There is no question for the column {quoted(column.heading)}.")
        heading = column.heading if column.heading in alike else alike[0]
        place = question_named(heading, questions) if column.question is None else column.question
        picked[heading] = Column(
            heading=heading, role=column.role, question=place if column.is_solution else None
        )
    return picked


def _by_heading(heading: str, cells: Cells, questions: Sequence[Question]) -> Column:
    if heading == SHEET:
        is_question = all(re.match(r"(?i)q|prob|ex", s) and label_of(s) for s in cells[heading])
        return Column(heading=heading, role="question" if is_question else "group")
    kind, place = kind_of(heading), question_named(heading, questions)
    are_numbers = [re.fullmatch(r"\D{0,6}[\d.eE+]+\W*", cell) for cell in cells[heading]]
    if kind == "line" and are_numbers and not any(are_numbers):
        kind = "work"
    if place is not None and (kind in ("", "work", "answer") or questions[place].column):
        role: Role = "answer" if kind == "answer" else "work"
        return Column(heading=heading, role=role, question=place)
    return Column(heading=heading, role=_ROLES.get(kind, "ignored"))


def _place_one(
    columns: dict[str, Column],
    unknown: list[str],
    cells: Cells,
    picked: Mapping[str, Column],
    place: int | None,
) -> str:
    """Find the columns of the one question, or of whichever each row names."""
    named = [c for c in columns.values() if c.is_solution and c.question is not None]
    numbers = {label.number for c in named if (label := label_of(c.heading))}
    for heading, column in columns.items():
        label = label_of(heading)
        if heading not in picked and label and numbers and label.number not in numbers:
            columns[heading] = Column(heading=heading, role="ignored")
            unknown = [other for other in unknown if other != heading]
        elif column.is_solution:
            columns[heading] = column.model_copy(update={"question": place})
    roles = {column.role for column in columns.values()}
    if "work" in roles:
        asking = [h for h in unknown if asks_for_a_measure(h) or label_of(h) or "?" in h]
        unknown = [h for h in asking if re.search(r"\d", "".join(cells[h]))]
    elif "answer" in roles:
        unknown = [h for h in unknown if "=" in "".join(cells[h])]
    if {"work", "answer"} <= roles or any(column.is_solution for column in picked.values()):
        unknown = [h for h in unknown if "answer" not in roles and asks_for_a_measure(h)]
    for heading in unknown:
        if "work" in roles and not (asks_for_a_measure(heading) or label_of(heading)):
            return f"The column {quoted(heading)} may hold the answers."
        role: Role = "answer" if "work" in roles else "work"
        columns[heading] = Column(heading=heading, role=role, question=place)
    _tell_answers_from_work(columns, cells, picked)
    has_work = any(column.is_solution for column in columns.values())
    return "" if has_work else "The class file has no column headed “Solution”."


def _place_many(columns: dict[str, Column], unknown: list[str], cells: Cells, count: int) -> str:
    """Give a heading such as `Show your work` to the question beside it, and find what is left."""
    written = [column for column in columns.values() if column.is_solution]
    last = None
    for column in written if written and written[0].question is not None else written[::-1]:
        if column.question is not None:
            last = column.question
        elif last is None or (label_of(column.heading) and not column.heading.endswith(")")):
            columns[column.heading] = Column(heading=column.heading, role="ignored")
            unknown.append(column.heading)
        else:
            columns[column.heading] = column.model_copy(update={"question": last})
    _tell_answers_from_work(columns, cells, {})
    placed = {column.question for column in columns.values() if column.is_solution}
    missing = [place for place in range(count) if place not in placed]
    unknown = [h for h in columns if h in unknown and re.search(r"[\d=]", "".join(cells[h]))]
    if len(missing) == len(unknown):  # a proposal, which the doubt has the teacher confirm
        for heading, place in zip(unknown, missing, strict=True):
            columns[heading] = Column(heading=heading, role="work", question=place)
    if missing and unknown:
        return f"It is not clear which question the column {quoted(unknown[0])} belongs to."
    return "" if placed else "No column of the class file names one of the questions."


def _tell_answers_from_work(
    columns: dict[str, Column], cells: Cells, picked: Mapping[str, Column]
) -> None:
    """Beside `Show your work`, the short cells under the question itself are its answers."""
    for heading, column in columns.items():
        if column.role != "work" or kind_of(heading) or heading in picked:
            continue
        beside = [c for c in columns.values() if c.is_solution and c.question == column.question]
        is_short = all(len(c) <= _MAX_ANSWER and "\n" not in c for c in cells[heading])
        if is_short and any(kind_of(other.heading) == "work" for other in beside):
            columns[heading] = column.model_copy(update={"role": "answer"})
