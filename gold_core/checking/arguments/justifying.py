"""The reasons in a calculation: whether each fits its line, and whether they are all there."""

from collections.abc import Sequence
from contextlib import suppress

from gold_core.algebra.expressions import Equation, number
from gold_core.budget import Budget, Exhausted
from gold_core.check_result import Shortfall
from gold_core.checking.arguments.footing import ELEMENTARY, Footing
from gold_core.checking.arguments.reasons import SMALL, TACIT, citation_in, school_name
from gold_core.checking.arguments.steps import Step, footing_for, refuted, steps_of
from gold_core.checking.findings import MarkedLine, Standing
from gold_core.checking.reference import Reference
from gold_core.reasoning.theorems import THEOREMS, Theorem

_OTHERS = ELEMENTARY - TACIT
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
    if not any(citation_in(line.text).is_firm for line in lines):
        return
    steps = steps_of(lines, reference)
    verdicts: dict[int, list[str]] = {}
    with suppress(Exhausted):
        footing, earlier = footing_for(lines, reference, budget), set[Theorem]()
        for step in steps:
            is_new = not footing.gives(step.facts)
            if is_new and step.citation.is_firm and step.line.standing == Standing.TRUE:
                charge = _why_wrong(step, footing, earlier)
                verdicts.setdefault(step.reason.number, []).append(charge)
            earlier.update(
                *(citation_in(one.text).theorems for one in lines if one.number <= step.line.number)
            )
            footing = footing.with_facts(step.facts)
    for line in lines:
        if (charges := verdicts.get(line.number)) and all(charges):
            line.findings.insert(0, refuted(charges[0]))


def _why_wrong(step: Step, footing: Footing, earlier: set[Theorem]) -> str:
    """Empty unless another theorem is seen to give the line, so that no figure is misjudged."""
    facts, cited = step.facts, step.citation.theorems
    if footing.by(cited).gives(facts):
        return ""
    rich = footing.by(_OTHERS, 2)
    fits = footing.applies(cited, facts) or rich.applies(cited, facts)
    if fits and (step.is_after_a_gap or footing.by(cited | earlier, 2).gives(facts)):
        return ""
    if rival := footing.theorem_for(facts, _OTHERS - cited):
        return f"This is true, but by {school_name(rival)}, not by this reason."
    if footing.by(cited | SMALL, 2).gives(facts) or not rich.gives(facts):
        return ""
    return "" if rich.applies(cited) else _NO_USE


def missing_reasons(
    lines: Sequence[MarkedLine], reference: Reference, budget: Budget
) -> Shortfall | None:
    """What is lacking if the reasons that a student gives don't lead to the answer."""
    ours = {theorem for step in reference.steps for theorem in _named(step.reason)}
    needed = ours - TACIT - _OF_CALCULATION
    cited = set[Theorem]().union(*(citation_in(line.text).theorems for line in lines))
    has_words = any(line.has_reason for line in lines)
    if needed <= cited and (cited or has_words or not ours - TACIT):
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
                is_sure = not any(one.has_reason and not citation_in(one.text) for one in lines)
                return Shortfall(kind="reasons", why="A reason is missing.", is_sure=is_sure)
    return Shortfall(kind="reasons", why="A reason may be missing.", is_sure=False)


def _named(reason: str) -> list[Theorem]:
    return [theorem for theorem in THEOREMS if theorem.name == reason]
