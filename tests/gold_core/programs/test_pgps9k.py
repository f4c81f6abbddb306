import math

import pytest
from hypothesis import given, reject
from hypothesis import strategies as st

from gold_core.algebra.expressions import evaluate, number
from gold_core.errors import InputError
from gold_core.programs.laws import OPERATORS, Law, takes
from gold_core.programs.numbers import published_numbers
from gold_core.programs.pgps9k import execute
from gold_core.research.datasets.cases import read_rows
from gold_core.research.evaluation.programs import executes_to_key

# For each form of each step, operands that satisfy it.
STEPS = [
    ("Equal", 4, 4),
    ("Sum", 1, 2, 3, 6),
    ("Multiple", 2, 3, 4, 24),
    ("Ratio", 6, 3, 2),
    ("Proportion", 2, 3, 4, 6),
    ("Median", 4, 7, 10),
    ("Geo_Mean", 4, 9, 6),
    ("Gougu", 3, 4, 5),
    ("Gsin", 1, 2, 30),
    ("Gcos", 1, 2, 60),
    ("Gtan", 3, 3, 45),
    ("Sin_Law", 30, 1, 45, math.sqrt(2)),
    ("Cos_Law", 7, 3, 5, 120),
    ("Iso_Tri_Ang", 40, 70),
    ("Ngon_Angsum", 5, 540),
    ("Chord2_Ang", 50, 40, 60),
    ("TanSec_Ang", 20, 40, 80),
    ("Tria_BH_Area", 4, 5, 10),
    ("Tria_SAS_Area", 4, 30, 5, 5),
    ("Para_Area", 4, 5, 20),
    ("Rect_Area", 4, 5, 20),
    ("Rhom_Area", 4, 5, 40),
    ("Kite_Area", 4, 5, 10),
    ("Trap_Area", 4, 6, 3, 15),
    ("PRK_Perim", 4, 5, 18),
    ("Circle_R_Circum", 2, 4 * math.pi),
    ("Circle_R_Circum", 2, 90, math.pi),
    ("Circle_D_Circum", 2, 2 * math.pi),
    ("Circle_D_Circum", 2, 180, math.pi),
    ("Circle_R_Area", 3, 9 * math.pi),
    ("Circle_R_Area", 3, 120, 3 * math.pi),
    ("Circle_D_Area", 6, 9 * math.pi),
    ("Circle_D_Area", 6, 120, 3 * math.pi),
    ("Ratio", 6, 2, 2, 9),
    ("Proportion", 2, 3, 8, 27, 3),
    ("ArcSeg_Area", 2, 90, math.pi - 2),
    ("RNgon_B_Area", 4, 3, 9),
    ("RNgon_L_Area", 4, 3, 18),
    ("RNgon_H_Area", 4, 3, 36),
]


def test_every_operator_has_a_case():
    assert {step[0] for step in STEPS} == OPERATORS


@pytest.mark.parametrize("step", STEPS, ids=lambda step: f"{step[0]}/{len(step) - 1}")
def test_any_operand_may_be_the_unknown(step):
    operator, *values = step
    for unknown, value in enumerate(values):
        words = ["V0" if n == unknown else f"N{n}" for n in range(len(values))]
        program = f"{operator} {' '.join(words)} Get V0"
        assert execute(program, [repr(float(v)) for v in values]) == pytest.approx(value), program


@pytest.mark.parametrize(
    ("program", "numbers", "value"),
    [
        ("Gsin N0 N2 N3 Get y", ["24", "x", "y", "30"], 48),
        ("Equal N0 N1 Get N0", ["2x+5", "3x-1"], 17),
        ("Sum N0 N1 C180 Equal N0 N2 Get y", ["x+y", "2x", "2y+20"], 30),
        ("Multiple N0 N1 C6 Get x", ["x", "5-x"], 2),
        ("Sum N0 C9 C4 Get x", ["x"], -5),
        ("Multiple C0.5 N0 V0 Get V0", [r"4\sqrt{2}"], 2 * math.sqrt(2)),
    ],
)
def test_programs_are_executed(program, numbers, value):
    assert execute(program, numbers) == pytest.approx(value)


@pytest.mark.parametrize(
    ("program", "cause"),
    [
        ("", "must end with Get"),
        ("Sum C1 C2 V0", "must end with Get"),
        ("Add C1 C2 V0 Get V0", "Add is not an operator"),
        ("Gougu C3 V0 Get V0", "can't take 2"),
        ("Equal N5 V0 Get V0", "no number N5"),
        ("Equal V0 V1 Get V0", "don't give its result"),
        ("Gougu C5 V0 C3 Get V0", "don't give its result"),
    ],
)
def test_a_bad_program_is_refused_with_its_cause(program, cause):
    with pytest.raises(InputError, match=cause):
        execute(program, ["1"])


# Steps with a last operand that is worked out here, apart from the language's own laws.
RESULTS = {
    "Sum": lambda a, b: a + b,
    "Multiple": lambda a, b: a * b,
    "Ratio": lambda a, b: a / b,
    "Gougu": math.hypot,
    "Geo_Mean": lambda a, b: math.sqrt(a * b),
    "Tria_BH_Area": lambda a, b: a * b / 2,
    "PRK_Perim": lambda a, b: 2 * (a + b),
}


@st.composite
def programs(draw):
    """Steps in any order, each on numbers and other steps' results, with the last one's value."""
    numbers = draw(st.lists(st.integers(2, 12), min_size=2, max_size=2))
    values, steps = {"C3": 3, "N0": numbers[0], "N1": numbers[1]}, []
    for n in range(draw(st.integers(1, 3))):
        operator = draw(st.sampled_from(sorted(RESULTS)))
        a, b = (draw(st.sampled_from(sorted(values))) for _ in range(2))
        values[f"V{n}"] = RESULTS[operator](values[a], values[b])
        steps.append(f"{operator} {a} {b} V{n}")
    program = " ".join([*draw(st.permutations(steps)), f"Get V{n}"])
    return program, list(map(str, numbers)), values[f"V{n}"]


@given(programs())
def test_a_sound_program_gets_its_value(drawn):
    program, numbers, value = drawn
    assert execute(program, numbers) == pytest.approx(value)


@given(st.sampled_from(sorted(OPERATORS)), st.data())
def test_a_step_that_is_solved_for_any_operand_holds(operator, data):
    count = data.draw(st.sampled_from([n for n in range(2, 6) if takes(operator, n)]))
    operands = data.draw(st.lists(st.integers(3, 9), min_size=count, max_size=count))
    unknown = data.draw(st.integers(0, count - 1))
    words = [f"C{value}" if n != unknown else "V0" for n, value in enumerate(operands)]
    try:
        operands[unknown] = execute(f"{operator} {' '.join(words)} Get V0")
    except InputError as error:
        assert "don't give its result" in str(error) or "no finite value" in str(error)
        reject()  # Hypothesis fails a test that rejects most of its examples
    sides = Law(operator, tuple(map(number, operands))).equation
    left, right = (evaluate(side, {}.__getitem__) for side in sides)
    assert left == pytest.approx(right, rel=1e-5, abs=1e-6)


def test_published_numbers_skip_angle_numbers_and_repeats():
    text = r"If m \angle 3 = 2x+5 and AB = 7, find x."
    clauses = ["AB = 7", "BA = CD", r"m \angle ABC = 40", r"AB \parallel CD", "EF = y"]
    assert published_numbers(text, clauses) == ["2x+5", "7", "40", "y"]


def test_published_programs_execute_to_their_keys(shared_data):
    rows = read_rows(shared_data / "pgps9k" / "programs.jsonl")
    assert sum(map(executes_to_key, rows)) >= 0.97 * len(rows)
