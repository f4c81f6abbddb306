import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gold_core.algebra.exact import exact, with_decimal
from gold_core.text.values import number_in


@pytest.mark.parametrize(
    ("value", "unit", "places", "shown"),
    [
        (12.000000000001, "", None, "12"),
        (7.5, " cm", None, "7.5 cm"),
        (7 / 3, "", None, "7/3 ≈ 2.33"),
        (6 * math.sqrt(3), "", None, "6√3 ≈ 10.39"),
        (6 * math.sqrt(3), "", 1, "6√3 ≈ 10.4"),
        (5 / math.sqrt(2), "", None, "5√2/2 ≈ 3.54"),
        (25 * math.pi / 3, "", None, "25π/3 ≈ 26.18"),
        (100 - 25 * math.pi, "", None, "100 − 25π ≈ 21.46"),
        (6 * math.pi - 9 * math.sqrt(3), "", None, "6π − 9√3 ≈ 3.26"),
        (math.degrees(math.atan(0.75)), "°", None, "≈ 36.87°"),
        (2.25, "", 1, "2.25 ≈ 2.3"),
        (-4, "", None, "−4"),
        (math.sin(0.01), "", None, "≈ 0.01"),
    ],
)
def test_an_answer_is_exact_with_a_decimal_beside_it(value, unit, places, shown):
    assert with_decimal(value, unit, places) == shown


@given(st.integers(-60, 60), st.integers(1, 12), st.sampled_from([1, 2, 3, 5, 26, math.pi**2]))
def test_an_exact_spelling_reads_back_as_its_value(top, bottom, radicand):
    value = top / bottom * math.sqrt(radicand)
    assert number_in(exact(value)) == pytest.approx(value)


def test_a_value_with_no_closed_form_gets_none():
    assert [exact(20 * math.sin(n)) for n in range(1, 60)] == [None] * 59
