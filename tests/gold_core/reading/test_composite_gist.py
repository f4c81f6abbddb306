"""Questions that the grammar can't parse, about pictures that hold the whole problem."""

from math import pi

import pytest

from gold_core.reasoning import solve
from tests.composites import box, composite, outline

WEDGE = composite(
    [*box(0, 10 + 6j), (0, 10 + 6j)], shades=[8 + 1j], lengths=[(0, 10, "10 m"), (0, 6j, "6 m")]
)
ELL = composite(
    outline(0, 4, 4 + 5j, 10 + 5j, 10 + 8j, 8j),
    lengths=[(0, 4, "4 m"), (0, 8j, "8 m"), (8j, 10 + 8j, "10 m"), (10 + 5j, 10 + 8j, "3 m")],
)
SHEET = composite(box(0, 12 + 8j), lengths=[(0, 12, "12 m"), (0, 8j, "8 m")])
WALL = composite(
    [*box(0, 12 + 8j), *box(2 + 2j, 6 + 5j)],
    lengths=[(0, 12, "12 m"), (0, 8j, "8 m"), (2 + 2j, 6 + 2j, "4 m"), (2 + 2j, 2 + 5j, "3 m")],
    writing=[(4 + 3.5j, "window")],
)
DISC = composite([(0, 5)], [(0, 5)], lengths=[(0, 5, "5 m")])
FLOOR = composite(
    [*box(0, 9 + 7j), *box(12, 14 + 2j)], lengths=[(0, 9, "9 m"), (0, 7j, "7 m"), (12, 14, "2 m")]
)
LONGER = composite(
    [(0, 9), (0, 4j), (4j, 6), (4j, 9)], lengths=[(0, 6, "6 m"), (6, 9, "3 m")], points=[6]
)
LONGER = LONGER.replace(
    lines=[*LONGER.lines[:3], LONGER.lines[3].model_copy(update={"dashed": True})]
)
PAIR = composite(
    [*box(0, 2 + 1j), *box(5, 11 + 3j)],
    lengths=[(0, 2, "2 m"), (5, 11, "6 m")],
    writing=[(1 + 0.5j, "P"), (8 + 1.5j, "Q")],
)


@pytest.mark.parametrize(
    ("diagram", "text", "status", "value"),
    [
        (WEDGE, "The shaded triangle has an area of ____ m².", "verified", 30),
        (WEDGE, "How many square metres does the shaded part cover?", "verified", 30),
        (WEDGE, "The rectangle is home to goats. Find the shaded area.", "verified", 30),
        (WEDGE, "Goats graze the near end of a field. Find the shaded area.", "unverified", 30),
        (WEDGE, "In the rectangle, the white part is ( ) m².", "verified", 30),
        (PAIR, "Shapes P and Q are similar. The area of P is 2 m². Find the area of Q.", "", 18),
        (WEDGE, "The grey part is not mown. Its area is ( ) m².", "unverified", 30),
        (FLOOR, "How many small squares can be cut from the rectangle?", "", 12),
        (
            LONGER,
            "When the base of a triangle is extended by 3 m, its area increases by 6 m². "
            "Find the area of the original triangle.",
            "",
            12,
        ),
        (ELL, "Ama sews a banner. How much cloth is in the banner?", "unverified", 50),
        (ELL, "A corner was sawn off a plank. How many m² of the plank remain?", "", 50),
        (WALL, "Ivo paints this wall, but not the window. What area does he paint?", "", 84),
        (DISC, "A lamp stands on a stage. How many square metres does it light?", "", 25 * pi),
    ],
)
def test_what_only_tells_of_the_picture_is_passed_over(diagram, text, status, value):
    result = solve(diagram, text, seconds=1.0)
    assert (result.value, result.unread) == (pytest.approx(value), ())
    assert status in ("", result.status)


@pytest.mark.parametrize(
    ("diagram", "text"),
    [
        (SHEET, "A corner is sawn off this board. How much of the board is left, in m²?"),
        (SHEET, "The sheet is folded over. How much cloth does it cover?"),
        (SHEET, "A round hole is drilled in the board. How much wood is in the board, in m²?"),
        (SHEET, "Ama shrank the cloth. How much cloth is in it?"),
        (ELL, "Ama sews a pair of these banners. How much cloth does she use?"),
        (ELL, "Ama sews six banners. How much cloth does she use?"),
        (ELL, "Ama paints both faces of the sign. What area does she paint?"),
        (ELL, "Here is a plan of a flat. How much carpet is in the kitchen?"),
        (ELL, "Edging goes round a lawn, and comes only in whole metres at $3 a metre. Cost?"),
        (WEDGE, "The shaded part is made 2 m wider. Find the shaded area."),
        (WEDGE, "The figure is enlarged on a copier. Find the shaded area."),
        (WEDGE, "How many square metres does each half of the shaded part cover?"),
    ],
)
def test_words_that_could_change_what_is_asked_are_not(diagram, text):
    assert solve(diagram, text, seconds=1.0).value is None
