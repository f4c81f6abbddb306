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
