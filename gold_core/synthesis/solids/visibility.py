"""Which stretches of edge are hidden: each is cut at its crossings, and a ray tests each piece."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

from gold_core.synthesis.solids.parts import Loft, Mask
from gold_core.synthesis.solids.scene import Body, Scene
from gold_core.synthesis.solids.space import Arc, Edge, Projection, Straight, Vector

SKIN = 0.002  # A ray that goes less deep only grazes a solid.
_RAY = np.linspace(0.05, 1.6, 130) ** 2
_SHARES = np.linspace(0, 1, 145)
_SHORTEST = 0.004  # of an edge


class Run(NamedTuple):
    """A stretch of a body's edge that is all seen or all hidden."""

    edge: Edge
    is_hidden: bool
    whole: Edge
    body: Body


def runs_of(scene: Scene) -> list[Run]:
    """Every edge of a scene, in stretches."""
    owners = _edges(scene)
    cuts = dict(zip(owners, _cuts(list(owners), scene.view), strict=True))
    hidden: dict[Edge, Mask] = {}
    for body in scene.bodies:
        own = [edge for edge, owner in owners.items() if owner is body]
        for is_contour, group in groupby(own, partial(_is_cones_side, body)):
            edges = list(group)
            middles = [edge.at((cuts[edge][1:] + cuts[edge][:-1]) / 2) for edge in edges]
            screens = [one for one in screens_of(scene, body) if one is not body or not is_contour]
            flags = are_hidden(scene, np.concatenate(middles), screens)
            starts = np.cumsum([len(points) for points in middles])
            hidden |= zip(edges, np.split(flags, starts[:-1]), strict=True)
    return [
        Run(edge.part(first, last), is_hidden, edge, body)
        for edge, body in owners.items()
        for first, last, is_hidden in _stretches(edge, cuts[edge], hidden[edge])
    ]


def screens_of(scene: Scene, body: Body) -> list[Body]:
    """The bodies that can hide one."""
    return [other for other in scene.bodies if other.is_visible_within == body.is_visible_within]


def are_hidden(scene: Scene, points: Vector, screens: list[Body]) -> Mask:
    """Whether material lies between each point and the viewer."""
    rays = points[:, None] + _RAY[:, None] * scene.view.towards
    return np.asarray(scene.holds(rays, SKIN, screens).any(axis=1))


def _edges(scene: Scene) -> dict[Edge, Body]:
    """Each edge once, though two joined solids share it."""
    found = [(edge, body) for body in scene.bodies for edge in body.part.edges(scene.view)]
    found += [(edge, scene.bodies[0]) for edge in scene.edges]
    distinct: dict[frozenset[tuple[float, ...]], tuple[Edge, Body]] = {}
    for edge, body in found:
        points = edge.at([0, 0.25, 0.5, 0.75, 1]).round(5).tolist()
        distinct.setdefault(frozenset(map(tuple, points)), (edge, body))
    return dict(distinct.values())


def _is_cones_side(body: Body, edge: Edge) -> bool:
    """Such a side is drawn a little off the true outline, so the cone itself must not hide it."""
    part = body.part
    is_cone = isinstance(part, Loft) and part.top != 1 and bool(part.profile.sides.rings)
    return is_cone and isinstance(edge, Straight) and not body.out_of


def _cuts(edges: list[Edge], view: Projection) -> list[Vector]:
    """For each edge, the shares of it at which another crosses or touches it in the picture."""
    paths = view.path([edge.at(_SHARES) for edge in edges])
    found: list[list[float]] = [[] for _ in edges]
    for n, other in enumerate(edges):
        along, aside = other.locate(view, paths)
        before, after = aside[:, :-1], aside[:, 1:]
        rows, steps = np.nonzero((before * after <= 0) & (abs(before - after) > 1e-7))
        rest = before[rows, steps] / (before - after)[rows, steps]
        crossings = paths[rows, steps] + rest * (paths[rows, steps + 1] - paths[rows, steps])
        is_on = abs(other.locate(view, crossings)[0] - 0.5) < 0.5 + 1e-4
        for row, step in zip(rows[is_on], (steps + rest)[is_on], strict=True):
            found[row].append(step * _SHARES[1])
        ends = np.s_[:, :: len(_SHARES) // 2]
        found[n] += along[ends][abs(aside[ends]) < 1e-6].tolist() if isinstance(other, Arc) else []
    return [_spaced(shares) for shares in found]


def _spaced(shares: list[float]) -> Vector:
    kept = [0.0]
    for share in sorted(shares):
        if kept[-1] + _SHORTEST < share < 1 - _SHORTEST:
            kept.append(share)
    return np.array([*kept, 1])


def _stretches(edge: Edge, cuts: Vector, hidden: Mask) -> Iterator[tuple[float, float, bool]]:
    turns = np.flatnonzero(hidden[1:] != hidden[:-1]) + 1
    bounds = [(cuts[n], bool(hidden[n])) for n in (0, *turns)] + [(1.0, False)]
    if isinstance(edge, Arc) and edge.sweep == 360 and len(turns) and hidden[0] == hidden[-1]:
        bounds = [*bounds[1:-1], (1 + bounds[1][0], False)]
    for (first, is_hidden), (last, _) in pairwise(bounds):
        yield first, last, is_hidden
