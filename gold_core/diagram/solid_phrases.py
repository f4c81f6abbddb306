"""How the description speaks of solids, and the letters at their corners."""

import math
from collections.abc import Iterator

from gold_core.diagram.naming import printed_names
from gold_core.diagram.phrases import Phrase
from gold_core.diagram.record import Diagram, Position, Solid
from gold_core.diagram.solids import value_of

_NEAR = 0.04  # of the picture's size


def solid_phrases(diagram: Diagram) -> Iterator[Phrase]:
    """Each solid with its joins, then what each label and tick says."""
    kinds = [solid.kind for solid in diagram.solids]
    names = {
        solid.id: f"the {solid.kind}" if kinds.count(solid.kind) == 1 else f"{solid.kind} {n}"
        for n, solid in enumerate(diagram.solids, 1)
    }
    for solid in diagram.solids:
        yield Phrase(_solid(diagram, solid, names), (solid.id,))
    tied = {dimension.symbol: dimension for dimension in diagram.dimensions}
    for symbol in diagram.symbols:
        if (found := tied.get(symbol.id)) is None:
            if symbol.text and symbol.role != "point":
                yield Phrase(f'the diagram contains the text "{symbol.text}"', (symbol.id,))
            continue
        ends = [letter_at(diagram, end) for end in found.span or ()]
        letters = f" {''.join(ends)}" if ends and all(ends) else ""
        says = (
            value_of(symbol.text)
            or f"marked with {symbol.strokes} tick{'s' * (symbol.strokes > 1)}"
        )
        yield Phrase(
            f"the {found.measure}{letters} of {names[found.solid]} is {says}", (symbol.id,)
        )


def _solid(diagram: Diagram, solid: Solid, names: dict[str, str]) -> str:
    text = f"the diagram contains a {solid.kind}"
    if letters := [name for corner in solid.corners if (name := letter_at(diagram, corner))]:
        text += f", with corners {', '.join(letters)}"
    if solid.on:
        text += f", which is joined to {names[solid.on]}"
    if solid.out_of:
        text += f", which lies inside {names[solid.out_of]}"
    return text + (", and other lines on it" if solid.strays else "")


def letter_at(diagram: Diagram, position: Position) -> str:
    """The printed name of the point at a position, if there is one."""
    printed = printed_names(diagram)
    named = [
        (math.dist(at, position), printed[p]) for p, at in diagram.positions.items() if p in printed
    ]
    off, name = min(named, default=(math.inf, ""))
    return name if off < _NEAR * max(diagram.width, diagram.height) else ""
