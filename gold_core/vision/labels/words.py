"""A second look at writing that the detector missed or split, or that the reader can't make out.

Glyphs are grouped into words, which are set level and read by OCR and the label reader together.
"""

import re
from dataclasses import dataclass
from itertools import count, product

import cv2
import numpy as np
from scipy.sparse.csgraph import connected_components

from gold_core.diagram import Diagram, Symbol
from gold_core.diagram.record import Box
from gold_core.vision.detection.maps import ZOOM, Detection
from gold_core.vision.detection.symbols import box_in_frame, box_in_picture, corners_of, figure_unit
from gold_core.vision.image.ink import Floats, Pixels
from gold_core.vision.image.plane import length, share_inside
from gold_core.vision.labels.fractions import read_fraction
from gold_core.vision.labels.opinions import AGREED, DISPUTED, ONE_READER, Ocr, Readings
from gold_core.vision.labels.reader import Reading, read_strips, strip_of
from gold_core.vision.labels.spelling import UNIT, is_well_spelt
from gold_core.vision.network import Network
from gold_core.vision.primitives.components import Components

_SPACE = 0.6  # the widest gap in a word, against its glyphs
_MOST_WORDS, _MOST_GLYPHS = 8, 16
_TRUSTED = 0.7  # of the label reader's chance
_LEGIBLE, _CLEAR = 0.77, 0.96  # of OCR's score
_CHINESE_UNITS = {"毫米": "mm", "厘米": "cm", "分米": "dm", "千米": "km", "米": "m"}
_NUMBER = r"(?:[1-9]\d*|0)(?:\.\d+)?"
_TERM = rf"(?:{_NUMBER}[a-zπ]??|[a-z])"
_VALUE = re.compile(
    rf"(?P<name>(?:∠?[A-Z]{{1,3}}|[A-Za-z][a-z]*)=)?(?P<sum>\(?{_TERM}(?:[-+]{_TERM})?\)?)??"
    rf"(?P<unit>{UNIT}²?|°)?"
)


@dataclass(frozen=True)
class _Word:
    """Some glyphs' ink in the frame, and the labels that the detector saw among them."""

    ink: Floats
    glyphs: int
    labels: list[Symbol]


def with_words(
    reader: Network,
    ocr: Ocr,
    detection: Detection,
    components: Components,
    diagram: Diagram,
    readings: Readings,
) -> tuple[Diagram, Readings]:
    """The diagram and its labels' readings, with the values that a second look finds."""
    diagram, readings = _with_units_joined(diagram, readings)
    symbols = list(diagram.symbols)
    for index, label in enumerate(symbols):
        if _is_question_mark(label, detection):
            symbols[index] = label.model_copy(update={"text": "?" + label.text[1:]})
            readings[label.id] = [(symbols[index].text, 1.0)]
    diagram = diagram.replace(symbols=symbols)
    added: set[str] = set()
    for word in _doubtful_words(detection, components, diagram, readings)[:_MOST_WORDS]:
        if any(_lies_in(word, detection, symbol) for symbol in symbols if symbol.id in added):
            continue
        found = _read(reader, ocr, detection, word)
        if found is None or not _is_better(found[0], word):
            continue
        taken = {symbol.id for symbol in diagram.symbols} | readings.keys()
        name = next(f"s{n}" for n in count() if f"s{n}" not in taken)
        box = box_in_picture(detection, word.ink.min(axis=0) - 1.5, word.ink.max(axis=0) + 1.5)
        symbols = [
            symbol
            for symbol in symbols
            if symbol not in word.labels and share_inside(np.array(symbol.box), np.array(box)) < 0.7
        ]
        symbols.append(Symbol(id=name, kind="text", box=box, text=found[0], confidence=found[1]))
        readings[name] = [(found[0], 1.0)]
        added.add(name)
    kept = {symbol.id: readings[symbol.id] for symbol in symbols if symbol.id in readings}
    return diagram.replace(symbols=symbols), kept


def _with_units_joined(diagram: Diagram, readings: Readings) -> tuple[Diagram, Readings]:
    """A number and the unit that follows it are one label."""
    symbols, readings = {symbol.id: symbol for symbol in diagram.symbols}, dict(readings)
    numbers = [s for s in diagram.symbols if re.fullmatch(_NUMBER, s.text)]
    units = [s for s in diagram.symbols if re.fullmatch(UNIT, _bare(s.text).lower())]
    for number, unit in product(numbers, units):
        (low, high), (start, end) = corners_of(number), corners_of(unit)
        height = high[1] - low[1]
        follows = -0.5 * height < start[0] - high[0] < 0.5 * height and end[0] > high[0]
        if follows and abs(end[1] - high[1]) < 0.3 * height and unit.id in symbols:
            text = f"{number.text} {_bare(symbols.pop(unit.id).text).lower()}"
            box = (*np.minimum(low, start).tolist(), *np.maximum(high, end).tolist())
            symbols[number.id] = number.model_copy(update={"text": text, "box": box})
            readings[number.id] = [(text, readings[number.id][0][1] * readings[unit.id][0][1])]
    return diagram.replace(symbols=list(symbols.values())), readings


def _is_question_mark(label: Symbol, detection: Detection) -> bool:
    """The reader knows no question mark, and takes it for a digit. A digit has no dot under it."""
    if not re.fullmatch(r"[27]°?", label.text):
        return False
    left, top, right, bottom = (ZOOM * box_in_frame(detection, label)).clip(0).astype(int)
    ink = detection.ink[top:bottom, left:right]
    widths = (ink > 0.6 * ink.max(initial=0)).sum(axis=1)
    inked = np.flatnonzero(widths)
    breaks = inked[:-1][np.diff(inked) > 1]
    if len(inked) < 8 or len(breaks) != 1 or inked[-1] == len(widths) - 1:
        return False
    is_low = 0.6 < (breaks[0] - inked[0]) / np.ptp(inked) < 0.85
    return bool(is_low and widths[breaks[0] + 1 :].max() < 0.3 * np.ptp(inked))


def _lies_in(word: _Word, detection: Detection, label: Symbol) -> bool:
    box = np.concatenate([word.ink.min(axis=0), word.ink.max(axis=0)])
    return bool(share_inside(box, box_in_frame(detection, label)) > 0.9)


def _doubtful_words(
    detection: Detection, components: Components, diagram: Diagram, readings: Readings
) -> list[_Word]:
    """The groups of glyphs that trusted labels don't account for, the largest first."""
    if not len(components.boxes):
        return []
    height = figure_unit(diagram) * detection.frame.scale
    spans = components.boxes[:, 2:] - components.boxes[:, :2]
    longest, shortest = spans.max(axis=1), spans.min(axis=1)
    held = {
        s.id: share_inside(components.boxes, box_in_frame(detection, s)) > 0.6
        for s in diagram.symbols
    }
    labels = [symbol for symbol in diagram.symbols if symbol.kind == "text"]

    def in_any(symbols: list[Symbol]) -> np.ndarray:
        return np.any([np.zeros(len(spans), bool), *(held[s.id] for s in symbols)], axis=0)

    trusted = in_any([label for label in labels if _is_trusted(label, readings[label.id])])
    marks = in_any([s for s in diagram.symbols if s.kind != "text" and s.confidence > 0.8])
    filled = np.array([len(ink) for ink in components.positions]) / ZOOM**2 / spans.prod(axis=1)
    is_small = (longest < 1.3 * height) | ((longest < 3 * height) & (shortest > 0.4 * height))
    free = is_small & ~marks & (components.loose | (shortest > 0.3 * height)) & (filled > 0.17)
    glyphs = np.flatnonzero(in_any(labels) | free)
    low, high = components.boxes[glyphs, :2], components.boxes[glyphs, 2:]
    gaps = length(np.maximum(low[:, None] - high, low - high[:, None]).clip(0))
    sizes = longest[glyphs].clip(0.6 * height, height)
    _, groups = connected_components(gaps < _SPACE * np.maximum(sizes[:, None], sizes))
    words = []
    for own in (glyphs[groups == group] for group in np.unique(groups)):
        for part in (own, own[~trusted[own]]) if trusted[own].any() else (own,):
            doubted = part[~trusted[part]]
            is_writing = (longest[doubted] > 0.3 * height) & (shortest[doubted] > 0.15 * height)
            is_writing &= components.loose[doubted] | in_any(labels)[doubted]
            if is_writing.any() and len(part) <= _MOST_GLYPHS:
                ink = np.concatenate([components.positions[index] for index in part])
                seen = [label for label in labels if held[label.id][part].any()]
                words.append(_Word(ink, len(part), seen))
    return sorted(words, key=lambda word: -word.glyphs)


def _is_trusted(label: Symbol, readings: list[Reading]) -> bool:
    text = readings[0][0]
    if re.search(r"[/√₁-₉αβγθφ?]", text):  # OCR does no better
        return True
    left, top, right, bottom = label.box or (0, 0, 0, 0)
    is_turned = len(text) > 2 and bottom - top > 0.9 * (right - left)
    is_part = re.fullmatch(rf"{UNIT}²?|.*\d ?d ?m?", text)
    alike = sum(chance for other, chance in readings if _bare(other).lower() == _bare(text).lower())
    return alike > _TRUSTED and is_well_spelt(text) and not is_turned and not is_part


def _bare(text: str) -> str:
    return "".join(text.split())


def _read(reader: Network, ocr: Ocr, detection: Detection, word: _Word) -> Reading | None:
    """The value that a word spells when it is turned the right way, and how surely."""
    found = []
    for degrees in _slopes(word):
        view, box = _levelled(detection.close_up, ZOOM * word.ink, degrees)
        grey = np.asarray(cv2.cvtColor(view, cv2.COLOR_RGB2GRAY), np.uint8)
        if (
            not degrees
            and (fraction := read_fraction(reader, grey, box))
            and fraction[1] > _TRUSTED
        ):
            return fraction[0], ONE_READER if fraction[1] > _CLEAR else DISPUTED
        text, score = ocr(view, box)
        pad = (box[3] - box[1]) / 6
        wide = (box[0] - pad, box[1] - pad, box[2] + pad, box[3] + pad)
        second, chance = read_strips(reader, [strip_of(grey, wide)])[0][0]
        if word.glyphs == 1 and second.lower() == "x" and chance > _TRUSTED and not word.labels:
            return "x", DISPUTED  # OCR takes it for a cross
        if (value := _value(text, word)) and (score > _LEGIBLE or _bare(second) == _bare(value)):
            found.append((value, _sureness(value, score, second)))
            if re.search(UNIT + "|°", value):  # which can't be read upside down
                return found[-1]
    if len({value for value, _ in found}) > 1:
        return found[0][0], DISPUTED
    return found[0] if found else None


def _slopes(word: _Word) -> list[float]:
    """The degrees, clockwise from level, at which a word may run."""
    _, (width, height), degrees = cv2.minAreaRect(word.ink.astype(np.float32))
    if word.glyphs < 2 or max(width, height) < 1.35 * min(width, height):
        return [0]
    degrees = (degrees + 90 * (height > width) + 90) % 180 - 90
    if abs(degrees) < 14:
        return [0]
    if abs(degrees) > 80:
        return [-90, 90, 0] if word.glyphs < 5 else [-90, 90]
    return [degrees, degrees + 180] if abs(degrees) > 60 else [degrees]


def _levelled(pixels: Pixels, ink: Floats, degrees: float) -> tuple[Pixels, Box]:
    """A word alone on white paper, set level, and its box there."""
    turn = cv2.getRotationMatrix2D((0, 0), degrees, 1)
    turned = ink @ turn[:, :2].T
    width, height = np.ptp(turned, axis=0).tolist()
    margin = max(height, 8) / 2
    turn[:, 2] = margin - turned.min(axis=0)
    size = (round(width + 2 * margin), round(height + 2 * margin))
    own = np.zeros(size[::-1], np.uint8)
    own[tuple((turned + turn[:, 2]).astype(int).T[::-1])] = 1
    view = cv2.warpAffine(pixels, turn, size, borderMode=cv2.BORDER_REPLICATE)
    paper = np.median(view.reshape(-1, 3), axis=0).astype(np.uint8)
    view[cv2.dilate(own, np.ones((5, 5), np.uint8)) == 0] = paper
    return np.asarray(view, np.uint8), (margin, margin, margin + width, margin + height)


def _value(text: str, word: _Word) -> str | None:
    """OCR's text as a label spells it, if it is a value."""
    text = _bare(text).strip("-—_|·.←→").replace("−", "-").replace("X", "x")
    text = re.sub("|".join(_CHINESE_UNITS), lambda unit: _CHINESE_UNITS[unit[0]], text)
    text = re.sub(r"(?<=m)\^?2$", "²", re.sub(r"(?<=\d)[CM]+$", lambda u: u[0].lower(), text))
    match = _VALUE.fullmatch(text)
    if not match or not match["sum"] or (word.glyphs < 2 and text not in "2345678xy"):
        return None
    if not match["unit"] and not match["sum"].strip("01lio"):  # dashes and rings
        return None
    unit = match["unit"] or ""
    return f"{match['name'] or ''}{match['sum']}{' ' * (unit not in '°')}{unit}"


def _sureness(value: str, score: float, second: str) -> float:
    digits = re.sub(r"[^\d.]", "", value)
    if _bare(second) == _bare(value) or (digits and re.findall(r"\d[\d.]*", second) == [digits]):
        return AGREED if len(value) > 1 else ONE_READER
    return ONE_READER if score > _CLEAR and re.search(UNIT, value) else DISPUTED


def _is_better(value: str, word: _Word) -> bool:
    """Whether a value should take the place of the labels that were seen in its word."""
    texts = [label.text for label in word.labels]
    has_unit = bool(re.search(rf"(?:\d| ){UNIT}²?$|=", value))
    if any(re.fullmatch(r"[A-Z]'?", text) for text in texts):
        return has_unit and len(texts) == 1 and len(value) > 2
    if len(texts) > 1:
        return has_unit and sum(bool(re.search(rf"\d ?(?:{UNIT}|°)", t)) for t in texts) < 2
    return not texts or has_unit or not is_well_spelt(texts[0])
