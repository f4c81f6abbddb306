"""A sketch in pixels, with every point, maximal line and incidence that it shows."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, pairwise

import shapely

from gold_core.diagram import Target
from gold_core.synthesis import plane
from gold_core.synthesis.plane import bearing, distance, opening, pairs, parallel
from gold_core.synthesis.sketch import Ring, Sketch, Stroke, region

_SAME = 1e-2  # Positions this many pixels apart are one point.
_NARROWEST = 11  # degrees between two lines that a reader can still tell apart


@dataclass(frozen=True)
class Straight:
    """A maximal line, with its points in order."""

    start: complex
    end: complex
    points: list[str]
    helper: bool


@dataclass(frozen=True)
class Round:
    """A circle, with the points of its rim in clockwise order."""

    ring: Ring
    points: list[str]
    centre: str


class Layout:
    """Points have the ids p0, p1…, lines l0, l1… and circles c0, c1…, as in the `Diagram`.

    Every circle has a centre point; `unseen` holds those that the drawing doesn't show.
    """

    def __init__(self, sketch: Sketch) -> None:
        self.sketch = sketch
        strokes = _merged(sketch.strokes)
        self.points: dict[str, complex] = {}
        self._add_points([*_corners(sketch), *_crossings(strokes, sketch.rings)])
        self.unseen = self._add_points([ring.centre for ring in sketch.rings])
        self.lines = {f"l{n}": self._straight(stroke) for n, stroke in enumerate(strokes)}
        self.circles = {f"c{n}": self._round(ring) for n, ring in enumerate(sketch.rings)}

    def point_at(self, position: complex) -> str | None:
        return next((p for p, z in self.points.items() if abs(z - position) < _SAME), None)

    def at(self, target: Target) -> list[complex]:
        """The positions of a target's points."""
        return [self.points[point] for point in target.points]

    @cached_property
    def open_ends(self) -> set[str]:
        """The points that are only where a ray or a line stops being drawn."""
        ends = [s.start for s in self.sketch.strokes if s.open_start]
        ends += [s.end for s in self.sketch.strokes if s.open_end]
        return {p for p in map(self.point_at, ends) if p and len(self.neighbours[p]) == 1}

    @cached_property
    def neighbours(self) -> dict[str, list[str]]:
        """For each point, the next point along each of its rays, in clockwise order."""
        found: dict[str, list[str]] = {point: [] for point in self.points}
        for line in self.lines.values():
            for a, b in pairwise(line.points):
                found[a].append(b)
                found[b].append(a)
        for point, others in found.items():
            here = self.points[point]
            others.sort(key=lambda other: bearing(self.points[other] - here))
        return found

    @cached_property
    def ink(self) -> shapely.Geometry:
        """Every line and rim."""
        paths = [pairs([line.start, line.end]) for line in self.lines.values()]
        paths += [pairs(ring.path) for ring in self.sketch.rings]
        ink = shapely.multilinestrings([shapely.linestrings(path) for path in paths])
        shapely.prepare(ink)
        return ink

    def segments(self) -> Iterator[tuple[Target, int]]:
        """Each segment that has a length, with the number of points inside it."""
        for line in self.lines.values():
            points = [p for p in line.points if p not in self.open_ends | self.unseen]
            for (i, a), (j, b) in combinations(enumerate(points), 2):
                yield Target(kind="segment", points=(a, b)), j - i - 1

    def angles(self) -> Iterator[tuple[Target, int]]:
        """Each angle under 180°, with the number of rays inside it."""
        for vertex, arms in self.neighbours.items():
            for (i, a), (j, b) in combinations(enumerate(arms), 2):
                turn = opening(self.points[a], self.points[vertex], self.points[b])
                if abs(turn) < 175:
                    inside = j - i - 1 if turn > 0 else len(arms) - (j - i) - 1
                    yield Target(kind="angle", points=(a, vertex, b)), inside

    def arcs(self) -> Iterator[tuple[Target, int]]:
        """Each drawn arc, with the points inside it: none, or one near its middle."""
        for name, circle in self.circles.items():
            points = circle.points
            following = dict(zip(points, points[1:] + points[:1], strict=True))
            for passed in range(min(2, len(points) - 1)):
                onward = points[passed + 1 :] + points[: passed + 1] * (circle.ring.sweep == 360)
                for ends in zip(points, onward, strict=False):
                    arc = Target(kind="arc", points=ends, shape=name)
                    part = Target(kind="arc", points=(ends[0], following[ends[0]]), shape=name)
                    if not passed or 0.38 < self.measure(part) / self.measure(arc) < 0.62:
                        yield arc, passed

    def regions(self) -> list[Target]:
        """The sketch's outlines."""
        corners = [filter(None, map(self.point_at, outline)) for outline in self.sketch.outlines]
        return [Target(kind="region", points=tuple(points)) for points in corners]

    def pieces(self, target: Target) -> set[tuple[str, str]]:
        """The stretches between neighbouring points that make up a segment or an arc."""
        a, b = target.points
        if target.shape:
            points = self.circles[target.shape].points * 2
            first = points.index(a)
            return set(pairwise(points[first : points.index(b, first) + 1]))
        points = self.lines[self.line_of(target)].points
        first, last = sorted([points.index(a), points.index(b)])
        return set(pairwise(points[first : last + 1]))

    def line_of(self, segment: Target) -> str:
        """The id of the line that a segment lies on."""
        ends = set(segment.points)
        return next(name for name, line in self.lines.items() if ends <= set(line.points))

    def ring_of(self, target: Target) -> Ring:
        """The part of its circle that an arc covers."""
        whole = self.circles[str(target.shape)].ring
        start, end = (bearing(position - whole.centre) for position in self.at(target))
        return Ring(whole.centre, whole.radius, start, (end - start) % 360)

    def measure(self, target: Target) -> float:
        """A segment's pixels, an angle's or arc's degrees, or a region's square pixels."""
        positions = self.at(target)
        if target.kind == "segment":
            return abs(positions[0] - positions[1])
        if target.kind == "angle":
            return abs(opening(*positions))
        return self.ring_of(target).sweep if target.kind == "arc" else region(*positions).area

    def is_legible(self, gap: float) -> bool:
        """Whether points keep `gap` apart, and nothing nearly touches what it doesn't touch."""
        if any(abs(a - b) < gap for a, b in combinations(self.points.values(), 2)):
            return False
        misses = [
            distance(position, line.start, line.end)
            for line in self.lines.values()
            for position in self.points.values()
        ]
        for ring in self.sketch.rings:
            reaches = [abs(z - ring.centre) for z in self.points.values() if ring.covers(z)]
            reaches += [distance(ring.centre, s.start, s.end) for s in self.lines.values()]
            misses += [abs(reach - ring.radius) for reach in reaches]
        if any(_SAME < miss < gap * 0.55 for miss in misses):
            return False
        return all(
            _NARROWEST < abs(turn) < 180 - _NARROWEST or abs(turn) > 180 - 1e-3
            for vertex, arms in self.neighbours.items()
            for a, b in combinations(arms, 2)
            for turn in [opening(self.points[a], self.points[vertex], self.points[b])]
        )

    def _add_points(self, positions: list[complex]) -> set[str]:
        known = set(self.points)
        for position in positions:
            if self.point_at(position) is None:
                self.points[f"p{len(self.points)}"] = position
        return set(self.points) - known

    def _straight(self, stroke: Stroke) -> Straight:
        points = [p for p, z in self.points.items() if _on(z, stroke)]
        points.sort(key=lambda point: abs(self.points[point] - stroke.start))
        return Straight(stroke.start, stroke.end, points, stroke.helper)

    def _round(self, ring: Ring) -> Round:
        turns = {
            point: (bearing(z - ring.centre) - ring.start + 1e-3) % 360
            for point, z in self.points.items()
            if abs(abs(z - ring.centre) - ring.radius) < _SAME and ring.covers(z)
        }
        return Round(ring, sorted(turns, key=turns.__getitem__), str(self.point_at(ring.centre)))


def _on(position: complex, stroke: Stroke) -> bool:
    return distance(position, stroke.start, stroke.end) < _SAME


def _merged(strokes: list[Stroke]) -> list[Stroke]:
    """The strokes, with those that continue one another joined."""
    merged: list[Stroke] = []
    for stroke in strokes:
        for other in [other for other in merged if _continues(stroke, other)]:
            merged.remove(other)
            ends = combinations((stroke.start, stroke.end, other.start, other.end), 2)
            start, end = max(ends, key=lambda pair: abs(pair[0] - pair[1]))
            stroke = Stroke(start, end, stroke.helper and other.helper)
        merged.append(stroke)
    return merged


def _continues(a: Stroke, b: Stroke) -> bool:
    return parallel(a.end - a.start, b.end - b.start) and (
        _on(a.start, b) or _on(a.end, b) or _on(b.start, a)
    )


def _corners(sketch: Sketch) -> Iterator[complex]:
    for stroke in sketch.strokes:
        yield from (stroke.start, stroke.end)
    yield from sketch.dots
    for ring in sketch.rings:
        yield from ring.ends


def _crossings(strokes: list[Stroke], rings: list[Ring]) -> Iterator[complex]:
    for a, b in combinations(strokes, 2):
        if not parallel(a.end - a.start, b.end - b.start):
            crossing = plane.meet(a.start, a.end, b.start, b.end)
            if _on(crossing, a) and _on(crossing, b):
                yield crossing
    for ring in rings:
        for stroke in strokes:
            cuts = plane.cuts(stroke.start, stroke.end, ring.centre, ring.radius)
            yield from (cut for cut in cuts if _on(cut, stroke) and ring.covers(cut))
    for one, other in combinations(rings, 2):
        cuts = plane.overlaps(one.centre, one.radius, other.centre, other.radius)
        yield from (cut for cut in cuts if one.covers(cut) and other.covers(cut))
