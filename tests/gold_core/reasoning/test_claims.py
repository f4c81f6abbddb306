"""Statements that are to be shown, and questions that want a yes or a no."""

import pytest

from gold_core.pipeline import check
from gold_core.reasoning import solve
from tests.sketches import sketch

SIDES = "In triangle PQR, PQ = 9, QR = 40 and PR = {}. "
ANGLES = "ABCD is a quadrilateral with angle A = 75°, angle B = 105° and angle C = 95°. "
SQUARE = "A square has side 9 cm. "
LAWN = "A lawn is 11 m by 7 m. Ana has {} m of fencing. Does she have enough to go round the lawn?"
SQUARE_LOOKING = {"A": 20 + 20j, "B": 20 + 140j, "C": 180 + 140j}


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("A triangle has sides 7 cm, 24 cm and 25 cm. Is it right-angled?", "Yes"),
        ("Is a triangle with sides 6, 7 and 9 a right triangle?", "No"),
        ("Can 2 m, 5 m and 8 m be the sides of a triangle?", "No"),
        ("Can 2 m, 5 m and 7 m be the sides of a triangle?", "No"),
        ("Do 45°, 60° and 85° form a triangle?", "No"),
        ("Can a triangle have angles 45°, 60° and 75°?", "Yes"),
        ("Is it possible to draw a triangle with sides 4 cm, 6 cm and 9 cm?", "Yes"),
        ("Is 9, 12, 15 a Pythagorean triple?", "Yes"),
        ("A(1, 0), B(5, 0) and C(5, 3) are given. Is ABC right-angled at A?", "No"),
        ("Classify the triangle with sides 5, 5 and 8.", "Obtuse-angled and isosceles"),
        ("In triangle ABC, ∠A = 40° and ∠B = 70°. Is the triangle isosceles?", "Yes"),
        (SIDES.format(41) + "Show that triangle PQR is right-angled.", "Proved: m∠PQR = 90°"),
        (SIDES.format(43) + "Show that triangle PQR is not right-angled.", "Shown"),
        (SIDES.format(41) + "Is angle P a right angle?", "No"),
        (SIDES.format(39) + "Show that angle Q = 77.2°.", "≈ 77.16°"),
        (ANGLES + "Show that ABCD is a trapezium.", "Proved: BC ∥ DA"),
        (ANGLES + "Is AD parallel to BC?", "Yes: AD ∥ BC"),
        ("Decide whether the points (0, 1), (2, 5) and (3, 7) are collinear.", "Yes"),
        ("Show that A(0, 0), B(3, 4), C(8, 4) and D(5, 0) form a rhombus.", "Shown"),
        ("Are the lines y = 3x + 1 and x + 3y = 4 perpendicular?", "Yes"),
        ("Are the lines y = 3x + 1 and 2y = 6x + 2 parallel?", "No"),
        ("Does the point (2, 6) lie inside the circle x² + y² = 36?", "No"),
        ("A tank is 50 cm by 40 cm by 30 cm. Will it hold 55 litres of water?", "Yes"),
        (LAWN.format(36), "Yes"),
        (LAWN.format(35), "No"),
        ("Can a regular polygon have an interior angle of 125°?", "No"),
        (SQUARE + 'Ana says, "The perimeter is 81 cm." Is she right?', "No"),
        (
            SQUARE + "(a) Show that its perimeter is 36 cm. (b) Hence find its area.",
            "(a) 36 cm; (b) 81 cm²",
        ),
    ],
)
def test_a_claim_is_settled(text, answer):
    result = solve(None, text)
    assert result.status in ("verified", "computed") and result.answer == answer


@pytest.mark.parametrize(
    ("text", "status"),
    [
        (SIDES.format(42) + "Show that triangle PQR is right-angled.", "contradictory"),
        (SIDES.format(39) + "Show that angle Q = 77°.", "contradictory"),
        (SQUARE + "Show that its perimeter is 30 cm. Find its area.", "contradictory"),
        ("Show that (0, 1), (2, 5) and (3, 8) are collinear.", "contradictory"),
        ("Is a triangle with sides 1, 1 and 1.414 right-angled?", "unsolved"),
        (SQUARE + "Ana says the area is 18 and the perimeter is 36. Is she right?", "unsolved"),
        (LAWN.format(40).replace("she", "Ben"), "unsolved"),
        ("A tank is 5 dm by 4 dm by 3 dm and is half full. Can it hold 50 litres?", "unsolved"),
        (SQUARE + "Is its diagonal 13 cm?", "unsolved"),
        ("In triangle ABC, ∠A = 40°. Is triangle ABC isosceles?", "unsolved"),
        ("Do (0, 0), (2, 2), (2, 0) and (0, 2) form a square?", "unsolved"),
    ],
)
def test_a_claim_that_is_false_or_open_gets_no_answer(text, status):
    assert solve(None, text).status == status


@pytest.mark.parametrize(
    ("facts", "answer"),
    [("AB=6 BC=8 AC=10", "Yes"), ("AB=6 BC=8 AC=11", "No"), ("AB=6 BC=8", None)],
)
def test_a_figure_is_not_right_angled_by_its_look(facts, answer):
    diagram = sketch(SQUARE_LOOKING, "AB BC CA", f"AB=6 BC=8 {facts}")
    assert solve(diagram, "Is triangle ABC right-angled?").answer == answer


def test_a_students_decision_is_right_only_after_sound_working():
    solutions = ["11 + 7 + 11 + 7 = 36\nNo, she is 1 m short", "11 + 7 = 18\nyes", "No"]
    answers = [one.answer for one in check(None, LAWN.format(35), solutions)]
    assert answers == ["right", "wrong", "unknown"]
