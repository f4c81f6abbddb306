"""The values that our own steps come across. They are all we have of a problem with no figure."""

import math
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from gold_core.algebra.expressions import Expr, Number, Operation, constant, number
from gold_core.checking.measures import Measure
from gold_core.checking.reading.amounts import amounts_in
from gold_core.result import Step
from gold_core.text.grammar import NotUnderstood
from gold_core.text.values import number_in, parse_value

_MOST = 60
_COUNT = re.compile("^[2-8] × (?!π)")  # of like parts
_NUMERIC = re.compile(
    r"(?:[-−+×·*/÷^²³√π().\d° ]|sin|cos|tan)*\d(?:[-−+×·*/÷^²³√π().\d° ]|sin|cos|tan)*"
)


def named_values(steps: Sequence[Step]) -> list[Measure]:
    """The value that each step arrives at, with its words for it."""
    found = []
    for step in steps:
        name, *sides = re.split("[=≈]", step.statement.rpartition(", so ")[2])
        values = [amounts[0].value for side in sides[-2:] if len(amounts := amounts_in(side)) == 1]
        if values:
            value = values[0] if math.isclose(values[0], values[-1], rel_tol=0.01) else values[-1]
            found.append(Measure(number(value), value, name.strip()))
    return found


def values_on_the_way(steps: Sequence[Step]) -> tuple[float, ...]:
    """The result of every calculation in some steps, and of each part of one."""
    named = named_values(steps)
    values = [measure.value for measure in named]
    values += [180 * (m.value - 2) for m in named if m.words.startswith("number of sides")]
    sides = [m.value for m in named if m.words.startswith("number of sides")]
    values += [m.value / n for m in named for n in sides if m.words.startswith("area")]
    for step in steps:
        for side in _NUMERIC.findall(step.statement):
            with suppress(NotUnderstood):
                whole = side.strip(" +−-×·")
                whole = whole[whole.count("(") > whole.count(")") :]  # `(96/20, rounded up)`
                values += _parts(parse_value(whole))
                values += _parts(parse_value(_COUNT.sub("", whole)))
        for count, way in re.findall(r"\(([\d./]+), rounded (up|down)", step.statement):
            values.append((math.ceil if way == "up" else math.floor)(number_in(count) or 0))
    return tuple(dict.fromkeys(round(value, 9) for value in values if value > 0))[:_MOST]


def _parts(expr: Expr) -> Iterator[float]:
    if isinstance(expr, Operation):
        for operand in expr.operands:
            yield from _parts(operand)
    if not isinstance(expr, Number) and (value := constant(expr)) is not None:
        yield value
