import pytest

from annotate import edits
from gold_core import InputError
from gold_core.diagram import Target
from tests.annotate.drawn import DIAGRAM, POINTS, angle, element, relations_of, target_of


@pytest.mark.parametrize(
    ("position", "relations"),
    [
        ((180, 261), {"lAB": "online"}),
        ((310, 110), {"c0": "oncircle"}),
        ((300, 260), {}),
        ((180, 270), {}),
    ],
)
def test_a_new_point_lies_on_what_passes_through_it(position, relations):
    diagram = edits.add_point(DIAGRAM, *position)
    added = diagram.points[-1]
    assert ((added.x, added.y), added.origin) == (position, "person")
    assert relations_of(diagram, added.id) == relations


def test_a_new_line_takes_the_points_at_its_ends_and_along_it():
    diagram = edits.add_line(DIAGRAM, (310, 110), (431, 111))
    line = diagram.lines[-1]
    assert diagram.points_on(line) == [diagram.points[-1].id, "pO", "pE"]
    assert line.end == POINTS["E"]
    assert relations_of(diagram, "pO")[line.id] == "online"


def test_a_line_that_continues_another_becomes_one_with_it_and_keeps_its_links():
    marked = edits.add_symbol(DIAGRAM, "parallel", (195, 255, 205, 265))
    diagram = edits.add_line(marked, POINTS["A"], (300, 260))
    line = diagram.lines[-1]
    assert len(diagram.lines) == len(DIAGRAM.lines)
    assert {line.start, line.end} == {POINTS["B"], (300, 260)}
    assert relations_of(diagram, "pA") == {line.id: "online", "lAC": "endpoint"}
    assert target_of(diagram, marked.symbols[-1].id) == Target(kind="line", shape=line.id)
    assert target_of(diagram, "s3") == target_of(DIAGRAM, "s3")


def test_a_shortened_line_lets_go_of_the_points_beyond_it():
    diagram = edits.change_line(DIAGRAM, "lAB", start=POINTS["D"])
    assert relations_of(diagram, "pA") == {"lAC": "endpoint"}
    assert relations_of(diagram, "pD") == {"lAB": "endpoint"}


def test_an_arc_has_only_the_points_of_its_drawn_part():
    diagram = edits.change_circle(DIAGRAM, "c0", arcs=[(45, 90)])
    assert diagram.points_on(diagram.circles[0]) == ["pF"]


def test_a_new_circle_has_a_centre():
    diagram = edits.add_circle(DIAGRAM, 150, 160, 134.5)
    circle = diagram.circles[-1]
    assert diagram.positions[diagram.centre_of(circle)] == (150, 160)
    assert set(diagram.points_on(circle)) == {"pA", "pB", "pC"}


def test_lines_follow_their_end_point():
    diagram = edits.move(DIAGRAM, "pC", 20, -10)
    assert element(diagram, "lBC").end == element(diagram, "lAC").end == (80, 50)
    assert relations_of(diagram, "pC") == relations_of(DIAGRAM, "pC")


@pytest.mark.parametrize(("dy", "relations"), [(8, {"lAB": "online"}), (40, {})])
def test_a_point_stays_on_its_line_until_moved_well_off_it(dy, relations):
    assert relations_of(edits.move(DIAGRAM, "pD", 0, dy), "pD") == relations


def test_a_point_moved_onto_another_hands_over_its_relations():
    doubled = edits.add_point(DIAGRAM, 60, 70)
    double = doubled.points[-1].id
    doubled = edits.link(doubled, "s5", Target(kind="segment", points=("pA", double)))
    diagram = edits.move(doubled, double, 0, -10)
    assert diagram.points == DIAGRAM.points
    assert diagram.incidences == DIAGRAM.incidences
    assert target_of(diagram, "s5") == target_of(DIAGRAM, "s5")


def test_a_line_moves_with_its_ends_and_a_circle_with_its_centre():
    diagram = edits.move(edits.move(DIAGRAM, "lBC", -20, 0), "c0", 5, 5)
    assert [diagram.positions[p] for p in ("pB", "pC", "pO")] == [(40, 260), (40, 60), (375, 115)]
    assert element(diagram, "lAB").end == (40, 260)
    assert diagram.centre_of(diagram.circles[0]) == "pO"


def test_deleting_a_point_takes_its_relations_and_its_place_among_the_candidates():
    diagram = edits.delete(DIAGRAM, "pB")
    assert not relations_of(diagram, "pB")
    assert [target_of(diagram, symbol) for symbol in ("sB", "s3", "sRight")] == [None] * 3
    assert len(next(link for link in diagram.links if link.symbol == "s5").candidates) == 2
    assert diagram.symbols == DIAGRAM.symbols


def test_an_angle_outlives_a_point_on_its_arm():
    assert target_of(edits.delete(DIAGRAM, "pA"), "sRight") == angle("DBC")


def test_a_deleted_shape_takes_the_points_that_nothing_else_speaks_of():
    assert set(DIAGRAM.positions) - set(edits.delete(DIAGRAM, "c0").positions) == {"pF"}


def test_deleting_a_line_takes_the_lengths_and_angles_along_it():
    diagram = edits.delete(DIAGRAM, "lAB")
    assert [target_of(diagram, symbol) for symbol in ("s3", "sRight")] == [None, None]
    assert target_of(diagram, "s5") == target_of(DIAGRAM, "s5")


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        ({"op": "add_point", "x": 60, "y": 60}, "a point here already"),
        ({"op": "add_point", "x": -5, "y": 60}, "outside the picture"),
        ({"op": "add_point", "x": float("nan"), "y": 60}, "finite"),
        ({"op": "add_line", "start": [9, 9], "end": [10, 9]}, "two different ends"),
        ({"op": "add_circle", "x": 9, "y": 9, "radius": 1}, "too small"),
        ({"op": "change_circle", "circle": "c0", "arcs": [[0, 0]]}, "between 0 and 360"),
        ({"op": "change_line", "line": "c0", "dashed": True}, "no line with the id c0"),
        ({"op": "delete", "element": "p99"}, "no element with the id p99"),
        ({"op": "move", "element": "pA"}, "dx"),
        ({"op": "move", "element": "pE", "dx": -60, "dy": 0}, "one of E and O"),
        ({"op": "move", "element": "pB", "dx": 180, "dy": 0}, "two different ends"),
        ({"op": "explode"}, "no edit called 'explode'"),
    ],
)
def test_an_impossible_edit_is_refused_with_the_reason(edit, reason):
    with pytest.raises(InputError, match=reason):
        edits.apply(DIAGRAM, edit)
