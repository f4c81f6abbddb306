"""One line at a time, about a right triangle: OT = 5, PT = 12, OP = 13, and OT is a radius."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

TRUE = [
    "OP = 13",
    "op=13",
    "3) PO is 13 cm long.",
    "Step 2: 13 = OP",
    "• OP^2 = OT^2 + PT^2 = 25 + 144 = 169 (Pythagoras)",
    r"$\overline{OP} = \sqrt{5^2 + 12^2}$",
    "By Pythagoras OP squared equals 169, so OP is the square root of 169",
    "OP = √25+144",
    "<OTP = 90º because a tangent meets the radius",
    "angle otp is a right angle",
    "m∠P = tan⁻¹(5/12) ≈ 22.6°",
    "angle P is about 23 degrees",
    "sin P = 5/13 = 0.38",
    "angles TOP and TPO are complementary",
    "∠P and ∠O add up to 90",
    "OT ⊥ PT",
    "triangle OTP is a right triangle",
    "PT is tangent to the circle",
    "r = 5",
    "the diameter is twice 5",
    "Area of triangle OTP = ½ x 5 x 12 = 30 square units",
    "circumference = 2 pi r = 31.4",
    "12 × 12 = 144 + 25 = 169",
    "2 ft = 24 in",
    "OP² = 169 = 13",
    "25 + 144 = 169 √169 = 13",
    "OT and PT are 5 and 12",
    "the sum of OT and PT is 17",
    "the angle facing OT is 22.6",
    "∠T = π/2",
    "The circle has an area of 25π",
    "OT = 5 PT = 12",
    "OP = 13 (5 + 8)",
    "OP = 13 or -13",
    "OT : PT = 5 : 12",
    "The angles of a triangle add up to 180°",
]
FALSE = [
    "OP = 17",
    "OP is 12.9",
    "OP = 5 + 12",
    "OP^2 = 12^2 - 5^2",
    "25 + 144 = 179",
    "∠P = ∠O",
    "cos ∠P = 5/13",
    "OT ⊥ OP",
    "triangle OTP is isosceles",
    "r = 10",
    "area of △OTP = 60",
]
NEVER_FALSE = [
    "",
    "Use the Pythagorean theorem.",
    "a² + b² = c²",
    "OP is not 17",
    "Is OP = 17?",
    "If OP = 17 the triangle would not be right",
    "Subtract 7 from 12 to get 5",
    "Let M be the midpoint of OP, so MT = 6.5",
    "XY = 1234",
    "I first thought OP = 17",
    "the radius of circle P is 3",
    "the wiggly bit = 7.77",
]
UNREAD = [
    "asdf qwer",
    "OP = = 3",
    "OP = 9^9^9^9",
    "OP = 1/0",
    "OP = (5 + ",
    "OP = 1" + " + 1" * 200,
]


@pytest.mark.parametrize("line", TRUE)
def test_a_true_line_in_any_spelling(check, line):
    assert check("tangent", [line, "OP = 13"]).lines[0].verdict == "true"


@pytest.mark.parametrize("line", FALSE)
def test_a_wrong_step_is_caught_though_the_answer_is_right(check, line):
    found = check("tangent", [line, "Answer: 13"])
    assert (found.first_error, found.answer) == (1, "right")
    assert found.summary == "The answer is right, but line 1 is wrong."


@pytest.mark.parametrize("line", NEVER_FALSE)
def test_what_is_not_claimed_or_not_clear_accuses_nobody(check, line):
    found = check("tangent", [line, "OP = 13"])
    assert found.first_error is None
    assert found.lines[0].verdict != "unread"


@pytest.mark.parametrize("line", UNREAD)
def test_an_unread_line_is_never_false(check, line):
    found = check("tangent", [line])
    assert (found.lines[0].verdict, found.first_error, found.answer) == ("unread", None, "unknown")


def test_a_line_lights_what_it_speaks_of(check, examples):
    diagram = examples["tangent"].diagram
    label = next(link for symbol, link in diagram.readings() if symbol.text == "12")
    lit = set(check("tangent", "PT = 12").lines[0].elements)
    assert lit >= {label.symbol, *label.target.points}
    assert len(lit & diagram.positions.keys()) == 2


WORDS = """OP PT OT x h r A ∠P ∠OTP △OTP arc area radius the of is and or so let be if Answer:
    = ≈ + - * / ^ ² √ ( ) , : ± ∥ ⊥ ~ ≅ 0 1 5 12 13 0.5 90 180
    π sin tan⁻¹ cm % { } \\frac Get Sum N0 V0"""


@settings(derandomize=True, max_examples=250, deadline=None)
@given(
    st.lists(
        st.lists(st.sampled_from(WORDS.split()), max_size=7).map(" ".join) | st.text(), max_size=4
    )
)
def test_any_lines_get_one_verdict_and_one_comment_each(check, lines):
    found = check("tangent", lines)
    assert [line.text for line in found.lines] == lines
    assert all(line.comment for line in found.lines)
