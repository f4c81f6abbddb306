"""Amounts, and clauses that equate them: `the area of the ring is twice that of the square`."""

from dataclasses import replace

from gold_core.algebra.expressions import divide, number
from gold_core.reading.composite.phrases import limited_region, mention, mentions
from gold_core.reading.composite.syntax import (
    Equality,
    Measure,
    Mention,
    Sum,
    Term,
    Value,
)
from gold_core.reading.composite.values import measure_noun, of_ground, value, values
from gold_core.reading.composite.words import Cursor, attempt
from gold_core.text.quantities import Amount

_WITH_A_LENGTH: tuple[str, ...] = (
    "side",
    "diagonal",
    "radius",
    "diameter",
    "arc",
    "base",
    "leg",
    "hypotenuse",
)
_WITH_A_LENGTH += ("perimeter", "circumference", "height", "altitude")


@attempt
def equality(cursor: Cursor, last: Measure | None) -> Equality | None:
    """`X is 5`, `X and Y are equal`, `X is 3 more than Y`."""
    left: list[Term] | None = [last] if last and cursor.take("WHICH") else _terms(cursor, last)
    if not left or any(isinstance(one, Value) for one in left) or not cursor.take("IS"):
        return None
    cursor.skip("all", "both", "each")
    cursor.skip_all("FILLER")
    if cursor.take("SAME"):
        cursor.at += cursor.peek().text == "length" and _are_lengths(left)
        if not cursor.skip("as", "to"):
            return Equality(left, [])
    if ratio := _ratio(cursor):
        return Equality(left, list(ratio), is_ratio=True)
    if stated := _plain_values(cursor):
        if cursor.peek(-1).is_("SUMMED"):
            left = [Sum("+", left)]
        return Equality(left, list(stated))
    right = term(cursor, left[-1] if isinstance(left[-1], Measure) else None)
    return Equality(left, [right]) if right else None


def _are_lengths(terms: list[Term]) -> bool:
    return all(isinstance(one, Measure) and one.noun in ("", *_WITH_A_LENGTH) for one in terms)


@attempt
def _ratio(cursor: Cursor) -> list[Value] | None:
    """`in the ratio 3 : 2`."""
    cursor.take("RATIO")
    found = [value(cursor)]
    while cursor.peek(1).amount and cursor.skip(":"):
        found.append(value(cursor))
    return [one for one in found if one] if found[1:] and all(found) else None


@attempt
def _plain_values(cursor: Cursor) -> list[Value] | None:
    found = values(cursor)
    cursor.skip("long")
    cursor.skip("each")
    return found if is_at_a_break(cursor) else None


@attempt
def sameness(cursor: Cursor, subjects: list[Mention], *, is_total: bool = False) -> Equality | None:
    """After `have` or `with`: `the same perimeter`, `equal areas`, `the same area as X`."""
    if not (cursor.take("SAME") and (size := measure_noun(cursor))):
        return None
    left: list[Term] = [replace(size, owners=subjects, is_plural=True, is_total=is_total)]
    if not cursor.skip("as"):
        return Equality(left, [])
    other = mention(cursor, is_exact=True)
    return Equality(left, [replace(size, owners=[other])]) if other else None


@attempt
def as_large(cursor: Cursor, subjects: list[Mention]) -> Equality | None:
    """After `is`: `exactly as large as X`."""
    cursor.skip_all("FILLER")
    is_said = cursor.skip("as") and cursor.skip("large", "big") and cursor.skip("as")
    other = mention(cursor, is_exact=True) if is_said else None
    return Equality([Measure("area", subjects)], [Measure("area", [other])]) if other else None


@attempt
def _terms(cursor: Cursor, last: Measure | None) -> list[Term] | None:
    found = [first] if (first := term(cursor, last)) else []
    while found and (other := _next_term(cursor, found[-1])):
        found.append(other)
    owners = found[-1].owners if found and isinstance(found[-1], Measure) else []
    for earlier in found:  # the length and the width of the rectangle
        if isinstance(earlier, Measure) and not earlier.owners:
            earlier.owners = owners
    return found


@attempt
def _next_term(cursor: Cursor, last: Term) -> Term | None:
    if not cursor.skip(",") + cursor.skip("and", "to"):
        return None
    return term(cursor, last if isinstance(last, Measure) else None)


@attempt
def term(cursor: Cursor, last: Measure | None = None) -> Term | None:
    """An amount. `last` is the measure that `that of` repeats."""
    if not (found := _factor(cursor, last)):
        return None
    if isinstance(found, Value) and cursor.peek(1).text == "than" and (sign := cursor.take("MORE")):
        other = cursor.skip("than") and measure_or_owner(cursor, last)
        return Sum(sign, [other, found]) if other else None
    if operator := cursor.take("OPERATOR"):  # only one, so that none binds more tightly
        other = _factor(cursor, found if isinstance(found, Measure) else last)
        return Sum(operator, [found, other]) if other else None
    return found


@attempt
def _factor(cursor: Cursor, last: Measure | None) -> Term | None:
    cursor.skip_all("FILLER")
    if (factor := _multiplier(cursor)) and (whole := measure_or_owner(cursor, last)):
        return Sum("*", [factor, whole])
    if factor:
        return None
    return (
        _combination(cursor) or _between_centres(cursor) or measure(cursor, last) or value(cursor)
    )


@attempt
def _between_centres(cursor: Cursor) -> Measure | None:
    """`The distance between the centres of the two circles`, or `between their centres`."""
    cursor.skip("the")
    if not (cursor.skip("distance") and cursor.skip("between")):
        return None
    cursor.skip("the", "their")
    if cursor.take("PART") != "centre":
        return None
    return Measure(
        "distance", (mentions(cursor) or []) if cursor.skip("of") else [], is_plural=True
    )


@attempt
def _multiplier(cursor: Cursor) -> Value | None:
    """`twice`, `half of`, `3 times`, `20% of`, `2/3 of`."""
    amount: Amount | None = cursor.peek().amount
    if word := cursor.take("FACTOR"):
        factor = number(float(word))
        cursor.skip("of")
    elif amount and amount.unit in (None, "%") and cursor.peek(1).text in ("of", "times"):
        factor = divide(amount.value, 100) if amount.unit else amount.value  # type: ignore[assignment]
        cursor.at += 2
    else:
        return None
    if cursor.skip("as") and not (cursor.skip("large", "big", "long") and cursor.skip("as")):
        return None
    return Value(((factor, None),))


def measure_or_owner(cursor: Cursor, last: Measure | None) -> Term | None:
    """In `twice the square`, the measure goes without saying."""
    if found := _combination(cursor) or measure(cursor, last):
        return found
    owner = last and mention(cursor, is_exact=True)
    return _of_others(last, [owner]) if last and owner else None


def _of_others(last: Measure, owners: list[Mention]) -> Measure:
    """The same measure of other things. Only a sum of angles stays a sum."""
    return replace(last, owners=owners, is_total=last.is_total and "angle" in last.noun)


@attempt
def _combination(cursor: Cursor) -> Term | None:
    cursor.skip("the")
    operator = cursor.take("COMBINATION")
    if not (operator and (operands := _terms(cursor, None))):
        return None
    first, *others = operands
    if operator == "+" and not others and isinstance(first, Measure) and "angle" in first.noun:
        return replace(first, is_total=True, is_plural=True)
    return Sum("difference" if operator == "-" else operator, operands)


@attempt
def measure(cursor: Cursor, last: Measure | None) -> Measure | None:
    """A measure of something, in any of its word orders."""
    if last and cursor.take("THAT"):
        return _of_others(last, owners) if (owners := mentions(cursor)) else None
    found = (
        _swept(cursor)
        or owned(cursor)
        or _of_a_colour(cursor)
        or _possessed(cursor)
        or _segment(cursor)
    )
    return found or _of_a_line(cursor)


@attempt
def _swept(cursor: Cursor) -> Measure | None:
    """`The area swept by AB` is that of a sector, and `the path of B` its arc."""
    cursor.skip("the")
    noun = cursor.take("MEASURE")
    cursor.at += 2 * (cursor.peek().text == "of" and cursor.peek(1).text == "the")
    is_a_path = noun in ("length", None) and cursor.take("ROUTE") == "route"
    is_an_area = noun == "area" and (cursor.take("REGION") or True)
    if not (is_a_path and (cursor.take("GOING") or cursor.skip("traced"))):
        if not (is_an_area and cursor.skip("swept")):
            return None
        cursor.skip("out")
    is_by = cursor.skip("by")
    cursor.skip("point", "segment", "line segment", "radius")
    word = cursor.peek()
    if not (is_by and cursor.take("NAME")) or len(word.text) != (1 if is_a_path else 2):
        return None
    sector = Mention(word.start, word.end, "sector", swept=word.text)
    return Measure("arc" if is_a_path else "area", [sector])


@attempt
def _of_a_line(cursor: Cursor) -> Measure | None:
    """A route or a wire stands for its length."""
    owner = mention(cursor)
    if not owner or owner.noun not in ("route", "wire") or owner.sizes:
        return None
    cursor.skip("length")
    return Measure("length", [owner])


@attempt
def owned(cursor: Cursor) -> Measure | None:
    """`The length of each side of the square`, `its area`, `the radius`."""
    each = cursor.take("EACH") or cursor.skip("one")
    is_theirs = cursor.peek().text == "their"
    cursor.take("ARTICLE") or cursor.take("ITS")
    count = int(cursor.take("COUNT") or 0) if cursor.peek(1).is_("PLURAL") else 0
    is_original = cursor.skip("original", "initial")
    if cursor.peek(1).text == "of" and cursor.take("DEGREES"):  # the measure of an interior angle
        cursor.at += 1
        return inner if (inner := owned(cursor)) and "angle" in inner.noun else None
    if not (size := measure_noun(cursor)):
        return None
    size.count = count
    if size.noun in (*_WITH_A_LENGTH, "length", "width") and (named := _appositive(cursor, size)):
        return named
    size.is_plural |= each in ("each", "all") and size.noun not in ("leg", "interior angle")
    size.is_plural &= each != "one"
    size.is_plural |= is_theirs and size.is_total
    if size.noun == "area" and cursor.take("LEFT"):
        return replace(size, owners=[Mention(0, 0, "region", kinds=["remaining"])])
    if size.noun == "area" and not cursor.peek().is_("OF") and (region := limited_region(cursor)):
        return replace(size, owners=[region])
    if size.noun in ("height", "altitude") and (base := _on_a_base(cursor)):
        owners = mentions(cursor) if cursor.skip("in", "of") else []
        return replace(size, on=base, owners=owners or [])
    is_within = cursor.peek(-1).text.startswith("longest") and cursor.skip("in", "inside")
    if not (is_within or cursor.take("OF") or cursor.peek(-1).text.endswith("round")):
        return size
    if size.noun in ("length", "dimension", "side") and (
        inner := owned(cursor) or _segment(cursor)
    ):
        is_a_length = inner.noun in _WITH_A_LENGTH or size.noun == "dimension" or not inner.noun
        is_a_length &= size.noun != "side" or inner.noun == "side"
        return replace(inner, is_total=inner.is_total or size.is_total) if is_a_length else None
    size.owners = mentions(cursor) or []
    size.is_total |= bool(size.is_plural and cursor.peek(1).is_("IS") and cursor.take("SUMMED"))
    for owner in size.owners if is_original else ():
        owner.kinds.append("original")
    return size if size.owners else None


@attempt
def _appositive(cursor: Cursor, size: Measure) -> Measure | None:
    """The letters in `the bottom edge DC of the frame` say which segment that is."""
    is_straight = size.noun not in ("arc", "perimeter", "circumference") and not size.is_plural
    named = _segment(cursor) if is_straight and cursor.peek().is_("NAME") else None
    if named and cursor.skip("of", "in"):
        named.owners += [owner] if (owner := mention(cursor)) else []
    return named if named and not cursor.peek(-1).is_("OF") else None


@attempt
def _on_a_base(cursor: Cursor) -> Value | None:
    """`corresponding to the side of 5 cm`, `on the 5 cm base`."""
    if not (cursor.skip("corresponding to", "on", "to") and cursor.take("ARTICLE")):
        return None
    before = value(cursor)
    if cursor.take("MEASURE") not in ("side", "base"):
        return None
    if not before:
        cursor.take("WITH")
        cursor.skip("a")
        cursor.skip("length")
        cursor.skip("of")
    return before or value(cursor)


@attempt
def _of_a_colour(cursor: Cursor) -> Measure | None:
    """`The total shaded area`."""
    if cursor.peek(1).is_("TOTAL"):
        cursor.take("ARTICLE")
    cursor.take("TOTAL")
    start = cursor.at
    region = mention(cursor, is_exact=True)
    words = [
        word.text for word in cursor.words[start : cursor.at] if region and word.end <= region.end
    ]
    if region and region.noun == "region" and {"area", "areas"} & set(words):
        return Measure("area", [region])
    return None


@attempt
def _possessed(cursor: Cursor) -> Measure | None:
    """`The small square's area`."""
    owner = mention(cursor)
    size = owner and cursor.skip("'s", "'") and measure_noun(cursor)
    return replace(size, owners=[owner]) if owner and size else None


@attempt
def _segment(cursor: Cursor) -> Measure | None:
    """`AB`, or `the segment AB`: a measure with no noun."""
    cursor.skip("the")
    cursor.skip("straight line")
    cursor.skip("segment", "line segment", "side", "distance")
    word = cursor.peek()
    if not cursor.take("NAME") or len(word.text) < 2:
        return None
    return Measure("", [Mention(word.start, word.end, labels=[word.text])])


def is_at_a_break(cursor: Cursor) -> bool:
    """Pass the words that add nothing, and tell whether the clause then ends."""
    cursor.skip_all("FILLER", "BLANK", "UNIT")
    of_ground(cursor)
    if cursor.peek(-1).is_("BLANK", "UNIT"):
        cursor.skip("long")
    if cursor.peek().text.startswith("before") and "cut" in cursor.peek().text:
        cursor.at += 1  # a shape is measured whole unless a part of it is named
    return cursor.peek().is_("BREAK", "FIND")
