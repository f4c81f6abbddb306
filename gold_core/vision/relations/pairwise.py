"""Pairwise geometry: how each symbol lies to each whole candidate, measured in label heights.

Each function gives (anchors, candidates, measures). The first measure is a distance, by which the
nearest few candidates are kept.
"""

import numpy as np
import shapely

from gold_core.diagram.record import TargetKind
from gold_core.vision.image.ink import Floats
from gold_core.vision.image.plane import (
    bearing,
    cross,
    dot,
    foot,
    length,
    normal,
    off_box,
    off_segment,
    overlap,
    unit,
)
from gold_core.vision.relations.anchors import Anchor
from gold_core.vision.relations.candidates import Candidates, Choice

MEASURES = 24
_TURN = 2 * np.pi


class Pairwise:
    """Measures between a figure's anchors and its candidates."""

    def __init__(self, candidates: Candidates, anchors: list[Anchor], height: float) -> None:
        diagram = candidates.diagram
        self.candidates, self.anchors, self.height = candidates, anchors, height
        self.at = np.reshape([anchor.at for anchor in anchors], (-1, 1, 2)) / height
        self.half = np.reshape([anchor.half for anchor in anchors], (-1, 1, 2)) / height
        self.boxes = np.concatenate([self.at - self.half, self.at + self.half], axis=-1)
        self.lines = {line.id: np.array([line.start, line.end]) / height for line in diagram.lines}
        self.circles = {c.id: np.array([c.x, c.y, c.radius]) / height for c in diagram.circles}
        self.centres = {i.point for i in diagram.incidences if i.kind == "center"}
        self.rims = {i.point for i in diagram.incidences if i.kind == "oncircle"}
        self.shapes = dict.fromkeys(candidates.at, 0)
        for incidence in diagram.incidences:
            self.shapes[incidence.point] += 2 if incidence.kind == "online" else 1

    def measure(self, kind: TargetKind, choices: list[Choice]) -> Floats:
        """`MEASURES` numbers for each anchor and choice, squashed, and padded with zeros."""
        columns = getattr(self, f"_{kind}")(choices)
        columns += [column - np.min(column, axis=-1, keepdims=True) for column in columns[:2]]
        table = np.zeros((len(self.anchors), len(choices), MEASURES), np.float32)
        for index, column in enumerate(columns):
            table[..., index] = column
        return np.sign(table) * np.log1p(abs(table))

    def _places(self, choices: list[Choice]) -> Floats:
        return self.candidates.positions(choices) / self.height

    def _inner(self, choices: list[Choice]) -> Floats:
        """The positions (choices, most, 2) of each choice's inner points, padded with NaN."""
        inner = np.full((len(choices), max(1, *(len(c.inner) for c in choices)), 2), np.nan)
        for row, choice in zip(inner, choices, strict=True):
            for index, point in enumerate(choice.inner):
                row[index] = self.candidates.at[point] / self.height
        return inner

    def _crossings(self, spots: Floats) -> Floats:
        """How many lines stand between each anchor and a spot."""
        starts, ends = np.array(list(self.lines.values())).reshape(-1, 2, 2).transpose(1, 0, 2)
        toward = spots - self.at
        near = self.at[..., None, :]
        far = (spots - unit(toward) * np.minimum(0.3, length(toward))[..., None])[..., None, :]
        parts = cross(ends - starts, near - starts) * cross(ends - starts, far - starts) < 0
        spans = cross(far - near, starts - near) * cross(far - near, ends - near) < 0
        return (parts & spans).sum(axis=-1)

    def _clearance(self, starts: Floats, ends: Floats) -> Floats:
        """The room between each anchor's box and a line, negative when the line cuts the box."""
        aside = normal(ends - starts)
        return abs(dot(self.at - starts, aside)) - dot(self.half, abs(aside))

    def _misfit(self, radians: Floats) -> Floats:
        """How far a drawn angle is from the number on the label; -1 without a number."""
        values = np.array([anchor.degrees or np.nan for anchor in self.anchors])[:, None]
        return np.nan_to_num(abs(np.degrees(radians) - values) / 10, nan=-1)

    def _rival(self, distances: Floats, kinds: list[bool]) -> Floats:
        """For each anchor, the least distance among the other anchors of some kind."""
        others = np.array(kinds) & ~np.eye(len(kinds), dtype=bool)
        return np.where(others[..., None], distances, 6).min(axis=1).clip(max=6)

    def _are_values(self) -> list[bool]:
        texts = (anchor.symbol.text for anchor in self.anchors)
        return [bool(text) and not text[0].isupper() and "°" not in text for text in texts]

    def _point(self, choices: list[Choice]) -> list:
        (places,) = self._places(choices)
        points = [choice.target.points[0] for choice in choices]
        distance = length(places - self.at)
        return [
            distance,
            off_box(places, self.boxes),
            self._crossings(places),
            self._rival(distance, [anchor.symbol.text.isupper() for anchor in self.anchors]),
            [self.shapes[point] for point in points],
            [point in self.centres for point in points],
            [point in self.rims for point in points],
        ]

    def _line(self, choices: list[Choice]) -> list:
        starts, ends = np.array([self.lines[c.primitives[0]] for c in choices]).transpose(1, 0, 2)
        way = unit(ends - starts)
        tips = [self.candidates.runs[choice.primitives[0]] for choice in choices]
        return [
            off_segment(self.at, starts, ends),
            np.minimum(length(self.at - starts), length(self.at - ends)),
            abs(cross(way, self.at - starts)),
            self._clearance(starts, ends),
            abs(dot(way, self.at - (starts + ends) / 2)) / (length(ends - starts) / 2 + 0.1),
            length(ends - starts),
            dot(self.half, abs(way)) - dot(self.half, abs(way[..., ::-1])),
            [sum(self.shapes[point] == 1 for point in run) for run in tips],
        ]

    def _circle(self, choices: list[Choice]) -> list:
        circles = np.array([self.circles[choice.primitives[0]] for choice in choices])
        distance, radius = length(self.at - circles[:, :2]), circles[:, 2]
        return [abs(distance - radius), distance, distance - radius, radius]

    def _segment(self, choices: list[Choice]) -> list:
        starts, ends = self._places(choices)
        way, span = unit(ends - starts), length(ends - starts)
        nearest = foot(self.at, starts, ends)
        off_middle = abs(dot(way, self.at - (starts + ends) / 2))
        distance = length(nearest - self.at) + off_middle / 2
        to_inner = length(self._inner(choices) - nearest[..., None, :])
        heads = np.array(
            [np.full((2, 2), np.nan) if a.heads is None else a.heads for a in self.anchors]
        )
        heads = heads[:, None] / self.height
        reach = unit(heads[:, :, 1] - heads[:, :, 0])
        ends_missed = abs(abs(dot(reach, ends - starts)) - length(heads[:, :, 1] - heads[:, :, 0]))
        drawn = {choice.target for choice in self.candidates.segment}
        return [
            distance,
            length(nearest - self.at),
            self._clearance(starts, ends),
            off_middle,
            off_middle / (span / 2 + 0.1) * 3,
            span,
            np.minimum(length(self.at - starts), length(self.at - ends)),
            np.nan_to_num(to_inner, nan=6).min(axis=-1).clip(max=6),
            self._crossings(nearest),
            self._rival(distance, self._are_values()),
            self._rival(distance, [anchor.symbol.kind == "bar" for anchor in self.anchors]),
            np.nan_to_num(ends_missed),
            np.nan_to_num(abs(dot(reach, self.at - (starts + ends) / 2))),
            np.nan_to_num(5 * abs(cross(reach, way))),
            dot(self.half, abs(way)),
            [len(choice.inner) for choice in choices],
            [sum(self.shapes[point] > 2 for point in choice.inner) for choice in choices],
            [not self.centres.isdisjoint(choice.inner) for choice in choices],
            [not self.centres.isdisjoint(choice.primitives) for choice in choices],
            [len(self.rims.intersection(choice.primitives)) for choice in choices],
            [sum(self.shapes[point] == 1 for point in choice.primitives) for choice in choices],
            [choice.target in drawn for choice in choices],
        ]

    def _angle(self, choices: list[Choice]) -> list:
        firsts, vertices, seconds = self._places(choices)
        one, other, toward = unit(firsts - vertices), unit(seconds - vertices), self.at - vertices
        size = (bearing(other) - bearing(one)) % _TURN
        off_bisector = abs((bearing(toward) - bearing(one) - size / 2 + np.pi) % _TURN - np.pi)
        depths = np.array([cross(one, toward), cross(toward, other)])
        rooms = depths - np.array([dot(self.half, abs(normal(arm))) for arm in (one, other)])
        inner = self._inner(choices)
        to_inner = off_segment(self.at[..., None, :], vertices[:, None], inner)
        arc_fit = self._arc_fit(vertices, bearing(one), size)
        distance = length(toward)
        return [
            distance + 3 * (-depths.min(axis=0)).clip(0),
            off_box(vertices, self.boxes),
            distance,
            size,
            5 * abs(size - np.pi / 2),
            3 * off_bisector / (size / 2 + 0.02),
            3 * depths.min(axis=0),
            depths.max(axis=0),
            3 * rooms.min(axis=0),
            rooms.max(axis=0),
            np.nan_to_num(to_inner, nan=6).min(axis=-1).clip(max=6),
            self._crossings(vertices),
            self._misfit(size),
            5 * (1 - arc_fit),
            self._rival(5 * (1 - arc_fit), [a.symbol.kind == "angle" for a in self.anchors]),
            self._rival(
                distance + 6 * (depths.min(axis=0) < 0),
                [a.symbol.kind == "perpendicular" for a in self.anchors],
            ),
            distance / (np.minimum(length(firsts - vertices), length(seconds - vertices)) + 0.1),
            [len(choice.inner) for choice in choices],
            [choice.primitives[0] in self.centres for choice in choices],
            [choice.primitives[0] in self.rims for choice in choices],
        ]

    def _arc_fit(self, vertices: Floats, starts: Floats, sizes: Floats) -> Floats:
        """The best IoU of each anchor's box with the box of an arc drawn across each angle."""
        turns = starts[:, None] + sizes[:, None] * np.linspace(0, 1, 7)
        spokes = np.stack([np.cos(turns), np.sin(turns)], axis=-1)
        radii = np.geomspace(0.4, 3, 10)[:, None, None, None]
        low, high = (vertices + radii * edge for edge in (spokes.min(axis=1), spokes.max(axis=1)))
        return overlap(np.concatenate([low - 0.2, high + 0.2], axis=-1), self.boxes).max(axis=0)

    def _arc(self, choices: list[Choice]) -> list:
        starts, ends = self._places(choices)
        circles = np.array([self.circles[choice.primitives[2]] for choice in choices])
        centres, radius, toward = circles[:, :2], circles[:, 2], self.at - circles[:, :2]
        sweep = (bearing(ends - centres) - bearing(starts - centres)) % _TURN
        turned = bearing(toward) - bearing(starts - centres) - sweep / 2
        off_middle = abs((turned + np.pi) % _TURN - np.pi)
        outside = length(toward) - radius
        to_inner = length(self._inner(choices) - self.at[..., None, :])
        distance = abs(outside) + off_middle * radius / 2
        return [
            distance,
            abs(outside) - dot(self.half, abs(unit(toward))),
            outside,
            length(toward),
            off_middle * radius,
            3 * off_middle / (sweep / 2 + 0.02),
            sweep,
            radius,
            self._misfit(sweep),
            np.nan_to_num(to_inner, nan=6).min(axis=-1).clip(max=6),
            self._crossings(centres + unit(toward) * radius[:, None]),
            self._rival(distance, ["°" in anchor.symbol.text for anchor in self.anchors]),
            [len(choice.inner) for choice in choices],
        ]

    def _region(self, choices: list[Choice]) -> list:
        outlines = [shapely.Polygon(self._places([choice])[:, 0]) for choice in choices]
        spots = shapely.points(self.at)
        offset = self.at - shapely.get_coordinates(shapely.centroid(outlines))
        return [
            length(offset),
            shapely.distance(spots, outlines),
            shapely.distance(spots, shapely.boundary(outlines)),
            abs(offset[..., 0]),
            np.sqrt(shapely.area(outlines)),
            [len(choice.target.points) for choice in choices],
        ]
