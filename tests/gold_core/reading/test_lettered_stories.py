"""Everyday things that have letters, and heights and distances told with them."""

import pytest

from gold_core.reasoning import solve

SIGHT = "From C, 30 m from its foot B, the angle of elevation of A is 45°. Find AB."
ANSWERED = [
    ("A shepherd's paddock KLM has KL = 6 m, LM = 8 m and KM = 10 m. Find the paddock's area.", 24),
    ("A lawn is shaped like a square PQRS with PQ = 6 m. Find the perimeter of the lawn.", 24),
    ("Ports P and Q are 5 km and 8 km from port R, and RP and RQ meet at 60°. Find PQ.", 7),
    (
        "In △PQR, S is on PQ and T on PR, and ST ∥ QR. PS = x, SQ = x − 2, PT = x + 2 and"
        " TR = x − 1. Find x.",
        4,
    ),
    ("In △PQR, ∠Q = 90°, PQ = 3 and QR = 4. Find sin²P − cos²P.", 0.28),
    (
        "KL is a diameter of a circle and M, N are points on the circle such that KLMN is a cyclic"
        " quadrilateral with ∠KNM = 120°. Find ∠LKM.",
        30,
    ),
    ("In rectangle KLMN, KL = 3 and LM = 4. Find the distance from K to MN.", 4),
    ("The midline of trapezoid KLMN is 11, and the base KN is 14. Find LM.", 8),
    (f"AB is a tower. {SIGHT}", 30),
    (
        "From the top K of a 40 m high cliff KL, the angles of depression of two boats M and N on"
        " opposite sides of it are 45° and 45°. Find the distance between the boats.",
        80,
    ),
    (
        "From P the angle of elevation of the top T of a mast TU is 30°. From Q, 12 m closer to the"
        " mast, it is 60°. How far is Q from the mast?",
        6,
    ),
    ("The ramp KL has a gradient of 3 : 4 and a horizontal run of 8 m. Find the length of KL.", 10),
]
OPEN = [
    f"A tower AB leans. {SIGHT}",
    f"A tower AB stands on a hill. {SIGHT}",
    f"A boy 1.5 m tall looks at a tower AB. {SIGHT}",
    "From P the angle of elevation of the top A of a tower AB is 30°, and from Q it is 60°."
    " PQ = 20 m. Find AB.",
]


@pytest.mark.parametrize(("text", "value"), ANSWERED)
def test_a_story_gets_its_answer_and_reads_back(text, value):
    result = solve(None, text)
    assert result.status in ("verified", "computed"), result.message
    again = solve(None, " ".join([*result.givens, result.goal]))
    assert (result.value, again.value) == pytest.approx((value, value))


@pytest.mark.parametrize("text", OPEN)
def test_a_story_that_says_more_or_less_has_no_value(text):
    assert solve(None, text).value is None
