"""Events that a picture shows. The figures are diagrams, so nothing is parsed."""

from math import pi

import pytest

from gold_core.diagram import (
    Diagram,
    Dimension,
    Incidence,
    Line,
    Link,
    Point,
    Solid,
    Symbol,
    Target,
)
from gold_core.reasoning import solve


def solids(*drawn):
    """Solids side by side, each a kind, its labels by measure, and perhaps its sections."""
    found, symbols, ties = [], [], []
    for n, (kind, labels, *sections) in enumerate(drawn):
        left, side = 20 + 250 * n, 120 + 50 * n
        outline = [[(left, 30), (left + side, 30), (left + side, 30 + side), (left, 30 + side)]]
        found.append(Solid(id=f"solid{n}", kind=kind, outline=outline, sections=sections))
        for measure, text in labels.items():
            symbols.append(Symbol(id=f"s{len(symbols)}", kind="text", role="len", text=text))
            span = ((left, 30), (left, 60))
            ties.append(
                Dimension(symbol=symbols[-1].id, solid=f"solid{n}", measure=measure, span=span)
            )
    return Diagram(width=600, height=300, solids=found, symbols=symbols, dimensions=ties)


def figure(corners, lines, labels):
    """Lines through numbered corners, and labels on the segments between two of them."""
    return Diagram(
        width=400,
        height=400,
        points=[Point(id=f"p{n}", x=x, y=y) for n, (x, y) in enumerate(corners)],
        lines=[
            Line(id=f"l{n}", start=corners[run[0]], end=corners[run[-1]])
            for n, run in enumerate(lines)
        ],
        incidences=[
            Incidence(
                point=f"p{at}", shape=f"l{n}", kind="online" if at in run[1:-1] else "endpoint"
            )
            for n, run in enumerate(lines)
            for at in run
        ],
        symbols=[
            Symbol(id=f"s{n}", kind="text", role="len", text=text)
            for n, text in enumerate(labels.values())
        ],
        links=[
            Link(symbol=f"s{n}", target=Target(kind="segment", points=(f"p{a}", f"p{b}")))
            for n, (a, b) in enumerate(labels)
        ],
    )


SIZES = {"length": "9 cm", "width": "5 cm", "height": "4 cm"}
BOX = solids(("cuboid", SIZES))
DIPPED = solids(
    ("cuboid", {"length": "9 cm", "width": "5 cm", "water height": "6 cm"}, ("level", 0.5)),
    ("cuboid", {"water height": "8 cm"}, ("level", 0.3)),
)
TANK = solids(("cuboid", SIZES | {"water height": "3 cm"}, ("level", 0.25)))
FUNNEL = solids(("cone", {"height": "9 cm", "water height": "3 cm"}, ("level", 0.66)))
SAWN = solids(("cuboid", SIZES, ("length", 0.4)))
ROW = solids(("cuboid", {"piece length": "2 cm"}, ("length", 0.33), ("length", 0.67)))
TOPPED = solids(("cuboid", {"piece height": "2 cm"}, ("height", 0.3)))
FRAMES = solids(("cuboid", SIZES), ("cuboid", {}))
CANS = solids(("cylinder", {"radius": "2 m", "height": "3 m"}), ("cylinder", {"radius": "4 m"}))
PIPE = solids(("cylinder", {"height": "5 dm", "diameter": "4 dm"}))
BASED = solids(("cylinder", {"height": "5 cm", "surface area": "S=12 cm²"}))
SHEET = figure(
    [(20, 20), (70, 20), (320, 20), (320, 220), (20, 220)],
    [(0, 1, 2), (2, 3), (3, 4), (4, 0)],
    {(0, 1): "2 cm", (3, 4): "12 cm", (2, 3): "8 cm"},
)
FLAG = figure(
    [(100, 10), (100, 60), (100, 300), (100, 380), (220, 300), (220, 180)],
    [(0, 1, 2, 3), (2, 4), (4, 5), (5, 1)],
    {(1, 2): "6 cm", (2, 4): "2 cm", (4, 5): "3 cm"},
)
FOLDED = "A square is cut from each corner of a rectangular card, which is folded into an open box."


@pytest.mark.parametrize(
    ("diagram", "text", "value"),
    [
        (DIPPED, "A potato is dropped into the water. What is the volume of the potato?", 90),
        (TANK, "What area of the tank is in contact with the water?", 129),
        (BOX, "90 mL of water is poured into the tank. How far is the water from the top?", 2),
        (FUNNEL, "The cone holds 5 mL of water. How much more water does it need?", 130),
        (SAWN, "The block is sawn in two as shown. How much does its surface area increase?", 40),
        (ROW, "Three equal cubes are glued into a cuboid. Find the volume of the cuboid.", 24),
        (
            TOPPED,
            "The marked piece is cut off, and it becomes a cube. The surface area decreases by "
            "40 cm². What was the volume of the original cuboid?",
            175,
        ),
        (FRAMES, "Equal wires make a cuboid frame and a cube frame. Find the cube's edge.", 6),
        (CANS, "The two solids are similar. Find the volume of the larger one.", 96 * pi),
        (BASED, "The base area and the height are shown. Find the volume of the cylinder.", 60),
        (SHEET, f"{FOLDED} What is the volume of the box?", 64),
        (SHEET, f"{FOLDED} How much card does the box use?", 80),
        (FLAG, "The trapezium is rotated about the axis. Find the volume of the solid.", 16 * pi),
        (PIPE, "A chimney is made of iron sheet. How many dm² of sheet are needed?", 20 * pi),
        (PIPE, "How many square decimetres of iron sheet make this chimney?", 20 * pi),
        (BOX, "How much tape is needed to cover all the edges of the box?", 72),
        (BOX, "Not counting the joints, a frame like this takes ( ) cm of wire.", 72),
        (BOX, "A tank has no cover. Making it takes ( ) cm² of glass.", 157),
        (BOX, "Clay is kneaded into the shape shown. The amount of clay used is ( ) cm³.", 180),
        (BOX, "The relevant data are shown in the figure. The brick's volume is ( ) cm³.", 180),
        (BOX, "Al saws the largest cube off the block. The remaining volume is ( ) cm³.", 116),
        (BOX, "It is sawn into cubes with 2 cm edges. In all, ( ) cubes can be obtained.", 16),
        (BOX, "Two such cuboids are glued together. Find the least surface area.", 314),
        (BOX, "The block is put on a desk. What is the least area that it occupies?", 20),
        (BOX, "What is the perimeter of the top face of the cuboid?", 28),
        (TANK, "The tank is partly filled. How many more millilitres will fill it?", 45),
        (
            TANK,
            "A stone is submerged, and the water surface rises to 3.5 cm. "
            "Find the volume of the stone.",
            22.5,
        ),
        (PIPE, "The can is labelled in dm. How much foil is needed for its side and top?", 24 * pi),
    ],
)
def test_a_pictured_event_is_answered(diagram, text, value):
    result = solve(diagram, text)
    assert (result.status, result.value) == ("verified", pytest.approx(value)), result.message


@pytest.mark.parametrize(
    ("diagram", "text"),
    [
        (DIPPED, "A stone and a ball are put into the water. Find the volume of the ball."),
        (DIPPED, "A cork is partly immersed in the water. Find the volume of the cork."),
        (DIPPED, "A stone is put in, and some water overflows. Find the volume of the stone."),
        (SAWN, "The block is cut into three pieces. How much does its surface area increase?"),
        (SAWN, "The block is cut in two as shown. Find the volume of the left piece."),
        (ROW, "Three equal cubes make a cuboid. One cube is removed. What is the volume now?"),
        (SHEET, f"{FOLDED} The box is half full of sand. Find the volume of the sand."),
        (FLAG, "The trapezium is rotated 90° about the axis. Find the volume of the solid."),
        (BOX, "The wall's thickness cannot be ignored. Find the capacity of the box."),
        (BOX, "The box has a divider. Find the area of the divider."),
        (BOX, "Mia paints three faces of the box. What area does she paint?"),
        (BOX, "Tape is put along each edge of the lid. How much tape is needed?"),
        (PIPE, "The drum's ends are leather and its side is wood. How many dm² of wood are used?"),
        (BOX, "A toy is in the box. What is the volume of the toy?"),
        (BOX, "The box is almost filled with sand. Find the volume of the sand."),
    ],
)
def test_words_that_the_event_does_not_account_for_leave_no_answer(diagram, text):
    assert solve(diagram, text).value is None


def test_the_water_as_it_was_is_not_taken_for_the_stone():
    floor = {"length": "9 cm", "width": "5 cm"}
    drawn = solids(
        ("cuboid", floor | {"height": "4 cm"}),
        ("cuboid", floor | {"water height": "6 cm"}, ("level", 0.4)),
    )
    text = "A stone is put into a tank of water and is submerged. Find the volume of the stone."
    assert solve(drawn, text).value is None


def test_a_lower_drawing_as_wide_as_the_tank_is_its_water_before():
    floor = {"length": "9 cm", "width": "5 cm"}
    drawn = solids(
        ("cuboid", floor | {"height": "4 cm"}),
        ("cuboid", floor | {"water height": "6 cm"}, ("level", 0.4)),
    )
    low = drawn.solids[0].model_copy(update={"outline": (((20, 110), (190, 110), (190, 200)),)})
    text = "A stone is put into a tank of water and is submerged. Find the volume of the stone."
    result = solve(drawn.replace(solids=[low, drawn.solids[1]]), text)
    assert (result.status, result.value) == ("unverified", pytest.approx(90))
