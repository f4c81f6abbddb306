"""Solids as meshes that stand on the plane z = 0 about the z axis, and what is measured on them.

A round solid is meshed twice. Its error falls with the square of the facets' size, so Richardson's
extrapolation of the two measures is good to about one part in a million.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import cache

import numpy as np
from manifold3d import Manifold
from numpy.typing import ArrayLike, NDArray

Body = Callable[[int], Manifold]  # a mesh, given the number of facets in a full turn

_FACETS = 48


class Measured(Mapping[str, float]):
    """Measures that are each taken when first asked for. `body` is the solid that they are of."""

    def __init__(self, body: Body, ways: Mapping[str, Callable[[], float]]) -> None:
        self.body = body
        self._ways = ways
        self._taken: dict[str, float] = {}

    def __getitem__(self, name: str) -> float:
        if name not in self._taken:
            self._taken[name] = float(self._ways[name]())
        return self._taken[name]

    def __contains__(self, name: object) -> bool:
        return name in self._ways

    def __iter__(self) -> Iterator[str]:
        return iter(self._ways)

    def __len__(self) -> int:
        return len(self._ways)


def limit(measure: Callable[[int], float]) -> float:
    """What a measure tends to as the facets get finer."""
    return (4 * measure(2 * _FACETS) - measure(_FACETS)) / 3


def hull(points: ArrayLike) -> Manifold:
    """The convex solid on some points. It is found in a unit box, where a wire loses no corners."""
    corners = np.array(points, float)
    spans = np.ptp(corners, axis=0).clip(1e-300)
    return Manifold.hull_points(corners / spans).scale(spans.tolist())


def circle(facets: int, radius: float, z: float = 0) -> NDArray[np.floating]:
    """The corners of a level circle, with the first again at the end."""
    turns = np.linspace(0, 2 * np.pi, facets + 1) % (2 * np.pi)
    return np.stack([radius * np.cos(turns), radius * np.sin(turns), np.full(facets + 1, z)], -1)


def rectangle(length: float, width: float, z: float = 0) -> NDArray[np.floating]:
    """The corners of a level rectangle, with the first again at the end."""
    signs = ((-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1))
    return np.array([(x * length / 2, y * width / 2, z) for x, y in signs])


def drum(bottom: float, top: float, height: float) -> Body:
    """The solid between two level circles."""
    return cache(lambda facets: hull([*circle(facets, bottom), *circle(facets, top, height)]))


def dome(radius: float) -> Body:
    """The upper half of a ball."""
    return cache(lambda facets: _unit_ball(facets, 0).scale((radius,) * 3))


def ball(radius: float) -> Body:
    """A ball, resting on the plane."""
    return cache(lambda facets: _unit_ball(facets, -1).translate((0, 0, 1)).scale((radius,) * 3))


@cache
def _unit_ball(facets: int, lowest: int) -> Manifold:
    climbs = np.arange(lowest * facets // 4, facets // 4 + 1) * 2 * np.pi / facets
    return hull(np.concatenate([circle(facets, np.cos(up).round(12), np.sin(up)) for up in climbs]))


def area_facing(mesh: Manifold, way: ArrayLike) -> float:
    """The area of the flat faces that look one way."""
    data = mesh.to_mesh64()
    first, second, third = data.vert_properties[:, :3][data.tri_verts.T]
    normals = np.cross(second - first, third - first) / 2
    areas = np.linalg.norm(normals, axis=1)
    return float(areas[normals @ np.array(way) > areas * (1 - 1e-12)].sum())


def axial_section(mesh: Manifold) -> float:
    """The area of the section by an upright plane through the axis."""
    return mesh.rotate((90, 0, 0)).slice(0).area()


def run(*points: ArrayLike) -> float:
    """The length of the path through some points."""
    return float(np.linalg.norm(np.diff(np.array(points, float), axis=0), axis=1).sum())


def angle(first: ArrayLike, vertex: ArrayLike, last: ArrayLike) -> float:
    """The degrees between two rays."""
    one, other = np.subtract(first, vertex), np.subtract(last, vertex)
    return float(np.degrees(np.arctan2(np.linalg.norm(np.cross(one, other)), one @ other)))
