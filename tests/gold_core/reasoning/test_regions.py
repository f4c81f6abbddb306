"""Areas and perimeters of composite figures and shaded regions."""

import math

import pytest

from gold_core.reasoning import solve
from tests.sketches import polar, sketch

CENTRE = {"O": 150 + 150j}
SQUARE = CENTRE | {name: polar(45 + 90 * n) for n, name in enumerate("ABCD")}
SECTOR = CENTRE | {"A": polar(0), "B": polar(120)}
RING = CENTRE | {"A": polar(0, 50), "B": polar(0)}
ELL = {"A": 0j, "B": 80 + 0j, "C": 80 + 100j, "D": 200 + 100j, "E": 200 + 160j, "F": 160j}
WINDOW = {"A": 50 + 150j, "B": 250 + 150j, "C": 250 + 300j, "D": 50 + 300j} | CENTRE
PAIR = {"A": 0j, "B": 100j, "C": 80 + 100j, "D": 200 + 0j, "E": 200 + 200j, "F": 360 + 200j}
AREA = "Find the area of the shaded region."


def window(arc):
    diagram = sketch(WINDOW, "BC CD DA", "CD=8 BC=6", "O:AB")
    return diagram.replace(circles=[diagram.circles[0].model_copy(update={"arcs": (arc,)})])


def ell():
    return sketch(ELL, "AB BC CD DE EF FA", "AB=4 BC=5 EF=10 FA=8")


def sector(lines, *shades):
    return sketch(SECTOR, lines, "OA=6 (AB=120", "O:AB", shades)


def inscribed(*shades):
    return sketch(SQUARE, "AB BC CD DA", "AB=2", "O:ABCD", shades)


@pytest.mark.parametrize(
    ("diagram", "text", "value"),
    [
        (ell(), "Find the area of the figure.", 50),
        (ell(), "Find the perimeter of the figure.", 36),
        (window((180, 180)), "Find the area of the figure.", 48 + 8 * math.pi),
        (window((0, 180)), "Find the area of the figure.", 48 - 8 * math.pi),
        (window((180, 180)), "Find the perimeter of the figure.", 20 + 4 * math.pi),
        (sector("OA OB", polar(60, 50)), AREA, 12 * math.pi),
        (sector("OA OB", polar(240, 50)), AREA, 24 * math.pi),
        (sector("OA OB", polar(240, 50)), "Find the area of the unshaded region.", 12 * math.pi),
        (sector("OA OB AB", polar(60, 80)), AREA, 12 * math.pi - 9 * math.sqrt(3)),
        (inscribed(*(polar(90 * n, 90) for n in range(4))), AREA, 2 * math.pi - 4),
        (inscribed(polar(0, 90)), AREA, math.pi / 2 - 1),
        (sketch(RING, "OAB", "OA=3 AB=2", "O:A O:B", [polar(90, 75)]), AREA, 16 * math.pi),
    ],
)
def test_a_region_is_measured_by_its_boundary(diagram, text, value):
    result = solve(diagram, text, seconds=60)
    assert (result.status, result.value) == ("verified", pytest.approx(value))


def test_square_corners_are_listed_as_assumed():
    assumptions = solve(ell(), "Find the area of the figure.", seconds=60).assumptions
    assert assumptions
    assert all(sentence.endswith("= 90°, as it looks.") for sentence in assumptions)


def test_colours_tell_two_figures_apart():
    shades = [(20 + 80j, "green"), (240 + 160j, "blue")]
    diagram = sketch(PAIR, "AB BC CA DE EF FD", "AB=3 DE=6", shades=shades)
    text = (
        "For the pair of similar figures, find the scale factor from the blue to the green figure."
    )
    assert solve(diagram, text).value == 2


def test_which_sector_is_shaded_is_not_guessed():
    result = solve(sector("OA OB"), "Find the area of the shaded sector.")
    assert result.value is None
    assert "no shaded region was read" in result.message
