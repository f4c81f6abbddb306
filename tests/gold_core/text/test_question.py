"""A question's spellings, instructions and parts."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gold_core.algebra.expressions import constant
from gold_core.reasoning import solve
from gold_core.text.harmless import is_story
from gold_core.text.instructions import take_instructions
from gold_core.text.quantities import quantity_at
from gold_core.text.question import passages
from gold_core.text.spelling import normalise, traced


@pytest.mark.parametrize(
    ("typed", "value", "unit"),
    [
        ("1 200 m", 1200, "m"),
        ("1\u2009200 m", 1200, "m"),
        ("62,500", 62500, None),
        ("1,25,000 m²", 125000, "m²"),
        ("5 ft 6 in", 5.5, "ft"),
        ("5' 6\"", 5.5, "ft"),
        ("2 m 40 cm", 2.4, "m"),
        ("3·5 cm", 3.5, "cm"),
        ("40°30′", 40.5, "°"),
        ("35^{0}", 35, "°"),
        ("12⁰", 12, "°"),
        ("17-foot", 17, "ft"),
        ("two and a half metres", 2.5, "m"),
        ("one hundred and eight square inches", 108, "in²"),
        ("three-quarters", 0.75, None),
        ("20 per cent", 20, "%"),
        ("4 litres", 4, "L"),
        ("5 in the corner", 5, None),
    ],
)
def test_a_quantity_is_read_however_it_is_spelt(typed, value, unit):
    amount = quantity_at(normalise(typed), 0)
    assert (constant(amount.value), amount.unit) == (pytest.approx(value), unit)


def test_two_numbers_side_by_side_are_no_product():
    result = solve(None, "In triangle ABC, ∠C = 90°, AC is 12 16 and BC = 5. Find AB.")
    assert (result.value, "side by side" in result.message) == (None, True)


@given(st.text("ab AB12.,·½²°'\\{}^$\nfrac∠", max_size=40))
def test_normalising_keeps_where_each_character_was_typed(typed):
    text, origins = traced(typed)
    assert len(text) == len(origins)
    assert all(0 <= start < end <= len(typed) for start, end in origins)
    assert [start for start, _ in origins] == sorted(start for start, _ in origins)
    for character, (start, end) in zip(text, origins, strict=True):
        assert character not in "AB" or character in typed[start:end]


@pytest.mark.parametrize(
    ("typed", "plain"),
    [("It costs $4 or $5.50 each", "It costs $4 or $5.50 each"), ("$3$ cm and $x$", "3 cm and x")],
)
def test_a_price_keeps_its_dollar_sign_and_a_formula_loses_it(typed, plain):
    assert normalise(typed) == plain


@pytest.mark.parametrize(
    ("words", "asked"),
    [
        ("Give your answer correct to 3 significant figures", {"figures": 3}),
        ("to the nearest tenth of a metre", {"places": 1, "nearest": "m"}),
        ("rounded down to the nearest cm", {"places": 0, "rounding": "down"}),
        ("(2 d.p.)", {"places": 2}),
        ("Give your answer in square feet", {"unit": "ft²"}),
        ("Leave your answer in terms of π", {"is_exact": True}),
        ("Give reasons for each stage of your working", {"wants_reasons": True}),
        ("using the cosine rule", {"method": "cosine rule"}),
        ("(4 marks)", {"marks": 4}),
    ],
)
def test_an_instruction_is_taken_whole(words, asked):
    rest, instructions = take_instructions(normalise(words))
    assert (rest.strip(), {name: getattr(instructions, name) for name in asked}) == ("", asked)


@pytest.mark.parametrize(
    ("ending", "answer", "value"),
    [
        ("Find the circumference of ⊙O.", "14π ≈ 43.98 cm", 43.9823),
        ("Find the circumference of ⊙O. Take π as 22/7.", "44 cm", 44),
        ("Find the area of ⊙O, using 3 for π.", "147 cm²", 147),
        ("Find the area of ⊙O to 2 s.f.", "150 cm²", 153.938),
        ("Find the circumference of ⊙O in metres, to the nearest cm.", "0.44 m", 0.439823),
        ("Find the area of ⊙O in cm.", None, None),
    ],
)
def test_the_answer_is_as_it_was_asked_for_and_the_value_is_not_rounded(ending, answer, value):
    result = solve(None, f"OA is a radius of ⊙O, and OA = 7 cm. {ending}")
    assert (result.answer, result.value) == (answer, value and pytest.approx(value, rel=1e-5))


STEM = "In triangle ABC, ∠C = 90° and AC = 6."


@pytest.mark.parametrize(
    ("parts", "values"),
    [
        ("(a) If BC = 8, find AB. (b) If AB = 6.5, find BC.", [10, 2.5]),
        ("a) If BC = 8, find AB. b) Hence find the area of △ABC.", [10, 24]),
        ("BC = 8. Work out (i) AB, (ii) the perimeter of △ABC.", [10, 24]),
        ("(1) If BC = 8, find AB. (2) Find BC.", [10, None]),
        ("(a) Find ∠A + ∠B. BC = 8. (b) Find (i) AB and (ii) tan B.", [90, 10, 0.75]),
        ("(a) C wobbles. Find AB. (b) If BC = 8, find AB.", [None, 10]),
    ],
)
def test_a_part_sees_the_stem_and_no_other_parts_suppositions(parts, values):
    result = solve(None, f"{STEM} {parts}")
    assert [part.value for part in result.parts] == pytest.approx(values)
    assert (result.value, result.status) == (result.parts[0].value, result.parts[0].status)
    assert ("is open" in result.answer) == (None in values)


def test_parts_read_back():
    result = solve(None, f"{STEM} (a) If BC = 8, find AB. (b) If AB = 6.5, find BC.")
    again = solve(None, "\n".join([*result.givens, result.goal]))
    assert [(part.label, part.value) for part in again.parts] == [("(a)", 10), ("(b)", 2.5)]


def test_sums_in_brackets_are_no_parts():
    assert len(passages("AB = 2(a) and BC = (3 + b) cm, where a = (1) + (2) x. Find AC.")) == 1


@pytest.mark.parametrize(
    ("words", "is_harmless"),
    [
        ("Mr Okafor teaches at a school by the sea", True),
        ("A farmer keeps goats", True),
        ("A farmer keeps six goats", False),
        ("It was painted", False),
        ("The goats don't count", False),
        ("The field was enlarged", False),
        ("The field is wider now", False),
        ("The goat stands at P", False),
    ],
)
def test_only_words_that_set_a_scene_are_a_story(words, is_harmless):
    assert is_story(words) == is_harmless


@pytest.mark.parametrize(
    ("ending", "answer"),
    [
        (". Find AC.\nAns: ________ mm", "130 mm"),
        (". Find AC.\n.................... m", "0.13 m"),
        (" Work out AC (nearest tenth).", "13.0 cm"),
        (". How long is AC? (feet, nearest hundredth)", "0.43 ft"),
        (". Find the hypo- tenuse. Do not round.", "13 cm"),
        (". AC is ........ cm", "13 cm"),
        (". Find AC. (Area of a circle = πr²)", "13 cm"),
    ],
)
def test_what_a_printed_paper_adds_to_a_question_is_read(ending, answer):
    assert solve(None, f"In △ABC, ∠B = 90°, AB = 5 cm and BC = 12 cm{ending}").answer == answer
