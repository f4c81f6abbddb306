"""Questions about lettered points and figures, as British, American and Indian books set them."""

import math

import pytest

from gold_core.diagram import Symbol
from gold_core.reasoning import solve
from tests.sketches import RIGHT_TRIANGLE, tangent, transversal, triangle

QUESTIONS = [
    (
        "ABC is an isosceles triangle with AB = AC. Angle BAC = 40°. Work out the size of angle"
        " ABC.",
        70,
    ),
    (
        "ABC is a straight line. Angle ABD = 112°. Work out the size of angle DBC.",
        68,
    ),
    (
        "A, B and C are points on the circumference of a circle, centre O. Angle AOB = 104°. C "
        "lies on the major arc AB. Work out angle ACB.",
        52,
    ),
    (
        "A, B, C and D are points on a circle. ABCD is a cyclic quadrilateral. Angle ABC = 97°."
        " Find angle ADC, giving a reason for your answer.",
        83,
    ),
    (
        "TA and TB are tangents to a circle with centre O, touching it at A and B. If angle ATB"
        " = 48°, find angle AOB.",
        132,
    ),
    (
        "From a point P, 13 cm from the centre O of a circle of radius 5 cm, a tangent PT is "
        "drawn. Find PT.",
        12,
    ),
    (
        "In ΔPQR, right-angled at Q, PQ = 7 cm and QR = 24 cm. Find PR.",
        25,
    ),
    (
        "In triangle ABC, DE is parallel to BC, where D is on AB and E is on AC. If AD = 4 cm, "
        "DB = 6 cm and AE = 5 cm, find EC.",
        7.5,
    ),
    (
        "In △ABC, D and E are points on the sides AB and AC respectively such that DE ∥ BC. If "
        "AD = 2.4 cm, AE = 3.2 cm and EC = 4.8 cm, find AB.",
        6,
    ),
    (
        "Triangles ABC and DEF are similar. AB = 6 cm, DE = 9 cm and BC = 8 cm. Work out the "
        "length of EF.",
        12,
    ),
    (
        "Triangle ABC is similar to triangle PQR. The area of triangle ABC is 20 cm², AB = 4 cm"
        " and PQ = 6 cm. Find the area of triangle PQR.",
        45,
    ),
    (
        "PQRS is a parallelogram in which ∠P = (3x + 10)° and ∠Q = (2x + 20)°. Find x.",
        30,
    ),
    (
        "The diagonals of rhombus ABCD are 16 cm and 12 cm long. Find the length of its side.",
        10,
    ),
    (
        "The diagonals of a rectangle ABCD intersect at O. If ∠AOB = 110°, find ∠OBC.",
        55,
    ),
    (
        "ABCD is a trapezium in which AB ∥ DC and ∠A = 55°. Find ∠D.",
        125,
    ),
    (
        "In triangle XYZ, XY = 8.2 cm, YZ = 6.5 cm and angle XYZ = 104°. Calculate the area of "
        "the triangle. Give your answer correct to 3 significant figures.",
        25.858,
    ),
    (
        "Triangle LMN has a right angle at M. LM = 9 cm and angle MLN = 38°. Calculate the "
        "length of MN.",
        7.0316,
    ),
    (
        "ABC is a right-angled triangle with the right angle at B. AC = 15 cm and BC = 9 cm. "
        "Work out angle BAC.",
        36.87,
    ),
    (
        "AB is a chord of a circle with centre O and radius 10 cm. AB = 16 cm. Find the "
        "distance of the chord from the centre.",
        6,
    ),
    (
        "A chord AB of length 24 cm is at a distance of 5 cm from the centre O of a circle. "
        "Find the radius of the circle.",
        13,
    ),
    (
        "Two chords AB and CD of a circle intersect at P. AP = 4, PB = 6 and CP = 3. Find PD.",
        8,
    ),
    (
        "Lines AB and CD intersect at O. If ∠AOC = 4x + 5 and ∠BOD = 6x − 25, find x.",
        15,
    ),
    (
        "Ray OC stands on line AOB. If ∠AOC : ∠BOC = 2 : 3, find ∠AOC.",
        72,
    ),
    (
        "AOB is a straight line. OC is a ray such that angle AOC = (3x)° and angle COB = (x + "
        "20)°. Find the value of x.",
        40,
    ),
    (
        "The side BC of triangle ABC is produced to D. If ∠ACD = 115° and ∠A = 50°, find ∠B.",
        65,
    ),
    (
        "In triangle ABC the bisector of angle A meets BC at D. AB = 6, AC = 9 and BC = 10. "
        "Find BD.",
        4,
    ),
    (
        "In a quadrilateral ABCD, ∠A = 80°, ∠B = 95° and ∠C = 110°. Find ∠D.",
        75,
    ),
    (
        "The angles of quadrilateral PQRS are in the ratio 3:4:5:6. Find the largest angle.",
        120,
    ),
    (
        "ABCDE is a regular pentagon. Work out the size of angle ACD.",
        72,
    ),
    (
        "ABCDEF is a regular hexagon with centre O. Find angle AOB.",
        60,
    ),
    (
        "ABCD is a kite with AB = AD and CB = CD. Angle A = 100° and angle C = 40°. Find angle B.",
        110,
    ),
    (
        "ABCD is a square and ABE is an equilateral triangle inside the square. Find angle DEC.",
        150,
    ),
    (
        "Point M is the midpoint of segment JK. JM = 3x − 2 and JK = 26. What is the value of x?",
        5,
    ),
    (
        "Points A, B and C are collinear with B between A and C. AB = 2x + 3, BC = x and AC = "
        "24. Find BC.",
        7,
    ),
    (
        "In right triangle ABC, altitude CD is drawn to hypotenuse AB. If AD = 4 and DB = 9, "
        "find CD.",
        6,
    ),
    (
        "In circle O, the measure of arc AB is 84°. Point C is on major arc AB. What is the "
        "measure of inscribed angle ACB?",
        42,
    ),
    (
        "PA is tangent to circle O at A, and secant PBC meets the circle at B and C. If PB = 4 "
        "and BC = 5, find PA.",
        6,
    ),
    (
        "AB is a diameter of a circle and C is a point on the circle. If AC = 6 cm and BC = 8 "
        "cm, find the radius of the circle.",
        5,
    ),
    (
        "OAB is a sector of a circle with centre O and radius 9 cm. Angle AOB = 80°. Work out "
        "the length of the arc AB.",
        12.566,
    ),
    (
        "In triangle ABC, G is the centroid and AD is a median of length 12 cm. Find AG.",
        8,
    ),
    (
        "D, E and F are the mid-points of the sides BC, CA and AB of triangle ABC. If the "
        "perimeter of ABC is 30 cm, find the perimeter of DEF.",
        15,
    ),
    (
        "In triangle ABC, a = 7, b = 9 and C = 60°. Find c.",
        8.185,
    ),
    (
        "In triangle PQR, angle P = 42°, angle Q = 63° and QR = 10 cm. Use the sine rule to "
        "find PR.",
        13.316,
    ),
    (
        "In triangle ABC, AB = AC and angle A is 30° less than angle B. Find angle A.",
        40,
    ),
    (
        "In triangle ABC, angle B is twice angle A and angle C is three times angle A. Find "
        "angle C.",
        90,
    ),
    (
        "In triangle ABC, angle A is half of angle B and angle C = 60°. How large is angle B?",
        80,
    ),
    (
        "Rectangle ABCD has AB = 12 cm and BC = 5 cm. Find the length of the diagonal AC.",
        13,
    ),
    (
        "ABCD is a rectangle. E is the point on CD such that DE = 3 cm. AD = 4 cm. Calculate AE.",
        5,
    ),
    (
        "In parallelogram WXYZ, the diagonals meet at M. If WM = 2x + 1 and MY = 3x − 4, what "
        "is the length of WY?",
        22,
    ),
    (
        "PQ and RS are parallel lines. A transversal cuts PQ at X and RS at Y. If angle PXY = "
        "65°, and P and R are on the same side of XY, find angle XYR.",
        115,
    ),
    (
        "In triangle ABC, angle C = 90°, and tan A = 3/4. If AB = 20, find the area of the "
        "triangle.",
        96,
    ),
    (
        "In an isosceles triangle ABC, AB = AC = 13 cm and BC = 10 cm. Find the length of the "
        "altitude from A to BC.",
        12,
    ),
    (
        "In ΔABC, AD ⊥ BC, where D lies on BC. AB = 13, AD = 12, AC = 15. Find BC.",
        14,
    ),
    (
        "The perimeter of triangle ABC is 36 cm. AB = 9 cm and BC is 3 cm longer than AB. Find AC.",
        15,
    ),
    (
        "O is the centre of a circle, and PQ is a chord. The tangent PR at P makes an angle of "
        "50° with PQ. Find angle POQ.",
        100,
    ),
    (
        "Quadrilateral ABCD circumscribes a circle. AB = 6 cm, BC = 7 cm and CD = 4 cm. Find AD.",
        3,
    ),
    (
        "A circle is inscribed in triangle ABC, touching AB, BC and CA at P, Q and R "
        "respectively. AP = 3, BQ = 4, CR = 5. Find the perimeter of the triangle.",
        24,
    ),
    (
        "Triangle ABC has sides AB = 7 cm, BC = 8 cm and CA = 9 cm. Find the size of the "
        "smallest angle.",
        48.19,
    ),
    (
        "Given that △ABC ≅ △DEF, m∠A = 45° and m∠E = 70°, what is m∠F?",
        65,
    ),
    (
        "In triangle ABC, the exterior angle at B is 130° and AB = AC. Find angle A.",
        80,
    ),
    (
        "P divides AB in the ratio 2 : 3. If AB = 20 cm, find AP.",
        8,
    ),
    (
        "Chord AB subtends an angle of 60° at the centre O of a circle of radius 14 cm. Find "
        "the length of AB.",
        14,
    ),
    (
        "ABCD is a rhombus with side 10 cm and angle ABC = 120°. Find the length of the shorter"
        " diagonal.",
        10,
    ),
    (
        "In the triangle ABC, ∠A = 2∠B = 6∠C. Find ∠B.",
        54,
    ),
    (
        "In triangle ABC, BO and CO are the bisectors of ∠B and ∠C. If ∠A = 70°, then ∠BOC = "
        "____°.",
        125,
    ),
    (
        "Triangle DEF is isosceles, with DE = DF. The angle at E measures 52°. How many degrees"
        " is the angle at D?",
        76,
    ),
    (
        "Square PQRS has an area of 49 cm². How long is PR?",
        9.8995,
    ),
    (
        "XY is a diameter of the circle and Z lies on the circle. Angle ZXY = 34°. Calculate "
        "angle XYZ. Give reasons for each stage of your working.",
        56,
    ),
    (
        "In triangle ABC, M and N are the midpoints of AB and AC. MN = 3x − 1 and BC = 4x + 6. "
        "Find the length of MN.",
        11,
    ),
    (
        "Chords AB and CD of a circle are produced to meet at P. If PB = 4, AB = 5 and PD = 3, "
        "find PC.",
        12,
    ),
    (
        "In triangle ABC, a line parallel to BC meets AB at D and AC at E. If AD = 3, AB = 9 "
        "and BC = 12, find DE.",
        4,
    ),
    (
        "The parallel sides AB and DC of trapezium ABCD are 14 cm and 8 cm, and its height is 5"
        " cm. Find its area.",
        55,
    ),
    (
        "Points P, Q and R lie on a circle with centre O, and PR is a diameter. Given that "
        "angle QPR is 27°, find angle PRQ.",
        63,
    ),
    (
        "A, B, C and D lie on a circle in that order. The chords AC and BD cross at E. Angle "
        "BAC = 35° and angle ACD = 48°. Work out angle AED.",
        83,
    ),
    (
        "PQ is a tangent to a circle with centre O at the point P. If OP = 9 cm and PQ = 40 cm,"
        " how far is Q from O?",
        41,
    ),
    (
        "In ΔABC, ∠A − ∠B = 33° and ∠B − ∠C = 18°. Find ∠B.",
        55,
    ),
    (
        "Triangle RST has vertices R, S and T with RS = ST. The measure of ∠S is 4 times the "
        "measure of ∠R. Find m∠R.",
        30,
    ),
    (
        "The perimeters of two similar triangles ABC and PQR are 36 cm and 24 cm. If PQ = 10 "
        "cm, find AB.",
        15,
    ),
    (
        "Point D lies in the interior of ∠ABC. If m∠ABD = 32° and m∠DBC = 41°, what is m∠ABC?",
        73,
    ),
    (
        "Angles AOB and COD are vertically opposite. Angle AOB = 2x + 14 and angle COD = 58°. "
        "Find x.",
        22,
    ),
    (
        "In rhombus PQRS, the diagonals meet at T. PT = 5 and PQ = 13. Find the area of the "
        "rhombus.",
        120,
    ),
    (
        "ABCD is an isosceles trapezium with AB parallel to DC, AB = 16 cm, DC = 10 cm and AD ="
        " BC = 5 cm. Find the distance between AB and DC.",
        4,
    ),
    (
        "In triangle ABC, the perpendicular from A meets BC at D. BD = 5, AB = 13. Find AD.",
        12,
    ),
    (
        "ABCD is a cyclic quadrilateral, and AB is produced to E. If ∠CBE = 75°, find ∠ADC.",
        75,
    ),
    (
        "Arc AB of circle O has a length of 4π and the radius is 12. Find m∠AOB.",
        60,
    ),
    (
        "Tangents KM and KN are drawn to a circle with centre C from an external point K. ∠MKN "
        "= 40°. Find ∠CMN.",
        20,
    ),
    (
        "The bisectors of ∠Q and ∠R of △PQR meet at X, and ∠QXR = 115°. Find ∠P.",
        50,
    ),
    (
        "Chords AB and CD cross at E. AE = 3, EB = 8 and CE = 4. Find CD.",
        10,
    ),
    (
        "In rectangle ABCD, AB = 4 and BC = 8. It is folded so that C lands on A. The crease "
        "meets BC at F. Find BF.",
        3,
    ),
    ("△ABC ~ △DEF, ar(△ABC) = 25, ar(△DEF) = 49 and EF = 14. Find BC.", 10),
    ("In △ABC, ∠B = 90°, AB = 6, BC = 8. Find the radius of the circle inscribed in △ABC.", 2),
    ("In ⊙O, chord AB = 10 and ∠AOB = 90°. Find the area of the minor segment AB.", 14.27),
]


@pytest.mark.parametrize(("text", "value"), QUESTIONS, ids=range(len(QUESTIONS)))
def test_a_question_is_read_whole_and_its_givens_read_back(text, value):
    result = solve(None, text, seconds=60)
    assert (result.unread, result.value) == ((), pytest.approx(value, rel=1e-3))
    again = solve(None, "\n".join([*result.givens, result.goal]), seconds=60)
    assert (again.unread, again.value) == ((), pytest.approx(result.value))


SIDES = triangle("<ABC=right AB=3 BC=4 AC=x", RIGHT_TRIANGLE)
ANGLES = triangle("<ABC=50 <ACB=60")


@pytest.mark.parametrize(
    ("diagram", "text", "answer"),
    [
        (SIDES, "Here is a right-angled triangle. Work out the side marked x.", "5"),
        (SIDES, "Find the missing length.", "5"),
        (SIDES, "Use Pythagoras' theorem to find the unknown side, x.", "5"),
        (SIDES, "All lengths are in centimetres. Find the value of the pronumeral.", "5 cm"),
        (SIDES, "Which of the following is the length indicated by x?", "5"),
        (SIDES, "Set up an equation and use it to find x, stating the theorem you use.", "5"),
        (SIDES, "A pentagon has the same area as the triangle. Find its perimeter.", None),
        (ANGLES, "Work out the size of the missing angle.", "70°"),
        (triangle("<ABC=50 <ACB=60 <BAC=#1"), "Find the numbered angle.", "70°"),
        (triangle("<ABC=50 AB=AC <ACB=x"), "Tick marks show equal sides. Find x.", "50"),
        (triangle("<ABC=50 <ACB=60 <BAC=?"), "Find the unknown angle.", "70°"),
        (triangle("<ABC=50"), "Find the missing angle.", None),
        (transversal("<AGH=60 <GHD=x"), "A transversal cuts two parallel lines. Find x.", "60"),
        (transversal("<AGH=60 <GHD=x"), "A transversal cuts two lines. Find x.", None),
        (tangent("OT=5 PT=12"), "A tangent is drawn from an external point. Find OP.", "13"),
    ],
)
def test_words_that_point_at_the_drawing_are_read_against_it(diagram, text, answer):
    assert solve(diagram, text).answer == answer


def test_a_question_with_no_picture_gets_its_figure_drawn_to_scale():
    drawn = solve(None, "In △PQR, ∠Q = 90°, PQ = 5 and QR = 12. Find PR.").drawing
    assert {symbol.text for symbol in drawn.symbols} == {"P", "Q", "R", "5", "12", "90°"}
    lengths = sorted(math.dist(line.start, line.end) for line in drawn.lines)
    assert [13 * length / lengths[-1] for length in lengths] == pytest.approx([5, 12, 13])
    assert solve(drawn, "Find PR.").value == pytest.approx(13)


@pytest.mark.parametrize(
    ("label", "origin", "status"),
    [
        ("118°", "model", "unsolved"),
        ("7 cm", "model", "unsolved"),
        ("118°", "person", "undetermined"),
        ("(2)", "model", "undetermined"),
    ],
)
def test_a_measure_that_was_taken_for_a_caption_is_unread(label, origin, status):
    drawn = triangle("<ABC=30")
    stray = Symbol(id="stray", kind="text", text=label, box=(110, 40, 130, 50), origin=origin)
    result = solve(drawn.replace(symbols=[*drawn.symbols, stray]), "Find angle ACB.")
    assert (result.status, label in result.message) == (status, status == "unsolved")
