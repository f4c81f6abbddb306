"""Judging a chain of equal terms, and the steps in it that need no figure: sums and algebra."""

import math
import re
from itertools import islice, pairwise

from gold_core.algebra.expressions import (
    Equation,
    Expr,
    Number,
    Operation,
    Quantity,
    constant,
    leaves,
    quantities,
    subtract,
    variable,
)
from gold_core.checking import wording
from gold_core.checking.attributes import ANYTHING
from gold_core.checking.beliefs import believe
from gold_core.checking.equations import judge_equation
from gold_core.checking.findings import Finding, Standing
from gold_core.checking.fitting import Leeway, compute, fit, numbers_in, roots
from gold_core.checking.forms import form_of
from gold_core.checking.formulas import judge_formula, quoted
from gold_core.checking.reading.chains import Chain
from gold_core.checking.reading.nouns import DRAWN
from gold_core.checking.reference import Reference
from gold_core.checking.slips import slip_in_value, slip_in_working, without_slips
from gold_core.checking.trails import Trail
from gold_core.checking.working import Working

_MOST_SLIPS = 8
_NEAR = 0.25  # two plain numbers further apart are no rounding, but a rate such as `1 tin = 5`
_BETWEEN_UNITS = (*(10**n for n in range(1, 10)), 3, 9, 12, 27, 36, 60, 144, 1728, 3600, 5280)
_COUNTING = re.compile(r"(?i)how many|number of|\bfewest\b")
_OF_A_CIRCLE = ("radius", "diameter")  # either of which a student may find first
_STEPS = 8  # of a budget, for a term


def judge_chain(chain: Chain, working: Working) -> list[Finding]:
    """Each term against the first that names a quantity, and then each calculation."""
    working.budget.check(sum(_STEPS + len(list(leaves(term))) for term in chain.terms))
    leeway = working.leeway(chain.is_rounded)
    if len(chain.terms) == 1 and not working.reference.scene:
        formula = judge_formula(Equation(variable(ANYTHING), chain.terms[0]), working)
        return [formula] if formula else []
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


def judge_roots(line: str, above: Equation | None) -> list[Finding]:
    """In `x = 3 or x = −4`, each value must solve the quadratic just above."""
    form = form_of(line) if above and " or " in line else None
    if not above or not form or form.kind != "values":
        return []
    name = quantities(*above)[0]
    is_quadratic = "'^'" in repr(above) or [*leaves(*above)].count(name) > 1
    if not is_quadratic or not re.match(rf"(?:so )?{re.escape(name.names[0])} ?=[^=]* or", line):
        return []
    for value in form.values:
        near = (value + step * (0.02 * abs(value) + 0.005) for step in (-1, 0, 1))
        gaps = [compute(subtract(*above), {name: one}) for one in near]
        if min(gaps) > 1e-6 or max(gaps) < -1e-6:
            charge = f"{wording.spelt(value)} does not solve the equation before this."
            return [Finding(Standing.FALSE, "", charge, "calculation")]
    return []


def _go_on(name: Quantity, terms: list[Expr], working: Working, leeway: Leeway) -> list[Finding]:
    """`x = 180 − 65` and then `x = 125` are one calculation, whatever `x` is."""
    before, last = working.pending, terms[-1]
    is_open = isinstance(last, Operation) and not quantities(last) and last.operator != "neg"
    working.pending = Equation(name, last) if is_open else None
    if before is None or before.left != name or len(terms) != 2 or quantities(last):
        return []
    value = float(compute(before.right, {}))
    if len(numbers_in(before.right)) == 1 and _is_a_goal(compute(last, {}), working.reference):
        return []  # `60π` is a result, and its name may be used again
    was_right = _is_a_goal(value, working.reference)
    if not (isinstance(last, Number) or was_right or name.names[0] in ("x", "y", "z")):
        return []
    is_other_root = value * compute(last, {}) < 0
    if working.meaning(name).is_firm or working.has_chosen or is_other_root:
        return []
    found = _calculate(Equation(before.right, last), working, leeway)
    return [found] if found.standing == Standing.FALSE else []


def _runs_on(one: Expr, other: Expr) -> bool:
    """Whether a term goes on from the result of the last, as in `180 − 40 = 140 / 2 = 70`."""
    value = float(compute(one, {}))
    if math.isclose(value, float(compute(other, {})), rel_tol=0.01):
        return False
    while isinstance(one, Operation) and isinstance(other, Operation) and other.operator != "neg":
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
    if _is_counted_off(value, result, working.reference) or _is_rounded_off(equation, leeway):
        return Finding(Standing.TRUE, wording.RIGHT_ARITHMETIC)
    is_converted = _may_be_converted(value, result, working.reference)
    if is_converted and _is_a_goal(result, working.reference):
        return Finding(Standing.TRUE, wording.RIGHT_ARITHMETIC)
    working.trails += (Trail(working.line, {}, {result: (value,)}),)
    slip = slip_in_working(equation, {}, leeway, [])
    charge = wording.wrong_arithmetic(equation, value)
    found = Finding(Standing.FALSE, "", charge, "calculation", slip, facts=(equation,))
    is_a_rate = isinstance(equation.left, Number) and not math.isclose(value, result, rel_tol=_NEAR)
    is_unsure = is_a_rate or (is_converted and not _is_a_conversion(*equation))
    return found.loosened() if is_unsure else found


def _is_a_conversion(expr: Expr, result: Expr) -> bool:
    if not isinstance(expr, Operation) or expr.operator not in "*/" or expr.operands[2:]:
        return False
    return constant(expr.operands[1]) in _BETWEEN_UNITS and expr.operands[0] != result


def _is_a_goal(value: float, reference: Reference) -> bool:
    return any(math.isclose(value, goal.value, rel_tol=0.005) for goal in reference.goals)


def _is_rounded_off(equation: Equation, leeway: Leeway) -> bool:
    """`3.99 ≈ 4`, however small the number."""
    value, result = (float(compute(side, {})) for side in equation)
    is_meant = leeway.is_rounded or isinstance(equation.left, Number)
    return is_meant and result % 1 == 0 and result != 0 and abs(value - result) <= 0.5


def _is_counted_off(value: float, result: float, reference: Reference) -> bool:
    """`12/5 = 3 tins`: what is counted is rounded up or down, as the story needs."""
    is_whole = result % 1 == 0 and abs(value - result) < 1 and value % 1 != 0
    return is_whole and bool(_COUNTING.search(reference.result.text))


def _may_be_converted(value: float, result: float, reference: Reference) -> bool:
    """`120 × 50 × 40 = 240 litres` changes its unit on the way."""
    return reference.has_two_units and any(
        math.isclose(a, b * factor, rel_tol=0.005)
        for a, b in ((value, result), (result, value))
        for factor in _BETWEEN_UNITS
    )


def _with_misgivings(finding: Finding, equation: Equation, working: Working) -> Finding:
    """A right sum is the wrong one if a later line would be right with another result from it."""
    reference, result = working.reference, float(compute(equation.right, {}))
    true = (*reference.on_the_way, *(measure.value for measure in reference.of_kinds(DRAWN)))
    true += tuple(one.value for one in reference.attributes if one.words in _OF_A_CIRCLE)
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
    is_algebra = not (others or is_firm or re.search("[a-z]{3}", name.names[0]))
    if is_algebra and _is_back_on_course(name, equation, working, leeway):
        before = None
    if is_algebra and before and quantities(*before) == [name]:
        slip = _slip_in_algebra(name, before, equation, working, leeway)
        if slip:
            return slip
    if is_solved and is_firm and _is_other_root(name, equation, working, leeway):
        return Finding(Standing.UNKNOWN, wording.OTHER_ROOT)
    if formula := judge_formula(equation, working):
        return formula
    finding = judge_equation(equation, working, leeway)
    if finding.standing > Standing.TRUE and others:
        finding = finding._replace(quoted=quoted(equation, working))
    if working.unsolved and finding.standing == Standing.TRUE:
        working.solved += (equation,)
    return finding


def _is_other_root(name: Expr, equation: Equation, working: Working, leeway: Leeway) -> bool:
    """Whether a value solves a true equation above it, though it is not the one in the figure."""
    earlier = [solved for solved in working.solved if quantities(*solved) == [name]]
    if not earlier or fit(equation, {name: working.meaning(name).values}, leeway) is not None:
        return False
    return fit(equation, {name: roots(earlier[-1], name, {})}, leeway) is not None


def _is_back_on_course(name: Expr, equation: Equation, working: Working, leeway: Leeway) -> bool:
    """If an equation has the root from before a slip in algebra, that was only loose writing."""
    start, values = working.slipped.get(name, (0, ()))
    if not values or fit(equation, {name: values}, leeway) is None:
        return False
    working.excused |= frozenset(range(start, working.line))
    working.slipped = {other: slip for other, slip in working.slipped.items() if other != name}
    working.held = {other: value for other, value in working.held.items() if other != name}
    return True


def _slip_in_algebra(
    name: Expr, before: Equation, equation: Equation, working: Working, leeway: Leeway
) -> Finding | None:
    """An equation in one unknown must keep a root of the one just before it."""
    values, found = roots(before, name, {}), roots(equation, name, {})
    held = working.held[name].values if name in working.held else ()
    held += tuple(
        math.degrees(value) for value in values[:1] if 0 < value < math.tau and value % 0.5
    )
    options = {name: (*values, *held), **working.unrounded(*equation)}
    if not values or not found or fit(equation, options, leeway) is not None:
        return None
    beliefs = {working.key(name): tuple(found)}
    working.trails += (Trail(working.line, beliefs, {found[0]: (values[0],)}),)
    working.hold(name, found)
    working.slipped = {name: (working.line, tuple(values))} | working.slipped
    slip = slip_in_value("", found[0], values[0], [])
    return Finding(Standing.FALSE, "", wording.wrong_algebra(name, values[0]), "calculation", slip)
