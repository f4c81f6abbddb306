"""A problem that is being added to: the working state of a reader, or of an engine."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, fields, replace
from typing import Any, Self

from gold_core.algebra.expressions import (
    Equation,
    Expr,
    Quantity,
    degrees,
    is_algebraic,
    quantities,
    rewrite,
)
from gold_core.problem.facts import Fact, Given, Relation, Source
from gold_core.problem.figure import Figure, Names
from gold_core.problem.record import Cases, Goal, Instructions, Problem, Referent, Unread


@dataclass
class Draft:
    """The fields of a `Problem`, open to change."""

    figure: Figure = field(default_factory=Figure)
    givens: list[Given] = field(default_factory=list)
    goals: list[Goal] = field(default_factory=list)
    instructions: Instructions = Instructions()
    unread: list[Unread] = field(default_factory=list)
    sentences: list[str] = field(default_factory=list)
    assumptions: list[str] = field(default_factory=list)
    unit: str | None = None
    mentioned: list[Referent] = field(default_factory=list)
    doubtful: list[Fact] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    cases: list[Cases] = field(default_factory=list)
    creases: list[Names] = field(default_factory=list)
    conventions: frozenset[str] = frozenset()

    @classmethod
    def of(cls, problem: Problem | Draft) -> Self:
        """A draft that starts as a problem, and can be added to without changing it."""
        return replace(cls(**_shared(problem, list)), figure=problem.figure.copy())

    def copy(self) -> Self:
        """A draft that can be added to without changing this one."""
        lists = {name: list(held) for name, held in vars(self).items() if isinstance(held, list)}
        return replace(self, figure=self.figure.copy(), **lists)  # type: ignore[arg-type]

    def record(self) -> Problem:
        """The problem as it now stands."""
        return Problem(**_shared(self, tuple))

    def give(self, fact: Fact, source: Source = "question") -> None:
        """Add a given, unless it is one already. The question may repeat the figure."""
        alike = [given for given in self.givens if given.fact == fact]
        if not alike or (source == "question" and alike[-1].source == "figure"):
            self.givens.append(Given(fact, source, alike[-1].elements if alike else ()))

    def give_either(self, *options: tuple[Fact, ...], is_customary: bool = False) -> None:
        """Give that the facts of one option hold, where the words don't say which."""
        known = {given.fact for given in self.givens}
        if any(known.issuperset(option) for option in options):
            return
        new = tuple(dict.fromkeys(tuple(f for f in facts if f not in known) for facts in options))
        for fact in new[0]:
            self.give(fact)
        self.cases += [Cases(new, is_customary)] if new[1:] else []

    def rename(self, change: Callable[[Quantity], Expr]) -> None:
        """Change the quantities of the givens and of the values that are asked for."""
        for n, given in enumerate(self.givens):
            if isinstance(given.fact, Equation):
                sides = (rewrite(side, change) for side in given.fact)
                self.givens[n] = given._replace(fact=Equation(*sides))
        for n, goal in enumerate(self.goals):
            if goal.value is not None:
                self.goals[n] = goal._replace(value=rewrite(goal.value, change))

    def assume(self, sentence: str) -> None:
        """Note something taken from the look of the figure."""
        if sentence not in self.assumptions:
            self.assumptions.append(sentence)

    @property
    def equations(self) -> list[Equation]:
        """The givens that are equations."""
        return [given.fact for given in self.givens if isinstance(given.fact, Equation)]

    @property
    def expressions(self) -> list[Expr]:
        """The sides of the equations, and what the goals ask for."""
        sides = [side for equation in self.equations for side in equation]
        return sides + [goal.value for goal in self.goals if goal.value is not None]

    def relations(self, *predicates: str) -> list[Relation]:
        """The givens that have one of some predicates."""
        facts = (given.fact for given in self.givens)
        return [f for f in facts if isinstance(f, Relation) and f.predicate in predicates]

    @property
    def stated_values(self) -> dict[Given, Expr]:
        """The givens that state a value: those of the question in order, then the figure's."""
        return {
            given: given.fact.right
            for source in ("question", "figure")
            for given in self.givens
            if given.source == source
            and isinstance(given.fact, Equation)
            and is_algebraic(given.fact.right)
            and given.fact.right != degrees(90)
        }

    @property
    def variables(self) -> list[Quantity]:
        """The letters that stand for numbers in the givens."""
        sides = (side for equation in self.equations for side in equation)
        return [quantity for quantity in quantities(*sides) if quantity.kind == "variable"]


def _shared(problem: Problem | Draft, sequence: Callable[..., Any]) -> dict[str, Any]:
    held = {each.name: getattr(problem, each.name) for each in fields(Draft)}
    return {name: sequence(v) if isinstance(v, list | tuple) else v for name, v in held.items()}
