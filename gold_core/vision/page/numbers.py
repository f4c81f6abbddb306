"""Problems' numbers that only their place shows: alone in the margin, or amid a table's row."""

import re
from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from gold_core.vision.page.lines import TextLine
from gold_core.vision.page.prose import NUMBER, is_sentence, number_of
from gold_core.vision.page.series import with_series

_BARE = re.compile(r"[1-9]\d?")
_NUMBERED_PART = re.compile(r"([1-9]\d?)(?:\.? ?\(([a-h])\)|(?: (?=.\)))?([a-f])[.)])(?= [A-Z]|$)")
_MARKS = re.compile(r"(?i)marks?|points|pts\.?")
_RULE = 8  # a table's rule is at least this many line heights long
_CLEAR = 1.2  # in line heights: a label is nearer than this to its figure


def with_numbers(lines: Sequence[TextLine], strokes: np.ndarray) -> list[TextLine]:
    """The lines, with each such number spelt as one, at the top of its problem."""
    lines = with_series(lines)
    sentences = [line for line in lines if is_sentence(line.text)]
    heads = [line for line in lines if _MARKS.fullmatch(line.text)]
    found = []
    for line in lines:
        is_bare = _BARE.fullmatch(line.text)
        if part := _NUMBERED_PART.match(line.text):
            found.append(replace(line, text=_as_part(part, line, lines)))
        elif is_bare and any(_is_under(head, line) for head in heads):
            found.append(replace(line, text=f"[{line.text}]"))
        elif (is_bare or NUMBER.fullmatch(line.text)) and _leads(line, sentences):
            top = _top_of_cell(line, strokes)
            is_number = top or _is_in_margin(line, lines, sentences, strokes)
            spelt = replace(line, text=f"{line.text}.") if is_bare and is_number else line
            found.append(_raised(spelt, top, sentences) if top else spelt)
        else:
            found.append(line)
    return found


def _as_part(part: re.Match[str], line: TextLine, lines: Sequence[TextLine]) -> str:
    """Some papers print the number again before each part, as in `3 (b)`."""
    above = [one.text for one in lines if one.level < line.level - line.height / 2]
    letter = part[2] or part[3]
    is_open = letter != "a" or any(part[1] in (text, number_of(text)) for text in above)
    aligned = (one for one in lines if abs(one.box[0] - line.box[0]) < 0.3 * line.height)
    is_repeated = sum(bool(re.match(rf"{part[1]}(?!\d)", one.text)) for one in aligned) > 1
    rest = f"({letter}){line.text[part.end() :]}"
    return rest if is_open and (is_repeated or letter != "a") else f"{part[1]}. {rest}"


def _is_under(head: TextLine, line: TextLine) -> bool:
    is_within = head.box[0] - line.height < line.box[0] and line.box[2] < head.box[2] + line.height
    return bool(is_within and line.level > head.level)


def _leads(line: TextLine, sentences: list[TextLine]) -> bool:
    """Whether no sentence starts before it in its row, and one follows on its right or below."""
    level = [one for one in sentences if abs(one.level - line.level) < line.height]
    later = [one for one in sentences if one.box[0] > line.box[0] - 0.5 * line.height]
    return bool(later) and all(one.box[0] > line.box[0] for one in level)


def _is_in_margin(
    line: TextLine, lines: Sequence[TextLine], sentences: list[TextLine], strokes: np.ndarray
) -> bool:
    """Whether it is clear of any drawing, and left of the text or in line with the next number."""
    reach = _CLEAR * line.height
    left, top, right, bottom = line.box.astype(int).clip(0)
    beside = strokes[top:bottom, right + 1 : round(right + reach)]
    below = [one for one in sentences if one.level > line.level - 0.5 * line.height]
    if beside.any() or not below:
        return False
    aligned = [one for one in lines if abs(one.box[0] - line.box[0]) < 0.3 * line.height]
    numbers = [one.text if _BARE.fullmatch(one.text) else number_of(one.text) for one in aligned]
    own = int(number_of(f"{line.text}.") or number_of(line.text) or 0)
    is_outermost = all(one.box[0] > left - 0.5 * line.height for one in below)
    is_outdented = all(one.box[0] > right for one in below if not number_of(one.text))
    is_page = len(strokes) > 30 * line.height
    is_next = any(number and abs(int(number) - own) == 1 for number in numbers)
    return is_outermost and (is_next or is_page and is_outdented)


def _top_of_cell(line: TextLine, strokes: np.ndarray) -> float | None:
    """The rule above a number that stands in the middle of a narrow cell."""
    left, top, right, bottom = line.box.astype(int).clip(0)
    height = round(line.height)
    rules = _rules(strokes[:, left : left + _RULE * height], height)
    above, below = rules[rules < top + height / 4], rules[rules > bottom - height / 4]
    if not len(above) or not len(below) or abs(top - above[-1] - (below[0] - bottom)) > height:
        return None
    walls = _rules(strokes[above[-1] : below[0], right : right + 4 * height].T, height)
    return float(above[-1]) if len(walls) else None


def _rules(strokes: np.ndarray, height: int) -> np.ndarray:
    """The rows in which ink runs from side to side, if only at a scan's slight slope."""
    if not strokes.size:
        return np.array([], int)
    grown = cv2.dilate(strokes.astype(np.uint8), np.ones((height // 8 * 2 + 1, 1), np.uint8))
    return np.flatnonzero(grown.mean(axis=1) > 0.99)


def _raised(line: TextLine, rule: float, sentences: list[TextLine]) -> TextLine:
    """A number moved up to the sentence that opens its row, or else to the rule."""
    opening = [one.level for one in sentences if 0 < one.level - rule < 2.5 * line.height]
    rise = max(0, line.level - min(opening, default=rule + 0.75 * line.height))
    return replace(line, corners=line.corners - (0, rise), extras=(*line.extras, line.box))
