"""What a pupil has written on a photographed page: working beside the figure, and pen on it."""

import re
from collections.abc import Sequence

import cv2
import numpy as np

from gold_core.diagram import Diagram, Symbol
from gold_core.diagram.doubts import LIKELY, SURE
from gold_core.diagram.pruning import without
from gold_core.vision.image.ink import Pixels, disc, ink_of
from gold_core.vision.labels.spelling import is_well_spelt
from gold_core.vision.page.boxes import sides
from gold_core.vision.page.lines import TextLine
from gold_core.vision.page.marks import Marks

_WORKING = re.compile(r"[∵∴]|^=|^[\d(].*[=<>]|=.*=|[\d)] ?[-+×xX÷] ?[\d(].*=|=.*\d ?[+×÷] ?\d")
_COLOURED = 0.07  # how much the shares of red, green and blue that an ink takes away differ
_SAME_HUE = 0.85  # a cosine
_PENCIL = 0.6  # of the drawing's darkness
_ILLEGIBLE = 0.5
_WRITTEN_ON = 5  # doubtful symbols, of which an illegible one counts twice
_POINTERS = ("arrow", "head", "head_len")
_NAMING = ("point", "line", "angle")


def is_working(text: str) -> bool:
    """Whether a line is a step of a calculation or a proof, which no figure is labelled with."""
    return bool(_WORKING.search(text))


def pens_of(pixels: Pixels, strokes: np.ndarray, lines: Sequence[TextLine]) -> list[np.ndarray]:
    """The hues of the inks in which equations are written, where they are not the print's."""
    hues = _hues(pixels)

    def hue_of(line: TextLine) -> np.ndarray:
        left, top, right, bottom = line.box.clip(0).astype(int)
        inked = hues[top:bottom, left:right][strokes[top:bottom, left:right]]
        return np.median(inked, axis=0) if len(inked) else np.zeros(3)

    inks = [hue_of(line) for line in lines if "=" in line.text]
    printed = hue_of(max(lines, key=lambda line: line.length)) if inks else 0
    pens = [ink for ink in inks if min(np.ptp(ink), np.ptp(ink - printed)) > _COLOURED]
    return [pen / np.linalg.norm(pen) for pen in pens]


def without_pens(pixels: Pixels, pens: Sequence[np.ndarray]) -> Pixels:
    """An evenly lit figure without the strokes of those pens, unless it was drawn with them.

    A coloured stroke that runs out of the figure's box is a pen's too.
    """
    hues, strokes = _hues(pixels), ink_of(pixels) > 0.15
    is_vivid = np.ptp(pixels, axis=2) > 0.5 * (255 - pixels.min(axis=2))  # unlike tinted black
    if not (pens := [*pens, *_pens_at_edge(hues, strokes & is_vivid)]):
        return pixels
    is_alike = (hues @ np.transpose(pens)).max(axis=2) > _SAME_HUE * np.linalg.norm(hues, axis=2)
    is_pen = strokes & is_alike & (np.ptp(hues, axis=2) > 2 * _COLOURED)
    printed = Marks.of(strokes & ~is_pen, max(strokes.shape) / 40)
    if sides(printed.boxes).max(initial=0) < 0.4 * max(strokes.shape):
        return pixels
    is_black = pixels.max(axis=2) < 110
    hidden = (cv2.dilate(is_pen.astype(np.uint8), disc(3)) > 0) & ~is_black
    return np.where(hidden[..., None], _paper(pixels), pixels)


def _pens_at_edge(hues: np.ndarray, strokes: np.ndarray) -> list[np.ndarray]:
    marks = Marks.of(strokes & (np.ptp(hues, axis=2) > 2 * _COLOURED), max(strokes.shape) / 40)
    edge = np.ones(strokes.shape)
    edge[1:-1, 1:-1] = 0
    is_cut = marks.totals(edge) > 0
    is_long = sides(marks.boxes).min(axis=1) > 0.3 * min(strokes.shape)
    pens = [hues[marks.owners == n + 1].mean(0) for n in np.flatnonzero(is_cut & is_long)]
    return [pen / np.linalg.norm(pen) for pen in pens]


def with_pencil_doubted(diagram: Diagram, pixels: Pixels) -> Diagram:
    """A photo's reading, in which no measure is sure that is much fainter than the drawing."""
    darkness = 255 - cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)
    strokes = darkness[ink_of(pixels) > 0.15]
    least = _PENCIL * np.quantile(strokes, 0.9) if len(strokes) else 0

    def is_faint(symbol: Symbol) -> bool:
        left, top, right, bottom = np.clip(symbol.box or (0, 0, 0, 0), 0, None).astype(int)
        inside = darkness[top:bottom, left:right]
        return bool(inside.size and np.quantile(inside, 0.97) < least)

    return diagram.replace(symbols=[_doubted(s) if is_faint(s) else s for s in diagram.symbols])


def without_scribbles(diagram: Diagram) -> Diagram:
    """A photo's reading without its illegible labels and marks, if it is written on.

    It is if it has several, or many that are doubtful. Any measure or mark may then be a pupil's.
    """
    own = [symbol for symbol in diagram.symbols if symbol.kind not in _POINTERS]
    scribbles = {symbol.id for symbol in own if _is_scribble(symbol)}
    unsure = {symbol.id for symbol in own if symbol.confidence < SURE} | scribbles
    if len(scribbles) + len(unsure) < _WRITTEN_ON:
        return diagram
    rest = without(diagram, scribbles)
    leaders = [leader for leader in rest.leaders if leader.confidence >= _ILLEGIBLE]
    used = {pointer for leader in leaders for pointer in leader.via}
    strays = {symbol.id for symbol in rest.symbols if symbol.kind in _POINTERS} - used
    rest = without(rest.replace(leaders=leaders), strays)
    return rest.replace(symbols=[_doubted(symbol) for symbol in rest.symbols])


def _is_scribble(symbol: Symbol) -> bool:
    if symbol.kind != "text":
        return symbol.confidence < _ILLEGIBLE
    is_name = symbol.role == "point" and is_well_spelt(symbol.text)
    return not is_name and (symbol.confidence < _ILLEGIBLE or not is_well_spelt(symbol.text))


def _doubted(symbol: Symbol) -> Symbol:
    if symbol.role in _NAMING:
        return symbol
    return symbol.model_copy(update={"confidence": min(symbol.confidence, LIKELY)})


def _paper(pixels: Pixels) -> Pixels:
    size = 2 * max(4, max(pixels.shape[:2]) // 80) + 1
    return np.asarray(cv2.morphologyEx(pixels, cv2.MORPH_CLOSE, np.ones((size, size))), np.uint8)


def _hues(pixels: Pixels) -> np.ndarray:
    """The share of each colour that a pixel leaves of its paper's, less their mean."""
    shares = pixels / _paper(pixels).clip(1).astype(np.float32)
    return np.asarray(shares - shares.mean(axis=2, keepdims=True))
