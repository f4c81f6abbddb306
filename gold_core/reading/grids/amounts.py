"""Lengths on a grid, which are roots."""

import math

from gold_core.algebra.expressions import Expr, apply, number


def exact_length(squared: float) -> Expr:
    """The root of a sum of squares, as a plain number if it is one."""
    squared, root = round(squared, 9), round(math.sqrt(squared), 4)
    return (
        number(root)
        if math.isclose(root**2, squared, rel_tol=1e-12)
        else apply("sqrt", number(squared))
    )
