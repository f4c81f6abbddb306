"""A drawn triangle with a corner torn off or covered, whose lost angle is asked for."""

import re

from gold_core.algebra.expressions import Quantity, add, constant
from gold_core.budget import Budget
from gold_core.diagram import Diagram
from gold_core.problem.figure import Names
from gold_core.problem.record import Goal, Problem
from gold_core.reading.plane import incidence
from gold_core.reading.plane.diagram import read_diagram
from gold_core.reading.plane.state import Reading
from gold_core.text.plain import is_plain_word
from gold_core.text.question import Passage

_DAMAGE = r"tor[en]|tear|br[eo]a?k(?:s|en?)?|cover(?:s|ed)?|hidden|missing|ripped|damaged|lost"
_DAMAGE += r"|snapped|chipped|bitten|eaten|stained|burn(?:t|ed)|smudged|erased|blotted|obscured"
_TOLD = re.compile(
    rf"{_DAMAGE}|triang(?:le|ular)|angles?|corners?|degrees?|measures?|size|parts?|pieces?|paper"
    r"|shaped|sheet|card|its|it|one|third|whole|original|off|figure|diagram|big|large|many"
    r"|top|tip|peak|apex|away|only|remains?|remaining|leaving|should|that|this|ink|before"
)
_RULE = re.compile(
    r"(?:according to|us(?:e|ing)) the (?:sum of the \w* ?angles|angle sum) (?:of|in) a triangle"
    r"|\bis left\b"
)
_OF_BOTH = {"sum", "two", "other"}


def read(diagram: Diagram | None, passage: Passage, budget: Budget) -> Problem | None:
    """The problem, if the words say no more than that and the figure shows the other angles."""
    words = re.findall(r"[a-z]+", _RULE.sub("", passage.text.lower()))
    rest = {word for word in words if not (_TOLD.fullmatch(word) or is_plain_word(word))}
    if not diagram or rest - _OF_BOTH or re.search(r"\d|[A-Z]{2}|∠", passage.text):
        return None
    if not all(
        re.search(p, " ".join(words)) for p in (rf"\b(?:{_DAMAGE})\b", "triang", r"\bangle")
    ):
        return None
    problem = read_diagram(diagram, passage.typed, None)
    given = [eq.left for eq in problem.equations if constant(eq.right) is not None]
    angles = [
        angle.names for angle in given if isinstance(angle, Quantity) and angle.kind == "angle"
    ]
    if len(angles) != len(problem.equations) or len(angles) != (1 if "sum" in words else 2):
        return None
    goal = _other_two(problem, angles[0]) if "sum" in words else _third(problem, *angles)
    heights = [-at.imag for at in problem.figure.at.values()]  # the lost corner's is the last
    if goal is None or ("top" in words and heights[-1] < max(heights)):
        return None
    problem.goals.append(goal)
    problem.sentences.append("Part of the triangle is missing.")
    return problem.record()


def _third(problem: Reading, one: Names, other: Names) -> Goal | None:
    """The two angles stand on one side, and their other arms met at the lost corner."""
    figure, side = problem.figure, (one[1], other[1])
    arms = [
        (vertex, arm)
        for a, vertex, b in (one, other)
        for arm in (a, b)
        if arm not in figure.line_through(*side)
    ]
    if len(arms) != 2 or side[0] == side[1]:
        return None
    if not all(set(figure.ray(a[1], b[1])) & set(a) for a, b in ((one, other), (other, one))):
        return None
    corner = incidence.crossing(problem, arms[0], arms[1])
    figure.unplaced = frozenset()
    return Goal("the missing angle", figure.angle(side[0], corner, side[1]))


def _other_two(problem: Reading, angle: Names) -> Goal:
    a, vertex, b = angle
    problem.figure.join(a, b)
    total = add(problem.figure.angle(vertex, a, b), problem.figure.angle(vertex, b, a))
    return Goal("the sum of the two missing angles", total)
