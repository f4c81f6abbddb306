"""The solids of school books, each a function that sets out a random scene."""

from collections.abc import Callable
from random import Random

import numpy as np

from gold_core.synthesis.plane import polar
from gold_core.synthesis.solids import polyhedra, revolved
from gold_core.synthesis.solids.parts import Loft
from gold_core.synthesis.solids.polyhedra import rectangle, regular
from gold_core.synthesis.solids.scene import Body, Scene, Span
from gold_core.synthesis.solids.space import (
    RECEDING,
    UPRIGHT,
    Frame,
    Projection,
    aslant,
    cornerwise,
    level,
    oblique,
    turned,
)

Setting = Callable[[Random], Scene]


def _sizes(rng: Random, count: int = 3, least: float = 0.35) -> list[float]:
    return [rng.uniform(least, 1) for _ in range(count)]


def _reach(rng: Random, radius: float) -> complex:
    return polar(rng.choices([0, 180, rng.uniform(-70, 70)], [12, 4, 1])[0], radius)


def _any_way_up(rng: Random, odds: float) -> Frame:
    return UPRIGHT.inverted() if rng.random() < odds else UPRIGHT


def _lying(rng: Random) -> Projection:
    """A round solid's axis, level or sloping."""
    return turned(0, rng.uniform(14, 28)).rolled(rng.choice([90, -90, -90, rng.uniform(-75, -40)]))


def cuboid(rng: Random) -> Scene:
    length, width, height = _sizes(rng, least=rng.choice([0.2, 0.4, 0.4]))
    return Scene(cornerwise(rng), [polyhedra.cuboid(UPRIGHT, 1.3 * length, width, height)])


def cube(rng: Random) -> Scene:
    body = polyhedra.cuboid(UPRIGHT, 1, 1, 1)
    body.givens = ["length", "height", "length,width,height", "length,width,height", "diagonal"]
    return Scene(cornerwise(rng), [body])


def triangular_prism(rng: Random) -> Scene:
    (base, height, length), frame = _sizes(rng), rng.choice([RECEDING] * 4 + [UPRIGHT])
    length *= 1.7 if frame is RECEDING else 1
    if rng.random() < 0.5:
        body = polyhedra.wedge(frame, rng.choice([base, -base]), height, length)
    else:
        peak = complex(rng.choice([0, 0, base * rng.uniform(-0.3, 0.3)]), height)
        body = polyhedra.tent(frame, base, peak, length)
    return Scene(cornerwise(rng), [body])


def other_prism(rng: Random) -> Scene:
    """On a trapezoid, the end of a house, or a regular polygon."""
    (height, length), narrow = _sizes(rng, 2), rng.uniform(0.35, 0.7)
    lower, upper = rng.sample([1, narrow], 2)
    count, frame = rng.choice([3, 5, 6, 6, 6, 8]), rng.choice([UPRIGHT, RECEDING])
    bodies = [
        polyhedra.trough(RECEDING, lower, upper, 0.7 * height, 1.6 * length),
        polyhedra.ramp(RECEDING, 1, narrow, 0.8 * height, 1.5 * length),
        polyhedra.house(RECEDING, 0.8, 0.6 * height, 0.6 * narrow, 1.6 * length),
        polyhedra.regular_prism(frame, count, 0.4, 1.2 * length),
    ]
    scene = Scene(cornerwise(rng), rng.choices(bodies, [3, 2, 2, 3]))
    if (body := scene.bodies[0]).kind == "gabled prism" and rng.random() < 0.7:
        scene.joins.append((body.corners[2], body.corners[4]))
    return scene


def stepped_prism(rng: Random) -> Scene:
    """On an L, a T, a U or a flight of steps."""
    a, b, low, high = (rng.uniform(x, x + 0.14) for x in (0.24, 0.62, 0.25, 0.65))
    tops = [[(1, low), (a + 0.1, high)], [(1, high), (b, low), (a, high)]]
    tops += [tops[0], [(1, low), (b, high), (a, low)], [(1, 0.25), (b, 0.5), (a, 0.8)]]
    top, corners = rng.choice(tops), [0j, 1 + 0j]
    for (right, height), (left, _) in zip(top, [*top[1:], (0, 0)], strict=True):
        corners += [complex(right, height), complex(left, height)]
    if rng.random() < 0.3:
        corners = [-corner.conjugate() for corner in corners]
    frame = rng.choice([RECEDING] * 6 + [UPRIGHT])
    return Scene(cornerwise(rng), [polyhedra.stepped(frame, corners, rng.uniform(0.3, 0.9))])


def pierced_prism(rng: Random) -> Scene:
    size = complex(*_sizes(rng, 2, 0.7))
    is_round, share = rng.random() < 0.55, rng.uniform(0.4, 0.7)
    hole = share * (min(size.real, size.imag) if is_round else size)
    frame, view = rng.choice([(RECEDING, oblique(rng))] * 2 + [(UPRIGHT, aslant(rng))])
    return Scene(view, [polyhedra.pierced(frame, size, hole, rng.uniform(0.5, 1.4))])


def round_prism(rng: Random) -> Scene:
    """Part of a cylinder, or an arch."""
    length, sweep = rng.uniform(0.7, 1.9), rng.choice([180] * 4 + [90, 90, 60, 120, 270])
    if rng.random() < 0.25:
        return Scene(oblique(rng), [revolved.arch(RECEDING, 0.7, rng.uniform(0.3, 0.6), length)])
    if sweep != 180 and rng.random() < 0.5:
        body = revolved.sector_prism(UPRIGHT, 0.6, rng.uniform(0, 360), sweep, length / 3)
        return Scene(turned(0, rng.uniform(20, 35)), [body])
    start = rng.choice([0, 0, 180 if sweep == 180 else 90])
    return Scene(oblique(rng), [revolved.sector_prism(RECEDING, 0.45, start, sweep, length)])


def pyramid(rng: Random) -> Scene:
    height, count = rng.uniform(0.7, 1.3), rng.choice([4] * 9 + [3, 3, 3, 5, 6])
    base = rectangle(1, rng.choice([1, 1, rng.uniform(0.6, 0.9)]))
    if count != 4:
        base = [
            corner * polar(turn) for turn in [rng.uniform(0, 120)] for corner in regular(count, 0.6)
        ]
    body = polyhedra.pyramid(_any_way_up(rng, 0.04), base, height)
    if rng.random() < 0.1:
        body = polyhedra.pyramid_frustum(UPRIGHT, base, 0.6 * height, rng.uniform(0.4, 0.7))
    return Scene(cornerwise(rng), [body])


def cylinder(rng: Random) -> Scene:
    radius, height = rng.uniform(0.2, 0.5), rng.uniform(0.3, 1.2)
    frame, view = UPRIGHT, level(rng)
    if rng.random() < 0.22:
        view, height = _lying(rng), height + 0.4
    elif rng.random() < 0.08:
        frame, view, height = RECEDING, oblique(rng), 2 * height + 0.6
    return Scene(view, [revolved.cylinder(frame, view, _reach(rng, radius), height)])


def pipe(rng: Random) -> Scene:
    frame, view = rng.choice([(UPRIGHT, turned(0, rng.uniform(20, 35))), (RECEDING, oblique(rng))])
    view = _lying(rng) if rng.random() < 0.2 and frame is UPRIGHT else view
    height = rng.uniform(0.55, 1.3) * (1.7 if frame is RECEDING else 1)
    return Scene(view, [revolved.pipe(frame, view, 0.45, rng.uniform(0.2, 0.35), height)])


def cone(rng: Random) -> Scene:
    view = _lying(rng) if rng.random() < 0.07 else level(rng)
    reach, height = _reach(rng, rng.uniform(0.28, 0.52)), rng.uniform(0.7, 1.2)
    return Scene(view, [revolved.cone(_any_way_up(rng, 0.2), view, reach, height)])


def frustum(rng: Random) -> Scene:
    """Now and then with the tip that it lost."""
    view, height, top = level(rng), rng.uniform(0.45, 0.8), rng.uniform(0.4, 0.72)
    frame = _any_way_up(rng, 0.3)
    scene = Scene(
        view, [body := revolved.frustum(frame, view, rng.choice([0.5, -0.5]), height, top)]
    )
    if top < 0.58 and rng.random() < 0.5:
        tip, end = frame.at(0, height / (1 - top)), frame.moved(level=height)
        scene.joins = [(end.at(side * top), tip) for side in (0.5, -0.5)]
        body.spans.append(Span("tip height", end.origin, tip))
        body.givens = [*body.givens, *["radius,top radius,height,tip height"] * 4]
    return scene


def sphere(rng: Random) -> Scene:
    return Scene(level(rng), [revolved.sphere(UPRIGHT, _reach(rng, 0.5), rng.random() < 0.9)])


def hemisphere(rng: Random) -> Scene:
    """A dome, or a bowl that may be hollow."""
    frame, reach = _any_way_up(rng, 0.45), _reach(rng, 0.5)
    scene = Scene(level(rng), [outer := revolved.hemisphere(frame, reach)])
    if frame is not UPRIGHT and rng.random() < 0.25:
        scene.add(revolved.hemisphere(frame, -reach * rng.uniform(0.65, 0.82))).out_of = outer
        scene.bodies[1].givens = outer.givens = ["radius"]
    return scene


def _joined(lower: Body, upper: Body, *shared: str) -> Body:
    """The upper solid, standing on the lower and not repeating the measures that they share."""
    upper.on = lower
    kept = ([one for one in given.split(",") if one not in shared] for given in upper.givens)
    upper.givens = [",".join(measures) for measures in kept]
    return upper


def joined_round(rng: Random) -> Scene:
    """Cones and hemispheres on a cylinder's ends, or on each other."""
    view = _lying(rng) if rng.random() < 0.15 else level(rng)
    reach, height = rng.choice([1, 1, -1]) * rng.uniform(0.25, 0.42), rng.uniform(0.4, 0.9)

    def cap(frame: Frame) -> Body:
        cone = revolved.cone(frame, view, reach, abs(reach) * rng.uniform(1.3, 2.4))
        return rng.choice([cone, revolved.hemisphere(frame, reach)])

    if rng.random() < 0.3:
        first = revolved.cone(frame := _any_way_up(rng, 0.65), view, reach, height + 0.3)
        ends = [frame.inverted()]
    else:
        first = revolved.cylinder(UPRIGHT, view, reach, height)
        first.givens = ["radius,height", "diameter,height"]
        ends = [UPRIGHT.moved(level=height), UPRIGHT.inverted()][: rng.choice([1, 1, 2])]
    return Scene(view, [first, *(_joined(first, cap(end), "radius", "diameter") for end in ends)])


def joined_flat(rng: Random) -> Scene:
    """A pyramid, a smaller box or a cylinder on a box."""
    (length, width, height), rise = _sizes(rng, least=0.6), rng.uniform(0.35, 0.7)
    box, top = (
        polyhedra.cuboid(UPRIGHT, length, width, 0.7 * height),
        UPRIGHT.moved(0, 0.7 * height),
    )
    box.givens = ["length,width,height"]
    if rng.random() < 0.5:
        roof = polyhedra.pyramid(top, rectangle(length, width), rise + 0.2)
        return Scene(cornerwise(rng), [box, _joined(box, roof, "length", "width")])
    if rng.random() < 0.5:
        small = polyhedra.cuboid(top, length / 2, width / 2, 0.7 * rise)
        return Scene(cornerwise(rng), [box, _joined(box, small, "diagonal")])
    view = aslant(rng)
    post = revolved.cylinder(top, view, 0.3 * min(length, width), rise)
    return Scene(view, [box, _joined(box, post, "diagonal")])


def tiers(rng: Random) -> Scene:
    scene, frame, radius = Scene(level(rng)), UPRIGHT, 0.6
    for _ in range(rng.randint(2, 3)):
        body = revolved.cylinder(frame, scene.view, radius, height := rng.uniform(0.2, 0.4))
        body.on = scene.bodies[-1] if scene.bodies else None
        body.givens = ["radius,height", "diameter", "height"]
        scene.add(body)
        frame, radius = frame.moved(level=height), radius * rng.uniform(0.55, 0.72)
    return scene


def hollowed(rng: Random) -> Scene:
    """A cone or a hemisphere cut out of a cylinder, or a ball in a cylinder or a box."""
    view, height = level(rng), rng.uniform(0.7, 1.1)
    outer, mouth = (
        revolved.cylinder(UPRIGHT, view, 0.4, height),
        UPRIGHT.moved(0, height).inverted(),
    )
    if rng.random() < 0.6:
        cone = revolved.cone(mouth, view, 0.4, height * rng.choice([1, 0.6]))
        inner = rng.choice([cone, cone, revolved.hemisphere(mouth, 0.4)])
    else:
        outer, inner = (
            revolved.cylinder(UPRIGHT, view, 0.4, 0.8),
            revolved.sphere(UPRIGHT.moved(0, 0.4), 0.4),
        )
        if rng.random() < 0.5:
            outer, view = polyhedra.cuboid(UPRIGHT, 0.8, 0.8, 0.8), aslant(rng)
        inner.is_visible_within = True
    inner.out_of, inner.givens, outer.givens = outer, ["", "radius"], outer.givens[:1]
    return Scene(view, [outer, inner], shows_hidden=True)


def tank(rng: Random) -> Scene:
    """A box, a cylinder or a cone that is partly full."""
    view, share = level(rng), rng.uniform(0.3, 0.72)
    body = revolved.cylinder(UPRIGHT, view, rng.uniform(0.28, 0.45), rng.uniform(0.7, 1.1))
    bottom, body.givens = 0, ["radius,height,water height", "diameter,water height"]
    if rng.random() < 0.5:
        view, body = oblique(rng), polyhedra.cuboid(UPRIGHT, *_sizes(rng, least=0.6))
        body.givens = ["length,width,height", "length,width,height,segment", "length,width,segment"]
    elif rng.random() < 0.25:
        bottom, body = 1, revolved.cone(UPRIGHT.inverted(), view, 0.45, 1)
    assert isinstance(loft := body.part, Loft)
    surface = loft.section(share)
    rims = loft.rim(bottom), loft.rim(share)
    depth = "water height" if body.kind == "cylinder" else "segment"
    for wall in [span for span in body.spans if span.measure == "height" and span.is_edge]:
        body.spans.append(
            Span(depth, wall.start, wall.start + share * (wall.end - wall.start), True)
        )
    return Scene(view, [body], surface, [np.concatenate(rims), rims[1]], shows_hidden=True)


def stack(rng: Random) -> Scene:
    """A block of cubes, or columns that fall away towards the viewer."""
    shape, most = (rng.randint(2, 4), rng.randint(1, 3)), rng.randint(1, 3)
    heights = np.full(shape, most)
    if rng.random() < 0.65:
        drawn = np.reshape([rng.randint(0, most + 1) for _ in range(heights.size)], shape)
        heights = np.sort(np.sort(drawn, axis=0)[::-1], axis=1)
        heights[0] = np.maximum(heights[0], 1)
    view = oblique(rng, from_right=True) if rng.random() < 0.65 else turned(45, 35.264)
    return Scene(view, [polyhedra.cubes(UPRIGHT, heights.tolist(), 0.3)], shows_hidden=False)


def pair(rng: Random) -> Scene:
    """Two solids side by side, often similar ones."""
    is_round = rng.random() < 0.6
    scene, (a, b, c) = Scene(level(rng) if is_round else oblique(rng)), _sizes(rng, least=0.6)
    first = rng.randrange(3)
    second = rng.choice([first, first, rng.randrange(3)])
    for n, scale, x in ((first, 1, 0), (second, rng.uniform(0.6, 0.95), rng.uniform(1.35, 1.65))):
        frame, reach, height = UPRIGHT.moved(x), scale * a / 2, scale * (c + 0.2)
        rounds = [
            make(frame, scene.view, reach, height) for make in (revolved.cylinder, revolved.cone)
        ]
        rounds.append(revolved.sphere(frame.moved(level=reach), reach))
        box = polyhedra.cuboid(frame, scale * a, scale * b, scale * c)
        flats = [box, box, polyhedra.pyramid(frame, rectangle(scale * a, scale * a), height)]
        body = scene.add((rounds if is_round else flats)[n])
        body.givens = [*body.givens[:6], *body.givens[0].split(",") * 3]
    return scene


# How often each is drawn.
SETTINGS: dict[Setting, float] = {
    cuboid: 14,
    cube: 5,
    triangular_prism: 9,
    other_prism: 7,
    stepped_prism: 3.5,
    pierced_prism: 2,
    round_prism: 3.5,
    pyramid: 11,
    cylinder: 11,
    pipe: 2,
    cone: 8,
    frustum: 2.5,
    sphere: 3,
    hemisphere: 2.5,
    joined_round: 4.5,
    joined_flat: 2.5,
    tiers: 0.8,
    hollowed: 1.7,
    tank: 3,
    stack: 2.5,
    pair: 4,
}
