"""The wider styles' annotations, checked against their coordinates and pixels."""

import re
from dataclasses import replace
from random import Random

import cv2
import numpy as np
import pytest
import shapely

from gold_core.diagram import Target
from gold_core.synthesis import generate
from gold_core.synthesis.colours import BLACK, Fill
from gold_core.synthesis.figure import lay_out, render
from gold_core.synthesis.fonts import STIX
from gold_core.synthesis.notes import Note
from gold_core.synthesis.sketch import Sketch, region
from gold_core.synthesis.style import Style
from gold_core.synthesis.typeset import Lettering
from gold_core.vision.relations.candidates import Candidates

STYLES = ("primary", "board", "contest", "courseware", "plot", "photo")
PLAIN = Style(240, 20, Lettering(STIX), liberal=True)
BASE = Target(kind="segment", points=("p0", "p1"))


@pytest.fixture(scope="module")
def figures():
    return [generate(seed, STYLES[seed % len(STYLES)], solids=0) for seed in range(120)]


def oblong(notes=(), **changes):
    sketch, corners = Sketch(), (0, 2, 2 + 1j, 1j)
    sketch.polygon(*corners)
    sketch.shaded.append(region(*corners))
    style = replace(PLAIN, **changes)
    layout = lay_out(sketch, style)
    return render(layout, notes(layout) if callable(notes) else list(notes), style, Random(0))


def test_every_link_is_one_that_the_parser_could_make(figures):
    for diagram in (figure.diagram for figure in figures):
        candidates = Candidates(diagram)
        for link in diagram.links:
            options = getattr(candidates, link.target.kind)
            assert any(candidates.same(option.target, link.target) for option in options)


def test_every_line_shows_as_a_stroke_or_as_the_edge_of_a_fill(figures):
    for figure in figures:
        pixels, diagram = np.asarray(figure.picture), figure.diagram
        edges = cv2.morphologyEx(pixels, cv2.MORPH_GRADIENT, np.ones((11, 11))).max(axis=2)
        for line in diagram.lines:
            x, y = np.linspace(line.start, line.end, 30)[1:-1].astype(int).T
            assert (edges[y, x] > 12).mean() > 0.5


def test_an_area_that_has_no_name_stands_inside_its_face(figures):
    areas = [
        (figure.diagram, symbol, link.target)
        for figure in figures
        for symbol, link in figure.diagram.readings()
        if symbol.role == "area" and "=" not in symbol.text
    ]
    assert areas
    for diagram, symbol, target in areas:
        face = shapely.Polygon([diagram.positions[point] for point in target.points])
        assert face.contains(shapely.box(*symbol.box).centroid)


def test_a_label_turned_upright_has_a_tall_box(figures):
    boxes = [
        symbol.box
        for figure in figures
        for symbol in figure.diagram.symbols
        if abs(figure.turns.get(symbol.id, 0)) > 85 and re.search("[a-z]{2}", symbol.text)
    ]
    assert boxes and all(bottom - top > right - left for left, top, right, bottom in boxes)


@pytest.mark.parametrize("span", ["solid", "open", "stops", "slashes", "brace"])
def test_a_dimension_lines_heads_are_level_with_the_ends_of_its_side(span):
    diagram = oblong([Note(BASE, role="len", text="8 cm", manner="dimension")], span=span).diagram
    heads = [(s.box[0] + s.box[2]) / 2 for s in diagram.symbols if s.kind == "head_len"]
    ends = [diagram.positions[point][0] for point in BASE.points]
    assert sorted(heads) == pytest.approx(sorted(ends), abs=8)
    assert len(diagram.lines) == 4 and len(diagram.leaders) == 1


def test_a_label_on_a_black_fill_is_white():
    def in_the_middle(layout):
        return [Note(None, text="Pond", spots=(sum(layout.points.values()) / 4,))]

    figure = oblong(in_the_middle, fill=Fill("grey", BLACK, BLACK))
    crop = np.asarray(figure.picture.crop(figure.diagram.symbols[0].box))
    assert np.median(crop) < 20 and crop.max() > 200


def test_a_fill_without_an_outline_keeps_its_lines():
    figure = oblong(outlined=False)
    assert np.asarray(figure.picture).min() >= 190
    assert len(figure.diagram.lines) == 4 and len(figure.diagram.shades) == 1
