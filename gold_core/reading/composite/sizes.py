"""The measures of a piece, as expressions about the figure."""

from gold_core.algebra.expressions import Expr, Quantity, constant, subtract
from gold_core.problem import polygons as poly
from gold_core.problem.boundaries import boundary, perimeter_of
from gold_core.problem.decomposing import area_of_faces
from gold_core.problem.facts import arc, length, radius, write
from gold_core.problem.figure import Figure, Names
from gold_core.problem.pieces import Drawing, Piece
from gold_core.problem.record import Referent
from gold_core.reading.plane import amounts, shapes
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import NotUnderstood, Thing

_PICKS = {"longer": "larger", "shorter": "smaller", "top": "upper", "bottom": "lower"}
_OF_A_RECTANGLE = ("side", "length", "width", "height", "base")
_NEARLY_SQUARE = 0.05
SEVERAL = ("base", "leg", "interior angle")  # that one polygon has more than one of


def name_of(problem: Reading, piece: Piece) -> str:
    """A polygon, a circle or a sector, as the working names it."""
    size = amounts.size_of(problem, Referent(piece.kind, piece.names), "area")
    return write(size, problem.figure).removeprefix("area of ")


def size_of(problem: Reading, drawing: Drawing, piece: Piece, noun: str, pick: str = "") -> Expr:
    """A measure of a piece. `pick` says which of its sides, or which radius of a ring."""
    if piece.kind == "ring":
        return _of_a_ring(piece, noun, pick)
    if piece.kind == "region" and noun in ("area", "perimeter", "circumference") and not pick:
        if noun == "area":
            return area_of_faces(drawing, piece.faces)
        return perimeter_of(boundary(drawing.figure, [drawing.faces[n] for n in piece.faces]))
    if piece.kind == "region":
        if not (shape := drawing.outline(piece)):
            raise NotUnderstood(f"that region has no {noun}")
        return size_of(problem, drawing, shape, noun, pick)
    if piece.kind == "polygon" and noun not in ("area", "perimeter", "circumference"):
        return _of_a_polygon(problem, piece.names, noun, pick)
    if pick or (noun, piece.kind) == ("length", "sector"):
        raise NotUnderstood
    if (noun, piece.kind) == ("central angle", "sector"):
        return arc(piece.names)
    noun = "arc length" if noun == "arc" else noun
    return amounts.size_of(problem, Referent(piece.kind, piece.names), noun)


def all_of(problem: Reading, drawing: Drawing, piece: Piece, noun: str, pick: str) -> list[Expr]:
    """A polygon's bases, legs or interior angles."""
    shape = drawing.outline(piece) if piece.kind == "region" else piece
    if not shape or shape.kind != "polygon" or pick:
        raise NotUnderstood
    if noun == "interior angle":
        return list(_angles(problem.figure, shape.names))
    part = Thing(noun, owners=(Thing(labels=("".join(shape.names),)),), plural=True)
    return amounts.amounts(problem, (part,))


def _angles(figure: Figure, polygon: Names) -> list[Quantity]:
    if not poly.is_convex(figure, polygon):
        raise NotUnderstood("that shape has a reflex angle")
    return [figure.angle(*corner) for corner in poly.corners(polygon)]


def sides_of(figure: Figure, rectangle: Names) -> tuple[Quantity, Quantity]:
    """A rectangle's longer and shorter sides, as drawn."""
    short, long = sorted(poly.sides(rectangle)[:2], key=lambda side: figure.distance(*side))
    return length(*long), length(*short)


def _of_a_ring(ring: Piece, noun: str, pick: str) -> Expr:
    outer, inner = ring.names
    if noun == "area" and not pick:
        return subtract(Quantity("circle area", (outer,)), Quantity("circle area", (inner,)))
    if noun == "width" and not pick:
        return subtract(radius(outer), radius(inner))
    if noun not in ("radius", "diameter", "circumference") or pick not in ("larger", "smaller"):
        raise NotUnderstood
    circle = Referent("circle", (outer if pick == "larger" else inner,))
    return (
        amounts.size_of(Reading(), circle, noun)
        if noun != "circumference"
        else Quantity(noun, circle.names)
    )


def _of_a_polygon(problem: Reading, polygon: Names, noun: str, pick: str) -> Expr:
    figure = problem.figure
    facts = [
        f.predicate
        for f in problem.relations("square", "rectangle")
        if set(f.parts[0]) == set(polygon)
    ]
    is_square = len(polygon) == 4 and poly.irregularity(figure, polygon) < _NEARLY_SQUARE
    if noun in _OF_A_RECTANGLE and (
        "square" in facts or (is_square and noun == "side" and not facts)
    ):
        return length(*polygon[:2])
    if noun in _OF_A_RECTANGLE and facts:
        return _of_a_rectangle(problem, polygon, noun, pick)
    if noun == "interior angle" and not pick:
        if poly.irregularity(figure, polygon) > 2 * _NEARLY_SQUARE and not facts:
            raise NotUnderstood("it doesn't say which angle that is")
        if not (facts or problem.relations("regular", "equilateral")):
            problem.doubts.append(
                "The shape is taken to be regular, as it looks: check that it is."
            )
        return _angles(figure, polygon)[0]
    if noun == "leg" and not pick and ("isosceles trapezoid", polygon) in problem.vague:
        return length(*shapes.bases(problem, polygon)[1:3])
    if pick == "unlabelled" and noun == "side":
        known = {eq.left for eq in problem.equations if constant(eq.right)}
        bare = [length(*side) for side in poly.sides(polygon) if length(*side) not in known]
        if len(bare) == 1:
            return bare[0]
    if pick and pick not in _PICKS:
        raise NotUnderstood
    owner = Thing(labels=("".join(polygon),))
    part = Thing(noun, modifiers=(_PICKS[pick],) if pick else (), owners=(owner,))
    return amounts.amount(problem, part)


def _of_a_rectangle(problem: Reading, rectangle: Names, noun: str, pick: str) -> Quantity:
    """Length and width go by size, unless a height is spoken of too."""
    figure = problem.figure
    longer, shorter = sides_of(figure, rectangle)
    level, upright = sorted(
        (longer, shorter), key=lambda side: abs((figure.bearing(*side.names) + 90) % 180 - 90)
    )
    width = level if "upright rectangles" in problem.conventions else shorter
    sides = {"length": longer, "width": width, "height": upright, "base": level}
    sides = {"longer": longer, "shorter": shorter} if noun == "side" else sides
    if (side := sides.get(pick if noun == "side" else noun + pick)) is None:
        raise NotUnderstood("it doesn't say which side that is")
    return side
