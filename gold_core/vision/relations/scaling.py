"""Links that the proportions of a drawing speak against.

A figure need not be to scale, so a link is moved only to where it fits closely, and stays in doubt.
"""

import cmath
import math
import re
from itertools import combinations

from gold_core.diagram import Diagram, Symbol
from gold_core.diagram.doubts import LIKELY, SURE
from gold_core.diagram.pruning import without
from gold_core.vision.detection.symbols import figure_unit
from gold_core.vision.relations.wholes import with_length_moved

_PLAIN_LENGTH = re.compile(r"(\d+(?:\.\d+)?) ?([a-z]{0,2})\.?")
_FITS, _MISFITS, _ABSURD = 0.04, 0.15, 1.0  # logarithms of the ratio of two scales
_ROUGHLY = 0.2
_FURTHEST = 3.0  # label heights from a side
_OFF_CENTRE = 0.17  # of a side
_NOT_SQUARE = 18.0  # degrees


def to_scale(diagram: Diagram) -> Diagram:
    """The diagram with a length that is out of scale moved to the side beside it that fits."""
    diagram = without(diagram, ids) if (ids := _oblique_marks(diagram)) else diagram
    lengths = [
        (symbol, link, float(match[1]), match[2])
        for symbol, link in diagram.readings()
        if symbol.role == "len" and link.target.kind == "segment" and symbol.box
        if (match := _PLAIN_LENGTH.fullmatch(symbol.text)) and float(match[1])
    ]
    if len({unit for *_, unit in lengths}) > 1 or diagram.grid or diagram.shows_solid:
        return diagram
    scales = {s.id: _scale(diagram, k.target.points, size) for s, k, size, _ in lengths}
    taken = [set(link.target.points) for _, link, *_ in lengths]
    led = {leader.symbol for leader in diagram.leaders if leader.via[1:]}
    for symbol, link, size, _ in sorted(lengths, key=lambda one: one[1].confidence):
        others = [scale for label, scale in scales.items() if label != symbol.id]
        spread = max(others, default=0) - min(others, default=0)
        is_rough = link.confidence < SURE and len(others) > 2
        if not others or symbol.id in led or spread > (_ROUGHLY if is_rough else 2 * _FITS):
            continue
        usual = sum(others) / len(others)
        is_open = link.confidence < SURE or others[1:]
        if abs(scales[symbol.id] - usual) < (_MISFITS if is_open else _ABSURD):
            continue
        fits = max(_FITS, spread / 2)
        fitting = [
            (gap, ends)
            for gap, ends in _sides_beside(diagram, symbol)
            if abs(_scale(diagram, ends, size) - usual) < fits and set(ends) not in taken
        ]
        if fitting:
            return with_length_moved(diagram, link, min(fitting)[1], LIKELY)
    return diagram


def _oblique_marks(diagram: Diagram) -> set[str]:
    """The doubtful right-angle marks on angles that are drawn far from right."""
    found = set()
    for symbol, link in diagram.readings():
        if symbol.kind == "perpendicular" and symbol.box and symbol.confidence < SURE:
            a, vertex, b = (complex(*diagram.positions[point]) for point in link.target.points)
            opening = abs(math.degrees(cmath.phase((a - vertex) * (b - vertex).conjugate())))
            found |= {symbol.id} if abs(opening - 90) > _NOT_SQUARE else set()
    return set() if diagram.solids else found


def _scale(diagram: Diagram, ends: tuple[str, ...], size: float) -> float:
    return math.log(size / (math.dist(*(diagram.positions[end] for end in ends)) or 1))


def _sides_beside(diagram: Diagram, label: Symbol) -> list[tuple[float, tuple[str, str]]]:
    """The segments by whose middle a label stands, each with how far off it is."""
    found, reach = [], _FURTHEST * figure_unit(diagram)
    for line in diagram.lines:
        for ends in combinations(diagram.points_on(line), 2):
            start, end = (complex(*diagram.positions[point]) for point in ends)
            offset = (label.middle - (start + end) / 2) / (end - start or 1)
            if abs(offset.real) < _OFF_CENTRE and abs(offset.imag * (end - start)) < reach:
                found.append((abs(offset * (end - start)), ends))
    return found
