"""A family of problems: a shape, its formulas, and what may be given and asked."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import NamedTuple

from llava_core.arithmetic import worked_out

_SYMBOL = re.compile(r"(?!arc)(?<![a-z])[A-Za-zαβγθ][A-Za-z0-9]*")
_PLAIN = re.compile(r"[\d.]+°?")
_PRODUCT = re.compile(r"[\d.]*(?:π|√\d+)")
_TRIPLES = [(3, 4), (3, 4), (3, 4), (5, 12), (5, 12), (8, 15), (7, 24), (20, 21), (9, 40)]
_BOXES = [(1, 2, 2), (2, 3, 6), (1, 4, 8), (4, 4, 7), (2, 6, 9), (6, 6, 7), (3, 4, 12), (8, 9, 12)]


class Quantity(NamedTuple):
    """What a symbol stands for: the power of its unit (0 for none), and its names."""

    power: int
    names: tuple[str, ...]


def quantities(power: int, **names: str) -> dict[str, Quantity]:
    """Quantities of one dimension. A bar parts the names, and solutions use the first."""
    return {symbol: Quantity(power, tuple(text.split("|"))) for symbol, text in names.items()}


_COMMON = {
    **quantities(1, r="radius", d="diameter", h="height", l="length", w="width"),
    **quantities(1, s="slant height", C="base circumference|circumference of the base"),
    **quantities(1, P="base perimeter|perimeter of the base"),
    **quantities(2, B="base area|area of the base", S="surface area|total surface area"),
    **quantities(2, L="lateral area|lateral surface area", A="area"),
    **quantities(3, V="volume"),
}


class Dice(Random):
    """Numbers such as textbooks choose."""

    def size(self) -> float:
        """A length: mostly small and whole."""
        whole = self.randint(2, 12), self.randint(5, 25), self.randint(11, 60)
        broken = self.randint(3, 30) / 2, self.randint(11, 160) / 10
        return self.choices([*whole, *broken], [50, 26, 8, 7, 9])[0]

    def sizes(self, symbols: str) -> dict[str, float]:
        """Unrelated lengths."""
        return {symbol: self.size() for symbol in symbols.split()}

    def legs(self, one: str, other: str, stretch: int = 1) -> dict[str, float]:
        """The legs of a right triangle, mostly with a whole hypotenuse. The first is stretched."""
        if self.random() < 0.4:
            a, b = self.randint(1, 14), self.randint(2, 16)
        else:
            legs = self.choice(_TRIPLES)
            factor = self.randint(1, max(1, 36 // legs[1]))
            a, b = (leg * factor for leg in self.sample(legs, 2))
        return {one: a * stretch, other: b}

    def box(self, symbols: str) -> dict[str, float]:
        """A cuboid's edges, often with a whole diagonal."""
        if self.random() < 0.75:
            return self.sizes(symbols)
        factor = self.randint(1, 3)
        edges = (edge * factor for edge in self.sample(self.choice(_BOXES), 3))
        return dict(zip(symbols.split(), edges, strict=True))

    def nested(self, small: str, large: str) -> dict[str, float]:
        """Two whole lengths, of which the second is longer."""
        size = self.randint(2, 14)
        return {small: size, large: size + self.randint(1, 10)}


class Step(NamedTuple):
    """One use of a formula: `V`, `B × h`, `9π × 5`, `45π`."""

    symbol: str
    formula: str
    calculation: str
    value: str


@dataclass(frozen=True)
class Family:
    """Problems about one shape.

    `rules` are formulas, parted by semicolons; the first that can give a symbol is used.
    `questions` lists givens and what may be asked of them, as in `r h > V S; V r > h`.
    `nouns` name the shape in a question. A family with `stories` opens with one of those instead.
    `names` letter the figure's vertices. `drawn` are the symbols that the figure can show.
    """

    name: str
    shape: str
    sizes: Callable[[Dice], dict[str, float]]
    rules: str
    questions: str
    drawn: str = ""
    nouns: str = ""
    stories: tuple[str, ...] = ()
    names: str = ""
    own: Mapping[str, Quantity] = field(default_factory=dict)
    weight: float = 1
    is_solid: bool = True

    @cached_property
    def asked(self) -> list[tuple[list[str], str]]:
        """Each question's givens and goal."""
        parts = (question.split(">") for question in self.questions.split(";"))
        return [(givens.split(), goal) for givens, goals in parts for goal in goals.split()]

    @cached_property
    def _formulas(self) -> list[tuple[str, str, set[str]]]:
        parts = (rule.strip().split(" = ") for rule in self.rules.split(";"))
        return [(symbol, formula, set(_SYMBOL.findall(formula))) for symbol, formula in parts]

    def quantity(self, symbol: str) -> Quantity:
        """What a symbol stands for. A segment such as AB is its own name."""
        return self.own.get(symbol) or _COMMON.get(symbol) or Quantity(1, (symbol,))

    def derive(self, known: Mapping[str, str], goal: str) -> list[Step]:
        """The steps from the known values to a goal. Each works on the values as written."""
        values, steps = dict(known), []
        for symbol, formula in self._plan(known, goal):
            calculation = _SYMBOL.sub(lambda match: _operand(match, values), formula)
            values[symbol] = worked_out(calculation) or ""
            steps.append(Step(symbol, formula, calculation, values[symbol]))
        return steps

    def _plan(self, known: Iterable[str], goal: str) -> list[tuple[str, str]]:
        reached, used = set(known), []
        while goal not in reached:
            rule = next(r for r in self._formulas if r[0] not in reached and r[2] <= reached)
            reached.add(rule[0])
            used.append(rule)
        needed, plan = {goal}, []
        for symbol, formula, inputs in reversed(used):
            if symbol in needed:
                needed |= inputs
                plan.append((symbol, formula))
        return plan[::-1]


def _operand(symbol: re.Match[str], values: Mapping[str, str]) -> str:
    """A symbol's value, in brackets where its place in the formula needs them."""
    value, formula = values[symbol[0]], symbol.string
    before, after = formula[: symbol.start()], formula[symbol.end() :]
    is_bound = before.endswith(("/", "√", "∛")) or after.startswith(("²", "³"))
    is_bare = _PLAIN.fullmatch(value) or (_PRODUCT.fullmatch(value) and not is_bound)
    return value if is_bare else f"({value})"
