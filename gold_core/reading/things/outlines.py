"""The labels of plain plane shapes in a picture, as measures of the things that the words name."""

from collections import Counter

from gold_core.algebra.expressions import Equation, Expr, Quantity
from gold_core.diagram import Diagram
from gold_core.diagram.doubts import LIKELY
from gold_core.problem import polygons as poly
from gold_core.problem.figure import Figure, Names
from gold_core.problem.pieces import Drawing, Piece
from gold_core.reading.plane.diagram import read_diagram
from gold_core.reading.things.flats import give_label
from gold_core.reading.things.stage import Entity, Stage

_SKEW = 4.0  # degrees
_MOST_STROKES = 16
_LAID = ("fence", "fencing", "string", "rope")  # only the picture shows where, as for a wall
_NOUNS = {"trapezium": "trapezoid", "quarter circle": "quadrant"}
_NOUNS |= {noun: noun for noun in ("square", "rectangle", "parallelogram", "rhombus", "triangle")}
_NOUNS |= {noun: noun for noun in ("circle", "semicircle", "sector", "ring")}


def measure_outlines(stage: Stage, diagram: Diagram) -> set[str]:
    """Give each shape of the words the labels of the one figure that looks so. Their ids."""
    named = [e for e in stage.shaped(2) if e.is_shape_stated and _noun(e)]
    is_walled = stage.find("noun:wall", "cue:against") or any(w.text in _LAID for w in stage.words)
    if not (named and diagram.links) or len(diagram.lines) > _MOST_STROKES or is_walled:
        return set()
    problem = read_diagram(diagram, "", None)
    drawing, symbols = Drawing(problem.figure), {symbol.id: symbol for symbol in diagram.symbols}
    counts, used = Counter(map(_noun, named)), set[str]()
    labelled = [equation.left for equation in problem.equations]
    for entity, found in _matches(stage, named, drawing, labelled):
        is_plain = counts[_noun(entity)] == 1 and not stage.find("cue:remove", "cue:divide")
        sureness = 1.0 if is_plain else LIKELY  # it may be another of them, or one after the cut
        for given in problem.givens:
            fact, label = given.fact, symbols[given.elements[0]] if given.elements else None
            if (
                label
                and label.text
                and isinstance(fact, Equation)
                and isinstance(fact.left, Quantity)
            ):
                names = (_attribute(drawing.figure, entity, piece, fact.left) for piece in found)
                if name := next(filter(None, names), ""):
                    used |= give_label(stage, entity, name, label, min(sureness, given.confidence))
    return used


def _matches(
    stage: Stage, named: list[Entity], drawing: Drawing, labelled: list[Expr]
) -> list[tuple[Entity, list[Piece]]]:
    """Each thing with its figures. None, if the picture shows more of an event than the words."""
    whole = drawing.region(range(len(drawing.faces)))
    figures, matches = [part.faces for part in drawing.parts_of(whole)], []
    for entity in named:
        found = [p for p in drawing.shapes(_noun(entity)) if _fills(drawing, p) in figures]
        is_repeated = _noun(entity) == "circle" and stage.find("cue:roll", "cue:turn")
        if found and (
            entity.is_plural
            or not found[1:]
            or is_repeated
            and found[-1].area > 0.9 * found[0].area
        ):
            figures = [one for one in figures if all(one != _fills(drawing, p) for p in found)]
            matches.append((entity, found))
    edges = {edge for face in drawing.faces for edge in face.edges if not edge.circle}
    measured = [set(size.names) for size in labelled if isinstance(size, Quantity)]
    inner = (drawing.figure.line_through(*e[:2]) for e in edges if e.reversed() in edges)
    is_parted = not all(any(ends <= set(line) for ends in measured) for line in inner)
    return (
        [] if stage.find("cue", "story:make", "prep:into") and (figures or is_parted) else matches
    )


def _noun(entity: Entity) -> str:
    shape = entity.shape or ""
    return _NOUNS.get(shape) or _NOUNS.get(shape.rpartition(" ")[2], "")


def _fills(drawing: Drawing, piece: Piece) -> frozenset[int]:
    """The faces inside a piece's outline, those of a ring's hole too."""
    if piece.kind != "ring":
        return piece.faces
    return next(p.faces for p in drawing.shapes("circle") if p.names[0] == piece.names[0])


def _attribute(figure: Figure, entity: Entity, piece: Piece, labelled: Quantity) -> str:
    if piece.kind != "polygon":
        return _of_a_round_shape(figure, piece, labelled)
    if labelled.kind != "length":
        return ""
    sorts = {*entity.sorts, *(entity.shape or "").split()}
    sides = _sides(figure, _noun(entity), sorts, piece.names)
    if name := next((name for name, side in sides if set(side) == set(labelled.names)), ""):
        return name
    if _noun(entity) in ("square", "rectangle"):
        return "diagonal" if set(labelled.names) <= set(piece.names) else ""
    bases = [side for name, side in sides if name in ("base", "first base", "second base")]
    return "height" if bases and _is_a_height(figure, piece.names, bases[0], labelled.names) else ""


def _of_a_round_shape(figure: Figure, piece: Piece, labelled: Quantity) -> str:
    circles = [figure.circles[name] for name in piece.names[: 1 + (piece.kind == "ring")]]
    if labelled.kind == "angle" and piece.kind == "sector":
        is_minor = figure.sweep(piece.names[1], circles[0].centre, piece.names[2]) < 180
        is_its = labelled == figure.angle(piece.names[1], circles[0].centre, piece.names[2])
        return "central angle" if is_minor and is_its else ""
    if labelled.kind != "length":
        return ""
    a, b = labelled.names
    for circle, which in zip(circles, ("outer ", "inner ") if circles[1:] else ("",), strict=True):
        if circle.centre in (a, b) and {a, b} & set(circle.rim):
            return f"{which}radius"
        if {a, b} <= set(circle.rim) and figure.between(a, circle.centre, b):
            return f"{which}diameter"
    is_across = all({a, b} & set(circle.rim) for circle in circles)
    gap = circles[0].radius - circles[-1].radius
    return "width" if circles[1:] and is_across and figure.distance(a, b) < 1.1 * gap else ""


def _sides(figure: Figure, noun: str, sorts: set[str], polygon: Names) -> list[tuple[str, Names]]:
    """Each side with its name. A base is the side that is drawn most nearly level, and lowest."""
    sides: list[Names] = list(poly.sides(polygon))
    if noun in ("square", "rhombus") or "equilateral" in sorts:
        return [("side", side) for side in sides]
    if noun == "rectangle":
        sides.sort(key=lambda side: figure.distance(*side))
        return list(zip(("width", "width", "length", "length"), sides, strict=True))

    def place(side: Names) -> tuple[float, float, float]:
        tilt = abs((figure.bearing(*side) + 90) % 180 - 90)
        opposite = sides[sides.index(side) - 2]
        skew = figure.slant(side, opposite) if noun == "trapezoid" else 0
        return skew // (2 * _SKEW), tilt // _SKEW, -sum(figure.at[point].imag for point in side)

    n = sides.index(min(sides, key=place))
    sides = sides[n:] + sides[:n]
    if noun == "parallelogram":
        return list(zip(("base", "second side") * 2, sides, strict=True))
    if noun == "trapezoid":
        legs = [_leg(figure, sorts, sides[0], sides[at], at) for at in (1, 3)]
        return list(zip(("second base", legs[0], "first base", legs[1]), sides, strict=True))
    if "right" in sorts:
        sides.sort(key=lambda side: figure.distance(*side))
        legs = ["leg"] * 2 if "isosceles" in sorts else ["first leg", "second leg"]
        return list(zip((*legs, "hypotenuse"), sides, strict=True))
    if "isosceles" in sorts:
        is_upright = abs(figure.distance(*sides[1]) / figure.distance(*sides[2]) - 1) < 0.05
        return list(zip(("base", "equal side", "equal side"), sides, strict=True)) * is_upright
    others = [
        "height" if figure.slant(side, sides[0]) > 90 - _SKEW / 2 else name
        for name, side in zip(("second side", "third side"), sides[1:], strict=True)
    ]
    return list(zip(("base", *others), sides, strict=True))


def _leg(figure: Figure, sorts: set[str], base: Names, leg: Names, place: int) -> str:
    if figure.slant(base, leg) > 90 - _SKEW / 2:
        return "height"
    return "leg" if sorts & {"isosceles", "right"} else "first leg" if place == 1 else "second leg"


def _is_a_height(figure: Figure, polygon: Names, base: Names, segment: Names) -> bool:
    """Whether a segment is square to a base, and as long as the polygon is high above it."""
    high = max(abs(figure.at[point] - figure.foot(point, *base)) for point in polygon)
    is_square = figure.slant(base, segment) > 90 - _SKEW
    return is_square and abs(figure.distance(*segment) - high) < 0.06 * high
