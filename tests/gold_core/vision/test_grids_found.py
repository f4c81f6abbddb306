"""Grids and axes, found in generated pictures whose labels are taken as read."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from gold_core.diagram import Diagram
from gold_core.synthesis import generate
from gold_core.synthesis.figure import random_layout, random_notes, render
from gold_core.synthesis.styles import random_style
from gold_core.vision.image.lattice import find_lattice
from gold_core.vision.page.turning import Move
from gold_core.vision.relations.axes import with_grid
from tests.grids import drawn

POINTS = {"P": -2 + 3j, "Q": 4 - 1j}


def test_a_sure_grid_is_the_one_that_was_drawn_and_most_are_sure():
    sure = 0
    for seed in range(30):
        rng = Random(seed)
        style = random_style(("primary", "board", "courseware")[seed % 3], rng)
        layout, look = random_layout(replace(style, subject="lattice"), rng)
        figure = render(layout, random_notes(layout, look, rng), look, rng)
        grid = with_grid(figure.diagram, np.asarray(figure.picture)).grid
        if grid and grid.confidence > 0.75:
            low, _, beside, *origin = layout.sketch.lattice
            true = [
                ((z - [*origin, low][0]) / (beside - low)).conjugate() for z in layout.sketch.dots
            ]
            ids = map(layout.point_at, layout.sketch.dots)
            read = [complex(*grid.steps_to(figure.diagram.positions[point])) for point in ids]
            shift = 0 if grid.scale else np.round(read[0] - true[0])
            assert np.subtract(read, shift) == pytest.approx(true, abs=0.15)
            sure += 1
    assert sure >= 24


def test_figures_without_a_grid_have_none():
    assert not any(find_lattice(np.asarray(generate(s, "textbook", 0).picture)) for s in range(25))


def test_the_numbers_of_the_axes_give_their_scales():
    figure = drawn("PQ", POINTS, axes=True)
    origin = with_grid(figure.diagram, np.asarray(figure.picture)).grid.node

    def stretched(symbol):
        is_on_y = symbol.text.lstrip("-").isdecimal() and abs(symbol.box[2] - origin[0]) < 8
        is_on_y = is_on_y and abs(symbol.box[1] - origin[1] - 4) > 8
        return symbol.model_copy(update={"text": str(5 * int(symbol.text))}) if is_on_y else symbol

    diagram = figure.diagram.replace(symbols=[stretched(s) for s in figure.diagram.symbols])
    grid = with_grid(diagram, np.asarray(figure.picture)).grid
    assert grid.scale == (1, 5) and grid.confidence > 0.75


def test_a_grid_is_saved_and_moves_with_its_picture():
    figure = drawn("PQ", POINTS, axes=True)
    assert "grid" not in figure.diagram.model_dump()
    diagram = with_grid(figure.diagram, np.asarray(figure.picture))
    assert Diagram.model_validate_json(diagram.model_dump_json()) == diagram
    moved = Move((2000, 2000), 1, 2, (1500, 40)).diagram(diagram)
    for point, position in diagram.positions.items():
        steps = moved.grid.steps_to(moved.positions[point])
        assert steps == pytest.approx(diagram.grid.steps_to(position), abs=0.01)
