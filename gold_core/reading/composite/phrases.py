"""Noun phrases: `each of the four small grey squares with side 2 cm`."""

from gold_core.reading.composite.syntax import (
    REGIONS,
    Measure,
    Mention,
    Value,
)
from gold_core.reading.composite.values import ADJECTIVES, sizes, value
from gold_core.reading.composite.words import Cursor, Word, attempt

_MOST_THING_WORDS = 3
_MADE = ("formed", "obtained", "made", "created", "drawn", "enclosed")
_MEETING = ("overlap", "overlaps", "intersect", "intersects", "coincide")
_OF_THE_PICTURE = ("of the figure", "of the diagram", "of the picture")
_LUMPS = ("slab", "patch", "block", "bar", "slice", "strip", "pane", "plate", "stretch")
_FITTING = ("can", "be", "drawn", "fits", "fit", "inscribed", "in", "inside", "within", "from")


@attempt
def mention(cursor: Cursor, *, is_exact: bool = False, is_plain: bool = False) -> Mention | None:
    """A noun phrase with its sizes, unless it `is_plain`.

    One that `is_exact` takes the words that limit a region.
    """
    found = Mention(cursor.peek().start)
    if cursor.take("PRONOUN"):
        found.end, found.is_plural = cursor.peek(-1).end, cursor.peek(-1).text != "it"
        return found
    if (
        cursor.peek().text == "what is"
        and cursor.peek(-1).is_("OF")
        and cursor.peek(1).is_("COLOUR")
    ):
        found.noun, found.colour = "region", cursor.peek(1).meanings["COLOUR"]
        found.end, cursor.at = cursor.peek(1).end, cursor.at + 2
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
    if _wire(cursor, found) or _route(cursor, found):
        return found
    if not _head(cursor, found, is_bare=cursor.at == start):
        return None
    _labels(cursor, found)
    found.end = cursor.peek(-1).end
    while not is_plain and _after_noun(cursor, found, is_exact):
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
def limited_region(cursor: Cursor) -> Mention | None:
    """The region that `between the two circles` means after `the area`."""
    found = Mention(cursor.peek().start, noun="region")
    while limit := _limit(cursor, is_any=True):
        found.limits.append(limit)
    return found if found.limits else None


def is_relative(cursor: Cursor) -> bool:
    """Whether `where` goes on to say which region is meant."""
    is_a_region = cursor.peek(-1).is_("REGION") or cursor.peek(-1).text == "area"
    return (
        cursor.peek().text == "where"
        and is_a_region
        and "figure" not in cursor.peek(-1).meanings.values()
    )


@attempt
def _and_mention(cursor: Cursor) -> Mention | None:
    if cursor.skip(",") + cursor.skip("and") and (found := mention(cursor, is_exact=True)):
        return None if cursor.peek().is_("HAS") and found.noun == "" else found
    return None


def _determiners(cursor: Cursor, found: Mention) -> None:
    found.each = cursor.take("EACH") or ""
    found.article = cursor.take("ARTICLE") or ""
    if cursor.peek(1).is_(*ADJECTIVES, "SHAPE", "SHAPED", "REGION", "ROUTE") or _has_a_size(cursor):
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
            found.size, found.is_inner = word.meanings["SIZE"], word.text.startswith("inner")
        elif word.is_("COLOUR") and found.colour in ("", "shaded"):
            found.colour = word.meanings["COLOUR"]
        elif word.text == "(" and after.is_("COLOUR") and cursor.peek(2).text == ")":
            if found.colour or not cursor.peek(3).is_("REGION"):
                return
            found.colour, cursor.at = after.meanings["COLOUR"], cursor.at + 2
        elif word.is_("SCALING") and word.text.endswith("ed") and found.article == "the":
            found.kinds.append("scaled")
        elif word.is_("SIZES"):
            found.count = 2
        elif word.is_("ALIKE"):
            found.is_alike = True
        elif not word.is_("PLAIN") and not (word.text == "corner" and after.is_("SHAPE")):
            return
        cursor.at += 1


@attempt
def _wire(cursor: Cursor, found: Mention) -> bool:
    """`piece of wire 20 cm long`, `fence round the garden`, `total fence length of 56 m`."""
    cursor.take("TOTAL") or cursor.skip("the same")
    cursor.take("MATERIAL") or cursor.skip("of")
    if cursor.peek(1).is_("WIRE") and cursor.peek().is_("OPEN") and (found.article or found.sizes):
        cursor.at += 1
    is_several = cursor.peek().is_("PLURAL") and cursor.peek().text != "fences"
    if is_several or not cursor.take("WIRE") or cursor.peek().text == "frame":
        return False
    found.noun, found.end = "wire", cursor.peek(-1).end
    cursor.skip("used", "needed", "required")
    if owner := _enclosed(cursor):
        found.limits.append(("round", [owner]))
    found.sizes += _attached_sizes(cursor) or sizes(cursor) or _measuring(cursor)
    return True


@attempt
def _enclosed(cursor: Cursor) -> Mention | None:
    is_round = cursor.skip("around", "round", "surrounding", "enclosing", "for", "of")
    return mention(cursor, is_plain=True) if is_round and cursor.peek().text == "the" else None


def _measuring(cursor: Cursor) -> list[tuple[Measure, list[Value]]]:
    """`of 20 m`, `is 20 m`: a wire has only one size."""
    amount = cursor.peek(1).amount
    is_plain = amount and amount.unit and not cursor.peek(2).is_("LONG", "MORE")
    size = is_plain and cursor.skip("of", "measuring", "is", "measures") and value(cursor)
    return [(Measure("length"), [size])] if size else []


@attempt
def _route(cursor: Cursor, found: Mention) -> bool:
    """`route ② from A to B`, `shortest path`. A path with no number or ends is a strip."""
    is_plural = cursor.peek().is_("PLURAL")
    is_distance = found.size == "shorter" and cursor.skip("distance")
    if not (is_distance or cursor.take("ROUTE")) or found.sizes:
        return False
    labels = [cursor.take("COUNT") or ""] if cursor.peek().text.isdigit() else []
    cursor.at += 2 * (cursor.peek().text == "by" and cursor.peek(1).text == "road")
    joined = ends(cursor) or ()
    if not (labels or joined or found.size == "shorter"):
        return False
    by_road = [word.text for word in cursor.words[cursor.at : cursor.at + 3]]
    cursor.at += 3 * (by_road == ["along", "the", "roads"]) + 2 * (by_road[:2] == ["by", "road"])
    found.noun, found.labels, found.ends, found.is_plural = "route", labels, joined, is_plural
    found.end = cursor.peek(-1).end
    return True


@attempt
def ends(cursor: Cursor) -> tuple[str, ...] | None:
    """`from point A to point B`, `between A and B`."""
    names = []
    for joints in (("from", "between"), ("to", "and")):
        is_joined = cursor.skip(*joints)
        cursor.skip("point", "points")
        if not (is_joined and (name := cursor.take("NAME"))):
            return None
        names.append(name)
    return tuple(names)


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
    elif found.size in ("larger", "smaller") and found.article == "the" and word.is_("IS", "BREAK"):
        found.noun = "same"
    elif not word.is_("NAME"):
        return not is_bare and _thing(cursor, found)
    return True


def _thing(cursor: Cursor, found: Mention) -> bool:
    """The everyday words after a shape's adjective, or alone: `piece of paper`, `flower bed`."""
    start = cursor.at
    cursor.take("MATERIAL")
    cursor.at += 2 * (cursor.peek().text in _LUMPS and cursor.peek(1).text == "of")
    while cursor.at < start + _MOST_THING_WORDS and cursor.peek().is_("OPEN", "REGION", "SHAPE"):
        word = cursor.peek()
        if word.text in _MEETING and cursor.peek(-3).text == "and":
            break
        if word.text.endswith("ed") and len(word.text) > 4 or word.is_("SHAPE") and not found.noun:
            break
        found.is_plural = word.text.endswith("s") and not word.text.endswith("ss")
        found.thing = word.text[: -1 if found.is_plural else None]
        found.noun = word.meanings.get("SHAPE", found.noun)
        cursor.at += 1
    return cursor.at > start and bool(found.thing)


def _labels(cursor: Cursor, found: Mention) -> None:
    is_listed = found.count == 2 and cursor.peek(1).is_("NAME") and cursor.peek(2).text == "and"
    if is_listed and cursor.peek(3).is_("NAME") and cursor.peek(4).is_("BREAK"):
        cursor.skip(",", ":")  # two parts, A and B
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
    is_a_size = cursor.peek(1).is_("BY", "LONG", "OPERATOR", "LAP") or not found.noun
    is_a_label = cursor.peek().text.isdigit() and not is_a_size
    return cursor.take("NAME") or (cursor.take("COUNT") if is_a_label else None)


def _after_noun(cursor: Cursor, found: Mention, is_exact: bool) -> bool:
    if cursor.peek().text == "(" and cursor.peek(1).is_("COLOUR") and cursor.peek(2).text == ")":
        found.colour, cursor.at = cursor.peek(1).meanings["COLOUR"], cursor.at + 3
    elif is_exact and found.colour in ("", "shaded") and (part := colouring(cursor)):
        found.colour = part.colour
    elif (is_exact or found.noun == "figure") and _is_last(cursor) and cursor.skip(*_MADE):
        pass
    elif is_exact and cursor.take("LEFT"):
        found.kinds.append("remaining")
    elif cursor.peek().text.startswith("of") and cursor.take("ALIKE"):
        found.is_alike = True
    elif is_exact and (source := _source(cursor, found)):
        found.source = source
    elif places := _place(cursor):
        found.places += places
    elif not _is_of_others(cursor, found) and (stated := _attached_sizes(cursor)):
        found.sizes += stated
    elif is_exact and found.noun in ("semicircle", "square") and (side := _on_a_side(cursor)):
        found.side = side
    elif is_exact and (limit := _limit(cursor, is_any=found.noun in ("region", "overlap"))):
        found.limits.append(limit)
    elif is_exact and found.noun not in ("", *REGIONS) and (holder := _holder(cursor)):
        found.within = holder
    else:
        return False
    return True


def _is_last(cursor: Cursor) -> bool:
    return cursor.peek(1).is_("BREAK", "IS")


@attempt
def colouring(cursor: Cursor) -> Mention | None:
    """The region that is `coloured green`, `shaded` or `in grey`, where no noun follows."""
    start = cursor.peek().start
    cursor.at += 2 * (cursor.peek().is_("WHICH") and cursor.peek(1).is_("IS"))
    colour = cursor.take("COLOUR")
    cursor.at += cursor.peek().text == "in" and cursor.peek(1).is_("COLOUR")
    colour = cursor.take("COLOUR") or colour if colour in (None, "shaded") else colour
    is_last = cursor.peek().is_("BREAK", "IS", "FILLER", "HAS", "BLANK")
    return (
        Mention(start, cursor.peek(-1).end, "region", colour=colour) if colour and is_last else None
    )


@attempt
def _holder(cursor: Cursor) -> Mention | None:
    """`drawn in this rectangle`, after a shape."""
    if cursor.take("WHICH"):
        cursor.skip("is", "are", "lies", "lie")
    cursor.skip("drawn", "inscribed")
    holder = cursor.skip("in", "inside", "within") and mention(cursor, is_plain=True)
    return (
        holder if holder and holder.noun not in ("", "wire", "route") and not holder.sizes else None
    )


def _is_of_others(cursor: Cursor, found: Mention) -> bool:
    """Whether `, each 2 m wide` follows a phrase that means one thing."""
    is_each = cursor.peek(cursor.peek().text == ",").text == "each"
    return is_each and not (found.is_plural or found.count > 1 or found.labels[1:])


@attempt
def _source(cursor: Cursor, found: Mention) -> tuple[str, Mention] | None:
    """`that can be cut from the rectangle`, `with the same base and height as the triangle`."""
    cursor.take("WHICH")
    way = "level" if cursor.take("LEVEL") else ""
    if not way and found.size == "largest":
        start = cursor.at
        while cursor.peek().is_("CUT") or cursor.peek().text in _FITTING:
            cursor.at += 1
        way = "largest" * (cursor.at > start)
    old = way and mention(cursor)
    return (way, old) if old and old.noun else None


@attempt
def _place(cursor: Cursor) -> list[str] | None:
    """`on the left`, `in the lower right corner`."""
    if not (cursor.skip("on", "in", "at") and cursor.skip("the")):
        return None
    places = ["middle"] if cursor.skip("centre", "center") else []
    while place := cursor.take("PLACE"):
        places.append(place)
    cursor.skip("corner", "side")
    cursor.at += 3 * (" ".join(cursor.peek(n).text for n in range(3)) in _OF_THE_PICTURE)
    return None if cursor.peek().is_("SHAPE", "REGION") or cursor.peek().text == "of" else places


@attempt
def _on_a_side(cursor: Cursor) -> str | None:
    """`on AB`, after a shape that is drawn on a side."""
    if not cursor.skip("on", "with"):
        return None
    cursor.skip("side", "diameter")
    return cursor.take("NAME")


@attempt
def _limit(cursor: Cursor, *, is_any: bool) -> tuple[str, list[Mention]] | None:
    """`inside the square`, `but outside the circle`. A shape can only have some of it left out."""
    if is_any and cursor.skip("where"):
        shapes = [mention(cursor, is_plain=True)]
        shapes += [mention(cursor, is_plain=True)] if cursor.skip("and") else []
        is_met = cursor.skip(*_MEETING)
        shapes += [mention(cursor, is_plain=True)] if cursor.peek(-1).text.endswith("s") else []
        return ("common to", [one for one in shapes if one]) if is_met and all(shapes) else None
    cursor.skip("but", "and")
    if cursor.take("WHICH"):
        cursor.skip("is", "lies", "are", "lie")
    word = cursor.take("LIMIT")
    if not word or not (is_any or word == "outside"):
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
        is_joined = cursor.take("HAS") or cursor.take("IS") or cursor.take("AMOUNTING")
    else:
        is_joined = cursor.take("WITH") or cursor.skip("measuring", "covering", "occupying")
    if is_joined and cursor.peek().meanings.get("PART") == "centre" and cursor.peek(1).is_("NAME"):
        cursor.at += 2 + (cursor.peek(2).text in ("and", ","))
    return sizes(cursor) if is_joined or cursor.peek().is_("NUMBER") else None
