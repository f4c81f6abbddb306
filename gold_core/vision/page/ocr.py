"""Lines of text, found and read by PP-OCR through RapidOCR, whose package holds the models."""

import re
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

import cv2
import numpy as np

from gold_core.vision.image.frame import paper_of
from gold_core.vision.image.ink import Floats, Pixels
from gold_core.vision.page.boxes import around, gap
from gold_core.vision.page.stacks import STAND_IN, find_stacks, with_stand_ins
from gold_core.vision.page.turning import turned
from gold_core.vision.runtime import threads

LARGEST_SIDE = 1600  # pixels of a page

_STAND_INS = re.compile(f"{STAND_IN}(?: ?{STAND_IN})*")
_MOST_LINES, _MOST_LABELS = 120, 24
_SURE = 0.93
_LONG = 1.8  # a line this many times as long as high shows which way the text runs
_STRIP_HEIGHT, _LONGEST_STRIP = 48, 3200
_LEAST_SIDE = 32  # the finder's stride
_LEAST_LENGTH = 800  # it misses the text of a smaller picture


@dataclass(frozen=True)
class TextLine:
    """A line's corners, clockwise from its upper left, what it says, and its fractions' boxes."""

    corners: Floats
    text: str
    stacks: tuple[Floats, ...] = ()

    @cached_property
    def box(self) -> Floats:
        """The level box around the line."""
        return around(self.corners)

    @property
    def height(self) -> float:
        """The height of the line itself, however it slopes."""
        return float(_spans(self.corners)[1])

    @property
    def length(self) -> float:
        """How many times as long as high the line is."""
        return float(_spans(self.corners)[0]) / self.height


def read_page(pixels: Pixels, turns: int | None = None) -> tuple[int, list[TextLine]]:
    """The quarter turns clockwise that set a page upright, and its lines once it is turned.

    Given `turns`, no others are tried.
    """
    is_free, turns = turns is None, turns or 0
    page = turned(pixels, turns)
    lines = _find_lines(page)
    if is_free and _run(lines) <= 0 and _run(others := _find_lines(turned(pixels, 1))) > 0:
        turns, page, lines = 1, turned(pixels, 1), others
    if is_free and _is_upside_down(page, lines):
        turns, page = turns + 2, turned(page, 2)
        lines = [page.shape[1::-1] - np.roll(corners, 2, axis=0) for corners in lines]
    return turns, _read_lines(page, lines)


def read_scattered(pixels: Pixels) -> list[tuple[Floats, str, float]]:
    """The corners, text and score of each of a figure's labels, at whatever slope."""
    found = _engine("det")(pixels).boxes if min(pixels.shape[:2]) >= _LEAST_SIDE else None
    labels = []
    for corners in [] if found is None else found[:_MOST_LABELS]:
        length, height = _spans(corners)
        turns = (0, 1, -1) if height > _LONG * length else (0, 1) if _is_steep(corners) else (0,)
        views = [np.roll(corners, turn, axis=0) for turn in turns]
        labels.append(max(((v, *_read(_strip(pixels, v))) for v in views), key=lambda one: one[2]))
    return labels


def _is_steep(corners: Floats) -> bool:
    across, down = abs(corners[1] - corners[0])
    return bool(down > across / 2)


def read_box(pixels: Pixels, box: tuple[float, float, float, float]) -> tuple[str, float]:
    """The text in a tight box, and its score."""
    left, top, right, bottom = np.add(box, np.multiply((-1, -1, 1, 1), (box[3] - box[1]) / 4))
    strip = _strip(pixels, np.array([(left, top), (right, top), (right, bottom), (left, bottom)]))
    grey = cv2.cvtColor(strip, cv2.COLOR_RGB2GRAY)
    stretched = np.clip(255.0 * (grey - grey.min()) / max(1, np.median(grey) - grey.min()), 0, 255)
    return _read(np.dstack([stretched.astype(np.uint8)] * 3))


def _read_lines(page: Pixels, lines: list[Floats]) -> list[TextLine]:
    """What the lines say. Stacked fractions are read apart, and written with a slash."""
    height = float(np.median([_spans(corners)[1] for corners in lines[:3]])) if lines else 0
    if not (stacks := find_stacks(page, height) if lines else []):
        return [TextLine(corners, _read(_strip(page, corners))[0]) for corners in lines]
    level = with_stand_ins(page, stacks, height)
    read = []
    for corners in _find_lines(level):
        text = _read(_strip(level, corners))[0].replace("＃", STAND_IN)
        own = [stack for stack in stacks if gap(stack.bar, around(corners)) < 0]
        for stack in own:
            fraction = f"({_term(page, stack.top)}/{_term(page, stack.bottom)})"
            text = fraction.join(_STAND_INS.split(text, maxsplit=1))
        read.append(TextLine(corners, text, tuple(stack.box for stack in own)))
    return read


def _term(page: Pixels, box: Floats) -> str:
    """The top or the bottom of a fraction, in brackets unless it is one number or letter."""
    left, top, right, bottom = (box + (-1, -1, 1, 1)).clip(0).astype(int)
    glyphs = page[top:bottom, left:right]
    rim, paper = len(glyphs) // 5, paper_of(glyphs).tolist()
    padded = cv2.copyMakeBorder(glyphs, rim, rim, rim, rim, cv2.BORDER_CONSTANT, value=paper)
    text = _read(np.asarray(padded, np.uint8))[0]
    return text if re.fullmatch(r"[\d.]+|\w", text) else f"({text})"


def _find_lines(pixels: Pixels) -> list[Floats]:
    """The corners of each line of text, the longest lines first."""
    zoom = max(1, _LEAST_LENGTH / max(pixels.shape[:2]))
    if zoom * min(pixels.shape[:2]) < _LEAST_SIDE:
        return []
    found = _engine("det")(cv2.resize(pixels, None, fx=zoom, fy=zoom)).boxes
    lines = [] if found is None else list(found / zoom)
    return sorted(lines, key=lambda corners: -_spans(corners).max())[:_MOST_LINES]


def _run(lines: list[Floats]) -> float:
    """How much more text runs across the page than down it."""
    spans = map(_spans, lines)
    return sum(span[0] - span[1] for span in spans if span.max() > _LONG * span.min())


def _is_upside_down(pixels: Pixels, lines: list[Floats]) -> bool:
    strips = [_strip(pixels, corners)[:, : 10 * _STRIP_HEIGHT] for corners in lines[:2]]
    sureness = sum(_read(strip)[1] for strip in strips)
    if sureness >= _SURE * len(strips):
        return False
    return sum(_read(turned(strip, 2))[1] for strip in strips) > sureness + 0.1


def _spans(corners: Floats) -> Floats:
    return np.linalg.norm(corners[[1, 3]] - corners[0], axis=1).clip(1)


def _strip(pixels: Pixels, corners: Floats) -> Pixels:
    length, height = _spans(corners)
    width = int(np.clip(_STRIP_HEIGHT * length / height, 8, _LONGEST_STRIP))
    level = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * (width, _STRIP_HEIGHT)
    matrix = cv2.getPerspectiveTransform(corners.astype(np.float32), level.astype(np.float32))
    strip = cv2.warpPerspective(
        pixels, matrix, (width, _STRIP_HEIGHT), None, cv2.INTER_CUBIC, cv2.BORDER_REPLICATE
    )
    return np.asarray(strip, np.uint8)


def _read(strip: Pixels) -> tuple[str, float]:
    found = _engine("rec")(strip)
    return (found.txts[0].strip(), found.scores[0]) if found.txts else ("", 0.0)


@cache
def _engine(step: str) -> Any:
    """An engine for each step, since choosing the step at each call is not safe in threads."""
    from rapidocr import RapidOCR

    return RapidOCR(
        params={
            **{f"Global.use_{name}": name == step for name in ("det", "cls", "rec")},
            "Global.log_level": "critical",
            "Global.use_preprocess_img": False,
            "Det.limit_type": "max",
            "Det.limit_side_len": LARGEST_SIDE,
            "Rec.rec_img_shape": [3, _STRIP_HEIGHT, 2 * _STRIP_HEIGHT],
            "EngineConfig.onnxruntime.intra_op_num_threads": threads(),
        }
    )
