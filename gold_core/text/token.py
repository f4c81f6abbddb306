"""The record of one token."""

import re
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
