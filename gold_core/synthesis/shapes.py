"""Draws a layout's fills, lines, circles and dots."""

import numpy as np
import shapely

from gold_core.synthesis.canvas import Canvas
from gold_core.synthesis.layout import Layout
from gold_core.synthesis.plane import Path, arc, opening, pairs, polar, unit
from gold_core.synthesis.sketch import region


def draw_fills(canvas: Canvas, layout: Layout) -> list[complex]:
    """Fill what is shaded, and return a position inside each filled face."""
    style = canvas.style
    regions = layout.sketch.shaded
    if style.fills_outlines and not regions:
        regions = [region(*outline) for outline in layout.sketch.outlines]
    if not regions:
        return []
    filled = shapely.union_all(regions)
    if style.hatched and layout.sketch.shaded:
        canvas.underlay(_hatching(canvas, filled), style.ink, style.stroke * style.em * 0.6)
    else:
        borders = shapely.get_parts(shapely.boundary(shapely.get_parts(filled)))
        canvas.underlay([_path(border) for border in borders], style.fill.tint)
    faces = shapely.get_parts(filled - layout.ink.buffer(1, quad_segs=1))
    return [_path(face.point_on_surface())[0] for face in faces if face.area > style.em**2 / 8]


def draw_strokes(canvas: Canvas, layout: Layout, filled: bool) -> None:
    """Draw the lines and the circles, helper lines first."""
    style = canvas.style
    ink = style.fill.edge if filled else style.ink
    width, head = style.stroke * style.em, style.em * canvas.rng.uniform(0.55, 0.75)
    is_open = style.chevrons and canvas.rng.random() < 0.6
    solid: list[Path] = [ring.path for ring in layout.sketch.rings]
    for stroke in layout.sketch.strokes:
        ends = [stroke.start, stroke.end]
        for n, tip in enumerate(list(ends)):
            if style.arrowheads and layout.point_at(tip) in layout.open_ends:
                heading = unit(tip - ends[1 - n])
                if is_open:
                    barbs = tip + heading * head * np.array([-0.7 + 0.35j, 0, -0.7 - 0.35j])
                    canvas.stroke(barbs, ink, width)
                else:
                    canvas.arrowhead(tip, heading, head, ink)
                    ends[n] = tip - heading * head * 0.7
        if stroke.helper and not style.hollow:
            canvas.stroke(ends, style.helper_ink, width * 0.9, style.dash * style.em)
        else:
            solid.append(np.array(ends, np.complex128))
    for colour, thickness in [(ink, width)] + [(style.paper, width * 0.55)] * style.hollow:
        for path in solid:
            canvas.stroke(path, colour, thickness)


def draw_dots(canvas: Canvas, layout: Layout, named: set[str]) -> None:
    """Dot the points that nothing else shows, most centres, and the named ones if so styled."""
    style = canvas.style
    centres = {circle.centre for circle in layout.circles.values()}
    on_rim = {point for circle in layout.circles.values() for point in circle.points}
    for point, position in layout.points.items():
        if point in layout.unseen or (style.arrowheads and point in layout.open_ends):
            continue
        needed = point not in on_rim and not _is_corner(layout, point)
        usual = point in centres and canvas.rng.random() < (0.9 if style.arrowheads else 0.6)
        if style.dots == "ticks" and point in named and len(layout.lines) == 1 and not on_rim:
            across = unit(layout.points[layout.neighbours[point][0]] - position) * 1j
            tick = position + across * style.em * np.array([style.dot_radius - 0.16, 0.3])
            canvas.stroke(tick, style.ink, style.stroke * style.em)
        elif needed or usual or (style.dots == "named" and point in named):
            canvas.solid(arc(position, style.dot_radius * style.em)[::4], style.dot_ink)


def _is_corner(layout: Layout, point: str) -> bool:
    arms = [layout.points[other] for other in layout.neighbours[point]]
    turns = [abs(opening(arms[0], layout.points[point], arm)) for arm in arms]
    return len(arms) == 1 or any(1 < turn < 179 for turn in turns)


def _hatching(canvas: Canvas, filled: shapely.Geometry) -> list[Path]:
    style = canvas.style
    centre, turn = _path(filled.centroid)[0], polar(canvas.rng.choice([45, 135, 120]))
    steps = np.arange(-style.size, style.size, style.em * canvas.rng.uniform(0.28, 0.5))
    ends = centre + turn * (np.array([-style.size, style.size]) + 1j * steps[:, None])
    pieces = shapely.multilinestrings(pairs(ends).reshape(-1, 2, 2)) & filled
    return [_path(piece) for piece in shapely.get_parts(pieces) if piece.length]


def _path(geometry: shapely.Geometry) -> Path:
    x, y = shapely.get_coordinates(geometry).T
    return x + 1j * y
