"""The planes that are drawn across a cuboid, and the labels of its pieces."""

import numpy as np
import pytest
from PIL import Image, ImageDraw

from gold_core.diagram import Diagram
from gold_core.vision.solids.bases import cuboid_extents
from gold_core.vision.solids.drawing import Drawing
from gold_core.vision.solids.fits import Fit
from gold_core.vision.solids.sections import divide_cuboid

FRONT = [40 + 130j, 280 + 130j, 280 + 340j, 40 + 340j]
BACK = [corner + 80 - 70j for corner in FRONT]
EDGES = [[*FRONT, FRONT[0]], [FRONT[0], *BACK[:3], FRONT[2]], [FRONT[1], BACK[1]]]


@pytest.mark.parametrize(
    ("line", "tint", "section", "measure"),
    [
        ([120 + 340j, 120 + 130j, 200 + 60j], None, ("length", 1 / 3), "piece length"),
        ([40 + 200j, 280 + 200j, 360 + 130j], None, ("height", 1 / 3), "piece height"),
        ([40 + 200j, 280 + 200j, 360 + 130j], "lightblue", ("level", 1 / 3), "water height"),
    ],
)
def test_a_line_round_two_faces_is_a_section(line, tint, section, measure):
    image = Image.new("RGB", (400, 400), "white")
    pen = ImageDraw.Draw(image)
    pen.rectangle((40, 200, 280, 340), tint or "white")
    for path in (*EDGES, line):
        pen.line([(at.real, at.imag) for at in path], "black", 2)
    drawing = Drawing(np.asarray(image), Diagram(width=400, height=400))
    front, back = ([at * drawing.zoom for at in face] for face in (FRONT, BACK))
    strokes = [np.array(path) * drawing.zoom for path in EDGES]
    fit = Fit("cuboid", strokes, cuboid_extents(front, back), 0.97, front + back)
    divide_cuboid(drawing, fit)
    assert fit.sections == [(section[0], pytest.approx(section[1], abs=0.02))]
    assert measure in {extent.measure for extent in fit.extents}
