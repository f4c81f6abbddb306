"""Rubbing out a grid, and nothing else."""

import numpy as np
import pytest
from PIL import Image, ImageDraw

from gold_core.vision.image.lattice import find_lattice
from gold_core.vision.primitives.rulings import without_rulings


def squared_paper(grey, width):
    """With a rectangle of some line width on it, or none."""
    picture = Image.new("RGB", (330, 210), "white")
    pen = ImageDraw.Draw(picture)
    for x in range(15, 330, 30):
        pen.line([(x, 15), (x, 195)], (grey,) * 3)
    for y in range(15, 210, 30):
        pen.line([(15, y), (315, y)], (grey,) * 3)
    if width:
        pen.line([(75, 45), (225, 45), (225, 135), (75, 135), (75, 45)], "black", width)
    return np.asarray(picture)


@pytest.mark.parametrize(("grey", "width"), [(160, 1), (0, 3)])
def test_a_darker_or_thicker_figure_is_all_that_stays(grey, width):
    pixels = squared_paper(grey, width)
    plain = without_rulings(pixels, find_lattice(pixels))
    assert plain[45, 80:220].max() == 0
    assert plain[150:].min() == plain[55:125, 85:215].min() == 255


def test_a_grid_with_nothing_on_it_is_the_figure():
    pixels = squared_paper(100, 0)
    assert without_rulings(pixels, find_lattice(pixels)) is pixels
