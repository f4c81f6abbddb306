"""Stated sizes: `6 cm and 4 cm`, `5 long and 3 wide`, `a radius of 2`."""

from gold_core.algebra.expressions import Expr
from gold_core.reading.composite.syntax import (
    Measure,
    Value,
)
from gold_core.reading.composite.words import Cursor, attempt
from gold_core.text.values import is_unit

ADJECTIVES = ("SIZE", "COLOUR", "KIND", "PLACE", "ALIKE", "PLAIN")
_GROUND = ("ground", "space", "floor")


def sizes(cursor: Cursor) -> list[tuple[Measure, list[Value]]]:
    """`A length of 5 and a width of 3`, `5 long and 3 wide`, `5 cm sides`, `5 by 3`."""
    if paired := _paired_sizes(cursor):
        return paired
    found = [first] if (first := _size(cursor)) else []
    while found and (other := _and_size(cursor)):
        found.append(other)
    return found


@attempt
def _paired_sizes(cursor: Cursor) -> list[tuple[Measure, list[Value]]] | None:
    """`A length and width of 5 and 3`."""
    cursor.take("ARTICLE")
    nouns = [measure_noun(cursor), cursor.skip("and") and measure_noun(cursor)]
    stated = values(cursor) if cursor.take("WITH") or cursor.take("IS") else []
    pairs = [(noun, [one]) for noun, one in zip(nouns, stated, strict=False) if noun]
    return pairs if len(pairs) == len(stated) == 2 else None


@attempt
def _and_size(cursor: Cursor) -> tuple[Measure, list[Value]] | None:
    is_joined = cursor.skip(",") + cursor.skip("and", "by")
    return _size(cursor) if is_joined and cursor.peek().text != "the" else None


@attempt
def _size(cursor: Cursor) -> tuple[Measure, list[Value]] | None:
    cursor.skip_all("ARTICLE", "FILLER")
    if cursor.peek().text == "one" and cursor.peek(1).is_("MEASURE"):
        return None  # one side against the wall
    if stated := values(cursor):
        if noun := cursor.take("LONG") or (cursor.peek().is_("PLURAL") and cursor.take("MEASURE")):
            return Measure(noun), stated
        unit = stated[0].numbers[0][1] or ""
        if stated[0].numbers[1:] or unit.endswith("²"):
            of_ground(cursor)
            return Measure("dimension" if stated[0].numbers[1:] else "area"), stated
        return None
    if not (size := measure_noun(cursor)):
        return None
    cursor.take("WITH") or cursor.take("IS")
    cursor.skip("length", "lengths")
    cursor.skip_all("FILLER")
    if not (stated := values(cursor)):
        return None
    cursor.skip("long")
    cursor.skip("each")
    size.is_total |= bool(cursor.take("SUMMED"))
    return size, stated


@attempt
def of_ground(cursor: Cursor) -> bool:
    """Pass `of land` or `of her page` after a unit of area, where it ends the clause."""
    unit = cursor.peek(-1).meanings.get("UNIT") or getattr(cursor.peek(-1).amount, "unit", "")
    if not ((unit or "").endswith("²") and cursor.skip("of")):
        return False
    cursor.skip("the", "his", "her")
    start = cursor.at
    while cursor.at < start + 2 and (cursor.peek().is_("OPEN") or cursor.peek().text in _GROUND):
        cursor.at += 1
    return cursor.at > start and (cursor.peek().is_("BREAK") or cursor.peek().text.startswith("do"))


@attempt
def measure_noun(cursor: Cursor) -> Measure | None:
    """`total area`, `shorter side`, without an owner."""
    is_total = bool(cursor.take("TOTAL"))
    pick = cursor.take("SIZE") or cursor.take("PLACE") or cursor.take("UNMARKED") or ""
    cursor.at += bool(pick) and cursor.peek().text == "possible"
    if pick and cursor.peek().text == "and" and cursor.peek(2).text in ("bases", "base"):
        pick, cursor.at = "", cursor.at + 3  # the upper and lower bases
        return Measure("base", [], pick, is_total, is_plural=True)
    is_plural = cursor.peek().is_("PLURAL")
    noun = cursor.take("MEASURE")
    return Measure(noun, [], pick, is_total, is_plural) if noun else None


def values(cursor: Cursor) -> list[Value]:
    """`6`, or `6 cm and 4 cm`. A last unit serves for all."""
    found = [first] if (first := value(cursor)) else []
    while found and (other := _and_value(cursor)):
        found.append(other)
    unit = found[-1].numbers[-1][1] if found else None
    return [Value(tuple((n, own or unit) for n, own in each.numbers)) for each in found]


@attempt
def _and_value(cursor: Cursor) -> Value | None:
    found = value(cursor) if cursor.skip(",") + cursor.skip("and") else None
    is_another_size = cursor.peek().is_("LONG", "MEASURE", "SHAPE", "PART", *ADJECTIVES)
    return None if is_another_size else found


@attempt
def value(cursor: Cursor) -> Value | None:
    """A number with any unit of length, area or angle, or two with `by` between them."""
    numbers: list[tuple[Expr, str | None]] = []
    while (amount := cursor.peek().amount) and len(numbers) < 2:
        if amount.unit and amount.unit != "°" and not is_unit(amount.unit):
            return None
        numbers.append((amount.value, amount.unit))
        cursor.at += 1
        if not (cursor.peek(1).amount and cursor.take("BY")):
            break
    return Value(tuple(numbers)) if numbers else None
