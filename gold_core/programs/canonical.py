"""One spelling for PGPS9K programs that differ only in order and in their intermediates' names."""

import math
import re
from collections.abc import Sequence
from itertools import pairwise

from gold_core.programs.laws import OPERATORS

_FIRST_TWO = [(1, 0, 2)]
# The orders in which a step's operands say the same, other than the given one.
_SYMMETRIES: dict[tuple[str, int], Sequence[tuple[int, ...]]] = {
    ("Equal", 2): [(1, 0)],
    ("Median", 3): [(2, 1, 0)],
    ("Chord2_Ang", 3): [(0, 2, 1)],
    ("Cos_Law", 4): [(0, 2, 1, 3)],
    ("Sin_Law", 4): [(2, 3, 0, 1)],
    ("Trap_Area", 4): [(1, 0, 2, 3)],
    ("Tria_SAS_Area", 4): [(2, 1, 0, 3)],
    ("Proportion", 4): [
        (0, 2, 1, 3), (1, 0, 3, 2), (1, 3, 0, 2), (2, 0, 3, 1),
        (2, 3, 0, 1), (3, 1, 2, 0), (3, 2, 1, 0),
    ],
    ("Proportion", 5): [(1, 0, 3, 2, 4)],
    **{(name, 3): _FIRST_TWO for name in ("Geo_Mean", "Gougu", "PRK_Perim", "Tria_BH_Area")},
    **{(f"{shape}_Area", 3): _FIRST_TWO for shape in ("Para", "Rect", "Rhom", "Kite")},
}  # fmt: skip
_LETTER = re.compile(r"sqrt|sin|cos|tan|π|([^\W\d²³])")
Rank = tuple[int, float]


def canonical(program: str, numbers: Sequence[str]) -> str:
    """The same equations in the order in which they can be solved, each with its operands sorted.

    A number that is a bare variable is written as that variable. Text that is no program is
    left as it is.
    """
    values = {f"N{n}": number for n, number in enumerate(numbers)}
    words = [
        values[word] if is_variable(values.get(word, "")) else word for word in program.split()
    ]
    starts = [n for n, word in enumerate(words) if word in OPERATORS or word == "Get"]
    if words[-2:-1] != ["Get"] or starts[0] or starts[-1] != len(words) - 2:
        return program
    steps = [words[start:end] for start, end in pairwise(starts)]
    writer = _Writer(values)
    while steps:
        steps.remove(step := min(steps, key=writer.urgency))
        writer.write(step)
    return " ".join([*writer.words, "Get", writer.renamed(words[-1])])


def is_variable(word: str) -> bool:
    """Whether a word is one of the problem's variables."""
    return len(word) == 1 and word.islower() and word != "π"


class _Writer:
    def __init__(self, values: dict[str, str]) -> None:
        self.words: list[str] = []
        self._values = values
        self._met: set[str] = set()
        self._intermediates: dict[str, int] = {}

    def urgency(self, step: list[str]) -> tuple[int, list[Rank], str]:
        """Steps with the fewest new unknowns come first, and then those with the first numbers."""
        return len(self._unknowns(step) - self._met), sorted(map(self._rank, step[1:])), step[0]

    def write(self, step: list[str]) -> None:
        operator, *operands = step
        if operator in ("Sum", "Multiple"):
            operands[:-1] = sorted(operands[:-1], key=self._rank)
        orders = _SYMMETRIES.get((operator, len(operands)), [])
        spellings = [operands, *([operands[n] for n in order] for order in orders)]
        first = min(spellings, key=lambda spelling: list(map(self._rank, spelling)))
        self.words += [operator, *map(self.renamed, first)]
        self._met |= self._unknowns(step)

    def renamed(self, word: str) -> str:
        if not word.startswith("V"):
            return word
        return f"V{self._intermediates.setdefault(word, len(self._intermediates))}"

    def _unknowns(self, step: list[str]) -> set[str]:
        found = {word for word in step[1:] if word.startswith("V") or is_variable(word)}
        for word in step[1:]:
            found.update(filter(None, _LETTER.findall(self._values.get(word, ""))))
        return found

    def _rank(self, word: str) -> Rank:
        """Numbers, then what is already worked out, then constants, then what is unknown."""
        if re.fullmatch(r"[NC]\d+(\.\d+)?", word, re.ASCII):
            return (0 if word[0] == "N" else 3), float(word[1:])
        if is_variable(word):
            return (1 if word in self._met else 4), ord(word)
        return (2, self._intermediates[word]) if word in self._intermediates else (5, math.inf)
