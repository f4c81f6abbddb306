"""Translated exam questions: their idioms, motions, word problems and least values."""

import cmath
import math

import pytest

from gold_core.reasoning import solve
from tests.sketches import RIGHT_TRIANGLE, TRIANGLE, polar, sketch, transversal, triangle

CIRCLE = {"O": 150 + 150j, "A": polar(180), "B": polar(0), "C": polar(300), "D": 350 + 150j}
TANGENT = sketch(CIRCLE, "AOBD AC CD", circles="O:ABC")
CEVIAN = sketch(TRIANGLE | {"D": 132 + 200j, "E": 211 + 122j}, "AB BDC AEC AD DE")


def mirrored(point, a, b):
    return a + ((point - a) / (b - a)).conjugate() * (b - a)


@pytest.mark.parametrize(
    ("diagram", "text", "value"),
    [
        (
            None,
            "AB is the diameter of circle O, C and D are two points on circle O, if angle ABC = "
            "52.0, then the degree of angle BAC is ()",
            38,
        ),
        (None, "In circle O, the inscribed angle angle ACB = 26.0, then angle AOB is ()", 52),
        (
            None,
            "The radius of circle O is 13.0, the distance from the center O to the chord AB is "
            "5.0, then the length of chord AB is ()",
            24,
        ),
        (None, "Point I is the inner center of triangle ABC, angle A = 80.0, angle BIC is ()", 130),
        (
            None,
            "In triangle ABC, AB = AC, angle A = 36.0, take B as the center and the length of BC "
            "as the radius to draw an arc, and it intersects AC at point D, then angle ABD = ()",
            36,
        ),
        (
            None,
            "In triangle ABC, AB = AC, the circle O with AB as the diameter intersects BC at point "
            "D, BC = 14.0, then the length of BD is ()",
            7,
        ),
        (None, "DE is the median line of triangle ABC, if BC = 14.0, then DE = ()", 7),
        (None, "In the isosceles right triangle ABC, angle C = 90, AC = 4, then AB is ()", 5.657),
        (
            None,
            "Triangle ABC is similar to triangle DEF, frac {AB}{DE} = frac {1.0}{3.0}, then the "
            "area ratio of triangle ABC to triangle DEF is ()",
            1 / 9,
        ),
        (
            None,
            "Points A, O, B are on the same straight line, O is on AB, the radial OC bisects angle "
            "AOD, angle BOD = 44.0, then angle AOC is ()",
            68,
        ),
        (None, "The radius of circle O is 2. Find the area of the semicircle.", 2 * math.pi),
        (
            TANGENT,
            "AB is the diameter of circle O, passing point D to draw the tangent of circle O, the "
            "tangent point is C, if angle A = 28.0, then angle D = ()",
            34,
        ),
        (
            TANGENT,
            "Passing point C to draw the tangent of circle O and it intersects the extended line "
            "of AB at point D, connect AC. If angle D = 34.0, then the degree of angle A is ()",
            28,
        ),
        (
            CEVIAN,
            "Angle B = 44.0, angle C = 56.0, AD bisects angle BAC and it intersects BC at D, "
            "passing point D to draw the parallel line of AB to intersect AC at point E, then the "
            "complementary angle of angle ADE is ()",
            50,
        ),
    ],
    ids=range(14),
)
def test_an_idiom_is_read_whole_and_its_givens_read_back(diagram, text, value):
    result = solve(diagram, text, seconds=60)
    assert (result.status, result.unread) == ("verified", ())
    assert result.value == pytest.approx(value, rel=1e-3)
    again = solve(diagram, "\n".join([*result.givens, result.goal]), seconds=60)
    assert again.value == pytest.approx(result.value)


@pytest.mark.parametrize(
    "text",
    [
        "Two parallel lines a and b are intercepted by the straight line c, if angle 1 = 57.0, "
        "then angle 2 is equal to ()",
        "The straight line l_{1} parallel  l~2~, angle 1.0 = 57.0, then angle 2 should be ()",
        "AB parallel  CD, EF and AB, CD intersect at G, H, angle 1 = 57.0, then angle 2 is ()",
        "AB ∥ CD and angle 1 measures 57° (reference: sin 57° ≈ 0.8, √(3) ≈ 1.7). Find angle 2.",
        "a ∥ b, EF intersects a and b at points H and G, angle 1 = 57.0, then angle 2 = ()",
        "In the figure, a ∥ b (angle 1 = 57.0), G is on line a, then angle 2 = ()",
    ],
    ids=range(6),
)
def test_wordings_of_two_parallels_give_one_answer(text):
    result = solve(transversal("<EGB=#1 <GHD=#2"), text, seconds=60)
    assert (result.value, result.unread) == (57, ())


def test_two_noun_phrases_side_by_side_are_no_product():
    result = solve(triangle(), "Angle A height 4 = 50, angle B = 60. Find angle C.", seconds=60)
    assert (result.value, len(result.unread)) == (None, 1)


RECTANGLE = {"A": 0j, "B": 160j, "C": 200 + 160j, "D": 200 + 0j, "E": 200 + 100j, "F": 120 + 160j}
STRIP = {"A": 0j, "B": 100j, "C": 300 + 100j, "D": 300 + 0j, "E": 120 + 0j, "F": 170 + 100j}
STRIP |= {"G": mirrored(STRIP["C"], 120, 170 + 100j), "H": mirrored(300, 120, 170 + 100j)}
TURNED = {"O": 0j, "A": 200 + 0j, "B": 150 + 60j}
TURNED |= {new: TURNED[old] * cmath.rect(1, 1) for old, new in ("AC", "BD")}
SHIFTED = {"A": 60 + 0j, "B": 100j, "C": 150 + 100j, "D": 120 + 0j, "E": 60 + 100j, "F": 210 + 100j}


@pytest.mark.parametrize(
    ("diagram", "text", "value"),
    [
        (
            sketch(RECTANGLE, "AB BFC CED DA AE AF EF"),
            "Fold the rectangle ABCD along AE so that point D falls at point F on the edge BC, if "
            "angle BAF = 56.0, then angle DAE is equal to ()",
            17,
        ),
        (
            sketch(RECTANGLE, "AB BFC CED DA AE AF EF"),
            "In rectangle ABCD, AB = 8 and BC = 10. △ADE is folded along AE to give △AFE. Find CE.",
            3,
        ),
        (
            sketch(STRIP, "AB BFC CD DEA EF FG GH HE", unlabelled="GH"),
            "Fold the rectangular paper ABCD along EF, if angle BFG = 50, then angle AEF = ()",
            115,
        ),
        (
            sketch(TURNED, "OA AB BO OC CD DO"),
            "Rotate triangle AOB clockwise around point O by 55.0 to obtain triangle COD, if angle "
            "AOB = 20.0, then angle AOD is ()",
            75,
        ),
        (
            None,
            "In Rttriangle ABC, angle ACB = 90.0, angle B = 64.0, triangle ABC is rotated around "
            "point C to get triangle A′B′C, point B′ falls on AB, then the rotation angle is ()",
            52,
        ),
        (
            sketch(SHIFTED, "AB BECF AC DE DF AD"),
            "Translate triangle ABC by 3.0cm along the BC direction to get triangle DEF, if the "
            "perimeter of triangle ABC is 17.0cm, then the perimeter of quadrilateral ABFD is ()",
            23,
        ),
    ],
    ids=range(6),
)
def test_a_motion_keeps_lengths_and_angles(diagram, text, value):
    result = solve(diagram, text, seconds=60)
    assert (result.status, result.unread) == ("verified", ())
    assert result.value == pytest.approx(value)


RULER = {"A": 0j, "B": 400 + 0j, "C": 100j, "D": 400 + 100j, "V": 200 + 100j}
RULER |= {"P": 57 + 0j, "Q": 270 + 0j}
SET_SQUARE = sketch(RULER, "APQB CVD VP VQ", "<CVP=#1 <AQV=#2", unlabelled="ABCDVPQ")
TOWER = sketch({"A": 200 + 0j, "B": 200 + 120j, "C": 120j}, "AB BC CA")
MIRROR = {"A": 60j, "B": 120j, "P": 80 + 120j, "D": 240 + 120j, "C": 240 + 0j}


@pytest.mark.parametrize(
    ("diagram", "text", "value", "assumed"),
    [
        (
            SET_SQUARE,
            "Place the right-angled vertex of a triangle plate with a 30.0 angle on one side of a "
            "ruler, if angle 1 = 32.0, then the degree of angle 2 is ()",
            58,
            "∥",
        ),
        (
            TOWER,
            "At point C, the elevation angle of the top A of the tower is 30.0, BC = 30.0 meters, "
            "then the height of the tower AB is ()",
            10 * math.sqrt(3),
            "⊥",
        ),
        (
            TOWER,
            "The slope ratio of the dam's slope AC is 1.0:2.0, the height of the dam AB = 4.0m, "
            "then the length of BC is ()",
            8,
            "level",
        ),
        (
            sketch(MIRROR, "AB BPD DC AP PC"),
            "A mirror lies at P. It is measured that AB = 1.4 meters, BP = 2.1 meters, PD = 12.0 "
            "meters, then the height of the wall CD is ()",
            8,
            "m∠APB = m∠CPD",
        ),
    ],
    ids=range(4),
)
def test_a_word_problem_is_solved_and_says_what_it_assumed(diagram, text, value, assumed):
    result = solve(diagram, text, seconds=60)
    assert (result.status, result.value) == ("verified", pytest.approx(value, rel=1e-3))
    assert assumed in " ".join(result.assumptions)
    again = solve(diagram, "\n".join([*result.givens, result.goal]), seconds=60)
    assert (again.value, again.unread) == (pytest.approx(result.value), ())


@pytest.mark.parametrize(
    ("diagram", "text"),
    [
        (SET_SQUARE, "If angle 1 = 32.0, then the degree of angle 2 is ()"),
        (TOWER, "A man 2 m tall stands at C to see the tower. ∠C = 30°, BC = 30. Find AB."),
        (None, "A 2 m pole has a shadow of 3 m. A tree's shadow is 6 m, and 1 m more on a wall. "
         "Find the height of the tree."),
        (None, "A cone of radius 3 and height 4 stands on a cylinder. Find the surface area."),
        (None, "The radius of a cone is 3, its height is 4, and 2 are sold. Find the side area."),
    ],
    ids=range(5),
)  # fmt: skip
def test_a_word_problem_with_a_part_that_has_no_place_gets_no_answer(diagram, text):
    assert solve(diagram, text, seconds=60).value is None


SQUARE = {"A": 0j, "B": 200j, "C": 200 + 200j, "D": 200 + 0j, "E": 100 + 200j, "P": 60 + 140j}


@pytest.mark.parametrize(
    ("diagram", "text", "value"),
    [
        (
            None,
            "In circle O, the chord AB = 10.0, M is a moving point on AB, the radius of circle O "
            "is 13.0, then the minimum value of OM is ()",
            12,
        ),
        (
            sketch(SQUARE, "AB BEC CD DA BPD PE PC"),
            "ABCD is a square, AB = 4, E is the midpoint of BC, point P moves on BD, then the "
            "minimum value of PE + PC is ()",
            math.sqrt(20),
        ),
        (triangle("AB=3 BC=4 AC=5"), "Find the minimum value of AC.", None),
    ],
    ids=range(3),
)
def test_a_moving_point_is_put_where_its_distances_are_least(diagram, text, value):
    assert solve(diagram, text, seconds=60).value == pytest.approx(value)


@pytest.mark.parametrize(
    ("facts", "text", "answer"),
    [
        ("AB=AC <BAC=x", "Express angle B in terms of x.", "(90 − x/2)°"),
        ("AB=2a BC=3a+1 AC=2a", "Find the perimeter in terms of a.", "7a + 1"),
        ("<BAC=right <ABC=t BC=7", "Find AC in terms of t.", "7 · sin t"),
        ("<BAC=x", "Find angle B in terms of x.", None),
    ],
)
def test_an_answer_in_terms_of_a_letter_is_a_formula_with_no_value(facts, text, answer):
    result = solve(triangle(facts), text, seconds=60)
    assert (result.answer, result.value) == (answer, None)


def test_the_last_step_names_the_letter_that_was_asked_for():
    steps = solve(triangle("<BAC=60 AB=8 BC=9 AC=x"), "Find x.", seconds=60).steps
    assert [(step.statement, step.reason) for step in steps[-2:]] == [
        ("AC = x", "Given in the figure"),
        ("x = AC ≈ 9.74", "Substitution"),
    ]


@pytest.mark.parametrize(
    ("diagram", "facts", "value"),
    [
        (
            TOWER,
            "The inclination of AC is 45. BC = 30. The figure shows upright things. Find AB.",
            30,
        ),
        (
            sketch(RECTANGLE, "AB BFC CED DA AE AF EF"),
            "ABCD is a rectangle. AB = 8. BC = 10. △ADE. AE is the crease. AFE is the folded part. "
            "Find CE.",
            3,
        ),
        (
            sketch(SHIFTED, "AB BECF AC DE DF AD"),
            "ABC ≅ DEF. AB is shifted to DE. AD = BE = CF = 3. BC = 7. Find BF.",
            10,
        ),
    ],
)
def test_facts_as_workspaces_hold_them_are_read(diagram, facts, value):
    assert solve(diagram, facts, seconds=60).value == pytest.approx(value)


def test_the_height_of_a_thing_that_stands_is_its_own_length():
    diagram = triangle("BC=8 AC=10 <ABC=right", RIGHT_TRIANGLE)
    result = solve(diagram, "The figure shows upright things. Find the height of AB.")
    assert result.value == pytest.approx(6)
