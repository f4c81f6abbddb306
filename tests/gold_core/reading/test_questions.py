"""Questions as people type them."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gold_core.reasoning import solve
from gold_core.text.vocabulary import VOCABULARY
from tests.sketches import RIGHT_TRIANGLE, TRIANGLE, polar, sketch, tangent, transversal, triangle

WITHOUT_A_FIGURE = [
    (
        "As shown in the figure, in triangle ABC, it is known that angle A = 70.0, angle B = "
        "50.0, the bisector of angle ACB intersects AB at point D, then the degree of angle "
        "BDC is ()",
        100,
    ),
    (r"In Rttriangle ABC, angle C = 90.0, sinA = \frac{3}{5}, BC = 6.0, then AB = ()", 10),
    (
        "AB is the diameter of circle O, points C and D are on circle O, if angle BAC = 20.0, "
        "then the degree of angle ABC is ()",
        70,
    ),
    (
        "PA and PB are tangent to circle O at A and B respectively, angle P = 50.0, then "
        "angle AOB is equal to ()",
        130,
    ),
    (
        "In circle O, the chord AB = 8.0cm, OC perpendicular  AB at point C, OC = 3.0cm, then "
        "the radius of circle O is ()",
        5,
    ),
    (
        "AB is the diameter of circle O, the chord CD perpendicular  AB, and the foot of "
        "perpendicular is E, if AB = 10.0, CD = 8.0, then the length of OE is ()",
        3,
    ),
    (
        "In triangle ABC, the perpendicular bisector of AB intersects AC at D, AC = 8, BC = "
        "5, then the perimeter of triangle BCD is ()",
        13,
    ),
    (
        "In the parallelogram ABCD, the diagonals AC and BD intersect at point O, point E is "
        "the midpoint of BC, OE = 3.0, then the length of AB is ()",
        6,
    ),
    (
        "The quadrilateral ABCD is inscribed in circle O, if angle A = 70.0, then angle C = ()",
        110,
    ),
    (
        "Circle O is the circumscribed circle of triangle ABC, angle A = 40.0, then the size "
        "of angle BOC is ()",
        80,
    ),
    (
        "In triangle ABC, D and E are points on AB and AC respectively, DE parallel  BC, "
        "AD:DB = 1:2, then S~triangle ADE~:S~triangle ABC~ is ()",
        0.1111,
    ),
    (
        "In triangle ABC, the bisectors of angle B and angle C intersect at point O, angle A "
        "= 60, then angle BOC = ()",
        120,
    ),
    (
        "In triangle ABC, AD is the height on the BC side, AD = 4, BC = 6, the area of "
        "triangle ABC is ()",
        12,
    ),
    ("In the diamond ABCD, AC = 6, BD = 8, then the perimeter of the diamond is ()", 20),
    ("In triangle ABC, AB = AC, angle A = 40, extend BC to D, then angle ACD = ()", 110),
    (
        "Points A, B, and C are three points on circle O, angle ACB = 30, then angle AOB is ()",
        60,
    ),
    (
        "In parallelogram ABCD, AE bisects angle BAD and intersects BC at point E, AB = 3, AD "
        "= 5, then the length of EC is ()",
        2,
    ),
    ("in triangle abc, ab = 3, bc = 4 and angle abc = 90. find ac", 5),
    ("A right-angled triangle has legs 3 cm and 40 mm. Work out the hypotenuse in cm.", 5),
    ("A circle has radius 5. Find its area in terms of π.", 78.54),
    ("Find the area of a square with side 3½ in.", 12.25),
    (
        "ABCD is a trapezium with AB // CD, AB = 10, CD = 6 and height 4. Calculate its area.",
        32,
    ),
    ("In △ABC, <A = 30º, <B = 45˚ and BC = 10. Find AC, correct to 2 d.p.", 14.14),
    ("The angles A, B and C of triangle ABC are in the ratio 2:3:4. Find angle C.", 80),
    ("In triangle ABC, ∠A : ∠B : ∠C = 1 : 2 : 3. Find ∠C", 90),
    ("M is the midpoint of AB. AM = 2x+1 and MB = 3x−4. Find AB.", 22),
    ("C is on segment AB, AC is 25% of AB and AB = 20. Find CB.", 15),
    ("Find the area of an equilateral triangle with side length 6.", 15.588),
    ("A sector has radius 6 and a central angle of 60°. Find its area.", 18.85),
    ("The length of a rectangle is 8 and its width is 6. Find the diagonal.", 10),
    ("What is the measure of an exterior angle of a regular octagon?", 45),
    ("Find the sum of the interior angles of a hexagon.", 720),
    ("Triangle ABC is right-angled at B. AB = 5, BC = 12. Find sin A.", 0.923),
    ("Angles A and B are supplementary. m∠A = 3x and m∠B = 6x. Find x.", 20),
    ("∠1 and ∠2 are complementary and m∠1 = 35°. Find m∠2.", 55),
    ("In triangle ABC, AB=5, BC=6, CA=7. Find the radius of the incircle.", 1.633),
    ("IN TRIANGLE ABC, ANGLE A = 50 AND ANGLE B = 60. FIND ANGLE C.", 70),
    ("Given: AB = 2x, BC = 3x, B is between A and C, AC = 20. Find x and AB.", 4),
    ("The area of a circle is 20π square centimeters. What is its circumference?", 28.1),
    ("An isosceles triangle ABC has AB = AC = 5 and BC = 6. Find its area.", 12),
    (
        "O is the centre of the circle. A and B are points on the circumference. Angle AOB = "
        "60 and OA = 4. Work out the length of arc AB. Give your answer to 3 significant "
        "figures.",
        4.189,
    ),
]


@pytest.mark.parametrize(("text", "value"), WITHOUT_A_FIGURE, ids=range(len(WITHOUT_A_FIGURE)))
def test_a_question_builds_its_own_figure_and_its_givens_read_back(text, value):
    result = solve(None, text, seconds=60)
    assert (result.status, result.unread) == ("verified", ())
    assert result.value == pytest.approx(value, rel=0.01)
    again = solve(None, "\n".join([*result.givens, result.goal]), seconds=60)
    assert (again.value, again.unread) == (pytest.approx(result.value), ())


@pytest.mark.parametrize(
    "text",
    [
        "If m∠ABC = 50° and ∠ACB = 60°, find m∠BAC.",
        r"If $m \angle A B C=50^{\circ}$ and $\angle{ACB} = 60^\circ$, find $m\angle BAC$.",
        "<ABC = 50º, <ACB = 60˚. What is <BAC?",
        "in Δabc angle abc is 50 degrees and angle c is 60 degrees, work out angle a",
        "Given:\n∠B = 50\n∠C = 60\nFind: ∠A",
        "∠Ｂ＝５０°，∠C = 60°. ∠A = ?",
        "The measure of angle B is 10 less than the measure of angle C. ∠C = 60. Find ∠A.",
        "Angles B and C are 50° and 60° respectively. Calcluate the size of angle A.",
    ],
)
def test_spellings_of_one_question_give_one_answer(text):
    result = solve(triangle(), text)
    assert (result.status, result.answer, result.unread) == ("verified", "70°", ())


@pytest.mark.parametrize(
    ("text", "givens"),
    [
        ("AB ≅ AC and angle B is 70 degrees", ("AB = AC.", "m∠ABC = 70°.")),
        ("AD is a median of triangle ABC", ("D is the midpoint of BC.",)),
        ("AD is an altitude", ("AD ⊥ BC.",)),
        ("AD is the bisector of angle BAC", ("AD bisects ∠BAC.",)),
        ("AB is twice BD, AC:DC = 3:2", ("AB = 2 · BD.", "AC/CD = 3/2.")),
    ],
)
def test_givens_are_shown_as_understood(text, givens):
    diagram = sketch(TRIANGLE | {"D": 140 + 200j}, "AB BDC CA AD")
    assert solve(diagram, f"{text}. Find AD.").givens == givens
    assert solve(diagram, " ".join(givens) + " Find AD.").givens == givens


def test_mixed_units_are_converted_to_the_one_asked_for():
    diagram = triangle("<ABC=right AB=30cm BC=0.4m", RIGHT_TRIANGLE)
    assert solve(diagram, "Find AC.").answer == "50 cm"
    assert solve(diagram, "Find AC in millimetres.").answer == "500 mm"
    assert solve(diagram, "Find the area of the triangle in square meters.").answer == "0.06 m²"


def test_a_clause_that_is_not_understood_is_quoted():
    result = solve(triangle("<ABC=50"), "C wobbles gently. Find m∠A.")
    assert result.status == "unsolved"
    assert "“C wobbles gently” was not understood." in result.message


def test_an_unread_clause_withholds_even_an_answer_that_seems_not_to_need_it():
    result = solve(triangle("<ABC=50 <ACB=60"), "C wobbles gently. Find m∠A.")
    assert (result.status, result.value, result.unread_spans) == ("unsolved", None, ((0, 16),))


@pytest.mark.parametrize(
    "text",
    [
        "Find the area of △ABC but outside of the pond.",
        "Find the area not covered by △ABC.",
        "Find AC in terms of t.",
        "Find the reciprocal of AC.",
        "Find the logarithm of the area of the triangle.",
        "Find the volume.",
        "AB = 3.",
    ],
)
def test_a_goal_that_is_only_half_understood_gets_no_answer(text):
    result = solve(triangle("<ABC=right AB=3 BC=4", RIGHT_TRIANGLE), text)
    assert (result.status, result.value) == ("unsolved", None)
    assert result.message


def test_a_label_that_cannot_be_read_is_quoted():
    result = solve(triangle("<ABC=right AB=3 BC=4+*", RIGHT_TRIANGLE), "Find AC.")
    assert result.status == "unsolved"
    assert "The label “4+*” could not be read." in result.message


def test_a_name_whose_label_was_missed_is_found_by_its_place():
    diagram = triangle("<ABC=right AB=3 BC=4", RIGHT_TRIANGLE, unlabelled="C")
    result = solve(diagram, "In triangle ABC, find AC.")
    assert result.value == 5
    assert "No point is labelled C" in result.assumptions[0]


def test_an_unlabelled_centre_takes_the_name_of_the_circle():
    points = {"O": 150 + 150j, "A": polar(30), "B": polar(130), "C": polar(260)}
    diagram = sketch(points, "OA OB CA CB", "<AOB=100", "O:ABC", unlabelled="O")
    assert solve(diagram, "In circle Q, find m∠ACB.").answer == "50°"


def test_lines_that_the_figure_does_not_name_are_the_ones_drawn_parallel():
    result = solve(transversal("<EGB=2x <GHD=x+30"), "Find x so that m ∥ n.")
    assert (result.value, len(result.assumptions)) == (30, 2)


def test_numbered_angles_are_found():
    diagram = transversal("AB||CD <EGB=#1 <CHG=#2")
    assert solve(diagram, "If m∠1 = 55, find the measure of angle 2.").answer == "125°"


_WORDS = [" ".join(words) for words in VOCABULARY] + ["O", "T", "P", "OT", "x", "5", ",", "="] * 20
_FACTS = {
    "OT = 5": 5,
    "the radius of circle O is 7": 7,
    "segment OT has a length of 9": 9,
    "the diameter of the circle is 6": 3,
}


@given(st.lists(st.sampled_from(_WORDS), min_size=1, max_size=7))
def test_any_words_are_either_used_or_quoted_from_the_question(words):
    text = f"{' '.join(words)}. Find OP."
    result = solve(tangent("OT=5 PT=12"), text, seconds=2)
    quoted = [text[start:end].strip() for start, end in result.unread_spans]
    assert len(quoted) == len(result.unread)
    assert all(words and words in said for words, said in zip(quoted, result.unread, strict=True))
    assert not result.unread or result.status == "unsolved"
    assert result.message or result.status == "verified"


@given(
    st.sampled_from(list(_FACTS)),
    st.permutations(["{}", "PT is tangent to ⊙O at T", "PT = 12"]),
    st.sampled_from([". ", ", ", "; ", " and "]),
    st.sampled_from(["{}. Find OP.", "Given that {}, how long is OP?", "Work out OP if {}."]),
)
def test_known_clauses_are_read_in_any_order_and_frame(fact, clauses, joint, frame):
    result = solve(tangent(""), frame.format(joint.join(clauses).format(fact)))
    assert (result.status, result.value) == (
        "verified",
        pytest.approx(math.hypot(_FACTS[fact], 12)),
    )


def test_parts_may_have_bare_letters():
    text = "A tank is 50 cm by 20 cm by 30 cm. Find\na its volume in cm³\nb its capacity in litres."
    assert [part.value for part in solve(None, text).parts] == [30000, 30]


def test_coordinates_may_be_parted_by_a_semicolon():
    assert solve(None, "P(−2; 1) and Q(1; 5) are points. Find the length of PQ.").value == 5
