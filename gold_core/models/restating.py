"""What a model is told, so that it restates a problem in sentences that the solver reads."""

import json
from typing import NamedTuple

from gold_core.diagram.naming import printed_names
from gold_core.models.endpoint import Message
from gold_core.models.query import Query

_RULES = """Restate a geometry problem for a symbolic solver. Do not solve it, and calculate \
nothing: state only what the problem states. Leave out no condition that could change the answer, \
and add none. Keep each number and unit as it is given, and any accuracy, unit or value of π that \
is asked for. Replace everyday things by the shapes that they stand for, and name corners \
with capitals. Reply with one JSON object: "givens" is a list of short sentences, each with one \
fact, and "goal" is what is asked. Write sentences like these, in plain text and without LaTeX:

{sentences}

The solver sees the diagram, if there is one, so do not repeat what it shows. Refer to its points \
only by the names that are printed in it."""

SENTENCES = (
    "ABC is a triangle.",
    "ABCD is a parallelogram.",
    "ABCDEF is a regular hexagon.",
    "AB = 2x + 3.",
    "∠ABC = 40°.",
    "AB = 2·BC.",
    "AD:DB = 1:2.",
    "AB ∥ CD.",
    "AD ⊥ BC.",
    "D is on AB.",
    "M is the midpoint of BC.",
    "AD bisects ∠BAC.",
    "AC and BD meet at E.",
    "△ABC ∼ △DEF.",
    "A, B and C are on ⊙O.",
    "AB is a diameter of ⊙O.",
    "PT is tangent to ⊙O at T.",
    "The area of △ABC is 24.",
    "Find the perimeter of ABCD.",
    "Prove that AB = CD.",
)


class Example(NamedTuple):
    """A problem with its restatement."""

    question: str
    givens: tuple[str, ...]
    goal: str


EXAMPLES = (
    Example(
        "A kite flies at the end of a taut 50 m string, right above a spot 14 m from where the "
        "string is pegged. How high is it, to 1 decimal place?",
        ("PSK is a triangle.", "∠PSK = 90°.", "PK = 50 m.", "PS = 14 m."),
        "Find SK to 1 decimal place.",
    ),
    Example(
        "Mia fences a pen that is 3 ft longer than it is wide, and uses up 38 ft of wire. "
        "How much ground does she enclose?",
        ("ABCD is a rectangle.", "AB = BC + 3 ft.", "The perimeter of ABCD is 38 ft."),
        "Find the area of ABCD.",
    ),
    Example(
        "A tin of soup measures 14 cm across and stands 10 cm tall. With 22/7 for π, how much "
        "does it hold?",
        ("A cylinder has diameter 14 cm.", "Its height is 10 cm.", "Take π as 22/7."),
        "Find the volume of the cylinder.",
    ),
)


def for_a_restatement(problem: Query) -> list[Message]:
    """The rules and the examples, then the problem. No system turn: some models have none."""
    turns = []
    for question, givens, goal in EXAMPLES:
        restated = json.dumps({"givens": givens, "goal": goal}, ensure_ascii=False)
        turns += [f"Problem: {question}", restated]
    turns.append(_stated(problem))
    turns[0] = f"{_RULES.format(sentences=' '.join(SENTENCES))}\n\n{turns[0]}"
    return [
        {"role": "assistant" if n % 2 else "user", "content": turn} for n, turn in enumerate(turns)
    ]


def after_a_failure(reply: str, fault: str) -> list[Message]:
    """The turns that ask for another try."""
    again = f"{fault} Restate the whole problem again, more simply, and drop no condition."
    return [{"role": "assistant", "content": reply or "{}"}, {"role": "user", "content": again}]


def _stated(problem: Query) -> str:
    lines = [f"Problem: {problem.text.strip()}"]
    if problem.diagram:
        printed = ", ".join(printed_names(problem.diagram).values()) or "none"
        lines += [f"The diagram, in words: {problem.description}", f"Printed names: {printed}"]
    return "\n".join(lines)
