"""Finding the figure on pages that the project draws, with the real text recogniser."""

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

import gold_core
from gold_core.diagram import printed_names
from gold_core.synthesis.screenshots import paragraph, screenshot
from gold_core.vision.page import ocr
from gold_core.vision.page.analysis import analyse_page
from gold_core.vision.page.cutout import cut_out
from gold_core.vision.page.sheet import Question
from tests.worksheets import EXAMPLES, EXTERIOR, FONT, QUESTIONS, picture_of, two_problems

SHOT = screenshot(picture_of(EXTERIOR), "Find $x$.", ["50", "65", "115", "130"], seed=3)


def holds_only(box, picture_box):
    """Whether a box covers most of a figure's picture, and reaches little beyond it."""
    low, high = np.maximum(box, picture_box)[:2], np.minimum(box, picture_box)[2:]
    areas = [np.prod(np.subtract(one[2:], one[:2])) for one in (box, picture_box)]
    return np.prod((high - low).clip(0)) > 0.7 * max(areas)


def framed(page):
    page = ImageOps.expand(page, 30, "white")
    ImageDraw.Draw(page).rectangle((10, 10, page.width - 10, page.height - 10), None, "grey", 2)
    return page


def shadowed(page):
    light = np.linspace(0.45, 0.9, page.width)[:, None] * (1, 0.95, 0.85)
    return Image.fromarray((np.asarray(page) * light).astype(np.uint8))


@pytest.mark.parametrize("title", EXAMPLES)
def test_a_plain_figure_stays_as_it_is(title):
    picture = picture_of(EXAMPLES[title])
    assert np.array_equal(cut_out(picture).pixels, picture)


def test_a_plain_figure_never_wakes_the_recogniser(monkeypatch):
    monkeypatch.delattr(ocr, "read_page")
    assert analyse_page(picture_of(EXTERIOR)).proposals == ()


@pytest.mark.parametrize("change", [Image.Image.copy, ImageOps.invert, framed, shadowed])
def test_a_screenshot_gives_its_question_and_is_solved_uncropped(change):
    page = change(SHOT.picture)
    (proposal,) = analyse_page(page).proposals
    assert proposal.question == Question("Find x.", ("50", "65", "115", "130"))
    assert gold_core.solve(page, proposal.question.text).value == pytest.approx(EXTERIOR.value)


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_a_turned_page_is_read_in_its_own_coordinates(turns):
    page = SHOT.picture.rotate(90 * turns, expand=True)
    diagram = gold_core.parse(page)
    assert (diagram.width, diagram.height) == page.size
    assert sorted(printed_names(diagram).values()) == list("ABCD")
    ink = np.asarray(page.convert("L")) < 200
    for line in diagram.lines:
        x, y = np.mean([line.start, line.end], axis=0).astype(int)
        assert ink[y - 2 : y + 3, x - 2 : x + 3].any()


def test_each_figure_of_a_worksheet_gets_its_own_question():
    page, boxes = two_problems()
    sheet = analyse_page(page)
    first, second = sorted(sheet.proposals, key=lambda proposal: proposal.box[1])
    assert holds_only(first.box, boxes[0]) and holds_only(second.box, boxes[1])
    assert tuple(sheet.question_for(box).text for box in boxes) == QUESTIONS


def test_two_drawings_of_one_problem_are_one_figure():
    one = picture_of(EXTERIOR)
    pair = Image.new("RGB", (2 * one.width, one.height), "white")
    pair.paste(one), pair.paste(ImageOps.scale(one, 0.6), (one.width + 60, 90))
    page = screenshot(pair, "The triangles are similar. Find $x$.", seed=5)
    (proposal,) = analyse_page(page.picture).proposals
    assert proposal.box[2] - proposal.box[0] > 0.8 * (page.figure[2] - page.figure[0])


def test_text_inside_the_figures_box_is_left_out():
    page = ImageOps.expand(picture_of(EXTERIOR), (0, 0, 200, 0), "white")
    page.paste(
        paragraph("Find the value of $x$ in this figure, to one degree.", FONT, 380), (330, 40)
    )
    diagram = gold_core.parse(page)
    assert sorted(s.text for s in diagram.symbols if s.text) == ["50°", "A", "B", "C", "D", "x°"]


def test_the_signs_of_geometry_are_read_from_a_page_without_a_figure():
    text = (
        r"In $\triangle ABC$, $m\angle C = 35^\circ$, $AB = 6\sqrt{3}$, $AD \perp BC$, "
        r"$DE \parallel AB$ and $CD = \frac{3}{5}$. Find $m\widehat{AB}$."
    )
    page = ImageOps.expand(paragraph(text, FONT, 600).convert("RGB"), 20, "white")
    (proposal,) = analyse_page(page).proposals
    assert proposal.box is None
    read = proposal.question.text.replace(" ", "")
    assert read == "In△ABC,m∠C=35°,AB=6√3,AD⊥BC,DE∥ABandCD=(3/5).Findm⌒AB."


def test_a_shaded_face_survives_the_removal_of_a_shadow():
    example = EXAMPLES["Shaded region"]
    page = shadowed(ImageOps.expand(picture_of(example), 40, "white"))
    assert cut_out(page).pixels[:20].min() > 240
    assert len(gold_core.parse(page).shades) == 4
