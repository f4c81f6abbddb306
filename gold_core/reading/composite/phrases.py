"""Noun phrases: `each of the four small grey squares with side 2 cm`."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from gold_core.algebra.expressions import Expr
from gold_core.reading.composite.words import Cursor, Word, attempt
from gold_core.text.values import is_unit

_ADJECTIVES = ("SIZE", "COLOUR", "KIND", "PLACE", "ALIKE", "PLAIN")
_MOST_THING_WORDS = 3


class Value(NamedTuple):
    """A stated number, or the two of `3 cm by 5 cm`, each with its unit."""

    numbers: tuple[tuple[Expr, str | None], ...]


@dataclass
class Measure:
    """`The total area of …`. `pick` is `longer`, `upper` or the like; no owners means `its`."""

    noun: str
    owners: list[Mention] = field(default_factory=list)
    pick: str = ""
    is_total: bool = False
    is_plural: bool = False


@dataclass
class Mention:
    """Words that point at shapes or regions. With no noun, they are a pronoun or name a thing."""

    start: int
    end: int = 0
    noun: str = ""
    thing: str = ""  # an everyday word for it, such as `lawn`
    is_plural: bool = False
    article: str = ""
    each: str = ""  # `each`, `one` or `all`
    count: int = 0
    size: str = ""
    colour: str = ""
    places: list[str] = field(default_factory=list)
    kinds: list[str] = field(default_factory=list)
    is_alike: bool = False
    labels: list[str] = field(default_factory=list)
    side: str = ""  # the letters of a side that it stands on
    limits: list[tuple[str, list[Mention]]] = field(default_factory=list)  # `inside the square`
    sizes: list[tuple[Measure, list[Value]]] = field(default_factory=list)


@attempt
def mention(cursor: Cursor, *, is_exact: bool = False) -> Mention | None:
    """A noun phrase with its sizes. One that `is_exact` takes the words that limit a region."""
    found = Mention(cursor.peek().start)
    if cursor.take("PRONOUN"):
        found.end, found.is_plural = cursor.peek(-1).end, cursor.peek(-1).text != "it"
        return found
    start = cursor.at
    _determiners(cursor, found)
    _adjectives(cursor, found)
    if size := value(cursor):
        noun = cursor.take("LONG") or "dimension"
        found.sizes.append((Measure(noun), [size]))
        if not (size.numbers[1:] or size.numbers[0][1]):
            return None
    _adjectives(cursor, found)
    if not _head(cursor, found, is_bare=cursor.at == start):
        return None
    _labels(cursor, found)
    found.end = cursor.peek(-1).end
    while _after_noun(cursor, found, is_exact):
        pass
    return found


@attempt
def mentions(cursor: Cursor) -> list[Mention] | None:
    """One noun phrase, or a list that is not the start of another clause."""
    found = [first] if (first := mention(cursor, is_exact=True)) else []
    while found and (other := _and_mention(cursor)):
        found.append(other)
    return found


@attempt
def _and_mention(cursor: Cursor) -> Mention | None:
    if cursor.skip(",") + cursor.skip("and") and (found := mention(cursor, is_exact=True)):
        return None if cursor.peek().is_("HAS") and found.noun == "" else found
    return None


def _determiners(cursor: Cursor, found: Mention) -> None:
    found.each = cursor.take("EACH") or ""
    found.article = cursor.take("ARTICLE") or ""
    if cursor.peek(1).is_(*_ADJECTIVES, "SHAPE", "SHAPED", "REGION") or _has_a_size(cursor):
        found.count = int(cursor.take("COUNT") or 0)


def _has_a_size(cursor: Cursor) -> bool:
    """Whether things are counted and then measured, as in `four tiles measuring`."""
    return cursor.peek(1).is_("OPEN") and cursor.peek(2).text in ("with", "measuring", "each of")


def _adjectives(cursor: Cursor, found: Mention) -> None:
    while True:
        word, after = cursor.peek(), cursor.peek(1)
        is_right_angled = word.text == "right" and not after.text.startswith(("tri", "iso", "trap"))
        if word.is_("KIND") and not is_right_angled:
            found.kinds.append(word.meanings["KIND"])
        elif word.is_("PLACE"):
            found.places.append(word.meanings["PLACE"])
        elif word.is_("SIZE") and not found.size:
            found.size = word.meanings["SIZE"]
        elif word.is_("COLOUR") and found.colour in ("", "shaded"):
            found.colour = word.meanings["COLOUR"]
        elif word.is_("ALIKE"):
            found.is_alike = True
        elif not word.is_("PLAIN") and not (word.text == "corner" and after.is_("SHAPE")):
            return
        cursor.at += 1


def _head(cursor: Cursor, found: Mention, *, is_bare: bool) -> bool:
    word = cursor.peek()
    found.is_plural = word.is_("PLURAL")
    if word.is_("SHAPED") and cursor.peek(1).is_("PART"):  # semicircular ends
        found.noun, found.is_plural = word.meanings["SHAPED"], cursor.peek(1).is_("PLURAL")
        cursor.at += 2
    elif noun := cursor.take("SHAPE") or cursor.take("SHAPED"):
        found.noun = noun
        if cursor.skip("shaped") or word.is_("SHAPED"):
            _thing(cursor, found)
    elif noun := cursor.take("REGION"):
        found.noun = noun
    elif found.colour and not word.is_("NAME", "OPEN") and (not is_bare or word.is_("IS", "BREAK")):
        found.noun = "region"
        return cursor.skip("area", "areas", "corner", "corners", "border") or not word.is_(
            "MEASURE"
        )
    elif "remaining" in found.kinds and cursor.skip("area"):
        found.noun = "region"
    elif (found.size or found.places) and cursor.skip("one", "ones"):
        found.noun, found.is_plural = "same", word.text == "ones"
    elif not word.is_("NAME"):
        return not is_bare and _thing(cursor, found)
    return True


def _thing(cursor: Cursor, found: Mention) -> bool:
    """The everyday words after a shape's adjective, or alone: `piece of paper`, `flower bed`."""
    start = cursor.at
    cursor.take("MATERIAL")
    if cursor.peek().is_("COUNT") and cursor.peek(1).text in ("pointed", "sided"):
        cursor.at += 2
    while cursor.at < start + _MOST_THING_WORDS and cursor.peek().is_("OPEN", "REGION", "SHAPE"):
        word = cursor.peek()
        if word.text.endswith("ed") and len(word.text) > 4 or word.is_("SHAPE") and not found.noun:
            break
        found.thing, found.is_plural = word.text.removesuffix("s"), word.text.endswith("s")
        found.noun = word.meanings.get("SHAPE", found.noun)
        cursor.at += 1
    return cursor.at > start and bool(found.thing)


def _labels(cursor: Cursor, found: Mention) -> None:
    while label := _label(cursor, found):
        found.labels.append(label)
        joints = (cursor.peek().text == ",") + (
            cursor.peek(cursor.peek().text == ",").text == "and"
        )
        if not (found.is_plural and joints and _is_a_label(cursor.peek(joints))):
            return
        cursor.at += joints


def _is_a_label(word: Word) -> bool:
    return word.is_("NAME") or word.text.isdigit() or word.text == "number"


def _label(cursor: Cursor, found: Mention) -> str | None:
    if cursor.peek().text in ("number", "numbered", "labelled", "labeled") and found.noun:
        cursor.at += cursor.peek(1).is_("NAME", "COUNT")
    is_a_size = cursor.peek(1).is_("BY", "LONG") or not found.noun
    is_a_label = cursor.peek().text.isdigit() and not is_a_size
    return cursor.take("NAME") or (cursor.take("COUNT") if is_a_label else None)


def _after_noun(cursor: Cursor, found: Mention, is_exact: bool) -> bool:
    if cursor.peek().text == "(" and cursor.peek(1).is_("COLOUR") and cursor.peek(2).text == ")":
        found.colour, cursor.at = cursor.peek(1).meanings["COLOUR"], cursor.at + 3
    elif is_exact and cursor.take("LEFT"):
        found.kinds.append("remaining")
    elif cursor.peek().text.startswith("of") and cursor.take("ALIKE"):
        found.is_alike = True
    elif places := _place(cursor):
        found.places += places
    elif stated := _attached_sizes(cursor):
        found.sizes += stated
    elif is_exact and found.noun in ("semicircle", "square") and (side := _on_a_side(cursor)):
        found.side = side
    elif is_exact and found.noun in ("region", "overlap") and (limit := _limit(cursor)):
        found.limits.append(limit)
    else:
        return False
    return True


@attempt
def _place(cursor: Cursor) -> list[str] | None:
    """`on the left`, `in the lower right corner`."""
    if not (cursor.skip("on", "in", "at") and cursor.skip("the")):
        return None
    places = ["middle"] if cursor.skip("centre", "center") else []
    while place := cursor.take("PLACE"):
        places.append(place)
    cursor.skip("corner", "side")
    return None if cursor.peek().is_("SHAPE", "REGION") or cursor.peek().text == "of" else places


@attempt
def _on_a_side(cursor: Cursor) -> str | None:
    """`on AB`, after a shape that is drawn on a side."""
    if not cursor.skip("on", "with"):
        return None
    cursor.skip("side", "diameter")
    return cursor.take("NAME")


@attempt
def _limit(cursor: Cursor) -> tuple[str, list[Mention]] | None:
    cursor.skip("but", "and")
    if cursor.take("WHICH"):
        cursor.skip("is", "lies", "are", "lie")
    if not (word := cursor.take("LIMIT")):
        return None
    if word in ("inside", "outside"):
        return (word, [one]) if (one := mention(cursor)) else None
    return (word, several) if (several := mentions(cursor)) else None


@attempt
def _attached_sizes(cursor: Cursor) -> list[tuple[Measure, list[Value]]] | None:
    """`of radius 2`, `, each with side 3`, `that each have an area of 4`, `4 cm long`."""
    cursor.skip(",")
    is_relative = cursor.take("WHICH")
    cursor.skip("each", "both")
    if cursor.skip("each of"):
        is_joined: object = True
    elif is_relative:
        is_joined = cursor.take("HAS") or cursor.take("IS")
    else:
        is_joined = cursor.take("WITH") or cursor.skip("measuring")
    if is_joined and cursor.peek().meanings.get("PART") == "centre" and cursor.peek(1).is_("NAME"):
        cursor.at += 2 + (cursor.peek(2).text in ("and", ","))
    return sizes(cursor) if is_joined or cursor.peek().is_("NUMBER") else None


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
    if stated := values(cursor):
        if noun := cursor.take("LONG") or (cursor.peek().is_("PLURAL") and cursor.take("MEASURE")):
            return Measure(noun), stated
        unit = stated[0].numbers[0][1] or ""
        if stated[0].numbers[1:] or unit.endswith("²"):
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
    return size, stated


@attempt
def measure_noun(cursor: Cursor) -> Measure | None:
    """`total area`, `shorter side`, without an owner."""
    is_total = bool(cursor.take("TOTAL"))
    pick = cursor.take("SIZE") or cursor.take("PLACE") or ""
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
    is_another_size = cursor.peek().is_("LONG", "MEASURE", "SHAPE", "PART", *_ADJECTIVES)
    return None if is_another_size else found


@attempt
def value(cursor: Cursor) -> Value | None:
    """A number with any unit of length, area or angle, or two with `by` between them."""
    numbers = []
    while (amount := cursor.peek().amount) and len(numbers) < 2:
        if amount.unit and amount.unit != "°" and not is_unit(amount.unit):
            return None
        numbers.append((amount.value, amount.unit))
        cursor.at += 1
        if not (cursor.peek(1).amount and cursor.take("BY")):
            break
    return Value(tuple(numbers)) if numbers else None
