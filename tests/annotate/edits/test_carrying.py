"""A new reading keeps a person's corrections."""

from annotate import edits
from annotate.edits.carrying import carried_over
from annotate.edits.identity import with_fresh_ids
from gold_core.diagram import printed_names
from tests.annotate.drawn import DIAGRAM, element, relations_of, segment, target_of

CIRCLE = ("c0", "pO", "pE", "pF", "sO", "sE")


def read(diagram=DIAGRAM):
    """As the model would read it again: with other ids, and half a pixel off."""
    points = [point.model_copy(update={"x": point.x + 0.5}) for point in diagram.points]
    return with_fresh_ids(diagram.replace(points=points))


def history_of(*steps, start=DIAGRAM):
    versions = [start]
    for step in steps:
        versions.append(edits.apply(versions[-1], step))
    return versions


def test_changes_additions_and_removals_all_stay():
    history = history_of(
        {"op": "change_symbol", "symbol": "s3", "text": "8"},
        {"op": "link_by_name", "symbol": "s5", "name": "BC"},
        {"op": "move", "element": "pD", "dx": 40, "dy": 0},
        {"op": "rename", "element": "pF", "name": "Z"},
        {"op": "delete", "element": "sArrow"},
        {"op": "unlink", "symbol": "sRight"},
        {"op": "relate", "point": "pE", "shape": "c0", "kind": None},
    )
    again = carried_over(history, read())
    assert {one.id for one in again.elements} == {one.id for one in history[-1].elements}
    assert (element(again, "s3").text, target_of(again, "s3")) == ("8", segment("AB"))
    assert (target_of(again, "s5"), target_of(again, "sRight")) == (segment("BC"), None)
    assert (again.positions["pD"], again.positions["pE"]) == ((160, 260), (430.5, 110))
    assert (printed_names(again)["pF"], relations_of(again, "pE")) == ("Z", {})


def test_the_models_own_elements_go_with_a_crop_and_come_back_without_it():
    cropped = carried_over([DIAGRAM], read(edits.delete_many(DIAGRAM, CIRCLE)))
    assert not cropped.circles
    whole = carried_over([DIAGRAM, cropped], read())
    assert relations_of(whole, "pO") == {"c0": "center"}


def test_a_corrected_label_outside_the_crop_stays_with_what_it_names():
    history = history_of({"op": "link_by_name", "symbol": "s5", "name": "OE"})
    again = carried_over(history, read(edits.delete_many(DIAGRAM, CIRCLE)))
    assert target_of(again, "s5") == segment("OE")
