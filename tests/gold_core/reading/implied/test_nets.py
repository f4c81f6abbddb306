"""Nets and views, from their true diagrams to the answers about their solids."""

from math import pi

import pytest

import gold_core
from gold_core.reasoning import solve
from gold_core.synthesis.drawing import Drawing
from gold_core.synthesis.plane import polar
from tests.solids import STYLE

VOLUME, AREA = "Find the volume of the solid.", "Find the surface area of the solid."


def drawn(polygons, labels, circles=(), lines=(), **named):
    """Polygons by their corners, with labels by the ends of their segments."""
    places = {at for ends in (*labels, *lines, *polygons) for at in ends} - {*named.values()}
    letters = {at: chr(0x430 + n) for n, at in enumerate(places)}
    letters |= {at: name for name, at in named.items()}
    drawing = Drawing(**{letter: complex(at) for at, letter in letters.items()})
    for corners in polygons:
        drawing.sketch.polygon(*corners)
    for ends in lines:
        drawing.sketch.path(*ends)
    for centre, radius, *sweep in circles:
        drawing.sketch.arc(centre, radius, *sweep or (0, 360))
    drawing.label(**{letters[a] + letters[b]: text for (a, b), text in labels.items()})
    figure = drawing.figure(STYLE)
    assert sum(symbol.role == "len" for symbol in figure.diagram.symbols) == len(labels)
    return figure


def box(at, size):
    return [at, at + size.real, at + size, at + 1j * size.imag]


ROW = [box(0, 3 + 5j), box(3, 7 + 5j), box(10, 3 + 5j), box(13, 7 + 5j)]
CROSS = [*ROW, box(3 + 5j, 7 + 3j), box(3 - 3j, 7 + 3j)]
EDGES = {(0, 5j): "5 cm", (13, 20): "7 cm", (3 + 5j, 3 + 8j): "3 cm"}
SUMS = {(0, 5j): "5 cm", (3 - 3j, 3 + 8j): "11 cm", (0, 20): "20 cm"}
STAIRS = [box(0, 3 + 5j), box(3, 7 + 5j), box(3 - 3j, 7 + 3j), box(10 - 3j, 5 + 3j)]
STAIRS += [box(10 - 10j, 5 + 7j), box(15 - 10j, 3 + 7j)]
STAIR_EDGES = {(0, 5j): "5", (10 - 10j, 10 - 3j): "7", (15 - 10j, 18 - 10j): "3"}
OPEN = [*ROW[:3], *CROSS[4:]], {(0, 5j): "5 cm", (3 + 8j, 10 + 8j): "7 cm", (0, 3): "3 cm"}
TEE = [box(at, 1 + 1j) for at in (0, 1, 2, 1 - 1j, 1 - 2j, 1 - 3j)]
SQUARE = box(-3 - 3j, 6 + 6j)
STAR = [SQUARE, *([SQUARE[n], SQUARE[n - 3], -8j * 1j**n] for n in range(4))]
WEDGE = [box(0, 3 + 8j), box(3, 4 + 8j), box(7, 5 + 8j), [3 + 8j, 7 + 8j, 3 + 11j], [3, 7, 3 - 3j]]
TENT = [
    box(0, 5 + 9j),
    box(5, 6 + 9j),
    box(11, 5 + 9j),
    [5 + 9j, 11 + 9j, 8 + 13j],
    [5, 11, 8 - 4j],
]
CAN = [(4 + 8j, 2), (9 - 2j, 2)]

FIGURES = {
    "cross": lambda: drawn(CROSS, EDGES),
    "sums": lambda: drawn(CROSS, SUMS),
    "stairs": lambda: drawn(STAIRS, STAIR_EDGES),
    "open": lambda: drawn(*OPEN),
    "one side": lambda: drawn([*CROSS[:5], box(13 + 5j, 7 + 3j)], EDGES),
    "tee": lambda: drawn(TEE, {}, A=1j, B=3 + 1j),
    "star": lambda: drawn(STAR, {(3 - 3j, 3 + 3j): "6 m", (8j, 3j): "5 m"}, lines=[(8j, 3j)]),
    "wedge": lambda: drawn(WEDGE, {(0, 3): "3", (3, 7): "4", (12, 12 + 8j): "8"}),
    "tent": lambda: drawn(
        TENT,
        {(5, 11): "6", (0, 5): "5", (0, 9j): "9", (8 + 9j, 8 + 13j): "4"},
        lines=[(8 + 9j, 8 + 13j)],
    ),
    "can": lambda: drawn(
        [box(0, 12.6 + 6j)], {(0, 6j): "6", (4 + 8j, 6 + 8j): "2"}, CAN, [(4 + 8j, 6 + 8j)]
    ),
    "cut-out": lambda: drawn(
        [box(0, 12.6 + 4j)], {(0, 4j): "4", (0, 12.6): "12.56"}, [(-2 + 2j, 2)]
    ),
    "cone": lambda: drawn(
        [],
        {(0, polar(216, 10)): "10", (-13j, 3 - 13j): "3"},
        [(0, 10, 216, 108), (-13j, 3)],
        [(0, polar(216, 10)), (0, polar(324, 10)), (-13j, 3 - 13j)],
    ),
    "two views": lambda: drawn(
        [box(0, 8 + 4j), box(12, 5 + 4j)], {(0, 8): "8", (0, 4j): "4", (12, 17): "5"}
    ),
    "three views": lambda: drawn(
        [[0, 6, 3 + 4j], [9, 15, 12 + 4j]], {(0, 6): "6", (15, 12 + 4j): "5"}, [(3 - 6j, 3)]
    ),
}


def answer(figure, question):
    return solve(FIGURES[figure]().diagram, question)


@pytest.mark.parametrize(
    ("figure", "question", "value"),
    [
        ("cross", VOLUME, 105),
        ("cross", "The diagram shows the net of a cuboid. Work out its volume.", 105),
        ("cross", "Here is a net of a box. Find the surface area of the box.", 142),
        ("cross", "Use the net to find the surface area of the rectangular prism.", 142),
        ("cross", "What is the surface area of the prism represented by the net below?", 142),
        ("cross", "The net is folded to make a cuboid. Calculate the volume of the cuboid.", 105),
        ("cross", "Find the volume of the solid whose net is shown.", 105),
        ("cross", "Find the area of the net.", 142),
        ("cross", "What is the volume of the box that can be made from this net?", 105),
        ("sums", VOLUME, 105),
        ("stairs", AREA, 142),
        ("open", "The net is folded into an open box. Find its volume.", 105),
        ("open", "This is the net of a box with no lid. Find its surface area.", 107),
        ("tee", "This is the net of a cube, with AB = 12 cm. Find the volume of the cube.", 64),
        ("star", "The net of a square pyramid is shown. Find its surface area.", 96),
        ("wedge", VOLUME, 48),
        ("wedge", AREA, 108),
        ("tent", "The net shows a triangular prism. Find its surface area.", 168),
        ("can", "The figure shows the net of a cylinder. Find its volume.", 24 * pi),
        ("cone", "Find the surface area of the cone formed by folding the net.", 39 * pi),
        ("two views", "These are the front and side views of a cuboid. Find its volume.", 160),
        ("three views", "The figure shows three views of a solid. Find its volume.", 12 * pi),
    ],
)
def test_the_solid_is_answered(figure, question, value):
    result = answer(figure, question)
    assert (result.status, result.value) == ("verified", pytest.approx(value)), result.message


@pytest.mark.parametrize(
    ("figure", "question"),
    [
        ("one side", VOLUME),
        ("open", AREA),
        ("cut-out", "The sheet is folded into an open cylinder. Find its volume."),
        ("cross", "This is the net of a cone. Find its volume."),
        ("cross", "The net is folded into a box, and a corner is cut off. Find its volume."),
        ("two views", "These are the front and side views of a solid. Find its volume."),
    ],
)
def test_what_the_figure_does_not_settle_gets_no_sure_answer(figure, question):
    result = answer(figure, question)
    assert result.status not in ("verified", "computed")


def test_an_answer_that_depends_on_the_way_up_is_in_doubt():
    result = answer("cross", "This is the net of a cuboid. Find the area of its base.")
    assert (result.status, result.value) == ("unverified", 35)
    assert "which face is the base" in result.message


def test_a_net_is_read_from_its_pixels():
    question = "The diagram shows the net of a cuboid. Find its volume."
    assert gold_core.solve(FIGURES["cross"]().picture, question).value == pytest.approx(105)
