"""`Show that the volume is 12π`, or `Is it isosceles?`: what was found, held against the claim."""

import math
import operator
from collections.abc import Sequence
from dataclasses import replace

from gold_core.algebra.expressions import Number
from gold_core.problem.record import Claim, Goal, Instructions
from gold_core.reasoning import kinds
from gold_core.reasoning.answers import places_in, places_wanted, rounds_to, shown, with_unit
from gold_core.reasoning.kinds import Decision
from gold_core.reasoning.outcome import Outcome
from gold_core.reasoning.reporting import Finding
from gold_core.result import Step

_UNSETTLED = Outcome(
    "none", message="No measures were found that settle this, other than by looks or by rounding."
)
_ORDERS = {">": operator.gt, "<": operator.lt, "≥": operator.ge, "≤": operator.le}


def against_claim(findings: list[Finding]) -> list[Finding]:
    """The findings of one part, with a single one for the measures that its claim is about."""
    claim = findings[0].problem.instructions.claim
    if not claim or findings[0].goal is None:
        return findings
    count = claim.among(len(findings))
    start = 0 if claim.place == "first" else len(findings) - count
    own = findings[start : start + count]
    outcome = _outcome(claim, [finding.outcome for finding in own], own[0].problem.instructions)
    goal = own[0].goal if claim.is_a_value else Goal(claim.wording, wording=claim.wording)
    decided = [*findings[:start], Finding(own[0].problem, goal, outcome)]
    decided += findings[start + count :]
    goals = tuple(finding.goal for finding in decided if finding.goal)
    return [one._replace(problem=replace(one.problem, goals=goals)) for one in decided]


def _outcome(claim: Claim, outcomes: Sequence[Outcome], instructions: Instructions) -> Outcome:
    first = outcomes[0]
    if len(outcomes) != claim.measures:
        return _UNSETTLED
    if claim.test == "holds":
        return _proved_or_not(first)
    if claim.test in ("possible", "triangle") and first.finding == "conflict" and claim.is_asked:
        why = first.message.removesuffix(" Check them against the problem.")
        return Outcome("found", 1, answer="No", steps=first.steps, message=why)
    if first.finding == "conflict" or (claim.value and first.finding != "found"):
        return first
    values = [_value(one, trusts_looks=claim.is_a_value) for one in outcomes]
    decision = None
    if claim.value and math.isfinite(values[0]):
        decision = _compared(claim, claim.value, values[0], first.unit, instructions)
    elif not claim.value:
        decision = kinds.decided(claim, values, [one.unit for one in outcomes])
    return _concluded(claim, decision, outcomes) if decision else _UNSETTLED


def _is_by_eye(outcome: Outcome) -> bool:
    """What a figure looks like is just what such a question puts in doubt."""
    return any(given.source == "assumed" for given in outcome.rests_on)


def _value(outcome: Outcome, *, trusts_looks: bool) -> float:
    """NaN if it was not found. An upright line's gradient is infinite."""
    if outcome.finding != "found" or (_is_by_eye(outcome) and not trusts_looks):
        return math.nan
    if outcome.value is None:
        return math.inf if outcome.answer == "undefined" else math.nan
    return outcome.value


def _proved_or_not(outcome: Outcome) -> Outcome:
    if _is_by_eye(outcome) or outcome.finding == "free":
        return _UNSETTLED
    if outcome.is_refuted:
        return replace(outcome, finding="found", engines=1, answer="No")
    if outcome.finding != "found" or not outcome.answer:
        return outcome
    return replace(outcome, answer=f"Yes: {outcome.answer.partition(': ')[2]}")


def _compared(
    claim: Claim, claimed: Number, value: float, unit: str | None, instructions: Instructions
) -> Decision | None:
    """A decimal may be a rounded one. None if a yes or no depends on how near is near enough."""
    found, is_exact = shown(value, unit, instructions), rounds_to(value, claimed.value, None)
    stated = with_unit(claimed.text, unit)
    if claim.test in _ORDERS:
        holds = _ORDERS[claim.test](claimed.value if is_exact else value, claimed.value)
        how = "just" if is_exact else "more than" if value > claimed.value else "less than"
        return Decision(holds, f"It is {found}, which is {how} {stated}", "Compare", (0,))
    places = places_wanted(value, unit, instructions)
    is_to_round = places is not None or claim.test == "≈" or "." in claimed.text
    holds = rounds_to(value, claimed.value, places_in(claimed.text) if places is None else places)
    is_only_near = holds and not is_exact and claim.is_asked and not is_to_round
    may_be_near = not holds and claim.test == "≈"
    if is_only_near or may_be_near:
        return None
    if not holds:
        return Decision(False, f"It is {found}, and not {stated}", "Compare", (0,))
    statement = f"So it is {stated}{', when rounded' * (not is_exact)}"
    return Decision(True, statement, "Compare" if claim.is_asked else "As was to be shown", (0,))


def _concluded(claim: Claim, decision: Decision, outcomes: Sequence[Outcome]) -> Outcome:
    holds, used = decision.holds != claim.is_denied, [outcomes[n] for n in decision.used]
    steps = [step for one in used for step in one.steps if claim.value or step.reason != "Given"]
    steps.append(Step(statement=decision.statement, reason=decision.reason))
    if not holds and not claim.is_asked:
        message = f"The givens make this false. {decision.statement}."
        return Outcome("conflict", steps=tuple(steps[:-1]), message=message)
    if claim.is_a_value:
        return replace(used[0], steps=tuple(steps))
    verdict = ("Yes" if holds else "No") if claim.is_asked else "Shown"
    return Outcome(
        "found",
        engines=min(one.engines for one in used),
        answer=decision.name or verdict,
        steps=tuple(steps),
        rests_on=tuple(given for one in used for given in one.rests_on),
        assumptions=tuple(sentence for one in used for sentence in one.assumptions),
        doubts=tuple(doubt for one in used for doubt in one.doubts),
        drawing=used[0].drawing,
    )
