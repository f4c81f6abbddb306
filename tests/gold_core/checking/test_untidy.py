"""Model-labelled solutions as pupils type them, to questions with no picture.

In `untidy.txt` each question is followed by its solutions, one a line. ` ¦ ` stands between a
solution's lines, and `!` leads its first wrong one.
"""

from pathlib import Path

import pytest

from gold_core.pipeline import checker_for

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


LINE = "Find the gradient and y-intercept of the line 4x + 2y = 10."
CIRCLE = "Find the centre and radius of the circle x² + y² + 2x - 8y + 8 = 0."
MEETING = "Find the point of intersection of the lines y = 3x - 1 and x + y = 7."
MIRROR = "A triangle has vertices A(1,2), B(5,2), C(1,4). Reflect it in the x-axis. Find the image."
TWO_POINTS = "Find the points where the line y = x - 1 meets the circle x² + y² = 25."
TWO_VALUES = "The distance between (1, k) and (4, 2) is 5. Find the possible values of k."
DISC = "A circle has radius 6 cm. Find its area and circumference."
WALK = "A ship sails 5 km north and then 12 km east. Find its bearing from the start."
BLOCK = "A solid cube of side 5 cm has a mass of 300 g. Find its density."
LAWN = "A lawn is 9 m by 8 m. A bag covers 20 m² and costs £3.20. Find the cost of the bags."
STEEP = "Find the gradient of the line through (-1, 4) and (2, -5)."
SLOPED = "Find the equation of the line with gradient 4 through (0, -3)."
UPRIGHT = "Find the equation of the vertical line through (6, 1)."
SQUARE = "Is a triangle with sides 8 cm, 15 cm and 17 cm right-angled?"
LAKE = "Find the area of a circle of radius 23 km, to 2 significant figures."
THIRD = "Find the equation of the line through (1, 1) and (4, 3)."
SHARES = "The angles of a triangle are in the ratio 1:2:3. Find the three angles."
SHOW = "A cylinder has radius 3 cm and height 5 cm. Show that its volume is 45π cm³."
TUBE = "A cylinder has radius r and height 2r. Find its volume in terms of r."
BALL = "A sphere has a volume of 900 cm³. Find its radius."


@pytest.mark.parametrize(
    ("question", "solution", "answer", "first_error"),
    [
        (LINE, "y = 5 - 2x // slope -2 // y int (0, 5)", "right", None),
        (LINE, "gradient = 5, intercept = -2", "wrong", 1),
        (CIRCLE, "(x+1)² + (y-4)² = 9 // centre (-1,4) r = 3", "right", None),
        (CIRCLE, "(x+1)² + (y-4)² = 9 // centre (1,-4), r = 3", "wrong", 2),
        (CIRCLE, "(x+1)² + (y-4)² = 9 // C(-1,4) r = 9", "wrong", 2),
        (MEETING, "3x - 1 = 7 - x // x = 2 // y = 5", "right", None),
        (MEETING, "4x = 8 // (2;5) is the point", "right", None),
        (MEETING, "x = 2 // y = 6", "wrong", 2),
        (MIRROR, "A'(1,-2) B'(5,-2) C'(1,-4)", "right", None),
        (MIRROR, "A' = (1,-2) // B' = (1,-4) // C' = (5,-2)", "wrong", 2),
        (TWO_POINTS, "x = 4, y = 3 // x = -3, y = -4", "right", None),
        (TWO_POINTS, "(4, 3)", "wrong", 1),
        (TWO_VALUES, "k - 2 = 4 so k = 6 // k - 2 = -4 so k = -2", "right", None),
        (TWO_VALUES, "(k-2)² = 16 // k = 6", "wrong", 2),
        (DISC, "πr² = 113.1 cm² and 2πr = 37.7 cm", "right", None),
        (DISC, "A = 37.7 // C = 113.1", "wrong", 1),
        (WALK, "tan x = 12/5 // N67.4°E", "right", None),
        (WALK, "x = 67.4 // bearing = 180 + 67.4 = 247.4°", "wrong", 2),
        (BLOCK, "V = 125 // 300/125 = 2.4 g/cm3", "right", None),
        (BLOCK, "V = 125 // 2400 kg/m³", "right", None),
        (BLOCK, "V = 125 // 300/125 = 2.4 kg/m³", "right", 2),
        (LAWN, "72/20 = 3.6 // 4 x 320p = 1280p // = £12.80", "right", None),
        (LAWN, "72/20 = 3.6 // 3 x 3.2 = £9.60", "wrong", 2),
        (BALL, "r3 = 214.86 // r = ∛214.86 = 5.99 cm", "right", None),
        (FIELD, "P = 46 // 46 x 2 = 92 m", "wrong", 2),
        (TWO_POINTS, "x² - x - 12 = 0 // x = 4 or x = 3 // (4, 3) and (3, 2)", "wrong", 2),
        (TWO_POINTS, "x² - x - 12 = 0 // x = 4 or x = -3 // (4, 3) and (-3, -4)", "right", None),
        (STEEP, "m = 4-(-5) / -1-2 = 9/-3 // negative 3", "right", None),
        (SLOPED, "Y=4X-3", "right", None),
        (SLOPED, "y = 4x - 3 is the equation", "right", None),
        (SLOPED, "f(x) = 4x + 3", "wrong", 1),
        (UPRIGHT, "x = 6", "right", None),
        (UPRIGHT, "y = 6", "wrong", 1),
        (SQUARE, "64 + 225 = 289 = 17² // yes it is", "right", None),
        (SQUARE, "8 + 15 = 23 // so it isn't right angled", "wrong", 2),
        (BALL, "r = 5.99 // diameter = 5.99 so radius = 3", "wrong", 2),
        (LAKE, "529π = 1661.9 // = 1700 km²", "right", None),
        (LAKE, "A = 1600 km²", "wrong", 1),
        (LAKE.replace("to 2", "in standard form to 2"), "1.7 x 10^3", "right", None),
        (FIELD, "P = 2(14) + 2(9) // = 28 + 16 // = 22 x 2 = 44", "wrong", 2),
        (THIRD, "m = 0.67 // y = 0.67x + 0.33", "right", None),
        (THIRD, "y = 0.7x + 1", "wrong", 1),
        (MEETING, "(1 + 1, 3 + 3) = (2, 5)", "right", 1),
        (SHARES, "180/6 = 30 // 90, 60 and 30", "right", None),
        (LAKE, "π x 11.5² = 415.5 // 420 km²", "wrong", 1),
        (SHOW, "V = 45π", "missing", None),
        (SHOW, "π x 9 x 5 = 45π", "right", None),
        (TUBE, "2 pi r cubed", "right", None),
        (FIELD, "23 or 46", "unknown", None),
    ],
)
def test_an_answer_is_found_by_its_name_and_in_any_form(
    check, question, solution, answer, first_error
):
    found = check("", solution, question)
    assert (found.answer, found.first_error) == (answer, first_error)


def test_a_right_answer_does_not_pay_for_the_wrong_one_beside_it(check):
    found = check("", "centre (1,-4), radius 3", CIRCLE)
    assert [award.earned == award.marks for award in found.awards] == [False, False, True, True]


@pytest.mark.parametrize(
    ("question", "key", "solution", "answer", "is_in_doubt"),
    [
        (CIRCLE, "(-1, 4), r = 3", "C(-1,4) r = 3", "right", False),
        (CIRCLE, "(1, 4); 3", "C(1,4) r = 3", "right", True),
        (SQUARE, "yes", "no", "wrong", False),
        (UPRIGHT, "x = 6", "y = 6", "wrong", False),
        (LAKE, "1700", "1700 km²", "right", False),
    ],
)
def test_a_key_has_the_forms_that_an_answer_has(question, key, solution, answer, is_in_doubt):
    checker = checker_for(None, question, key=key)
    assert (checker.check(solution).answer, bool(checker.doubt)) == (answer, is_in_doubt)
