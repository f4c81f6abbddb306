"""A text that remembers, through every change, where each of its characters was typed."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NamedTuple

from gold_core.problem.facts import Span


class Traced(NamedTuple):
    """A text, and for each of its characters the span of the original that it came from."""

    text: str
    origins: tuple[Span, ...]

    @classmethod
    def of(cls, original: str) -> Traced:
        """A text as it was typed."""
        return cls(original, tuple((n, n + 1) for n in range(len(original))))

    def origin(self, start: int, end: int) -> Span:
        """The span of the original that some characters came from."""
        return self.origins[start][0], self.origins[end - 1][1]

    def sub(
        self, pattern: str | re.Pattern[str], new: str | Callable[[re.Match[str]], str]
    ) -> Traced:
        """The text as `re.sub` would leave it."""
        changes = (
            (*match.span(), match.expand(new) if isinstance(new, str) else new(match))
            for match in re.finditer(pattern, self.text)
        )
        return self.spliced(*changes)

    def spliced(self, *changes: tuple[int, int, str]) -> Traced:
        """The text with new characters between each start and end. These must be in order."""
        if not changes:
            return self
        text, at = [], 0
        origins: list[Span] = []
        for start, end, new in changes:
            if new != self.text[start:end]:
                first = min(start, len(self.text) - 1)
                text += [self.text[at:start], new]
                origins += self.origins[at:start]
                origins += [self.origin(first, max(end, first + 1))] * len(new)
                at = end
        return Traced("".join(text) + self.text[at:], (*origins, *self.origins[at:]))
