"""The figure of a question that came with none, drawn from its construction."""

import cmath
import math
from collections.abc import Mapping, Sequence
from itertools import pairwise

from gold_core.diagram.record import Circle, Diagram, Incidence, Line, Link, Point, Symbol, Target
from gold_core.problem.things import Thing
from gold_core.reasoning.mensuration.construction import Instance
from gold_core.reasoning.mensuration.models import MODELS
from gold_core.reasoning.mensuration.outlines import Outline

_SIZE, _MARGIN, _GAP, _TEXT = 320, 48, 16, 14  # pixels
_MOST = 3  # things in one figure
_ARCS = {
    "circle": 360.0,
    "semicircle": 180.0,
    "quarter circle": 90.0,
    "chord": 360.0,
    "tangent": 360.0,
}


def drawing(
    things: Sequence[Thing], instance: Instance, labels: Mapping[tuple[str, ...], str]
) -> Diagram | None:
    """The plane things side by side, to one scale. `labels` are the texts of their attributes."""
    built = [(thing, instance.measures(thing.name)) for thing in things if thing.shape in MODELS]
    outlines = [(thing, outline) for thing, outline in built if isinstance(outline, Outline)]
    if not 0 < len(outlines) <= _MOST or any(thing.shape == "polygon" for thing, _ in outlines):
        return None
    boxes = [_bounds(thing, outline) for thing, outline in outlines]
    tallest = max(max((high - low).real, (high - low).imag) for low, high in boxes)
    scale, left, sheet = _SIZE / tallest, float(_MARGIN), _Sheet()
    height = max((high - low).imag for low, high in boxes) * scale + 2 * _MARGIN
    for (thing, outline), (low, high) in zip(outlines, boxes, strict=True):
        corners = [
            complex(left, height - _MARGIN) + ((c - low) * scale).conjugate()
            for c in outline.corners
        ]
        own = {names[1]: text for names, text in labels.items() if names[0] == thing.name}
        sheet.add(thing.shape, outline, corners, scale, own)
        left += (high - low).real * scale + 2 * _MARGIN
    return sheet.diagram(math.ceil(left - _MARGIN), math.ceil(height))


def _sweep(shape: str, outline: Outline) -> float:
    return outline["central angle"] if shape == "sector" else _ARCS.get(shape, 0.0)


def _bounds(thing: Thing, outline: Outline) -> tuple[complex, complex]:
    sweep = _sweep(thing.shape, outline)
    rim = [cmath.rect(outline["radius"], math.radians(sweep * n / 24)) for n in range(25) if sweep]
    points = [complex(point) for point in (*outline.corners, *rim)]
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return complex(min(xs), min(ys)), complex(max(xs), max(ys))


class _Sheet:
    def __init__(self) -> None:
        self._points: list[Point] = []
        self._lines: list[Line] = []
        self._circles: list[Circle] = []
        self._incidences: list[Incidence] = []
        self._symbols: list[Symbol] = []
        self._links: list[Link] = []

    def diagram(self, width: int, height: int) -> Diagram:
        return Diagram(
            width=width,
            height=height,
            points=tuple(self._points),
            lines=tuple(self._lines),
            circles=tuple(self._circles),
            incidences=tuple(self._incidences),
            symbols=tuple(self._symbols),
            links=tuple(self._links),
        )

    def add(
        self,
        shape: str,
        outline: Outline,
        corners: list[complex],
        scale: float,
        labels: dict[str, str],
    ) -> None:
        """Draw a thing, and put each label on the first side or angle that has its value."""
        sweep = _sweep(shape, outline)
        if shape in ("circle", "semicircle") and ("diameter" in labels or shape == "semicircle"):
            corners = [corners[0], corners[1], 2 * corners[0] - corners[1]]
            is_whole = "radius" not in labels
            edges = [(1, 2)] if is_whole else [(0, 1), (0, 2)]
        elif sweep and shape not in ("chord", "tangent"):
            edges = [(0, n) for n in range(1, len(corners))]
        else:
            edges = list(pairwise([*range(len(corners)), 0]))
        ids = [f"p{len(self._points) + n}" for n in range(len(corners))]
        self._points += [
            Point(id=id_, x=at.real, y=at.imag) for id_, at in zip(ids, corners, strict=True)
        ]
        if sweep:
            self._circle(ids, corners, sweep)
        middle = sum(corners) / len(corners) + 1j
        for a, b in edges:
            self._line(ids[a], ids[b], corners[a], corners[b])
            at = (corners[a] + corners[b]) / 2
            normal = (corners[b] - corners[a]) * 1j / abs(corners[b] - corners[a])
            outward = normal if ((at - middle) / normal).real > 0 else -normal
            if text := _take(labels, outline, abs(corners[a] - corners[b]) / scale, is_angle=False):
                self._label(
                    text,
                    "len",
                    at + 1.5 * _GAP * outward,
                    Target(kind="segment", points=(ids[a], ids[b])),
                )
        for vertex in range(len(corners)):
            arms = [b if a == vertex else a for a, b in edges if vertex in (a, b)]
            if len(arms) == 2 and not (sweep and sweep >= 180 and vertex == 0 and shape != "chord"):
                self._angle(
                    [ids[n] for n in (arms[0], vertex, arms[1])],
                    [corners[n] for n in (arms[0], vertex, arms[1])],
                    outline,
                    labels,
                )

    def _circle(self, ids: list[str], corners: list[complex], sweep: float) -> None:
        id_, centre, radius = f"c{len(self._circles)}", corners[0], abs(corners[1] - corners[0])
        arcs = () if sweep >= 360 else ((360 - sweep, sweep),)
        self._circles.append(Circle(id=id_, x=centre.real, y=centre.imag, radius=radius, arcs=arcs))
        self._incidences.append(Incidence(point=ids[0], shape=id_, kind="center"))
        self._incidences += [
            Incidence(point=point, shape=id_, kind="oncircle")
            for point, at in zip(ids, corners, strict=True)
            if math.isclose(abs(at - centre), radius)
        ]

    def _line(self, one: str, other: str, start: complex, end: complex) -> None:
        id_ = f"l{len(self._lines)}"
        self._lines.append(Line(id=id_, start=(start.real, start.imag), end=(end.real, end.imag)))
        self._incidences += [Incidence(point=p, shape=id_, kind="endpoint") for p in (one, other)]

    def _angle(
        self, ids: list[str], at: list[complex], outline: Outline, labels: dict[str, str]
    ) -> None:
        one, other = ((arm - at[1]) / abs(arm - at[1]) for arm in (at[0], at[2]))
        size, target = (
            abs(math.degrees(cmath.phase(one / other))),
            Target(kind="angle", points=tuple(ids)),
        )
        inward = (one + other) / (abs(one + other) or 1)
        if text := _take(labels, outline, size, is_angle=True):
            self._label(text, "degree", at[1] + 3 * _GAP * inward, target)
        elif math.isclose(size, 90, abs_tol=1e-4):
            self._label("", "other", at[1] + _GAP / 2 * inward, target)

    def _label(self, text: str, role: str, at: complex, target: Target) -> None:
        id_, across, up = f"s{len(self._symbols)}", max(len(text), 2) * _TEXT / 4, _TEXT / 2
        box = (at.real - across, at.imag - up, at.real + across, at.imag + up)
        kind = "text" if text else "perpendicular"
        self._symbols.append(
            Symbol.model_validate({"id": id_, "kind": kind, "box": box, "role": role, "text": text})
        )
        self._links.append(Link(symbol=id_, target=target))


def _take(labels: dict[str, str], outline: Outline, value: float, is_angle: bool) -> str:
    """The label that has a value, which is then used up."""
    for name in labels:
        if (
            ("angle" in name) == is_angle
            and not {"area", "perimeter", "circumference", "arc", "sum", "number", "exterior"}
            & set(name.split())
            and math.isclose(outline[name], value, rel_tol=1e-5)
        ):
            return labels.pop(name)
    return ""
