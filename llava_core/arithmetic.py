"""The arithmetic of worked solutions. It is read by the project's grammar and never run as code."""

import math
import re
from functools import lru_cache

from gold_core.algebra.exact import decimal, exact
from gold_core.text.values import number_in

_ARITHMETIC = re.compile(r"(?:arctan|arccos|∛)?[\d.π√²³°×·*/+−\-() ]{1,120}")
_OPERATION = re.compile(r"[√∛²³×·*/+−\-]|arc")
_FUNCTIONS = {
    "∛": math.cbrt,
    "arctan": lambda ratio: math.degrees(math.atan(ratio)),
    "arccos": lambda ratio: math.degrees(math.acos(ratio)),
}
_CALL = re.compile(r"(∛|arctan|arccos)(\([^()]*\)|[\d.]+)")
_LONGEST_FORM = 14  # characters; a longer closed form is less use to a reader than its decimal


@lru_cache(maxsize=65536)
def value_of(expression: str) -> float | None:
    """The value of an expression in numbers alone, such as `π × 3²` or `arctan(3/4)`."""
    if not _ARITHMETIC.fullmatch(expression):
        return None
    if not (call := _CALL.fullmatch(expression)):
        return number_in(expression)
    argument = number_in(call[2])
    try:
        return None if argument is None else _FUNCTIONS[call[1]](argument)
    except ValueError:
        return None


@lru_cache(maxsize=65536)
def worked_out(expression: str) -> str | None:
    """What a calculation comes to, as a solution writes it. None if it is no calculation."""
    value = value_of(expression) if _OPERATION.search(expression) else None
    if value is None or not abs(value) < 1e12:
        return None
    is_angle = expression.startswith("arc") or ("°" in expression and "/360°" not in expression)
    return f"{decimal(value)}°" if is_angle else written(value)


def written(value: float) -> str:
    """A value in closed form, or rounded if it has no short one."""
    form = exact(value)
    return form if form and len(form) <= _LONGEST_FORM else decimal(value)
