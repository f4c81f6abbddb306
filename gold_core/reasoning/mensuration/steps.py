"""A derivation as a teacher writes it: the formula, the numbers put in, and the result."""

import math
import re
from collections.abc import Mapping, Sequence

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
from gold_core.algebra.printing import compact
from gold_core.errors import InputError
from gold_core.problem.things import Thing
from gold_core.problem.wording import CURRENCIES, full_name, kind_of, spelt, unit_of, with_unit
from gold_core.programs.pgps9k import execute
from gold_core.programs.writing import write_program
from gold_core.reasoning.mensuration.derivation import Deduction
from gold_core.result import Step

_WAYS = {"floor": "down", "ceil": "up"}
_UNSAYABLE = ("'max'", "'min'", "'floor'", "'ceil'")  # in the PGPS9K language


class Writer:
    """Writes the steps of some deductions, whose lengths are in the unit `length`."""

    def __init__(
        self, things: Mapping[str, Thing], deductions: Sequence[Deduction], length: str | None
    ) -> None:
        self._things, self._deductions, self._length = things, deductions, length
        self._values = {deduction.unknown: deduction.value for deduction in deductions}

    def steps(self) -> list[Step]:
        """One step for each deduction, after those for what was put into it."""
        found = []
        for deduction in self._deductions:
            *before, rule = deduction.rules
            for other in before:
                statement = self._equation(other.equation, other.thing)
                found.append(Step(statement=statement, reason=other.reason))
            elements = rule.given.elements if rule.given else ()
            statement = self._statement(deduction)
            found.append(Step(statement=statement, reason=rule.reason, elements=elements))
        return found

    def last_step(self, name: str, wanted: Expr, value: float, unit: str | None) -> Step:
        """The step that works out a goal which is no single attribute."""
        if isinstance(wanted, Operation) and wanted.operator in _WAYS:
            (inner,), filled = wanted.operands, self._filled(wanted.operands[0])
            working = _chain([spelt(inner), spelt(filled)], constant(filled) or 0, None)
            statement = f"{working}, so {_chain([name], value, unit)}"
            reason = f"Only whole ones count, so round {_WAYS[wanted.operator]}"
            return Step(statement=statement, reason=reason)
        statement = _chain([name, spelt(wanted), spelt(self._filled(wanted))], value, unit)
        for function, way in _WAYS.items():
            statement = re.sub(rf"{function}\(([^()]*)\)", rf"(\1, rounded {way})", statement)
        return Step(statement=statement, reason="Putting in the values")

    def program(self, wanted: Expr, value: float) -> tuple[str | None, tuple[str, ...]]:
        """The same calculation in the PGPS9K language, if that can say it, and its numbers."""
        rules = [rule for deduction in self._deductions for rule in deduction.rules]
        if any(word in str((wanted, [r.equation for r in rules])) for word in _UNSAYABLE):
            return None, ()
        stated = [rule.equation for rule in rules if rule.is_value and rule.given]
        operands: dict[Expr, Expr | str] = {left: f"N{n}" for n, (left, _) in enumerate(stated)}
        numbers = tuple(compact(right).replace("°", "") for _, right in stated)
        lines = [rule.law or rule.equation for rule in rules if rule.equation not in stated]
        program = write_program(lines, wanted, operands)
        try:
            is_faithful = math.isclose(execute(program, numbers), value, rel_tol=1e-6)
        except InputError:
            is_faithful = False
        return (program, numbers) if is_faithful else (None, ())

    def _statement(self, deduction: Deduction) -> str:
        rule, unknown = deduction.rules[-1], deduction.unknown
        unit = unit_of(kind_of(unknown, self._things), self._length)
        left, right = deduction.equation
        if right == unknown and isinstance(left, Quantity):
            left, right = right, left
        name, thing = full_name(unknown), rule.thing
        if len(deduction.rules) == 1 and left == unknown and unknown not in quantities(right):
            forms = [name, self._worded(right, thing), spelt(self._filled(right))]
            return _chain(forms, deduction.value, unit)
        formula = self._equation(rule.equation, thing)
        filled = Equation(*(self._filled(side, unknown) for side in deduction.equation))
        forms = [name]
        if calculation := deduction.calculation:
            forms.append(spelt(self._filled(calculation)))
        working = dict.fromkeys([formula, self._equation(filled, thing)])
        return f"{': '.join(working)}, so {_chain(forms, deduction.value, unit)}"

    def _equation(self, equation: Equation, thing: str) -> str:
        return " = ".join(self._worded(side, thing) for side in equation)

    def _worded(self, expr: Expr, thing: str) -> str:
        """In a thing's own formula, its attributes need no owner."""
        return spelt(expr, lambda q: q.names[1] if q.names[0] == thing else full_name(q))

    def _filled(self, expr: Expr, kept: Quantity | None = None) -> Expr:
        if isinstance(expr, Operation):
            return Operation(expr.operator, tuple(self._filled(o, kept) for o in expr.operands))
        if isinstance(expr, Number):
            is_stated_pi = expr.text == "π" and expr.value != math.pi
            return Number(expr.value, _number(expr.value)) if is_stated_pi else expr
        if expr == kept or expr not in self._values:
            return expr
        value = self._values[expr]
        return Number(value, _number(value) + "°" * (kind_of(expr, self._things) == "angle"))


def _number(value: float) -> str:
    return exact(value) or decimal(value, 4)


def _chain(forms: list[str], value: float, unit: str | None) -> str:
    """Equal forms of one value, without repeats, and then the value."""
    result = (
        with_unit(decimal(value), unit)
        if unit in CURRENCIES
        else with_decimal(value, with_unit("", unit))
    )
    kept = [form for form in dict.fromkeys(forms) if form.rstrip("°") != _number(value)]
    return f"{' = '.join(kept)} {'' if result[0] == '≈' else '= '}{result}"
