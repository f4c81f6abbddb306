"""Executing a program of the PGPS9K language."""

import re
from collections.abc import Callable, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from gold_core.algebra.claims import Ledger
from gold_core.algebra.expressions import (
    Equation,
    Expr,
    Quantity,
    evaluate,
    number,
    quantities,
    subtract,
    variable,
)
from gold_core.algebra.system import System
from gold_core.errors import InputError
from gold_core.programs.laws import OPERATORS, Law, takes
from gold_core.text.grammar import NotUnderstood
from gold_core.text.values import parse_value

MAX_TOKENS = 1000
_REFINEMENTS = 7


def execute(
    program: str, numbers: Sequence[str] = (), tick: Callable[[], None] = lambda: None
) -> float:
    """The value that a program gets. `numbers` spells what `N0`, `N1`, … stand for.

    `tick` is called often, and may raise to stop the work.
    """
    steps, wanted = parse_program(program, numbers)
    ledger = Ledger()
    system = System(ledger, _smallest_positive, tick)
    for step in steps:
        system.add(ledger.claim(step.equation))
    result = Quantity("result", ())
    system.add(ledger.claim(Law("Equal", (result, wanted)).equation))
    system.propagate(result)
    while result not in system.values:
        tick()
        system.eliminate()
        if system.propagate(result):
            continue
        roots = (_searched(step, system.values) for step in steps)
        if found := next(filter(None, roots), None):
            system.add(ledger.claim(found))
        if not system.propagate(result):
            raise InputError("The program's steps don't give its result a value.")
    sides = (side for step in steps for side in step.equation)
    with np.errstate(all="ignore"):
        if any(np.isinf(evaluate(s, lambda q: system.values.get(q, np.nan))) for s in sides):
            raise InputError("A step of the program has no finite value.")
    return system.values[result]


def parse_program(program: str, numbers: Sequence[str] = ()) -> tuple[list[Law], Expr]:
    """A program's steps, and what it gets."""
    tokens = program.split()
    if len(tokens) > MAX_TOKENS:
        raise InputError(f"A program may have at most {MAX_TOKENS} words.")
    if tokens[-2:-1] != ["Get"]:
        raise InputError("A program must end with Get and one operand.")
    starts = [n for n, token in enumerate(tokens[:-1]) if token in OPERATORS or token == "Get"]
    if starts[0]:
        raise InputError(f"{tokens[0][:40]} is not an operator.")
    steps = []
    for start, end in zip(starts, starts[1:], strict=False):
        operands = tuple(_operand(token, numbers) for token in tokens[start + 1 : end])
        if not takes(tokens[start], len(operands)):
            raise InputError(f"{tokens[start]} can't take {len(operands)} operands.")
        steps.append(Law(tokens[start], operands))
    return steps, _operand(tokens[-1], numbers)


def _operand(token: str, numbers: Sequence[str]) -> Expr:
    if re.fullmatch(r"N\d{1,4}", token, re.ASCII):
        if int(token[1:]) >= len(numbers):
            raise InputError(f"The problem has no number {token}.")
        try:
            return parse_value(numbers[int(token[1:])])
        except NotUnderstood:
            raise InputError(f"The number {token} could not be read.") from None
    if re.fullmatch(r"V\d{1,4}", token, re.ASCII):
        return Quantity("intermediate", (token,))
    if re.fullmatch(r"C\d{1,12}(\.\d{1,12})?", token, re.ASCII):
        return number(float(token[1:]))
    if len(token) == 1 and token.islower():
        return variable(token)
    raise InputError(f"{token[:40]} is neither an operator nor an operand.")


def _smallest_positive(unknown: Expr, roots: Sequence[float]) -> float | None:
    """The language's rule. An equation with no positive root gives its largest."""
    return min((root for root in roots if root > 1e-9), default=max(roots, default=None))


def _searched(step: Law, values: Mapping[Expr, float]) -> Equation | None:
    """The smallest positive root of a step with one unknown that algebra can't isolate."""
    equation = step.equation
    unknowns = [quantity for quantity in quantities(*equation) if quantity not in values]
    if len(unknowns) != 1:
        return None

    def gap(trial: NDArray[np.float64]) -> NDArray[np.float64]:
        return evaluate(subtract(*equation), lambda quantity: values.get(quantity, trial))

    is_count = step.operator.startswith("RNgon") and step.operands[0] == unknowns[0]
    trials = np.geomspace(2.5 if is_count else 1e-3, 1e5, 2000)
    with np.errstate(all="ignore"):
        for _ in range(_REFINEMENTS):
            gaps = gap(trials)
            if not len(changes := np.flatnonzero(gaps[:-1] * gaps[1:] <= 0)):
                return None
            trials = np.linspace(trials[changes[0]], trials[changes[0] + 1], 100)
        is_root = abs(gap(trials[:1])[0]) < 1e-6
    return Equation(unknowns[0], number(trials[0])) if is_root else None
