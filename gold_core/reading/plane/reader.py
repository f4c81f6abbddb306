"""Finding the clauses of a text by trying each against the problem so far."""

import re
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from gold_core.budget import Budget
from gold_core.problem.draft import Draft
from gold_core.reading.plane import purposes, shapes
from gold_core.text.grammar import MAX_TOKENS, Clause, NotUnderstood, Thing, parse_clause
from gold_core.text.sentences import runs, trimmed
from gold_core.text.stories import SETTINGS
from gold_core.text.tokens import Token, tokenise

_SYMMETRIC = ("=", "parallel", "perpendicular", "congruent", "similar")
_PLURAL_VERB = re.compile(r"(?:are|intersect|meet|cross|lie|bisect|touch|form|pass)\b")
Meaning = Callable[[Draft, Clause, str], None]


class _Failure(NamedTuple):
    tokens: list[Token]
    why: str


class Reader:
    """Tries each clause on a copy of the problem, and keeps the copy if the clause makes sense."""

    def __init__(self, problem: Draft, text: str, budget: Budget) -> None:
        self.problem, self._text, self._budget = problem.copy(), text, budget
        self._complaints: list[str] = []
        self._runs = runs(tokenise(text, problem.figure.at.keys() - problem.figure.unlabelled))
        self._subject: list[Token] = []

    def read(self) -> Draft:
        """The problem with the text's givens and goals. Goals go last, as they may look ahead."""
        failures = []
        for purpose, tokens in self._runs:
            if purpose == "trust":
                self.problem.conventions |= {tokens[0].value}
            elif purpose in ("give", "qualify"):
                failures += [(purpose, failure) for failure in self._clauses(tokens, purposes.give)]
            elif purpose == "find":
                self._whole(tokens, purposes.introduce)
        is_goal_clear = self.problem.improvises = True
        for purpose, failure in failures:  # a later clause may have introduced what one lacked
            self._subject = []
            if (
                self._complain(self._clauses(failure.tokens, purposes.give))
                and purpose == "qualify"
            ):
                is_goal_clear = any(token.value == "=" for token in failure.tokens)
        for purpose, tokens in self._runs:
            if purpose == "find":
                self._complain(self._whole(tokens, purposes.find))
            elif purpose == "prove":
                self._complain(self._clauses(tokens, purposes.prove))
        shapes.settle_vague_shapes(self.problem)
        self.problem.goals = self.problem.goals if is_goal_clear else []
        self.problem.unread += self._complaints
        self.problem.asks = any(purpose in ("find", "prove") for purpose, _ in self._runs)
        self.problem.is_misread = bool(self._complaints)
        return self.problem

    def _complain(self, failures: list[_Failure]) -> bool:
        for tokens, why in failures:
            self.problem.has_gap |= _may_hold_a_given(tokens, self.problem.conventions)
            self._complaints.append(
                f"“{self._words(tokens)}” was not understood{': ' * bool(why)}{why}."
            )
        return bool(failures)

    def _clauses(self, tokens: list[Token], meaning: Meaning) -> list[_Failure]:
        """Read the longest clauses that make sense. Returns the pieces that don't."""
        failed = []
        while tokens := trimmed(tokens):
            ends = [n for n, token in enumerate(tokens[:MAX_TOKENS]) if token.kind == "AND"]
            ends += [len(tokens)] if len(tokens) <= MAX_TOKENS or not ends else []
            ends = [end for end in ends if not self._takes_a_subject(tokens, end)] or ends
            for end in reversed(ends):
                if not (failures := self._whole(tokens[:end], meaning)):
                    break
            else:
                end = _failed_length(tokens, ends)
                failed += self._whole(tokens[:end], meaning) or failures
                self._subject = []
            tokens = tokens[end:]
        return failed

    def _takes_a_subject(self, tokens: list[Token], end: int) -> bool:
        """Whether a cut leaves `CD` with the clause before, in `… of AB, CD and EF are …`."""
        clause, rest = tokens[:end], tokens[end + 1 :]
        verb = next((n for n, token in enumerate(rest) if token.kind == "LINK"), None)
        if verb is None or not _PLURAL_VERB.match(self._text, rest[verb].start):
            return False
        if any(token.kind in ("NOUNS", "OF") for token in rest[:verb]):
            return False
        lists = [[t.value for t in part if t.kind == "AND"] for part in _between_links(clause)]
        if len(lists) == 1:
            return verb > 0 and [token.kind for token in clause] == ["NAME"]
        return "," in lists[-1] and len(lists[-1]) > max(map(len, lists[:-1]))

    def _whole(self, tokens: list[Token], meaning: Meaning) -> list[_Failure]:
        """Read some tokens as one clause. One that starts with its link has the last subject."""
        self._budget.check()
        words, full = self._words(tokens), tokens
        if tokens[0].value == "touches" and any(token.value == "is" for token in tokens):
            first = tokens[0]  # the tangent to ⊙O is AB
            full = [
                first._replace(kind="NOUN", value="tangent"),
                first._replace(kind="OF"),
                *tokens[1:],
            ]
        elif tokens[0].kind == "LINK":
            full = tokens[1:] if tokens[0].value in ("through", "at") else self._subject + tokens
            words = words if len(full) <= len(tokens) else f"{self._words(self._subject)} {words}"
        trial = self.problem.copy()
        try:
            clause = parse_clause(full)
            if meaning not in (purposes.find, purposes.introduce) and not _is_one_clause(
                clause, full
            ):
                raise NotUnderstood
            meaning(trial, clause, words)
        except NotUnderstood as error:
            return [_Failure(tokens, str(error))]
        self.problem = trial
        self._subject = full[: next((n for n, t in enumerate(full) if t.kind == "LINK"), None)]
        return []

    def _words(self, tokens: list[Token]) -> str:
        """The text of some tokens, with the article before them and the degree sign after."""
        text = self._text
        start, end = min(t.start for t in tokens), max(t.end for t in tokens)
        article = re.search(r"\b(?:[Tt]he|[Aa]n|a|(?<!\w )A) $", text[:start])
        start = article.start() if article and tokens[0].kind != "NAME" else start
        words = text[start : end + (text[end : end + 1] == "°")]
        return re.sub(r"(?<=[∠△⊙⌒▱]) |(?<=\bm) (?=[∠⌒])", "", words).strip()


def _may_hold_a_given(tokens: list[Token], settings: frozenset[str]) -> bool:
    """Whether unread words have a number or, unless they tell a story, a point's name."""
    sizes = {float(token.value) for token in tokens if token.kind == "NUMBER"}
    if "set square" in settings:
        sizes -= {30, 45, 60, 90}
    has_name = any(token.kind == "NAME" for token in tokens)
    return bool(sizes) or (has_name and settings.isdisjoint(SETTINGS))


def _between_links(tokens: list[Token]) -> list[list[Token]]:
    links = [n for n, token in enumerate(tokens) if token.kind == "LINK"]
    return [tokens[start:end] for start, end in pairwise([0, *links, len(tokens)])]


def _failed_length(tokens: list[Token], ends: list[int]) -> int:
    """How much to give up on: `X and Y are …` goes as a whole, lest Y take the verb alone."""
    link = next((n for n, token in enumerate(tokens) if token.kind == "LINK"), 0)
    is_list = tokens[link].value not in _SYMMETRIC and all(
        token.value != "," for token in tokens[:link]
    )
    return next((end for end in ends if end > link), ends[0]) if is_list else ends[0]


def _is_one_clause(clause: Clause, tokens: list[Token]) -> bool:
    """Whether a parse didn't swallow a neighbour, as in `△ABC, AB = 3` or `AB = 3, BC = 4`."""
    if not clause.links:
        return len(clause.subjects) == 1
    nouns = [phrase.noun if isinstance(phrase, Thing) else "" for phrase in clause.subjects]
    shapes_named = [noun in (*shapes.SHAPE_NOUNS, "circle") for noun in nouns]
    first = clause.links[0]
    subjects = _between_links(tokens)[0]
    is_pair = first.word in ("intersects", "touches") and all(t.value != "," for t in subjects)
    if any(shapes_named) and not all(shapes_named) and not is_pair:
        return False
    if len(nouns) > 1 and first.word in _SYMMETRIC and len(first.objects) == 1:
        return False
    links = [n for n, token in enumerate(tokens) if token.kind == "LINK" and token.value != "at"]
    return all(token.kind != "AND" for token in tokens[links[0] : links[-1]]) if links else True
