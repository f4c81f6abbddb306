"""Clauses that ask for an amount, a share, a cost or a number of things."""

from dataclasses import replace

from gold_core.algebra.expressions import number
from gold_core.reading.composite.phrases import colouring, mention, mentions
from gold_core.reading.composite.statements import (
    is_at_a_break,
    measure,
    measure_or_owner,
    owned,
    term,
)
from gold_core.reading.composite.syntax import (
    UNNAMED,
    Measure,
    Mention,
    Purchase,
    Share,
    Sum,
    Term,
    Value,
    measures_in,
)
from gold_core.reading.composite.values import measure_noun, of_ground
from gold_core.reading.composite.words import Cursor, attempt, has
from gold_core.text.values import is_unit

_COVERING = ("cover", "covers", "occupy", "occupies", "takes up", "enclose", "encloses")
_OF_A_THROW = "OPEN ARTICLE PRONOUN PLACING PART IS BUYING"
_OF_BUYING = "OPEN ARTICLE PRONOUN PLACING IS OF TOTAL COST BUYING FENCE WIRE FILLER LIMIT"


@attempt
def question(cursor: Cursor) -> Term | Share | Purchase | None:
    """A clause that asks for one amount."""
    found: Term | Share | Purchase | None = (
        _share(cursor) or _chance(cursor) or _purchase(cursor) or _material(cursor) or _left(cursor)
    )
    found = (
        found
        or _excess(cursor)
        or _change(cursor)
        or _compared(cursor)
        or _asked(cursor)
        or _with_a_blank(cursor)
        or _had(cursor)
        or _covered(cursor)
        or _coloured(cursor)
    )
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
    if found and not isinstance(found, Value) and cursor.take("TOTALLING"):
        found = Sum("+", [found])
    elif isinstance(found, Measure) and cursor.take("DIFFERING"):
        found = Sum("difference", [found])
    elif isinstance(found, Value) or not cursor.take("IS"):
        return None
    cursor.skip_all("FILLER")
    if isinstance(found, Measure) and not found.pick:
        found.pick = cursor.take("BOUND") or ""
    is_open = cursor.take("BLANK") or cursor.skip(":") or cursor.is_done
    return found if is_open else None


@attempt
def _had(cursor: Cursor) -> Measure | None:
    """`It has an area of ( )`, `it is ( ) cm long`, `it covers ( ) cm²`, `it is ( ) cm²`."""
    owners = mentions(cursor)
    is_total = bool(cursor.take("SUMMED"))
    is_covering = cursor.skip(*_COVERING)
    if not owners or not (is_covering or cursor.take("HAS") or cursor.take("IS")):
        return None
    size = measure_noun(cursor) if cursor.take("ARTICLE") else None
    if size and not cursor.skip("of"):
        return None
    cursor.skip_all("FILLER")
    if not cursor.take("BLANK"):
        return None
    cursor.take("UNIT")
    of_ground(cursor)
    size = size or Measure(cursor.take("LONG") or ("area" if is_covering else UNNAMED))
    return replace(size, owners=owners, is_total=is_total or bool(cursor.take("SUMMED")))


@attempt
def _covered(cursor: Cursor) -> Measure | None:
    """`How many square metres does it cover`, `what area does it have`."""
    if _how_many(cursor):
        noun = "area" if (cursor.take("UNIT") or "").endswith("²") else None
    else:
        noun = cursor.take("MEASURE") if cursor.skip("what", "how much") else None
    of_ground(cursor)
    owners = noun and cursor.skip("does", "do", "will") and mentions(cursor)
    is_had = cursor.take("HAS") or (noun == "area" and cursor.skip(*_COVERING))
    return Measure(noun, owners) if noun and owners and is_had else None


@attempt
def _coloured(cursor: Cursor) -> Measure | None:
    """`How many square metres of the tile are painted grey`."""
    is_area = _how_many(cursor) and (cursor.take("UNIT") or "").endswith("²")
    whole = mention(cursor, is_plain=True) if cursor.skip("of") else None
    part = colouring(cursor) if is_area and cursor.take("IS") else None
    if part and whole and whole.noun not in ("", "figure"):
        part.limits.append(("inside", [whole]))
    return Measure("area", [part]) if part else None


@attempt
def _change(cursor: Cursor) -> Measure | None:
    """`By how much does the area increase`, `the perimeter has increased by ( )`."""
    cursor.skip("by")
    is_asked = cursor.take("EXCESS") or cursor.take("MANY")
    cursor.take("UNIT")
    cursor.skip("does", "did", "has", "is")
    size = owned(cursor)
    cursor.skip("has", "is")
    if not (size and not size.owners and cursor.take("CHANGE")):
        return None
    cursor.skip("by")
    return Measure(size.noun, pick="change in ") if is_asked or cursor.take("BLANK") else None


@attempt
def _compared(cursor: Cursor) -> Sum | None:
    """`X is ( ) more than Y`, `X accounts for ( )% of Y`, `X is how many times Y`."""
    one = term(cursor)
    if not one or isinstance(one, Value) or not (cursor.take("AMOUNTING") or cursor.take("IS")):
        return None
    cursor.skip_all("FILLER")
    share = cursor.take("SHARE")
    if not (share or cursor.take("BLANK")):
        return None
    cursor.take("UNIT") or cursor.skip("°", "degrees")
    is_percent = share == "percent" or cursor.skip("%", "percent")
    sign = cursor.take("MORE")
    if not (cursor.skip("than") if sign else share or cursor.skip("of", "times")):
        return None
    last = next(measures_in(one), None)
    if not (other := measure_or_owner(cursor, last)):
        return None
    found = Sum("-", [one, other][:: 1 if sign == "+" else -1]) if sign else one
    if sign and not is_percent:
        return found if isinstance(found, Sum) else None
    ratio = Sum("/", [found, other])
    return Sum("*", [Value(((number(100), None),)), ratio]) if is_percent else ratio


@attempt
def _share(cursor: Cursor) -> Share | None:
    cursor.skip_all("FILLER")
    if not (word := cursor.take("SHARE")):
        return None
    size = owned(cursor)
    wholes = size.owners if size and size.noun == "area" else [] if size else mentions(cursor)
    if not wholes or wholes[1:] or not cursor.take("IS"):
        return None
    if not (part := colouring(cursor)):
        cursor.skip("covered by")
        part = mention(cursor, is_exact=True)
    return Share(part, wholes[0], 100 if word == "percent" else 1) if part else None


@attempt
def _chance(cursor: Cursor) -> Share | None:
    """`Find the probability that a point chosen at random lies in the shaded region`."""
    if not (cursor.take("FIND") and cursor.skip("the") and cursor.take("CHANCE")):
        return None
    while not cursor.peek().is_("LIMIT", "BREAK") and cursor.peek().is_(*_OF_A_THROW.split()):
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
    cursor.take("BOUND")
    start = cursor.at
    if _how_many(cursor):
        is_a_size = is_unit(cursor.peek().meanings.get("UNIT", ""))
        item = None if is_a_size else cursor.take("OPEN") or cursor.take("UNIT")
    else:
        item = "" if cursor.take("FIND") or cursor.take("EXCESS") else None
    owner = _last_mention(cursor) if item is not None else None
    is_priced = has(cursor.words[start : cursor.at], "COST")
    return Purchase(owner, item or "") if owner and is_priced != bool(item) else None


@attempt
def _material(cursor: Cursor) -> Measure | None:
    """`How much fencing goes round the field`, `how many square metres of turf will cover it`."""
    cursor.skip("at least")
    is_a_length = cursor.skip("what") and cursor.skip("length")
    if not (is_a_length or cursor.take("MANY") or cursor.take("EXCESS")):
        return None
    is_area = (cursor.take("UNIT") or "").endswith("²")
    cursor.skip("of")
    material = cursor.take("OPEN") if is_area else cursor.take("FENCE") or cursor.take("WIRE")
    owner = material and _last_mention(cursor)
    return Measure("area" if is_area else "fence", [owner]) if owner else None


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
        if not cursor.peek(-1).is_(*_OF_BUYING.split()):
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
    if not (cursor.take("EXCESS") or (cursor.take("MANY") and cursor.take("UNIT"))):
        return None
    is_of_size = cursor.peek().text in ("larger", "bigger", "smaller")
    sign = cursor.take("MORE")
    cursor.take("IS")
    one = measure(cursor, None) or measure_or_owner(cursor, Measure("area") if is_of_size else None)
    sign = sign or cursor.take("MORE")
    other = (
        sign and one and cursor.skip("than") and measure_or_owner(cursor, next(measures_in(one)))
    )
    return Sum("-", [one, other][:: 1 if sign == "+" else -1]) if one and other else None
