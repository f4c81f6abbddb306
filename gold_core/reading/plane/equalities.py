"""Clauses that give a size: `AB = 2x`, `the radii are 3 and 4`, `with a perimeter of 72`."""

from collections.abc import Sequence
from itertools import pairwise

from gold_core.algebra.expressions import (
    PI,
    Equation,
    Expr,
    Number,
    Operation,
    Quantity,
    add,
    constant,
    divide,
    has_extreme,
    is_algebraic,
    quantities,
)
from gold_core.problem.facts import is_angular
from gold_core.reading.plane import dealing
from gold_core.reading.plane.amounts import AMOUNTS, amount, amounts
from gold_core.reading.plane.chains import SIDE_COUNT
from gold_core.reading.plane.chords import diameter
from gold_core.reading.plane.references import refer, refer_all
from gold_core.reading.plane.sizes import size_of
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import Arithmetic, NotUnderstood, Phrase, Thing, labels_of
from gold_core.text.phrases import SIZED
from gold_core.text.values import is_unit

Phrases = tuple[Phrase, ...]


def equate(problem: Reading, subjects: Phrases, objects: Phrases) -> None:
    """Give that each subject equals its object, or that the subjects are equal."""
    if _ratio_terms(subjects) and _ratio_terms(objects):
        in_ratio(problem, _ratio_terms(subjects), objects)
        return
    if _is_area(subjects, objects):
        subjects = (Thing("area"),)
    left = amounts(problem, subjects)
    is_a_factor = subjects == (Thing("scale factor", plural=True),)
    is_a_factor &= [type(phrase) for phrase in objects] == [Number]
    if is_a_factor and not (problem.figure.strokes or "image" in problem.everyday):
        problem.doubts.append("The scale factor is taken to be of the first shape to the second.")
    are_arcs = all(getattr(subject, "noun", "") == "arc" for subject in subjects)
    if objects and all(_is_a_length(phrase, are_arcs) for phrase in objects):
        left = list(map(_as_a_length, left))
        if is_angular(*left):
            raise NotUnderstood("an angle has no length")
    is_squared = any(getattr(phrase, "operator", "").endswith("²") for phrase in objects)
    if is_squared and all(isinstance(size, Quantity) and size.kind == "length" for size in left):
        raise NotUnderstood("a length is not measured in square units")
    right = amounts(problem, objects, "angle" if is_angular(*left) else "")
    if left[1:] and set(right) & set(left):  # the angles are ∠A, ∠B and ∠C
        if set(right) != set(left):
            raise NotUnderstood
        return
    if not right and len(left) > 1:
        pairs = list(pairwise(left))
    elif len(right) == 1:
        pairs = [(side, right[0]) for side in left]
    elif (
        len(left) == 1
        and right
        and all(isinstance(phrase, Arithmetic) for phrase in objects)
        and not any(map(is_algebraic, right))
    ):
        pairs = [(left[0], side) for side in right]
    elif len(left) == len(right):
        pairs = list(zip(left, right, strict=True))
        if pairs[1:] and dealing.is_unordered(problem, subjects, left):
            if pairs[2:] or problem.figure.strokes:
                dealing.deal(problem, left, right, lambda order: tuple(map(Equation, order, right)))
                return
            if is_algebraic(add(*right)):
                problem.give_either(*(tuple(map(Equation, left, right[::way])) for way in (1, -1)))
                return
    else:
        raise NotUnderstood
    if (
        len(pairs) == 1
        and isinstance(picked := pairs[0][0], Operation)
        and is_algebraic(pairs[0][1])
    ):
        is_plain = not any(map(has_extreme, picked.operands))
        if picked.operator in ("max", "min") and is_plain:
            _give_extreme(problem, picked, pairs[0][1])
            return
    if any(map(has_extreme, left + right)):
        raise NotUnderstood("it doesn't say which one that is")
    for one, other in pairs:
        is_backwards = is_algebraic(one) and not is_algebraic(other)
        problem.give(Equation(other, one) if is_backwards else Equation(one, other))


def _is_a_length(size: Phrase, is_of_an_arc: bool) -> bool:
    """Whether it has a unit of length, or gives an arc as a multiple of π."""
    if not isinstance(size, Arithmetic) or size.operator == "rad":
        return is_of_an_arc and size == PI
    return is_unit(size.operator) or any(
        is_of_an_arc and _is_a_length(operand, True) for operand in size.operands
    )


def _as_a_length(size: Expr) -> Expr:
    """An arc that `is 8 cm` has that length."""
    is_an_arc = isinstance(size, Quantity) and size.kind == "arc"
    return Quantity("arc length", quantities(size)[0].names) if is_an_arc else size


def _give_extreme(problem: Reading, picked: Operation, size: Expr) -> None:
    """`The longer diagonal is 10`: one of them is, and none is longer."""
    if problem.figure.strokes:
        raise NotUnderstood("it doesn't say which one that is")
    if len(quantities(picked)) > 1:  # of an angle and its supplement, either may be meant
        problem.give(Equation(picked, size), "drawn")
    problem.give_either(*((Equation(operand, size),) for operand in picked.operands))


def give_sizes(problem: Reading) -> None:
    """Give the sizes that came with the things of a clause, as in `a circle of radius 5`."""
    while problem.sizes:
        part, noun, size = problem.sizes.pop(0)
        if (part.kind, noun) == ("circle", "diameter") and labels_of(size):
            diameter(problem, refer(problem, size, "segment")[0].names, part)
            continue
        if part.kind == "polygon" and noun not in AMOUNTS:
            (left,) = amounts(
                problem, (Thing(noun, owners=(Thing(labels=("".join(part.names),)),)),)
            )
        else:
            left = size_of(problem, part, noun)
        problem.give(Equation(left, amount(problem, size)))


def _ratio_terms(phrases: Phrases) -> Phrases:
    """The terms of `a : b : c`; none of anything else."""
    match phrases:
        case (Thing("ratio", (), (), terms),) if terms[2:]:
            return terms
        case (Arithmetic(":", terms),):
            return terms
    return ()


def in_ratio(problem: Reading, subjects: Phrases, objects: Phrases) -> None:
    """Give that some things are as `3 : 4 : 5`."""
    parts = amounts(problem, subjects)
    if dealing.is_unordered(problem, subjects, parts):
        if len(terms := amounts(problem, _ratio_terms(objects))) != len(parts):
            raise NotUnderstood
        dealing.deal(problem, parts, terms, lambda order: ratio_facts(problem, order, objects))
        return
    for fact in ratio_facts(problem, parts, objects):
        problem.give(fact)


def ratio_facts(problem: Reading, left: Sequence[Expr], objects: Phrases) -> tuple[Equation, ...]:
    """The equations of a ratio."""
    right = amounts(problem, _ratio_terms(objects))
    if len(left) != len(right) or 0 in map(constant, right):
        raise NotUnderstood
    pairs = zip(pairwise(left), pairwise(right), strict=True)
    return tuple(Equation(divide(*one), divide(*other)) for one, other in pairs)


def _is_area(subjects: Phrases, objects: Phrases) -> bool:
    """Whether this is `A = 104 ft²`."""
    is_squared = len(objects) == 1 and getattr(objects[0], "operator", "").endswith("²")
    return is_squared and subjects == (Thing(labels=("A",)),)


def _points_at_labels(thing: Thing) -> bool:
    """Whether a phrase is like `the areas`, or `the lengths of the bases`, said to be shown."""
    is_named = thing.labels and thing.noun != "area"
    return thing.noun in AMOUNTS and not (is_named or thing.modifiers or thing.size)


def _wholes(thing: Thing) -> Phrases:
    """The shapes that a measure belongs to, past any of their parts that have no name."""
    owners = [owner for owner in thing.owners if isinstance(owner, Thing)]
    parts = [o for o in owners if not o.labels and o.noun in SIZED | {"angle"}]
    return (*(o for o in owners if o not in parts), *(w for part in parts for w in _wholes(part)))


def mention(problem: Reading, phrase: Phrase) -> None:
    """Read a phrase that stands alone: `in rhombus ABCD`, or `5 cm sides`."""
    if isinstance(phrase, Arithmetic) and phrase.operator == "*":
        size, thing = phrase.operands[0], phrase.operands[-1]
        if (
            thing == Thing("side", plural=True)
            and SIDE_COUNT in problem.motions
            and isinstance(size, Number)
        ):
            problem.give(Equation(problem.motions[SIDE_COUNT], amount(problem, size)))
            return
        if not (
            isinstance(size, Arithmetic) and is_unit(size.operator) and isinstance(thing, Thing)
        ):
            raise NotUnderstood
        equate(problem, (thing,), (size,))
    elif not isinstance(phrase, Thing):
        refer(problem, phrase)  # a line's letter
    elif _points_at_labels(phrase) and (problem.figure.strokes or problem.figure.circles):
        refer_all(problem, _wholes(phrase))
    elif not phrase.noun and len(phrase.labels) == 1:
        kind = "circle" * (phrase.labels[0] in problem.figure.circles)
        problem.in_focus = refer(problem, phrase, kind)
    else:
        is_a_curve = phrase.noun == "arc" and not phrase.labels  # draw an arc
        problem.in_focus = refer(problem, phrase._replace(noun="circle") if is_a_curve else phrase)
