"""What students are checked against: the problem as read, its true values, and our doubts."""

import math
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from copy import copy
from functools import cached_property
from itertools import zip_longest
from typing import Any

import numpy as np

from gold_core.algebra.expressions import (
    Equation,
    Expr,
    Number,
    constant,
    leaves,
    quantities,
    variable,
)
from gold_core.budget import Budget, Exhausted
from gold_core.checking import measures
from gold_core.checking.attributes import Attribute, as_worked_on_axes, attributes_of
from gold_core.checking.guesses import why_a_guess
from gold_core.checking.measures import Measure
from gold_core.checking.reading.amounts import amounts_in
from gold_core.checking.reading.terms import Letters
from gold_core.checking.worked import named_values, values_on_the_way
from gold_core.diagram import Diagram
from gold_core.problem.draft import Draft
from gold_core.problem.facts import Fact, elements_of, names_in, radius, write
from gold_core.problem.figure import Figure
from gold_core.problem.measures import DIMENSIONS, MEASURES
from gold_core.problem.record import Problem
from gold_core.problem.ruler import Ruler, Unknowns
from gold_core.reasoning.answers import places_wanted
from gold_core.reasoning.construction import Scene, construct, is_drawable
from gold_core.reasoning.construction.constraints import constraint
from gold_core.reasoning.derivation.conflicts import givens_of
from gold_core.reasoning.derivation.search import derive
from gold_core.reasoning.realisation import Realisation, facts_of, realise
from gold_core.result import Part, Result
from gold_core.text.choices import take_choices
from gold_core.text.spelling import normalise
from gold_core.text.units import METRES, SPELLINGS, UNIT, length_unit
from gold_core.text.values import units_in

_SECONDS = 5.0
_LOOKS = 0.05  # the residual within which a fact holds to the eye
_ROUNDED_GIVENS = 0.03
_A_UNIT = re.compile(rf"(?:\d|\b(?:in|many|per|nearest|to|into) (?!in\b)) ?({UNIT})")
_SMALL_CHANGE = re.compile(r"\d ?(?:p|c|¢|pence|cents?|paise)\b|[£$€]\d*\.\d|\bscale\b|percent")


class Reference:
    """One reading of a problem, constructed once.

    While there is a `doubt`, the figure's values may confirm a line but never refute one. Givens
    that can't all be drawn leave it `is_partial`: it then has those that the solution needs.
    """

    def __init__(
        self,
        diagram: Diagram | None,
        problem: Problem,
        result: Result,
        found: Sequence[Part],
        choices: Sequence[str] = (),
        doubt: str = "",
    ) -> None:
        """`problem` is one part of the question, and `found` are the answers to its goals."""
        self.result, self.choices, self.doubt, self._found = result, choices, doubt, found
        self.steps = [step for part in found for step in part.steps]
        self.problem, self.is_partial = Draft(instructions=problem.instructions), False
        self.scene: Scene | None = None
        self.is_proof = any(goal.claims for goal in problem.goals)
        self._as_read, self.is_on_axes = problem, problem.plot is not None
        self.has_picture = diagram is not None
        self._goal_names = [goal.name for goal in problem.goals]
        self._is_loose = len(_units(diagram, take_choices(normalise(problem.text))[0])) > 1
        self._kinds: dict[str, list[Measure]] = {}
        self.names: dict[tuple[str, bool], Any] = {}  # two caches, which a whole class shares
        self.footings: dict[object, Any] = {}
        if _is_plane(problem) and not result.is_solid:  # whose drawing has none of its true values
            with suppress(Exhausted):
                self._construct(Draft.of(problem))
        self.figure = self.problem.figure
        if diagram is None and self.scene and not doubt:
            self.doubt = why_a_guess(result.text, self.scene.redrawn())
        self.letters = Letters(
            frozenset(self.figure.at.keys() - self.figure.unlabelled),
            frozenset(variable.names[0] for variable in self.problem.variables),
        )

    def _construct(self, problem: Draft) -> None:
        budget, self.problem = Budget(_SECONDS), problem
        found = realise(problem, next(iter(problem.goals), None), budget)
        self.problem, self.scene = found
        self.problem.goals = [found.fitted(goal) for goal in self.problem.goals]
        if found.scene is None and problem.goals and self.steps:
            self.is_partial = True
            self.scene = _partial_scene(found, budget)

    def confirming(self) -> "Reference":
        """The same reading, for lines that may be about another part: it refutes none."""
        twin = copy(self)
        twin._is_loose, twin.is_proof, twin.names = True, False, {}
        return twin

    @property
    def refutes(self) -> bool:
        """Whether a line that doesn't fit is false by itself."""
        return not (self.doubt or self.is_partial or self._is_loose)

    @property
    def slack(self) -> float:
        """How far off the true values are, as a share, because the givens are rounded."""
        return _ROUNDED_GIVENS if self.scene and self.scene.is_rounded else 0.0

    @cached_property
    def step(self) -> float:
        """What the answer is to be rounded to a multiple of, if that is 1 or more; else 0."""
        asked = self.problem.instructions
        wanted = [places_wanted(p.value, p.unit, asked) for p in self._found if p.value]
        places = [n for n in wanted or [asked.places] if n is not None and n <= 0]
        return 10.0 ** -min(places) if places else float(asked.places == 0)

    @cached_property
    def answers(self) -> list[Measure | None]:
        """The value of each goal, where it was found."""
        exprs = [goal.value for goal in self.problem.goals]
        return [
            None
            if part is None or part.value is None
            else Measure(expr or variable("the answer"), part.value, name or "another quantity")
            for part, expr, name in zip_longest(self._found, exprs, self._goal_names)
        ]

    @cached_property
    def goals(self) -> list[Measure]:
        """The values that the question asks for, if they were found."""
        return list(filter(None, self.answers))

    @cached_property
    def worked(self) -> list[Measure]:
        """The values that our own steps arrive at."""

        def unrounded(one: Measure) -> Measure:
            near = (g.value for g in self.goals if math.isclose(g.value, one.value, rel_tol=0.001))
            return one._replace(value=next(near, one.value))

        return list(map(unrounded, named_values(self.steps)))

    @cached_property
    def attributes(self) -> list[Attribute]:
        """What the givens fix of a word problem's things, or of the points on a plane."""
        if self.doubt or self.scene:
            return []
        steps = " ; ".join(step.statement for step in self.steps) if self.is_on_axes else ""
        return attributes_of(self._as_read) + as_worked_on_axes(steps)

    @cached_property
    def on_the_way(self) -> tuple[float, ...]:
        """Those, and the results of the calculations between them."""
        return values_on_the_way(self.steps)

    @cached_property
    def stated_numbers(self) -> frozenset[float]:
        """The numbers that the problem prints."""
        sides = (side for equation in self.problem.equations for side in equation)
        stated = [leaf.value for leaf in leaves(*sides) if isinstance(leaf, Number)]
        return frozenset(stated or (amount.value for amount in amounts_in(self.result.text)))

    @cached_property
    def has_two_units(self) -> bool:
        """Whether a right solution may have to change a unit, of any kind or of money."""
        text = normalise(self.result.text)
        signs = {SPELLINGS[word].sign for word in _A_UNIT.findall(text)} - {"°"}
        bases = {length_unit(sign) or sign for sign in signs}
        return self._is_loose or len(bases) > 1 or bool(_SMALL_CHANGE.search(text))

    @cached_property
    def radii(self) -> list[float]:
        """The true radius of each circle."""
        found = (self.measure(radius(circle)) for circle in self.figure.circles)
        worded = [m.value for m in self.worked if not self.scene and m.words.startswith("radius")]
        return [measure.value for measures in found for measure in measures] + worded

    def measure(self, expr: Expr) -> list[Measure]:
        """An expression as the scene has it and, in a partial one, as a given states it."""
        found = self._measured([(expr, write(expr, self.figure))])
        if self.is_partial or self.scene is None:
            stated = (constant(eq.right) for eq in self.problem.equations if eq.left == expr)
            words = write(expr, self.figure)
            found += [Measure(expr, value, words) for value in stated if value is not None]
        return found

    def has_all_of(self, figure: Figure) -> bool:
        """Whether reading a student's words added no point or circle to a copy of the figure."""
        own = self.figure
        return figure.at.keys() == own.at.keys() and figure.circles.keys() == own.circles.keys()

    def of_kinds(self, kinds: Iterable[str]) -> list[Measure]:
        """The measures of some kinds that the givens fix, each value once."""
        found: dict[float, Measure] = {}
        for kind in kinds:
            if kind not in self._kinds:
                self._kinds[kind] = self._fixed(kind)
            for measure in self._kinds[kind]:
                found.setdefault(round(measure.value, 6), measure)
        return list(found.values())

    def _fixed(self, kind: str) -> list[Measure]:
        if self.scene is None:
            return []
        worded = measures.of_kind(
            kind, self.scene.redrawn() if kind == "hypotenuse" else self.figure
        )
        fixed = self._measured(pair for pair in worded if self.scene.is_fixed(pair[0]))
        return [measure for measure in fixed if measure.value > 1e-6]

    def _measured(self, worded: Iterable[tuple[Expr, str]]) -> list[Measure]:
        scene = self.scene
        found = [Measure(expr, scene.value(expr), words) for expr, words in worded] if scene else []
        return [measure for measure in found if math.isfinite(measure.value)]

    def is_fixed(self, expr: Expr) -> bool:
        """Whether the givens fix an expression's value."""
        if self.scene is None or self.is_partial:
            stated = (eq.left for eq in self.problem.equations if not quantities(eq.right))
            if expr in (*stated, *(goal.expr for goal in self.goals)):
                return True
        return self.scene is not None and self.scene.is_fixed(expr)

    def looks_so(self, fact: Fact) -> bool:
        """Whether a fact of shape alone, such as an equality or a right angle, holds as drawn."""
        if isinstance(fact, Equation):
            numbers = {leaf.value for leaf in leaves(*fact) if isinstance(leaf, Number)}
            kinds = {quantity.kind for quantity in quantities(*fact)}
            if numbers - (set() if kinds & DIMENSIONS.keys() else {90.0}) or "variable" in kinds:
                return False
        if not self.figure.strokes or not self.figure.unplaced.isdisjoint(names_in(fact)):
            return False
        unknowns = Unknowns(self.figure, [])
        with np.errstate(all="ignore"):
            rows = constraint(fact)(Ruler(unknowns, unknowns.drawn()[:, None]))
        return all(np.abs(row).max() < _LOOKS for row in rows)

    def elements_of(self, fact: Fact) -> list[str]:
        """The ids of what a fact speaks of, and of the labels that hold its letters and values."""
        found = list(elements_of(fact, self.figure))
        spoken = set(leaves(*fact)) if isinstance(fact, Equation) else set()
        for given in self.problem.givens:
            if isinstance(given.fact, Equation) and given.source == "figure":
                left, right = given.fact
                if spoken & {left, right, *quantities(right)}:
                    found += [*given.elements, *elements_of(given.fact, self.figure)]
        return found


def _is_plane(problem: Problem) -> bool:
    """Whether all that a problem speaks of can be measured in a plane construction."""
    kinds = {quantity.kind for quantity in quantities(*Draft.of(problem).expressions)}
    is_asked = all(goal.claims or goal.value is not None for goal in problem.goals)
    return is_asked and kinds <= {*MEASURES, "variable"}


def _units(diagram: Diagram | None, question: str) -> set[str]:
    """The units of length in a problem. With two, a line may be right in the one that we left."""
    labels = [
        symbol.text for symbol in (diagram.symbols if diagram else ()) if symbol.role == "len"
    ]
    return {unit for text in (question, *labels) for unit in units_in(text)} & METRES.keys()


def _partial_scene(found: Realisation, budget: Budget) -> Scene | None:
    """The scene of the givens that the derivation uses, and as many others as can be drawn."""
    problem = found.problem
    derivation = derive(found, problem.goals[0], budget)
    if derivation is None:
        return None
    used = givens_of(*derivation.conclusions)
    kept = [given for given in problem.givens if given in used]
    for given in problem.givens:
        if given not in kept and is_drawable(problem.figure, facts_of([*kept, given]), budget):
            kept.append(given)
    return construct(problem.figure, facts_of(kept), budget)
