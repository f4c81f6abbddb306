import pytest

from gold_core.models.query import Proposal
from gold_core.models.weighing import confirms, weigh
from gold_core.result import Result, Step

STEPS = (Step(statement="AC = 10.392", reason="Pythagoras"),)
KNOWN = Result(status="verified", value=10.392, answer="6√3 ≈ 10.39", steps=STEPS, program="ours")


@pytest.mark.parametrize(
    ("known", "said", "agrees"),
    [(10.392, 10.4, True), (314.159, 314, True), (101, 100, False), (10.392, 10, False)]
    + [(0, 0, True), (5, None, False), (None, 5, False), (5, float("inf"), False)],
)
def test_only_the_same_value_or_its_rounding_is_confirmed(known, said, agrees):
    assert confirms(Result(status="computed", value=known), said) is agrees


@pytest.mark.parametrize("status", ["verified", "computed"])
def test_a_confirmed_answer_has_the_symbolic_status_value_and_steps(status):
    result = weigh(Proposal(10.4, reply="10.4"), KNOWN.model_copy(update={"status": status}))
    assert (result.status, result.value, result.steps) == (status, 10.392, STEPS)
    assert (result.reply, result.program, result.conflict) == ("10.4", "ours", "")


def test_a_conflict_is_shown_and_borrows_no_steps():
    result = weigh(Proposal(12), KNOWN, ["12", "10.39"])
    assert (result.status, result.value, result.choice) == ("unverified", 12, "A")
    assert (result.steps, result.program) == ((), None)
    assert "6√3 ≈ 10.39" in result.conflict and result.conflict in result.message


@pytest.mark.parametrize(
    ("symbolic", "conflicts"),
    [
        (Result(status="unsolved"), False),
        (Result(status="undetermined"), False),
        (Result(status="undetermined", answer="12 or 4"), True),
        (Result(status="contradictory"), True),
        (Result(status="verified", answer="Proved: AB = CD"), False),
    ],
)
def test_with_no_symbolic_value_an_answer_is_unverified(symbolic, conflicts):
    result = weigh(Proposal(12), symbolic)
    assert (result.status, bool(result.conflict)) == ("unverified", conflicts)


@pytest.mark.parametrize("value", [None, float("nan")])
def test_no_answer_is_unsolved_even_if_the_symbolic_side_has_one(value):
    result = weigh(Proposal(value), KNOWN)
    assert (result.status, result.value) == ("unsolved", None)
    assert "6√3" in result.message
