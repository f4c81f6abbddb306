"""What is known so far in one derivation, as the theorems ask for it."""

from collections.abc import Hashable, Iterable
from copy import copy
from functools import cached_property
from itertools import combinations, permutations

from gold_core.algebra.claims import Claim, Ledger, trail_of
from gold_core.algebra.expressions import Equation, Expr, Number, Quantity, degrees, rewrite
from gold_core.algebra.system import Chooser, System
from gold_core.budget import Budget
from gold_core.problem import polygons as poly
from gold_core.problem.boundaries import outlines_and_faces
from gold_core.problem.facts import Fact, Relation, length
from gold_core.problem.figure import Figure, Names
from gold_core.problem.predicates import PREDICATES

RIGHT = degrees(90)
_ROUGH = 5.0  # degrees of tolerance from which a figure is only a sketch


class Knowledge:
    """Relations and equations, each with its claim.

    `tolerance` is by how many degrees the figure's own angles may be off: tiny for a figure that
    the construction has redrawn. It only spares the search from trying what is plainly false.
    """

    def __init__(self, figure: Figure, choose: Chooser, tolerance: float, budget: Budget) -> None:
        self.figure, self.tolerance = figure, tolerance
        self.ledger = Ledger()
        self.system = System(self.ledger, choose, budget.check)
        self._claims: dict[Hashable, Claim] = {}
        self._relations: dict[str, dict[Hashable, Relation]] = {}
        self._fresh: dict[Hashable, Claim] = {}
        self._angles: dict[Names, Quantity] = {}

    def copy(self, budget: Budget) -> "Knowledge":
        """Knowledge that can be added to without changing this, counting against a budget."""
        twin = copy(self)
        twin.ledger = copy(self.ledger)
        twin.system = self.system.copy(twin.ledger, budget.check)
        twin._claims, twin._fresh = dict(self._claims), {}
        twin._relations = {name: dict(facts) for name, facts in self._relations.items()}
        return twin

    def learn(
        self, fact: Fact, premises: Iterable[Claim], origin: object, weight: int = 1
    ) -> Claim:
        """Record a fact with what it rests on."""
        claim = self.ledger.claim(fact, premises, origin, weight)
        self._claims[self._identity(fact)] = claim
        if isinstance(fact, Equation):
            self.system.add(claim)
        else:
            self._relations.setdefault(fact.predicate, {})[self._identity(fact)] = fact
        return claim

    def is_open(self, fact: Fact) -> bool:
        """Whether a fact is new, or so new that a shorter reason may still replace its first."""
        identity = self._identity(fact)
        return identity not in self._claims or identity in self._fresh

    def offer(self, fact: Fact, premises: list[Claim], origin: object, weight: int) -> bool:
        """Record a fact unless it has as short a reason already. Returns whether it did."""
        identity = self._identity(fact)
        rival = self._fresh.get(identity)
        if rival and rival.cost <= trail_of(premises).bit_count() + weight:
            return False
        self._fresh[identity] = self.learn(fact, premises, origin, weight)
        return True

    def end_round(self) -> None:
        """Let the reasons found so far stand."""
        self._fresh.clear()

    def justify(self, fact: Fact) -> Claim | None:
        """The cheapest claim of a fact: as recorded, or by algebra from what is."""
        recorded = self._claims.get(self._identity(fact))
        if isinstance(fact, Relation) or (recorded and not recorded.premises):
            return recorded
        support = self.system.support_for(fact)
        if support is None:
            return recorded
        if len(support) == 1 and isinstance(fact.right, Number) and fact.left in self.system.values:
            return next(iter(support))
        derived = self.ledger.claim(fact, support)
        if recorded and recorded.cost <= derived.cost:
            return recorded
        self._claims[self._identity(fact)] = derived
        return derived

    def _identity(self, fact: Fact) -> Hashable:
        if isinstance(fact, Equation):
            return frozenset(fact)
        return fact.predicate, PREDICATES[fact.predicate].canonical(self.figure, fact.parts)

    def relations(self, *predicates: str) -> list[Relation]:
        """The recorded relations that have one of some predicates."""
        return [
            fact for predicate in predicates for fact in self._relations.get(predicate, {}).values()
        ]

    def canonical(self, expr: Expr) -> Expr:
        """An expression with its angles named as this figure names them."""
        return rewrite(expr, self.figure.canonical)

    def restated(self, fact: Fact) -> Fact:
        """A fact with its angles named as this figure names them."""
        return Equation(*map(self.canonical, fact)) if isinstance(fact, Equation) else fact

    def angle(self, *points: str) -> Quantity:
        """An angle's measure."""
        if points not in self._angles:
            self._angles[points] = self.figure.angle(*points)
        return self._angles[points]

    def value(self, quantity: Quantity) -> float | None:
        """A quantity's value, if it has been found."""
        form = self.system.form(quantity)
        return form if isinstance(form, float) else None

    def equal(self, first: Quantity, second: Quantity) -> Equation | None:
        """The equation of two quantities, if it follows from what is known."""
        return (
            Equation(first, second) if self.system.form(first) == self.system.form(second) else None
        )

    def equal_lengths(self, first: Names, second: Names) -> Equation | None:
        """The equation of two segments, if it follows from what is known."""
        return self.equal(length(*first), length(*second))

    def measures(self, quantity: Quantity, size: float) -> Equation | None:
        """The equation that an angle or an arc has a size, if it follows from what is known."""
        return Equation(quantity, degrees(size)) if self.value(quantity) == size else None

    def right_angle(self, *points: str) -> Equation | None:
        """The equation that an angle is right, if it follows from what is known."""
        return self.measures(self.angle(*points), 90)

    def follows(self, left: Expr, right: Expr) -> Equation | None:
        """Any equation, if it follows from what is known."""
        equation = Equation(left, right)
        return None if self.system.support_for(equation) is None else equation

    def parallel(self, first: Names, second: Names) -> Relation | None:
        """The recorded relation that the lines of two segments are parallel."""
        claim = self._claims.get(self._identity(Relation("parallel", (first, second))))
        return claim.fact if claim else None

    def parallel_lines(self) -> list[tuple[Names, Names, Relation]]:
        """Each pair of parallel lines, as their points, with the relation that says so."""
        through = self.figure.line_through
        pairs = [
            (through(*f.parts[0]), through(*f.parts[1]), f) for f in self.relations("parallel")
        ]
        return [pair for pair in pairs if pair[0] and pair[1] and not set(pair[0]) & set(pair[1])]

    def midpoints(self, a: str, b: str) -> list[tuple[str, Equation]]:
        """The point that halves a segment, with the equation that says so; or nothing."""
        halves = ((m, self.equal_lengths((a, m), (m, b))) for m in self.figure.inner_points(a, b))
        return [(middle, equal) for middle, equal in halves if equal]

    def wanted(self, *kinds: str) -> list[Quantity]:
        """The quantities of some kinds that any equation speaks of."""
        atoms = self.system.mentioned
        return [atom for atom in atoms if isinstance(atom, Quantity) and atom.kind in kinds]

    @cached_property
    def triangles(self) -> list[Names]:
        """The triangles whose sides are lines."""
        found = poly.polygons(self.figure, 3)
        return [t for t in found if min(poly.drawn_angles(self.figure, t)) > 1e-3]

    @cached_property
    def corners(self) -> list[Names]:
        """Each triangle three times, with each vertex in the middle once."""
        return [corner for triangle in self.triangles for corner in poly.corners(triangle)]

    @cached_property
    def quadrilaterals(self) -> list[Names]:
        """The convex quadrilaterals whose sides are lines."""
        found = poly.polygons(self.figure, 4)
        return [p for p in found if poly.is_convex(self.figure, p) and self._is_clear(p)]

    def is_unclear(self, turn: float) -> bool:
        """Whether the figure can't be trusted to have a turn on the right side of 180°."""
        return self.tolerance > _ROUGH and abs(turn - 180) < 2 * _ROUGH

    def _is_clear(self, polygon: Names) -> bool:
        return not any(map(self.is_unclear, poly.drawn_angles(self.figure, polygon)))

    @cached_property
    def outlines(self) -> list[Names]:
        """The polygons that bound each face and the whole figure, and those that are named."""
        named = [fact.parts[0] for fact in self.relations("convex", "regular")]
        return named + list(filter(self._is_clear, outlines_and_faces(self.figure)))

    @cached_property
    def look_alikes(self) -> list[tuple[Names, Names]]:
        """The pairs of triangles that have about the same angles, named so that these match."""
        angles = {
            t: dict(zip(t, poly.drawn_angles(self.figure, t), strict=True)) for t in self.triangles
        }
        shapes = {t: sorted(angles[t].values()) for t in self.triangles}
        return [
            (first, naming)
            for first, second in combinations(self.triangles, 2)
            if abs(shapes[first][0] - shapes[second][0]) <= self.tolerance
            and abs(shapes[first][1] - shapes[second][1]) <= self.tolerance
            for naming in permutations(second)
            if all(
                abs(angles[first][p] - angles[second][q]) <= self.tolerance
                for p, q in zip(first, naming, strict=True)
            )
        ]
