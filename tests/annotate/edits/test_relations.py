import pytest

from annotate import edits
from gold_core import InputError
from gold_core.diagram import Target
from tests.annotate.drawn import DIAGRAM, angle, element, point, relations_of, segment, target_of


def arc(ends):
    return Target(kind="arc", points=tuple(f"p{name}" for name in ends), shape="c0")


def test_a_link_is_the_persons_and_keeps_the_models_candidates():
    link = edits.link(DIAGRAM, "s5", segment("BC")).links[-1]
    assert (link.target, link.origin, link.confidence) == (segment("BC"), "person", 1)
    assert len(link.candidates) == 3


def test_a_number_linked_to_an_angle_is_in_degrees():
    assert element(edits.link(DIAGRAM, "s5", angle("BAC")), "s5").role == "degree"


def test_a_points_new_name_displaces_its_old_one():
    diagram = edits.link(DIAGRAM, "sA", point("B"))
    assert (target_of(diagram, "sA"), target_of(diagram, "sB")) == (point("B"), None)


@pytest.mark.parametrize(
    ("role", "typed", "target"),
    [
        ("len", "BC", segment("BC")),
        ("len", " b c ", segment("BC")),
        ("len", "arc FE", arc("EF")),
        ("len", "Major arc EF", arc("FE")),
        ("degree", "∠BAC", angle("BAC")),
        ("degree", "<BAC", angle("BAC")),
        ("degree", "angle BAC", angle("BAC")),
        ("line", "AD", Target(kind="line", shape="lAB")),
        ("line", "L1", Target(kind="line", shape="lBC")),
        ("area", "circle O", Target(kind="circle", shape="c0")),
        ("area", "ABC", Target(kind="region", points=("pA", "pB", "pC"))),
        ("len", "", None),
    ],
)
def test_a_target_can_be_typed(role, typed, target):
    diagram = edits.link_by_name(edits.change_symbol(DIAGRAM, "s5", role=role), "s5", typed)
    assert target_of(diagram, "s5") == target


def test_a_typed_name_means_the_point_that_has_it_with_this_question():
    diagram = edits.link_by_name(DIAGRAM, "s5", "OG", question="Find F.")
    assert target_of(diagram, "s5") == segment("OF")


def test_an_incidence_is_removed_and_made():
    parted = edits.relate(DIAGRAM, "pD", "lAB", None)
    assert relations_of(parted, "pD") == {}
    assert relations_of(edits.relate(parted, "pD", "lAB", "online"), "pD") == {"lAB": "online"}


def test_a_line_grows_to_a_point_beyond_it():
    diagram = edits.add_point(DIAGRAM, 300, 261)
    diagram = edits.relate(diagram, diagram.points[-1].id, "lAB", "endpoint")
    assert element(diagram, "lAB").start == (300, 261)
    assert relations_of(diagram, "pA")["lAB"] == "online"


def test_a_new_centre_replaces_the_old():
    diagram = edits.add_point(DIAGRAM, 376, 110)
    added = diagram.points[-1].id
    assert edits.relate(diagram, added, "c0", "center").centre_of(diagram.circles[0]) == added


def test_a_leader_is_made_and_goes_with_its_arrow():
    diagram = edits.lead(DIAGRAM, "s5", ["sArrow"])
    assert [(leader.symbol, leader.via) for leader in diagram.leaders] == [("s5", ("sArrow",))]
    assert not edits.lead(diagram, "s5", []).leaders
    assert not edits.delete(diagram, "sArrow").leaders


def test_confirming_changes_only_who_says_so():
    link = next(link for link in edits.confirm(DIAGRAM, "s5").links if link.symbol == "s5")
    assert (link.target, link.origin, link.confidence) == (segment("AC"), "person", 1)


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        ({"op": "link", "symbol": "s5", "target": point("A")}, "length .* not on a single point"),
        ({"op": "link", "symbol": "sRight", "target": segment("AB")}, "belongs on an angle"),
        ({"op": "link", "symbol": "sArrow", "target": segment("AB")}, "no link of its own"),
        ({"op": "link", "symbol": "s5", "target": arc("AE")}, "must lie on its circle"),
        ({"op": "link_by_name", "symbol": "s5", "name": "AZ"}, "No point is named Z"),
        ({"op": "link_by_name", "symbol": "s5", "name": "AA"}, "2 different points"),
        ({"op": "link_by_name", "symbol": "s5", "name": "∠A"}, "three points"),
        ({"op": "relate", "point": "pC", "shape": "lAB", "kind": "online"}, "too far from the"),
        ({"op": "relate", "point": "pE", "shape": "c0", "kind": "center"}, "circle's centre"),
        ({"op": "relate", "point": "pD", "shape": "lAB", "kind": "center"}, "lies on a line"),
        ({"op": "lead", "symbol": "s5", "via": ["s3"]}, "ties a text to an arrow"),
    ],
)
def test_an_impossible_edit_is_refused_with_the_reason(edit, reason):
    with pytest.raises(InputError, match=reason):
        edits.apply(DIAGRAM, edit)
