import pytest

from gold_core import reasoning, solve
from tests.sketches import RIGHT_TRIANGLE, polar, sketch, triangle

FRONT = {"A": 200j, "B": 150 + 200j, "C": 150 + 80j, "D": 80j}
BOX = FRONT | {back: at + 60 - 50j for back, at in zip("EFGH", FRONT.values(), strict=True)}
PYRAMID = {"A": 200j, "B": 150 + 200j, "C": 230 + 150j, "D": 80 + 150j, "S": 120 + 10j}


def dashed(diagram, count):
    """With its last lines dashed."""
    first = len(diagram.lines) - count
    lines = [line.model_copy(update={"dashed": n >= first}) for n, line in enumerate(diagram.lines)]
    return diagram.replace(lines=lines)


@pytest.mark.parametrize(
    "opening",
    [
        "The figure shows a cone.",
        "ABC is a face of a tetrahedron.",
        "In ABCD-A_1B_1C_1D_1, AB = 3.",
        "A cylindrical glass holds a straw AC.",
        "AB is perpendicular to plane BCD.",
    ],
)
def test_a_question_about_a_solid_gets_no_plane_answer(opening):
    result = solve(text=f"{opening} Find AC.", diagram=right_triangle())
    assert (result.status, result.value, result.is_solid) == ("unsolved", None, True)


@pytest.mark.parametrize(
    "text",
    [
        "Find the cube root of AB.",
        "Find the length of the solid line.",
        "A cylindrical pipe has the cross-section shown. Find AC.",
        "The points lie in a plane and AB = 3. Find AC.",
    ],
)
def test_other_senses_of_those_words_are_plane(text):
    assert not reasoning.solve(right_triangle(), text).is_solid


def right_triangle():
    return triangle("AB=3 BC=4 <ABC=right", RIGHT_TRIANGLE)


def test_a_box_is_told_by_its_drawing():
    """In the plane, the three angles at C would add up to 360°."""
    box = sketch(BOX, "AB BC CD DA BF FG GC GH HD", "<BCD=right <BCG=right")
    assert reasoning.solve(box, "Find angle DCG.").is_solid


def test_a_pyramid_is_told_by_its_hidden_corner():
    pyramid = sketch(PYRAMID, "AB BC SA SB SC DA DC DS")
    assert reasoning.solve(dashed(pyramid, 3), "Find angle ADC.").is_solid
    assert not reasoning.solve(pyramid, "Find angle ADC.").is_solid


def test_a_person_can_say_that_a_figure_is_plane():
    points = {name: polar(60 * n) for n, name in enumerate("ABCDEF")} | {"O": polar(0, 0)}
    tiles = sketch(points, "AB BC CD DE EF FA OA OC OE", "<AOC=120 <COE=120")
    assert reasoning.solve(tiles, "Find angle EOA.").is_solid
    result = reasoning.solve(tiles, "This is a plane figure. Find angle EOA.")
    assert (result.status, result.value, result.unread) == ("verified", 120, ())
