"""What `check` and `mark` share: reading the students' work, and the columns that hold it."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, get_args

import typer

from annotate.commands.console import tell
from gold_core.errors import InputError

if TYPE_CHECKING:
    from gold_core.formats.class_columns import Column
    from gold_core.formats.class_headings import Question
    from gold_core.formats.class_lists import ClassFile

ColumnOption = Annotated[
    list[str] | None,
    typer.Option(
        metavar="ROLE=HEADING",
        help="Take a column as name, id, group, question, line, work, answer or ignored.",
    ),
]


def bytes_of(work: Path) -> bytes:
    """A file, or standard input for `-`, up to just past the limit."""
    from gold_core.formats.class_lists import MAX_BYTES

    try:
        with (
            open(sys.stdin.fileno(), "rb", closefd=False)
            if str(work) == "-"
            else work.open("rb") as file
        ):
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"{work.name} can't be read: {error.strerror}.") from None


def class_in(path: Path, questions: Sequence["Question"], options: Sequence[str]) -> "ClassFile":
    """A class's file, whose doubt is an error that says how to settle it."""
    from gold_core.formats.class_lists import read_class

    found = read_class(bytes_of(path), questions, list(map(_chosen, options)))
    if found.doubt:
        further = ", or give each problem its `column`" * (len(questions) > 1)
        raise InputError(
            f"{found.doubt} Say what a column holds with --column work=HEADING, "
            f"answer=HEADING or ignored=HEADING{further}."
        )
    return found


def tell_columns(found: "ClassFile", questions: Sequence["Question"]) -> None:
    """Say which column was taken for what, and what was left out."""
    tell(f"Columns: {'; '.join(c.described(questions) for c in found.columns)}.", *found.notes)


def table_kind(out: Path) -> Literal["csv", "xlsx"]:
    """The kind of table that a name asks for."""
    if out.suffix.lower() not in (".csv", ".xlsx"):
        raise InputError("The name after --out must end in .xlsx or .csv.")
    return "csv" if out.suffix.lower() == ".csv" else "xlsx"


def _chosen(option: str) -> "Column":
    from gold_core.formats.class_columns import Column, Role

    role, _, heading = option.partition("=")
    if role not in get_args(Role) or not heading.strip():
        raise InputError(f"Write --column ROLE=HEADING, with one of {', '.join(get_args(Role))}.")
    return Column.model_validate({"heading": heading, "role": role})
