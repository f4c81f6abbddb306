"""The number that a phrase stands for: `2x + 5`, `m∠A`, `the ratio of the area of △ABC to …`."""

from gold_core.algebra.expressions import (
    Equation,
    Expr,
    Number,
    Operation,
    Quantity,
    add,
    apply,
    degrees,
    divide,
    multiply,
    square,
    subtract,
    variable,
)
from gold_core.problem.facts import is_angular, length
from gold_core.problem.figure import Names
from gold_core.problem.measures import MEASURES
from gold_core.problem.polygons import polygons
from gold_core.problem.record import Referent
from gold_core.reading.plane import distances, shapes, unnamed
from gold_core.reading.plane.describing import REGION_WORDS
from gold_core.reading.plane.references import refer, refer_all
from gold_core.reading.plane.sizes import (
    OF_A_CIRCLE,
    bare_kind,
    in_focus,
    ring_area,
    scale_factor,
    size_as_called,
    size_of,
    trace,
    unsaid_owner,
)
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import Arithmetic, NotUnderstood, Phrase, Thing
from gold_core.text.token import POINT_NAME
from gold_core.text.values import in_degrees, operate
from gold_core.text.vocabulary import SETTINGS

_NOUNS = ("m", "arc length", "diameter", *(entry.noun for entry in MEASURES.values()))
_COMBINATIONS = {"sum": "+", "difference": "-", "product": "*", "ratio": "/"}
_TOTALS = {"complement": 90, "supplement": 180, "reflex angle": 360}
_WHOLE_ANGLES = {"right angle": 90, "straight angle": 180}
_SHARES = ("fraction", "percentage")
_RADII = {"inradius": "incircle", "circumradius": "circumcircle"}
AMOUNTS: Names = (
    *_NOUNS,
    *_COMBINATIONS,
    *_TOTALS,
    "distance",
    "minimum",
    "inclination",
    "gradient",
)
AMOUNTS += ("maximum", "way", "shortest way", *_SHARES, *_RADII)
AMOUNTS += ("mean", "second power", "enlargement factor")
AMOUNTS += ("scale factor", "rotation angle", "translation distance")
_EXTREMES = {"larger": "max", "smaller": "min"}
_OF_SEVERAL: Names = (
    "angle",
    "interior angle",
    "side",
    "diagonal",
    "leg",
    "base",
    "exterior angle",
)
_OF_SEVERAL += ("altitude", "height", "median")
_TRIGONOMETRY = ("sin", "cos", "tan", "sec", "csc", "cot")


def amount(problem: Reading, phrase: Phrase, want: str = "") -> Expr:
    """The one number that a phrase stands for."""
    found = amounts(problem, (phrase,), want)
    if len(found) != 1:
        raise NotUnderstood
    return found[0]


def amounts(problem: Reading, phrases: tuple[Phrase, ...], want: str = "") -> list[Expr]:
    """The numbers that some phrases stand for. `want` is what a bare name stands for."""
    found: list[Expr] = []
    for phrase in phrases:
        if want == "angle" and _is_constant(phrase):
            found.append(in_degrees(size := amount(problem, phrase)))
            problem.has_radians |= found[-1] != size
        elif isinstance(phrase, Number | Quantity):
            found.append(phrase)
        elif isinstance(phrase, Arithmetic):
            found.append(_arithmetic(problem, phrase, want))
        else:
            found += _of_thing(problem, phrase, want)
    return found


def _is_constant(phrase: Phrase) -> bool:
    if isinstance(phrase, Arithmetic):
        return all(map(_is_constant, phrase.operands))
    return isinstance(phrase, Number)


def _arithmetic(problem: Reading, phrase: Arithmetic, want: str) -> Expr:
    problem.has_radians |= phrase.operator == "rad"
    want = "angle" if phrase.operator in _TRIGONOMETRY else want
    operands = [amount(problem, operand, want) for operand in phrase.operands]
    return operate(phrase.operator, operands, problem.unit)


def _of_thing(problem: Reading, thing: Thing, want: str) -> list[Expr]:
    noun = thing.noun
    if noun == "variable" or thing.modifiers == ("unknown",):
        return _unknowns(problem, thing)
    if thing.size and noun in AMOUNTS:
        raise NotUnderstood
    if noun in AMOUNTS and thing.modifiers:
        found = _of_thing(problem, _with_adjectives_on_owners(thing), want)
        return [add(*found)] if "composite" in thing.modifiers else found  # the total length
    if extreme := _extreme(problem, thing):
        return [extreme]
    if (
        noun == "angle"
        and not thing.labels
        and [getattr(o, "noun", "") for o in thing.owners] == [noun]
    ):
        return amounts(problem, thing.owners)  # the angle of ∠1
    if noun in _WHOLE_ANGLES and not (thing.labels or thing.owners or thing.plural):
        return [degrees(_WHOLE_ANGLES[noun])]
    if noun in problem.motions:
        return [problem.motions[noun]]
    if total := _TOTALS.get(noun) or 180 * _is_beside_a_corner(thing):
        last = [part.names for part in problem.mentioned if part.kind == "angle"][-1:]
        its = tuple(Thing("angle", ("".join(names),)) for names in last)  # its complement
        angles = _as_things(thing.labels) or thing.owners or its
        if thing.modifiers or not angles:
            raise NotUnderstood
        refer_all(problem, thing.owners if thing.labels else ())
        if noun == "exterior angle":
            problem.called += [(noun, part) for part in refer_all(problem, angles, "angle")]
        return [subtract(degrees(total), angle) for angle in amounts(problem, angles, "angle")]
    if noun in ("height", "width") and (long := _long_thing(problem, thing)):
        return [length(*long)]
    is_between = len(thing.owners) == 2 or any(map(_is_a_pair, thing.owners))
    if noun == "angle" and not thing.labels and is_between:
        angle = distances.angle_between(problem, refer_all(problem, thing.owners))
        pick = {"acute": "min", "obtuse": "max"}.get(" ".join(thing.modifiers))
        if isinstance(angle, Operation):  # new lines, which cross at an angle and its supplement
            angle, pick = angle.operands[0], pick or "min"
        return [apply(pick, angle, subtract(degrees(180), angle)) if pick else angle]
    if noun in _COMBINATIONS:
        operands = amounts(problem, thing.owners, want)
        if len(operands) < 2 or (len(operands) > 2 and noun in ("difference", "ratio")):
            raise NotUnderstood
        return [apply(_COMBINATIONS[noun], *operands)]
    if noun == "mean" and len(terms := amounts(problem, thing.owners, want)) > 1:
        return [divide(add(*terms), len(terms))]
    if noun == "second power" and len(thing.owners) == 1:
        return [square(amount(problem, thing.owners[0]))]
    if noun == "enlargement factor" and len(thing.owners) == 2:  # from one shape to another
        if problem.figure.strokes:
            return [scale_factor(problem, thing)]
        problem.doubts.append("Books differ on that scale factor: it is taken to be new over old.")
        return [scale_factor(problem, thing._replace(owners=thing.owners[::-1]))]
    if noun in _SHARES:
        return [share(problem, noun, thing.owners)]
    if noun in _RADII:
        return _measures(
            problem, Thing("radius", owners=(Thing(_RADII[noun], owners=thing.owners),))
        )
    if noun == "shortest way":
        return [distances.shortest_way(problem, refer_all(problem, thing.owners))]
    if noun == "way":
        return [distances.way(problem, refer_all(problem, thing.owners))]
    if noun == "scale factor":
        return [scale_factor(problem, thing)]
    if noun == "distance" and thing.labels and not thing.owners:  # the distances OA and OB
        return [length(*part.names) for part in _segments(problem, thing.labels)]
    if noun == "distance" and thing.owners == (Thing("center"),):  # how far is it from the centre
        thing = thing._replace(owners=(Thing("chord"), *thing.owners))
    if noun == "distance":
        named = [part.names for part in refer_all(problem, _as_things(thing.labels), "segment")]
        first, *others = refer_all(problem, thing.owners) or [Referent("", ())]
        if others[1:] and not named:  # from P to AB and AC, or from P and Q to AB
            if first.kind == others[0].kind != others[-1].kind:
                first, others = others[-1], [first, *others[:-1]]
            if len({other.kind for other in others}) > 1 or first.kind == others[0].kind:
                raise NotUnderstood
            return [distances.distance(problem, [first, other]) for other in others]
        return [distances.distance(problem, [first, *others], *named[:1])]
    if noun == "minimum" and len(thing.owners) == 1:
        return [distances.least(problem, amount(problem, thing.owners[0]))]
    if noun in ("inclination", "gradient"):
        angle = distances.inclination(problem, refer_all(problem, thing.owners, "segment"))
        return [angle if noun == "inclination" else apply("tan", angle)]
    if letter := _as_variable(problem, thing):
        return [letter]
    if noun in OF_A_CIRCLE and [label.islower() for label in thing.labels] == [True]:
        (size,) = _measures(problem, thing._replace(labels=()))[:1]  # the radius r
        problem.give(Equation(size, variable(thing.labels[0])))
        return [size]
    if noun in _NOUNS and not (thing.labels and noun in ("radius", "diameter")):
        return _measures(problem, thing)
    if thing == Thing("circle") and want == "angle":  # an arc is a fifth of the circle
        return [degrees(360)]
    is_letter = not noun and [len(label) for label in thing.labels] == [1]
    parts = refer(problem, thing, "angle" if is_letter else want)
    return [size_of(problem, part, "measure") for part in parts]


def share(problem: Reading, noun: str, phrases: tuple[Phrase, ...]) -> Expr:
    """The fraction or the percentage of a whole that a part is. A shape stands for its area."""
    if len(phrases) != 2:
        raise NotUnderstood
    whole, part = phrases
    if whole == Thing("figure"):
        sides = (Thing("area", modifiers=(word,)) for word in ("shaded", "unshaded"))
        whole = Arithmetic("+", tuple(sides))
    whole, part = (Thing("area", owners=(p,)) if _is_a_shape(p) else p for p in (whole, part))
    value = divide(amount(problem, part), amount(problem, whole))
    return value if noun == "fraction" else multiply(100, value)


def _is_a_pair(phrase: Phrase) -> bool:
    return isinstance(phrase, Thing) and (
        phrase.noun == "them" or phrase.plural and phrase.noun != "angle"
    )


def _is_a_shape(phrase: Phrase) -> bool:
    if not isinstance(phrase, Thing):
        return False
    is_bare = not phrase.noun and all(len(POINT_NAME.findall(name)) > 2 for name in phrase.labels)
    return is_bare or phrase.noun in (
        *shapes.SHAPE_NOUNS,
        "circle",
        "semicircle",
        "sector",
        "region",
    )


def _segments(problem: Reading, labels: Names) -> list[Referent]:
    parts = refer_all(problem, _as_things(labels))
    if any(part.kind != "segment" for part in parts):
        raise NotUnderstood
    return parts


def _as_things(labels: Names) -> tuple[Thing, ...]:
    return tuple(Thing(labels=(label,)) for label in labels)


def _unknowns(problem: Reading, thing: Thing) -> list[Expr]:
    """`The variable`; or `the missing side`: the one with a letter, else the one with no number."""
    if thing.noun == "variable":
        found: list[Expr] = list(problem.variables)
    else:
        kinds = {"angle": ("angle",), "arc": ("arc",), "measure": tuple(MEASURES)}
        wanted = kinds.get(thing.noun.split()[-1], ("length",))
        found = [size for size in unnamed.unknowns(problem) if size.kind in wanted]
        if thing.noun == "exterior angle":
            found = found if problem.figure.strokes and not found[1:] else []
        refer_all(problem, thing.owners)
    if not found and thing.noun in ("side", "length", "leg", "angle", "interior angle"):
        noun = "side" if thing.noun == "length" else thing.noun
        return _of_thing(problem, thing._replace(noun=noun, modifiers=("third",)), "")
    if len(found) != 1 and not (found and thing.plural):
        raise NotUnderstood("it doesn't say which one that is")
    return found


def _with_adjectives_on_owners(thing: Thing) -> Thing:
    """`the shaded area` as the area of the shaded region, and `the area ratio` as one of areas."""
    first, *rest = thing.modifiers
    if thing.noun == "ratio" and first in _NOUNS:
        owners: tuple[Phrase, ...] = tuple(Thing(first, owners=(each,)) for each in thing.owners)
    elif first == "composite":
        owners = thing.owners
    elif first in REGION_WORDS and thing.noun in ("area", "perimeter"):
        owners = (Thing("region", modifiers=(first,), owners=thing.owners),)
    else:
        raise NotUnderstood
    return thing._replace(modifiers=tuple(rest), owners=owners)


def _extreme(problem: Reading, thing: Thing) -> Expr | None:
    """The largest or the smallest of a polygon's angles, sides or diagonals."""
    if thing == Thing("angle", modifiers=("obtuse",)) and len(polygons(problem.figure, 3)) == 1:
        thing = Thing("angle", owners=(Thing("triangle"),), modifiers=("larger",))
    if thing.labels or thing.plural or not thing.modifiers or thing.modifiers[0] not in _EXTREMES:
        return None
    if thing.noun == "them":
        return apply(_EXTREMES[thing.modifiers[0]], *amounts(problem, (Thing("them"),)))
    if thing.noun not in _OF_SEVERAL:
        return None
    every = thing._replace(modifiers=thing.modifiers[1:], plural=True)
    return apply(_EXTREMES[thing.modifiers[0]], *_of_thing(problem, every, ""))


def _is_beside_a_corner(thing: Thing) -> bool:
    """Whether a phrase is like `the exterior angle at C`, which names the corner and not it."""
    names = [POINT_NAME.findall(label) for label in thing.labels]
    return thing.noun == "exterior angle" and {len(found) for found in names} == {1}


def _long_thing(problem: Reading, thing: Thing) -> Names:
    """The segment whose length is `the height of the tower AB`, or `the width of the river`."""
    owner = thing.owners[0] if len(thing.owners) == 1 else None
    if not isinstance(owner, Thing) or owner.noun not in SETTINGS:
        return ()
    return refer(problem, owner._replace(labels=owner.labels or thing.labels))[0].names


def _as_variable(problem: Reading, thing: Thing) -> Quantity | None:
    """The variable that `X` or `angle x` means, when the figure has no such point or angle."""
    if len(thing.labels) != 1 or thing.labels[0] in problem.figure.angle_numbers:
        return None
    label, letter = thing.labels[0], variable(thing.labels[0].lower())
    if label == "a" and letter not in problem.variables and variable("α") in problem.variables:
        return variable("α")  # as it is typed on a plain keyboard
    labelled = [eq.left for eq in problem.equations if eq.right == letter]
    is_a_point = label in problem.figure.at and not (
        labelled and label in problem.figure.unlabelled
    )
    if is_a_point or letter not in problem.variables or thing.modifiers:
        return None
    if labelled and thing.noun:
        return (
            letter
            if is_angular(*labelled) == ("angle" in thing.noun or thing.noun == "arc")
            else None
        )
    return letter if label.islower() or (problem.figure.strokes and not thing.noun) else None


def _measures(problem: Reading, thing: Thing) -> list[Expr]:
    """`the area of △ABC`, `the radii of ⊙A and ⊙B`, or just `the perimeter`."""
    noun = thing.noun
    owners = thing.owners or _as_things(thing.labels)
    if (
        not owners and problem.in_focus[1:] and problem.in_focus[0].kind != "point"
    ):  # △ABD and △ACD have equal areas
        return [size_of(problem, part, noun) for part in problem.in_focus]
    if not owners and thing.plural and noun not in ("length", "measure"):  # their areas
        kind = "circle" if noun in OF_A_CIRCLE else "polygon"
        both = list(dict.fromkeys(part for part in problem.mentioned if part.kind == kind))
        if len(both) == 2:
            return [size_of(problem, part, noun) for part in both]
    if not owners and noun in ("length", "measure"):
        return [size_of(problem, part, noun) for part in in_focus(problem)]
    if not owners:
        return [size_as_called(problem, unsaid_owner(problem, noun), noun)]
    found: list[Expr] = []
    for owner in owners:
        if isinstance(owner, Thing) and owner.noun == "area" and noun != "area":
            found += [size_of(problem, part, noun) for part in refer(problem, owner)]
        elif (
            not isinstance(owner, Thing)
            or owner.noun in (*AMOUNTS, "exterior angle")
            or "unknown" in owner.modifiers
        ):
            found += amounts(problem, (owner,))
        elif noun in ("length", "measure") and (extreme := _extreme(problem, owner)):
            found.append(extreme)
        elif owner.noun in ("minor segment", "major segment") and noun in ("area", "perimeter"):
            which = (owner.noun.split()[0],)
            chords = [p for p in refer_all(problem, owner.owners) if p.kind == "segment"]
            ends = owner.labels or tuple("".join(chord.names) for chord in chords[:1])
            (arc,) = refer(problem, Thing("arc" if ends else "sector", ends, which))
            around = add(Quantity("arc length", arc.names), length(*arc.names[1:]))
            found.append(Quantity("segment area", arc.names) if noun == "area" else around)
        elif owner.noun == "trace" and noun == "length":
            found.append(trace(problem, owner))
        elif owner == Thing("ring") and noun == "area":
            found.append(ring_area(problem))
        elif owner.noun == "material" and noun == "length":
            found += [size_of(problem, part, "perimeter") for part in refer(problem, owner)]
        elif letter := _as_variable(problem, owner):
            found.append(letter)
        else:
            parts = refer(problem, owner, bare_kind(problem, noun, owner))
            size = size_of if owner.noun == "circle" else size_as_called
            found += [size(problem, part, noun) for part in parts]
    return found
