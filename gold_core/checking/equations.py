"""Judging an equation against the figure, by the kindest meaning of each of its names."""

import math

from gold_core.algebra.expressions import (
    Equation,
    Expr,
    Number,
    Quantity,
    constant,
    divide,
    number,
    quantities,
    rewrite,
    subtract,
)
from gold_core.checking import wording
from gold_core.checking.beliefs import believe
from gold_core.checking.findings import Finding, Standing
from gold_core.checking.fitting import Leeway, Values, fit, roots
from gold_core.checking.measures import Measure
from gold_core.checking.names import Name
from gold_core.checking.slips import slip_in_value, slip_in_working
from gold_core.checking.trails import Trail, origin
from gold_core.checking.working import Working

Names = dict[Expr, Name]
Chosen = dict[Expr, Measure]
_FEW = 2  # with more meanings than this, a name could match a near miss by chance
_TRAILS = 60  # that are followed, the latest ones
_STEPS, _STEPS_A_TRAIL = 15, 3  # of a budget, for an equation
_FORMULA_LETTERS = frozenset("abchlrsw")


def judge_equation(equation: Equation, working: Working, leeway: Leeway) -> Finding:
    """The finding on an equation that names at least one quantity."""
    working.budget.check(_STEPS + _STEPS_A_TRAIL * min(len(working.trails), _TRAILS))
    if equation in working.accepted:
        return working.accepted[equation]
    finding = _judged(equation, working, leeway)
    if finding.standing == Standing.TRUE and len(quantities(*equation)) > 2:
        working.accepted = working.accepted | {equation: finding}
    return finding


def _judged(equation: Equation, working: Working, leeway: Leeway) -> Finding:
    meant: Names = {name: working.meaning(name) for name in quantities(*equation)}
    as_held = meant | {name: working.held[name] for name in meant if name in working.held}
    has_firm = any(name.is_firm for name in meant.values())
    is_confirmed = all(measure.words for n in as_held.values() for measure in n.meanings[:1])
    for names in [as_held] * (has_firm or is_confirmed) + [meant]:
        is_guess = any(not name.is_exact and len(name.meanings) > _FEW for name in names.values())
        options = _values(names) | working.unrounded(*equation)
        choice = fit(equation, options, leeway._replace(is_strict=is_guess))
        if choice is not None:
            return _holds(equation, {n: names[n].meanings[choice[n]] for n in names}, working)
    if not has_firm and equation.left in meant:  # the student gives a name of theirs a new value
        as_held[equation.left] = meant[equation.left]
    vague = [n for n in meant if not meant[n].is_firm and not (has_firm and n in working.held)]
    if has_firm and len(vague) == 1 and _defines(equation, vague[0], as_held, working):
        return Finding(Standing.TRUE, wording.DEFINITION)
    return _fails(equation, as_held, vague, working, leeway)


def _holds(equation: Equation, chosen: Chosen, working: Working) -> Finding:
    fact = _in_the_figure(equation, chosen)
    vague = {name: measure for name, measure in chosen.items() if not working.meaning(name).is_firm}
    if len(vague) < len(chosen) and not _is_settled(fact, working):
        return _open(fact, working)
    unheld = [name for name in vague if name not in working.held]
    if len(unheld) > _FEW and working.reference.scene is None:  # some values would fit anything
        return Finding(Standing.UNKNOWN, wording.unmatched(unheld))
    values = {name: measure.value for name, measure in chosen.items()}
    for side, other in (equation, equation[::-1]):
        working.note_rounding(side, other, values)
    finding = Finding(Standing.TRUE, wording.holds(equation, chosen, vague), facts=(fact,))
    finding = finding._replace(is_firm=not vague)
    if len(vague) != 1:
        return finding
    ((name, measure),) = vague.items()
    working.held = working.held | {name: Name((measure,))}
    meant = working.meaning(name)
    if not meant.is_role or len(chosen) > 1:
        return finding
    working.trails += (Trail(working.line, {}, {measure.value: meant.values}, is_latent=True),)
    return finding._replace(charge=wording.wrong_role(name, measure), error="value")


def _fails(
    equation: Equation, names: Names, vague: list[Expr], working: Working, leeway: Leeway
) -> Finding:
    reference = working.reference
    chosen = {key: name.meanings[0] for key, name in names.items() if name.meanings}
    fact = _in_the_figure(equation, chosen)
    is_sure = not vague and not _is_formula(equation)
    if is_sure and not _is_settled(fact, working):
        believe(working, equation)
        return _open(fact, working)
    slip = _slip(equation, names, working, leeway)
    trail = _origin(equation, names, working, leeway, has_slip=slip is not None)
    follows, slip = (trail.line, trail.slip or slip) if trail else (None, slip)
    believe(working, equation)
    is_exact = all(name.is_exact for name in names.values())
    charge = wording.fails(equation, chosen) if is_sure or is_exact else wording.fits_nothing(vague)
    if not is_sure:
        comment = wording.IN_DOUBT if reference.doubt or is_exact else wording.unmatched(vague)
        facts = (fact,) if is_exact else ()
        is_plain = len(vague) == 1 and names[vague[0]].is_narrow
        is_telling = (slip or is_plain) and reference.refutes
        standing = Standing.SUSPECT if is_telling else Standing.UNMATCHED
        return Finding(standing, comment, charge, "value", slip, follows, facts)
    if reference.looks_so(fact):
        return Finding(Standing.FALSE, "", wording.ONLY_DRAWN, "drawing", None, follows, (fact,))
    return Finding(Standing.FALSE, "", charge, "value", slip, follows, (fact,))


def _slip(equation: Equation, names: Names, working: Working, leeway: Leeway) -> str | None:
    radii = working.reference.radii
    likeliest = {
        key: name.values if name.is_exact else name.values[:1] for key, name in names.items()
    }
    if slip := slip_in_working(equation, likeliest, leeway, radii):
        return slip
    (key, name), *others = names.items()
    if others or not name.meanings:
        return None
    kind = name.kind or working.kind_of(name.meanings[0])
    claimed = roots(equation, key, {})
    return slip_in_value(kind, claimed[0], name.values[0], radii) if claimed else None


def _origin(
    equation: Equation, names: Names, working: Working, leeway: Leeway, *, has_slip: bool
) -> Trail | None:
    """The trail of the error that a wrong equation follows from."""
    trails = [t for t in working.trails[-_TRAILS:] if t.slip or not (has_slip and t.is_latent)]
    if isinstance(equation.right, Number) and all(name.is_firm for name in names.values()):
        said = equation.right.value  # a sum claims nothing until its result is given this name
        trails = [t for t in trails if not (t.is_a_sum and next(iter(t.corrections)) == said)]
    keys = {name: working.key(name) for name in names}
    if trail := origin(trails, equation, _values(names), keys, leeway):
        return trail
    name, claimed = names.get(equation.left), constant(equation.right)
    if name and name.is_exact and claimed is not None and isinstance(equation.right, Number):
        plain = (trail for trail in trails if trail.slip or not trail.is_latent)
        return next((trail for trail in plain if trail.shifts(claimed, name.values[0])), None)
    return None


def _defines(equation: Equation, name: Expr, names: Names, working: Working) -> bool:
    """Bind a new letter that an equation ties linearly to something that the givens leave open."""
    others = {key: meant.meanings[0] for key, meant in names.items() if key != name}
    at = [
        subtract(*_in_the_figure(equation, others | {name: Measure(number(value), value)}))
        for value in (0, 1, 2)
    ]
    scene = working.reference.scene
    if scene is None or scene.is_fixed(at[1]):
        return False
    first, second, third = map(scene.value, at)
    if first == second or not math.isclose(second - first, third - second):
        return False
    meant = divide(at[0], subtract(at[0], at[1]))
    measure = Measure(meant, scene.value(meant), wording.written(name))
    working.define(name, Name((measure,), is_exact=True, is_firm=True))
    return True


def _open(fact: Equation, working: Working) -> Finding:
    if working.has_chosen:
        return Finding(Standing.UNKNOWN, wording.CHOSEN)
    return wording.not_given(fact, working.reference.looks_so(fact))


def _is_settled(fact: Equation, working: Working) -> bool:
    """Whether the givens make an equation hold, or fail, however the figure is drawn."""
    scene = working.reference.scene
    if scene is None or scene.is_fixed(subtract(*fact)):
        return True
    return abs(scene.value(fact.right)) > 1e-9 and scene.is_fixed(divide(*fact))


def _is_formula(equation: Equation) -> bool:
    """Whether an equation may be a formula quoted in its usual letters, as `a² + b² = c²` is."""
    letters = {name.names[0] for name in quantities(*equation)}
    return len(letters) > 2 and letters <= _FORMULA_LETTERS


def _values(names: Names) -> dict[Expr, Values]:
    return {key: name.values for key, name in names.items()}


def _in_the_figure(equation: Equation, chosen: Chosen) -> Equation:
    def meant(name: Quantity) -> Expr:
        return chosen[name].expr if name in chosen else name

    return Equation(*(rewrite(side, meant) for side in equation))
