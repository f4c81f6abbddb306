"""Where a point of a line is nearest to another point, or on the shortest way between two."""

import math

from gold_core.algebra.expressions import Expr, Operation, Quantity, constant, evaluate, subtract
from gold_core.problem.coordinates import AXES, X, Y
from gold_core.reading.coordinates import nouns
from gold_core.reading.coordinates.scene import Ref, Scene


def settle_shortest_way(scene: Scene) -> None:
    """Put the point whose distances have their least sum where a reflection shows that it is."""
    for least in [c for c in scene.conditions if c.predicate == "greatest"]:
        match least.amounts[0]:
            case Operation("neg", (total,)):
                legs = _legs(total)
            case _:
                continue
        moving = {end for leg in legs for end in leg if not _position(scene, end)}
        if len(moving) != 1 or len(lines := scene.said("on", point := moving.pop())) != 1:
            continue
        line, ends = lines[0].names[1], [min(set(leg) - {point}) for leg in legs if point in leg]
        sides = [_side(scene, line, end) for end in ends]
        if not all(sides) or len(set(ends)) != len(ends) or ends[2:]:
            continue
        scene.conditions.remove(least)
        if not ends[1:]:
            scene.merge(point, nouns.perpendicular_from(scene, ends[0], Ref("line", line))[1].name)
            continue
        if sides[0] * sides[1] > 0:
            scene.state("reflection", image := scene.new("point"), ends[0], line)
            ends[0] = image.name
        scene.state("on", point, scene.join(*ends))


def _legs(total: Expr) -> list[tuple[str, ...]]:
    """The segments of a sum of lengths; none of any other amount."""
    if isinstance(total, Operation) and total.operator == "+":
        parts = [_legs(term) for term in total.operands]
        return [leg for part in parts for leg in part] if all(parts) else []
    return [total.names] if isinstance(total, Quantity) and total.kind == "length" else []


def _position(scene: Scene, point: str) -> dict[Quantity, float]:
    x, y = map(constant, scene.coordinates(point))
    return {} if x is None or y is None else {X: x, Y: y}


def _side(scene: Scene, line: str, point: str) -> float:
    """A number whose sign tells the side of a line, or 0 if its equation doesn't show that."""
    at, graphs = _position(scene, point), scene.said("graph", line)
    if line in AXES:
        return at[Y if line[0] == "x" else X]
    if not graphs or scene.kinds[line] != "line":
        return 0
    excess = float(evaluate(subtract(*graphs[0].amounts), lambda q: at.get(q, math.nan)))
    return 0 if math.isnan(excess) else excess
