"""Letters that mark angles and arcs, and a regular polygon of which only a part is drawn."""

import pytest

from gold_core.reasoning import solve
from tests.diagrams import figure, right_triangle, target, with_text

HOW_MANY = "How many sides does the polygon have?"


def bend(label, run="p0 p1", angle="p0 p1 p2"):
    """Two sides that meet at 150°, the first of which may be produced to p3."""
    points = {"p0": (50, 200), "p1": (150, 200), "p2": (237, 150)}
    points |= {"p3": (250, 200)} if "p3" in run else {}
    return with_text(figure(points, [run, "p1 p2"]), "degree", label, target("angle", angle))


@pytest.mark.parametrize("drawn", [bend("150°"), bend("30°", "p0 p1 p3", "p2 p1 p3")])
def test_part_of_a_regular_polygon_tells_its_sides(drawn):
    assert solve(drawn, f"Part of a regular polygon is shown. {HOW_MANY}").value == 12


@pytest.mark.parametrize("told", ["Part of a polygon", "One exterior angle of a regular polygon"])
def test_a_part_that_is_told_otherwise_has_no_value(told):
    assert solve(bend("150°"), f"{told} is shown. {HOW_MANY}").value is None


@pytest.mark.parametrize("asked", ["Find θ.", "Find the reflex angle θ."])
def test_a_loose_letter_marks_the_angle_it_is_printed_in(asked):
    result = solve(with_text(right_triangle(), "other", "θ", at=(82, 222)), asked)
    assert (result.status, result.value) == ("unverified", 270)


def test_an_unknown_measure_of_a_segment_is_not_its_length():
    text = "In △ABC, ∠B = 90°, AB = 3 and BC = 4. Find the reciprocal of AC."
    assert solve(None, text).value != 5
