"""Shading that the strokes, as they were read, don't hold in."""

import pytest

from gold_core.reasoning import solve
from tests.sketches import sketch

CORNERS = {"A": 20 + 20j, "B": 260 + 20j, "C": 260 + 200j, "D": 20 + 200j}
ENDS = {"P": 132 + 104j, "Q": 148 + 116j}


@pytest.mark.parametrize(("ends", "diagonal", "value"), [({}, "AC", 24), (ENDS, "AP QC", None)])
def test_shading_does_not_leak_through_a_broken_line(ends, diagonal, value):
    diagram = sketch(CORNERS | ends, f"AB BC CD DA {diagonal}", shades=[200 + 60j], unlabelled="PQ")
    boxed = [symbol.model_copy(update={"box": (0, 0, 9, 9)}) for symbol in diagram.symbols]
    text = "ABCD is a rectangle with AB = 8 and BC = 6. Find the shaded area."
    assert solve(diagram.replace(symbols=boxed), text).value == value
