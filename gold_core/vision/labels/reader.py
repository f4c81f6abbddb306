"""Labels into the reader, and texts out of it.

It reads stacked fractions and roots as a whole, in the spelling of `Symbol.text`.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

import cv2
import numpy as np

from gold_core.diagram.record import Box
from gold_core.vision.image.ink import Floats, Pixels
from gold_core.vision.network import Network

HEIGHT = 32
Reading = tuple[str, float]  # a text and its probability

_WIDTHS = (32, 256)
_STRETCH = 1.2  # condensed type needs more columns than its shape gives
_GAP = 12
_ROUND = 256  # torch prepares its kernels anew for each width of input
_BEAM = 6
_UNLIKELY = 1e-3


def strip_of(grey: Pixels, box: Box, degrees: float = 0.0) -> Floats:
    """A label as the reader sees it: paper at 0 and ink at 1, turned anticlockwise by `degrees`."""
    left, top = (max(0, round(edge)) for edge in box[:2])
    crop = grey[top : max(top + 1, round(box[3])), left : max(left + 1, round(box[2]))]
    if not crop.size:
        return np.zeros((HEIGHT, _WIDTHS[0]), np.float32)
    paper = float(np.sort(crop, axis=None)[crop.size * 2 // 3])
    ink = ((paper - crop.astype(np.float32)) / max(paper - float(crop.min()), 24)).clip(0, 1)
    if degrees:
        ink = _turned(ink, degrees)
    width = int(np.clip(_STRETCH * HEIGHT * ink.shape[1] / ink.shape[0], *_WIDTHS))
    blend = cv2.INTER_AREA if ink.shape[0] > HEIGHT else cv2.INTER_LINEAR
    return np.asarray(cv2.resize(ink, (width, HEIGHT), interpolation=blend), np.float32)


def _turned(ink: Floats, degrees: float) -> Floats:
    height, width = ink.shape
    side = math.ceil(math.hypot(height, width)) + 4
    turn = cv2.getRotationMatrix2D((width / 2, height / 2), degrees, 1)
    turn[:, 2] += (side - width) / 2, (side - height) / 2
    turned = np.asarray(cv2.warpAffine(ink, turn, (side, side)), np.float32)
    x, y, wide, high = cv2.boundingRect((turned > 0.4).astype(np.uint8))
    if not wide:
        return ink
    margin = 1 + high // 8
    return turned[max(0, y - margin) : y + high + margin, max(0, x - margin) : x + wide + margin]


def joined(strips: Sequence[Floats]) -> tuple[Floats, list[slice]]:
    """Strips side by side as one input, each at its own width, and the frames of each."""
    widths = [4 * math.ceil(strip.shape[1] / 4) for strip in strips]
    starts = np.cumsum([_GAP, *(width + _GAP for width in widths)]).tolist()
    row = np.full((HEIGHT, _ROUND * math.ceil(starts[-1] / _ROUND)), -1, np.float32)
    for strip, start, width in zip(strips, starts, widths, strict=False):
        row[:, start : start + width] = np.pad(strip, ((0, 0), (0, width - strip.shape[1])))
    frames = [slice(start // 2, (end - _GAP) // 2) for start, end in pairwise(starts)]
    return row[None, None], frames


def read_strips(reader: Network, strips: Sequence[Floats]) -> list[list[Reading]]:
    """Each strip's likely texts, the most likely first."""
    if not strips:
        return []
    row, frames = joined(strips)
    (chances,) = reader.run(row)
    return [_likely_texts(chances[own], reader.settings["alphabet"]) for own in frames]


def _likely_texts(chances: Floats, alphabet: str) -> list[Reading]:
    """Beam search over (text so far, the last frame's class)."""
    beam = {("", 0): 1.0}
    is_blank = chances[:, 0] > 1 - _UNLIKELY
    for frame in chances[~(is_blank & np.append(False, is_blank[:-1]))]:  # one blank will do
        grown: dict[tuple[str, int], float] = defaultdict(float)
        for kind in (frame > _UNLIKELY).nonzero()[0].tolist():
            for (text, last), chance in beam.items():
                added = alphabet[kind - 1] if kind not in (0, last) else ""
                grown[text + added, kind] += chance * float(frame[kind])
        beam = dict(sorted(grown.items(), key=lambda item: -item[1])[: 2 * _BEAM])
    texts: dict[str, float] = defaultdict(float)
    for (text, _), chance in beam.items():
        texts[text.strip()] += chance
    ranked = sorted(texts.items(), key=lambda item: -item[1])[:_BEAM]
    return [(text, min(chance, 1.0)) for text, chance in ranked]
