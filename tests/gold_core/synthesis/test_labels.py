import re
from random import Random

import numpy as np
import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

from gold_core.synthesis import ALPHABET, draw_label, random_label
from gold_core.synthesis.fonts import STIX
from gold_core.synthesis.texts import Wording, point_names
from gold_core.synthesis.typeset import Lettering, typeset


@given(st.integers(0, 10**9))
def test_any_label_is_in_the_alphabet_and_leaves_ink(seed):
    rng = Random(seed)
    text = random_label(rng)
    assert text and set(text) <= set(ALPHABET)
    assert np.asarray(draw_label(text, rng)).min() < 200


@given(st.integers(0, 10**9), st.integers(1, 179))
def test_algebra_has_the_value_that_it_stands_for(seed, value):
    text = Wording(Random(seed), {"x": 6, "y": 5}, unit="", algebra=1).length(value)
    explicit = re.sub(r"(?<=[\d)])(?=[xy(])", "*", text).replace("²", "**2")
    assert float(sympy.sympify(explicit).subs({"x": 6, "y": 5})) == pytest.approx(value)


@given(st.integers(0, 10**9), st.integers(0, 26))
def test_point_names_differ(seed, count):
    assert len(set(point_names(Random(seed), count))) == count


def test_a_fraction_is_stacked():
    height, width = typeset("2/3", Lettering(STIX), em=40).shape
    assert height > 2 * typeset("2", Lettering(STIX), em=40).shape[0] > 1.5 * width


def test_a_roots_bar_covers_the_number():
    ink = typeset("√13", Lettering(STIX), em=40)
    assert (ink[:3, ink.shape[1] // 2 : -2].max(axis=0) > 128).all()
