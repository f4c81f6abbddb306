"""What the model reads, and what it should write."""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from gold_core.models.t5 import spelling
from gold_core.models.t5.clauses import VALUE, View, clauses_of, is_primitive, plain_value
from gold_core.models.t5.samples import Sample
from gold_core.programs.canonical import canonical, is_variable
from gold_core.text.token import POINT_NAME

_NAME = POINT_NAME.pattern
_NAMES = re.compile(rf"(?:{_NAME})+")
_PIECE = re.compile(rf"⟦[^⟧]*⟧|[A-Z][a-z]+|[a-z]{{2,}}|{_NAMES.pattern}|\d*\.?\d+|\S")
_IN_VALUE = re.compile(r"sin|cos|tan|\d*\.?\d+|\S")
_ANY_RUN = re.compile(rf"(?<![A-Za-z])(?:{_NAME}){{2,}}(?![a-z])")
_ANGLE_OR_SEGMENT = re.compile(rf"(?<=∠)(?:{_NAME}){{3}}|\b[A-Z]{{2}}\b")
_LITERAL = re.compile(r"\d+(?:\.\d+)?")
# Theorems depend on these, so they are never varied; and a program's constant that is one of the
# first kind is a theorem's, even if the problem has the same number.
_OF_THEOREMS = frozenset([0.5, *range(13), 90, 180, 360, 540, 720])
_SPECIAL = frozenset([0, 1, 2, 3, 30, 45, 60, 90, 120, 180, 360])
_VARIED_SHARE = 0.7


class Prompt(NamedTuple):
    """The model's input, what `N0`, `N1`, … stand for, and the variables in order of mention."""

    text: str
    numbers: tuple[str, ...] = ()
    variables: tuple[str, ...] = ()


def prompt_of(sample: Sample, view: View) -> Prompt:
    """The prompt of a problem."""
    if sample.language == "pgps9k":
        return _written(clauses_of(sample, view), view)
    values = "".join(f" ; N_{n} = {number}" for n, number in enumerate(sample.numbers))
    pieces = _PIECE.findall(f"{sample.question} {'' if view == 'none' else sample.description}")
    words = [piece if _NAMES.fullmatch(piece) else spelling.spell_word(piece) for piece in pieces]
    return Prompt(f"{sample.language}: {' '.join(filter(None, words))}{values}", sample.numbers)


def program_for(sample: Sample, view: View) -> str | None:
    """A sample's program over its prompt's numbers; None if it uses one that the words lack."""
    if sample.language != "pgps9k":
        return " ".join(sample.program.split())
    numbers = _numbers(clauses_of(sample, view))
    program = _renumbered(sample, numbers)
    return program and canonical(program, numbers)


def pair_of(sample: Sample, view: View, rng: Random | None = None) -> tuple[str, str] | None:
    """The input and the target of a sample; None if its program can't be spelt.

    With `rng` the problem is told anew: in any of its spellings, its clauses in another order,
    its lines and angles named from either end, and its numbers changed.
    """
    if sample.language != "pgps9k":
        return prompt_of(sample, view).text, " ".join(sample.program.split())
    if rng and sample.spellings:
        question = rng.choice([sample.question, *sample.spellings])
        sample = sample.model_copy(update={"question": question})
    clauses = clauses_of(sample, view)
    if (program := _renumbered(sample, _numbers(clauses))) is None:
        return None
    if rng and view != "none":
        clauses, program = _reordered(clauses, program, rng)
    prompt = _written(_varied(clauses, rng) if rng else clauses, view)
    target = spelling.spell_program(canonical(program, prompt.numbers), prompt.variables)
    return (prompt.text, target) if target else None


def _numbers(clauses: Sequence[str]) -> list[str]:
    return [value for value in VALUE.findall(" ".join(clauses)) if not is_variable(value)]


def _renumbered(sample: Sample, numbers: list[str]) -> str | None:
    """Match a sample's numbers to the prompt's by value, and equal ones in their order."""
    free = dict(enumerate(numbers))
    words: dict[str, str | None] = {}
    for n, value in enumerate(map(plain_value, sample.numbers)):
        place = next((place for place, other in free.items() if other == value), None)
        if place is not None:
            del free[place]
        elif value in numbers:
            place = numbers.index(value)
        words[f"N{n}"] = value if is_variable(value or "") else _operand(place, value)
    program = [
        words.get(word) if re.fullmatch(r"N\d+", word) else _constant(word, numbers)
        for word in sample.program.split()
    ]
    return " ".join(filter(None, program)) if program and all(program) else None


def _operand(place: int | None, value: str | None) -> str | None:
    """A number of the prompt, or else a small count that the words only imply."""
    if place is not None:
        return f"N{place}"
    return f"C{value}" if value and value.isdecimal() and int(value) in _OF_THEOREMS else None


def _constant(word: str, numbers: list[str]) -> str:
    """A constant that is really one of the problem's numbers, as that number."""
    is_stated = word[0] == "C" and word[1:] in numbers and _LITERAL.fullmatch(word[1:])
    if is_stated and float(word[1:]) not in _OF_THEOREMS:
        return f"N{numbers.index(word[1:])}"
    return word


def _reordered(clauses: list[str], program: str, rng: Random) -> tuple[list[str], str]:
    """The figure's clauses shuffled, with its lines and circles still first."""
    places, count = [], 0
    for clause in clauses:
        places.append(range(count, count := count + len(_numbers([clause]))))
    shuffled = rng.sample(range(1, len(clauses)), len(clauses) - 1)
    order = [0, *sorted(shuffled, key=lambda n: not is_primitive(clauses[n]))]
    moved = {f"N{old}": f"N{new}" for new, old in enumerate(p for n in order for p in places[n])}
    return [clauses[n] for n in order], " ".join(moved.get(word, word) for word in program.split())


def _varied(clauses: list[str], rng: Random) -> list[str]:
    factor = rng.uniform(0.6, 1.3) if rng.random() < _VARIED_SHARE else 1

    def either_way(run: re.Match[str]) -> str:
        return run[0] if rng.random() < 0.5 else "".join(POINT_NAME.findall(run[0])[::-1])

    def scaled(literal: re.Match[str]) -> str:
        if float(literal[0]) in _SPECIAL:
            return literal[0]
        return f"{float(literal[0]) * factor:.{len(literal[0].partition('.')[2])}f}"

    question, *figure = (VALUE.sub(lambda v: _LITERAL.sub(scaled, v[0]), c) for c in clauses)
    return [
        _ANGLE_OR_SEGMENT.sub(either_way, question),
        *(_ANY_RUN.sub(either_way, clause) for clause in figure),
    ]


def _written(clauses: list[str], view: View) -> Prompt:
    writer = _Writer()
    question, *figure = (
        " ".join(filter(None, writer.words(clause, is_question=n == 0)))
        for n, clause in enumerate(clauses)
    )
    text = f"{question}: {'' if view == 'none' else ', '.join(figure)}".strip()
    return Prompt(text, tuple(writer.numbers), tuple(writer.variables))


class _Writer:
    """Renames points and variables in order of mention, so that names never matter."""

    def __init__(self) -> None:
        self.numbers: list[str] = []
        self.variables: list[str] = []
        self._points: list[str] = []

    def words(self, clause: str, is_question: bool) -> Iterator[str]:
        for before, piece in pairwise(["", *_PIECE.findall(clause)]):
            if len(piece) > 1 and piece[0] == "⟦":
                yield from self._value(piece[1:-1])
            elif piece[0] in "LC" and piece[1:].isdigit():
                yield piece
            elif _NAMES.fullmatch(piece):
                points = POINT_NAME.findall(piece)
                if not is_question or len(points) == 2 or before in ("∠", "⌒"):
                    points = min(points, points[::-1], key=self._first_mention)
                yield from (_renamed(point, self._points, spelling.POINTS) for point in points)
            else:
                yield self._word(piece)

    def _first_mention(self, points: list[str]) -> float:
        """Naming a segment or an angle from its earlier end gives it one name throughout."""
        return self._points.index(points[0]) if points[0] in self._points else math.inf

    def _value(self, value: str) -> Iterator[str]:
        if not is_variable(value):
            yield from spelling.NUMBERS[len(self.numbers) : len(self.numbers) + 1]
            self.numbers.append(value)
        yield from map(self._word, _IN_VALUE.findall(value))

    def _word(self, piece: str) -> str:
        if is_variable(piece):
            return _renamed(piece, self.variables, spelling.VARIABLES)
        return spelling.spell_word(piece)


def _renamed(name: str, met: list[str], names: Sequence[str]) -> str:
    if name not in met:
        met.append(name)
    turn, place = divmod(met.index(name), len(names))
    return f"{names[place]}{turn or ''}"
