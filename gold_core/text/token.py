"""The record of one token, and what the passes over tokens share."""

import re
from collections.abc import Callable
from typing import NamedTuple

POINT_NAME = re.compile(r"[A-Z](?:\d+|'+)?")


class Token(NamedTuple):
    """A part of speech, its meaning, and where in the text it stands."""

    kind: str
    value: str
    start: int
    end: int

    def read_as(self, kind: str, value: str | None = None) -> "Token":
        """The same characters as another part of speech, and perhaps with another meaning."""
        return self._replace(kind=kind, value=self.value if value is None else value)


EDGE = Token("STOP", "", -1, -1)  # what stands before the first token, and after the last
Pass = Callable[[list[Token], int], list[Token] | None]  # None where it doesn't apply


def nth(tokens: list[Token], n: int) -> Token:
    """The token in a place, which may be past either end."""
    return tokens[n] if 0 <= n < len(tokens) else EDGE


def neighbours(tokens: list[Token], n: int) -> tuple[Token, Token, Token]:
    """A token, with the one before it and the one after."""
    return nth(tokens, n - 1), tokens[n], nth(tokens, n + 1)


def after_passes(tokens: list[Token], *passes: Pass) -> list[Token]:
    """Tokens once each pass has been tried at every place, from the last to the first."""
    for rewrite in passes:
        for n in reversed(range(len(tokens))):
            tokens = (rewrite(tokens, n) if n < len(tokens) else None) or tokens
    return tokens
