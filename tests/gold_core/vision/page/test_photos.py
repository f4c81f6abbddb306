"""Pages as a phone takes them: askew, in shadow, and written on."""

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

import gold_core
from gold_core.diagram import Diagram, Symbol, printed_names
from gold_core.diagram.doubts import SURE
from gold_core.synthesis.screenshots import screenshot
from gold_core.vision.page.analysis import analyse_page
from gold_core.vision.page.cutout import cut_out
from gold_core.vision.page.handwriting import (
    is_working,
    with_pencil_doubted,
    without_pens,
    without_scribbles,
)
from gold_core.vision.page.light import evenly_lit, without_faint_marks
from gold_core.vision.page.turning import Move
from tests.sketches import triangle
from tests.worksheets import EXTERIOR, picture_of


def outline(colour="black"):
    picture = Image.new("RGB", (400, 300), "white")
    ImageDraw.Draw(picture).polygon([(40, 260), (360, 260), (200, 30)], None, colour, 3)
    return picture


@pytest.mark.parametrize("degrees", [17, -120])
def test_a_page_at_any_angle_is_set_level_and_read_in_its_own_coordinates(degrees):
    question = "In the triangle below, find the value of $x$ to the nearest degree."
    page = screenshot(picture_of(EXTERIOR), question, seed=3).picture
    page = page.rotate(degrees, Image.Resampling.BICUBIC, True, fillcolor=page.getpixel((0, 0)))
    sheet = analyse_page(page)
    assert sheet.question_for(None).text == question.replace("$", "")
    cutout = cut_out(page, sheet)
    diagram = cutout.placed(gold_core.parse(Image.fromarray(cutout.pixels)))
    assert sorted(printed_names(diagram).values()) == list("ABCD")
    ink = np.asarray(page.convert("L")) < 200
    for line in diagram.lines:
        x, y = np.mean([line.start, line.end], axis=0).astype(int)
        assert ink[y - 2 : y + 3, x - 2 : x + 3].any()


@pytest.mark.parametrize("seed", range(5))
def test_a_move_and_its_way_back_cancel(seed):
    rng = np.random.default_rng(seed)
    move = Move.levelling((300, 200), rng.uniform(-45, 45)).then(Move((9, 9), 1, 2, (5, 7)))
    places = rng.uniform(0, 200, (6, 2))
    assert move.back((300, 200)).positions(move.positions(places)) == pytest.approx(places)


def test_a_shadow_inside_a_bare_face_is_no_shading():
    rows, columns = np.indices((300, 400))
    shadow = 0.3 * np.exp(-((rows - 190) ** 2 + (columns - 200) ** 2) / 3000)
    light = np.linspace(0.7, 0.9, 400) - shadow
    even = evenly_lit((np.asarray(outline()) * light[..., None]).astype(np.uint8))
    assert even[170:210, 180:220].min() > 240


def test_show_through_goes_and_a_faint_point_among_digits_stays():
    picture = outline()
    pen = ImageDraw.Draw(picture)
    pen.text((170, 150), "mirrored", (200, 200, 200), font_size=18)
    pen.text((40, 90), "1 8", "black", font_size=26)
    pen.rectangle((56, 112, 58, 114), (170, 170, 170))
    clean = without_faint_marks(np.asarray(picture))
    assert clean[150:175, 170:240].min() > 230
    assert clean[113, 57].max() == 170


@pytest.mark.parametrize(("colour", "is_erased"), [("black", True), ((220, 30, 30), False)])
def test_a_pen_that_runs_across_a_printed_figure_is_erased(colour, is_erased):
    picture = outline(colour)
    ImageDraw.Draw(picture).line([(120, 150), (200, 200), (420, 20)], (220, 30, 30), 3)
    clean = without_pens(np.asarray(picture), ())
    assert (clean[200, 200].min() > 240) == is_erased
    assert clean[259, 200].min() < 60


def test_printed_marks_in_colour_stay():
    picture = ImageOps.expand(outline(), 10, "white")
    ImageDraw.Draw(picture).line([(210, 258), (210, 282)], (220, 30, 30), 3)
    assert np.array_equal(without_pens(np.asarray(picture), ()), picture)


def test_among_scribbles_no_measure_is_sure():
    printed = triangle("AB=5")
    scribbles = [
        Symbol(id=f"w{n}", kind="text", text=text) for n, text in enumerate(["(3/", "qv+", "/7"])
    ]
    read = without_scribbles(printed.replace(symbols=[*printed.symbols, *scribbles]))
    sure = {symbol.text: symbol.confidence >= SURE for symbol in read.symbols}
    assert sure == {"A": True, "B": True, "C": True, "5": False}
    assert without_scribbles(printed) is printed


@pytest.mark.parametrize(("grey", "is_sure"), [(20, True), (160, False)])
def test_a_measure_much_fainter_than_the_drawing_is_doubtful(grey, is_sure):
    picture = outline()
    ImageDraw.Draw(picture).text((60, 100), "58", (grey,) * 3, font_size=26)
    label = Symbol(id="s", kind="text", text="58", role="len", box=(58, 104, 92, 128))
    read = with_pencil_doubted(Diagram(width=400, height=300, symbols=(label,)), np.array(picture))
    assert (read.symbols[0].confidence >= SURE) == is_sure


def test_working_is_told_from_labels():
    assert all(map(is_working, ["=50+78", "45÷30=1", "∴AD=FE", "AB=AC=5"]))
    assert not any(map(is_working, ["AB=6 cm", "3x+5", "∠1=40°", "y=2x+1", "r = 4"]))
