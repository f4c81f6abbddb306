"""Looking for a second solution of the same givens."""

import math
from collections.abc import Iterator

from gold_core.algebra.claims import lines_of
from gold_core.algebra.expressions import Equation, Expr, number
from gold_core.budget import Budget
from gold_core.problem.draft import Draft
from gold_core.problem.facts import names_in
from gold_core.problem.figure import Figure
from gold_core.problem.polygons import corners, polygons
from gold_core.reasoning.construction import Scene, construct, other_layouts
from gold_core.reasoning.construction.build import coincidences
from gold_core.reasoning.derivation.search import ANSWER, Derivation
from gold_core.reasoning.realisation import Realisation, facts_of

_LAYOUTS, _FLIPS = 8, 6
_NEARLY_RIGHT = 4.0  # degrees within which a drawn angle shows neither acute nor obtuse


def second_value(
    problem: Draft, found: Realisation, wanted: Expr, derivation: Derivation | None, budget: Budget
) -> float | None:
    """Another value that the givens allow and the drawing doesn't rule out.

    Where the drawing does rule one out, the problem of `found` gets an assumption that says how.
    """
    assert found.scene
    for rival in _rival_scenes(problem, found, wanted, derivation, budget):
        value = rival.value(wanted)
        if math.isfinite(value) and not found.scene.agrees(wanted, value):
            reason = (
                None if problem.figure.unplaced else _ruled_out(problem.figure, found.scene, rival)
            )
            if reason is None:
                return value
            found.problem.assume(reason)
    return None


def _rival_scenes(
    problem: Draft, found: Realisation, wanted: Expr, derivation: Derivation | None, budget: Budget
) -> Iterator[Scene]:
    """Scenes with new points placed otherwise, or with a root that the derivation passed over."""
    facts, figure = facts_of(found.problem.givens), found.problem.figure
    if problem.figure.unplaced:
        starts = [(problem.figure, _LAYOUTS), *((flip, 1) for flip in _flips(problem, figure))]
        for layout in (
            each for start, tries in starts for each in other_layouts(start, facts, budget, tries)
        ):
            is_flatter = coincidences(layout) > coincidences(figure)
            if not is_flatter and (scene := construct(layout, facts, budget, starts=1)):
                yield scene
    for line in lines_of(*derivation.conclusions) if derivation else ():
        unknown = line.fact[0]
        for root in (
            derivation.rivals.get(unknown, ()) if derivation and line.origin is None else ()
        ):
            forced = Equation(wanted if unknown == ANSWER else unknown, number(root))
            if figure.at.keys() | figure.circles.keys() >= set(names_in(forced)):
                scene = construct(figure, [*facts, forced], budget, starts=2)
                yield from [scene] if scene and not scene.is_rounded else []


def _flips(problem: Draft, solved: Figure) -> Iterator[Figure]:
    """The solution with one new point mirrored in a perpendicular, which moves its foot out."""
    pairs = [fact.parts[::step] for fact in problem.relations("perpendicular") for step in (1, -1)]
    for mirror, base in pairs[:_FLIPS]:
        line, foot = solved.line_through(*base), solved.meet(mirror, base)
        ends = [point for point in base if point != foot and point in problem.figure.unplaced]
        for point in ends[-1:] if foot in line and line[2:] else ():
            flipped = problem.figure.copy()
            flipped.at |= {name: solved.at[name] for name in flipped.at}
            flipped.at[point] = 2 * solved.foot(point, *mirror) - solved.at[point]
            yield flipped


def _ruled_out(drawn: Figure, chosen: Scene, rival: Scene) -> str | None:
    """The sentence that an angle is drawn acute, or obtuse, as it is in one scene alone."""
    for corner in (corner for triangle in polygons(drawn, 3) for corner in corners(triangle)):
        angle, lean = drawn.angle(*corner), drawn.opening(*corner) - 90
        agrees, other_agrees = ((scene.value(angle) - 90) * lean > 0 for scene in (chosen, rival))
        if abs(lean) > _NEARLY_RIGHT and agrees and not other_agrees:
            return f"∠{''.join(corner)} is {'obtuse' if lean > 0 else 'acute'}, as it is drawn."
    return None
