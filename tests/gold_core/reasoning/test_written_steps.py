"""Answers and steps as a textbook prints them."""

import pytest

from gold_core.reasoning import solve


def test_a_root_keeps_its_closed_form():
    text = "The long leg of a 30°-60°-90° triangle is 12. Find the exact length of the hypotenuse."
    assert solve(None, text).answer == "8√3 ≈ 13.86"


@pytest.mark.parametrize(
    ("text", "working"),
    [
        (
            "A wall is 5 m by 3 m. One tin covers 4 m². How many tins are needed?",
            "15/4 = 3.75, so number = 4",
        ),
        (
            "How many squares of side 4 cm can be cut from a sheet 10 cm by 9 cm?",
            "(10/4, rounded down) × (9/4, rounded down) = 4",
        ),
    ],
)
def test_a_count_shows_what_was_rounded(text, working):
    assert solve(None, text).steps[-1].statement.endswith(working)
