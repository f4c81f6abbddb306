import numpy as np
import pytest
from matplotlib import mathtext
from matplotlib.font_manager import FontProperties

from gold_core.vision.labels.fractions import read_fraction
from gold_core.vision.parser import load_parser


def read(latex):
    ink = mathtext.MathTextParser("agg").parse(f"${latex}$", 72, FontProperties(size=30)).image
    grey = 255 - np.pad(np.asarray(ink), 6)
    return read_fraction(load_parser().reader, grey, (0, 0, *grey.shape[::-1]))


@pytest.mark.parametrize(
    ("latex", "text"),
    [
        (r"\dfrac{4}{7}", "4/7"),
        (r"2\dfrac{3}{8}", "2 3/8"),
        (r"\dfrac{5}{3}x+11", "(5/3)x+11"),
        (r"\dfrac{x+3}{2}", "(x+3)/2"),
    ],
)
def test_a_stacked_fraction_is_read_part_by_part(latex, text):
    assert read(latex)[0] == text


@pytest.mark.parametrize("latex", ["3x-5", "A=40", r"2\sqrt{3}"])
def test_other_bars_make_no_fraction(latex):
    assert read(latex) is None
