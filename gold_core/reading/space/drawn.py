"""The lettered solid that a picture shows, with the measures that its labels give."""

import math
import re
from itertools import combinations
from string import ascii_uppercase

from gold_core.diagram import Diagram, Dimension, Solid, printed_names
from gold_core.diagram.doubts import LIKELY
from gold_core.diagram.record import Position
from gold_core.diagram.solid_phrases import letter_at
from gold_core.diagram.solids import value_of
from gold_core.problem.figure import Names
from gold_core.problem.polyhedra import spatial
from gold_core.problem.record import Unread
from gold_core.reading.space.labels import STRAY, amount_of, letter_of, measures_in
from gold_core.reading.space.sketch import POINT, Sketch, Stated

_CORNERS = {"cuboid": 8, "pyramid": 5, "triangular prism": 6, "right triangular prism": 6}
_NEAR = 0.04  # of the picture's size
_UNMARKED = LIKELY  # that a point which only looks like a midpoint is one


def drawn_sketch(diagram: Diagram, taken: set[str]) -> tuple[Sketch, list[Unread]] | None:
    """The picture's one solid, if some of its corners have letters, and what is unread on it."""
    if len(diagram.solids) != 1 or _CORNERS.get((solid := diagram.solids[0]).kind) != len(
        solid.corners
    ):
        return None
    printed = _corner_letters(diagram, solid)
    if len(set(filter(None, printed))) < max(2, sum(map(bool, printed))):
        return None
    taken = taken | set(printed_names(diagram).values())
    spare = (letter for letter in reversed(ascii_uppercase) if letter not in taken)
    at = {name or next(spare): corner for name, corner in zip(printed, solid.corners, strict=True)}
    sketch = _sketch(solid, at, taken)
    _add_means(diagram, sketch, at)
    unread = [Unread("ink on the solid", STRAY, element=solid.id)] * bool(solid.strays)
    return sketch, unread + _add_measures(diagram, sketch, at)


def _corner_letters(diagram: Diagram, solid: Solid) -> list[str]:
    """Each corner's letter: that of its point, or else a capital that stands beside it."""
    letters = [letter_at(diagram, corner) for corner in solid.corners]
    beside = sorted(
        (
            math.dist(corner, ((box[0] + box[2]) / 2, (box[1] + box[3]) / 2))
            / (box[3] - box[1] or 1),
            n,
            symbol.text,
        )
        for symbol in diagram.symbols
        if (box := symbol.box) and re.fullmatch(POINT, symbol.text)
        for n, corner in enumerate(solid.corners)
    )
    for heights, n, letter in beside:
        if heights < 1.5 and not letters[n] and letter not in letters:
            letters[n] = letter
    return letters


def _sketch(solid: Solid, at: dict[str, Position], taken: set[str]) -> Sketch:
    names = tuple(at)
    if solid.kind == "pyramid":
        return Sketch("pyramid", names[:4], names[4:], taken, confidence=solid.confidence)
    front, back = names[: len(names) // 2], names[len(names) // 2 :]
    if solid.kind != "cuboid":
        square = front[0] if solid.kind == "right triangular prism" else None
        return Sketch("prism", front, back, taken, square_at=square, confidence=solid.confidence)
    sides = [(front[n - 1], front[n], back[n], back[n - 1]) for n in range(4)]
    pairs = [(front, back), (back, front)]
    pairs += [(sides[n], tuple(sides[n - 2][m] for m in (1, 0, 3, 2))) for n in range(4)]
    base, top = max(
        pairs,
        key=lambda pair: (
            at[pair[0][0]][1] - at[pair[1][0]][1] - abs(at[pair[0][0]][0] - at[pair[1][0]][0])
        ),
    )
    return Sketch("prism", base, top, taken, confidence=solid.confidence)


def _reach(diagram: Diagram) -> float:
    return _NEAR * max(diagram.width, diagram.height)


def _add_means(diagram: Diagram, sketch: Sketch, at: dict[str, Position]) -> None:
    """Enter the lettered points at a face's centre or an edge's middle, which projection keeps."""
    faces = sketch.polyhedron().faces
    edges = [(face[n - 1], face[n]) for face in faces for n in range(len(face))]
    places = {
        of: (sum(at[p][0] for p in of) / len(of), sum(at[p][1] for p in of) / len(of))
        for of in [*(face for face in faces if len(face) == 4), *edges]
    }
    has_ticks = any(symbol.kind == "bar" for symbol in diagram.symbols)
    for point, name in printed_names(diagram).items():
        if (position := diagram.positions.get(point)) and name not in at:
            of = min(places, key=lambda of: math.dist(places[of], position))
            if math.dist(places[of], position) < _reach(diagram):
                at[sketch.mean_of(of, name)] = position
                if not (of == sketch.base or has_ticks and len(of) == 2):
                    sketch.confidence = min(sketch.confidence, _UNMARKED)


def _add_measures(diagram: Diagram, sketch: Sketch, at: dict[str, Position]) -> list[Unread]:
    tied = {dimension.symbol: dimension for dimension in diagram.dimensions}
    unread = []
    for symbol in diagram.symbols:
        found = tied.get(symbol.id)
        ends = _ends(at, found)
        offs = [
            math.dist(at[p], end) for p, end in zip(ends, found and found.span or (), strict=True)
        ]
        if found and ends and max(offs) < _reach(diagram):
            measure = spatial("distance", ends)
        elif found and found.measure == "height" and len(sketch.top) != 3:
            measure = sketch.height()
        else:
            unread += [
                Unread(one.text, "is tied to no edge", element=one.id)
                for one in measures_in([symbol])
            ]
            continue
        confidence = min(symbol.confidence, found.confidence)
        if amount := amount_of(value_of(symbol.text)):
            sketch.stated.append(Stated(measure, amount, None, (symbol.id,), confidence))
        elif letter := letter_of(symbol.text):
            sketch.letters[letter] = measure
        elif re.search(r"\d", symbol.text):
            unread.append(Unread(symbol.text, "is no plain length", element=symbol.id))
    marks = [s for s in diagram.symbols if s.kind == "bar" and s.id in tied and tied[s.id].span]
    for one, other in combinations(marks, 2):
        if one.strokes == other.strokes:
            first, second = (spatial("distance", _ends(at, tied[m.id])) for m in (one, other))
            sketch.stated.append(Stated(first, second, None, (one.id, other.id), 0.9))
    return unread


def _ends(at: dict[str, Position], dimension: Dimension | None) -> Names:
    """The points that are nearest to the ends of what a label measures."""
    span = dimension.span if dimension else None
    return tuple(min((math.dist(at[point], end), point) for point in at)[1] for end in span or ())
