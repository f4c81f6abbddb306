"""A value as it is shown, and the choice that it matches."""

import math
import re
from collections.abc import Sequence
from string import ascii_uppercase

from gold_core.algebra.exact import with_decimal
from gold_core.algebra.expressions import Expr
from gold_core.problem.draft import Draft
from gold_core.problem.facts import dimension_of, is_angular
from gold_core.problem.record import Instructions
from gold_core.problem.wording import CURRENCIES
from gold_core.text.units import UNITS, converted
from gold_core.text.values import number_in

_LETTERED = re.compile(r"^\s*\(?[A-Ea-e][.):]\s+")


def shown(value: float, unit: str | None, instructions: Instructions) -> str:
    """A value with its unit, as accurate as the question asks."""
    if unit == "°" and instructions.degree_parts:
        return _in_minutes(value, instructions.degree_parts)
    places = places_wanted(value, unit, instructions)
    if places is None and unit in CURRENCIES and round(value, 9) == round(value, 2) != int(value):
        places = 2
    if places is None:
        return with_decimal(value, "°") if unit == "°" else with_unit(with_decimal(value), unit)
    scaled = value * 10.0**places
    way = {"up": math.ceil, "down": math.floor}.get(instructions.rounding or "")
    whole = way(round(scaled, 6)) if way else round(scaled * (1 + 1e-12))
    return with_unit(f"{whole / 10.0**places:.{max(places, 0)}f}".replace("-", "−"), unit)


def with_unit(number: str, unit: str | None) -> str:
    """A written number with its unit, which for money goes before the last digits."""
    if unit in CURRENCIES:
        return re.sub(r"[\d.]+$", lambda digits: f"{unit}{digits[0]}", number)
    return f"{number}{' ' * (unit not in (None, '°', '%'))}{unit or ''}"


def _in_minutes(degrees: float, parts: int) -> str:
    """An angle in degrees and minutes, and seconds too if a degree has that many parts."""
    minutes, seconds = divmod(round(abs(degrees) * parts) * 3600 // parts, 60)
    text = f"{'−' * (degrees < 0)}{minutes // 60}°{minutes % 60}′"
    return text if parts == 60 else f"{text}{seconds}″"


def places_wanted(value: float, unit: str | None, instructions: Instructions) -> int | None:
    """To how many decimal places a value is wanted, in its own unit."""
    if instructions.figures and value:
        return instructions.figures - 1 - math.floor(math.log10(abs(value)))
    places, nearest = instructions.places, instructions.nearest
    if places is not None and nearest and unit in UNITS and (size := converted(1, nearest, unit)):
        return places - math.floor(math.log10(size) + 1e-9)
    return places


def rounds_to(value: float, claimed: float, places: int | None) -> bool:
    """Whether a value is the claimed one, to some decimal places or else exactly."""
    slack = 0 if places is None else 0.5 * 10.0**-places
    return math.isclose(value, claimed, rel_tol=1e-7, abs_tol=slack * (1 + 1e-9))


def places_in(number: str) -> int | None:
    """The decimal places of a number that is written in digits alone."""
    return len(number.partition(".")[2]) if re.fullmatch(r"[\d.]+", number) else None


def unit_of(value: float, expr: Expr, problem: Draft) -> tuple[float, str | None]:
    """The value of an expression in the unit that is asked for, and that unit."""
    own = next((goal.unit for goal in problem.goals if goal.value == expr), None)
    if own is not None and own not in UNITS:
        return value, own or None  # a cost, or a number of things
    labelled = [eq.left for eq in problem.equations if eq.right == expr and expr[0] == "variable"]
    measured = labelled[0] if labelled else expr
    asked = own or problem.instructions.unit or problem.instructions.nearest
    if is_angular(measured) and (not labelled or asked):
        given = "°"
    elif problem.unit and (power := dimension_of(measured)) in (1, 2):
        given = problem.unit + "²" * (power == 2)
    else:
        return value, problem.instructions.unit
    in_asked = converted(value, given, asked) if asked else None
    return (value, given) if in_asked is None else (in_asked, asked)


def matches(value: float, key: float, text: str | None = None) -> bool:
    """Whether a value is within 1% of a key, or rounds to a key that has one or two decimals."""
    places = len((text or f"{key:.10g}").partition(".")[2])
    rounds_to_it = places in (1, 2) and abs(value - key) <= 0.5 * 10**-places + 1e-9
    return rounds_to_it or math.isclose(value, key, abs_tol=max(0.01 * abs(key), 1e-9), rel_tol=0)


def unlettered(choice: str) -> str:
    """A choice without the `A.` that may open it."""
    return _LETTERED.sub("", choice)


def matching_choice(value: float, choices: Sequence[str], places: int | None = None) -> str | None:
    """The letter of the choice that a value matches best; None if it matches none."""
    options = []
    for letter, choice in zip(ascii_uppercase, choices, strict=False):
        key = number_in(unlettered(choice))
        if key is None:
            continue
        is_rounded = places is not None and abs(round(value + 1e-9, places) - key) < 1e-9
        if is_rounded or matches(value, key):
            options.append((abs(value - key), letter))
    return min(options)[1] if options else None
