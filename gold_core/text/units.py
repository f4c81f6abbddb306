"""Units: each sign with its dimension, its size, and the words that spell it."""

import math
import re
from typing import Literal, NamedTuple

Dimension = Literal["length", "area", "volume", "mass", "time", "angle"]


class Unit(NamedTuple):
    """A unit, with its size in metres, kilograms, seconds or degrees, or their powers."""

    sign: str
    dimension: Dimension
    size: float


METRES = {"mm": 1e-3, "cm": 0.01, "dm": 0.1, "m": 1.0, "km": 1e3}
METRES |= {"in": 0.0254, "ft": 0.3048, "yd": 0.9144, "mi": 1609.344, "nmi": 1852.0}
_LENGTH_WORDS = {
    "mm": "millimeter, millimetre",
    "cm": "centimeter, centimetre, cms",
    "dm": "decimeter, decimetre",
    "m": "meter, metre, mtr",
    "km": "kilometer, kilometre, kms",
    "in": "inch, inches",
    "ft": "foot, feet",
    "yd": "yard, yds",
    "mi": "mile",
    "nmi": "nautical mile",
}
_OTHERS: list[tuple[str, Dimension, float, str]] = [
    ("ha", "area", 1e4, "hectare"),
    ("ares", "area", 100, "ares"),
    ("acres", "area", 4046.8564224, "acre"),
    ("mL", "volume", 1e-6, "ml, milliliter, millilitre, cc"),
    ("cL", "volume", 1e-5, "cl, centiliter, centilitre"),
    ("L", "volume", 1e-3, "l, liter, litre, ltr"),
    ("kL", "volume", 1.0, "kl, kiloliter, kilolitre"),
    ("ML", "volume", 1e3, "megaliter, megalitre"),
    ("gal", "volume", 0.003785411784, "gallon"),  # the US one
    ("mg", "mass", 1e-6, "milligram"),
    ("g", "mass", 1e-3, "gram, gm"),
    ("kg", "mass", 1.0, "kilogram"),
    ("tonnes", "mass", 1e3, "tonne"),
    ("tons", "mass", 1e3, "ton"),  # the metric one
    ("oz", "mass", 0.028349523125, "ounce"),
    ("lb", "mass", 0.45359237, "pound, lbs"),
    ("s", "time", 1.0, "second, sec"),
    ("min", "time", 60.0, "minute, mins"),
    ("h", "time", 3600.0, "hour, hr, hrs"),
    ("days", "time", 86400.0, "day"),
    ("°", "angle", 1.0, "degree, deg"),
    ("rad", "angle", 180 / math.pi, "radian"),
]
UNITS: dict[str, Unit] = {}  # by sign
SPELLINGS: dict[str, Unit] = {}  # by the words of a normalised text


def _spellings(sign: str, words: str) -> list[str]:
    return [sign, *(word + end for word in words.split(", ") for end in ("", "s"))]


def _enter(unit: Unit, spellings: list[str]) -> None:
    UNITS[unit.sign] = unit
    SPELLINGS.update(dict.fromkeys(spellings, unit))


def _enter_all() -> None:
    powers: list[tuple[int, Dimension, str, tuple[str, ...]]] = [
        (1, "length", "", ("{}",)),
        (2, "area", "²", ("square {}", "sq {}", "sq. {}", "sq.{}", "{} squared", "{}^2", "{}2")),
        (3, "volume", "³", ("cubic {}", "cu {}", "cu. {}", "{} cubed", "{}^3", "{}3")),
    ]
    for sign, size in METRES.items():
        for power, dimension, mark, frames in powers:
            words = _spellings(sign, _LENGTH_WORDS[sign])
            spellings = [frame.format(word) for frame in frames for word in words]
            _enter(Unit(sign + mark, dimension, size**power), spellings)
    for sign, dimension, size, others in _OTHERS:
        _enter(Unit(sign, dimension, size), _spellings(sign, others))


_enter_all()
# Any spelling of a unit, the longest first. `in`, `m` and `s` need their context to be sure.
UNIT = "(?:{})(?![A-Za-z\\d'])".format(
    "|".join(map(re.escape, sorted(SPELLINGS, key=len, reverse=True)))
)


def converted(amount: float, given: str, wanted: str) -> float | None:
    """An amount of one unit in another; None if they measure different things."""
    one, other = UNITS[given], UNITS[wanted]
    return amount * one.size / other.size if one.dimension == other.dimension else None


def length_unit(sign: str) -> str | None:
    """The unit of length that a unit is a power of, if there is one."""
    base = sign.rstrip("²³")
    return base if base in METRES else None
