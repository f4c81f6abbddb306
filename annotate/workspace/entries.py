"""An entry of the workspace, and how one is read and written inside a transaction."""

import time
from pathlib import Path
from sqlite3 import Connection

from pydantic import Field

from gold_core.diagram.record import Diagram
from gold_core.errors import InputError
from gold_core.formats.annotation import Annotation, Draft

UNDO_STEPS = 200


class Entry(Annotation):
    """An annotation as stored. `revision` grows with each change, which is how conflicts show."""

    id: int
    revision: int
    can_undo: bool
    can_redo: bool
    picture: Path = Field(exclude=True)

    @property
    def annotation(self) -> Annotation:
        """The entry without what only this workspace knows."""
        return Annotation(**{name: getattr(self, name) for name in Annotation.model_fields})


class Conflict(InputError):
    """A change made to an entry that somebody has changed since. `current` is the stored one."""

    def __init__(self, current: Entry) -> None:
        super().__init__("This diagram was changed in another window, so this edit was not saved.")
        self.current = current


def draft_of(annotation: Annotation, **changes: object) -> Draft:
    """The editable part of an annotation, with some fields changed."""
    kept = {name: getattr(annotation, name) for name in Draft.model_fields}
    return Draft.model_validate(kept | changes)


def load(db: Connection, entry_id: int, pictures: Path) -> Entry:
    """The entry with its current draft."""
    row = db.execute(
        """SELECT entries.*, draft,
               (SELECT min(step) FROM drafts WHERE entry = id) AS first,
               (SELECT max(step) FROM drafts WHERE entry = id) AS last
           FROM entries JOIN drafts ON entry = id AND drafts.step = entries.step WHERE id = ?""",
        (entry_id,),
    ).fetchone()
    if row is None:
        raise InputError("This diagram is not in the workspace.")
    return Entry(
        **dict(Draft.model_validate_json(row["draft"])),
        id=row["id"],
        revision=row["revision"],
        file_name=row["file_name"],
        state=row["state"],
        prediction=Diagram.model_validate_json(row["prediction"]) if row["prediction"] else None,
        can_undo=row["step"] > row["first"],
        can_redo=row["step"] < row["last"],
        picture=pictures / row["picture"],
    )


def corrections(db: Connection, entry_id: int) -> list[Diagram | None]:
    """The correction of each draft up to the current one."""
    rows = db.execute(
        """SELECT draft FROM entries JOIN drafts ON entry = id AND drafts.step <= entries.step
           WHERE id = ? ORDER BY drafts.step""",
        (entry_id,),
    )
    return [Draft.model_validate_json(row["draft"]).correction for row in rows]


def push_draft(db: Connection, entry_id: int, draft: Draft) -> None:
    """Make `draft` the newest step. What could be redone goes, and so do the oldest steps."""
    move_step(db, entry_id, 1)
    (step,) = db.execute("SELECT step FROM entries WHERE id = ?", (entry_id,)).fetchone()
    db.execute(
        "DELETE FROM drafts WHERE entry = ? AND step NOT BETWEEN ? AND ?",
        (entry_id, step - UNDO_STEPS, step - 1),
    )
    db.execute("INSERT INTO drafts VALUES (?, ?, ?)", (entry_id, step, draft.model_dump_json()))


def move_step(db: Connection, entry_id: int, by: int) -> None:
    """Make an earlier or later draft the current one."""
    db.execute("UPDATE entries SET step = step + ? WHERE id = ?", (by, entry_id))


def store_prediction(db: Connection, entry_id: int, prediction: Diagram | None) -> None:
    """Replace the entry's prediction."""
    text = prediction.model_dump_json() if prediction else None
    db.execute("UPDATE entries SET prediction = ? WHERE id = ?", (text, entry_id))


def next_revision(db: Connection, entry_id: int, state: str) -> None:
    """Record that the entry changed."""
    db.execute(
        "UPDATE entries SET state = ?, revision = revision + 1, changed = ? WHERE id = ?",
        (state, time.time(), entry_id),
    )


def rank(db: Connection, entry: Entry) -> None:
    """Place the entry in the least-sure order: a diagram is as sure as its weakest claim."""
    sureness = None
    if diagram := entry.diagram:
        claims = (*diagram.elements, *diagram.incidences, *diagram.links, *diagram.leaders)
        sureness = min((claim.confidence for claim in claims), default=0.0)
    db.execute("UPDATE entries SET sureness = ? WHERE id = ?", (sureness, entry.id))
