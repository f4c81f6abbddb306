"""Which faces of a figure are filled, and with what: a tint, hatching or stipple."""

from typing import NamedTuple

import numpy as np
import shapely

from gold_core.synthesis.canvas import Canvas
from gold_core.synthesis.colours import DARK, WHITE, Fill, brightness, grey_fill, mixed, random_fill
from gold_core.synthesis.layout import Layout
from gold_core.synthesis.plane import Path, pairs, polar
from gold_core.synthesis.sketch import path_of, region

_INK = 0.6  # pixels on each side of a stroke that belong to no face


class Filled(NamedTuple):
    """A position inside each filled face, its colour's name, and the edges that colour shows."""

    faces: list[complex]
    colours: list[str]
    edges: shapely.Geometry | None = None


def draw_fills(canvas: Canvas, layout: Layout) -> Filled:
    """Fill what the sketch shades, or else what the style does."""
    style = canvas.style
    faces: list[complex] = []
    colours: list[str] = []
    parts = _parts(canvas, layout)
    is_hatched = style.hatched and (bool(layout.sketch.shaded) or style.shading == "some")
    for filled, fill in parts:
        if is_hatched:
            _hatch(canvas, filled)
        else:
            _tint(canvas, layout, filled, fill, is_alone=len(parts) == 1)
        pieces = shapely.get_parts(filled - layout.ink.buffer(1, quad_segs=1))
        inside = [path_of(p.point_on_surface())[0] for p in pieces if p.area > style.em**2 / 8]
        faces += inside
        colours += [fill.name] * len(inside)
    is_plain = len(parts) == 1 and brightness(style.paper) - brightness(parts[0][1].tint) > 18
    if style.outlined or is_hatched or not is_plain:
        return Filled(faces, colours)
    return Filled(faces, colours, parts[0][0].boundary.buffer(1.2, quad_segs=2))


def faces_of(layout: Layout) -> list[shapely.Geometry]:
    """The regions that the strokes enclose, each a little short of its strokes."""
    ink = layout.ink.buffer(_INK, quad_segs=1)
    around = ink.envelope.buffer(3, quad_segs=1)
    return [face for face in shapely.get_parts(around - ink) if face.within(ink.envelope)]


def _parts(canvas: Canvas, layout: Layout) -> list[tuple[shapely.Geometry, Fill]]:
    style, rng, regions = canvas.style, canvas.rng, layout.sketch.shaded
    if style.shading == "each" and 1 < len(faces := faces_of(layout)) < 14:
        other = grey_fill if style.fill.name == "grey" else random_fill
        fills = [style.fill, other(rng), other(rng)]
        return [(_grown([face]), rng.choice(fills)) for face in faces if rng.random() < 0.8]
    if not regions and style.shading == "some" and (faces := faces_of(layout)):
        regions = [_grown(rng.sample(faces, rng.randint(1, max(len(faces) // 2, 1))))]
    if not regions and style.fills_outlines:
        regions = [region(*outline) for outline in layout.sketch.outlines]
        if style.liberal and layout.circles and (faces := faces_of(layout)):
            regions = [_grown(faces)]
    return [(shapely.union_all(regions), style.fill)] if regions else []


def _grown(faces: list[shapely.Geometry]) -> shapely.Geometry:
    """Faces out to the middle of their strokes, as one region."""
    grown = shapely.buffer(faces, _INK + 0.1, join_style="mitre", mitre_limit=3)
    return shapely.union_all(grown)


def _tint(
    canvas: Canvas, layout: Layout, filled: shapely.Geometry, fill: Fill, is_alone: bool
) -> None:
    """A dark tint is lightened if it would hide a line, now or after a harsh scan."""
    tint, level, wear = fill.tint, brightness(fill.tint), canvas.style.wear
    least = 210 if "two_tone" in wear else 180 if "harsh" in wear else DARK + 20
    if level < DARK and is_alone and not layout.ink.intersects(filled.buffer(-2)):
        canvas.darken(filled)
    elif level < least:
        tint = mixed(tint, WHITE, (least - level) / (255 - level))
    borders = shapely.get_parts(shapely.boundary(shapely.get_parts(filled)))
    canvas.underlay([path_of(border) for border in borders], tint)


def _hatch(canvas: Canvas, filled: shapely.Geometry) -> None:
    style, rng = canvas.style, canvas.rng
    turn, step = polar(rng.choice([45, 135, 120])), style.em * rng.uniform(0.28, 0.5)
    width, ink = style.stroke * style.em * 0.6, style.ink
    if style.liberal:
        turn *= polar(rng.choice([0, 0, 0, 45, rng.uniform(-30, 30)]))
        step = max(style.size / rng.uniform(16, 60), 4, 2.5 * width)
        ink = mixed(ink, style.paper, rng.choice([0, 0, 0.4]))
    if style.hatching == "dots":
        canvas.underlay(_stipple(canvas, filled, turn * max(step, 5)), ink, max(width * 1.6, 1.4))
        return
    for way in [turn, turn * 1j][: 1 + (style.hatching == "crossed")]:
        steps = np.arange(-style.size, style.size, step * (1 + 0.4 * (style.hatching == "crossed")))
        across = np.array([-style.size, style.size]) + 1j * steps[:, None]
        ends = path_of(filled.centroid)[0] + way * across
        pieces = shapely.multilinestrings(pairs(ends).reshape(-1, 2, 2)) & filled
        canvas.underlay([path_of(p) for p in shapely.get_parts(pieces) if p.length], ink, width)


def _stipple(canvas: Canvas, filled: shapely.Geometry, step: complex) -> list[Path]:
    count = int(canvas.style.size / abs(step))
    steps = np.arange(-count, count + 1)
    dots = path_of(filled.centroid)[0] + step * (steps + 1j * steps[:, None]).ravel()
    if canvas.rng.random() < 0.3:
        scatter = np.random.default_rng(canvas.rng.getrandbits(32)).normal(0, 0.3, (2, len(dots)))
        dots += step * (scatter[0] + 1j * scatter[1])
    return list(dots[shapely.contains_xy(filled, dots.real, dots.imag), None] + [0, 0.1])
