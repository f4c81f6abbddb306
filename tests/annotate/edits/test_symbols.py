import pytest

from annotate import edits
from gold_core import InputError
from gold_core.diagram import Target, printed_names
from tests.annotate.drawn import DIAGRAM, angle, element, point, segment, target_of


def box_at(x, y):
    return (x - 6, y - 6, x + 6, y + 6)


@pytest.mark.parametrize(
    ("kind", "text", "place", "role", "target"),
    [
        ("text", "F", (380, 185), "point", point("F")),
        ("text", "2x", (40, 150), "len", segment("BC")),
        ("text", "40°", (205, 248), "degree", angle("DAC")),
        ("text", "90°", (420, 165), "degree", Target(kind="arc", points=("pE", "pF"), shape="c0")),
        ("text", "9 cm²", (370, 80), "area", Target(kind="circle", shape="c0")),
        ("bar", "", (90, 260), "other", segment("DB")),
        ("parallel", "", (60, 150), "other", Target(kind="line", shape="lBC")),
        ("head", "", (60, 150), "other", None),
    ],
)
def test_a_new_symbol_takes_its_role_from_its_text_and_the_nearest_target(
    kind, text, place, role, target
):
    diagram = edits.add_symbol(DIAGRAM, kind, box_at(*place), text)
    added = diagram.symbols[-1]
    assert (added.role, target_of(diagram, added.id)) == (role, target)


def test_a_new_arrow_is_tied_to_the_nearest_measure():
    (leader,) = edits.add_symbol(DIAGRAM, "arrow", box_at(215, 275)).leaders
    assert leader.symbol == "s3"


def test_new_text_keeps_the_link():
    diagram = edits.change_symbol(DIAGRAM, "s5", text="2x+1")
    assert (element(diagram, "s5").text, target_of(diagram, "s5")) == ("2x+1", segment("AC"))


@pytest.mark.parametrize("change", [{"text": "50°"}, {"role": "degree"}, {"kind": "angle"}])
def test_a_class_that_cannot_keep_the_link_takes_the_nearest_that_fits(change):
    assert target_of(edits.change_symbol(DIAGRAM, "s3", **change), "s3").kind in ("angle", "arc")


def test_an_arrow_that_becomes_a_mark_leads_nothing():
    diagram = edits.lead(DIAGRAM, "s5", ["sArrow"])
    assert edits.change_symbol(diagram, "sArrow", kind="head").leaders
    assert not edits.change_symbol(diagram, "sArrow", kind="bar").leaders


def test_renaming_a_point_changes_its_label():
    assert element(edits.rename(DIAGRAM, "pA", "K"), "sA").text == "K"


@pytest.mark.parametrize("unlabelled", ["pF", "lAB", "c0"])
def test_a_name_without_a_label_leaves_nothing_when_removed(unlabelled):
    named = edits.rename(DIAGRAM, unlabelled, "m")
    assert printed_names(named)[unlabelled] == "m"
    assert edits.rename(named, unlabelled, "") == DIAGRAM


def test_naming_a_point_uses_a_loose_label_with_that_text():
    diagram = edits.rename(edits.unlink(DIAGRAM, "sE"), "pF", "E")
    assert target_of(diagram, "sE") == point("F")
    assert len(diagram.symbols) == len(DIAGRAM.symbols)


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        ({"op": "rename", "element": "pF", "name": "A"}, "Another point is already named A."),
        ({"op": "change_symbol", "symbol": "sB", "text": "A"}, "already named A"),
        ({"op": "add_symbol", "kind": "text", "box": box_at(9, 9), "text": " "}, "needs its text"),
        ({"op": "change_symbol", "symbol": "s5", "box": [9, 9, 9, 30]}, "too small"),
        ({"op": "change_symbol", "symbol": "s5", "text": "9" * 201}, "at most 200"),
    ],
)
def test_an_impossible_edit_is_refused_with_the_reason(edit, reason):
    with pytest.raises(InputError, match=reason):
        edits.apply(DIAGRAM, edit)
