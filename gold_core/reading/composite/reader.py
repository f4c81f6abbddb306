"""Reading a question sentence by sentence against the pieces of its drawing.

A clause gives an amount, asks for one, or describes the drawing. A description holds no number,
comparison, negation or change, and the drawing must show each shape that it names. Clauses about
lettered points go to the reader of lettered figures.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import pairwise

from gold_core.budget import Budget
from gold_core.diagram import Diagram
from gold_core.problem.pieces import Drawing
from gold_core.problem.polygons import POLYGON_SIDES
from gold_core.problem.record import Problem, Referent
from gold_core.reading.composite import (
    asides,
    completing,
    enclosures,
    extensions,
    focus,
    laps,
    makings,
    meaning,
    phrases,
    questions,
    scalings,
    seams,
    spans,
    spares,
    statements,
    trips,
)
from gold_core.reading.composite.binding import Discourse
from gold_core.reading.composite.descriptions import Description
from gold_core.reading.composite.syntax import Measure, Mention, measures_in
from gold_core.reading.composite.words import Cursor, Word, has, sentences, unit_in, words_in
from gold_core.reading.plane import question as plane
from gold_core.reading.plane import reader as lettered
from gold_core.reading.plane import shapes
from gold_core.reading.plane.captions import NUMBERS_ARE_AREAS
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import NotUnderstood
from gold_core.text.question import Passage

_Story = Callable[[Discourse, Cursor], bool]
_MOST_WORDS = 200
_STEPS_A_CLAUSE = 20


def picks_shapes(passage: Passage) -> bool:
    """Whether a passage tells shapes apart by kind, number, size or colour, not by letters."""
    words = words_in(passage.text)
    has_letters = has(words, "NAME")
    if has(words, "COLOUR") and not has_letters:
        return True
    return any(
        not has_letters or before.is_("COUNT", "SIZE", "COLOUR", "ALIKE", "EACH")
        for before, word, after in zip(words, words[1:], [*words[2:], *words[-1:]], strict=False)
        if word.is_("SHAPE", "SHAPED") and not after.is_("NAME")
    )


def is_a_story(passage: Passage) -> bool:
    """Whether a passage tells of a wall, of seams, or of what is made from an unlettered shape."""
    words = words_in(passage.text)
    is_made = has(words, "WIRE", "CUT", "PARTING", "JOINING", "STRETCHING")
    if is_made and not has(words, "NAME"):
        return True
    return bool(enclosures.walls_in(words)) or seams.is_told_in(words)


def _is_its_own(talk: Discourse, clause: list[Word]) -> bool:
    """Whether a clause counts sectors, or has a pronoun for one of several unlettered shapes."""
    is_counted = any(
        count.is_("COUNT") and noun.meanings.get("SHAPE") == "sector" and not after.is_("NAME")
        for count, noun, after in zip(clause, clause[1:], clause[2:], strict=False)
    )
    is_open = any(group[1:] for group in talk.topic) and not has(clause, "NAME")
    return is_counted or (is_open and any(word.text in ("its", "it") for word in clause))


def _picks(clause: list[Word]) -> bool:
    """Whether a clause with no letters picks a region, which the other reader can't do."""
    is_picking = any(word.is_("REGION") and word.text != "figure" for word in clause)
    is_plain = has(clause, "COLOUR") and not has(clause, "SHAPE")
    return is_picking and not (is_plain or has(clause, "NAME"))


def _cuts_a_rectangle(passage: Passage) -> bool:
    words = words_in(passage.text)
    nouns = {word.meanings.get("SHAPE") or word.meanings.get("SHAPED") for word in words}
    return has(words, "CUT") and bool(nouns & {"rectangle", "square"})


def read(
    diagram: Diagram, passage: Passage, budget: Budget, reader: "type[Reader] | None" = None
) -> Problem:
    """The problem that a drawing and a passage state together."""
    passage = asides.without_asides(passage)
    words = words_in(passage.text)
    is_of_pieces = any(word.is_("PLURAL") and word.is_("REGION", "SHAPE") for word in words)
    is_of_pieces &= not any(w.is_("SHIFTING", "JOINING") and w.text != "into" for w in words)
    if (is_of_pieces or seams.is_told_in(words)) and has(words, "PARTING"):
        diagram = focus.before_the_cut(diagram)
    return plane.read(diagram, passage, budget, partial(reader or Reader, diagram))


class Reader:
    """Tries each clause on a copy of what has been read, and keeps the copy if it makes sense."""

    def __init__(
        self, diagram: Diagram, problem: Reading, passage: Passage, budget: Budget
    ) -> None:
        problem = problem.copy()
        spans.widen(problem)
        spans.extend_radii(problem)
        labels = tuple(symbol for symbol in diagram.symbols if symbol.text)
        spans.span_ring(problem, labels)
        spans.measure_routes(problem, labels)
        left = completing.restore_rectangle(problem.figure) if _cuts_a_rectangle(passage) else None
        drawing = Drawing(problem.figure)
        self._talk = Discourse(problem, drawing, passage.text, labels, passage.normalised.text)
        if left is not None:
            self._talk.is_restored = True
            self._talk.removed = drawing.apart_from(left)
        self._passage, self._budget, self._why = passage, budget, ""
        self._describing = Description()
        self._after_goal = 0
        self._measure: Measure | None = None  # that `that of` repeats

    def read(self) -> Reading:
        """The problem with the text's givens and goals. It stops at the first unread sentence."""
        found = sentences(self._passage.text)
        words = [word for sentence in found for word in sentence]
        if any("height" in word.meanings.values() for word in words):
            self._talk.problem.conventions |= {"upright rectangles"}
        joined = (phrases.ends(Cursor(words, n)) for n in range(len(words)))
        self._talk.ends = next(filter(None, joined), ())
        self._talk.rates = [rate for word in words for rate in word.rates]
        self._talk.walls, self._talk.has_seams = enclosures.walls_in(words), seams.is_told_in(words)
        for sentence in found:
            is_readable = self._is_readable() and len(words) <= _MOST_WORDS
            if not (is_readable and self._sentence(sentence)):
                unread = self._passage.unread(sentence[0].start, sentence[-1].end, self._why)
                self._talk.problem.unread.append(unread)
                break
        for sized in self._talk.pending:  # no other size came to tell it apart
            try:
                meaning.refer(self._talk, sized)
            except NotUnderstood as error:
                unread = self._passage.unread(sized.start, sized.end, str(error))
                self._talk.problem.unread.append(unread)
        self._settle_wire(words)
        shapes.settle_vague_shapes(self._talk.problem)
        return self._talk.problem

    def _is_readable(self) -> bool:
        return bool(self._talk.drawing.faces)

    def _new_description(self) -> Description:
        return Description()

    def _settle_wire(self, words: list[Word]) -> None:
        problem = self._talk.problem
        try:
            enclosures.settle(self._talk)
        except NotUnderstood as error:
            wire = next(word for word in words if word.is_("WIRE"))
            problem.unread.append(self._passage.unread(wire.start, wire.end, str(error)))
            problem.givens, problem.goals = [], []

    def _sentence(self, words: list[Word]) -> bool:
        cursor, spoken = Cursor(words), len(self._talk.spoken)
        if self._explains_labels(words):
            self._note(words)
            return True
        self._describing, asked = self._new_description(), len(self._talk.problem.goals)
        runs: list[list[Word]] = [[]]  # of the words that are no goal, and not the other reader's
        while not cursor.is_done:
            self._budget.check(_STEPS_A_CLAUSE)
            start, noted, goals = cursor.at, self._noted, len(self._talk.problem.goals)
            if self._describing.may_open(cursor) and self._clause(cursor):
                self._describing.close(cursor)
                self._after_goal = (
                    cursor.at if self._talk.problem.goals[goals:] else self._after_goal
                )
            elif self._narrows_a_goal(cursor, asked) or not self._description(cursor):
                self._why = self._why or f"“{cursor.peek().text}” could not be placed"
                return False
            if self._noted == noted:
                runs[-1] += words[start : cursor.at]
            else:
                runs.append([])
            if groups := [pieces for _, pieces in self._talk.spoken[spoken:]]:
                self._talk.topic = groups
        if not self._describing.finish(self._talk):
            return False
        for run in runs:
            self._note(run)
        return not self._talk.pending or self._tried(Cursor(words), self._sized)

    def _narrows_a_goal(self, cursor: Cursor, asked: int) -> bool:
        """Whether words follow a goal in its sentence, with no `if` to make them a given."""
        since = cursor.words[self._after_goal : cursor.at + 1]
        is_given = has(since, "IF")
        has_asked = len(self._talk.problem.goals) > asked
        return has_asked and not is_given and not cursor.peek().is_("BREAK", "BLANK", "FILLER")

    def _explains_labels(self, words: list[Word]) -> bool:
        """Whether a sentence only says that the numbers in the figure are areas."""
        says_so = NUMBERS_ARE_AREAS.search(self._passage.text, words[0].start, words[-1].end)
        return bool(says_so) and not any(
            w.is_("FIND", "BLANK") or w.text[:1].isdigit() for w in words
        )

    def _sized(self, cursor: Cursor) -> bool:
        meaning.give_by_size(self._talk)
        cursor.at = len(cursor.words)
        return True

    def _description(self, cursor: Cursor) -> bool:
        describing = self._describing
        return (
            self._tried(cursor, lambda at: describing.aside(self._talk, at))
            or self._tried(cursor, lambda at: describing.said_of_subject(self._talk, at))
            or self._tried(cursor, lambda at: describing.phrase(self._talk, at))
            or describing.word(self._talk, cursor)
        )

    @property
    def _noted(self) -> int:
        return len(self._talk.problem.goals) + len(self._talk.problem.sentences)

    def _note(self, words: list[Word]) -> None:
        """Keep some words as a given. If they speak of points, say that they added no fact."""
        problem, inner = self._talk.problem, [w for w in words if not w.is_("BREAK", "BLANK")]
        if inner:
            said = " ".join(self._passage.text[inner[0].start : inner[-1].end].split())
            problem.sentences.append(f"{said[0].upper()}{said[1:]}.")
            if has(inner, "NAME") and not any(w.amount for w in inner):
                problem.assume(f"“{said}” is taken to say only what the drawing shows.")

    def _clause(self, cursor: Cursor) -> bool:
        """Read a clause that gives or asks for an amount, or one about lettered points."""
        self._describing.start_clause(cursor)
        stories: tuple[_Story, ...] = (
            extensions.extension,
            makings.making,
            makings.completion,
            makings.equal_parts,
            scalings.scaling,
            trips.direction,
            trips.stretch,
            laps.going,
            spares.left_over,
        )
        stories += (seams.comparison, seams.change) * self._talk.has_seams
        if any(self._tried(cursor, partial(self._story, rule)) for rule in stories):
            return True
        if self._lettered(cursor, lambda word: word.is_("NAME") or word.text in "∠⌒∥⊥"):
            return True
        return (
            self._tried(cursor, self._question)
            or self._tried(cursor, self._equality)
            or self._lettered(cursor, lambda word: word.is_("FIND", "BLANK"))
        )

    def _story(self, rule: _Story, cursor: Cursor) -> bool:
        spoken = len(self._talk.spoken)
        is_read = rule(self._talk, cursor)
        self._talk.topic = [found for _, found in self._talk.spoken[spoken:]] or self._talk.topic
        return is_read

    def _tried(self, cursor: Cursor, rule: Callable[[Cursor], object]) -> bool:
        """Whether a rule reads the next words and they make sense. If not, nothing changes."""
        before, start = self._talk, cursor.at
        self._talk = before.copy()
        try:
            if rule(cursor):
                span = self._passage.span(cursor.words[start].start, cursor.peek(-1).end)
                givens, known = self._talk.problem.givens, set(before.problem.givens)
                givens[:] = [g if g in known or g.span else g._replace(span=span) for g in givens]
                return True
        except NotUnderstood as error:
            self._why = str(error) or self._why
        self._talk, cursor.at = before, start
        return False

    def _lettered(self, cursor: Cursor, is_telling: Callable[[Word], bool]) -> bool:
        """Hand the longest run of clauses that it can read to the reader of lettered figures."""
        words = cursor.words
        ends = [n for n in range(cursor.at + 1, len(words)) if words[n].is_("BREAK")]
        ends = [n for n in ends if not phrases.is_relative(Cursor(words, n))]
        ends = [*(n for n in ends if n < 2 or not words[n - 2].is_("BREAK")), len(words)]
        is_imagined = any(found[0].kind == "imagined" for _, found in self._talk.spoken)
        is_lettered = has(words[cursor.at :], "NAME")
        is_lettered &= not has(words[cursor.at :], "SHAPE", "REGION", "PRONOUN", "ITS")
        if is_imagined and not is_lettered:
            return False  # the other reader would take the drawn shape for it
        first = words[cursor.at : ends[0]]
        if not any(map(is_telling, first)) or _is_its_own(self._talk, first):
            return False
        ends = [end for end in ends if not has(words[cursor.at : end], "WIRE")]
        picking = [end for last, end in pairwise(ends) if _picks(words[last:end])]
        ends = [end for end in ends if not picking or end < picking[0]]
        long_enough = [end for end in ends[::-1] if end > cursor.at + 2]
        return any(self._tried(cursor, partial(self._hand_over, end=end)) for end in long_enough)

    def _hand_over(self, cursor: Cursor, end: int) -> bool:
        """`The rectangle` is bound here first, as the other reader takes the last mentioned."""
        talk, run = self._talk, cursor.words[cursor.at : end]
        for n, word in enumerate(run):
            named = word.text == "the" and phrases.mention(Cursor(run, n))
            if named and named.noun in POLYGON_SIDES and not named.labels:
                talk.bind(named)
        alone = " " * run[0].start + self._passage.text[run[0].start : run[-1].end]
        before, passage = talk.problem, replace(self._passage, text=alone)
        talk.problem, cursor.at = lettered.Reader(before, passage, self._budget).read(), end
        self._hear(talk.problem.mentioned[len(before.mentioned) :], run)
        return talk.problem.unread == before.unread and not talk.problem.figure.unplaced

    def _hear(self, mentioned: list[Referent], run: list[Word]) -> None:
        """Take note of the polygons that the other reader met."""
        talk = self._talk
        nouns = [noun for word in run if (noun := word.meanings.get("SHAPE", "")) in POLYGON_SIDES]
        polygons = list(dict.fromkeys(part.names for part in mentioned if part.kind == "polygon"))
        if len(nouns) != len(polygons):  # quadrilateral ABCD is a parallelogram
            nouns = nouns[-1:] if nouns and not polygons[1:] else ["polygon"] * len(polygons)
        for noun, names in zip(nouns, polygons, strict=False):
            if talk.drawing.figure.at.keys() >= set(names):
                talk.spoken.append((Mention(0, 0, noun), [talk.drawing.polygon(names)]))

    def _question(self, cursor: Cursor) -> bool:
        first = cursor.peek(cursor.peek().meanings.get("FIND") == "find")
        start = cursor.at
        if not (wanted := questions.question(cursor)):
            return False
        words = [
            w
            for w in cursor.words[start : cursor.at]
            if not w.is_("BLANK", "IS", "FILLER", "BREAK")
        ]
        name = " ".join(self._passage.text[first.start : words[-1].end].split())
        unit = unit_in(words)
        name = name[0].lower() + name[1:] if name[:2].istitle() else name
        meaning.ask(self._talk, wanted, name, unit)
        return True

    def _equality(self, cursor: Cursor) -> bool:
        if not (
            (found := statements.equality(cursor, self._measure))
            and statements.is_at_a_break(cursor)
        ):
            return False
        meaning.give_equality(self._talk, found)
        measures = [m for term in (*found.left, *found.right) for m in measures_in(term)]
        self._measure = measures[-1] if measures else None
        return True
