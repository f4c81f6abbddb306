"""Cutting a question's tokens into runs, each giving facts or asking for something."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from gold_core.text.tokens import Token

Purpose = Literal["give", "qualify", "find", "prove", "trust"]
_CUTS = ("STOP", "BREAK", "FIND", "PROVE", "DRAW", "EXTEND", "CONVENTION")
_QUALIFYING = ("in", "but", "with", "whose", "has", "have", "for")


class Run(NamedTuple):
    """Tokens between two cutting words.

    A run that `qualifies` follows a goal in its sentence, and may change what is asked for.
    One to `trust` holds a convention, such as that what looks tangent is.
    """

    purpose: Purpose
    tokens: list[Token]


def runs(tokens: list[Token]) -> list[Run]:
    """The runs of a question, in order."""
    found: list[Run] = []
    lead, start = Token("STOP", "", 0, 0), 0
    for n, token in enumerate([*tokens, lead]):
        if token.kind in _CUTS:
            follows_goal = bool(found) and found[-1].purpose in ("find", "qualify")
            for run in (run for run in _led(lead, trimmed(tokens[start:n])) if run.tokens):
                qualifies = follows_goal and lead.value in _QUALIFYING and run.purpose == "give"
                found.append(Run("qualify", run.tokens) if qualifies else run)
            found += [Run("trust", [token])] if token.kind == "CONVENTION" else []
            found += [Run("give", [])] if token.kind == "STOP" else []
            lead, start = token, n + 1
    return [run for run in found if run.tokens]


def trimmed(tokens: list[Token]) -> list[Token]:
    """Tokens without the commas and colons at either end."""
    kept = [n for n, token in enumerate(tokens) if token.kind not in ("AND", "COLON")]
    return tokens[kept[0] : kept[-1] + 1] if kept else []


def _led(lead: Token, tokens: list[Token]) -> Iterator[Run]:
    kinds = [token.kind for token in tokens]
    if kinds in ([], ["UNIT"]):
        return
    tokens = tokens[:-1] if kinds[-2:] == ["BLANK", "UNIT"] else tokens
    if tokens[-1].kind == "BLANK" or tokens[-1].value in ("is", "="):
        yield from _with_blank(tokens)
    elif lead.kind == "FIND":
        yield from _after_find(tokens)
    elif lead.kind == "EXTEND":
        yield Run("give", _as_extension(lead, tokens))
    elif (
        lead.value == "in" and kinds[:2] == ["NOUN", "NAME"] and kinds[2:3] in (["NOUN"], ["NAME"])
    ):
        yield from (Run("give", part) for part in (tokens[:2], tokens[2:]))  # in △ABC ∠A = 50
    else:
        yield Run("prove" if lead.kind == "PROVE" else "give", tokens)


def _with_blank(tokens: list[Token]) -> Iterator[Run]:
    """`AB = 3, BC is ( )` asks for what stands before its last link."""
    while tokens and (tokens[-1].kind == "BLANK" or tokens[-1].value in ("is", "=")):
        tokens = tokens[:-1]
    links = [n for n, token in enumerate(tokens) if token.kind == "LINK"]
    commas = [
        n for n, token in enumerate(tokens) if token.value == "," or (token.kind == "AND" and links)
    ]
    cut = next((n for n in commas[::-1] if n > max([-1, *links]) and tokens[n].value == ","), None)
    if cut is None:
        cut = next((n for n in commas if n > max([-1, *links])), 0)
    yield Run("give", tokens[:cut])
    yield Run("find", trimmed(tokens[cut:]))


def _after_find(tokens: list[Token]) -> Iterator[Run]:
    """The goal after `find`, and any givens that follow it with no word of their own."""
    links = (n for n, t in enumerate(tokens) if t.kind == "LINK" and t.value != "in terms of")
    link = next(links, len(tokens))
    commas = [n for n, token in enumerate(tokens[:link]) if token.kind == "AND"]
    rest = tokens[link + 1 :]
    if rest and link == 1 and tokens[0].kind == "VARIABLE" and tokens[1].value == "is":
        has_link = any(token.kind == "LINK" for token in rest)  # for what x is ABCD a rhombus?
        yield Run("give", rest if has_link else [*rest[:-1], tokens[1], rest[-1]])
        yield Run("find", tokens[:1])
    else:
        size = commas[0] if commas and link < len(tokens) else len(tokens)
        yield Run("find", tokens[:size])
        yield Run("give", tokens[size:])


def _as_extension(lead: Token, tokens: list[Token]) -> list[Token]:
    """`extend AB to D` as `the extension of AB passes through D`."""
    if [token.kind for token in tokens[:2]] not in (["NAME", "TO"], ["NAME", "LINK"]):
        return tokens
    words = [lead._replace(kind="NOUN", value="extension"), lead._replace(kind="OF"), tokens[0]]
    rest = tokens[2:] if tokens[1].kind == "TO" else tokens[1:]
    is_linked = bool(rest) and rest[0].kind == "LINK"
    return words + ([] if is_linked else [tokens[1]._replace(kind="LINK", value="through")]) + rest
