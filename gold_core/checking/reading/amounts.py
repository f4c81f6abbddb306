"""The numbers of a line just as they are written: their digits, and their units."""

import math
import re
from functools import lru_cache
from typing import NamedTuple

from gold_core.algebra.expressions import Number, constant
from gold_core.checking.reading.pupils import retyped
from gold_core.text.quantities import quantity_at
from gold_core.text.spelling import normalise
from gold_core.text.units import SPELLINGS, UNIT

# A speed, a flow or a density. Without a space, `2l/h` may be letters.
RATE = (
    rf"(?: |(?=[a-z]{{2}}|m/s|g/))(?P<top>{UNIT})(?: ?/ ?| per | an? )(?P<per>{UNIT})"
    r"| ?(?P<short>mph|km?ph|kmh)\b"
)
_RATE = re.compile(RATE)
_STARTS = re.compile(r"(?<![\w.^])(?=[\d√π(]|\.\d)")


class Written(NamedTuple):
    """A value. `digits` are empty unless it is one decimal number."""

    text: str
    value: float
    digits: str
    unit: str | None


@lru_cache(maxsize=4096)
def amounts_in(line: str) -> tuple[Written, ...]:
    """Each amount in a line, in order."""
    text, found, end = normalise(retyped(line)).replace("sqrt", "√"), [], 0
    for start in _STARTS.finditer(text):
        amount = quantity_at(text, start.start()) if start.start() >= end else None
        if amount and (value := constant(amount.value)) is not None and math.isfinite(value):
            is_plain = isinstance(amount.value, Number) and amount.value.text != "π"
            digits = re.match(r"[\d.]*", text[amount.start :])
            plain = digits[0].rstrip(".") if is_plain and digits else ""
            rate = _RATE.match(text, amount.start + len(plain))
            end, unit = (rate.end(), _rate(rate)) if rate else (amount.end, amount.unit)
            found.append(Written(text[amount.start : end], value, plain, unit))
    return tuple(found)


def _rate(match: re.Match[str]) -> str:
    if match["short"]:
        return "mi/h" if match["short"] == "mph" else "km/h"
    return "/".join(SPELLINGS[match[side]].sign for side in ("top", "per"))
