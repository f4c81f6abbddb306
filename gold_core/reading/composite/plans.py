"""A story about one pictured thing, such as a yard, a window or a track, that is covered or edged.

The picture has the measures. The words choose a part of it, its area or its edge, and the rates.
Every other word must be plain, or only say what is drawn.
"""

import re
from contextlib import suppress
from dataclasses import replace
from functools import partial

from gold_core.algebra.expressions import Expr, constant, divide, multiply, number
from gold_core.budget import Budget
from gold_core.diagram import Diagram
from gold_core.problem.boundaries import boundary
from gold_core.problem.pieces import Drawing, Piece
from gold_core.problem.record import Goal, Problem
from gold_core.reading.composite import asides, meaning, phrases, rates, sites, sizes, spans, strips
from gold_core.reading.composite.binding import Discourse
from gold_core.reading.composite.refusals import vague
from gold_core.reading.composite.syntax import Mention
from gold_core.reading.composite.words import Cursor, Word, has, sentences, unit_in, words_in
from gold_core.reading.plane import question as plane
from gold_core.reading.plane import shapes
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import NotUnderstood
from gold_core.text.question import Passage
from gold_core.text.values import is_unit, number_in

_KINDS = """OPEN ARTICLE PRONOUN ITS IS HAS OF WITH WHICH BREAK FILLER MATERIAL PLACING PLAIN LIKE
MADE SHAPE SHAPED REGION COLOUR COST BUYING FENCE WIRE FIND BLANK MANY EXCESS UNIT TOTAL RATE GOING
LAP ENCLOSING ROUTE SUMMED BOUND SHARE"""
_WORDS = """'s ( ) in inside within outside only whole all all_of each each_of every right_angles
right_angle corners corner ends end centre center middle straights topped uniform constant edge
edges area perimeter length width distance distance_around far long front one_face greatest maximum
largest rest remaining left_over not_covered_by covers glued painting painted pave paved paving
slice cuts cut radius radii diameter central_angle fencing circumference floor_area buy whole high
wide same the_same putting sod rim boundary outline removed tall height base set"""
_KNOWN = frozenset(word.replace("_", " ") for word in _WORDS.split())
_FIGURE = re.compile(r"\(?\b(?:see |as in |in )?Fig(?:ure|\.)? ?\d+(?:\.\d+)*\)?")
# Words that mean the whole edge.
_IDLE = re.compile(
    r"\b(?:on (?:all|every) (?:its |the )?sides?\b"
    r"|(?:outer|outside)(?= (?:edge|boundary|rim)\b))"
)
_LAYERS = ("coat", "coats")
_TURNS = ("strands", "rows")
_BOTH = re.compile(
    r"(?:its|the) (area|perimeter)[ ,]+(?:and +)?(?:its |the )?(?!\1)(area|perimeter)"
    r"(?: of [a-z ]+)?"
)
_GOES_ROUND = r"perimeter|circumference|fenc|\ba?rounds?\b|\blaps?\b|crust"
_OF_AN_EDGE = r"perimeter|circumference|far|long|length|distance|fenc\w+"


def states_a_size(passage: Passage) -> bool:
    """Whether a passage has a measure that is no part of a rate."""
    return any(w.amount and w.amount.unit for w in words_in(passage.text))


def read(diagram: Diagram, passage: Passage, budget: Budget) -> Problem | None:
    """The problem, if the passage is such a story and all of it is accounted for."""
    text = asides.without_asides(passage).text
    for idle in (_FIGURE, _IDLE):
        text = idle.sub(lambda found: " " * len(found[0]), text)
    words = words_in(text)
    is_told = any(word.rate or word.is_("OPEN") for word in words)
    if not is_told or any(
        w.is_("NAME") or w.text.startswith(("like", "bend", "bent", "again")) for w in words
    ):
        return None
    try:
        return plane.read(diagram, replace(passage, text=text), budget, partial(_Reader, diagram))
    except NotUnderstood:
        return None


class _Reader:
    def __init__(self, diagram: Diagram, problem: Reading, passage: Passage, _: Budget) -> None:
        problem, labels = problem.copy(), tuple(s for s in diagram.symbols if s.text)
        self._talk = Discourse(problem, Drawing(problem.figure), passage.text, labels)
        self._sentences = sentences(passage.text)
        self._printed = {number_in(label.text) for label in labels}
        self._times = 1.0  # laps or coats
        self._counted: set[str] = set()  # the measures that those repeat
        self._sides = 0  # that are said to be all

    def read(self) -> Reading:
        talk = self._talk
        asking = [s for s in self._sentences if any(map(_asks, s))]
        if len(asking) != 1 or not talk.drawing.faces or talk.drawing.is_in_pieces:
            raise NotUnderstood
        for sentence in self._sentences:
            self._account_for(sentence)
        talk.rates = [rate for s in self._sentences for word in s for rate in word.rates]
        question = asking[0][next(n for n, word in enumerate(asking[0]) if _asks(word)) :]
        site = sites.site(talk, self._sentences, question)
        self._describe_shapes()
        spans.extend_radii(talk.problem)
        talk.problem.conventions |= {"outline"}
        asked = [word for word in question[1:] if not word.is_("BREAK")] or vague()
        name = " ".join(talk.text[asked[0].start : asked[-1].end].split())
        if (both := _BOTH.fullmatch(name)) and not talk.rates:
            talk.problem.goals += [Goal(f"the {n}", self._size(site, n)) for n in both.groups()]
        else:
            value, unit = self._wanted(site, question)
            talk.problem.goals.append(Goal(name, value, unit=unit))
        talk.problem.sentences += [
            " ".join(talk.text[s[0].start : s[-1].end].split()) + "."
            for s in self._sentences
            if s is not asking[0]
        ]
        shapes.settle_vague_shapes(talk.problem)
        return talk.problem

    def _account_for(self, sentence: list[Word]) -> None:
        """A number counts laps, coats or drawn parts, or else repeats a label."""
        cursor = Cursor(sentence)
        while not cursor.is_done:
            word, after = cursor.peek(), cursor.peek(1)
            cursor.at += 1
            is_wound = after.text in _TURNS and cursor.peek(1).text == "of"
            is_wound &= has(sentence[cursor.at : cursor.at + 4], "WIRE")
            if word.is_("COUNT") and (after.is_("LAP") or after.text in _LAYERS or is_wound):
                self._times *= int(word.meanings["COUNT"])
                self._counted.add("area" if after.text in _LAYERS else "fence")
                cursor.at += 1
            elif word.text == "regular" and after.is_("SHAPE", "SHAPED"):
                continue
            elif word.is_("COUNT") and after.text == "sides" and cursor.peek(-2).text == "all":
                self._sides, cursor.at = int(word.meanings["COUNT"]), cursor.at + 1
            elif word.text == "one" and after.text in ("face", "slice"):
                cursor.at += 1
            elif word.text == "two" and (after.is_("SHAPE", "SHAPED") or after.text == "straights"):
                continue
            elif word.amount:
                if not word.amount.unit or constant(word.amount.value) not in self._printed:
                    raise NotUnderstood
            elif (
                not (word.is_(*_KINDS.split()) or word.text in _KNOWN)
                or word.is_("PLURAL")
                and word.is_("LAP")
                and not cursor.peek(-2).is_("COUNT")
            ):
                raise NotUnderstood

    def _describe_shapes(self) -> None:
        """Give what the shapes' names say. Of several, some may be parts that are not drawn."""
        talk, doubts = self._talk, list(self._talk.problem.doubts)
        found = (
            phrases.mention(Cursor(s, n), is_plain=True)
            for s in self._sentences
            for n in range(len(s))
        )
        named: dict[str, Mention] = {}
        for one in found:  # the longest phrase has the adjectives
            if one and one.noun not in ("", "wire", "route", "same"):
                is_regular = one.noun in named and "regular" in named[one.noun].kinds
                named[one.noun] = named[one.noun] if is_regular else one
        nouns = named.keys() - {"region", "figure"}
        for noun in sorted(nouns):
            drawn = talk.drawing.shapes(noun, named[noun].kinds)
            if not drawn and len(nouns) == 1 and noun not in ("semicircle", "circle"):
                raise NotUnderstood
            for piece in drawn if len(drawn) == 1 or noun == "semicircle" else ():
                with suppress(NotUnderstood):
                    talk.call(replace(named[noun], is_alike=False, sizes=[]), [piece])
        talk.problem.doubts = doubts

    def _wanted(self, site: Piece, question: list[Word]) -> tuple[Expr, str | None]:
        talk = self._talk
        said = talk.text[question[0].start : question[-1].end].lower()
        unit = unit_in(question)
        if share := question[0].meanings.get("SHARE"):
            if talk.rates or site.faces == talk.whole.faces:
                raise NotUnderstood
            ratio = divide(self._size(site, "area"), self._size(talk.whole, "area"))
            return multiply(100, ratio) if share == "percent" else ratio, None
        if talk.rates:
            size = self._size(site, rates.measure_for(talk.rates, said))
            item = rates.item_asked(talk.rates, said, unit)
            return rates.applied(talk.rates, size, talk.problem.unit, item)
        is_area = bool(re.search(r"\barea\b", said)) or (unit or "").endswith("²")
        is_area |= bool(re.search(r"how much .* to cover", said))
        is_edge = bool(re.search(rf"\b(?:{_OF_AN_EDGE})\b", said)) or bool(unit and not is_area)
        if re.search(r"\b(?:long|length)\b", said) and sites.named_in(talk, question):
            is_edge = bool(re.search("perimeter|round|crust", said))  # not `how long is the garden`
        is_round = re.search(_GOES_ROUND, talk.text)
        if is_area == is_edge or (is_edge and not is_round) or (unit and not is_unit(unit)):
            raise NotUnderstood
        if any(w.is_("COST", "BOUND", "SHAPE", "COLOUR") and w.text != "shaded" for w in question):
            raise NotUnderstood
        return self._size(site, "area" if is_area else "fence"), unit

    def _size(self, site: Piece, noun: str) -> Expr:
        talk = self._talk
        if self._counted - {noun}:
            raise NotUnderstood
        if site.names == ("strip",):
            strips.make_even(talk.problem, talk.drawing, site)
        if noun == "area":
            size = meaning.measure_named(talk, site, "area")
        elif "crust" in talk.text:
            size = sizes.size_of(talk.problem, talk.drawing, site, "arc")
        else:
            loops = boundary(talk.drawing.figure, [talk.drawing.faces[n] for n in site.faces])
            has_wall = any(word.is_("WALL") for sentence in self._sentences for word in sentence)
            if loops[1:] or has_wall or self._sides not in (0, len(loops[0])):
                raise NotUnderstood
            size = meaning.measure_named(talk, site._replace(kind="region"), "perimeter")
        return size if self._times == 1 else multiply(number(self._times), size)


def _asks(word: Word) -> bool:
    return word.is_("FIND", "MANY", "EXCESS", "SHARE") or word.text in ("how", "what")
