"""Equations in the sine, cosine or tangent of a letter that no figure measures.

They have endless roots, and school means the one at which the angles are acute.
"""

from gold_core.algebra.expressions import (
    Equation,
    Expr,
    Operation,
    add,
    apply,
    constant,
    degrees,
    is_algebraic,
    quantities,
)
from gold_core.reading.plane.state import Reading

_RATIOS = ("sin", "cos", "tan")


def take_as_acute(problem: Reading) -> None:
    """Restate each such equation as one in its angles."""
    for n, given in enumerate(problem.givens):
        fact = given.fact
        if not isinstance(fact, Equation) or not all(map(is_algebraic, fact)):
            continue
        others = [side for other in problem.equations if other != fact for side in other]
        letters = set(quantities(*fact))
        if len(letters) != 1 or not letters.isdisjoint(quantities(*others)):
            continue
        if restated := _of_angles(*fact) or _of_angles(fact.right, fact.left):
            problem.givens[n] = given._replace(fact=restated)
            problem.assume("An angle that is known only by its ratio is acute.")


def _of_angles(left: Expr, right: Expr) -> Equation | None:
    if not (isinstance(left, Operation) and left.operator in _RATIOS and quantities(left)):
        return None
    (angle,) = left.operands
    if isinstance(right, Operation) and right.operator in _RATIOS:
        (other,), size = right.operands, constant(right.operands[0])
        if size is not None and not 0 < size < 90:
            return None
        if {left.operator, right.operator} == {"sin", "cos"}:
            return Equation(add(angle, other), degrees(90))
        return Equation(angle, other) if left.operator == right.operator else None
    is_of_acute = 0 < (constant(right) or 0) <= (float("inf") if left.operator == "tan" else 1)
    return Equation(angle, apply(f"arc{left.operator}", right)) if is_of_acute else None
