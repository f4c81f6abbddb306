"""The attributes of a problem's things and of a shape in general, and pupils' names for them."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import permutations
from math import dist, hypot
from typing import NamedTuple

from gold_core.algebra.expressions import Equation, Number, Quantity, constant, number, quantities
from gold_core.budget import Budget, Exhausted
from gold_core.checking.forms import equations_in, fixing, points_in
from gold_core.problem.coordinates import Plot
from gold_core.problem.record import Problem
from gold_core.problem.shapes import SHAPES
from gold_core.problem.things import Thing, attribute
from gold_core.reasoning.mensuration.derivation import Derivation
from gold_core.reasoning.mensuration.rules import Rule, formulas, with_pi

TWO_POINTS = "two points"  # the shape of a problem on coordinates
ANYTHING = "the result"  # the name of what a formula with no subject gives

_SECONDS = 0.5  # of work
_MOST_POINTS = 5
# Sizes that meet no equation by chance, in the order in which a shape needs them.
_ARBITRARY = {"length": (11.37, 7.91, 9.73, 8.69), "area": (53.9,), "angle": (47.3,), "count": (7,)}
_EDGE = r"^length(?!.*(?:perimeter|circumference|radius|sum|midsegment))"
_ROUND = "perimeter|circumference"
# Each name that pupils have by custom, and the `kind: words` of the attributes that it may be.
_CUSTOMS = {
    ANYTHING: ".",
    r"CSA|LSA|LA|.*\b(?:curved|lateral) (?:surface|area).*": "lateral area",
    r"T?SA|.*\bsurface\b.*": "surface area",
    r"[Vv]|.*\b(?:vol|volume|capacity)\b.*": "^volume",
    r"K|.*\barea\b.*": "^area",
    r"[AB]": "^area|^angle(?!: exterior)",
    r"S|sum(?: of .*angles)?|angle sum": "angle sum|surface area",
    r"[pq]": f"{_ROUND}|diagonal",
    r"P|.*\b(?:perimeter|circumference)\b.*": _ROUND,
    r"C": f"{_ROUND}|^angle(?!: exterior)",
    r"arc(?: length)?|length of arc": "arc length",
    r"[rR]|radius": "radius",
    r"[dD][12]?|diameter|diagonal|distance": "diameter|diagonal|distance",
    r"slant(?: height)?": "slant",
    r"[hH]|(?:perpendicular |vertical )?height": "(?<!slant )height|hypotenuse",
    r"n": "number of sides",
    r"[θα]|(?:interior |exterior |each )?angle|∠[A-Cθ]": "^angle",
    r"base": f"{_EDGE}(?!.*height)|base area",
    r"a": f"{_EDGE}|^area",
    r"[bcs]": f"{_EDGE}|semiperimeter|circumference|intercept",
    r"(?:slant )?side": f"{_EDGE}(?!.*height)",
    r"l": f"{_EDGE}(?!: (?:height|diameter)$)",
    r"[Lw]|b[12]|length|width|breadth|leg|edge|hyp(?:otenuse)?": _EDGE,
    r"x[₁₂]": "x-coordinate",
    r"y[12]": "y-coordinate",
    r"run": "change in x",
    r"rise": "change in y",
    r"(?:vertical )?intercept": "intercept",
    r"m[12]": "gradient",
    r"m|gradient|slope": ": gradient",
}


class Attribute(NamedTuple):
    """Something that a `shape` has, of a `kind` such as `length`, with its value."""

    shape: str
    kind: str
    words: str
    value: float


def is_customary(name: str) -> bool:
    """Whether a name is one that formulas are written in."""
    return _custom(name) is not None


def called(name: str, attributes: Sequence[Attribute]) -> list[Attribute]:
    """The attributes that a name may be by custom."""
    custom = _custom(name)
    return [one for one in attributes if custom and re.search(custom, f"{one.kind}: {one.words}")]


def _custom(name: str) -> str | None:
    return next((meant for names, meant in _CUSTOMS.items() if re.fullmatch(names, name)), None)


def attributes_of(problem: Problem) -> list[Attribute]:
    """All that the givens fix at once of a problem's things, or of pairs of its points."""
    if problem.plot:
        return list(_of_points(problem.plot, problem.text))
    stated = [given.fact for given in problem.givens if isinstance(given.fact, Equation)]
    links = [link.equation for thing in problem.things for link in thing.links]
    asked = quantities(*filter(None, (goal.value for goal in problem.goals)))
    return _derived(problem.things, stated + links, asked, problem.instructions.pi)


def as_worked_on_axes(steps: str) -> list[Attribute]:
    """The coordinates of the points that our steps find, and what fixes their straight lines."""
    lines = [fixed for form in equations_in(steps) if (fixed := fixing(form))]
    found = [("place", "coordinate", value) for one in points_in(steps) for value in one.values]
    found += [("ratio", "gradient", gradient) for gradient, _ in lines]
    found += [("place", "intercept", intercept) for _, intercept in lines]
    return [Attribute(TWO_POINTS, kind, words, round(v, 9)) for kind, words, v in found]


@cache
def in_general(shape: str) -> list[Attribute]:
    """The attributes of one instance of a shape, in which only what always holds does."""
    if shape == TWO_POINTS:
        found = [*_between((1.37, 2.91), (7.19, 5.53)), *_between((7.19, 5.53), (1.37, 2.91))]
        return [*found, Attribute(shape, "ratio", "perpendicular gradient", -5.82 / 2.62)]
    entry, things = SHAPES[shape], [Thing(shape, shape)]
    sizes = {kind: iter(values) for kind, values in _ARBITRARY.items()}
    found, chosen = [], []
    for name in (*entry.defining, *entry.attributes):
        is_open = name not in (one.words for one in found)
        if is_open and (size := next(sizes.get(entry.attributes[name], iter(())), None)):
            chosen.append(Equation(attribute(shape, name), number(size)))
            found = _derived(things, chosen)
    return found


def _derived(
    things: Sequence[Thing],
    equations: Sequence[Equation],
    asked: Sequence[Quantity] = (),
    pi: Number | None = None,
) -> list[Attribute]:
    """Only what is `asked` is worth solving several equations together for."""
    named = {thing.name: thing for thing in things}
    rules = [Rule(equation, "") for equation in equations] + formulas(named)
    rules = with_pi(rules, pi) if pi else rules
    derivation = Derivation(named, rules, lambda _, roots: roots[0], Budget(_SECONDS))
    wanted = {
        attribute(thing.name, name): (thing.shape, kind, name)
        for thing in things
        for name, kind in SHAPES[thing.shape].attributes.items()
    }
    with suppress(Exhausted):
        derivation.reach(asked)
        derivation.reach(wanted, is_thorough=False)
    known = derivation.known
    return [Attribute(*what, known[one].value) for one, what in wanted.items() if one in known]


def _of_points(plot: Plot, question: str) -> Iterator[Attribute]:
    placed = {
        one.names[0]: (x, y)
        for one in plot.conditions
        if one.predicate == "at"
        for x, y in [map(constant, one.amounts)]
        if x is not None and y is not None
    }
    for start, end in permutations(list(placed)[:_MOST_POINTS], 2):
        yield from _between(placed[start], placed[end])
        if all(re.search(rf"\b{name} ?\(", question) for name in (start, end)):
            yield Attribute(TWO_POINTS, "segment", start + end, dist(placed[start], placed[end]))
            for one in _between(placed[start], placed[end]):
                yield from [one._replace(words=f"slope {start}{end}")] * (one.words == "gradient")


def _between(start: tuple[float, float], end: tuple[float, float]) -> Iterator[Attribute]:
    run, rise = end[0] - start[0], end[1] - start[1]
    yield Attribute(TWO_POINTS, "place", "x-coordinate", start[0])
    yield Attribute(TWO_POINTS, "place", "y-coordinate", start[1])
    yield Attribute(TWO_POINTS, "step", "change in x", run)
    yield Attribute(TWO_POINTS, "step", "change in y", rise)
    yield Attribute(TWO_POINTS, "step", "distance", hypot(run, rise))
    if run:
        yield Attribute(TWO_POINTS, "ratio", "gradient", rise / run)
