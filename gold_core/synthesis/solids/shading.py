"""Colours the faces of a solid. A ray through each region of the picture finds the face there."""

from itertools import product

import numpy as np
import shapely

from gold_core.synthesis.canvas import Canvas
from gold_core.synthesis.colours import Colour
from gold_core.synthesis.plane import Path, pairs, unit
from gold_core.synthesis.solids.looks import Look
from gold_core.synthesis.solids.parts import Ball, Loft, Part
from gold_core.synthesis.solids.space import Vector, normalised
from gold_core.synthesis.solids.visibility import SKIN
from gold_core.synthesis.solids.wireframe import Wireframe
from gold_core.synthesis.style import Style

_LIGHT = normalised(np.array([-0.35, -0.45, 0.82]))
_DEPTHS = np.arange(1.8, -1.8, -0.008)
_AROUND = np.array([normalised(np.array(way)) for way in product((-1, 0, 1), repeat=3) if any(way)])
_BANDS = 14
_DARKEST = 0.33  # so that a label on a face can still be read


def toned(style: Style, strength: float) -> Colour:
    """The style's fill, paler under a strength of 1 and deeper over it."""
    shares = np.array(style.fill.tint) / 256
    strength = min(strength, np.log(_DARKEST) / np.log(shares.mean()))
    red, green, blue = (round(255 * share**strength) for share in shares)
    return red, green, blue


def shade(canvas: Canvas, frame: Wireframe, look: Look) -> list[complex]:
    """Colour faces, water and sections, and return a position inside each coloured region."""
    tints, first = frame.scene.tints, frame.scene.bodies[0].part
    if look.shading == "base" and frame.shows_hidden:
        tints = tints or _convex_base(first)
    if tints:
        hulls = [shapely.multipoints(pairs(frame.view.path(tint))).convex_hull for tint in tints]
        hulls = [hull for hull in hulls if hull.area > 1]
        for n, hull in enumerate(hulls):
            _fill(canvas, hull, toned(canvas.style, look.depth * 0.55**n))
        return [_inside(hull) for hull in hulls]
    if look.shading in ("none", "base"):
        return []
    return [_inside(region) for region in _regions(frame) if _colour(canvas, frame, look, region)]


def _convex_base(part: Part) -> list[Vector]:
    if not isinstance(part, Loft):
        return []
    is_convex = part.profile.inside.convex_hull.area < 1.001 * part.profile.inside.area
    return [part.rim(0)] * is_convex


def _regions(frame: Wireframe) -> list[shapely.Geometry]:
    seen = [path for run, path in zip(frame.runs, frame.paths, strict=True) if not run.is_hidden]
    ink = shapely.multilinestrings([shapely.linestrings(pairs(path)) for path in seen])
    walls = shapely.get_parts(ink.buffer(0.3, quad_segs=1))
    holes = [shapely.Polygon(ring) for wall in walls for ring in wall.interiors]
    holes = sorted((hole for hole in holes if hole.area > 12), key=lambda hole: -hole.area)
    within = (
        shapely.union_all([other for other in holes[n + 1 :] if hole.contains(other)])
        for n, hole in enumerate(holes)
    )
    return [hole - inner for hole, inner in zip(holes, within, strict=True)]


def _colour(canvas: Canvas, frame: Wireframe, look: Look, region: shapely.Geometry) -> bool:
    if not (hit := _face_at(frame, _inside(region))):
        return False
    (part, normal), style = hit, canvas.style
    dusk = 1 - float(normal @ _LIGHT)
    if look.shading == "side" and abs(normal[0]) < 0.8:
        return False
    strength = look.depth * (1 if look.shading in ("flat", "side") else 0.4 + 0.95 * dusk)
    region = region.buffer(0.5, quad_segs=1)
    core = _highlight(frame, part, normal, region) if look.shading == "graded" else None
    if core is None:
        _fill(canvas, region, toned(style, strength))
        return True
    reach = shapely.distance(core, shapely.points(shapely.get_coordinates(region))).max()
    for share in np.linspace(1, 0, _BANDS, endpoint=False):
        band = region if share == 1 else region & core.buffer(share * reach, quad_segs=8)
        _fill(canvas, band, toned(style, look.depth * (0.3 + 1.3 * share**1.5)))
    return True


def _face_at(frame: Wireframe, position: complex) -> tuple[Part, Vector] | None:
    """The part that is seen at a position, and roughly the way that it faces there."""
    scene = frame.scene
    ray = frame.view.behind(position) + _DEPTHS[:, None] * scene.view.towards
    inner = [body for body in scene.bodies if body.is_visible_within]
    for bodies in (inner, scene.bodies):
        if (held := scene.holds(ray, SKIN, bodies)).any():
            point = ray[held.argmax()]
            outside = _AROUND[~scene.holds(point + 0.025 * _AROUND, 0, bodies)]
            part = next(body.part for body in bodies if body.part.holds(point[None], 0)[0])
            return part, normalised(outside.sum(axis=0) + 1e-6)
    return None


def _highlight(
    frame: Wireframe, part: Part, normal: Vector, region: shapely.Geometry
) -> shapely.Geometry | None:
    """Where a round face is palest: a spot on a ball, or a line along an axis."""
    view, axis = frame.view, part.frame.w
    is_end = abs(normal @ axis) > 0.95
    if isinstance(part, Ball) and not (part.is_half and normal @ axis < -0.95):
        spot = view(part.frame.origin) - (0.3 + 0.3j) * part.radius * abs(view.axes).max()
        return shapely.Point(spot.real, spot.imag)
    if isinstance(part, Loft) and part.profile.sides.rings and not is_end:
        through = _inside(region) - 0.15 * region.area**0.5
        return shapely.linestrings(pairs(through + unit(view.way(axis)) * np.array([-2e3, 2e3])))
    return None


def _fill(canvas: Canvas, region: shapely.Geometry, colour: Colour) -> None:
    areas = [part for part in shapely.get_parts(region) if part.area]
    if areas:
        canvas.underlay([_path(ring) for ring in shapely.get_rings(areas)], colour)


def _inside(region: shapely.Geometry) -> complex:
    return complex(_path(region.point_on_surface())[0])


def _path(geometry: shapely.Geometry) -> Path:
    x, y = shapely.get_coordinates(geometry).T
    return x + 1j * y
