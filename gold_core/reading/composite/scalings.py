"""A drawn shape that is enlarged or reduced: `in the ratio 3 : 1`, `by a scale factor of 2`."""

from contextlib import suppress
from dataclasses import replace

from gold_core.algebra.expressions import Expr, constant, divide, multiply, square
from gold_core.reading.composite import meaning, phrases, statements
from gold_core.reading.composite.binding import Discourse
from gold_core.reading.composite.syntax import Mention
from gold_core.reading.composite.words import Cursor, has, words_in
from gold_core.text.grammar import NotUnderstood

_MEASURES = "area perimeter circumference radius diameter side length width base height"
_LEADING = (
    "by",
    "at",
    "in",
    "with",
    "according",
    "to",
    "a",
    "the",
    "ratio",
    "scale",
    "factor",
    "of",
)


def scaling(talk: Discourse, cursor: Cursor) -> bool:
    """Read the clause, and imagine the new shape with the measures that the question speaks of."""
    old = phrases.mention(cursor) if not cursor.peek().is_("SCALING") else None
    cursor.take("IS")
    way = cursor.take("SCALING")
    old = old or phrases.mention(cursor)
    start = cursor.at
    while cursor.take("RATIO") or cursor.skip(*_LEADING):
        pass
    is_a_factor = any(word.text == "factor" for word in cursor.words[start : cursor.at])
    factor = _factor(cursor, is_a_factor)
    if not (old and way and factor and statements.is_at_a_break(cursor)):
        return False
    if ((constant(factor) or 1) > 1) != (way == "enlarged") or talk.drawing.is_in_pieces:
        raise NotUnderstood("it doesn't say which way the scale goes")
    words = words_in(talk.text)
    if has(words, "NAME", "COLOUR"):
        raise NotUnderstood("it doesn't say whether that is before the change or after it")
    (source, *others), sizes = meaning.refer(talk, old), {}
    spoken_of = {word.meanings.get("MEASURE") for word in words}
    for name in spoken_of.intersection(_MEASURES.split()):
        with suppress(NotUnderstood):
            size = meaning.measure_named(talk, source, name or "")
            sizes[name or ""] = multiply(square(factor) if name == "area" else factor, size)
    talk.imagine(replace(Mention(old.start, old.end), noun=old.noun or "figure"), sizes)
    return not others


def _factor(cursor: Cursor, is_a_factor: bool) -> Expr | None:
    first, second = cursor.peek().amount, cursor.peek(2).amount
    if not first or first.unit:
        return None
    is_a_ratio = cursor.peek(1).text == ":" and second and not second.unit
    cursor.at += 3 if is_a_ratio else 1
    return (
        divide(first.value, second.value)
        if is_a_ratio and second
        else first.value
        if is_a_factor
        else None
    )
