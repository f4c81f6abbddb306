"""Questions that point at the shapes and regions of a drawing, with no letters."""

from math import pi

import pytest

from gold_core.reasoning import solve
from gold_core.reasoning.gate import is_sure
from tests.composites import box, composite, outline

CORNERS = [0.5 + 0.5j, 9.5 + 0.5j, 0.5 + 9.5j, 9.5 + 9.5j]
CONTACTS = [5, 5j, 10 + 5j, 5 + 10j]
BOXED = composite(box(0, 10 + 10j), [(5 + 5j, 5)], CORNERS, [(0, 10, "10 cm")], points=CONTACTS)
STEP = [(0, 6), (0, 6j), (6j, 10 + 6j), (6, 6 + 6j), (6 + 2j, 10 + 2j), (10 + 2j, 10 + 6j)]
TWO_SQUARES = composite(STEP, shades=[(8 + 4j, "green")])
RING = composite(circles=[(0, 5), (0, 3)], shades=[4])
BRICKS = composite([*box(0, 6 + 4j), (4, 4 + 4j), (2j, 4 + 2j)])
ELL = composite(
    outline(0, 4, 4 + 5j, 10 + 5j, 10 + 8j, 8j),
    lengths=[(0, 4, "4 m"), (0, 8j, "8 m"), (8j, 10 + 8j, "10 m"), (10 + 5j, 10 + 8j, "3 m")],
)
DOOR = composite(
    [(0, 6j), (6j, 8 + 6j), (8, 8 + 6j)],
    [(4, 4, 180, 180)],
    lengths=[(0, 6j, "6 m"), (6j, 8 + 6j, "8 m")],
)
PLATE = composite(box(0, 12 + 7j), [(4 + 3j, 2)], [10 + 1j], [(0, 12, "12 cm"), (0, 7j, "7 cm")])
FRAME = composite([*box(0, 12 + 8j), *box(2 + 2j, 10 + 6j)], shades=[1 + 1j])
OVERLAP = composite(
    [*box(0, 6 + 4j), *box(4 + 2j, 12 + 7j)],
    shades=[(1 + 1j, "black"), (10 + 6j, "grey")],
    points=[6 + 2j, 4 + 4j],
)
NESTED = composite([*box(0, 8 + 8j), *outline(4, 8 + 4j, 4 + 8j, 4j)])
APART = composite([*box(0, 8 + 4j), *box(10, 14 + 4j)], lengths=[(0, 8, "8"), (0, 4j, "4")])
TWINS = composite(
    box(0, 8 + 4j), [(2 + 2j, 2), (6 + 2j, 2)], points=[2, 6, 2j, 8 + 2j, 2 + 4j, 6 + 4j]
)
LEAF = composite(box(0, 8 + 8j), [(0, 8, 0, 90), (8 + 8j, 8, 180, 90)], [4 + 4j], [(0, 8, "8")])

SURE = [
    (BOXED, "Find the area of one of the shaded regions.", 25 - 6.25 * pi),
    (BOXED, "Work out the area of the square that is not covered by the circle.", 100 - 25 * pi),
    (BOXED, "What percentage of the square is white?", 25 * pi),
    (BOXED, "Find the probability that a point chosen at random lies in the circle.", pi / 4),
    (TWO_SQUARES, "The two squares have sides 4 and 6. Find the area of the green square.", 16),
    (TWO_SQUARES, "The figure has two squares. Their sides are 6 and 4. Find the white area.", 36),
    (
        TWO_SQUARES,
        "The side of the large square is 9 cm, which is 3 cm longer than that of the small square. "
        "What is the perimeter of the small square?",
        24,
    ),
    (
        TWO_SQUARES,
        "The sides of the two squares are in the ratio 2:3. The square on the left has an area of "
        "81. How long is a side of the green square?",
        6,
    ),
    (
        TWO_SQUARES,
        "Two squares of sides 6 and 4 are joined. Find the perimeter of the combined shape.",
        32,
    ),
    (RING, "The radii of the circles are 3 and 5. Find the area between the two circles.", 16 * pi),
    (
        RING,
        "The outer circle has radius 7 and the width of the ring is 2. Find the white area.",
        25 * pi,
    ),
    (
        BRICKS,
        "Three identical rectangles are put together to make a large rectangle with a perimeter "
        "of 60 cm. Work out the area of one of the small rectangles.",
        72,
    ),
    (ELL, "The diagram shows a patio. Find the area of the patio.", 50),
    (ELL, "This shape is made from two rectangles. Calculate its perimeter.", 36),
    (ELL, "A farmer has a field. How many metres of fence does the farmer need?", 36),
    (
        ELL,
        "Here is a lawn. Turf costs £4 per square metre. Find the cost of turf for the lawn.",
        200,
    ),
    (ELL, "Here is a patio. One bag covers 8 m². How many bags are needed for the patio?", 7),
    (
        DOOR,
        "A window is in the shape of a rectangle surmounted by a semicircle. "
        "Find the perimeter of the window.",
        20 + 4 * pi,
    ),
    (
        PLATE,
        "A circle of radius 2 cm is cut out of a rectangular plate. Find the area that is left.",
        84 - 4 * pi,
    ),
    (FRAME, "A photo 8 cm by 4 cm is on a card 12 cm by 8 cm. Find the shaded area.", 64),
    (
        OVERLAP,
        "Two rectangles of dimensions 8 by 5 and 6 by 4 overlap. The black area is 20. "
        "What is the area of the grey region?",
        36,
    ),
    (
        NESTED,
        "The corners of the small square are the midpoints of the sides of the big square. "
        "The small square has area 6. What is the area of the big square?",
        12,
    ),
    (
        TWINS,
        "Two equal circles fit inside a rectangle of perimeter 36. "
        "Find the distance between the centres of the circles.",
        6,
    ),
    (
        LEAF,
        "The figure shows a square and two quarter circles. Find the shaded area.",
        32 * pi - 64,
    ),
]


@pytest.mark.parametrize(("diagram", "text", "value"), SURE, ids=[text for _, text, _ in SURE])
def test_words_are_bound_to_the_drawing(diagram, text, value):
    result = solve(diagram, text, seconds=1.0)
    assert result.value == pytest.approx(value)
    assert is_sure(result.status)


@pytest.mark.parametrize(
    ("diagram", "text"),
    [
        (TWO_SQUARES, "The three squares have sides 4, 5 and 6. Find the green area."),
        (TWO_SQUARES, "The two squares have sides 4 and 6. Find the area of the circle."),
        (TWO_SQUARES, "The two squares have sides 4 and 6. They are doubled. Find the green area."),
        (TWO_SQUARES, "The two squares have sides 4 and 6. It has a dent. Find the green area."),
        (TWO_SQUARES, "The two squares have sides 4 and 6. Find the green area, roughened."),
        (TWO_SQUARES, "The two squares have sides 4 cm² and 6 cm². Find the green area."),
        (OVERLAP, "The black area is 20. What is the area of the red region?"),
        (APART, "Assemble the shapes into a rectangle. What is its perimeter?"),
    ],
)
def test_words_that_the_drawing_does_not_bear_out_get_no_answer(diagram, text):
    assert solve(diagram, text, seconds=1.0).value is None


def test_a_size_that_is_only_seen_leaves_the_answer_unverified():
    halves = composite([*box(0, 10 + 5j), (5, 5 + 5j)], shades=[1 + 1j], lengths=[(0, 5j, "5")])
    result = solve(halves, "Find the shaded area.")
    assert (result.status, result.value) == ("unverified", pytest.approx(25))
    assert any("is a square, as it looks" in sentence for sentence in result.assumptions)


def test_nothing_is_guessed_from_a_drawing_that_is_not_to_scale():
    lengths = [(0, 5j, "5"), (5, 10, "20")]
    halves = composite([*box(0, 10 + 5j), (5, 5 + 5j)], shades=[1 + 1j], lengths=lengths)
    assert solve(halves, "Find the shaded area.").status == "undetermined"


def test_the_working_takes_one_familiar_shape_from_another():
    text = "The two rectangles are 6 by 4 and 8 by 5. The black area is 20. Find the grey area."
    reasons = [step.reason for step in solve(OVERLAP, text).steps]
    assert reasons.count("Area of a rectangle") == 2


def test_the_givens_and_the_goal_read_back():
    diagram, text, value = SURE[11]
    result = solve(diagram, text, seconds=1.0)
    again = solve(diagram, "\n".join([*result.givens, result.goal]), seconds=1.0)
    assert again.value == pytest.approx(value)


def test_numbers_inside_faces_are_areas_when_the_question_says_so():
    lines = [*box(0, 9 + 4j), (3, 3 + 4j)]
    figure = composite(lines, lengths=[(0, 3, "3")], writing=[(1.5 + 2j, "12"), (6 + 2j, "24")])
    text = "The numbers show the areas of two rectangles. Find the perimeter of the figure."
    assert solve(figure, text).value == pytest.approx(26)


def test_a_region_is_named_by_the_letter_inside_it():
    figure = composite(STEP, writing=[(3 + 3j, "P"), (8 + 4j, "Q")])
    text = "Square P has an area of 36 and square Q has a perimeter of 16. Find the area of Q."
    assert solve(figure, text).value == pytest.approx(16)


def test_an_equation_printed_beside_the_figure_is_a_given():
    lengths = [(0, 6, "a"), (0, 4j, "b")]
    figure = composite(box(0, 6 + 4j), lengths=lengths, writing=[(3 + 6j, "a+b=10")])
    assert solve(figure, "Find the perimeter of the rectangle.").value == pytest.approx(20)


def test_an_arc_is_centred_on_the_corner_that_its_fit_misses():
    figure = composite(box(0, 8 + 8j), [(0, 8, 0, 90)], [2 + 2j], [(0, 8, "8")])
    missed = figure.circles[0].model_copy(update={"x": figure.circles[0].x + 7, "radius": 155})
    rims = [incidence for incidence in figure.incidences if incidence.kind != "center"]
    result = solve(figure.replace(circles=[missed], incidences=rims), "Find the shaded area.")
    assert result.value == pytest.approx(16 * pi)


def test_the_small_square_is_never_the_large_one():
    corner = composite([*box(0, 8 + 8j), (5, 5 + 2j), (5 + 2j, 8 + 2j)])
    text = "The side of the large square is 8 cm. What is the area of the small square?"
    assert solve(corner, text).value is None
