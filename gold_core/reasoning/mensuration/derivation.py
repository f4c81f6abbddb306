"""Working out attributes one at a time, by the shortest chain of school formulas."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from gold_core.algebra.expressions import (
    Equation,
    Expr,
    Number,
    Quantity,
    constant,
    quantities,
    rewrite,
)
from gold_core.algebra.rearranging import isolated
from gold_core.budget import Budget
from gold_core.problem.shapes import SHAPES
from gold_core.problem.things import Thing, attribute
from gold_core.problem.wording import kind_of
from gold_core.reasoning.mensuration.roots import Root, roots
from gold_core.reasoning.mensuration.rules import Rule

Chooser = Callable[[Quantity, Sequence[float]], float]
_ROUNDED = 0.01  # how far measures that were rounded for print may disagree


class Deduction(NamedTuple):
    """A value from the last of some rules, after the others were put into it."""

    unknown: Quantity
    value: float
    rules: tuple[Rule, ...]
    equation: Equation
    calculation: Expr | None
    needs: frozenset[Quantity]  # every earlier value that it rests on


class Derivation:
    """What some rules give. `choose` picks among the roots of an equation that has several."""

    def __init__(
        self, things: Mapping[str, Thing], rules: Sequence[Rule], choose: Chooser, budget: Budget
    ) -> None:
        self.known: dict[Quantity, Deduction] = {}
        self.impossible: list[Rule] = []
        self.has_chosen = False
        self._things, self._choose, self._budget = things, choose, budget
        self._rules = {rule: quantities(*rule.equation) for rule in rules}

    def reach(self, wanted: Iterable[Quantity], is_thorough: bool = True) -> bool:
        """Work until all of some quantities are known, or nothing more follows."""
        missing = set(wanted)
        while missing - self.known.keys():
            self._budget.check()
            if not (
                deduction := self._direct() or (self._by_substitution() if is_thorough else None)
            ):
                return False
            self.known[deduction.unknown] = deduction
        return True

    def leading_to(self, wanted: Sequence[Quantity]) -> list[Deduction]:
        """The deductions that some quantities rest on, in the order in which they were made."""
        needed = self._needs(wanted)
        return [deduction for unknown, deduction in self.known.items() if unknown in needed]

    def broken(self) -> Rule | None:
        """A rule that no positive values can meet, once everything has been worked out."""
        self.reach(q for named in self._rules.values() for q in named)
        for rule, named in self._rules.items():
            if rule in self.impossible:
                return rule
            if all(q in self.known for q in named):
                left, right = (constant(self._filled(side)) or 0 for side in rule.equation)
                is_exact = all(kind_of(q, self._things) in ("angle", "count") for q in named)
                if not math.isclose(left, right, rel_tol=1e-3 if is_exact else _ROUNDED):
                    return rule
        return None

    def _needs(self, named: Iterable[Quantity]) -> frozenset[Quantity]:
        known = [q for q in named if q in self.known]
        return frozenset(known).union(*(self.known[q].needs for q in known))

    def _cost(self, rule: Rule) -> tuple[bool, float]:
        """Stated values come first, and then whatever takes the fewest steps."""
        needs = self._needs(self._rules[rule])
        steps = sum(self.known[q].rules[-1].weight for q in needs)
        return not rule.is_value, steps + rule.weight

    def _filled(self, expr: Expr, others: Mapping[Quantity, Expr] | None = None) -> Expr:
        def fill(quantity: Quantity) -> Expr:
            if quantity in self.known:
                return Number(self.known[quantity].value, "")
            return (others or {}).get(quantity, quantity)

        return rewrite(expr, fill)

    def _direct(self) -> Deduction | None:
        options = [
            (rule, unknowns[0])
            for rule, named in self._rules.items()
            if len(unknowns := [q for q in named if q not in self.known]) == 1
            and rule not in self.impossible
        ]
        for rule, unknown in sorted(options, key=lambda option: self._cost(option[0])):
            if deduction := self._solved(unknown, (rule,), {}):
                return deduction
        return None

    def _by_substitution(self) -> Deduction | None:
        """Express other unknowns by one of them, until some rule is an equation in that one."""
        stated = (named for rule, named in self._rules.items() if not rule.thing)
        unknowns = {q: None for named in stated for q in named if q not in self.known}
        return self._best_system(unknowns) or self._best_system(
            attribute(name, own)
            for name, thing in self._things.items()
            for own in SHAPES[thing.shape].defining
            if attribute(name, own) not in self.known | unknowns
        )

    def _best_system(self, unknowns: Iterable[Quantity]) -> Deduction | None:
        found = (next(self._systems(unknown), None) for unknown in unknowns)
        return min(
            filter(None, found),
            key=lambda d: (d.unknown.kind != "variable", len(d.rules), len(str(d.equation))),
            default=None,
        )

    def _systems(self, unknown: Quantity) -> Iterator[Deduction]:
        meanings: dict[Quantity, Expr] = {unknown: unknown}
        used: dict[Quantity, tuple[Rule, ...]] = {unknown: ()}
        waiting = [rule for rule in self._rules if not rule.is_comparison]
        for _ in range(6):
            self._budget.check()
            for rule in sorted(waiting, key=lambda rule: (bool(rule.thing), rule.weight)):
                named = [q for q in self._rules[rule] if q not in self.known]
                new = [q for q in named if q not in meanings]
                if len(new) > 1 or len(new) == len(named):
                    continue
                before = tuple(dict.fromkeys(r for q in named for r in used.get(q, ())))
                if not new:
                    waiting.remove(rule)
                    if deduction := self._solved(unknown, (*before, rule), meanings):
                        yield deduction
                elif (formula := isolated(new[0], rule.equation)) and "arc" not in str(formula):
                    waiting.remove(rule)
                    meanings[new[0]] = rewrite(formula, lambda q: meanings.get(q, q))
                    used[new[0]] = (*before, rule)

    def _solved(
        self, unknown: Quantity, rules: tuple[Rule, ...], meanings: Mapping[Quantity, Expr]
    ) -> Deduction | None:
        if rules[-1].is_comparison and (rules[-1].equation.left != unknown or rules[-1].given):
            return None
        equation = Equation(
            *(rewrite(side, lambda q: meanings.get(q, q)) for side in rules[-1].equation)
        )
        self._budget.check(20 + len(str(equation)) // 20)
        filled = Equation(*map(self._filled, equation))
        found = roots(filled, unknown, kind_of(unknown, self._things) == "angle")
        if found == [] and kind_of(unknown, self._things) != "count" and len(rules) == 1:
            self.impossible.append(rules[0])
        if not found:
            return None
        self.has_chosen |= len(found) > 1
        values: dict[float, Root] = {root[0]: root for root in found}
        value = self._choose(unknown, list(values)) if len(found) > 1 else found[0][0]
        calculation = isolated(unknown, equation) if value == found[0][0] else None
        needs = self._needs(q for rule in rules for q in self._rules[rule])
        return Deduction(unknown, value, rules, equation, calculation, needs)
