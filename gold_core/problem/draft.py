"""A problem as read: a figure, what is given about it, and what is asked."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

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


class Referent(NamedTuple):
    """Something that a phrase can name.

    A point, segment, angle or polygon is named by its points; a circle by its name; an arc or a
    sector by its circle, start and end; a region by the adjectives that pick it out.
    """

    kind: str
    names: Names


class Goal(NamedTuple):
    """A value to find or, with no `value`, facts to prove. `name` is its words in the question."""

    name: str
    value: Expr | None = None
    claims: tuple[Fact, ...] = ()
    letter: Quantity | None = None  # that the value is wanted in terms of

    @property
    def sentence(self) -> str:
        """The sentence that asks for it."""
        return f"{'Prove that' if self.claims else 'Find'} {self.name}."


@dataclass
class Draft:
    """Reading a question fills this in, clause by clause."""

    figure: Figure = field(default_factory=Figure)
    givens: list[Given] = field(default_factory=list)
    goals: list[Goal] = field(default_factory=list)
    sentences: list[str] = field(default_factory=list)  # the question's givens, as understood
    assumptions: list[str] = field(default_factory=list)  # choices made by the look of the figure
    unread: list[str] = field(default_factory=list)  # one sentence for each clause or label
    mentioned: list[Referent] = field(default_factory=list)  # what "the triangle" may mean
    vague: list[tuple[str, Names]] = field(default_factory=list)  # shapes that name no apex or base
    doubtful: list[Fact] = field(default_factory=list)  # what marks may or may not mean
    guessed_lines: list[Names] = field(default_factory=list)  # named only for looking parallel
    creases: list[Names] = field(default_factory=list)
    folded: list[Names] = field(default_factory=list)  # each point that is folded, with its image
    moving: dict[str, Names] = field(default_factory=dict)  # the line that each point moves on
    conventions: frozenset[str] = frozenset()  # the settings, and the looks to trust
    improvises: bool = False  # whether an angle that nothing introduces may stand alone
    asks: bool = False  # whether the question asks for anything, understood or not
    is_misread: bool = False  # whether a clause of the question is among the unread
    has_gap: bool = False  # whether such a clause may well hold a given
    unit: str | None = None
    places: int | None = None

    def copy(self) -> Draft:
        """A problem that can be added to without changing this one."""
        lists = {name: list(held) for name, held in vars(self).items() if isinstance(held, list)}
        return replace(self, figure=self.figure.copy(), **lists)  # type: ignore[arg-type]

    def give(self, fact: Fact, source: Source = "question") -> None:
        """Add a given, unless it is one already. The question may repeat the figure."""
        alike = [given for given in self.givens if given.fact == fact]
        if not alike or (source == "question" and alike[-1].source == "figure"):
            self.givens.append(Given(fact, source, alike[-1].elements if alike else ()))

    def rename(self, change: Callable[[Quantity], Quantity]) -> None:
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
