from random import Random

import pytest

from gold_core.synthesis.constructions import CONSTRUCTIONS, LATTICES, MENSURATION, random_sketch
from gold_core.synthesis.layout import Layout
from gold_core.synthesis.sketch import Sketch


def layout_of(*paths, circles=()):
    sketch = Sketch()
    for path in paths:
        sketch.path(*path)
    for circle in circles:
        sketch.circle(*circle)
    return Layout(sketch)


def test_strokes_that_continue_one_another_are_one_line():
    layout = layout_of((0, 40), (70, 100), (40, 70), (0, 50j))
    assert sorted(len(line.points) for line in layout.lines.values()) == [2, 4]


def test_collinear_strokes_with_a_gap_stay_apart():
    assert len(layout_of((0, 40), (60, 100)).lines) == 2


@pytest.mark.parametrize(("height", "on_rim"), [(30, 2), (50, 1), (70, 0)])
def test_a_line_cuts_touches_or_misses_a_circle(height, on_rim):
    layout = layout_of((height * 1j - 90, height * 1j + 90), circles=[(0, 50)])
    assert len(layout.circles["c0"].points) == on_rim
    assert layout.unseen == {layout.circles["c0"].centre}


def test_crossing_lines_make_four_angles_that_fill_a_turn():
    layout = layout_of((-50, 50), (-30 - 40j, 30 + 40j))
    sizes = [layout.measure(angle) for angle, _ in layout.angles()]
    assert len(sizes) == 4 and sum(sizes) == pytest.approx(360)


def test_the_arcs_between_neighbours_fill_a_circle():
    layout = layout_of((50, 50j, -30 - 40j), circles=[(0, 50)])
    sizes = [layout.measure(arc) for arc, inside in layout.arcs() if not inside]
    assert len(sizes) == 3 and sum(sizes) == pytest.approx(360)


@pytest.mark.parametrize(
    ("paths", "legible"),
    [
        ([(0, 100, 50 + 80j, 0)], True),
        ([(0, 100), (50 + 2j, 50 + 80j)], False),  # nearly touches
        ([(200, 0, 200 + 15j)], False),  # a sliver of an angle
        ([(0, 100, 100 + 5j)], False),  # two points together
    ],
)
def test_figures_that_a_reader_would_misread_are_not_legible(paths, legible):
    assert layout_of(*paths).is_legible(gap=10) is legible


@pytest.mark.parametrize(
    "construction", CONSTRUCTIONS | MENSURATION | LATTICES, ids=lambda function: function.__name__
)
def test_each_construction_often_gives_a_legible_figure(construction):
    legible = 0
    for seed in range(20):
        sketch = random_sketch(construction, Random(seed))
        low, high = sketch.bounds()
        legible += Layout(sketch.moved(400 / abs(high - low))).is_legible(gap=14)
    assert legible >= 6
