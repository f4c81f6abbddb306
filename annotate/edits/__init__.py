"""The editor's operations: pure functions from one `Diagram` to the next.

Each takes the diagram first, marks what it touches as a person's, and raises `InputError` with the
reason when the edit is impossible. A new element is the last of its kind.
"""

from annotate.edits.operation import apply
from annotate.edits.relations import confirm, lead, link, link_by_name, relate, unlink
from annotate.edits.removal import delete
from annotate.edits.selections import confirm_many, delete_many
from annotate.edits.shapes import (
    add_circle,
    add_line,
    add_point,
    add_shade,
    change_circle,
    change_line,
    move,
)
from annotate.edits.solids import add_solid, change_solid, measure
from annotate.edits.symbols import add_symbol, change_symbol, rename

__all__ = [
    "add_circle",
    "add_line",
    "add_point",
    "add_shade",
    "add_solid",
    "add_symbol",
    "apply",
    "change_circle",
    "change_line",
    "change_solid",
    "change_symbol",
    "confirm",
    "confirm_many",
    "delete",
    "delete_many",
    "lead",
    "link",
    "link_by_name",
    "measure",
    "move",
    "relate",
    "rename",
    "unlink",
]
