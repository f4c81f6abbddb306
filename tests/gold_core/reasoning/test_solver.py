"""Answers, steps, programs and proofs."""

import math

import pytest

from gold_core.programs import pgps9k, unigeo
from gold_core.reasoning import solve
from gold_core.text.values import number_in
from tests.sketches import RIGHT_TRIANGLE, TRIANGLE, polar, sketch, tangent, transversal, triangle

BOX = {"A": 0j, "B": 200 + 0j, "C": 200 + 120j, "D": 120j}
SLANTED = {"A": 60 + 0j, "B": 260 + 0j, "C": 200 + 120j, "D": 120j}
TRAPEZOID = {"A": 60 + 0j, "B": 180 + 0j, "C": 240 + 120j, "D": 120j}
SPLIT = TRIANGLE | {"D": 70 + 110j, "E": 200 + 110j}
CHORDS = {"O": 150 + 150j, "A": polar(200), "B": polar(340), "C": polar(270), "D": polar(90)}
OBTUSE = {"A": 0j, "B": 100 + 120j, "C": 300 + 120j}

PROBLEMS = [
    (triangle("<ABC=50 AB=AC"), "Find m∠A.", "80°"),
    (triangle("AB=2x+1 AC=3x-4 <ABC=<ACB"), "Find AB.", "11"),
    (triangle("<ABC=right <ACB=30 AB=6", RIGHT_TRIANGLE), "Find BC.", "6√3 ≈ 10.39"),
    (triangle("<ABC=right AB=3 BC=4", RIGHT_TRIANGLE), "Find sin C.", "0.6"),
    (triangle("<ABC=right AB=3 BC=4", RIGHT_TRIANGLE), "Find ∠C to the nearest degree.", "37°"),
    (triangle("AB=5 BC=8 <ABC=60"), "Find AC.", "7"),
    (triangle("AB=5 AC=10 <ACB=25", OBTUSE), "Find m∠B.", "≈ 122.3°"),
    (triangle("AB=13 BC=14 AC=15"), "Find the area of the triangle.", "84"),
    (triangle("AB=5 AC=5 BC=6"), "Find the area of the triangle.", "12"),
    (transversal("AB||CD <AGH=3x+10 <GHD=5x-30"), "Find x.", "20"),
    (transversal("AB||CD <EGB=x+y <AGE=2x <GHD=2y+20"), "Find y.", "30"),
    (sketch(SPLIT, "ADB AEC BC DE", "DE||BC AD=6 DB=3 DE=8"), "Find BC.", "12"),
    (sketch(SPLIT, "ADB AEC BC DE", "DE||BC AD=DB"), "Find the ratio of DE to BC.", "0.5"),
    (sketch(BOX, "AB BC CD DA", "AB=8 BC=6"), "ABCD is a rectangle. Find AC.", "10"),
    (
        sketch(SLANTED, "AB BC CD DA", "<ADC=60 AD=4 DC=5"),
        "Find the area of ▱ABCD.",
        "10√3 ≈ 17.32",
    ),
    (sketch(TRAPEZOID, "AB BC CD DA", "AB=6 CD=12 AD=5 BC=5"), "Find the trapezoid's area.", "36"),
    (tangent("OT=5 PT=12"), "PT is tangent to ⊙O. Find OP.", "13"),
    (sketch(CHORDS, "AB AC BC", "(AB=140", "O:ABCD"), "Find m∠ACB.", "110°"),
    (sketch(CHORDS, "AB", "AB=16 OA=10", "O:ABCD"), "Find the circumference.", "20π ≈ 62.83"),
    (sketch(CHORDS, "OA OB", "<AOB=120 OA=3", "O:ABCD"), "Find the length of ⌒ADB.", "4π ≈ 12.57"),
]


@pytest.fixture(scope="module", params=PROBLEMS, ids=[text for _, text, _ in PROBLEMS])
def solved(request):
    diagram, text, answer = request.param
    return diagram, solve(diagram, text, seconds=60), answer


def test_the_answer_is_verified_and_exact(solved):
    _, result, answer = solved
    assert (result.status, result.answer, result.message) == ("verified", answer, "")


def test_the_programs_execute_to_the_answer(solved):
    _, result, _ = solved
    assert pgps9k.execute(result.program, result.numbers) == pytest.approx(result.value)
    if result.unigeo_program:
        numbers = [number_in(text) for text in result.numbers]
        assert unigeo.execute(result.unigeo_program, numbers) == pytest.approx(result.value)


def test_each_step_lights_elements_of_the_diagram(solved):
    diagram, result, _ = solved
    ids = {element.id for element in diagram.elements}
    assert all(step.elements and set(step.elements) <= ids for step in result.steps)


def working(result):
    return [(step.statement, step.reason) for step in result.steps]


def test_steps_read_as_a_textbook_and_use_only_what_they_need():
    result = solve(transversal("AB||CD <AGH=3x+10 <GHD=5x-30 GH=7"), "Find x.")
    assert working(result) == [
        ("AB ∥ CD", "Given in the figure"),
        ("m∠AGF = m∠DHE", "Alternate interior angles"),
        ("m∠AGF = (3x + 10)°", "Given in the figure"),
        ("m∠DHE = (5x − 30)°", "Given in the figure"),
        ("3x + 10 = 5x − 30, so x = 20", "Substitute and solve"),
    ]
    assert (result.program, result.numbers) == ("Equal N0 N1 Get x", ("3x+10", "5x-30", "7"))


def test_an_auxiliary_line_is_drawn_before_it_is_used():
    statements = [s for s, _ in working(solve(triangle("AB=5 AC=5 BC=6"), "Find the area."))]
    first_use = next(statement for statement in statements if "H" in statement)
    assert first_use.startswith("Draw AH ⊥")


def test_numbers_are_the_questions_values_and_then_the_figures():
    result = solve(triangle("<ABC=right AB=3 BC=4", RIGHT_TRIANGLE), "If BC = 4, find AC.")
    assert (result.program, result.numbers) == ("Gougu N1 N0 V0 Get V0", ("4", "3"))
    assert result.unigeo_program == "gougu_add N_1 N_0"


@pytest.mark.parametrize(
    ("choices", "letter"),
    [(["6", r"6\sqrt{3}", "12"], "B"), (["10.3", "10.4", "11"], "B"), (["6", "12", "none"], None)],
)
def test_a_choice_is_matched_and_never_guessed(choices, letter):
    diagram = triangle("<ABC=right <ACB=30 AB=6", RIGHT_TRIANGLE)
    result = solve(diagram, "Find BC.", choices)
    assert (result.choice, result.value) == (letter, pytest.approx(6 * math.sqrt(3)))


def test_choices_may_end_the_question():
    assert solve(triangle("<ABC=50 AB=AC"), "Find ∠A. (A) 50° (B) 65° (C) 80°").choice == "C"


def test_several_unknowns_are_all_answered():
    result = solve(transversal("AB||CD <EGB=x+y <AGE=2x <GHD=2y+20"), "Find x and y.")
    assert (result.answer, result.value) == ("x = 50; y = 30", 50)


@pytest.mark.parametrize(
    ("diagram", "text", "reason"),
    [
        (
            sketch(SLANTED, "AB BC CD DA AC"),
            "Given AB ≅ CD and AD ≅ BC. Complete the proof that △ABC ≅ △CDA.",
            "SSS congruence",
        ),
        (sketch(SPLIT, "ADB AEC BC DE"), "DE ∥ BC. Prove that △ADE ∼ △ABC.", "AA similarity"),
        (
            transversal(""),
            "∠AGE ≅ ∠DHF. Show that AB ∥ CD.",
            "Converse of the alternate exterior angles theorem",
        ),
        (
            sketch(SLANTED, "AB BC CD DA AC"),
            "AB ∥ CD and AB = CD. Prove that ABCD is a parallelogram.",
            "A quadrilateral with two sides parallel and equal is a parallelogram",
        ),
        (
            sketch(TRIANGLE | {"D": 140 + 200j}, "AB BDC CA AD"),
            "AB = AC and AD bisects ∠BAC. Prove that D is the midpoint of BC.",
            "Definition of midpoint",
        ),
        (triangle(), "∠B = ∠C. Prove that AB = AC.", "Sides opposite equal angles are equal"),
    ],
)
def test_a_proof_starts_from_the_givens_and_ends_in_its_statement(diagram, text, reason):
    result = solve(diagram, text)
    assert (result.status, result.value) == ("verified", None)
    assert (result.steps[0].reason, result.steps[-1].reason) == ("Given", reason)
    assert result.answer == f"Proved: {result.steps[-1].statement}"
