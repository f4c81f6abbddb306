"""The readers of a question, in the order in which they are tried."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from gold_core.budget import Budget
from gold_core.diagram import Diagram
from gold_core.problem.record import Problem
from gold_core.reading.composite import loosely, plans
from gold_core.reading.composite import reader as composite
from gold_core.reading.coordinates import question as coordinates
from gold_core.reading.depicted import question as depicted
from gold_core.reading.dimensions import flat_part, why_solid
from gold_core.reading.grids import question as grids
from gold_core.reading.illustrated import question as illustrated
from gold_core.reading.implied import question as implied
from gold_core.reading.plane import heights, partial, torn
from gold_core.reading.plane import question as plane
from gold_core.reading.space import lettered
from gold_core.reading.things import background
from gold_core.reading.things import reader as things
from gold_core.text.question import Passage

_CORNER_BY_LETTER = re.compile(r"\b[A-Z]{3,}\b.*(?:∠|\b[Aa]ngle) ?[A-Z]\b")
_SIDE_BY_LETTER = re.compile(r"\b[abc] ?= ?\d")
Read = Callable[[Diagram | None, Passage, Budget], Problem | None]


def _is_whole(problem: Problem, passage: Passage) -> bool:
    return bool(problem.goals) and not problem.unread


def _is_no_guess(problem: Problem, passage: Passage) -> bool:
    return _is_whole(problem, passage) and not (problem.things and problem.doubts)


def _is_beyond_doubt(problem: Problem, passage: Passage) -> bool:
    return _is_whole(problem, passage) and not problem.doubts


def _has_a_goal(problem: Problem, passage: Passage) -> bool:
    return bool(problem.goals)


def _is_on_axes(problem: Problem, passage: Passage) -> bool:
    """No other reader knows what a point's coordinates mean."""
    return _is_no_guess(problem, passage) or coordinates.has_a_point(passage)


class Reader(NamedTuple):
    """A way of reading, and its turn.

    `read` gives None for a kind of problem that is not its own, and is tried only `when` it may be.
    A reading that `is_final` is taken without trying the readers after it.
    """

    read: Read
    when: Callable[[Diagram | None, Passage], bool] = lambda diagram, passage: True
    is_final: Callable[[Problem, Passage], bool] = _is_no_guess


def _is_typed(diagram: Diagram | None, passage: Passage) -> bool:
    return diagram is None


def _is_pictured(diagram: Diagram | None, passage: Passage) -> bool:
    return diagram is not None


def _has_lettered_corners(diagram: Diagram | None, passage: Passage) -> bool:
    """Things know the sides a, b and c, but not an angle of a polygon by its letter."""
    is_lettered = _CORNER_BY_LETTER.search(passage.text) and not _SIDE_BY_LETTER.search(
        passage.text
    )
    return diagram is None and bool(is_lettered)


def _picks_shapes(diagram: Diagram | None, passage: Passage) -> bool:
    """Where words pick among the shapes of a figure, the reader that can do so comes first."""
    is_composite = diagram is not None and len(diagram.lines) + 3 * len(diagram.circles) > 4
    return (is_composite and composite.picks_shapes(passage)) or composite.is_a_story(passage)


def _states_no_size(diagram: Diagram | None, passage: Passage) -> bool:
    """Measures that the words give are surer than the labels that repeat them."""
    return diagram is not None and not plans.states_a_size(passage)


def _plane(diagram: Diagram | None, passage: Passage, budget: Budget) -> Problem | None:
    is_solid = why_solid(diagram, passage.normalised.text)
    return None if is_solid else plane.read(diagram and flat_part(diagram), passage, budget)


def _composite(diagram: Diagram | None, passage: Passage, budget: Budget) -> Problem | None:
    """It stops at the first unread sentence, so the others say more of what is unread."""
    if diagram is None or why_solid(diagram, passage.normalised.text):
        return None
    problem = composite.read(flat_part(diagram), passage, budget)
    return problem if problem.goals and all(u.element for u in problem.unread) else None


def _plan(diagram: Diagram | None, passage: Passage, budget: Budget) -> Problem | None:
    if diagram is None or why_solid(None, passage.normalised.text) or diagram.shows_solid:
        return None
    problem = plans.read(flat_part(diagram), passage, budget)
    return problem if problem and not problem.unread else None


def _loosely(diagram: Diagram | None, passage: Passage, budget: Budget) -> Problem | None:
    if diagram is None or why_solid(diagram, passage.normalised.text):
        return None
    problem = loosely.read(flat_part(diagram), passage, budget)
    return problem if problem.is_workable else None


def _part_of_a_polygon(diagram: Diagram | None, passage: Passage, budget: Budget) -> Problem | None:
    retold = partial.retold(diagram, passage)
    if not retold or not (problem := things.read(None, retold, budget)) or problem.unread:
        return None
    return replace(problem, givens=tuple(given._replace(span=None) for given in problem.givens))


READERS = (
    Reader(coordinates.read, _is_typed, _is_on_axes),
    Reader(_plane, _has_lettered_corners),
    Reader(things.read, _is_typed),
    Reader(_part_of_a_polygon),
    Reader(implied.read, is_final=_is_whole),
    Reader(depicted.read_stack, is_final=_is_whole),
    Reader(grids.read),
    Reader(illustrated.read_outdoors, is_final=_has_a_goal),
    Reader(_composite, _picks_shapes, _is_beyond_doubt),
    Reader(_plane),
    Reader(heights.read),
    Reader(torn.read),
    Reader(lettered.read),
    Reader(_plan, _states_no_size),
    Reader(depicted.read_first),
    Reader(background.read),
    Reader(depicted.read),
    Reader(coordinates.read, _is_pictured),
    Reader(_composite),
    Reader(illustrated.read),
    Reader(_plan),
    Reader(_loosely),
)
OF_THE_DRAWING = (Reader(_composite), Reader(_plan), Reader(_loosely))  # where its lines matter too
