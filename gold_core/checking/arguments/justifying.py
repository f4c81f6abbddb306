"""The reasons in a calculation: whether each fits its line, and whether they are all there."""

import re
from collections.abc import Sequence
from contextlib import suppress

from gold_core.algebra.expressions import Equation, number
from gold_core.budget import Budget, Exhausted
from gold_core.check_result import Shortfall
from gold_core.checking.arguments.footing import ELEMENTARY, Footing
from gold_core.checking.arguments.reasons import (
    SMALL,
    STRICT,
    TACIT,
    Citation,
    citation_in,
    matching,
    school_name,
)
from gold_core.checking.arguments.steps import Step, footing_for, is_drawing, refuted, steps_of
from gold_core.checking.findings import MarkedLine, Standing
from gold_core.checking.reference import Reference
from gold_core.reasoning.theorems import THEOREMS, Theorem

_OTHERS = ELEMENTARY - TACIT
_NEED_A_LINE = matching("isosceles|triangle_angle_sum|exterior_angle|linear_pair|at_a_point")
_EXTERIOR = matching("^exterior_angle$")
_ROUNDS = 6
_NO_USE = "This is true, but the figure has nothing that this reason applies to."
# Those that a question which asks for reasons does not expect to be named.
_OF_CALCULATION = frozenset(
    t
    for t in THEOREMS
    if t.search.__module__.endswith(("areas", "right_triangles")) or t.id.startswith("law_of")
)


def judge_reasons(lines: Sequence[MarkedLine], reference: Reference, budget: Budget) -> None:
    """Make each true line false whose reason is surely not the one."""
    if not any(_is_checked(citation_in(line.text)) for line in lines):
        return
    if reference.scene is None:
        _judge_by_our_steps(lines, reference)
        return
    steps = steps_of(lines, reference)
    last = max((step.line.number for step in steps if _is_checked(step.citation)), default=0)
    verdicts: dict[int, list[str]] = {}
    with suppress(Exhausted):
        footing, earlier = footing_for(lines, reference, budget), set[Theorem]()
        for step in (step for step in steps if step.line.number <= last):
            is_checked = _is_checked(step.citation) and step.line.standing <= Standing.UNKNOWN
            if is_checked and not footing.gives(step.facts):
                charge = _why_wrong(step, footing, earlier)
                verdicts.setdefault(step.reason.number, []).append(charge)
            earlier.update(
                *(citation_in(one.text).theorems for one in lines if one.number <= step.line.number)
            )
            footing = footing.with_facts(step.facts)
        for line in _beside_sums(lines, steps, reference):
            cited = citation_in(line.text).theorems
            if not any(footing.by(_OTHERS, n).applies(cited) for n in range(3)):
                verdicts[line.number] = [_NO_USE]
    for line in lines:
        if (charges := verdicts.get(line.number)) and all(charges):
            line.findings.insert(0, refuted(charges[0]))


def _judge_by_our_steps(lines: Sequence[MarkedLine], reference: Reference) -> None:
    """With no figure, a reason is wrong if it stands in place of every one that we needed."""
    ours = set[Theorem]().union(*_needed(reference))
    cited = {line: citation_in(line.text) for line in lines}
    text = " ".join(line.text for line in lines)
    if not ours or any(one.theorems & ours for one in cited.values()):
        return
    if is_drawing(text) or re.search(r"(?i)triangles|[x×*] ?180", text):  # as a polygon is cut up
        return
    for line, citation in cited.items():
        if _is_checked(citation) and line.standing <= Standing.UNKNOWN:
            line.findings.insert(0, refuted("This reason does not apply here."))


def _needed(reference: Reference) -> list[frozenset[Theorem]]:
    """For each of our steps that has a reason worth naming, the theorems that it may be."""
    cited = (citation_in(step.reason) for step in reference.steps)
    return [one.theorems for one in cited if _is_checked(one)]


def _is_checked(citation: Citation) -> bool:
    """A formula is often used on a shape that is not drawn, so only its numbers are checked."""
    return citation.is_firm and not citation.theorems <= _OF_CALCULATION | TACIT


def _beside_sums(
    lines: Sequence[MarkedLine], steps: Sequence[Step], reference: Reference
) -> list[MarkedLine]:
    """The firm reasons that go with no fact of the figure, and need no line to be drawn."""
    text = " ".join(line.text for line in lines)
    ours = " ".join(f"{step.statement} {step.reason}" for step in reference.steps)
    if is_drawing(text + ours) or not any(_named(step.reason) for step in reference.steps):
        return []
    has_more = reference.figure.circles or reference.problem.relations("parallel", "regular")
    is_plain = not has_more and "ext" not in text.lower() and len(reference.figure.at) == 3
    unseen = _NEED_A_LINE - SMALL if is_plain else _NEED_A_LINE
    used = {line for step in steps for line in (step.line, step.reason)}
    others = [line for line in lines if line not in used and line.standing <= Standing.UNKNOWN]
    others = [line for line in others if not re.search("[A-Z]{2}", line.text)]
    cited = ((line, citation_in(line.text)) for line in others)
    return [line for line, c in cited if _is_checked(c) and c.theorems.isdisjoint(unseen | STRICT)]


def _why_wrong(step: Step, footing: Footing, earlier: set[Theorem]) -> str:
    """Empty unless another theorem is seen to give the line, so that no figure is misjudged."""
    facts, cited = [f for f in step.facts if not footing.gives([f])], step.citation.theorems
    if cited <= STRICT or footing.by(cited).gives(facts):
        return ""
    rich = footing.by(_OTHERS, 2)
    if facts[1:]:  # the reason may be for any one of them
        is_of_use = any(one.applies(cited) for one in (footing, rich)) or step.is_after_a_gap
        return "" if is_of_use or not rich.gives(facts) else _NO_USE
    fits = footing.applies(cited, facts) or rich.applies(cited, facts)
    if fits and (step.is_after_a_gap or footing.by(cited | earlier, 2).gives(facts)):
        return ""
    if re.search(r"\d\W*[-+] ?[\d.]+\W*[-+] ?\d", step.line.text) and footing.applies(cited):
        return ""  # it may be the reason for one of the numbers in the sum
    if rival := footing.theorem_for(facts, _OTHERS - cited):
        if cited & _EXTERIOR and rival.id == "triangle_angle_sum" and "180" not in step.line.text:
            return ""  # the question may name an exterior angle without drawing it
        return f"This is true, but by {school_name(rival)}, not by this reason."
    if footing.by(cited | SMALL, 2).gives(facts) or not rich.gives(facts):
        return ""
    return "" if fits or rich.applies(cited) else _NO_USE


def missing_reasons(
    lines: Sequence[MarkedLine], reference: Reference, budget: Budget
) -> Shortfall | None:
    """What is lacking if the reasons that a student gives don't lead to the answer."""
    ours = {theorem for step in reference.steps for theorem in _named(step.reason)}
    needed = ours - TACIT - _OF_CALCULATION
    cited = set[Theorem]().union(*(citation_in(line.text).theorems for line in lines))
    question = reference.result.text
    has_words = any(map(_has_strange_words, lines))
    if not ours:  # the steps are not of the plane's theorems
        lacking = [theorems for theorems in _needed(reference) if theorems.isdisjoint(cited)]
        is_sure = not has_words and (not cited or len(lacking) == len(_needed(reference)))
        lack = Shortfall(kind="reasons", why="A reason is missing.", is_sure=is_sure)
        return lack if lacking else None
    if needed <= cited and (cited or has_words or not ours - TACIT):
        return None
    if cited & needed and re.search(r"(?i)\b(?:a|one) reason\b(?! for each| at each)", question):
        return None
    if not cited:
        why = "The reasons could not be followed." if has_words else "No reason is given."
        return Shortfall(kind="reasons", why=why, is_sure=not has_words)
    with suppress(Exhausted):
        if reference.scene and reference.goals and not reference.is_proof:
            footing = footing_for(lines, reference, budget)
            goals = [
                Equation(g.expr, number(reference.scene.value(g.expr))) for g in reference.goals
            ]
            if footing.by(cited | _OF_CALCULATION & ours, _ROUNDS).gives(goals):
                return None
            if footing.by(ours, _ROUNDS).gives(goals):
                return Shortfall(kind="reasons", why="A reason is missing.", is_sure=not has_words)
    return Shortfall(kind="reasons", why="A reason may be missing.", is_sure=False)


def _has_strange_words(line: MarkedLine) -> bool:
    """Whether a line gives something as a reason that we don't know."""
    cited = citation_in(line.text)
    return line.has_reason and not (cited or cited.is_algebra or line.is_given)


def _named(reason: str) -> list[Theorem]:
    return [theorem for theorem in THEOREMS if theorem.name == reason]
