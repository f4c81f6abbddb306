"""Each annotation is checked against the coordinates and the pixels that came with it."""

import re
from cmath import phase
from collections import defaultdict
from itertools import combinations
from math import degrees

import numpy as np
import pytest
import shapely

from gold_core.errors import InputError
from gold_core.synthesis import ALPHABET, STYLES, fonts, generate


@pytest.fixture(scope="module")
def figures():
    """Clean, flat figures, so that coordinates are exact."""
    return [generate(seed, "textbook", solids=0) for seed in range(250)]


def places(diagram, target):
    return [complex(*diagram.positions[point]) for point in target.points]


def size_of(diagram, target):
    at = places(diagram, target)
    if target.kind == "segment":
        return abs(at[0] - at[1])
    if target.kind == "angle":
        return abs(degrees(phase((at[0] - at[1]) / (at[2] - at[1]))))
    shape = next(shape for shape in diagram.elements if shape.id == target.shape)
    if target.kind == "line":
        return complex(*shape.end) - complex(*shape.start)
    centre = complex(shape.x, shape.y)
    return degrees(phase((at[1] - centre) / (at[0] - centre))) % 360


def readings(figures, kind=None, role=None):
    found = [
        (figure.diagram, symbol, link.target)
        for figure in figures
        for symbol, link in figure.diagram.readings()
        if symbol.kind == kind or (role and symbol.role == role)
    ]
    assert len(found) > 20
    return found


def centre(symbol):
    left, top, right, bottom = symbol.box
    return complex(left + right, top + bottom) / 2


def darkness(figure):
    pixels = np.asarray(figure.picture).astype(int)
    return abs(pixels - pixels[0, 0]).max(axis=2)


@pytest.mark.parametrize("style", STYLES)
def test_a_seed_gives_one_figure_with_everything_inside_the_picture(style):
    for seed in range(8):
        figure, again = generate(seed, style), generate(seed, style)
        assert figure.diagram == again.diagram
        assert figure.picture.tobytes() == again.picture.tobytes()
        diagram = figure.diagram
        assert (figure.picture.mode, figure.picture.size) == (
            "RGB",
            (diagram.width, diagram.height),
        )
        corners = [corner for s in diagram.symbols for corner in (s.box[:2], s.box[2:])]
        for x, y in [*diagram.positions.values(), *corners]:
            assert 0 <= x <= diagram.width and 0 <= y <= diagram.height
        assert set("".join(symbol.text for symbol in diagram.symbols)) <= set(ALPHABET)


def test_an_unknown_style_is_refused_with_the_choices():
    with pytest.raises(InputError, match=r"no style 'crayon'.*textbook"):
        generate(0, "crayon")


def test_every_kind_of_symbol_and_link_occurs(figures):
    diagrams = [figure.diagram for figure in figures]
    kinds = {symbol.kind for diagram in diagrams for symbol in diagram.symbols}
    assert kinds == {
        "text",
        "perpendicular",
        "angle",
        "bar",
        "parallel",
        "arrow",
        "head",
        "head_len",
    }
    roles = {symbol.role for diagram in diagrams for symbol in diagram.symbols}
    assert roles == {"point", "line", "len", "angle", "degree", "area", "other"}
    targets = {link.target.kind for diagram in diagrams for link in diagram.links}
    assert targets == {"point", "line", "segment", "angle", "arc", "region"}
    assert any(circle.arcs for diagram in diagrams for circle in diagram.circles)
    assert any(line.dashed for diagram in diagrams for line in diagram.lines)


def test_a_point_is_related_to_a_line_exactly_when_it_lies_on_it(figures):
    for diagram in (figure.diagram for figure in figures):
        for line in diagram.lines:
            stroke = shapely.LineString([line.start, line.end])
            near = {
                p for p, z in diagram.positions.items() if stroke.distance(shapely.Point(z)) < 2
            }
            assert set(diagram.points_on(line)) == near


def test_lines_that_cross_share_a_point(figures):
    for diagram in (figure.diagram for figure in figures):
        for a, b in combinations(diagram.lines, 2):
            one, other = (shapely.LineString([line.start, line.end]) for line in (a, b))
            shared = set(diagram.points_on(a)) & set(diagram.points_on(b))
            assert len(shared) == (one.distance(other) < 0.5)


def test_lines_rims_and_boxes_lie_on_ink(figures):
    for figure in figures:
        ink, diagram = darkness(figure), figure.diagram
        paths = [
            np.linspace(complex(*s.start), complex(*s.end), 20)
            for s in diagram.lines
            if not s.dashed
        ]
        for circle in diagram.circles:
            start, sweep = circle.arcs[0] if circle.arcs else (0, 360)
            turns = np.radians(np.linspace(start, start + sweep, 20))
            paths.append(complex(circle.x, circle.y) + circle.radius * np.exp(1j * turns))
        for path in paths:  # part of a line may be a dashed extension
            assert (ink[path.imag.astype(int), path.real.astype(int)] > 50).mean() > 0.6
        for left, top, right, bottom in (map(round, symbol.box) for symbol in diagram.symbols):
            assert ink[top:bottom, left:right].max() > 50


def test_shades_lie_on_their_fill(figures):
    shaded = [figure for figure in figures if figure.diagram.shades]
    tinted = [darkness(f)[int(s.y), int(s.x)] > 20 for f in shaded for s in f.diagram.shades]
    assert len(tinted) > 20 and all(tinted)


def test_right_angle_marks_and_printed_degrees_are_true(figures):
    for diagram, _, target in readings(figures, "perpendicular"):
        assert size_of(diagram, target) == pytest.approx(90, abs=0.1)
    for diagram, symbol, target in readings(figures, role="degree"):
        if number := re.fullmatch(r"([\d.]+)°", symbol.text):
            assert size_of(diagram, target) == pytest.approx(float(number[1]), abs=0.6)


@pytest.mark.parametrize("kind", ["bar", "parallel"])
def test_like_marks_are_on_like_things(figures, kind):
    groups = defaultdict(list)
    for diagram, symbol, target in readings(figures, kind):
        groups[id(diagram), symbol.strokes].append(size_of(diagram, target))
    for first, *others in groups.values():
        for other in others:
            difference = (other / first).imag if kind == "parallel" else other / first - 1
            assert difference == pytest.approx(0, abs=0.01)


def test_an_angles_label_is_inside_it_unless_an_arrow_leads_there(figures):
    for diagram, symbol, target in readings(figures, role="degree"):
        heads = [leader.via[1] for leader in diagram.leaders if leader.symbol == symbol.id]
        if target.kind == "angle" and not heads:
            a, vertex, b = places(diagram, target)
            share = phase((centre(symbol) - vertex) / (a - vertex)) / phase(
                (b - vertex) / (a - vertex)
            )
            assert 0 < share < 1


def test_a_name_is_nearest_to_its_own_point(figures):
    for diagram, symbol, target in readings(figures, role="point"):
        away = {p: abs(complex(*z) - centre(symbol)) for p, z in diagram.positions.items()}
        if all(leader.symbol != symbol.id for leader in diagram.leaders):
            assert away[target.points[0]] <= min(away.values()) + 1.5


def test_every_style_draws_with_matplotlibs_fonts_alone(monkeypatch):
    monkeypatch.setattr(fonts, "findSystemFonts", list)
    fonts._files.cache_clear()
    try:
        for style in STYLES:
            assert any(generate(seed, style).diagram.symbols for seed in range(3))
    finally:
        fonts._files.cache_clear()
