"""The workspace's SQLite file: its schema, and transactions on it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from secrets import randbelow
from zlib import crc32

from gold_core.errors import InputError

FILE_NAME = "workspace.sqlite"
SCHEMA_VERSION = 2
_LOCK_WAIT_SECONDS = 30

# An entry's drafts are its undo history, and `step` says which one is current. The triggers keep
# a count for each state, so that no page of the queue costs more as the queue grows.
# Version 2 added `approvals` and `receipts`, so running this script upgrades version 1.
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS pictures (hash TEXT PRIMARY KEY, thumbnail BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS entries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    file_name TEXT NOT NULL UNIQUE COLLATE NOCASE,
    picture TEXT NOT NULL REFERENCES pictures,
    state TEXT NOT NULL DEFAULT 'todo',
    sureness REAL,
    revision INTEGER NOT NULL DEFAULT 0,
    step INTEGER NOT NULL DEFAULT 0,
    changed REAL NOT NULL DEFAULT 0,
    prediction TEXT
);
CREATE TABLE IF NOT EXISTS drafts (
    entry INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
    step INTEGER NOT NULL,
    draft TEXT NOT NULL,
    PRIMARY KEY (entry, step)
);
CREATE TABLE IF NOT EXISTS approvals (
    entry INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    person TEXT NOT NULL,
    time REAL NOT NULL,
    PRIMARY KEY (entry, revision)
);
CREATE TABLE IF NOT EXISTS receipts (
    entry INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    token TEXT NOT NULL,
    PRIMARY KEY (entry, revision)
);
CREATE TABLE IF NOT EXISTS tally (state TEXT PRIMARY KEY, entries INTEGER NOT NULL);
CREATE INDEX IF NOT EXISTS by_picture ON entries (picture);
CREATE INDEX IF NOT EXISTS by_state ON entries (state);
CREATE INDEX IF NOT EXISTS by_sureness ON entries (sureness);
CREATE INDEX IF NOT EXISTS by_state_and_sureness ON entries (state, sureness);
CREATE TRIGGER IF NOT EXISTS tally_insert AFTER INSERT ON entries BEGIN
    INSERT INTO tally VALUES (new.state, 1) ON CONFLICT (state) DO UPDATE SET entries = entries + 1;
END;
CREATE TRIGGER IF NOT EXISTS tally_update AFTER UPDATE OF state ON entries BEGIN
    UPDATE tally SET entries = entries - 1 WHERE state = old.state;
    INSERT INTO tally VALUES (new.state, 1) ON CONFLICT (state) DO UPDATE SET entries = entries + 1;
END;
CREATE TRIGGER IF NOT EXISTS tally_delete AFTER DELETE ON entries BEGIN
    UPDATE tally SET entries = entries - 1 WHERE state = old.state;
END;
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""


class WorkspaceError(InputError):
    """The workspace itself can't be read or written, whatever is put into it."""


class Database:
    """Each transaction has its own connection, so threads and processes can share the file.

    A `lazy` database reads as empty, and leaves nothing on disk, until it is first written.
    """

    def __init__(self, folder: Path, lazy: bool = False) -> None:
        self._path = folder / FILE_NAME
        self._lazy = lazy
        if not lazy:
            self._make_folder()
            with self._connect(self._path) as db:
                _upgrade(db)

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """A consistent view."""
        is_absent = self._lazy and not self._path.exists()
        with self._connect(":memory:" if is_absent else self._path) as db, db:
            db.execute("BEGIN")
            yield db

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """The only writer. The change is on disk when the block ends, or absent if it raises."""
        if self._lazy:
            self._make_folder()
        with self._connect(self._path) as db, db:
            db.execute("PRAGMA foreign_keys = ON")
            db.execute("PRAGMA synchronous = EXTRA")
            db.execute("BEGIN IMMEDIATE")
            if not _pinned_identity(db):
                db.execute(f"PRAGMA application_id = {identity(db) or 1 + randbelow(2**31 - 1)}")
            yield db

    def copy_to(self, path: Path) -> None:
        """Write what is committed to a new file, with no trace of what was deleted."""
        with self._connect(self._path) as db:
            db.execute("VACUUM INTO ?", (str(path),))

    def _make_folder(self) -> None:
        with _plain_failures():
            self._path.parent.mkdir(parents=True, exist_ok=True)

    @contextmanager
    def _connect(self, place: Path | str) -> Iterator[sqlite3.Connection]:
        with _plain_failures():
            db = sqlite3.connect(place, timeout=_LOCK_WAIT_SECONDS, isolation_level=None)
            db.row_factory = sqlite3.Row
            with closing(db):
                if self._lazy:
                    _upgrade(db)
                yield db


def identity(db: sqlite3.Connection) -> int:
    """A number that a workspace shares only with its copies; 0 until it is first written.

    One that was written before it had such a number takes it from its first entry.
    """
    first = db.execute("SELECT picture || file_name FROM entries ORDER BY id LIMIT 1").fetchone()
    return _pinned_identity(db) or (crc32(first[0].encode()) >> 1 if first else 0)


def _pinned_identity(db: sqlite3.Connection) -> int:
    return db.execute("PRAGMA application_id").fetchone()[0]


def _upgrade(db: sqlite3.Connection) -> None:
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > SCHEMA_VERSION:
        raise WorkspaceError("The workspace was made by a newer GeoGloss: upgrade to open it.")
    if version < SCHEMA_VERSION:
        db.executescript(_SCHEMA)


@contextmanager
def _plain_failures() -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        raise WorkspaceError(f"The workspace can't be used: {error}.") from error
    except OSError as error:
        raise WorkspaceError(f"The workspace can't be used: {error.strerror}.") from error
