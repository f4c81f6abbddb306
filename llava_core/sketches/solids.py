"""Sketches of solids, as the generator's scenes. A round one takes a radius r or a diameter d."""

from random import Random

import numpy as np

from gold_core.synthesis.solids import polyhedra, revolved
from gold_core.synthesis.solids.polyhedra import rectangle, regular
from gold_core.synthesis.solids.scene import Body, Label, Scene, Span
from gold_core.synthesis.solids.space import (
    RECEDING,
    UPRIGHT,
    Arc,
    Projection,
    cornerwise,
    level,
    oblique,
    turned,
)
from llava_core.sketches import Sketch
from llava_core.sketches.sizing import drawn_sizes, proportions

_ACROSS = {"r": "radius", "d": "diameter"}


def _add(scene: Scene, sketch: Sketch, body: Body, **measures: str) -> Scene:
    """Add a body with each symbol's label on its measure, or on several parted by commas."""
    body.on = scene.bodies[0] if scene.bodies else None
    scene.add(body)
    for symbol, text in sketch.labels.items():
        names = measures[symbol].split(",") if symbol in measures else []
        scene.labels += [Label(body, name, text) for name in names]
    return scene


def _flat(sketch: Sketch, rng: Random, body: Body, **measures: str) -> Scene:
    """A polyhedron. One with letters is seen from the right, as their order assumes."""
    scene = Scene(oblique(rng, from_right=True) if sketch.names else cornerwise(rng))
    scene.names = dict(zip(sketch.names, body.corners, strict=False))
    return _add(scene, sketch, body, **measures)


def cuboid(sketch: Sketch, rng: Random) -> Scene:
    """Length l, width w, height h, space diagonal D. Its first three sizes give its shape."""
    body = polyhedra.cuboid(UPRIGHT, *proportions(rng, *list(sketch.sizes.values())[:3]))
    return _flat(sketch, rng, body, l="length", w="width", h="height", D="diagonal")


def cube(sketch: Sketch, rng: Random) -> Scene:
    """Edge a, labelled once or in all three directions; space diagonal D."""
    edges = rng.choice(["length", "length,width,height"])
    return _flat(sketch, rng, polyhedra.cuboid(UPRIGHT, 1, 1, 1), a=edges, D="diagonal")


def wedge(sketch: Sketch, rng: Random) -> Scene:
    """A prism of height h on a right triangle with legs a and b and hypotenuse c."""
    a, b, height = drawn_sizes(sketch, "abh", rng)
    frame, stretch = rng.choice([(RECEDING, 1.4), (RECEDING, 1.4), (UPRIGHT, 1)])
    body = polyhedra.wedge(frame, a, b, stretch * height)
    scene = _flat(sketch, rng, body, a="base", b="base height", c="hypotenuse", h="length")
    scene.squares.append(body.squares[frame is UPRIGHT])
    return scene


def tent(sketch: Sketch, rng: Random) -> Scene:
    """A prism of length l on an isosceles triangle with base b, height t and legs s."""
    b, t, length = drawn_sizes(sketch, "btl", rng)
    body = polyhedra.tent(RECEDING, b, max(t, 0.75 * b) * 1j, 1.4 * length)
    return _flat(sketch, rng, body, b="base", t="base height", s="left side", l="length")


def trough(sketch: Sketch, rng: Random) -> Scene:
    """A prism of length l on a trapezoid with parallel sides a and b, which are t apart."""
    b, t, length = drawn_sizes(sketch, "btl", rng)
    lower, upper = rng.sample([b, b * rng.uniform(0.5, 0.7)], 2)
    body = polyhedra.trough(RECEDING, lower, upper, t, 1.4 * length)
    return _flat(sketch, rng, body, a="top", b="bottom", t="base height", l="length")


def regular_prism(sketch: Sketch, rng: Random) -> Scene:
    """A prism of height h on a regular n-gon with side a."""
    across, height = proportions(rng, 1.6 * sketch.sizes["a"], sketch.sizes["h"])
    body = polyhedra.regular_prism(UPRIGHT, round(sketch.sizes["n"]), across / 2, height)
    return _flat(sketch, rng, body, a=body.spans[0].measure, h="length")


def house(sketch: Sketch, rng: Random) -> Scene:
    """A box of width w, height h and length l, under a roof of height t."""
    w, h, length = drawn_sizes(sketch, "whl", rng)
    body = polyhedra.house(RECEDING, w, h, w * rng.uniform(0.55, 0.75), 1.4 * length)
    scene = _flat(sketch, rng, body, w="width", h="wall height", t="roof height", l="length")
    scene.joins.append((body.corners[2], body.corners[4]))
    return scene


def step(sketch: Sketch, rng: Random) -> Scene:
    """An L-shaped prism of width w. It is l by h overall; its top is a long, its step b high."""
    length, h, w = drawn_sizes(sketch, "lhw", rng)
    a, b = length * rng.uniform(0.35, 0.55), h * rng.uniform(0.35, 0.55)
    section = [0, length, length + b * 1j, a + b * 1j, a + h * 1j, h * 1j]
    body = polyhedra.stepped(RECEDING, section, w)
    return _flat(sketch, rng, body, l="edge 1", b="edge 2", a="edge 5", h="edge 6", w="length")


def pyramid(sketch: Sketch, rng: Random) -> Scene:
    """Height h, slant height s, lateral edge e, on a square a, a rectangle l by w, or an n-gon."""
    sizes = sketch.sizes
    across = [sizes.get(symbol) or sizes["a"] for symbol in "lw"]
    length, width, height = proportions(rng, *across, sizes.get("h", across[0]))
    height = max(height, 0.8 * length, 0.8 * width)
    if sizes.get("n", 4) != 4:
        body = polyhedra.pyramid(UPRIGHT, regular(round(sizes["n"]), 0.6 * length), height)
        return _flat(sketch, rng, body, a="segment", h="height", s="slant height")
    body = polyhedra.pyramid(UPRIGHT, rectangle(length, width), height)
    measures = {"l": "length", "w": "width", "a": rng.choice(["length", "length,width"])}
    return _flat(sketch, rng, body, **measures, h="height", s="end slant height", e="lateral edge")


def leaning_pyramid(sketch: Sketch, rng: Random) -> Scene:
    """A pyramid on a rectangle ABCD, with its apex straight above A."""
    length, width, height = proportions(rng, *list(sketch.sizes.values())[:3])
    base = [0, -length * 1j, width - length * 1j, width]
    return _flat(sketch, rng, polyhedra.pyramid(UPRIGHT, base, height))


def pyramid_frustum(sketch: Sketch, rng: Random) -> Scene:
    """Height h, between squares with sides b below and a above."""
    b, height = drawn_sizes(sketch, "bh", rng)
    body = polyhedra.pyramid_frustum(UPRIGHT, rectangle(b, b), height, rng.uniform(0.45, 0.65))
    return _flat(sketch, rng, body, a="top", b="bottom", h="height")


def tower(sketch: Sketch, rng: Random) -> Scene:
    """A square prism with side a and height h, under a pyramid of height t and slant height s."""
    a, h, t = drawn_sizes(sketch, "aht", rng)
    scene = _flat(sketch, rng, polyhedra.cuboid(UPRIGHT, a, a, h), a="length,width", h="height")
    roof = polyhedra.pyramid(UPRIGHT.moved(level=h), rectangle(a, a), max(t, 0.7 * a))
    return _add(scene, sketch, roof, t="height", s="end slant height")


def _round(sketch: Sketch, symbols: str, rng: Random) -> list[float]:
    """The radius and some heights, as they are drawn."""
    sizes = sketch.sizes
    across, *heights = proportions(rng, 2 * sizes["r"], *(sizes[symbol] for symbol in symbols))
    return [max(across, 0.6) / 2, *heights]


def _drum(sketch: Sketch, view: Projection, radius: float, height: float) -> Scene:
    body = revolved.cylinder(UPRIGHT, view, radius, height)
    return _add(Scene(view), sketch, body, **_ACROSS, h="height")


def cylinder(sketch: Sketch, rng: Random) -> Scene:
    """Height h. Two names go to a point of the lower rim and the opposite point of the upper."""
    radius, height = _round(sketch, "h", rng)
    is_lying = height > 2 * radius and not sketch.names and rng.random() < 0.3
    view = turned(0, 26).rolled(-90) if is_lying else level(rng)
    scene = _drum(sketch, view, radius, height)
    ends = UPRIGHT.at(-radius), UPRIGHT.at(radius, height)
    scene.names = dict(zip(sketch.names, ends, strict=False))
    return scene


def tube(sketch: Sketch, rng: Random) -> Scene:
    """Height h, with an outer radius R and an inner radius r."""
    view, height = turned(0, 28), _round(sketch, "h", rng)[1]
    body = revolved.pipe(UPRIGHT, view, 0.5, rng.uniform(0.26, 0.36), height)
    return _add(Scene(view), sketch, body, r="inner radius", R="radius", h="height")


def cone(sketch: Sketch, rng: Random) -> Scene:
    """Height h and slant height s, on its base or on its tip."""
    (radius, height), view = _round(sketch, "h", rng), level(rng)
    frame = UPRIGHT.inverted() if rng.random() < 0.25 else UPRIGHT
    body = revolved.cone(frame, view, radius, max(height, 1.5 * radius))
    return _add(Scene(view), sketch, body, **_ACROSS, h="height", s="slant height")


def cone_frustum(sketch: Sketch, rng: Random) -> Scene:
    """Height h and slant height s, between the radii R below and r above."""
    view, height = level(rng), min(_round(sketch, "h", rng)[1], 0.9)
    body = revolved.frustum(UPRIGHT, view, 0.55, height, rng.uniform(0.5, 0.7))
    return _add(Scene(view), sketch, body, R="radius", r="top radius", h="height", s="slant height")


def sphere(sketch: Sketch, rng: Random) -> Scene:
    return _add(Scene(level(rng)), sketch, revolved.sphere(UPRIGHT, 0.5), **_ACROSS)


def hemisphere(sketch: Sketch, rng: Random) -> Scene:
    """A dome or a bowl."""
    frame = rng.choice([UPRIGHT, UPRIGHT.inverted()])
    return _add(Scene(level(rng)), sketch, revolved.hemisphere(frame, 0.5), **_ACROSS)


def cut_sphere(sketch: Sketch, rng: Random) -> Scene:
    """A sphere of radius R, cut at the distance t from its centre in a circle of radius r."""
    body, cut = revolved.sphere(UPRIGHT, 0.5, has_equator=False), UPRIGHT.moved(level=0.3)
    centre, rim = np.zeros(3), cut.at(0.4)
    body.spans = [Span("radius", centre, rim), Span("section's radius", cut.origin, rim)]
    body.spans.append(Span("distance", cut.origin, centre, square=cut.u))
    scene = Scene(level(rng), edges=[Arc(cut.origin, 0.4 * cut.u, 0.4 * cut.v)], shows_hidden=True)
    return _add(scene, sketch, body, R="radius", r="section's radius", t="distance")


def silo(sketch: Sketch, rng: Random) -> Scene:
    """A cylinder of height h under a hemisphere."""
    radius, height = _round(sketch, "h", rng)
    dome = revolved.hemisphere(UPRIGHT.moved(level=height), radius)
    return _add(_drum(sketch, level(rng), radius, height), sketch, dome)


def capsule(sketch: Sketch, rng: Random) -> Scene:
    """A cylinder of height h between two hemispheres."""
    radius, height = _round(sketch, "h", rng)
    scene = _drum(sketch, level(rng).rolled(rng.choice([0, -90])), radius, height)
    for end in (UPRIGHT.moved(level=height), UPRIGHT.inverted()):
        _add(scene, sketch, revolved.hemisphere(end, radius))
    return scene


def rocket(sketch: Sketch, rng: Random) -> Scene:
    """A cylinder of height h under a cone of height t and slant height s."""
    (radius, height, t), view = _round(sketch, "ht", rng), level(rng)
    nose = revolved.cone(UPRIGHT.moved(level=height), view, radius, max(t, 1.3 * radius))
    return _add(_drum(sketch, view, radius, height), sketch, nose, t="height", s="slant height")


def ice_cream(sketch: Sketch, rng: Random) -> Scene:
    """A hemisphere on a cone of height h and slant height s."""
    (radius, height), view = _round(sketch, "h", rng), level(rng)
    body = revolved.cone(UPRIGHT.inverted(), view, radius, max(height, 1.7 * radius))
    scene = _add(Scene(view), sketch, body, **_ACROSS, h="height", s="slant height")
    return _add(scene, sketch, revolved.hemisphere(UPRIGHT, radius))


SHAPES = (
    *(cuboid, cube, wedge, tent, trough, regular_prism, house, step),
    *(pyramid, leaning_pyramid, pyramid_frustum, tower),
    *(cylinder, tube, cone, cone_frustum, sphere, hemisphere, cut_sphere),
    *(silo, capsule, rocket, ice_cream),
)
