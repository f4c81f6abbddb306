import pytest
from hypothesis import given
from hypothesis import strategies as st

from gold_core.algebra.expressions import constant, number, subtract
from gold_core.programs.canonical import _SYMMETRIES, canonical
from gold_core.programs.laws import Law
from gold_core.programs.pgps9k import execute

NUMBERS = ["3", "4", "x", "2y+1"]


@pytest.mark.parametrize(
    ("program", "expected"),
    [
        ("Gougu N1 N0 V3 Get V3", "Gougu N0 N1 V0 Get V0"),
        ("Sum V0 C90 N1 C180 Get V0", "Sum N1 C90 V0 C180 Get V0"),
        ("Gougu N0 N1 N2 Get N2", "Gougu N0 N1 x Get x"),
        ("Proportion V0 N1 N0 C2 Get V0", "Proportion N0 C2 V0 N1 Get V0"),
        (
            "Multiple V1 N3 V0 Sum N0 N1 V1 Equal N3 N0 Get V0",
            "Sum N0 N1 V0 Equal N0 N3 Multiple N3 V0 V1 Get V1",
        ),
        ("Gtan N1 N0 V0 Get V0", "Gtan N1 N0 V0 Get V0"),
    ],
)
def test_a_program_is_respelt_and_keeps_its_value(program, expected):
    assert canonical(program, NUMBERS) == expected == canonical(expected, NUMBERS)
    assert execute(expected, NUMBERS) == pytest.approx(execute(program, NUMBERS))


@pytest.mark.parametrize(("operator", "count"), _SYMMETRIES)
def test_each_symmetry_states_the_same_equation(operator, count):
    known = [5, 30, 40, 2][: count - 1]
    operands = [execute(f"{operator} V0 {' '.join(f'C{n}' for n in known)} Get V0"), *known]
    for order in _SYMMETRIES[operator, count]:
        step = Law(operator, tuple(number(operands[n]) for n in order))
        assert constant(subtract(*step.equation)) == pytest.approx(0, abs=1e-6)


@given(st.lists(st.sampled_from(["Sum", "Gougu", "Get", "N0", "N9", "V1", "x", "C2", "what"])))
def test_any_words_keep_their_count(words):
    assert len(canonical(" ".join(words), NUMBERS).split()) == len(words)
