"""What the clauses about a composite figure give and ask."""

import re
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import NoReturn

from gold_core.algebra.expressions import (
    Equation,
    Expr,
    add,
    apply,
    constant,
    degrees,
    divide,
    multiply,
    subtract,
)
from gold_core.problem import settings
from gold_core.problem.facts import dimension_of, is_angular, length
from gold_core.problem.pieces import Piece
from gold_core.problem.polygons import sides
from gold_core.problem.record import Goal
from gold_core.reading.composite import enclosures, facts, imagined, rates, sizes, strips
from gold_core.reading.composite.binding import Discourse
from gold_core.reading.composite.choosing import classes
from gold_core.reading.composite.syntax import (
    UNNAMED,
    Equality,
    Measure,
    Mention,
    Purchase,
    Share,
    Sum,
    Term,
    Value,
    measures_in,
)
from gold_core.text.grammar import NotUnderstood
from gold_core.text.token import POINT_NAME
from gold_core.text.units import UNITS
from gold_core.text.values import operate

_ROUND = {"radius": "circle", "diameter": "circle", "circumference": "circle"}
_ROUND |= {"arc": "sector", "central angle": "sector"}
_SUMMED = ("area", "perimeter", "circumference", "arc", "interior angle")
_AN_AREA = re.compile(r"S\d")  # as a region is labelled
_UNIT_NOTE = re.compile(r"\b[Uu]nits? ?:")  # which is that of the labels
_DIMENSIONS = {1: "length", 2: "area"}


def refer(talk: Discourse, words: Mention) -> list[Piece]:
    """The pieces that a phrase means, with the sizes that it gives them."""
    if words.source:
        way, old = words.source
        (source, *_), nouns = refer(talk, old), (old.noun, words.noun)
        is_shown = any(p.faces < source.faces for p in talk.drawing.shapes(words.noun))
        if way == "level" or words.noun == "triangle" or not is_shown:
            talk.imagine(words, made_from(talk, way, nouns, source, 1))
            return talk.spoken[-1][1] if not words.sizes else _refuse()
    pieces = talk.bind(words)
    for owner in words.limits[0][1] if words.noun == "wire" and words.limits else ():
        enclosures.enclose(talk, talk.bind(owner)[0])
    for measure, stated in words.sizes:
        give_size(talk, pieces, measure, stated)
    return pieces


def made_from(
    talk: Discourse, way: str, nouns: tuple[str, str], source: Piece, count: int
) -> imagined.Sizes:
    """The measures of a shape that is made from a piece."""
    return imagined.sizes_of(way, nouns, partial(measure_named, talk, source), count)


def bent(talk: Discourse, words: Mention) -> imagined.Sizes:
    """The measures of a regular shape that the wire is bent into."""
    if words.noun == "triangle" and "equilateral" not in words.kinds:
        raise NotUnderstood
    known: imagined.Sizes = {"perimeter": enclosures.LENGTH, "π": talk.problem.figure.pi}
    return imagined.sizes_of("bent", ("wire", words.noun), known.__getitem__, 1)


def measure_named(talk: Discourse, piece: Piece, name: str) -> Expr:
    """A measure of a piece, by the name that the rules of making know it by."""
    if name in ("π", "turn"):
        return talk.problem.figure.pi if name == "π" else degrees(360)
    if name == "level side":
        level = (s for s in sides(piece.names) if settings.is_level(talk.drawing.figure, s))
        return length(*(next(level, None) or _refuse()))
    if name.endswith(" side") and piece.kind == "polygon":
        return length(*sides(piece.names)[("first", "second", "third").index(name.split()[0])])
    pick, _, noun = name.rpartition(" ")
    return _each(talk, [piece], Measure(noun, pick=pick))[0]


def give_by_size(talk: Discourse) -> None:
    """Bind phrases that only their sizes tell apart, once there is one for each such shape."""
    for noun in dict.fromkeys(words.noun for words in talk.pending):
        phrases = [words for words in talk.pending if words.noun == noun]
        options = talk.drawing.shapes(noun)[::-1]
        measures = {tuple(measure.noun for measure, _ in words.sizes) for words in phrases}
        if len(options) == len(classes(options)) == len(phrases) and len(measures) == 1:
            phrases.sort(key=lambda words: _magnitude(talk, words.sizes[0][1][0]))
            for words, piece in zip(phrases, options, strict=True):
                talk.call(words, [piece])
                for measure, stated in words.sizes:
                    give_size(talk, [piece], measure, stated)
            talk.pending = [words for words in talk.pending if words.noun != noun]


def _magnitude(talk: Discourse, value: Value) -> float:
    return constant(multiply(*_numbers(talk, value))) or 0.0


def give_size(talk: Discourse, pieces: list[Piece], measure: Measure, stated: list[Value]) -> None:
    """Give one value to all pieces, or several in the order of their sizes as drawn."""
    if measure.is_total:
        total = add(*_each(talk, pieces, measure))
        give_value(talk, total, stated[0] if len(stated) == 1 else _refuse())
        return
    if len(pieces) == 1 and len(stated) == 2 and measure.noun in ("side", "dimension"):
        measure, stated = Measure("dimension"), [Value(stated[0].numbers + stated[1].numbers)]
    if stated[1:] and not (len(stated) == len(pieces) == len(classes(pieces))):
        raise NotUnderstood("it doesn't say which has which")
    stated = sorted(stated, key=lambda value: _magnitude(talk, value))
    pieces = sorted(pieces, key=lambda piece: piece.area)
    for piece, value in zip(pieces, stated if stated[1:] else stated * len(pieces), strict=True):
        if piece.names == ("strip",) and measure.noun in ("width", "dimension"):
            for width in strips.widths(talk.problem, talk.drawing, piece):
                give_value(talk, width, value)
        elif measure.noun == "dimension" and piece.kind != "wire":
            _give_dimensions(talk, piece, value)
        else:
            give_value(talk, _each(talk, [piece], measure)[0], value)


def _give_dimensions(talk: Discourse, piece: Piece, value: Value) -> None:
    """`A 3 by 5 rectangle`, `a 12 m square`."""
    is_square = any(set(f.parts[0]) == set(piece.names) for f in talk.problem.relations("square"))
    if len(piece.names) != 4 or not (value.numbers[1:] or is_square):
        raise NotUnderstood
    unit = value.numbers[-1][1]
    values = [Value(((number, own or unit),)) for number, own in value.numbers]
    values.sort(key=lambda one: -_magnitude(talk, one))
    for side, one in zip(sizes.sides_of(talk.problem.figure, piece.names), values, strict=False):
        give_value(talk, side, one)


def give_value(talk: Discourse, size: Expr, value: Value) -> None:
    """Give that a size has a value of its own dimension."""
    unit = value.numbers[0][1]
    power = 0 if unit == "°" else 1 + unit.endswith("²") if unit else dimension_of(size)
    if value.numbers[1:] or dimension_of(size) not in (power, None):
        raise NotUnderstood(f"that is not measured in {unit}" if unit else "")
    talk.problem.give(Equation(size, _numbers(talk, value)[0]))


def length_in(talk: Discourse, value: Value) -> Expr:
    """A stated length, in the problem's unit."""
    unit = value.numbers[0][1] or ""
    return _refuse() if value.numbers[1:] or unit.endswith(("²", "°")) else _numbers(talk, value)[0]


def _numbers(talk: Discourse, value: Value) -> list[Expr]:
    return [
        operate(unit, [number], talk.problem.unit) if unit not in (None, "°") and unit else number
        for number, unit in value.numbers
    ]


def give_equality(talk: Discourse, equality: Equality) -> None:
    """Give that amounts have some values, or equal another, or each other."""
    if equality.is_ratio:
        _give_ratio(talk, equality)
        return
    first, stated = equality.left[0], [one for one in equality.right if isinstance(one, Value)]
    is_alone = isinstance(first, Measure) and not equality.left[1:]
    if isinstance(first, Measure) and first.noun == "side" and is_alone and not equality.right:
        owners = _owners(talk, first)
        if first.is_plural and len(owners) == 1 and first.count in (0, len(owners[0].names)):
            facts.give_equal_sides(talk.problem, owners[0])
            return
    if (
        stated
        and isinstance(first, Measure)
        and is_alone
        and not (_is_listed(first) or first.count > 2)
    ):
        give_size(talk, _owners(talk, first), replace(first, is_total=_is_total(first)), stated)
        return
    known = len(talk.spoken)
    left = [size for term in equality.left for size in _amounts(talk, term)]
    if stated and len(stated) in (1, len(left)):
        for size, value in zip(left, stated * len(left), strict=False):
            give_value(talk, size, value)
        return
    right = [size for term in equality.right for size in _amounts(talk, term)]
    if len(set(left + right)) == 1 and any(found[0].faces for _, found in talk.spoken[known:]):
        raise NotUnderstood("the figure shows only one of them")
    powers = {dimension_of(size) for size in left + right} - {None}
    if stated or len(left + right) < 2 or len(powers) > 1 or (left[1:] and right[1:]):
        raise NotUnderstood
    for pair in pairwise(dict.fromkeys(left + right)):
        talk.problem.give(Equation(*pair))


def _give_ratio(talk: Discourse, equality: Equality) -> None:
    """Pieces that are not listed one by one are in the ratio of their sizes as drawn."""
    first, terms = equality.left[0], [amount(talk, term) for term in equality.right]
    if isinstance(first, Sum) and first.operator == "/" and len(terms) == 2:
        talk.problem.give(Equation(amount(talk, first), divide(*terms)))
        return
    if isinstance(first, Measure) and not equality.left[1:] and not _is_listed(first):
        pieces = sorted(_owners(talk, first), key=lambda piece: piece.area)
        left = _each(talk, pieces, first) if len(classes(pieces)) == len(pieces) else []
        terms.sort(key=lambda term: constant(term) or 0.0)
    else:
        left = [size for term in equality.left for size in _amounts(talk, term)]
    if len(left) != len(terms) or not all(map(constant, terms)):
        raise NotUnderstood
    for one, other in zip(pairwise(left), pairwise(terms), strict=True):
        talk.problem.give(Equation(divide(*one), divide(*other)))


def _is_listed(measure: Measure) -> bool:
    """Whether its owners are named in an order, which their values follow."""
    return (
        measure.noun == "distance"
        or len(measure.owners) > 1
        or any(owner.labels for owner in measure.owners)
    )


def ask(talk: Discourse, wanted: Term | Share | Purchase, name: str, unit: str | None) -> None:
    """Note a goal, whose own words may name its unit."""
    known = len(talk.spoken)
    if isinstance(wanted, Measure) and wanted.noun == UNNAMED:
        is_an_area = (unit or talk.problem.instructions.unit or "").endswith("²")
        wanted = replace(wanted, noun="area") if is_an_area else _refuse()
    if isinstance(wanted, Purchase):
        size = amount(talk, Measure(rates.measure_for(talk.rates, name), [wanted.owner]))
        value, unit = rates.applied(talk.rates, size, talk.problem.unit, wanted.item)
    else:
        value = _share(talk, wanted) if isinstance(wanted, Share) else amount(talk, wanted)
    for said, pieces in talk.spoken[known:]:
        if said.each == "each" and said.colour and pieces[1:] and pieces[0].kind == "region":
            raise NotUnderstood("it doesn't say whether that is one part or all")
    is_of_a_region = any(s.noun == "region" or s.limits for s, _ in talk.spoken[known:])
    cut = [] if is_of_a_region else talk.removed or []
    for said, pieces in talk.spoken[known:]:
        if "original" not in said.kinds and any(
            piece.kind != "region" and gone.faces < piece.faces for piece in pieces for gone in cut
        ):
            raise NotUnderstood("it doesn't say whether that is before the cut or after it")
    is_cut = any(said.noun == "rest" for said, _ in talk.spoken)
    is_cut &= not any(said.source for said, _ in talk.spoken[known:])
    if is_cut and any(p[0].faces and "original" not in s.kinds for s, p in talk.spoken[known:]):
        raise NotUnderstood("it doesn't say whether that is before the cut or after it")
    paths = [p for _, found in talk.spoken for p in found if p.names == ("strip",)]
    for said, pieces in talk.spoken[known:] if dimension_of(value) == 2 else ():
        if said.thing and any(path.faces < pieces[0].faces for path in paths):
            raise NotUnderstood("it doesn't say whether that is with the path or without")
    if isinstance(wanted, Purchase) and wanted.item:
        talk.problem.goals.append(Goal(name, value, unit=unit))
        return
    asked, power = unit or talk.problem.instructions.unit, dimension_of(value)
    if power is None and talk.problem.unit and isinstance(wanted, Measure):  # of an undrawn shape
        unit = talk.problem.unit + "²" * (wanted.noun == "area")
        value = value if asked in (None, unit) else _refuse()
        talk.problem.goals.append(Goal(name, value, unit=unit))
        return
    found = "angle" if is_angular(value) else _DIMENSIONS.get(power or 0)
    is_a_note = found == "area" and not unit and _UNIT_NOTE.search(talk.whole_text)
    if asked in UNITS and UNITS[asked].dimension != found and not is_a_note:
        raise NotUnderstood(f"it is not measured in {asked}")
    talk.problem.goals.append(Goal(name, value, unit=unit))


def _share(talk: Discourse, share: Share) -> Expr:
    is_all = share.whole.noun == "figure" or share.whole.thing and not talk.spoken
    wholes = [talk.whole] if is_all and not share.whole.labels else refer(talk, share.whole)
    faces = frozenset().union(*(piece.faces for piece in wholes))
    part = faces & frozenset().union(*(piece.faces for piece in refer(talk, share.part)))
    if not part or part == faces:
        raise NotUnderstood("the figure shows no such part")
    whole = wholes[0] if len(wholes) == 1 else talk.drawing.region(faces)
    ratio = divide(*_each(talk, [talk.drawing.region(part), whole], Measure("area")))
    return ratio if share.factor == 1 else multiply(share.factor, ratio)


def amount(talk: Discourse, term: Term) -> Expr:
    """The one number that a term stands for. Of pieces that are alike, any will do."""
    known = len(talk.spoken)
    found = _amounts(talk, term)
    groups = [pieces for _, pieces in talk.spoken[known:]] or talk.topic
    if found[1:] and not (
        groups and len(groups[-1]) == len(found) and len(classes(groups[-1])) == 1
    ):
        raise NotUnderstood("it doesn't say which one that is")
    return found[0]


def _amounts(talk: Discourse, term: Term) -> list[Expr]:
    if isinstance(term, Value):
        return _numbers(talk, term) if len(term.numbers) == 1 else _refuse()
    if isinstance(term, Sum):
        return [_sum(talk, term)]
    if not term.noun and _AN_AREA.fullmatch(term.owners[0].labels[0]):
        term = replace(term, noun="area")
    if not term.noun:
        for owner in (one for one in term.owners[1:] if one.noun or one.sizes):
            refer(talk, owner)
        return [segment(talk, term.owners[0].labels[0])]
    if term.noun == "distance":
        return [_between_centres(talk, _owners(talk, term))]
    found = _each(talk, _owners(talk, term), term)
    if term.count not in (0, len(found)):
        raise NotUnderstood(f"the figure doesn't show {term.count} of those")
    return [add(*found)] if _is_total(term) else found


def _sum(talk: Discourse, term: Sum) -> Expr:
    if term.operator == "+" or not term.operands[1:]:
        listed = [
            replace(o, is_plural=True) if isinstance(o, Measure) else o for o in term.operands
        ]
        operands = [size for operand in listed for size in _amounts(talk, operand)]
    else:
        operands = [amount(talk, operand) for operand in term.operands]
    if term.operator == "+" and len(operands) == 1 and _is_of_a_colour(term.operands[0]):
        return operands[0]  # the shaded parts are one region already
    if len(operands) < 2 or (operands[2:] and term.operator != "+"):
        raise NotUnderstood
    if term.operator == "difference":  # the smaller is taken from the larger
        return apply("max", subtract(*operands), subtract(*operands[::-1]))
    return operate(term.operator, operands, None)


def _is_of_a_colour(term: Term) -> bool:
    is_an_area = isinstance(term, Measure) and term.noun == "area"
    return is_an_area and any(o.colour and o.is_plural for m in measures_in(term) for o in m.owners)


def _between_centres(talk: Discourse, pieces: list[Piece]) -> Expr:
    circles = talk.problem.figure.circles
    centres = {circles[p.names[0]].centre for p in pieces if p.kind in ("circle", "sector")}
    talk.problem.conventions |= {"outline"}
    return length(*centres) if len(centres) == len(pieces) == 2 else _refuse()


def segment(talk: Discourse, label: str) -> Expr:
    """The length between two lettered points."""
    figure, ends = talk.problem.figure, POINT_NAME.findall(label)
    if len(set(ends)) != 2 or not figure.at.keys() - figure.unlabelled >= set(ends):
        raise NotUnderstood
    return length(*ends)


def _is_total(measure: Measure) -> bool:
    """`The area of the four sectors` is their total, and `the areas` are not."""
    is_each = measure.is_plural or any(
        owner.each in ("each", "one") or (owner.article == "a" and not owner.is_plural)
        for owner in measure.owners
    )
    return measure.is_total or (measure.noun == "area" and not is_each and not measure.owners[1:])


def _each(talk: Discourse, pieces: list[Piece], measure: Measure) -> list[Expr]:
    is_a_line = all(piece.kind in ("wire", "route") for piece in pieces)
    if measure.is_total and not (is_a_line or measure.noun in _SUMMED):
        raise NotUnderstood
    talk.problem.conventions |= {"outline"}
    if measure.is_plural and measure.noun in sizes.SEVERAL and len(pieces) == 1:
        return sizes.all_of(talk.problem, talk.drawing, pieces[0], measure.noun, measure.pick)
    return [_size(talk, piece, measure) for piece in pieces]


def _size(talk: Discourse, piece: Piece, measure: Measure) -> Expr:
    if piece.kind == "wire":
        return enclosures.LENGTH if measure.noun in ("length", "dimension", "fence") else _refuse()
    if piece.kind in ("route", "imagined"):
        return talk.unseen[int(piece.names[0])].get(measure.pick + measure.noun) or _refuse()
    if piece.names == ("strip",) and measure.noun == "width":
        first, *others = strips.widths(talk.problem, talk.drawing, piece)
        for other in others:
            talk.problem.give(Equation(first, other), "assumed")
        return first
    if measure.on:
        return _height_on(talk, piece, measure.on)
    if measure.noun == "fence":
        return enclosures.fence_round(talk, piece)
    return sizes.size_of(talk.problem, talk.drawing, piece, measure.noun, measure.pick)


def _height_on(talk: Discourse, piece: Piece, base: Value) -> Expr:
    """A triangle's or a parallelogram's height over the side that has some length."""
    size, labels = length_in(talk, base), talk.problem.equations
    edges = [length(*side) for side in sides(piece.names)] if piece.kind == "polygon" else []
    is_slanted = any(
        set(f.parts[0]) == set(piece.names) for f in talk.problem.relations("parallelogram")
    )
    side = next(
        (eq.left for eq in labels if eq.left in edges and constant(eq.right) == constant(size)),
        None,
    )
    if side is None or not (is_slanted or len(edges) == 3):
        raise NotUnderstood("the figure has no such side")
    area = measure_named(talk, piece, "area")
    return divide(area if is_slanted else multiply(2, area), side)


def _owners(talk: Discourse, measure: Measure) -> list[Piece]:
    """The pieces that a measure is of. With no owner, those last spoken of that can have it."""
    if measure.pick == "change in ":
        return next((f for _, f in talk.spoken[::-1] if f[0].kind == "imagined"), None) or _refuse()
    if measure.noun == "fence" and talk.enclosed and not any(owner.end for owner in measure.owners):
        return [talk.enclosed[-1]]
    if measure.owners:
        return [piece for owner in measure.owners for piece in refer(talk, owner)]
    if noun := _ROUND.get(measure.noun):
        kinds = {noun, "sector", "ring", "imagined"}
        spoken = [found for _, found in talk.spoken if found[0].kind in kinds]
        if len({tuple(piece.names for piece in found) for found in spoken}) == 1:
            return spoken[0]
        shapes = talk.drawing.shapes(noun)
        if not spoken and len(shapes) == max(measure.count, 1):
            return shapes
    if not talk.spoken and measure.noun in ("area", "perimeter"):
        return talk.bind(Mention(0, 0, "figure"))
    pieces = talk.it(
        is_plural=measure.is_plural, is_shape=measure.noun not in ("area", "perimeter")
    )
    if measure.is_total and pieces[0].kind == "imagined" and not pieces[1:]:
        raise NotUnderstood("it doesn't say of what")
    if pieces[1:] and not measure.is_plural and measure.noun in ("area", "perimeter"):
        raise NotUnderstood("it doesn't say of what")
    return pieces


def _refuse() -> NoReturn:
    raise NotUnderstood
