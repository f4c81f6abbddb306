"""The phrases and clauses of a question about a composite figure, as parsed."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from gold_core.algebra.expressions import Expr

REGIONS = ("region", "figure", "overlap")  # the nouns that name no shape
UNNAMED = "extent"  # a measure that only the unit of the answer tells


class Value(NamedTuple):
    """A stated number, or the two of `3 cm by 5 cm`, each with its unit."""

    numbers: tuple[tuple[Expr, str | None], ...]


@dataclass
class Measure:
    """`The total area of …`. `pick` is `longer`, `upper` or the like; no owners means `its`."""

    noun: str
    owners: list[Mention] = field(default_factory=list)
    pick: str = ""
    is_total: bool = False
    is_plural: bool = False
    count: int = 0  # `the three sides`
    on: Value | None = None  # the length of the side that a height stands on


@dataclass
class Mention:
    """Words that point at shapes or regions. With no noun, they are a pronoun or name a thing."""

    start: int
    end: int = 0
    noun: str = ""
    thing: str = ""  # an everyday word for it, such as `lawn`
    is_plural: bool = False
    article: str = ""
    each: str = ""  # `each`, `one` or `all`
    count: int = 0
    size: str = ""
    colour: str = ""
    places: list[str] = field(default_factory=list)
    kinds: list[str] = field(default_factory=list)
    is_alike: bool = False
    is_inner: bool = False  # which is smaller only where one holds the other
    within: Mention | None = None  # the shape that it is drawn in
    labels: list[str] = field(default_factory=list)
    ends: tuple[str, ...] = ()  # the points that a route joins
    source: tuple[str, Mention] | None = None  # how it is made, and from what
    side: str = ""  # the letters of a side that it stands on
    swept: str = ""  # the letters of a sector's radius, or of an end of its arc
    limits: list[tuple[str, list[Mention]]] = field(default_factory=list)  # `inside the square`
    sizes: list[tuple[Measure, list[Value]]] = field(default_factory=list)


class Sum(NamedTuple):
    """An operator of the algebra, or `difference`, applied to amounts."""

    operator: str
    operands: list[Term]


Term = Measure | Value | Sum


class Equality(NamedTuple):
    """Amounts, and what they are. With nothing on the right they equal each other."""

    left: list[Term]
    right: list[Term]
    is_ratio: bool = False  # so that the right has its terms


class Share(NamedTuple):
    """`What fraction of the whole is the part?`"""

    part: Mention
    whole: Mention
    factor: int


class Purchase(NamedTuple):
    """What it costs to cover or fence something, or how many of an `item` that takes."""

    owner: Mention
    item: str


def measures_in(term: Term) -> Iterator[Measure]:
    """The measures of a term, from left to right."""
    if isinstance(term, Sum):
        yield from (measure for operand in term.operands for measure in measures_in(operand))
    elif isinstance(term, Measure):
        yield term
