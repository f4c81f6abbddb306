"""What a clause does to a problem: it gives facts, asks for values, or is to be proved."""

import re
from contextlib import suppress
from itertools import combinations

from gold_core.algebra.expressions import (
    Equation,
    Expr,
    Number,
    Operation,
    apply,
    quantities,
    subtract,
)
from gold_core.problem.facts import (
    Relation,
    dimension_of,
    is_angular,
    names_in,
    relation,
    say,
    write,
)
from gold_core.problem.figure import Figure
from gold_core.problem.polygons import POLYGON_SIDES, namings
from gold_core.problem.record import Goal
from gold_core.reading.plane import remainders, shapes
from gold_core.reading.plane.amounts import amount, amounts
from gold_core.reading.plane.chains import SIDE_COUNT
from gold_core.reading.plane.clauses import ACTIONS, state
from gold_core.reading.plane.equalities import give_sizes
from gold_core.reading.plane.pairing import subtended
from gold_core.reading.plane.references import refer_all
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import Clause, NotUnderstood, Phrase, Thing
from gold_core.text.units import UNITS

_SHARES = ("fraction", "percentage")
_IMPLIED = ("regular", "transversal")


def give(problem: Reading, clause: Clause, words: str) -> None:
    """Give a clause, and note it as its facts or, where they don't say it all, in its own words."""
    before = problem.copy()
    state(problem, clause)
    facts = [g.fact for g in problem.givens[len(before.givens) :] if g.source != "drawn"]
    lefts = [fact.left for fact in facts if isinstance(fact, Equation)]
    if words.endswith("°") and len(facts) == len(lefts) == 1 and lefts[0][0] == "length":
        raise NotUnderstood("a length is not in degrees")
    figure, words = problem.figure, "when " * (problem.extreme != before.extreme) + words
    kept = (
        "bases",
        "dealt",
        "bearings",
        "vague",
        "assumptions",
        "creases",
        "motions",
        "everyday",
        "is_enlarged",
    )
    is_whole = problem.unit is None and all(getattr(problem, k) == getattr(before, k) for k in kept)
    is_whole &= problem.cases == before.cases and {g.source for g in problem.givens}.isdisjoint(
        _IMPLIED
    )
    named = {name for fact in facts for name in names_in(fact)}
    is_sequel = not clause.subjects and clause.links[0].word not in ACTIONS
    if facts and is_whole and not named & figure.unlabelled and not figure.unplaced:
        problem.sentences += [f"{say(fact, figure)}." for fact in facts]
        problem.unsaid = problem.unsaid if is_sequel else _subject(problem.topic)
    else:
        note(problem, words, is_sequel)


def note(problem: Reading, words: str, is_sequel: bool) -> None:
    """Keep a given in its own words. A sequel has no subject, and goes on from the last."""
    if problem.joint and problem.sentences:
        problem.sentences[-1] = f"{problem.sentences[-1][:-1]}{problem.joint}{words}."
    elif is_sequel and not problem.unsaid and problem.sentences:
        problem.sentences[-1] = f"{problem.sentences[-1][:-1]}, {words}."
    elif words:
        words = f"{problem.unsaid} {words}".strip() if is_sequel else words
        first = words[0].upper() if re.match("[a-z]{3}|an? (?!is )[a-z]", words) else words[0]
        problem.sentences.append(f"{first}{words[1:]}.")
        problem.unsaid = ""


def bring_in(problem: Reading, clause: Clause, words: str) -> None:
    """Give the things that `have` what follows, all at once."""
    if clause.links:
        raise NotUnderstood
    give(problem, clause, words)


def _subject(clause: Clause) -> str:
    """The names that a clause is about."""
    return ", ".join(name for s in clause.subjects if isinstance(s, Thing) for name in s.labels)


def remark(problem: Reading, clause: Clause, words: str) -> None:
    """Give a clause in brackets. One that states nothing may be meant to narrow what it follows."""
    if not clause.links:
        raise NotUnderstood
    topic = problem.topic
    give(problem, clause, words)
    problem.topic = topic


def introduce(problem: Reading, clause: Clause, words: str) -> None:
    """Bring in the shape that a goal is about, which the givens after it may describe."""
    owners = [o for s in clause.subjects if isinstance(s, Thing) for o in s.owners]
    owners += [o for s in owners if isinstance(s, Thing) and s.labels for o in s.owners]
    nouns = (*POLYGON_SIDES, "circle", "sector")
    refer_all(problem, tuple(o for o in owners if isinstance(o, Thing) and o.noun in nouns))
    give_sizes(problem)


def find(problem: Reading, clause: Clause, words: str) -> None:
    """Note the values that a clause asks for."""
    problem.is_drawing_an_arc, problem.clause_start = False, len(problem.mentioned)
    letter, unit = None, clause.unit if clause.unit in UNITS else None
    if not clause.subjects:
        raise NotUnderstood
    if clause.subjects == (Thing("it"),) and len(problem.topic.subjects) == 1:
        clause = clause._replace(subjects=problem.topic.subjects)  # if ∠A is acute, find it
    if clause.subjects == (Thing("side", plural=True),) and SIDE_COUNT in problem.motions:
        problem.goals.append(Goal("the number of sides", problem.motions[SIDE_COUNT]))
        return
    if [link.word for link in clause.links] == ["at"] and clause.subjects == (Thing("angle"),):
        clause = Clause(subtended(problem, clause.subjects, clause.links[0].objects), ())
    if remainders.is_of_a_remainder(clause):
        problem.goals.append(Goal(words, remainders.measure(problem, clause), unit=unit))
        return
    last = clause.subjects[-1]
    if (
        isinstance(last, Thing)
        and last.noun in _SHARES
        and [k.word for k in clause.links] == ["is"]
    ):
        shared = last._replace(owners=last.owners + clause.links[0].objects)
        clause = clause._replace(subjects=(shared,), links=())
    if (
        [link.word for link in clause.links] == ["at"]
        and isinstance(last, Thing)
        and last[:2] == ("angle", ())
        and _is_named(last)
    ):
        clause = Clause(subtended(problem, clause.subjects, clause.links[0].objects), ())
    for link in clause.links:
        if link.word == "in terms of" and link.objects in [(q,) for q in problem.variables]:
            (letter,) = quantities(*amounts(problem, link.objects))
        elif link.word == "collinear" and last == Thing("angle", modifiers=("unknown",)):
            continue  # the drawing shows which that is
        elif link.word in ("at", "on") and isinstance(last, Thing) and _is_named(last):
            refer_all(problem, link.objects)  # what has a name is the same wherever it is
        else:
            raise NotUnderstood
    values = amounts(problem, _past_extreme(problem, clause.subjects))
    give_sizes(problem)
    if getattr(last, "noun", "") == "difference" and isinstance(values[-1], Operation):
        one, other = values[-1].operands  # the smaller is taken from the larger
        values[-1] = apply("max", subtract(one, other), subtract(other, one))
    for value in values:
        name = write(value, problem.figure) if values[1:] or not words else words
        _check_unit(unit or problem.instructions.unit, value)
        is_in_radians = problem.has_radians and "degrees" not in problem.conventions
        own = "rad" if is_in_radians and is_angular(value) and _is_a_size(value) else unit
        name += f", in {own}" * bool(own)
        problem.goals.append(Goal(name, value, letter=letter, unit=own, extreme=problem.extreme))


def _is_a_size(value: Expr) -> bool:
    """Whether an amount of angles is an angle itself, as their sines and their ratio are not."""
    return not isinstance(value, Operation) or value.operator in ("+", "-", "max", "min")


def _past_extreme(problem: Reading, subjects: tuple[Phrase, ...]) -> tuple[Phrase, ...]:
    """The measure whose extreme is wanted, unless a theorem says where that is."""
    match subjects:
        case (Thing("minimum" | "maximum" as which, owners=(measure,)),) if not problem.extreme:
            with suppress(NotUnderstood):
                amounts(problem.copy(), subjects)
                return subjects
            problem.extreme = which, amount(problem, measure)
            return (measure,)
    return subjects


def _is_named(thing: Thing) -> bool:
    return bool(thing.labels) or any(isinstance(o, Thing) and o.labels for o in thing.owners)


def _check_unit(asked: str | None, value: Expr) -> None:
    """A unit that is asked for must be one of what was found."""
    power = dimension_of(value)
    found = "angle" if is_angular(value) else {1: "length", 2: "area"}.get(power or 0)
    if asked and power is not None and UNITS[asked].dimension != found:
        raise NotUnderstood(f"it is not measured in {asked}")


def _claim(problem: Reading, clause: Clause, words: str) -> None:
    """Note what a clause states as something to be shown."""
    shapes.settle_vague_shapes(problem)
    before = problem.copy()
    state(problem, clause)
    vague = list(dict.fromkeys(problem.vague))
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
    problem.cases = before.cases
    variants = shapes.variants(problem.figure, vague) if len(vague) == len(claims) else ()
    match claims:
        case [Relation("similar" | "congruent" as word, (one, other))] if word in words:
            variants = tuple((relation(word, one, naming),) for naming in namings(other))
    problem.goals.append(Goal(words, claims=tuple(claims), variants=variants))


def prove(problem: Reading, clause: Clause, words: str) -> None:
    """Note a clause as something to be proved."""
    before = _incidences(problem.figure)
    _claim(problem, clause, words)
    if not problem.goals[-1].claims:
        raise NotUnderstood
    if _is_an_unlettered_size(problem):
        raise NotUnderstood
    if _incidences(problem.figure) != before:
        raise NotUnderstood("a proof can't show that a point is on a line or a circle")


def _is_an_unlettered_size(problem: Reading) -> bool:
    """`Show that its area is 28` is a calculation. A proof would need letters for its figure."""
    match problem.goals[-1].claims:
        case [Equation(measure, Number()) as claim] if not is_angular(measure):
            return not problem.figure.unlabelled.isdisjoint(names_in(claim))
    return False


def _incidences(figure: Figure) -> set[frozenset[str]]:
    triples = {frozenset(triple) for line in figure.lines for triple in combinations(line, 3)}
    return triples | {
        frozenset((c.name, point)) for c in figure.circles.values() for point in c.rim
    }
