"""Questions that want a formula."""

import pytest

from gold_core.pipeline import check
from gold_core.reasoning import solve

RECTANGLE = "A rectangle has length (3x + 1) cm and width x cm. "


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        (RECTANGLE + "Write down an expression, in terms of x, for its area.", "(3x² + x) cm²"),
        (RECTANGLE + "Find an expression for its perimeter in mm.", "(80x + 20) mm"),
        ("A cylinder has radius r and height 3r. Find its volume in terms of π and r.", "3πr³"),
        ("A rectangle is p m long and q m wide. Find a formula for its area.", "pq m²"),
        ("A rectangle has width w and length w + 5. What is its area in terms of w?", "w² + 5w"),
        ("In triangle ABC, ∠A = x and ∠B = 3x. Write an expression for ∠C.", "(180 − 4x)°"),
        (
            RECTANGLE + "(a) Write an expression for its area. (b) The perimeter is 26 cm. Find x.",
            "(a) (3x² + x) cm²; (b) 3",
        ),
    ],
)
def test_a_formula_is_found(text, answer):
    result = solve(None, text)
    assert (result.status, result.value, result.answer) == ("verified", None, answer)


@pytest.mark.parametrize(
    "text",
    [
        "A rectangle has width x. Write an expression for its area.",
        "A rectangle has length y and width x. Find its area in terms of x.",
        "A square has side 5. Find its area in terms of x.",
    ],
)
def test_no_formula_is_given_that_the_letters_do_not_fix(text):
    assert solve(None, text).answer is None


def test_a_students_formula_is_held_against_ours():
    question = RECTANGLE + "Write an expression for its perimeter."
    answers = [one.answer for one in check(None, question, ["2(4x + 1)", "4x + 1 cm"])]
    assert answers == ["right", "wrong"]
