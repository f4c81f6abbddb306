"""Clauses that give a size: `AB = 2x`, `the radii are 3 and 4`, `with a perimeter of 72`."""

from itertools import pairwise

from gold_core.algebra.expressions import Equation, Number, divide, is_algebraic
from gold_core.reasoning.facts import is_angular
from gold_core.reasoning.problem import Problem
from gold_core.reasoning.reading.amounts import amounts
from gold_core.reasoning.reading.references import refer, refer_all
from gold_core.statement.grammar import Arithmetic, NotUnderstood, Phrase, Thing
from gold_core.statement.values import algebra, is_unit

Phrases = tuple[Phrase, ...]


def equate(problem: Problem, subjects: Phrases, objects: Phrases) -> None:
    """Give that each subject equals its object, or that the subjects are equal."""
    if _is_proportion(subjects) and _is_proportion(objects):
        _proportion(problem, subjects[0], objects[0])
        return
    if _is_area(subjects, objects):
        subjects = (Thing("area"),)
    left = amounts(problem, subjects)
    right = amounts(problem, objects, "angle" if is_angular(*left) else "")
    if not right and len(left) > 1:
        pairs = list(pairwise(left))
    elif len(right) == 1:
        pairs = [(side, right[0]) for side in left]
    elif (
        len(left) == 1
        and all(isinstance(phrase, Arithmetic) for phrase in objects)
        and not any(map(is_algebraic, right))
    ):
        pairs = [(left[0], side) for side in right]
    elif len(left) == len(right):
        pairs = list(zip(left, right, strict=True))
    else:
        raise NotUnderstood
    for one, other in pairs:
        is_backwards = is_algebraic(one) and not is_algebraic(other)
        problem.give(Equation(other, one) if is_backwards else Equation(one, other))


def _is_proportion(phrases: Phrases) -> bool:
    return len(phrases) == 1 and isinstance(phrases[0], Arithmetic) and phrases[0].operator == ":"


def _proportion(problem: Problem, first: Phrase, second: Phrase) -> None:
    """`AB : BC : CA = 3 : 4 : 5`."""
    assert isinstance(first, Arithmetic) and isinstance(second, Arithmetic)
    left, right = amounts(problem, first.operands), amounts(problem, second.operands)
    if len(left) != len(right):
        raise NotUnderstood
    for one, other in zip(pairwise(left), pairwise(right), strict=True):
        problem.give(Equation(divide(*one), divide(*other)))


def _is_area(subjects: Phrases, objects: Phrases) -> bool:
    """Whether this is `A = 104 ft²`."""
    is_squared = len(objects) == 1 and getattr(objects[0], "operator", "").endswith("²")
    return is_squared and subjects == (Thing(labels=("A",)),)


def mention(problem: Problem, phrase: Phrase) -> None:
    """Read a phrase that stands alone: `in rhombus ABCD`, `with a radius of 5`, `5 cm sides`."""
    if sized := _size_and_measure(phrase):
        size, measure = sized
        found = amounts(problem, (measure,))
        for quantity in found:
            problem.give(Equation(quantity, algebra(size, problem.unit)))
    elif isinstance(phrase, Thing) and phrase.noun in ("area", "perimeter", "length"):
        refer_all(problem, phrase.owners)
    elif isinstance(phrase, Thing) and not phrase.noun and len(phrase.labels) == 1:
        refer(problem, phrase, "circle" * (phrase.labels[0] in problem.figure.circles))
    else:
        refer(problem, phrase)


def _size_and_measure(phrase: Phrase) -> tuple[Phrase, Thing] | None:
    if isinstance(phrase, Thing):
        if len(phrase.owners) == 1 and _is_size(phrase.owners[0]):
            return phrase.owners[0], phrase._replace(owners=())
        label = phrase.labels[0] if len(phrase.labels) == 1 else ""
        if label[:1].isdigit() and phrase.noun != "angle":
            return Number(float(label), label), phrase._replace(labels=())
    elif isinstance(phrase, Arithmetic):
        first, last = phrase.operands[0], phrase.operands[-1]
        if is_unit(phrase.operator) and (inner := _size_and_measure(first)):
            return phrase._replace(operands=(inner[0],)), inner[1]
        if phrase.operator == "*" and isinstance(last, Thing) and _has_unit(first):
            return first, last
        if phrase.operator == "*" and _is_size(last) and (inner := _size_and_measure(first)):
            return phrase._replace(operands=(inner[0], last)), inner[1]
    return None


def _has_unit(phrase: Phrase) -> bool:
    return isinstance(phrase, Arithmetic) and is_unit(phrase.operator) and _is_size(phrase)


def _is_size(phrase: Phrase) -> bool:
    if isinstance(phrase, Arithmetic):
        return all(_is_size(operand) for operand in phrase.operands)
    return not isinstance(phrase, Thing)
