"""The rules that place a point at a weighted mean of others."""

from gold_core.algebra.expressions import Expr
from gold_core.problem.coordinates import measure
from gold_core.reasoning.coordinates.measures import (
    can_measure,
    term_of,
)
from gold_core.reasoning.coordinates.rules import place, rule
from gold_core.reasoning.coordinates.terms import (
    ONE,
    ZERO,
    Term,
    cross,
    step,
)
from gold_core.reasoning.coordinates.working import Working


def _weighted(w: Working, point: str, weights: dict[str, Term], formula: str, reason: str) -> bool:
    """Place a point at a weighted mean of others."""
    total = sum(weights.values(), ZERO)
    sums, texts = [], []
    for axis in (0, 1):
        parts = [(weight, w.points[name][axis]) for name, weight in weights.items()]
        sums.append(sum((weight * part for weight, part in parts), ZERO))
        summands = [w.put_in("{p}" if k is ONE else "{k} × {p}", k=k, p=p) for k, p in parts]
        texts.append(f"({' + '.join(summands)})/{w.put_in('{total}', total=total)}")
    worked = f"({formula}, {formula.replace('x', 'y')}) = ({texts[0]}, {texts[1]})"
    return place(w, point, (sums[0], sums[1]), worked, reason, total)


@rule("midpoint")
def _midpoint(w: Working, point: str, a: str, b: str) -> bool:
    reason = f"{point} is the midpoint of {a}{b}"
    if w.knows(point) and w.knows(a) != w.knows(b):
        known, end = (a, b) if w.knows(a) else (b, a)
        pairs = list(zip(w.points[point], w.points[known], strict=True))
        worked = ", ".join(w.put_in("2 × {m} − {k}", m=middle, k=own) for middle, own in pairs)
        x, y = (middle * 2 - own for middle, own in pairs)
        return place(w, end, (x, y), f"({worked})", f"{reason}, so {end} = 2{point} − {known}")
    return w.knows(a, b) and _weighted(w, point, {a: ONE, b: ONE}, "(x₁ + x₂)/2", reason)


@rule("section")
def _section(w: Working, point: str, a: str, b: str, m: Expr, n: Expr) -> bool:
    if not (w.knows(a, b) and can_measure(w, m, n)):
        return False
    weights = {b: term_of(w, m), a: term_of(w, n)}
    ratio = w.put_in("{m} : {n}", m=weights[b], n=weights[a])
    reason = f"the section formula: {point} divides {a}{b} in the ratio {ratio}"
    return _weighted(w, point, weights, "(mx₂ + nx₁)/(m + n)", reason)


@rule("centroid")
def _centroid(w: Working, point: str, *corners: str) -> bool:
    formula, reason = "(x₁ + x₂ + x₃)/3", "the centroid is the mean of the vertices"
    return w.knows(*corners) and _weighted(w, point, dict.fromkeys(corners, ONE), formula, reason)


@rule("incentre")
def _incentre(w: Working, point: str, a: str, b: str, c: str) -> bool:
    if not w.knows(a, b, c):
        return False
    across = {a: (b, c), b: (c, a), c: (a, b)}
    weights = {corner: term_of(w, measure("length", *side)) for corner, side in across.items()}
    reason = "the incentre weights each vertex by the side opposite"
    return _weighted(w, point, weights, "(ax₁ + bx₂ + cx₃)/(a + b + c)", reason)


@rule("parallelogram")
def _parallelogram(w: Working, *corners: str) -> bool:
    unknown = [n for n, corner in enumerate(corners) if corner not in w.points] or [3]
    if unknown[1:]:
        return False
    point, a, b, c = (corners * 2)[unknown[0] :][:4]
    at = [w.points[name] for name in (a, b, c)]
    x, y = (at[0][axis] + at[2][axis] - at[1][axis] for axis in (0, 1))
    texts = (w.put_in("{a} + {c} − {b}", a=at[0][n], b=at[1][n], c=at[2][n]) for n in (0, 1))
    w.limit(cross(step(at[1], at[0]), step(at[1], at[2])))
    reason = f"the diagonals of a parallelogram bisect each other, so {point} = {a} + {c} − {b}"
    return place(w, point, (x, y), f"({', '.join(texts)})", reason)
