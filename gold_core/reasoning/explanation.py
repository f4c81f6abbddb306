"""A derivation as the steps that a person reads."""

from collections import Counter

from gold_core.algebra.atoms import atoms_of
from gold_core.algebra.claims import Claim, lines_of
from gold_core.algebra.exact import decimal, exact, with_decimal
from gold_core.algebra.expressions import (
    Equation,
    Expr,
    Number,
    Operation,
    Quantity,
    constant,
    is_algebraic,
    quantities,
    substitute,
)
from gold_core.algebra.rearranging import replaced, without_namings
from gold_core.reasoning.derivation.search import ANSWER, Derivation
from gold_core.reasoning.facts import Given, Relation, elements_of, is_angular, names_in, say, write
from gold_core.reasoning.figure import Figure
from gold_core.reasoning.problem import Goal
from gold_core.reasoning.theorems.theorem import Definition, Use
from gold_core.result import Step

_SOURCES = {
    "figure": "Given in the figure",
    "question": "Given",
    "assumed": "Assumed from the look of the figure",
    "drawn": "Auxiliary line",
}
_LONGEST_WORKING = 110  # characters


def explain(derivation: Derivation, drawn: Figure) -> list[Step]:
    """The steps of a derivation. `drawn` is the figure before any auxiliary line."""
    return _Explainer(derivation, drawn).steps()


def is_solved(claim: Claim) -> bool:
    """Whether a claim is the value of an unknown, found by algebra."""
    is_atom = claim.origin is None and list(atoms_of(claim.fact.left)) == [claim.fact.left]
    return is_atom and isinstance(claim.fact.right, Number)


def is_value(claim: Claim) -> bool:
    """Whether a claim says only what something's value is."""
    return (
        isinstance(claim.fact, Equation)
        and constant(claim.fact.right) is not None
        and (isinstance(claim.fact.left, Quantity) or is_solved(claim))
    )


class _Explainer:
    def __init__(self, derivation: Derivation, drawn: Figure) -> None:
        self.figure, self.drawn = derivation.problem.figure, drawn
        self.lines = lines_of(*derivation.conclusions)
        self.uses = Counter(premise for line in self.lines for premise in line.premises)
        self.asked = {
            ANSWER: line.fact.right for line in self.lines if isinstance(line.origin, Goal)
        }
        self.seen_points, self.seen_lines = set(drawn.at), set[tuple[str, ...]]()

    def steps(self) -> list[Step]:
        merged = {line: alias for line in self.lines if (alias := self._alias_of(line))}
        steps = []
        for line in self.lines:
            if isinstance(line.origin, Goal) or line in merged.values():
                continue
            steps += self._drawing(merged.get(line, line))
            statement, reason = (
                self._copied(line, merged[line]) if line in merged else self._worded(line)
            )
            steps.append(
                Step(statement=statement, reason=reason, elements=self._lit(merged.get(line, line)))
            )
        return list(dict.fromkeys(steps))

    def _alias_of(self, line: Claim) -> Claim | None:
        """The theorem by which a value is only copied, if it is used nowhere else."""
        equations = [premise for premise in line.premises if not is_value(premise)]
        if not is_solved(line) or len(equations) != 1 or self.uses[equations[0]] > 1:
            return None
        is_plain = all(isinstance(side, Quantity) for side in equations[0].fact)
        return equations[0] if is_plain and isinstance(equations[0].origin, Use | Given) else None

    def _copied(self, line: Claim, alias: Claim) -> tuple[str, str]:
        if line.fact.left.kind == "variable":
            solved = f"{write(line.fact.left, self.figure)} {self._value(line.fact)}"
            return f"{say(alias.fact, self.figure)}, so {solved}", self._worded(alias)[1]
        (source,) = set(alias.fact) - {line.fact.left}
        named = say(Equation(line.fact.left, source), self.figure)
        return f"{named} {self._value(line.fact)}", self._worded(alias)[1]

    def _worded(self, line: Claim) -> tuple[str, str]:
        """The statement and the reason of a line."""
        if line.origin is None:
            return self._algebra(line)
        statement = say(line.fact, self.figure)
        if isinstance(line.origin, Given):
            return "Draw " * (line.origin.source == "drawn") + statement, _SOURCES[
                line.origin.source
            ]
        origin = line.origin
        return statement, origin.name if isinstance(origin, Definition) else origin.theorem.name

    def _algebra(self, line: Claim) -> tuple[str, str]:
        if not line.premises:
            return say(line.fact, self.figure), "Reflexive property"
        if not is_solved(line):
            return say(line.fact, self.figure), _combination(line)
        unknown = self.asked.get(line.fact.left, line.fact.left)
        conclusion = f"{write(unknown, self.figure)} {self._value(line.fact)}"
        if isinstance(first := line.premises[0].fact.left, Operation) and first.operands == (
            unknown,
        ):
            return conclusion, f"Inverse {_FUNCTIONS.get(first.operator, 'operation')}"
        working = _working(line, self.asked)
        if len(working) == 1 and unknown in working[0]:
            other = working[0][working[0].left == unknown]
            if not quantities(other):
                sum_text = f"= {write(other, self.figure)} "
                is_plain = isinstance(other, Number) or f"{self._value(line.fact)} ".startswith(
                    sum_text
                )
                sum_text = "" if is_plain else sum_text
                return (
                    f"{write(unknown, self.figure)} {sum_text}{self._value(line.fact)}",
                    "Substitution",
                )
        shown = " and ".join(" = ".join(write(side, self.figure) for side in eq) for eq in working)
        reason = "Substitute and solve" if len(working) == 1 else "Solve the equations together"
        is_short = working and len(shown) <= _LONGEST_WORKING
        return f"{shown}, so {conclusion}" if is_short else conclusion, reason

    def _value(self, fact: Equation) -> str:
        """`= 6√3 ≈ 10.39` or `≈ 4.7`."""
        unit = "°" * is_angular(self.asked.get(fact.left, fact.left))  # type: ignore[arg-type]
        text = with_decimal(constant(fact.right) or 0.0, unit)
        return text if text.startswith("≈") else f"= {text}"

    def _drawing(self, line: Claim) -> list[Step]:
        """The steps that draw the auxiliary points and lines that a line is the first to use."""
        is_own = isinstance(line.origin, Given) and line.origin.source == "drawn"
        steps = []
        for point in dict.fromkeys(names_in(line.fact)):
            if point in self.figure.at and point not in self.seen_points:
                self.seen_points.add(point)
                through = ["".join(_ends(run, point)) for run in self.figure.lines if point in run]
                if not is_own:
                    steps.append(f"Let {point} be where {' meets '.join(through[:2])}")
        new = []
        for a, b in _segments(line):
            run = self.figure.line_through(a, b)
            is_old = (
                self.drawn.line_through(a, b)
                or len(self.drawn.at.keys() & run) > 1
                and len(run) > 2
            )
            if run and not is_old and run not in self.seen_lines:
                self.seen_lines.add(run)
                new += [] if is_own else [a + b]
        steps += [f"Draw {' and '.join(new)}"] if new else []
        return [
            Step(statement=s, reason=_SOURCES["drawn"], elements=self._lit(line)) for s in steps
        ]

    def _lit(self, line: Claim) -> tuple[str, ...]:
        """The ids of what a line speaks of."""
        fact = line.fact
        if isinstance(fact, Equation):
            fact = Equation(*(substitute(side, self.asked) for side in fact))
        symbols = line.origin.elements if isinstance(line.origin, Given) else ()
        if isinstance(fact, Equation) and is_algebraic(fact.left):
            given = (
                premise.origin for premise in line.premises if isinstance(premise.origin, Given)
            )
            symbols += tuple(symbol for origin in given for symbol in origin.elements)
        return tuple(dict.fromkeys(elements_of(fact, self.figure) + symbols))


_FUNCTIONS = {"sin": "sine", "cos": "cosine", "tan": "tangent"}


def _combination(line: Claim) -> str:
    """The name of the algebra by which an equation follows from others."""
    sides = [side for premise in (line, *line.premises) for side in premise.fact]
    if not all(isinstance(side, Quantity) or constant(side) is not None for side in sides):
        return "Substitution"
    values = [constant(premise.fact.right) for premise in line.premises]
    is_right = values == [90, 90] and is_angular(line.fact.left)
    return "All right angles are equal" if is_right else "Transitive property"


def _ends(run: tuple[str, ...], without: str) -> tuple[str, ...]:
    others = [point for point in run if point != without]
    return (others[0], others[-1]) if len(others) > 1 else run


def _segments(line: Claim) -> list[tuple[str, ...]]:
    """The segments that a line's fact speaks of."""
    if isinstance(line.fact, Relation):
        return [part for part in line.fact.parts if len(part) == 2]
    measured = [q.names for q in quantities(*line.fact) if q.kind in ("length", "angle")]
    return [names[n : n + 2] for names in measured for n in range(len(names) - 1)]


def _working(line: Claim, asked: dict[Quantity, Expr]) -> list[Equation]:
    """The equations that give a value, with what is known and what is named put in."""
    values = {p.fact.left: _spelt(p) for p in line.premises if is_value(p)}
    equations = [
        p.fact for p in line.premises if not is_value(p) and not isinstance(p.origin, Goal)
    ]
    equations = equations or [p.fact for p in line.premises if isinstance(p.origin, Goal)]
    target = set(quantities(asked.get(line.fact.left, line.fact.left)))
    equations = [Equation(*(replaced(side, values) for side in eq)) for eq in equations]
    equations = without_namings(equations, target)
    return [Equation(substitute(eq.left, asked), eq.right) for eq in equations]


def _spelt(claim: Claim) -> Expr:
    """A known value as it is written into an equation."""
    if isinstance(claim.origin, Given) and not is_angular(claim.fact.left):
        return claim.fact.right
    value = constant(claim.fact.right) or 0.0
    if is_angular(claim.fact.left):
        return Number(value, f"{decimal(value)}°")
    return Number(value, exact(value) or decimal(value, 3))
