"""Where a run of tokens may be cut into clauses."""

from itertools import pairwise, takewhile

from gold_core.reading.plane import shapes
from gold_core.reading.plane.rephrasing import Pieces
from gold_core.text.grammar import Clause, Thing
from gold_core.text.phrases import SIZED
from gold_core.text.sentences import Run, trimmed
from gold_core.text.token import Token

_OF_SIZES = ("NUMBER", "UNIT", "AND")
_SYMMETRIC = ("=", "parallel", "perpendicular", "congruent", "similar")


def topics_of(run: Run) -> Pieces:
    """The noun phrase that a run's sentence opens with, and the last before the run's `with`."""
    found: Pieces = []
    for n, token in enumerate(run.sentence):
        opens = n == 0 or run.sentence[n - 1].value in ("if", "let", "given", "suppose", "then")
        if opens and token.start <= run.tokens[0].start:
            phrase = takewhile(lambda t: t.kind not in ("LINK", "BREAK"), run.sentence[n:])
            found.append(trimmed(list(takewhile(lambda t: t.start < run.tokens[-1].start, phrase))))
    topics = [_before_a_second_noun(phrase) for phrase in found[::-1] if phrase]
    circles = [token for token in run.sentence if token[:2] == ("NOUN", "circle")]
    return topics[:1] + [circles[:1]] * bool(circles)


def _before_a_second_noun(phrase: list[Token]) -> list[Token]:
    """`circles A and B`, of `circles A and B and radii`."""
    ends = (n for n, (a, b) in enumerate(pairwise(phrase)) if a.kind == "AND" and b.value in SIZED)
    return phrase[: next(ends, None)]


def stands_alone(piece: list[Token], rest: list[Token]) -> bool:
    """Whether a piece can be more than a part of a list."""
    if any(token.kind == "LINK" for token in piece):
        return True
    has_noun = any(token.kind in ("NOUN", "NOUNS") for token in piece)
    if piece[0].kind == "NOUNS":
        return [token.kind for token in rest[:3]] == ["AND", "NOUNS", "LINK"]
    return has_noun and (not rest or rest[0].value == ",")


def between_links(tokens: list[Token]) -> list[list[Token]]:
    """The subjects, and then each link with its objects."""
    links = [n for n, token in enumerate(tokens) if token.kind == "LINK"]
    return [tokens[start:end] for start, end in pairwise([0, *links, len(tokens)])]


def failed_length(tokens: list[Token], ends: list[int]) -> int:
    """How much to give up on: `X and Y are …` goes as a whole, lest Y take the verb alone."""
    link = next((n for n, token in enumerate(tokens) if token.kind == "LINK"), 0)
    is_list = tokens[link].value not in _SYMMETRIC and all(
        token.value != "," for token in tokens[:link]
    )
    return next((end for end in ends if end > link), ends[0]) if is_list else ends[0]


def is_one_clause(clause: Clause, tokens: list[Token], is_plural: bool) -> bool:
    """Whether a parse didn't swallow a neighbour, as in `△ABC, AB = 3` or `AB = 3, BC = 4`."""
    if not clause.links:
        return len(clause.subjects) == 1
    if not clause.subjects:
        return _has_no_list_between_links(tokens)
    nouns = [phrase.noun if isinstance(phrase, Thing) else "" for phrase in clause.subjects]
    shapes_named = [noun in (*shapes.SHAPE_NOUNS, "circle") for noun in nouns]
    first = clause.links[0]
    subjects = between_links(tokens)[0]
    is_pair = first.word in ("intersects", "touches") and all(t.value != "," for t in subjects)
    if any(shapes_named) and not all(shapes_named) and not is_pair:
        return False
    if len(nouns) > 1 and first.word in _SYMMETRIC and len(first.objects) == 1 and not is_plural:
        return False
    joints = [token.value for token in subjects if token.kind == "AND"]
    if first.word == "is" and set(joints) == {","} and not is_plural and all(nouns):
        return False  # with right angle C, angle B is 63°
    if ("and", ",") in pairwise(joints) and joints[-1] == ",":
        return False  # bases AB and CD, AB = 22
    return _has_no_list_between_links(tokens)


def _has_no_list_between_links(tokens: list[Token]) -> bool:
    """Only the last link may have a list, or the one before `at`, or `at` in `at P and Q to ⊙O`."""
    links = [n for n, token in enumerate(tokens) if token.kind == "LINK" and token.value != "at"]
    inner = tokens[links[0] : links[-1]] if links else []
    words = [tokens[n].value for n in links]
    if links and tokens[links[-1]].value == "touches":
        inner = list(takewhile(lambda token: token.value != "at", inner))
    return all(
        part[0].value == "into"
        or all(token.kind != "AND" for token in part)
        or (part[0].value == "makes angle" and part[-1].kind == "NUMBER")
        or (part[0].value == "is" and part[-1].kind in ("NUMBER", "UNIT") and "into" in words)
        or (words == ["is", "away from"] and all(t.kind in _OF_SIZES for t in part[1:]))
        for part in between_links(inner)[1:]
    )
