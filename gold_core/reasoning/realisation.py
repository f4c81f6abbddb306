"""A problem with its construction, after whatever had to be assumed to fix its goal."""

from collections.abc import Sequence
from typing import NamedTuple

from gold_core.budget import Budget
from gold_core.problem.draft import Draft
from gold_core.problem.facts import Fact, Given, say
from gold_core.problem.record import Goal
from gold_core.reasoning import conventions
from gold_core.reasoning.construction import Scene, construct, is_drawable, settle


class Realisation(NamedTuple):
    """A problem and its scene. There is no scene if the givens can't be drawn."""

    problem: Draft
    scene: Scene | None

    def settles(self, goal: Goal) -> bool:
        """Whether the scene gives a goal one value, or one truth."""
        if self.scene is None:
            return False
        if goal.value is not None:
            return self.scene.is_fixed(goal.value)
        return all(self.scene.truth(claim) is not None for claim in goal.claims)

    @property
    def assumptions(self) -> list[str]:
        """Everything that was taken from the look of the figure, as sentences."""
        assumed = [given.fact for given in self.problem.givens if given.source == "assumed"]
        sentences = [f"{say(fact, self.problem.figure)}, as it looks." for fact in assumed]
        return [
            *self.problem.assumptions,
            *(s[0].upper() + s[1:] if s[:4].isalpha() else s for s in sentences),
        ]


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
        for fact in conventions.tangents(problem.figure):
            problem = conventions.adopt(problem, fact)
    plain = _constructed(problem, budget)
    if goal is None or plain.scene is None or plain.settles(goal) or not problem.figure.strokes:
        return plain
    return _with_conventions(plain, goal, budget) or plain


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


def _with_conventions(plain: Realisation, goal: Goal, budget: Budget) -> Realisation | None:
    """Assume one thing after another until the goal is fixed, then drop those not needed."""
    current, adopted = plain, []
    candidates = conventions.candidates(plain.problem)
    for fact in candidates:
        if current.scene is None or current.scene.truth(fact) is not None or fact in goal.claims:
            continue
        trial = _constructed(conventions.adopt(current.problem, fact), budget, 1)
        if trial.scene is not None:
            if trial.problem.figure.lines != current.problem.figure.lines:  # a line makes corners
                candidates += [
                    f for f in conventions.candidates(trial.problem) if f not in candidates
                ]
            current = trial
            adopted.append(fact)
            if current.settles(goal):
                return _pruned(plain, current, adopted, goal, budget)
    return None


def _pruned(
    plain: Realisation, best: Realisation, adopted: list[Fact], goal: Goal, budget: Budget
) -> Realisation:
    for needless in adopted[-2::-1]:
        problem, kept = plain.problem, [fact for fact in adopted if fact != needless]
        for fact in kept:
            problem = conventions.adopt(problem, fact)
        if (trial := _constructed(problem, budget, 1)).settles(goal):
            best, adopted = trial, kept
    return best


def conflicting_givens(problem: Draft, budget: Budget) -> list[Given]:
    """Givens that can't be drawn together, though they can without any one of them."""
    kept = list(problem.givens)
    for given in [given for given in problem.givens if given.source != "drawn"]:
        rest = [other for other in kept if other is not given]
        if not is_drawable(problem.figure, facts_of(rest), budget):
            kept = rest
    return [given for given in kept if given.source != "drawn"]
