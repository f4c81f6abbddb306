"""Exact spellings of computed values: `7/3`, `6√3`, `25π − 50`."""

import math
from fractions import Fraction
from functools import lru_cache

import numpy as np

_TOLERANCE = 5e-12  # relative; loose enough for rounding errors, too tight for coincidences
_MAX_DENOMINATOR = 2000
_MAX_RADICAND = 100_000
_UNITS = {"": 1.0, "π": math.pi, **{f"√{n}": math.sqrt(n) for n in (2, 3, 5, 6, 7, 10, 13)}}
_PAIRS = [("", unit) for unit in _UNITS if unit] + [("π", "√3"), ("π", "√2"), ("√2", "√6")]
_MULTIPLES = np.arange(-1500, 1501)


def decimal(value: float, places: int = 2) -> str:
    """A value rounded half up, without trailing zeros. A small value keeps three digits."""
    if 0 < abs(value) < 0.1 and places == 2:
        places = min(12, 2 - math.floor(math.log10(abs(value))))
    text = f"{value * (1 + 1e-12):.{places}f}"
    text = text.rstrip("0").rstrip(".") if "." in text else text
    return "0" if text == "-0" else text.replace("-", "−")


def is_short_decimal(value: float) -> bool:
    """Whether four decimal places spell a value exactly."""
    return abs(value - round(value, 4)) <= 1e-11 * max(1.0, abs(value))


@lru_cache(maxsize=4096)
def exact(value: float) -> str | None:
    """The closed form that a value has to twelve digits, if it has a simple one."""
    if not math.isfinite(value) or abs(value) > 1e12:
        return None
    if is_short_decimal(value):
        return decimal(value, 4)
    for unit, size in (("", 1.0), ("π", math.pi)):
        if ratio := _rational(value / size):
            return _term(ratio, unit)
    if ratio := _rational(value * math.pi, 20):
        return f"{decimal(float(ratio), 4)}/π" if is_short_decimal(float(ratio)) else None
    return _root(value, "") or _root(value / math.pi, "π") or _two_terms(value)


def with_decimal(value: float, unit: str = "", places: int | None = None) -> str:
    """A value as an answer: `12`, `6√3 ≈ 10.39`, `≈ 4.7`. `places` is the rounding asked for."""
    closed, rounded = exact(value), decimal(value, 2 if places is None else places)
    if closed == rounded or (closed and places is None and is_short_decimal(value)):
        return f"{closed}{unit}"
    if closed is None or (unit == "°" and not is_short_decimal(value)):
        return f"≈ {rounded}{unit}"
    return f"{closed} ≈ {rounded}{unit}"


def _rational(value: float, limit: int = _MAX_DENOMINATOR) -> Fraction | None:
    limit = max(1, min(limit, int(2e4 / math.sqrt(abs(value) + 1))))
    ratio = Fraction(value).limit_denominator(limit)
    return ratio if abs(float(ratio) - value) <= _TOLERANCE * abs(value) else None


def _root(value: float, unit: str) -> str | None:
    squared = _rational(value * value, 900)
    if not squared:
        return None
    inside, outside = squared.numerator * squared.denominator, 1
    for factor in range(2, min(math.isqrt(inside), 3000) + 1):
        while inside % (factor * factor) == 0:
            inside //= factor * factor
            outside *= factor
    if inside > _MAX_RADICAND:
        return None
    ratio = Fraction(outside if value > 0 else -outside, squared.denominator)
    return _term(ratio, f"√{inside}{unit}")


def _two_terms(value: float) -> str | None:
    for denominator in (1, 2, 3, 4, 6):
        for first, second in _PAIRS:
            rest = (value * denominator - _MULTIPLES * _UNITS[second]) / _UNITS[first]
            hits = np.flatnonzero(np.abs(rest - np.rint(rest)) < 1e-11)
            if len(hits):
                terms = [(round(rest[hits[0]]), first), (int(_MULTIPLES[hits[0]]), second)]
                terms.sort(key=lambda term: term[0] < 0)
                spelt = [
                    _term(Fraction(count, denominator), unit) for count, unit in terms if count
                ]
                return " + ".join(spelt).replace("+ −", "− ")
    return None


def _term(ratio: Fraction, unit: str) -> str:
    sign, ratio = "−" if ratio < 0 else "", abs(ratio)
    if ratio.denominator > 4 and is_short_decimal(float(ratio)) and unit == "π":
        return f"{sign}{decimal(float(ratio), 4)}π"
    top = unit if unit and ratio.numerator == 1 else f"{ratio.numerator}{unit}"
    return sign + (top if ratio.denominator == 1 else f"{top}/{ratio.denominator}")
