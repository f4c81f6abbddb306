"""Clauses that make a new shape from a drawn one: by cutting, folding, joining or pulling it."""

from dataclasses import replace
from itertools import pairwise, permutations

import shapely

from gold_core.algebra.expressions import Equation, Quantity, add, apply, constant
from gold_core.diagram.doubts import LIKELY
from gold_core.problem import polygons as poly
from gold_core.problem.facts import length
from gold_core.problem.pieces import Piece
from gold_core.reading.composite import imagined, meaning, phrases, sizes, statements, values
from gold_core.reading.composite.binding import Discourse
from gold_core.reading.composite.syntax import Mention
from gold_core.reading.composite.words import Cursor, Word, has
from gold_core.text.grammar import NotUnderstood

_WAYS = ("FOLDING", "PULLING", "SHIFTING", "PARTING", "JOINING", "CUT")
_SAYING = (*_WAYS, "ARTICLE", "PRONOUN", "IS", "OF", "WITH", "WHICH", "LIMIT", "FILLER", "MATERIAL")
_WORDS = """can be been from to in into out on and then , if when after used use using draw drawn
drawing get obtain obtained you we he she as by just shown there inscribed now so either or"""
_APART = 3.0  # pixels
_SHARES = {"semicircle": 2, "quadrant": 4}


def making(talk: Discourse, cursor: Cursor) -> bool:
    """Read the clauses that name a drawn shape, a way of making, and the shape that results."""
    start, shapes, others = cursor.at, list[Mention](), list[Word]()
    has_a_thing = False  # that may be the drawn shape
    while not cursor.is_done and not (cursor.peek().is_("BREAK") and shapes[not has_a_thing :]):
        if cursor.peek().is_("FIND", "BLANK"):
            return False
        if words := phrases.mention(cursor):
            if cursor.peek(-1).text == "it":
                words = _last_shape(talk, shapes) or words
            has_a_thing |= bool(shapes and words.thing and not words.noun)
            is_any = words.noun == "figure" and words.is_plural and bool(shapes)
            words = replace(words, is_plural=False) if is_any else words
            shapes += [words] if is_any or words.noun not in ("", "region", "figure") else []
            if words.sizes and words not in shapes or words.colour or words.noun == "wire":
                return False
        elif _says_how(cursor.peek(), is_first=cursor.at == start or not (shapes or others[1:])):
            others.append(cursor.peek())
            cursor.at += 1
        else:
            return False
    if talk.drawing.is_in_pieces and _assembled(talk, shapes, others):
        return True
    if len(shapes) == 1 and talk.lone_noun not in ("", shapes[0].noun):  # this sheet of paper
        shapes.insert(0, Mention(0, 0, talk.lone_noun, article="the"))
    if any(word.text == "or" for word in others):  # a rectangle or a parallelogram
        shapes[1:] = [Mention(0, 0, "figure")] * (len(shapes) == 3)
    if len(shapes) != 2:
        return False
    way, old, new, count = _way(shapes, others)
    if not way or new.labels:
        return False
    drawn = talk.drawing.shapes(new.noun, new.kinds)
    if way == "joined":
        if not talk.drawing.is_in_pieces and any(len(p.faces) >= count for p in drawn):
            return False
        several = talk.drawing.shapes(old.noun, old.kinds)[1:] and talk.drawing.is_in_pieces
        one = replace(old, count=0, is_plural=False, is_alike=False, size="")
        if not (several or old.is_alike or old.noun in ("square", *_SHARES)):
            return False
        old = replace(old, is_alike=True) if several else one
    source = meaning.refer(talk, old)[0]
    drawn = [piece for piece in drawn if piece.faces != source.faces]
    beside = [piece for piece in drawn if way == "pulled" or not piece.faces & source.faces]
    is_folded = has(others, "FOLDING")
    is_shown = any(piece.faces and piece.faces < source.faces for piece in drawn)
    is_aside = (way, new.noun) == ("largest", "triangle") and not talk.drawing.figure.shades
    if is_shown and way in ("largest", "parted", "level") and not (is_folded or is_aside):
        return False
    if way in ("joined", "parted") and (old.noun, new.noun) == ("rectangle", "square"):
        long, short = (meaning.measure_named(talk, source, name) for name in ("length", "width"))
        talk.problem.give(Equation(long, imagined.in_a_row(short, count)))
    beside = [piece for piece in beside if way != "joined" or piece.area > 1.5 * source.area]
    made = meaning.made_from(talk, way, (old.noun, new.noun), source, count)
    if len(beside) == 1 or (way == "parted" and len(beside) == count):
        for piece in beside:
            _match(talk, replace(new, count=0), piece, made)
        talk.spoken += [(new, beside)] if beside[1:] else []
    else:
        talk.imagine(new, made)
        if (way, old.noun) == ("rearranged", "circle"):
            _label_wedges(talk, source, made)
    for measure, stated in new.sizes:
        meaning.give_size(talk, talk.spoken[-1][1], measure, stated)
    return True


def _label_wedges(talk: Discourse, circle: Piece, made: imagined.Sizes) -> None:
    """The lengths that are labelled beside a circle are the sides of its rearranged wedges."""
    figure = talk.drawing.figure
    for n, given in enumerate(talk.problem.givens):
        fact = given.fact
        if not (isinstance(fact, Equation) and isinstance(fact.left, Quantity) and given.elements):
            continue
        ends = fact.left.names if fact.left.kind == "length" else ()
        spots = [shapely.Point(figure.at[end].real, figure.at[end].imag) for end in ends]
        if spots and min(spot.distance(circle.shape) for spot in spots) > _APART:
            is_long = figure.distance(*ends) > 2 * figure.circles[circle.names[0]].radius
            side = made["length" if is_long else "width"]
            talk.problem.givens[n] = given._replace(
                fact=Equation(side, fact.right), confidence=LIKELY
            )


def _last_shape(talk: Discourse, shapes: list[Mention]) -> Mention | None:
    """What `it` means, where the clause has named no drawn shape and only one was spoken of."""
    nouns = {said.noun for said, found in talk.spoken if found[0].faces and said.noun != "region"}
    is_open = all(one.size == "largest" for one in shapes) and len(nouns) == 1
    return Mention(0, 0, nouns.pop(), article="the") if is_open else None


def _assembled(talk: Discourse, shapes: list[Mention], words: list[Word]) -> bool:
    """Two unlike rectangles that are drawn apart make one along the side that they both have."""
    drawing, kinds = talk.drawing, {kind for word in words for kind in word.meanings}
    parts = [drawing.outline(part) for part in drawing.parts_of(talk.whole)]
    boxes = [p for noun in ("rectangle", "square") for p in drawing.shapes(noun)]
    pair = [p for p in parts if p and any(p.faces == box.faces for box in boxes)]
    is_said = kinds & {*_WAYS} == {"JOINING"} and shapes and shapes[-1].noun == "rectangle"
    if not (is_said and len(pair) == len(parts) == 2) or shapes[-1].article != "a":
        return False
    if any(one.sizes or one.count > 2 or one.is_alike for one in shapes):
        return False
    known = {eq.left: constant(eq.right) for eq in talk.problem.equations}
    for piece in pair:
        talk.call(Mention(0, 0, "rectangle"), [piece])
    labelled = [
        [
            (length(*sides[n]), known.get(length(*sides[n])) or known.get(length(*sides[n - 2])))
            for n in (0, 1)
        ]
        for sides in (poly.sides(piece.names) for piece in pair)
    ]
    ways = {
        (one[1], one_other[1], two_other[1]): (one[0], add(one_other[0], two_other[0]))
        for one, one_other in permutations(labelled[0])
        for two, two_other in permutations(labelled[1])
        if one[1] and one[1] == two[1] and one_other[1] and two_other[1]
    }
    if len(ways) != 1:
        raise NotUnderstood("it doesn't say where the parts meet")
    (sides,) = ways.values()
    talk.imagine(shapes[-1], imagined.rectangle(apply("max", *sides), apply("min", *sides)))
    return True


def _match(talk: Discourse, words: Mention, piece: Piece, made: imagined.Sizes) -> None:
    """Where the new shape is drawn too, its measures are those that the making gives it."""
    talk.call(replace(words, is_alike=False), [piece])
    for names in (("side",), ("radius",), ("length", "width"), ("area",), ("perimeter",)):
        if made.keys() >= set(names):
            for name in names if words.noun != "parallelogram" or not names[1:] else ("area",):
                talk.problem.give(Equation(meaning.measure_named(talk, piece, name), made[name]))
            return


def _says_how(word: Word, *, is_first: bool) -> bool:
    is_a_name = is_first and word.is_("OPEN") and not word.text.endswith(("ed", "ing"))
    return (
        is_a_name
        or word.is_(*_SAYING, "LEVEL", "EVENLY", "PLAIN", "CREASING")
        or word.text in _WORDS.split()
    )


def _way(shapes: list[Mention], words: list[Word]) -> tuple[str, Mention, Mention, int]:
    """The way of making, the old shape, the new one, and how many parts or copies there are."""
    old, new = shapes
    said = {kind for word in words for kind in word.meanings}
    ways = {kind for word in words if word.text != "into" for kind in word.meanings} & {*_WAYS}
    if largest := [one for one in shapes if one.size == "largest" and not one.is_plural]:
        is_plain = not largest[1:] and ways <= {"CUT", "PARTING"}
        return "largest" * is_plain, new if largest[0] is old else old, largest[0], 1
    if "CREASING" in said:
        return "", old, new, 1
    if "LEVEL" in said:
        return "level" * (not ways), *((new, old) if old.article == "a" else (old, new)), 1
    if "PULLING" in ways:
        return "pulled" * (ways <= {"PULLING", "JOINING"}), old, new, 1
    if "FOLDING" in ways:
        folds = [int(word.meanings["FOLDING"]) for word in words if word.is_("FOLDING")]
        return "parted" * (ways <= {"FOLDING", "JOINING"} and not folds[1:]), old, new, folds[0]
    if ways & {"PARTING", "CUT"} and ways & {"JOINING", "SHIFTING"} and not new.is_plural:
        return "rearranged", old, new, 1
    if ways & {"PARTING"} and new.count > 1:
        is_even = new.is_alike or "EVENLY" in said or new.noun in _SHARES
        is_even |= (new.noun, new.count) == ("square", 2)
        return "parted" * is_even, old, new, new.count
    is_joined = "JOINING" in said and ways <= {"JOINING"} and old.count > 1 and not new.is_plural
    is_alike = old.is_alike or old.article == "the" or old.noun in ("square", *_SHARES)
    return "joined" * (is_joined and is_alike), old, new, old.count


def equal_parts(talk: Discourse, cursor: Cursor) -> bool:
    """`The base of the triangle is divided into three equal parts`, at the points drawn on it."""
    size = statements.measure(cursor, None)
    is_divided = cursor.take("IS") and cursor.take("PARTING")
    cursor.take("EVENLY")
    cursor.skip("into")
    count = int(cursor.take("COUNT") or 0)
    if not (size and is_divided and cursor.take("ALIKE") and cursor.skip("parts", "segments")):
        return False
    whole = meaning.amount(talk, size)
    if not isinstance(whole, Quantity) or whole.kind != "length":
        return False
    a, b = whole.names
    parts = [length(*ends) for ends in pairwise((a, *talk.drawing.figure.inner_points(a, b), b))]
    for pair in pairwise(parts):
        talk.problem.give(Equation(*pair))
    return len(parts) == count and statements.is_at_a_break(cursor)


def completion(talk: Discourse, cursor: Cursor) -> bool:
    """`If the top base is extended by 6 cm, it becomes a parallelogram`, said of a trapezoid."""
    base = statements.owned(cursor)
    cursor.take("IS")
    sign = cursor.take("STRETCHING")
    cursor.skip("by")
    amount = values.value(cursor)
    cursor.skip_all("BREAK")
    cursor.take("PRONOUN") or (cursor.peek().text == "the" and phrases.mention(cursor))
    new = cursor.take("BECOMING") and phrases.mention(cursor)
    if not (base and base.noun == "base" and sign and amount and new) or new.sizes:
        return False
    (old,) = talk.bind(base.owners[0] if base.owners else Mention(0, 0, "trapezoid"))[:1]
    own = sizes.size_of(talk.problem, talk.drawing, old, "base", base.pick)
    bases = [meaning.measure_named(talk, old, f"{pick} base") for pick in ("top", "bottom")]
    if own not in bases or (new.noun, sign) == ("triangle", "+"):
        raise NotUnderstood
    other, change = bases[own == bases[0]], meaning.length_in(talk, amount)
    if new.noun == "triangle":
        talk.problem.give(Equation(own, change))
    elif new.noun in ("parallelogram", "rectangle", "square"):
        short, long = (own, other) if sign == "+" else (other, own)
        talk.problem.give(Equation(add(short, change), long))
    else:
        raise NotUnderstood
    if new.noun == "square":
        talk.problem.give(Equation(meaning.measure_named(talk, old, "height"), other))
    talk.imagine(new, {})
    return statements.is_at_a_break(cursor)
