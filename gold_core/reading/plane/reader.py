"""Finding the clauses of a text by trying each against the problem so far."""

import re
from collections.abc import Callable
from typing import NamedTuple

from gold_core.budget import Budget
from gold_core.problem.polygons import POLYGON_SIDES
from gold_core.reading.plane import incidence, letters, purposes, shapes
from gold_core.reading.plane.clauses import ACTIONS
from gold_core.reading.plane.cutting import (
    between_links,
    failed_length,
    is_one_clause,
    stands_alone,
    topics_of,
)
from gold_core.reading.plane.describing import ANGLE_PAIRS
from gold_core.reading.plane.descriptions import conventions_of, only_sets_parallels
from gold_core.reading.plane.narration import asks_by_name, is_narration
from gold_core.reading.plane.pointing import letter_meant
from gold_core.reading.plane.rephrasing import Pieces, goal_rephrasings, rephrasings
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import MAX_TOKENS, Clause, NotUnderstood, parse_clause
from gold_core.text.harmless import is_story
from gold_core.text.question import Passage
from gold_core.text.sentences import Run, runs, trimmed
from gold_core.text.token import Token
from gold_core.text.tokens import IN_ORDER, tokenise

_PLURAL_VERB = re.compile(r"(?:are|intersect|meet|cross|lie|bisect|touch|form|pass|being)\b")
_COMPARED = ("SHARE", "EXCEEDS")
_NAME_AND_COMMA = re.compile(r"(?<![A-Za-z])([A-Z]+'?) ?, $")
_TIE = re.compile(r" (?:with|has|have|having|both have|each have) ")
_TIED = re.compile(r"which |the (?:midpoint|cent(?:er|re)) of [A-Z △]+(?:[.,]|$)")
_HOW_FAR = re.compile(r"^[Hh]ow far (?:is it from|is|apart are)")
_PARALLELS = "Two parallel lines are cut by a transversal."
_NO_TOPIC = Clause((), ())
_STEPS_A_CLAUSE = 5
_DEPTH, _TRIALS = 3, 250  # of taking clauses apart, and the pieces to try for one run
_INDEFINITE = re.compile(r"\b[Aa]n? (?:straight )?([a-z]+)")
Meaning = Callable[[Reading, Clause, str], None]


class _Failure(NamedTuple):
    tokens: list[Token]
    why: str


class Reader:
    """Tries each clause on a copy of the problem, and keeps the copy if the clause makes sense.

    Every token ends in a clause that was kept, in words that are harmless, or in `unread`.
    """

    def __init__(self, problem: Reading, passage: Passage, budget: Budget) -> None:
        self.problem, self._passage, self._budget = problem.copy(), passage, budget
        self._text = passage.text
        self._is_tangled = False  # whether this sentence's clauses lean on each other
        self._trials = 0  # that are left for taking clauses apart
        self._worded_to: int | None = None  # where the last given that was kept as words ends
        self._runs = runs(
            tokenise(self._text, problem.figure.at.keys() - problem.figure.unlabelled)
        )

    def read(self) -> Reading:
        """The problem with the text's givens and goals. Goals go last, as they may look ahead."""
        failures: list[tuple[Run, Meaning, _Failure]] = []
        sentence: list[Token] = []
        noted = failed = 0
        asking = next((run.sentence for run in self._runs if run.purpose == "find"), [])
        for run, following in zip(self._runs, [*self._runs[1:], None], strict=False):
            self.problem.has_asked = bool(asking) and run.tokens[0].start > asking[-1].end
            if run.tokens[0] == run.sentence[0] and run.tokens[0].value in ("through", "at"):
                self.problem.topic, self.problem.verb = _NO_TOPIC, ""
            if run.sentence is not sentence:
                sentence, self.problem.origin, self._is_tangled = run.sentence, (), False
                noted, failed = len(self.problem.sentences), len(failures)
            self.problem.is_interposed = run.is_interposed
            if run.purpose == "trust":
                self.problem.conventions |= {run.tokens[0].value}
            elif run.purpose == "find":
                self._whole(run.tokens, purposes.introduce)
            elif run.purpose == "aim" and [t.kind for t in run.tokens] == ["NOUN", "NAME"]:
                self._whole(run.tokens, purposes.bring_in)  # so that `the river` can be asked for
            elif run.purpose == "have" and not self._whole(run.tokens, purposes.bring_in):
                pass
            elif meaning := self._meaning(run):
                failures += [(run, meaning, f) for f in self._given(run, meaning)]
            incidence.settle_secants(self.problem)
            is_last = (
                not following
                or following.sentence is not run.sentence
                or following.purpose == "find"
            )
            if is_last and len(failures) == failed:
                self._keep_whole(run, noted)
        self.problem.improvises, self.problem.is_interposed = True, False
        for run, meaning, failure in failures:  # a later clause may have brought what one lacked
            self.problem.topic = _NO_TOPIC
            if not self._is_harmless(run, failure.tokens):
                is_late = self.problem.is_enlarged
                left = [failure] if is_late else self._clauses(failure.tokens, meaning)
                self._leave_unread(left, run)
        incidence.settle_incircles(self.problem)
        incidence.settle_secants(self.problem)
        letters.settle_points(self.problem)
        for run in self._runs:
            if run.purpose == "find":
                self._leave_unread(self._goal(run.tokens))
            elif run.purpose == "prove":
                self._leave_unread(self._clauses(run.tokens, purposes.prove))
        incidence.settle_incircles(self.problem)
        shapes.settle_vague_shapes(self.problem)
        if not all(unread.is_minor for unread in self.problem.unread):
            self.problem.unread = [
                unread._replace(is_minor=False) for unread in self.problem.unread
            ]
        return self.problem

    def _keep_whole(self, run: Run, noted: int) -> None:
        """Note a sentence so far as one given, if its clauses would not read back one by one."""
        tokens = [token for token in run.sentence if token.start <= run.tokens[-1].start]
        has_a_gap = any(
            t.kind == "LINK" and t.start == t.end and tokens[n - 1].kind == "NAME"
            for n, t in enumerate(tokens)
        )
        is_given = run.purpose == "give" and all(token.kind != "FIND" for token in tokens)
        is_split = run.is_interposed and sum(token.kind == "LINK" for token in run.tokens) > 1
        if (
            is_given
            and (self._is_tangled or has_a_gap or is_split)
            and self.problem.sentences[noted + 1 :]
        ):
            words = " ".join(self._text[slice(*self._extent(tokens))].split())
            self.problem.sentences[noted:] = [f"{words[0].upper()}{words[1:]}."]

    def _goal(self, tokens: list[Token]) -> list[_Failure]:
        failures = self._whole(tokens, purposes.find)
        for given, goal in goal_rephrasings(tokens) if failures else ():
            before = self.problem
            if not self._whole(given, purposes.give) and not self._whole(goal, purposes.find):
                return []
            self.problem = before
        letter = letter_meant(self.problem, tokens) if failures else []
        return self._whole(letter, purposes.find) if letter else failures

    def _meaning(self, run: Run) -> Meaning | None:
        """What a run's clauses do. An aim that holds no number does nothing."""
        if run.purpose == "aim" and all(token.kind != "NUMBER" for token in run.tokens):
            return None
        return {"prove": None, "aside": purposes.remark}.get(run.purpose, purposes.give)

    def _is_harmless(self, run: Run, tokens: list[Token]) -> bool:
        """Whether words that make no clause only tell a story, or say what the drawing shows."""
        if run.purpose not in ("give", "have"):
            return False
        verb = next((t.value for t in run.sentence if t.start >= tokens[-1].end), "")
        if tokens[-1].value in POLYGON_SIDES and verb in ("has", "have", "whose"):
            return False  # or what it has would be taken of another shape
        start, end = self._extent(run.sentence)  # with the words at its ends that made no token
        before, after = re.split("[.?!;]", self._text[:start]), re.split("[.?!;]", self._text[end:])
        whole = before[-1] + self._text[start:end] + after[0]
        if not self.problem.figure.strokes:
            is_paired = any(t.value in ANGLE_PAIRS for each in self._runs for t in each.tokens)
            if (
                is_paired
                and only_sets_parallels(tokens)
                and _PARALLELS not in self.problem.sentences
            ):
                self.problem.sentences.append(_PARALLELS)
            return is_story(whole) or (is_paired and only_sets_parallels(tokens))
        trusted = conventions_of(tokens, self.problem.conventions)
        self.problem.conventions |= trusted or set()
        return trusted is not None or is_story(whole)

    def _leave_unread(self, failures: list[_Failure], run: Run | None = None) -> None:
        goals = [goal for goal in self._runs if goal.purpose == "find"]
        is_definite = all(map(asks_by_name, goals))
        for tokens, why in failures:
            unread = self._passage.unread(*self._extent(tokens), why)
            if is_definite and run and is_narration(run, tokens, self.problem.figure, goals):
                unread = unread._replace(is_minor=True, is_narration=True)
            self.problem.unread.append(unread)

    def _given(self, run: Run, meaning: Meaning) -> list[_Failure]:
        """Read a run in plain clauses or, if that leaves words over, by taking some apart."""
        before, worded_to = self.problem.copy(), self._worded_to
        failures = self._clauses(run.tokens, meaning)
        if failures and all(token.kind != "UNKNOWN" for token in run.tokens):
            plain = self.problem, self._worded_to
            self.problem, self._worded_to, self._trials = before, worded_to, _TRIALS
            if self._all_of(run.tokens, meaning, topics_of(run)):
                self._is_tangled = True
                return []
            self.problem, self._worded_to = plain
        return failures

    def _all_of(self, tokens: list[Token], meaning: Meaning, topics: Pieces) -> bool:
        """Read all of some tokens: a plain clause as long as can be, or else a short nested one."""
        if not (tokens := trimmed(tokens)):
            return True
        before, worded_to = self.problem, self._worded_to
        ends = [
            end
            for end in self._ends(tokens)
            if stands_alone(tokens[:end], tokens[end:]) and not self._goes_on(tokens, end)
        ]
        for end, depth in [(end, 0) for end in ends[::-1]] + [(end, _DEPTH) for end in ends]:
            if self._piece(tokens[:end], meaning, topics, depth, is_tried=bool(depth)):
                if depth:
                    self.problem.sentences = list(before.sentences)
                    is_sequel = tokens[0].kind == "LINK" and tokens[0].value not in ACTIONS
                    self.problem.joint = self._joint(self._extent(tokens[:end])[0])
                    words = " ".join(self._text[slice(*self._extent(tokens[:end]))].split())
                    purposes.note(self.problem, words, is_sequel)
                    self._worded_to = self._extent(tokens[:end])[1]
                if self._all_of(tokens[end:], meaning, topics):
                    return True
            self.problem, self._worded_to = before, worded_to
        return False

    def _goes_on(self, tokens: list[Token], end: int) -> bool:
        """Whether a list of names runs on past a cut, and they have no verb of their own."""
        last, rest = tokens[end - 1], tokens[end + 1 :]
        if (
            not rest
            or last.kind != "NAME"
            or (rest[0].kind, len(rest[0].value)) != ("NAME", len(last.value))
        ):
            return False
        return not rest[1:] or (rest[1].kind == "AND" and not self._is_plural(rest))

    def _piece(
        self,
        tokens: list[Token],
        meaning: Meaning,
        topics: Pieces,
        depth: int,
        is_tried: bool = False,
    ) -> bool:
        """Read one clause, taking it apart as often as `depth` allows."""
        self._trials -= 1
        before = self.problem
        if self._trials < 0 or not tokens:
            return False
        if not is_tried and not self._whole(tokens, meaning):
            return True
        for pieces in rephrasings(tokens, topics) if depth else ():
            if all(self._piece(piece, meaning, topics, depth - 1) for piece in pieces):
                return True
            self.problem = before
        return False

    def _clauses(self, tokens: list[Token], meaning: Meaning) -> list[_Failure]:
        """Read the longest clauses that make sense. Returns the pieces that don't."""
        failed = []
        while tokens := trimmed(tokens):
            ends = self._ends(tokens)
            for end in reversed(ends):
                if not (failures := self._whole(tokens[:end], meaning)):
                    break
            else:
                end = failed_length(tokens, ends)
                failed += self._whole(tokens[:end], meaning) or failures
                self.problem.topic = _NO_TOPIC
            tokens = tokens[end:]
        return failed

    def _ends(self, tokens: list[Token]) -> list[int]:
        """Where the first clause of some tokens may end."""
        ends = [n for n, token in enumerate(tokens[:MAX_TOKENS]) if token.kind == "AND"]
        ends += [len(tokens)] if len(tokens) <= MAX_TOKENS or not ends else []
        return [end for end in ends if not self._takes_a_subject(tokens, end)] or ends

    def _takes_a_subject(self, tokens: list[Token], end: int) -> bool:
        """Whether a cut leaves `CD` with the clause before, in `… of AB, CD and EF are …`."""
        clause, rest = tokens[:end], tokens[end + 1 :]
        verb = next((n for n, token in enumerate(rest) if token.kind == "LINK"), None)
        if verb is None or not _PLURAL_VERB.match(self._text, rest[verb].start):
            return False
        if any(token.kind in ("NOUNS", "OF") for token in rest[:verb]):
            return False
        lists = [[t.value for t in part if t.kind == "AND"] for part in between_links(clause)]
        if len(lists) == 1:
            return verb > 0 and [token.kind for token in clause] == ["NAME"]
        if verb == 1 and [token.kind for token in clause[-2:] + rest[:1]] == [
            "AND",
            "NAME",
            "NAME",
        ]:
            return len(clause[-1].value) == len(rest[0].value)  # and C, D are …
        return "," in lists[-1] and len(lists[-1]) > max(map(len, lists[:-1]))

    def _whole(self, tokens: list[Token], meaning: Meaning) -> list[_Failure]:
        """Read some tokens as one clause."""
        self._budget.check(_STEPS_A_CLAUSE)
        full, first = tokens, tokens[0]
        if first.value == "touches" and any(token.value == "is" for token in tokens):
            noun = first._replace(kind="NOUN", value="tangent")  # the tangent to ⊙O is AB
            full = [noun, first._replace(kind="OF"), *tokens[1:]]
        trial, extent = self.problem.copy(), self._extent(tokens)
        name = _NAME_AND_COMMA.search(self._text, max(0, extent[0] - 16), extent[0])
        trial.follows_a_name = name[1] if name else ""
        trial.joint = self._joint(extent[0])
        trial.indefinite = frozenset(_INDEFINITE.findall(self._text, *extent))
        try:
            clause = parse_clause(full)
            is_goal = meaning in (purposes.find, purposes.introduce, purposes.bring_in)
            if not is_goal and not is_one_clause(clause, full, self._is_plural(full)):
                raise NotUnderstood
            words = self._words(tokens)
            is_reordered = first.kind == "ASKED" and any(t.kind in _COMPARED for t in tokens)
            meaning(trial, clause, "" if is_reordered else " ".join(words.split()))
        except NotUnderstood as error:
            return [_Failure(tokens, str(error))]
        known, span = len(self.problem.givens), self._passage.span(*extent)
        trial.givens[known:] = [given._replace(span=span) for given in trial.givens[known:]]
        if trial.sentences and trial.sentences != self.problem.sentences:
            is_in_words = trial.sentences[-1].endswith(f"{' '.join(words.split())[1:]}.")
            self._worded_to = extent[1] if is_in_words else None
        self.problem = trial
        return []

    def _words(self, tokens: list[Token]) -> str:
        """Some tokens as they were typed, in words that read back alone."""
        words = self._text[slice(*self._extent(tokens))]
        for token in tokens:
            noun = self._text[token.start : token.end]
            if token.kind == "NAME" and noun.islower() and noun.upper() != token.value:
                words = re.sub(rf"(?:[Tt]he )?\b{re.escape(noun)}\b", token.value, words)
        words = re.sub(r"(?<=[∠△⊙⌒▱]) |(?<=\bm) (?=[∠⌒])", "", words)
        return re.sub(r"\bof they$", "between them", _HOW_FAR.sub("the distance of", words))

    def _is_plural(self, tokens: list[Token]) -> bool:
        """Whether a clause's verb is said of several things, or follows `perpendiculars`."""
        verb = next((token for token in tokens if token.kind == "LINK"), tokens[0])
        is_named = self._text[tokens[0].start :].lower().startswith("perpendiculars")
        return is_named or bool(_PLURAL_VERB.match(self._text, verb.start))

    def _joint(self, start: int) -> str:
        """The words that tie a clause to the one before, if it can't stand without that."""
        between = "" if self._worded_to is None else self._text[self._worded_to : start]
        is_tied = _TIE.fullmatch(between) or (between == ", " and _TIED.match(self._text, start))
        return between if is_tied else ""

    def _extent(self, tokens: list[Token]) -> tuple[int, int]:
        """Where some tokens stand, with the article before them and the degree sign after."""
        start, end = min(t.start for t in tokens), max(t.end for t in tokens)
        article = re.search(r"\b(?:[Tt]he|[Aa]n|a|(?<!\w )A|[Ii]ts) $", self._text[:start])
        start = article.start() if article and tokens[0].kind != "NAME" else start
        end += self._text[end : end + 1] == "°"
        in_order = IN_ORDER.match(self._text, end)
        return start, in_order.end() if in_order else end
