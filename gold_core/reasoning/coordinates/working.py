"""One line of working: what has been placed, the equations left, and the steps so far."""

from __future__ import annotations

import copy
import operator
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import chain

from gold_core.budget import Budget
from gold_core.problem.coordinates import X_AXIS, Y_AXIS, Condition, Plot, capitalised
from gold_core.reasoning.coordinates.terms import ONE, ZERO, Pair, Size, Term
from gold_core.result import Step

Line = tuple[Term, Term, Term]  # a, b and c of ax + by + c = 0
Test = Callable[[float, float], bool]
X_LETTER, Y_LETTER = 1, 0  # of a curve's equation


class Stuck(Exception):
    """The school formulas lead no further."""


class Impossible(Exception):
    """This line of working contradicts the question."""


@dataclass(eq=False)
class Working:
    """`squares` are circles' radii, squared. `limits` are terms with how they compare with zero."""

    plot: Plot
    budget: Budget
    pending: list[Condition]
    names: list[str] = field(default_factory=lambda: ["y", "x"])
    letters: dict[str, Term] = field(default_factory=dict)
    points: dict[str, Pair] = field(default_factory=dict)
    directions: dict[str, Pair] = field(
        default_factory=lambda: {X_AXIS: (ONE, ZERO), Y_AXIS: (ZERO, ONE)}
    )
    lines: dict[str, Line] = field(
        default_factory=lambda: {X_AXIS: (ZERO, ONE, ZERO), Y_AXIS: (ONE, ZERO, ZERO)}
    )
    squares: dict[str, Term] = field(default_factory=dict)
    equations: list[Term] = field(default_factory=list)
    limits: list[tuple[Term, Test]] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)

    def copied(self) -> Working:
        """A working that can go its own way."""
        other = copy.copy(self)
        for name, value in vars(self).items():
            if isinstance(value, list | dict):
                setattr(other, name, value.copy())
        return other

    def write(self, statement: str, reason: str) -> None:
        """Add a step, unless it is there."""
        if (line := Step(statement=capitalised(statement), reason=reason)) not in self.steps:
            self.steps.append(line)

    def new_letter(self, proposals: Iterable[str], taken: Iterable[str] = ()) -> Term:
        """A letter that is not in use, named by the first proposal that is free."""
        used = {*self.names[2:], *taken}
        numbered = (f"{name}{n}" for n in "₁₂₃₄₅₆₇₈₉" for name in proposals)
        self.names.append(next((n for n in chain(proposals, numbered) if n not in used), "?"))
        return Term.letter(len(self.names) - 1)

    def centre(self, circle: str) -> str:
        """The name of a circle's centre."""
        centres = (c.names for c in self.plot.conditions if c.predicate == "centre")
        return next(point for point, of in centres if of == circle)

    def knows(self, *names: str) -> bool:
        """Whether some objects have been placed."""
        return all(
            name in self.points
            or name in self.lines
            or name in self.squares
            and self.centre(name) in self.points
            for name in names
        )

    def require(self, term: Term) -> None:
        """Add the equation that a term is zero."""
        if term and not term.letters:
            raise Impossible
        if term:
            self.equations.append(term)

    def limit(self, term: Term, test: Test = operator.ne) -> None:
        """Require a term to compare with zero in some way; by default, to differ from it."""
        if (value := term.value) is None:
            self.limits.append((term, test))
        elif not test(value, 0.0):
            raise Impossible

    def equate(self, one: Size, other: Size) -> Term:
        """Add the equation that two sizes are equal, clear of fractions and roots; and give it."""
        one, other = (one, other) if one.top else (other, one)
        for size in (one, other):
            self.limit(size.bottom * size.under)
        if not other.top:
            difference = one.top * one.inside
        else:
            if one.has_root or other.has_root:
                self.limit(one.top * one.bottom * other.top * other.bottom, operator.ge)
                one, other = one.squared(), other.squared()
            difference = one.top * other.bottom - other.top * one.bottom
        self.require(difference)
        return difference

    def put(self, letter: int, value: Term) -> None:
        """Use a value for a letter everywhere."""
        self.budget.check(len(self.points) + len(self.lines) + len(self.equations))
        was_open = [name for name, at in self.points.items() if at[0].letters or at[1].letters]
        for terms in (self.letters, self.squares):
            terms.update({name: term.put(letter, value) for name, term in terms.items()})
        for pairs in (self.points, self.directions):
            pairs.update(
                {n: (x.put(letter, value), y.put(letter, value)) for n, (x, y) in pairs.items()}
            )
        for name, (a, b, c) in self.lines.items():
            self.lines[name] = a.put(letter, value), b.put(letter, value), c.put(letter, value)
        equations, limits, self.equations, self.limits = self.equations, self.limits, [], []
        for equation in equations:
            self.require(equation.put(letter, value))
        for term, test in limits:
            self.limit(term.put(letter, value), test)
        for name in was_open:
            if not any(part.letters for part in self.points[name]):
                self.write(f"{name} = {self.pair(self.points[name])}", "putting in the values")

    def spelt(self, term: Term | Size) -> str:
        """A term as it stands alone."""
        return term.spelt(self.names)

    def put_in(self, formula: str, **terms: Term) -> str:
        """A formula with terms in its places, bracketed where they need it."""
        texts = {name: self.spelt(term) for name, term in terms.items()}
        return formula.format(
            **{n: f"({t})" if any(sign in t for sign in " −/√") else t for n, t in texts.items()}
        )

    def pair(self, at: Pair) -> str:
        """Coordinates."""
        return f"({self.spelt(at[0])}, {self.spelt(at[1])})"

    def equation_of(self, line: Line) -> str:
        """A line as y = mx + c where it can be."""
        a, b, c = line
        x, y = Term.letter(X_LETTER), Term.letter(Y_LETTER)
        if b.value:
            return f"y = {self.spelt((a * x + c) * (-1 / b.value))}"
        if a.value and not b:
            return f"x = {self.spelt(c * (-1 / a.value))}"
        return f"{self.spelt(a * x + b * y + c)} = 0"
