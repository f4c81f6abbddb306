"""Formulas that can't be right for any shape, such as `V = 2πrh`, by their dimensions."""

import math
import re
from collections.abc import Sequence

from gold_core.algebra.expressions import PI, Expr, Operation, Quantity, leaves, quantities
from gold_core.checking.findings import Finding, MarkedLine, Standing
from gold_core.checking.fitting import compute, numbers_in
from gold_core.checking.reading.amounts import amounts_in
from gold_core.checking.reference import Reference
from gold_core.text.instructions import take_instructions
from gold_core.text.spelling import normalise

_LENGTH = re.compile(r"[abdhlrswR]|radius|diameter|length|width|breadth|height|side")
# The names of what a formula gives: in words, and the letters that need π or the question's word.
_SUBJECTS = {
    1: (r"perimeter|circumference", "[PC]", "a length"),
    2: (r"(?:\w+ ){0,2}area|[CT]?SA", "A", "an area"),
    3: (r"volume|vol", "V", "a volume"),
}
_NOT_A_CIRCLE = re.compile(
    r"(?i)semi|half|quarter|quadrant|sector|arc|spher|ball|dome|cylind|cone|two|both|ends|turn|surface"
)
_ROUND = "A circle's circumference is πd, or 2πr."
# A dimension, a letter, and the multiple of π that a mix-up of radius and diameter gives.
_MIXED_UP = {(1, "r", 1.0): _ROUND, (1, "d", 2.0): _ROUND, (2, "d", 1.0): "A circle's area is πr²."}
_COEFFICIENTS = (0.5, 1, 2, 3, 4)


def judge_dimensions(lines: Sequence[MarkedLine], reference: Reference) -> None:
    """Make a formula false that gives an area for a volume, or the like."""
    known = {
        one.value for one in amounts_in(take_instructions(normalise(reference.result.text))[0])
    }
    known |= reference.stated_numbers if reference.has_picture else set()
    known |= {value / 2 for value in known}
    for line in lines:
        for subject, formula, *_ in (terms for terms in line.chains if terms[1:]):
            wanted = _power_asked(subject, formula, reference.result.text)
            power = _power(formula, known) if wanted else None
            if power in _SUBJECTS and power != wanted and line.standing < Standing.FALSE:
                charge = f"This formula gives {_SUBJECTS[power][2]}, not {_SUBJECTS[wanted][2]}."
                line.findings.append(Finding(Standing.FALSE, "", charge, "value"))
            elif wanted and (truth := _of_a_circle(formula, wanted, reference.result.text)):
                line.findings.append(Finding(Standing.FALSE, "", truth, "value"))
        known |= {float(compute(value.expr, {})) for value in line.values}


def _power_asked(subject: Expr, formula: Expr, question: str) -> int:
    name = subject.names[0] if isinstance(subject, Quantity) else ""
    for power, (words, letter, _) in _SUBJECTS.items():
        is_meant = PI in leaves(formula) or re.search(words, question.lower())
        if re.fullmatch(rf"(?:{words})(?: of [a-z ]+)?", name) or (
            is_meant and re.fullmatch(letter, name)
        ):
            return power
    return 0


def _of_a_circle(formula: Expr, power: int, question: str) -> str:
    """What is so, if a formula for a whole circle mixes up its radius and its diameter."""
    names = quantities(formula)
    if len(names) != 1 or PI not in leaves(formula) or _NOT_A_CIRCLE.search(question):
        return ""
    sizes = (compute(formula, {names[0]: size}) / size**power / math.pi for size in (1.3, 2.9))
    (factor, *others) = {round(float(size), 6) for size in sizes}
    return "" if others else _MIXED_UP.get((power, names[0].names[0][0], factor), "")


def _power(formula: Expr, known: set[float]) -> int | None:
    """None unless it is all in lengths, and none of its numbers may be a length put in."""
    names, numbers = quantities(formula), {one.value for one in numbers_in(formula)}
    is_general = numbers <= {*_COEFFICIENTS} - known and not known & {1}
    if not isinstance(formula, Operation) or not is_general:
        return None
    if not names or not all(_LENGTH.fullmatch(name.names[0]) for name in names):
        return None
    sizes: dict[Expr, float] = {name: 1.3 + 0.7 * n for n, name in enumerate(names)}
    small, large = (compute(formula, {n: k * v for n, v in sizes.items()}) for k in (1, 2))
    is_plain = not {"a", "b"} & {name.names[0] for name in names}  # which may be a base's area
    found = (n for n in _SUBJECTS if math.isclose(large, small * 2**n))
    return next(found, None) if is_plain else None
