"""Stories told of a drawing: wires, walls, seams, laps, and shapes that are made from it."""

from math import pi

import pytest

from gold_core.reasoning import solve
from gold_core.reasoning.gate import is_sure
from tests.composites import box, composite, outline

CIRCLE = composite([(0, 5)], [(0, 5)], lengths=[(0, 5, "5 cm")])
SQUARE = composite(box(0, 8 + 8j), lengths=[(0, 8, "8 cm")])
SHEET = composite(box(0, 12 + 8j), lengths=[(0, 12, "12 cm"), (0, 8j, "8 cm")])
PEN = composite([(-2, 14), (0, 8j), (8j, 12 + 8j), (12, 12 + 8j)], lengths=[(0, 8j, "8 m")])
COOP = composite([(-8, 8)], [(0, 5, 180, 180)], lengths=[(-5, 5, "10 m")], points=[-5, 5])
SLANTED = composite(
    [*outline(3, 13, 10 + 4j, 4j), (3, 3 + 4j)],
    lengths=[(4j, 10 + 4j, "10 cm"), (3, 3 + 4j, "4 cm"), (3, 4j, "5 cm")],
)
TRAPEZOID = composite(
    [*outline(2, 8, 12 + 5j, 5j), (2, 2 + 5j)],
    lengths=[(5j, 12 + 5j, "12 cm"), (2, 2 + 5j, "5 cm")],
)
UNEVEN = composite([*box(0, 8 + 8j), (3, 3 + 8j)], lengths=[(0, 8j, "8 cm")])
DOMINO = composite([*box(0, 8 + 4j), (4, 4 + 4j)])
NOTCHED = composite(
    outline(0, 9, 9 + 3j, 12 + 3j, 12 + 8j, 8j), lengths=[(8j, 12 + 8j, "12 cm"), (0, 8j, "8 cm")]
)
CAPTIONED = composite(
    [*box(0, 4 + 4j), *box(8, 14 + 4j)],
    lengths=[(0, 4j, "4 cm"), (8, 14, "6 cm"), (14, 14 + 4j, "4 cm")],
    writing=[(2 + 6j, "①"), (11 + 6j, "②")],
)
POND = composite(
    [*box(0, 14 + 10j), *box(2 + 2j, 12 + 8j)],
    shades=[1 + 1j],
    lengths=[(2 + 2j, 12 + 2j, "10 m"), (2 + 2j, 2 + 8j, "6 m")],
)
YARD = composite(
    outline(0, 4, 4 + 5j, 10 + 5j, 10 + 8j, 8j),
    lengths=[(0, 4, "4 m"), (0, 8j, "8 m"), (8j, 10 + 8j, "10 m"), (10 + 5j, 10 + 8j, "3 m")],
)
ARCH = composite(box(0, 6 + 8j), [(3, 3, 180, 180)], lengths=[(8j, 6 + 8j, "6 m"), (0, 8j, "8 m")])

SURE = [
    (ARCH, "Here is a rectangle with a semicircle on top. Work out its area.", 48 + 4.5 * pi),
    (ARCH, "The shape is made from a rectangle and a semicircle. Find its perimeter.", 22 + 3 * pi),
    (ARCH, "A semicircle is attached to a rectangle. Find the total area.", 48 + 4.5 * pi),
    (YARD, "Dr. Li has a yard with square corners. Turf costs $2 per m². Find the cost.", 100),
    (YARD, "Ola fences the plot with 3 strands of wire. What length of wire does she use?", 108),
    (YARD, "Ola jogs on the edge of a field. What distance does she cover in 2 rounds?", 72),
    (YARD, "Ola will fence the yard shown. Fencing costs $5 per metre. What will it cost?", 180),
    (
        YARD,
        "Here is a hall floor. Each box covers 4 m² and costs £10. Work out the cost of the boxes.",
        130,
    ),
    (POND, "A rectangular pond has a path 2 m wide around it. Find the area of the path.", 80),
    (
        NOTCHED,
        "A square of side 3 cm is cut from a rectangle. Each square centimetre needs 2 g of paint. "
        "How many grams of paint are needed?",
        174,
    ),
    (SLANTED, "Find the sum of two adjacent sides of the parallelogram.", 15),
    (
        SLANTED,
        "A parallelogram is pulled into a rectangle. By how much does the area increase?",
        10,
    ),
    (
        SHEET,
        "Two identical rectangles are joined to form a large rectangle. "
        "Find the maximum perimeter of the large rectangle.",
        64,
    ),
    (PEN, "A farmer uses 28 m of fence to enclose a rectangular pen by a wall. Find its area.", 96),
    (COOP, "A semicircular coop is built against a wall. How much fencing is needed?", 5 * pi),
    (DOMINO, "Two squares of side 4 cm are joined. What is the perimeter of the new shape?", 24),
    (CAPTIONED, "Find the perimeter of figure ②.", 20),
    (
        DOMINO,
        "Two identical squares are joined to form a rectangle, and the perimeter is reduced by "
        "8 cm. What is the area of the rectangle?",
        32,
    ),
    (
        CIRCLE,
        "The circle is cut into two semicircles. Find the area of each semicircle.",
        12.5 * pi,
    ),
    (
        CIRCLE,
        "A circle is divided into many equal parts and rearranged into an approximate rectangle. "
        "The length of the rectangle is ( ) cm.",
        5 * pi,
    ),
    (SQUARE, "A square is folded in half to get a rectangle. Find the area of the rectangle.", 32),
    (SHEET, "Find the radius of the largest semicircle that can be cut from the rectangle.", 6),
    (
        SHEET,
        "A 1 cm wide path runs round the outside of a rectangular lawn. Find the path's area.",
        44,
    ),
    (SLANTED, "A parallelogram is pulled into a rectangle. Find the area of the rectangle.", 50),
    (
        SLANTED,
        "Find the area of a triangle with the same base and height as the parallelogram.",
        20,
    ),
    (
        TRAPEZOID,
        "If the top base is extended by 6 cm, the trapezoid becomes a parallelogram. "
        "Find the area of the trapezoid.",
        45,
    ),
    (
        NOTCHED,
        "A square of side 3 cm is cut from a rectangle. Find the area of the remaining shape.",
        87,
    ),
    (NOTCHED, "An ant crawls 3 laps around the shape. How far does it crawl?", 120),
]
UNANSWERED = [
    (YARD, "Ola fences the plot with 3 strands of wire. Turf costs $2 per m². Find the cost."),
    (YARD, "Ola fences a field, leaving a gate. Fencing costs £8 per metre. Find the cost."),
    (YARD, "Ola has three lawns like the one shown. Turf costs £2 per m². Find the cost."),
    (YARD, "Here is a lawn. Turf costs £2 per m². Find the cost of fencing the lawn."),
    (CIRCLE, "A goat is tied to a post with a rope. Find the length of the rope."),
    (SHEET, "A fence is built along one side of a rectangular field. How long is the fence?"),
    (SHEET, "A rectangular pen is built against a wall. How much fencing is needed?"),
    (SHEET, "A rectangle is pulled into a parallelogram. Find the area of the parallelogram."),
    (SQUARE, "Four squares are joined to form a rectangle. Find the perimeter of the rectangle."),
    (UNEVEN, "A square is cut into two rectangles. Find the area of each rectangle."),
    (
        DOMINO,
        "A rectangle is cut into two squares. The perimeter of each square is less by 8 cm. "
        "Find the area of the rectangle.",
    ),
]


@pytest.mark.parametrize(("diagram", "text", "value"), SURE, ids=[text for _, text, _ in SURE])
def test_a_story_is_read_against_the_drawing(diagram, text, value):
    result = solve(diagram, text)
    assert is_sure(result.status), result.message
    assert result.value == pytest.approx(value)


@pytest.mark.parametrize(("diagram", "text"), UNANSWERED, ids=[text for _, text in UNANSWERED])
def test_a_story_that_leaves_a_choice_has_no_value(diagram, text):
    assert solve(diagram, text).value is None
