"""What is left of a wire after it has gone round a shape."""

from gold_core.problem.record import Goal
from gold_core.reading.composite import enclosures, meaning, values
from gold_core.reading.composite.binding import Discourse
from gold_core.reading.composite.words import Cursor, has, unit_in, words_in

_SAYING = ("WIRE", "OF", "ARTICLE", "IS", "HAS", "FILLER", "UNIT", "WITH")
_ASKING = ("BLANK", "MANY", "EXCESS")


def left_over(talk: Discourse, cursor: Cursor) -> bool:
    """Read `8 cm of the wire is left over` or `how many metres are left`."""
    start, stated = cursor.at, []
    while not (word := cursor.peek()).is_("BREAK"):
        if word.amount and (size := values.value(cursor)):
            stated.append(size)
        elif word.is_(*_SAYING, *_ASKING, "LEFT") or word.text in ("left", "there", "still"):
            cursor.at += 1
        else:
            return False
    words = cursor.words[start : cursor.at]
    is_asked = has(words, *_ASKING)
    is_left = any(word.is_("LEFT") or word.text == "left" for word in words)
    has_wire = has(words_in(talk.text), "WIRE")
    if not (is_left and has_wire) or len(stated) + is_asked != 1 or talk.spare is not None:
        return False
    talk.spare = meaning.length_in(talk, stated[0]) if stated else enclosures.SPARE
    if is_asked:
        unit = unit_in(words)
        talk.problem.goals.append(Goal("the length that is left", talk.spare, unit=unit))
    return True
