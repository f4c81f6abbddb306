"""Whether an answer has the unit and the accuracy, and its working the method, that are asked."""

import math
import re
from collections.abc import Iterator, Sequence

from gold_core.check_result import ErrorKind, Shortfall
from gold_core.checking.findings import Finding, MarkedLine, Standing
from gold_core.checking.reading.amounts import Written, amounts_in
from gold_core.checking.sections import Target
from gold_core.reasoning.answers import places_wanted
from gold_core.text.units import UNITS, converted

_ASKS_FOR_UNITS = re.compile(
    r"(?i)\b(?:stat|giv|includ|writ|show|with|us)\w*(?: down)? (?:\w+ ){0,3}units?\b(?! of \w+ ?=)"
)
_ASKS_FOR_WORKING = re.compile(r"(?i)\bshow(?:ing)? (?:\w+ ){0,3}(?:work(?:ings?)?|steps|method)\b")
_FAR = 0.6  # the share by which a value in another unit is off at least, and no rounding is
_MONEY = ("£", "$", "€", "₹")
_OF_FIGURES = ("length", "area", "volume", "angle")
_NOUNS = {"length": "a length", "area": "an area", "volume": "a volume", "angle": "an angle"}
# For some words of a method that a question names: what working by it can't do without.
_METHODS = {
    "pythag": r"pythag|\^|²|√|sqrt|root|squared|rt ?\d|[a-z]2\b",
    "cosine|cosines": r"cos",
    "sine": r"sin",
    "trig": r"sin|cos|tan",
    "heron": r"heron|√|sqrt|root",
    "similar": r"similar|[∼~/:÷]|scale|ratio|\bs\.?f\b",
    "algebra": r"[a-z].*=",
    "distance": r"√|sqrt|root|\^|²",
}


def asks_for_units(question: str) -> bool:
    """Whether the unit is to be stated, and not merely told as in `in cm`."""
    return bool(_ASKS_FOR_UNITS.search(question))


def in_other_units(target: Target, lines: Sequence[str]) -> list[float]:
    """The answer in each other unit of its kind that a student writes."""
    if target.measure is None or not target.unit:
        return []
    value = target.measure.value
    if target.unit in _MONEY:
        return [100 * value] if re.search(r"\d ?(?:p|pence|cents)\b", " ".join(lines)) else []
    units = {amount.unit or "" for line in lines for amount in amounts_in(line)}
    others = sorted(units - {target.unit})
    return list(filter(None, (_converted(value, target.unit, unit) for unit in others)))


def _converted(value: float, given: str, wanted: str) -> float | None:
    """A value in another unit of its kind, which may be a rate such as `km/h`."""
    ours, theirs = (unit.replace("mph", "mi/h").split("/") for unit in (given, wanted))
    if len(ours) != len(theirs) or not {*ours, *theirs} <= UNITS.keys():
        return None
    top, *per = (converted(1, *pair) for pair in zip(ours, theirs, strict=True))
    bottom = per[0] if per else 1
    return value * top / bottom if top and bottom else None


def judge_form(
    lines: Sequence[MarkedLine], value: float, target: Target, dimension: str
) -> list[Shortfall]:
    """Make the last of some lines false if its right value has a wrong unit or accuracy.

    Gives what it only lacks.
    """
    assert target.measure
    line = lines[-1]
    amounts = amounts_in(line.text)
    near = [one for one in amounts if math.isclose(one.value, value, rel_tol=0.06)]
    written = next((one for one in reversed(near) if math.isclose(one.value, value)), None)
    if written is None:
        return []
    unit = next((one.unit for one in [written, *near[::-1]] if _is_a_unit(one, target)), None)
    true, shortfalls = target.measure.value, []
    is_converted = not math.isclose(value, true, rel_tol=_FAR)
    if is_converted and unit in (None, target.unit) and (unit or target.instructions.unit):
        _charge(line, "units", f"This is the value in another unit, and not in {target.unit}.")
    elif charge := unit and _why_not_the_unit(unit, value, target, dimension):
        _charge(line, "units", charge)
    elif unit is None and target.unit and asks_for_units(target.wording):
        shortfalls.append(Shortfall(kind="units", why="The unit is missing."))
    if is_converted:
        return shortfalls
    return shortfalls + list(judge_accuracy(lines, written, near, true, target))


def lacks_unit(line: MarkedLine, target: Target) -> list[Shortfall]:
    """A wrong value still earns the mark for a right unit, and only for that."""
    is_there = any(amount.unit == target.unit for amount in amounts_in(line.text)[-1:])
    is_lacking = target.unit and asks_for_units(target.wording) and not is_there
    return [Shortfall(kind="units", why="The unit is missing or wrong.")] if is_lacking else []


def lacks_method(lines: Sequence[MarkedLine], target: Target) -> list[Shortfall]:
    """What is wrong if the question wants working, or names a method, and none of that shows."""
    method, text = target.instructions.method, "\n".join(line.text for line in lines).lower()
    has_working = bool(re.search(r"[\w)°] ?[-+*/×÷^x] ?[\w(]|[√²]|sin|cos|tan", text))
    has_working = has_working or sum(bool(line.values) for line in lines) > 1
    if not has_working and (method or _ASKS_FOR_WORKING.search(target.wording)):
        return [Shortfall(kind="method", why="No working is shown.")]
    signs = next(
        (signs for words, signs in _METHODS.items() if re.search(words, method.lower())), ""
    )
    if not re.search(signs, text):
        return [Shortfall(kind="method", why=f"The question asks for {method}, which is not used.")]
    return []


def _is_a_unit(amount: Written, target: Target) -> bool:
    """`2h` and `5s` are letters, unless the answer is a time."""
    if amount.unit not in UNITS:
        is_a_rate = all("/" in (unit or "") for unit in (amount.unit, target.unit))
        return is_a_rate or (amount.unit is not None and amount.unit == target.unit)
    own = UNITS[target.unit].dimension if target.unit in UNITS else None
    is_litres = amount.unit == "L" and own != "volume"
    return UNITS[amount.unit or ""].dimension in (*_OF_FIGURES, own) and not is_litres


def _why_not_the_unit(unit: str, value: float, target: Target, dimension: str) -> str:
    assert target.measure
    if unit == target.unit or (unit not in UNITS and "/" not in unit):
        return ""
    if target.unit in _MONEY:
        return f"An amount of money is not in {unit}."
    wanted = UNITS[target.unit].dimension if target.unit in UNITS else dimension
    if wanted and unit in UNITS and UNITS[unit].dimension != wanted:
        right = f": it is in {target.unit}" if target.unit else ""
        return f"{_NOUNS.get(wanted, 'this').capitalize()} is not in {unit}{right}."
    if target.unit not in UNITS and "/" not in unit:
        return ""
    if not math.isclose(
        _converted(value, unit, target.unit or "") or 0, target.measure.value, rel_tol=0.06
    ):
        return f"The unit is {target.unit}, not {unit}."
    is_asked = target.instructions.unit == target.unit
    is_asked |= "/" in unit and f"in {target.unit}" in target.wording
    return f"The question asks for the answer in {target.unit}." if is_asked else ""


def judge_accuracy(
    lines: Sequence[MarkedLine],
    written: Written,
    near: Sequence[Written],
    true: float,
    target: Target,
) -> Iterator[Shortfall]:
    """Make the last line false if it rounds the `true` value wrongly, or give what it lacks."""
    line, asked = lines[-1], target.instructions
    places = places_wanted(true, target.unit, asked)
    if asked.is_exact and places is None:
        if all(one.digits and not math.isclose(one.value, true) for one in near):
            _charge(line, "accuracy", "The question asks for the exact value, not a decimal.")
        return
    if places is None or asked.rounding or (asked.is_exact and not written.digits):
        return
    # Some take π as 3.14, whatever the calculator has.
    right = [round(value * (1 + 1e-12), places) for value in (true, true * 3.14 / math.pi)]
    has_pi = asked.pi is None and any("π" in step.statement for step in target.steps)
    finer = [one for line in lines[-2:] for one in amounts_in(line.text) if one.digits]
    off = min(0.06 * 10**-places, true * (1 - 3.14 / math.pi) / 2)
    has_pi &= not any(abs(one.value - true) < off for one in finer)
    if any(math.isclose(one.value, v) for one in near for v in right[: 1 + has_pi]):
        return
    words = _accuracy_in_words(places, asked.figures)
    wanted = f"{right[0]:.{max(places, 0)}f}"
    decimals = len(written.digits.partition(".")[2])
    is_cut = math.isclose(written.value, math.floor(true * 10**places) / 10**places)
    had = (one.value for one in finer)
    is_misrounded = any(value != right[0] == round(value, places) for value in had)
    is_too_fine = places < 0 and written.value % 10**-places
    if not written.digits:
        yield Shortfall(kind="accuracy", why=f"The answer is not given to {words}.")
    elif is_cut or is_misrounded or decimals != max(places, 0) or is_too_fine:
        _charge(line, "accuracy", f"The question asks for {words}, which is {wanted}.")
    else:
        is_far = abs(written.value - right[0]) > 1.5 * 10**-places
        why = f"To {words} it is {wanted}: perhaps something was rounded too early."
        yield Shortfall(kind="accuracy", why=why, is_sure=is_far)


def _accuracy_in_words(places: int, figures: int | None) -> str:
    if figures:
        return f"{figures} significant figure{'s' * (figures != 1)}"
    if places > 0:
        return f"{places} decimal place{'s' * (places != 1)}"
    return f"the nearest {10**-places if places else 'whole number'}"


def _charge(line: MarkedLine, error: ErrorKind, charge: str) -> None:
    line.findings.append(Finding(Standing.FALSE, "", charge, error))
