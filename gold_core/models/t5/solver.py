"""The `t5` solver."""

from pathlib import Path

from gold_core.models.errors import ModelUnavailable
from gold_core.models.query import Proposal, Query
from gold_core.models.settings import ModelSettings
from gold_core.models.t5.generator import MOST_READ, SHIPPED, Generator, open_generator
from gold_core.models.t5.prompts import prompt_of
from gold_core.models.t5.ranking import executed, proposal_of
from gold_core.models.t5.samples import unanswered
from gold_core.models.watching import Watcher


def propose(problem: Query, watcher: Watcher) -> Proposal:
    """The best of the ten programs that the model writes. It never sees the choices."""
    if problem.symbolic.is_solid:
        return Proposal(message="The T5 model writes programs for plane figures only.")
    if problem.symbolic.goal.startswith("Prove"):
        return Proposal(message="The T5 model finds values, and writes no proofs.")
    generator = chosen_generator(watcher)
    prompt = prompt_of(unanswered(problem.diagram, problem.text), generator.view)
    if not generator.can_read(prompt.text):
        return Proposal(message=f"The problem is longer than the {MOST_READ} tokens that T5 reads.")
    watcher.on_progress("Writing programs")
    (beams,) = generator.beams([prompt], watcher)
    return proposal_of(executed(beams, prompt), prompt, problem.symbolic)


def chosen_generator(watcher: Watcher) -> Generator:
    """The shipped model, or the one that the operator's settings name."""
    settings = ModelSettings.of("t5", model="")
    if settings.endpoint:
        raise ModelUnavailable("The t5 solver runs locally: unset GEOGLOSS_T5_ENDPOINT.")
    trained = Path(settings.adapter).expanduser() if settings.adapter else SHIPPED
    return open_generator(trained, watcher, settings.model or None)
