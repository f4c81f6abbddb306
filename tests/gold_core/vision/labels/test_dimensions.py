"""A dimension line's ink is no part of the figure or of its label."""

import pytest

from gold_core.diagram import Leader
from gold_core.vision.labels.dimensions import without_dimension_signs, without_dimension_strokes
from tests.diagrams import figure, with_symbol, with_text

CORNERS = {"p0": (100, 50), "p1": (100, 200), "p2": (300, 200)}
SIDES = ["p0 p1", "p1 p2", "p0 p2"]


def measured(diagram):
    diagram = with_text(diagram, "len", "12", at=(200, 260))
    for head in ((105, 260), (295, 260)):
        diagram = with_symbol(diagram, "head_len", at=head)
    label, *via = (symbol.id for symbol in diagram.symbols[-3:])
    return diagram.replace(incidences=[], leaders=[Leader(symbol=label, via=via)])


def shape(diagram):
    return diagram.positions, {(line.start, line.end) for line in diagram.lines}


@pytest.mark.parametrize(
    ("points", "runs"),
    [
        ({"p3": (300, 270)}, [*SIDES, "p2 p3"]),
        ({"p3": (300, 225)}, [*SIDES, "p3 p2"]),
        ({"p3": (100, 270)}, ["p0 p1 p3", "p1 p2", "p0 p2"]),
        ({"p3": (300, 210), "p4": (300, 240)}, [*SIDES, "p3 p4"]),
        ({"p3": (105, 260), "p4": (180, 260)}, [*SIDES, "p3 p4"]),
    ],
    ids=["a long bar", "part of a bar", "a side run on", "a loose bar", "the line itself"],
)
def test_a_dimensions_strokes_are_taken_back(points, runs):
    read = measured(figure(CORNERS | points, runs))
    assert shape(without_dimension_strokes(read)) == shape(figure(CORNERS, SIDES))


def test_a_named_end_beside_a_dimension_stays():
    read = figure(CORNERS | {"p3": (300, 265)}, [*SIDES, "p2 p3"])
    read = measured(with_text(read, "point", "D", at=(310, 268)))
    assert shape(without_dimension_strokes(read)) == shape(read)


@pytest.mark.parametrize("bottom", [260, 290])
def test_parallels_whose_distance_is_given_stay(bottom):
    points = {"p0": (100, 50), "p1": (100, bottom), "p2": (300, 50), "p3": (300, bottom)}
    read = measured(figure(points, ["p0 p1", "p2 p3"]))
    assert shape(without_dimension_strokes(read)) == shape(read)


def test_no_point_is_where_a_dimension_line_crosses_a_circle():
    points = {"p0": (100, 220), "p1": (300, 220), "p2": (150, 220), "p3": (130, 260)}
    read = measured(figure(points, ["p0 p2 p1"], [("p0", 50, "p2 p3")]))
    assert list(without_dimension_strokes(read).positions) == ["p0", "p1", "p2"]


@pytest.mark.parametrize(
    ("read", "meant"),
    [("-25 mm", "25 mm"), ("+12 ft-", "12 ft"), ("x-3-", "x-3"), ("-2x+30", "-2x+30"), ("-", "-")],
)
def test_a_dimension_line_is_no_sign_of_its_label(read, meant):
    readings = {"s0": [(read, 0.9)], "other": [("-4", 0.9)]}
    assert without_dimension_signs(readings, measured(figure(CORNERS, SIDES))) == {
        "s0": [(meant, 0.9)],
        "other": [("-4", 0.9)],
    }
