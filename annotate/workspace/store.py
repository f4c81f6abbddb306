"""The `Workspace`: everything that the page and the commands do to stored annotations."""

import os
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from pathlib import Path
from sqlite3 import Connection
from typing import Literal, TypedDict, Unpack, get_args

from annotate.workspace import entries, pictures, queue, signatures
from annotate.workspace.copies import is_poorer
from annotate.workspace.database import FILE_NAME, Database, identity
from annotate.workspace.entries import Conflict, Entry, draft_of
from annotate.workspace.pictures import Picture, content_hash, drop_if_unused
from annotate.workspace.queue import Order, QueuePage
from annotate.workspace.quota import Quota, bytes_used
from annotate.workspace.signatures import Approval, Signature
from gold_core.diagram.record import Diagram
from gold_core.errors import InputError
from gold_core.formats.annotation import Annotation, State, plain_errors, set_apart
from gold_core.formats.destinations import replacing

Outcome = Literal["added", "updated", "unchanged", "kept", "poorer"]


class Changes(TypedDict, total=False):
    """What one edit may change."""

    diagram: Diagram
    question: str
    choices: Sequence[str]
    facts: Sequence[str] | None


def default_folder() -> Path:
    """The workspace that is used when none is named."""
    return Path(os.environ.get("GEOGLOSS_WORKSPACE") or Path.home() / ".geogloss" / "workspace")


class Workspace:
    """A folder of annotated pictures. A change is on disk when it returns.

    The folder is made at once or, if `lazy`, by the first change.
    """

    def __init__(self, folder: Path, *, quota: Quota | None = None, lazy: bool = False) -> None:
        self.folder = Path(folder)
        self.quota = quota
        self.signature = Signature()
        self._pictures = self.folder / pictures.FOLDER_NAME
        self._database = Database(self.folder, lazy)

    @staticmethod
    def exists(folder: Path) -> bool:
        """Whether a folder holds a workspace."""
        return (folder / FILE_NAME).is_file()

    def signed(self, **signature: str) -> "Workspace":
        """The same workspace, noting a `person` with approvals or a `token` with changes."""
        twin = copy(self)
        twin.signature = replace(self.signature, **signature)
        return twin

    def add(self, annotation: Annotation, data: bytes) -> tuple[Entry, Outcome]:
        """Store an annotation with its picture's bytes.

        The same name and bytes mean the same entry. It takes what is new in the annotation, unless
        a person has worked on it: then it is `kept` as it is. It never takes a `poorer` reading.
        """
        picture = Picture.of(data)
        annotation.check_size(picture.size)
        with self._database.writing() as db:
            name, known = _claim_name(db, annotation.file_name, picture.hash)
            if self.quota and known is None:
                self.quota.check_adding(bytes_used(db, self._pictures) + len(data))
            elif self.quota:
                self.quota.check_editing(db)
            picture.store(db, self._pictures)
            if known is not None:
                return self._merge(db, self._load(db, known), annotation)
            insert = "INSERT INTO entries (file_name, picture) VALUES (?, ?) RETURNING id"
            (entry_id,) = db.execute(insert, (name, picture.hash)).fetchone()
            return self._write(db, entry_id, annotation), "added"

    def add_picture(
        self,
        file_name: str,
        data: bytes,
        prediction: Diagram | None = None,
        question: str = "",
        choices: Sequence[str] = (),
    ) -> Entry:
        """Store a picture. Bytes that are here already, under any name, give their entry."""
        known = self.find(data)
        with plain_errors():
            annotation = Annotation(
                file_name=known.file_name if known else file_name,
                prediction=prediction,
                question=question,
                choices=tuple(choices),
            )
        return self.add(annotation, data)[0]

    def get(self, entry_id: int) -> Entry:
        """An entry by its id."""
        with self._database.reading() as db:
            return self._load(db, entry_id)

    def find(self, data: bytes) -> Entry | None:
        """The entry that shows these bytes: of several, the one corrected last."""
        return max(self.find_all(data), key=lambda entry: entry.is_corrected, default=None)

    def named(self, file_name: str) -> Entry | None:
        """The entry with this name."""
        with self._database.reading() as db:
            query = "SELECT id FROM entries WHERE file_name = ?"
            row = db.execute(query, (file_name,)).fetchone()
            return row and self._load(db, row["id"])

    def find_all(self, data: bytes) -> list[Entry]:
        """The entries that show these bytes, the one changed last first."""
        with self._database.reading() as db:
            query = "SELECT id FROM entries WHERE picture = ? ORDER BY changed DESC"
            rows = db.execute(query, (content_hash(data),)).fetchall()
            return [self._load(db, row["id"]) for row in rows]

    def history(self, entry_id: int) -> list[Diagram]:
        """The entry's prediction, then each correction that undo still reaches, oldest first."""
        with self._database.reading() as db:
            diagrams = [self._load(db, entry_id).prediction, *entries.corrections(db, entry_id)]
        return [diagram for diagram in diagrams if diagram]

    def ids(self, state: State | None = None) -> list[int]:
        """The ids of all entries, or of those in one state, in the order added."""
        with self._database.reading() as db:
            query = "SELECT id FROM entries WHERE state = coalesce(?, state) ORDER BY id"
            return [row["id"] for row in db.execute(query, (state,))]

    def entries(self, state: State | None = None) -> Iterator[Entry]:
        """Entries one at a time, so that a long export holds up no edit."""
        return map(self.get, self.ids(state))

    def remove(self, entry_id: int) -> None:
        """Delete an entry and its history, and its picture unless another entry shows it."""
        with self._database.writing() as db:
            picture = self._load(db, entry_id).picture
            db.execute("DELETE FROM entries WHERE id = ?", (entry_id,))
            drop_if_unused(db, picture)

    def save(self, entry_id: int, revision: int, **changes: Unpack[Changes]) -> Entry:
        """Store one edit as one undo step. An approved entry has to be approved again."""
        fields = {"correction" if key == "diagram" else key: v for key, v in changes.items()}
        with self._database.writing() as db, plain_errors():
            entry = self._current(db, entry_id, revision)
            if self.quota:
                self.quota.check_editing(db)
            entries.push_draft(db, entry_id, draft_of(entry, **fields))
            return self._changed(db, entry_id, "in_progress")

    def undo(self, entry_id: int, revision: int) -> Entry:
        """Go back one edit, if there is one."""
        return self._travel(entry_id, revision, -1)

    def redo(self, entry_id: int, revision: int) -> Entry:
        """Bring back the edit undone last, if there is one."""
        return self._travel(entry_id, revision, 1)

    def set_state(self, entry_id: int, revision: int, state: State) -> Entry:
        """Approve, skip or reopen an entry."""
        if state not in get_args(State):
            raise InputError(f"A diagram's state is one of {', '.join(get_args(State))}.")
        with self._database.writing() as db:
            entry = self._current(db, entry_id, revision)
            if state == "approved" and entry.diagram is None:
                raise InputError("This picture has no diagram to approve yet.")
            return self._changed(db, entry_id, state)

    def unread(self, limit: int | None = 1) -> list[int]:
        """The ids of the first entries that have no diagram, or of all such."""
        with self._database.reading() as db:
            query = "SELECT id FROM entries WHERE sureness IS NULL ORDER BY id LIMIT ?"
            return [row["id"] for row in db.execute(query, (limit or -1,))]

    def set_prediction(self, entry_id: int, prediction: Diagram) -> Entry:
        """Give an entry its prediction, unless it has one. No open window conflicts with this."""
        with self._database.writing() as db:
            if self._load(db, entry_id).prediction is None:
                entries.store_prediction(db, entry_id, prediction)
            return self._ranked(db, entry_id)

    def queue(
        self,
        state: State | None = None,
        order: Order = "added",
        page: int = 0,
        size: int = 24,
        name: str = "",
    ) -> QueuePage:
        """One page of the queue, or of those whose file names hold `name`."""
        with self._database.reading() as db:
            return queue.read_page(db, state, order, page, size, name)

    def next_open(
        self, after: int | None = None, order: Order = "added", taken: Sequence[int] = ()
    ) -> int | None:
        """The id of the next entry that is not approved, skipped or `taken`."""
        with self._database.reading() as db:
            return queue.next_open(db, after, order, taken)

    def has_receipt(self, entry_id: int, token: str) -> bool:
        """Whether a change signed with this token has been stored."""
        with self._database.reading() as db:
            return signatures.has_receipt(db, entry_id, token)

    def approvals(self) -> list[Approval]:
        """Who approved what, oldest first."""
        with self._database.reading() as db:
            return signatures.approvals(db)

    def bytes_used(self) -> int:
        """What counts against a quota."""
        with self._database.reading() as db:
            return bytes_used(db, self._pictures)

    def last_change(self) -> float | None:
        """The Unix time of the newest change to an entry, or None if there is no entry."""
        with self._database.reading() as db:
            return db.execute("SELECT max(changed) FROM entries").fetchone()[0]

    def identity(self) -> int:
        """A number that tells this workspace and its copies from any other, wherever they lie."""
        with self._database.reading() as db:
            return identity(db)

    def goes_on_from(self, earlier: "Workspace") -> bool:
        """Whether this is the same workspace as an `earlier` copy, with no entry behind it."""
        ours, theirs = self._revisions(), earlier._revisions()
        is_same = not theirs or self.identity() == earlier.identity()
        return is_same and all(
            ours[n][0] == picture and ours[n][1] >= revision
            for n, (picture, revision) in theirs.items()
            if n in ours
        )

    def mend(self, data: bytes) -> None:
        """Put a picture's bytes back, if its stored file is lost or damaged."""
        with self._database.writing() as db:
            pictures.mend(db, self._pictures, data)

    def snapshot(self, into: Path) -> None:
        """Make a folder on the same disk a copy of the workspace as it is at one moment."""
        with self._database.writing() as db, replacing(into / FILE_NAME) as draft:
            self._database.copy_to(draft)
            pictures.link_all(db, self._pictures, into / pictures.FOLDER_NAME)

    def _load(self, db: Connection, entry_id: int) -> Entry:
        return entries.load(db, entry_id, self._pictures)

    def _revisions(self) -> dict[int, tuple[str, int]]:
        with self._database.reading() as db:
            rows = db.execute("SELECT id, picture, revision FROM entries")
            return {row["id"]: (row["picture"], row["revision"]) for row in rows}

    def _current(self, db: Connection, entry_id: int, revision: int) -> Entry:
        entry = self._load(db, entry_id)
        if entry.revision != revision:
            raise Conflict(entry)
        return entry

    def _travel(self, entry_id: int, revision: int, by: int) -> Entry:
        with self._database.writing() as db:
            entry = self._current(db, entry_id, revision)
            if not (entry.can_redo if by > 0 else entry.can_undo):
                return entry
            entries.move_step(db, entry_id, by)
            return self._changed(db, entry_id, "in_progress")

    def _merge(self, db: Connection, entry: Entry, incoming: Annotation) -> tuple[Entry, Outcome]:
        blank = Annotation(file_name=incoming.file_name)
        news = {name: value for name, value in incoming if value != getattr(blank, name)}
        if all(value == getattr(entry, name) for name, value in news.items()):
            return entry, "unchanged"
        if entry.state != "todo" or entry.can_undo or entry.correction:
            return entry, "kept"
        stored = entry.prediction
        if incoming.prediction and stored and is_poorer(incoming.prediction, stored):
            del news["prediction"]
            if all(value == getattr(entry, name) for name, value in news.items()):
                return entry, "poorer"
        return self._write(db, entry.id, entry.model_copy(update=news)), "updated"

    def _write(self, db: Connection, entry_id: int, annotation: Annotation) -> Entry:
        """Make an annotation the start of an entry's history."""
        db.execute("DELETE FROM drafts WHERE entry = ?", (entry_id,))
        entries.push_draft(db, entry_id, draft_of(annotation))
        entries.store_prediction(db, entry_id, annotation.prediction)
        entries.next_revision(db, entry_id, annotation.state)  # an import is nobody's approval
        return self._ranked(db, entry_id)

    def _changed(self, db: Connection, entry_id: int, state: State) -> Entry:
        entries.next_revision(db, entry_id, state)
        self.signature.sign(db, entry_id)
        return self._ranked(db, entry_id)

    def _ranked(self, db: Connection, entry_id: int) -> Entry:
        entry = self._load(db, entry_id)
        entries.rank(db, entry)
        return entry


def _claim_name(db: Connection, file_name: str, picture: str) -> tuple[str, int | None]:
    """The name that this picture has or can have here, with its entry's id if it has one."""
    row = db.execute("SELECT id, picture FROM entries WHERE file_name = ?", (file_name,)).fetchone()
    if row and row["picture"] != picture:
        return _claim_name(db, set_apart(file_name, picture), picture)
    return file_name, row["id"] if row else None
