"""A figure's grid and axes: where the origin is, and what a step is worth."""

import re
from itertools import combinations, compress, product
from typing import NamedTuple

import numpy as np

from gold_core.diagram import Diagram, Grid, Line, Symbol
from gold_core.diagram.doubts import LIKELY
from gold_core.vision.detection.symbols import figure_unit, middle_of
from gold_core.vision.image.ink import Pixels
from gold_core.vision.image.lattice import Lattice, find_lattice

_NUMERAL = re.compile(r"-?\d{1,4}(?:\.\d{1,2})?")
_STEPS = np.array([0.1, 0.2, 0.25, 0.5, 1, 2, 2.5, 3, 4, 5, 10, 20, 25, 50, 100])
_SURE = 0.95
_MOST_NUMERALS = 60
_BESIDE = 2.2  # label heights from an axis to its numbers


class _Numeral(NamedTuple):
    id: str
    at: complex
    value: float


class _Ruler(NamedTuple):
    """A row of numbers: how far along it their zero lies, and the pixels of a unit.

    `numerals` are those that fit, and `row` has the ids of the misread ones too.
    """

    zero: float
    unit: float
    numerals: list[_Numeral]
    row: set[str]


def with_grid(diagram: Diagram, pixels: Pixels) -> Diagram:
    """The diagram with its grid or axes, whose numbers then measure nothing."""
    return on_lattice(diagram, find_lattice(pixels))


def on_lattice(diagram: Diagram, lattice: Lattice | None) -> Diagram:
    """As `with_grid`, where the picture's lattice has been looked for."""
    height = figure_unit(diagram)
    level = lattice.right / abs(lattice.right) if lattice else 1 + 0j
    ways = level, -1j * level
    numerals = [_numeral(s) for s in diagram.symbols if s.box and _NUMERAL.fullmatch(s.text)]
    rulers = [_ruler(numerals[:_MOST_NUMERALS], way, height) for way in ways]
    origin = _origin(diagram, rulers, ways)
    if origin is None:
        return diagram.replace(grid=_grid(lattice)) if lattice else diagram
    if lattice:
        beside = [[n for n in numerals if _is_beside(n.at, origin, way, height)] for way in ways]
        grid = _on_a_lattice(lattice, origin, rulers, beside)
    elif rulers[0] and rulers[1]:
        grid = _from_numbers(origin, rulers[0], rulers[1], ways)
    else:
        return diagram
    own = {label for ruler in rulers if ruler for label in ruler.row}
    own |= {numeral.id for numeral in numerals if numeral.value == 0}
    for letter, way in zip("xy", ways, strict=True):
        called = (s for s in diagram.symbols if s.box and s.text == letter)
        own |= {s.id for s in called if _is_beside(complex(*middle_of(s)), origin, way, height)}
    return _unlinked(diagram, own).replace(grid=grid)


def _is_beside(at: complex, origin: complex, way: complex, height: float) -> bool:
    return abs(((at - origin) / way).imag) < _BESIDE * height


def _numeral(symbol: Symbol) -> _Numeral:
    return _Numeral(symbol.id, complex(*middle_of(symbol)), float(symbol.text))


def _ruler(numerals: list[_Numeral], way: complex, height: float) -> _Ruler | None:
    """The most numbers that stand in a row along a way, each as far along it as it says."""
    places = np.array([numeral.at for numeral in numerals]) / way
    values = np.array([numeral.value for numeral in numerals])
    best = np.zeros(len(places), bool)
    width = height * (0.5 if abs(way.real) > 0.5 else 1.2)  # a column is set flush right
    for one, other in combinations(range(len(places)), 2):
        apart = places[other] - places[one]
        if abs(apart.imag) < width and apart.real * (values[other] - values[one]) > 0:
            unit = apart.real / (values[other] - values[one])
            off = places - places[one] - unit * (values - values[one])
            fits = (abs(off.real) < 0.4 * height) & (abs(off.imag) < width)
            best = fits if fits.sum() > best.sum() else best
    gaps = np.diff(np.unique(values[best])).round(3)
    if len(gaps) < 2 or gaps.min() not in _STEPS:
        return None
    unit, zero = np.polyfit(values[best], places[best].real, 1)
    row = compress(numerals, abs(places.imag - places[best].imag.mean()) < width)
    return _Ruler(float(zero), float(unit), [*compress(numerals, best)], {n.id for n in row})


def _origin(
    diagram: Diagram, rulers: list[_Ruler | None], ways: tuple[complex, complex]
) -> complex | None:
    """Where the axes cross: lines that are called x and y, or that the numbers lead to."""
    height = figure_unit(diagram)
    levels, uprights = (
        [line for line in diagram.lines if abs(np.angle(_run(line) ** 2 / way**2, deg=True)) < 4]
        for way in ways
    )
    for level, upright in product(levels, uprights):
        x, y = (_middle(upright) / ways[0]).real, (_middle(level) / ways[0]).imag
        crossing = ways[0] * complex(x, y)
        signs = [
            abs((crossing / way).real - ruler.zero) < 0.5 * height
            if ruler
            else _is_called(diagram, line, way, letter)
            for ruler, line, way, letter in zip(rulers, (level, upright), ways, "xy", strict=True)
        ]
        if all(signs):
            return crossing
    return rulers[0].zero * ways[0] + rulers[1].zero * ways[1] if rulers[0] and rulers[1] else None


def _run(line: Line) -> complex:
    return complex(*line.end) - complex(*line.start)


def _middle(line: Line) -> complex:
    return (complex(*line.start) + complex(*line.end)) / 2


def _is_called(diagram: Diagram, line: Line, way: complex, letter: str) -> bool:
    """Whether a small letter stands at the end of a line that lies furthest along a way."""
    tip = max(complex(*line.start), complex(*line.end), key=lambda end: (end / way).real)
    labels = (s for s in diagram.symbols if s.box and s.text.lower() == letter)
    return any(abs(complex(*middle_of(s)) - tip) < 2 * figure_unit(diagram) for s in labels)


def _on_a_lattice(
    lattice: Lattice, origin: complex, rulers: list[_Ruler | None], beside: list[list[_Numeral]]
) -> Grid:
    """Axes over a grid. A step is worth 1 unless their numbers say otherwise."""
    steps = lattice.right, lattice.up
    column, row = _grid(lattice).steps_to((origin.real, origin.imag))
    node = lattice.node + round(column) * steps[0] + round(row) * steps[1]
    is_sure = abs(node - origin) < 0.25 * lattice.pitch and (lattice.is_sure or all(rulers))
    scale = []
    for step, ruler, numerals in zip(steps, rulers, beside, strict=True):
        worth = abs(step) / ruler.unit if ruler else 1.0
        scale.append(float(_STEPS[abs(np.log(_STEPS / worth)).argmin()]))
        misses = [
            abs(abs(((n.at - node) / step).real) * scale[-1] - abs(n.value))
            for n in numerals
            if n.value
        ]
        # Numbers that fit neither axis may be of a scale that was not made out.
        agrees = ruler or np.mean(np.less(misses, 0.4) if misses else 1) >= 0.5
        is_sure = bool(is_sure and agrees and abs(scale[-1] / worth - 1) < 0.07)
    is_sure = is_sure and (scale == [1, 1] or all(rulers))
    return _grid(Lattice(node if is_sure else origin, *steps, is_sure), (scale[0], scale[1]))


def _from_numbers(
    origin: complex, across: _Ruler, upward: _Ruler, ways: tuple[complex, complex]
) -> Grid:
    """Axes with no grid. A step is the least gap between their numbers, or 1 if that is 2."""
    steps, scale = [], []
    for ruler, way in zip((across, upward), ways, strict=True):
        values = np.array([numeral.value for numeral in ruler.numerals])
        reaches = (np.array([numeral.at for numeral in ruler.numerals]) - origin) / way
        weights = values * np.where(values < 0, 0.2, 1)  # a minus sign moves a number's middle
        gap = float(np.diff(np.unique(values)).min())
        scale.append(1.0 if gap == 2 else round(gap, 3))
        steps.append(way * scale[-1] * float(weights @ reaches.real / (weights @ values)))
    return _grid(Lattice(origin, steps[0], steps[1]), (scale[0], scale[1]))


def _grid(lattice: Lattice, scale: tuple[float, float] | None = None) -> Grid:
    nodes = (lattice.node + step for step in (0, lattice.right, lattice.up))
    origin, right, up = ((round(z.real, 2), round(z.imag, 2)) for z in nodes)
    confidence = _SURE if lattice.is_sure else LIKELY
    return Grid(node=origin, right=right, up=up, scale=scale, confidence=confidence)


def _unlinked(diagram: Diagram, labels: set[str]) -> Diagram:
    other = {"role": "other"}
    return diagram.replace(
        symbols=[s.model_copy(update=other) if s.id in labels else s for s in diagram.symbols],
        links=[link for link in diagram.links if link.symbol not in labels],
        dimensions=[one for one in diagram.dimensions if one.symbol not in labels],
    )
