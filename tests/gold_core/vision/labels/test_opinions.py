"""What two readers of a label come to, and the spellings that a role admits."""

import numpy as np
import pytest

from gold_core.diagram import Diagram, Symbol
from gold_core.vision.labels.opinions import AGREED, DISPUTED, ONE_READER, with_second_opinions
from gold_core.vision.labels.spelling import spelt


@pytest.mark.parametrize(
    ("first", "chance", "second", "expected"),
    [
        ("1 cm", 0.6, ("11cm", 0.99), ("11 cm", DISPUTED)),
        ("13", 0.6, ("18", 0.85), ("13", DISPUTED)),
        ("13", 0.5, ("13", 0.99), ("13", AGREED)),
        ("6", 0.6, ("G", 0.99), ("G", ONE_READER)),
        ("45°", 0.6, ("450", 0.99), ("45°", 0.95)),
        ("13", 0.6, ("18", 0.5), ("13", 0.95)),
        ("10", 0.99, ("40", 0.99), ("10", 0.95)),
    ],
)
def test_a_fairly_sure_number_is_weighed_against_ocr(first, chance, second, expected):
    label = Symbol(id="s", kind="text", box=(0, 0, 30, 12), text=first, confidence=0.95)
    diagram, pixels = Diagram(width=40, height=20, symbols=[label]), np.zeros((20, 40, 3))
    diagram, _ = with_second_opinions(lambda *_: second, pixels, diagram, {"s": [(first, chance)]})
    assert (diagram.symbols[0].text, diagram.symbols[0].confidence) == expected


@pytest.mark.parametrize("text", ["13'", "1.5''", "3,5 cm", "1,200 m", "side=13 cm"])
def test_a_length_may_be_spelt_as_other_countries_do(text):
    assert spelt([(text, 0.9)], "len") == (text, 0.9)
