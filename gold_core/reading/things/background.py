"""A solid that the picture measures, or that the words do, when the rest can't be read.

A story often only tells how the drawn solid was made, and a picture often only illustrates the
words. What is passed over must have no way to change the solid, and leaves the answer in doubt.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

import shapely

from gold_core.algebra.expressions import Quantity, quantities
from gold_core.budget import Budget
from gold_core.diagram import Diagram
from gold_core.diagram.doubts import SURE
from gold_core.diagram.solids import is_measure
from gold_core.problem.record import Problem, Unread
from gold_core.problem.shapes import SHAPES
from gold_core.reading.dimensions import why_solid
from gold_core.reading.things import reader
from gold_core.reading.things.backstory import only_tells
from gold_core.reading.things.missing import with_missing_lengths
from gold_core.reading.things.pointers import without_pointers
from gold_core.reading.things.twins import outline_of
from gold_core.reading.things.unfitted import with_named_solid
from gold_core.reading.things.word import Word
from gold_core.reading.things.words import words_of
from gold_core.text.instructions import blanked
from gold_core.text.question import Passage
from gold_core.text.values import number_in

_BACKGROUND = "it was taken to describe the solid as it is drawn"
_MOST_SENTENCES = 6
_MAKING = ("story:make", "cue:join", "cue:divide", "cue:remove")

Run = list[Word]


def read(diagram: Diagram | None, passage: Passage, budget: Budget) -> Problem | None:
    """The problem that a passage states of a picture, less what only sets the scene."""
    if diagram is None:
        return None
    whole = reader.read(diagram, passage, budget)
    if whole and whole.is_workable or not why_solid(diagram, passage.normalised.text):
        return whole
    if diagram.dimensions:
        found = _as_drawn(diagram, passage, budget)
    else:
        found = _as_named(diagram, passage, budget)
    return found or _as_worded(diagram, passage, budget, whole) or whole


def _as_named(diagram: Diagram, passage: Passage, budget: Budget) -> Problem | None:
    named = with_named_solid(diagram, words_of(without_pointers(passage, diagram)))
    problem = reader.read(named, passage, budget) if named else None
    if not problem or not problem.is_workable:
        return None
    note = "The picture shows the solid that the question names, and nothing more."
    return replace(problem, assumptions=(*problem.assumptions, note))


def _passing_over(problem: Problem, unread: Iterable[Unread]) -> Problem:
    return replace(problem, unread=tuple(one._replace(is_minor=True) for one in unread))


def _as_worded(
    diagram: Diagram, passage: Passage, budget: Budget, first: Problem | None
) -> Problem | None:
    """The solid that the words name and measure, unless the picture surely adds a measure."""
    if any(one.origin == "person" for one in (*diagram.solids, *diagram.dimensions)):
        return None
    blank = Diagram(width=diagram.width, height=diagram.height)
    problem = reader.read(blank, passage, budget)
    if not problem or not problem.is_workable or not problem.givens:
        return None
    stated = {given.fact[0] for given in problem.givens}
    if any(q in stated for goal in problem.goals if goal.value for q in quantities(goal.value)):
        return None  # the words give what is asked, so they measure something else
    solids = [thing for thing in problem.things if SHAPES[thing.shape].dimension == 3]
    is_compound = any(solid.on or solid.out_of for solid in diagram.solids)
    if not solids or is_compound and len(solids) < len(diagram.solids):
        return None
    labels = [unread for unread in first.unread if unread.element] if first else []
    measures = {s.id for s in diagram.symbols if s.confidence >= SURE and number_in(s.text)}
    if any(label.element in measures for label in labels):
        return None
    misfit = passage.unread(0, len(passage.text), "it could not be matched to the picture")
    return _passing_over(problem, [*problem.unread, *(labels or [misfit])])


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
        whole = with_missing_lengths(diagram, [word for run in passed for word in run])
        problem = reader.read(whole, replace(passage, text=text), budget)
        return problem if problem and _asks_only_of_picture(problem) else None

    others = [run for run in sentences if run is not question]
    found = (
        (lead, reading(others + [lead] * bool(lead)))
        for lead in (*_leads(question), *_tails(question))
    )
    lead, problem = next((pair for pair in found if pair[1]), ([], None))
    if problem is None:
        return None
    passed = others + [lead] * bool(lead)
    for sentence in others:
        if fuller := reading(fewer := [run for run in passed if run is not sentence]):
            passed, problem = fewer, fuller
    story = sorted((word for run in passed for word in run), key=lambda word: word.at)
    asked = [word for word in question if word not in lead]
    if story and not only_tells(diagram, problem, words, story, asked):
        return None
    if not all(one.is_minor or _is_spare(diagram, one, story) for one in problem.unread):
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


def _tails(question: Run) -> Iterator[Run]:
    """What may be left out after the thing that is asked about: `formed by two cones`."""
    end = len(question) - question[-1].is_("stop")
    for n, word in enumerate(question[1:end], 1):
        is_after_noun = question[n - 1].is_("noun", "unknown", "comma")
        if is_after_noun and word.is_("story:make", "cue:join", "which"):
            yield question[n:end]


def _asks_only_of_picture(problem: Problem) -> bool:
    """Whether all words are read, and ask for plain measures of what the labels measure."""
    is_plain = all(isinstance(goal.value, Quantity) for goal in problem.goals)
    is_labelled = any(given.elements for given in problem.givens)
    is_read = all(unread.element or unread.is_minor for unread in problem.unread)
    return bool(problem.goals) and is_plain and is_labelled and is_read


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
