"""Applying the theorems round by round until the goal is reached."""

from collections.abc import Iterator
from typing import NamedTuple

from gold_core.algebra.atoms import atoms_of
from gold_core.algebra.claims import Claim
from gold_core.algebra.expressions import Equation, Expr, Quantity, has_extreme, with_pi
from gold_core.budget import Budget
from gold_core.problem.draft import Draft
from gold_core.problem.record import Goal
from gold_core.programs.laws import Law
from gold_core.reasoning.derivation import auxiliary
from gold_core.reasoning.derivation.knowledge import Knowledge
from gold_core.reasoning.derivation.proving import prove
from gold_core.reasoning.derivation.roots import RootChooser
from gold_core.reasoning.realisation import Realisation
from gold_core.reasoning.theorems import THEOREMS, Level, Theorem
from gold_core.reasoning.theorems.theorem import Use

ANSWER = Quantity("answer", ())
# By how well the figure fits the givens: the degrees that its angles may be off, and the rounds to
# spend at each level. From givens that can't be drawn, long chains of reasoning prove anything.
_EFFORT = {"exact": (0.05, 12), "rounded": (2.0, 12), "as drawn": (25.0, 4)}


class Derivation(NamedTuple):
    """The claims that end a derivation, in the problem with its auxiliary lines.

    `rivals` are the roots that were passed over on the way.
    """

    problem: Draft
    conclusions: tuple[Claim, ...]
    value: float | None
    rivals: dict[Expr, list[float]]


class Search:
    """One attempt, on one figure. With no goal it derives all that it can."""

    def __init__(
        self, problem: Draft, realisation: Realisation, goal: Goal | None, budget: Budget
    ) -> None:
        self.problem, self._goal, self._budget = problem, goal, budget
        self._choose = RootChooser(problem, realisation.scene)
        fit = (
            "as drawn"
            if not realisation.scene
            else "rounded"
            if realisation.scene.is_rounded
            else "exact"
        )
        tolerance, self._rounds = _EFFORT[fit]
        self.known = Knowledge(problem.figure, self._choose, tolerance, budget)
        self._spent: set[Theorem] = set()
        for given in problem.givens:
            is_a_bound = isinstance(given.fact, Equation) and any(map(has_extreme, given.fact))
            if not is_a_bound:  # which only the construction can use
                self.known.learn(self.known.restated(given.fact), (), given)
        self._wanted = self._ask(goal.value) if goal and goal.value is not None else None

    def _ask(self, value: Expr) -> Expr:
        """The atom whose value is the answer."""
        value = self.known.canonical(value)
        if list(atoms_of(value)) == [value]:
            self.known.system.mention(value)
            return value
        self._choose.aliases[ANSWER] = value
        self.known.learn(Equation(ANSWER, value), (), self._goal, weight=0)
        return ANSWER

    def run(self, highest: Level) -> Derivation | None:
        """Work up through the levels of theorems, each until it gives nothing new."""
        system = self.known.system
        system.propagate(self._wanted)
        for level in range(highest + 1):
            for _ in range(self._rounds):
                if self._wanted in system.values:
                    return self._result()
                system.eliminate()
                if result := self._result():
                    return result
                has_learnt = self._apply([t for t in THEOREMS if t.level <= level])
                if not system.propagate(self._wanted) and not has_learnt:
                    break
        return self._result()

    def _result(self) -> Derivation | None:
        system, rivals = self.known.system, self._choose.rivals
        if self._wanted in system.values:
            claim = system.claim_of(self._wanted)
            return Derivation(self.problem, (claim,), system.values[self._wanted], rivals)
        if self._goal and self._goal.claims:
            proofs = [prove(self.known, claim) for claim in self._goal.claims]
            if all(proofs):
                return Derivation(self.problem, tuple(filter(None, proofs)), None, rivals)
        return None

    def _apply(self, theorems: list[Theorem]) -> bool:
        """Record what is new, each fact by its shortest reason. Returns whether there was any."""
        known, has_learnt = self.known, False
        for theorem in theorems:
            if theorem in self._spent:
                continue
            findings = list(self._budget.watch(theorem.search(known)))
            for conclusion, premises in self._budget.watch(findings):
                law = conclusion if isinstance(conclusion, Law) else None
                fact = conclusion.equation if isinstance(conclusion, Law) else conclusion
                fact = with_pi(fact, known.figure.pi) if isinstance(fact, Equation) else fact
                if fact[0] != fact[1] and known.is_open(fact):
                    reasons = [known.justify(premise) for premise in premises]
                    if all(reasons):
                        use = Use(theorem, law)
                        has_learnt |= known.offer(
                            fact, list(filter(None, reasons)), use, 1 + theorem.level
                        )
            if theorem.of_the_figure:
                self._spent.add(theorem)
        known.end_round()
        return has_learnt


def searches(
    realisation: Realisation, goal: Goal | None, budget: Budget
) -> Iterator[tuple[Search, Level]]:
    """The attempts to make, in order: each draws more auxiliary lines, or allows more theorems."""
    problem = realisation.problem.copy()
    if realisation.scene:
        problem.figure = realisation.scene.redrawn()
    auxiliary.mark_crossings(problem)
    search = Search(problem, realisation, goal, budget)
    yield search, Level.RIGHT_TRIGONOMETRY
    for draw, highest in (
        (auxiliary.draw_radii, Level.RIGHT_TRIGONOMETRY),
        (auxiliary.draw_heights, Level.ANY_TRIANGLE),
        (auxiliary.draw_diagonals, Level.ANY_TRIANGLE),
    ):
        problem = search.problem.copy()
        if realisation.scene or draw is auxiliary.draw_radii:
            draw(problem, search.known)
        elif search.known.system.conflicts:
            return
        if problem.figure.lines != search.problem.figure.lines:
            search = Search(problem, realisation, goal, budget)
        yield search, highest


def derive(realisation: Realisation, goal: Goal, budget: Budget) -> Derivation | None:
    """The first derivation of a goal that the attempts find."""
    for search, highest in searches(realisation, goal, budget):
        if derivation := search.run(highest):
            return derivation
    return None
