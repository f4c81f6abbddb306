"""The figures of school geometry, each a function that draws a random one into a sketch."""

from collections.abc import Callable
from random import Random

from gold_core.synthesis.constructions import (
    circles,
    composites,
    curved,
    lattices,
    lines,
    polygons,
    shaded,
    triangles,
)
from gold_core.synthesis.plane import between, distance, foot, polar
from gold_core.synthesis.sketch import Sketch

Construction = Callable[[Sketch, Random], None]


def pair(sketch: Sketch, rng: Random) -> None:
    """Two similar or congruent figures, side by side."""
    shapes = [triangles.triangle] * 4 + [triangles.height, triangles.cevians, circles.radii]
    rng.choice([*shapes, polygons.quadrilateral, polygons.quadrilateral])(sketch, rng)
    turn = rng.choice([0, 0, 0, 180, 180, 90, rng.uniform(0, 360)])
    scale = rng.choice([1, rng.uniform(0.55, 0.85), rng.uniform(0.55, 0.85)])
    twin = sketch.moved(polar(turn, scale), mirror=turn == 180 and rng.random() < 0.7)
    (low, high), (twin_low, twin_high) = sketch.bounds(), twin.bounds()
    gap = abs(high - low) * rng.uniform(0.15, 0.35)
    rise = (low - twin_low + rng.choice([0, 0.5]) * (high - low - twin_high + twin_low)).imag
    sketch.add(twin.moved(shift=complex((high - twin_low).real + gap, rise)))


# How often each is drawn.
CONSTRUCTIONS: dict[Construction, float] = {
    triangles.triangle: 7,
    triangles.height: 3,
    triangles.hypotenuse_height: 2,
    triangles.cevians: 4,
    triangles.centre: 1.5,
    triangles.parallel_cut: 5,
    triangles.exterior_angles: 2,
    triangles.bow_tie: 2.5,
    triangles.adjoining: 3,
    triangles.fan: 2,
    triangles.along_a_line: 0.8,
    triangles.side_bisector: 1,
    triangles.shadow: 1.5,
    polygons.dilation: 0.6,
    polygons.quadrilateral: 4,
    polygons.diagonals: 6,
    polygons.heights: 4,
    polygons.divided: 3,
    polygons.polygon: 2.5,
    polygons.regular_polygon: 1.5,
    polygons.composite: 2,
    lines.transversals: 6,
    lines.between_parallels: 2,
    lines.rays: 2,
    lines.bisector: 1,
    lines.segment: 0.9,
    circles.radii: 3.5,
    circles.chords: 3.5,
    circles.diameter: 2,
    circles.crossing_chords: 2.5,
    circles.inscribed_angle: 2,
    circles.inscribed_polygon: 2.5,
    circles.bisected_chords: 2.5,
    circles.tangents: 3.5,
    circles.secants: 3.5,
    circles.tangent_and_chord: 1.2,
    circles.circumscribed_polygon: 1.5,
    circles.two_circles: 2,
    circles.semicircle: 1.2,
    shaded.sector: 2,
    shaded.circle_and_polygon: 1.6,
    shaded.circles_in_a_box: 0.7,
    shaded.circles_in_a_circle: 0.5,
    shaded.rounded: 1.2,
    shaded.corner_arcs: 0.5,
    shaded.polygon_in_polygon: 0.6,
    pair: 7,
}


# The same for figures whose areas and perimeters are asked, and for those on a grid.
MENSURATION: dict[Construction, float] = {
    triangles.triangle: 5,
    triangles.height: 5,
    triangles.shadow: 2,
    polygons.quadrilateral: 4,
    polygons.heights: 6,
    polygons.divided: 3,
    polygons.diagonals: 1.5,
    polygons.composite: 5,
    polygons.regular_polygon: 1.5,
    composites.rectangle: 3,
    composites.blocks: 8,
    composites.dissection: 4,
    composites.squares_in_a_row: 5,
    composites.lines_in_a_box: 5,
    composites.frame: 4,
    composites.overlapping: 3,
    composites.nested: 2,
    composites.fold: 3,
    composites.squares_on_sides: 1,
    composites.between_rails: 1.5,
    composites.bearings: 2,
    curved.disc: 5,
    curved.slice_of_disc: 4,
    curved.arcs_in_a_square: 6,
    curved.bulging: 7,
    curved.half_discs: 3,
    curved.ring: 3,
    curved.arcs_at_corners: 2,
    curved.box_and_disc: 3,
    shaded.sector: 1.5,
    shaded.circle_and_polygon: 3,
    shaded.circles_in_a_box: 2,
    shaded.circles_in_a_circle: 1,
    shaded.rounded: 2,
    shaded.polygon_in_polygon: 1.5,
    pair: 2,
}
LATTICES: dict[Construction, float] = {lattices.on_a_grid: 1, lattices.on_axes: 1.3}


def random_construction(
    rng: Random, circle_bias: float = 1, subject: str = "theorems"
) -> Construction:
    """One kind of figure, with those of circles so many times likelier than usual."""
    table = {"mensuration": MENSURATION, "lattice": LATTICES}.get(subject, CONSTRUCTIONS)
    weights = [
        weight * (circle_bias if construction.__module__ == circles.__name__ else 1)
        for construction, weight in table.items()
    ]
    return rng.choices(list(table), weights)[0]


def random_sketch(construction: Construction, rng: Random, extra_lines: int = 0) -> Sketch:
    """One figure of a kind, with some more lines across it, and lying any way round."""
    sketch = Sketch()
    construction(sketch, rng)
    if sketch.lattice or construction is composites.bearings:
        return sketch
    if construction is pair:
        return sketch.moved(rng.choice([1, -1]), mirror=rng.random() < 0.5)
    for _ in range(0 if sketch.shaded else extra_lines):
        _add_line(sketch, rng)
    anyhow = 0.4 if sketch.rings and not sketch.shaded else 0.13
    if construction not in CONSTRUCTIONS:
        anyhow = 0.04
    turn = rng.uniform(0, 360) if rng.random() < anyhow else rng.choice([0] * 8 + [90, 180, 270])
    mirror = rng.random() < 0.5
    return sketch.moved(polar(turn + 180 * mirror), mirror=mirror)


def _add_line(sketch: Sketch, rng: Random) -> None:
    """Join a corner to another corner, to a point of a side, or to its foot on that side."""
    closed = [stroke for stroke in sketch.strokes if not stroke.open_end]
    if len(closed) < 2:
        return
    one, side = rng.sample(closed, 2)
    start = rng.choice([one.start, one.end, one.end, between(one.start, one.end)])
    ends = [side.start, side.end, between(side.start, side.end, rng.uniform(0.3, 0.7))]
    base = foot(start, side.start, side.end)
    if 0 < ((base - side.start) / (side.end - side.start)).real < 1:
        ends.append(base)
    end = rng.choice(ends)
    middle = between(start, end)
    if all(distance(middle, stroke.start, stroke.end) > 1e-6 for stroke in sketch.strokes):
        sketch.path(start, end, helper=rng.random() < 0.15)
