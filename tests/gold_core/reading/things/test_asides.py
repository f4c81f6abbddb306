"""Clauses beside a pictured solid that say nothing, and their near twins that do."""

import pytest

from gold_core.reading.things.asides import asides


@pytest.mark.parametrize(
    ("clause", "is_aside"),
    [
        ("not counting the joints", True),
        ("if the loss at the seams is ignored", True),
        ("the thickness of the card is not considered", True),
        ("its base area is given in the figure", True),
        ("according to the marked data", True),
        ("the thickness is not negligible", False),
        ("the thickness cannot be ignored", False),
        ("ignoring the seams and the floor", False),
        ("ignoring a thickness of 2 cm", False),
        ("the volume shown in the figure is", False),
        ("half of its height is marked in the figure", False),
    ],
)
def test_an_aside_is_told_from_a_clause_that_matters(clause, is_aside):
    assert bool(list(asides(clause, is_hollow=False))) == is_aside
