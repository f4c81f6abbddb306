"""What some marked lines come to, for each thing that their part of the question asks."""

import math
from collections.abc import Sequence

from gold_core.algebra.expressions import Equation, Expr, Number, Quantity, quantities
from gold_core.check_result import Attempt, Shortfall
from gold_core.checking import presentation, wording
from gold_core.checking.answers import Ending, endings
from gold_core.checking.arguments.justifying import judge_reasons, missing_reasons
from gold_core.checking.arguments.proofs import judge_proof
from gold_core.checking.arguments.reasons import citation_in
from gold_core.checking.coordinates import judge_coordinates
from gold_core.checking.decisions import judge_decision, judge_showing
from gold_core.checking.findings import Finding, MarkedLine, Standing
from gold_core.checking.fitting import compute
from gold_core.checking.forms import form_of
from gold_core.checking.marking import Marking
from gold_core.checking.offers import judge_among, judge_as
from gold_core.checking.reading.amounts import amounts_in
from gold_core.checking.reading.nouns import DRAWN
from gold_core.checking.reference import Reference
from gold_core.checking.sections import Target
from gold_core.checking.unaided import judge_unaided
from gold_core.checking.unaided.arguments import judge_appeals
from gold_core.problem.measures import MEASURES

_DIMENSIONS = {0: "angle", 1: "length", 2: "area"}


def attempts_of(marking: Marking, targets: Sequence[Target]) -> list[Attempt]:
    """Judge the soundness and the form of some lines, whose truth has been found."""
    lines, working = marking.lines, marking.working
    reference, numbers = working.reference, tuple(line.number for line in lines)
    judge_unaided(lines, reference, targets)
    if reference.is_proof:
        return [_proof(marking, target) for target in targets]
    found = endings(lines, working, targets, marking.goals)
    _note_steps(lines, reference)
    if reference.is_on_axes and not reference.doubt:
        judge_coordinates(lines, reference.result.text)
    if reference.refutes:
        judge_reasons(lines, reference, working.budget)
    is_written = any(line.text for line in lines)
    is_asked = is_written and targets[0].instructions.wants_reasons
    lack = missing_reasons(lines, reference, working.budget) if is_asked else None
    attempts = [
        Attempt(
            part=target.label,
            lines=numbers,
            answer=ending.answer,
            answer_line=ending.line.number if ending.line else None,
            offered=_offered(ending),
            shortfalls=(*filter(None, [lack]), *_form(ending, target, marking)),
        )
        for target, ending in zip(targets, found, strict=True)
    ]
    return [_as_a_form(*pair, targets, marking) for pair in zip(attempts, targets, strict=True)]


def _as_a_form(
    attempt: Attempt, target: Target, targets: Sequence[Target], marking: Marking
) -> Attempt:
    question = marking.working.reference.result.text
    claim, kind = target.instructions.claim, target.form and target.form.kind
    if kind == "whether" or (claim and not (target.measure or claim.is_a_value)):
        return judge_decision(attempt, target, marking.lines)
    if claim and claim.is_a_value and not claim.is_asked:
        attempt = judge_showing(attempt, marking.lines)
    if not (target.form or target.measure) and (line := marking.last_line):
        form = form_of(line.text)  # it can't be judged, but like answers can be decided together
        if form and form.kind != "expression":
            line.findings = [f for f in line.findings if f.standing != Standing.UNREAD]
            return attempt.model_copy(update={"offered": form.text.replace(" ", "")})
    if not target.form:
        return attempt
    if targets[1:]:
        others = [one.form for one in targets if one.form and one is not target]
        judged = judge_among(target.form, others, marking.lines, question)
    else:
        judged = judge_as(target.form, marking.lines, question, target.steps)
    if not judged:
        return attempt
    line, form = judged
    answer = "right" if form.is_like(target.form) else "wrong"
    found = {"answer": answer, "answer_line": line.number, "offered": form.text.replace(" ", "")}
    return attempt.model_copy(update=found)


def _proof(marking: Marking, target: Target) -> Attempt:
    lines, working = marking.lines, marking.working
    reference, written = working.reference, [line for line in lines if line.text]
    attempt = Attempt(
        part=target.label,
        lines=tuple(line.number for line in lines),
        answer="unknown" if written else "missing",
        answer_line=written[-1].number if written else None,
    )
    if not written or reference.doubt or reference.scene is None:
        return attempt
    answer, line, gaps = marking.proof = marking.proof or judge_proof(
        lines, reference, working.budget
    )
    if judge_appeals(lines, reference.result.text, is_complete=answer == "right"):
        answer = "wrong"
    bare = [one.number for one in lines if one.is_step and not _gives_a_reason(one, lines)]
    shortfalls = []
    if target.instructions.wants_reasons and (bare or answer != "right"):
        why = f"Line {bare[0]} has no reason." if bare else "The reasons are not complete."
        shortfalls.append(Shortfall(kind="reasons", why=why))
    line = line or (attempt.answer_line if answer != "missing" else None)
    found = {"answer": answer, "answer_line": line, "gaps": gaps, "shortfalls": tuple(shortfalls)}
    return attempt.model_copy(update=found)


def _gives_a_reason(line: MarkedLine, lines: Sequence[MarkedLine]) -> bool:
    below = [one for one in lines if one.number == line.number + 1 and not one.is_step]
    cited = [citation_in(one.text) for one in (line, *below)]
    has_words = line.has_reason or line.is_given or any(one.has_reason for one in below)
    return has_words or any(one or one.is_algebra or one.is_self_evident for one in cited)


def _form(ending: Ending, target: Target, marking: Marking) -> list[Shortfall]:
    line, value = ending.line, ending.value
    if line is None or value is None or target.measure is None:
        return []
    if ending.answer != "right":
        return presentation.lacks_unit(line, target)
    kind = marking.working.kind_of(target.measure)
    is_plain = isinstance(target.measure.expr, Quantity) and kind in MEASURES
    dimension = _DIMENSIONS.get(MEASURES[kind].dimension, "") if is_plain else ""
    offered = float(compute(value.expr, {}))
    above = [one for one in marking.lines if one.number <= line.number and one.text]
    goes_on = any(
        one.standing >= (Standing.UNREAD if amounts_in(one.text) else Standing.UNMATCHED)
        for one in marking.lines
        if one.number > line.number
    )
    shortfalls = [] if goes_on else presentation.judge_form(above, offered, target, dimension)
    return shortfalls + presentation.lacks_method(marking.lines, target)


def _offered(ending: Ending) -> str:
    """The value with its unit, in a spelling that like answers share."""
    if ending.line is None or ending.value is None:
        return ""
    value = float(compute(ending.value.expr, {}))
    units = [one.unit for one in amounts_in(ending.line.text) if math.isclose(one.value, value)]
    is_decimal = isinstance(ending.value.expr, Number)
    spelt = f"{value:.10g}" if is_decimal else wording.written(ending.value.expr)
    return f"{spelt} {units[-1]}" if units and units[-1] not in (None, "°") else spelt


def _note_steps(lines: Sequence[MarkedLine], reference: Reference) -> None:
    """A step finds something that is neither given nor found already, or would but for a slip."""
    stated = {*reference.problem.equations, *(fact[::-1] for fact in reference.problem.equations)}
    seen: set[object] = set()
    for line in lines:
        true = [f for f in line.findings if f.standing == Standing.TRUE]
        news = {
            _gist(fact, reference)
            for finding in true
            for fact in finding.facts
            if fact not in stated and finding.comment != wording.RIGHT_ANSWER
        } - {None}
        wrong = [f for f in line.findings if f.standing >= Standing.UNMATCHED]
        is_slip = bool(wrong) and all(map(_is_a_slip, wrong)) and _has_a_calculation(line)
        line.is_step = is_slip or bool(news - seen and not wrong)
        seen |= news


def _gist(fact: object, reference: Reference) -> object:
    """What a true fact adds. A sum, or a value of some name, adds one that the problem has."""
    if not isinstance(fact, Equation) or quantities(fact.right):
        return fact
    value = float(compute(fact.right, {}))
    if value in reference.stated_numbers and not _is_worked(fact.left, fact.right):
        return None
    if quantities(fact.left) and not isinstance(fact.left, Quantity):
        return fact
    known = (*reference.worked, *reference.of_kinds(DRAWN))
    is_known = any(math.isclose(measure.value, value, rel_tol=0.01) for measure in known)
    return float(f"{value:.3g}") if is_known or quantities(fact.left) else None


def _is_worked(*sides: Expr) -> bool:
    return any(not isinstance(side, Number | Quantity) for side in sides)


def _is_a_slip(finding: Finding) -> bool:
    return finding.error == "calculation" or finding.follows is not None


def _has_a_calculation(line: MarkedLine) -> bool:
    facts = (fact for finding in line.findings for fact in finding.facts)
    is_algebra = any(finding.error == "calculation" for finding in line.findings)
    return is_algebra or any(isinstance(fact, Equation) and _is_worked(*fact) for fact in facts)
