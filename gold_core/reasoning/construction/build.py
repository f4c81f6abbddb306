"""Searching for states of a figure in which all the givens hold."""

from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np

from gold_core.algebra.expressions import Equation, Quantity, quantities
from gold_core.budget import Budget
from gold_core.problem.facts import Fact
from gold_core.problem.figure import Figure
from gold_core.problem.measures import DIMENSIONS
from gold_core.problem.predicates import MARGIN
from gold_core.problem.ruler import Array, Ruler, Unknowns
from gold_core.reasoning.construction.constraints import constraint, rounding_allowance
from gold_core.reasoning.construction.fitting import EXACT, fit
from gold_core.reasoning.construction.layout import Layout
from gold_core.reasoning.construction.restarts import guessed_again
from gold_core.reasoning.construction.scene import Scene

_GUESSES = 200  # of the variables and the scale, for each start
_SETTLED = 1e-15  # a sum of squares that is a solution, where a double root slows the search
_NEARLY = 2e-3  # a sum of squares that rounded givens might explain
_FIRM = 30.0  # the weight of a fact that can't have been rounded
_MAX_VALUE = 1e7
_FLAT_LAYOUTS = 4  # after which the lines are taken to be meant to coincide


def construct(
    figure: Figure, facts: Sequence[Fact], budget: Budget, starts: int = 4, samples: int = 3
) -> Scene | None:
    """The figure redrawn so that the facts hold, or None if no way was found."""
    search = Search(figure, facts, budget)
    with np.errstate(all="ignore"):
        state = search.solution(starts)
        if state is None or (states := search.samples(state, samples)).shape[1] < 2:
            return None
        return Scene(search.unknowns, states, search.is_rounded)


def is_drawable(figure: Figure, facts: Sequence[Fact], budget: Budget) -> bool:
    """Whether a quick search finds a way to make the facts hold."""
    with np.errstate(all="ignore"):
        return Search(figure, facts, budget).solution(4 if figure.unplaced else 2) is not None


def settle(figure: Figure, facts: Sequence[Fact], budget: Budget) -> Figure | None:
    """A figure with its unplaced points put where the facts hold."""
    flat: list[Figure] = []
    for layout in other_layouts(figure, facts, budget, 28):
        if not coincidences(layout):
            return layout
        flat.append(layout)
        if len(flat) == _FLAT_LAYOUTS:
            break
    return min(flat, key=coincidences, default=None)


def coincidences(figure: Figure) -> int:
    """How many pairs of its lines have fallen on each other, which solves some givens too well."""
    least = 1e-3 * figure.extent()[1]
    return sum(
        all(abs(figure.at[p] - figure.foot(p, one[0], one[-1])) < least for p in other)
        for one, other in combinations(figure.lines, 2)
    )


def other_layouts(
    figure: Figure, facts: Sequence[Fact], budget: Budget, tries: int
) -> Iterator[Figure]:
    """Ways to place a figure's unplaced points: from their first guesses, then from random ones."""
    scatter, guessed = np.random.default_rng(1), figure
    for attempt in range(tries):
        search = Search(guessed, facts, budget)
        with np.errstate(all="ignore"):
            state = search.solution(1, first=attempt % 2 * bool(search.unknowns.variables))
        if state is not None:
            found = Scene(search.unknowns, state[:, None], False).redrawn()
            if _is_open(found, figure):
                yield found
        guessed = guessed_again(figure, scatter, is_wild=attempt % 3 > 0)


def _is_open(figure: Figure, guessed: Figure) -> bool:
    """Whether no new point has fallen on another, and no angle at one has closed up."""
    least = 0.004 * figure.extent()[1]
    pairs = (pair for pair in combinations(figure.at, 2) if guessed.unplaced.intersection(pair))
    named = (
        pair for pair in pairs if figure.unlabelled.isdisjoint(pair) or figure.line_through(*pair)
    )
    return all(figure.distance(*pair) > least for pair in named)


class Search:
    """The residuals of some facts in a figure, and ways to bring them to zero."""

    def __init__(self, figure: Figure, facts: Sequence[Fact], budget: Budget) -> None:
        sides = (side for fact in facts if isinstance(fact, Equation) for side in fact)
        variables = [q for q in quantities(*sides) if q.kind == "variable"]
        self.unknowns = Unknowns(figure, variables)
        self.facts, self.budget = facts, budget
        self.layout = Layout(self.unknowns)
        self.constraints = [constraint(fact) for fact in facts]
        self.scatter = np.random.default_rng(0)
        self.offsets: Array | float = 0.0
        self.weights: Array | float = 1.0
        self.is_rounded = False

    def residuals(self, states: Array) -> Array:
        ruler = Ruler(self.unknowns, states)
        rows = [row for residuals in self.constraints for row in residuals(ruler)]
        stated = np.empty((len(rows), states.shape[1]))
        for n, row in enumerate(rows):
            stated[n] = row
        table = np.concatenate(
            [stated, *self.layout.incidences(ruler), *self.layout.disorder(ruler)]
        )
        return (table - self.offsets) * self.weights

    def solution(self, starts: int, first: int = 0) -> Array | None:
        """A state that fits exactly or, failing that, as well as rounded givens can."""
        best, least = None, _NEARLY
        for n in range(starts):
            state, cost = self._fit(self._start(first + n))
            if cost < EXACT:
                return state
            if cost < least:
                best, least = state, cost
                if n and (rounded := self._allowing_for_rounding(state)) is not None:
                    return rounded
        return None if best is None else self._allowing_for_rounding(best)

    def samples(self, state: Array, count: int) -> Array:
        """The solution, and others reached after shaking it: what the givens fix stays put."""
        found, shake = [state], 0.05
        for attempt in range(4 * count):
            if attempt % 2 == 0:  # shake both ways, as one may only press against an order's limit
                direction = self.scatter.normal(size=len(state))
            noise = direction * shake * (-1) ** attempt
            units = self._units(state)
            noise[self.unknowns.geometric :] *= units[self.unknowns.geometric :] / 4
            noise[: 2 * len(self.unknowns.points)] *= self._room(state)
            other, cost = self._fit(state + noise)
            if cost < _SETTLED:
                found.append(other)
            else:
                shake /= 3
            if len(found) == count:
                break
        return np.column_stack(found)

    def _room(self, state: Array) -> Array:
        """For each coordinate, about how far its point is from the nearest other."""
        at = Ruler(self.unknowns, state[:, None]).positions
        gaps = np.abs(at - at.T) + np.eye(len(at))
        return np.tile(np.clip(gaps.min(axis=1, initial=1.0) * 2, 0.05, 1), 2)

    def _fit(self, start: Array) -> tuple[Array, float]:
        state, cost = fit(self.residuals, start, self._units(start), self.budget)
        values = state[self.unknowns.geometric : -1]
        is_tame = np.abs(values).max(initial=0) < _MAX_VALUE and abs(state[-1]) < 32
        return state, cost if is_tame else np.inf

    def _units(self, state: Array) -> Array:
        """Variables and the scale move more freely than points do."""
        units = np.ones(len(state))
        units[self.unknowns.geometric :] = 4 * np.maximum(
            np.abs(state[self.unknowns.geometric :]), 1
        )
        units[-1] = 4
        return units

    def _start(self, attempt: int) -> Array:
        """The drawing, shaken after the first attempt, with the best of many guesses."""
        drawn, geometric = self.unknowns.drawn(), self.unknowns.geometric
        drawn[:geometric] += self.scatter.normal(size=geometric) * (1e-3 + 0.04 * attempt)
        count = _GUESSES if self.unknowns.variables else 1
        states = np.tile(drawn[:, None], count)
        shape = states[geometric:-1].shape
        largest = 1.5 if attempt % 2 else 5  # large values can run away, as ratios tend to 1
        signs = np.where(self.scatter.random(shape) < 0.1 * attempt, -1, 1)
        states[geometric:-1] = signs * np.exp(self.scatter.uniform(-1, largest, shape))
        states[-1] = self._log_scale(Ruler(self.unknowns, states))
        costs = np.nan_to_num((self.residuals(states) ** 2).sum(axis=0), nan=np.inf)
        return states[:, costs.argmin()]

    def _log_scale(self, ruler: Ruler) -> Array | float:
        """The scale at which the labelled lengths and areas fit best."""
        estimates = [
            np.log(np.abs(ruler.value(fact.right) / ruler.value(fact.left)) + 1e-9) / power
            for fact in self.facts
            if isinstance(fact, Equation)
            and isinstance(fact.left, Quantity)
            and (power := DIMENSIONS.get(fact.left.kind))
            and not any(q.kind in DIMENSIONS for q in quantities(fact.right))
        ]
        return sum(estimates) / len(estimates) if estimates else 2.0

    def _allowing_for_rounding(self, state: Array) -> Array | None:
        """Refit with slack in the stated numbers. If that is enough, they take its values."""
        ruler = Ruler(self.unknowns, state[:, None])
        slack = [
            rounding_allowance(fact)
            for fact, residuals in zip(self.facts, self.constraints, strict=True)
            for _ in residuals(ruler)
        ]
        allowed = np.zeros_like(self.residuals(state[:, None]))
        allowed[: len(slack), 0] = slack
        self.weights = np.where(allowed > 0, 0.01 / np.maximum(allowed, 0.003), _FIRM)
        state, _ = self._fit(state)
        self.weights = np.where(allowed > 0, 0.0, 1.0)
        state, cost = self._fit(state)
        self.weights = 1.0
        misfit = self.residuals(state[:, None])
        if cost > _SETTLED or (np.abs(misfit) > allowed + 1e-7).any() or self._is_cramped(state):
            return None
        self.offsets, self.is_rounded = misfit, bool(np.abs(misfit).max() > 1e-7)
        return state

    def _is_cramped(self, state: Array) -> bool:
        """Whether a state is all but out of order, as a flat triangle is."""
        ruler = Ruler(self.unknowns, state[:, None])
        return any(rows.any() for rows in self.layout.disorder(ruler, 2 * MARGIN))
