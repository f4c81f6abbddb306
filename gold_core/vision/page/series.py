"""Problems' numbers that only show as a series: A1, A2, B1; 1.1, 1.2; 1a, 1b; (1), (2); 1, 2."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from string import ascii_lowercase

from gold_core.vision.page.blocks import asks
from gold_core.vision.page.lines import TextLine
from gold_core.vision.page.prose import is_sentence, number_of

_END = r"[.):]?(?= [A-Z(]|$)"
_LETTERED = re.compile(rf"([A-H])\.?([1-9]\d?){_END}")
_DOTTED = re.compile(rf"([1-9])\.([1-9]\d?){_END}")
_PARTED = re.compile(rf"(?:Q ?)?([1-9]\d?)([a-h]){_END}")
_COUNTED = [re.compile(form) for form in (rf"()\(([1-9]\d?)\){_END}", rf"()([1-9]\d?){_END}")]
_IN_LINE, _APART = 0.3, 4  # in line heights


@dataclass(frozen=True, eq=False)
class _Mark:
    """What may number a problem: its group, its place in that, and the words after it."""

    line: TextLine
    name: str
    group: int
    place: int
    rest: str


def with_series(lines: Sequence[TextLine]) -> list[TextLine]:
    """The lines, with each such number spelt as a plain one, or as a part."""
    lines = list(lines)
    for form in (_LETTERED, _DOTTED, _PARTED, *_COUNTED):
        marks = _series([_mark(m, line) for line in lines if (m := form.match(line.text))], lines)
        if form in _COUNTED and not _is_only_numbering(marks, lines):
            continue
        spelt = {id(mark.line): _spelt(mark, form, lines) for mark in marks}
        lines = [spelt.get(id(line), line) for line in lines]
    return lines


def _mark(match: re.Match[str], line: TextLine) -> _Mark:
    group, place = (int(p, 36) - 9 if p.isalpha() else int(p or 0) for p in match.groups())
    return _Mark(line, match[0].rstrip(".):"), group, place, line.text[match.end() :])


def _series(marks: list[_Mark], lines: list[TextLine]) -> list[_Mark]:
    """The marks that open sentences, or else those that head the cells of a grid."""
    if not any(is_sentence(line.text) for line in lines):
        return []
    opening = [mark for mark in marks if _opens_sentence(mark, lines)]
    if _runs_on(opening) or any(m.name[0].isalpha() and asks(m.rest) for m in opening):
        return [m for m in marks if m in opening or any(_in_line(m, o) for o in opening)]
    placed = [m for m in marks if any(_in_line(m, other) for other in marks if other is not m)]
    heads = [mark for mark in placed if not mark.rest and _is_clear(mark, lines)]
    heads.sort(key=lambda mark: (mark.group, mark.place))
    is_grid = len(heads) > 2 and _runs_on(heads, all) and _heads_cells(heads, lines)
    return heads if is_grid else []


def _runs_on(marks: list[_Mark], enough: Callable[..., bool] = any) -> bool:
    steps = list(pairwise(sorted((mark.group, mark.place) for mark in marks)))
    follow = [after in ((group, place + 1), (group + 1, 1)) for (group, place), after in steps]
    return enough(follow) and any(after[0] == before[0] for before, after in steps)


def _opens_sentence(mark: _Mark, lines: list[TextLine]) -> bool:
    """Whether one starts just after it or under it."""
    own, height = mark.line, mark.line.height
    if mark.rest:
        return is_sentence(mark.rest)
    return any(
        (abs(drop) < 0.5 and 0 < line.box[0] - own.box[2] < 2.5 * height)
        or (0.5 < drop < 1.6 and abs(line.box[0] - own.box[0]) < _IN_LINE * height)
        for line in lines
        if line.text[:1].isupper() and is_sentence(line.text)
        for drop in [(line.level - own.level) / height]
    )


def _in_line(one: _Mark, other: _Mark) -> bool:
    apart = abs(one.line.box - other.line.box)[:2] / one.line.height
    return bool(apart.min() < _IN_LINE and apart.max() > _APART) and one.name != other.name


def _is_clear(mark: _Mark, lines: list[TextLine]) -> bool:
    """Whether it is in a row that starts at the margin, as no figure's labels do."""
    margin = min(line.box[0] for line in lines if is_sentence(line.text))
    reach = _IN_LINE * mark.line.height
    return any(
        abs(line.level - mark.line.level) < reach and line.box[0] < margin + mark.line.height
        for line in lines
        if len(line.text) < 6
    )


def _heads_cells(heads: list[_Mark], lines: list[TextLine]) -> bool:
    """Whether each has labels of its own, below it and on its right."""
    rest = [line for line in lines if all(line is not head.line for head in heads)]
    owners = set()
    for line in (line for line in rest if not is_sentence(line.text)):
        before = [head for head in heads if (head.line.box[:2] < line.box[:2]).all()]
        owners |= {max(before, key=lambda head: head.line.box[:2].sum())} if before else set()
    return len(owners) == len(heads)


def _is_only_numbering(marks: list[_Mark], lines: list[TextLine]) -> bool:
    """Beneath another number or some givens, these count a problem's parts or its choices."""
    if not marks or any(number_of(line.text) for line in lines):
        return False
    top = min(mark.line.box[1] for mark in marks)
    above = [line.text for line in lines if line.level < top and is_sentence(line.text)]
    stems = [text for text in above if asks(text) or re.search(r"[.:,]$|=", text)]
    is_asked = bool(stems) or all(asks(mark.rest) for mark in marks)
    return is_asked and all(re.fullmatch(r"\D* each \D*", stem) for stem in stems)


def _spelt(mark: _Mark, form: re.Pattern[str], lines: list[TextLine]) -> TextLine:
    letter = ascii_lowercase[(mark.place - 1) % 26]
    if form is _PARTED:
        return replace(mark.line, text=f"{mark.group}({letter}){mark.rest}")
    if form is _DOTTED and any(number_of(line.text) == str(mark.group) for line in lines):
        return replace(mark.line, text=f"({letter}){mark.rest}")
    number = 100 * mark.group + mark.place
    return replace(mark.line, text=f"{number}.{mark.rest}", name=mark.name * bool(mark.group))
