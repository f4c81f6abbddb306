"""Reading a passage on coordinates or bearings."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Protocol

from gold_core.algebra.expressions import quantities
from gold_core.budget import Budget, Exhausted
from gold_core.diagram import Diagram
from gold_core.problem.coordinates import AXES, Plot
from gold_core.problem.facts import Given, Span
from gold_core.problem.record import Problem, Unread
from gold_core.reading.coordinates import asking, clauses, narration
from gold_core.reading.coordinates.cursor import Cursor
from gold_core.reading.coordinates.recording import recorded
from gold_core.reading.coordinates.scene import Scene
from gold_core.reading.coordinates.settling import settle
from gold_core.reading.coordinates.tokens import WORD, Tokens
from gold_core.text.grammar import NotUnderstood
from gold_core.text.question import Passage
from gold_core.text.units import SPELLINGS, UNIT, length_unit

_TERM = r"[-+\w√π./*^ ]*(?:\((?:[^(),]|\([^(),]*\))*\)[-+\w√π./*^ ]*)*"
_SUMMAND = r"\d*[a-z]?[xy](?:\^?2)?\b"
_PAIR = rf"\((?![^,]*[a-z]{{3}}){_TERM},(?![^)]*[a-z]{{3}})(?! *[A-Z]){_TERM}\)"
_OF_THIS_KIND = re.compile(
    rf"{_PAIR}|\([^()]*\b(?:sin|cos) ?\d+°[^()]*,[^()]*\)"
    r"|(?i:\b(?:bearing|gradient|slope|intercept|origin\b|co-?ordinate|ax[ie]s\b|abscissa)"
    r"|\b(?:azimuth|vector|quadrants?\b(?! of))"
    r"|\b(?:north|south|east|west)(?!ern))|\b[NS] ?\d+ ?°? ?[EW]\b"
    rf"|\b{_SUMMAND}[-+=/^()√\d ]+{_SUMMAND}"  # an equation in x and y
    r"|number line|\d°T\b|(?i:\blines?) [xy] ?=|\( ?-?[\w.,]+ ?; ?-?[\w.,]+ ?\)"
)
_SENTENCE = re.compile(r"(?:[^.?!]|\.(?=\d)|(?<=\bsq)\.)+")
_OF_IMAGES = re.compile(r"(?i:\b(?:image|new|final|original|resulting|after|then))|[A-Z]'")
_ORDERS_A_MOTION = re.compile(r" *(?:Rotate|Reflect|Translate|Enlarge|Dilate)\b")
_CONDITIONAL = re.compile(r"\b(?:if|when|given|where|after)\b")
_IN_A_UNIT = re.compile(rf"\bin ({UNIT})")
_OF_AXES = {"at", "graph", "bearing", "translation", "slope", "inclination", "x", "y", *AXES}
_SENTENCE_SHARE = 0.25  # of the work that is left


class Picture(Protocol):
    """What a picture adds to a scene. Either method may raise `NotUnderstood`."""

    def open(self, scene: Scene) -> None:
        """Add what the words may refer to."""

    def close(self, scene: Scene) -> list[Given]:
        """Add what the words leave open, and return the readings that this rests on."""


def read(diagram: Diagram | None, passage: Passage, budget: Budget) -> Problem | None:
    """The problem that a passage's words state, or None if it has no coordinates or directions.

    A question with a picture is taken only if its words are read whole.
    """
    if not is_of_this_kind(passage):
        return None
    scene, unread, last = _scene(passage, budget)
    images = [image for noun, image in scene.mentions if noun == "image"]
    if not (unread or scene.wanted) and images and _ORDERS_A_MOTION.match(passage.text):
        with suppress(NotUnderstood):
            asking.ask(scene := scene.copied(), images[-1])
    if not unread and scene.wanted:
        try:
            problem = recorded(settle(scene), passage, has_picture=diagram is not None)
            return problem if problem.plot and _needs_axes(problem.plot) else None
        except NotUnderstood as why:
            unread = [_quoted(passage, *last, str(why))]
    return Problem(unread=tuple(unread)) if unread and not diagram else None


def is_of_this_kind(passage: Passage) -> bool:
    """Whether a passage has coordinates, or speaks of axes, slopes or directions."""
    return bool(_OF_THIS_KIND.search(passage.text))


def has_a_point(passage: Passage) -> bool:
    """Whether a passage gives a pair of coordinates, which no other reader takes."""
    return bool(re.search(r"\( ?-?[\d.]+ ?[,;] -?[\d.]+ ?\)", passage.text))


def read_with(picture: Picture, passage: Passage, budget: Budget) -> Problem | None:
    """The problem that a passage and a picture state together, if both are read whole."""
    with suppress(NotUnderstood):
        scene, unread, _ = _scene(passage, budget, picture)
        if not unread and scene.wanted:
            drawn = picture.close(scene := scene.copied())
            return recorded(settle(scene), passage, has_picture=False, drawn=drawn)
    return None


def _scene(
    passage: Passage, budget: Budget, picture: Picture | None = None
) -> tuple[Scene, list[Unread], Span]:
    """What the sentences say, the words that went unread, and where the last sentence is."""
    tokens = Tokens(passage)
    scene, unread = Scene(tokens.text, elapsed=tokens.elapsed, map_scale=tokens.map_scale), []
    scene.unit = passage.instructions.labelled_in
    if picture:
        picture.open(scene)
    last = 0, len(tokens.text)
    for found in _SENTENCE.finditer(tokens.text):
        if re.search(r"\w", found[0]):
            start = Cursor(tokens, budget.share(_SENTENCE_SHARE), *found.span(), scene)
            if (after := _sentence(start)) is None:
                unread += _unread(passage, tokens, *found.span())
            scene, last = after or scene, found.span()
    return scene, unread + _second_units(passage), last


def _needs_axes(plot: Plot) -> bool:
    """Whether a problem has more than lengths and angles, which are plane geometry's."""
    words = {word for c in plot.conditions for word in (c.predicate, *c.names)}
    words |= {found.kind for c in plot.conditions for found in quantities(*c.amounts)}
    return not words.isdisjoint(_OF_AXES)


def _second_units(passage: Passage) -> list[Unread]:
    """Of `measured in km` and `in metres`, the instructions keep only the first."""
    known = None, length_unit(passage.instructions.unit or ""), passage.instructions.labelled_in
    return [
        passage.unread(*found.span(), "it is not clear which unit the axes are in")
        for found in _IN_A_UNIT.finditer(passage.normalised.text)
        if not passage.label and passage.text[slice(*found.span())].isspace()
        if length_unit(SPELLINGS[found[1]].sign) not in known
    ]


def _sentence(c: Cursor) -> Scene | None:
    words = c.tokens.text[c.at : c.end]
    c = c.noting(speaks_of_images=bool(_OF_IMAGES.search(words)), viewpoint=None)
    with suppress(Exhausted, RecursionError):
        for end in _readings(c):
            return end.scene
    return None


def _readings(c: Cursor) -> Iterator[Cursor]:
    """A sentence as it stands; then with its condition first; then without the words of a story."""
    yield from clauses.sentence(c)
    for joint in _CONDITIONAL.finditer(c.tokens.text, c.at, c.end):
        for rest in clauses.sentence(c._replace(at=joint.start())):
            yield from clauses.sentence(rest._replace(at=c.at, end=joint.start()))
    if not (c.scene.conditions or c.scene.wanted):
        yield from narration.after_a_setting(c)
    yield from narration.among_story(c)


def _unread(passage: Passage, tokens: Tokens, start: int, end: int) -> list[Unread]:
    """The words of a sentence that nothing knows, or else the whole sentence."""
    spans: list[tuple[int, int]] = []
    at = reach = start
    while word := WORD.match(tokens.text, at, end):
        reach = max([reach, *(t.end for t in tokens.at(at) if t.kind != "word")])
        if reach < word.end() and word[1][0].isalpha():
            spans.append(
                (spans.pop()[0] if spans and spans[-1][1] == at else word.start(1), word.end())
            )
        at = word.end()
    return [_quoted(passage, *span) for span in (spans if len(spans) == 1 else [(start, end)])]


def _quoted(passage: Passage, start: int, end: int, why: str = "") -> Unread:
    words = passage.text[start:end]
    return passage.unread(end - len(words.lstrip()), start + len(words.rstrip()), why)
