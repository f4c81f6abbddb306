"""The derivation: place what the formulas give, name the rest with letters, and solve for those."""

import math
import operator
import random
from collections.abc import Iterator
from contextlib import suppress

from gold_core.algebra.exact import with_decimal
from gold_core.algebra.expressions import Operation, constant, quantities
from gold_core.algebra.polynomials import TooLarge
from gold_core.budget import Budget
from gold_core.problem.coordinates import AXES, Condition, Plot, Wanted, joined, letters_in
from gold_core.reasoning.coordinates import elimination, motions
from gold_core.reasoning.coordinates.comparisons import how_far_between
from gold_core.reasoning.coordinates.measures import FROM_BEARINGS, can_measure, size_of
from gold_core.reasoning.coordinates.rules import RULES, line_through, set_line
from gold_core.reasoning.coordinates.solutions import CHOOSERS, Solution, Solutions, line_values
from gold_core.reasoning.coordinates.terms import ONE, ZERO, Size, Term
from gold_core.reasoning.coordinates.working import Impossible, Stuck, Working

_PROBES, _ENOUGH_PROBES = 16, 3
_MAX_BRANCHES = 64


def derive(plot: Plot, wanted: Wanted, budget: Budget) -> Solutions | None:
    """Every solution, with its steps; None if the formulas lead no further."""
    with suppress(Stuck, TooLarge):
        start = _start(plot, budget)
        found: list[Solution] = []
        is_free = False
        for working in _branches(start, wanted, None):
            if solution := _solution(working, wanted):
                found.append(solution)
            else:
                probes = _probed(working, wanted)
                is_free |= not all(any(a.is_like(b) for a in probes[0] for b in p) for p in probes)
                found += [solution for probe in probes for solution in probe]
        return Solutions(found, is_free)
    return None


def _start(plot: Plot, budget: Budget) -> Working:
    conditions = [c for c in plot.conditions if c.predicate not in CHOOSERS]
    for line, circle, point in [c.names for c in conditions if c.predicate == "contact"]:
        is_told = sum(point in c.names for c in conditions) > 1
        conditions += [Condition("on", (point, curve)) for curve in (line, circle)[: 1 + is_told]]
        if is_told:
            conditions = [c for c in conditions if c[:2] != ("tangent", (line, circle))]
    order = {"at": 0, "graph": 1}
    conditions.sort(
        key=lambda c: (order.get(c.predicate, 2), c.names[-1:] not in [(a,) for a in AXES])
    )
    working = Working(plot, budget, conditions)
    for letter in letters_in(joined(plot.conditions, plot.wanted.values())):
        working.letters[letter.names[0]] = working.new_letter(letter.names)
    return working


def _needed(plot: Plot, wanted: Wanted) -> list[str]:
    """The objects that the answer and the choice among solutions speak of."""
    choosers = [c for c in plot.conditions if c.predicate in CHOOSERS]
    names = [wanted.name, *(name for c in choosers for name in c.names)]
    names += [
        n for p in joined(choosers, [wanted]) for q in quantities(*p.amounts) for n in q.names
    ]
    return [name for name in names if name in plot.kinds]


def _branches(w: Working, wanted: Wanted, rng: random.Random | None) -> Iterator[Working]:
    """Each way that the working can end. With `rng`, letters that are free get chance values."""
    waiting, count = [w], 0
    while waiting:
        if (count := count + 1) > _MAX_BRANCHES:
            raise Stuck
        w = waiting.pop(0)
        with suppress(Impossible):
            while (forks := _advance(w, wanted, rng)) == [w]:
                w.budget.check(5)
            if forks is None:
                yield w
            waiting += forks or []


def _advance(w: Working, wanted: Wanted, rng: random.Random | None) -> list[Working] | None:
    """Take one step. Gives the workings that go on from it, or None if there is none to take."""
    if any(len(e.letters) == e.degree == 1 for e in w.equations) and elimination.substitute(w):
        return [w]
    for place, condition in enumerate(list(w.pending)):
        del w.pending[place]
        if RULES[condition.predicate](w, *condition.names, *condition.amounts):
            return [w]
        w.pending.insert(place, condition)
    if elimination.substitute(w):
        return [w]
    if (forks := elimination.roots(w)) is not None:
        return forks
    if elimination.combine(w):
        return [w]
    if forks := _name_an_unknown(w, wanted):
        return forks
    if elimination.eliminate(w):
        return [w]
    if rng and (free := _free_letters(w)):
        value = round(rng.uniform(-9, 9) * rng.choice((0.1, 1, 1, 10)), 2) or 1.0
        is_positive = any(t.letters == {free[0]} and test is operator.gt for t, test in w.limits)
        value = abs(value) if is_positive and rng.random() < 0.9 else value
        w.write(f"Take {w.names[free[0]]} = {value:g}", "any value gives the same answer")
        w.put(free[0], Term(value))
        return [w]
    if w.pending and not _free_letters(w):
        raise Stuck
    return None


def _free_letters(w: Working) -> list[int]:
    terms = [*w.letters.values(), *w.squares.values(), *w.equations]
    terms += [part for table in (w.points, w.lines) for parts in table.values() for part in parts]
    return sorted({letter for term in terms for letter in term.letters if letter > 1})


def _name_an_unknown(w: Working, wanted: Wanted) -> list[Working]:
    """Give letters to the object about which that would say the most."""
    involved = [
        {*c.names, *(n for q in quantities(*c.amounts) for n in q.names if n in w.plot.kinds)}
        for c in w.pending
    ]
    needed = _needed(w.plot, wanted) * (not wanted.amounts or not can_measure(w, *wanted.amounts))
    lacking = [_lacking(w, names) for names in involved]
    open_names = set().union(*lacking, _lacking(w, {*needed, *_needed(w.plot, Wanted("number"))}))
    if not open_names:
        return []
    for predicate, names, amounts in w.pending:
        is_leg = (
            predicate == "bearing" and sum(map(w.knows, names)) == 1 and can_measure(w, *amounts)
        )
        if is_leg and (bearing := size_of(w, amounts[0]).value) is not None:
            w.pending.remove(Condition(predicate, names, amounts))
            motions.along_bearing(w, names[0], names[1], bearing, w.new_letter("d"))
            return [w]
    is_joining = {c.names[0] for c in w.pending if c.predicate == "through"}
    name = max(
        sorted(open_names, key=list(w.plot.kinds).index),
        key=lambda name: (
            name not in is_joining,
            lacking.count({name}),
            w.plot.kinds[name] == "point",
        ),
    )
    if w.plot.kinds[name] == "line":
        return _name_a_line(w, name)
    if w.plot.kinds[name] == "circle":
        w.limit(radius := w.new_letter("r"), operator.gt)
        w.squares[name] = radius * radius
        w.write(f"Let the radius of circle {name} be {w.spelt(radius)}", "naming an unknown")
    elif not w.points and _has_no_axes(w.plot):
        name = next((c.names[0] for c in w.pending if c.predicate == "bearing"), name)
        w.points[name] = ZERO, ZERO
        called = f", {w.plot.legend[name]}," if name in w.plot.legend else ""
        w.write(f"Take {name}{called} as (0, 0)", "x runs east, and y runs north")
    else:
        w.points[name] = w.new_letter("x"), w.new_letter("y")
        called = f", {w.plot.legend[name]}," if name in w.plot.legend else ""
        w.write(f"Let {name}{called} be {w.pair(w.points[name])}", "naming the unknowns")
    return [w]


def _lacking(w: Working, names: set[str]) -> set[str]:
    """The objects among some that are not placed; a circle stands for its centre and its radius."""
    centres = {w.centre(name) for name in names if w.plot.kinds.get(name) == "circle"}
    placed = {*w.points, *w.lines, *w.squares}
    joins = [c.names for c in w.pending if c.predicate == "through" and c.names[0] in names]
    ends = {end for _, *both in joins for end in both}
    return (names | centres | ends) - placed - {line for line, *_ in joins}


def _has_no_axes(plot: Plot) -> bool:
    """Whether nothing depends on where the origin is."""
    parts = joined(plot.conditions, plot.wanted.values())
    names = {n for p in parts for q in quantities(*p.amounts) for n in (q.kind, *q.names)}
    names |= {name for c in plot.conditions for name in (c.predicate, *c.names)}
    names |= {"at" for wanted in plot.wanted.values() if wanted.name}
    return names.isdisjoint({"at", "graph", "x", "y", *AXES})


def _name_a_line(w: Working, name: str) -> list[Working]:
    """Letters for a line's gradient or its intercept. One with no gradient yet may be vertical."""
    if name in w.directions:
        run, rise = w.directions[name]
        if run.value is None and rise.value is None:
            raise Stuck
        at = (ZERO, w.new_letter("c")) if run.value else (w.new_letter("c"), ZERO)
        set_line(w, name, line := line_through(at, (run, rise)))
        w.write(f"Let line {name} be {w.equation_of(line)}", "naming an unknown")
        return [w]
    upright = w.copied()
    upright.directions[name] = ZERO, ONE
    upright.write(f"Let line {name} be vertical", "a line may have no gradient")
    w.directions[name] = ONE, (gradient := w.new_letter("m"))
    w.write(f"Let the gradient of line {name} be {w.spelt(gradient)}", "naming an unknown")
    return [w, upright]


def _probed(w: Working, wanted: Wanted) -> list[list[Solution]]:
    """The solutions for several chance values of the free letters."""
    probes = []
    for seed in range(_PROBES):
        ends = _branches(w.copied(), wanted, random.Random(seed))
        if found := list(filter(None, (_solution(end, wanted) for end in ends))):
            probes.append(found)
        if len(probes) == _ENOUGH_PROBES:
            return probes
    raise Stuck


def _solution(w: Working, wanted: Wanted) -> Solution | None:
    """What is wanted, unless it still depends on a letter."""
    if w.equations or w.pending:
        return None
    w, before = w.copied(), len(w.steps)
    try:
        sizes = _sizes(w, wanted)
        steps = w.steps[before if _is_of_bearings_alone(w, wanted) else 0 :] or w.steps[:]
        conditions = w.plot.conditions
        ranks = [size_of(w, *c.amounts).value for c in conditions if c.predicate == "greatest"]
        insides = [
            how_far_between(w, *c.names).value for c in conditions if c.predicate == "within"
        ]
    except (Stuck, Impossible):
        return None
    values = [size.value for size in sizes]
    if None in (*values, *ranks, *insides):
        return None
    numbers = tuple(value or 0.0 for value in values)
    return Solution(
        line_values(*numbers) if wanted.kind == "line" else numbers,
        all((inside or 0) >= 0 for inside in insides),
        tuple(rank or 0.0 for rank in ranks),
        tuple(steps),
    )


def _is_of_bearings_alone(w: Working, wanted: Wanted) -> bool:
    """Whether the last steps found the answer from the given bearings, with no coordinates."""
    is_one_measure = len(quantities(*wanted.amounts)) == 1
    return is_one_measure and bool(w.steps) and w.steps[-1].reason in FROM_BEARINGS


def _sizes(w: Working, wanted: Wanted) -> list[Size]:
    if wanted.kind in ("point", "quadrant"):
        return [Size(part) for part in w.points[wanted.name]]
    if wanted.kind == "line":
        return [Size(part) for part in w.lines[wanted.name]]
    if wanted.kind == "circle":
        return [*map(Size, w.points[w.centre(wanted.name)]), Size(ONE, ONE, w.squares[wanted.name])]
    sizes = [size_of(w, amount) for amount in wanted.amounts]
    if wanted.kind == "ratio":
        return [sizes[0].times(sizes[1].inverse())]
    (first, *_), value = wanted.amounts, sizes[0].value
    if wanted.kind == "number" and value is not None and math.isfinite(value):
        if isinstance(first, Operation) and constant(first) is None:
            statement = f"{w.plot.spelt(first)} = {with_decimal(value)}".replace("= ≈", "≈")
            w.write(statement, "putting in the values")
        elif first[0] in ("x", "y", "slope", "radius", "easting", "northing"):
            statement = f"{w.plot.spelt(first)} is {with_decimal(value)}".replace("is ≈", "≈")
            if not any(step.statement.lower().endswith(statement.lower()) for step in w.steps):
                w.write(statement, "reading it off")
    return sizes
