"""Clauses that give or ask for an amount: `the area of the ring is twice that of the square`."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from gold_core.algebra.expressions import divide, number
from gold_core.reading.composite.phrases import (
    Measure,
    Mention,
    Value,
    measure_noun,
    mention,
    mentions,
    value,
    values,
)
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
_OF_A_THROW = ("OPEN", "ARTICLE", "PRONOUN", "PLACING", "PART", "IS", "BUYING")
_OF_BUYING = (
    "OPEN",
    "ARTICLE",
    "PRONOUN",
    "PLACING",
    "IS",
    "OF",
    "TOTAL",
    "COST",
    "BUYING",
    "FENCE",
)


class Sum(NamedTuple):
    """An operator of the algebra, or `difference`, applied to amounts."""

    operator: str
    operands: list[Term]


Term = Measure | Value | Sum


class Equality(NamedTuple):
    """Amounts, and what they are. With nothing on the right they equal each other."""

    left: list[Term]
    right: list[Term]


class Share(NamedTuple):
    """`What fraction of the whole is the part?`"""

    part: Mention
    whole: Mention
    factor: int


class Purchase(NamedTuple):
    """What it costs to cover or fence something, or how many of an `item` that takes."""

    owner: Mention
    item: str


@attempt
def equality(cursor: Cursor, last: Measure | None) -> Equality | None:
    """`X is 5`, `X and Y are equal`, `X is 3 more than Y`."""
    left = _terms(cursor, last)
    if not left or any(isinstance(one, Value) for one in left) or not cursor.take("IS"):
        return None
    cursor.skip("all", "both", "each")
    cursor.skip_all("FILLER")
    if cursor.take("SAME") and not cursor.skip("as"):
        return Equality(left, [])
    if stated := _plain_values(cursor):
        return Equality(left, list(stated))
    right = term(cursor, left[-1] if isinstance(left[-1], Measure) else None)
    return Equality(left, [right]) if right else None


@attempt
def _plain_values(cursor: Cursor) -> list[Value] | None:
    found = values(cursor)
    cursor.skip("long")
    cursor.skip("each")
    return found if is_at_a_break(cursor) else None


@attempt
def sameness(cursor: Cursor, subjects: list[Mention]) -> Equality | None:
    """After `have` or `with`: `the same perimeter`, `equal areas`, `the same area as X`."""
    if not (cursor.take("SAME") and (size := measure_noun(cursor))):
        return None
    left: list[Term] = [replace(size, owners=subjects, is_plural=True)]
    if not cursor.skip("as"):
        return Equality(left, [])
    other = mention(cursor, is_exact=True)
    return Equality(left, [replace(size, owners=[other])]) if other else None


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
        other = cursor.skip("than") and _measure_or_owner(cursor, last)
        return Sum(sign, [other, found]) if other else None
    if operator := cursor.take("OPERATOR"):  # only one, so that none binds more tightly
        other = _factor(cursor, found if isinstance(found, Measure) else last)
        return Sum(operator, [found, other]) if other else None
    return found


@attempt
def _factor(cursor: Cursor, last: Measure | None) -> Term | None:
    cursor.skip_all("FILLER")
    if (factor := _multiplier(cursor)) and (whole := _measure_or_owner(cursor, last)):
        return Sum("*", [factor, whole])
    if factor:
        return None
    return (
        _combination(cursor) or _between_centres(cursor) or _measure(cursor, last) or value(cursor)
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


def _measure_or_owner(cursor: Cursor, last: Measure | None) -> Term | None:
    """In `twice the square`, the measure goes without saying."""
    if found := _combination(cursor) or _measure(cursor, last):
        return found
    owner = last and mention(cursor, is_exact=True)
    return replace(last, owners=[owner], is_total=False) if last and owner else None


@attempt
def _combination(cursor: Cursor) -> Sum | None:
    cursor.skip("the")
    operator = cursor.take("COMBINATION")
    if not (operator and (operands := _terms(cursor, None))):
        return None
    return Sum("difference" if operator == "-" else operator, operands)


@attempt
def _measure(cursor: Cursor, last: Measure | None) -> Measure | None:
    if last and cursor.take("THAT"):
        return (
            replace(last, owners=owners, is_total=False) if (owners := mentions(cursor)) else None
        )
    return _owned(cursor) or _of_a_colour(cursor) or _possessed(cursor) or _segment(cursor)


@attempt
def _owned(cursor: Cursor) -> Measure | None:
    """`The length of each side of the square`, `its area`, `the radius`."""
    each = cursor.take("EACH") or cursor.skip("one")
    cursor.take("ARTICLE") or cursor.take("ITS")
    if not (size := measure_noun(cursor)):
        return None
    size.is_plural |= each in ("each", "all")
    if size.noun == "area" and cursor.take("LEFT"):
        return replace(size, owners=[Mention(0, 0, "region", kinds=["remaining"])])
    if not (cursor.take("OF") or cursor.peek(-1).text.endswith("round")):
        return size
    if size.noun in ("length", "dimension", "side") and (
        inner := _owned(cursor) or _segment(cursor)
    ):
        is_a_length = inner.noun in _WITH_A_LENGTH or size.noun == "dimension" or not inner.noun
        is_a_length &= size.noun != "side" or inner.noun == "side"
        return replace(inner, is_total=inner.is_total or size.is_total) if is_a_length else None
    size.owners = mentions(cursor) or []
    return size if size.owners else None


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
    cursor.skip("segment", "line segment", "side")
    word = cursor.peek()
    if not cursor.take("NAME") or len(word.text) < 2:
        return None
    return Measure("", [Mention(word.start, word.end, labels=[word.text])])


@attempt
def question(cursor: Cursor) -> Term | Share | Purchase | None:
    """A clause that asks for one amount."""
    found = (
        _share(cursor) or _chance(cursor) or _purchase(cursor) or _fencing(cursor) or _left(cursor)
    )
    found = found or _excess(cursor) or _asked(cursor) or _with_a_blank(cursor)
    return found if is_at_a_break(cursor) else None


@attempt
def _asked(cursor: Cursor) -> Term | None:
    if not (verb := _in_a_unit(cursor) or cursor.take("FIND")):
        return None
    found = term(cursor)
    if not found and verb != "find" and (owner := mention(cursor)):
        return Measure(verb, [owner])
    return None if isinstance(found, Value) else found


@attempt
def _in_a_unit(cursor: Cursor) -> str | None:
    """`How many square metres is`, `what is the number of centimetres in`."""
    unit = _how_many(cursor) and cursor.take("UNIT")
    if not (unit and bool(cursor.take("IS")) + cursor.skip("in")):
        return None
    return "area" if unit.endswith("²") else "find"


@attempt
def _with_a_blank(cursor: Cursor) -> Term | None:
    found = term(cursor)
    if isinstance(found, Value) or not cursor.take("IS"):
        return None
    cursor.skip_all("FILLER")
    is_open = cursor.take("BLANK") or cursor.skip(":") or cursor.is_done
    return found if is_open else None


@attempt
def _share(cursor: Cursor) -> Share | None:
    cursor.skip_all("FILLER")
    if not (word := cursor.take("SHARE")):
        return None
    size = _owned(cursor)
    wholes = size.owners if size and size.noun == "area" else [] if size else mentions(cursor)
    if not wholes or wholes[1:] or not cursor.take("IS"):
        return None
    if cursor.peek().is_("COLOUR") and cursor.peek(1).is_("BREAK"):
        start, end = cursor.peek()[2:4]
        part: Mention | None = Mention(start, end, "region", colour=cursor.take("COLOUR") or "")
    else:
        cursor.skip("covered by")
        part = mention(cursor, is_exact=True)
    return Share(part, wholes[0], 100 if word == "percent" else 1) if part else None


@attempt
def _chance(cursor: Cursor) -> Share | None:
    """`Find the probability that a point chosen at random lies in the shaded region`."""
    if not (cursor.take("FIND") and cursor.skip("the") and cursor.take("CHANCE")):
        return None
    while not cursor.peek().is_("LIMIT", "BREAK") and cursor.peek().is_(*_OF_A_THROW):
        cursor.at += 1
    part = cursor.skip("in", "inside", "within") and mention(cursor, is_exact=True)
    return Share(part, Mention(0, 0, "figure"), 1) if part else None


@attempt
def _how_many(cursor: Cursor) -> bool:
    if cursor.take("MANY"):
        return True
    return bool(cursor.take("FIND")) and cursor.skip("the") and cursor.skip("number of")


@attempt
def _purchase(cursor: Cursor) -> Purchase | None:
    """`The cost of fencing the field`, `how many tins are needed to paint the wall`."""
    start = cursor.at
    if _how_many(cursor):
        item = cursor.take("OPEN")
    else:
        item = "" if cursor.take("FIND") or cursor.take("EXCESS") else None
    owner = _last_mention(cursor) if item is not None else None
    is_priced = any(word.is_("COST") for word in cursor.words[start : cursor.at])
    return Purchase(owner, item or "") if owner and is_priced != bool(item) else None


@attempt
def _fencing(cursor: Cursor) -> Measure | None:
    """`How much fencing is needed to go round the field?`"""
    if not (cursor.take("MANY") or cursor.take("EXCESS")):
        return None
    cursor.take("UNIT")
    cursor.skip("of")
    owner = cursor.take("FENCE") and _last_mention(cursor)
    return Measure("perimeter", [owner]) if owner else None


def _last_mention(cursor: Cursor) -> Mention | None:
    """What a purchase is for: the noun phrase that ends a clause of words about buying."""
    while not cursor.peek().is_("BREAK", "RATE"):
        start = cursor.at
        if cursor.peek().is_("ARTICLE") and (owner := mention(cursor, is_exact=True)):
            while cursor.peek().text in ("at", "with") or cursor.peek().is_("COST", "RATE"):
                cursor.at += 1
            if cursor.peek().is_("BREAK"):
                return owner
        cursor.at = start + 1
        if not cursor.peek(-1).is_(*_OF_BUYING):
            return None
    return Mention(0, 0, "figure")


@attempt
def _left(cursor: Cursor) -> Measure | None:
    """`How much card is left over?`"""
    if (
        cursor.take("EXCESS")
        and (cursor.take("OPEN") or cursor.skip("area"))
        and cursor.take("LEFT")
    ):
        return Measure("area", [Mention(0, 0, "region", kinds=["remaining"])])
    return None


@attempt
def _excess(cursor: Cursor) -> Sum | None:
    """`By how much is X greater than Y`, `how much greater is X than Y`."""
    if not cursor.take("EXCESS"):
        return None
    sign = cursor.take("MORE")
    cursor.take("IS")
    one = _measure(cursor, None)
    sign = sign or cursor.take("MORE")
    other = sign and one and cursor.skip("than") and _measure_or_owner(cursor, one)
    return Sum("-", [one, other][:: 1 if sign == "+" else -1]) if one and other else None


def is_at_a_break(cursor: Cursor) -> bool:
    """Pass the words that add nothing, and tell whether the clause then ends."""
    cursor.skip_all("FILLER", "BLANK")
    return cursor.peek().is_("BREAK", "FIND")
