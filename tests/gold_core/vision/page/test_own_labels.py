"""Labels that a PDF or an SVG has as text."""

from io import BytesIO

import numpy as np
import pytest
from matplotlib.figure import Figure
from PIL import Image

from gold_core import solve
from gold_core.diagram import Diagram, Symbol
from gold_core.vision.image.own_text import Label, OwnText, as_png
from gold_core.vision.image.picture import load_picture
from gold_core.vision.labels.stated import with_stated_labels
from gold_core.vision.page.own_labels import labels_in
from gold_core.vision.page.worksheet import read_worksheet

SPELT = {
    ("12cm", 0): "12 cm",
    ("6.1 m", 90): "6.1 m",
    ("41 mm", -30): "41 mm",
    ("(3x − 11)°", 0): "(3x-11)°",
    (r"$35^\circ$", 0): "35°",
    ("Area = 24 cm$^2$", 0): "Area=24 cm²",
    (r"$6\sqrt{2}$", 0): "6√2",
    (r"$\dfrac{3}{4}$", 0): "3/4",
    ("2½ in", 0): "2 1/2 in",
    ("1 200 m", 0): "1200 m",
    ("$A_1$", 0): "A₁",
}


def drawn(draw):
    page = Figure((4, 4))
    axes = page.add_axes((0, 0, 1, 1), xlim=(0, 288), ylim=(288, 0))
    axes.set_axis_off()
    draw(axes)
    page.savefig(data := BytesIO(), format="pdf")
    return data.getvalue()


def texts_of(data):
    picture = load_picture(data)
    return {label.text for label in labels_in(picture, np.array([0, 0, *picture.size]))}


def test_labels_are_spelt_as_a_diagrams_and_covered_ones_are_left_out():
    def draw(axes):
        for n, (text, degrees) in enumerate(SPELT):
            axes.text(20 + 90 * (n % 3), 40 + 55 * (n // 3), text, rotation=degrees)
        axes.text(20, 270, "77")
        axes.fill([10, 50, 50, 10], [255, 255, 275, 275], "white", zorder=9)
        axes.text(110, 270, "50")
        axes.text(112, 270, "68")
        axes.text(200, 270, "34")
        axes.text(200, 267, "92")

    assert texts_of(drawn(draw)) == set(SPELT.values())


def test_an_svg_states_its_plain_texts():
    texts = """<text x="9" y="20" transform="rotate(20)" style="fill:red">7.5 cm</text>
    <text x="9" y="50">4<tspan dy="-5">2</tspan></text>
    <text x="60" y="50" display="none">9</text>"""
    assert texts_of(f'<svg viewBox="0 0 200 60">{texts}</svg>'.encode()) == {"7.5 cm"}


def test_a_worksheets_figure_keeps_its_crossed_labels_until_it_is_changed():
    def draw(axes):
        axes.text(20, 30, "1. Find the area of the rectangle.")
        axes.plot([60, 200, 200, 60, 60], [70, 70, 150, 150, 70], "k", linewidth=0.8)
        axes.text(130, 70, "16 m", ha="center", va="center")
        axes.text(201, 110, "6.1 m", ha="center", va="center", rotation=-90)

    ((problem,),) = (page.problems for page in read_worksheet([drawn(draw)]))
    saved = as_png(problem.figure)
    assert solve(saved, problem.question.text).value == pytest.approx(97.6)
    (changed := Image.open(BytesIO(saved))).putpixel((0, 0), (0, 0, 0))
    assert OwnText.of(changed).labels == ()


@pytest.mark.parametrize(
    ("read", "stated", "kept"),
    [("4 mm", "41 mm", "41 mm"), ("35°", "358", "35°"), ("2√3", "23", "2√3"), ("1+", "14", "14")],
)
def test_the_pixels_decide_only_on_a_sign_that_the_text_lacks(read, stated, kept):
    seen = Symbol(id="s0", kind="text", box=(10, 10, 50, 25), text=read)
    diagram = Diagram(width=99, height=99, symbols=(seen,))
    found, _ = with_stated_labels([Label(stated, seen.box)], diagram, {"s0": [(read, 0.9)]})
    assert [symbol.text for symbol in found.symbols] == [kept]
