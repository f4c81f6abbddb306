"""Everyday things that take a shape's name: `a triangular sail`, and later just `the sail`."""

import re

from gold_core.problem.polygons import POLYGON_SIDES
from gold_core.text.plain import is_plain_word
from gold_core.text.token import Token
from gold_core.text.vocabulary import SETTINGS

_SHAPES = (*POLYGON_SIDES, "circle", "semicircle", "sector")
_ADJECTIVE_ENDINGS = ("ar", "al", "square", "shaped")
_MOST_WORDS = 2
_OF_LAND = "of land"
_NOT_NOUNS = ("ed", "ing", "ly", "curve", "bend", "track", "loop")  # the last may not be straight
_DETERMINER = re.compile(r"\b(?:[Tt]he|[Aa]n?|of|from|to|at|between|far is|two|three|four) $")


def with_things_named(tokens: list[Token], text: str) -> list[Token]:
    """Tokens in which a thing's own words stand for the shape that an adjective gave it."""
    shapes: dict[str, Token] = {}
    named: list[Token] = []
    left = 0
    for token in tokens:
        word, last = text[token.start : token.end].lower(), named[-1] if named else None
        is_open = token.kind == "UNKNOWN" or (token.kind == "NOUN" and SETTINGS.get(word) == "")
        if (
            last
            and last.kind == "NOUN"
            and last.value in POLYGON_SIDES
            and word in ("tile", "tiles")
        ):
            named[-1] = last._replace(kind="NOUNS" if word == "tiles" else "NOUN", end=token.end)
            continue
        if last and last.value in _SHAPES and text[token.start :].startswith(_OF_LAND):
            named[-1] = last._replace(end=token.start + len(_OF_LAND))
        if named and token.end <= named[-1].end and token.start > named[-1].start:
            continue
        if last and left and is_open and is_plain_word(word) and not word.endswith(("ed", "ing")):
            shapes[word], left = last, left - 1
            named[-1] = last._replace(end=token.end)
        elif is_open and word in shapes:
            if last and last.value == shapes[word].value:
                named.pop()
            named.append(shapes[word]._replace(start=token.start, end=token.end))
            left = 0
        else:
            is_adjective = token.value in _SHAPES and word.endswith(_ADJECTIVE_ENDINGS)
            left = _MOST_WORDS * (token.kind == "NOUN" and is_adjective)
            named.append(token)
    return named


def with_letters_for_things(tokens: list[Token], text: str) -> list[Token]:
    """Tokens without the plain noun of `village A` or `the girder AB`. Alone, it means that."""
    names: dict[str, Token] = {}
    named: list[Token] = []
    for token, after in zip(tokens, [*tokens[1:], None], strict=False):
        word = text[token.start : token.end].lower()
        is_a_noun = (
            token.kind == "UNKNOWN" and is_plain_word(word) and not word.endswith(_NOT_NOUNS)
        )
        if is_a_noun and after and after.kind == "NAME" and _is_determined(text[: token.start]):
            names[word] = after if word not in names else token
            named.append(token.read_as("FILLER"))
        elif is_a_noun and word in names and not (after and after.kind == "NAME"):
            named.append(token.read_as(*names[word][:2]))
        else:
            named.append(token)
    return named


def _is_determined(before: str) -> bool:
    """Whether a noun must come next."""
    return bool(_DETERMINER.search(before[-12:]))
