"""The wording of the lines that follow by algebra alone."""

from gold_core.algebra.claims import Claim
from gold_core.algebra.exact import decimal, exact, with_decimal
from gold_core.algebra.expressions import (
    Equation,
    Expr,
    Number,
    Operation,
    Quantity,
    constant,
    quantities,
)
from gold_core.algebra.rearranging import replaced, without_namings
from gold_core.problem.facts import Given, is_angular, say, write
from gold_core.problem.figure import Figure
from gold_core.problem.record import Goal
from gold_core.reasoning.explaining.lines import is_solved, is_value

_LONGEST_WORKING = 110  # characters
_INVERSES = {"sin": "Inverse sine", "cos": "Inverse cosine", "tan": "Inverse tangent"}


def subject_of(line: Claim) -> Expr:
    """What a solved line gives the value of: an unknown, or the expression that was asked for."""
    goals = [premise.fact for premise in line.premises if isinstance(premise.origin, Goal)]
    return next((asked for name, asked in goals if name == line.fact.left), line.fact.left)


def value_text(line: Claim) -> str:
    """`= 6√3 ≈ 10.39` or `≈ 4.7`."""
    text = with_decimal(constant(line.fact.right) or 0.0, "°" * is_angular(subject_of(line)))
    return text if text.startswith("≈") else f"= {text}"


def worded(line: Claim, figure: Figure) -> tuple[str, str]:
    """The statement and the reason of a line that has no origin."""
    if not line.premises:
        return say(line.fact, figure), "Reflexive property"
    if not is_solved(line):
        return say(line.fact, figure), _combination(line)
    unknown, value = subject_of(line), value_text(line)
    name = write(unknown, figure)
    function = line.premises[0].fact.left
    if isinstance(function, Operation) and function.operands == (unknown,):
        return f"{name} {value}", _INVERSES.get(function.operator, "Inverse operation")
    working = _working(line)
    if (formula := _formula(unknown, working)) is not None:
        sum_text = f"= {write(formula, figure)} "
        says_no_more = isinstance(formula, Number) or f"{value} ".startswith(sum_text)
        return f"{name} {'' if says_no_more else sum_text}{value}", "Substitution"
    shown = " and ".join(" = ".join(write(side, figure) for side in eq) for eq in working)
    lead = f"{shown}, so " if 0 < len(shown) <= _LONGEST_WORKING else ""
    reason = "Solve the equations together" if working[1:] else "Substitute and solve"
    return f"{lead}{name} {value}", reason


def _formula(unknown: Expr, working: list[Equation]) -> Expr | None:
    """The sum of numbers that an unknown stands alone against, if it does."""
    if len(working) != 1 or unknown not in working[0]:
        return None
    other = working[0].right if working[0].left == unknown else working[0].left
    return None if quantities(other) else other


def _combination(line: Claim) -> str:
    """The name of the algebra by which an equation follows from others."""
    sides = [side for claim in (line, *line.premises) for side in claim.fact]
    if not all(isinstance(side, Quantity) or constant(side) is not None for side in sides):
        return "Substitution"
    values = [constant(premise.fact.right) for premise in line.premises]
    is_right = values == [90, 90] and is_angular(line.fact.left)
    return "All right angles are equal" if is_right else "Transitive property"


def _working(line: Claim) -> list[Equation]:
    """The equations that give a value, with what is known and what is named put in."""
    unknown = subject_of(line)
    values = {premise.fact.left: _spelt(premise) for premise in line.premises if is_value(premise)}
    stated = [p.fact for p in line.premises if not is_value(p) and not isinstance(p.origin, Goal)]
    if not stated:
        return [Equation(unknown, replaced(unknown, values))]
    equations = [
        Equation(replaced(left, values), replaced(right, values)) for left, right in stated
    ]
    return without_namings(equations, quantities(unknown))


def _spelt(line: Claim) -> Expr:
    """A known value as it is written into an equation."""
    value = constant(line.fact.right) or 0.0
    if is_angular(line.fact.left):
        return Number(value, f"{decimal(value)}°")
    if isinstance(line.origin, Given):
        return line.fact.right
    return Number(value, exact(value) or decimal(value, 3))
