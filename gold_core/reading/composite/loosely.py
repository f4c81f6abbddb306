"""Reading what can be read of a question whose picture holds the problem, and passing the rest.

A value counts only if it is fixed without what was passed over.
"""

import re
from functools import partial

from gold_core.budget import Budget
from gold_core.diagram import Diagram
from gold_core.problem.facts import is_angular
from gold_core.problem.record import Problem
from gold_core.reading.composite import gist, phrases, reader
from gold_core.reading.composite.descriptions import Description
from gold_core.reading.composite.glosses import Gloss, Leeway, asks
from gold_core.reading.composite.words import Cursor, Word, has
from gold_core.reading.plane.state import Reading
from gold_core.text.question import Passage

_GUESS = "“{}” is taken to {}: check that it does."
_OF_A_WHOLE = ("area", "perimeter", "length")
_SMALL = ("BLANK", "IS", "FILLER", "BREAK")


def read(diagram: Diagram, passage: Passage, budget: Budget) -> Problem:
    """The problem, with each sentence that was not all read as its narration."""
    return reader.read(diagram, passage, budget, _LooseReader)


class _LooseReader(reader.Reader):
    """Reads a sentence by the grammar if it can, and else by its gist."""

    def __init__(
        self, diagram: Diagram, problem: Reading, passage: Passage, budget: Budget
    ) -> None:
        super().__init__(diagram, problem, passage, budget)
        self._leeway = Leeway()
        self._is_loose = self._prefers_gist = False  # of the sentence
        self._passed: list[list[Word]] = []
        self._is_marked = self._is_coloured = self._is_by_gist = False  # of the goal
        self._outlasts_a_cut = False

    def read(self) -> Reading:
        problem, leeway = super().read(), self._leeway
        is_safe = self._is_marked or not leeway.needs_a_mark
        is_safe &= self._is_coloured or not leeway.needs_a_colour
        is_safe &= self._outlasts_a_cut or not leeway.is_cut
        for words in self._passed:
            told = self._passage.unread(words[0].start, words[-1].end)
            problem.unread.append(told._replace(is_minor=is_safe, is_narration=is_safe))
            is_plain = self._is_coloured and not (leeway.is_acting or self._is_by_gist)
            if not (is_plain or any(map(asks, words))):
                problem.doubts.append(_GUESS.format(told.words, "say only what the picture shows"))
        return problem

    def _is_readable(self) -> bool:
        return bool(self._talk.drawing.figure.strokes or self._talk.drawing.faces)

    def _new_description(self) -> Description:
        return Gloss(self._leeway) if self._is_loose else Description()

    def _sentence(self, words: list[Word]) -> bool:
        before, asked = self._talk.copy(), len(self._talk.problem.goals)
        is_vague = self._leeway.is_cut or has(words, "ITS", "PRONOUN")
        is_vague &= not any(word.is_("COLOUR", "NAME") or word.text == "∠" for word in words)
        is_vague &= all(word.meanings.get("MEASURE") in (None, *_OF_A_WHOLE) for word in words)
        self._is_loose = False
        # What the grammar would take `it` for may have been in the words that were passed over.
        self._prefers_gist = bool(self._passed) and is_vague and any(map(asks, words))
        if all(word.is_("BLANK", "UNIT") for word in words):
            return True
        is_read = not self._prefers_gist and self._talk.drawing.faces and super()._sentence(words)
        if not is_read or (any(map(asks, words)) and not self._talk.problem.goals[asked:]):
            self._talk, self._is_loose = before, True
            if not super()._sentence(words):
                return False
            self._passed.append(words)
        goals = self._talk.problem.goals[asked:]
        if goals:
            self._is_coloured = all(self._names_a_colour(goal.name) for goal in goals)
            is_lettered = all(
                re.search(r"∠|(?<!many )(?<!')\b(?:[A-Z]{2,}|[b-zα-ω])\b|e \d", g.name)
                for g in goals
            )
            self._is_marked = self._is_coloured or is_lettered
            is_an_angle = all(goal.value and is_angular(goal.value) for goal in goals)
            self._outlasts_a_cut = self._is_coloured or (
                is_an_angle if is_lettered else self._is_by_gist
            )
        if any(map(asks, words)) and not self._talk.problem.goals:
            return False
        return bool(goals) or not self._passage.text[words[-1].end :].lstrip().startswith("?")

    def _names_a_colour(self, goal: str) -> bool:
        """Whether a goal is of a coloured part, by its own words or as `it`."""
        said = [words for words, _ in self._talk.spoken[-1:]]
        is_it = re.match(r"(?i)(?:its|their)\b", goal) and self._talk.topic
        if is_it:
            said = [words for words, found in self._talk.spoken if found is self._talk.topic[0]]
        return any(words.colour for words in said)

    def _clause(self, cursor: Cursor) -> bool:
        if not self._prefers_gist and super()._clause(cursor):
            return True
        breaks = [n for n, word in enumerate(cursor.words) if word.is_("BREAK") and n > cursor.at]
        breaks = [n for n in breaks if not phrases.is_relative(Cursor(cursor.words, n))]
        ends = [n for n in breaks if cursor.words[n].text != "and"][:1] or [len(cursor.words)]
        is_asking = cursor.words[-1].is_("BLANK")  # the angle between them, ∠1, is ( )
        return self._is_loose and any(
            self._tried(cursor, partial(self._by_gist, end=end))
            for end in dict.fromkeys(ends + breaks[:1] + [len(cursor.words)] * is_asking)
        )

    def _by_gist(self, cursor: Cursor, end: int) -> bool:
        words, talk = cursor.words[cursor.at : end], self._talk
        inner = [word for word in words if not word.is_(*_SMALL)]
        if not inner[1:]:
            return False
        first = next((w for w in words if w.meanings.get("FIND") != "find"), inner[0])
        name = " ".join(talk.text[first.start : inner[-1].end].split())
        if any(map(asks, words)):
            name = name[0].lower() + name[1:] if name[:2].istitle() else name
            gist.ask(talk, words, name, is_cut=self._leeway.is_cut)
            self._is_by_gist = True
            talk.problem.doubts.append(_GUESS.format(name, "ask for what the steps find"))
        else:
            gist.give(talk, words)
            talk.problem.doubts.append(_GUESS.format(name, "give the size that the steps use"))
        cursor.at = end
        return True
