"""What a student has to stand on at some line, and what a theorem would add to that."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence

from gold_core.algebra.claims import Claim, lines_of
from gold_core.algebra.expressions import Equation, Expr, quantities
from gold_core.budget import Budget
from gold_core.checking.arguments.reasons import TACIT
from gold_core.problem.facts import Fact, names_in
from gold_core.programs.laws import Law
from gold_core.reasoning.derivation.knowledge import Knowledge
from gold_core.reasoning.derivation.proving import prove
from gold_core.reasoning.derivation.search import Search
from gold_core.reasoning.realisation import Realisation
from gold_core.reasoning.theorems import THEOREMS, Level, Theorem

ELEMENTARY = frozenset(t for t in THEOREMS if t.level <= Level.RIGHT_TRIGONOMETRY)
_MOST_RIVALS = 10
_Use = tuple[Theorem, Fact, list[Claim]]


class Footing:
    """Facts with all that is tacit in them. It never changes: each step gives a new one."""

    def __init__(self, known: Knowledge, labels: Sequence[Equation], budget: Budget) -> None:
        self._known, self._labels, self._budget = known, labels, budget

    @classmethod
    def of_givens(cls, found: Realisation, budget: Budget) -> Footing:
        """The footing of a student who has written nothing yet."""
        known = Search(found.problem, found, None, budget).known
        labels = [Equation(*map(known.canonical, fact)) for fact in found.problem.equations]
        return cls(known, labels, budget)._settled()._settled()

    def spending(self, budget: Budget) -> Footing:
        """The same footing, with its work counted against another budget."""
        return Footing(self._known.copy(budget), self._labels, budget)

    def gives(self, facts: Iterable[Fact]) -> bool:
        """Whether some facts follow by algebra and definitions alone."""
        return all(_is_trivial(fact) or prove(self._known, fact) for fact in facts)

    def with_facts(self, facts: Iterable[Fact]) -> Footing:
        """The footing after some more facts have been stated."""
        new = [fact for fact in facts if not _is_trivial(fact) and not self._has(fact)]
        if not new:
            return self
        after = self.spending(self._budget)
        for fact in new:
            after._known.learn(after._known.restated(fact), (), None)
        return after._settled()

    def by(self, theorems: Collection[Theorem], rounds: int = 1) -> Footing:
        """The footing after some theorems have been used wherever they apply."""
        after = self
        for _ in range(rounds):
            uses = [use for use in after._uses(theorems) if after._known.is_open(use[1])]
            if not uses:
                break
            after = after.spending(self._budget)
            after._learn(uses)
            after._settled()
        return after

    def theorem_for(self, facts: Sequence[Fact], among: Collection[Theorem]) -> Theorem | None:
        """One theorem that gives some facts by itself, if there is one."""
        known = self.by(among)._known
        proofs = [prove(known, fact) for fact in facts if not _is_trivial(fact)]
        if not all(proofs):
            return None
        used = [claim.origin for claim in lines_of(*filter(None, proofs))]
        near = [theorem for theorem in THEOREMS if theorem in among and theorem in used]
        near += [use[0] for use in self._uses(among) if self._is_about([use[1]], facts)]
        tried = list(dict.fromkeys(near))[:_MOST_RIVALS]
        return next((theorem for theorem in tried if self.by([theorem]).gives(facts)), None)

    def applies(self, theorems: Collection[Theorem], to: Sequence[Fact] = ()) -> bool:
        """Whether one of some theorems has a use: any, or one that has `to` do with some facts."""
        return any(
            not to or self._is_about([fact, *(claim.fact for claim in premises)], to)
            for _, fact, premises in self._uses(theorems)
        )

    def _has(self, fact: Fact) -> bool:
        return self._known.justify(self._known.restated(fact)) is not None

    def _settled(self) -> Footing:
        self._solve()
        uses = [use for use in self._uses(TACIT) if self._known.is_open(use[1])]
        if uses:
            self._learn(uses)
            self._solve()
        return self

    def _solve(self) -> None:
        system = self._known.system
        system.propagate()
        system.eliminate()
        if system.propagate():
            system.eliminate()

    def _learn(self, uses: Iterable[_Use]) -> None:
        for theorem, fact, premises in uses:
            if self._known.is_open(fact):
                self._known.learn(fact, premises, theorem)

    def _uses(self, theorems: Collection[Theorem]) -> Iterator[_Use]:
        known = self._known
        for theorem in (theorem for theorem in THEOREMS if theorem in theorems):
            for conclusion, premises in list(self._budget.watch(theorem.search(known))):
                fact = conclusion.equation if isinstance(conclusion, Law) else conclusion
                claims = [known.justify(premise) for premise in premises]
                if not _is_trivial(fact) and all(claims):
                    yield theorem, fact, list(filter(None, claims))

    def _is_about(self, ours: Sequence[Fact], theirs: Sequence[Fact]) -> bool:
        """Equations are about their quantities and what these label; relations, their points."""
        spoken = self._spoken(theirs)
        for one in ours:
            if isinstance(one, Equation) and not spoken.isdisjoint(quantities(*one)):
                return True
            for other in theirs:
                has_relation = not (isinstance(one, Equation) and isinstance(other, Equation))
                if has_relation and len(set(names_in(one)) & set(names_in(other))) > 1:
                    return True
        return False

    def _spoken(self, facts: Sequence[Fact]) -> set[Expr]:
        known = self._known
        equations = [known.restated(fact) for fact in facts if isinstance(fact, Equation)]
        spoken: set[Expr] = {quantity for fact in equations for quantity in quantities(*fact)}
        for fact in self._labels:
            if not spoken.isdisjoint(quantities(fact.right)):
                spoken.update(quantities(*fact))
        return spoken


def _is_trivial(fact: Fact) -> bool:
    return isinstance(fact, Equation) and fact.left == fact.right
