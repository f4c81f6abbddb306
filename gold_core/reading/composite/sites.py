"""The part of a pictured thing that a story is about: all of it, its border, the rest, a slice."""

import re
from dataclasses import replace
from difflib import get_close_matches

import shapely

from gold_core.problem.pieces import Piece
from gold_core.reading.composite import components, phrases, strips
from gold_core.reading.composite.binding import Discourse
from gold_core.reading.composite.refusals import vague
from gold_core.reading.composite.syntax import REGIONS, Mention
from gold_core.reading.composite.words import Cursor, Word, has, sentences, words_in
from gold_core.reading.plane import regions

_BORDERS = "|".join((*strips.NOUNS, "deck", "border", "frame", "verandah?", "margin", "mount"))
_REST = re.compile(r"\b(?:rest|remaining|left over|not covered)\b")
_ADDED = re.compile(r"\b(?:with|has|have|contains|and|in it) (?:an?|two) (?:\w+ )?$")
_WHAT_IS_CUT = r"holes?|corners?|cut|remov|sawn|missing|original|before"
_HOLDING = re.compile(r"\b(?:with|has|have|contains?|and|there is) (?:an?|two)\b|divid|\bparts?\b")
_DOES = ("can", "need", "needs", "must", "buy", "buys", "pay", "pays", "spend", "should")
_STUFF = ("cost", "crust", "front", "total", "fence", "edge", "number")


def site(talk: Discourse, story: list[list[Word]], question: list[Word]) -> Piece:
    """The piece whose area or edge is wanted."""
    said = talk.text[question[0].start : question[-1].end]
    if has(question, "COLOUR"):
        colours = [word.meanings["COLOUR"] for word in question if word.is_("COLOUR")]
        return vague() if colours[1:] else talk.bind(Mention(0, 0, "region", colour=colours[0]))[0]
    if "slice" in said:
        slices = [p for p in talk.drawing.shapes("sector") if len(p.faces) == 1]
        return slices[0] if len(slices) == 1 and not _REST.search(talk.text) else vague()
    if island := _island(talk):
        round_it = talk.drawing.region(talk.whole.faces - island.faces)
        if re.search(rf"\b(?:{_BORDERS})\b", said) and not _REST.search(talk.text):
            is_told = re.search(r"surround|a?round|border|outside", talk.text)
            return _round(talk, island) if is_told else vague()
        called = [rf"\brest\b[^.]* (?:is|be) (?:\w+ )*{m.thing}" for m in named_in(talk, question)]
        is_called = bool(called or talk.rates) and all(re.search(c, talk.text) for c in called)
        is_meant = bool(_REST.search(said)) or is_called
        is_meant &= not re.search(r"\. +The (?!rest|remain)", talk.text)
        return round_it if _REST.search(talk.text) and is_meant else vague()
    if _REST.search(talk.text) or re.search(
        r"\b(?:cuts?|removed|slice|inside|within|Part of)\b", talk.text
    ):
        vague()
    _check_is_whole(talk, story, question)
    is_made = any(word.is_("MADE") for sentence in story for word in sentence)
    body = talk.whole if talk.drawing.figure.circles else _solid(talk)
    if is_made and body.faces < talk.whole.faces:
        talk.doubt("the figure")  # what only seems to give a height may be a component
    return body


def likeliest(talk: Discourse, clause: list[Word], *, is_rest: bool, is_cut: bool) -> Piece:
    """The piece that a clause speaks of, where no colour and no shape's name picks one."""
    drawing, said = talk.drawing, talk.text[clause[0].start : clause[-1].end].lower()
    if not drawing.faces or drawing.is_in_pieces:
        vague()
    captioned = _captioned(talk)
    called = [piece for word, piece in captioned if get_close_matches(word, said.split(), 1, 0.75)]
    if len(called) == 1 and not is_rest:
        return called[0]
    has_paths = re.search(rf"\b(?:{'|'.join(strips.NOUNS)})s?\b", talk.text) and drawing.faces[1:]
    is_bought = bool(talk.rates) and not named_in(talk, clause)
    if re.search(rf"\b(?:{_BORDERS})s?\b", talk.text if is_bought else said) and drawing.faces[1:]:
        if not _REST.search(talk.text) and (island := _island(talk)):
            return _round(talk, island)
        if has_paths and not is_bought:
            return strips.find(drawing)
    if has_paths and (is_rest or re.search(r"grass|plant|sow|turf", said)):
        return drawing.region(talk.whole.faces - strips.find(drawing).faces)
    things = "|".join(word.text for word in clause if word.is_("OPEN")) or "$^"
    is_rest |= bool(re.search(rf"\brest\b[^.]* (?:is|be) [^.]*\b(?:{things})\b", talk.text))
    if is_rest or is_cut or (is_bought and _REST.search(talk.text)):
        return _rest(talk, clause)
    return _put_in(talk, clause) or _all_of_it(talk, clause)


def _put_in(talk: Discourse, clause: list[Word]) -> Piece | None:
    """The shape that a later sentence puts a thing in: `beans are sown in the triangle`."""
    first, *others = sentences(talk.text)
    new = {w.text for w in clause if set(w.meanings) == {"OPEN"}} - {w.text for w in first}
    for sentence in (s for s in others if s[-1].end < clause[0].start):
        if new.intersection(word.text for word in sentence) and (named := _shapes_in([sentence])):
            return vague() if len({m.noun for m in named}) > 1 else talk.bind(named[0])[0]
    return None


def _shapes_in(story: list[list[Word]]) -> list[Mention]:
    found = (phrases.mention(Cursor(s, n), is_plain=True) for s in story for n in range(len(s)))
    return [m for m in found if m and (m.colour or m.noun not in ("", "wire", "same", *REGIONS))]


def is_of_parts(talk: Discourse, named: Mention) -> bool:
    """Whether a thing with a shape's adjective is said to have other shapes added to it."""
    earlier = (said for said, _ in talk.spoken if named.thing and said.thing == named.thing)
    return any(components.is_component(talk.text, said) for said in earlier)


def outlines(piece: Piece) -> list[shapely.Polygon]:
    """The separate parts of a piece, as drawn."""
    return list(shapely.get_parts(piece.shape))


def _captioned(talk: Discourse) -> list[tuple[str, Piece]]:
    """The words that are written in faces, with those faces."""
    return [
        (label.text.lower(), talk.drawing.region([n]))
        for label in talk.labels
        if len(label.text) > 2 and label.text.isalpha() and label.role == "other"
        for n, face in enumerate(talk.drawing.faces)
        if face.shape.contains(shapely.Point(label.middle.real, label.middle.imag))
    ]


def _round(talk: Discourse, island: Piece) -> Piece:
    is_even = re.search(r"\b(?:uniform|constant|same) width|\bwide\b", talk.text)
    border = talk.drawing.region(talk.whole.faces - island.faces)
    return border._replace(names=("strip",) * bool(is_even))


def _rest(talk: Discourse, clause: list[Word]) -> Piece:
    """What is left, where the picture shows what is gone: as a hole, in dashes or unshaded."""
    drawing, whole = talk.drawing, talk.whole.faces
    said = talk.text[clause[0].start : clause[-1].end]
    gone = [words.thing for words, found in talk.spoken if found is talk.removed and words.thing]
    if re.search(rf"\b(?:{'|'.join([*gone, _WHAT_IS_CUT])})", said) and not _REST.search(said):
        vague()
    if talk.removed and (left := whole.difference(*(piece.faces for piece in talk.removed))):
        return drawing.region(left)
    if island := _island(talk):
        return drawing.region(whole - island.faces)
    if (solid := _solid(talk)).faces < whole:
        return solid
    if drawing.faces[1:]:
        is_told = has(words_in(talk.text), "COLOUR")
        shaded = vague() if is_told else talk.bind(Mention(0, 0, "region", colour="shaded"))[0]
        return shaded if shaded.faces < whole else vague()
    outline = drawing.outline(solid)
    is_uncut = outline and outline.kind != "sector" and len(outline.names) <= 4
    return vague() if is_uncut else solid


def _solid(talk: Discourse) -> Piece:
    """The figure without the faces that are bare, and that only dashes or a height close off."""
    faces, bare = talk.drawing.faces, talk.problem.copy()
    bare.figure.shades = ()
    body = regions.body(bare, faces)
    body += regions.body(talk.problem, faces) if talk.problem.figure.shades else []
    return talk.drawing.region(n for n, face in enumerate(faces) if face in body)


def _all_of_it(talk: Discourse, clause: list[Word]) -> Piece:
    """The one thing that the story is about. A thing that is new in the clause may be a part."""
    story, drawing, names = sentences(talk.text), talk.drawing, named_in(talk, clause)
    opening = talk.text[: story[0][-1].end].lower().split()
    for named in names:
        if not any(word.rstrip(".,?") in talk.quoted(named).split()[1:] for word in opening):
            vague()
    shaped = {m.thing: m for m in _shapes_in(story) if m.thing and m.noun not in ("", *REGIONS)}
    said = talk.text[clause[0].start : clause[-1].end]
    is_open = not re.search(r"\b(?:the|this)\b", said) or (talk.rates and not names)
    meant = [m for m in shaped.values() if m.thing in said or (is_open and m.thing != "hole")]
    if len(meant) == 1 and not components.is_component(talk.text, meant[0]):
        return talk.bind(replace(meant[0], article="the", sizes=[]))[0]
    solid = _solid(talk)
    if len(drawing.faces) == 1:
        return solid
    if len({colour for _, colour in drawing.figure.shades}) == 1:
        shaded = talk.bind(Mention(0, 0, "region", colour="shaded"))[0]
        is_holed = re.search(r"\bholes?\b", talk.text) and _island(talk)
        is_alone = not (_HOLDING.search(talk.text) or _island(talk) or meant[1:])
        if is_holed or is_alone or shaded.faces in (solid.faces, talk.whole.faces):
            return shaded
    nouns = {named.noun for named in _shapes_in(story)}
    is_single = len(nouns) == 1 and not _HOLDING.search(talk.text)
    for piece in drawing.shapes(nouns.pop()) if is_single else ():
        if piece.faces == solid.faces:
            return piece
    is_made = re.search(r"made|consist|formed|join|compos|upper part|top", talk.text)
    return solid if drawing.is_undivided(solid) or is_made and not _island(talk) else vague()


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


def _check_is_whole(talk: Discourse, story: list[list[Word]], question: list[Word]) -> None:
    """A thing that was added to the first, or is new in the question, may be only a part."""
    is_divided = not talk.drawing.is_undivided(talk.whole)
    if is_divided and any(len(s.text) > 3 and s.text.isalpha() for s in talk.labels):
        vague()
    for named in named_in(talk, question):
        first = re.search(rf"(?i)\b{re.escape(named.thing)}", talk.text)
        if first is None or first.start() > story[0][-1].end:
            vague()
        if _ADDED.search(talk.text[: first.start()]) and is_divided:
            vague()
        if _ADDED.search(talk.text[: first.start()]):
            talk.doubt(talk.quoted(named))
    for sentence in story[1:]:  # the roof will be painted
        for named in named_in(talk, sentence)[:1] if sentence[0].text == "the" else ():
            is_priced = any(word.rate for word in sentence)
            if not is_priced and named.thing not in talk.text[: story[0][-1].end]:
                vague()
    is_made = re.search(r"made|shape|top|surmount|consist|formed|semicirc", talk.text)
    colours = {colour for _, colour in talk.drawing.figure.shades}
    is_one_colour = len(colours) == 1 and len(talk.drawing.figure.shades) == len(talk.drawing.faces)
    if is_divided and not (is_made or is_one_colour):
        talk.doubt("the figure")
