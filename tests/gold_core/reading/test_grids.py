"""Questions on a drawn grid, on axes or with north lines. Keys are model-labelled."""

from functools import cache

import pytest

from gold_core.reasoning.solver import solve
from gold_core.synthesis.drawing import Drawing
from gold_core.synthesis.plane import polar
from tests.grids import STYLE, on_grid

TRIANGLE = {"A": 1 + 1j, "B": 5 + 1j, "C": 1 + 4j}
SCALENE = {"A": -3 - 2j, "B": 4 - 1j, "C": 1 + 4j}
ELL = dict(zip("abcdef", [1 + 1j, 6 + 1j, 6 + 3j, 3 + 3j, 3 + 5j, 1 + 5j], strict=True))
TRAPEZIUM = dict(zip("abcd", [-2 - 1j, 4 - 1j, 2 + 2j, -1 + 2j], strict=True))
SMALL = {"A": 1 + 1j, "B": 3 + 1j, "C": 1 + 2j}
CROSS = {"A": 0j, "B": 4 + 2j, "C": 1 + 3j, "D": 3 - 1j}
FIGURES = {
    "right": ("ABCA", TRIANGLE, {}),
    "scalene": ("ABCA", SCALENE, {}),
    "ell": ("abcdefa", ELL, {"shaded": "abcdef"}),
    "trapezium": ("abcda", TRAPEZIUM, {}),
    "halved": ("abcda ac", TRAPEZIUM, {"shaded": "abc"}),
    "crossing": ("AB CD", CROSS | {"P": 2 + 1j}, {}),
    "askew": ("AB CD", CROSS | {"D": 3 - 2j, "P": (11 + 5.5j) / 6}, {}),
    "disc": ("", {"o": 1 + 1j}, {"circle": ("o", 3)}),
    "plotted": ("ABCA", SCALENE, {"axes": True}),
    "unlettered": ("abcda", TRAPEZIUM, {"axes": True, "shaded": "abcd"}),
    "cornered": ("abca", {"a": 0j, "b": 4, "c": 3j}, {"axes": True, "shaded": "abc"}),
    "quartered": (
        "abcda",
        TRAPEZIUM | {"o": 0j, "e": 2j, "f": 10 / 3},
        {"axes": True, "shaded": "ofce"},
    ),
    "enlarged": ("ABCA DEFD", SMALL | {"D": 2 + 2j, "E": 6 + 2j, "F": 2 + 4j}, {"axes": True}),
    "points": ("", {"P": -2 + 3j, "Q": 4 - 1j}, {"axes": True}),
    "graph": ("ab", {"a": -2.7 - 4.4j, "b": 2.3 + 5.6j}, {"axes": True}),
    "ring": ("", {"C": 2 + 1j}, {"axes": True, "circle": ("C", 3)}),
}
CASES = """
right | Each small square has side 1 cm. Find the area of triangle ABC. | 6
right | Find the perimeter of triangle ABC. | 12
right | The side length of each small square in the grid is 2. Find BC. | 10
right | Triangle ABC is drawn on a centimetre grid. Work out the length of BC. | 5
right | Each square represents 4 m². What is the area of the triangle? | 24
right | In the 13 × 11 square grid, A, B and C are all lattice points. Find tan∠ABC. | 0.75
right | The vertices of △ABC all lie on grid points. What is the value of sin B? | 0.6
right | In a square grid, each small square has a side length of 1. Find the distance from point A to the line BC. | 2.4
right | The dots are 5 mm apart. Find the length of AB in cm. | 2
right | What is the gradient of BC? | -0.75
scalene | Each square is 1 cm by 1 cm. Calculate the area of triangle ABC. | 19
scalene | Triangle ABC is placed in a grid of unit squares, with all its vertices at grid points. Find AC. | 7.2111
scalene | Find cos∠BAC on the grid. | 0.6668
ell | The diagram shows a shape on a centimetre grid. Find the area of the shaded shape. | 14
ell | A shape is drawn on 1 cm squared paper. Work out the perimeter of the shape. | 18
ell | The area of each small square is 4 cm². The area of the shaded part is ( ) cm². | 56
ell | Assume each side of the square is 1 cm. Find the perimeter of the figure. | 18
trapezium | Here is a trapezium on a grid of 1 cm squares. Work out the area of the trapezium. | 13.5
trapezium | What is the area of the quadrilateral in square units? | 13.5
halved | Each small square has side 1 cm. Find the area of the shaded region. | 9
crossing | A, B, C and D are grid points, and AB meets CD at P. Find the measure of angle APC. | 90
askew | A, B, C and D are grid points. AB and CD intersect at P. Find the length of AP. | 2.0497
disc | Each grid square has side 1 cm. Find the area of the circle. | 28.274
plotted | Write down the coordinates of B. | (4, -1)
plotted | Find the midpoint of AC. | (-1, 1)
plotted | Triangle ABC is graphed on the set of axes below. Find the area of triangle ABC. | 19
plotted | Find the slope of AC. | 1.5
plotted | Triangle ABC is reflected in the y-axis. What are the coordinates of the image of B? | (-4, -1)
plotted | Point C is rotated 90° clockwise about the origin. Find the coordinates of its image. | (4, -1)
plotted | Find the equation of the line through A and C. | y = 1.5x + 2.5
plotted | ABCD is a parallelogram. Find the coordinates of D. | (-6, 3)
unlettered | Find the area of the shaded shape. | 13.5
unlettered | Find the area of the quadrilateral. | 13.5
cornered | Find the area of the shaded triangle. | 6
points | What is the distance between P and Q? | 7.2111
points | M is the midpoint of PQ. Find the coordinates of M. | (1, 1)
graph | Find the gradient of the line. | 2
graph | What is the equation of the line shown? | y = 2x + 1
quartered | Find the area of the shaded region. | 5.3333
right | On the grid, AB = 8 cm. Find the area of triangle ABC. | 24
right | In triangle ABC, AB = 12, AC = 5 and angle BAC = 90°. Find BC. | 13
right | Triangle ABC is on a centimetre grid. Each square represents 5 m. Find BC. | 25
plotted | In triangle ABC, AB = 12, AC = 5 and angle BAC = 90°. Find BC. | 13
enlarged | Triangle DEF is the image of triangle ABC after a dilation about the origin. What is the scale factor? | 2
graph | The line L is drawn on the grid. Find an equation for L. | y = 2x + 1
graph | Use the graph to find the slope of the line. | 2
points | Find the distance between the two points. | 7.2111
ell | The figure is made up of unit squares. Find the area of the figure. | 14
ring | Find the equation of the circle. | (x - 2)² + (y - 1)² = 9
"""  # noqa: E501


@cache
def figure(name):
    paths, points, options = FIGURES[name]
    return on_grid(paths, points, **options)


@pytest.mark.parametrize(
    ("name", "text", "key"), [c.split(" | ") for c in CASES.strip().split("\n")]
)
def test_a_question_on_a_grid_gets_its_answer(name, text, key):
    result = solve(figure(name), text)
    assert result.status in ("verified", "computed"), result.message
    if key.lstrip("-").replace(".", "").isdecimal():
        assert result.value == pytest.approx(float(key), rel=1e-4)
    else:
        assert result.answer.replace("−", "-") == key


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("right", "Write down the coordinates of B."),
        ("right", "Find the equation of the line BC."),
        ("right", "Each small square has side 1 cm. Each square has an area of 9 cm². Find BC."),
        ("right", "Each small square has a diagonal of 2 cm. Find BC."),
        ("right", "Each small square has side 1/2 cm. Find BC."),
        ("right", "The grid has an area of 572 cm². Find BC."),
        ("right", "Each small square is 2 cm by 3 cm. Find BC."),
        ("plotted", "Find the coordinates of D."),
        ("graph", "Find the length of the line."),
    ],
)
def test_what_the_grid_does_not_settle_gets_no_sure_answer(name, text):
    assert solve(figure(name), text).status not in ("verified", "computed")


def test_an_answer_lists_its_assumed_scale_and_reads_back():
    assert "side of 1" in solve(figure("right"), "Find BC.").assumptions[0]
    for text in (
        "Each square has side 2 cm. Find BC.",
        "Each square has side 2 cm. Find sin B × BC.",
    ):
        result = solve(figure("right"), text)
        again = solve(figure("right"), " ".join([*result.givens, result.goal]))
        assert result.value and again.value == pytest.approx(result.value)


def test_a_doubtful_grid_or_a_point_between_nodes_leaves_the_answer_unverified():
    diagram = figure("plotted")
    unsure = diagram.replace(grid=diagram.grid.model_copy(update={"confidence": 0.4}))
    halfway = on_grid("", {"P": 1.5 + 2j, "Q": 4 + 2j}, axes=True)
    for result in (solve(unsure, "Find the slope of AC."), solve(halfway, "Find PQ.")):
        assert result.status == "unverified" and "on the grid" in result.message


def test_a_figure_that_ignores_its_squared_paper_is_not_measured_by_it():
    diagram = on_grid("ABCA", {"A": 1 + 1j, "B": 4.3 + 1.7j, "C": 0.7 + 4.3j})
    assert solve(diagram, "Find the area of triangle ABC.").value is None


def sketch(points, paths, renamed=(), **labels):
    drawing = Drawing(**points)
    drawing.join(*paths.split())
    drawing.label(**labels)
    diagram, texts = drawing.figure(STYLE).diagram, dict(renamed)
    symbols = [s.model_copy(update={"text": texts.get(s.text, s.text)}) for s in diagram.symbols]
    return diagram.replace(symbols=symbols)


def test_coordinates_that_are_printed_beside_points_need_no_grid():
    diagram = sketch(TRIANGLE, "ABCA", {"A": "A(-1,2)", "B": "B(5,2)", "C": "C(-1,10)"})
    assert solve(diagram, "Find the area of triangle ABC.").value == 24
    assert solve(diagram, "Find the midpoint of BC.").answer == "(2, 6)"
    assert solve(diagram, "Find tan∠ACB.").value == pytest.approx(0.75)


EAST, WEST = polar(90 - 65, 2), polar(90 - 250, 2)
NORTHS = {"A": 0, "N": 1.2j}
VOYAGE = NORTHS | {"B": EAST, "m": EAST + 1.2j, "C": EAST + polar(90 - 155, 1.5)}


@pytest.mark.parametrize(
    ("points", "labels", "text", "value"),
    [
        (NORTHS | {"B": EAST}, {"NAB": "065°"}, "Write down the bearing of B from A.", 65),
        (NORTHS | {"B": EAST}, {"NAB": "65°"}, "Work out the bearing of A from B.", 245),
        (NORTHS | {"B": WEST}, {"NAB": "110°"}, "Find the bearing of B from A.", 250),
        (NORTHS | {"B": WEST}, {"NAB": "250°"}, "What is the bearing of A from B?", 70),
        (VOYAGE, {"NAB": "65°", "ABC": "90°"}, "Find the bearing of C from B.", 155),
        (
            VOYAGE,
            {"NAB": "65°", "mBC": "155°", "AB": "8 km", "BC": "6 km"},
            "Calculate the bearing of C from A.",
            101.87,
        ),
        (
            VOYAGE,
            {"NAB": "65°", "mBC": "155°", "AB": "8 km", "BC": "6 km"},
            "How far is C from A?",
            10,
        ),
    ],
)
def test_bearings_are_read_from_north_lines(points, labels, text, value):
    paths = "NABC Bm" if "C" in points else "NAB"
    result = solve(sketch(points, paths, **labels), text)
    assert result.status in ("verified", "computed"), result.message
    assert result.value == pytest.approx(value, abs=0.01)
