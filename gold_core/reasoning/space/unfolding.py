"""The shortest path over a cuboid between opposite corners, by unfolding two faces."""

import math
from collections.abc import Mapping

from gold_core.algebra.exact import with_decimal
from gold_core.algebra.expressions import Quantity
from gold_core.budget import Budget
from gold_core.problem.polyhedra import Polyhedron, groups_of, spatial
from gold_core.reasoning.space.sections import plan, work
from gold_core.result import Step


def unfolded(
    solid: Polyhedron, path: Quantity, given: Mapping[Quantity, float], budget: Budget
) -> tuple[float, list[Step]] | None:
    """The path's length and its steps, if its ends are a cuboid's opposite corners."""
    base, top, ends = solid.base, solid.top, {group[0] for group in groups_of(path)}
    if len(top) != 4 or not any(ends == {base[n], top[n - 2]} for n in range(4)):
        return None
    sizes, steps = [], []
    for edge in (spatial("distance", pair) for pair in (base[:2], base[1:3], (base[0], top[0]))):
        moves = plan(solid, list(given), edge, budget)
        if moves is None or not (worked := work(moves, given, budget)):
            return None
        sizes.append(worked[0][edge])
        steps += worked[1]
    lengths = []
    for n in range(3):
        a, b, c = sizes[n - 1], sizes[n - 2], sizes[n]
        lengths.append(math.hypot(a + b, c))
        statement = f"√(({a:g} + {b:g})² + {c:g}²) = {with_decimal(lengths[-1])}".replace(
            "= ≈", "≈"
        )
        steps.append(
            Step(statement=statement, reason="Two faces unfold to a rectangle; its diagonal")
        )
    shortest = f"The shortest path is {with_decimal(min(lengths))}"
    return min(lengths), [
        *dict.fromkeys(steps),
        Step(statement=shortest, reason="The least of the three"),
    ]
