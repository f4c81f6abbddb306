"""What is marked when a question has unread words. `!` leads the first wrong line."""

import pytest

UNREAD = " The blorf is parallel to the wug."
WIRE = "A wire runs from a mast 12 m high to a peg 35 m from its foot. Find the length of the wire."
RUG = "A circular rug has diameter 14 m. Find its area to 1 decimal place."
ROD = "Find the volume of a rod of radius 5 cm and height 9 cm."
CHORDS = "AB and AC are equal chords of a circle with centre O. Prove that ∠BAO = ∠CAO."
TANGENTS = "TA and TB touch a circle with centre O at A and B. ∠ATB = 40°. Find ∠AOB."
CASES = [
    (WIRE, "!12^2+53^2=2953 // 54.3 m"),
    (WIRE, "144+1225=1369 // 37 m"),
    (WIRE, "144+1225=1369 // rt1369=37 // !the length is 37 cm"),
    (WIRE, "1200^2+3500^2=13690000 // rt13690000=3700 // 3700 cm"),
    (WIRE, "rt1369=37 // !37 m2"),
    (RUG, "!pi x 14^2=615.75 // 615.8 m2"),
    (RUG, "pi x 14^2=615.75 // /4 = 153.9 m2"),
    (RUG, "49pi=153.938 // !153.94 m2"),
    (RUG, "49pi=153.938 // 153.9 m2 (1 d.p.)"),
    (RUG, "!A=2pi r // 44.0 m2"),
    (RUG, "!A=pi d^2 // 615.8 m2"),
    (ROD, "!V=2pi r h // 90pi"),
    (ROD, "V=pi r^2 h // 225pi"),
    (CHORDS, "AB=AC given // !OB=AB radii"),
    (CHORDS, "OB=OC radii // !BAO=CAO given"),
    (CHORDS, "!BAO=CAO because they look the same"),
    (CHORDS, "they look the same but i need to prove it // OB=OC radii"),
    (TANGENTS, "!OAT=90 angle in a semicircle // 140"),
    (TANGENTS, "OAT=90 tangent meets radius // 140"),
    (TANGENTS, "!a+b=360 angles on a straight line"),
]


@pytest.mark.parametrize(("question", "solution"), CASES)
def test_only_what_is_wrong_whatever_the_answer_is_marked(check, question, solution):
    lines = solution.split(" // ")
    found = check("", [line.lstrip("!") for line in lines], question + UNREAD)
    assert found.doubt
    assert found.first_error == next((n for n, one in enumerate(lines, 1) if one[0] == "!"), None)


@pytest.mark.parametrize("key", ["7", "(b) 7", "; 7", "9; 7"])
def test_a_key_goes_to_the_part_that_it_is_for(check, key):
    question = "A square has side 3 cm. (a) Find its area. (b) Find its flurb."
    found = check("", "a) 9 // b) 7", question, key=key)
    assert [attempt.answer for attempt in found.attempts] == ["right", "right"]


def test_giving_up_is_no_answer(check):
    assert check("", "idk", "Find the flurb.").answer == "missing"
