"""Carrying a person's corrections over to a new reading of the same picture."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from pydantic import ValidationError

from annotate.edits.contact import reach
from annotate.edits.identity import renamed, with_fresh_ids
from gold_core.diagram.record import (
    Circle,
    Diagram,
    Dimension,
    Element,
    Incidence,
    Leader,
    Line,
    Link,
    Point,
    Shade,
    Symbol,
)

Relation = Incidence | Link | Leader | Dimension

_ELEMENTS = ("points", "lines", "circles", "shades", "symbols")
_RELATIONS = ("incidences", "links", "leaders", "dimensions")
_ROUNDING = 0.05  # pixels, by which editing a turned view may move anything
_NEAR = 2  # reaches, within which two readings mean one element


def carried_over(history: Sequence[Diagram], reading: Diagram) -> Diagram:
    """A new `reading`, with all that a person added, changed, confirmed or removed in `history`.

    That lists the diagram's versions, oldest first. An element that is read again keeps its id.
    """
    old = history[-1]
    reading = with_fresh_ids(reading)
    reading = renamed(reading, _old_ids(history, reading))
    removed = _removed(history)
    kept = {element.id for element in old.elements if element.origin == "person"}
    vouched = {name: [r for r in getattr(old, name) if r.origin == "person"] for name in _RELATIONS}
    kept |= {part for relations in vouched.values() for one in relations for part in _parts(one)}
    elements = {
        name: [one for one in getattr(old, name) if one.id in kept]
        + [one for one in getattr(reading, name) if one.id not in kept and (one.id,) not in removed]
        for name in _ELEMENTS
    }
    has_own_solid = vouched["dimensions"] or any(one.origin == "person" for one in old.solids)
    solids = old.solids if has_own_solid else reading.solids
    diagram = Diagram(width=old.width, height=old.height, grid=reading.grid).replace(
        **elements, solids=solids
    )
    for name in _RELATIONS:
        read = [one for one in getattr(reading, name) if _key(one) not in removed]
        seen = [one for one in getattr(old, name) if _parts(one)[0] in kept]
        for relation in (*vouched[name], *read, *seen):
            with suppress(ValidationError):  # its place is taken, or an element of it has gone
                relations = [*getattr(diagram, name), _within(diagram, relation)]
                diagram = diagram.replace(**{name: relations})
    return diagram


def _old_ids(history: Sequence[Diagram], reading: Diagram) -> dict[str, str]:
    """For each element that was there before, wherever it has been moved since, the id it had."""
    versions = dict.fromkeys(one for diagram in reversed(history) for one in diagram.elements)
    ids: dict[str, str] = {}
    for old in versions:
        free = [new for new in reading.elements if new.id not in ids]
        nearest = min(free, key=lambda new: _apart(old, new), default=None)
        is_near = nearest is not None and _apart(old, nearest) <= _NEAR * reach(reading)
        if nearest and is_near and old.id not in ids.values():
            ids[nearest.id] = old.id
    return ids


def _apart(one: Element, other: Element) -> float:
    if type(one) is not type(other):
        return math.inf
    if isinstance(one, Point | Shade) and isinstance(other, Point | Shade):
        return math.dist((one.x, one.y), (other.x, other.y))
    if isinstance(one, Circle) and isinstance(other, Circle):
        return math.dist((one.x, one.y, one.radius), (other.x, other.y, other.radius))
    if isinstance(one, Line) and isinstance(other, Line):
        ends = (other.start, other.end)
        return min(
            max(math.dist(one.start, start), math.dist(one.end, end))
            for start, end in (ends, ends[::-1])
        )
    if isinstance(one, Symbol) and isinstance(other, Symbol) and one.box and other.box:
        return math.dist(one.box, other.box) / 2 - math.dist(one.box[:2], one.box[2:]) / 5
    return math.inf


def _removed(history: Sequence[Diagram]) -> set[tuple[str, ...]]:
    """The elements and relations that a person took out. What a new reading left out is not."""
    gone: set[tuple[str, ...]] = set()
    for before, after in pairwise(history):
        was, now = set(_keys(before)), set(_keys(after))
        if not _is_read_again(before, after):
            gone |= was - now
        gone -= now
    return gone


def _is_read_again(before: Diagram, after: Diagram) -> bool:
    """Whatever a person's edit touches becomes theirs, so only a reading changes the model's."""
    known = {element.id: element for element in before.elements}
    return any(
        (old := known.get(new.id)) is None
        or old.confidence != new.confidence
        or (old != new and _apart(old, new) > _ROUNDING)
        for new in after.elements
        if new.origin == "model"
    )


def _keys(diagram: Diagram) -> Iterator[tuple[str, ...]]:
    yield from ((element.id,) for element in diagram.elements)
    yield from (_key(relation) for name in _RELATIONS for relation in getattr(diagram, name))


def _key(relation: Relation) -> tuple[str, ...]:
    """A relation by what it says."""
    return (type(relation).__name__, *sorted(_parts(relation)))


def _parts(relation: Relation) -> tuple[str, ...]:
    """The ids of a relation's elements, the one that it is about first."""
    match relation:
        case Incidence():
            return relation.point, relation.shape
        case Link():
            return relation.symbol, *relation.target.elements
        case Leader():
            return relation.symbol, *relation.via
    return (relation.symbol,)


def _within(diagram: Diagram, relation: Relation) -> Relation:
    """A link without those of its other readings whose elements have gone."""
    if not isinstance(relation, Link):
        return relation
    ids = {element.id for element in diagram.elements}
    candidates = tuple(one for one in relation.candidates if set(one.target.elements) <= ids)
    return relation.model_copy(update={"candidates": candidates})
