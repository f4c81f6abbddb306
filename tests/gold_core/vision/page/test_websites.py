"""Screenshots of websites: controls beside the figure, a card under it, and tight fractions."""

import numpy as np
from PIL import Image, ImageDraw, ImageOps

from gold_core.synthesis.screenshots import paragraph
from gold_core.vision.page.marks import Marks
from gold_core.vision.page.screenshot import read_screenshot
from gold_core.vision.page.stacks import find_stacks
from tests.worksheets import EXTERIOR, FONT, picture_of


def test_a_figure_on_a_dark_page_comes_without_its_card_and_the_controls():
    figure = ImageOps.contain(picture_of(EXTERIOR), (300, 300))
    page = Image.new("RGB", (640, figure.height + 260), "black")
    for text, top in (("Find the value of $x$.", 20), ("Enter your answer.", page.height - 50)):
        page.paste(ImageOps.invert(paragraph(text, FONT, 600).convert("RGB")), (20, top))
    page.paste(ImageOps.expand(figure, 12, "white"), (40, 70))
    field = (40, figure.height + 135, 300, figure.height + 175)
    ImageDraw.Draw(page).rounded_rectangle(field, 6, None, "white", 2)
    question, cutout = read_screenshot(page)
    assert question.text == "Find the value of x."
    assert len(cutout.pixels) < figure.height + 70
    assert cutout.pixels[:8].min() == 255


def test_fractions_side_by_side_are_found_though_a_bar_touches_its_denominator():
    ink = np.zeros((80, 200), bool)
    for left, gap in ((20, 0), (75, 3)):
        ink[38:40, left : left + 36] = True
        for start in (left + 2, left + 20):
            ink[14:35, start : start + 14] = ink[40 + gap : 61 + gap, start : start + 14] = True
    assert [stack.bar[0] for stack in find_stacks(Marks.of(ink), 34)] == [20, 75]
