"""A second opinion, by OCR, on the numbers that the label reader is only fairly sure of."""

import re
from collections.abc import Callable

from gold_core.diagram import Diagram, Symbol
from gold_core.diagram.record import Box
from gold_core.vision.image.ink import Pixels
from gold_core.vision.labels.reader import Reading
from gold_core.vision.labels.spelling import UNIT

Readings = dict[str, list[Reading]]
Ocr = Callable[[Pixels, Box], Reading]

AGREED, ONE_READER, DISPUTED = 0.9, 0.6, 0.3  # before calibration, which puts 0.4 at sure

_FAIRLY_SURE = (0.3, 0.75)
_LEGIBLE, _CERTAIN = 0.8, 0.98  # of OCR's score
_MOST = 4
_NUMBER = re.compile(r"[0-9]+(?:[.,][0-9]+)?")
_PLAIN = re.compile(rf"({_NUMBER.pattern})(°| ?{UNIT}|'*)")


def with_second_opinions(
    ocr: Ocr, pixels: Pixels, diagram: Diagram, readings: Readings
) -> tuple[Diagram, Readings]:
    """Such a number is sure if OCR reads the same, and doubtful if OCR plainly reads another."""
    symbols, readings = list(diagram.symbols), dict(readings)
    asked = [n for n, s in enumerate(symbols) if _is_fairly_sure(s, readings.get(s.id, []))]
    for index in asked[:_MOST]:
        label = symbols[index]
        if label.box and (found := _weighed(label.text, *ocr(pixels, label.box))):
            symbols[index] = label.model_copy(update={"text": found[0], "confidence": found[1]})
            readings[label.id] = [(found[0], 1.0)]
    return diagram.replace(symbols=symbols), readings


def _is_fairly_sure(label: Symbol, readings: list[Reading]) -> bool:
    if not readings or not label.box or not _PLAIN.fullmatch(label.text):
        return False
    left, top, right, bottom = label.box
    is_level = len(label.text) < 3 or right - left > bottom - top
    is_open = len(readings) > 1 or readings[0][1] < 1  # or else both readers have seen it
    sureness = label.confidence * readings[0][1]
    return is_level and is_open and _FAIRLY_SURE[0] < sureness < _FAIRLY_SURE[1]


def _weighed(first: str, second: str, score: float) -> Reading | None:
    """The text and the confidence that two readings come to, unless the second tells nothing."""
    number, unit = _PLAIN.findall(first)[0]
    others = _NUMBER.findall(second)
    if score < _LEGIBLE or (unit == "°" and others == [f"{number}0"]):
        return None
    if others == [number]:
        return (first, AGREED) if score > _CERTAIN and number not in "01" else None
    if score > _CERTAIN and len(others) == 1:
        return others[0] + unit, DISPUTED
    if score > _CERTAIN and re.fullmatch("[A-HJ-Z]", second) and len(first) == 1:
        return second, ONE_READER
    return (first, DISPUTED) if others else None
