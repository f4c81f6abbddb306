"""Letters that mean something by custom: `r` a radius, and `a` the side opposite `A`."""

from gold_core.algebra.expressions import Equation, Expr, Quantity, multiply, quantities
from gold_core.problem.facts import length, radius, write
from gold_core.problem.polygons import polygons
from gold_core.reading.plane.state import Reading


def bind_letters(problem: Reading) -> None:
    """Give its customary meaning to each letter that nothing ties to the figure."""
    tied = {q for eq in problem.equations if len(found := quantities(*eq)) > 1 for q in found}
    asked = quantities(*(goal.value for goal in problem.goals if goal.value is not None))
    for letter in dict.fromkeys(problem.variables + asked):
        if letter.kind == "variable" and letter not in tied and (meant := _custom(problem, letter)):
            problem.give(Equation(meant, letter))
            problem.assume(f"{letter.names[0]} means {write(meant, problem.figure)}.")


def _custom(problem: Reading, letter: Quantity) -> Expr | None:
    figure, (name,) = problem.figure, letter.names
    if name in ("r", "d") and len(figure.circles) == 1:
        circle = radius(*figure.circles)
        return circle if name == "r" else multiply(2, circle)
    triangles = polygons(figure, 3)
    if len(triangles) == 1 and name.upper() in set(triangles[0]) - figure.unlabelled:
        return length(*(vertex for vertex in triangles[0] if vertex != name.upper()))
    return None
