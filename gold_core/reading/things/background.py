"""A solid that the picture measures, or that the words do, when the rest can't be read.

A story often only tells how the drawn solid was made, and a picture often only illustrates the
words. What is passed over must have no way to change the solid, and leaves the answer in doubt.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

import shapely

from gold_core.algebra.expressions import Quantity
from gold_core.budget import Budget
from gold_core.diagram import Diagram
from gold_core.diagram.solids import is_measure
from gold_core.problem.record import Problem, Unread
from gold_core.problem.shapes import SHAPES
from gold_core.reading.dimensions import why_solid
from gold_core.reading.things import reader
from gold_core.reading.things.drawn import SHAPE_OF, labels_on
from gold_core.reading.things.everyday import is_mere_story
from gold_core.reading.things.pointers import without_pointers
from gold_core.reading.things.twins import outline_of
from gold_core.reading.things.word import Word
from gold_core.reading.things.words import words_of
from gold_core.text.instructions import blanked
from gold_core.text.question import Passage

_BACKGROUND = "it was taken to leave the solid as it is drawn"
_MOST_SENTENCES = 6
_ALTERING = (
    *("factor", "times", "than", "percent", "ratio", "proportion", "sort:similar", "sort:hollow"),
    *("measure:scale", "measure:thickness", "extent:thickness", "noun:hole", "noun:map"),
    *("cue:left", "cue:some", "cue:faces", "qual:remaining", "qual:real"),
)
_BARING = ("cue:not", "cue:open", "cue:tube", "cue:against", "noun:wall", "noun:ground")
_EVENTS = tuple(
    f"cue:{verb}" for verb in ["remove", "divide", "melt", "join", "sink", "pour", "break"]
)
_MAKING = ("story:make", "cue:join", "cue:divide", "cue:remove")
_ANOTHER = (
    *("det:each", "filler:after", "qual:shortest", "qual:other", "qual:remaining"),
    *("qual:first", "qual:second", "qual:top", "qual:bottom", "qual:inner", "qual:shaded"),
)

Run = list[Word]


def read(diagram: Diagram | None, passage: Passage, budget: Budget) -> Problem | None:
    """The problem that a passage states of a picture, less what only sets the scene."""
    if diagram is None:
        return None
    whole = reader.read(diagram, passage, budget)
    if _is_whole(whole) or not why_solid(diagram, passage.normalised.text):
        return whole
    found = _as_drawn(diagram, passage, budget) if diagram.dimensions else None
    return found or _as_worded(diagram, passage, budget, whole) or whole


def _is_whole(problem: Problem | None) -> bool:
    return bool(problem and problem.goals and not problem.unread)


def _passing_over(problem: Problem, unread: Iterable[Unread]) -> Problem:
    return replace(problem, unread=tuple(one._replace(is_minor=True) for one in unread))


def _as_worded(
    diagram: Diagram, passage: Passage, budget: Budget, first: Problem | None
) -> Problem | None:
    """The solid that the words name and measure, whatever the picture holds."""
    if any(one.origin == "person" for one in (*diagram.solids, *diagram.dimensions)):
        return None
    blank = Diagram(width=diagram.width, height=diagram.height)
    problem = reader.read(blank, passage, budget)
    if not problem or not _is_whole(problem) or not problem.givens:
        return None
    solids = [thing for thing in problem.things if SHAPES[thing.shape].dimension == 3]
    is_compound = any(solid.on or solid.out_of for solid in diagram.solids)
    if not solids or is_compound and len(solids) < len(diagram.solids):
        return None
    labels = [unread for unread in first.unread if unread.element] if first else []
    misfit = passage.unread(0, len(passage.text), "it could not be matched to the picture")
    return _passing_over(problem, labels or [misfit])


def _as_drawn(diagram: Diagram, passage: Passage, budget: Budget) -> Problem | None:
    """The drawn solid, with the clause that asks about it and each sentence that can be read."""
    words = words_of(without_pointers(passage, diagram))
    sentences = [list(run) for _, run in groupby(words, lambda word: word.sentence)]
    sentences = [
        run for run in sentences if not all(w.is_("stop", "comma", "blank", "unit") for w in run)
    ]
    asking = [run for run in sentences if any(w.is_("ask", "how", "blank") for w in run)]
    if not sentences or len(sentences) > _MOST_SENTENCES or len(asking) > 1:
        return None
    (question,) = asking or sentences[-1:]

    def reading(passed: list[Run]) -> Problem | None:
        text = passage.text
        for run in passed:
            text = blanked(text, run[0].start, run[-1].end)
        problem = reader.read(diagram, replace(passage, text=text), budget)
        return problem if problem and _asks_only_of_picture(problem) else None

    others = [run for run in sentences if run is not question]
    found = ((lead, reading(others + [lead] * bool(lead))) for lead in _leads(question))
    lead, problem = next((pair for pair in found if pair[1]), ([], None))
    if problem is None:
        return None
    passed = others + [lead] * bool(lead)
    for sentence in others:
        if fuller := reading(fewer := [run for run in passed if run is not sentence]):
            passed, problem = fewer, fuller
    story = sorted((word for run in passed for word in run), key=lambda word: word.at)
    if story and not _only_tells(diagram, problem, words, story, question[len(lead) :]):
        return None
    if not all(_is_spare(diagram, one, story) for one in problem.unread):
        return None
    told = [passage.unread(run[0].start, run[-1].start, _BACKGROUND) for run in passed]
    return _passing_over(problem, [*told, *problem.unread])


def _leads(question: Run) -> Iterator[Run]:
    """What may be left out before the clause that asks, from none of it to all."""
    yield []
    for n, word in enumerate(question[:-1]):
        if word.is_("ask", "how", "blank"):
            return
        if word.is_("comma") and not question[n + 1].is_("stop"):
            yield question[: n + 1]


def _asks_only_of_picture(problem: Problem) -> bool:
    """Whether all words are read, and ask for plain measures of what the labels measure."""
    is_plain = all(isinstance(goal.value, Quantity) for goal in problem.goals)
    is_labelled = any(given.elements for given in problem.givens)
    is_read = all(unread.element for unread in problem.unread)
    return bool(problem.goals) and is_plain and is_labelled and is_read


def _only_tells(diagram: Diagram, problem: Problem, words: Run, story: Run, asking: Run) -> bool:
    """Whether a story leaves the solid that is asked about just as it is drawn."""
    is_original = any(word.is_("qual:old") for word in asking)
    harmful = [*_ALTERING, *["change", "more"] * (not is_original)]
    harmful += _BARING if any(goal.kind == "area" for goal in problem.goals) else ()
    if any(word.is_(*harmful) or word.is_("unknown") and _may_alter(word) for word in story):
        return False
    if any(w.is_(*_ANOTHER) or w.text.lower() in ("now", "then", "one") for w in asking[1:]):
        return False
    if any(w.is_("qual:new") for w in asking) and not any(w.is_("story:make") for w in story):
        return False
    drawn = {SHAPE_OF.get(solid.kind, "prism") for solid in diagram.solids}
    named = [word for word in words[: asking[-1].at + 1] if _solid_named(words, word)]
    own = [word for word in named if _may_name(diagram, _solid_named(words, word), drawn)]
    if _are_several(words, own) or named and named[-1] not in own:
        return False
    is_named = bool(own) and own[-1] in asking
    made = [w.at for w in story if w.is_("story:make", "prep:into") and own and w.at < own[-1].at]
    is_touched = any(word.is_(*_EVENTS) and word.at > max(made, default=0) for word in story)
    return is_named or (is_original or not is_touched) and _is_its_noun(words, own, asking)


def _may_alter(word: Word) -> bool:
    """An unknown verb such as `squashed` may have changed the solid."""
    return word.text.endswith("ed") and not is_mere_story(word.text)


def _solid_named(words: Run, word: Word) -> str:
    if word.is_("shaped:rectangle") and "vessel" in words[word.at + 1].value:
        return "cuboid"
    shape = SHAPES.get(word.value) if word.is_("shape", "shaped") else None
    return shape.name if shape and shape.dimension == 3 else ""


def _may_name(diagram: Diagram, shape: str, drawn: set[str]) -> bool:
    """Whether a word for a solid may mean a drawn one. A box with unequal edges is no cube."""
    if shape != "cube":
        return shape in drawn or shape == "prism" and "cuboid" in drawn
    labels = [label for solid in diagram.solids for label in labels_on(diagram, solid)]
    return "cuboid" in drawn and len({label.word.size for label in labels if label.word}) == 1


def _are_several(words: Run, nouns: Run) -> bool:
    """Whether the words for a shape speak of more than one such solid."""
    later = [one for n, one in enumerate(nouns) if one.value in (w.value for w in nouns[:n])]
    return any(noun.is_plural for noun in nouns) or any(_is_brought_in(words, w) for w in later)


def _is_brought_in(words: Run, noun: Word) -> bool:
    """Whether a noun's article says that it is a further thing."""
    before = (w for w in words[: noun.at][::-1] if not w.is_("plain", "sort", "shaped", "qual:new"))
    article = next(before, noun)
    return article.is_("det:a", "qual", "amount")


def _is_its_noun(words: Run, own: Run, asking: Run) -> bool:
    """Whether what is asked about is the solid, by a pronoun or a noun that was given its shape."""
    nouns = [word for word in asking if word.is_("noun", "unknown") and word.value != "whole"]
    if not nouns:
        return not any("liquid" in word.value for word in words if word.is_("noun"))
    return "liquid" not in nouns[-1].value and any(
        nouns[-1].text in (word.text for word in _description(words, shape)) for shape in own
    )


def _description(words: Run, shape: Word) -> Run:
    """The name that an adjective of shape is part of, or the subject that `is a cuboid`."""
    if shape.is_("shaped"):
        return words[shape.at : shape.at + 3]
    subject = [w for w in words[: shape.at] if w.sentence == shape.sentence]
    return subject[:4] if any(word.is_("be", "like") for word in subject[-2:]) else []


def _is_spare(diagram: Diagram, unread: Unread, story: Run) -> bool:
    """Whether a label is no number or is another figure's, or the story explains stray ink."""
    symbol = next((one for one in diagram.symbols if one.id == unread.element), None)
    if symbol is None:
        return any(word.is_(*_MAKING) for word in story) and any(
            word.is_plural and word.is_("shape", "noun") for word in story
        )
    if not symbol.box or not is_measure(symbol.text) or not symbol.text.strip("0"):
        return symbol.role != "degree" and not any(map(str.isalpha, symbol.text))
    solids = shapely.union_all([outline_of(solid) for solid in diagram.solids])
    at = shapely.box(*symbol.box).centroid
    return _other_figures(diagram, solids).distance(at) < solids.distance(at)


def _other_figures(diagram: Diagram, solids: shapely.Geometry) -> shapely.Geometry:
    """The closed figures that stand clear of the solids."""
    strokes = [shapely.LineString((line.start, line.end)) for line in diagram.lines]
    strokes += [shapely.Point(c.x, c.y).buffer(c.radius).exterior for c in diagram.circles]
    parts = shapely.get_parts(shapely.union_all([stroke.buffer(3) for stroke in strokes]))
    faces = [shapely.Polygon(hole) for part in parts for hole in part.interiors]
    return shapely.union_all([face for face in faces if face.distance(solids) > 6])
