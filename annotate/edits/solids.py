"""Saying which solid a figure shows, and what each label measures on it."""

from itertools import count

from annotate.edits.operation import BY_PERSON, find, operation, revised
from gold_core.diagram.record import Diagram, Dimension, Solid
from gold_core.diagram.solids import MEASURES, SolidKind
from gold_core.errors import InputError


@operation
def add_solid(diagram: Diagram, kind: SolidKind) -> Diagram:
    """Say that the figure shows a solid that was not found."""
    taken = {one.id for one in (*diagram.elements, *diagram.solids)}
    name = next(f"solid{n}" for n in count() if f"solid{n}" not in taken)
    return diagram.replace(solids=[*diagram.solids, Solid(id=name, kind=kind, **BY_PERSON)])


@operation
def change_solid(diagram: Diagram, solid: str, kind: SolidKind | None) -> Diagram:
    """Say what a solid is, which settles any ink that it didn't explain. No kind removes it.

    A label keeps its measure if the new kind has that too.
    """
    _solid(diagram, solid)
    solids = []
    for old in diagram.solids:
        if old.id != solid:
            joins = {name: None for name in ("on", "out_of") if getattr(old, name) == solid}
            solids.append(old if kind else old.model_copy(update=joins))
        elif kind:
            solids.append(revised(old, kind=kind, strays=()))
    kept = MEASURES[kind] if kind else ()
    dimensions = [one for one in diagram.dimensions if one.solid != solid or one.measure in kept]
    return diagram.replace(solids=solids, dimensions=dimensions)


@operation
def measure(diagram: Diagram, symbol: str, solid: str, measure: str | None) -> Diagram:
    """Say what a label or a tick measures on a solid. No measure unties it."""
    if find(diagram.symbols, symbol, "symbol").kind not in ("text", "bar"):
        raise InputError("Only a label or a mark of equal length can measure a solid.")
    kind = _solid(diagram, solid).kind
    dimensions = [one for one in diagram.dimensions if one.symbol != symbol]
    if measure is not None:
        if measure not in MEASURES[kind]:
            raise InputError(f"A {kind} has no {measure}.")
        same = (one for one in diagram.dimensions if (one.solid, one.measure) == (solid, measure))
        span = next((one.span for one in same if one.symbol == symbol), None)
        dimensions.append(
            Dimension(symbol=symbol, solid=solid, measure=measure, span=span, **BY_PERSON)
        )
    return diagram.replace(dimensions=dimensions)


def _solid(diagram: Diagram, solid: str) -> Solid:
    for found in diagram.solids:
        if found.id == solid:
            return found
    raise InputError(f"The diagram has no solid with the id {solid}: it may have been removed.")
