"""Telling a page's running text from its figure's labels, and dividing it among the problems."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from gold_core.vision.image.ink import Floats
from gold_core.vision.page.ocr import TextLine

ASKING = re.compile(r"(?i)\b(?:find|prove|what|which|solve|calculate|determine|given)|求")
NUMBER = re.compile(r"(?:(?:Question|Problem|Exercise|Q) ?\d{1,3}[.):]?|\d{1,3}[.)、．])(?!\d)\s*")
CHOICE = re.compile(r"(?:^|(?<=\s))(?:[(（]([A-Ea-e])[)）]|([A-Ea-e])\)|([A-E])[.．、])\s*")

_WORD = re.compile(r"\b[A-Za-z][a-z]+\b")
_HAN = re.compile(r"[\u3040-\u9fff]")
_LABEL_WORDS = re.compile(
    r"(?i)area|perimeter|square|sq|units?|feet|ft|inches|in|yards|yd|miles|mi|[a-z]*met[er]+s|[ckm]m"
)
_ENDED = re.compile(r"[.?!。？)）]$")
_LONGEST_LABEL = 7  # in its own heights


@dataclass
class Exercise:
    """A problem's paragraphs in reading order. `corner` is where its number stands."""

    corner: Floats | None = None
    paragraphs: list[list[TextLine]] = field(default_factory=list)


def is_sentence(text: str) -> bool:
    """Whether a line says more than any label would."""
    words = [word for word in _WORD.findall(text) if not _LABEL_WORDS.fullmatch(word)]
    return bool(ASKING.search(text)) or len(words) >= 3 or len(_HAN.findall(text)) >= 4


def paragraphs_of(lines: Sequence[TextLine]) -> list[list[TextLine]]:
    """The running text: sentences, numbers and choices, with the lines that continue them."""
    paragraphs: list[list[TextLine]] = []
    for line in _in_reading_order(lines):
        continued = (one for one in reversed(paragraphs) if _continues(one, line))
        if paragraph := next(continued, None):
            paragraph.append(line)
        else:
            paragraphs.append([line])
    return [one for one in paragraphs if any(map(_is_prose, one)) and not _is_label(one)]


def _is_label(paragraph: list[TextLine]) -> bool:
    """A point's name beside its dot reads as "A.", and an angle's number in its arc as "1)"."""
    text = " ".join(line.text for line in paragraph)
    return bool(CHOICE.fullmatch(text) or re.fullmatch(r"\d+\)", text))


def _is_prose(line: TextLine) -> bool:
    marked = NUMBER.match(line.text) or CHOICE.match(line.text)
    return bool(marked) or is_sentence(line.text) or line.length > _LONGEST_LABEL


def _in_reading_order(lines: Sequence[TextLine]) -> list[TextLine]:
    rows: list[list[TextLine]] = []
    for line in sorted(lines, key=lambda line: line.corners[[0, 3], 1].mean()):
        if rows and abs(_drop(rows[-1][0], line)) < 0.5:
            rows[-1].append(line)
        else:
            rows.append([line])
    return [line for row in rows for line in sorted(row, key=lambda line: line.box[0])]


def _drop(one: TextLine, other: TextLine) -> float:
    """How far below one line another starts, in line heights."""
    heights = (one.height + other.height) / 2
    return float((other.corners - one.corners)[[0, 3], 1].mean() / heights)


def _continues(paragraph: list[TextLine], line: TextLine) -> bool:
    last, height = paragraph[-1], paragraph[-1].height
    if CHOICE.match(line.text) or (NUMBER.match(line.text) and _ENDED.search(last.text)):
        return False
    if abs(_drop(last, line)) < 0.5:
        is_label = len(line.text) < 3 or (NUMBER.fullmatch(last.text) and not _is_prose(line))
        return bool(-height < line.box[0] - last.box[2] < height and not is_label)
    is_open = last.length > _LONGEST_LABEL and not _ENDED.search(last.text)
    indent = abs(line.box[0] - paragraph[0].box[0]) / height
    is_text = _is_prose(line) or (is_open and (len(line.text) > 1 or indent < 0.5))
    return bool(0 < _drop(last, line) < 2 and indent < 2.5 and is_text)


def problems_of(paragraphs: list[list[TextLine]]) -> list[Exercise]:
    """What stands before the first number, and then each numbered problem."""
    numbered = [one[0] for one in paragraphs if NUMBER.match(one[0].text)]
    problems = [Exercise(), *(Exercise(line.box[:2] - line.height) for line in numbered)]
    for paragraph in paragraphs:
        owner_of(paragraph[0].box[:2], problems).paragraphs.append(paragraph)
    return problems


def owner_of(position: Floats, problems: list[Exercise]) -> Exercise:
    """The problem whose number stands nearest above a position, in its column."""
    offsets = [(position - one.corner, one) for one in problems if one.corner is not None]
    above = [(2 * x + y, one) for (x, y), one in offsets if x >= 0 and y >= 0]
    return min(above, key=lambda pair: pair[0])[1] if above else problems[0]
