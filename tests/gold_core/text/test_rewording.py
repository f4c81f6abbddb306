"""Questions with no `Find` in them."""

import pytest

from gold_core.reasoning import solve

CONE = "A cone has radius 3 cm and height 4 cm. "


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("cone r=3 h=4 volume", "12π ≈ 37.7"),
        ("rectangle 5 by 8 perimeter?", "26"),
        ("Given: side = 4 cm. Required: volume of the cube", "64 cm³"),
        ("sum of interior angles of an octagon", "1080°"),
        ("distance between (1,2) and (4,6)", "5"),
        ("Convert 2.5 m² to cm².", "25000 cm²"),
        ("Find the volume of a cube of side: (i) 4 cm (ii) 2 m", "(i) 64 cm³; (ii) 8 m³"),
        ("A square has area 49 cm². Its side is (i) 3 cm (ii) 5 cm (iii) 7 cm", "7 cm"),
    ],
)
def test_notes_and_phrases_are_questions(text, answer):
    result = solve(None, text)
    assert (result.status, result.answer) == ("verified", answer)


@pytest.mark.parametrize(
    ("claim", "status"),
    [
        ("12π cm³", "verified"),
        ("37.7 cm³", "verified"),
        ("40 cm³, correct to 1 significant figure", "verified"),
        ("12.1π cm³", "contradictory"),
        ("37.6 cm³", "contradictory"),
        ("37.7 m³", "contradictory"),
    ],
)
def test_a_value_to_be_shown_is_held_against_the_answer(claim, status):
    assert solve(None, f"{CONE}Show that its volume is {claim}.").status == status


@pytest.mark.parametrize("text", [CONE, "cone r=3 h=4 half volume", "circle square side 4 area"])
def test_notes_that_leave_the_question_open_get_no_answer(text):
    result = solve(None, text)
    assert (result.status, result.value) == ("unsolved", None) and result.message
