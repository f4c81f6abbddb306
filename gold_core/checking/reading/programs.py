"""A pasted solution program, as the equations that its steps state."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gold_core.algebra.expressions import Expr, Quantity, number, rewrite, variable
from gold_core.checking.reading.chains import Chain
from gold_core.errors import InputError
from gold_core.programs import pgps9k, unigeo
from gold_core.programs.laws import OPERATORS
from gold_core.text.values import number_in

_MAX_STEPS = 60
_OPERAND = r"(?:[NV]_?\d+|C_?[\d.]+|[a-z])"
_OPERATOR = rf"(?:{'|'.join(sorted(OPERATORS))}|Get|(?:g|gougu|cal)_[a-z_]+)"
_STEP = re.compile(rf"\b{_OPERATOR}(?: +{_OPERAND}\b)+")
_NUMBER = re.compile(r"\bN_?(\d{1,3}) ?= ?(.+?)(?=[,;\s]*\bN_?\d+ ?=|$)")


class ProgramStep(NamedTuple):
    """A step's words, and its equation or the value that it gets; None if it can't be run."""

    text: str
    chain: Chain | None


def read_program(lines: Sequence[str], numbers: Sequence[str]) -> dict[int, list[ProgramStep]]:
    """The steps on each line that is part of a program, by line number.

    Lines such as `N0 = 12` have no steps, and replace the problem's own `numbers`.
    """
    written = {
        n: _STEP.findall(line)
        for n, line in enumerate(lines, 1)
        if _STEP.search(line) and not _STEP.sub("", line).strip(" ,;")
    }
    if not any(re.search(r"\b[NVC]_?\d", step) for steps in written.values() for step in steps):
        return {}
    table = dict(enumerate(numbers))
    for n, line in enumerate(lines, 1):
        if _NUMBER.match(line):
            table |= {int(index): value for index, value in _NUMBER.findall(line)}
            written[n] = []
    values = [table.get(n, "") for n in range(max(table, default=-1) + 1)]
    texts = [step for n in sorted(written) for step in written[n]]
    chains = _chains(texts, values)
    return {n: [ProgramStep(text, next(chains)) for text in written[n]] for n in sorted(written)}


def _chains(steps: list[str], numbers: list[str]) -> Iterator[Chain | None]:
    for count, step in enumerate(steps, 1):
        try:
            if count > _MAX_STEPS:
                yield None
            elif step[0].islower():
                yield _unigeo(steps[:count], numbers, is_last=count == len(steps))
            else:
                yield _pgps9k(steps[:count], numbers)
        except InputError:
            yield None


def _pgps9k(steps: list[str], numbers: list[str]) -> Chain:
    """The last of some steps."""
    if steps[-1].startswith("Get"):
        program = [step for step in steps[:-1] if not step.startswith("Get")] + steps[-1:]
        return Chain((number(round(pgps9k.execute(" ".join(program), numbers), 6)),))
    (law,), _ = pgps9k.parse_program(f"{steps[-1]} Get V0", numbers)
    return Chain(tuple(rewrite(side, _as_name) for side in law.equation))


def _as_name(quantity: Quantity) -> Expr:
    return variable(quantity.names[0])


def _unigeo(steps: list[str], numbers: list[str], *, is_last: bool) -> Chain:
    values = [value for text in numbers if (value := number_in(text)) is not None]
    result = number(round(unigeo.execute(" ".join(steps), values), 6))
    return Chain((result,) if is_last else (variable(f"V{len(steps) - 1}"), result))
