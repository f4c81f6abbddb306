"""Coordinates that may hold letters: polynomials, and the quotients and roots that measure them."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from gold_core.algebra import polynomials
from gold_core.algebra.exact import decimal, exact
from gold_core.algebra.polynomials import Monomial, Polynomial

_NOISE = 1e-9
_POWERS = {1: "", 2: "²", 3: "³"}


class Term:
    """A polynomial in numbered letters, with arithmetic."""

    def __init__(self, value: float | Polynomial) -> None:
        self.parts: Polynomial = value if isinstance(value, dict) else {(): value} if value else {}

    @classmethod
    def letter(cls, index: int) -> Term:
        """One letter."""
        return cls({(index,): 1.0})

    def __add__(self, other: Term | float) -> Term:
        return Term(polynomials.plus(self.parts, _term(other).parts))

    def __sub__(self, other: Term | float) -> Term:
        return Term(polynomials.plus(self.parts, _term(other).parts, -1.0))

    def __mul__(self, other: Term | float) -> Term:
        return Term(polynomials.times(self.parts, _term(other).parts))

    def __neg__(self) -> Term:
        return self * -1.0

    def __bool__(self) -> bool:
        return bool(self.parts)

    @property
    def letters(self) -> set[int]:
        """The letters that occur."""
        return polynomials.unknowns(self.parts)

    @property
    def degree(self) -> int:
        """The highest total power."""
        return polynomials.degree(self.parts)

    @property
    def value(self) -> float | None:
        """The number, if there is no letter."""
        return None if self.letters else self.parts.get((), 0.0)

    def by_powers(self, letter: int) -> list[Term]:
        """The coefficient of each power of a letter, from the lowest."""
        found: dict[int, Polynomial] = defaultdict(dict)
        for monomial, coefficient in self.parts.items():
            found[monomial.count(letter)][tuple(n for n in monomial if n != letter)] = coefficient
        return [Term(found[power]) for power in range(max(found, default=0) + 1)]

    def put(self, letter: int, value: Term) -> Term:
        """The term with a value for a letter. What cancels but for rounding is dropped."""
        if letter not in self.letters:
            return self
        summands: dict[Monomial, list[float]] = defaultdict(list)
        power = ONE
        for n, coefficient in enumerate(self.by_powers(letter)):
            power = power * value if n else power
            for monomial, size in (coefficient * power).parts.items():
                summands[monomial].append(size)
        totals = ((m, sum(sizes), max(map(abs, sizes))) for m, sizes in summands.items())
        return Term({m: total for m, total, most in totals if abs(total) > _NOISE * most})

    def spelt(self, names: Sequence[str]) -> str:
        """As a textbook prints it."""
        text = ""
        for monomial in sorted(self.parts, key=lambda m: (-len(m), -len(set(m)) % 2 == 0, m)):
            size = spelt_number(abs(coefficient := self.parts[monomial]))
            counts = Counter(sorted(monomial, reverse=True)).items()
            letters = "".join(names[n] + _POWERS.get(count, f"^{count}") for n, count in counts)
            size = f"({size})" if " " in size or letters and "/" in size else size
            text += (" − " if coefficient < 0 else " + ") + size * (size != "1" or not letters)
            text += letters
        return "0" if not text else text[3:] if text[1] == "+" else f"−{text[3:]}"


ZERO, ONE = Term(0.0), Term(1.0)
Pair = tuple[Term, Term]


def _term(value: Term | float) -> Term:
    return value if isinstance(value, Term) else Term(value)


def spelt_number(value: float) -> str:
    """A number exactly, if it has a simple form. Thirds are fractions, and halves are decimals."""
    return exact(value) or decimal(value, 4)


def dot(one: Pair, other: Pair) -> Term:
    """The scalar product."""
    return one[0] * other[0] + one[1] * other[1]


def cross(one: Pair, other: Pair) -> Term:
    """What is zero just when two directions are parallel."""
    return one[0] * other[1] - one[1] * other[0]


def step(start: Pair, end: Pair) -> Pair:
    """The changes in x and in y."""
    return end[0] - start[0], end[1] - start[1]


def sine_and_cosine(degrees: float) -> tuple[float, float]:
    """Both, with no rounding error left at a right angle."""
    sine, cosine = (ratio(math.radians(degrees)) for ratio in (math.sin, math.cos))
    return sine * (abs(sine) > 1e-14), cosine * (abs(cosine) > 1e-14)


class Size(NamedTuple):
    """top / bottom × √(inside / under)."""

    top: Term
    bottom: Term = ONE
    inside: Term = ONE
    under: Term = ONE

    @property
    def has_root(self) -> bool:
        """Whether a letter stands under the root."""
        return bool(self.inside.letters or self.under.letters)

    @property
    def value(self) -> float | None:
        """The number, if there is no letter. It is infinite or NaN where there is none."""
        if any(part.letters for part in self):
            return None
        top, bottom, inside, under = (part.value or 0.0 for part in self)
        if inside * under < 0 or not bottom * under:
            return math.inf if top and not bottom else math.nan
        return top / bottom * math.sqrt(inside / under)

    def simplified(self) -> Size:
        """The same, with whatever is a number worked out."""
        top, bottom, inside, under = self
        if not self.has_root and under and (ratio := (inside.value or 0) / (under.value or 1)) >= 0:
            top, inside, under = top * math.sqrt(ratio), ONE, ONE
        if bottom.value:
            top, bottom = top * (1 / bottom.value), ONE
        return Size(top, bottom, inside, under)

    def times(self, other: Size) -> Size:
        """A product."""
        return Size(*(a * b for a, b in zip(self, other, strict=True))).simplified()

    def inverse(self) -> Size:
        """One over this."""
        return Size(self.bottom, self.top, self.under, self.inside).simplified()

    def squared(self) -> Size:
        """The square, which has no root."""
        top, bottom, inside, under = self
        return Size(top * top * inside, bottom * bottom * under).simplified()

    def spelt(self, names: Sequence[str]) -> str:
        """As a textbook prints it."""
        if (value := self.value) is not None:
            return spelt_number(value) if math.isfinite(value) else "undefined"
        top, bottom, inside, under = (part.spelt(names) for part in self)
        text = top if bottom == "1" else f"({top})/({bottom})"
        root = f"√({inside})" if under == "1" else f"√(({inside})/({under}))"
        return text if not self.has_root else root if text == "1" else f"({text}){root}"
