"""Amounts that say themselves what they measure: `8 cm long`, `3 m by 4 m`, `5 cm in radius`."""

from gold_core.reading.things.stage import Entity, Measure, Stage
from gold_core.reading.things.word import Word
from gold_core.text.units import UNITS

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
            and words[at - 2].text == "are"
        ):
            return _pair(stage, amount, words[at + 1]), at + 3
        if not (words[at].is_("prep:by") and words[at + 1].is_("amount")):
            break
        at += 1
    share_unit([amount for amount, _ in listed])
    found = []
    for amount, bag in listed:
        dimension = dimension_of(amount)
        if len(listed) > 1:
            bag = bag or {"dimension"}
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
    word, bag = words[at], set()
    if word.is_("extent"):
        bag, at = set(word.value.split()), at + 1
        ahead = at + words[at].is_("prep:at")
        if (
            words[ahead].is_("det")
            and words[ahead + 1].is_("measure:base", "qual:top", "qual:bottom")
            and bag <= {"across", "width"}
        ):
            bag, at = bag | {words[ahead + 1].value}, ahead + 2
    elif word.is_("shape:square") and not is_attributive:
        bag, at = {"side", "square"}, at + 1
    elif (
        word.is_("prep:on", "prep:along")
        and words[at + 1].is_("det")
        and words[at + 2].is_("measure:side")
        and words[at + 1].value != "the"
    ):
        bag, at = {"side", "each"}, at + 3
    elif (
        word.is_("prep")
        and word.value in _BY_PREPOSITION
        and dimension_of(words[start - 1]) in ("length", "")
    ):
        return {_BY_PREPOSITION[word.value]}, at
    else:
        end = first = at + word.is_("prep:in")
        while words[end].is_("qual", "measure"):
            end += 1
        has_own_value = (
            words[end].is_("amount", "be") or words[end].is_("of") and words[end + 1].is_("amount")
        )
        if end > first and words[end - 1].is_("measure") and (first > at or not has_own_value):
            bag, at = {sense for w in words[first:end] for sense in w.value.split()}, end
            if words[start - 1].is_count and words[end - 1].is_plural:
                bag.add("number")
    for word in words[start:at] if bag else ():
        word.is_used = True
    return bag, at if bag else start
