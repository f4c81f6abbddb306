"""What custom settles: `r` is a radius, `a` is opposite `A`, and `AD ⊥ BC` ends on BC."""

from itertools import pairwise, product

from gold_core.algebra.expressions import (
    Equation,
    Expr,
    Quantity,
    is_algebraic,
    multiply,
    quantities,
)
from gold_core.problem.facts import length, names_in, radius, relation, write
from gold_core.problem.figure import Names
from gold_core.problem.polygons import corners, polygons
from gold_core.reading.plane import incidence
from gold_core.reading.plane.state import Reading

_GREEK = dict(zip("αβγ", "ABC", strict=True))
_ONLY_DIRECTIONS = ("perpendicular", "bisects", "convex")


def bind_letters(problem: Reading) -> None:
    """Give its customary meaning to each letter that nothing ties to the figure."""
    tied = {q for eq in problem.equations if len(found := quantities(*eq)) > 1 for q in found}
    labels = [eq for eq in problem.equations if isinstance(eq.left, Quantity)]
    labelled = quantities(*(b for a, b in labels if is_algebraic(b) and not is_algebraic(a)))
    asked = quantities(*(goal.value for goal in problem.goals if goal.value is not None))
    for letter in dict.fromkeys(problem.variables + asked):
        is_a_side = not problem.figure.strokes and side_lettered(problem, letter.names[0])
        is_free = letter not in (labelled if is_a_side else tied)
        if letter.kind == "variable" and is_free and (meant := _custom(problem, letter)):
            problem.give(Equation(meant, letter))
            problem.assume(f"{letter.names[0]} means {write(meant, problem.figure)}.")


def align_parallels(problem: Reading) -> None:
    """Typed parallels that a transversal crosses are lettered in the same direction."""
    figure = problem.figure
    placed = [{*f.parts[0], *f.parts[1]} for f in problem.relations("same side", "opposite sides")]
    for one, other in () if figure.strokes else (f.parts for f in problem.relations("parallel")):
        is_told = any(pair & set(one) and pair & set(other) for pair in placed)
        if is_told or any(sum(end in line for line in figure.lines) > 1 for end in (*one, *other)):
            continue
        inner = ([p for p in figure.line_through(*e) if p not in e] for e in (one, other))
        if across := next((pair for pair in product(*inner) if figure.line_through(*pair)), None):
            problem.give(relation("same side", one[0], other[0], across), "drawn")
            problem.assume(f"{''.join(one)} and {''.join(other)} run the same way, as lettered.")


def _custom(problem: Reading, letter: Quantity) -> Expr | None:
    figure, (name,) = problem.figure, letter.names
    if side := side_lettered(problem, name):
        return length(*side)
    if corner := angle_lettered(problem, name):
        return figure.angle(*corner)
    if name in ("r", "d") and len(figure.circles) == 1:
        circle = radius(*figure.circles)
        return circle if name == "r" else multiply(2, circle)
    return None


def angle_lettered(problem: Reading, letter: str) -> Names:
    """The angle that α, β or γ means in a typed △ABC."""
    is_typed = letter in _GREEK and not problem.figure.strokes
    named = {frozenset(part.names) for part in problem.mentioned if part.kind == "polygon"}
    found = corners(tuple("ABC")) if is_typed and named == {frozenset("ABC")} else []
    return next((corner for corner in found if corner[1] == _GREEK[letter]), ())


def side_lettered(problem: Reading, letter: str) -> Names:
    """The side that a small letter means: opposite its capital, in the only or first triangle."""
    figure, vertex = problem.figure, letter.upper()
    if not letter.islower() or vertex not in figure.at.keys() - figure.unlabelled:
        return ()
    triangles = polygons(figure, 3)
    if len(triangles) != 1:
        named = [part.names for part in problem.mentioned if part.kind == "polygon"]
        triangles = [] if figure.strokes else [p for p in named[:1] if len(p) == 3]
    return tuple(p for t in triangles if vertex in t for p in t if p != vertex)


def settle_points(problem: Reading) -> None:
    """Add what a drawing would show, and the words take for granted, about new points."""
    _settle_loose_ends(problem)
    _settle_concurrent_lines(problem)
    _keep_to_the_semicircle(problem)
    _doubt_order_of_arcs(problem)


def _settle_loose_ends(problem: Reading) -> None:
    """A perpendicular or a bisector whose end nothing else places runs as far as its side."""
    figure = problem.figure
    for point, side in problem.loose:
        facts = [fact for fact in problem.givens if not isinstance(fact.fact, Equation)]
        is_placed = any(point in line and len(line) > 2 for line in figure.lines)
        is_placed |= any(figure.circles_through(point)) or point in figure.circles
        is_placed |= any(
            point in names_in(g.fact) and g.fact[0] not in _ONLY_DIRECTIONS for g in facts
        )
        directions = problem.relations("perpendicular", "bisects")
        if not is_placed and sum(point in names_in(fact) for fact in directions) == 1:
            incidence.put_on(problem, point, side)
            problem.assume(f"{point} is taken to be on {''.join(side.names)}.")
    problem.loose.clear()


def _settle_concurrent_lines(problem: Reading) -> None:
    """A median runs through the centroid, and so on, as a drawing of them would show."""
    figure = problem.figure
    for fact in problem.relations("centroid", "incenter", "orthocenter") if figure.unplaced else ():
        (centre,), triangle = fact.parts
        for a, vertex, b in corners(triangle):
            for foot in set(figure.line_through(a, b)) - {a, b}:
                stated = {
                    "centroid": [relation("midpoint", foot, side) for side in ((a, b), (b, a))],
                    "incenter": [
                        relation("bisects", (vertex, foot), n)
                        for n in ((a, vertex, b), (b, vertex, a))
                    ],
                    "orthocenter": [
                        relation("perpendicular", (vertex, foot), s) for s in ((a, b), (b, a))
                    ],
                }[fact.predicate]
                if figure.line_through(vertex, foot) and any(
                    g.fact in stated for g in problem.givens
                ):
                    figure.join(vertex, foot, centre)


def _doubt_order_of_arcs(problem: Reading) -> None:
    """Two arcs from one point are taken to follow each other, if nothing else orders them."""
    arcs = [fact.parts[1] for fact in problem.relations("minor")]
    is_ordered = problem.relations(
        "convex", "tangent", "on arc", "between", "diameter", "same side"
    )
    if (
        len(arcs) == 2
        and len({*arcs[0], *arcs[1]}) == 3
        and not (is_ordered or problem.figure.strokes)
    ):
        problem.doubts.append("The two arcs are taken not to overlap.")


def _keep_to_the_semicircle(problem: Reading) -> None:
    """The points of a lone semicircle are on one side of its diameter."""
    diameters, circles = problem.relations("diameter"), list(problem.figure.circles.values())
    if "semicircle" in problem.conventions and len(diameters) == len(circles) == 1:
        ends = diameters[0].parts[0]
        for pair in pairwise(point for point in circles[0].rim if point not in ends):
            problem.give(relation("same side", *pair, ends), "drawn")
