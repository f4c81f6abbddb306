"""Whole solutions to the drawn examples. ` // ` stands between lines."""

import pytest

import gold_core
from gold_core import Check, InputError, pipeline, reasoning
from tests.diagrams import figure, named

RIGHT = [
    ("exterior-angle", "180 - 50 = 130 // 130 / 2 = 65 //  // 180 - 65 = 115"),
    ("exterior-angle", "Let y be a base angle // 2y + 50 = 180 // y = 65 // x = 50 + y = 115"),
    (
        "parallel-lines",
        "3x + 10 = 5x - 30 (alternate angles) // 40 = 2x // x = 20 // 60 + 10 = 70 ✓",
    ),
    ("inscribed-angle", "arc AB = 100° // An inscribed angle is half its arc // so it's 50"),
    ("similar-triangles", "△ADE ~ △ABC // k = 9/6 = 1.5 // BC = 8k // = 12"),
    ("parallelogram", "Let h be the height // h = 8 sin 60 ≈ 6.9 // A = bh = 12 × 6.9 = 82.8"),
    ("altitude", "x² = 144 // x = 12 // x = -12 (reject)"),
    ("altitude", "x² = 9 · 16 // x = -12 // x = 12 // Answer: 12"),
    ("inscribed-angle", "100 / 2 = 50 // major arc AB = 260"),
    ("trigonometry", "sin 35 ≈ 0.6 // x = 20 × 0.6 = 12.0"),
    ("shaded-region", "square: 10² = 100 // circle: 25π = 78.5 // shaded = 21.5"),
    ("crossing-chords", "Multiple N0 N1 V0 // Multiple N2 x V0 // Get x"),
]
WRONG = [
    ("exterior-angle", "180 - 50 = 120 // 120 / 2 = 60 // x = 180 - 60 = 120", "calculation", 1),
    ("parallel-lines", "3x + 10 + 5x - 30 = 180 // 8x = 200 // x = 25", "value", 1),
    ("parallel-lines", "Alternate angles add up to 180 // 8x - 20 = 180 // x = 25", "statement", 1),
    ("parallel-lines", "3x + 10 = 5x - 30 // 2x = 20 // x = 10", "value", 2),
    ("parallel-lines", "They add up to 90 // 3x + 10 + 5x - 30 = 90 // x = 13.75", "statement", 1),
    ("tangent", "12² - 5² = 119 // √119 = 10.9 // OP = 10.9", "value", 1),
    ("tangent", "c² = 12² - 5² // c = 10.9 // OP = 10.9", "value", 1),
    ("parallelogram", "base = 12 // height = 8 // area = 12 × 8 = 96", "value", 2),
    ("parallelogram", "base = 8 // h = 4√3 // A = 8 × 4√3 = 55.4", "value", 1),
    ("shaded-region", "A = 2πr // A = 10π // 100 - 10π = 68.6", "value", 1),
    ("similar-triangles", "AB = 6 + 3 // AB = 9", "quantity", 2),
    ("exterior-angle", "∠ACB = 65 // The answer is 65", "quantity", 2),
    ("crossing-chords", "Sum N0 N1 V0 // Sum N2 x V0 // Get x", "value", 2),
]
SLIPS = [
    ("shaded-region", "r = 10", "the diameter was used for the radius"),
    ("trigonometry", "x = 20 cos 35", "cosine was used for sine"),
    ("trigonometry", "sin 35 = -0.428", "the calculator was set to radians"),
    ("exterior-angle", "x = 65", "the supplement was taken"),
    ("inscribed-angle", "∠ACB = 100", "an angle was mixed up with its arc"),
    ("parallel-lines", "3x + 10 + 5x - 30 = 180", "equal angles were taken as supplementary"),
    ("altitude", "x = 144", "a square root was lost"),
    ("similar-triangles", "BC/8 = 6/9", "a ratio was flipped"),
    ("tangent", "OP² = 12² - 5²", "a leg was mixed up with the hypotenuse"),
]


@pytest.mark.parametrize(("name", "solution"), RIGHT)
def test_any_right_route_is_right(check, name, solution):
    found = check(name, solution)
    assert (found.first_error, found.answer) == (None, "right")
    assert "unread" not in [line.verdict for line in found.lines]


@pytest.mark.parametrize(("name", "solution", "error", "line"), WRONG)
def test_the_first_wrong_line_is_the_only_new_error(check, name, solution, error, line):
    found = check(name, solution)
    assert (found.new_errors, found.lines[line - 1].error, found.answer) == ([line], error, "wrong")


@pytest.mark.parametrize(("name", "line", "slip"), SLIPS)
def test_the_likely_slip_is_named(check, name, line, slip):
    (found,) = check(name, line).lines
    assert found.slip == slip
    assert slip in found.comment


def test_follow_through_is_told_from_a_new_error(check):
    found = check("parallel-lines", "8x - 20 = 180 // 8x = 200 // x = 31 // Answer: 31")
    assert [line.verdict for line in found.lines] == ["false"] * 4
    assert [line.follows for line in found.lines] == [None, 1, None, 3]
    assert found.summary.endswith("The first error is in line 1. There is a new error in line 3.")


def test_our_own_derivations_pass_and_an_error_planted_in_them_is_found(check, examples):
    for name, example in examples.items():
        steps = reasoning.solve(example.diagram, example.text).steps
        lines = [f"{step.statement} ({step.reason})" for step in steps]
        assert check(name, lines).first_error is None, name
        printed = {symbol.text for symbol in example.diagram.symbols}
        for n, step in enumerate(steps):
            is_labelled = set(filter(str.isupper, step.statement)) <= printed
            if is_labelled and step.reason.startswith("Given") and " = " in step.statement:
                spoilt = [*lines[:n], step.statement.replace(" = ", " = 7 + "), *lines[n + 1 :]]
                assert check(name, spoilt).first_error == n + 1, spoilt


@pytest.mark.parametrize("answer", ["48√3", "83.1", "83", "144/sqrt(3)", "Ans: 83.14 cm²", "(B)"])
def test_a_bare_answer_in_any_form(check, answer):
    found = check("parallelogram", answer, choices=("96", r"48\sqrt{3}"))
    assert (found.lines[0].verdict, found.answer) == ("true", "right")


@pytest.mark.parametrize("answer", ["96", "48√2", "85", "Answer: A"])
def test_a_wrong_bare_answer(check, answer):
    assert check("parallelogram", answer, choices=("96", r"48\sqrt{3}")).first_error == 1


@pytest.mark.parametrize("solution", ["AD = 6", "BC/8 = 9/6", "I would use similar triangles"])
def test_unfinished_work_is_not_an_error(check, solution):
    found = check("similar-triangles", solution)
    assert (found.first_error, found.answer) == (None, "missing")


@pytest.mark.parametrize(
    ("givens", "lines", "verdict"),
    [
        ("∠B = 50 and ∠A = 60", "AB = AC\nx = 3", "false"),
        ("∠B = 50", "AB = AC\nx = 3", "unknown"),
        ("∠B = 50", "AB = AC\nx = 4", "false"),
        ("∠B = 50", "AB = AC because it looks so\nx = 3", "false"),
    ],
)
def test_a_claim_that_holds_only_in_the_drawing(givens, lines, verdict):
    corners = {"p0": (200, 40), "p1": (100, 240), "p2": (300, 240)}
    isosceles = named(figure(corners, ["p0 p1", "p1 p2", "p2 p0"]), "ABC")
    question = f"BC = 6, BC = 2x, {givens}. Find x."
    (found,) = gold_core.check(None, question, [lines], diagram=isosceles)
    assert (found.lines[0].verdict, "drawing" in found.lines[0].comment) == (verdict, True)


def test_a_length_in_the_other_unit_of_a_problem_is_not_an_error(check):
    question = "In triangle ABC, ∠B = 90, AB = 36 inches and BC = 4 feet. Find AC in feet."
    found = check(None, "AB = 36 // 36 / 12 = 3 // AC = 5", question)
    assert (found.first_error, found.answer) == (None, "right")


@pytest.mark.parametrize(
    "problem",
    [
        {"choices": ("15", "17")},
        {"text": "OP = 4 and PT is tangent. Find OP."},
        {"text": "Find the flurb."},
    ],
)
def test_a_doubtful_reading_is_said_and_only_slips_in_calculation_are_marked(check, problem):
    found = check("tangent", "OP = 5 + 12 = 17 // Answer: 17", **problem)
    assert found.doubt
    assert (found.first_error, found.answer) == (None, "unknown")
    assert check("tangent", "OP = 5 + 12 = 18", **problem).first_error == 1
    assert check("tangent", "2y = 34 // y = 16", **problem).first_error == 2


def test_the_key_judges_an_answer_that_we_have_not_found(check):
    answers = [check("tangent", line, "Find the flurb.", key="17").answer for line in ("17", "18")]
    assert answers == ["right", "wrong"]


def test_an_unsure_label_is_a_doubt_until_the_key_agrees(examples):
    example = examples["tangent"]
    symbols = [s.model_copy(update={"confidence": 0.3}) for s in example.diagram.symbols]
    problem = {"diagram": example.diagram.replace(symbols=symbols)}
    (unsure,) = gold_core.check(None, example.text, ["OP = 17"], **problem)
    (sure,) = gold_core.check(None, example.text, ["OP = 17"], **problem, key=13)
    assert (unsure.first_error, "may be misread" in unsure.doubt) == (None, True)
    assert (sure.first_error, sure.doubt) == (1, "")


def test_a_student_who_is_right_under_the_next_likely_reading_is_not_accused(examples):
    example = examples["similar-triangles"]
    links = {symbol.text: link for symbol, link in example.diagram.readings()}
    whole = links["3"].target.model_copy(
        update={"points": links["A"].target.points + links["B"].target.points}
    )
    second = {"target": whole, "role": "len", "confidence": 0.3}
    unsure = links["6"].model_dump() | {"confidence": 0.85, "candidates": [second]}
    others = [link for link in example.diagram.links if link is not links["6"]]
    diagram = example.diagram.replace(links=[*others, unsure])
    solutions = ["AD = 6 - 3 = 3\nBC = 16", "BC = 11"]
    spared, wrong = gold_core.check(None, example.text, solutions, diagram=diagram)
    assert (spared.first_error, wrong.first_error) == (None, 1)
    assert "another reading" in spared.doubt


def test_a_class_is_solved_once(examples, monkeypatch):
    example, calls, solve = examples["tangent"], [], reasoning.solve
    monkeypatch.setattr(
        pipeline.reasoning, "solve", lambda *a, **k: calls.append(a) or solve(*a, **k)
    )
    checks = gold_core.check(None, example.text, ["13", ["OP = 17"]] * 15, diagram=example.diagram)
    assert ([found.answer for found in checks], len(calls)) == (["right", "wrong"] * 15, 1)


def test_a_result_with_a_check_survives_its_json(examples):
    example = examples["tangent"]
    result = gold_core.solve(text=example.text, diagram=example.diagram, solution=["OP = 17"])
    assert isinstance(result.check, Check)
    assert result.model_dump()["check"]["first_error"] == 1
    assert gold_core.Result.model_validate_json(result.model_dump_json()) == result


def test_overruling_moves_the_first_error_and_the_answer(check):
    found = check("tangent", "OP = 5 + 12 // OP = 17")
    pardoned = found.overruled({1: "true", 2: "true", 99: "false"})
    assert (pardoned.first_error, pardoned.answer) == (None, "right")
    assert [line.verdict for line in found.overruled({1: "true"}).lines] == ["true", "unknown"]
    assert check("tangent", "OT = 5 // OP = 13").overruled({1: "false"}).first_error == 1


@pytest.mark.parametrize(
    ("solution", "problem", "cause"),
    [
        (["1"] * 201, {}, "at most 200 lines"),
        ("13", {"key": "long"}, "The key"),
        ("13", {"text": " "}, "question"),
    ],
)
def test_unusable_input_is_refused(check, solution, problem, cause):
    with pytest.raises(InputError, match=cause):
        check("tangent", solution, **problem)
