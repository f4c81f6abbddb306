"""A derivation as the steps that a person reads."""

from collections import Counter
from itertools import combinations, pairwise

from gold_core.algebra.claims import Claim, lines_of
from gold_core.algebra.expressions import Equation, Quantity, is_algebraic, quantities
from gold_core.problem.facts import Fact, Given, Relation, elements_of, names_in, say, write
from gold_core.problem.figure import Figure, Names
from gold_core.problem.record import Goal
from gold_core.reasoning.derivation.search import Derivation
from gold_core.reasoning.explaining.lines import is_solved, is_value
from gold_core.reasoning.explaining.naming import in_its_own_names
from gold_core.reasoning.explaining.working import subject_of, value_text, worded
from gold_core.reasoning.theorems.theorem import Use
from gold_core.result import Step

_AUXILIARY = "Auxiliary line"
SOURCES = {
    "figure": "Given in the figure",
    "question": "Given",
    "assumed": "Assumed from the look of the figure",
    "drawn": _AUXILIARY,
    "least": "The distance is least there",
    "regular": "Sides and angles of a regular polygon",
    "transversal": "Angles made by a transversal of parallel lines",
}


def explain(derivation: Derivation, drawn: Figure) -> list[Step]:
    """The steps of a derivation. `drawn` is the figure before any auxiliary line."""
    figure, lines = derivation.problem.figure, lines_of(*derivation.conclusions)
    copies = _copies(lines)
    pencil = _Pencil(figure, drawn)
    steps = []
    for line in lines:
        if isinstance(line.origin, Goal) or line in copies.values():
            continue
        cited = copies.get(line, line)
        statement, reason = _stated(cited, figure)
        lit = _lit(cited, figure)
        steps += [Step(statement=s, reason=_AUXILIARY, elements=lit) for s in pencil.draw(cited)]
        if line in copies and isinstance(cited.origin, Given) and is_algebraic(line.fact.left):
            steps.append(Step(statement=statement, reason=reason, elements=lit))
            reason = "Substitution"
        if line in copies:
            statement = _copied(line, cited, figure)
        steps.append(Step(statement=statement, reason=reason, elements=lit))
    return in_its_own_names(list(dict.fromkeys(steps)), derivation.problem)


def _copies(lines: list[Claim]) -> dict[Claim, Claim]:
    """The values that are only copied, each with the equality, used nowhere else, that does it."""
    uses = Counter(premise for line in lines for premise in line.premises)
    copies = {}
    for line in filter(is_solved, lines):
        equations = [premise for premise in line.premises if not is_value(premise)]
        if len(equations) == 1 and uses[equality := equations[0]] == 1:
            is_plain = all(isinstance(side, Quantity) for side in equality.fact)
            if is_plain and isinstance(equality.origin, Use | Given):
                copies[line] = equality
    return copies


def _copied(line: Claim, equality: Claim, figure: Figure) -> str:
    """`m∠2 = m∠1 = 40°`, or `x = AB = 5`."""
    unknown = line.fact.left
    (source,) = set(equality.fact) - {unknown}
    return f"{write(unknown, figure)} = {write(source, figure)} {value_text(line)}"


def _stated(line: Claim, figure: Figure) -> tuple[str, str]:
    """The statement and the reason of a line."""
    origin = line.origin
    if origin is None:
        return worded(line, figure)
    statement = say(line.fact, figure)
    if isinstance(origin, Given):
        return f"Draw {statement}" if _is_drawn(line) else statement, SOURCES[origin.source]
    return statement, origin.theorem.name if isinstance(origin, Use) else origin.name


def _is_drawn(line: Claim) -> bool:
    return isinstance(line.origin, Given) and line.origin.source == "drawn"


def _lit(line: Claim, figure: Figure) -> Names:
    """The ids of what a line speaks of. A variable's value lights the labels that it came from."""
    fact = Equation(subject_of(line), line.fact.right) if is_solved(line) else line.fact
    is_of_a_variable = isinstance(fact, Equation) and is_algebraic(fact.left)
    sources = (line, *line.premises) if is_of_a_variable else (line,)
    symbols = [s for c in sources if isinstance(c.origin, Given) for s in c.origin.elements]
    parts = [part for claim in sources[1:] for part in elements_of(claim.fact, figure)]
    return tuple(dict.fromkeys((*elements_of(fact, figure), *symbols, *parts)))


class _Pencil:
    """Says which auxiliary points and lines to draw, each where it is first used."""

    def __init__(self, figure: Figure, drawn: Figure) -> None:
        self._figure, self._points = figure, set(drawn.at)
        self._lines = {
            line
            for line in figure.lines
            if any(drawn.line_through(a, b) for a, b in combinations(line, 2))
        }

    def draw(self, line: Claim) -> list[str]:
        """The instructions that a line needs. One that is itself an instruction needs none."""
        figure = self._figure
        points = [
            p for p in dict.fromkeys(names_in(line.fact)) if p in figure.at.keys() - self._points
        ]
        runs = [figure.line_through(*segment) for segment in _segments(line.fact)]
        runs += [run for point in points for run in figure.lines if point in run]
        runs = [run for run in dict.fromkeys(runs) if run and run not in self._lines]
        self._points.update(points)
        self._lines.update(runs)
        if _is_drawn(line):
            return []
        names = [self._name(run, points) for run in runs]
        meetings = [
            f"Let {' meet '.join([self._name(r, [p]) for r in figure.lines if p in r][:2])} at {p}"
            for p in points
        ]
        return [f"Draw {' and '.join(names)}"] * bool(names) + meetings

    def _name(self, run: Names, without: list[str]) -> str:
        others = [point for point in run if point not in without]
        return others[0] + others[-1] if others[1:] else run[0] + run[-1]


def _segments(fact: Fact) -> list[Names]:
    """The segments that a fact speaks of."""
    if isinstance(fact, Relation):
        return [part for part in fact.parts if len(part) == 2]
    measured = [q.names for q in quantities(*fact) if q.kind in ("length", "angle")]
    return [pair for names in measured for pair in pairwise(names)]
