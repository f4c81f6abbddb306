"""A solution as an argument: each line's true facts, with the reason that goes with them."""

import re
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from gold_core.algebra.expressions import Equation, Quantity, number, quantities
from gold_core.budget import Budget
from gold_core.checking.arguments.footing import Footing
from gold_core.checking.arguments.reasons import Citation, citation_in, only_states
from gold_core.checking.findings import Finding, MarkedLine, Standing
from gold_core.checking.reading.prose import is_a_test
from gold_core.checking.reference import Reference
from gold_core.checking.wording import DEFINITION
from gold_core.problem.facts import Fact, names_in
from gold_core.reasoning.derivation import auxiliary
from gold_core.reasoning.realisation import Realisation

_SECONDS = 2.0  # of work, for what the givens hold tacitly
_MOST_JOINS = 6
_DRAWS = re.compile(r"(?i)\b(?:draw\w*|drop|extend|produce|construct\w*|join|connect|split)\b")
_JOINING = re.compile(r"(?i:(?:draw|join)(?: in)?(?: the)?(?: diagonal| line)?) [A-Z]{2}\W*")
_IN_WORDS = re.compile(r"(?i)\b(?:them|they|both|each|other|these|those|too)\b")  # with no labels


class Step(NamedTuple):
    """A line with true `facts`. Its `citation` is its own, or that of the line `reason` beside it.

    It `is_after_a_gap` if a line above it may hold something that we could not take from it.
    """

    line: MarkedLine
    facts: tuple[Fact, ...]
    citation: Citation
    reason: MarkedLine
    is_after_a_gap: bool


def steps_of(lines: Sequence[MarkedLine], reference: Reference) -> list[Step]:
    """The lines that state something true of the figure."""
    written = [line for line in lines if line.text]
    facts = [_facts(line, reference) for line in written]

    def is_a_reason(n: int) -> bool:
        line = written[n] if 0 <= n < len(written) else None
        if line is None or facts[n] or line.values or line.is_given:
            return False
        return bool(citation_in(line.text))

    steps: list[Step] = []
    has_gap = False
    for n, line in enumerate(written):
        if facts[n]:
            # After some facts, `so it is isosceles` names its own theorem.
            is_named = bool(steps) and not re.search("bisect|midpoint|median|altitude", line.text)
            is_a_claim = reference.is_proof and only_states(line.text) and not is_named
            own = Citation() if is_a_claim else citation_in(line.text)
            beside = [written[m] for m in (n + 1, n - 1) if not own and is_a_reason(m)]
            if not any(fact[0] in ("congruent", "similar") for fact in facts[n]):
                later = written[n + 1 : n + 2]  # a test that stands alone is for what follows it
                beside = [one for one in beside if not (one in later and is_a_test(one.text))]
            cited = [citation_in(other.text) for other in beside]
            theorems = own.theorems.union(*(one.theorems for one in cited))
            is_firm = own.is_firm or (len(cited) == 1 and cited[0].is_firm)
            citation = own._replace(theorems=theorems, is_firm=is_firm)
            steps.append(Step(line, facts[n], citation, (*beside, line)[0], has_gap))
        has_gap = has_gap or _may_hide_a_step(line, bool(facts[n]), reference.is_proof)
    return steps


def footing_for(lines: Sequence[MarkedLine], reference: Reference, budget: Budget) -> Footing:
    """What is given, in the figure with the segments that a student's lines speak of."""
    assert reference.scene
    figure = reference.figure
    joins = {
        pair
        for line in lines
        for label in re.findall(r"(?<![A-Za-z])[A-Z]{2,3}\b", line.text)
        if set(label) <= set(reference.letters.points)
        for pair in combinations(sorted(set(label)), 2)
        if not figure.line_through(*pair)
    }
    drawn = tuple(sorted(joins)[:_MOST_JOINS])
    if drawn not in reference.footings:
        problem = reference.problem.copy()
        problem.figure = reference.scene.redrawn()
        for pair in drawn:
            problem.figure.join(*pair)
        auxiliary.mark_crossings(problem)
        budget.check(200)
        found = Realisation(problem, reference.scene)
        reference.footings[drawn] = Footing.of_givens(found, Budget(_SECONDS))
    return reference.footings[drawn].spending(budget)


def is_drawing(text: str) -> bool:
    """Whether a student says that they add something to the figure."""
    return bool(_DRAWS.search(text))


def refuted(charge: str) -> Finding:
    """The finding on a true statement whose reason is wrong."""
    return Finding(Standing.FALSE, "", charge, "reason")


def _facts(line: MarkedLine, reference: Reference) -> tuple[Fact, ...]:
    """What a line truly says of the figure, with true values in place of rounded ones."""
    assert reference.scene
    true = [f for f in line.findings if f.standing == Standing.TRUE and f.is_firm]
    facts = []
    for fact in (fact for finding in true for fact in finding.facts):
        if isinstance(fact, Equation) and not reference.scene.truth(fact):
            if not isinstance(fact.left, Quantity) or not reference.scene.is_fixed(fact.left):
                continue
            fact = Equation(fact.left, number(round(reference.scene.value(fact.left), 7)))
        is_of_the_figure = set(names_in(fact)) <= {*reference.figure.at, *reference.figure.circles}
        if is_of_the_figure and (not isinstance(fact, Equation) or quantities(*fact)):
            facts.append(fact)
    values = {fact[0]: fact for fact in facts if _is_a_value(fact)}
    once = (values.get(f[0], f) if _is_a_value(f) else f for f in facts)
    return tuple(dict.fromkeys(once))


def _is_a_value(fact: Fact) -> bool:
    return isinstance(fact, Equation) and not quantities(fact.right)


def _may_hide_a_step(line: MarkedLine, has_facts: bool, is_proof: bool) -> bool:
    if is_drawing(line.text):
        return not _JOINING.fullmatch(line.text)  # the footing has every segment that is named
    is_naming = bool(line.findings) and all(f.comment == DEFINITION for f in line.findings)
    if line.standing == Standing.FALSE or line.is_heading or is_naming or is_a_test(line.text):
        return False
    if has_facts:
        return line.standing != Standing.TRUE or not all(f.is_firm for f in line.findings)
    if citation_in(line.text).is_self_evident:
        return False
    if is_proof and _IN_WORDS.search(line.text):
        return True
    return bool(line.values or re.search(r"[A-Z]{2}|=|∠|\d" if is_proof else r"=|∠", line.text))
