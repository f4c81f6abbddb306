"""A derivation as a program of the PGPS9K language."""

import math

from gold_core.algebra.claims import Claim, lines_of
from gold_core.algebra.expressions import (
    Equation,
    Expr,
    Operation,
    Quantity,
    constant,
    degrees,
    is_algebraic,
)
from gold_core.algebra.printing import compact
from gold_core.algebra.rearranging import isolated, replaced, without_namings
from gold_core.errors import InputError
from gold_core.programs import unigeo
from gold_core.programs.laws import Law, law
from gold_core.programs.pgps9k import execute
from gold_core.programs.writing import Inexpressible, write_program
from gold_core.reasoning.derivation.search import Derivation
from gold_core.reasoning.explanation import is_value
from gold_core.reasoning.facts import Given
from gold_core.reasoning.problem import Problem
from gold_core.reasoning.theorems.theorem import Use


def program_of(derivation: Derivation) -> tuple[str | None, tuple[str, ...]]:
    """The program of a derivation's calculations, and what `N0`, `N1`, … stand for.

    There is no program where the language's rule for roots would lead to another value.
    """
    values = stated_values(derivation.problem)
    numbers = tuple(compact(value) for _, value in values)
    words = {given: f"N{n}" for n, (given, _) in enumerate(values)}
    (conclusion,) = derivation.conclusions
    steps, operands = _steps(calculations(conclusion), words)
    program = write_program(steps, conclusion.fact.left, operands)
    try:
        is_faithful = math.isclose(
            execute(program, numbers), derivation.value or 0, rel_tol=1e-6, abs_tol=1e-9
        )
    except InputError:
        is_faithful = False
    return (program, numbers) if is_faithful else (None, ())


def unigeo_program_of(derivation: Derivation) -> str | None:
    """The derivation in UniGeo's calculation language, if each step has a formula in it."""
    values = stated_values(derivation.problem)
    places = {given: n for n, (given, value) in enumerate(values) if constant(value) is not None}
    (conclusion,) = derivation.conclusions
    lines = calculations(conclusion)
    words = {
        line.fact.left: f"N_{places[line.origin]}"
        for line in lines
        if isinstance(line.origin, Given) and line.origin in places
    }
    try:
        assignments = [
            (line.fact.left, _formula(line, words))
            for line in lines
            if line is conclusion
            or line.origin is None
            or (is_value(line) and line.fact.left not in words)
        ]
        program = unigeo.write_program(assignments, words)
        value = unigeo.execute(program, [constant(value) or 0.0 for _, value in values])
    except (Inexpressible, InputError):
        return None
    return program if math.isclose(value, derivation.value or 0, rel_tol=1e-6) else None


def _formula(line: Claim, words: dict[Expr, str]) -> Expr:
    """How a line's value is worked out from the values before it."""
    unknown = line.fact.left
    if line.origin is not None:
        return unknown if unknown in words else line.fact.right
    known = [premise.fact.left for premise in line.premises if is_value(premise)]
    equations = [_bare_equation(premise) for premise in line.premises if not is_value(premise)]
    equations = without_namings(equations, [*known, unknown])
    if not equations and isinstance(known[0], Operation):
        equations = [Equation(known[0], Quantity("known", ()))]
        return replaced(isolated(unknown, equations[0]) or unknown, {equations[0].right: known[0]})
    formula = (
        isolated(unknown, equations[0]) if len(equations) == 1 else None if equations else unknown
    )
    if formula is None:
        raise Inexpressible
    return formula


def _bare_equation(line: Claim) -> Equation:
    """A line's equation in the terms of its step, which has no irrational constants."""
    step = line.origin.law if isinstance(line.origin, Use) else None
    return step._replace(wording=None).equation if step else line.fact


def stated_values(problem: Problem) -> list[tuple[Given, Expr]]:
    """The givens that state a value: those of the question in order, then the figure's."""
    return [
        (given, given.fact.right)
        for source in ("question", "figure")
        for given in problem.givens
        if given.source == source
        and isinstance(given.fact, Equation)
        and is_algebraic(given.fact.right)
        and given.fact.right != degrees(90)
    ]


def calculations(conclusion: Claim) -> list[Claim]:
    """The lines whose equations produce a value, without those that only justify a theorem."""
    needed, unread = set(), [conclusion]
    while unread:
        if (claim := unread.pop()) not in needed:
            needed.add(claim)
            unread += claim.premises if claim.origin is None else ()
    return [line for line in lines_of(conclusion) if line in needed]


def _steps(
    lines: list[Claim], words: dict[Given, str]
) -> tuple[list[Law | Equation], dict[Expr, Expr | str]]:
    """The steps of some lines. A quantity that is given, or equal to another, needs no step."""
    operands: dict[Expr, Expr | str] = {}
    steps: list[Law | Equation] = []
    for line in sorted(lines, key=lambda line: not isinstance(line.origin, Given)):
        left, right = line.fact
        if line.origin is None:
            _allow_obtuse(line, steps, operands)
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


def _allow_obtuse(
    line: Claim, steps: list[Law | Equation], operands: dict[Expr, Expr | str]
) -> None:
    """The language takes the acute angle for a sine, so an obtuse one is found as its supplement."""
    angle, size = line.fact
    sine = Operation("sin", (angle,))
    if line.premises and line.premises[0].fact.left == sine and (constant(size) or 0) > 90:
        acute = Quantity("supplement", angle.names)
        for n, step in reversed(list(enumerate(steps))):
            if (
                isinstance(step, Law)
                and step.operator in ("Sin_Law", "Tria_SAS_Area")
                and angle in step.operands
            ):
                steps[n] = law(
                    step.operator, *(acute if part == angle else part for part in step.operands)
                )
                break
        steps.append(law("Sum", acute, angle, 180))
