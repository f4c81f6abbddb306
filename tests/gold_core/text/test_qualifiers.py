"""Small words that change a given."""

import pytest

from gold_core.reasoning import solve


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("In triangle ABC, ∠A is at least 40° and ∠B is 75°. Find ∠C.", "unverified"),
        ("A circle has a radius of no more than 6 cm. Find its area.", "unverified"),
        ("Triangle ABC is non-equilateral. Find ∠C.", "unsolved"),
        ("The half-diagonals of a rhombus are 5 and 12. Find its area.", "unsolved"),
        ("A non-right triangle has sides 4, 13 and 15. Find its area.", "verified"),
        ("In triangle ABC, ∠B is 10° more than 2 times ∠A, and ∠C = 50°. Find ∠A.", "verified"),
    ],
)
def test_a_qualified_given_is_not_taken_for_a_plain_one(text, status):
    assert solve(None, text).status == status


def test_neighbouring_unread_words_are_quoted_together():
    result = solve(None, "Find AB if AB = 3 with glorp, blick and snarf.")
    assert len(result.unread) == 1 and "glorp, blick and snarf" in result.message
