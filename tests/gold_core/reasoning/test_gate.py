"""`verified` means that all of a problem was read, and read surely."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gold_core
from gold_core.diagram.doubts import SURE
from gold_core.problem.facts import Given, relation
from gold_core.problem.record import Unread
from gold_core.reasoning import solve
from gold_core.reasoning.gate import status_of
from gold_core.reasoning.outcome import Outcome
from tests.sketches import RIGHT_TRIANGLE, tangent, triangle

UNSURE = Given(relation("square", tuple("ABCD")), "figure", confidence=SURE - 0.01)
WORDS = [Unread("a hole")]


@pytest.mark.parametrize(
    ("outcome", "unread", "doubts", "status"),
    [
        (Outcome("found", 2), [], [], "verified"),
        (Outcome("found", 1), [], [], "computed"),
        (Outcome("found", 2, rests_on=(UNSURE,)), [], [], "unverified"),
        (Outcome("found", 2), [], ["A link was moved."], "unverified"),
        (Outcome("found", 2), WORDS, [], "unsolved"),
        (Outcome("found", 0), WORDS, [], "unverified"),
        (Outcome("free"), [], [], "undetermined"),
        (Outcome("free"), WORDS, [], "unsolved"),
        (Outcome("conflict"), [], [], "contradictory"),
        (Outcome("conflict"), WORDS, [], "unsolved"),
        (Outcome("none"), [], [], "unsolved"),
    ],
)
def test_each_status(outcome, unread, doubts, status):
    assert status_of(outcome, unread, doubts) == status


# A figure, the givens, the goal's words before and after its noun, and the answer.
SOLVED = [
    (None, "A square has side 10.", "Find the", "area", 100),
    (None, "A circle has radius 6.", "Find its", "diameter", 12),
    (None, "A triangle has base 10 and height 4.", "What is the", "area", 20),
    (None, "In triangle ABC, ∠C = 90°, AC = 3 and BC = 4.", "Find the", "perimeter", 12),
    (None, "ABCD is a rectangle with AB = 8 and BC = 5.", "Work out the", "area of ABCD", 40),
    (triangle("<ABC=right AB=6 BC=8", RIGHT_TRIANGLE), "", "Find the", "length of AC", 10),
    (tangent("OT=5 PT=12"), "PT is tangent to ⊙O at T.", "Find the", "length of OP", 13),
]
SUBJECTS = ["It", "The figure", "Every length", "Each side", "Everything", "The shape", "All of it"]
CHANGES = [
    "is doubled",
    "is then halved",
    "is increased by 20%",
    "is enlarged by a scale factor of 3",
    "shrinks to a third",
    "is quadrupled",
    "grows by 2",
    "is stretched",
    "is made three times as large",
    "is zoomified",
]
REMARKS = [
    "A quarter is removed.",
    "There is a hole of area 4.",
    "The measurements are wrong by half.",
    "Somebody cuts off a corner.",
    "Only part is wanted.",
    "It has a dent.",
    "Subtract 1 from the result.",
    "Now double the answer.",
]
BRACKETS = ["excluding a hole of area 4", "minus 3", "not the real one", "doubled", "less the rim"]
QUALIFIERS = ["wobbly", "unpainted", "halved", "projected", "leftover", "wet", "visible", "squared"]
HARMLESS = [
    "Show all your working.",
    "Diagram NOT accurately drawn.",
    "(3 marks)",
    "Hello!",
    "Thank you.",
    "You may use a calculator.",
    "Priya is doing her homework.",
    "Give a reason for your answer.",
]
problems = st.sampled_from(SOLVED)
changes = st.builds("{} {}.".format, st.sampled_from(SUBJECTS), st.sampled_from(CHANGES))


def value_of(diagram, *pieces):
    return solve(diagram, " ".join(filter(None, pieces))).value


@pytest.mark.parametrize("problem", SOLVED, ids=range(len(SOLVED)))
def test_the_plain_problems_are_solved(problem):
    diagram, givens, lead, noun, value = problem
    assert value_of(diagram, givens, lead, f"{noun}.") == pytest.approx(value)


@settings(max_examples=150)
@given(problems, changes | st.sampled_from(REMARKS), st.sampled_from(["{}", "({})"]))
def test_a_changing_sentence_never_leaves_the_old_value(problem, sentence, frame):
    diagram, givens, lead, noun, value = problem
    changed = value_of(diagram, givens, frame.format(sentence), lead, f"{noun}.")
    assert changed != pytest.approx(value)


@given(problems, st.sampled_from(BRACKETS))
def test_a_bracket_after_the_goal_never_leaves_the_old_value(problem, bracket):
    diagram, givens, lead, noun, value = problem
    assert value_of(diagram, givens, lead, noun, f"({bracket}).") != pytest.approx(value)


@given(problems, st.sampled_from(QUALIFIERS), st.sampled_from(["{0} {1}.", "{1}, {0}."]))
def test_an_unknown_qualifier_never_leaves_the_old_value(problem, word, frame):
    diagram, givens, lead, noun, value = problem
    assert value_of(diagram, givens, lead, frame.format(word, noun)) != pytest.approx(value)


@given(problems, st.sampled_from(HARMLESS), st.sampled_from(["", "7.", "Q3."]), st.booleans())
def test_a_harmless_sentence_leaves_the_value(problem, sentence, number, is_first):
    diagram, givens, lead, noun, value = problem
    before, after = (sentence, "") if is_first else ("", sentence)
    found = value_of(diagram, number, before, givens, lead, f"{noun}.", after)
    assert found == pytest.approx(value)


def test_unread_words_are_found_where_they_were_typed_and_can_be_ignored():
    text = r"In $\triangle ABC$, $\angle A=50^{\circ}$, ∠B = 60°, as AB glows ½ blue. Find ∠C."
    result = solve(None, text)
    (words,) = [text[start:end] for start, end in result.unread_spans]
    assert (result.status, result.value, words) == ("unsolved", None, "as AB glows ½ blue")
    again = gold_core.solve(text=text, ignore=[words])
    assert (again.status, again.value, again.text) == ("verified", 70, text)
    assert words in again.assumptions[0]


def test_ignoring_a_number_leaves_the_numbers_that_hold_it():
    assert solve(triangle("<ABC=50"), "5 ∠C = 55.5°. Find ∠A.", ignore=["5"]).value == 74.5


def unsure_of(diagram, text, confidence):
    change = {"confidence": confidence}
    symbols = [s.model_copy(update=change) if s.text == text else s for s in diagram.symbols]
    return diagram.replace(symbols=symbols)


def test_only_a_doubtful_label_that_the_answer_rests_on_makes_it_unverified():
    diagram = unsure_of(triangle("<ABC=50 <ACB=60 AB=7"), "7", SURE - 0.1)
    assert solve(diagram, "Find ∠A.").status == "verified"
    result = solve(diagram, "Find AC.")
    assert (result.status, "the label 7 on segment AB" in result.message) == ("unverified", True)


def test_a_label_that_nothing_used_withholds_the_answer_until_it_is_ignored():
    diagram = triangle("<ABC=50 <ACB=60 AB=4+*")
    assert solve(diagram, "Find ∠A.").status == "unsolved"
    assert solve(diagram, "Find ∠A.", ignore=["4+*"]).value == 70


def test_words_that_were_read_unsurely_from_a_picture_are_named():
    result = gold_core.solve(
        text="∠B = 50°. Find ∠A.", diagram=triangle("AB=AC"), doubtful_words=["50°"]
    )
    assert (result.status, result.value, "“50°”" in result.message) == ("unverified", 80, True)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("In a triangle ABC, a = 9, b = 11, c = 15. Find angle A.", 36.5795),
        ("Rectangle ABCD has a width of 3 and an area of 24. Find its length.", 8),
        ("In triangle ABC, ∠A = 50° and ∠B = 60°. Find the exterior angle at C.", 110),
        ("In △ABC, ∠A = 45° and ∠B = 70°. Find the sum of the exterior angles at A and B.", 245),
        ("In △ABC, ∠A = 70°. The external bisectors of ∠B and ∠C meet at P. Find ∠BPC.", 55),
        ("In △ABC, ∠C = 90°, AC = 6 and BC = 8. Find the difference between AC and AB.", 4),
        ("Rhombus ABCD has AB = 5 and AC = 6. Find the total length of the two diagonals.", 14),
        ("In parallelogram ABCD, ∠A = 65°. Find the sum of the other three angles.", 295),
        ("In △ABC, ∠A = 50° and ∠B = 60°. Find the complement of the smallest angle.", 40),
        ("ABCD is a square with AB = 4. Find the area of the other square.", None),
        ("In △ABC, ∠C = 90°, AC = 3 and AB is twice BC, which is √3. Find AB.", 2 * 3**0.5),
        ("In square ABCD, AB = 7. Every length is tripled. Find BC.", 21),
        ("In square ABCD, AB = 7. Find BC. Every length is tripled. Find CD.", None),
        ("In square ABCD, AB = 7. Find the length of three sides of ABCD.", None),
        ("ABCD is a square with side 4. Find the area of the smaller square.", None),
    ],
)
def test_a_word_never_falls_back_to_another_meaning(text, value):
    assert solve(None, text).value == (value and pytest.approx(value, rel=1e-4))


def test_with_no_shading_read_the_unshaded_area_is_not_the_shaded_one():
    diagram = triangle("<ABC=right AB=3 BC=4", RIGHT_TRIANGLE)
    assert solve(diagram, "Find the shaded area.").value == 6
    assert solve(diagram, "Find the unshaded area.").value is None
