"""The parser on styles that its networks were not trained on."""

import math

import numpy as np
import pytest

import gold_core
from gold_core.diagram.doubts import doubts
from gold_core.vision.image.fills import outlined
from gold_core.vision.image.hatching import without_patterns
from tests.plots import Plot


def answer(plot, question):
    return gold_core.solve(plot.picture(), question).value


def texts(diagram):
    return sorted(symbol.text for symbol in diagram.symbols if symbol.kind == "text")


def rectangle(below="7 m", beside="4 m", turn=0, **style):
    plot = Plot()
    plot.rectangle(7, 4, **style)
    plot.text((3.5, -0.5), below)
    plot.text((7.5 if turn else 7.9, 2), beside, turn)
    return plot


@pytest.mark.parametrize(
    ("fill", "edge", "colour"),
    [
        ("#c8e6c9", "none", "green"),
        ("#7b1fa2", "black", "purple"),
        ("#111111", "none", "black"),
        ("azure", "black", "blue"),
    ],
)
def test_a_filled_shape_is_read_with_its_colour(fill, edge, colour):
    diagram = gold_core.parse(rectangle(fill=fill, edge=edge).picture())
    assert [shade.colour for shade in diagram.shades] == [colour]
    assert gold_core.solve(text="Find the area of the rectangle.", diagram=diagram).value == 28


def test_white_writing_on_a_dark_fill_is_read():
    plot = Plot()
    plot.circle((0, 0), 5, fill="#283593")
    plot.line((0, 0), (5, 0), colour="white")
    plot.text((2.5, 0.7), "5 cm", colour="white")
    assert answer(plot, "Find the area of the circle.") == pytest.approx(25 * math.pi)


def test_a_pale_backdrop_is_no_part_of_the_figure():
    plot = Plot()
    plot.rectangle(11, 8, at=(-2, -2), fill="#fffbe0", edge="none")
    plot.rectangle(7, 4, fill="none")
    diagram = gold_core.parse(plot.picture())
    assert (len(diagram.lines), len(diagram.circles)) == (4, 0)


def test_a_gradient_gets_no_outlines():
    pixels = np.full((300, 400, 3), 255, np.uint8)
    pixels[50:250, 50:350, :2] = np.linspace(40, 220, 300)[:, None]
    assert outlined(pixels) is pixels


@pytest.mark.parametrize("hatch", ["//", "\\\\\\", "xx", ".."])
def test_a_pattern_shades_its_face_and_makes_no_lines(hatch):
    plot = Plot()
    plot.rectangle(12, 9, hatch=hatch)
    plot.rectangle(6, 4, at=(3, 2.5))
    diagram = gold_core.parse(plot.picture())
    assert (len(diagram.lines), len(diagram.shades), len(diagram.symbols)) == (8, 1, 0)


def test_a_grid_is_no_pattern():
    plot = Plot()
    for step in range(17):
        plot.line((step, 0), (step, 16))
        plot.line((0, step), (16, step))
    assert not without_patterns(np.asarray(plot.picture()))[1].any()


def test_shading_that_follows_no_line_or_circle_gives_no_area():
    plot = rectangle()
    turns = np.linspace(0, 2 * np.pi, 200)
    radii = 1.4 + 0.25 * np.sin(5 * turns)
    blot = np.stack([3.5 + 1.6 * radii * np.cos(turns), 2 + radii * np.sin(turns)], axis=1)
    plot.polygon(blot, fill="grey", edge="none")
    assert answer(plot, "Find the area of the shaded region.") is None


def test_a_line_goes_on_under_a_fill():
    plot = Plot()
    plot.rectangle(10, 8)
    plot.line((5, 0), (5, 8))
    plot.polygon([(0, 4), (10, 1), (10, 7)], fill="#bbdefb")
    diagram = gold_core.parse(plot.picture())
    upright = [line for line in diagram.lines if abs(line.start[0] - line.end[0]) < 5]
    assert sorted(len(diagram.points_on(line)) for line in upright) == [3, 4, 4]


@pytest.mark.parametrize("turn", [90, -90])
def test_a_label_that_runs_upwards_is_read(turn):
    assert texts(gold_core.parse(rectangle("16 cm", "9 cm", turn).picture())) == ["16 cm", "9 cm"]


def test_decimetres_are_not_taken_for_centimetres():
    assert texts(gold_core.parse(rectangle("7 dm", "4 dm").picture())) == ["4 dm", "7 dm"]


def test_a_question_mark_is_no_digit():
    assert texts(gold_core.parse(rectangle("7", "?").picture())) == ["7", "?"]


def test_a_label_that_names_its_segment_may_stand_anywhere():
    plot = Plot()
    plot.polygon([(0, 0), (8, 0), (0, 6)])
    for at, name in [((-0.5, -0.5), "A"), ((8.5, -0.5), "B"), ((-0.5, 6.4), "C")]:
        plot.text(at, name)
    plot.text((7, 5.5), "AB=8 cm")
    plot.text((7, 3.8), "AC=6 cm")
    assert answer(plot, "Angle BAC is a right angle. Find BC.") == pytest.approx(10)


@pytest.mark.parametrize("style", ["<->", "<|-|>", "|-|,widthA=0.4,widthB=0.4"])
def test_a_dimension_line_beside_a_slanted_side_gives_the_height(style):
    plot = Plot()
    plot.polygon([(0, 0), (8, 0), (11, 5), (3, 5)], fill="#ffe082")
    plot.dimension((0, -0.7), (8, -0.7), style)
    plot.dimension((11.7, 0), (11.7, 5), style)
    plot.text((4, -1.4), "8 m")
    plot.text((12.9, 2.5), "5 m")
    assert answer(plot, "Find the area of the parallelogram.") == pytest.approx(40)


def test_a_brace_spans_the_points_at_its_ends():
    plot = Plot()
    plot.polygon([(0, 0), (10, 0), (3, 6)])
    plot.line((3, 6), (4, 0))
    along = np.linspace(0, 10, 200)
    depth = np.tanh(6 * (5 - abs(along - 5))) + np.exp(-5 * abs(along - 5))
    plot.line(*zip(along, -0.4 - 0.35 * depth, strict=True))
    plot.text((5, -1.7), "10")
    diagram = gold_core.parse(plot.picture())
    ((_, link),) = diagram.readings()
    spread = [diagram.positions[point][0] for point in link.target.points]
    assert np.ptp(spread) == pytest.approx(np.ptp([p.x for p in diagram.points]), abs=3)
    assert not doubts(diagram).get(link.symbol)


def test_a_narrow_sector_has_its_centre_at_its_corner():
    plot = Plot()
    plot.sector(9, 35, fill="#ef9a9a")
    diagram = gold_core.parse(plot.picture())
    (circle,) = diagram.circles
    assert all(diagram.centre_of(circle) in diagram.points_on(line) for line in diagram.lines)
    assert len(diagram.points_on(circle)) == len(diagram.lines) == 2


def test_a_letter_by_an_arc_among_angles_is_an_angle():
    plot = Plot()
    plot.line((-5, 0), (5, 0))
    plot.line((0, 0), (2.5, 4.3))
    plot.angle(0, 60, "a")
    plot.angle(60, 180, "122°")
    assert answer(plot, "Find a.") == pytest.approx(58)


def test_the_arcs_of_angles_round_a_point_are_no_circle():
    plot = Plot()
    for start, end, text in [(0, 110, "110°"), (110, 230, "120°"), (230, 360, "y")]:
        plot.line((0, 0), 5 * np.array([np.cos(np.radians(start)), np.sin(np.radians(start))]))
        plot.angle(start, end, text)
    diagram = gold_core.parse(plot.picture())
    assert (len(diagram.points), diagram.circles) == (4, ())
    assert gold_core.solve(text="Find y.", diagram=diagram).value == pytest.approx(130)


def test_two_triangles_with_their_angles_are_no_pyramid():
    plot = Plot()
    plot.polygon([(-4, 0), (0, 0), (0, 7)])
    plot.polygon([(0, 0), (3.5, 3.5), (0, 7)])
    plot.text((-2.9, 0.5), "60°")
    plot.text((0.7, 1.7), "45°")
    plot.text((-2.6, 3.8), "8")
    assert not gold_core.parse(plot.picture()).solids
