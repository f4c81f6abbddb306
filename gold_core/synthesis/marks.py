"""Draws right-angle marks, angle arcs, ticks and parallel arrows."""

from collections.abc import Iterable
from itertools import pairwise
from math import radians

import numpy as np

from gold_core.diagram import Target
from gold_core.synthesis.canvas import Canvas, Extent
from gold_core.synthesis.colours import WHITE, mixed, vivid
from gold_core.synthesis.layout import Layout
from gold_core.synthesis.plane import Path, arc, bearing, between, opening, polar, unit


class Marker:
    """Each method draws one mark and returns its extent, or None when it has no room."""

    def __init__(self, canvas: Canvas, layout: Layout) -> None:
        self.canvas, self.layout, self.style, self.rng = canvas, layout, canvas.style, canvas.rng
        self.unit = self.style.em * self.style.mark_size * self.rng.uniform(0.85, 1.15)
        self._used: list[complex] = []
        self._radii: dict[str, list[float]] = {}
        self._is_rimless = self.style.wedges and self.rng.random() < 0.4
        # Ticks across one arc for several arcs, a dot in an arc for a square, and oblique ticks.
        self._ticks_arcs, self._dots_squares, self._leans = (
            self.style.takes_liberty(self.rng, odds) for odds in (0.3, 0.04, 0.15)
        )

    def perpendicular(self, target: Target, _strokes: int) -> Extent | None:
        a, vertex, b = self.layout.at(target)
        side = self.unit * 0.55
        if min(abs(a - vertex), abs(b - vertex)) < 1.4 * side:
            return None
        u, v = unit(a - vertex) * side, unit(b - vertex) * side
        corner = vertex + np.array([u, u + v, v])
        if self._dots_squares:
            corner = arc(vertex, 1.4 * side, bearing(u), opening(a, vertex, b))
            self.canvas.solid(arc(vertex + 0.55 * (u + v), side * 0.14)[::6], self.style.mark_ink)
        return Extent.of(*self._draw_filled(vertex, [corner]), [vertex])

    def beyond(self, target: Target, label: Extent) -> Extent | None:
        """An angle's arc, wide enough to hold its label."""
        a, vertex, b = self.layout.at(target)
        radius = abs(label.centre - vertex) + label.reach(unit(label.centre - vertex))
        radius += self.style.em * self.rng.uniform(0.2, 0.5)
        rim = arc(vertex, radius, bearing(a - vertex), opening(a, vertex, b))
        is_clear = self.canvas.under(rim).max() < 2 and self.canvas.under(rim).mean() < 0.35
        if radius > 0.75 * min(abs(a - vertex), abs(b - vertex)) or not is_clear:
            return None
        return Extent.of(*self._draw_filled(vertex, [rim]))

    def reflex(self, target: Target, radius: float) -> None:
        """The arc round the outside of an angle. It is no symbol: `Diagram` has none for it."""
        a, vertex, b = self.layout.at(target)
        sweep = opening(a, vertex, b)
        rim = arc(vertex, radius, bearing(a - vertex), sweep - 360 * np.sign(sweep))
        self._draw_filled(vertex, [rim])

    def angle(self, target: Target, strokes: int) -> Extent | None:
        a, vertex, b = self.layout.at(target)
        sweep, room = opening(a, vertex, b), min(abs(a - vertex), abs(b - vertex))
        radius = self.unit * float(np.clip(0.75 / radians(abs(sweep)) ** 0.6, 0.55, 1.5))
        radius *= 1.4 if self.style.wedges else 1
        earlier = self._radii.setdefault(target.points[1], [])
        if earlier and abs(radius - earlier[-1]) < 0.2 * self.unit and self.rng.random() < 0.7:
            radius = earlier[-1] + 0.25 * self.unit
        radii = radius + 0.19 * self.unit * np.arange(strokes)
        if radii[-1] > 0.65 * room:
            return None
        earlier.append(radii[-1])
        arcs = [arc(vertex, r, bearing(a - vertex), sweep) for r in radii]
        if self._ticks_arcs and strokes > 1:
            middle = polar(bearing(a - vertex) + sweep / 2)
            ticks = self._ticks(vertex + middle * radii[-1], middle * 1j, strokes - 1, 0.2)
            return Extent.of(*self._draw_filled(vertex, arcs[-1:]), *self._draw(ticks))
        return Extent.of(*self._draw_filled(vertex, arcs))

    def bar(self, target: Target, strokes: int) -> Extent | None:
        if target.kind == "arc":
            ring = self.layout.ring_of(target)
            outward = polar(ring.start + ring.sweep / 2)
            middle, along = ring.centre + ring.radius * outward, outward * 1j
            length = ring.radius * radians(ring.sweep)
        else:
            a, b = self.layout.at(target)
            middle, along, length = (
                between(a, b, self.rng.gauss(0.5, 0.02)),
                unit(b - a),
                abs(b - a),
            )
        if length < self.unit * (1.2 + 0.2 * strokes):
            return None
        self._used.append(middle)
        return Extent.of(*self._draw(self._ticks(middle, along, strokes, 0.3)))

    def _ticks(self, middle: complex, along: complex, count: int, reach: float) -> np.ndarray:
        offsets = 0.2 * (np.arange(count) - (count - 1) / 2)
        tip = reach * (1j + 0.45 * self._leans)
        return middle + along * self.unit * (offsets[:, None] + [-tip, tip])

    def parallel(self, target: Target, strokes: int) -> Extent | None:
        line = self.layout.lines[str(target.shape)]
        positions = [self.layout.points[point] for point in line.points]
        if bearing((line.end - line.start) * polar(120)) > 180:
            positions.reverse()
        step = self.unit * (0.28 if self.style.chevrons else 0.66)
        spans = [(a, b) for a, b in pairwise(positions) if abs(b - a) > step * strokes + self.unit]
        spans.sort(key=lambda span: -abs(span[0] - span[1]) * self.rng.uniform(0.6, 1))
        for a, b in spans:
            for share in (self.rng.uniform(0.42, 0.62), 0.72, 0.3):
                middle = between(a, b, share)
                if all(
                    abs(middle - used) > step * strokes / 2 + self.unit / 2 for used in self._used
                ):
                    return self._arrows(middle, unit(b - a) * step, strokes)
        return None

    def _arrows(self, middle: complex, step: complex, count: int) -> Extent:
        tips = middle + step * (np.arange(count) + 1 - count / 2)
        if self.style.chevrons:
            arrows = tips[:, None] + step * np.array([-1.2 + 0.85j, 0, -1.2 - 0.85j])
            return Extent.of(*self._draw(arrows))
        arrows = tips[:, None] + step * np.array([-1.15 + 0.42j, 0.1, -1.15 - 0.42j])
        for arrow in arrows:
            self.canvas.solid(arrow, self.style.mark_ink)
        return Extent.of(*arrows)

    def _draw(self, paths: Iterable[Path]) -> list[Path]:
        width = min(self.style.stroke * 0.72, 0.085) * self.style.em
        width *= self.rng.uniform(1, 1.35) if self.style.liberal else 1
        paths = list(paths)
        for path in paths:
            self.canvas.stroke(path, self.style.mark_ink, width)
        return paths

    def _draw_filled(self, vertex: complex, rims: list[Path]) -> list[Path]:
        """An angle's mark, over the style's tint or wedge."""
        wedge = [np.append(rims[-1], vertex)]
        if self.style.wedges:
            self.canvas.underlay(wedge, mixed(WHITE, vivid(self.rng), self.rng.uniform(0.35, 0.7)))
        elif self.style.fills_angles:
            red, green, blue = (round(215 + level * 0.15) for level in self.style.mark_ink)
            self.canvas.underlay(wedge, (red, green, blue))
        if self._is_rimless and len(rims) == 1 and not self._ticks_arcs:
            self.canvas.reserve(rims[0], 1)
            return rims
        return self._draw(rims)
