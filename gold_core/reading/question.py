"""From a diagram and a question to the one record, by whichever reader accounts for all of it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from gold_core.budget import Budget
from gold_core.diagram import Diagram
from gold_core.problem.record import Problem, Unread
from gold_core.reading.composite import focus
from gold_core.reading.readers import READERS, Read, Reader
from gold_core.text.claims import restatements
from gold_core.text.formulas import for_a_formula
from gold_core.text.qualifiers import bounds_taken_exactly, unread_prefixes
from gold_core.text.question import Passage, ignored_spans, passages

IGNORED = "was said not to matter."
_JOINT = re.compile(r"(?:[ ,()]|\b(?:and|with|of|has|have|in|is|are)\b)*")
_LABEL = 60  # an unread label counts as much as this many characters of unread words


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

    def read(passage: Passage) -> tuple[Problem, Passage]:
        return _ignoring(_best_reading(diagram, passage, budget, readers), text, ignore), passage

    for typed in question:
        problem, passage = reading = read(typed)
        is_as_asked = any(goal.claims or (goal.letter and diagram) for goal in problem.goals)
        if not (problem.is_workable and is_as_asked):
            restated = map(read, chain(restatements(typed), for_a_formula(typed)))
            problem, passage = next((one for one in restated if one[0].is_workable), reading)
        own = problem.goals[asked if passage.follows_on else 0 :]
        asked = len(problem.goals)
        parts.append(
            replace(
                problem,
                text=text,
                unread=_in_phrases(problem.unread, text) or unread_prefixes(passage),
                doubts=problem.doubts + bounds_taken_exactly(passage),
                label=passage.label,
                goals=own,
                instructions=passage.instructions,
            )
        )
    return parts


def _best_reading(
    diagram: Diagram | None, passage: Passage, budget: Budget, readers: Sequence[Reader]
) -> Problem:
    """The first reading that is final, or else the one that leaves the least unread."""
    readings: dict[Read, Problem | None] = {}
    for read, when, is_final in readers:
        if not when(diagram, passage):
            continue
        if read not in readings:
            readings[read] = read(diagram, passage, budget)
        if (problem := readings[read]) and is_final(problem, passage):
            return problem
    return min(filter(None, readings.values()), key=_shortfall, default=Problem())


def _shortfall(problem: Problem) -> tuple[bool, bool, int]:
    size = sum(_LABEL if unread.element else len(unread.words) for unread in problem.unread)
    return not problem.is_workable, not (problem.unread or problem.goals), size


def _in_phrases(unread: Sequence[Unread], text: str) -> tuple[Unread, ...]:
    """Unread words that only a comma or a small word parts are quoted as one phrase."""
    phrases: list[Unread] = []
    for words in unread:
        last = phrases[-1] if phrases else Unread("")
        is_plain = not (last.why or words.why or last.is_minor or words.is_minor)
        if is_plain and last.span and words.span and last.span[1] <= words.span[0]:
            start, end = last.span[0], words.span[1]
            if _JOINT.fullmatch(text, last.span[1], words.span[0]):
                phrases[-1] = Unread(text[start:end], span=(start, end))
                continue
        phrases.append(words)
    return tuple(phrases)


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
