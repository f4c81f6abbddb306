"""`Show that the volume is 12π`: the value that was found, held against the claim."""

import math
import re
from dataclasses import replace

from gold_core.reasoning.answers import places_wanted, shown
from gold_core.reasoning.outcome import Outcome
from gold_core.reasoning.reporting import Finding
from gold_core.result import Step


def against_claim(finding: Finding) -> Finding:
    """A finding whose last step meets the claim, or a conflict. A decimal may be a rounded one."""
    problem, _, outcome = finding
    claimed = problem.instructions.claimed
    if not claimed or outcome.finding != "found" or outcome.value is None:
        return finding
    places = places_wanted(outcome.value, outcome.unit, problem.instructions)
    if places is None and re.fullmatch(r"[\d.]+", claimed.text):
        places = len(claimed.text.partition(".")[2])
    slack = 0 if places is None else 0.5 * 10.0**-places
    found = shown(outcome.value, outcome.unit, problem.instructions)
    if not math.isclose(outcome.value, claimed.value, rel_tol=1e-7, abs_tol=slack * (1 + 1e-9)):
        message = f"The givens make it {found}, and not {claimed.text}."
        return finding._replace(outcome=Outcome("conflict", steps=outcome.steps, message=message))
    last = Step(statement=f"So it is {claimed.text}", reason="As was to be shown")
    return finding._replace(outcome=replace(outcome, steps=(*outcome.steps, last)))
