"""Who approved a diagram, and which request made a change."""

from dataclasses import dataclass
from sqlite3 import Connection
from typing import NamedTuple

_RECEIPTS_KEPT = 50  # for each entry

# The person whose approval stands, as a column of a query on `entries`.
APPROVED_BY = """(SELECT person FROM approvals
                  WHERE entry = entries.id AND approvals.revision = entries.revision)"""


class Approval(NamedTuple):
    """One approval, with its Unix time. It `stands` until the diagram is changed."""

    file_name: str
    person: str
    time: float
    stands: bool


@dataclass(frozen=True)
class Signature:
    """What is noted beside a change, in the same transaction."""

    person: str | None = None
    token: str | None = None

    def sign(self, db: Connection, entry_id: int) -> None:
        """Note this for the entry's newest revision."""
        values = {"id": entry_id, "person": self.person, "token": self.token}
        if self.person:
            db.execute(
                """INSERT INTO approvals SELECT id, revision, :person, changed
                   FROM entries WHERE id = :id AND state = 'approved' """,
                values,
            )
        if self.token:
            db.execute(
                "INSERT INTO receipts SELECT id, revision, :token FROM entries WHERE id = :id",
                values,
            )
            db.execute(
                f"""DELETE FROM receipts WHERE entry = :id AND
                    revision + {_RECEIPTS_KEPT} <= (SELECT revision FROM entries WHERE id = :id)""",
                values,
            )


def has_receipt(db: Connection, entry_id: int, token: str) -> bool:
    """Whether one of the entry's latest changes was signed with this token."""
    query = "SELECT 1 FROM receipts WHERE entry = ? AND token = ?"
    return db.execute(query, (entry_id, token)).fetchone() is not None


def approvals(db: Connection) -> list[Approval]:
    """Every approval by a named person, oldest first."""
    rows = db.execute(
        """SELECT file_name, person, time, approvals.revision = entries.revision
           FROM approvals JOIN entries ON id = entry ORDER BY time"""
    )
    return [Approval(name, person, time, bool(stands)) for name, person, time, stands in rows]
