"""A prism's end face as it is drawn: its two square ways, and the levels of its corners."""

from collections.abc import Sequence
from typing import NamedTuple

_PARALLEL = 0.085
_SAME_LEVEL = 0.035  # of the face's extent


class Axes(NamedTuple):
    """The ways in the picture that a face runs across and up."""

    across: complex
    up: complex

    def of(self, position: complex) -> tuple[float, float]:
        """A position or a vector, as so much across and so much up."""
        x = (position / self.up).imag / (self.across / self.up).imag
        return x, (position / self.across).imag / (self.up / self.across).imag

    def way_of(self, vector: complex) -> int | None:
        """0 for a vector that runs across, 1 for one that runs up, and None for a slope."""
        return next((n for n, way in enumerate(self) if _are_parallel(vector, way)), None)


def _are_parallel(one: complex, other: complex) -> bool:
    return abs((one / other).imag) < _PARALLEL * abs(one / other)


def axes_of(face: Sequence[complex], shift: complex) -> Axes | None:
    """A face that stands is level and upright. One that lies must have edges that run two ways."""
    edges = [end - start for start, end in zip(face, [*face[1:], face[0]], strict=True)]
    if 0 in edges:
        return None

    if (axes := _two_ways(edges)) or not shift or _are_parallel(shift, 1j):
        return axes

    def weight(way: complex) -> tuple[bool, int, float]:
        alike = [abs(edge) for edge in edges if _are_parallel(edge, way)]
        return _are_parallel(way, 1), len(alike), sum(alike)

    across = max(
        (edge for edge in edges if abs(edge.imag) < 0.6 * abs(edge)), key=weight, default=1
    )
    return Axes(across / abs(across), -1j)


def _two_ways(edges: list[complex]) -> Axes | None:
    if len(edges) % 2 or not all(_are_parallel(e, edges[n % 2]) for n, e in enumerate(edges)):
        return None
    across, up = (max(edges[n::2], key=abs) for n in (0, 1))
    return None if _are_parallel(across, up) else Axes(across / abs(across), up / abs(up))


def levels_of(values: Sequence[float]) -> list[list[int]]:
    """The corners in groups that are drawn at one level, from the lowest."""
    slack, groups = _SAME_LEVEL * (max(values) - min(values)), list[list[int]]()
    for n in sorted(range(len(values)), key=values.__getitem__):
        if groups and values[n] - values[groups[-1][-1]] <= slack:
            groups[-1].append(n)
        else:
            groups.append([n])
    return groups
