"""Words that the grammar can't place, and that may only tell what the picture shows.

Leaving out a true description changes no value that the picture fixes. So a word is refused only
if it could change what is asked: a new number, a comparison, or a change that is not drawn.
"""

import re
from contextlib import suppress
from dataclasses import dataclass

from gold_core.algebra.expressions import constant
from gold_core.reading.composite import phrases, strips
from gold_core.reading.composite.binding import Discourse
from gold_core.reading.composite.descriptions import Description
from gold_core.reading.composite.syntax import REGIONS, Mention
from gold_core.reading.composite.words import Cursor, Word, has
from gold_core.reading.things.everyday import is_everyday, is_mere_name
from gold_core.text.grammar import NotUnderstood
from gold_core.text.plain import CHANGES
from gold_core.text.token import POINT_NAME
from gold_core.text.values import number_in

_ALTERING = """FACTOR RATIO COMBINATION GAP FOLDING STRETCHING BECOMING CHANGE COMPARED LAP CHANCE
RESHAPING LEVEL SIMILAR SCALING""".split()  # noqa: SIM905
_UNSETTLING = re.compile(
    r"instead|unless|ignor\w+|however|wrong\w*|mistak\w+|error|typo|rather|more|less|fewer|most"
    r"|least|than|hal(?:f|ves)|quarters?|thirds?|times|percent\w*|spare|scaled?|ratios?|factors?"
    r"|thick\w*|depth|deep|weigh\w+|speed|pairs?|dozen|maps?|models?|layers?|coats?|again|now|per"
    r"|like.*|similar|would|further|farther|cop(?:y|ies)|(?:max|min)im\w+|suppos\w+|should|t"
    r"|many"
)
_REMOVING = re.compile(
    r"cut\w*|remov\w+|saw(?:n|s|ed)?(?= off| out)|trim\w*|punch\w*|drill\w*|t(?:ears?|or[en])"
    r"|br(?:eak|oke)\w*|missing|t(?:akes?|aken|ook)(?= out| off| away)|chipped|snipped"
)
_ARRANGING = re.compile(r"(?:join|glu|attach|overlap|cover|divid|split|fill|stack|add|tak)\w*|took")
_MOVING = re.compile(r"(?:fold|rotat|turn|reflect|flip|translat|mov|shift|slid|ben[dt]|extend)\w*")
ROLLING_ONCE = re.compile(
    r"\b(?:roll|turn|rotat)\w* (?:[a-z]+ ){0,3}?"
    r"(?:once|(?:one|a) (?:full |complete |whole )?(?:turn|revolution|circle|round))\b"
)
_TELLING = re.compile(
    r"(?:measur|calculat|decorat|estimat|observ|nam|call|plant|water|mow|pav|paint"
    r"|fenc|own|design|produc|purchas|obtain|sketch|trac|position|plac|locat|suspend|support"
    r"|align|open|ti|wrapp|bundl|turf|seed|sow|til|carpet|varnish|polish|nail|pinn|past|tap|sew"
    r"|hing|fasten|fix|clamp|wedg|embedd|nestl|center|centr|border|flank|fram|bound|lin|edg|indicat"
    r"|denot|number|highlight|illustrat|creat|construct|reserv|allocat|occupi|shap|display|exhibit"
    r"|irrigat|graz|harvest|cultivat|insert|packag|tether|anchor|install|provid|prepar|requir)ed"
)
_DENYING = ("not", "no", "never", "without", "except", "excluding")
_SIGNS = ("(", ")", "'s", "'", "-", "∠", "△", "⊙", "▱", ",", ":")
_COUNTED = ("SHAPE", "SHAPED", "REGION", "PART", "MEASURE")
_ROUND = ("circle", "semicircle", "sector", "quadrant", "ring")


@dataclass
class Leeway:
    """What the words that were passed over allow the question to ask."""

    needs_a_mark: bool = False  # so that only what a colour or a letter singles out is safe
    needs_a_colour: bool = False  # as a lettered side may have been changed
    is_cut: bool = False
    is_acting: bool = False  # some word is not plainly harmless, so that passing it is a guess


class Gloss(Description):
    """Reads a sentence as a description does, and passes over what that can't place."""

    def __init__(self, leeway: Leeway) -> None:
        super().__init__()
        self._leeway = leeway

    def finish(self, talk: Discourse) -> bool:
        """A wire goes round the sentence's shape if it plainly does. What was cut is left open."""
        if self._has_wire:
            with suppress(NotUnderstood):
                self._enclose(talk)
        talk.removed = talk.removed or None
        return not self._is_reshaping

    def may_open(self, cursor: Cursor) -> bool:
        """A lettered given may follow `with` too."""
        is_lettered = cursor.peek().is_("NAME") or cursor.peek().text == "∠"
        return super().may_open(cursor) or (is_lettered and cursor.peek(-1).text == "with")

    def phrase(self, talk: Discourse, cursor: Cursor) -> bool:
        """What is said of lettered points may be all that tells which figure is meant."""
        start, is_read = cursor.at, super().phrase(talk, cursor)
        centres = {circle.centre for circle in talk.drawing.figure.circles.values()}
        if is_read and cursor.words[start].is_("NAME") and cursor.words[start].text not in centres:
            self._leeway.needs_a_mark = self._leeway.is_acting = True
        return is_read

    def word(self, talk: Discourse, cursor: Cursor) -> bool:
        """Pass a word, or a noun phrase that could not be bound."""
        word, start = cursor.peek(), cursor.at
        if asks(word) or not self._may_pass(talk, cursor):
            return False
        if super().word(talk, cursor):
            return True
        self._leeway.is_acting |= set(word.meanings) != {"OPEN"}
        if (named := phrases.mention(cursor, is_plain=True)) and not named.sizes:
            inner = (Cursor(cursor.words, n) for n in range(start + 1, cursor.at))
            return self._is_drawn(talk, named, cursor) and all(
                self._may_pass(talk, at) for at in inner
            )
        cursor.at = start + 1
        return True

    def _may_pass(self, talk: Discourse, cursor: Cursor) -> bool:
        word, leeway = cursor.peek(), self._leeway
        first, *_ = word.text.split() or [""]
        if word.rate or word.is_("FILLER") or word.text in _SIGNS or _is_half_a_round(cursor):
            return True
        if first in ("both", "front") and cursor.peek(1).text in ("faces", "sides", "and"):
            return False
        if _equates_measures(cursor):
            return False
        if first == "only" and not has(cursor.words, "MEASURE"):
            return False
        if talk.rates and word.text in ("only", "whole", "sold", "comes"):
            return False  # it is bought in lots
        is_of_a_thing = cursor.peek(1).is_("OPEN") and cursor.peek(-2).is_("ARTICLE")
        is_of_a_thing |= word.is_("OPEN") and cursor.peek(-1).is_("ARTICLE")
        if is_of_a_thing and first.endswith("ing"):
            return True
        if first == "one" and cursor.peek(1).text == "set":
            return True
        if word.text == "pair" and cursor.peek(2).text == "parallel":
            return True
        if word.amount and not word.is_("EACH"):
            return self._is_idle_number(talk, cursor)
        if any(word.text == circle.centre for circle in talk.drawing.figure.circles.values()):
            return True
        if word.text in talk.drawing.figure.line_names:
            leeway.needs_a_mark = leeway.is_acting = True
            return True
        if word.is_("NAME") or (len(word.text) == 1 and word.text not in "at"):
            leeway.needs_a_mark = leeway.is_acting = True
            names = set(POINT_NAME.findall(word.text))
            return word.text.isalpha() and names <= talk.drawing.figure.at.keys()
        if _REMOVING.match(talk.text[word.start :].lower()) or word.is_("CUT"):
            leeway.is_acting = True
            is_parted = word.text in ("cut into", "cut along") or word.is_("EVENLY")
            leeway.needs_a_mark |= is_parted
            leeway.is_cut |= not is_parted
            return True
        if ROLLING_ONCE.search(talk.text) and re.fullmatch(r"roll\w*|turn|revolution", first):
            leeway.is_acting = True
            return True
        if _MOVING.fullmatch(first) and not word.is_("FOLDING"):
            leeway.needs_a_mark = leeway.is_acting = True
            return word.is_("CREASING") or not has(cursor.words[: cursor.at], "IF")
        if word.is_(*_ALTERING) or _UNSETTLING.fullmatch(word.text) or not first.isalpha():
            return word.text == "( )" and not word.is_("BLANK")
        if first in _DENYING and not word.is_("COLOUR"):
            return self._is_idle_denial(cursor)
        if word.is_("JOINING") and talk.drawing.is_in_pieces:
            leeway.needs_a_mark = True
        if CHANGES.match(first) and not (is_mere_name(first) or _ARRANGING.fullmatch(first)):
            return False
        if set(word.meanings) <= {"OPEN"} and _may_be_a_verb(cursor) and not is_everyday(first):
            leeway.is_acting = leeway.needs_a_colour = True
        if cursor.peek(-1).is_("HAS") and word.text == "a" and cursor.peek(1).is_("OPEN"):
            return not self._subject or bool(self._subject[0].thing)  # it has a dent
        return True

    def _is_idle_number(self, talk: Discourse, cursor: Cursor) -> bool:
        """It repeats a label, names a numbered part, or counts what is drawn."""
        word, leeway = cursor.peek(), self._leeway
        assert word.amount
        is_printed = constant(word.amount.value) in {number_in(s.text) for s in talk.labels}
        if word.amount.unit or not word.is_("COUNT"):
            leeway.is_acting = True
            return is_printed and word.amount.unit != "%"
        if cursor.peek(-1).text in ("∠", "angle"):
            leeway.is_acting = True
            return word.text in talk.drawing.figure.angle_numbers
        ahead = [cursor.peek(n) for n in range(1, 5)]
        is_of_parts = any(w.is_(*_COUNTED) or w.text[:-1] in strips.NOUNS for w in ahead)
        leeway.needs_a_mark |= not is_of_parts
        is_counting = cursor.peek(1).is_(
            *_COUNTED, "OPEN", "PLAIN", "ALIKE", "COLOUR", "SIZE", "OF"
        )
        is_counting |= cursor.peek(1).is_("KIND", "PLACING", "ROUTE")
        return word.text.isalpha() and is_counting and (is_of_parts or not talk.rates)

    def _is_idle_denial(self, cursor: Cursor) -> bool:
        """`Not watered` tells of a marked part, and `not the window` leaves one out."""
        after = cursor.peek(1 + (cursor.peek(1).text == "including"))
        self._leeway.is_acting = True
        if after.text == "the":
            self._leeway.is_cut = True
            return True
        self._leeway.needs_a_mark = True
        return after.text.endswith(("ed", "wn")) and not after.is_("PLAIN", "KIND")

    def _is_drawn(self, talk: Discourse, named: Mention, cursor: Cursor) -> bool:
        """Whether the figure shows a shape, or is said to be made of it."""
        if named.noun in ("", "wire", "route", "same", *REGIONS):
            return True
        drawing = talk.drawing
        if cursor.peek().is_("LIKE"):  # a kite in the shape of a triangle
            return True
        if named.noun in _ROUND:
            is_enough = named.count <= 2 * len(drawing.figure.circles) + 1
            return bool(drawing.figure.circles) and is_enough
        if len(drawing.shapes(named.noun, named.kinds)) >= max(named.count, 1):
            return True
        self._leeway.is_acting = True
        is_made = has(cursor.words, "MADE", "LIKE", "JOINING", "CUT")
        self._leeway.needs_a_mark |= not is_made or _is_plain_shape(talk)
        return True


def asks(word: Word) -> bool:
    """Whether a word shows that its clause is a question."""
    return word.is_("FIND", "BLANK", "MANY", "EXCESS", "SHARE") or word.text in ("how", "solve")


def _may_be_a_verb(cursor: Cursor) -> bool:
    """By its ending; in the present, only beside a name or before a shape."""
    word, after = cursor.peek(), cursor.peek(1 + cursor.peek(1).is_("ARTICLE"))
    has_partner = after.is_("NAME", "SHAPE", "MEASURE") or cursor.peek(-1).is_("NAME")
    is_acting = word.text.endswith("s") and has_partner
    is_past = word.text.endswith("ed") and len(word.text) > 4
    return is_acting or (is_past and not _TELLING.fullmatch(word.text))


def _equates_measures(cursor: Cursor) -> bool:
    """Whether a word says that one measure is another, which a picture need not show."""
    sides = cursor.words[: cursor.at], cursor.words[cursor.at :]
    sizes = ("area", "perimeter", "circumference")
    is_sized = any(word.meanings.get("MEASURE") in sizes for word in cursor.words)
    is_between = all(has(side, "MEASURE", "THAT") for side in sides)
    return is_sized and is_between and bool(re.search("equal|same", cursor.peek().text))


def _is_half_a_round(cursor: Cursor) -> bool:
    """`Half a ring`, `a quarter of a circle`."""
    ahead = [w for n in range(1, 4) if (w := cursor.peek(n)).text not in ("of", "a", "an")]
    is_a_part = re.fullmatch(r"(?:a |one )?(?:half|quarter)", cursor.peek().text)
    return bool(is_a_part and ahead) and ahead[0].meanings.get("SHAPE") in _ROUND


def _is_plain_shape(talk: Discourse) -> bool:
    """Whether all that is drawn is one triangle or quadrilateral, and so is made of nothing."""
    outline = talk.drawing.outline(talk.whole) if len(talk.drawing.faces) == 1 else None
    return outline is not None and len(outline.names) <= 4
