"""Exponents, roots, fractions and bars, from a PDF's own text and from its picture."""

from io import BytesIO

import pytest
from matplotlib.figure import Figure

from gold_core.vision.image.picture import load_picture
from gold_core.vision.page.screenshot import read_screenshot


def read(text, is_scanned):
    (page := Figure((5, 1))).text(0.05, 0.5, f"Find the length if {text} holds.", size=11)
    page.savefig(data := BytesIO(), format="pdf")
    page = load_picture(data.getvalue())
    if is_scanned:
        page.info.clear()
    question, _ = read_screenshot(page)
    return question.text.replace(" ", "")[len("Findthelengthif") : -len("holds.")], question


@pytest.mark.parametrize("is_scanned", [False, True])
@pytest.mark.parametrize(
    ("printed", "meant"),
    [
        (r"$y = 10^2$", "y=10²"),
        (r"$y = \sqrt{x + 12} + 3$", "y=√(x+12)+3"),
        (r"$\overline{AB} = \dfrac{x + 1}{4}$", "AB=((x+1)/4)"),
    ],
)
def test_what_stands_above_the_line_survives(printed, meant, is_scanned):
    assert read(printed, is_scanned)[0] == meant


def test_a_recurring_decimal_is_not_taken_for_a_short_one():
    text, question = read(r"$y = 0.\overline{36}$", is_scanned=False)
    assert text == "y=0.36" and question.doubtful_words[0].endswith("36")
