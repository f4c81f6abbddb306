"""Words that describe the drawing: they name shapes, give their sizes and put them together.

They hold no loose number, comparison, negation or change, and each shape must be in the drawing.
"""

from contextlib import nullcontext, suppress
from dataclasses import replace
from itertools import pairwise

from gold_core.problem.pieces import Piece
from gold_core.reading.composite import (
    components,
    enclosures,
    facts,
    meaning,
    phrases,
    seams,
    statements,
    strips,
    values,
)
from gold_core.reading.composite.binding import Discourse
from gold_core.reading.composite.choosing import classes
from gold_core.reading.composite.refusals import Ambiguous, fail
from gold_core.reading.composite.syntax import REGIONS, Mention
from gold_core.reading.composite.words import Cursor, Word, attempt, has, words_in
from gold_core.reading.plane.captions import NUMBERS_ARE_AREAS
from gold_core.text.grammar import NotUnderstood
from gold_core.text.token import POINT_NAME

_DESCRIBING = frozenset(
    """PLACING PART PLAIN PLACE LIMIT ARTICLE EACH PRONOUN ITS IS HAS WITH WHICH BREAK FILLER LIKE
    MATERIAL OPEN COLOUR REGION CUT KIND OF MADE RATE FENCE ENCLOSING RESHAPING
    AXES LEARNING""".split()  # noqa: SIM905
)
_DRAWN = ("side", "radius", "diameter", "diagonal", "arc", "base", "hypotenuse", "leg")
_MEASURING = ("=", "equals", "equal to", "is equal to", "are equal to")
_FORMING = ("form", "forms", "make", "makes")
_SHAPE_WITH = {
    "dimension": "rectangle",
    "length": "rectangle",
    "radius": "circle",
    "diameter": "circle",
}


class Description:
    """Reads the descriptive words of one sentence."""

    def __init__(self) -> None:
        self._subject: list[Mention] = []
        self._last: Mention | None = None
        self._after_last = 0  # the place of the word after it
        self._opened = 0  # the place where the clause began
        self._strange: list[str] = []  # words that are plain, but not known
        self._is_of_known = self._has_points = self._has_midpoints = False
        self._points: list[str] = []
        self._is_cutting = False  # so that the next phrase is what is cut out
        self._has_wire = self._is_enclosing = self._is_reshaping = self._has_sides = False
        self._shapes: list[list[Piece]] = []  # that a wire of this sentence may go round

    def finish(self, talk: Discourse) -> bool:
        """Whether the sentence is harmless. An unknown word may tell of a change to a shape."""
        if (self._has_wire or self._is_reshaping) and not self._enclose(talk):
            return False
        for name in self._points if self._has_midpoints else ():
            facts.give_midpoint(talk.problem, name)
        if self._strange and self._is_of_known:
            talk.doubt_word(self._strange[0])
        return not (self._strange and self._has_points) and talk.removed != []

    def _enclose(self, talk: Discourse) -> bool:
        """A wire goes round the one shape of its sentence, or is reshaped from one to the next."""
        shapes = list({found[0].faces: found for found in self._shapes}.values())
        if self._is_reshaping and not (self._has_wire or talk.enclosed):
            return False
        if any(found[1:] for found in shapes) or shapes[1 + self._is_reshaping :]:
            return False
        if shapes and self._has_sides and talk.walls == 0:
            return False  # it may run along only some
        if shapes and not (self._is_enclosing or self._is_reshaping):
            return False
        for (piece,) in shapes:
            enclosures.enclose(talk, piece)
        return True

    def aside(self, talk: Discourse, cursor: Cursor) -> bool:
        """Read where a wall stands, or the lines that a shape is cut along."""
        if talk.has_seams and (names := seams.cuts(cursor)):
            talk.cuts += tuple(names)
            return True
        return bool(enclosures.wall(cursor))

    def may_open(self, cursor: Cursor) -> bool:
        """Whether a clause may start here: not at `AB` in `the angle between l and AB is 30°`."""
        word, joint = cursor.peek(), cursor.peek(-1)
        if phrases.is_relative(Cursor(cursor.words, cursor.at - 1)):
            return False
        if word.is_("BREAK") or not joint.is_("BREAK", "LEARNING"):
            return not word.is_("BREAK") and word.is_("FIND", "SHARE", "EXCESS", "MANY")
        before = cursor.words[self._opened : max(cursor.at - 1, 0)]
        if joint.text != "and" or _are_all(before, "BREAK"):
            self._opened = cursor.at
            return True
        is_whole = self._subject or has(before, "IS", "HAS")
        is_whole = is_whole or word.is_("PULLING", "CUT", "FOLDING")
        is_whole = is_whole and not _is_unfinished(before)
        is_paired = [other.text for other in before if other.text in ("between", "and")][-1:]
        if not is_whole or is_paired == ["between"]:
            return False
        self._opened = cursor.at
        return True

    def close(self, cursor: Cursor) -> None:
        """Note that a clause has ended."""
        self._opened = cursor.at

    def start_clause(self, cursor: Cursor) -> None:
        """A clause keeps the subject of the last only if it has none, or goes on with its list."""
        is_listed = self._after_last == cursor.at - 1 and self._subject[-1:] == [self._last]
        if not (is_listed or cursor.peek().is_("IS", "HAS", "EACH")):
            self._subject = []

    def word(self, talk: Discourse, cursor: Cursor) -> bool:
        """Pass a word that says nothing which the drawing doesn't."""
        word = cursor.peek()
        if phrases.mention(Cursor(cursor.words, cursor.at)) or not _describes(talk, cursor):
            return False
        self._has_sides |= word.meanings.get("MEASURE") in _DRAWN or word.is_("PART")
        self._is_enclosing |= word.text == "boundary"
        self._has_sides |= word.text in ("draw", "drawn", "tied")  # as a compass
        self._is_enclosing |= word.is_("ENCLOSING")
        self._is_reshaping |= word.is_("RESHAPING")
        is_second = word.text == "into" and self._shapes and self._has_wire
        self._is_reshaping |= bool(is_second and cursor.peek(-1).is_("ENCLOSING", "PULLING"))
        is_a_name = talk.text[word.start].isupper() and not self._last  # of a person
        if set(word.meanings) <= {"OPEN", "WALL", "ROUTE", "PLURAL"} and not is_a_name:
            is_done = word.text.endswith("ed") and cursor.peek(-1).is_("IS")
            if any(map(_is_known, self._subject)) or (is_done and self._has_sides):
                return False
            self._strange.append(word.text)
            self._is_of_known |= any(words.noun for words in self._subject)
        if word.text.startswith(("set square", "triang")) and word.is_("PLACING"):
            talk.problem.conventions |= {"set square"}
        if word.is_("AXES"):
            talk.problem.conventions |= {"upright"}
        if word.text == "parallel" and cursor.peek(-2).is_("NAME"):
            talk.doubt_word(word.text)  # of a lettered line, that is a given
        if word.meanings.get("PART") == "midpoint":
            talk.problem.conventions |= {"midpoints"}
            self._has_midpoints = True
        if word.is_("CUT") and not (talk.has_seams and word.is_("PARTING")):
            is_passive = self._last and _are_all(self._since_last(cursor), "IS", "HAS", "PLACING")
            is_passive = is_passive and cursor.peek(-1).is_("IS", "PLACING")
            if not talk.is_restored:
                said_last = (p for said, p in talk.spoken if is_passive and said is self._last)
                talk.removed, self._is_cutting = next(said_last, []), not is_passive
        cursor.at += 1
        return True

    def phrase(self, talk: Discourse, cursor: Cursor) -> bool:
        """Read a noun phrase, with the sizes that come with it."""
        start = cursor.at
        is_left = cursor.peek(-1).text in ("leaving", "leaves") and talk.removed is not None
        if not (words := phrases.mention(cursor, is_exact=is_left)):
            return False
        if is_left and words.colour and not (talk.removed or words.sizes):
            left = frozenset().union(*(piece.faces for piece in talk.bind(words)))
            talk.removed = [talk.drawing.region(talk.whole.faces - left or fail())]
        if words.noun == "route" and words.is_plural and words.ends:  # three paths from A to B
            talk.ends = words.ends
            return True
        self._has_points |= bool(words.labels)
        self._has_wire |= words.noun == "wire"
        self._is_of_known |= _is_known(words)
        if words.labels and not words.noun:
            if len(words.labels[0]) < 3:
                self._points.append(words.labels[0])
                return not words.sizes and _are_points(talk, words.labels[0])
            words = _with_role(cursor, words) or words
        is_made = has(cursor.words[: cursor.at], "MADE", "LIKE")
        is_made |= any(w.meanings.get("PLACE") == "middle" for w in cursor.words)
        is_made |= any(a.is_("PLACE") and b.text == "part" for a, b in pairwise(cursor.words))
        if self._is_bent_anew(talk, words):
            talk.imagine(words, meaning.bent(talk, words))
            return not words.sizes
        pieces = _bound(talk, _with_predicate(cursor, words), is_a_part=is_made)
        if words.thing and not pieces:
            called = [found for said, found in talk.spoken if said.thing == words.thing]
            self._shapes += called[-1:]
        elif pieces and pieces[0].faces:
            self._shapes.append(pieces)
        between = cursor.words[self._after_last : start]
        self._note_things(talk, words, pieces, between, cursor)
        if start == self._opened or not self._last:
            is_listed = len(between) == 1 and self._subject[-1:] == [self._last]
            is_listed &= not cursor.words[0].is_("LIMIT", "PLACING")  # in the square, the circle
            self._subject = [*self._subject, words] if is_listed else [words]
        if cursor.peek(1).is_("SAME") and cursor.skip("with", "of"):
            if not (same := statements.sameness(cursor, [words])):
                return False
            meaning.give_equality(talk, same)
        self._last, self._after_last = words, cursor.at
        return True

    def _is_bent_anew(self, talk: Discourse, words: Mention) -> bool:
        """Whether the wire of a drawn shape is now made into one that is not drawn."""
        is_wire = (self._has_wire and self._is_enclosing) or self._is_reshaping
        is_new = words.article == "a" and words.noun in ("square", "circle", "triangle")
        is_known = talk.enclosed or (self._shapes and self._is_reshaping)
        return bool(
            is_wire and is_new and is_known and not talk.drawing.shapes(words.noun, words.kinds)
        )

    def _note_things(
        self, talk: Discourse, words: Mention, pieces: list[Piece], before: list[Word], rest: Cursor
    ) -> None:
        """Note which everyday things are the figure, or one of its shapes, or are cut out of it."""
        last = before[-1].meanings if before else {}
        if words.thing and not words.noun:
            if "HAS" in last and any(map(_is_known, self._subject)):
                raise NotUnderstood  # it has a dent
            is_whole = (before and before[-1].text in _FORMING) or rest.peek(
                rest.peek().is_("IS")
            ).is_("MADE")
            talk.things += (words.thing,)
            talk.wholes += (words.thing,) if is_whole else ()
        if self._last and self._last.thing and before and _are_all(before, "LIKE", "IS"):
            is_all = len(pieces) == 1 and not words.is_plural and rest.peek().is_("BREAK", "WITH")
            if is_all and components.is_component(talk.text, words):
                is_all = pieces[0].faces == talk.whole.faces
            if is_all:  # the lawn is shaped like a square
                talk.spoken.append((self._last, pieces))
            else:
                talk.wholes += (self._last.thing,)
        if (words.thing == "hole" and not talk.is_restored) or (self._is_cutting and "CUT" in last):
            talk.removed, self._is_cutting = pieces, False

    def said_of_subject(self, talk: Discourse, cursor: Cursor) -> bool:
        """Read `has a side of 4`, `is 5 cm long`, `have equal areas` or `are identical`."""
        is_each = cursor.skip("each", "both", "all")
        is_total = bool(cursor.take("SUMMED"))
        verb = cursor.take("HAS") or cursor.take("IS") or "is" * is_each
        if not verb and cursor.peek().text in ("covers", "occupies", "takes up"):
            verb, cursor.at = "has", cursor.at + 1
        if not (self._subject and verb):
            return False
        cursor.skip("each", "both", "all")
        if verb == "has" and (
            same := statements.sameness(cursor, self._subject, is_total=is_total)
        ):
            meaning.give_equality(talk, same)
            return statements.is_at_a_break(cursor)
        if verb == "is" and cursor.take("SIMILAR"):
            pieces = [piece for words in self._subject for piece in talk.recall(words)]
            facts.give_similar(talk.problem, talk.drawing, pieces)
            return statements.is_at_a_break(cursor)
        if verb == "is" and self._is_that_shape(talk, cursor):
            return True
        if verb == "is" and (same := statements.as_large(cursor, self._subject)):
            meaning.give_equality(talk, same)
            return statements.is_at_a_break(cursor)
        stated = values.sizes(cursor)
        if not stated and not (verb == "is" and cursor.take("ALIKE")):
            return False
        pieces = [piece for words in self._subject for piece in talk.recall(words)]
        if not stated:
            facts.give_alike(talk.problem, talk.drawing, pieces)
        for measure, numbers in stated:
            summed = replace(measure, is_total=is_total or measure.is_total)
            meaning.give_size(talk, pieces, summed, numbers)
        return statements.is_at_a_break(cursor)

    def _is_that_shape(self, talk: Discourse, cursor: Cursor) -> bool:
        """In `each white corner is a square of side 4`, the subject says which squares."""
        ahead, (subject, *others) = Cursor(cursor.words, cursor.at), self._subject
        is_marked = subject.noun in REGIONS and (subject.colour or subject.labels) and not others
        shape = phrases.mention(ahead) if is_marked else None
        if not shape or shape.article == "the" or not ahead.peek().is_("BREAK"):
            return False
        drawing = talk.drawing
        parts = [part for piece in talk.recall(subject) for part in drawing.parts_of(piece)]
        options = drawing.shapes(shape.noun, shape.kinds) if shape.noun not in REGIONS else []
        pieces = [piece for piece in options if any(piece.faces == p.faces for p in parts)]
        if len(pieces) != len(parts) or shape.count not in (0, len(parts)):
            return False
        talk.call(replace(shape, colour=subject.colour), pieces)
        for measure, stated in shape.sizes:
            meaning.give_size(talk, pieces, measure, stated)
        cursor.at = ahead.at
        return True

    def _since_last(self, cursor: Cursor) -> list[Word]:
        return cursor.words[self._after_last : cursor.at]


def _is_unfinished(words: list[Word]) -> bool:
    """Whether some words open with a measure, and have not yet come to their verb."""
    is_measured = any(word.meanings.get("MEASURE") in ("area", "perimeter") for word in words[:3])
    return is_measured and not has(words, "IS", "HAS")


def _is_known(words: Mention) -> bool:
    """Whether a phrase is a pronoun, or points at a shape that is there already."""
    is_definite = words.article == "the" or words.each or words.labels
    return bool(is_definite if words.noun else not words.thing)


@attempt
def _with_role(cursor: Cursor, named: Mention) -> Mention | None:
    """Letters that name no polygon: `OACB is a quadrant`, `APD and BPC are semicircles`."""
    labels = list(named.labels)
    while cursor.peek(1).is_("NAME") and cursor.skip(",", "and"):
        labels.append(cursor.take("NAME") or "")
    role = cursor.take("IS") and phrases.mention(cursor)
    is_round = role and role.noun in ("sector", "quadrant", "semicircle") and not role.labels
    return replace(role, labels=labels) if role and is_round else None


def _with_predicate(cursor: Cursor, words: Mention) -> Mention:
    """A phrase with the adjective that is then said of it: `… is equilateral`, `… are shaded`."""
    ahead = [w for n in range(4) if not (w := cursor.peek(n)).is_("FILLER", "EACH")]
    if words.noun in ("", "wire", "route", *REGIONS) or not (ahead[2:] and ahead[0].is_("IS")):
        return words
    if ahead[2].is_("SHAPE", "SHAPED", "REGION", "KIND", "OPEN"):
        return words
    if ahead[1].meanings.get("KIND") in ("equilateral", "isosceles", "regular", "right"):
        words.kinds.append(ahead[1].meanings["KIND"])
    elif words.count > 1 and not words.colour:
        words.colour = ahead[1].meanings.get("COLOUR", "")
    return words


def _bound(talk: Discourse, words: Mention, *, is_a_part: bool) -> list[Piece]:
    """What a phrase means, if the words say. The parts of a shape need not be drawn."""
    if words.sizes and not (words.noun or words.labels or words.thing in strips.NOUNS):
        is_flat = words.sizes[0][0].noun != "length" or words.sizes[1:]
        words.noun = _SHAPE_WITH.get(words.sizes[0][0].noun, "") if words.thing and is_flat else ""
    if words.thing in strips.NOUNS and not words.noun and talk.drawing.faces[1:]:
        with nullcontext() if words.sizes else suppress(NotUnderstood):
            return meaning.refer(talk, words)
    if not (words.noun or words.labels or words.sizes):
        return []
    if words.noun in ("wire", "route"):
        with nullcontext() if words.sizes else suppress(NotUnderstood):
            return meaning.refer(talk, words)
        return []
    if _only_has_a_size(words) and classes(talk.drawing.shapes(words.noun, words.kinds))[1:]:
        talk.pending.append(words)
        return []
    doubts = list(talk.problem.doubts)
    try:
        pieces = meaning.refer(talk, words)
    except Ambiguous:
        if words.is_alike or (words.sizes and (words.is_plural or words.noun in ("", "region"))):
            raise
        talk.pending += [words] * bool(words.sizes)
        return []
    except NotUnderstood:
        if not is_a_part or words.sizes or words.is_alike or talk.drawing.shapes(words.noun)[1:]:
            raise
        return []
    if pieces[0].kind == "region" and not words.sizes:
        talk.problem.doubts = doubts  # nothing rests on it yet
    return pieces


def _only_has_a_size(words: Mention) -> bool:
    """Whether a phrase is like `a square of side 3`, which the other sizes may tell apart."""
    is_picked = words.size or words.colour or words.places or words.labels or words.is_plural
    return bool(words.sizes) and words.article == "a" and words.noun != "region" and not is_picked


def _describes(talk: Discourse, cursor: Cursor) -> bool:
    word, after = cursor.peek(), cursor.peek(1)
    is_of_a_part = after.is_("PART") or after.meanings.get("MEASURE") in _DRAWN
    if word.is_("COUNT") and not word.is_("EACH"):
        is_counted = is_of_a_part or (after.is_("PLAIN", "OPEN") and bool(talk.drawing.faces[1:]))
        is_counted |= after.is_("FENCE") and word.text == "four" and len(talk.drawing.faces) == 1
        return word.text.isalpha() and (
            is_counted or after.text in ("of", "vertices", "straight", "others")
        )
    if word.text in _MEASURING or (word.is_("JOINING") and _stand_apart(talk, cursor)):
        return False
    if word.is_("STAGE"):
        is_changed = has(cursor.words[cursor.at :], "CHANGE", "MORE")
        is_cut = word.text == "after" and has(cursor.words[cursor.at :], "CUT")
        is_round = word.text == "after" and after.is_("GOING", "ENCLOSING")
        is_told = is_cut or is_round or (talk.is_restored and word.is_("CUT"))
        return is_told or (talk.has_seams and is_changed)
    if word.text.startswith("like") or word.is_("SCALING"):
        return False  # there are several such
    if word.text in ("once", "again", "going") or word.is_("PULLING"):
        return has(words_in(talk.text), "WIRE")
    if phrases.is_relative(cursor):
        return False
    if word.text == "area" and NUMBERS_ARE_AREAS.search(talk.text):
        return cursor.peek(-1).is_("ITS")
    if word.is_("ROUTE"):
        return True
    if word.text == "rest":
        return talk.walls != 0 and has(cursor.words, "WIRE")
    if word.is_("SIZE"):
        return is_of_a_part
    if word.is_("COST", "BUYING") and talk.rates:
        return True
    is_drawn = word.meanings.get("MEASURE") in _DRAWN or word.text == "boundary"
    return word.is_(*_DESCRIBING) or is_drawn or word.text in ("(", ")", "( )", "'s")


def _stand_apart(talk: Discourse, cursor: Cursor) -> bool:
    """Whether shapes that are to be joined are not drawn so. A wire forms each by itself."""
    return talk.drawing.is_in_pieces and not has(cursor.words, "WIRE")


def _are_points(talk: Discourse, label: str) -> bool:
    figure = talk.drawing.figure
    return figure.at.keys() - figure.unlabelled >= set(POINT_NAME.findall(label))


def _are_all(words: list[Word], *kinds: str) -> bool:
    return all(word.is_(*kinds) for word in words)
