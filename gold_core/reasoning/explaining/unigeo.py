"""A derivation as a program of UniGeo's calculation language."""

import math

from gold_core.algebra.claims import Claim
from gold_core.algebra.expressions import Equation, Expr, Operation, apply, constant
from gold_core.algebra.rearranging import isolated, without_namings
from gold_core.errors import InputError
from gold_core.problem.facts import Given
from gold_core.programs.unigeo import Inexpressible, execute, write_program
from gold_core.reasoning.derivation.search import Derivation
from gold_core.reasoning.explaining.lines import calculations, is_value
from gold_core.reasoning.theorems.theorem import Use


def unigeo_program_of(derivation: Derivation) -> str | None:
    """The program, if each value has a formula in those before it. `N_0` is PGPS9K's `N0`."""
    stated = derivation.problem.stated_values
    (conclusion,) = derivation.conclusions
    lines = [line for line in calculations(conclusion) if is_value(line)]
    words = {
        line.fact.left: f"N_{list(stated).index(line.origin)}"
        for line in lines
        if isinstance(line.origin, Given) and line.origin in stated
    }
    try:
        lines = [line for line in lines if line is conclusion or line.fact.left not in words]
        program = write_program([(line.fact.left, _formula(line, words)) for line in lines], words)
        value = execute(program, [constant(value) or 0.0 for value in stated.values()])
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
    if not equations:  # a function of what is known, or the angle whose function is
        is_inverse = isinstance(known[0], Operation) and known[0].operands == (unknown,)
        return apply(f"arc{known[0].operator}", known[0]) if is_inverse else unknown
    equations = without_namings(equations, [*known, unknown])
    if equations[1:] or (formula := isolated(unknown, equations[0])) is None:
        raise Inexpressible
    return formula


def _bare_equation(line: Claim) -> Equation:
    """A line's equation in the terms of its step, which has no irrational constants."""
    step = line.origin.law if isinstance(line.origin, Use) else None
    return step._replace(wording=None).equation if step else line.fact
