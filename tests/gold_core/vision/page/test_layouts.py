"""Worksheets as schools and publishers lay them out."""

from io import BytesIO

import pytest
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure

from gold_core.vision.page.worksheet import read_worksheet

AREA, SIDE = "Find the area of a square of side 4 cm.", "Work out the length of the longest side."


def triangle(x, y):
    return [(x, y), (x, y + 60), (x + 80, y + 60), (x, y)]


def pdf(*pages):
    """Each page is a list of texts `(x, y, words)` and of paths, in points from its top left."""
    with PdfPages(data := BytesIO()) as document:
        for page in pages:
            figure = Figure((6, 7))
            axes = figure.add_axes((0, 0, 1, 1), xlim=(0, 432), ylim=(504, 0))
            axes.set_axis_off()
            for item in page:
                if isinstance(item, list):
                    axes.plot(*zip(*item, strict=True), color="black", linewidth=0.8)
                else:
                    axes.text(*item, size=9)
            document.savefig(figure)
    return data.getvalue()


COVER = [
    (30, 90, "If your calculator has no π button, take π to be 3.142."),
    (30, 130, "Information for candidates is given below."),
]
EXAM = [
    *[(30, 60, "1"), triangle(150, 60), (60, 150, SIDE), (30, 200, "2")],
    *[(75, 200, "A circle has a radius of 3 m."), (30, 230, "2 (a)"), (75, 230, "Find its area.")],
    *[(30, 270, "2 (b)"), (75, 270, "Find its diameter.")],
]
TABLE = [
    *([(30, y), (400, y)] for y in (60, 80, 110, 220)),
    *([(x, 60), (x, 220)] for x in (30, 58, 350, 400)),
    *[(356, 73, "Marks"), (36, 98, "1."), (64, 98, AREA), (360, 98, "2")],
    *[(36, 168, "2."), (64, 123, SIDE), triangle(120, 140), (360, 168, "3")],
]
DRILL = [
    *[(30, 60, "Date: ________"), (200, 60, "Score: ____ / 2")],
    *[(30, 75, "Find the area of each."), (30, 100, "1)"), triangle(60, 100), (230, 100, "2)")],
    *[triangle(260, 100), (30, 200, "Solve each problem."), (30, 225, f"3) {AREA}")],
    (30, 270, f"Extension: {AREA}"),
]
KEY = [(30, 60, "Answers"), (30, 90, "1) 6 cm"), (30, 110, "2) 8 cm")]
BOOK = [
    *[(20, 60, "In Exercises 1 and 2, find the area of each"), (20, 72, "of these triangles.")],
    *[(20, 95, "1."), triangle(35, 95), (125, 95, "2."), triangle(140, 95)],
    (20, 190, "3. Find the radius of a circle of area 9π."),
    *[
        (250, 60, "*4. REASONING Find the side of a"),
        (250, 72, "square of area 9. (See Example 2.)"),
    ],
]
OF_FIGURE, OF_TRIANGLE = "Find the area of the figure.", "Find the area of the triangle."
PARTS = "A circle has a radius of 3 m. (a) Find its area. (b) Find its diameter."


def problems_of(pages, folder):
    (path := folder / "sheet.pdf").write_bytes(pdf(*pages))
    return [problem for page in read_worksheet([path]) for problem in page.problems]


def test_figures_without_numbers_under_one_instruction_are_a_problem_each(tmp_path):
    figures = [triangle(x, y) for x in (40, 160) for y in (90, 190)]
    problems = problems_of([[(30, 60, "Find the area of each triangle."), *figures]], tmp_path)
    assert [p.question.text for p in problems] == [OF_TRIANGLE] * 4
    assert problems[0].box[2] < problems[1].box[0] and problems[1].box[3] < problems[2].box[1]


@pytest.mark.parametrize(
    ("marks", "words", "names"),
    [
        ("A1 A2 B1 B2", f" {OF_TRIANGLE}", "A1 A2 B1 B2"),
        ("A1 A2 A3 B1", "", "A1 A2 A3 B1"),
        ("1a 1b 2a 2b", "", "1(a) 1(b) 2(a) 2(b)"),
        ("1.1 1.2 2.1 2.2", f" {OF_TRIANGLE}", "1.1 1.2 2.1 2.2"),
    ],
)
def test_a_ruled_grid_is_split_by_its_series(marks, words, names, tmp_path):
    page = [*([(20, y), (420, y)] for y in (70, 180, 290))]
    page += [[(x, 70), (x, 290)] for x in (20, 220, 420)]
    page += [] if words else [(25, 55, "Find the area of each triangle.")]
    for n, mark in enumerate(marks.split()):
        x, y = 25 + 200 * (n % 2), 85 + 110 * (n // 2)
        page += [(x, y, mark + words), triangle(x + 50, y + 12), (x + 25, y + 45, "6 m")]
    problems = problems_of([page], tmp_path)
    assert [p.number for p in problems] == names.split()
    assert all(p.question.text == OF_TRIANGLE and p.figure for p in problems)


def test_indexed_points_and_counted_parts_number_no_problem(tmp_path):
    page = [(30, 40, "A triangle has sides of 3, 4 and 5."), triangle(45, 70), (30, 70, "A1")]
    page += [(30, 135, "A2"), (130, 135, "A3")]
    page += [(30, 180, "(1) Find its area."), (30, 230, "(2) Find its perimeter.")]
    assert [p.number for p in problems_of([page], tmp_path)] == [""]


@pytest.mark.parametrize(
    ("pages", "wanted"),
    [
        ([COVER, EXAM], [(SIDE, True, None), (PARTS, False, None)]),
        (
            [[(60, 60, AREA), (200, 90, "(Total for Question 1 is 2 marks)"), *EXAM[3:]]],
            [(AREA, False, 2), (PARTS, False, None)],
        ),
        ([TABLE], [(AREA, False, 2), (SIDE, True, 3)]),
        ([DRILL, KEY], [(OF_FIGURE, True, None)] * 2 + [(AREA, False, None)] * 2),
        (
            [BOOK],
            [
                *[(OF_TRIANGLE, True, None)] * 2,
                ("Find the radius of a circle of area 9π.", False, None),
                ("Find the side of a square of area 9.", False, None),
            ],
        ),
    ],
    ids=["exam", "number lost", "table", "drill", "textbook"],
)
def test_each_problem_has_its_own_words_figure_and_marks(pages, wanted, tmp_path):
    problems = problems_of(pages, tmp_path)
    assert [(p.question.text, p.figure is not None, p.marks) for p in problems] == wanted
    assert [p.number for p in problems] == [str(n + 1) for n in range(len(wanted))]
