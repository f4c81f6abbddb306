"""The construction: move points, lines and circles until every condition holds, and measure them.

A point is a complex number, and a line is a point with a unit direction. Nothing here uses a
formula of the derivation, or its results.
"""

import math
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from shapely import LinearRing

from gold_core.algebra.expressions import (
    Expr,
    Number,
    Quantity,
    constant,
    evaluate,
    leaves,
    quantities,
)
from gold_core.budget import Budget
from gold_core.problem.coordinates import (
    X_AXIS,
    Y_AXIS,
    Condition,
    Plot,
    Wanted,
    X,
    Y,
    joined,
    letters_in,
)
from gold_core.problem.ruler import Array
from gold_core.reasoning.construction.fitting import fit
from gold_core.reasoning.coordinates.solutions import Solution, line_values

_SOLVED = 1e-18  # a sum of squared residuals, in units of the figure's size
_APART = 1e-5  # in the same units
_STEEPEST = 1e7


class Drawing:
    """The objects and letters for some states, each of which is a column."""

    def __init__(self, layout: "Layout", states: Array) -> None:
        self.size, self.centres = layout.size, layout.centres
        row = {name: states[index] for name, index in layout.rows.items()}
        self.letters = {name: row[name] for name in layout.letters}
        self.points: dict[str, Any] = dict(layout.pinned)
        self.points |= {
            n: row[n] + 1j * states[layout.rows[n] + 1] for n in layout.of_kind("point")
        }
        self.radii = {name: np.abs(row[name]) for name in layout.of_kind("circle")}
        self.lines: dict[str, tuple[Any, Any]] = {X_AXIS: (0j, 1 + 0j), Y_AXIS: (0j, 1j)}
        for name in layout.of_kind("line"):
            along = np.exp(1j * row[name])
            self.lines[name] = layout.middle + 1j * along * states[layout.rows[name] + 1], along
        for name, (start, end) in layout.joins.items():
            self.lines[name] = self.points[start], _unit(self.points[end] - self.points[start])

    def value(self, expr: Expr, at: Any = None) -> Any:
        """An amount. In a curve's equation, x and y are those of the point `at`."""

        def value_of(quantity: Quantity) -> Any:
            if at is not None and quantity in (X, Y):
                return np.real(at) if quantity == X else np.imag(at)
            if quantity.kind == "variable":
                return self.letters[quantity.names[0]]
            return _MEASURES[quantity.kind](self, *quantity.names)

        return evaluate(expr, value_of)

    def seen_from(self, line: str, point: Any) -> Any:
        """A point in a line's own frame: the real part is along it, and the other is aside."""
        start, along = self.lines[line]
        return (point - start) / along

    def arrow(self, start: str, end: str) -> Any:
        """From one point to another."""
        return self.points[end] - self.points[start]

    def turn(self, one: str, other: str) -> Any:
        """The direction of one line, as the other sees it."""
        return self.lines[one][1] / self.lines[other][1]


def _unit(arrow: Any) -> Any:
    return arrow / np.abs(np.asarray(arrow))


def _fan(d: Drawing, first: str, *others: str) -> Any:
    """The area of a polygon, from the triangles that fan out of one vertex."""
    arms = [d.arrow(first, corner) for corner in others]
    pairs = zip(arms, arms[1:], strict=False)
    return np.abs(sum(abs(a) * abs(b) * np.sin(np.angle(b) - np.angle(a)) for a, b in pairs)) / 2


def _clockwise(arrow: Any, period: float) -> Any:
    """An angle from 0 up to a period, of which a hair less counts as 0."""
    return (np.angle(arrow, deg=True) + 1e-6) % period - 1e-6


_MEASURES: dict[str, Callable[..., Any]] = {
    "x": lambda d, p: np.real(d.points[p]),
    "y": lambda d, p: np.imag(d.points[p]),
    "length": lambda d, a, b: np.abs(d.arrow(a, b)),
    "distance": lambda d, p, line: np.abs(np.imag(d.seen_from(line, d.points[p]))),
    "gap": lambda d, one, other: np.abs(np.imag(d.seen_from(one, d.lines[other][0]))),
    "easting": lambda d, a, b: np.real(d.arrow(a, b)),
    "northing": lambda d, a, b: np.imag(d.arrow(a, b)),
    "slope": lambda d, line: np.tan(np.angle(d.lines[line][1])),
    "radius": lambda d, circle: d.radii[circle],
    "area": _fan,
    "angle": lambda d, a, b, c: np.abs(np.angle(d.arrow(b, a) * np.conj(d.arrow(b, c)), deg=True)),
    "crossing": lambda d, one, other: np.abs(np.angle(d.turn(one, other) ** 2, deg=True)) / 2,
    "inclination": lambda d, line: _clockwise(d.lines[line][1], 180),
    "bearing": lambda d, a, b: _clockwise(1j * np.conj(d.arrow(a, b)), 360),
}


def _on(d: Drawing, point: str, curve: str) -> Any:
    if curve in d.radii:
        return np.abs(d.arrow(d.centres[curve], point)) - d.radii[curve]
    return np.imag(d.seen_from(curve, d.points[point]))


def _graph(d: Drawing, curve: str, left: Expr, right: Expr) -> list[Any]:
    """The equation holds along a line; round a circle too, and it is level at the centre."""

    def excess(at: Any) -> Any:
        return d.value(left, at) - d.value(right, at)

    if curve in d.lines:
        start, along = d.lines[curve]
        here = excess(start)
        steepness = np.hypot(excess(start + 1) - here, excess(start + 1j) - here)
        return [here / steepness, (excess(start + d.size * along) - here) / steepness]
    centre, radius = d.points[d.centres[curve]], d.radii[curve]
    east, west, north, south = (excess(centre + d.size * way) for way in (1, -1, 1j, -1j))
    depth = (east + west - 2 * excess(centre)) / d.size
    return [
        (part / depth)
        for part in (
            east - west,
            north - south,
            excess(centre + radius),
            excess(centre + 1j * radius),
        )
    ]


def _equal(d: Drawing, left: Expr, right: Expr) -> Any:
    one, other = d.value(left), d.value(right)
    if "slope" in (left[0], right[0]):
        return np.sin(np.arctan(one) - np.arctan(other)) * d.size
    return (one - other) * d.size / np.sqrt(d.size**2 + (one * one + other * other) / 8)


def _moved(move: Callable[..., Any]) -> Callable[..., Any]:
    def residual(d: Drawing, image: str, source: str, *parts: Any) -> Any:
        if source in d.points:
            return d.points[image] - move(d, d.points[source], *parts)
        start, along = d.lines[source]
        return [
            np.imag(d.seen_from(image, move(d, start + n * d.size * along, *parts))) for n in (0, 1)
        ]

    return residual


def _about(d: Drawing, point: Any, centre: str, factor: Any) -> Any:
    return d.points[centre] + (point - d.points[centre]) * factor


def _incentre(d: Drawing, point: str, a: str, b: str, c: str) -> list[Any]:
    """It lies on the bisectors of two angles."""
    bisectors = {
        v: _unit(d.arrow(v, p)) + _unit(d.arrow(v, q)) for v, p, q in ((a, b, c), (b, c, a))
    }
    return [np.imag(d.arrow(vertex, point) / _unit(way)) for vertex, way in bisectors.items()]


def _contact(d: Drawing, line: str, circle: str, point: str) -> list[Any]:
    radius = d.arrow(d.centres[circle], point)
    return [_on(d, point, line), _on(d, point, circle), np.real(radius / d.lines[line][1])]


# How far each condition is from holding, as lengths. A complex residual stands for two.
_RESIDUALS: dict[str, Callable[..., Any]] = {
    "at": lambda d, p, x, y: d.points[p] - d.value(x) - 1j * d.value(y),
    "graph": _graph,
    "through": lambda d, line, a, b: [_on(d, a, line), _on(d, b, line)],
    "on": _on,
    "midpoint": lambda d, m, a, b: d.arrow(a, m) - d.arrow(m, b),
    "section": lambda d, p, a, b, m, n: (
        (d.arrow(a, p) * d.value(n) - d.arrow(p, b) * d.value(m)) / np.hypot(d.value(m), d.value(n))
    ),
    "parallel": lambda d, one, other: np.imag(d.turn(one, other)) * d.size,
    "perpendicular": lambda d, one, other: np.real(d.turn(one, other)) * d.size,
    "tangent": lambda d, line, c: np.abs(_on(d, d.centres[c], line)) - d.radii[c],
    "contact": _contact,
    "centroid": lambda d, g, *corners: sum(d.arrow(g, corner) for corner in corners),
    "incentre": _incentre,
    "parallelogram": lambda d, a, b, c, e: d.arrow(a, b) - d.arrow(e, c),
    "reflection": _moved(
        lambda d, z, m: d.lines[m][0] + np.conj(d.seen_from(m, z)) * d.lines[m][1]
    ),
    "rotation": _moved(
        lambda d, z, c, turn: _about(d, z, c, np.exp(1j * np.radians(d.value(turn))))
    ),
    "translation": _moved(lambda d, z, dx, dy: z + d.value(dx) + 1j * d.value(dy)),
    "enlargement": _moved(lambda d, z, c, factor: _about(d, z, c, d.value(factor))),
    "bearing": lambda d, a, b, angle: (
        d.arrow(a, b) - np.abs(d.arrow(a, b)) * 1j * np.exp(-1j * np.radians(d.value(angle)))
    ),
    "equal": _equal,
}


def _is_between(d: Drawing, point: str, start: str, end: str) -> bool:
    detour = abs(d.arrow(start, point)) + abs(d.arrow(point, end)) - abs(d.arrow(start, end))
    return bool(detour < _APART * d.size)


def _are_apart(d: Drawing, one: str, other: str) -> bool:
    return bool(abs(d.arrow(one, other)) > _APART * d.size)


# What a finished figure must also satisfy.
_CHECKS: dict[str, Callable[..., bool]] = {
    "between": _is_between,
    "distinct": _are_apart,
    "through": lambda d, line, a, b: _are_apart(d, a, b),
    "bearing": lambda d, a, b, angle: _are_apart(d, a, b),
    "centre": lambda d, point, circle: d.radii[circle] > 10 * _APART * d.size,
    "parallelogram": lambda d, *corners: _fan(d, *corners) > _APART * d.size,
    "greater": lambda d, a, b: d.value(a) - d.value(b) > _APART,
    "unequal": lambda d, a, b: abs(d.value(a) - d.value(b)) > _APART,
    "integer": lambda d, a: abs(d.value(a) - np.round(d.value(a))) < _APART,
}


class Layout:
    """Which numbers are free to move. A point with given coordinates is pinned."""

    def __init__(self, plot: Plot) -> None:
        self.plot = plot
        self.pinned: dict[str, complex] = {}
        self.joins: dict[str, tuple[str, ...]] = {}
        self.centres = {c.names[1]: c.names[0] for c in plot.conditions if c.predicate == "centre"}
        self.moving = [condition for condition in plot.conditions if not self._absorbs(condition)]
        self.letters = [
            q.names[0] for q in letters_in(joined(plot.conditions, plot.wanted.values()))
        ]
        self.middle = complex(np.mean([*self.pinned.values()] or [0]))
        self.size = self._size()
        self.rows: dict[str, int] = {}
        units: list[float] = []
        widths = {"point": [self.size] * 2, "line": [1.0, self.size], "circle": [self.size]}
        for name, kind in plot.kinds.items():
            if name not in (*self.pinned, *self.joins, X_AXIS, Y_AXIS):
                self.rows[name] = len(units)
                units += widths[kind]
        turns = [
            q
            for c in plot.conditions
            if c.predicate in ("bearing", "rotation")
            for q in quantities(*c.amounts)
        ]
        for name in self.letters:
            self.rows[name] = len(units)
            units.append(90.0 if ("variable", (name,)) in turns else self.size)
        self.units = np.array(units or [1.0])

    def _absorbs(self, condition: Condition) -> bool:
        """Take in a condition that needs no residual."""
        predicate, names, amounts = condition
        if predicate == "at" and names[0] not in self.pinned and not quantities(*amounts):
            self.pinned[names[0]] = complex(*(constant(amount) or 0.0 for amount in amounts))
        elif predicate == "through" and names[0] not in (*self.joins, X_AXIS, Y_AXIS):
            self.joins[names[0]] = names[1:]
        elif predicate == "tangent":
            return any(c[0] == "contact" and c.names[:2] == names for c in self.plot.conditions)
        else:
            return predicate not in _RESIDUALS
        return True

    def _size(self) -> float:
        sizes = [abs(at - self.middle) for at in self.pinned.values()]
        for predicate, names, amounts in self.moving:
            if predicate not in ("bearing", "rotation"):
                power = 0.5 if names[:1] and names[0] in self.centres else 1
                sizes += [abs(n.value) ** power for n in leaves(*amounts) if isinstance(n, Number)]
        return max([1.0, *sizes])

    def of_kind(self, kind: str) -> list[str]:
        """The objects of a kind that are free to move."""
        return [name for name in self.rows if self.plot.kinds.get(name) == kind]

    def residuals(self, states: Array) -> Array:
        """One row for each residual, and one column for each state."""
        drawing, rows = Drawing(self, states), [0.0]
        for predicate, names, amounts in self.moving:
            found = _RESIDUALS[predicate](drawing, *names, *amounts)
            for part in found if isinstance(found, list) else [found]:
                rows += [part.real, part.imag] if np.iscomplexobj(part) else [part]
        table = np.empty((len(rows), states.shape[1]))
        for n, row in enumerate(rows):
            table[n] = row
        return table / self.size


def construct(plot: Plot, wanted: Wanted, budget: Budget) -> Iterator[Solution | None]:
    """From one chance start after another, the solution that it leads to, if any."""
    layout, rng = Layout(plot), np.random.default_rng(0)
    while True:
        start = rng.normal(size=len(layout.units)) * layout.units
        start *= np.exp(rng.uniform(-2, 1)) * np.exp(rng.uniform(-0.7, 0.7, len(start)))
        for name in layout.of_kind("point"):
            start[layout.rows[name] :][:2] += layout.middle.real, layout.middle.imag
        for name in layout.of_kind("line"):
            start[layout.rows[name]] = rng.uniform(0, math.pi)
        with np.errstate(all="ignore"):
            state, cost = fit(layout.residuals, start, layout.units, budget)
            drawing = Drawing(layout, state)
            holds = cost < _SOLVED and all(
                _CHECKS[predicate](drawing, *names, *amounts)
                for predicate, names, amounts in plot.conditions
                if predicate in _CHECKS
            )
            solution = _measured(drawing, plot, wanted) if holds else None
        yield solution


def _measured(d: Drawing, plot: Plot, wanted: Wanted) -> Solution:
    if wanted.kind in ("point", "quadrant"):
        values = [d.points[wanted.name].real, d.points[wanted.name].imag]
    elif wanted.kind == "line":
        start, along = d.lines[wanted.name]
        values = [*line_values(-along.imag, along.real, -(start / along).imag)]
    elif wanted.kind == "circle":
        centre = d.points[d.centres[wanted.name]]
        values = [centre.real, centre.imag, d.radii[wanted.name]]
    else:
        values = [np.float64(d.value(amount)) for amount in wanted.amounts]
        values = [values[0] / values[1]] if wanted.kind == "ratio" else values
    if not all(_has_a_value(d, found) for found in quantities(*wanted.amounts)):
        values = [math.nan]
    is_slope = [found.kind for found in quantities(*wanted.amounts)] == ["slope"]
    return Solution(
        tuple(math.inf if is_slope and abs(v) > _STEEPEST else float(v) for v in values),
        all(_is_between(d, *c.names) for c in plot.conditions if c.predicate == "within"),
        tuple(float(d.value(*c.amounts)) for c in plot.conditions if c.predicate == "greatest"),
    )


def _has_a_value(d: Drawing, measured: Quantity) -> bool:
    """Lines that cross have no distance between them, and a polygon that crosses itself no area."""
    kind, names = measured
    if kind == "gap":
        return bool(abs(np.imag(d.turn(*names))) < _APART)
    if kind == "area" and names[3:]:
        return LinearRing([(d.points[name].real, d.points[name].imag) for name in names]).is_simple
    return kind != "bearing" or _are_apart(d, *names)
