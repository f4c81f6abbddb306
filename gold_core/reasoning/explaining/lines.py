"""The kinds of line that a derivation has."""

from gold_core.algebra.atoms import atoms_of
from gold_core.algebra.claims import Claim, lines_of
from gold_core.algebra.expressions import Equation, Number, Quantity, constant


def is_solved(line: Claim) -> bool:
    """Whether a line is the value of an unknown, found by algebra."""
    is_atom = line.origin is None and list(atoms_of(line.fact.left)) == [line.fact.left]
    return is_atom and isinstance(line.fact.right, Number)


def is_value(line: Claim) -> bool:
    """Whether a line says only what something's value is."""
    if not isinstance(line.fact, Equation) or constant(line.fact.right) is None:
        return False
    return isinstance(line.fact.left, Quantity) or is_solved(line)


def calculations(conclusion: Claim) -> list[Claim]:
    """The lines whose equations produce a value, without those that only justify a theorem."""
    needed, unread = set(), [conclusion]
    while unread:
        if (line := unread.pop()) not in needed:
            needed.add(line)
            unread += line.premises if line.origin is None else ()
    return [line for line in lines_of(conclusion) if line in needed]
