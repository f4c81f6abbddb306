"""Frames, projections and edges. In space x runs right, y away from the viewer, and z up."""

from dataclasses import dataclass, replace
from math import cos, radians, sin
from random import Random

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gold_core.synthesis.plane import Path, polar

Vector = NDArray[np.float64]
X, Y, Z = np.eye(3)


def normalised(vector: Vector) -> Vector:
    return vector / np.linalg.norm(vector)


@dataclass(frozen=True, eq=False)
class Frame:
    """Where a part stands: `u` and `v` span its base, and `w` is its axis."""

    origin: Vector
    u: Vector
    v: Vector
    w: Vector

    def at(self, position: complex, level: float = 0) -> Vector:
        return self.origin + self.way(position) + level * self.w

    def way(self, direction: complex) -> Vector:
        return direction.real * self.u + direction.imag * self.v

    def local(self, points: Vector) -> Vector:
        return (points - self.origin) @ np.array([self.u, self.v, self.w]).T

    def moved(self, position: complex = 0, level: float = 0) -> "Frame":
        return replace(self, origin=self.at(position, level))

    def inverted(self) -> "Frame":
        return replace(self, w=-self.w)


UPRIGHT = Frame(np.zeros(3), X, Y, Z)
RECEDING = Frame(np.zeros(3), X, Z, Y)


@dataclass(frozen=True, eq=False)
class Projection:
    """A parallel projection, by where it draws the three axes. `towards` points at the viewer."""

    axes: Path
    towards: Vector
    shift: complex = 0

    @classmethod
    def of(cls, x: complex, y: complex, z: complex) -> "Projection":
        axes = np.array([x, y, z], np.complex128)
        return cls(axes, normalised(np.cross(axes.real, axes.imag)))

    def __call__(self, point: Vector) -> complex:
        return complex(point @ self.axes + self.shift)

    def path(self, points: ArrayLike) -> Path:
        return np.asarray(points) @ self.axes + self.shift

    def way(self, direction: Vector) -> complex:
        return complex(direction @ self.axes)

    def behind(self, position: complex) -> Vector:
        """One of the points that are drawn at a position."""
        offset = position - self.shift
        return np.linalg.pinv([self.axes.real, self.axes.imag]) @ [offset.real, offset.imag]

    def rolled(self, degrees: float) -> "Projection":
        return replace(self, axes=self.axes * polar(degrees))


def oblique(rng: Random, from_right: bool = False) -> Projection:
    """As on a blackboard: the front is true, and depth runs off at a slope."""
    depth = polar(rng.choice([45, 30, rng.uniform(25, 55)]), rng.uniform(0.4, 0.75))
    return Projection.of(1, depth if from_right or rng.random() < 0.82 else -depth.conjugate(), 1j)


def turned(yaw: float, pitch: float) -> Projection:
    """The view from so many degrees to the right, and so many above."""
    across, tilt = polar(yaw), sin(radians(pitch))
    x, y = complex(across.real, -across.imag * tilt), complex(across.imag, across.real * tilt)
    return Projection.of(x, y, 1j * cos(radians(pitch)))


def level(rng: Random) -> Projection:
    """From the front and a little above, as round solids are drawn."""
    return turned(0, rng.triangular(9, 30, 17))


def aslant(rng: Random) -> Projection:
    """Isometric, or from any other corner."""
    if rng.random() < 0.3:
        return turned(45, rng.choice([35.264, rng.uniform(18, 30)]))
    return turned(rng.choice([1, 1, -1]) * rng.uniform(16, 40), rng.uniform(13, 32))


def cornerwise(rng: Random) -> Projection:
    """Any view that shows three faces of a box."""
    return oblique(rng) if rng.random() < 0.65 else aslant(rng)


@dataclass(frozen=True, eq=False)
class Straight:
    """A straight edge."""

    start: Vector
    end: Vector

    def at(self, shares: ArrayLike) -> Vector:
        return self.start + np.asarray(shares)[..., None] * (self.end - self.start)

    def part(self, first: float, last: float) -> "Straight":
        return Straight(self.at(first), self.at(last))

    def locate(self, view: Projection, positions: Path) -> tuple[Vector, Vector]:
        """How far along its picture each position is, and how far to one side."""
        relative = (positions - view(self.start)) / view.way(self.end - self.start)
        return relative.real, relative.imag


@dataclass(frozen=True, eq=False)
class Arc:
    """A circular edge. `u` and `v` are its radii at 0° and 90°."""

    centre: Vector
    u: Vector
    v: Vector
    start: float = 0
    sweep: float = 360

    def at(self, shares: ArrayLike) -> Vector:
        turns = np.radians(self.start + self.sweep * np.asarray(shares))[..., None]
        return self.centre + np.cos(turns) * self.u + np.sin(turns) * self.v

    def part(self, first: float, last: float) -> "Arc":
        sweep = (last - first) * self.sweep
        return replace(self, start=self.start + first * self.sweep, sweep=sweep)

    def locate(self, view: Projection, positions: Path) -> tuple[Vector, Vector]:
        """How far along its picture each position is, and how far outside."""
        u, v, offsets = view.way(self.u), view.way(self.v), positions - view(self.centre)
        x, y = (offsets / v).imag / (u / v).imag, (offsets / u).imag / (v / u).imag
        turns = (np.degrees(np.arctan2(y, x)) - self.start + 1e-3) % 360 - 1e-3
        return turns / self.sweep, np.hypot(x, y) - 1

    def roundness(self, view: Projection) -> float:
        """Its picture's minor axis over the major one."""
        u, v = view.way(self.u), view.way(self.v)
        one, other = abs(u + 1j * v), abs(u - 1j * v)
        return abs(one - other) / (one + other)


Edge = Straight | Arc
