"""Dimension lines that stand in a row."""

import numpy as np
import pytest

from gold_core.diagram import Symbol
from gold_core.vision.labels.leaders import _own_stretch

WHOLE, LEFT = np.array([[0.0, 50], [300, 50]]), np.array([[100.0, 50], [0, 50]])
LABEL = Symbol(id="s0", kind="text", text="14", box=(190, 55, 210, 75))


@pytest.mark.parametrize(("drop", "start"), [(0, 100), (30, 0)])
def test_one_stops_at_its_neighbour_but_not_at_one_in_another_row(drop, start):
    ends = _own_stretch(LABEL, WHOLE, [WHOLE, LEFT + (0, drop)], 20)
    assert ends.round(3).tolist() == [[start, 50], [300, 50]]
