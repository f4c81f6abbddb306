"""The part of a pictured thing that a story is about: all of it, its border, the rest, a slice."""

import re

import shapely

from gold_core.algebra.expressions import Equation, Quantity, constant
from gold_core.problem.facts import length
from gold_core.problem.pieces import Piece
from gold_core.reading.composite import phrases, strips
from gold_core.reading.composite.binding import Discourse
from gold_core.reading.composite.refusals import vague
from gold_core.reading.composite.syntax import Mention
from gold_core.reading.composite.words import Cursor, Word
from gold_core.reading.plane import regions
from gold_core.reading.plane.state import Reading

_BORDERS = "|".join((*strips.NOUNS, "deck", "border", "frame", "verandah?", "margin", "mount"))
_REST = re.compile(r"\b(?:rest|remaining|left over|not covered)\b")
_ADDED = re.compile(r"\b(?:with|has|have|contains|and|in it) (?:an?|two) (?:\w+ )?$")
_DOES = ("can", "need", "needs", "must", "buy", "buys", "pay", "pays", "spend", "should")
_STUFF = ("cost", "crust", "front", "total", "fence", "edge", "number")


def site(talk: Discourse, sentences: list[list[Word]], question: list[Word]) -> Piece:
    """The piece whose area or edge is wanted."""
    said = talk.text[question[0].start : question[-1].end]
    if any(word.is_("COLOUR") for word in question):
        colours = [word.meanings["COLOUR"] for word in question if word.is_("COLOUR")]
        return vague() if colours[1:] else talk.bind(Mention(0, 0, "region", colour=colours[0]))[0]
    if "slice" in said:
        slices = [p for p in talk.drawing.shapes("sector") if len(p.faces) == 1]
        return slices[0] if len(slices) == 1 and not _REST.search(talk.text) else vague()
    if island := _island(talk):
        round_it = talk.drawing.region(talk.whole.faces - island.faces)
        if re.search(rf"\b(?:{_BORDERS})\b", said) and not _REST.search(talk.text):
            is_even = re.search(r"\b(?:uniform|constant|same) width|\bwide\b", talk.text)
            is_told = re.search(r"surround|a?round|border|outside", talk.text)
            return round_it._replace(names=("strip",) * bool(is_even)) if is_told else vague()
        called = [rf"\brest\b[^.]* (?:is|be) (?:\w+ )*{m.thing}" for m in named_in(talk, question)]
        is_called = bool(called or talk.rates) and all(re.search(c, talk.text) for c in called)
        is_meant = bool(_REST.search(said)) or is_called
        is_meant &= not re.search(r"\. +The (?!rest|remain)", talk.text)
        return round_it if _REST.search(talk.text) and is_meant else vague()
    if _REST.search(talk.text) or re.search(
        r"\b(?:cuts?|removed|slice|inside|within|Part of)\b", talk.text
    ):
        vague()
    _check_is_whole(talk, sentences, question)
    faces, bare = talk.drawing.faces, talk.problem.copy()
    bare.figure.shades = ()
    is_made = any(word.is_("MADE") for sentence in sentences for word in sentence)
    body = regions.body(bare, faces) if not talk.drawing.figure.circles else faces
    if is_made and len(body) < len(faces):
        talk.doubt("the figure")  # what only seems to give a height may be a component
    return talk.drawing.region(n for n, face in enumerate(faces) if face in body)


def _island(talk: Discourse) -> Piece | None:
    """The largest shape that stands clear inside the figure. Nothing else may be drawn there."""
    drawing = talk.drawing
    rim = max(shapely.get_parts(talk.whole.shape), key=lambda part: part.area).exterior
    inner = [n for n, face in enumerate(drawing.faces) if face.shape.distance(rim) > 2]
    if not inner:
        return None
    parts = drawing.parts_of(drawing.region(inner))
    return parts[0] if len(parts) == 1 else vague()


def named_in(talk: Discourse, question: list[Word]) -> list[Mention]:
    """The things that a question points at with `the`, but for what is bought."""
    found = (
        phrases.mention(Cursor(question, n), is_plain=True)
        for n, word in enumerate(question)
        if word.text in ("the", "this", "his", "her") and not _is_a_person(question[n + 1 : n + 3])
    )
    bought = "|".join([*_STUFF, *(rate.of for rate in talk.rates if rate.of.isalpha())])
    named = [m for m in found if m and m.thing and not re.search(bought, talk.quoted(m))]
    return [
        one
        for one in named
        if not re.search(
            rf"(?i)\b{one.thing}s?\b[^.?]*\b(?:costs?\b[^.?]*\d|a?round\b)", talk.text[: one.start]
        )
    ]


def _is_a_person(words: list[Word]) -> bool:
    return words[-1].text in _DOES if words else False


def _check_is_whole(talk: Discourse, sentences: list[list[Word]], question: list[Word]) -> None:
    """A thing that was added to the first, or is new in the question, may be only a part."""
    is_divided = not talk.drawing.is_undivided(talk.whole)
    if is_divided and any(len(s.text) > 3 and s.text.isalpha() for s in talk.labels):
        vague()
    for named in named_in(talk, question):
        first = re.search(rf"(?i)\b{re.escape(named.thing)}", talk.text)
        if first is None or first.start() > sentences[0][-1].end:
            vague()
        if _ADDED.search(talk.text[: first.start()]) and is_divided:
            vague()
        if _ADDED.search(talk.text[: first.start()]):
            talk.doubt(talk.quoted(named))
    for sentence in sentences[1:]:  # the roof will be painted
        for named in named_in(talk, sentence)[:1] if sentence[0].text == "the" else ():
            is_priced = any(word.rate for word in sentence)
            if not is_priced and named.thing not in talk.text[: sentences[0][-1].end]:
                vague()
    is_made = re.search(r"made|shape|top|surmount|consist|formed|semicirc", talk.text)
    colours = {colour for _, colour in talk.drawing.figure.shades}
    is_one_colour = len(colours) == 1 and len(talk.drawing.figure.shades) == len(talk.drawing.faces)
    if is_divided and not (is_made or is_one_colour):
        talk.doubt("the figure")


def extend_radii(problem: Reading) -> None:
    """Of two unlike labels on radii of a ring's hole, the larger is of the line that runs on."""
    figure = problem.figure
    for n, given in enumerate(problem.givens):
        if not (isinstance(given.fact, Equation) and isinstance(given.fact.left, Quantity)):
            continue
        left, right = given.fact.left, given.fact.right
        for hole in figure.circles.values():
            radii = {length(hole.centre, point): point for point in hole.rim}
            sizes = [constant(eq.right) or 0 for eq in problem.equations if eq.left in radii]
            if left in radii and (constant(right) or 0) > min(sizes, default=0) and sizes[1:]:
                tip = figure.ray(hole.centre, radii[left])[-1]
                problem.givens[n] = given._replace(fact=Equation(length(hole.centre, tip), right))
