"""What a clause does to a problem: it gives facts, asks for values, or is to be proved."""

import re
from contextlib import suppress
from itertools import combinations

from gold_core.algebra.expressions import quantities
from gold_core.problem.draft import Draft, Goal
from gold_core.problem.facts import names_in, say, write
from gold_core.problem.figure import Figure
from gold_core.reading.plane import shapes
from gold_core.reading.plane.amounts import amounts
from gold_core.reading.plane.clauses import state
from gold_core.reading.plane.references import refer_all
from gold_core.text.grammar import Clause, NotUnderstood, Thing
from gold_core.text.vocabulary import POLYGON_SIDES


def give(problem: Draft, clause: Clause, words: str) -> None:
    """Give a clause, and note it as its facts or, where they don't say it all, in its own words."""
    before = problem.copy()
    state(problem, clause)
    facts = [g.fact for g in problem.givens[len(before.givens) :] if g.source != "drawn"]
    figure = problem.figure
    is_whole = (problem.vague, problem.assumptions, None) == (
        before.vague,
        before.assumptions,
        problem.unit,
    )
    named = {name for fact in facts for name in names_in(fact)}
    if facts and is_whole and not named & figure.unlabelled and not figure.unplaced:
        problem.sentences += [f"{say(fact, figure)}." for fact in facts]
    else:
        problem.sentences.append(
            f"{words[0].upper() if re.match('[a-z]{3}|an? ', words) else words[0]}{words[1:]}."
        )


def introduce(problem: Draft, clause: Clause, words: str) -> None:
    """Bring in the shape that a goal is about, which the givens after it may describe."""
    owners = [o for s in clause.subjects if isinstance(s, Thing) for o in s.owners]
    nouns = (*POLYGON_SIDES, "circle", "sector")
    refer_all(problem, tuple(o for o in owners if isinstance(o, Thing) and o.noun in nouns))


def find(problem: Draft, clause: Clause, words: str) -> None:
    """Note the values that a clause asks for."""
    letter = None
    for link in clause.links:
        if link.word == "in terms of" and link.objects in [(q,) for q in problem.variables]:
            (letter,) = quantities(*amounts(problem, link.objects))
        elif link.word in ("at", "on"):
            refer_all(problem, link.objects)
        else:
            raise NotUnderstood
    values = amounts(problem, clause.subjects)
    for value in values:
        name = write(value, problem.figure) if values[1:] else words
        problem.goals.append(Goal(name, value, letter=letter))


def _claim(problem: Draft, clause: Clause, words: str) -> None:
    """Note what a clause states as something to be shown."""
    shapes.settle_vague_shapes(problem)
    before = problem.copy()
    state(problem, clause)
    shapes.settle_vague_shapes(problem, repeat=True)
    alone = before.copy()
    alone.givens = []
    with suppress(NotUnderstood):  # again with no givens, as one that repeats a given adds nothing
        state(alone, clause)
    added = problem.givens[len(before.givens) :]
    claims = [
        g.fact
        for g in added + [g for g in alone.givens if g in before.givens]
        if g.source != "drawn"
    ]
    problem.givens = before.givens + [given for given in added if given.source == "drawn"]
    problem.assumptions = before.assumptions
    problem.goals.append(Goal(words, claims=tuple(claims)))


def prove(problem: Draft, clause: Clause, words: str) -> None:
    """Note a clause as something to be proved."""
    before = _incidences(problem.figure)
    _claim(problem, clause, words)
    if not problem.goals[-1].claims:
        raise NotUnderstood
    if _incidences(problem.figure) != before:
        raise NotUnderstood("a proof can't show that a point is on a line or a circle")


def _incidences(figure: Figure) -> set[frozenset[str]]:
    triples = {frozenset(triple) for line in figure.lines for triple in combinations(line, 3)}
    return triples | {
        frozenset((c.name, point)) for c in figure.circles.values() for point in c.rim
    }
