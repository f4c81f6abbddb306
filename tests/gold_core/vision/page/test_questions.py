"""From lines of text, as the recogniser gives them, to a question."""

import numpy as np
import pytest

from gold_core.vision.page.ocr import TextLine
from gold_core.vision.page.prose import is_sentence, paragraphs_of, problems_of
from gold_core.vision.page.questions import question_of, repaired
from gold_core.vision.page.sheet import Question


def line(text, row, column=0):
    left, top, right = 10 * column, 30 * row, 10 * (column + len(text))
    return TextLine(
        np.array([(left, top), (right, top), (right, top + 20), (left, top + 20)]), text
    )


def questions(*lines):
    problems = problems_of(paragraphs_of(lines))
    return [question_of(problem, problems[0]) for problem in problems[1:] or problems]


@pytest.mark.parametrize(
    ("read", "meant"),
    [
        ("Find mZZ.", "Find m∠Z."),
        ("If m ∠ 4 = mL5, find ZAFC.", "If m∠4 = m∠5, find ∠AFC."),
        ("∆ RST ≈ ΔXYZ", "△RST ≅ △XYZ"),
        ("PR∥|KL, AB ll CD, AD 1 BC", "PR ∥ KL, AB ∥ CD, AD ⊥ BC"),
        ("mĀB and Jī", "m⌒AB and JI"),
        ("In 0R, mYX = 45", "In ⊙R, m⌒YX = 45"),
        ("AB = 2 (1/2), χ2 = 6V3", "AB = 2 1/2, x² = 6√3"),
    ],
)
def test_a_usual_slip_is_put_right(read, meant):
    assert repaired(read) == meant


@pytest.mark.parametrize(
    "text", ["Find ZY and LM.", "Find OR.", "x ≈ 3.5", "In rhombus ZXYW, find 2x.", "It is 5 m AB."]
)
def test_sound_text_stays(text):
    assert repaired(text) == text


@pytest.mark.parametrize("label", ["(3x + 15)°", "Area = 25 square feet", "12 cm", "Main Street"])
def test_a_label_is_no_sentence(label):
    assert not is_sentence(label)


def test_a_number_that_starts_a_wrapped_line_starts_no_problem():
    found = questions(line("7. In the figure, AD = 12 and AB =", 0), line("26. Find AG.", 1))
    assert found == [Question("In the figure, AD = 12 and AB = 26. Find AG.")]


def test_choices_are_taken_from_rows_columns_and_the_questions_own_line():
    asked = Question("Find AB.", ("3", "4.5", "6"))
    assert questions(line("Find AB. (A) 3 (B) 4.5 (C) 6", 0)) == [asked]
    grid = [line("A. 3", 2), line("C. 6", 2, 20), line("B.4.5", 3)]
    assert questions(line("Find AB.", 0), *grid) == [asked]


def test_choices_with_a_gap_are_dropped_so_that_no_letter_shifts():
    lines = [line("Find AB.", 0), line("A. 3", 2), line("C. 6", 4), line("D. 7", 5)]
    assert questions(*lines) == [Question("Find AB.")]


def test_a_label_that_looks_like_the_mark_of_a_choice_stays_with_the_figure():
    asked = line("Find AB.", 0)
    assert paragraphs_of([asked, line("A.", 4), line("1)", 6, 10)]) == [[asked]]


def test_names_that_end_sentences_are_no_choices():
    text = "The circles meet at A. A tangent touches at B. Find AB."
    assert questions(line(text, 0)) == [Question(text)]


def test_bare_numbers_share_the_instruction_and_columns_keep_their_text():
    lines = [
        line("Name and date of the test", 0),
        line("Find x.", 3),
        line("1.", 5),
        line("2. Given that AB = 5, find y.", 5, 40),
        line("Round to the nearest tenth.", 14, 40),
    ]
    assert [question.text for question in questions(*lines)] == [
        "Find x.",
        "Given that AB = 5, find y. Round to the nearest tenth.",
    ]
