"""The catalogue's solids, built as meshes and measured. No formula for a solid is used here."""

from collections.abc import Callable, Mapping
from functools import cache

import numpy as np
from manifold3d import Manifold

from gold_core.reasoning.mensuration.models import builds
from gold_core.reasoning.space.meshes import (
    Body,
    Measured,
    angle,
    area_facing,
    axial_section,
    ball,
    circle,
    dome,
    drum,
    hull,
    limit,
    rectangle,
    run,
)

Ways = dict[str, Callable[[], float]]

_UP, _DOWN, _CENTRE = (0, 0, 1), (0, 0, -1), (0, 0, 0)


def _bulk(body: Body) -> Ways:
    """What is measured alike on every solid."""

    def of(measure: Callable[[Manifold], float]) -> Callable[[], float]:
        return lambda: limit(lambda facets: measure(body(facets)))

    return {
        "volume": of(Manifold.volume),
        "surface area": of(Manifold.surface_area),
        "base area": of(lambda mesh: area_facing(mesh, _DOWN)),
        "top area": of(lambda mesh: area_facing(mesh, _UP)),
        "lateral area": of(
            lambda mesh: mesh.surface_area() - area_facing(mesh, _UP) - area_facing(mesh, _DOWN)
        ),
        "axial section area": of(axial_section),
        "height": of(lambda mesh: mesh.bounding_box()[5] - mesh.bounding_box()[2]),
    }


def _measured(body: Body, fixed: Mapping[str, float], ways: Ways | None = None) -> Measured:
    taken = {name: value.__float__ for name, value in fixed.items()}
    return Measured(body, _bulk(body) | taken | (ways or {}))


def _polyhedron(*points: np.ndarray) -> Body:
    mesh = cache(lambda: hull(np.vstack(points)))
    return lambda _: mesh()


def _across(radius: float, prefix: str = "") -> dict[str, float]:
    return {f"{prefix}radius": radius, f"{prefix}diameter": run((-radius, 0), (radius, 0))}


def _rim(radius: float) -> Ways:
    return {"base perimeter": lambda: limit(lambda facets: run(*circle(facets, radius)))}


def _cuboid(length: float, width: float, height: float) -> Measured:
    low, high = rectangle(length, width), rectangle(length, width, height)
    body = _polyhedron(low, high)

    def faces() -> list[float]:
        return [area_facing(body(0), way) for way in np.eye(3)]

    return _measured(
        body,
        {"length": length, "width": width, "height": height},
        {
            "base perimeter": lambda: run(*low),
            "base diagonal": lambda: run(low[0], low[2]),
            "diagonal": lambda: run(low[0], high[2]),
            "diagonal angle": lambda: angle(high[2], low[0], low[2]),
            "edge sum": lambda: run(*low) + run(*high) + sum(map(run, low[:4], high[:4])),
            "largest face area": lambda: max(faces()),
            "smallest face area": lambda: min(faces()),
        },
    )


builds("cuboid")(_cuboid)


def _renamed(solid: Measured, names: Mapping[str, str]) -> Measured:
    names = {name: name for name in solid} | dict(names)
    return Measured(solid.body, {new: _taker(solid, old) for new, old in names.items()})


def _taker(solid: Measured, name: str) -> Callable[[], float]:
    return lambda: solid[name]


@builds("cube")
def _cube(side: float) -> Measured:
    names = {"side": "length", "face area": "base area", "face diagonal": "base diagonal"}
    return _renamed(_cuboid(side, side, side), names)


@builds("prism")
def _prism(base_area: float, base_perimeter: float, height: float) -> Measured:
    """Any base of this area gives the volume, and any of this perimeter the lateral area."""
    filled, walled = (_cuboid(side, side, height) for side in (base_area**0.5, base_perimeter / 4))
    return _measured(
        filled.body,
        {"base area": base_area, "base perimeter": base_perimeter, "height": height},
        {
            "lateral area": lambda: walled["lateral area"],
            "surface area": lambda: (
                filled["surface area"] - filled["lateral area"] + walled["lateral area"]
            ),
        },
    )


def _pointed(base: np.ndarray, height: float, fixed: Mapping[str, float]) -> Measured:
    apex, middles = np.array((0, 0, height)), (base[1:] + base[:-1]) / 2
    return _measured(
        _polyhedron(base, apex),
        {**fixed, "height": height},
        {
            "base perimeter": lambda: run(*base),
            "base diagonal": lambda: run(base[0], base[2]),
            "slant height": lambda: run(apex, middles[0]),
            "slant height over the length": lambda: run(apex, middles[0]),
            "slant height over the width": lambda: run(apex, middles[1]),
            "lateral edge": lambda: run(apex, base[0]),
            "edge sum": lambda: run(*base) + sum(run(apex, corner) for corner in base[1:]),
            "edge angle": lambda: angle(apex, base[0], _CENTRE),
            "face angle": lambda: angle(apex, middles[0], _CENTRE),
        },
    )


@builds("pyramid")
def _pyramid(base_area: float, height: float) -> Measured:
    return _pointed(rectangle(base_area**0.5, base_area**0.5), height, {"base area": base_area})


@builds("square pyramid")
def _square_pyramid(side: float, height: float) -> Measured:
    return _pointed(rectangle(side, side), height, {"side": side})


@builds("rectangular pyramid")
def _rectangular_pyramid(length: float, width: float, height: float) -> Measured:
    return _pointed(rectangle(length, width), height, {"length": length, "width": width})


@builds("regular pyramid")
def _regular_pyramid(side: float, apothem: float, base_perimeter: float, height: float) -> Measured:
    """As many wedges round its axis as it has sides."""
    corner, apex, count = np.array((apothem, side / 2, 0)), (0, 0, height), base_perimeter / side
    wedge = hull(np.array([_CENTRE, corner, corner * (1, -1, 1), apex]))
    base = count * area_facing(wedge, _DOWN)
    lateral = count * (
        wedge.surface_area() - area_facing(wedge, _DOWN) - height * run(_CENTRE, corner)
    )
    fixed = {"side": side, "apothem": apothem, "base perimeter": base_perimeter, "height": height}
    fixed |= {"slant height": run(apex, (apothem, 0, 0)), "lateral edge": run(apex, corner)}
    fixed |= {"base area": base, "lateral area": lateral, "surface area": base + lateral}
    square = rectangle(base**0.5, base**0.5)
    return _measured(_pointed(square, height, {}).body, fixed)


@builds("tetrahedron")
def _tetrahedron(side: float) -> Measured:
    """As alternate corners of a cube are, with one face then laid level."""
    corners = np.array([(0, 0, 0), (1, 1, 0), (1, 0, 1), (0, 1, 1)])
    corners = corners * side / run(corners[0], corners[1])
    centre = corners[1:].mean(axis=0)
    return _pointed(circle(3, run(centre, corners[1])), run(centre, corners[0]), {"side": side})


@builds("cylinder")
def _cylinder(radius: float, height: float) -> Measured:
    diagonal = run((-radius, 0), (radius, height))
    fixed = _across(radius) | {"height": height, "diagonal": diagonal}
    return _measured(drum(radius, radius, height), fixed, _rim(radius))


@builds("half cylinder")
def _half_cylinder(radius: float, height: float) -> Measured:
    def arc(facets: int, z: float = 0) -> np.ndarray:
        return circle(facets, radius, z)[: facets // 2 + 1]

    body = cache(lambda facets: hull([*arc(facets), *arc(facets, height)]))
    walls = _bulk(body)["lateral area"]
    return _measured(
        body,
        _across(radius) | {"height": height},
        {
            "lateral area": lambda: walls() - limit(lambda n: area_facing(body(n), (0, -1, 0))),
            "base perimeter": lambda: limit(lambda facets: run(*arc(facets), arc(facets)[0])),
        },
    )


@builds("cone")
def _cone(radius: float, height: float) -> Measured:
    apex, left, right = (0, 0, height), (-radius, 0, 0), (radius, 0, 0)

    def unrolled(facets: int) -> float:
        rim = circle(facets, radius)
        return facets * angle(rim[0], apex, rim[1])

    return _measured(
        drum(radius, 0, height),
        _across(radius) | {"height": height, "slant height": run(apex, right)},
        _rim(radius)
        | {
            "face angle": lambda: angle(apex, right, left),
            "apex angle": lambda: angle(left, apex, right),
            "sector angle": lambda: limit(unrolled),
        },
    )


@builds("frustum")
def _frustum(bottom_radius: float, top_radius: float, height: float) -> Measured:
    fixed = {"height": height, "slant height": run((bottom_radius, 0), (top_radius, height))}
    fixed |= _across(bottom_radius, "bottom ") | _across(top_radius, "top ")
    return _measured(drum(bottom_radius, top_radius, height), fixed)


@builds("pyramid frustum")
def _pyramid_frustum(length: float, width: float, top_length: float, height: float) -> Measured:
    base = rectangle(length, width)
    top = base * top_length / length + (0, 0, height)
    fixed = {"length": length, "width": width, "top length": top_length, "height": height}

    def slant(side: int) -> float:
        return run(base[side : side + 2].mean(axis=0), top[side : side + 2].mean(axis=0))

    ways: Ways = {
        "top width": lambda: run(top[1], top[2]),
        "slant height over the length": lambda: slant(0),
        "slant height over the width": lambda: slant(1),
        "lateral edge": lambda: run(base[0], top[0]),
    }
    return _measured(_polyhedron(base, top), fixed, ways)


@builds("sphere")
def _sphere(radius: float) -> Measured:
    return _measured(ball(radius), _across(radius), _rim(radius))


@builds("hemisphere")
def _hemisphere(radius: float) -> Measured:
    return _measured(dome(radius), _across(radius), _rim(radius))


def _hollow(outer: Body, inner: Body, inner_radius: float, thickness: float) -> Measured:
    """The wall between two solids. Its measures need no cut, since one lies within the other."""
    whole, cavity = _bulk(outer), _bulk(inner)
    fixed = _across(inner_radius + thickness, "outer ") | _across(inner_radius, "inner ")

    def both(name: str, sign: int) -> float:
        return whole[name]() + sign * cavity[name]()

    return _measured(
        cache(lambda facets: outer(facets) - inner(facets)),
        fixed | {"thickness": thickness},
        {
            "volume": lambda: both("volume", -1),
            "inner volume": cavity["volume"],
            "base area": lambda: both("base area", -1),
            "lateral area": lambda: both("lateral area", 1),
            "surface area": lambda: (
                both("lateral area", 1) + both("base area", -1) + both("top area", -1)
            ),
            "height": whole["height"],
            "outer area": whole["surface area"],
        },
    )


@builds("hollow cylinder")
def _hollow_cylinder(inner_radius: float, thickness: float, height: float) -> Measured:
    outer, inner = (drum(r, r, height) for r in (inner_radius + thickness, inner_radius))
    return _hollow(outer, inner, inner_radius, thickness)


@builds("hollow hemisphere")
def _hollow_hemisphere(inner_radius: float, thickness: float) -> Measured:
    return _hollow(dome(inner_radius + thickness), dome(inner_radius), inner_radius, thickness)


@builds("hollow sphere")
def _hollow_sphere(inner_radius: float, thickness: float) -> Measured:
    inner = ball(inner_radius)
    shell = _hollow(
        ball(inner_radius + thickness),
        lambda facets: inner(facets).translate((0, 0, thickness)),
        inner_radius,
        thickness,
    )
    return _renamed(shell, {"surface area": "outer area"})
