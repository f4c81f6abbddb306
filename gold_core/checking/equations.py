"""Judging a student's equations in turn, remembering their letters, roundings and errors."""

from __future__ import annotations

import math
from dataclasses import dataclass, field, replace
from itertools import combinations, pairwise

import numpy as np

from gold_core.algebra.expressions import (
    Equation,
    Expr,
    Operation,
    Quantity,
    constant,
    divide,
    number,
    quantities,
    substitute,
    subtract,
)
from gold_core.checking import wording
from gold_core.checking.findings import Finding, Standing
from gold_core.checking.fitting import Leeway, compute, fit, numbers_in, roots, spread
from gold_core.checking.measures import Measure
from gold_core.checking.names import Name, points_in, resolve
from gold_core.checking.reading.chains import Chain
from gold_core.checking.reference import Reference
from gold_core.checking.slips import slip_in_value, slip_in_working
from gold_core.checking.trails import Trail, Values, origin
from gold_core.reasoning.facts import Fact, length
from gold_core.reasoning.polygons import sides

Names = dict[Expr, Name]


@dataclass
class Working:
    """One student's work so far. Its fields are replaced and never changed, so a copy is cheap."""

    reference: Reference
    resolved: dict[tuple[str, bool], Name]  # shared by a whole class
    line: int = 0
    defined: dict[Expr, Name] = field(default_factory=dict)  # by `let`
    held: dict[Expr, Name] = field(default_factory=dict)  # the values that their own names have
    own: frozenset[str] = frozenset()  # letters and points to which they gave a meaning
    roundings: dict[float, float] = field(default_factory=dict)  # as written, and unrounded
    trails: tuple[Trail, ...] = ()
    unsolved: tuple[Expr, Equation] | None = None  # the last equation, if it has one unknown
    has_chosen: bool = False  # whether they set a value that the givens leave open

    def copy(self) -> Working:
        """A copy in which a reading can be tried."""
        return replace(self)

    def meaning(self, name: Expr) -> Name:
        """What a name may mean, before any value that the student has given it."""
        assert isinstance(name, Quantity)
        text = name.names[0]
        key = text, text in self.own or not self.own.isdisjoint(points_in(text))
        if key not in self.resolved:
            self.resolved[key] = resolve(text, self.reference, is_own=key[1])
        return self.defined.get(name) or self.resolved[key]

    def define(self, name: Expr, meant: Expr) -> None:
        """Let a letter of the student's own stand for a quantity."""
        assert isinstance(name, Quantity)
        self.defined = self.defined | {name: self.meaning(meant)}
        self.held = {other: value for other, value in self.held.items() if other != name}

    def judge(self, chain: Chain) -> list[Finding]:
        """Each calculation of a chain, and each term against the first that names a quantity."""
        leeway = self.leeway(chain)
        pairs = [(one, other) for one, other in pairwise(chain.terms) if _are_numbers(one, other)]
        run_ons = [(one, other) for one, other in pairs if _runs_on(one, other)]
        terms = list(chain.terms)
        if run_ons:
            restart = terms.index(run_ons[-1][1])
            terms = [t for t in terms[:restart] if not _are_numbers(t)] + terms[restart:]
        subject = next((term for term in terms if not _are_numbers(term)), None)
        findings = []
        for before, term in zip([None, *terms], terms, strict=False):
            is_worked_out = before is not None and _are_numbers(before, term)
            if subject is not None and term is not subject and not is_worked_out:
                findings.append(self.equate(Equation(subject, term), leeway))
        sums = [self._calculate(*pair, leeway) for pair in pairs if pair not in run_ons]
        if subject is not None and any(found.standing == Standing.FALSE for found in sums):
            if _are_numbers(terms[-1]):
                self.believe(Equation(subject, terms[-1]))
        return [_loosened(found) if chain.is_loose else found for found in findings + sums]

    def leeway(self, chain: Chain) -> Leeway:
        """How the numbers of a chain may be rounded."""
        reference = self.reference
        is_whole = reference.problem.places == 0
        return Leeway(reference.stated_numbers, reference.slack, chain.is_rounded, is_whole)

    def _calculate(self, one: Expr, other: Expr, leeway: Leeway) -> Finding:
        """Arithmetic is judged by itself, whatever the figure says."""
        equation, leeway = Equation(one, other), leeway._replace(slack=0.0)
        value, result = float(compute(one, {})), float(compute(other, {}))
        if fit(equation, self._unrounded(equation), leeway) is not None:
            self._note_rounding(other, float(compute(one, self._as_meant(one))))
            self.trails = tuple(trail.through(one, result) for trail in self.trails)
            return Finding(Standing.TRUE, wording.RIGHT_ARITHMETIC, facts=(equation,))
        self.trails += (Trail(self.line, {}, {result: (value,)}),)
        slip = slip_in_working(equation, {}, leeway, [])
        charge = wording.wrong_arithmetic(one, other, value)
        return Finding(Standing.FALSE, "", charge, "calculation", slip, facts=(equation,))

    def equate(self, equation: Equation, leeway: Leeway) -> Finding:
        """An equation that names at least one quantity."""
        meant: Names = {name: self.meaning(name) for name in quantities(*equation)}
        as_held = meant | {name: self.held[name] for name in meant if name in self.held}
        is_firm = any(name.is_firm for name in meant.values())
        before, self.unsolved = self.unsolved, None
        if len(meant) == 1 and not _is_solved(equation):
            self.unsolved = next(iter(meant)), equation
        if before and list(meant) == [before[0]] and not is_firm:
            if slip := self._slip_in_algebra(before, equation, as_held[before[0]], leeway):
                return slip
        is_confirmed = all(m.words for name in as_held.values() for m in name.meanings[:1])
        for names in [as_held] * (is_firm or is_confirmed) + [meant]:
            is_guess = any(not n.is_firm and len(n.meanings) > 3 for n in names.values())
            options = _values(names) | self._unrounded(equation)
            choice = fit(equation, options, leeway._replace(is_strict=is_guess))
            if choice is not None:
                chosen = {name: names[name].meanings[choice[name]] for name in names}
                return self._holds(equation, chosen, is_firm)
        return self._fails(equation, meant, as_held, leeway)

    def _slip_in_algebra(
        self, before: tuple[Expr, Equation], equation: Equation, held: Name, leeway: Leeway
    ) -> Finding | None:
        """An equation in one unknown must keep a root of the one just before it."""
        name, earlier = before
        values = tuple(roots(earlier, name, {}))
        options = {name: (*values, *(m.value for m in held.meanings[:1]))}
        if not values or fit(equation, options | self._unrounded(equation), leeway) is not None:
            return None
        found = roots(equation, name, {})
        if not found:
            return None
        self.trails += (Trail(self.line, {self._key(name): tuple(found)}, {found[0]: values[:1]}),)
        self.held = self.held | {name: _numbers(found)}
        slip = slip_in_value("", found[0], values[0], has_circles=False)
        charge = wording.wrong_algebra(name, values[0])
        return Finding(Standing.FALSE, "", charge, "calculation", slip)

    def _holds(self, equation: Equation, chosen: dict[Expr, Measure], is_firm: bool) -> Finding:
        fact = _in_the_figure(equation, chosen)
        if is_firm and not self._is_settled(fact):
            return self._open(fact)
        vague = {name: m for name, m in chosen.items() if not self.meaning(name).is_firm}
        if len(vague) == 1:
            self.held = self.held | {name: Name((measure,)) for name, measure in vague.items()}
        values = {name: measure.value for name, measure in chosen.items()}
        for side, other in (equation, equation[::-1]):
            self._note_rounding(side, float(compute(other, values)))
        comment = wording.holds(equation, chosen, vague, self.reference.is_fixed)
        return Finding(Standing.TRUE, comment, facts=(fact,))

    def _fails(self, equation: Equation, meant: Names, as_held: Names, leeway: Leeway) -> Finding:
        is_firm = any(name.is_firm for name in meant.values())
        is_assigned = not is_firm and equation.left in meant
        names = as_held | ({equation.left: meant[equation.left]} if is_assigned else {})
        vague = [n for n in names if not names[n].is_firm and (not is_firm or n not in self.held)]
        is_sure = not vague and not _is_formula(equation)
        chosen = {n: name.meanings[0] for n, name in names.items() if name.meanings}
        fact = _in_the_figure(equation, chosen)
        if is_sure and not self._is_settled(fact):
            self.believe(equation)
            return self._open(fact)
        if is_firm and len(vague) == 1 and self._names_anew(equation, vague[0], chosen):
            return Finding(Standing.TRUE, wording.DEFINITION)
        options = _values(names)
        keys = {name: self._key(name) for name in names}
        follows = origin(self.trails, equation, options, keys, leeway)
        radii = [measure.value for measure in self.reference.of_kinds(["radius"])]
        has_circles = bool(self.reference.figure.circles)
        narrowed = options if is_sure else {n: v[:1] for n, v in options.items()}
        slip = slip_in_working(equation, narrowed, leeway, radii * has_circles)
        self.believe(equation)
        if len(names) == 1 and chosen and not slip:
            ((name, measure),) = chosen.items()
            for value in roots(equation, name, {})[:1]:
                slip = slip_in_value(self.kind_of(measure), value, measure.value, has_circles)
        if not is_sure:
            comment, charge = wording.unmatched(equation, vague, self.reference.doubt)
            return Finding(Standing.UNMATCHED, comment, charge, "value", slip, follows)
        if self.reference.looks_so(fact):
            return Finding(
                Standing.FALSE, "", wording.ONLY_DRAWN, "drawing", None, follows, (fact,)
            )
        charge = wording.fails(equation, chosen)
        return Finding(Standing.FALSE, "", charge, "value", slip, follows, (fact,))

    def _names_anew(self, equation: Equation, name: Expr, chosen: dict[Expr, Measure]) -> bool:
        """Bind a new letter that an equation ties linearly to what the givens leave open."""
        others = {other: measure for other, measure in chosen.items() if other != name}
        gap = subtract(*_in_the_figure(equation, others))
        at = [substitute(gap, {name: number(value)}) for value in (0, 1, 2)]  # type: ignore[dict-item]
        scene = self.reference.scene
        if scene is None or scene.is_fixed(at[1]):
            return False
        first, second, third = map(scene.value, at)
        if not math.isclose(second - first, third - second) or first == second:
            return False
        meant = divide(at[0], subtract(at[0], at[1]))
        self.defined = self.defined | {
            name: Name((Measure(meant, scene.value(meant), "itself"),), True)
        }
        return True

    def _open(self, fact: Equation) -> Finding:
        if self.has_chosen:
            return Finding(Standing.UNKNOWN, "This rests on a value that the student chose.")
        return wording.not_given(fact, self.reference.looks_so(fact))

    def _is_settled(self, fact: Equation) -> bool:
        """Whether the givens make an equation hold, or fail, however the figure is drawn."""
        scene = self.reference.scene
        if scene is None or scene.is_fixed(subtract(*fact)):
            return True
        return abs(scene.value(fact.right)) > 1e-9 and scene.is_fixed(divide(*fact))

    def believe(self, equation: Equation) -> None:
        """Start the trail of a wrong equation: what it makes each name, the others being right."""
        names = {name: self.held.get(name) or self.meaning(name) for name in quantities(*equation)}
        beliefs: dict[Expr, Values] = {}
        corrections: dict[float, Values] = {}
        for name in names:
            meant = self.meaning(name)
            values = _implied(equation, name, names)
            true = tuple(m.value for m in meant.meanings)
            beliefs[self._key(name)] = values
            corrections |= dict.fromkeys(values[:3], true)
            if values and meant.is_firm:
                self._spread(meant.meanings[0], values[0], beliefs, corrections)
            elif values and (len(names) == 1 or name == equation.left) and len(values) <= 3:
                self.held = self.held | {name: _numbers(list(values))}
        if len(names) == 1 and _are_numbers(equation.right):
            true_side = {n: m.meanings[0].value for n, m in names.items() if m.is_firm}
            if true_side:
                corrections.setdefault(
                    float(compute(equation.right, {})), (float(compute(equation.left, true_side)),)
                )
        self.trails += (Trail(self.line, beliefs, corrections),)

    def believe_facts(self, facts: tuple[Fact, ...]) -> None:
        """Start the trail of a wrong relation, from the equations that it implies."""
        for equation in (implied for fact in facts for implied in _equations_of(fact)):
            names = {q: Name(tuple(self.reference.measure(q)), True) for q in quantities(*equation)}
            beliefs = {name: _implied(equation, name, names) for name in names}
            corrections: dict[float, Values] = {}
            for name, values in list(beliefs.items()):
                for value, measure in zip(values, names[name].meanings[:1], strict=False):
                    corrections.setdefault(value, (measure.value,))
                    self._spread(measure, value, beliefs, corrections)
            self.trails += (Trail(self.line, beliefs, corrections),)

    def _spread(
        self,
        measure: Measure,
        value: float,
        beliefs: dict[Expr, Values],
        corrections: dict[float, Values],
    ) -> None:
        """Carry a wrong value to the labels that hold it, and to the angles beside it."""
        for given in self.reference.problem.equations:
            parts = quantities(*given)
            if len(parts) == 2 and measure.expr in parts:
                (other,) = set(parts) - {measure.expr}
                for believed in roots(given, other, {measure.expr: value})[:1]:
                    beliefs.setdefault(other, (believed,))
                    true = tuple(found.value for found in self.reference.measure(other))
                    corrections.setdefault(believed, true)
        if self.kind_of(measure) in ("angle", "arc"):
            for turn, factor in ((180, -1), (90, -1), (0, 2), (0, 0.5)):
                corrections.setdefault(turn + factor * value, (turn + factor * measure.value,))

    def kind_of(self, measure: Measure) -> str:
        """The kind of quantity that a measure is; a letter is of the kind that it labels."""
        labelled = (eq.left for eq in self.reference.problem.equations if eq.right == measure.expr)
        found = quantities(next(labelled, measure.expr))
        return found[0].kind if found else ""

    def _key(self, name: Expr) -> Expr:
        """One key for all the spellings of a name."""
        meant = self.meaning(name)
        return meant.meanings[0].expr if meant.is_firm else name

    def _unrounded(self, equation: Equation) -> dict[Expr, Values]:
        return {
            written: (written.value, self.roundings[written.value])
            for written in numbers_in(*equation)
            if written.value in self.roundings
        }

    def _as_meant(self, expr: Expr) -> dict[Expr, float]:
        return {n: self.roundings[n.value] for n in numbers_in(expr) if n.value in self.roundings}

    def _note_rounding(self, written: Expr, value: float) -> None:
        rounded = constant(written)
        if rounded is not None and 1e-6 < abs(rounded - value) < 0.1 * abs(value):
            self.roundings = self.roundings | {rounded: value}


def _equations_of(fact: Fact) -> list[Equation]:
    if isinstance(fact, Equation):
        return [fact]
    if fact.predicate == "midpoint":
        (middle,), (a, b) = fact.parts
        return [Equation(length(a, middle), length(middle, b))]
    if fact.predicate not in ("similar", "congruent"):
        return []
    pairs = [(length(*a), length(*b)) for a, b in zip(*map(sides, fact.parts), strict=True)]
    if fact.predicate == "congruent":
        return [Equation(*pair) for pair in pairs]
    return [Equation(divide(*a), divide(*b)) for a, b in combinations(pairs, 2)]


def _are_numbers(*terms: Expr) -> bool:
    return not quantities(*terms)


def _runs_on(one: Expr, other: Expr) -> bool:
    """Whether a term goes on from the result of the last, as in `180 − 40 = 140 / 2 = 70`."""
    value = float(compute(one, {}))
    if math.isclose(value, float(compute(other, {})), rel_tol=0.01):
        return False
    while isinstance(other, Operation) and isinstance(one, Operation) and other.operands[1:]:
        other = other.operands[0]
        if math.isclose(value, float(compute(other, {})), rel_tol=0.005):
            return True
    return False


def _is_solved(equation: Equation) -> bool:
    return any(isinstance(a, Quantity) and _are_numbers(b) for a, b in (equation, equation[::-1]))


def _is_formula(equation: Equation) -> bool:
    """Whether an equation may be a formula quoted in its usual letters, as `a² + b² = c²` is."""
    letters = {name.names[0] for name in quantities(*equation)}
    return len(letters) > 2 and letters <= set("abchlrsw")


def _values(names: Names) -> dict[Expr, Values]:
    return {key: tuple(m.value for m in name.meanings) for key, name in names.items()}


def _numbers(values: list[float]) -> Name:
    """Values that the student has given a name, and that match nothing in the figure."""
    return Name(tuple(Measure(number(value), value) for value in values))


def _implied(equation: Equation, name: Expr, names: Names) -> Values:
    """The values that an equation gives a name. A formula gives its subject many."""
    others = {other: values for other, values in _values(names).items() if other != name}
    if not all(others.values()):
        return ()
    if all(len(values) == 1 or names[other].is_firm for other, values in others.items()):
        return tuple(roots(equation, name, {other: values[0] for other, values in others.items()}))
    values = spread(others) if name == equation.left else None
    return tuple(np.ravel(compute(equation.right, values))[:2000].tolist()) if values else ()


def _in_the_figure(equation: Equation, chosen: dict[Expr, Measure]) -> Equation:
    exprs = {name: measure.expr for name, measure in chosen.items()}
    return Equation(*(substitute(side, exprs) for side in equation))  # type: ignore[arg-type]


def _loosened(finding: Finding) -> Finding:
    """A claim that may have been misread is wrong only if a wrong line follows from it."""
    if finding.standing <= Standing.UNMATCHED:
        return finding
    return finding._replace(standing=Standing.UNMATCHED, comment=wording.UNSURE)
