"""From a diagram and a question to a result."""

from collections.abc import Sequence
from time import perf_counter

from gold_core.diagram import Diagram
from gold_core.reasoning.answers import matching_choice, shown
from gold_core.reasoning.deadline import Deadline, TimeUp
from gold_core.reasoning.reading.question import read_problem
from gold_core.reasoning.study import study
from gold_core.result import Result


def solve(
    diagram: Diagram | None, text: str, choices: Sequence[str] = (), *, seconds: float = 5.0
) -> Result:
    """Answer a question about a diagram, working for at most `seconds`."""
    started, deadline = perf_counter(), Deadline(seconds)
    problem = read_problem(diagram, text)
    fields: dict = {"status": "unsolved"}
    try:
        if problem.goals and (goal := problem.goals[0]).value is not None:
            found = study(problem, goal, deadline)
            fields = {"status": "undetermined" if found.scene else "contradictory"}
            if found.scene and found.settles(goal):
                value = found.scene.value(goal.value)
                fields = {
                    "status": "computed",
                    "value": value,
                    "answer": shown(value, goal.value, problem),
                    "choice": matching_choice(value, choices, problem.places),
                    "assumptions": found.assumptions,
                }
    except TimeUp:
        pass
    return Result(
        **fields,
        givens=problem.sentences,
        goal=" ".join(goal.sentence for goal in problem.goals),
        unread=problem.unread,
        message=" ".join(problem.unread),
        seconds=perf_counter() - started,
    )
