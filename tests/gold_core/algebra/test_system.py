import pytest

from gold_core.algebra.claims import Ledger, lines_of
from gold_core.algebra.expressions import Equation, variable
from gold_core.algebra.printing import show
from gold_core.algebra.rearranging import isolated
from gold_core.algebra.system import System
from gold_core.text.values import parse_value


def equation(text):
    return Equation(*map(parse_value, text.split("=")))


def solved(*texts):
    ledger = Ledger()
    system = System(ledger, lambda _, roots: max(roots, default=None))
    for text in texts:
        system.add(ledger.claim(equation(text), origin=text))
    system.propagate()
    system.eliminate()
    while system.propagate():
        system.eliminate()
    return system


@pytest.mark.parametrize(
    ("texts", "x"),
    [
        (["3x+5 = 2x+20"], 15),
        (["x+y = 10", "x-y = 2"], 6),
        (["x(x+6) = 16"], 2),
        (["x+y = 7", "x*y = 12", "x-y = z", "z = 1"], 4),
        (["x^2+h^2 = 169", "(14-x)^2+h^2 = 225"], 5),
        (["sin(y) = 1/2", "x = 180-y"], 30),
        (["sqrt(x+1) = 3"], 8),
        (["6/x = 3/(x-2)"], 4),
    ],
)
def test_equations_are_solved(texts, x):
    assert solved(*texts).values[variable("x")] == pytest.approx(x)


def test_too_few_equations_give_no_value():
    assert variable("x") not in solved("x+y = 10", "2x+2y = 20").values


def test_a_value_rests_on_the_fewest_equations():
    system = solved("a = b", "b = c", "c = d", "a = d", "a = 2x", "d = x+4", "y = 7")
    used = {line.origin for line in lines_of(system.claim_of(variable("x")))} - {None}
    assert used == {"a = d", "a = 2x", "d = x+4"}


def test_equations_that_disagree_are_named():
    (conflict,) = solved("x+y = 10", "x+y = 12", "z = 1").violations()
    assert {claim.origin for claim in conflict} == {"x+y = 10", "x+y = 12"}


@pytest.mark.parametrize(
    ("text", "formula"),
    [("a^2+x^2 = c^2", "√(c² − a²)"), ("a/x = b", "a/b"), ("a-x = b", "a − b")],
)
def test_an_unknown_is_isolated(text, formula):
    assert show(isolated(variable("x"), equation(text))) == formula


def test_an_unknown_on_both_sides_is_not_isolated():
    assert isolated(variable("x"), equation("x+a = b*x")) is None
