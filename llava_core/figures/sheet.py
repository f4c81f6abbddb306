"""What a figure consists of, before it has pixels. Positions are complex numbers, with y up."""

import cmath
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Literal, NamedTuple

Manner = Literal["edge", "hidden", "guide"]
Segment = tuple[complex, complex]

_THINNEST = 0.45  # No size is drawn smaller than this share of the largest, so that labels fit.


class Measure(NamedTuple):
    """A label along a segment. An edge may get a dimension line, and one apart always does."""

    text: str
    start: complex
    end: complex
    place: Literal["edge", "inside", "apart"]


class Note(NamedTuple):
    """A label beside a position, towards a direction if it has one."""

    text: str
    at: complex
    towards: complex = 0


@dataclass
class Sheet:
    """A shape reads `sizes`, and adds its strokes. Only the measures in `labels` are shown."""

    sizes: dict[str, float]
    labels: dict[str, str]
    names: Sequence[str]
    rng: Random
    turn: complex = 1
    strokes: list[tuple[Sequence[complex], Manner]] = field(default_factory=list)
    faces: list[tuple[Sequence[complex], float]] = field(default_factory=list)
    measures: list[Measure] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    dots: list[complex] = field(default_factory=list)
    corners: list[tuple[complex, complex, complex]] = field(default_factory=list)
    vertices: dict[str, complex] = field(default_factory=dict)

    def proportions(self, *sizes: float) -> list[float]:
        """The sizes as they are drawn: roughly to scale, with the largest near 1."""
        shares = (max(size / max(sizes), _THINNEST) for size in sizes)
        return [share * self.rng.uniform(0.93, 1.07) for share in shares]

    def stroke(self, *points: complex, manner: Manner = "edge") -> None:
        """Draw a line through points."""
        self.strokes.append((points, manner))

    def fill(self, points: Sequence[complex], depth: float = 0.6) -> None:
        """Colour a face, if the style has colours. `depth` runs from 0, white, to 1."""
        self.faces.append((points, depth))

    def edge(self, symbol: str, *options: Segment) -> None:
        """Label one of several drawn edges that have the same length."""
        if symbol in self.labels:
            self.measures.append(Measure(self.labels[symbol], *self.rng.choice(options), "edge"))

    def guide(self, symbol: str, start: complex, end: complex, square: complex = 0) -> None:
        """Draw and label a line such as a radius. It meets the direction `square` at its start."""
        if symbol in self.labels:
            self.stroke(start, end, manner="guide")
            self.measures.append(Measure(self.labels[symbol], start, end, "inside"))
            if square:
                self.right_angle(start, end, start + square)

    def altitude(self, symbol: str, foot: complex, top: complex, side: int = 1) -> None:
        """Label a height inside the shape, or beside it, away from the `side` that has labels."""
        if symbol not in self.labels or self.rng.random() < 0.75:
            self.guide(symbol, foot, top, square=side)
            return
        reach = max(-side * point.real for points, _ in self.strokes for point in points)
        beside = -side * (reach + 0.03) - foot.real
        self.stroke(top, top + beside, manner="guide")
        self.measures.append(Measure(self.labels[symbol], foot + beside, top + beside, "apart"))

    def angle(self, symbol: str, vertex: complex, one: complex, other: complex) -> None:
        """Label the angle from one arm anticlockwise to the other."""
        if symbol in self.labels:
            first = cmath.phase(one - vertex)
            sweep = (cmath.phase(other - vertex) - first) % cmath.tau
            marks = [vertex + cmath.rect(0.1, first + sweep * step / 12) for step in range(13)]
            self.stroke(*marks)
            self.notes.append(Note(self.labels[symbol], marks[6], marks[6] - vertex))

    def right_angle(self, vertex: complex, one: complex, other: complex) -> None:
        """Mark a right angle."""
        self.corners.append((vertex, one, other))

    def name(self, *points: complex) -> None:
        """Letter the vertices, if the sketch has names for them."""
        for name, point in zip(self.names, points, strict=False):
            self.vertices[name] = point
            self.notes.append(Note(name, point))


def arc(centre: complex, radius: float, start: float, end: float, flat: float = 1) -> list[complex]:
    """Points along a circle between two angles in degrees, with its height scaled by `flat`."""
    angles = (cmath.pi / 180 * (start + (end - start) * step / 48) for step in range(49))
    rim = (cmath.rect(radius, angle) for angle in angles)
    return [centre + complex(point.real, point.imag * flat) for point in rim]
