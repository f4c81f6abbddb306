"""The two engines agree on chance numbers, and say what is wrong with a question."""

import math
import random

import pytest

from gold_core.reasoning.solver import solve


def chance_problems(rng):
    a, b = complex(rng.randint(-20, -1), rng.randint(-20, 20)), complex(rng.randint(1, 20), 3)
    c = complex(0, rng.choice((-1, 1)) * rng.randint(21, 40))  # off the line AB
    spelt = [f"({z.real:g}, {z.imag:g})" for z in (a, b, c)]
    points = "A is {}, B is {} and C is {}. ".format(*spelt)
    area = abs(((b - a).conjugate() * (c - a)).imag) / 2
    yield points + "Find the area of triangle ABC.", area
    yield points + "Find the distance from C to the line AB.", 2 * area / abs(b - a)
    radius = abs(a - b) * abs(b - c) * abs(c - a) / (4 * area)
    yield points + "Find the radius of the circle through A, B and C.", radius
    turned = b + (a - b) * -1j
    yield points + "A is rotated 90° clockwise about B to give D. Find CD.", abs(turned - c)
    legs = [(rng.randint(1, 90), rng.randrange(360)) for _ in range(3)]
    journey = ", then ".join(f"{size} km on a bearing of {way:03}°" for size, way in legs)
    east, north = (sum(d * f(math.radians(way)) for d, way in legs) for f in (math.sin, math.cos))
    bearing = math.degrees(math.atan2(east, north)) % 360
    yield f"A ship sails {journey}. Find its bearing from its starting point.", bearing


@pytest.mark.parametrize("seed", range(12))
def test_the_engines_agree_on_chance_numbers(seed):
    for text, value in chance_problems(random.Random(seed)):
        result = solve(None, text)
        assert (result.status, result.value) == ("verified", pytest.approx(value)), text


def test_a_step_has_the_formula_the_numbers_and_the_result():
    step = solve(None, "A is (−1, 2) and B is (5, 10). Find the length of AB.").steps[-1]
    assert step.statement == "AB = √((x₂ − x₁)² + (y₂ − y₁)²) = √((5 − (−1))² + (10 − 2)²) = 10"
    assert "distance formula" in step.reason


@pytest.mark.parametrize(
    ("text", "lack"),
    [
        ("A is (1, 2). Find the length of AB.", "the position of B"),
        ("A is (1, k) and B is (4, 6). Find the length of AB.", "the value of k"),
        ("B is due east of A. C is 4 km due north of B. Find AC.", "the distance from A to B"),
    ],
)
def test_what_is_missing_is_named(text, lack):
    result = solve(None, text)
    assert result.status == "undetermined"
    assert lack in result.message


def test_a_point_has_an_answer_and_no_value():
    result = solve(None, "Find the midpoint of (1,200) and (3,100).")
    assert (result.status, result.answer, result.value) == ("verified", "(2, 150)", None)


def test_a_bearing_has_three_figures():
    text = "B is 3 km east and 4 km north of A. Find the bearing of B from A to the nearest degree."
    assert solve(None, text).answer == "037°"


@pytest.mark.parametrize(
    "text",
    [
        "A is (1, 2) and B is (4, 6). A is reflected in the x-axis. Find AB.",
        "A is (1, 2) and B is (4, 6). Find AB. B is then translated 2 units up.",
        "Find the radius of the circle 4x² + y² = 4.",
        "Find the gradient of y = x² at (1, 1).",
        "Find the gradient of the line through (1, 2, 3) and (4, 6, 3).",
        "Find the area of the quadrilateral with vertices (0, 0), (4, 3), (4, 0) and (0, 3).",
    ],
)
def test_what_is_unclear_or_out_of_reach_gets_no_answer(text):
    result = solve(None, text)
    assert (result.status, result.answer) == ("unsolved", None)
