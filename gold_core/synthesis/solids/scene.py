"""Solids in space, with where their measures run and what is to be said of them."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from gold_core.diagram.solids import SolidKind
from gold_core.synthesis.solids.parts import Mask, Part
from gold_core.synthesis.solids.space import Edge, Projection, Vector


class Span(NamedTuple):
    """One place where a measure runs: along an edge, or else on a line drawn for it.

    That line meets the direction `square` at a right angle, at its start.
    """

    measure: str
    start: Vector
    end: Vector
    is_edge: bool = False
    square: Vector | None = None

    @property
    def length(self) -> float:
        return float(np.linalg.norm(self.end - self.start))


class Corner(NamedTuple):
    """An angle in space."""

    one: Vector
    vertex: Vector
    other: Vector


@dataclass(eq=False)
class Body:
    """One solid. Its `kind` is None if a `Diagram` has no name for it.

    `givens` lists the sets of measures that books print on it, with commas between them.
    `squares` are right angles that books mark, and `angles` are others that they ask for.
    """

    kind: SolidKind | None
    part: Part
    spans: list[Span]
    givens: list[str]
    corners: list[Vector] = field(default_factory=list)
    squares: list[Corner] = field(default_factory=list)
    angles: list[Corner] = field(default_factory=list)
    on: "Body | None" = None
    out_of: "Body | None" = None
    is_visible_within: bool = False  # as a ball in a glass box


class Label(NamedTuple):
    """What to print for a measure. With no span of that name, it is printed under the solid."""

    body: Body
    measure: str
    text: str


@dataclass
class Scene:
    """`edges` are further ones, as of water. `tints` are convex sets of points to colour.

    `joins` are lines between named points, and `ticks` are sets of equal edges.
    """

    view: Projection
    bodies: list[Body] = field(default_factory=list)
    edges: list[Edge] = field(default_factory=list)
    tints: list[Vector] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)
    names: dict[str, Vector] = field(default_factory=dict)
    joins: list[tuple[Vector, Vector]] = field(default_factory=list)
    squares: list[Corner] = field(default_factory=list)
    degrees: list[tuple[Corner, str]] = field(default_factory=list)
    ticks: list[list[Span]] = field(default_factory=list)
    shows_hidden: bool | None = None  # None leaves it to the look

    def add(self, body: Body) -> Body:
        self.bodies.append(body)
        return body

    def holds(self, points: Vector, margin: float, bodies: list[Body]) -> Mask:
        """Which points are in the material of some bodies."""
        held = np.zeros(points.shape[:-1], bool)
        for body in bodies:
            if body.out_of and not body.is_visible_within:
                held &= ~body.part.holds(points, -margin)
            else:
                held |= body.part.holds(points, margin)
        return held
