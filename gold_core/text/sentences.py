"""Cutting a question's tokens into runs, each giving facts or asking for something."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from gold_core.text.token import Token

Purpose = Literal["give", "qualify", "aside", "aim", "find", "prove", "trust", "have"]
_CUTS = ("STOP", "BREAK", "FIND", "PROVE", "JOIN", "AIM", "CONVENTION")
_SHAPE_THEN_SUBJECT = re.compile(r"(?:MODIFIER )*NOUN NAME(?= (?:NOUN|NAME|MODIFIER))")
_OF_A_LIST = ("sum", "product", "ratio", "composite")  # whose commas part no clauses
_IN_A_SUM: tuple[str, ...] = (
    "NUMBER",
    "VARIABLE",
    "PLUS",
    "MINUS",
    "TIMES",
    "OVER",
    "POWER",
    "ROOT",
    "PI",
    "UNIT",
)
_IN_A_SUM += ("OPEN", "CLOSE", "COLON", "PERCENT", "FUNCTION", "NAME", "NOUN", "OF")


class Run(NamedTuple):
    """Tokens between two cutting words, in the sentence that they belong to.

    A run that `qualifies` follows a goal in its sentence, and an `aside` stands in brackets: both
    may change what is asked for. An `aim` says what someone wants to measure. One to `trust` holds
    a convention, such as that what looks tangent is. Things that `have` something are given
    together, as what follows is said of them all.
    """

    purpose: Purpose
    tokens: list[Token]
    sentence: list[Token]

    @property
    def lead(self) -> str:
        """The word that brings it in."""
        before = self.sentence[: self.sentence.index(self.tokens[0])]
        return before[-1].value if before else ""

    @property
    def is_interposed(self) -> bool:
        """Whether `with` brings it in after a subject that has no verb yet."""
        before = self.sentence[: self.sentence.index(self.tokens[0])]
        if not before[1:] or self.lead not in ("with", "whose", "in which"):
            return False
        return all(token.kind not in ("LINK", "BREAK") for token in before[:-1])


def runs(tokens: list[Token]) -> list[Run]:
    """The runs of a question, in order."""
    found: list[Run] = []
    for sentence, asides in _sentences(tokens):
        found += [Run(purpose, run, sentence) for purpose, run in _cut(sentence)]
        for aside in asides:
            found += [Run("aside" if p == "give" else p, run, aside) for p, run in _cut(aside)]
    return found


def _sentences(tokens: list[Token]) -> Iterator[tuple[list[Token], list[list[Token]]]]:
    """Each sentence, and what it has in brackets that is no part of a sum."""
    sentence: list[Token] = []
    asides: list[list[Token]] = []
    opened: list[int] = []
    for token in tokens:
        if token.kind == "STOP" and not opened:
            yield sentence, asides
            sentence, asides = [], []
            continue
        opened += [len(sentence)] * (token.kind == "OPEN")
        sentence.append(token)
        if token.kind == "CLOSE" and opened:
            start = opened.pop()
            inner = sentence[start + 1 : -1]
            if (
                start == 0
                and inner[-1:]
                and inner[-1].kind == "STOP"
                or any(other.kind not in _IN_A_SUM for other in inner)
            ):
                asides.append(inner)
                del sentence[start:]
    yield sentence, asides


def _cut(sentence: list[Token]) -> Iterator[tuple[Purpose, list[Token]]]:
    lead, start, has_goal = Token("STOP", "", 0, 0), 0, False
    for n, token in enumerate([*sentence, lead]):
        if token.kind in _CUTS:
            end = start_of_subject(sentence, n) if token.value == "have" else n
            for purpose, run in _led(lead, trimmed(sentence[start:end])):
                if run:
                    yield "qualify" if has_goal and purpose == "give" else purpose, run
                    has_goal |= purpose == "find"
            if owners := trimmed(sentence[end:n]):
                yield "have", owners
            if token.kind == "CONVENTION":
                yield "trust", [token]
            lead, start = token, n + 1


def start_of_subject(tokens: list[Token], verb: int) -> int:
    """Where the subject of a verb starts: after the clause before it, or after `in △ABC,`."""
    start = next((n + 1 for n in reversed(range(verb)) if tokens[n].kind in _CUTS), 0)
    said = [n for n in range(start, verb) if tokens[n].kind == "LINK"]
    joints = [n for n in range(max([start, *said]), verb) if tokens[n].kind == "AND"]
    commas = [n for n in joints if tokens[n].value == ","]
    if said:
        return (commas or joints or [verb - 1])[0] + 1
    is_led = start > 0 and tokens[start - 1].value == "in"
    return commas[0] + 1 if commas and (is_led or commas[0] == start) else start


def end_of_stretch(tokens: list[Token], start: int) -> int:
    """Where the next comma or cutting word stands."""
    ends = (n for n, t in enumerate(tokens[start:], start) if t.kind in _CUTS or t.value == ",")
    return next(ends, len(tokens))


def trimmed(tokens: list[Token]) -> list[Token]:
    """Tokens without the commas and colons at either end."""
    kept = [n for n, token in enumerate(tokens) if token.kind not in ("AND", "COLON")]
    return tokens[kept[0] : kept[-1] + 1] if kept else []


def _led(lead: Token, tokens: list[Token]) -> Iterator[tuple[Purpose, list[Token]]]:
    kinds = [token.kind for token in tokens]
    if not kinds:
        return
    if tokens[-1].kind == "BLANK" or tokens[-1].value in ("is", "="):
        yield from _with_blank(tokens)
    elif lead.kind == "FIND":
        yield from _after_find(tokens)
    elif lead.kind == "AIM":
        end = next((n for n, token in enumerate(tokens) if token.value == ","), len(tokens))
        yield from (("aim", tokens[:end]), ("give", trimmed(tokens[end:])))
    elif lead.value == "in" and (shape := _SHAPE_THEN_SUBJECT.match(" ".join(kinds))):
        size = len(shape[0].split())  # in △ABC ∠A = 50
        yield from (("give", part) for part in (tokens[:size], tokens[size:]))
    else:
        yield ("prove" if lead.kind == "PROVE" else "give", tokens)


def _with_blank(tokens: list[Token]) -> Iterator[tuple[Purpose, list[Token]]]:
    """`AB = 3, BC is ( )` asks for what stands before its last link."""
    while tokens and (tokens[-1].kind == "BLANK" or tokens[-1].value in ("is", "=")):
        tokens = tokens[:-1]
    links = [n for n, token in enumerate(tokens) if token.kind == "LINK"]
    commas = [
        n for n, token in enumerate(tokens) if token.value == "," or (token.kind == "AND" and links)
    ]
    lists = [n for n, t in enumerate(tokens) if t.value in _OF_A_LIST and n > max([-1, *links])]
    commas = [n for n in commas if n < min([len(tokens), *lists])]
    cut = next((n for n in commas[::-1] if n > max([-1, *links]) and tokens[n].value == ","), None)
    if cut is None:
        cut = next((n for n in commas if n > max([-1, *links])), 0)
    yield ("give", tokens[:cut])
    yield ("find", trimmed(tokens[cut:]))


def _after_find(tokens: list[Token]) -> Iterator[tuple[Purpose, list[Token]]]:
    """The goal after `find`, and any givens that follow it with no word of their own."""
    links = (n for n, t in enumerate(tokens) if t.kind == "LINK" and t.value != "in terms of")
    link = next(links, len(tokens))
    commas = [n for n, token in enumerate(tokens[:link]) if token.kind == "AND"]
    rest = tokens[link + 1 :]
    if tokens[0].value in ("fraction", "percentage") or rest and tokens[link].value == "bounded by":
        yield "find", tokens
    elif rest and link == 1 and tokens[0].kind == "VARIABLE" and tokens[1].value == "is":
        has_link = any(token.kind == "LINK" for token in rest)  # for what x is ABCD a rhombus?
        yield ("give", rest if has_link else [*rest[:-1], tokens[1], rest[-1]])
        yield ("find", tokens[:1])
    else:
        size = commas[0] if commas and link < len(tokens) else len(tokens)
        yield ("find", tokens[:size])
        yield ("give", tokens[size:])
