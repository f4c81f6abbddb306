"""Amounts that say themselves what they measure: `8 cm long`, `3 m by 4 m`, `5 cm in radius`."""

from gold_core.algebra.expressions import Expr, divide, multiply, number
from gold_core.reading.things.events import has
from gold_core.reading.things.stage import Entity, Measure, Misread, Stage
from gold_core.reading.things.word import Word
from gold_core.text.units import UNITS, converted

_BY_PREPOSITION = {"from": "distance", "above": "height", "up": "height", "around": "perimeter"}


def dimension_of(word: Word | None) -> str:
    """What an amount's unit measures; `cost` for money, and nothing for a bare number."""
    return unit_dimension(word.unit if word else None)


def unit_dimension(unit: str | None) -> str:
    """The same for a unit."""
    return "" if unit in (None, "%") else UNITS[unit].dimension if unit in UNITS else "cost"


def share_unit(amounts: list[Word]) -> None:
    """`3, 4 and 5 cm` gives its unit to all."""
    for word in amounts:
        word.unit = word.unit or amounts[-1].unit


def read_sizes(stage: Stage, at: int, is_attributive: bool = False) -> tuple[list[Measure], int]:
    """The measures that the amounts at a place state, and where they end.

    Before a noun, as in `a 13-ft ladder`, an amount needs no word for what it measures.
    """
    words = stage.words
    listed: list[tuple[Word, set[str]]] = []
    while True:
        amount = words[at]
        bag, at = _named(words, at + 1, is_attributive)
        listed.append((amount, bag))
        if (
            not bag
            and len(listed) == 1
            and words[at].is_("and")
            and words[at + 1].is_("amount")
            and words[at + 2].is_("extent")
            and words[at - 2].text in ("are", "were", "measure", ",")
        ):
            return _pair(stage, amount, words[at + 1]), at + 3
        if not (words[at].is_("prep:by") and words[at + 1].is_("amount")):
            break
        at += 1
    share_unit([amount for amount, _ in listed])
    found = []
    face = listed[-1][1] & {"base", "section"} if not any(bag for _, bag in listed[:-1]) else set()
    for amount, bag in listed:
        dimension = dimension_of(amount)
        if len(listed) > 1:
            bag = {"dimension", *face} if face else bag or {"dimension"}
        elif not bag and dimension in ("area", "volume", "angle", "mass", "cost", "time"):
            bag = {dimension, "bare"}
        elif not bag and is_attributive:
            bag = {"size"}
        if not bag:
            return [], amount.at
        found.append(stage.measure(bag, amount.at))
        found[-1].end = at
        stage.state(found[-1].key, stage.amount(amount), amount.at)
    return found, at


def _pair(stage: Stage, first: Word, second: Word) -> list[Measure]:
    """`are 20 cm and 30 cm tall`, said of two things."""
    extent, found = stage.words[second.at + 1], []
    extent.is_used = True
    share_unit([first, second])
    for rank, amount in enumerate((first, second)):
        found.append(stage.measure(set(extent.value.split()), amount.at))
        found[-1].rank = rank
        stage.state(found[-1].key, stage.amount(amount), amount.at)
    return found


def attach_sizes(stage: Stage, places: list[int], entity: Entity) -> None:
    """Give a thing the amounts that stand before its noun."""
    for at in places:
        for measure in read_sizes(stage, at, is_attributive=True)[0]:
            measure.owner = entity


def _named(words: list[Word], start: int, is_attributive: bool) -> tuple[set[str], int]:
    """The senses of the words after an amount that say what it measures."""
    at = start + words[start].is_("qual:vertical", "qual:horizontal", "prep:out", "filler:so")
    word, is_length = words[at], dimension_of(words[start - 1]) in ("length", "")
    slope = (
        next((w for w in words[at + 2 : at + 5] if w.is_("noun")), word)
        if word.is_("prep:up")
        else word
    )
    if slope is not word and (slope.plays("slope") or slope.text in ("road", "trail", "path")):
        return set(), start  # `300 m up a hill` is along it
    if word.is_("prep") and word.value in _BY_PREPOSITION and is_length:
        return {_BY_PREPOSITION[word.value]}, at
    if word.text in ("in front of", "behind") and dimension_of(words[start - 1]) == "length":
        return {"distance"}, at
    if word.is_("extent"):
        bag, end = _extent(words, at)
    elif word.is_("shape:square") and not is_attributive:
        bag, end = {"side", "square"}, at + 1
    elif word.is_("prep:on", "prep:along") and is_length:
        bag, end = _along(words, at + 1, words[start - 2].is_("be", "and", "comma"))
    else:
        bag, end = _by_noun(words, at, words[start - 1])
    for word in words[start:end] if bag else ():
        word.is_used = True
    return bag, end if bag else start


def _extent(words: list[Word], at: int) -> tuple[set[str], int]:
    """`long`, `across at the base`."""
    bag, article = set(words[at].value.split()), at + 1 + words[at + 1].is_("prep:at")
    place = words[article + 1]
    is_placed = words[article].is_("det") and place.is_("measure:base", "qual:top", "qual:bottom")
    if is_placed and bag <= {"across", "width"}:
        return bag | {place.value}, place.at + 1
    return bag, at + 1


def _along(words: list[Word], start: int, is_stated: bool) -> tuple[set[str], int]:
    """What follows `on` or `along`: `each side`, `the base`, `one side`, `another`."""
    end = start
    while words[end].is_("det", "qual") or words[end].text == "one":
        end += 1
    noun, bag = words[end], {word.value for word in words[start:end] if word.is_("qual")}
    if words[start].is_("det:each", "det:a") and noun.is_("measure:side") and end == start + 1:
        return {"side", "each"}, end + 1
    if (
        words[start].is_("det:each")
        and noun.is_("measure:base")
        and words[end + 1].is_("measure:side")
    ):
        return {"base", "side", "each"}, end + 2
    is_picked = bool(bag) or words[start].text == "one"
    is_part = noun.is_("measure:base", "measure:diagonal") or is_picked and noun.is_("measure:side")
    if is_stated and is_part and not noun.is_plural:
        return bag | {noun.value}, end + 1
    if is_stated and bag in ({"top"}, {"bottom"}) and noun.is_("comma", "stop", "and"):
        return bag | {"width"}, end
    if is_stated and words[start].is_("det:the") and words[start - 1].is_("prep:along"):
        return ({"dimension"} if noun.is_("noun", "unknown") else set()), start - 1
    has_side = has(words[:start], "measure:side")
    is_alone = bag <= {"other", "second", "third"} and noun.is_("stop", "comma", "and")
    return (bag | {"side"} if is_stated and has_side and bag and is_alone else set()), end


def _by_noun(words: list[Word], at: int, amount: Word) -> tuple[set[str], int]:
    """`in diameter`, or `sides` with no value of their own after them."""
    end = first = at + words[at].is_("prep:in")
    while words[end].is_("qual", "measure"):
        end += 1
    has_own_value = words[end + words[end].is_("of")].is_("amount")
    has_own_value |= words[end].is_("be") and "-" not in amount.text
    is_noun = words[end - 1].is_("measure", "qual:elevation", "qual:depression")
    if end == first or not is_noun or has_own_value and first == at:
        return set(), at
    bag = {sense for word in words[first:end] for sense in word.value.split()}
    return bag | ({"number"} if amount.is_count and words[end - 1].is_plural else set()), end


def in_unit(value: Expr, unit: str | None, wanted: str | None) -> Expr:
    """A value in one unit, converted to another."""
    if not unit or not wanted or unit == wanted:
        return value
    if unit_dimension(unit) == "cost" or (factor := converted(1, unit, wanted)) is None:
        raise Misread(0, "its units don't match")
    return multiply(value, number(factor)) if factor > 1 else divide(value, number(1 / factor))


def size_of(stage: Stage, measure: Measure) -> float:
    """The number that a measure is said to be, in metres or the like, to compare it by; else 0."""
    word = stage.word_of(measure)
    return metres(word) if word else 0


def metres(amount: Word) -> float:
    """An amount in metres, or in the like unit for what else it measures."""
    return (amount.size or 0) * (UNITS[amount.unit].size if amount.unit in UNITS else 1)
