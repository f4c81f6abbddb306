"""Ways of picking a shape, of going along a figure, and of comparing it with an undrawn shape."""

from math import pi

import pytest

from gold_core.reasoning import solve
from tests.composites import box, composite, outline

SHEET = composite(box(0, 12 + 3j), lengths=[(0, 12, "12 cm"), (0, 3j, "3 cm")])
LETTERED = composite(
    box(0, 12 + 3j),
    lengths=[(0, 12, "12 cm"), (0, 3j, "3 cm")],
    names={0: "A", 12: "B", 12 + 3j: "C", 3j: "D"},
)
FAN = composite(
    [(0, 4), (0, 4j)], [(0, 4, 0, 90)], lengths=[(0, 4, "4 m")], names={0: "O", 4: "P", 4j: "Q"}
)
SCALLOPED = composite(
    box(0, 8 + 4j),
    [(0, 4, 0, 90), (8, 4, 90, 90)],
    lengths=[(4j, 8 + 4j, "8 cm"), (0, 4j, "4 cm")],
    names={4: "E", 4j: "D", 8 + 4j: "C"},
)
CORNERS = composite(
    [*box(0, 8 + 6j), *outline(0, 8 + 3j, 4 + 6j)],
    lengths=[(0, 8, "8 cm"), (0, 6j, "6 cm"), (8, 8 + 3j, "3 cm"), (6j, 4 + 6j, "4 cm")],
    shades=[(4 + 3j, "green")],
)
LAPPED = composite(
    box(0, 8 + 8j), [(8 + 8j, 4)], lengths=[(4 + 8j, 8 + 8j, "4 cm")], points=[4 + 8j, 8 + 4j]
)


@pytest.mark.parametrize(
    ("diagram", "text", "value"),
    [
        (SHEET, "The area of the rectangle is not marked. What is its area?", 36),
        (SHEET, "A rod is bent into this rectangle, and 4 cm is left. How long is the rod?", 34),
        (SHEET, "Cut the largest circle out of this card. Find the area of the circle.", 2.25 * pi),
        (LETTERED, "A square has the same area as rectangle ABCD. Find the side of the square.", 6),
        (LETTERED, "Draw a circle with AD as its radius. Find the area of the circle.", 9 * pi),
        (LETTERED, "A bee walks from D to A, then to B and back to A. How far does it walk?", 27),
        (
            FAN,
            "Lin runs along the arc from P to Q, and then to O. How far does she run?",
            2 * pi + 4,
        ),
        (LETTERED, "A bee walks from A to D via B and C. How far does it walk?", 27),
        (
            SHEET,
            "The rectangle is enlarged in the ratio 2 : 1. Find its area.",
            144,
        ),
        (SHEET, "It is enlarged in the ratio 2 : 1. Find the area of the original rectangle.", 36),
        (FAN, "Find the area swept by OP.", 4 * pi),
        (SCALLOPED, "Find the area of region DEC.", 32 - 8 * pi),
        (CORNERS, "Find the area of the inner triangle.", 18),
        (CORNERS, "Find the area of the triangle coloured green.", 18),
        (LAPPED, "The area of the part where the square and the circle overlap is ( ).", 4 * pi),
    ],
)
def test_the_words_are_bound_to_the_drawing(diagram, text, value):
    assert solve(diagram, text, seconds=1.0).value == pytest.approx(value)


@pytest.mark.parametrize(
    "text",
    [
        "A bee walks from A to B. A wasp walks from B to C. How far does the bee walk?",
        "A bee walks from A to B, and stops halfway to C. How far does it walk?",
        "A bee walks from A to B, and then to C. How far does it still need to walk?",
        "A square is drawn with AB as its side. Find the perimeter of the figure.",
        "A square has the same area as rectangle ABCD. Find the side of the square in metres.",
    ],
)
def test_what_is_left_open_has_no_value(text):
    assert solve(LETTERED, text, seconds=1.0).value is None


def test_an_overlap_is_never_left_out_of_account():
    assert solve(LAPPED, "Find the area of the circle without the overlap.").value is None
