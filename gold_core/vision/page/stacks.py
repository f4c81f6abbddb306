"""Stacked fractions in running text, which a reader of lines would cut in half."""

from dataclasses import dataclass

import cv2
import numpy as np

from gold_core.vision.image.frame import paper_of
from gold_core.vision.image.ink import Floats, Pixels
from gold_core.vision.image.plane import share_inside
from gold_core.vision.page.boxes import around, gap, sides
from gold_core.vision.page.marks import Marks

STAND_IN = "#"

_MOST = 40
_FONT = cv2.FONT_HERSHEY_SIMPLEX


@dataclass(frozen=True)
class Stack:
    """The boxes of a fraction's parts."""

    top: Floats
    bar: Floats
    bottom: Floats

    @property
    def box(self) -> Floats:
        """The box of the whole."""
        return around([self.top, self.bar, self.bottom])


def find_stacks(marks: Marks, height: float) -> list[Stack]:
    """Each bar with glyphs close above and below, and none that pass its ends.

    `height` is that of a line of text.
    """
    boxes = _with_bars_detached(marks, height)
    widths, heights = sides(boxes).T
    is_bar = (heights <= max(3, height / 8)) & (widths > 2.5 * heights) & (widths > height / 5)
    glyphs = boxes[(heights > height / 5) & (heights < 1.2 * height)]
    stacks = []
    for bar in boxes[is_bar & (widths < 6 * height)]:
        in_line = glyphs[
            (glyphs[:, 2] > bar[0] - height / 8) & (glyphs[:, 0] < bar[2] + height / 8)
        ]
        spaces = (bar[1] - in_line[:, 3], in_line[:, 1] - bar[3])
        parts = [in_line[(space >= 0) & (space < 0.5 * height)] for space in spaces]
        if all(map(len, parts)):
            stack = Stack(around(parts[0]), bar, around(parts[1]))
            is_within = sides(stack.box)[0] < sides(bar)[0] + height / 6
            is_balanced = bar[1] - stack.top[3] <= 2 * (stack.bottom[1] - bar[3]) + height / 6
            if is_within and is_balanced:
                stacks.append(stack)
    stacks = [stack for stack in stacks[: 10 * _MOST] if _stands_out(stack, stacks, glyphs, height)]
    return sorted(stacks[:_MOST], key=lambda stack: stack.bar[0])


def _with_bars_detached(marks: Marks, height: float) -> Floats:
    """The marks' boxes. One of a bar that touches the glyph below it is parted in two."""
    boxes = list(marks.boxes)
    widths, heights = sides(marks.boxes).T / height
    is_glyph = (heights > 0.4) & (heights < 1.2) & (widths > 0.3) & (widths < 6)
    for piece in np.flatnonzero(is_glyph)[: 100 * _MOST]:
        left, top, right, bottom = marks.boxes[piece].astype(int)
        ink = marks.owners[top:bottom, left:right] == piece + 1
        rows = int((ink.mean(axis=1) > 0.95).argmin())
        rest = np.flatnonzero(ink[rows + 1 :].any(axis=0))
        is_barred = 0 < rows <= max(3, height / 8) and len(rest) > 0.3 * height
        if is_barred and rest[0] > 0 and rest[-1] < right - left - 1:
            boxes[piece] = np.array([left, top, right, top + rows], float)
            boxes.append(np.array([left + rest[0], top + rows, left + rest[-1] + 1, bottom], float))
    return np.reshape(boxes, (-1, 4))


def is_overlined(stack: Stack, lines: Floats) -> bool:
    """Whether a long line holds its bottom and none of its top: the bar is then a name's."""
    long = lines[sides(lines)[:, 0] > 3 * sides(stack.bar)[0] + 2 * sides(stack.box)[1]]
    top, bottom = (share_inside(part, long) for part in (stack.top, stack.bottom))
    return bool(((bottom > 0.9) & (top < 0.1)).any())


def _stands_out(stack: Stack, stacks: list[Stack], glyphs: Floats, height: float) -> bool:
    """Whether a stack's top is no part of a line of text. The next fraction's top makes none."""
    level = [o.box for o in stacks if o is not stack and abs(o.bar[1] - stack.bar[1]) <= 2]
    is_free = share_inside(glyphs[:, None], np.reshape(level, (-1, 4))).max(axis=1, initial=0) < 0.9
    return not _is_in_a_line(stack.top, glyphs[is_free], height)


def _is_in_a_line(box: Floats, glyphs: Floats, height: float) -> bool:
    """Whether others stand close beside it, as they do above the bar of a segment's name."""
    distances = gap(box, glyphs)
    is_level = (glyphs[:, 3] <= box[3] + 1) & (glyphs[:, 3] > box[1] + 0.4 * (box[3] - box[1]))
    is_close = is_level & (distances > 0) & (distances < 0.2 * height)
    beside = glyphs[(distances > 0) & (distances < 1.5 * height)]
    return bool(is_close.any() or (abs(beside[:, 3] - box[3]) <= 1).sum() >= 2)


def with_stand_ins(pixels: Pixels, stacks: list[Stack], height: float) -> Pixels:
    """The page with each fraction painted over by a run of `STAND_IN`, level with its line."""
    page = pixels.copy()
    scale = cv2.getFontScaleFromHeight(_FONT, round(0.6 * height))
    (step, _), _ = cv2.getTextSize(STAND_IN, _FONT, scale, 1)
    for stack in stacks:
        left, top, right, bottom = (stack.box + (-1, -1, 1, 1)).clip(0).astype(int)
        page[top:bottom, left:right] = paper = paper_of(pixels[top:bottom, left:right])
        count = max(1, (right - left) // step)
        start = ((left + right - count * step) // 2, round(stack.bar[1] + 0.25 * height))
        ink = [255 * int(paper.mean() < 100)] * 3
        cv2.putText(page, STAND_IN * count, start, _FONT, scale, ink, 1, cv2.LINE_AA)
    return page
