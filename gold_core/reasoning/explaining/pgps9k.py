"""A derivation as a program of the PGPS9K language."""

import math

from gold_core.algebra.claims import Claim
from gold_core.algebra.expressions import (
    Equation,
    Expr,
    Operation,
    Quantity,
)
from gold_core.algebra.printing import compact
from gold_core.algebra.rearranging import replaced
from gold_core.errors import InputError
from gold_core.problem.facts import Given
from gold_core.programs.laws import Law, law
from gold_core.programs.pgps9k import execute
from gold_core.programs.writing import write_program
from gold_core.reasoning.derivation.search import Derivation
from gold_core.reasoning.explaining.lines import calculations
from gold_core.reasoning.theorems.theorem import Use


def program_of(derivation: Derivation) -> tuple[str | None, tuple[str, ...]]:
    """The program of a derivation's calculations, and what `N0`, `N1`, … stand for.

    There is no program where the language's rule for roots would lead to another value.
    """
    values = derivation.problem.stated_values
    numbers = tuple(compact(value) for value in values.values())
    words = {given: f"N{n}" for n, given in enumerate(values)}
    (conclusion,) = derivation.conclusions
    steps, operands = _steps(calculations(conclusion), words)
    try:
        program = write_program(steps, conclusion.fact.left, operands)
        is_faithful = math.isclose(
            execute(program, numbers), derivation.value or 0, rel_tol=1e-6, abs_tol=1e-9
        )
    except InputError:
        is_faithful = False
    return (program, numbers) if is_faithful else (None, ())


def _steps(
    lines: list[Claim], words: dict[Given, str]
) -> tuple[list[Law | Equation], dict[Expr, Expr | str]]:
    """The steps of some lines. A quantity that is given, or equal to another, needs no step."""
    operands: dict[Expr, Expr | str] = {}
    steps: list[Law | Equation] = []
    for line in sorted(lines, key=lambda line: not isinstance(line.origin, Given)):
        left, right = line.fact
        if line.origin is None:
            _allow_obtuse(line, steps)
        elif line.origin in words and isinstance(line.origin, Given):
            word = words[line.origin]
            if isinstance(left, Quantity) and left.kind != "variable" and left not in operands:
                operands[left] = word
            else:
                operands[stand_in := Quantity("stated", (word,))] = word
                steps.append(Equation(left, stand_in))
        elif not _merge(left, right, operands):
            use = line.origin
            steps.append(use.law if isinstance(use, Use) and use.law else line.fact)
    return steps, operands


def _merge(left: Expr, right: Expr, operands: dict[Expr, Expr | str]) -> bool:
    """Let one side of a plain equality stand for the other, if one of them is still free."""
    if isinstance(left, Operation) or isinstance(right, Operation):
        return False
    ends = [_root(side, operands) for side in (left, right)]
    for free, other in (ends, ends[::-1]):
        if isinstance(free, Quantity) and free.kind != "variable" and free not in operands:
            if free != other:
                operands[free] = other
            return True
    return False


def _root(expr: Expr, operands: dict[Expr, Expr | str]) -> Expr:
    while expr in operands and not isinstance(further := operands[expr], str):
        expr = further
    return expr


def _allow_obtuse(line: Claim, steps: list[Law | Equation]) -> None:
    """The language takes the acute angle of a sine, so an obtuse one is its supplement."""
    angle, size = line.fact
    is_from_sine = [premise.fact.left for premise in line.premises] == [Operation("sin", (angle,))]
    if not is_from_sine or size.value <= 90:
        return
    acute = Quantity("supplement", ("".join(map(str, angle)),))
    for n, step in enumerate(steps):
        if isinstance(step, Law) and step.operator in ("Sin_Law", "Tria_SAS_Area"):
            steps[n] = law(step.operator, *(replaced(o, {angle: acute}) for o in step.operands))
    steps.append(law("Sum", acute, angle, 180))
