"""From a diagram and a question to the one record, by whichever reader accounts for all of it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from gold_core.budget import Budget
from gold_core.diagram import Diagram
from gold_core.problem.record import Problem
from gold_core.reading.composite import focus, loosely, plans
from gold_core.reading.composite import reader as composite
from gold_core.reading.coordinates import question as coordinates
from gold_core.reading.depicted import question as depicted
from gold_core.reading.dimensions import flat_part, why_solid
from gold_core.reading.grids import question as grids
from gold_core.reading.illustrated import question as illustrated
from gold_core.reading.implied import cubes
from gold_core.reading.implied import question as implied
from gold_core.reading.plane import heights, partial, torn
from gold_core.reading.plane import question as plane
from gold_core.reading.space import lettered
from gold_core.reading.things import background
from gold_core.reading.things import reader as things
from gold_core.text.question import Passage, ignored_spans, passages

IGNORED = "was said not to matter."
_LABEL = 60  # an unread label counts as much as this many characters of unread words
_CORNER_BY_LETTER = re.compile(r"\b[A-Z]{3,}\b.*(?:∠|\b[Aa]ngle) ?[A-Z]\b")
# A reader gives None for a kind of problem that is not its own.
Reader = Callable[[Diagram | None, Passage, Budget], Problem | None]


def _plane(diagram: Diagram | None, passage: Passage, budget: Budget) -> Problem | None:
    is_solid = why_solid(diagram, passage.normalised.text)
    return None if is_solid else plane.read(diagram and flat_part(diagram), passage, budget)


def _composite(diagram: Diagram | None, passage: Passage, budget: Budget) -> Problem | None:
    """It stops at the first unread sentence, so the others say more of what is unread."""
    if diagram is None or why_solid(diagram, passage.normalised.text):
        return None
    problem = composite.read(flat_part(diagram), passage, budget)
    return problem if problem.goals and all(u.element for u in problem.unread) else None


def _unlettered(diagram: Diagram | None, passage: Passage, budget: Budget) -> Problem | None:
    """Where words pick among the shapes of a figure, the reader that can do so comes first."""
    is_composite = diagram and len(diagram.lines) + 3 * len(diagram.circles) > 4
    is_first = (is_composite and composite.picks_shapes(passage)) or composite.is_a_story(passage)
    problem = _composite(diagram, passage, budget) if is_first else None
    return problem if problem and not problem.doubts else None


def _plan(diagram: Diagram | None, passage: Passage, budget: Budget) -> Problem | None:
    if diagram is None or why_solid(None, passage.normalised.text) or diagram.shows_solid:
        return None
    problem = plans.read(flat_part(diagram), passage, budget)
    return problem if problem and not problem.unread else None


def _unsized_plan(diagram: Diagram | None, passage: Passage, budget: Budget) -> Problem | None:
    """Measures that the words give are surer than the labels that repeat them."""
    return None if not diagram or plans.states_a_size(passage) else _plan(diagram, passage, budget)


def _typed_letters(diagram: Diagram | None, passage: Passage, budget: Budget) -> Problem | None:
    """An angle of a lettered polygon is known by its letter, which things don't go by."""
    is_lettered = not diagram and _CORNER_BY_LETTER.search(passage.text)
    if re.search(r"\b[abc] ?= ?\d", passage.text):  # but they do know the sides a, b and c
        return None
    return _plane(None, passage, budget) if is_lettered else None


def _loosely(diagram: Diagram | None, passage: Passage, budget: Budget) -> Problem | None:
    if diagram is None or why_solid(diagram, passage.normalised.text):
        return None
    problem = loosely.read(flat_part(diagram), passage, budget)
    return problem if problem.is_workable else None


def _typed_things(diagram: Diagram | None, passage: Passage, budget: Budget) -> Problem | None:
    return None if diagram else things.read(None, passage, budget)


def _part_of_a_polygon(diagram: Diagram | None, passage: Passage, budget: Budget) -> Problem | None:
    retold = partial.retold(diagram, passage)
    if not retold or not (problem := things.read(None, retold, budget)) or problem.unread:
        return None
    return replace(problem, givens=tuple(given._replace(span=None) for given in problem.givens))


def _drawn_things(diagram: Diagram | None, passage: Passage, budget: Budget) -> Problem | None:
    return background.read(diagram, passage, budget)


def _typed_coordinates(diagram: Diagram | None, passage: Passage, budget: Budget) -> Problem | None:
    return None if diagram else coordinates.read(diagram, passage, budget)


def _drawn_coordinates(diagram: Diagram | None, passage: Passage, budget: Budget) -> Problem | None:
    return coordinates.read(diagram, passage, budget) if diagram else None


READERS: tuple[Reader, ...] = (
    _typed_coordinates,
    _typed_letters,
    _typed_things,
    _part_of_a_polygon,
    implied.read,
    cubes.read,
    grids.read,
    illustrated.read_outdoors,
    _unlettered,
    _plane,
    heights.read,
    torn.read,
    lettered.read,
    _unsized_plan,
    depicted.read_first,
    _drawn_things,
    depicted.read,
    _drawn_coordinates,
    _composite,
    illustrated.read,
    _plan,
    _loosely,
)
OF_THE_DRAWING: tuple[Reader, ...] = (_composite, _plan, _loosely)  # where its lines matter too


def read_problem(
    diagram: Diagram | None,
    text: str,
    budget: Budget,
    ignore: Sequence[str] = (),
    readers: Sequence[Reader] = READERS,
) -> Problem:
    """The problem that a diagram and a question state together.

    `ignore` are words of the question, or labels of the figure, that a person says don't matter.
    """
    diagram = diagram and focus.beside_solids(diagram, text)
    as_typed = passages(text, ignore)
    parts = _parts(diagram, as_typed, budget, ignore, readers)
    if not all(part.is_workable for part in parts):
        reworded = passages(text, ignore, reword=True)
        others = _parts(diagram, reworded, budget, ignore, readers) if reworded != as_typed else []
        if sum(part.is_workable for part in others) > sum(part.is_workable for part in parts):
            parts = others
    return replace(parts[0], parts=tuple(parts)) if parts[1:] else parts[0]


def _parts(
    diagram: Diagram | None,
    question: list[Passage],
    budget: Budget,
    ignore: Sequence[str],
    readers: Sequence[Reader],
) -> list[Problem]:
    parts: list[Problem] = []
    asked, text = 0, question[0].typed
    for passage in question:
        problem = _ignoring(_best_reading(diagram, passage, budget, readers), text, ignore)
        own = problem.goals[asked if passage.follows_on else 0 :]
        asked = len(problem.goals)
        parts.append(
            replace(
                problem,
                text=text,
                label=passage.label,
                goals=own,
                instructions=passage.instructions,
            )
        )
    return parts


def _best_reading(
    diagram: Diagram | None, passage: Passage, budget: Budget, readers: Sequence[Reader]
) -> Problem:
    """The first reading that is whole, or else the one that leaves the least unread."""
    readings = []
    for read in readers:
        if problem := read(diagram, passage, budget):
            is_guessed = (
                problem.things and problem.doubts and read not in (implied.read, cubes.read)
            )
            is_whole = not problem.unread and not is_guessed
            if problem.goals and (is_whole or read is illustrated.read_outdoors):
                return problem
            readings.append(problem)
            if read is _typed_coordinates and coordinates.has_a_point(passage):
                break
    return min(readings, key=_shortfall, default=Problem())


def _shortfall(problem: Problem) -> tuple[bool, bool, int]:
    size = sum(_LABEL if unread.element else len(unread.words) for unread in problem.unread)
    return not problem.is_workable, not (problem.unread or problem.goals), size


def _ignoring(problem: Problem, text: str, ignore: Sequence[str]) -> Problem:
    """A problem without the unread labels that don't matter, and with all that as assumptions."""
    labels = [u for u in problem.unread if u.element and u.words in map(str.strip, ignore)]
    words = [text[start:end] for start, end in ignored_spans(text, ignore)]
    ignored = dict.fromkeys(words + [label.words for label in labels])
    return replace(
        problem,
        unread=tuple(unread for unread in problem.unread if unread not in labels),
        assumptions=(*(f"“{w}” {IGNORED}" for w in ignored), *problem.assumptions),
    )
