"""The number that a phrase stands for: `2x + 5`, `m∠A`, `the ratio of the area of △ABC to …`."""

from gold_core.algebra.expressions import (
    Expr,
    Number,
    Quantity,
    add,
    apply,
    divide,
    multiply,
    variable,
)
from gold_core.problem.draft import Draft, Referent
from gold_core.problem.facts import arc, area, length, perimeter, radius
from gold_core.problem.figure import Names
from gold_core.problem.polygons import namings
from gold_core.reading.plane import distances, incidence, regions, shapes
from gold_core.reading.plane.references import refer, refer_all
from gold_core.text.grammar import Arithmetic, NotUnderstood, Phrase, Thing
from gold_core.text.values import is_unit, operate

_OF_A_CIRCLE = ("radius", "diameter", "circumference")
MEASURES = ("m", "measure", "length", "arc length", "area", "perimeter", *_OF_A_CIRCLE)
_COMBINATIONS = {"sum": "+", "difference": "-", "product": "*", "ratio": "/"}
AMOUNTS = (*MEASURES, *_COMBINATIONS, "distance", "minimum", "inclination", "scale factor")
_TRIGONOMETRY = ("sin", "cos", "tan")


def amount(problem: Draft, phrase: Phrase, want: str = "") -> Expr:
    """The one number that a phrase stands for."""
    found = amounts(problem, (phrase,), want)
    if len(found) != 1:
        raise NotUnderstood
    return found[0]


def amounts(problem: Draft, phrases: tuple[Phrase, ...], want: str = "") -> list[Expr]:
    """The numbers that some phrases stand for. `want` is what a bare name stands for."""
    found: list[Expr] = []
    for phrase in phrases:
        if isinstance(phrase, Number | Quantity):
            found.append(phrase)
        elif isinstance(phrase, Arithmetic):
            found.append(_arithmetic(problem, phrase, want))
        else:
            found += _of_thing(problem, phrase, want)
    return found


def _arithmetic(problem: Draft, phrase: Arithmetic, want: str) -> Expr:
    want = "angle" if phrase.operator in _TRIGONOMETRY else want
    operands = [amount(problem, operand, want) for operand in phrase.operands]
    if phrase.operator == "*" and all(_has_unit(operand) for operand in phrase.operands):
        return add(*operands)
    return operate(phrase.operator, operands, problem.unit)


def _has_unit(phrase: Phrase) -> bool:
    return isinstance(phrase, Arithmetic) and is_unit(phrase.operator)


def _of_thing(problem: Draft, thing: Thing, want: str) -> list[Expr]:
    noun = thing.noun
    if noun in _COMBINATIONS:
        operands = amounts(problem, thing.owners, want)
        if len(operands) < 2 or (len(operands) > 2 and noun in ("difference", "ratio")):
            raise NotUnderstood
        return [apply(_COMBINATIONS[noun], *operands)]
    if noun == "scale factor":
        return [_scale_factor(problem, thing)]
    if noun == "distance":
        named = [part.names for part in refer_all(problem, _as_things(thing.labels), "segment")]
        return [distances.distance(problem, refer_all(problem, thing.owners), *named[:1])]
    if noun == "minimum" and len(thing.owners) == 1:
        return [distances.least(problem, amount(problem, thing.owners[0]))]
    if noun == "inclination":
        sloping = [part.names for part in refer_all(problem, thing.owners, "segment")]
        return [distances.inclination(problem, segment) for segment in sloping]
    if letter := _as_variable(problem, thing):
        return [letter]
    if noun in MEASURES and not (thing.labels and noun in ("radius", "diameter")):
        return _measures(problem, thing)
    is_letter = not noun and [len(label) for label in thing.labels] == [1]
    parts = refer(problem, thing, "angle" if is_letter else want)
    return [size_of(problem, part, "measure") for part in parts]


def _as_things(labels: Names) -> tuple[Thing, ...]:
    return tuple(Thing(labels=(label,)) for label in labels)


def _as_variable(problem: Draft, thing: Thing) -> Quantity | None:
    """The variable that `X` or `angle x` means, when the figure has no such point or angle."""
    if len(thing.labels) != 1 or thing.labels[0] in problem.figure.angle_numbers:
        return None
    label = thing.labels[0]
    if label in problem.figure.at or variable(label.lower()) not in problem.variables:
        return None
    return variable(label.lower())


def _measures(problem: Draft, thing: Thing) -> list[Expr]:
    """`the area of △ABC`, `the radii of ⊙A and ⊙B`, or just `the perimeter`."""
    noun = thing.noun
    owners = thing.owners or _as_things(thing.labels)
    if not owners:
        return [size_of(problem, _owner(problem, noun), noun)]
    found: list[Expr] = []
    for owner in owners:
        if not isinstance(owner, Thing) or owner.noun in AMOUNTS:
            found += amounts(problem, (owner,))
        elif letter := _as_variable(problem, owner):
            found.append(letter)
        else:
            parts = refer(problem, owner, _bare_kind(problem, noun, owner))
            size = _size_of_half if owner.noun == "semicircle" else size_of
            found += [size(problem, part, noun) for part in parts]
    return found


def _bare_kind(problem: Draft, noun: str, owner: Thing) -> str:
    """What a bare name stands for after a measure's noun: `mAB` is an arc, if it can be."""
    label = owner.labels[0] if owner.labels else ""
    if noun in _OF_A_CIRCLE or (noun in ("area", "perimeter") and label in problem.figure.circles):
        return "circle"
    if noun == "arc length" or (noun == "m" and any(problem.figure.circles_through(*label))):
        return "arc"
    return "angle" if noun in ("m", "measure") and len(label) in (1, 3) else ""


def _owner(problem: Draft, noun: str) -> Referent:
    """What a measure with no owner is a measure of."""
    if noun in _OF_A_CIRCLE and (problem.figure.circles or not problem.mentioned):
        return Referent("circle", (incidence.the_circle(problem).name,))
    kinds = ("polygon", "circle", "sector", "region")
    if noun in ("length", "measure"):
        kinds = ("segment", "angle", "arc", "polygon")
    mentioned = [part for part in reversed(problem.mentioned) if part.kind in kinds]
    if noun in ("area", "perimeter"):
        mentioned.sort(key=lambda part: part.kind == "circle")
    if not mentioned and noun not in ("area", "perimeter"):
        raise NotUnderstood
    return mentioned[0] if mentioned else Referent("region", ())


def size_of(problem: Draft, part: Referent, noun: str) -> Expr:
    """A part's measure, length, area, perimeter, radius, diameter or circumference."""
    names = part.names
    match part.kind, noun:
        case ("segment" | "line", "m" | "measure" | "length"):
            return length(*names)
        case ("angle", "m" | "measure"):
            return problem.figure.angle(*names)
        case ("arc", "m" | "measure"):
            return arc(names)
        case ("arc" | "sector", "length" | "arc length"):
            return Quantity("arc length", names)
        case ("polygon", "area" | "perimeter"):
            return area(names) if noun == "area" else perimeter(names)
        case ("polygon", "length") if len(names) == 4:
            return length(*names[:2])
        case ("circle" | "sector" | "arc", "radius" | "diameter"):
            return radius(names[0]) if noun == "radius" else multiply(2, radius(names[0]))
        case ("circle", "area" | "circumference" | "perimeter"):
            return Quantity("circle area" if noun == "area" else "circumference", names)
        case ("sector" | "arc", "area"):
            return Quantity("sector area", names)
        case ("sector", "perimeter"):
            return add(Quantity("arc length", names), multiply(2, radius(names[0])))
        case ("region", "area" | "perimeter" | "circumference"):
            return regions.measure(problem, names, "area" if noun == "area" else "perimeter")
    raise NotUnderstood


def _size_of_half(problem: Draft, part: Referent, noun: str) -> Expr:
    """A measure of a semicircle, which may be named by its circle."""
    if part.kind != "circle" or noun in ("radius", "diameter"):
        return size_of(problem, part, noun)
    half = divide(size_of(problem, part, "area" if noun == "area" else "circumference"), 2)
    return add(half, size_of(problem, part, "diameter")) if noun == "perimeter" else half


def _scale_factor(problem: Draft, thing: Thing) -> Expr:
    """The ratio of a side of the first figure to the matching side of the second."""
    owners = [_polygon_of(problem, part) for part in refer_all(problem, thing.owners)]
    pairs = [fact.parts for fact in problem.relations("similar", "congruent")]
    if len(owners) == 2:
        pairs += [pair[::-1] for pair in pairs]
        pairs = [p for p in pairs if [set(names) for names in p] == [set(o) for o in owners]]
        if not pairs:  # only similar figures have one
            shapes.give_alike(problem, "similar", *(Referent("polygon", names) for names in owners))
            pairs = [(owners[0], owners[1])]
    if not pairs:
        pairs = [shapes.matching_pair(problem, "polygon")]
    first, second = pairs[0]
    labelled = {equation.left for equation in problem.equations}
    options = [
        (length(*one[:2]), length(*other[:2]))
        for one, other in zip(namings(first), namings(second), strict=False)
    ]
    return divide(*max(options, key=lambda pair: len(labelled.intersection(pair))))


def _polygon_of(problem: Draft, part: Referent) -> Names:
    if part.kind == "region":
        return regions.coloured_polygon(problem, part.names)
    if part.kind != "polygon":
        raise NotUnderstood
    return part.names
