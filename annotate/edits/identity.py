"""Ids that no element has had before, so that a late edit can't land on another element."""

from collections.abc import Mapping
from secrets import token_hex
from typing import Any

from gold_core.diagram.record import Diagram

_ID_FIELDS = frozenset({"id", "point", "points", "shape", "symbol", "via", "solid", "on", "out_of"})


def with_fresh_ids(diagram: Diagram, before: Diagram | None = None) -> Diagram:
    """The diagram with a new id for each element that was not there `before`."""
    known = {one.id for one in (*before.elements, *before.solids)} if before else set()
    new = (one.id for one in (*diagram.elements, *diagram.solids) if one.id not in known)
    fresh = {old: f"{old[0]}{token_hex(5)}" for old in new}
    return renamed(diagram, fresh) if fresh else diagram


def renamed(diagram: Diagram, ids: Mapping[str, str]) -> Diagram:
    """The diagram with some ids replaced wherever they are mentioned."""

    def rename(value: Any, field: str) -> Any:
        if isinstance(value, dict):
            return {name: rename(part, name) for name, part in value.items()}
        if isinstance(value, tuple):
            return tuple(rename(part, field) for part in value)
        return ids.get(value, value) if field in _ID_FIELDS else value

    return Diagram.model_validate(rename(diagram.model_dump(), ""))
