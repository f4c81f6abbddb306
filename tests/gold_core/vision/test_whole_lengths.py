"""Labels that stand by a part of a line, and dashed lines that are faint."""

import math

import numpy as np
import pytest

import gold_core
from gold_core.vision.detection.maps import ZOOM
from gold_core.vision.primitives.gaps import dashes_ahead
from tests.plots import Plot


def test_a_label_between_two_points_of_contact_is_of_the_whole_side():
    plot = Plot()
    plot.rectangle(12, 6, fill="khaki")
    for x in (3, 9):
        plot.circle((x, 3), 3)
    plot.text((6, -0.6), "12")
    result = gold_core.solve(plot.picture(), "Find the area of the shaded region.")
    assert result.value == pytest.approx(72 - 18 * math.pi)


def test_a_named_radius_beside_its_outer_part_runs_from_the_centre():
    plot = Plot()
    plot.circle((0, 0), 8, fill="skyblue")
    plot.circle((0, 0), 4)
    plot.line((4, 0), (0, 0), (-6.93, 4))
    plot.text((2, -0.9), "r=4")
    plot.text((-5.8, 1.9), "R=8")
    result = gold_core.solve(plot.picture(), "Find the area of the shaded region.")
    assert result.value == pytest.approx(48 * math.pi)


def test_a_dashed_line_that_was_found_in_part_runs_on_to_the_base():
    ink = np.zeros((120 * ZOOM, 100 * ZOOM), np.float32)
    strokes = np.array([[(50, 10), (50, 60)], [(10, 110), (90, 110)], [(10, 10), (90, 10)]], float)
    for last, rests in ((60, []), (110, [[[50, 60], [50, 110]]])):
        for top in range(10, last, 7):
            ink[top * ZOOM : (top + 4) * ZOOM, 50 * ZOOM - 1 : 50 * ZOOM + 1] = 1
        assert [rest.round().tolist() for rest in dashes_ahead(ink, strokes)] == rests
