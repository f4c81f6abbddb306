"""Deriving a measure of a lettered solid from a chain of plane sections.

The solid's shape says which edges are equal and which corners are square. A plan finds the
shortest chain of triangles from the givens to the goal, and the plane solver solves each of them.
"""

import math
import re
from collections.abc import Iterator, Mapping
from itertools import combinations, permutations, product
from typing import NamedTuple

import numpy as np

from gold_core.algebra.exact import decimal, exact, with_decimal
from gold_core.algebra.expressions import Quantity
from gold_core.budget import Budget
from gold_core.problem.figure import Names
from gold_core.problem.polyhedra import SPATIAL, Polyhedron, groups_of, spatial, words_for
from gold_core.reading.plane import question as plane
from gold_core.reasoning import verdicts
from gold_core.reasoning.space.placing import Placed, generic
from gold_core.result import Step
from gold_core.text.question import passages

_SAME = 1e-9


class Move(NamedTuple):
    """One way to a measure from others: as `factor` times their product, or in a plane `section`.

    A section is the sentences that set out its plane figure.
    """

    finds: Quantity
    needs: tuple[Quantity, ...]
    reason: str
    cost: float
    section: str = ""
    factor: float = 1.0


def _length(*ends: str) -> Quantity:
    return spatial("distance", ends)


def _angle(*points: str) -> Quantity:
    return spatial("angle at", points)


def plan(
    solid: Polyhedron, given: list[Quantity], goal: Quantity, budget: Budget
) -> list[Move] | None:
    """The moves from the given measures to the goal, in order."""
    model = generic(solid)
    moves = [*_equalities(model), *_triangles(model)]
    for wanted in (goal, *given):
        moves += _reductions(model, wanted, is_given=wanted != goal)
    cost, best = dict.fromkeys(given, 0.0), {}
    is_changing = True
    while is_changing:
        budget.check(len(moves) // 20)
        is_changing = False
        for move in moves:
            total = move.cost + sum(cost.get(need, math.inf) for need in move.needs)
            if total < cost.get(move.finds, math.inf):
                cost[move.finds], best[move.finds], is_changing = total, move, True

    def leading_to(measure: Quantity) -> list[Move]:
        move = best.get(measure)
        return [one for need in move.needs for one in leading_to(need)] + [move] if move else []

    return list(dict.fromkeys(leading_to(goal))) if goal in cost else None


def _equalities(model: Placed) -> Iterator[Move]:
    """Segments that are equal by the solid's symmetry, and the halves that a midpoint makes."""
    sizes = {_length(*ends): model.measure(_length(*ends)) for ends in combinations(model.at, 2)}
    for one, other in permutations(sizes, 2):
        if abs(sizes[one] - sizes[other]) < _SAME:
            yield Move(one, (other,), "Equal by the symmetry of the solid", 0.3)
    for middle, (start, end) in product(dict(model.solid.means), combinations(model.at, 2)):
        if (
            middle not in (start, end)
            and abs(model[start, end].mean(axis=0) - model.at[middle]).max() < _SAME
        ):
            reason = f"{middle} is the midpoint of {start}{end}"
            for half in (_length(start, middle), _length(middle, end)):
                yield Move(half, (_length(start, end),), reason, 0.4, factor=0.5)
                yield Move(_length(start, end), (half,), reason, 0.4, factor=2)


def _triangles(model: Placed) -> Iterator[Move]:
    """What each triangle gives: by its right angle if it has one, and else by the cosine rule."""
    for corners in combinations(model.at, 3):
        turns = [(corners[n - 1], corners[n], corners[n - 2]) for n in range(3)]
        sizes = {_angle(*turn): model.measure(_angle(*turn)) for turn in turns}
        if not min(sizes.values()) > 1e-4:
            continue
        sides = tuple(_length(*ends) for ends in combinations(corners, 2))
        section, area = (
            f"In triangle {''.join(corners)}",
            spatial("section area", tuple(sorted(corners))),
        )
        square = next((one for one, size in sizes.items() if abs(size - 90) < 1e-7), None)
        if square is None:
            yield Move(area, sides, "", 3, f"{section}.")
            for (first, corner, last), measure in zip(turns, sizes, strict=True):
                arms = (_length(first, corner), _length(corner, last))
                yield Move(measure, sides, "", 2.5, f"{section}.")
                yield Move(_length(first, last), (*arms, measure), "", 2.5, f"{section}.")
            continue
        section += f", {words_for(square)} = 90°."
        why = _why_square(model, square.names)
        parts = [*sides, *(one for one in sizes if one != square)]
        for needs in combinations(parts, 2):
            if needs[0] in sides:
                yield from (
                    Move(one, needs, why, 1, section) for one in (*parts, area) if one not in needs
                )


def _why_square(model: Placed, angle: Names) -> str:
    first, corner, last = angle
    for face in model.solid.faces:
        if set(angle) <= set(face):
            return f"A corner of the face {''.join(face)}"
    for (line, other), face in product(((first, last), (last, first)), model.solid.faces):
        if abs(model.way((line, corner)) @ model.normal(face)) > 1 - _SAME and _lies_in(
            model, other, face
        ):
            upright = f"{line}{corner} is perpendicular to the face {''.join(face)}"
            return f"{upright}, and so to {corner}{other}"
    return "By the symmetry of the solid"


def _lies_in(model: Placed, point: str, face: Names) -> bool:
    return model.measure(spatial("distance to plane", (point,), face)) < _SAME


def _foot(model: Placed, point: str, face: Names) -> str | None:
    """The point of a plane that is nearest to another, if it has a letter."""
    inside = (name for name in model.at if name != point and _lies_in(model, name, face))
    return next(
        (n for n in inside if abs(model.way((point, n)) @ model.normal(face)) > 1 - _SAME), None
    )


def _reductions(model: Placed, measure: Quantity, is_given: bool) -> Iterator[Move]:
    """A measure in space as one of a plane section, either way round."""
    for same, reason in _equivalents(model, measure):
        yield (
            Move(same, (measure,), reason, 0.1) if is_given else Move(measure, (same,), reason, 0.1)
        )
    if not is_given:
        yield from _products(model, measure)


def _equivalents(model: Placed, measure: Quantity) -> Iterator[tuple[Quantity, str]]:
    groups, size = groups_of(measure), model.measure(measure)
    angles: list[tuple[Names, str]] = []
    if measure.kind == "distance to plane" and (foot := _foot(model, groups[0][0], groups[1])):
        yield _length(groups[0][0], foot), f"{groups[0][0]}{foot} is perpendicular to the plane"
    elif measure.kind == "section area" and len(groups[0]) == 3:
        yield spatial("section area", tuple(sorted(groups[0]))), ""
    elif measure.kind == "angle of line and plane":
        for inside, outside in permutations(groups[0]):
            foot = _foot(model, outside, groups[1])
            if foot not in (None, inside) and foot and _lies_in(model, inside, groups[1]):
                angles.append(
                    (
                        (outside, inside, foot),
                        f"{inside}{foot} is the line's projection on the plane",
                    )
                )
    elif measure.kind == "angle of planes":
        edge = np.cross(model.normal(groups[0]), model.normal(groups[1]))
        one, other = ([p for p in model.at if _lies_in(model, p, face)] for face in groups)
        for first, corner, last in product(one, set(one) & set(other), other):
            if len({first, corner, last}) == 3 and all(
                model.is_square(model.way((corner, p)), edge) for p in (first, last)
            ):
                reason = (
                    f"{corner}{first} and {corner}{last} are perpendicular to where the planes meet"
                )
                angles.append(((first, corner, last), reason))
    elif measure.kind == "angle of lines":
        ways = [model.way(line) for line in groups]
        for corner in model.at:
            arms = (
                [
                    p
                    for p in model.at
                    if p != corner and abs(model.way((corner, p)) @ way) > 1 - _SAME
                ]
                for way in ways
            )
            for first, last in product(*arms):
                angles.append(
                    (
                        (first, corner, last),
                        f"{corner}{first} and {corner}{last} run the same ways as the lines",
                    )
                )
    for points, reason in sorted(angles):
        if abs(model.measure(_angle(*points)) - size) < 1e-6:
            yield _angle(*points), reason


def _products(model: Placed, measure: Quantity) -> Iterator[Move]:
    """Areas and volumes, which are products."""
    solid, corners = model.solid, groups_of(measure)[0]
    if measure.kind == "section area" and len(corners) == 4:
        a, b, c, d = corners
        is_parallelogram = abs(model[a, c].sum(axis=0) - model[b, d].sum(axis=0)).max() < _SAME
        if is_parallelogram and model.is_square(model.way((b, a)), model.way((b, c))):
            section = f"{''.join(corners)} is a rectangle."
            yield Move(
                measure, (_length(a, b), _length(b, c)), _why_square(model, (a, b, c)), 1, section
            )
    if measure.kind == "whole volume":
        area, height = (
            spatial("section area", solid.base),
            spatial("distance to plane", solid.top[:1], solid.base),
        )
        yield from _reductions(model, area, is_given=False)
        yield from _reductions(model, height, is_given=False)
        reason = f"Volume of a {'pyramid' if solid.is_pointed else 'prism'}"
        yield Move(measure, (area, height), reason, 1, factor=1 / 3 if solid.is_pointed else 1)


def work(
    moves: list[Move], given: Mapping[Quantity, float], budget: Budget
) -> tuple[dict[Quantity, float], list[Step]] | None:
    """The values that the moves find, and their steps; None if the plane solver fails at one."""
    values, steps = dict(given), []
    for move in moves:
        if move.section:
            if (solved := _in_the_plane(move, values, budget)) is None:
                return None
            values[move.finds], own = solved
            steps += own
            continue
        values[move.finds] = move.factor * math.prod(values[need] for need in move.needs)
        factors = [exact(move.factor) or ""] * (move.factor != 1) + list(map(words_for, move.needs))
        result = with_decimal(values[move.finds], "°" * (not SPATIAL[move.finds.kind][1]))
        statement = (
            f"{words_for(move.finds)} = {' × '.join(factors)} {'= ' * (result[0] != '≈')}{result}"
        )
        steps += [Step(statement=statement, reason=move.reason)] * bool(move.reason)
    return values, steps


def _in_the_plane(
    move: Move, values: Mapping[Quantity, float], budget: Budget
) -> tuple[float, list[Step]] | None:
    givens = (
        f"{words_for(need)} = {_in_full(values[need])}{'°' * (need.kind == 'angle at')}."
        for need in move.needs
    )
    text = " ".join([move.section, *givens, f"Find {words_for(move.finds)}."])
    problem = plane.read(None, passages(text)[0], budget)
    outcome = (
        verdicts.answer(problem, problem.goals[0], budget)
        if problem.goals and not problem.unread
        else None
    )
    if outcome is None or outcome.value is None or not outcome.steps:
        return None
    opening = Step(statement=move.section.rstrip("."), reason=move.reason or "A plane section")
    worked = (
        Step(statement=_rounded(s.statement), reason=s.reason)
        for s in outcome.steps
        if s.reason != "Given"
    )
    return outcome.value, [opening, *worked]


def _in_full(value: float) -> str:
    return exact(value) or f"{value:.12f}"


def _rounded(statement: str) -> str:
    return re.sub(r"\d+\.\d{5,}", lambda long: decimal(float(long[0]), 4), statement)
