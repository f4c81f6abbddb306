"""GOLD's description, said briefly: lines and angles are called by their points.

The templates name a line in one sentence and use that name in others. Following such names is
hard for a small model, and the long sentences are slow to read.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import product

from gold_core.text.token import POINT_NAME

_POINT = re.compile(r"Point ([^\s,.]+)")
_LINE = re.compile(r"The diagram contains Line ([^\s,.]+)(.*?)(?:, In addition(.*))?$")
_CIRCLE = re.compile(r"The diagram contains Circle ([^\s,.]+)(, whose center [^,]+)?(.*)")
_NUMBERED = re.compile(r"The diagram contains Angle (\S+), which is Angle (\S+)")
_CROSSING = re.compile(
    r"Line (\S+) and Line (\S+) cross at (?:Point (\S+)|the center point (\S+) of Circle (\S+))"
)
_PERPENDICULAR = re.compile(r"Line (\S+) is perpendicular with Line (\S+) at Point (\S+)")
_ANGLE = re.compile(r"(?:∠ ?|\b[Aa]ngle )([\w']+)")
_UNSAID = re.compile(r"The diagram contains Point |Only part of Circle ")
_SHORTER = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"(?:The length of )?Line \S+ between Point (\S+) and Point ([^\s,]+)", r"\1\2"),
        (r"[Tt]he minor arc between Point (\S+) and Point (\S+) on Circle [^\s,]+", r"⌒\1\2"),
        (r"[Tt]he major arc between Point (\S+) and Point (\S+) on Circle [^\s,]+", r"major ⌒\1\2"),
        (r"[Tt]he arc clockwise from Point (\S+) to Point (\S+) on Circle [^\s,]+", r"half ⌒\1\2"),
        (r"has degree of", "is"),
        (r"has the same \w+ with", "="),
        (r"is parallel with", "∥"),
        (r"The diagram contains (?:a |the )?|Point ", ""),
    )
]


class Condenser:
    """Rewords one description, and the angles of its question. Sentences have no full stop."""

    def __init__(self, sentences: Sequence[str]) -> None:
        self._sentences = sentences
        self._lines: dict[str, list[str]] = {}
        self._rims: dict[str, list[str]] = {}
        self._numbered: dict[str, str] = {}
        for sentence in sentences:
            if line := _LINE.match(sentence):
                ends, inner = _POINT.findall(line[2]), _POINT.findall(line[3] or "")
                self._lines[line[1]] = [*ends[:1], *inner, *ends[1:]]
            elif circle := _CIRCLE.match(sentence):
                self._rims[circle[1]] = _POINT.findall(circle[3])
            elif numbered := _NUMBERED.match(sentence):
                self._numbered[numbered[1]] = numbered[2]

    def sentences(self) -> list[str]:
        """The description's brief sentences."""
        return [brief for sentence in self._sentences for brief in self._briefly(sentence)]

    def with_plain_angles(self, text: str) -> str:
        """The text with each angle called by its vertex and the nearest point of each arm."""
        return _ANGLE.sub(self._plain_angle, text)

    def _briefly(self, sentence: str) -> Iterator[str]:
        if line := _LINE.match(sentence):
            printed = "" if re.fullmatch(r"L\d+", line[1]) else f"{line[1]} "
            yield f"line {printed}{''.join(self._lines[line[1]])}"
        elif circle := _CIRCLE.match(sentence):
            centre = "".join(_POINT.findall(circle[2] or ""))
            yield f"circle {centre} through {''.join(self._rims[circle[1]])}"
        elif corners := self._right_angles(sentence):
            yield from (f"right ∠{corner}" for corner in corners)
        elif not _UNSAID.match(sentence) and not _NUMBERED.match(sentence):
            sentence = _CROSSING.sub(self._crossing, sentence)
            for pattern, replacement in _SHORTER:
                sentence = pattern.sub(replacement, sentence)
            yield self.with_plain_angles(re.sub(r"Line ([^\s,]+)", self._line, sentence))

    def _line(self, named: re.Match[str]) -> str:
        return "".join(self._lines.get(named[1], [])) or named[1]

    def _right_angles(self, sentence: str) -> list[str]:
        if not (match := _PERPENDICULAR.match(sentence)):
            return []
        one, other, vertex = match.groups()
        arms = product(self._beside(vertex, one), self._beside(vertex, other))
        return [first + vertex + last for first, last in arms]

    def _crossing(self, match: re.Match[str]) -> str:
        one, other, vertex, centre, circle = match.groups()
        if centre:
            rim = self._rims.get(circle, [])
            ends = [p for line in (one, other) for p in self._lines.get(line, []) if p in rim]
            return f"⌒{''.join(ends)}"
        first, last = ("".join(self._beside(vertex, line)[:1]) for line in (one, other))
        return f"∠{first}{vertex}{last}"

    def _beside(self, vertex: str, line: str) -> list[str]:
        """The points next to a vertex on a line. A line that isn't drawn is named by two points."""
        points = self._lines.get(line) or POINT_NAME.findall(line)
        if vertex not in points:
            return []
        at = points.index(vertex)
        return points[max(at - 1, 0) : at] + points[at + 1 : at + 2]

    def _plain_angle(self, match: re.Match[str]) -> str:
        name = self._numbered.get(match[1], match[1])
        points = POINT_NAME.findall(name)
        if "".join(points) != name:
            return match[0]
        if len(points) == 3:
            first, vertex, last = points
            return f"∠{self._towards(vertex, first)}{vertex}{self._towards(vertex, last)}"
        arms = [point for line in self._lines for point in self._beside(name, line)]
        return f"∠{arms[0]}{name}{arms[1]}" if len(arms) == 2 else f"∠{name}"

    def _towards(self, vertex: str, far: str) -> str:
        for points in self._lines.values():
            if vertex != far and vertex in points and far in points:
                at = points.index(vertex)
                return points[at + 1 if points.index(far) > at else at - 1]
        return far
