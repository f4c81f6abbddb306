"""How much a workspace may hold."""

import os
from dataclasses import dataclass
from pathlib import Path
from sqlite3 import Connection

from gold_core.errors import InputError


class Full(InputError):
    """There is no room for what was to be stored."""


@dataclass(frozen=True)
class Quota:
    """A full workspace takes no more pictures, but those that it has can still be corrected."""

    size: int
    is_server_full: bool = False

    def check_adding(self, used: int) -> None:
        """Raise `Full` unless a workspace may grow to this many bytes."""
        if self.is_server_full:
            raise Full("The server has no room for more pictures at present.")
        if used > self.size:
            raise self._full()

    def check_editing(self, db: Connection) -> None:
        """Raise `Full` once the annotations and their history fill the quota on their own."""
        if _database_bytes(db) > self.size:
            raise self._full()

    def _full(self) -> Full:
        return Full(
            f"The workspace is full at {self.size / 10**6:g} MB: "
            "export your work, then remove some diagrams."
        )


def bytes_used(db: Connection, pictures: Path) -> int:
    """What the annotations and the pictures take together."""
    files = os.scandir(pictures) if pictures.is_dir() else ()
    return _database_bytes(db) + sum(file.stat().st_size for file in files)


def _database_bytes(db: Connection) -> int:
    query = """SELECT (page_count - freelist_count) * page_size
               FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
    return int(db.execute(query).fetchone()[0])
