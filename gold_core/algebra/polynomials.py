"""Polynomials in numbered unknowns, as maps from a monomial to its coefficient."""

import math
from collections import Counter
from collections.abc import Callable

import numpy as np

Monomial = tuple[int, ...]  # sorted, an unknown repeated for each power
Polynomial = dict[Monomial, float]

ONE: Polynomial = {(): 1.0}
_NOISE = 1e-9
_MAX_TERMS = 2000
_MAX_DEGREE = 24


class TooLarge(Exception):
    """A product has more terms, or a higher power, than any school problem needs."""


def plus(first: Polynomial, second: Polynomial, factor: float = 1.0) -> Polynomial:
    """The first plus a multiple of the second. Terms that cancel but for rounding are dropped."""
    total = dict(first)
    accumulate(total, second, factor)
    return total


def accumulate(total: dict, other: dict, factor: float) -> None:
    """Add a multiple of one map of coefficients to another, in place."""
    for key, coefficient in other.items():
        term = coefficient * factor
        value = total.get(key, 0.0) + term
        if abs(value) > _NOISE * abs(term):
            total[key] = value
        else:
            total.pop(key, None)


def times(first: Polynomial, second: Polynomial) -> Polynomial:
    """A product."""
    if first is ONE or second is ONE:
        return second if first is ONE else first
    if len(first) * len(second) > _MAX_TERMS or degree(first) + degree(second) > _MAX_DEGREE:
        raise TooLarge
    product: Polynomial = {}
    for monomial, coefficient in first.items():
        shifted = {tuple(sorted(monomial + other)): c for other, c in second.items()}
        accumulate(product, shifted, coefficient)
    return product


def unknowns(polynomial: Polynomial) -> set[int]:
    """The unknowns that occur."""
    return {unknown for monomial in polynomial for unknown in monomial}


def degree(polynomial: Polynomial) -> int:
    """The highest total power."""
    return max(map(len, polynomial), default=0)


def without_common_factor(polynomial: Polynomial, is_nonzero: Callable[[int], bool]) -> Polynomial:
    """A polynomial divided by the unknowns that are in every term and can't be zero."""
    if () in polynomial or len(polynomial) < 2:
        return polynomial
    common = Counter(filter(is_nonzero, next(iter(polynomial))))
    for monomial in polynomial:
        common &= Counter(monomial)
    if not common:
        return polynomial
    return {tuple(sorted((Counter(m) - common).elements())): c for m, c in polynomial.items()}


def real_roots(polynomial: Polynomial, unknown: int) -> list[float]:
    """The real roots in one unknown, any other being taken as 1, in increasing order."""
    coefficients = [0.0] * (degree(polynomial) + 1)
    for monomial, coefficient in polynomial.items():
        coefficients[monomial.count(unknown)] += coefficient
    while coefficients and not coefficients[-1]:
        coefficients.pop()
    if len(coefficients) < 2 or not all(map(math.isfinite, coefficients)):
        return []
    if len(coefficients) == 2:
        return [-coefficients[0] / coefficients[1] + 0.0]
    if len(coefficients) == 3:
        return _quadratic_roots(*coefficients)
    roots = np.polynomial.polynomial.polyroots(coefficients)
    return sorted({float(root.real) for root in roots if abs(root.imag) <= 1e-7 * abs(root)})


def _quadratic_roots(c: float, b: float, a: float) -> list[float]:
    discriminant = b * b - 4 * a * c
    if abs(discriminant) <= 1e-12 * b * b:
        return [-b / (2 * a)]
    if discriminant < 0:
        return []
    large = -(b + math.copysign(math.sqrt(discriminant), b)) / 2
    return sorted((large / a, c / large + 0.0))
