"""The scale factors of areas and volumes, against the student's own one for lengths."""

import math
import re
from collections.abc import Sequence
from itertools import permutations

from gold_core.checking import wording
from gold_core.checking.findings import Finding, MarkedLine, Standing
from gold_core.checking.fitting import compute
from gold_core.checking.reading.amounts import amounts_in
from gold_core.text.units import METRES

_FACTOR = r"(?:scale factor|s\.?f\.?|factor|ratio|multiplier)"
_OF_LENGTHS = re.compile(rf"(?i)(?:the )?(?:(?:length |linear |side )?{_FACTOR}|lsf|k)(?![\w^²³])")
_OF_POWERS = {
    2: re.compile(rf"(?i)(?:so )?(?:the )?(?:area {_FACTOR}|{_FACTOR} (?:for|of) areas?|asf)\W"),
    3: re.compile(rf"(?i)(?:so )?(?:the )?(?:vol\w* {_FACTOR}|{_FACTOR} (?:for|of) vol\w*|vsf)\W"),
}
_RULES = {2: "Areas scale by the square", 3: "Volumes scale by the cube"}


def judge_scales(lines: Sequence[MarkedLine], question: str) -> None:
    """Make a line false whose factor for areas or volumes is a known slip for the right power."""
    if not re.search(r"(?i)similar|enlarge|model", question):
        return
    linear = None
    for line in lines:
        amounts = amounts_in(line.text)
        if not amounts or re.search(r":\s*\d+\s*$|,|;|\bso\b.", line.text.removeprefix("so")):
            continue
        value = float(compute(line.values[-1].expr, {})) if line.values else amounts[-1].value
        power = next((n for n, name in _OF_POWERS.items() if name.match(line.text)), None)
        if power and linear and _is_a_slip(value, linear, power):
            true = wording.spelt(linear**power)
            charge = f"{_RULES[power]} of the scale factor, which is {true}."
            line.findings.append(Finding(Standing.FALSE, "", charge, "statement"))
        elif _OF_LENGTHS.match(line.text) and not re.search("(?i)area|vol", line.text):
            linear = value if _is_of_lengths(value, question) else None


def _is_of_lengths(factor: float, question: str) -> bool:
    """Whether it is the ratio of two of the lengths that the question states."""
    sizes = [a.value for a in amounts_in(question) if a.value and a.unit in METRES]
    return any(math.isclose(factor, a / b, rel_tol=0.01) for a, b in permutations(sizes[:12], 2))


def _is_a_slip(value: float, linear: float, power: int) -> bool:
    slips = (linear, linear * power, linear ** (5 - power))
    is_right = math.isclose(value, linear**power, rel_tol=0.02)
    return not is_right and any(math.isclose(value, slip, rel_tol=0.005) for slip in slips)
