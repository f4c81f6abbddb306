"""Prose that makes no claim: what a student says that they do, and the names that they coin."""

import re

from gold_core.checking.reading.lines import Clause
from gold_core.checking.reading.terms import Letters
from gold_core.statement.tokens import POINT_NAME
from gold_core.statement.vocabulary import WORDS

_DOING = re.compile(
    r"(?i)\b(?:use|using|apply|add|subtract|divide|multiply|cross|solve|simplify|substitut\w+|plug|put"
    r"|combine|collect|expand|factor\w*|rearrange|take|round\w*|draw|drop|join|connect|extend|split"
    r"|set|find|need|want|look|let|call|label|check|done|qed|proof|prove|statements?|solution|working"
    r"|pythag\w*|theorem|rule|law|formula|soh\w*|cah|toa|trig\w*|reject\w*|negative|positive)\b"
)
_TOPICS = frozenset(word for word in WORDS if len(word) > 4)
_DRAWING = re.compile(r"(?i)\b(?:draw|drop|extend|construct|mark|name)\b")


def is_narration(line: str) -> bool:
    """Whether a line in which no claim was found only tells of the work, and so has been read."""
    if re.search("[=≈≅∼∥⊥]", line) and not re.search(r"(?i)\b(?:prove|show)\b", line):
        return False
    if _DOING.search(line):
        return True
    has_labels = re.search(r"(?<![\d-])\d+(?![\d°]*-\d)|[A-Z]{2}", line)
    return not has_labels and not _TOPICS.isdisjoint(re.findall("[a-z]+", line.lower()))


def new_names(clause: Clause, letters: Letters) -> set[str]:
    """The points and letters to which a clause may give a meaning other than the problem's."""
    text = clause.text
    if not clause.is_definition and not _DRAWING.search(text):
        return set()
    alone = re.findall(rf"(?<![\w∠⌒△])({POINT_NAME.pattern})(?= (?:be|is)\b|$)", text)
    if shape := re.search(
        r"(?:triangle|vertices|corners|it|figure|shape) (?:be )?([A-Z]{3,})", text
    ):
        alone += POINT_NAME.findall(shape[1])
    is_renaming = clause.is_definition and re.match(r"([a-z]) (?:be|=) (?:the )?[a-z]{3}", text)
    return {
        *alone,
        *([is_renaming[1]] if is_renaming and is_renaming[1] in letters.variables else []),
    }
