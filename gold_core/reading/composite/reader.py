"""Reading a question sentence by sentence against the pieces of its drawing.

A clause gives an amount, asks for one, or describes the drawing. A description holds no number,
comparison, negation or change, and the drawing must show each shape that it names. Clauses about
lettered points go to the reader of lettered figures.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from gold_core.budget import Budget
from gold_core.diagram import Diagram
from gold_core.problem.record import Problem, Referent
from gold_core.reading.composite import meaning, phrases, statements
from gold_core.reading.composite.binding import Ambiguous, Discourse
from gold_core.reading.composite.phrases import Mention
from gold_core.reading.composite.pieces import Drawing, Piece
from gold_core.reading.composite.words import Cursor, Word, sentences
from gold_core.reading.plane import question as plane
from gold_core.reading.plane import reader as lettered
from gold_core.reading.plane import shapes
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import NotUnderstood
from gold_core.text.question import Passage
from gold_core.text.token import POINT_NAME

_MOST_WORDS = 200
_STEPS_A_CLAUSE = 20
_DESCRIBING = ("PLACING", "PART", "PLAIN", "PLACE", "LIMIT", "ARTICLE", "EACH", "PRONOUN", "ITS")
_DESCRIBING += ("IS", "HAS", "WITH", "WHICH", "BREAK", "FILLER", "LIKE", "MATERIAL", "OPEN")
_DESCRIBING += ("COLOUR", "REGION", "CUT", "KIND", "OF", "MADE")
_DRAWN = ("side", "radius", "diameter", "diagonal", "arc", "base", "hypotenuse", "leg")
_MEASURING = ("=", "equals", "equal to", "is equal to", "are equal to")


def picks_shapes(passage: Passage) -> bool:
    """Whether a passage tells shapes apart by their kind, number, size or colour, not by letters."""
    words = [word for sentence in sentences(passage.text) for word in sentence]
    has_letters = any(word.is_("NAME") for word in words)
    return any(
        not has_letters or before.is_("COUNT", "SIZE", "COLOUR", "ALIKE", "EACH")
        for before, word, after in zip(words, words[1:], [*words[2:], *words[-1:]], strict=False)
        if word.is_("SHAPE", "SHAPED") and not after.is_("NAME")
    )


def read(diagram: Diagram, passage: Passage, budget: Budget) -> Problem:
    """The problem that a drawing and a passage state together."""
    return plane.read(diagram, passage, budget, partial(Reader, diagram))


class Reader:
    """Tries each clause on a copy of what has been read, and keeps the copy if it makes sense."""

    def __init__(
        self, diagram: Diagram, problem: Reading, passage: Passage, budget: Budget
    ) -> None:
        problem = problem.copy()
        labels = tuple(symbol for symbol in diagram.symbols if symbol.text)
        self._talk = Discourse(problem, Drawing(problem.figure), passage.text, labels)
        self._passage, self._budget, self._why = passage, budget, ""
        self._subject: list[Mention] = []  # of the clause, as far as it is bound
        self._listed: list[Mention] = []  # the subject, if the last phrase was part of it
        self._last: tuple[Mention, int] | None = None  # a phrase, and the place after it

    def read(self) -> Reading:
        """The problem with the text's givens and goals. It stops at the first unread sentence."""
        found = sentences(self._passage.text)
        words = [word for sentence in found for word in sentence]
        if any("height" in word.meanings.values() for word in words):
            self._talk.problem.conventions |= {"upright rectangles"}
        for sentence in found:
            is_readable = self._talk.drawing.faces and len(words) <= _MOST_WORDS
            if not (is_readable and self._sentence(sentence)):
                unread = self._passage.unread(sentence[0].start, sentence[-1].end, self._why)
                self._talk.problem.unread.append(unread)
                break
        shapes.settle_vague_shapes(self._talk.problem)
        return self._talk.problem

    def _sentence(self, words: list[Word]) -> bool:
        cursor, spoken = Cursor(words), len(self._talk.spoken)
        given: list[Word] = []
        self._subject, self._last = [], None
        while not cursor.is_done:
            self._budget.check(_STEPS_A_CLAUSE)
            start, noted = cursor.at, self._noted
            opens = cursor.peek(-1).is_("BREAK") or cursor.peek().is_("FIND", "SHARE", "EXCESS")
            if not ((opens and self._clause(cursor)) or self._description(cursor)):
                self._why = self._why or f"“{cursor.peek().text}” could not be placed"
                return False
            given += words[start : cursor.at] if self._noted == noted else []
            if groups := [pieces for _, pieces in self._talk.spoken[spoken:]]:
                self._talk.topic = groups
        self._note(given)
        return True

    @property
    def _noted(self) -> int:
        return len(self._talk.problem.goals) + len(self._talk.problem.sentences)

    def _note(self, words: list[Word]) -> None:
        """Keep the words that are no goal, and that the other reader didn't keep, as a given."""
        inner = [n for n, word in enumerate(words) if not word.is_("BREAK", "BLANK")]
        if inner:
            text = self._passage.text
            said = " ".join(text[w.start : w.end] for w in words[inner[0] : inner[-1] + 1])
            self._talk.problem.sentences.append(f"{said[0].upper()}{said[1:]}.".replace(" ,", ","))

    def _clause(self, cursor: Cursor) -> bool:
        """Read a clause that gives or asks for an amount, or one about lettered points."""
        if cursor.peek().is_("BREAK"):
            return False
        self._subject = self._subject if cursor.peek().is_("IS", "HAS", "EACH") else []
        if self._lettered(cursor, lambda word: word.is_("NAME") or word.text in "∠⌒"):
            return True
        return (
            self._tried(cursor, self._question)
            or self._tried(cursor, self._equality)
            or self._lettered(cursor, lambda word: word.is_("FIND", "BLANK"))
        )

    def _tried(self, cursor: Cursor, rule: Callable[[Cursor], object]) -> bool:
        """Whether a rule reads the next words and they make sense. If not, nothing changes."""
        before, start = self._talk, cursor.at
        self._talk = before.copy()
        try:
            if rule(cursor):
                span = self._passage.span(cursor.words[start].start, cursor.peek(-1).end)
                givens, known = self._talk.problem.givens, set(before.problem.givens)
                givens[:] = [g if g in known else g._replace(span=span) for g in givens]
                return True
        except NotUnderstood as error:
            self._why = str(error) or self._why
        self._talk, cursor.at = before, start
        return False

    def _lettered(self, cursor: Cursor, is_telling: Callable[[Word], bool]) -> bool:
        """Hand the longest run of clauses that it can read to the reader of lettered figures."""
        words, text = cursor.words, self._passage.text
        ends = [n for n in range(cursor.at + 1, len(words)) if words[n].is_("BREAK")]
        for end in [len(words), *ends[::-1]]:
            run = words[cursor.at : end]
            if not any(map(is_telling, run)) or len(run) < 3:
                break
            alone = " " * run[0].start + text[run[0].start : run[-1].end]
            before = self._talk.problem
            problem = lettered.Reader(
                before, replace(self._passage, text=alone), self._budget
            ).read()
            if problem.unread == before.unread and not problem.figure.unplaced:
                self._talk.problem, cursor.at = problem, end
                self._hear(problem.mentioned[len(before.mentioned) :], run)
                return True
        return False

    def _hear(self, mentioned: list[Referent], run: list[Word]) -> None:
        """Take note of the polygons that the other reader met."""
        talk = self._talk
        nouns = [word.meanings["SHAPE"] for word in run if word.is_("SHAPE")]
        polygons = list(dict.fromkeys(part.names for part in mentioned if part.kind == "polygon"))
        for noun, names in (
            zip(nouns, polygons, strict=False) if len(nouns) == len(polygons) else ()
        ):
            if talk.drawing.figure.at.keys() >= set(names):
                talk.spoken.append((Mention(0, 0, noun), [talk.drawing.polygon(names)]))

    def _question(self, cursor: Cursor) -> bool:
        first = cursor.peek(cursor.peek().meanings.get("FIND") == "find")
        start = cursor.at
        if not (wanted := statements.question(cursor)):
            return False
        words = [
            w
            for w in cursor.words[start : cursor.at]
            if not w.is_("BLANK", "IS", "FILLER", "BREAK")
        ]
        name = " ".join(self._passage.text[first.start : words[-1].end].split())
        meaning.ask(self._talk, wanted, name[0].lower() + name[1:] if name[:2].istitle() else name)
        return True

    def _equality(self, cursor: Cursor) -> bool:
        if not ((found := statements.equality(cursor)) and statements.is_at_a_break(cursor)):
            return False
        meaning.give_equality(self._talk, found)
        return True

    def _description(self, cursor: Cursor) -> bool:
        """Read a noun phrase, or what is said of the subject, or one word that only describes."""
        if self._tried(cursor, self._said_of_the_subject) or self._tried(cursor, self._mention):
            return True
        word, after = cursor.peek(), cursor.peek(1)
        if phrases.mention(Cursor(cursor.words, cursor.at)) or not self._describes(word, after):
            return False
        if word.meanings.get("PART") == "midpoint":
            self._talk.problem.conventions |= {"midpoints"}
        if word.is_("CUT"):
            self._talk.removed = self._cut_away(cursor)
        cursor.at += 1
        return True

    def _describes(self, word: Word, after: Word) -> bool:
        figure = self._talk.drawing.figure
        if word.is_("NAME"):
            return figure.at.keys() - figure.unlabelled >= set(POINT_NAME.findall(word.text))
        if word.is_("COUNT") and not word.is_("EACH"):
            counted = after.is_("PART", "PLAIN", "OPEN") or after.meanings.get("MEASURE") in _DRAWN
            return word.text.isalpha() and (counted or after.text in ("of", "vertices"))
        if word.text in _MEASURING or (word.is_("JOINING") and self._talk.drawing.is_in_pieces):
            return False
        if word.is_("SIZE"):
            return after.is_("PART") or after.meanings.get("MEASURE") in _DRAWN
        return (
            word.is_(*_DESCRIBING)
            or word.meanings.get("MEASURE") in _DRAWN
            or word.text in ("(", ")", "( )", "'s")
        )

    def _cut_away(self, cursor: Cursor) -> list[Piece]:
        """What `is cut out`: the phrase just before. None that is known, if there is no such."""
        if self._last and all(
            w.is_("IS", "HAS") or w.text == "been" for w in cursor.words[self._last[1] : cursor.at]
        ):
            return next((found for said, found in self._talk.spoken if said is self._last[0]), [])
        return []

    def _mention(self, cursor: Cursor) -> bool:
        start, talk = cursor.at, self._talk
        if not (words := phrases.mention(cursor)):
            return False
        is_points = words.labels and not words.noun and len(words.labels[0]) < 3
        try:
            pieces = (
                []
                if is_points or not (words.noun or words.labels or words.sizes)
                else meaning.refer(talk, words)
            )
        except Ambiguous:
            if words.sizes or words.is_alike:
                raise
            pieces = []
        if is_points and (
            words.sizes or not self._describes(cursor.words[cursor.at - 1], cursor.peek())
        ):
            return False
        between = cursor.words[self._last[1] : start] if self._last else []
        if pieces and between and self._last and all(w.is_("LIKE", "IS") for w in between):
            talk.spoken.append((self._last[0], pieces))  # the lawn is shaped like a square
        is_made = cursor.peek(1).is_("MADE") or cursor.peek().is_("MADE")
        if words.thing and not words.noun and (is_made or cursor.words[start - 1].text == "form"):
            talk.wholes |= {words.thing}
        if start == 0 or cursor.words[start - 1].is_("BREAK"):
            is_listed = (
                cursor.words[start - 1].text == "and" and self._last and self._last[1] == start - 1
            )
            self._subject = [*self._listed, words] if is_listed else [words]
        self._listed = self._subject if self._subject[-1:] == [words] else []
        if cursor.peek().text == "with" and (
            same := statements.sameness(Cursor(cursor.words, cursor.at + 1), [words])
        ):
            cursor.at += 1
            statements.sameness(cursor, [words])
            meaning.give_equality(talk, same)
        self._last = words, cursor.at
        return True

    def _said_of_the_subject(self, cursor: Cursor) -> bool:
        """`has a side of 4`, `is 5 cm long`, `have equal areas`, `are identical`."""
        talk, subject = self._talk, self._subject
        is_each = cursor.skip("each", "both", "all")
        verb = cursor.take("HAS") or cursor.take("IS")
        if not (subject and verb):
            return False
        is_each |= cursor.skip("each", "both", "all")
        if verb == "has" and (same := statements.sameness(cursor, subject)):
            meaning.give_equality(talk, same)
            return statements.is_at_a_break(cursor)
        stated = phrases.sizes(cursor)
        if not stated and not (verb == "is" and cursor.take("ALIKE")):
            return False
        pieces = [piece for words in subject for piece in talk.recall(words)]
        if not stated:
            talk.give_alike(pieces)
        for measure, values in stated:
            meaning.give_size(talk, pieces, measure, values)
        return statements.is_at_a_break(cursor)
