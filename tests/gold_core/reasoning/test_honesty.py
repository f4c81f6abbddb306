"""What the solver says when it can't, or shouldn't, give one answer."""

import cmath
import math
from itertools import count

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gold_core import budget
from gold_core.reasoning import solve, verdicts
from tests.sketches import RIGHT_TRIANGLE, TRIANGLE, polar, sketch, tangent, transversal, triangle


@pytest.mark.parametrize(
    ("diagram", "text", "free"),
    [
        (triangle("AB=3 BC=4", RIGHT_TRIANGLE), "Find AC.", "don't fix AC"),
        (triangle("AB=3 BC=4", RIGHT_TRIANGLE), "Find the area.", "leave AC free"),
        (transversal("<AGH=60 <GHD=x"), "Find x.", "don't fix x"),
        (triangle("AB=3"), "Find y.", "says what y is"),
        (triangle("AB=AC"), "Prove that AB = BC.", "does not follow"),
    ],
)
def test_too_few_givens_are_undetermined_however_the_figure_looks(diagram, text, free):
    result = solve(diagram, text)
    assert (result.status, result.value) == ("undetermined", None)
    assert free in result.message


@pytest.mark.parametrize(
    ("diagram", "text", "named"),
    [
        (triangle("AB=2 BC=3 AC=10 <ABC=x"), "Find the perimeter.", "AB = 2; BC = 3; AC = 10."),
        (triangle("AB=2 BC=3 AC=5"), "Find the perimeter.", "AB = 2; BC = 3; AC = 5."),
        (triangle("<ABC=100 <ACB=90 AB=4"), "Find m∠A.", "m∠ABC = 100°; m∠ACB = 90°."),
        (triangle("<ABC=right AB=3 BC=4 AC=6", RIGHT_TRIANGLE), "Find the area.", "AC = 6"),
        (triangle("AB=3 <ABC=60 BC=4"), "If AB = 7, find AC.", "AB = 3; AB = 7."),
        (triangle("AB=x-5 AC=2x-3 AB=AC"), "Find x.", "AB = AC"),
        (None, "In triangle ABC, ∠A = 60, AB = 10, BC = 2. Find AC.", "BC = 2"),
        (triangle("<ABC=50 <ACB=60"), "Prove that AB = AC.", "“AB = AC” false"),
    ],
)
def test_conflicting_givens_are_named(diagram, text, named):
    result = solve(diagram, text, seconds=60)
    assert (result.status, result.value) == ("contradictory", None)
    assert named in result.message


def test_rounded_givens_are_no_conflict():
    result = solve(triangle("<ABC=right AB=5 BC=5 AC=7.1", RIGHT_TRIANGLE), "Find the area.")
    assert (result.status, result.value) == ("verified", 12.5)


def test_rounded_givens_that_repeat_each_other_fix_nothing_more():
    points = {"A": 0j, "B": 300 + 0j, "C": 230 + 150j, "D": 80 + 150j, "E": 153.3 + 100j}
    facts = "AB||CD AB=31.3 CD=16 BE=18 DE=9.2"
    assert solve(sketch(points, "AB BC CD DA AEC BED", facts), "Find AD.").status == "undetermined"


def test_angles_that_can_be_reasoned_from_but_not_drawn_are_computed():
    points = {"A": 60 + 0j, "B": 260 + 0j, "C": 200 + 120j, "D": 120j}
    diagram = sketch(points, "AB BC CD DA AC", "<BAC=20 <CAD=30 AB=5 AD=50")
    result = solve(diagram, "ABCD is a parallelogram. Find m∠B.", seconds=60)
    assert (result.status, result.value) == ("computed", 130)
    assert "not drawn" in result.message


@pytest.mark.parametrize(
    ("diagram", "text", "answer"),
    [
        (None, "In triangle ABC, ∠A = 60, AB = 8, BC = 7. Find AC.", "3 or 5"),
        (None, "C is on line AB, AB = 10 and BC = 3. Find AC.", "7 or 13"),
        (triangle("AB=x^2+6 AC=5x AB=AC"), "Find x.", "2 or 3"),
    ],
)
def test_two_valid_answers_are_both_shown(diagram, text, answer):
    result = solve(diagram, text, seconds=60)
    assert (result.status, result.value, result.answer) == ("undetermined", None, answer)


def test_the_drawing_may_rule_one_answer_out_and_says_so():
    result = solve(triangle("<BAC=60 AB=8 BC=7"), "Find AC.", seconds=60)
    assert (result.status, result.value) == ("verified", 5)
    assert result.assumptions == ("∠BCA is acute, as it is drawn.",)


def test_a_convention_is_listed_only_when_it_is_needed():
    assumed = solve(tangent("OT=5 PT=12"), "Find OP.")
    assert (assumed.value, assumed.assumptions) == (13, ("PT is tangent to ⊙O at T, as it looks.",))
    assert solve(tangent("OT=5 PT=12"), "Find the area of the circle.").assumptions == ()


def test_a_derivation_that_disagrees_with_the_construction_gives_no_answer(monkeypatch):
    derive = verdicts.derive
    monkeypatch.setattr(verdicts, "derive", lambda *problem: derive(*problem)._replace(value=71.0))
    result = solve(triangle("<ABC=50 <ACB=60"), "Find m∠A.")
    assert (result.status, result.value, result.steps) == ("undetermined", None, ())


def test_the_clock_stops_work_that_the_count_underrates(monkeypatch):
    clock = count()
    monkeypatch.setattr(budget, "thread_time", lambda: next(clock))
    result = solve(triangle("AB=13 BC=14 AC=15"), "Find the area.", seconds=2)
    assert (result.status, result.message) == ("unsolved", "The limit of 2 s of work ran out.")
    assert next(clock) < 20


@pytest.mark.parametrize(
    ("diagram", "text", "final"),
    [
        (triangle("AB=13 BC=14 AC=15"), "Find the area.", "verified"),
        (None, "In triangle ABC, ∠A = 60, AB = 8, AC = 5. Find BC.", "verified"),
        (triangle("AB=2 BC=3 AC=10"), "Find the perimeter.", "contradictory"),
    ],
)
def test_too_little_work_never_finds_fault_with_a_problem(monkeypatch, diagram, text, final):
    monkeypatch.setattr(budget, "thread_time", lambda: 0.0)
    statuses = [solve(diagram, text, seconds=2.0**n).status for n in range(-14, 3)]
    assert (statuses[0], statuses[-1]) == ("unsolved", final)
    assert set(statuses) <= {"unsolved", final, "computed" if final == "verified" else final}


LENGTHS = ["AB", "BC", "AC", "AD", "BD", "CD"]
ANGLES = ["ABC", "BCA", "CAB", "BAD", "DAC", "ADB"]


def measured(points, name):
    if len(name) == 2:
        return abs(points[name[0]] - points[name[1]]) / 10
    a, vertex, b = (points[letter] for letter in name)
    return abs(math.degrees(cmath.phase((a - vertex) / (b - vertex))))


def is_fixed(points, known, wanted):
    """Whether no small change of the figure keeps some measures and changes another."""
    moves = [("A", 1), ("A", 1j), ("C", 1), ("D", 1)]

    def gradient(name):
        moved = (points | {point: points[point] + 1e-4 * way} for point, way in moves)
        return [(measured(other, name) - measured(points, name)) / 1e-4 for other in moved]

    rows = np.array([gradient(name) for name in [*known, wanted]])
    return np.linalg.matrix_rank(rows, 1e-5) == np.linalg.matrix_rank(rows[:-1], 1e-5)


@settings(max_examples=30)
@given(
    apex=st.builds(complex, st.integers(30, 270), st.integers(-40, 110)),
    foot=st.integers(70, 230),
    names=st.permutations(LENGTHS + ANGLES),
    known=st.integers(2, 4),
    letters=st.permutations("PQRS"),
    turn=st.integers(0, 359),
)
def test_any_answer_is_the_measured_one_however_the_figure_is_named_or_turned(
    apex, foot, names, known, letters, turn
):
    points = TRIANGLE | {"A": apex + 0.37, "D": foot + 200j}
    spelt = {name: name if len(name) == 2 else f"<{name}" for name in names}
    facts = " ".join(f"{spelt[name]}={measured(points, name):.10f}" for name in names[:known])
    wanted, lines = names[known], "AB BDC CA AD"
    first = solve(sketch(points, lines, facts), f"Find {spelt[wanted]}.", seconds=60)
    if first.value is None:  # only where the measures leave it free, or allow a second value
        assert first.status == "undetermined"
        assert first.answer or not is_fixed(points, names[:known], wanted)
    else:
        assert first.value == pytest.approx(measured(points, wanted), rel=1e-4)

    rename = str.maketrans("ABCD", "".join(letters))
    spin = cmath.rect(1.5, math.radians(turn))
    moved = {name.translate(rename): at.conjugate() * spin for name, at in points.items()}
    diagram = sketch(moved, lines.translate(rename), facts.translate(rename))
    second = solve(diagram, f"Find {spelt[wanted].translate(rename)}.", seconds=60)
    assert second.status == first.status
    assert (second.value or 0) == pytest.approx(first.value or 0, rel=1e-4)


def test_a_bisector_and_a_perpendicular_that_only_look_like_one_line_are_parted():
    points = {name: polar(90 + 120 * n) for n, name in enumerate("ABC")} | {"I": 150 + 150j}
    points |= {name: polar(270 + 120 * n, 50) for n, name in enumerate("DEF")}
    facts = "<ADB=right <BEC=right <CFA=right <IBD=20 <ICD=40"
    diagram = sketch(points, "AFB BDC CEA AID BIE CIF", facts)
    result = solve(diagram, "I is the incenter of △ABC. Find m∠IAC.", seconds=60)
    assert (result.status, result.value) == ("verified", 30)
    assert "only look like one line" in result.assumptions[0]
