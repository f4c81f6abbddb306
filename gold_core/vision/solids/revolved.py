"""Fitting cylinders, pipes, cones, frustums, spheres and hemispheres."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

import numpy as np
import shapely

from gold_core.diagram.solids import SolidKind
from gold_core.problem.vectors import cross
from gold_core.vision.solids.drawing import DRAWN, NEAR, Drawing, Path, dense, segment
from gold_core.vision.solids.fits import Corner, Extent, Fit, dot, sine, unit
from gold_core.vision.solids.rings import FLAT, Ring, dashed_ring, refined, rings_along, widths
from gold_core.vision.solids.sections import divide_cylinder, fill_cone

_MOST_PAIRS = 14
_SHORTEST = 14
_PARALLEL = 0.06
_SURE = 0.97
_PROBES = np.linspace(0.4, np.pi - 0.4, 9)
_BULGES = np.outer((1, -1), np.arange(0.14, 1.1, 0.04)).reshape(-1, 1)

Side = tuple[complex, complex]


def fit_revolved(drawing: Drawing) -> list[Fit]:
    """Every solid of revolution that the drawing may show."""
    fits: list[Fit] = []
    for one, other in _side_pairs(drawing)[:_MOST_PAIRS]:
        fits += _between(drawing, one, other)
    for centre, radius in _circles(drawing, fits):
        fits += _balls(drawing, centre, radius)
    spheres = [fit.hull for fit in fits if fit.kind == "sphere"]
    return [fit for fit in fits if not any(_is_half_of(fit, sphere) for sphere in spheres)]


def _is_half_of(fit: Fit, sphere: shapely.Geometry) -> bool:
    is_inside = fit.hull.difference(sphere).area < 0.05 * fit.hull.area
    return fit.kind == "hemisphere" and is_inside and fit.hull.area > 0.45 * sphere.area


def _side_pairs(drawing: Drawing) -> list[tuple[Side, Side]]:
    """The pairs of lines that mirror each other, the longest first."""
    lines = [(a, b) for a, b in drawing.long_lines if abs(b - a) > _SHORTEST]
    lines = [ends for ends in lines if not drawing.is_rule(*ends)]
    if lines:
        starts, ends = np.array(lines).T[..., None]
        shares = drawing.is_near(starts + (ends - starts) * np.linspace(0.1, 0.9, 40)).mean(axis=1)
        lines = [line for line, share in zip(lines, shares, strict=True) if share >= DRAWN]
    pairs = []
    for (a, b), (c, d) in combinations(lines[:40], 2):
        for other in ((c, d), (d, c)):
            way = unit(b - a) + unit(other[1] - other[0])
            skews = [abs(dot(p - q, unit(way))) for p, q in zip((a, b), other, strict=True)]
            apart = abs(cross(unit(way), (a + b - c - d) / 2))
            is_upright = min(sine(way, 1), sine(way, 1j)) < 0.1 or sine(b - a, d - c) < _PARALLEL
            shorter = min(abs(b - a), abs(d - c))
            is_tip = min(abs(a - other[0]), abs(b - other[1])) < 5 and max(skews) < 8
            is_upright |= is_tip and shorter > 150 and len(lines) < 9
            is_level = min(skews) < 12 + 0.1 * shorter and max(skews) < 15 + 0.6 * shorter
            if abs(way) > 0.7 and apart > _SHORTEST and is_level and is_upright:
                is_capped = _are_capped(drawing, (a, b), other)
                pairs.append((shorter * apart * (1 if is_capped else 0.05), (a, b), other))
    return [(one, other) for _, one, other in sorted(pairs, key=lambda pair: -pair[0])]


def _are_capped(drawing: Drawing, one: Side, other: Side) -> bool:
    """A quick test of whether a curve runs between two sides, from one pair of their ends."""
    for start, end in zip(one, other, strict=True):
        half = (end - start) / 2
        arcs = start + half + half * (np.cos(_PROBES) + 1j * _BULGES * np.sin(_PROBES))
        if abs(half) > 7 and drawing.is_near(arcs).all(axis=1).any():
            return True
    return False


def _between(drawing: Drawing, one: Side, other: Side) -> Iterator[Fit]:
    """The solids whose outline has these two straight sides."""
    ways = [unit(end - start) for start, end in (one, other)]
    axis, origin = unit(sum(ways)), (one[0] + other[0]) / 2
    reach = [dot(end - origin, axis) for end in (*one, *other)]
    along = np.arange(min(reach) - 12, max(reach) + 13, 3)
    left, right = (
        start + way * (along - dot(start - origin, axis)) / dot(way, axis)
        for (start, _), way in zip((one, other), ways, strict=True)
    )
    radii = abs(left - right) / 2
    is_parallel = sine(*ways) < _PARALLEL
    meet = (left + right)[radii.argmin()] / 2 if radii.min() < 4 else None
    keep = radii > (0.25 * radii.max() if meet is not None else 8)
    for front in (axis, -axis) if keep.any() else ():
        roundest = 1.15 if is_parallel else FLAT
        rings = rings_along(drawing, (left + right)[keep] / 2, radii[keep], front, roundest)
        if meet is not None:
            bases = [ring for ring in rings if ring.radius > 0.75 * radii.max()]
            yield from filter(None, (_cone(drawing, ring, meet, rings) for ring in bases))
        rings.sort(key=lambda ring: dot(ring.centre, front))
        for far, near in combinations(rings, 2):
            between = rings[rings.index(far) + 1 : rings.index(near)]
            if fit := _drum(drawing, far, near, is_parallel, between):
                yield fit


def _sides(drawing: Drawing, far: Ring, near: Ring) -> list[Extent]:
    """The two straight sides between rings, if they are drawn."""
    ends = [(far.centre + s * far.across, near.centre + s * near.across) for s in (1, -1)]
    shifts = 1j * near.front * np.arange(-4, 5, 2)[:, None]
    shares = [drawing.support(dense(segment(*end)) + shifts)[0].max() for end in ends]
    return [Extent("", *end, is_edge=True) for end in ends] if min(shares) >= DRAWN else []


def _cone(drawing: Drawing, ring: Ring, apex: complex, rings: list[Ring]) -> Fit | None:
    sides = _sides(drawing, replace(ring, centre=apex, radius=0), ring)
    if not sides or abs(apex - ring.centre) < 1.3 * ring.depth:
        return None
    if min(sine(ring.front, 1), sine(ring.front, 1j)) > 0.12 and not ring.has_back(drawing):
        return None  # a sector, more likely
    axis = Extent("height", apex, ring.centre)
    extents = [side._replace(measure="slant height") for side in sides]
    is_closed = ring.has_back(drawing) or dot(ring.front, ring.centre - apex) > 0
    fit = Fit(
        "cone",
        [*ring.strokes(drawing), *(side.path for side in sides)],
        [*extents, axis, *widths(drawing, ring, is_marked=drawing.is_drawn(axis.path))],
        _SURE if ring.has_back(drawing) else 0.85,
        faces=[ring.face(unit(apex - ring.centre))],
        hidden=[ring.half(-1)],
        needs_join=not is_closed,
    )
    feet = [ring.centre + side * ring.across for side in (1, -1)]
    for foot in feet:
        inward = unit(unit(apex - foot) + unit(ring.centre - foot)) * ring.radius
        fit.angles.append(Corner("face angle", foot, inward))
    if not drawing.is_drawn(axis.path):  # or an angle there may be half of it
        fit.angles.append(Corner("apex angle", apex, ring.centre - apex))
    fill_cone(drawing, fit, apex, ring, rings)
    return fit


def _drum(
    drawing: Drawing, far: Ring, near: Ring, is_parallel: bool, between: list[Ring]
) -> Fit | None:
    """A cylinder, a pipe or a frustum."""
    flatter, rounder = sorted(ring.depth / ring.radius for ring in (far, near))
    is_alike = rounder < flatter * (2.2 if rounder < 0.5 else 1.4)  # else one may be a dome
    sides = _sides(drawing, far, near)
    shortest = max(10, 0.4 * far.depth) if rounder < FLAT else 0.3 * far.radius  # or it is a ball
    if not sides or not is_alike or abs(far.centre - near.centre) < shortest:
        return None
    is_parallel = is_parallel or abs(far.radius - near.radius) < 0.08 * near.radius
    kind: SolidKind = "cylinder" if is_parallel else "frustum"
    strokes = [*far.strokes(drawing), *near.strokes(drawing), *(side.path for side in sides)]
    extents = [side._replace(measure="height" if is_parallel else "slant height") for side in sides]
    extents.append(Extent("height", far.centre, near.centre))
    narrow = min(far, near, key=lambda ring: ring.radius)
    for ring in (far, near):
        extents += widths(drawing, ring, "top " if ring is narrow and not is_parallel else "")
    if is_parallel and (bore := _bore(drawing, far)) and not _is_foot(drawing, bore):
        kind = "pipe"
        inner = _pipe_parts(drawing, far, near, bore)
        strokes += inner[0]
        extents += inner[1]
    elif is_parallel:
        for side in (1, -1):
            ends = far.centre + side * far.across, near.centre - side * near.across
            extents.append(Extent("diagonal", *ends))
    else:
        tip = _tip(narrow, far if narrow is near else near)
        slants = [extent for extent in tip if extent.measure == "tip slant height"]
        if all(drawing.is_dashed(slant.path) for slant in slants):
            strokes += [slant.path for slant in slants]
            extents += tip
    faces = [far.face(near.front), near.face(-near.front)]
    backs, is_open = [far.half(-1), near.half(-1)], not far.has_back(drawing)
    sure = _SURE if rounder < FLAT else 0.85  # plane figures have whole circles between lines too
    fit = Fit(kind, strokes, extents, sure, faces=faces, hidden=backs, needs_join=is_open)
    if kind == "cylinder" and rounder < FLAT:
        divide_cylinder(drawing, fit, (far, near), between)
    return fit


def _tip(narrow: Ring, wide: Ring) -> list[Extent]:
    """The extents of the cone that a frustum was cut from, and of the tip that was cut off."""
    if (grow := wide.radius / max(1, wide.radius - narrow.radius)) > 4:
        return []
    apex = wide.centre + (narrow.centre - wide.centre) * grow
    return [
        Extent(f"{cone} {name}", apex, ring.centre + side * ring.across, doubt=0.3)
        for cone, ring in (("tip", narrow), ("cone", wide))
        for name, side in (("height", 0), ("slant height", 1), ("slant height", -1))
    ]


def _bore(drawing: Drawing, ring: Ring) -> Ring | None:
    """A smaller ring with the same centre."""
    shares = np.arange(0.2, 1 - 9 / ring.radius, 2 / ring.radius)
    inner = [
        replace(ring, radius=share * ring.radius, depth=flat * share * ring.depth)
        for share in shares
        for flat in (0.8, 1)
        if flat * share * ring.depth > 6 and (1 - flat * share) * ring.depth > 5.5
    ]
    if not inner:
        return None
    paths = np.array([np.append(one.half(), one.half(-1)[-2:0:-1]) for one in inner])
    held, near = drawing.support(paths)
    best = (held + near).argmax()
    is_clear = drawing.covered[drawing.cells(paths[best])].mean() < 0.35
    if held[best] < 0.9 or not is_clear:
        return None
    bore = refined(drawing, inner[best], is_whole=True)
    ends = bore.centre + bore.across * np.array([1, -1])
    is_inside = ring.depth - bore.depth > 4 and abs(bore.centre - ring.centre) < 6
    return bore if is_inside and drawing.off(ends, ring.front).max() <= NEAR else None


def _is_foot(drawing: Drawing, ring: Ring) -> bool:
    """Whether a ring is the foot of a narrower solid, whose sides rise from it."""
    rise = -ring.front * np.array([3, ring.depth + 25])
    if drawing.is_ruled_near(ring.centre, 2 * ring.radius, ring.depth + 55):
        return False  # they are the witness lines of its diameter
    return all(drawing.is_drawn(ring.centre + side * ring.across + rise) for side in (1, -1))


def _pipe_parts(
    drawing: Drawing, far: Ring, near: Ring, bore: Ring
) -> tuple[list[np.ndarray], list[Extent]]:
    """The strokes and the extents that a bore adds to a cylinder."""
    through = replace(bore, centre=near.centre)
    hidden = [through.half(), through.half(-1)] + [
        segment(bore.centre + side * bore.across, near.centre + side * bore.across)
        for side in (1, -1)
    ]
    extents = widths(drawing, bore, "inner ") + widths(drawing, through, "inner ")
    extents += _walls(bore, far)
    outer = [e for e in widths(drawing, far) if drawing.is_drawn(e.path)]
    extents = [_within(extent, outer) for extent in extents]
    return [bore.half(), bore.half(-1), *filter(drawing.is_drawn, hidden)], extents


def _within(extent: Extent, longer: list[Extent]) -> Extent:
    """The extent, in doubt if it is only a part of a longer line."""
    way = extent.end - extent.start
    is_part = any(
        sine(way, other.end - other.start) < 0.15 and other.measure in extent.measure
        for other in longer
    )
    return extent._replace(doubt=extent.doubt + 1.5 * is_part)


def _circles(drawing: Drawing, fits: list[Fit]) -> list[tuple[complex, float]]:
    """Where a ball's outline may be: a circle, a solid's round face, or the ends of a blot."""
    found = [(drawing.at((c.x, c.y)), c.radius * drawing.zoom) for c in drawing.diagram.circles]
    found += [(f.centre, f.width / 2) for fit in fits for f in fit.faces]
    if not fits and len(drawing.diagram.circles) != 1:
        for low, high, _ in drawing.patches(drawing.edges & ~drawing.covered, 3):
            radius, middle = (high - low).real / 2, (low + high).real / 2
            found += [(complex(middle, y), radius) for y in (low.imag + radius, high.imag - radius)]
    distinct: list[tuple[complex, float]] = []
    for centre, radius in found:
        if 20 < radius < 300 and all(abs(centre - c) + abs(radius - r) > 8 for c, r in distinct):
            distinct.append((centre, radius))
    return distinct[:12]


def _balls(drawing: Drawing, centre: complex, radius: float) -> Iterator[Fit]:
    """A sphere with its equator, or a dome on its base."""
    outline = Ring(centre, radius, radius, 1j)
    if _least_share(drawing, outline) > 0.5:
        outline = refined(drawing, outline, is_whole=True)
        if _least_share(drawing, outline) > 0.85:
            yield from _sphere(drawing, outline)
            return
    for dome in filter(None, (_dome(drawing, centre, radius, way) for way in (-1j, 1j, 1, -1))):
        centres = dome.centre + dome.front * np.arange(-0.2, 0.2, 3 / radius) * radius
        radii = np.full(len(centres), dome.radius)
        for front in (-dome.front, dome.front):
            for ring in rings_along(drawing, centres, radii, front, FLAT)[:1]:
                top = dome.centre + dome.front * dome.depth
                if ring.depth > 0.6 * abs(top - ring.centre) or ring.radius < 0.9 * dome.radius:
                    continue
                extents = [*widths(drawing, ring), Extent("radius", ring.centre, top)]
                slanted = replace(dome, centre=ring.centre, depth=abs(top - ring.centre))
                extents += [e for e in widths(drawing, slanted)[3:] if e.measure == "radius"]
                strokes = [dome.half(), *ring.strokes(drawing)]
                if bore := _bore(drawing, ring):
                    yield _bowl(drawing, strokes, extents, ring, bore, top)
                yield Fit(
                    "hemisphere",
                    strokes,
                    extents,
                    _SURE if ring.has_back(drawing) else 0.85,
                    faces=[ring.face(dome.front)],
                    hidden=[ring.half(-1)],
                    needs_join=front == dome.front and not ring.has_back(drawing),
                )


def _bowl(
    drawing: Drawing,
    strokes: list[Path],
    extents: list[Extent],
    rim: Ring,
    bore: Ring,
    top: complex,
) -> Fit:
    """A hollow hemisphere, whose inside may be dashed."""
    deep = (top - rim.centre) * bore.radius / rim.radius
    inside = replace(bore, front=unit(deep), depth=abs(deep), power=1).half()
    outer = [extent for extent in extents if drawing.is_drawn(extent.path)]
    inner = [
        *widths(drawing, bore, "inner "),
        Extent("inner radius", rim.centre, rim.centre + deep),
    ]
    extents = extents + [_within(extent, outer) for extent in inner] + _walls(bore, rim)
    strokes = [*strokes, bore.half(), bore.half(-1)]
    return Fit("hollow hemisphere", strokes, extents, _SURE, hidden=[inside])


def _walls(bore: Ring, rim: Ring) -> list[Extent]:
    return [
        Extent("thickness", bore.centre + side * bore.across, rim.centre + side * rim.across)
        for side in (1, -1)
    ]


def _least_share(drawing: Drawing, ring: Ring) -> float:
    return float(min(drawing.support(ring.half(side))[0] for side in (1, -1)))


def _dome(drawing: Drawing, centre: complex, radius: float, way: complex) -> Ring | None:
    domes = [Ring(centre, radius, share * radius, way) for share in np.arange(0.72, 1.25, 0.03)]
    halves = np.array([dome.half() for dome in domes])
    if drawing.is_near(halves).mean(axis=1).max() < 0.75:
        return None
    shares, near = drawing.support(halves)
    if shares.max() < 0.6:
        return None
    dome = refined(drawing, domes[(shares + near).argmax()])
    return dome if drawing.support(dome.half())[0] >= DRAWN else None


def _sphere(drawing: Drawing, outline: Ring) -> Iterator[Fit]:
    centres, radii = np.full(3, outline.centre), outline.radius - np.array([0, 3, 6])
    level = 1j ** np.arange(4)
    slanted = np.exp(1j * np.radians([n for n in range(0, 360, 15) if n % 90]))
    for fronts in (level, slanted):
        rings = [r for way in fronts for r in rings_along(drawing, centres, radii, way, FLAT)[:1]]
        if rings := [ring for ring in rings if drawing.is_drawn(ring.half())]:
            strokes = [stroke for ring in [outline, *rings] for stroke in ring.strokes(drawing)]
            extents = widths(drawing, outline) + widths(drawing, rings[0])
            extents += widths(drawing, replace(outline, front=1))[:3]
            backs = [replace(r, depth=r.depth + off).half(-1) for r in rings for off in (-5, 0, 5)]
            sure = _SURE if len(strokes) > 3 else 0.85
            yield Fit("sphere", strokes, extents, sure, hidden=backs)
            return
    if equator := dashed_ring(drawing, outline):
        strokes = [*outline.strokes(drawing), equator.half(), equator.half(-1)]
        yield Fit("sphere", strokes, widths(drawing, outline) + widths(drawing, equator), 0.85)
