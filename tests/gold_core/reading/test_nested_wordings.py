"""Clauses within clauses, parts with no letters, and words that leave cases open."""

import math

import pytest

from gold_core.budget import Budget
from gold_core.reading.plane.question import read
from gold_core.reasoning import solve
from gold_core.text.question import passages

RIGHT = "In △KLM, ∠L = 90°, KL = 9 and LM = 12. {}"
SAME_FACTS = [
    ("On side KL of △KLM, a point P is taken.", "P is on side KL of △KLM."),
    ("P is on the perpendicular bisector of KL.", "PK = PL."),
    ("KL = 8, and P is twice as far from K as from L.", "KL = 8. PK = 2PL."),
    ("K and L are 8 apart.", "KL = 8."),
    ("Mia measures KL = 8.", "KL = 8."),
    ("In △KLM, KP – median.", "In △KLM, KP is a median."),
    ("P is the midpoint of KL, and Q of LM.", "P is the midpoint of KL. Q is the midpoint of LM."),
    ("P is equidistant from the sides of △KLM.", "P is the incenter of △KLM."),
    ("The medians of △KLM meet at P.", "P is the centroid of △KLM."),
    ("After a rotation, △KLM maps onto △PQR.", "△KLM ≅ △PQR."),
    ("△KLM is a scaled copy of △PQR.", "△KLM ∼ △PQR."),
    ("KL = 8. The angles in a triangle add up to 180°.", "KL = 8."),
    ("KL = 8. Further, LM is 1/4 of KL.", "KL = 8. LM = (1/4)KL."),
]
SOLVED = [
    (
        "A tangent at a point P of ⊙O of radius 8 meets a line through O at Q. OQ = 17. Find PQ.",
        15,
    ),
    ("The bases of trapezoid KLMN are KN = 15 and LM = 5. KM meets LN at P. KM = 16. Find KP.", 12),
    ("In △KLM, the bisector of ∠K divides LM into segments LP = 2 and PM = 3. KL = 4. Find KM.", 6),
    ("The circle with diameter LM cuts KL at P. In △KLM, KM = LM = 13 and KL = 10. Find MP.", 12),
    ("KL, LM and MN are sides of a regular polygon. ∠KLM = 160°. How many sides has it?", 18),
    ("In △KLM, k = 3, l = 8 and ∠M = 60°. Find side m.", 7),
    ("KPM and LPN are straight lines. KL ∥ MN, KP = 3, PM = 6 and KL = 4. Find MN.", 8),
    ("In equilateral △KLM of side 6, KP ⊥ LM. Find LP.", 3),
    ("In rectangle KLMN, KL is 50% longer than LM, and the perimeter is 20. Find KL.", 6),
    ("In isosceles △KLM, ∠L = 110°. Find ∠K.", 35),
    ("In parallelogram KLMN, ∠K = (x² + 30)° and ∠M = 11x°, where x > 5. Find ∠K.", 66),
    (
        "PK and PL are tangents to ⊙O of radius 2, and ∠KPL = 90°. "
        "Find the area bounded by PK, PL and the minor arc KL.",
        4 - math.pi,
    ),
    (RIGHT.format("Find the shortest altitude."), 7.2),
    (RIGHT.format("Find the radius of the circle through its vertices."), 7.5),
]
OPEN = [
    "KL = 8. M is on KL, 3 further from K. Find LM.",
    "△KLM is isosceles and ∠K = 50°. Find ∠L.",
    "In △KLM, KL = 20, KM = 13 and the altitude KP = 12. Find LM.",
    "In △KLM, ∠M = 90° and the legs are 5 and 12. Find KM.",
    "KL = 12. P divides KL into two parts in the ratio 1 : 2. Find KP.",
    "In △KLM, ∠K = 30° and ∠M is 20° larger than the two together. Find ∠M.",
    "△KLM ∼ △PQR with KL corresponding to QR. KL = 2, QR = 4 and LM = 3. Find PQ.",
    "In △KLM, ∠K = 30° and ∠L = 60°. The angles in a triangle add up to 200°. Find ∠M.",
]
GUESSED = [
    ("In right △KLM, KL = 10 and LM = 6. Find KM.", "lettering"),
    ("The sides of △KLM are 3, 4 and 5. Find sin K.", "lettering"),
    ("The angles of △KLM are in the ratio 2:3:4. Find ∠K.", "lettering"),
    ("The sides of △KLM are in the ratio 2:3:4, and KL = 6. Find its perimeter.", "lettering"),
    ("The angles of quadrilateral KLMN are in the ratio 2:3:3:4. Find ∠K.", "which is which"),
    ("In △KLM, KL = 13, LM = 14 and KM = 15. Find the height.", "no base"),
]


def facts(text):
    problem = read(None, passages(f"{text} Find KL.")[0], Budget(60))
    assert not problem.unread
    return {given.fact for given in problem.givens if given.source != "drawn"}


@pytest.mark.parametrize(("wording", "plain"), SAME_FACTS)
def test_a_wording_gives_the_facts_of_its_plainest(wording, plain):
    assert facts(wording) == facts(plain)


@pytest.mark.parametrize(("text", "value"), SOLVED, ids=range(len(SOLVED)))
def test_a_nested_question_is_solved_and_its_givens_can_be_read_again(text, value):
    result = solve(None, text, seconds=60)
    assert (result.status, result.value) == ("verified", pytest.approx(value))
    assert not read(None, passages(" ".join([*result.givens, result.goal]))[0], Budget(60)).unread


@pytest.mark.parametrize("text", OPEN, ids=range(len(OPEN)))
def test_words_that_leave_the_answer_open_get_none(text):
    assert solve(None, text, seconds=60).value is None


@pytest.mark.parametrize(("text", "guess"), GUESSED, ids=range(len(GUESSED)))
def test_an_answer_that_rests_on_the_lettering_says_so(text, guess):
    result = solve(None, text, seconds=60)
    assert result.status == "unverified" and guess in result.message
