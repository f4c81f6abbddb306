import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from gold_core import InputError
from gold_core.diagram import Circle, Diagram, Point, Symbol
from gold_core.vision.page.cutout import cut_out
from gold_core.vision.page.sheet import Sheet
from gold_core.vision.page.turning import turned_diagram
from tests.worksheets import EXAMPLES

TURNS = st.integers(0, 3)


def test_a_quarter_turn_moves_boxes_and_arcs():
    arc = Circle(id="c", x=10, y=20, radius=5, arcs=[(300, 40)])
    label = Symbol(id="s", kind="text", box=(0, 0, 30, 10))
    turned = turned_diagram(Diagram(width=100, height=50, circles=[arc], symbols=[label]), 1)
    assert (turned.width, turned.height, turned.symbols[0].box) == (50, 100, (40, 0, 50, 30))
    assert turned.circles == (Circle(id="c", x=30, y=10, radius=5, arcs=[(30, 40)]),)


@given(st.sampled_from(list(EXAMPLES.values())), TURNS)
def test_turning_back_restores_a_diagram(example, turns):
    diagram = example.diagram
    back = turned_diagram(turned_diagram(diagram, turns), -turns)
    assert (back.width, back.height, back.links) == (diagram.width, diagram.height, diagram.links)
    assert np.allclose(list(back.positions.values()), list(diagram.positions.values()), atol=0.01)


@pytest.mark.parametrize("zoom", [0.5, 1, 12])
@pytest.mark.parametrize("turns", range(4))
def test_a_spot_in_a_cutout_is_placed_where_the_original_has_it(turns, zoom):
    picture = Image.new("RGB", (round(400 * zoom), round(300 * zoom)), "white")
    picture.paste("black", tuple(round(zoom * edge) for edge in (150, 120, 160, 130)))
    cutout = cut_out(picture, Sheet(turns), tuple(zoom * edge for edge in (30, 50, 290, 280)))
    y, x = np.argwhere(cutout.pixels[..., 0] < 128).mean(axis=0) + 0.5
    height, width = cutout.pixels.shape[:2]
    placed = cutout.placed(Diagram(width=width, height=height, points=[Point(id="p", x=x, y=y)]))
    assert (placed.width, placed.height) == picture.size
    assert placed.positions["p"] == pytest.approx((155 * zoom, 125 * zoom), abs=1)


def test_a_crop_beside_the_picture_is_refused():
    with pytest.raises(InputError, match="holds nothing"):
        cut_out(Image.new("RGB", (50, 50)), Sheet(), (60, 0, 90, 40))
