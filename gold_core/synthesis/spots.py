"""Where books put a label. Each function yields centres for a box of one size, best first."""

from collections.abc import Iterator
from itertools import pairwise, product
from math import radians, tan
from random import Random

import numpy as np
import shapely

from gold_core.diagram import Target
from gold_core.synthesis.canvas import Extent
from gold_core.synthesis.layout import Layout
from gold_core.synthesis.plane import bearing, between, distance, opening, pairs, polar, unit
from gold_core.synthesis.sketch import region

Spots = Iterator[complex]


class Spotter:
    """Proposes spots in one layout. Whether a spot is free of ink is the caller's to check.

    A `slack` above 1 puts labels further from their targets, and less squarely.
    """

    def __init__(self, layout: Layout, em: float, rng: Random, slack: float = 1) -> None:
        self.layout, self.em, self.rng, self.slack = layout, em, rng, slack
        self.gap = em * rng.triangular(0.08, 0.45, 0.27) * slack**0.7
        self.hull = layout.ink.convex_hull
        shapely.prepare(self.hull)

    def around(self, target: Target, size: complex) -> Spots:
        """The spots for a label of any kind of target."""
        if target.kind == "point":
            return self._point(target.points[0], Extent(0, size))
        finders = {"line": self._line, "segment": self._segment, "angle": self._angle}
        finders |= {"arc": self._arc, "region": self._region}
        return finders[target.kind](target, Extent(0, size))

    def is_inside(self, position: complex) -> bool:
        """Whether a position is within the figure's convex hull."""
        return bool(shapely.contains_xy(self.hull, position.real, position.imag))

    def in_sight(self, anchor: complex, spot: complex) -> bool:
        """Whether no line or rim passes between a position on the figure and a spot."""
        path = pairs([anchor + unit(spot - anchor) * 1.5, spot])
        return not self.layout.ink.intersects(shapely.linestrings(path))

    def normals(self, a: complex, b: complex) -> list[complex]:
        """The two directions away from a segment, the one that leaves the figure first."""
        normal, middle = unit(b - a) * self.rng.choice([1j, -1j]), between(a, b)
        return sorted([normal, -normal], key=lambda n: self.is_inside(middle + n * self.em))

    def _point(self, point: str, box: Extent) -> Spots:
        here = self.layout.points[point]
        directions = self._open_directions(point)
        if self.slack > 2.45:  # inside the corner, as trigonometry names an angle
            directions.reverse()
        if point in self.layout.open_ends and self.rng.random() < 0.3:
            back = unit(self.layout.points[self.layout.neighbours[point][0]] - here)
            normal = back * self.rng.choice([1j, -1j])
            aside = normal * (box.reach(normal) + self.gap)
            yield here + aside + back * self.em * self.rng.uniform(0.2, 1)
        for further in (abs(self.rng.gauss(0, 0.08)), 0.2, 0.45):
            for direction in directions:
                for swing in (self.rng.gauss(0, 12 * self.slack), 0, 22, -22, 45, -45):
                    heading = direction * polar(swing)
                    away = box.reach(heading) * 0.9 + self.gap + further * self.em
                    spot = here + heading * away
                    if all(abs(spot - z) >= away - 1e-6 for z in self.layout.points.values()):
                        yield spot

    def _open_directions(self, point: str) -> list[complex]:
        """The middles of the gaps between a point's strokes, the widest and outermost first."""
        layout, here = self.layout, self.layout.points[point]
        strokes = [layout.points[other] - here for other in layout.neighbours[point]]
        for circle in layout.circles.values():
            if point in circle.points:
                strokes += [(here - circle.ring.centre) * turn for turn in (1j, -1j)]
        turns = sorted(map(bearing, strokes)) or [self.rng.uniform(0, 360)]
        gaps = list(zip(turns, np.diff(turns, append=turns[0] + 360).tolist(), strict=True))
        middles = [(polar(start + width / 2), width) for start, width in gaps]
        if len(turns) == 1 and self.rng.random() < 0.45:
            middles.append((polar(turns[0] + self.rng.choice([100, -100])), 999))
        scored = [
            (width + self.rng.gauss(0, 15) - 70 * self.is_inside(here + middle * self.em), middle)
            for middle, width in middles
        ]
        return [middle for _, middle in sorted(scored, key=lambda item: -item[0])]

    def _line(self, target: Target, box: Extent) -> Spots:
        points = self.layout.lines[str(target.shape)].points
        for end, other in self.rng.sample([(points[0], points[1]), (points[-1], points[-2])], 2):
            if end in self.layout.open_ends:
                tip = self.layout.points[end]
                along = unit(tip - self.layout.points[other])
                spots = [tip + along * (box.reach(along) + self.gap)]
                for normal in (along * 1j, along * -1j):
                    back = along * self.em * self.rng.uniform(0.1, 0.8)
                    spots.append(tip - back + normal * (box.reach(normal) + self.gap * 1.4))
                yield from self.rng.sample(spots, 3) if self.rng.random() < 0.6 else spots

    def _segment(self, target: Target, box: Extent) -> Spots:
        a, b = self.layout.at(target)
        normals = [n for n in self.normals(a, b) if self._reads_as_whole(target, n)]
        if self.rng.random() < 0.06:
            normals.reverse()
        squarely = self.rng.random()
        for shifts in ([self.rng.gauss(0, 0.03 * self.slack), 0], [0.07, -0.07], [0.14, -0.14]):
            for normal, shift, further in product(normals, shifts, (0, 0.2, 0.4)):
                anchor = between(a, b, 0.5 + shift)
                away = _beside(box, normal, squarely) + normal * (self.gap + further * self.em)
                if self.in_sight(anchor, anchor + away):
                    yield anchor + away

    def _reads_as_whole(self, segment: Target, normal: complex) -> bool:
        """Whether a label on this side won't be taken for the label of a part of the segment."""
        (a, b), points = self.layout.at(segment), self.layout.points
        inner = [p for p, z in points.items() if distance(z, a, b) < 0.1 and z not in (a, b)]
        if not inner:
            return True
        forks = [points[q] - points[p] for p in inner for q in self.layout.neighbours[p]]
        if any((fork / normal).real > 0.1 for fork in forks):
            return False
        stops = sorted([0, 1, *(abs(points[point] - a) / abs(b - a) for point in inner)])
        nearest = min(abs((low + high) / 2 - 0.5) for low, high in pairwise(stops))
        return nearest > (0.21 if self.is_inside(between(a, b) + normal * self.em) else 0.15)

    def _angle(self, target: Target, box: Extent) -> Spots:
        a, vertex, b = self.layout.at(target)
        sweep, arms = opening(a, vertex, b), [unit(a - vertex), unit(b - vertex)]
        bisector = arms[0] * polar(sweep / 2)
        # The box is deepest in the corner when it clears both arms by the same margin.
        offsets = [box.reach(arm * 1j) + self.gap * 0.7 for arm in arms]
        nook = (arms[0] * offsets[1] + arms[1] * offsets[0]) / abs((arms[1] / arms[0]).imag)
        nook = nook if abs(sweep) < 125 else bisector * max(offsets)
        arm = (abs(a - vertex) + abs(b - vertex)) / 2
        limit = min(max(arm * 0.6, self.em * 1.3), self.em * 3.4 + box.reach(bisector))
        split, widening = self.encloses_a_ray(target), min(tan(radians(abs(sweep) / 2)), 1.2)
        depths = [abs(self.rng.gauss(0, 0.25)), *(0.2 * step for step in range(8)), -0.4, -0.8]
        for depth, sideways in product(depths, (0, 0.3, -0.3, 0.6, -0.6)):
            slide = 1j * sideways * widening * (depth + 0.4)
            spot = vertex + nook + bisector * self.em * (depth + slide)
            within = abs(spot - vertex) < limit and 0 < opening(a, vertex, spot) / sweep < 1
            if within and (split or self.in_sight(vertex, spot)):
                yield spot

    def encloses_a_ray(self, angle: Target) -> bool:
        """Whether another ray from an angle's vertex runs inside it."""
        a, vertex, b = self.layout.at(angle)
        others = set(self.layout.neighbours[angle.points[1]]) - set(angle.points)
        shares = (opening(a, vertex, self.layout.points[p]) / opening(a, vertex, b) for p in others)
        return any(1e-3 < share < 1 - 1e-3 for share in shares)

    def _arc(self, target: Target, box: Extent) -> Spots:
        ring = self.layout.ring_of(target)
        shifts = (self.rng.gauss(0, 0.06), 0, 0.12, -0.12)
        for side, shift, further in product((1, -1), shifts, (0, 0.3)):
            outward = polar(ring.start + ring.sweep * (0.5 + shift))
            anchor = ring.centre + outward * ring.radius
            away = _beside(box, outward, 0.6) + outward * (self.gap + further * self.em)
            if self.in_sight(anchor, anchor + side * away):
                yield anchor + side * away

    def _region(self, target: Target, box: Extent) -> Spots:
        corners = self.layout.at(target)
        bounds, middle = Extent.of(corners), region(*corners).centroid
        if self.rng.random() < 0.4:
            yield complex(middle.x, middle.y)
        for drop in (0.4, 0.9, 1.5):
            yield bounds.centre + 1j * ((bounds.size + box.size).imag / 2 + drop * self.em)


def _beside(box: Extent, normal: complex, squarely: float) -> complex:
    """From a position on a line to the centre of a box that touches the line.

    At 1 the centre is square to that position; at 0 the box's nearest corner is on it.
    """
    x, y = np.clip([3 * normal.real, 3 * normal.imag], -1, 1)
    corner = complex(x * box.size.real, y * box.size.imag) / 2
    return normal * complex(box.reach(normal), (corner / normal).imag * (1 - squarely))
