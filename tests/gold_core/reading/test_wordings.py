"""The families of wording for one idea about lettered points: each reads as its plainest does."""

import pytest

from gold_core.budget import Budget
from gold_core.reading.plane.question import read
from gold_core.reasoning import solve
from gold_core.text.question import passages
from tests.sketches import RIGHT_TRIANGLE, triangle

RIGHT = "In △PQR, ∠Q = 90°, PQ = 9 cm and QR = 12 cm. {}"
ANGLES = "In △PQR, ∠P = 55° and {}. Find ∠R."
OBLONG = "{} Find the area of KLMN."
FAMILIES = {
    (RIGHT, "Find ∠P."): [
        "How many degrees does ∠P measure?",
        "What is the number of degrees in the measure of ∠P?",
        "∠P is how many degrees?",
        "Fill in the blank: ∠P = \\_\\_\\_°.",
        "Which of the following is closest to the angle at vertex P?",
        "Calculate P̂.",
        "Find |∠QPR|.",
        "Find the angle between QP and PR.",
        "Find the angle that PQ makes with PR.",
    ],
    (RIGHT, "Find PR − QR."): [
        "How much longer is PR than QR?",
        "By how much is QR shorter than PR?",
        "PR is ( ) longer than QR.",
    ],
    (RIGHT, "Find PR/QR."): [
        "How many times as long as QR is PR?",
        "PR is how many times QR?",
        "PR is what fraction of QR?",
    ],
    (RIGHT, "Find QR."): ["How far is it from Q to R?", "Find the side opposite ∠P."],
    (ANGLES, "∠Q = ∠P + 15°"): ["∠Q exceeds ∠P by 15°", "∠Q is greater than ∠P by 15°"],
    (ANGLES, "∠P + ∠Q = 125°"): ["∠P and ∠Q add up to 125°"],
    ("In △PQR, {}. ∠P = 55° and ∠Q = 60°. Find ∠PRS.", "QR is extended to S"): [
        "RQ is extended beyond R to S",
        "side QR is produced through R to S",
        "S is on the reverse extension of RQ",
    ],
    (OBLONG, "KLMN is a rectangle with length 9 cm and width 4 cm."): [
        "KLMN is a 4 cm by 9 cm rectangle.",
        "KLMN is a rectangle measuring 9 cm by 4 cm.",
        "Rectangle KLMN is 9 cm long and 4 cm wide.",
    ],
    (OBLONG, "KLMN is a square of side 7 cm."): ["KLMN is a square 7 cm on a side."],
    ("KL = 12. {}. Find KM.", "M is the midpoint of KL"): ["M is halfway between K and L"],
    ("KLMN is a rectangle. {}. Find KO.", "KM and LN meet at O"): [
        "O is the point where KM and LN cross",
        "KM and LN cut at O",
    ],
    ("{}. Find KL.", "K, L and M are collinear"): ["K, L and M lie on the same straight line"],
    ("{}. Find ∠KLM.", "△KLM is equilateral"): [
        "The triangle formed by points K, L and M is equilateral"
    ],
}


def meaning(text):
    problem = read(None, passages(text)[0], Budget(60))
    assert problem.goals and not problem.unread
    return {given.fact for given in problem.givens}, [goal.value for goal in problem.goals]


@pytest.mark.parametrize(
    ("frame", "plain", "wording"),
    [(*key, wording) for key, wordings in FAMILIES.items() for wording in wordings],
)
def test_a_wording_reads_as_its_plainest(frame, plain, wording):
    assert meaning(frame.format(wording)) == meaning(frame.format(plain))


VALUES = [
    (RIGHT.format("How many metres long is PR?"), 0.15),
    (RIGHT.format("What is the height of △PQR with PR as the base?"), 7.2),
    (RIGHT.format("Find the median to the hypotenuse."), 7.5),
    (RIGHT.format("Find the inradius."), 3),
    (RIGHT.format("A perpendicular is dropped from Q to PR, meeting it at S. Find QS."), 7.2),
    (RIGHT.format("S is on QR. △PQS and △PSR have the same area. Find QS."), 6),
    (RIGHT.format("S and T trisect QR. What percent of △PQR is △PST?"), 100 / 3),
    (RIGHT.format("S is one third of the way from R to P. Find PS."), 10),
    (RIGHT.format("Q' is the reflection of Q in the line PR. Find QQ'."), 14.4),
    (RIGHT.format("An arc centred at P with radius PQ cuts PR at S. Find RS."), 6),
    (RIGHT.format("S moves on PR. ST ⊥ PQ at T, SU ⊥ QR at U. Find the minimum of TU."), 7.2),
    ("KL = 6 is a diameter of ⊙O, and M moves on the circle. Find the maximum area of △KLM.", 9),
    ("In kite KLMN, KL and LM both have length 5, MN and NK both have length 8. Find MN.", 8),
    ("∠K and ∠L are complementary angles. If m∠K = 25°, find m∠L.", 65),
    ("△KLM is obtained by rotating △KNP 40° about K. Find ∠KNL.", 70),
    ("Segment KL = 3 is rotated 90° about K to obtain segment KM. Find LM.", 18**0.5),
    ("△KLM has perimeter 20. It is translated 3 along LM to △NPQ. Find the perimeter of KLQN.", 26),
    ("△NPQ is the image of △KLM after a dilation with scale factor 3. KL = 5. Find NP.", 15),
    ("In △KLM, the external bisectors of ∠L and ∠M meet at O. ∠K = 80°. Find ∠LOM.", 50),
    ("Secants KLP and MNP are drawn to ⊙O from P. m⌒KM = 80° and m⌒LN = 30°. Find ∠P.", 25),
    ("Lines KL and MN meet at O. ∠KOM = 40°. Find reflex ∠LON.", 320),
    ("If cos(2y + 6)° = sin(4y − 12)°, what is the value of y?", 16),
    ("If tan(3k)° = 1, find k.", 15),
    ("KL ∥ MN. ST meets KL at P and MN at Q. ∠KPQ = 55°. Find ∠PQN.", 55),
    ("PQ ∥ RS. Transversal TU meets PQ at A and RS at B. ∠TAQ = 110°. Find ∠ABS.", 110),
    ("A semicircle with centre O has diameter KL = 4. Find its area.", 6.28319),
    (
        "N and P lie on the congruent sides of isosceles triangle KLM. KN = KP = 4, NL = 2 and "
        "LM = 9. Find NP.",
        6,
    ),
    ("OKL is a quarter circle with centre O and radius 2. Find its area.", 3.14159),
    ("KL is a diameter of a circle and M is another point on it. ∠MKL = 28°. Find ∠KLM.", 62),
    ("The diagonals of a trapezium KLMN with KL ∥ NM meet at O. KL = 2NM and OM = 3. Find OK.", 6),
]


@pytest.mark.parametrize(("text", "value"), VALUES, ids=range(len(VALUES)))
def test_a_wording_gives_its_value_and_its_givens_read_back(text, value):
    result = solve(None, text, seconds=60)
    assert (result.unread, result.value) == ((), pytest.approx(value, rel=1e-4))
    again = solve(None, "\n".join([*result.givens, result.goal]), seconds=60)
    assert (again.unread, again.value) == ((), pytest.approx(result.value))


SIDES = triangle("<ABC=right AB=6 BC=8", RIGHT_TRIANGLE)


@pytest.mark.parametrize(
    ("diagram", "text", "status", "value"),
    [
        (SIDES, "Mia tore △ABC out of a sheet of paper. Find AC.", "verified", 10),
        (SIDES, "AC is parallel to the horizon. Find AC.", "unverified", 10),
        (SIDES, "Mia tore off a corner. Find the perimeter.", "unsolved", None),
        (SIDES, "Mia elongated AB. Find AC.", "unsolved", None),
        (SIDES, "Mia cut 2 cm off AB. Find AC.", "unsolved", None),
        (triangle("AB=6 BC=8"), "Mia tore △ABC out of a sheet. Find AC.", "unsolved", None),
        (
            triangle("AB=6 BC=8", RIGHT_TRIANGLE),
            "A is due north of B, and C is due east of B. Find AC.",
            "verified",
            10,
        ),
        (SIDES, "A is due east of B. Find the perimeter.", "unsolved", None),
    ],
)
def test_words_that_only_tell_of_the_drawing_leave_its_values(diagram, text, status, value):
    result = solve(diagram, text)
    assert (result.status, result.value) == (status, value)


@pytest.mark.parametrize(
    ("text", "wanted", "unwanted"),
    [
        (
            "A circle is inscribed in KLMN. KL = 6, LM = 7, MN = 4. Find NK.",
            "Let the circle touch KL",
            "⊙",
        ),
        ("Tangents TK and TL are drawn to ⊙Q from T. ∠KTL = 50°. Find ∠QKL.", "⊙Q", "⊙O"),
    ],
)
def test_steps_use_the_question_s_names_and_bring_in_any_other(text, wanted, unwanted):
    steps = " ".join(step.statement for step in solve(None, text).steps)
    assert wanted in steps
    assert unwanted not in steps
