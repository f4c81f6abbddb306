"""The annotator's queue, a page at a time."""

import math
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from sqlite3 import Connection
from typing import Literal, get_args
from unicodedata import normalize

from annotate.workspace.signatures import APPROVED_BY
from gold_core.formats.annotation import State

Order = Literal["added", "least_sure"]

_ORDER_BY: dict[Order, str] = {"added": "id", "least_sure": "sureness NULLS LAST, id"}
_NAMED = "instr(folded(file_name), :name)"
_OPEN = "+state IN ('todo', 'in_progress')"  # the plus makes SQLite walk the order's own index


@dataclass(frozen=True)
class Card:
    """An entry as the queue shows it. `sureness` is None until its picture has been read."""

    id: int
    file_name: str
    state: State
    sureness: float | None
    approved_by: str | None
    thumbnail: str  # a data: URI, so that no picture needs a public address


@dataclass(frozen=True)
class QueuePage:
    """One page of cards, counted from 0, and how many entries each state has in all."""

    cards: list[Card]
    counts: dict[State, int]
    page: int
    pages: int


def read_page(
    db: Connection, state: State | None, order: Order, page: int, size: int, name: str = ""
) -> QueuePage:
    """The cards of one page, or of the nearest page that exists."""
    db.create_function("folded", 1, _folded, deterministic=True)
    sought = {"name": _folded(name), "state": state}
    tally = f"SELECT state, count(*) FROM entries WHERE {_NAMED} GROUP BY state"
    found = db.execute(tally, sought) if name else db.execute("SELECT * FROM tally")
    counts = dict.fromkeys(get_args(State), 0) | dict(found)
    conditions = [*(["state = :state"] if state else []), *([_NAMED] if name else [])]
    pages = max(1, math.ceil((counts[state] if state else sum(counts.values())) / size))
    page = min(max(page, 0), pages - 1)
    rows = db.execute(
        f"""SELECT id, file_name, state, sureness, thumbnail, {APPROVED_BY} AS approved_by
            FROM entries JOIN pictures ON hash = picture
            WHERE id IN (
                SELECT id FROM entries WHERE {" AND ".join(conditions) or "true"}
                ORDER BY {_ORDER_BY[order]} LIMIT :size OFFSET :skip
            ) ORDER BY {_ORDER_BY[order]}""",
        sought | {"size": size, "skip": page * size},
    )
    cards = [Card(**{**row, "thumbnail": _data_uri(row["thumbnail"])}) for row in rows]
    return QueuePage(cards, counts, page, pages)


def next_open(db: Connection, after: int | None, order: Order, taken: Sequence[int]) -> int | None:
    """The entry to work on next: in the order added, it wraps round to those passed over."""
    query = f"""SELECT id FROM entries WHERE {_OPEN} AND id > ? AND id IS NOT ?
                AND id NOT IN ({", ".join("?" * len(taken))})
                ORDER BY {_ORDER_BY[order]} LIMIT 1"""
    for start in (after, 0) if after and order == "added" else (0,):
        if row := db.execute(query, (start, after, *taken)).fetchone():
            return int(row["id"])
    return None


def _folded(name: str) -> str:
    return normalize("NFKC", name).casefold()


def _data_uri(thumbnail: bytes) -> str:
    return f"data:image/jpeg;base64,{b64encode(thumbnail).decode()}"
