"""A person's corrections of a solid, and the answers that follow."""

from math import pi

import pytest

from annotate import edits
from gold_core.diagram import Diagram
from gold_core.diagram.description import describe
from gold_core.errors import InputError
from gold_core.reasoning import solve
from tests.annotate.drawn_solid import CYLINDER

VOLUME = "Find the volume of the solid."


def answer(diagram, question=VOLUME):
    result = solve(diagram, question)
    return result.status, result.value and pytest.approx(result.value / pi)


def test_a_doubtful_link_is_unverified_and_named_until_a_person_settles_it():
    assert answer(CYLINDER) == ("unverified", 360)
    assert "the label 6 cm as the radius" in solve(CYLINDER, VOLUME).message
    assert answer(edits.confirm(CYLINDER, "s0")) == ("verified", 360)
    assert answer(edits.measure(CYLINDER, "s0", "solid0", "diameter")) == ("verified", 90)


def test_a_fitted_solid_does_not_take_a_question_about_something_flat():
    assert solve(CYLINDER, "Find x.").is_solid
    assert not solve(CYLINDER, "Find the area of the shaded square.").is_solid


def test_another_kind_keeps_the_measures_that_it_has():
    sure = edits.confirm(CYLINDER, "s0")
    assert answer(edits.change_solid(sure, "solid0", "cone")) == ("verified", 120)
    ball = edits.change_solid(sure, "solid0", "sphere")
    assert [dimension.measure for dimension in ball.dimensions] == ["radius"]
    assert answer(ball) == ("unsolved", None)  # the 10 is now tied to nothing
    assert answer(edits.delete(ball, "s1")) == ("verified", 288)


def test_a_solid_that_was_missed_can_be_declared():
    bare = edits.change_solid(CYLINDER, "solid0", None)
    assert not bare.solids and not bare.dimensions
    diagram = edits.apply(bare, {"op": "add_solid", "kind": "cone"})
    for symbol, measure in (("s0", "radius"), ("s1", "slant height")):
        diagram = edits.measure(diagram, symbol, diagram.solids[0].id, measure)
    assert answer(diagram) == ("verified", 96)
    assert "The slant height of the cone is 10 cm." in describe(diagram)
    assert Diagram.model_validate_json(diagram.model_dump_json()) == diagram


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        ({"op": "measure", "symbol": "s0", "solid": "solid0", "measure": "width"}, "has no width"),
        ({"op": "measure", "symbol": "s0", "solid": "gone", "measure": None}, "no solid"),
        ({"op": "change_solid", "solid": "solid0", "kind": "teapot"}, "kind"),
    ],
)
def test_an_impossible_edit_is_refused(edit, words):
    with pytest.raises(InputError, match=words):
        edits.apply(CYLINDER, edit)
