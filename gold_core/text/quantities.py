"""A number with its unit, read as one thing: `17-foot`, `two and a half metres`, `12π cm^2`."""

import re
from typing import NamedTuple

from gold_core.algebra.expressions import Expr, divide, number
from gold_core.text.grammar import NotUnderstood
from gold_core.text.numerals import NUMERAL, numeral_value
from gold_core.text.units import SPELLINGS, UNIT
from gold_core.text.values import parse_value

_DIGITS = r"(?:\d+(?:\.\d+)?|\.\d+)"
_INSIDE = r"[\d.+\-*/^√π ]"
_BRACKET = rf"\((?:{_INSIDE}|\((?:{_INSIDE}|\({_INSIDE}+\))+\))+\)"
_FACTOR = rf"(?:(?:√ ?)?(?:{_DIGITS}|{_BRACKET})|π|pi\b)"
_SURD = rf"(?: ?\*? ?(?:√ ?(?:{_DIGITS}|{_BRACKET})|π|pi\b)| ?/ ?{_FACTOR})"
_QUANTITY = re.compile(
    rf"(?:(?P<words>{NUMERAL})|(?P<digits>{_FACTOR}{_SURD}*))"
    rf"(?: ?(?P<percent>%|per ?cent\b)|[ -]?(?P<unit>{UNIT}))?"
)
# `in` is no unit in `5 in the figure`, but is one in `5 in long` or `5 in by 3 in`.
_AFTER_INCHES = re.compile(
    r"\s*(?:$|[.,;:?)*]|(?:x|by|and|long|wide|high|tall|deep|thick|across|apart|from|in|on|each"
    r"|longer|shorter|wider|more|less|is|are|has|with|above|below|away|to|of)\b)"
)


class Amount(NamedTuple):
    """A quantity in a text. `unit` is a sign of `units.UNITS`, `%`, or None."""

    value: Expr
    unit: str | None
    start: int
    end: int


def quantity_at(text: str, at: int) -> Amount | None:
    """The quantity that starts at an offset of a normalised text, if one does."""
    if not (match := _QUANTITY.match(text, at)):
        return None
    if match["words"]:
        top, bottom = numeral_value(match["words"]).as_integer_ratio()
        value = number(top) if bottom == 1 else divide(top, bottom)
    else:
        try:
            value = parse_value(match["digits"])
        except NotUnderstood:
            return None
    if match["unit"] == "in" and not _AFTER_INCHES.match(text, match.end()):
        return Amount(value, None, at, match.end("words" if match["words"] else "digits"))
    unit = SPELLINGS[match["unit"]].sign if match["unit"] else match["percent"] and "%"
    return Amount(value, unit, at, match.end())
