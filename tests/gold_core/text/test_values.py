import math
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gold_core.algebra.expressions import PI, Operation, evaluate, number, variable
from gold_core.algebra.printing import compact, latex, show
from gold_core.text.choices import take_choices
from gold_core.text.grammar import NotUnderstood
from gold_core.text.instructions import take_instructions
from gold_core.text.values import as_latex, as_printed, number_in, parse_value

expressions = st.recursive(
    st.integers(1, 99).map(number) | st.sampled_from([PI, number(2.5), variable("x")]),
    lambda inner: (
        st.builds(Operation, st.sampled_from("+*/"), st.tuples(inner, inner))
        | st.builds(Operation, st.just("sqrt"), st.tuples(inner))
        | st.builds(Operation, st.just("^"), st.tuples(inner, st.just(number(2))))
    ),
    max_leaves=5,
)


def at_three(expr):
    return evaluate(expr, lambda _: 3.0)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("(3x+5)°", 14),
        ("(3x − 5)º", 4),
        ("6√2", 6 * math.sqrt(2)),
        (r"6\sqrt{2}", 6 * math.sqrt(2)),
        ("6*sqrt(2)", 6 * math.sqrt(2)),
        (r"\frac{2}{3}x", 2),
        (r"\frac { \sqrt { 3 } } { 2 }", math.sqrt(3) / 2),
        ("2 1/2", 2.5),
        ("2½ in.", 2.5),
        (r"2\frac{1}{2}", 2.5),
        ("x²+1", 10),
        ("2(X-1)", 4),
        ("4π cm", 4 * math.pi),
        ("25%", 0.25),
        ("3:4", 0.75),
        ("1,200 m", 1200),
        ("2,5", 2.5),
        ("A = 25 mm²", 25),
        ("x m", 3),
        ("2m+1", 7),
        ("30°30'", 30.5),
    ],
)
def test_a_label_is_read_however_it_is_spelt(text, value):
    assert at_three(parse_value(text)) == pytest.approx(value)


@pytest.mark.parametrize(("text", "value"), [("2 m", 200), ("1 in", 2.54), ("3 m²", 30000)])
def test_units_are_converted(text, value):
    assert at_three(parse_value(text, "cm")) == pytest.approx(value)


@pytest.mark.parametrize(
    "text", ["9^9^9^9", "x^99", "1/0", "√(-4)", "9" * 400, "", "3+", "__import__('os')"]
)
def test_what_has_no_value_is_refused(text):
    with pytest.raises(NotUnderstood):
        parse_value(text)


@given(expressions, st.sampled_from([show, compact, latex]))
def test_what_is_printed_reads_back(expr, printer):
    if at_three(expr) < 1e6:
        assert at_three(parse_value(printer(expr))) == pytest.approx(at_three(expr))


@given(st.text("0123456789xπ√^/*+-(){}.,° \\fracsqtm²½", max_size=30) | st.text(max_size=10))
def test_any_text_is_a_finite_number_or_none(text):
    value = number_in(text)
    assert value is None or math.isfinite(value)
    with suppress(NotUnderstood):
        parse_value(text)


@pytest.mark.parametrize(
    ("printed", "formal"), [("3√2", r"3\sqrt{2}"), ("(2/3)x-1", r"\frac{2}{3}x-1"), ("x²", "x^{2}")]
)
def test_labels_and_latex_convert_both_ways(printed, formal):
    assert (as_latex(printed), as_printed(formal)) == (formal, printed)


@pytest.mark.parametrize(
    ("text", "places"),
    [
        ("Find x. Round to the nearest tenth, if necessary.", 1),
        ("Find x to the nearest hundredth of a foot.", 2),
        ("Find x, correct to 3 d.p.", 3),
        ("Find x. Round your answer to the nearest degree.", 0),
    ],
)
def test_rounding_is_taken_out_of_a_question(text, places):
    rest, found = take_instructions(text)
    assert (rest.strip(" .,"), found.places) == ("Find x", places)


@pytest.mark.parametrize(
    "listed", ["(A) 3 (B) 4√2 (C) 5", "A. 3 B. 4√2 C. 5", "A) 3; B) 4√2; C) 5"]
)
def test_choices_are_taken_out_of_a_question(listed):
    assert take_choices(f"Find x. {listed}") == ("Find x. ", ["3", "4√2", "5"])


def test_points_that_end_sentences_are_no_choices():
    text = "The line meets it at A. The other at B. The third at C. Find AB."
    assert take_choices(text) == (text, [])
