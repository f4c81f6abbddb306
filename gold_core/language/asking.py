"""Putting a problem to a language solver."""

from gold_core.language.errors import NoReply
from gold_core.language.problem import Problem, Proposal
from gold_core.language.registry import LanguageSolver
from gold_core.language.watching import Stopped, Watcher
from gold_core.language.weighing import weigh
from gold_core.result import Result
from gold_core.statement.instructions import take_choices
from gold_core.statement.spelling import normalise

STOPPED = "The model was stopped before it had an answer."


def ask(solver: LanguageSolver, problem: Problem, watcher: Watcher) -> Result:
    """A model's answer, weighed against the symbolic side."""
    try:
        proposal = solver.propose(problem, watcher)
    except Stopped:
        proposal = Proposal(message=STOPPED)
    except NoReply as error:
        proposal = Proposal(message=str(error))
    choices = problem.choices or take_choices(normalise(problem.text))[1]
    return weigh(proposal, problem.symbolic, choices)
