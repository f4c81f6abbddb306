"""The record of a theorem, and of each use of it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from gold_core.problem.facts import Fact
from gold_core.programs.laws import Law
from gold_core.reasoning.derivation.knowledge import Knowledge


class Level(IntEnum):
    """A theorem is tried only when those of lower levels have given all they can."""

    ELEMENTARY = 0
    RIGHT_TRIGONOMETRY = 1
    ANY_TRIANGLE = 2


class Finding(NamedTuple):
    """A conclusion in one figure, and the facts that it needs."""

    conclusion: Law | Fact
    premises: tuple[Fact, ...] = ()


Findings = Iterator[Finding]
Search = Callable[[Knowledge], Iterable[Finding]]


@dataclass(frozen=True)
class Theorem:
    """A theorem: a permanent id, its school name, and the search for where it applies.

    One that is `of_the_figure` needs no premise, so one search finds all its uses.
    """

    id: str
    name: str
    search: Search
    level: Level = Level.ELEMENTARY
    of_the_figure: bool = False


def theorem(
    name: str, level: Level = Level.ELEMENTARY, *, of_the_figure: bool = False
) -> Callable[[Search], Theorem]:
    """Make a search into a theorem, with the function's name as its id."""
    return lambda search: Theorem(search.__name__, name, search, level, of_the_figure)


def found(conclusion: Law | Fact, *premises: Fact | None) -> Findings:
    """A finding if every premise holds, and nothing if one is None."""
    if None not in premises:
        yield Finding(conclusion, tuple(filter(None, premises)))


class Use(NamedTuple):
    """The origin of a claim that a theorem gives, with its step of a program if it has one."""

    theorem: Theorem
    law: Law | None


class Definition(NamedTuple):
    """The origin of a claim that only puts its premises into other words."""

    name: str
