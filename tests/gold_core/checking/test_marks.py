"""What a solution earns: its reasons, units, accuracy and method, and how pupils type."""

import json
from pathlib import Path

import pytest

from gold_core import InputError
from gold_core.checking import classes
from gold_core.pipeline import checker_for

CASES = Path(__file__).with_name("solutions.jsonl").read_text("utf-8").splitlines()
LEGS = "In triangle ABC, ∠B = 90°, AB = 6 cm and BC = 8 cm."
TRIANGLE = f"{LEGS} Find AC."
PARTS = f"{LEGS} (a) Find AC. (2 marks) (b) Find the perimeter of triangle ABC. (3 marks)"


@pytest.mark.parametrize("case", list(map(json.loads, CASES)), ids=lambda case: case["id"])
def test_the_model_labelled_cases(check, case):
    found = check(Path(case.get("image", "")).stem, case["solution"], case["text"])
    assert (found.first_error, found.marks == found.out_of) == (
        case["first_error"],
        case["full_marks"],
    )
    if case["kind"] in ("reason", "units", "accuracy") and case["id"] != "s7" and found.first_error:
        assert found.lines[found.first_error - 1].error == case["kind"]


@pytest.mark.parametrize(
    ("name", "solution"),
    [
        ("trigonometry", "x = 20xsin(35) // x=11.5 :)"),
        ("trigonometry", "sin35x20=11.47 // its 11.5!!"),
        ("exterior-angle", "B=65o // x=180-65=115o"),
        ("exterior-angle", "angel C = 65* cos its isosceles // x = 115*"),
        ("exterior-angle", "180-50=130 // 130/2=65 // x is one hundred and fifteen"),
        ("exterior-angle", "x = 115?"),
        ("exterior-angle", "115 i think 🙂"),
        ("exterior-angle", "anwser = 115 lol"),
        ("tangent", "op2=25+144 // op2=169 // op=rt169 // op=13"),
        ("tangent", "5x5+12x12=169 // thirteen"),
        ("shaded-region", "10x10=100 // pix5x5=78.5 // 100-78.5=21.5"),
        ("parallelogram", "h=8sin60=6.93 // 12X6.93=83.16 units2"),
    ],
)
def test_pupils_typing_is_read(check, name, solution):
    found = check(name, solution)
    assert (found.first_error, found.answer) == (None, "right")
    assert "unread" not in [line.verdict for line in found.lines]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("OP = ?169", "lost in saving"),
        ("?169", "lost in saving"),
        ("?PTO = 90", "lost in saving"),
        ("https://drive.example/open?id=1", "handwritten work is not read"),
        ("IMG_0042.jpg", "handwritten work is not read"),
    ],
)
def test_what_cannot_be_what_was_written_is_unread_with_its_cause(check, line, cause):
    found = check("tangent", [line])
    assert (found.lines[0].verdict, found.answer) == ("unread", "unknown")
    assert cause in found.lines[0].comment
    ruled = found.overruled({1: "true"})
    assert (ruled.answer, ruled.marks) == ("right", ruled.out_of)


@pytest.mark.parametrize(
    ("name", "solution", "first_error", "is_full"),
    [
        ("parallel-lines", "3x+10 = 5x-30 (Z angles) // x = 20", None, True),
        ("parallel-lines", "alternate interior angles // 3x+10 = 5x-30 // x = 20", None, True),
        ("parallel-lines", "3x+10 = 5x-30 // x = 20", None, False),
        ("parallel-lines", "3x+10 = 5x-30 // corresponding angles are equal // x = 20", 2, False),
        ("parallel-lines", "3x+10 = 5x-30 (alternate angles add up to 180) // x = 20", 1, False),
        (
            "exterior-angle",
            "∠ACB = 65 (angles in a triangle) // x = 115 (linear pair)",
            None,
            False,
        ),
        ("exterior-angle", "∠ACB = 65 (isosceles) // x = 115 (co-interior angles)", 2, False),
        (
            "exterior-angle",
            "∠ACB = (180-50)/2 = 65 (base angles, and angles in a triangle add to 180) // "
            "x = 115 because angles on a straight line add up to 180",
            None,
            True,
        ),
    ],
)
def test_a_reason_that_is_wrong_or_missing_costs_a_mark(
    check, name, solution, first_error, is_full
):
    found = check(name, solution, "Find x. Give reasons for your answer.")
    assert (found.first_error, found.answer) == (first_error, "right")
    assert found.out_of - found.marks == (not is_full)


@pytest.mark.parametrize(
    ("asks", "line", "error", "lost"),
    [
        ("Find AC.", "AC = 10", None, 0),
        ("Find AC.", "AC = 100 mm", None, 0),
        ("Find AC.", "0.1 m", None, 0),
        ("Find AC.", "AC = 10 m", "units", 1),
        ("Find AC.", "AC = 10 cm²", "units", 1),
        ("Find AC.", "AC = 10°", "units", 1),
        ("Find AC. State the units of your answer.", "AC = 10", None, 1),
        ("Find AC. State the units of your answer.", "AC = 10cm", None, 0),
        ("Find AC. Give your answer in mm.", "100", None, 0),
        ("Find AC. Give your answer in mm.", "AC = 10 cm", "units", 1),
        ("Find ∠A to 1 decimal place.", "∠A = 53.13 = 53.1°", None, 0),
        ("Find ∠A to 1 decimal place.", "∠A = 53.13", "accuracy", 1),
        ("Find ∠C to 1 decimal place.", "∠C = 36.8", "accuracy", 1),
        ("Find ∠A to 3 significant figures.", "53", "accuracy", 1),
        ("Find AC to 1 decimal place.", "10", None, 0),
        ("Use Pythagoras to find AC.", "AC = √(36 + 64) = 10", None, 0),
        ("Use Pythagoras to find AC.", "AC = 2 × 5 = 10", None, 1),
        ("Find AC. Show your working.", "10", None, 1),
    ],
)
def test_so_does_a_unit_an_accuracy_or_a_method(check, asks, line, error, lost):
    found = check(None, line, f"{LEGS} {asks}")
    assert (found.answer, found.lines[0].error, found.out_of - found.marks) == (
        "right",
        error,
        lost,
    )


@pytest.mark.parametrize(
    ("solution", "marks"),
    [
        ("10", 3),
        ("AC² = 36 + 64 // AC = 10", 3),
        ("AC² = 36 + 64 = 90 // AC = √90 = 9.5", 2),
        ("AC² = 36 + 64 // AC = 100", 1),
        ("AC² = 36 + 64", 1),
        ("AC² = 64 - 36 // AC = √28 = 5.3", 1),
        ("AB = 6 // BC = 8", 0),
        ("AC = 6 + 8 = 14", 0),
        ("AB = 7 // AC = 10", 2),
        ("", 0),
    ],
)
def test_method_marks_survive_a_slip_and_follow_through(check, solution, marks):
    found = check(None, solution, f"{TRIANGLE} (3 marks)")
    assert (found.marks, found.out_of) == (marks, 3)


def test_the_teachers_marks_come_before_the_printed_ones():
    checker = checker_for(None, f"{TRIANGLE} Give a reason. State the units. (3 marks)")
    kinds = {n: [(c.kind, c.marks) for c in checker.scheme(n)] for n in (None, 1, 6)}
    assert kinds[None] == [("method", 1), ("answer", 1), ("reasons", 1)]
    assert kinds[1] == [("answer", 1)]
    assert kinds[6] == [("method", 3), ("answer", 1), ("reasons", 1), ("units", 1)]


@pytest.mark.parametrize(
    ("solution", "answers", "marks"),
    [
        ("a) AC = 10 // b) 6 + 8 + 10 = 24", ["right", "right"], 5),
        ("(b) 24 cm // (a) 10 cm", ["right", "right"], 5),
        ("10 // 24", ["right", "right"], 5),
        ("Part a: // AC = 10", ["right", "missing"], 2),
        ("a) 24 // b) 10", ["wrong", "wrong"], 0),
        ("a) AC = 6 + 8 = 14 // b) P = 6 + 8 + 14 = 28", ["wrong", "wrong"], 3),
    ],
)
def test_each_part_is_marked_and_an_error_is_paid_for_once(check, solution, answers, marks):
    found = check(None, solution, PARTS)
    assert ([one.answer for one in found.attempts], found.marks, found.out_of) == (
        answers,
        marks,
        5,
    )


@pytest.mark.parametrize(
    ("solution", "answers"),
    [("AC = 10 // ∠A = 53.1", ["right", "right"]), ("AC = 10, ∠A = 36.9", ["right", "wrong"])],
)
def test_each_of_several_goals_is_marked(check, solution, answers):
    assert [
        one.answer for one in check(None, solution, f"{LEGS} Find AC and ∠A.").attempts
    ] == answers


@pytest.mark.parametrize(
    ("key", "solution", "answer", "first_error"),
    [
        ("48 cm³", "V = 4 × 12 = 48 cm³", "right", None),
        ("48 cm³", "4 × 12 = 48 cm²", "right", 1),
        ("£48", "4 × 12 = 46 // 46 + 2 = £48", "right", 1),
        ("48", "4 × 11 = 44", "wrong", 1),
        ("x = 3; y = 4", "x = 3 // y = 4", "right", None),
        ("3, 4", "3 // 5", "wrong", 2),
    ],
)
def test_a_key_marks_what_we_cannot_solve(check, key, solution, answer, first_error):
    found = check(None, solution, "Find the flurb.", key=key)
    assert (found.answer, found.first_error) == (answer, first_error)


def test_a_key_that_differs_marks_the_answers_but_never_ours_wrong(check):
    answers = [check("tangent", line, key="17").answer for line in ("17", "13", "20")]
    assert answers == ["right", "unknown", "wrong"]


def test_work_is_bounded_by_a_count_and_accuses_nobody_past_it(check):
    chain = " = ".join(f"x + {n} - {n}" for n in range(30))
    first, second = (check("parallel-lines", [chain] * 200) for _ in range(2))
    assert (first == second, first.first_error) == (True, None)
    assert [first.lines[n].verdict for n in (0, -1)] == ["true", "unread"]
    assert "too long" in first.lines[-1].comment


def test_a_class_past_its_work_is_refused(monkeypatch):
    monkeypatch.setattr(classes, "_SECONDS", 0.01)
    with pytest.raises(InputError, match="too much work"):
        classes.mark_class(checker_for(None, TRIANGLE), [("A", [f"AC = {n}"]) for n in range(30)])


CIRCLE = "A circle has diameter 10 cm. Calculate its area."
LADDER = "A 13 m ladder leans against a wall, with its foot 5 m from it. How high does it reach?"
CYLINDER = "A cylinder has radius 3 cm and height 10 cm. Find its volume."
TURF = "A garden is 12 m by 8 m. Turf costs £3 per square metre. Find the cost of the turf."
TANK = "A cuboid is 20 cm by 10 cm by 15 cm. Find its capacity in litres."
RHOMBUS = "The diagonals of a rhombus are 12 cm and 16 cm. Find its perimeter."
APEX = "In triangle ABC, AB = AC and angle A = 40°. Find angle B."


@pytest.mark.parametrize(
    ("question", "solution", "first_error"),
    [
        (CIRCLE, "r = 10÷2 = 5 // pi r^2 // π×5² = 78.539... = 78.5 cm²", None),
        (CIRCLE, "r = 10 // A = pi x 100 = 314.2", 1),
        (LADDER, "13x13=169 // 169-25=144 // it reaches 12 metres up the wall", None),
        (LADDER, "13x13=169 // 169+25=194 // root 194 = 13.9m", 2),
        (CYLINDER, "V = πr²h // = 90π // = 283 cm³", None),
        (CYLINDER, "V = πr²h // = 90π // = 283 cm²", 3),
        (TURF, "12x8=96 // 96x3=£288", None),
        (TURF, "12+8+12+8=40 // 40 x 3 = £120", 1),
        (APEX, "360 - 40 = 320 (angles in a triangle) // B = 160", 1),
        (APEX, "180 - 40 = 140 (angles on a straight line) // 140 / 2 = 70", 1),
        (TRIANGLE, r"So \( AC^2 = 36 + 64 \), which becomes \[ AC^2 = 90 \] \[ AC = 9.5 \]", 1),
        (TANK, "1000 cm3 = 1 litre // V = 20x10x15 = 3000 cm³ = 3 L", None),
        (TANK, "10 x 10 = 100cm // 20 x 150 = 3000cm3 = 3L", None),
        (TANK, "20 x 10 x 15 = 3000cm3 // 3000 litres", 2),
        (TRIANGLE, r"Take the square root of \( 100 \): \( c = 10 \). // 2c = 20 // AC = 10", None),
        (TANK, "20x10x15 = 3000 = 3 litres", None),
        (TANK, "20x10x15 = 3000 // 3000 cm³ = 30 L", 2),
        (LADDER, "h2 = 13^2 + 5^2 // h2 = 194 // h = 13.9", 1),
        (RHOMBUS, "side^2 = 12^2 + 16^2 // side = 20 // P = 80cm", 1),
        (f"{LEGS} Find angle A to the nearest degree.", "tanA = 6/8 // A = 37", 1),
        (f"{LEGS} Find angle A to the nearest degree.", "A = 53.13 // A = 54o", 2),
        (f"{CIRCLE} Round to 1 decimal place.", "25pi = 78.54 // 78.6", 2),
        ("Find the flurb.", "x = 180 - 65 // x = 125", 2),
        ("Find the flurb.", "Then 20.25 ÷ 0.75 gives us 25.", 1),
    ],
)
def test_word_problems_solids_and_prose_are_marked_too(check, question, solution, first_error):
    found = check(None, solution, question)
    assert (found.first_error, found.marks == found.out_of) == (first_error, not first_error)


def test_a_key_that_bears_out_a_reading_with_unread_words_lets_every_line_be_judged(check):
    question, solution = f"{TRIANGLE} Twice is nicer.", "AC² = 64 - 36 // AC = 5.3"
    assert [check(None, solution, question, key=key).first_error for key in ("", "10")] == [None, 1]


MIDPOINT = "Find the midpoint of the segment joining (2, 3) and (8, -7)."
LINE = "Find the equation of the line through (0, 1) and (2, 5)."


@pytest.mark.parametrize(
    ("question", "key", "solution", "answer"),
    [
        (MIDPOINT, "", "(2+8)/2=5 // (3-7)/2=-2 // M=(5,-2)", "right"),
        (MIDPOINT, "", "so it is (5, 2).", "wrong"),
        (LINE, "", "m = 4/2 = 2 // y=2x+1", "right"),
        (LINE, "", "2x - y + 1 = 0", "right"),
        (LINE, "", "y = x/2 + 1", "wrong"),
        (LINE, "", "m = 2", "unknown"),
        ("Find the flurb.", "(1, 2.5)", "(1, 5/2)", "right"),
    ],
)
def test_a_point_or_an_equation_is_an_answer_too(check, question, key, solution, answer):
    found = check(None, solution, question, key=key)
    assert (found.answer, found.first_error is None) == (answer, answer != "wrong")


@pytest.mark.parametrize(("reason", "lost"), [("a quadrilateral", 0), ("a triangle", 1)])
def test_a_reason_is_checked_without_a_figure(check, reason, lost):
    question = "The angles of a quadrilateral are 90°, 85°, 110° and x. Find x. Give a reason."
    found = check(None, f"x = 360 - 285 = 75 (angles in {reason})", question)
    assert (found.out_of - found.marks, found.first_error) == (lost, lost or None)


@pytest.mark.parametrize(
    "line",
    [
        "One side of the rhombus ABCD is the hypotenuse of the right triangle formed by AO and BO",
        "ABCD is a parallelogram because opposite sides are parallel",
    ],
)
def test_a_general_or_a_long_remark_is_never_refuted(check, line):
    question = "ABCD is a rhombus. AC and BD meet at O. AC = 12 and BD = 16. Find AB."
    assert check(None, [line, "AB = 11"], question).first_error == 2
