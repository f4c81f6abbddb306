"""Lines of text, found and read by PP-OCR through RapidOCR, whose package holds the models."""

import re
from collections.abc import Callable
from functools import cache
from itertools import filterfalse
from typing import Any, NamedTuple

import cv2
import numpy as np

from gold_core.vision.image.frame import paper_of
from gold_core.vision.image.ink import Floats, Pixels, within
from gold_core.vision.image.plane import bearing, length, share_inside
from gold_core.vision.page.accents import Accent, accented, accents_over, find_accents
from gold_core.vision.page.boxes import around, gap, sides
from gold_core.vision.page.decoding import decoded
from gold_core.vision.page.lines import Character, TextLine, fraction, spans
from gold_core.vision.page.marks import Marks, strokes_in
from gold_core.vision.page.stacks import STAND_IN, find_stacks, is_overlined, with_stand_ins
from gold_core.vision.page.turning import Move, turned
from gold_core.vision.runtime import threads

LARGEST_SIDE = 1600  # pixels of a page

_STAND_INS = re.compile(f"{STAND_IN}(?: ?{STAND_IN})*")
_MOST_LINES, _MOST_LABELS = 250, 24
_MOST_MARKS = 60
_MARK = re.compile(r"Q?\d{1,3}[.)]?|\(?[a-hA-E]\)|\[\d\d?\]")
_SURE = 0.93
_LONG = 1.8  # a line this many times as long as high shows which way the text runs
_LEVEL, _STEEP = 3, 10  # degrees. The lines of a steeper page are looked for again
_STRIP_HEIGHT, _LONGEST_STRIP = 48, 3200
_LEAST_SIDE = 32  # the finder's stride
_LEAST_LENGTH = 800  # it misses the text of a smaller picture


class Recognised(NamedTuple):
    """A page after some quarter turns clockwise, set level from a `slope`, and its lines then."""

    turns: int
    slope: float
    pixels: Pixels
    lines: list[TextLine]


def read_page(pixels: Pixels, turns: int | None = None, may_slope: bool = True) -> Recognised:
    """A page set upright, and its lines. Given `turns`, no others are tried."""
    is_free, turns = turns is None, turns or 0
    page = turned(pixels, turns)
    lines = _find_lines(page)
    if is_free and _run(lines) <= 0 and _run(others := _find_lines(turned(pixels, 1))) > 0:
        turns, page, lines = 1, turned(pixels, 1), others
    if is_free and _is_upside_down(page, lines):
        turns, page = turns + 2, turned(page, 2)
        lines = [page.shape[1::-1] - np.roll(corners, 2, axis=0) for corners in lines]
    if slope := _slope(lines, page.shape[1]) if may_slope else 0:
        level = Move.levelling(page.shape[1::-1], slope)
        page = level.pixels(page, paper_of(page).tolist())
        lines = [level.positions(corners) for corners in lines]
        lines = _find_lines(page) if abs(slope) > _STEEP else lines
    return Recognised(turns, slope, page, _read_lines(page, lines))


def _slope(lines: list[Floats], width: int) -> float:
    """The degrees by which a page's long lines fall, or 0 if they are about level or too few."""
    runs = np.reshape([c[1] - c[0] for c in lines if spans(c)[0] > 5 * spans(c)[1]], (-1, 2))
    if length(runs).sum() < width / 2:
        return 0
    slope = np.quantile(np.degrees(bearing(runs)), 0.5, weights=length(runs), method="inverted_cdf")
    return float(slope) if abs(slope) > _LEVEL else 0


def read_scattered(
    pixels: Pixels, is_known: Callable[[Floats], bool] = lambda corners: False, zoom: float = 1
) -> list[tuple[Floats, str, float]]:
    """The corners, text and score of each of a figure's unknown labels, at whatever slope.

    They are looked for at a `zoom`, and read at full size.
    """
    small = within(pixels, round(zoom * max(pixels.shape[:2])))
    found = _engine("det")(small).boxes if min(small.shape[:2]) >= _LEAST_SIDE else None
    found = None if found is None else found * (pixels.shape[1] / small.shape[1])
    labels = []
    for corners in [] if found is None else filterfalse(is_known, found[:_MOST_LABELS]):
        long, high = spans(corners)
        turns = (0, 1, -1) if high > _LONG * long else (0, 1) if _is_steep(corners) else (0,)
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
    """What the lines say. Stacked fractions are read apart, and bars and bows are not shown."""
    if not lines:
        return []
    height = float(np.median([spans(corners)[1] for corners in lines[:3]]))
    marks = Marks.of(strokes_in(page))
    boxes = np.array([around(corners) for corners in lines])
    stacks = [stack for stack in find_stacks(marks, height) if not is_overlined(stack, boxes)]
    accents = [
        accent
        for accent in find_accents(marks, height)
        if not any((accent.box == stack.bar).all() for stack in stacks)
    ]
    page = _without(page, marks, [accent for accent in accents if accent.kind != "root"])
    level = with_stand_ins(page, stacks, height) if stacks else page
    read = []
    for corners in _find_lines(level) if stacks else lines:
        own = [stack for stack in stacks if gap(stack.bar, around(corners)) < 0]
        over = [
            accent
            for accent in accents_over(around(corners), accents)
            if not any(accents_over(stack.box, [accent]) for stack in own)
        ]
        characters = _characters(level, corners)
        for stack in own:
            top, bottom = (_term(page, box, accents) for box in (stack.top, stack.bottom))
            characters = _with_fraction(characters, fraction(top, bottom, stack.bar[::2].mean()))
        extras = [stack.box for stack in own] + [accent.box for accent in over]
        read.append(TextLine.of(corners, accented(characters, over), extras))
    return read + _lone_marks(page, marks, read, height)


def _lone_marks(page: Pixels, marks: Marks, lines: list[TextLine], height: float) -> list[TextLine]:
    """The marks of problems and parts, which the finder misses when they stand alone."""
    phrases = Marks.of(marks.owners > 0, 0.5 * height).boxes
    widths, heights = sides(phrases).T / height
    phrases = phrases[(heights > 0.3) & (heights < 1.2) & (widths < 2.5)]
    known = np.array(
        [box for line in lines if line.text for box in (line.box, *line.extras)] or [np.zeros(4)]
    )
    found = []
    for box in [box for box in phrases if share_inside(box, known).max() < 0.5][:_MOST_MARKS]:
        left, top, right, bottom = box + np.array([-1, -1, 1, 1]) * max(
            2, (height - sides(box)[1]) / 2
        )
        corners = np.array([(left, top), (right, top), (right, bottom), (left, bottom)])
        if _MARK.fullmatch((line := TextLine.of(corners, _characters(page, corners))).text):
            found.append(line)
    return found


def _without(page: Pixels, marks: Marks, accents: list[Accent]) -> Pixels:
    if not accents:
        return page
    ink = np.isin(marks.owners, [accent.piece + 1 for accent in accents])
    rest = (marks.owners > 0) & ~ink
    hidden = (cv2.dilate(ink.astype(np.uint8), np.ones((3, 3), np.uint8)) > 0) & ~rest
    bare = page.copy()
    for accent in accents:
        left, top, right, bottom = (accent.box + (-3, -3, 3, 3)).clip(0).astype(int)
        window = np.s_[top:bottom, left:right]
        bare[window][hidden[window]] = paper_of(page[window])
    return bare


def _with_fraction(characters: list[Character], whole: Character) -> list[Character]:
    """The characters, with a fraction in the place of the first stand-ins, or else where it is."""
    shape = "".join(STAND_IN if c.text in STAND_IN + "＃" else c.text[0] for c in characters)
    if run := _STAND_INS.search(shape):
        return [*characters[: run.start()], whole, *characters[run.end() :]]
    return sorted([*characters, whole._replace(is_sure=False)], key=lambda character: character.x)


def _term(page: Pixels, box: Floats, accents: list[Accent]) -> list[Character]:
    """The top or the bottom of a fraction."""
    left, top, right, bottom = (box + (-1, -1, 1, 1)).clip(0).astype(int)
    glyphs = page[top:bottom, left:right]
    rim, paper = len(glyphs) // 5, paper_of(glyphs).tolist()
    padded = cv2.copyMakeBorder(glyphs, rim, rim, rim, rim, cv2.BORDER_CONSTANT, value=paper)
    corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], float) * padded.shape[1::-1]
    read = [c._replace(x=c.x + left - rim) for c in _characters(np.asarray(padded), corners)]
    return accented(read, accents_over(box, accents))


def _characters(pixels: Pixels, corners: Floats) -> list[Character]:
    """A line's characters, placed on the page."""
    strip = _strip(pixels, corners)
    start, end = corners[[0, 3], 0].mean(), corners[[1, 2], 0].mean()
    read = decoded(*_chances(strip), strip)
    return [c._replace(x=start + c.x * (end - start) / strip.shape[1]) for c in read]


def _find_lines(pixels: Pixels) -> list[Floats]:
    """The corners of each line of text, the longest lines first."""
    zoom = max(1, _LEAST_LENGTH / max(pixels.shape[:2]))
    if zoom * min(pixels.shape[:2]) < _LEAST_SIDE:
        return []
    found = _engine("det")(cv2.resize(pixels, None, fx=zoom, fy=zoom)).boxes
    lines = [] if found is None else list(found / zoom)
    return sorted(lines, key=lambda corners: -spans(corners).max())[:_MOST_LINES]


def _run(lines: list[Floats]) -> float:
    """How much more text runs across the page than down it."""
    return sum(span[0] - span[1] for span in map(spans, lines) if span.max() > _LONG * span.min())


def _is_upside_down(pixels: Pixels, lines: list[Floats]) -> bool:
    strips = [_strip(pixels, corners)[:, : 10 * _STRIP_HEIGHT] for corners in lines[:2]]
    sureness = sum(_read(strip)[1] for strip in strips)
    if sureness >= _SURE * len(strips):
        return False
    return sum(_read(turned(strip, 2))[1] for strip in strips) > sureness + 0.1


def _strip(pixels: Pixels, corners: Floats) -> Pixels:
    long, high = spans(corners)
    width = int(np.clip(_STRIP_HEIGHT * long / high, 8, _LONGEST_STRIP))
    level = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * (width, _STRIP_HEIGHT)
    matrix = cv2.getPerspectiveTransform(corners.astype(np.float32), level.astype(np.float32))
    strip = cv2.warpPerspective(
        pixels, matrix, (width, _STRIP_HEIGHT), None, cv2.INTER_CUBIC, cv2.BORDER_REPLICATE
    )
    return np.asarray(strip, np.uint8)


def _read(strip: Pixels) -> tuple[str, float]:
    found = _engine("rec")(strip)
    return (found.txts[0].strip(), found.scores[0]) if found.txts else ("", 0.0)


def _chances(strip: Pixels) -> tuple[Floats, list[str]]:
    """Each character's chance at each step along a strip, and the characters."""
    recogniser = _engine("rec")._load_rec_model()  # RapidOCR itself gives only a line's mean
    scaled = recogniser.resize_norm_img(strip, max(2, strip.shape[1] / _STRIP_HEIGHT))
    return recogniser.session(scaled[None])[0], recogniser.postprocess_op.character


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
            "Det.score_mode": "slow",  # by its outline, or a line on curled paper is lost
            "Det.limit_side_len": LARGEST_SIDE,
            "Rec.rec_img_shape": [3, _STRIP_HEIGHT, 2 * _STRIP_HEIGHT],
            "EngineConfig.onnxruntime.intra_op_num_threads": threads(),
        }
    )
