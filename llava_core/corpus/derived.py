"""Plane problems from the figure generator, with the symbolic solver's steps as their solutions."""

import re

from gold_core.diagram.description import describe
from gold_core.reasoning import solve
from gold_core.synthesis.problems import pose
from llava_core.arithmetic import written
from llava_core.corpus.family import Dice
from llava_core.problems import SolvedProblem, inline

_MOST_STEPS = 7
_LONGEST_CONTEXT = 600  # characters
_ROUNDING = re.compile(r"(= [^=≈]+) ≈ [\d.]+°?$")


def derived_problem(dice: Dice) -> tuple[SolvedProblem, str]:
    """A problem with a short derivation, and its essence. Its kind is its last theorem."""
    while True:
        posed = pose(dice.getrandbits(40))
        steps = solve(posed.figure.diagram, posed.text).steps
        if 0 < len(steps) <= _MOST_STEPS:
            break
    routine = ("Given", "Substitut", "Solve")
    theorems = [step.reason for step in steps if not step.reason.startswith(routine)]
    context = describe(posed.figure.diagram, posed.text)
    lines = [step.reason + ": " + _ROUNDING.sub(r"\1", step.statement) for step in steps]
    problem = SolvedProblem(
        text=posed.text,
        solution="\n".join(lines),
        answer=written(posed.value),
        kind=f"plane figure: {theorems[-1] if theorems else 'algebra'}",
        context=context if len(context) <= _LONGEST_CONTEXT else "",
        image=inline(posed.figure.picture),
    )
    return problem, f"{posed.program} {sorted(posed.numbers)}"
