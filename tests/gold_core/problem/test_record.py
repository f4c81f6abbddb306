from dataclasses import FrozenInstanceError

import pytest

from gold_core.budget import Budget
from gold_core.problem.draft import Draft
from gold_core.problem.facts import Given, length, relation
from gold_core.problem.record import Problem
from gold_core.reading.question import read_problem
from gold_core.reasoning import solve, verdicts
from tests.sketches import RIGHT_TRIANGLE, triangle

TEXT = "In triangle ABC, $\\angle ABC = 90^\\circ$ and BC = 4. Find AC, to 1 d.p."


@pytest.fixture
def problem():
    return read_problem(triangle("AB=3", RIGHT_TRIANGLE), TEXT, Budget(5))


def test_each_fact_knows_where_it_came_from(problem):
    givens = {given.fact[0]: given for given in problem.givens}
    assert TEXT[slice(*givens[length("B", "C")].span)] == "BC = 4"
    assert (givens[length("A", "B")].source, len(givens[length("A", "B")].elements)) == (
        "figure",
        1,
    )
    assert problem.instructions.places == 1


def test_neither_a_problem_nor_its_figure_can_be_changed(problem):
    with pytest.raises(FrozenInstanceError):
        problem.unit = "cm"
    with pytest.raises(FrozenInstanceError):
        problem.figure.unlabelled = frozenset("A")
    with pytest.raises(TypeError):
        problem.figure.at["Z"] = 0j


def test_the_engines_leave_the_record_as_it_was(problem):
    before = Draft.of(problem)
    assert verdicts.answer(problem, problem.goals[0], Budget(5)).value == pytest.approx(5)
    assert Draft.of(problem) == before


def test_a_given_about_a_point_that_is_not_there_is_refused():
    with pytest.raises(ValueError, match="figure lacks"):
        Problem(givens=(Given(relation("parallel", ("A", "B"), ("C", "D")), "question"),))


def test_a_measure_needs_only_its_entry_to_be_read_taken_and_printed():
    result = solve(triangle("AB=3 BC=4 AC=6"), "Find the semiperimeter of △ABC.")
    assert (result.status, result.value) == ("computed", pytest.approx(6.5))
    diagram = triangle("AB=3 BC=4")
    assert solve(diagram, "The semiperimeter of ABC is 6. Find AC.").givens == (
        "semiperimeter of △ABC = 6.",
    )


@pytest.mark.parametrize(("condition", "value"), [("AC > AB", 8), ("AB exceeds AC", 2)])
def test_a_predicate_needs_only_its_entry_to_be_read_and_drawn(condition, value):
    text = f"C is on line AB, AB = 5 and BC = 3. {condition}. Find AC."
    assert solve(None, text).value == pytest.approx(value)
