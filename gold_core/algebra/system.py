"""Solving equations one unknown at a time, the shortest reasoning first, keeping every reason."""

import heapq
import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import suppress
from copy import copy
from itertools import count

import numpy as np

from gold_core.algebra import polynomials as poly
from gold_core.algebra.atoms import Atoms, arguments_for, atoms_of
from gold_core.algebra.claims import Claim, Ledger, trail_of
from gold_core.algebra.echelon import Echelon
from gold_core.algebra.expressions import (
    Equation,
    Expr,
    Operation,
    Quantity,
    constant,
    evaluate,
    number,
    quantities,
)
from gold_core.algebra.polynomials import Monomial, Polynomial

Support = frozenset[Claim]
# Picks the value of an unknown from the roots of its equation, or None if none will do.
Chooser = Callable[[Expr, Sequence[float]], float | None]

_DISAGREEMENT = 0.03  # relative; rounded data may differ by less
_ELIMINATIONS = 3


class System:
    """Equations, and the values that they have given so far.

    `propagate` solves the equations that have one unknown. `eliminate` combines the others.
    `conflicts` gathers the sets of claims that can't all hold. `tick` is called often, and may
    raise to stop the work.
    """

    def __init__(
        self, ledger: Ledger, choose: Chooser, tick: Callable[[], None] = lambda: None
    ) -> None:
        self._tick = tick
        self.values: dict[Expr, float] = {}
        self.reasons: dict[Expr, Support] = {}
        self.conflicts: list[Support] = []
        self._ledger, self._choose, self._atoms = ledger, choose, Atoms()
        self._open: dict[Claim, list[Quantity | Operation]] = {}
        self._watching: dict[Expr, list[Claim]] = {}
        self._functions: dict[Quantity, list[Operation]] = defaultdict(list)
        self._polynomials: dict[Claim, tuple[Polynomial, Support]] = {}
        self._queue: list[tuple[int, int, Claim | tuple[Polynomial, Support]]] = []
        self._tickets = count()
        self._linear: Echelon[Support] = Echelon(self._rank, tick)
        self._curved: Echelon[Support] = Echelon(self._rank, tick)
        self._forms: dict[Expr, Hashable] = {}

    def copy(self, ledger: Ledger, tick: Callable[[], None]) -> "System":
        """A system that can be added to without changing this one."""
        twin = copy(self)
        for name, held in vars(self).items():
            if isinstance(held, dict | list):
                setattr(twin, name, held.copy())
        twin._watching = {atom: list(claims) for atom, claims in self._watching.items()}
        twin._functions.update((q, list(found)) for q, found in self._functions.items())
        twin._ledger, twin._tick, twin._atoms = ledger, tick, self._atoms.copy()
        twin._tickets = count(1 + max((entry[1] for entry in self._queue), default=0))
        twin._linear, twin._curved = self._linear.reader(tick), self._curved.reader(tick)
        return twin

    def add(self, claim: Claim) -> None:
        """Take in a claim whose fact is an equation."""
        self._open[claim] = list(dict.fromkeys(atoms_of(*claim.fact)))
        for atom in self._open[claim]:
            self.mention(atom)
            self._watching[atom].append(claim)
        self._offer(claim)

    def mention(self, atom: Expr) -> None:
        """Take in an atom, whether or not an equation has it."""
        if atom not in self._watching:
            self._watching[atom] = []
            if isinstance(atom, Operation):
                for quantity in quantities(atom):
                    self._functions[quantity].append(atom)
                self._evaluate(atom)

    def claim_of(self, atom: Expr) -> Claim:
        """The claim of an atom's value."""
        return self._stated(atom, self.values[atom], self.reasons[atom])

    @property
    def mentioned(self) -> Iterable[Expr]:
        """The atoms of all the equations so far."""
        return self._watching.keys()

    def propagate(self, until: Expr | None = None) -> bool:
        """Solve whatever has one unknown, cheapest first. Returns whether a value was found."""
        before = len(self.values)
        while self._queue and until not in self.values:
            entry = heapq.heappop(self._queue)[2]
            if not isinstance(entry, Claim):
                self._solve(*entry)
            elif any(atom not in self.values for atom in self._open[entry]):
                self._solve(*self._polynomial(entry))
        return len(self.values) > before

    def eliminate(self) -> None:
        """Combine the equations that have several unknowns, and queue what they fix."""
        self._linear, self._forms = Echelon(self._rank, self._tick), {}
        rows = self._rows()
        for polynomial, support in rows:
            if poly.degree(polynomial) == 1:
                self._insert(polynomial, support)
        for _ in range(_ELIMINATIONS):
            with suppress(poly.TooLarge):
                if not self._straighten([row for row in rows if poly.degree(row[0]) > 1]):
                    break
        self._queue_fixed()

    def _rows(self) -> list[tuple[Polynomial, Support]]:
        """The unsolved equations: first those among variables and what they label, then by cost."""
        pending = [c for c, atoms in self._open.items() if any(a not in self.values for a in atoms)]
        rows = [self._polynomial(claim) for claim in pending]
        unknowns = [poly.unknowns(polynomial) for polynomial, _ in rows]
        labelled = set().union(*(found for found in unknowns if any(map(self._is_variable, found))))
        ranks = [
            (not found <= labelled, trail_of(support).bit_count())
            for found, (_, support) in zip(unknowns, rows, strict=True)
        ]
        return [rows[n] for n in sorted(range(len(rows)), key=ranks.__getitem__)]

    def _queue_fixed(self) -> None:
        """Queue what the linear equations fix. A variable goes before what is as hard to find."""
        supports = {
            lead: _union(self._linear.fewest_sources({lead: 1}))
            for lead, row in self._linear.rows.items()
            if row.keys() <= {lead, ()}
        }
        costs = {lead: trail_of(support).bit_count() for lead, support in supports.items()}
        limit = min((costs[lead] for lead in costs if self._is_variable(lead[0])), default=math.inf)
        for lead, support in supports.items():
            if costs[lead] < limit or self._is_variable(lead[0]):
                self._enqueue(dict(self._linear.rows[lead]), support)

    def form(self, atom: Quantity) -> Hashable:
        """A key that two quantities share if the last elimination made them equal."""
        if atom in self.values:
            return round(self.values[atom], 7)
        if atom not in self._forms:
            left = self._linear.remainder({(self._atoms.number(atom),): 1.0})
            terms = frozenset((monomial, round(c, 7)) for monomial, c in left.items())
            self._forms[atom] = terms if left.keys() - {()} else round(left.get((), 0.0), 7)
        return self._forms[atom]

    def support_for(self, equation: Equation) -> Support | None:
        """The claims from which an equation follows, as of the last elimination."""
        self._tick()
        try:
            polynomial = self._atoms.polynomial(equation, self.values)
            left, used = self._linear.substituted(polynomial)
        except poly.TooLarge:
            return None
        if poly.degree(left) > 1:
            left = poly.without_common_factor(left, self._is_nonzero)
            used.update(self._curved.sources(left))
            left = self._curved.remainder(left)
        if any(abs(coefficient) > 1e-6 for coefficient in left.values()):
            return None
        return _union(used) | self._reasons_for(atoms_of(*equation))

    def violations(self) -> list[Support]:
        """The sets of claims that conflict, among them each equation that the values break."""
        broken = []
        for claim, atoms in self._open.items():
            if all(atom in self.values for atom in atoms):
                with np.errstate(all="ignore"):
                    left, right = (
                        evaluate(s, lambda q: self.values.get(q, math.nan)) for s in claim.fact
                    )
                if abs(left - right) > _allowance(claim.fact, left, right):
                    broken.append(self._reasons_for(atoms) | {claim})
        return self.conflicts + broken

    def _rank(self, monomial: Monomial) -> tuple[int, bool, Monomial]:
        """Higher powers are eliminated first, and variables last."""
        return len(monomial), not self._is_variable(monomial[0]), monomial

    def _is_variable(self, unknown: int) -> bool:
        return self._atoms.all[unknown][0] == "variable"

    def _is_nonzero(self, unknown: int) -> bool:
        return isinstance(self._atoms.all[unknown], Quantity) and not self._is_variable(unknown)

    def _reasons_for(self, atoms: Iterable[Expr]) -> Support:
        return _union(self.reasons[atom] for atom in atoms if atom in self.reasons)

    def _polynomial(self, claim: Claim) -> tuple[Polynomial, Support]:
        if claim not in self._polynomials:
            self._tick()
            polynomial: Polynomial = {}
            with suppress(poly.TooLarge):
                polynomial = self._atoms.polynomial(claim.fact, self.values)
            polynomial = poly.without_common_factor(polynomial, self._is_nonzero)
            self._polynomials[claim] = polynomial, self._reasons_for(self._open[claim]) | {claim}
        return self._polynomials[claim]

    def _offer(self, claim: Claim) -> None:
        """Queue an equation if it has one unknown left."""
        self._polynomials.pop(claim, None)
        atoms = self._open[claim]
        if sum(atom not in self.values for atom in atoms) == 1:
            cost = (claim.trail | trail_of(self._reasons_for(atoms))).bit_count()
            heapq.heappush(self._queue, (cost, next(self._tickets), claim))

    def _enqueue(self, polynomial: Polynomial, support: Support) -> None:
        cost = trail_of(support).bit_count() + 1
        heapq.heappush(self._queue, (cost, next(self._tickets), (polynomial, support)))

    def _solve(self, polynomial: Polynomial, support: Support) -> None:
        if len(found := poly.unknowns(polynomial)) != 1:
            return
        (unknown,) = found
        if (atom := self._atoms.all[unknown]) in self.values:
            return
        value = self._choose(atom, poly.real_roots(polynomial, unknown))
        if value is None:
            self.conflicts.append(support)
            return
        claim = self._stated(atom, value, support)
        self._record(atom, value, frozenset([claim]))
        if isinstance(atom, Operation):
            argument = atom.operands[0]
            if (size := self._choose(argument, arguments_for(atom, value))) is None:
                self.conflicts.append(frozenset([claim]))
            else:
                self.add(self._ledger.claim(Equation(argument, number(size)), [claim]))

    def _stated(self, atom: Expr, value: float, support: Support) -> Claim:
        """The claim that an atom has a value: the equation itself, if it says just that."""
        if len(support) == 1:
            (claim,) = support
            if claim.fact.left == atom and constant(claim.fact.right) is not None:
                return claim
        return self._ledger.claim(Equation(atom, number(value)), support)

    def _record(self, atom: Expr, value: float, support: Support) -> None:
        self.values[atom], self.reasons[atom] = value, support
        for claim in self._watching.get(atom, ()):
            self._offer(claim)
        for function in self._functions.get(atom, ()) if isinstance(atom, Quantity) else ():
            self._evaluate(function)

    def _evaluate(self, function: Operation) -> None:
        """Record a function's value, if its argument is known."""
        inner = quantities(function)
        if function not in self.values and all(quantity in self.values for quantity in inner):
            with np.errstate(all="ignore"):
                value = float(evaluate(function, self.values.__getitem__))
            if abs(value) < 1e14:
                self._record(function, value, self._reasons_for(inner))

    def _insert(self, polynomial: Polynomial, support: Support) -> bool:
        """Add a linear equation to the elimination. Returns whether it was new."""
        self._tick()
        left = self._linear.insert(polynomial, support)
        if left.keys() == {()}:
            size = max(abs(coefficient) for coefficient in polynomial.values())
            if abs(left[()]) > max(0.01 * size, 1e-6):
                self.conflicts.append(support | _union(self._linear.sources(polynomial)))
        return bool(left.keys() - {()})

    def _straighten(self, rows: list[tuple[Polynomial, Support]]) -> bool:
        """Put the linear forms into the other equations. Returns whether one became linear."""
        self._curved, gained = Echelon(self._rank, self._tick), False
        reduced = [(*self._linear.substituted(polynomial), support) for polynomial, support in rows]
        for polynomial, used, support in reduced:
            polynomial = poly.without_common_factor(polynomial, self._is_nonzero)
            self._tick()
            support |= _union(used)
            gained |= self._use(polynomial, support)
            if poly.degree(polynomial) > 1:
                self._curved.insert(polynomial, support)
        if gained or self._queue:
            return gained
        for lead, row in self._curved.rows.items():
            row = poly.without_common_factor(dict(row), self._is_nonzero)
            gained |= self._use(row, _union(self._curved.sources({lead: 1})))
        return gained

    def _use(self, polynomial: Polynomial, support: Support) -> bool:
        """Use an equation that is linear, has one unknown, or fixes the ratio of two."""
        if poly.degree(polynomial) <= 1:
            return poly.degree(polynomial) == 1 and self._insert(polynomial, support)
        found = sorted(poly.unknowns(polynomial))
        if len(found) == 1:
            self._enqueue(polynomial, support)
        elif len(found) == 2 and len(set(map(len, polynomial))) == 1:
            roots = [root for root in poly.real_roots(polynomial, found[0]) if root > 1e-9]
            if all(map(self._is_nonzero, found)) and len(roots) == 1:
                return self._insert({(found[0],): 1.0, (found[1],): -roots[0]}, support)
        return False


def _union(supports: Iterable[Support]) -> Support:
    return frozenset().union(*supports)


def _allowance(equation: Equation, left: float, right: float) -> float:
    """By how much rounded data may make an equation's sides differ."""
    is_sum = all(not isinstance(side, Operation) or side.operator == "+" for side in equation)
    return (_DISAGREEMENT / 3 if is_sum else _DISAGREEMENT) * max(abs(left), abs(right)) + 1e-6
