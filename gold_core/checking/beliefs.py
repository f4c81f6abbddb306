"""What a student must believe after a wrong equation: the start of its trail."""

from gold_core.algebra.expressions import Equation, Expr, constant, quantities
from gold_core.checking.fitting import Values, compute, roots
from gold_core.checking.measures import Measure
from gold_core.checking.names import Name
from gold_core.checking.trails import Trail, joined
from gold_core.checking.working import Working

_FEW = 3  # values of one name
_NEIGHBOURS = ((180, -1), (90, -1), (0, 2), (0, 0.5))  # of an angle: a turn, plus a multiple of it


def believe(working: Working, equation: Equation) -> None:
    """Note what a wrong equation makes each of its names, if the others are right."""
    names: dict[Expr, Name] = {
        n: working.held.get(n) or working.meaning(n) for n in quantities(*equation)
    }
    trail = Trail(working.line, {}, {})
    others = [t for t in working.trails if t.line == working.line and not t.is_latent]
    for name in names:
        meant, values = working.meaning(name), _implied(equation, name, names)
        trail.beliefs[working.key(name)] = values
        trail.corrections.update(dict.fromkeys(values[:_FEW], meant.values))
        if values and meant.is_exact:
            _carry(working, trail, meant.meanings[0], values[0])
        if (
            0 < len(values) <= _FEW
            and not meant.is_firm
            and (not names.keys() - {name} or name == equation.left)
        ):
            working.hold(name, values)
    true = {n: working.meaning(n).values[0] for n in names if working.meaning(n).is_exact}
    if (written := constant(equation.right)) is not None and len(true) == len(names):
        trail.corrections.setdefault(written, (float(compute(equation.left, true)),))
    working.trails += (trail, joined([*others, trail])) if others else (trail,)


def _implied(equation: Equation, name: Expr, names: dict[Expr, Name]) -> Values:
    """The values that an equation gives a name. With several meanings for the others, none."""
    others = {other: meant for other, meant in names.items() if other != name}
    if not all(meant.meanings for meant in others.values()):
        return ()
    if all(meant.is_exact or len(meant.meanings) == 1 for meant in others.values()):
        return tuple(roots(equation, name, {n: meant.values[0] for n, meant in others.items()}))
    return ()


def _carry(working: Working, trail: Trail, measure: Measure, value: float) -> None:
    """Carry a wrong value to the labels that hold it, and to the angles beside it."""
    for given in working.reference.problem.equations:
        parts = quantities(*given)
        if len(parts) == 2 and measure.expr in parts:
            (other,) = set(parts) - {measure.expr}
            true = tuple(found.value for found in working.reference.measure(other))
            for believed in roots(given, other, {measure.expr: value})[:1]:
                trail.beliefs.setdefault(other, (believed,))
                trail.corrections.setdefault(believed, true)
    for turn, factor in _NEIGHBOURS if working.kind_of(measure) in ("angle", "arc") else ():
        trail.corrections.setdefault(turn + factor * value, (turn + factor * measure.value,))
