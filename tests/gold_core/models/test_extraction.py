import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gold_core.models.extraction import extract


@pytest.mark.parametrize(
    ("reply", "value"),
    [
        ("12", 12),
        ("3 + 4 = 7, so the answer is 7.", 7),
        ("V = 9π * 4\nAnswer: 36π cm³", 36 * math.pi),
        ("The answer is 4/3 pi.", 4 / 3 * math.pi),
        ("**Final Answer:** $6\\sqrt{2}$ cm", 6 * math.sqrt(2)),
        ("so\n\\[\n\\boxed{\\frac{\\sqrt{3}}{2}}\n\\]\nI hope that helps in 2 ways.", 3**0.5 / 2),
        ("The answer is approximately 10.39 square units. Check it with 3 sides.", 10.39),
        ("The answer is x = 45 degrees.", 45),
        ("The answer is:\n\n1,250", 1250),
        ("The answer is -3.", -3),
        ("<think>The base is \\boxed{25}.</think> The answer is 125.", 125),
        ("So \\boxed{25}, no.\n</think>\n\nThe answer is 125.", 125),
        ("The answer is 3. No, wait. The answer is 4.", 4),
        ("The base is 5.\nThe volume is 12.5 cubic centimeters.", 12.5),
        ("Therefore, x = 30°.\nLet me know if you need more.", 30),
    ],
)
def test_the_stated_answer_is_found(reply, value):
    assert extract(reply).value == pytest.approx(value)


@pytest.mark.parametrize(
    "reply",
    [
        "",
        "I can't see the figure.",
        "The answer is x = 3 or x = 4.",
        "The answer is 2x + 5.",
        "The answer is not 5.",
        "<think>The answer is 5.</think>I can't tell.",
        "So the base area is 25. Next we multiply by the",
        "First, AB = 3.\nThen BC = 4",  # cut short
        "The answer is B.",  # with no choices
        "The answer is 9^9^9^9.",
        "The answer is __import__('os').getpid().",
    ],
)
def test_nothing_is_guessed(reply):
    proposal = extract(reply)
    assert (proposal.value, proposal.answer, proposal.choice) == (None, None, None)
    assert proposal.reply == reply and proposal.message


@pytest.mark.parametrize(
    ("reply", "choice", "value", "answer"),
    [
        ("The answer is B.", "B", 4, None),
        ("Answer: (A) 3", "A", 3, None),
        ("The correct option is **C**", "C", None, "none of these"),
        ("The answer is B. 4", "B", 4, None),
        ("Answer: A. 7", None, 7, None),
        ("The answer is E.", None, None, None),
        ("A triangle has three sides.", None, None, None),
    ],
)
def test_a_letter_stands_for_its_choice(reply, choice, value, answer):
    proposal = extract(reply, ["3", "4", "none of these"])
    assert (proposal.choice, proposal.value, proposal.answer) == (choice, value, answer)


_BITS = ["The answer is ", "\\boxed{", "}", "{", "9", ".", "^", "/", "0", "π", "√", "(", "B", "\n"]


@given(st.lists(st.sampled_from(_BITS) | st.text(max_size=3), max_size=20).map("".join))
def test_any_reply_gives_a_finite_value_or_none(reply):
    value = extract(reply, ["1", "2"]).value
    assert value is None or math.isfinite(value)
