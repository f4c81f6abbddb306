"""Judging a chain of equal terms, and the steps in it that need no figure: sums and algebra."""

import math
from itertools import islice, pairwise

from gold_core.algebra.expressions import (
    Equation,
    Expr,
    Number,
    Operation,
    Quantity,
    leaves,
    quantities,
)
from gold_core.checking import wording
from gold_core.checking.beliefs import believe
from gold_core.checking.equations import judge_equation
from gold_core.checking.findings import Finding, Standing
from gold_core.checking.fitting import Leeway, compute, fit, roots
from gold_core.checking.reading.chains import Chain
from gold_core.checking.reading.nouns import DRAWN
from gold_core.checking.slips import slip_in_value, slip_in_working, without_slips
from gold_core.checking.trails import Trail
from gold_core.checking.working import Working

_MOST_SLIPS = 8
_STEPS = 8  # of a budget, for a term


def judge_chain(chain: Chain, working: Working) -> list[Finding]:
    """Each term against the first that names a quantity, and then each calculation."""
    working.budget.check(sum(_STEPS + len(list(leaves(term))) for term in chain.terms))
    leeway = working.leeway(chain.is_rounded)
    sums = [Equation(*pair) for pair in pairwise(chain.terms) if not quantities(*pair)]
    terms = list(chain.terms)
    if run_ons := [equation for equation in sums if _runs_on(*equation)]:
        restart = terms.index(run_ons[-1].right)
        terms = [term for term in terms[:restart] if quantities(term)] + terms[restart:]
    subject = next((term for term in terms if quantities(term)), None)
    findings = [
        _equate(Equation(subject, term), working, leeway)
        for n, term in enumerate(terms)
        if subject is not None
        and term is not subject
        and (n == 0 or quantities(terms[n - 1], term))
    ]
    worked = [_calculate(equation, working, leeway) for equation in sums if equation not in run_ons]
    if isinstance(subject, Quantity):
        worked += _go_on(subject, terms, working, leeway)
    has_slipped = any(found.standing == Standing.FALSE for found in worked)
    if subject is not None and has_slipped and not quantities(terms[-1]):
        believe(working, Equation(subject, terms[-1]))
    return [found.loosened() if chain.is_loose else found for found in findings + worked]


def _go_on(name: Quantity, terms: list[Expr], working: Working, leeway: Leeway) -> list[Finding]:
    """`x = 180 − 65` and then `x = 125` are one calculation, whatever `x` is."""
    before, last = working.pending, terms[-1]
    is_open = isinstance(last, Operation) and not quantities(last) and last.operator != "neg"
    working.pending = Equation(name, last) if is_open else None
    if before is None or before.left != name or len(terms) != 2 or quantities(last):
        return []
    if not isinstance(last, Number) and name.names[0] not in ("x", "y", "z"):
        return []
    is_other_root = compute(before.right, {}) * compute(last, {}) < 0
    if working.meaning(name).is_firm or working.has_chosen or is_other_root:
        return []
    found = _calculate(Equation(before.right, last), working, leeway)
    return [found] if found.standing == Standing.FALSE else []


def _runs_on(one: Expr, other: Expr) -> bool:
    """Whether a term goes on from the result of the last, as in `180 − 40 = 140 / 2 = 70`."""
    value = float(compute(one, {}))
    if math.isclose(value, float(compute(other, {})), rel_tol=0.01):
        return False
    while isinstance(one, Operation) and isinstance(other, Operation) and other.operands[1:]:
        other = other.operands[0]
        if math.isclose(value, float(compute(other, {})), rel_tol=0.005):
            return True
    return False


def _calculate(equation: Equation, working: Working, leeway: Leeway) -> Finding:
    leeway = leeway._replace(slack=0.0)
    value, result = (float(compute(side, {})) for side in equation)
    if fit(equation, working.unrounded(*equation), leeway) is not None:
        working.note_rounding(equation.right, equation.left, {})
        working.trails = tuple(trail.through(equation.left, result) for trail in working.trails)
        finding = Finding(Standing.TRUE, wording.RIGHT_ARITHMETIC, facts=(equation,))
        return _with_misgivings(finding, equation, working)
    working.trails += (Trail(working.line, {}, {result: (value,)}),)
    slip = slip_in_working(equation, {}, leeway, [])
    charge = wording.wrong_arithmetic(equation, value)
    return Finding(Standing.FALSE, "", charge, "calculation", slip, facts=(equation,))


def _with_misgivings(finding: Finding, equation: Equation, working: Working) -> Finding:
    """A right sum is the wrong one if a later line would be right with another result from it."""
    reference, result = working.reference, float(compute(equation.right, {}))
    true = (*reference.on_the_way, *(measure.value for measure in reference.of_kinds(DRAWN)))
    if reference.doubt or any(math.isclose(value, result, rel_tol=0.002) for value in true):
        return finding
    undone = islice(without_slips(equation.left, reference.radii), _MOST_SLIPS)
    working.trails += tuple(
        Trail(working.line, {}, {result: (float(compute(expr, {})),)}, True, slip)
        for expr, slip in undone
    )
    if isinstance(equation.left, Operation):
        working.trails += (
            Trail(working.line, {}, {result: reference.on_the_way}, True, None, True),
        )
    return finding._replace(charge=wording.WRONG_SUM, error="value")


def _equate(equation: Equation, working: Working, leeway: Leeway) -> Finding:
    name, *others = quantities(*equation)
    is_solved = any(
        isinstance(a, Quantity) and not quantities(b) for a, b in (equation, equation[::-1])
    )
    before, working.unsolved = working.unsolved, None if others or is_solved else equation
    is_firm = working.meaning(name).is_firm
    if before and not others and quantities(*before) == [name] and not is_firm:
        slip = _slip_in_algebra(name, before, equation, working, leeway)
        if slip:
            return slip
    if is_solved and is_firm and _is_other_root(name, equation, working, leeway):
        return Finding(Standing.UNKNOWN, wording.OTHER_ROOT)
    finding = judge_equation(equation, working, leeway)
    if working.unsolved and finding.standing == Standing.TRUE:
        working.solved += (equation,)
    return finding


def _is_other_root(name: Expr, equation: Equation, working: Working, leeway: Leeway) -> bool:
    """Whether a value solves a true equation above it, though it is not the one in the figure."""
    earlier = [solved for solved in working.solved if quantities(*solved) == [name]]
    if not earlier or fit(equation, {name: working.meaning(name).values}, leeway) is not None:
        return False
    return fit(equation, {name: roots(earlier[-1], name, {})}, leeway) is not None


def _slip_in_algebra(
    name: Expr, before: Equation, equation: Equation, working: Working, leeway: Leeway
) -> Finding | None:
    """An equation in one unknown must keep a root of the one just before it."""
    values, found = roots(before, name, {}), roots(equation, name, {})
    held = working.held[name].values if name in working.held else ()
    options = {name: (*values, *held), **working.unrounded(*equation)}
    if not values or not found or fit(equation, options, leeway) is not None:
        return None
    beliefs = {working.key(name): tuple(found)}
    working.trails += (Trail(working.line, beliefs, {found[0]: (values[0],)}),)
    working.hold(name, found)
    slip = slip_in_value("", found[0], values[0], [])
    return Finding(Standing.FALSE, "", wording.wrong_algebra(name, values[0]), "calculation", slip)
