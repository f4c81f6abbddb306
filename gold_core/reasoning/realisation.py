"""A problem with its construction, after whatever had to be assumed to fix its goal."""

from collections.abc import Sequence
from typing import NamedTuple

from gold_core.algebra.expressions import Expr, Operation
from gold_core.budget import Budget
from gold_core.problem.draft import Draft
from gold_core.problem.facts import Fact, Given, say
from gold_core.problem.record import Goal
from gold_core.reasoning import conventions
from gold_core.reasoning.construction import Gradients, Scene, construct, is_drawable, settle

_FEW = 12  # assumptions that are worth a construction each, to see if they are needed


class Realisation(NamedTuple):
    """A problem and its scene. There is no scene if the givens can't be drawn."""

    problem: Draft
    scene: Scene | None

    def settles(self, goal: Goal) -> bool:
        """Whether the scene gives a goal one value, or one truth."""
        if self.scene is None:
            return False
        if goal.value is not None:
            return self.scene.is_fixed(_unrounded(goal.value))
        return all(self.scene.truth(claim) is not None for claim in goal.claims)

    def fitted(self, goal: Goal) -> Goal:
        """A proof of the first of its variants that holds, or else of one that is not false."""
        if self.scene is None or not goal.variants:
            return goal
        truths = {c: set(map(self.scene.truth, c)) for c in (goal.claims, *goal.variants)}
        claims = min(truths, key=lambda c: (False in truths[c], None in truths[c]))
        return goal._replace(claims=claims, variants=())

    def settles_firmly(self, goal: Goal, budget: Budget) -> bool:
        """Whether it settles a goal, and not just because the value is at a maximum as drawn."""
        if self.scene is None or goal.value is None or not self.settles(goal):
            return self.settles(goal)
        facts = facts_of(self.problem.givens)
        return Gradients(self.scene, self.problem.figure, facts, budget).fixes(
            _unrounded(goal.value)
        )

    @property
    def assumptions(self) -> list[str]:
        """Everything that was taken from the look of the figure, as sentences."""
        assumed = [given.fact for given in self.problem.givens if given.source == "assumed"]
        sentences = [f"{say(fact, self.problem.figure)}, as it looks." for fact in assumed]
        return [
            *self.problem.assumptions,
            *(s[0].upper() + s[1:] if s[:4].isalpha() else s for s in sentences),
        ]


def _unrounded(expr: Expr) -> Expr:
    """A whole number of things stays put under a small shake, though its measure is free."""
    if not isinstance(expr, Operation):
        return expr
    operands = tuple(map(_unrounded, expr.operands))
    return operands[0] if expr.operator in ("floor", "ceil") else Operation(expr.operator, operands)


def facts_of(givens: Sequence[Given]) -> list[Fact]:
    """The facts of some givens."""
    return [given.fact for given in givens]


def realise(problem: Draft, goal: Goal | None, budget: Budget) -> Realisation:
    """Construct a problem. If that leaves a goal open, try what convention allows."""
    if problem.figure.unplaced:
        figure = settle(problem.figure, facts_of(problem.givens), budget)
        if figure is None:
            return Realisation(problem, None)
        problem = problem.copy()
        problem.figure = figure
    if "tangent" in problem.conventions:
        problem = conventions.adopt(problem, list(conventions.tangents(problem.figure)))
    plain = _constructed(problem, budget)
    if (
        goal is None
        or plain.scene is None
        or not (problem.figure.strokes or problem.figure.elements)
    ):
        return plain
    if plain.settles(goal):
        if plain.settles_firmly(goal, budget):
            return plain
        if (thorough := resampled(plain, budget)).settles(goal):
            return plain
        plain = thorough
    return _Assuming(plain, goal, budget).fewest() or plain


def is_as_it_looks(found: Realisation) -> bool:
    """Whether the drawing is to scale, and the givens belie nothing that convention would trust."""
    scene = found.scene
    if scene is None or not scene.is_to_scale:
        return False
    return all(scene.truth(fact) is not False for fact in conventions.candidates(found.problem))


def resampled(found: Realisation, budget: Budget) -> Realisation:
    """A realisation with many more solutions, for when nothing else says that its goal is fixed.

    A value that is greatest in the figure as drawn, as an area is at a right angle, barely moves
    in a few.
    """
    problem = found.problem
    scene = construct(problem.figure, facts_of(problem.givens), budget, samples=12)
    return Realisation(problem, scene or found.scene)


def _constructed(problem: Draft, budget: Budget, starts: int = 4) -> Realisation:
    return Realisation(problem, construct(problem.figure, facts_of(problem.givens), budget, starts))


class _Assuming:
    """Assumes what the figure looks like until the goal is fixed, then drops what isn't needed."""

    def __init__(self, plain: Realisation, goal: Goal, budget: Budget) -> None:
        self._plain, self._goal, self._budget = plain, goal, budget
        self._current, self._is_done = plain, False
        self._adopted: list[Fact] = []
        self._tried: set[Fact] = set(goal.claims)
        self._guessed: set[Fact] = set()

    def fewest(self) -> Realisation | None:
        """The problem with the assumptions that fix its goal; None if there are none."""
        while self._try(self._new(conventions.candidates(self._current.problem))):
            pass  # a new line makes new corners
        if not self._current.settles(self._goal) and self._is_to_scale(self._current):
            guesses = self._new(conventions.guesses(self._current.problem))
            self._guessed = set(guesses)
            self._try(guesses)
        if self._is_done:
            return self._pruned()
        return self._current if self._current.settles(self._goal) else None

    @staticmethod
    def _is_to_scale(found: Realisation) -> bool:
        return found.scene is not None and found.scene.is_to_scale

    def _new(self, facts: list[Fact]) -> list[Fact]:
        facts = [fact for fact in facts if fact not in self._tried]
        self._tried.update(facts)
        return facts

    def _try(self, facts: list[Fact]) -> bool:
        """Adopt all the facts that can hold, the first first. Returns whether there were any."""
        scene = self._current.scene
        if scene is None or self._is_done:
            return False
        if not (facts := [fact for fact in facts if scene.truth(fact) is None]):
            return False
        trial = self._with([*self._adopted, *facts])
        is_strained = trial.scene and trial.scene.is_rounded > scene.is_rounded and facts[1:]
        if trial.scene and not is_strained and (not self._guessed or self._is_to_scale(trial)):
            self._current, self._is_done = trial, trial.settles_firmly(self._goal, self._budget)
            self._adopted += facts
            return True
        half = len(facts) // 2
        return bool(half) and any([self._try(facts[:half]), self._try(facts[half:])])

    def _with(self, facts: list[Fact]) -> Realisation:
        problem = conventions.adopt(self._plain.problem, facts, self._guessed)
        return _constructed(problem, self._budget, 1)

    def _pruned(self) -> Realisation:
        """Gradients tell what is needed, but for a value that is greatest as it is drawn."""
        best, kept, plain = self._current, self._adopted, self._plain.problem
        if best.scene is None or not kept[1:]:
            return best
        gradients = Gradients(best.scene, plain.figure, facts_of(plain.givens), self._budget)
        independent = gradients.independent(kept)
        if self._goal.value is not None:
            needed = gradients.needed(independent, _unrounded(self._goal.value))
            if self._holds(trial := self._with(needed), best):
                return trial
        if self._holds(trial := self._with(independent), best):
            best, kept = trial, independent
        for needless in kept[::-1] if len(kept) <= _FEW else ():
            rest = [fact for fact in kept if fact != needless]
            if self._holds(trial := self._with(rest), best):
                best, kept = trial, rest
        return best

    def _holds(self, trial: Realisation, best: Realisation) -> bool:
        """Whether fewer assumptions still fix the goal, and at the same value."""
        value = self._goal.value
        if not (trial.scene and best.scene and trial.settles_firmly(self._goal, self._budget)):
            return False
        return value is None or best.scene.agrees(value, trial.scene.value(value))


def conflicting_givens(problem: Draft, budget: Budget) -> list[Given]:
    """Givens that can't be drawn together, though they can without any one of them."""
    kept = list(problem.givens)
    for given in [given for given in problem.givens if given.source != "drawn"]:
        rest = [other for other in kept if other is not given]
        if not is_drawable(problem.figure, facts_of(rest), budget):
            kept = rest
    return [given for given in kept if given.source != "drawn"]
