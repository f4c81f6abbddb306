"""Solving the equations in the letters, as by hand: substitute, subtract, then solve for one."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations, permutations

from gold_core.algebra.polynomials import real_roots
from gold_core.reasoning.coordinates.terms import ZERO, Term
from gold_core.reasoning.coordinates.working import Impossible, Working


def substitute(w: Working) -> bool:
    """Use an equation of the first degree to replace a letter. Returns whether there was one."""
    linear = [equation for equation in w.equations if equation.degree == 1]
    return bool(linear) and _replace(w, min(linear, key=lambda equation: len(equation.letters)))


def _replace(w: Working, equation: Term) -> bool:
    for letter in sorted(equation.letters, reverse=True):
        rest, factor, *higher = equation.by_powers(letter)
        if not higher and factor.value:
            value = rest * (-1 / factor.value)
            statement = f"{w.names[letter]} = {w.spelt(value)}"
            if not w.steps or w.steps[-1].statement != statement:
                w.write(statement, "rearranging" if value.letters else "solving the equation")
            w.equations.remove(equation)
            w.put(letter, value)
            return True
    return False


def roots(w: Working) -> list[Working] | None:
    """One working for each root of an equation in one letter; None if there is no such equation."""
    single = [equation for equation in w.equations if len(equation.letters) == 1]
    if not single:
        return None
    equation = min(single, key=lambda equation: equation.degree)
    (letter,) = equation.letters
    found = _distinct(real_roots(equation.parts, letter))
    texts = [f"{w.names[letter]} = {w.spelt(Term(root))}" for root in found]
    w.write(
        f"{w.spelt(equation)} = 0 gives {' or '.join(texts) or 'no real root'}",
        "solving the equation",
    )
    w.equations.remove(equation)
    branches = []
    for root, text in zip(found, texts, strict=True):
        branch = w.copied()
        if found[1:]:
            branch.write(f"Take {text}", "a root that may fit the conditions")
        with suppress(Impossible):
            branch.put(letter, Term(root))
            branches.append(branch)
    return branches


def _distinct(values: list[float]) -> list[float]:
    """A repeated root comes out as several close ones."""
    groups: list[list[float]] = []
    for value in values:
        if groups and value - groups[-1][-1] < 1e-6 * max(1.0, abs(value)):
            groups[-1].append(value)
        else:
            groups.append([value])
    return [sum(close) / len(close) for close in groups]


def combine(w: Working) -> bool:
    """Get a simpler equation from two. Returns whether that could be done."""
    for one, other in combinations(w.equations, 2):
        lead = max(one.parts, key=lambda monomial: (len(monomial), monomial))
        if lead in other.parts:
            rest = other - one * (other.parts[lead] / one.parts[lead])
            if rest.degree < other.degree:
                w.equations.remove(other)
                w.require(rest)
                if rest:
                    w.write(f"{w.spelt(rest)} = 0", "subtracting one equation from another")
                return True
    return any(_replace(w, equation) for equation in list(w.equations))


def eliminate(w: Working) -> bool:
    """Add an equation in one letter, from two in the same two letters."""
    for one, other in combinations(w.equations, 2):
        if len(letters := one.letters | other.letters) == 2:
            letter = min(letters, key=lambda n: len(one.by_powers(n)) + len(other.by_powers(n)))
            if result := _resultant(w, one.by_powers(letter), other.by_powers(letter)):
                w.write(f"{w.spelt(result)} = 0", f"eliminating {w.names[letter]}")
                w.require(result)
                return True
    return False


def _resultant(w: Working, one: list[Term], other: list[Term]) -> Term:
    """Sylvester's determinant, which is zero where two polynomials have a common root."""
    size = len(one) + len(other) - 2
    if size > 4:
        return ZERO
    rows = [
        [ZERO] * shift + parts + [ZERO] * (size - shift - len(parts))
        for parts in (one, other)
        for shift in range(size - len(parts) + 1)
    ]
    return sum(w.budget.watch(_products(rows)), ZERO)


def _products(rows: list[list[Term]]) -> Iterator[Term]:
    for order in permutations(range(len(rows))):
        product = Term((-1.0) ** sum(a > b for a, b in combinations(order, 2)))
        for row, column in zip(rows, order, strict=True):
            product = product * row[column]
        yield product
