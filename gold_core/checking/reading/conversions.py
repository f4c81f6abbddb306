"""A change of unit inside a chain, as in `V = 3000 cm³ = 3 L`, made into a step of its own."""

import math
import re

from gold_core.text.spelling import normalise
from gold_core.text.units import SPELLINGS, UNIT, UNITS

_NUMBER = r"\d+(?:\.\d+)?"
_CHANGE = re.compile(
    rf"(?:^|(?<=[=≈;,])|(?<=\bso)|(?<=\bas)|(?<=and)|(?<=ince)|(?<=ause)|(?<=\()) ?"
    rf"(?P<amount>{_NUMBER}) ?(?P<unit>{UNIT})? ?(?:[=≈]|is)"
    rf"(?= ?(?P<other>{_NUMBER}) ?(?P<other_unit>{UNIT})(?! ?[-+*/^(]))"
)
_SO_MANY_IN = re.compile(
    rf"(?i:there(?: are|'?s) )?(?P<many>{_NUMBER} ?(?P<small>{UNIT})) "
    rf"(?:in|to|make) (?:an? |one |1 ?)(?P<big>{UNIT})"
)
_ENDING = re.compile(rf"(?:^|[=≈]) ?(?P<amount>{_NUMBER} ?(?P<unit>{UNIT}))\W*$")
_START = re.compile(rf" *[=≈] ?{_NUMBER} ?(?P<unit>{UNIT})")
_PENCE = re.compile(rf"(?P<amount>{_NUMBER}) ?(?:p|c|pence|cents)\b ?= ?(?=[$£€])")


def after(above: str, line: str) -> str:
    """A line such as `= 3.5 km`, led by the amount in another unit that the line above ends in."""
    ending, start = _ENDING.search(normalise(above[-100:])), _START.match(normalise(line))
    if ending and start and SPELLINGS[ending["unit"]] != SPELLINGS[start["unit"]]:
        is_alike = SPELLINGS[ending["unit"]].dimension == SPELLINGS[start["unit"]].dimension
        return f"{ending['amount']} {line}" if is_alike else line
    return line


def with_conversions(text: str) -> str:
    """A normalised line in which no number is said to equal one of another unit."""
    text = _SO_MANY_IN.sub(_as_an_equation, text)
    return _PENCE.sub(r"\g<amount> ; \g<amount>/100 = ", _CHANGE.sub(_as_a_step, text))


def _as_an_equation(match: re.Match[str]) -> str:
    """`There are 100 cm in a metre`, but not `5 km in an hour`."""
    small, big = SPELLINGS[match["small"]], SPELLINGS[match["big"]]
    is_a_fact = small.dimension == big.dimension and small.size < big.size
    return f";1 {match['big']} = {match['many']}" if is_a_fact else match[0]


def _as_a_step(match: re.Match[str]) -> str:
    """With no unit before it, a change is one only if some unit would make it right."""
    amount, other, to = match["amount"], float(match["other"]), SPELLINGS[match["other_unit"]]
    units = [SPELLINGS[match["unit"]]] if match["unit"] else UNITS.values()
    factors = [u.size / to.size for u in units if u.dimension == to.dimension and u != to]
    if not match["unit"]:
        factors = [f for f in factors if f >= 10 or f <= 0.1]
        factors = [f for f in factors if math.isclose(float(amount) * f, other, rel_tol=0.005)]
    if not factors or to.dimension == "angle" or to.sign in ("h", "s"):
        return match[0]
    step = f"*{factors[0]:.10g}" if factors[0] > 1 else f"/{1 / factors[0]:.10g}"
    kept = f" {amount} ;" if match.start() and match.string[match.start() - 1] in "=≈" else ""
    return f"{kept} {amount}{step} ="
