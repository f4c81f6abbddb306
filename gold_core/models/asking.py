"""Putting a problem to a language solver."""

from dataclasses import replace

from gold_core.models.errors import NoReply
from gold_core.models.query import Proposal, Query
from gold_core.models.registry import LanguageSolver
from gold_core.models.watching import Stopped, Watcher
from gold_core.models.weighing import weigh
from gold_core.reasoning.answers import unlettered
from gold_core.result import Result
from gold_core.text.choices import take_choices
from gold_core.text.spelling import normalise

_STOPPED = "The model was stopped before it had an answer."


def ask(solver: LanguageSolver, problem: Query, watcher: Watcher) -> Result:
    """A model's answer, weighed against the symbolic side."""
    choices = problem.choices or take_choices(normalise(problem.text))[1]
    problem = replace(problem, choices=tuple(map(unlettered, choices)))
    try:
        proposal = solver.propose(problem, watcher)
    except Stopped:
        proposal = Proposal(message=_STOPPED)
    except NoReply as error:
        proposal = Proposal(reply=error.reply, message=str(error))
    return weigh(proposal, problem.symbolic, problem.choices)
