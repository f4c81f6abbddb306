"""Reading a whole question: cutting it into clauses, and each clause into givens or a goal."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from gold_core.algebra.expressions import Quantity
from gold_core.diagram import Diagram
from gold_core.reasoning.deadline import Deadline
from gold_core.reasoning.facts import names_in, say, write
from gold_core.reasoning.problem import Goal, Problem
from gold_core.reasoning.reading import shapes
from gold_core.reasoning.reading.aliases import find_aliases
from gold_core.reasoning.reading.amounts import amounts
from gold_core.reasoning.reading.clauses import state
from gold_core.reasoning.reading.diagram import read_diagram
from gold_core.reasoning.reading.letters import bind_letters
from gold_core.reasoning.reading.references import refer_all
from gold_core.statement.grammar import Clause, NotUnderstood, Thing, parse_clause
from gold_core.statement.instructions import take_rounding
from gold_core.statement.spelling import normalise
from gold_core.statement.tokens import POINT_NAME, Token, tokenise
from gold_core.statement.values import value_tokens
from gold_core.statement.vocabulary import METRES

_CUTS = ("STOP", "BREAK", "FIND", "PROVE", "DRAW", "CONVENTION")
_MAX_CLAUSE = 80  # tokens


class _Run(NamedTuple):
    """Tokens between two cuts, and the kind of the word that leads them."""

    lead: str
    tokens: list[Token]


def read_problem(
    diagram: Diagram | None, question: str, deadline: Deadline, reserved: str = ""
) -> Problem:
    """The problem that a diagram and a question state together.

    Unlabelled points are named as `all_names` names them for `reserved`, or else for the question.
    """
    text, places = take_rounding(normalise(question))
    unit = _unit(diagram, text)
    drawn = read_diagram(diagram, reserved or question, unit) if diagram else Problem(unit=unit)
    drawn.figure.reserved |= frozenset(POINT_NAME.findall(text))
    problem = _Reader(drawn.copy(), text, deadline).read()
    if diagram and (aliases := find_aliases(drawn.figure, problem)):
        problem = _Reader(
            read_diagram(diagram, reserved or question, unit, aliases), text, deadline
        ).read()
        for old, new in aliases.items():
            problem.assume(f"No point is labelled {new}, so it is taken to be the point {old}.")
    problem.places = places
    return problem


def _unit(diagram: Diagram | None, text: str) -> str | None:
    """The unit of the answer: the one asked for, or else the first that is used."""
    tokens = tokenise(text)
    asked = [b for a, b in zip(tokens, tokens[1:], strict=False) if a[:2] == ("BREAK", "in")]
    labels = [s.text for s in (diagram.symbols if diagram else ()) if s.role in ("len", "area")]
    printed = [token for label in labels for token in value_tokens(label)]
    units = (t.value.removesuffix("²") for t in asked + tokens + printed if t.kind == "UNIT")
    return next((unit for unit in units if unit in METRES), None)


class _Reader:
    """Tries each clause on a copy of the problem, and keeps the copy if the clause makes sense."""

    def __init__(self, problem: Problem, text: str, deadline: Deadline) -> None:
        self.problem, self.text, self.deadline = problem, text, deadline
        self.tokens = tokenise(text, problem.figure.at.keys() - problem.figure.unlabelled)

    def read(self) -> Problem:
        asked: list[_Run] = []
        failed: list[list[Token]] = []
        for run in self._runs():
            if run.lead == "PROVE":
                asked.append(run)
                continue
            size = _goal_size(run.tokens) if run.lead == "FIND" else 0
            asked += [_Run("FIND", run.tokens[:size])] if size else []
            failed += [tokens for tokens, _ in self._clauses(run.tokens[size:], state)]
        complaints = [c for tokens in failed for c in self._clauses(tokens, state)]
        for run in asked:
            complaints += self._clauses(
                run.tokens, self._find if run.lead == "FIND" else self._prove
            )
        shapes.settle_vague_shapes(self.problem)
        bind_letters(self.problem)
        for tokens, why in complaints:
            words = self._words(tokens)
            self.problem.unread.append(f"“{words}” was not understood{': ' * bool(why)}{why}.")
        self.problem.is_misread = bool(complaints)
        return self.problem

    def _runs(self) -> Iterator[_Run]:
        lead, start = "", 0
        for n, token in enumerate([*self.tokens, Token("STOP", "", 0, 0)]):
            if token.kind == "CONVENTION":
                self.problem.conventions |= {token.value}
            if token.kind in _CUTS:
                yield from _with_blank(lead, self.tokens[start:n])
                lead, start = token.kind, n + 1

    def _clauses(
        self, tokens: list[Token], read: Callable[[Problem, Clause], None]
    ) -> list[tuple[list[Token], str]]:
        """Read the longest clauses that make sense. Returns the pieces that don't, with why."""
        failed: list[tuple[list[Token], str]] = []
        while tokens := _trimmed(tokens):
            ends = [n for n, token in enumerate(tokens[:_MAX_CLAUSE]) if token.kind == "AND"]
            ends += [len(tokens)] if len(tokens) <= _MAX_CLAUSE or not ends else []
            why = ""
            for end in reversed(ends):
                try:
                    self._attempt(tokens[:end], read)
                    break
                except NotUnderstood as error:
                    why = str(error)
            else:
                failed.append((tokens[:end], why))
            tokens = tokens[end:]
        return failed

    def _attempt(self, tokens: list[Token], read: Callable[[Problem, Clause], None]) -> None:
        if len(tokens) > _MAX_CLAUSE:
            raise NotUnderstood("it is too long")
        self.deadline.check()
        clause = parse_clause(tokens)
        if read is state and not _is_one_clause(clause, tokens):
            raise NotUnderstood
        trial = self.problem.copy()
        self.words = self._words(tokens)
        read(trial, clause)
        if read is state:
            trial.sentences += _restated(self.problem, trial, self.words)
        self.problem = trial

    def _find(self, problem: Problem, clause: Clause) -> None:
        for link in clause.links:
            if link.word not in ("at", "on"):
                raise NotUnderstood
            refer_all(problem, link.objects)
        for value in amounts(problem, clause.subjects):
            is_plain = isinstance(value, Quantity) and len(clause.subjects) > 1
            words = write(value, problem.figure) if is_plain else self.words
            problem.goals.append(Goal(words, value))

    def _prove(self, problem: Problem, clause: Clause) -> None:
        shapes.settle_vague_shapes(problem)
        givens, problem.givens = problem.givens, []
        state(problem, clause)
        shapes.settle_vague_shapes(problem)
        claims = tuple(given.fact for given in problem.givens if given.source != "drawn")
        if not claims:
            raise NotUnderstood
        problem.givens = givens
        problem.goals.append(Goal(self.words, claims=claims))

    def _words(self, tokens: list[Token]) -> str:
        """The text of some tokens, with the article before them and the degree sign after."""
        start, end = tokens[0].start, tokens[-1].end
        start -= 4 * (self.text[max(0, start - 4) : start].lower() == "the ")
        words = self.text[start : end + (self.text[end : end + 1] == "°")]
        return re.sub(r"(?<=[∠△⊙⌒▱]) |(?<=\bm) (?=[∠⌒])", "", words).strip()


def _with_blank(lead: str, tokens: list[Token]) -> Iterator[_Run]:
    """A run, with `X is ( )` turned into `find X`."""
    tokens = _trimmed(tokens)
    if tokens and tokens[-1].kind == "UNIT":
        if len(tokens) == 1:
            return
        tokens = tokens[:-1] if tokens[-2].kind == "BLANK" else tokens
    has_blank = bool(tokens) and tokens[-1].kind == "BLANK"
    asking = tokens[:-1] if has_blank else tokens
    has_link = bool(asking) and asking[-1].value in ("is", "=")
    if not (has_blank or has_link):
        yield _Run(lead, tokens)
        return
    asking = asking[:-1] if has_link else asking
    links = [n for n, token in enumerate(asking) if token.kind == "LINK"]
    commas = [n for n, token in enumerate(asking) if token.kind == "AND" and n > max([-1, *links])]
    cut = commas[0] if links and commas else 0
    yield _Run("", asking[:cut])
    yield _Run("FIND", _trimmed(asking[cut:]))


def _goal_size(tokens: list[Token]) -> int:
    """How many tokens after `find` name the goal, the rest being givens."""
    link = next((n for n, token in enumerate(tokens) if token.kind == "LINK"), None)
    if link is None:
        return len(tokens)
    commas = [n for n, token in enumerate(tokens[:link]) if token.kind == "AND"]
    return commas[0] if commas else len(tokens)


def _trimmed(tokens: list[Token]) -> list[Token]:
    """Tokens without the commas and colons at either end."""
    kept = [n for n, token in enumerate(tokens) if token.kind not in ("AND", "COLON")]
    return tokens[kept[0] : kept[-1] + 1] if kept else []


def _is_one_clause(clause: Clause, tokens: list[Token]) -> bool:
    """Whether a parse didn't swallow a neighbour, as in `△ABC, AB = 3` or `AB = 3, BC = 4`."""
    if not clause.links:
        return len(clause.subjects) == 1
    nouns = [phrase.noun if isinstance(phrase, Thing) else "" for phrase in clause.subjects]
    shapes_named = [noun in (*shapes.SHAPE_NOUNS, "circle") for noun in nouns]
    if any(shapes_named) and not all(shapes_named):
        return False
    first = clause.links[0]
    if len(nouns) > 1 and first.word in ("=", "parallel", "perpendicular", "congruent", "similar"):
        return len(first.objects) != 1
    links = [n for n, token in enumerate(tokens) if token.kind == "LINK" and token.value != "at"]
    return all(token.kind != "AND" for token in tokens[links[0] : links[-1]]) if links else True


def _restated(before: Problem, after: Problem, words: str) -> list[str]:
    """A clause as the facts that it gave or, where they don't say it all, in its own words."""
    facts = [given.fact for given in after.givens[len(before.givens) :] if given.source != "drawn"]
    named = {name for fact in facts for name in names_in(fact)}
    is_whole = (
        after.vague == before.vague
        and after.assumptions == before.assumptions
        and not named & (after.figure.unlabelled | after.figure.unplaced)
        and after.unit is None
    )
    if facts and is_whole:
        return [f"{say(fact, after.figure)}." for fact in facts]
    return [f"{words[0].upper() if words[:4].isalpha() else words[0]}{words[1:]}."]
