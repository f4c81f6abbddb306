"""Answering one goal about things, by the derivation and the construction."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

from gold_core.algebra.exact import decimal
from gold_core.algebra.expressions import (
    Equation,
    Expr,
    Quantity,
    constant,
    multiply,
    number,
    quantities,
    rewrite,
)
from gold_core.budget import Budget
from gold_core.diagram import Diagram
from gold_core.problem.facts import Given
from gold_core.problem.record import Goal, Problem
from gold_core.problem.shapes import SHAPES
from gold_core.problem.things import Thing, attribute
from gold_core.problem.wording import POWERS, full_name, kind_of, spelt, unit_of, with_unit
from gold_core.reasoning.mensuration.construction import Construction, Instance
from gold_core.reasoning.mensuration.derivation import Deduction, Derivation
from gold_core.reasoning.mensuration.drawing import drawing
from gold_core.reasoning.mensuration.in_letters import Worked, in_letters
from gold_core.reasoning.mensuration.rules import Rule, formulas, ranked, taking_pi, with_pi
from gold_core.reasoning.mensuration.steps import Writer
from gold_core.reasoning.outcome import Outcome
from gold_core.reasoning.space import compounds
from gold_core.result import Step
from gold_core.text.units import converted

_AGREE = 1e-3  # relative; a solid is measured on a mesh
_ROUNDED = 0.004  # how nearly measures that were rounded for print can be met
_ROUNDED_APOTHEM, _LOOSE_APOTHEM = 0.02, 0.3
_ROUGH = "The givens agree only roughly, as if rounded."
_SUPPOSITIONS = 3


def answer(problem: Problem, goal: Goal, budget: Budget) -> Outcome | None:
    """What the two engines make of a goal, if it is about things."""
    if not problem.things or goal.value is None:
        return None
    wanted = goal.value
    if problem.instructions.in_terms_of is not None:
        return in_letters(problem, lambda sample: _Work(sample, goal, wanted, budget).worked())
    outcome = _Work(problem, goal, wanted, budget).outcome()
    if outcome.finding != "found" and problem.doubts:  # the guess may be what is at fault
        return Outcome("none", message=" ".join([*problem.doubts, outcome.message]))
    if outcome.finding != "found" or problem.label or problem.goals[1:]:
        return outcome
    return replace(outcome, doubts=(*outcome.doubts, *_unused(problem, outcome)))


def _unused(problem: Problem, outcome: Outcome) -> list[str]:
    """A goal that needs none of another thing's measures may be tied to the wrong thing."""

    def owners(givens: Sequence[Given]) -> set[str]:
        sides = [side for g in givens if isinstance(g.fact, Equation) for side in g.fact]
        return {q.names[0] for q in quantities(*sides) if q.kind == "attribute"}

    worded = [given for given in problem.givens if given.source == "question"]
    asked = {q.names[0] for goal in problem.goals if goal.value for q in quantities(goal.value)}
    is_plain = asked <= owners(worded) and not any(name.startswith("new ") for name in asked)
    unused = owners(worded) - owners(outcome.rests_on) if outcome.rests_on and is_plain else set()
    return [f"The answer uses no measure of the {name}: check the goal." for name in sorted(unused)]


class _Work:
    def __init__(self, problem: Problem, goal: Goal, wanted: Expr, budget: Budget) -> None:
        self._problem, self._goal, self._wanted, self._budget = problem, goal, wanted, budget
        self._things: Mapping[str, Thing] = {thing.name: thing for thing in problem.things}
        self._stated = [
            Rule(given.fact, "Given", given)
            for given in problem.givens
            if isinstance(given.fact, Equation)
        ] + [Rule(*link) for thing in problem.things for link in thing.links]
        self._formulas = formulas(self._things) + [
            Rule(*link)
            for thing in problem.things
            if thing.parts
            for link in compounds.links(thing, self._things)
        ]
        self._rivals: list[Instance] = []
        self._deductions: list[Deduction] = []

    def worked(self) -> Worked:
        outcome, factor = self.outcome(), self._in_unit(1.0)[0]
        wanted = self._wanted if factor == 1 else multiply(self._wanted, number(factor))
        return outcome, self._deductions, wanted

    def outcome(self) -> Outcome:
        for left, right in (rule.equation for rule in self._stated if rule.is_value):
            if (
                left[0] == "attribute"
                and (constant(right) or 0) <= 0
                and "diagonals" not in spelt(left)
            ):
                return Outcome(
                    "conflict", engines=1, message=f"The {spelt(left)} must be positive."
                )
        if direct := self._direct():
            return direct
        instances = self._built()
        if not instances:
            return self._unbuilt()
        instances = self._usual(instances)
        if len(values := self._values(instances)) > 1:
            return self._open(instances, values)
        derivation = self._derived(instances)
        if len(values := self._values(self._usual(instances + self._rivals))) > 1:
            return self._open(instances * 2 + self._rivals, values)
        if derivation is None:
            return self._measured(values[0])
        return self._compared(derivation, instances[0])

    def _direct(self) -> Outcome | None:
        """Where the formulas leave no choice, one instance that meets the givens is enough."""
        derivation = self._derivation(None)
        if not derivation.reach(quantities(self._wanted)) or derivation.has_chosen:
            return None
        derivation.reach(self._named(), is_thorough=False)
        equations = [rule.equation for rule in self._stated]
        construction = Construction(self._things, equations, self._wanted, self._budget)
        instance = construction.near({q: found.value for q, found in derivation.known.items()})
        if instance is None:
            return None
        ordered = self._derivation(instance)
        is_reached = ordered.reach(quantities(self._wanted)) and not ordered.has_chosen
        outcome = self._compared(ordered if is_reached else derivation, instance)
        return outcome if outcome.finding != "none" else None

    def _compared(self, derivation: Derivation, instance: Instance) -> Outcome:
        value, values = self._value(derivation, self._wanted), [instance.value(self._wanted)]
        slack = 1 if self._wanted[0] in ("floor", "ceil") else 0
        if not math.isclose(value, values[0], rel_tol=_AGREE, abs_tol=slack + 1e-6):
            message = (
                f"The formulas give {decimal(value)}, but the construction {decimal(values[0])}."
            )
            return Outcome("none", message=message)
        return self._found(derivation, instance, engines=2)

    def _built(self, *more: Equation) -> list[Instance]:
        equations = [*(rule.equation for rule in self._stated), *more]
        return Construction(self._things, equations, self._wanted, self._budget).instances()

    def _usual(self, instances: list[Instance]) -> list[Instance]:
        """Those in which a length is no less than its width, if that leaves one answer."""
        pairs = [
            (attribute(name, larger), attribute(name, smaller))
            for name, thing in self._things.items()
            for larger, smaller in SHAPES[thing.shape].usually
        ]
        if len(instances) < 2 or not pairs or len(self._values(instances)) > 2:
            return instances
        usual = [i for i in instances if all(i(a) >= i(b) * (1 - _AGREE) for a, b in pairs)]
        return usual or instances

    def _values(self, instances: Sequence[Instance], expr: Expr | None = None) -> list[float]:
        """The different values that an expression has in some instances."""
        found: list[float] = []
        for value in sorted(instance.value(expr or self._wanted) for instance in instances):
            if not found or not math.isclose(value, found[-1], rel_tol=_AGREE, abs_tol=1e-6):
                found.append(value)
        return found

    def _derivation(self, instance: Instance | None, is_as_stated: bool = False) -> Derivation:
        def choose(unknown: Quantity, roots: Sequence[float]) -> float:
            if instance is None:
                return roots[0]
            best = min(roots, key=lambda root: abs(root - instance(unknown)))
            for root in roots:
                if root != best and not is_as_stated:
                    self._rivals += self._built(Equation(unknown, number(root)))[:1]
            return best

        rules = self._stated + (
            ranked(self._formulas, instance.value) if instance else self._formulas
        )
        if is_as_stated and self._problem.instructions.pi:
            rules = with_pi(rules, self._problem.instructions.pi)
        return Derivation(self._things, rules, choose, self._budget)

    def _derived(self, instances: list[Instance]) -> Derivation | None:
        """A derivation of the goal. A size that it doesn't depend on is given a handy value."""
        for _ in range(_SUPPOSITIONS + 1):
            derivation = self._derivation(instances[0])
            if derivation.reach(quantities(self._wanted)):
                if len(self._values(self._usual([instances[0], *self._rivals]))) > 1:
                    return derivation
                usual = self._usual([instances[0], *self._rivals])[0]
                if usual is instances[0]:
                    return derivation
                instances[:], self._rivals = [usual], []
                continue
            if not (loose := self._loose(instances)):
                return None
            for size in (10.0, float(f"{instances[0](loose[0]):.2g}")):
                supposition = Equation(loose[0], number(size))
                if supposed := self._built(supposition):
                    reason = "The answer is the same for any size, so take this one"
                    self._stated.append(Rule(supposition, reason))
                    instances[:] = supposed
                    break
        return None

    def _loose(self, instances: Sequence[Instance]) -> list[Quantity]:
        """The attributes that the givens leave free, of the things that the goal is about first."""
        asked = [q.names[0] for q in quantities(self._wanted)]
        return [
            attribute(name, own)
            for name in sorted(self._things, key=lambda name: name not in asked)
            for shape in [SHAPES[self._things[name].shape]]
            for own in shape.defining or [q.names[1] for q in self._named() if q.names[0] == name]
            if len(self._values(instances, attribute(name, own))) > 1
        ]

    def _named(self) -> list[Quantity]:
        sides = [side for rule in self._stated for side in rule.equation]
        return [q for q in quantities(*sides, self._wanted) if q.kind == "attribute"]

    def _open(self, instances: Sequence[Instance], values: list[float]) -> Outcome:
        if len(values) == 2 and len(instances) > 2:
            one, other = (decimal(self._in_unit(value)[0]) for value in values)
            message = f"The givens fit two shapes: {self._goal.name} is {one} or {other}."
            return Outcome("free", engines=1, message=message)
        loose = [q for q in self._loose(instances) if q != self._wanted]
        missing = f" Give the {full_name(loose[0])}." if loose else ""
        message = f"The givens don't fix {self._goal.name}.{missing}"
        return Outcome("free", engines=1, message=message)

    def _unbuilt(self) -> Outcome:
        """Nothing meets the givens exactly: they conflict, or were rounded for print."""
        if loose := self._with_a_loose_apothem():
            return loose
        if rule := self._derivation(None, is_as_stated=True).broken():
            stated = " = ".join(map(spelt, rule.equation))
            why = "" if rule.given else f" ({rule.reason})"
            message = f"The givens are impossible: they break {stated}{why}."
            return Outcome("conflict", engines=2, message=message)
        derivation = self._derivation(None)
        equations = [rule.equation for rule in self._stated]
        construction = Construction(self._things, equations, self._wanted, self._budget, _ROUNDED)
        if (
            not derivation.reach(quantities(self._wanted))
            or derivation.has_chosen
            or not (rough := construction.instances())
        ):
            return Outcome("none", message="No shape could be built from the givens.")
        found = self._found(derivation, rough[0], engines=1)
        return replace(found, assumptions=(_ROUGH,))

    def _with_a_loose_apothem(self) -> Outcome | None:
        """Books give a regular polygon both a side and an apothem that hardly fit each other."""
        apothems = [
            r for r in self._stated if r.is_value and spelt(r.equation.left).startswith("apothem")
        ]
        derivation = self._derivation(None)
        if len(apothems) != 1 or not derivation.reach(quantities(self._wanted)):
            return None
        others = [rule.equation for rule in self._stated if rule is not apothems[0]]
        instances = Construction(self._things, others, self._wanted, self._budget).instances()
        name, stated = apothems[0].equation
        if derivation.has_chosen or len(true := self._values(instances, name)) != 1:
            return None
        error = abs((constant(stated) or 0) / true[0] - 1)
        found = self._found(derivation, instances[0], engines=1)
        if error < _ROUNDED_APOTHEM:
            return replace(found, assumptions=(_ROUGH,))
        doubt = f"The other givens make the apothem {decimal(true[0])}, not {spelt(stated)}."
        return replace(found, doubts=(doubt,)) if error < _LOOSE_APOTHEM else None

    def _measured(self, value: float) -> Outcome:
        if self._problem.instructions.pi:
            return Outcome("none", message="No formula was found to put that value of π into.")
        value, unit = self._in_unit(float(f"{value:.7g}"))
        given = tuple(rule.given for rule in self._stated if rule.given)
        return Outcome("found", engines=1, value=value, unit=unit, rests_on=given)

    def _found(self, derivation: Derivation, instance: Instance, engines: int) -> Outcome:
        wanted = self._wanted
        if pi := self._problem.instructions.pi:
            derivation, wanted = self._derivation(instance, True), taking_pi(wanted, pi)
            if not derivation.reach(quantities(wanted)):
                return Outcome("none", message="The givens don't fit that value of π.")
        deductions = self._deductions = derivation.leading_to(quantities(wanted))
        for deduction in deductions:
            count = deduction.value
            if (
                kind_of(deduction.unknown, self._things) == "count"
                and abs(count - round(count)) > 0.02
            ):
                message = f"The {full_name(deduction.unknown)} would be {decimal(count)}."
                return Outcome("conflict", engines=engines, message=message)
        worked = self._value(derivation, wanted)
        if not math.isfinite(worked):
            return Outcome("conflict", engines=1, message="The givens would divide by zero.")
        value, unit = self._in_unit(worked)
        writer = Writer(self._things, deductions, self._problem.unit)
        steps = writer.steps()
        if not isinstance(wanted, Quantity):
            own = self._own_unit() or unit
            steps.append(
                writer.last_step(
                    self._goal.name.removeprefix("the ").split(", ")[0]
                    if self._goal.name.startswith("the ")
                    else spelt(wanted),
                    wanted,
                    worked,
                    own,
                )
            )
        if value != worked:
            statement = f"{decimal(worked, 4)} {self._own_unit()} = {decimal(value, 4)} {unit}"
            steps.append(Step(statement=statement, reason="Converting the unit"))
            wanted = multiply(wanted, number(value / worked))
        program, numbers = writer.program(wanted, value)
        return Outcome(
            "found",
            engines=engines,
            value=value,
            unit=unit,
            steps=tuple(dict.fromkeys(steps)),
            program=program,
            numbers=numbers,
            rests_on=tuple(r.given for d in deductions for r in d.rules if r.given),
            drawing=self._drawn(instance),
        )

    def _drawn(self, instance: Instance) -> Diagram | None:
        """The things with their stated values, unless the question has a figure of its own."""
        if any(given.elements for given in self._problem.givens):
            return None
        labels = {
            left.names: with_unit(
                spelt(right), unit_of(kind_of(left, self._things), self._problem.unit)
            )
            for left, right in (
                rule.equation for rule in self._stated if rule.is_value and rule.given
            )
            if isinstance(left, Quantity) and left.kind == "attribute"
        }
        return drawing(self._problem.things, instance, labels)

    def _value(self, derivation: Derivation, expr: Expr) -> float:
        value = constant(
            rewrite(expr, lambda q: number(0)._replace(value=derivation.known[q].value))
        )
        return float(f"{value:.14g}")

    def _own_unit(self) -> str | None:
        """The unit that the goal comes out in, where it is a length, area, volume or angle."""
        kinds = {kind_of(quantity, self._things) for quantity in quantities(self._wanted)}
        kind = self._goal.kind or (kinds.pop() if len(kinds) == 1 else "")
        return unit_of(kind, self._problem.unit) if kind in (*POWERS, "angle") else None

    def _in_unit(self, value: float) -> tuple[float, str | None]:
        own, asked = self._own_unit(), self._goal.unit
        if own and asked and own != asked:
            return float(f"{converted(value, own, asked):.14g}"), asked
        return value, asked or own
