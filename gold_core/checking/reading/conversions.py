"""A change of unit inside a chain, as in `V = 3000 cm³ = 3 L`, made into a step of its own."""

import math
import re

from gold_core.text.units import SPELLINGS, UNIT, UNITS

_NUMBER = r"\d+(?:\.\d+)?"
_CHANGE = re.compile(
    rf"(?:^|(?<=[=≈;,])|(?<=\bso)|(?<=\bas)|(?<=and)|(?<=ince)|(?<=ause)|(?<=\()) ?"
    rf"(?P<amount>{_NUMBER}) ?(?P<unit>{UNIT})? ?(?:[=≈]|is)"
    rf"(?= ?(?P<other>{_NUMBER}) ?(?P<other_unit>{UNIT})(?! ?[-+*/^(]))"
)
_PENCE = re.compile(rf"(?P<amount>{_NUMBER}) ?(?:p|c|pence|cents)\b ?= ?(?=[$£€])")


def with_conversions(text: str) -> str:
    """A normalised line in which no number is said to equal one of another unit."""
    return _PENCE.sub(r"\g<amount> ; \g<amount>/100 = ", _CHANGE.sub(_as_a_step, text))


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
