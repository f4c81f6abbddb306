"""What the nouns and adjectives of a phrase say of the pieces that it means."""

from itertools import pairwise

from gold_core.algebra.expressions import Equation, degrees, number
from gold_core.problem import polygons as poly
from gold_core.problem.facts import arc, length, radius, relation
from gold_core.problem.figure import Names
from gold_core.problem.pieces import Drawing, Piece
from gold_core.problem.record import Referent
from gold_core.reading.composite import sizes
from gold_core.reading.composite.syntax import Mention
from gold_core.reading.plane import shapes
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import NotUnderstood

_OFF_THE_MIDDLE = 0.07  # of a line


def describe(problem: Reading, drawing: Drawing, pieces: list[Piece], words: Mention) -> None:
    """Give what a phrase's noun and adjectives say of its pieces."""
    for piece in pieces:
        if piece.kind == "polygon" and words.noun in ("", *shapes.SHAPE_NOUNS):
            shapes.describe(problem, piece.names, words.noun, words.kinds)
            if "unit" in words.kinds:
                if words.noun != "square":
                    raise NotUnderstood
                problem.give(Equation(length(*piece.names[:2]), number(1)))
        elif "unit" in words.kinds:
            raise NotUnderstood
        elif piece.kind == "sector" and words.noun == "semicircle":
            centre = problem.figure.circles[piece.names[0]].centre
            problem.figure.join(piece.names[1], centre, piece.names[2])
            problem.give(relation("diameter", piece.names[1:], piece.names[0]))
        elif piece.kind == "sector" and words.noun == "quadrant":
            problem.give(Equation(arc(piece.names), degrees(90)))
        if piece.kind in ("polygon", "circle", "sector"):
            problem.mentioned.append(Referent(piece.kind, piece.names))
    if words.is_alike:
        give_alike(problem, drawing, pieces)


def give_midpoint(problem: Reading, name: str) -> None:
    """Give that a point which is spoken of with midpoints halves the line that it looks to."""
    figure = problem.figure
    lines = [(line[0], line[-1]) for line in figure.lines if name in line[1:-1]]
    halved = [
        (a, b)
        for a, b in lines
        if abs(figure.distance(a, name) / figure.distance(a, b) - 0.5) < _OFF_THE_MIDDLE
    ]
    if len(halved) == 1:
        problem.give(relation("midpoint", name, halved[0]), "assumed")


def give_equal_sides(problem: Reading, piece: Piece) -> None:
    """Give that all the sides of a polygon are equal."""
    if piece.kind != "polygon":
        raise NotUnderstood("it doesn't say which sides those are")
    for pair in pairwise(poly.sides(piece.names)):
        problem.give(Equation(length(*pair[0]), length(*pair[1])))


def give_similar(problem: Reading, drawing: Drawing, pieces: list[Piece]) -> None:
    """Give that some polygons are similar, with their corners matched as they are drawn."""
    outlines = [drawing.outline(piece) if piece.kind == "region" else piece for piece in pieces]
    polygons = [one.names for one in outlines if one and one.kind == "polygon"]
    if len(polygons) != len(pieces) or len(pieces) < 2 or len(set(map(len, polygons))) > 1:
        raise NotUnderstood("the figure doesn't show which are similar")
    for one, other in pairwise(polygons):
        problem.give(relation("similar", one, _matched(problem, one, other)))


def _matched(problem: Reading, one: Names, other: Names) -> Names:
    return min(poly.namings(other), key=lambda n: poly.unlikeness(problem.figure, one, n))


def give_alike(problem: Reading, drawing: Drawing, pieces: list[Piece]) -> None:
    """Give that some pieces are congruent. Of regions, only the areas are equal."""
    if len(pieces) < 2 or len({(piece.kind, len(piece.names)) for piece in pieces}) > 1:
        raise NotUnderstood("the figure doesn't show which are alike")
    for one, other in pairwise(pieces):
        if one.kind == "polygon":
            naming = _matched(problem, one.names, other.names)
            problem.give(relation("congruent", one.names, naming))
            continue
        if one.kind in ("circle", "sector") and one.names[0] != other.names[0]:
            problem.give(Equation(radius(one.names[0]), radius(other.names[0])))
        if one.kind != "circle":
            noun = "central angle" if one.kind == "sector" else "area"
            pair = (sizes.size_of(problem, drawing, p, noun) for p in (one, other))
            problem.give(Equation(*pair))
