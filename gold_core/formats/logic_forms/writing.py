"""Writing a logic-forms object, in the notation of Geometry3K's annotations."""

import math
from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations
from typing import Any

from gold_core.diagram import Circle, Diagram, Symbol, Target, all_names
from gold_core.text.values import as_latex, units_in

_SHORT_LINE = 12  # points


def to_logic_forms(diagram: Diagram, question: str = "") -> dict[str, Any]:
    """Write a diagram as a logic-forms object. Shading and the names of lines are left out."""
    names = all_names(diagram, question)
    runs = {line.id: [names[p] for p in diagram.points_on(line)] for line in diagram.lines}
    positions = {names[p]: [round(x, 1), round(y, 1)] for p, (x, y) in diagram.positions.items()}
    forms = [
        f"PointLiesOnLine({middle}, Line({first}, {last}))"
        for run in runs.values()
        for first, middle, last in _subsets(run, 3)
    ]
    centres = []
    for n, circle in enumerate(diagram.circles):
        centre = names[diagram.centre_of(circle) or circle.id]
        positions.setdefault(centre, [round(circle.x, 1), round(circle.y, 1)])
        centres.append(centre)
        forms += [
            f"PointLiesOnCircle({names[p]}, Circle({centre}, radius_{n}_0))"
            for p in diagram.points_on(circle)
        ]
    return {
        "point_positions": positions,
        "line_instances": [a + b for run in runs.values() for a, b in _subsets(run, 2)],
        "circle_instances": list(dict.fromkeys(centres)),
        "diagram_logic_forms": forms + _symbol_forms(diagram, names, runs),
    }


def _subsets(run: list[str], size: int) -> Iterable[tuple[str, ...]]:
    """Each choice of a line's points, or of a long line's just those that hold both its ends."""
    if len(run) <= _SHORT_LINE:
        return combinations(run, size)
    return ((run[0], *inner, run[-1]) for inner in combinations(run[1:-1], size - 2))


def _symbol_forms(diagram: Diagram, names: dict[str, str], runs: dict[str, list[str]]) -> list[str]:
    forms = []
    groups: dict[tuple[str, int, str], list[str]] = defaultdict(list)
    units = {unit for symbol in diagram.symbols for unit in units_in(symbol.text)}
    for symbol, link in diagram.readings():
        target = link.target
        if symbol.kind == "perpendicular":
            a, vertex, b = (names[point] for point in target.points)
            forms.append(f"Perpendicular(Line({a}, {vertex}), Line({b}, {vertex}))")
        elif symbol.kind == "parallel":
            if len(run := runs[target.elements[0]]) > 1:
                groups["Parallel", symbol.strokes, ""].append(f"Line({run[0]}, {run[-1]})")
        elif symbol.kind != "text":
            groups["Equals", symbol.strokes, target.kind].append(
                _term(diagram, symbol, target, names)
            )
        elif symbol.role not in ("point", "line"):
            value = (
                symbol.text if len(units) > 1 and units_in(symbol.text) else as_latex(symbol.text)
            )
            value = f"MeasureOf(angle {symbol.text})" if symbol.role == "angle" else value
            forms.append(f"Equals({_term(diagram, symbol, target, names)}, {value})")
    for (predicate, _, _), (first, *others) in groups.items():
        forms += [f"{predicate}({first}, {other})" for other in others]
    return forms


def _term(diagram: Diagram, symbol: Symbol, target: Target, names: dict[str, str]) -> str:
    points = ", ".join(names[point] for point in target.points)
    circle = next((circle for circle in diagram.circles if circle.id == target.shape), None)
    if circle and target.kind == "circle":
        return f"AreaOf(Circle({names[diagram.centre_of(circle) or circle.id]}))"
    if circle:
        measure = "LengthOf" if symbol.role == "len" else "MeasureOf"
        return f"{measure}({_arc(diagram, circle, target, names)})"
    opening = {"segment": "LengthOf(Line", "angle": "MeasureOf(Angle", "region": "AreaOf(Polygon"}
    return f"{opening[target.kind]}({points}))"


def _arc(diagram: Diagram, circle: Circle, target: Target, names: dict[str, str]) -> str:
    """A minor arc by its ends, and a major one through a third point if it has any."""

    def turn(point: str) -> float:
        x, y = diagram.positions[point]
        return math.atan2(y - circle.y, x - circle.x)

    start, end = target.points
    sweeps = {p: (turn(p) - turn(start)) % math.tau for p in (*diagram.points_on(circle), end)}
    inner = [point for point, sweep in sweeps.items() if 0 < sweep < sweeps[end]]
    if sweeps[end] <= math.pi:
        return f"Arc({names[start]}, {names[end]})"
    if inner:
        return f"Arc({names[start]}, {names[inner[0]]}, {names[end]})"
    return f"Major(Arc({names[start]}, {names[end]}))"
