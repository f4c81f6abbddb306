"""Model-labelled solutions as pupils type them, to questions with no picture.

In `untidy.txt` each question is followed by its solutions, one a line. ` ¦ ` stands between a
solution's lines, and `!` leads its first wrong one.
"""

from pathlib import Path

import pytest

_TEXT = Path(__file__).with_name("untidy.txt").read_text(encoding="utf-8")
QUESTIONS = [block.splitlines() for block in _TEXT.split("\n\n")]


@pytest.mark.parametrize("block", QUESTIONS, ids=lambda block: block[0][:40])
def test_the_first_wrong_line_is_found_and_no_right_one_is_accused(check, block):
    question, *solutions = block
    labelled, found = {}, {}
    for solution in solutions:
        lines = solution.split(" ¦ ")
        labelled[solution] = next((n for n, one in enumerate(lines, 1) if one[0] == "!"), None)
        found[solution] = check("", [line.lstrip("!") for line in lines], question).first_error
    assert found == labelled


TANK = "A tank is 2 m long, 1.5 m wide and 80 cm deep. How many litres does it hold?"
FIELD = "A rectangle is 14 m long and 9 m wide. Find its perimeter."


@pytest.mark.parametrize(
    ("question", "solution", "answer"),
    [
        (FIELD, "P = 2(14) + 2(9) // P = 28 + 16 // P = 44 m", "wrong"),
        (FIELD, "2(14) + 2(9) // 44 m", "wrong"),
        (TANK, "V = 2 x 1.5 x 0.8 = 2.4 m³ // 240 L", "wrong"),
        (FIELD, "P = 46 m // the area would be A = 126", "right"),
        (FIELD, "14 + 9 = 23 // x 2 // = 46 m", "right"),
        (TANK, "V = 2400000 cm³ // = 2400 litres", "right"),
    ],
)
def test_a_right_value_on_the_way_does_not_stand_for_the_last_one(
    check, question, solution, answer
):
    assert check("", solution, question).answer == answer


@pytest.mark.parametrize(
    ("formula", "verdict"),
    [
        ("P = 2(l + w)", "true"),
        ("A = lw", "true"),
        ("P = l + w", "unknown"),
        ("A = l/w", "unknown"),
    ],
)
def test_a_formula_is_called_true_only_if_it_holds_for_the_shape(check, formula, verdict):
    assert check("", [formula, "46 m"], FIELD).lines[0].verdict == verdict
