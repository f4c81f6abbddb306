"""Giving a homograph its sense, where that takes more than its neighbours."""

from collections.abc import Iterator
from itertools import pairwise, takewhile

from gold_core.problem.shapes import SHAPES
from gold_core.reading.things.word import Word
from gold_core.text.units import METRES, UNITS


def give_sense(word: Word, sense: str, after: Word, words: list[Word]) -> None:
    if sense == "letter":
        word.kind, word.value = sense, word.text
    elif sense == "function":  # `sin A`
        word.kind, word.value = "measure", f"{word.text.lower()} angle"
    elif sense == "rank":
        word.kind, word.value = "qual", "longest" if word.value[0] == "+" else "shortest"
    elif sense == "again":  # `the enlarged square`, after it was said to be enlarged
        if any(other.value == word.value and other is not word for other in words):
            word.kind, word.value = "qual", "new"
    elif sense == "same noun":  # `the top`, where a top is the thing spoken of
        for other in words[: words.index(word)]:
            if other.text == word.text and other.is_("noun"):
                word.kind, word.value = other.kind, other.value
    elif sense == "same thing":  # `a ball is made into small ones`
        _as_same_thing(word, words[: words.index(word)])
    elif sense == "greatest area":
        _as_greatest_area(word, words)
    elif sense == "spacing":  # `each guest needs 60 cm of space`
        if words[words.index(word) - 2].unit in METRES:
            word.kind, word.value = "plain", "plain"
        elif word.text != "edge":
            _as_space(word, words)
    elif sense == "ranked":
        word.kind, word.value = "qual", "longest" if word.text == "long" else "shortest"
    elif sense == "touching":
        word.kind, word.value, word.text = "story", "reach", "touching"
    elif sense == "angle of":  # `the elevation`, for its angle
        if any(other.unit == "°" for other in words):
            word.kind, word.value = "measure", f"angle {word.value}"
    elif sense == "flat space":  # `how much room`, where nothing has a depth
        _as_space(word, words)
    elif sense == "place":  # `a circular play area`, and later `the play area`
        _as_place(word, words)
    elif sense in ("purpose", "finding"):  # `to find`, `they find`, before the question itself
        later, word.kind, word.value = words[words.index(word) + 1 :], "ask", "find"
        if any(w.is_("ask", "how", "blank") or w.text == "Approximate" for w in later):
            word.kind, word.value = "story", "seek" if sense == "purpose" else "tell"
    elif sense == "reporting":  # `and find the angle to be 51°`
        clause = list(takewhile(lambda w: not w.is_("stop", "comma"), words[words.index(word) :]))
        if any(a.text == "to" and b.text == "be" and c.number for a, b, c in _threes(clause)):
            word.kind, word.value = "story", "tell"
    elif sense == "verb":  # `a ship sails`, as no plural noun can follow `a`
        earlier = words[: words.index(word)][::-1]
        opening = next((w for w in earlier if not w.is_("noun", "unknown", "plain")), word)
        if word.is_plural and opening.text.lower() in ("a", "an"):
            word.kind, word.value = "story", "go" if word.text == "sail" else "use"
    elif sense == "material":  # `made up of clay` joins nothing
        if not after.is_plural:
            word.kind, word.value = "story", "make"
    else:
        word.kind, word.value = sense.split(":")
        word.is_plural |= word.text == "times"
        if word.kind == "noun" and word.text in (
            "cans",
            "depressions",
            "rolls",
            "slices",
            "shapes",
            "lengths",
            "sections",
            "spaces",
            "areas",
            "plants",
            "stakes",
            "marks",
        ):
            word.text, word.is_plural = word.text[:-1], True


def _threes(words: list[Word]) -> Iterator[tuple[Word, Word, Word]]:
    return zip(words, words[1:], words[2:], strict=False)


def _as_place(word: Word, words: list[Word]) -> None:
    earlier = words[: words.index(word)]
    name = list(
        takewhile(
            lambda w: w.is_("shaped", "unknown", "story", "plain") or w.text == "play",
            earlier[::-1],
        )
    )
    later = words[len(earlier) + 1 :]
    is_sized = later[0].is_("amount") and later[1].is_("extent", "prep:by")
    is_sized |= later[0].is_("be", "like") and (
        later[1].is_("det:a", "like", "shaped") or later[2].is_("extent", "prep:by")
    )
    is_new = any(w.is_("shaped") for w in name) and earlier[-len(name) - 1 :][0].is_("det:a")
    is_new |= bool(name) and is_sized
    if is_new or any(other.is_("noun") and other.text == word.text for other in earlier):
        word.kind, word.value = "noun", "land"
        for part in (w for w in name if w.is_("story")):
            part.kind, part.value = "plain", "plain"


def _as_space(word: Word, words: list[Word]) -> None:
    if word.text == "space":
        _as_place(word, words)
    before = words[words.index(word) - 1]
    lengths = [w for w in words if w.is_("amount") and w.unit in METRES]
    is_solid = len(lengths) > 2 or any(
        w.is_("measure:depth", "extent:depth")
        or w.unit in UNITS
        and UNITS[w.unit or ""].dimension == "volume"
        or w.is_("shape", "shaped", "noun")
        and (shape := SHAPES.get(w.value.rpartition("=")[2]))
        and shape.dimension == 3
        or w.plays("vessel")
        and not w.plays("room")
        for w in words
    )
    if not is_solid and (word.is_("measure") or before.is_("many")):
        word.kind, word.value = "measure", "area"


def _as_greatest_area(word: Word, words: list[Word]) -> None:
    """`the largest rectangular area` is a measure, and names the shape too."""
    at = words.index(word)
    shape = words[at - 1]
    if not words[at - 2].is_("qual:longest"):
        _as_place(word, words)
    elif not any(other.is_("shape") for other in words):
        word.kind, word.value, word.text = "shape", shape.value, shape.value
        shape.kind, shape.value = "measure", "area"


def _as_same_thing(word: Word, earlier: list[Word]) -> None:
    for before, noun in reversed(list(pairwise(earlier))):
        if noun.is_("shape") or noun.is_("noun") and "=" in noun.value:
            word.kind, word.value, word.text = noun.kind, noun.value, noun.text
            return
        if before.is_("shaped") and noun.is_("noun", "unknown"):
            word.kind, word.value, word.text = "shape", before.value, noun.text
            return
