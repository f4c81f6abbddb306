"""From lines of text, as the recogniser gives them, to a question."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gold_core.vision.page.blocks import Blocks
from gold_core.vision.page.exercises import exercises_of
from gold_core.vision.page.lines import TextLine
from gold_core.vision.page.prose import is_sentence, paragraphs_of
from gold_core.vision.page.repairs import repaired
from gold_core.vision.page.sheet import Question


def line(text, row, column=0):
    left, top, right = 10 * column, 30 * row, 10 * (column + len(text))
    return TextLine(
        np.array([(left, top), (right, top), (right, top + 20), (left, top + 20)]), text
    )


def exercises(*pages):
    blocks = [block for lines in pages for block in Blocks(paragraphs_of(lines)).in_order()]
    return exercises_of([blocks])


def questions(*lines):
    return [exercise.question() for exercise in exercises(lines)]


def texts(*pages):
    return {exercise.number: exercise.question().text for exercise in exercises(*pages)}


def rows(*texts, column=0):
    return [line(text, row, column) for row, text in enumerate(texts) if text]


@pytest.mark.parametrize(
    ("read", "meant"),
    [
        ("Find mZZ.", "Find m∠Z."),
        ("If m ∠ 4 = mL5, find ZAFC.", "If m∠4 = m∠5, find ∠AFC."),
        ("∆ RST ≈ ΔXYZ", "△RST ≅ △XYZ"),
        ("PR∥|KL, AB ll CD, AD 1 BC", "PR ∥ KL, AB ∥ CD, AD ⊥ BC"),
        ("mĀB and Jī", "m⌒AB and JI"),
        ("In 0R, mYX = 45", "In ⊙R, m⌒YX = 45"),
        ("χ2 = 6V3", "x² = 6√3"),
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
    (paragraph,) = paragraphs_of([asked, line("A.", 4), line("1)", 6, 10)])
    assert paragraph.text == "Find AB."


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


def test_an_exam_has_bare_numbers_and_numbered_choices():
    lines = rows("14 A kite has diagonals of 6 and 2 (1/2). Its area is", "(1) 7.5", "(2) 15")
    found = questions(*lines, *rows("", "(3) 8.5", "(4) (3/2)", column=30))
    asked = "A kite has diagonals of 6 and 2 1/2. Its area is"
    assert found == [Question(asked, ("7.5", "15", "8.5", "3/2"))]


def test_parts_are_no_choices():
    lines = rows("1. A square has side 4 cm. Find", "(a) its area,", "(b) its perimeter.")
    assert texts(lines) == {"1": "A square has side 4 cm. Find (a) its area, (b) its perimeter."}


@pytest.mark.parametrize(
    ("printed", "marks"),
    [
        (["(a) Find its area. [2]", "(b) Find its diagonal. [3]"], 5),
        (["(a) Find its area. (1 mark)", "(b) Find its diagonal.", "", "(Total 4 marks)"], 4),
        (["(a) Find its area.", "", "Answer: .......... cm", "(b) Find its diagonal."], None),
    ],
)
def test_marks_and_answer_lines_are_no_part_of_the_question(printed, marks):
    (found,) = exercises(rows("3. A square has side 4 cm.", *printed))
    assert found.question().text == (
        "A square has side 4 cm. (a) Find its area. (b) Find its diagonal."
    )
    assert found.marks == marks


def test_a_given_on_a_line_of_its_own_is_kept():
    lines = rows("1. ABC is a right triangle.", "", "", "AB = 5", "BC = 12", "", "Work out AC.")
    assert texts(lines) == {"1": "ABC is a right triangle. AB = 5. BC = 12. Work out AC."}


def test_text_runs_on_to_the_next_column_and_the_next_page():
    left = rows("1. Find the area of a square of side 2.", "", "", "2. A circle has radius 3.")
    right = rows("Find its area to one place.", "", "", "3. A cube has edges of 5.", column=50)
    after = rows("Find its volume in litres.", "", "4. Find the angle of a square.")
    assert texts(left + right, after) == {
        "1": "Find the area of a square of side 2.",
        "2": "A circle has radius 3. Find its area to one place.",
        "3": "A cube has edges of 5. Find its volume in litres.",
        "4": "Find the angle of a square.",
    }


def test_an_instruction_holds_until_the_next():
    first = rows(
        "Find the area of each triangle.", "", "1)", "", "", "Find the value of x.", "", "3)"
    )
    assert texts([*first, line("2)", 2, 40), line("4)", 7, 40)]) == {
        **dict.fromkeys("12", "Find the area of the triangle."),
        **dict.fromkeys("34", "Find the value of x."),
    }


def test_shared_givens_go_to_the_problems_that_they_name():
    shared = "Use the figure below for Questions 1–2. ABCD is a rhombus."
    lines = rows(shared, "", "1. Find AB.", "", "2. Find BD.", "", "3. Find the sine of 30°.")
    assert texts(lines) == {
        "1": "ABCD is a rhombus. Find AB.",
        "2": "ABCD is a rhombus. Find BD.",
        "3": "Find the sine of 30°.",
    }


def test_a_doubt_follows_its_word_through_a_repair_but_not_out_of_the_choices():
    asked = replace(line("If mZABC = 38°, find x.", 0), doubtful_words=("mZABC", "38"))
    offered = replace(line("(A) 3 (B) 38 (C) 5", 2), doubtful_words=("5",))
    assert questions(asked, offered)[0].doubtful_words == ("ABC", "38")


def test_a_last_column_needs_no_number():
    left = rows("1. Find the side of a unit square.", "", "2. A cone has a radius of 3 cm.")
    assert texts([*left, line("Find the area of its base.", 0, 50)]) == {
        "1": "Find the side of a unit square.",
        "2": "A cone has a radius of 3 cm. Find the area of its base.",
    }


def test_numbers_at_the_feet_of_their_figures_take_them():
    blocks = Blocks(paragraphs_of([line("Find x.", 0), line("1.", 6), line("2.", 13)]))
    figures = [np.array([40, 40, 200, 195]), np.array([40, 250, 200, 405])]
    assert [block.label for block in blocks.owners_of(figures)] == ["1", "2"]


def test_a_figures_caption_starts_no_problem():
    lines = [*rows("1. Find x in the figure.", *[""] * 5, "2. Find y."), line("Exercise 14", 3, 15)]
    assert texts(lines) == {"1": "Find x in the figure.", "2": "Find y."}


SCRAPS = [
    "1.",
    "2)",
    "3. Find x.",
    "(a)",
    "(b) Find y.",
    "(A) 5",
    "[2]",
    "AB = 5",
    "A",
    ".....",
    "",
]
SCRAPS += [
    "Find the area of each figure.",
    "Use the figure for Questions 2–3.",
    "4 A kite is drawn.",
]
SCATTERED = st.lists(
    st.builds(line, st.sampled_from(SCRAPS), st.integers(0, 12), st.sampled_from([0, 3, 40, 80])),
    max_size=12,
)


@given(st.lists(SCATTERED, min_size=1, max_size=2))
def test_any_lines_are_divided_with_no_paragraph_lost_or_repeated(pages):
    for lines in pages:
        paragraphs = paragraphs_of(lines)
        placed = [one for block in Blocks(paragraphs).in_order() for one in block.paragraphs]
        assert sorted(map(id, placed)) == sorted(map(id, paragraphs))
    for exercise in exercises(*pages):
        assert "[2]" not in exercise.question().text and exercise.marks in (None, *range(2, 50, 2))


@pytest.mark.parametrize(
    "page",
    [
        ["Example 3", "A square has side 4. Find its area."],
        ["Areas of Squares", "", "", "A square has side 4. Find its area."],
        ["Question 4 of 10", "A square has side 4. Find its area."],
        ["Question: A square has side 4. Find its area.", "", "", "Solution: 4 times 4 is 16."],
    ],
)
def test_headings_and_a_printed_solution_are_no_part_of_the_question(page):
    assert questions(*rows(*page)) == [Question("A square has side 4. Find its area.")]


def test_a_statement_without_a_full_stop_is_no_heading():
    (question,) = questions(*rows("The shape is a square", "Find its area."))
    assert question.text == "The shape is a square Find its area."
