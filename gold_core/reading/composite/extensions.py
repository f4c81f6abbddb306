"""A shape that is made longer, where the picture shows what is added in dashes."""

import re

from gold_core.algebra.expressions import constant
from gold_core.problem.pieces import Piece
from gold_core.reading.composite import meaning, phrases, values
from gold_core.reading.composite.binding import Discourse
from gold_core.reading.composite.syntax import Measure, Mention, Value
from gold_core.reading.composite.words import Cursor
from gold_core.text.values import number_in

_SAYING = "ARTICLE ITS PRONOUN IS HAS OF BREAK FILLER PLACE SAME BECOMING".split()  # noqa: SIM905
_WORDS = ("by", "after", "will", "stays", "remains", "unchanged", "kept", "keeping")


def extension(talk: Discourse, cursor: Cursor) -> bool:
    """`If its base is extended by 2 m, its area increases by 4 m²`, before `the original …`."""
    shapes, stated, growths, nouns = list[Mention](), list[Value](), 0, set[str]()
    while not (cursor.is_done or (growths == 2 and cursor.peek().is_("BREAK"))):
        word = cursor.peek()
        if word.amount and (size := values.value(cursor)):
            stated.append(size)
        elif word.meanings.get("STRETCHING") == "+":
            growths, cursor.at = growths + 1, cursor.at + 1
        elif named := phrases.mention(cursor, is_plain=True):
            shapes += [named] * bool(named.noun)
        elif word.is_("MEASURE", *_SAYING) or word.text in _WORDS:
            nouns |= {word.meanings.get("MEASURE", "")}
            cursor.at += 1
        else:
            return False
    is_of_the_first = re.search(r"\boriginal", talk.text[cursor.peek(-1).end :])
    if not (growths == 2 and "area" in nouns and shapes and stated and is_of_the_first):
        return False
    *lengths, gain = stated
    printed = {number_in(label.text) for label in talk.labels}
    if any(constant(size.numbers[0][0]) not in printed for size in lengths):
        return False
    if not (first := _undashed(talk, shapes[0])) or any(one.sizes for one in shapes):
        return False
    added = talk.drawing.region(talk.whole.faces - first.faces)
    meaning.give_size(talk, [added], Measure("area"), [gain])
    for later in shapes[1:]:  # it becomes a rectangle
        if later.article == "a":
            whole = talk.drawing.outline(talk.whole)
            talk.call(later, [whole] if whole else [])
    talk.call(shapes[0], [first])
    return True


def _undashed(talk: Discourse, named: Mention) -> Piece | None:
    """The one such shape that has only a dashed part beyond it."""
    drawing = talk.drawing
    found = [
        piece
        for piece in drawing.shapes(named.noun, named.kinds)
        if piece.faces and len(beyond := talk.whole.faces - piece.faces) == 1
        if not drawing.is_outlined(drawing.region(beyond))
    ]
    return found[0] if len(found) == 1 else None
