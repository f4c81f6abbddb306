"""GOLD's parser, end to end."""

import os
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from gold_core.assets import ASSETS
from gold_core.diagram import Diagram, Symbol
from gold_core.errors import InputError
from gold_core.vision.glyphs import with_whole_labels
from gold_core.vision.heads import Heads
from gold_core.vision.ink import Pixels
from gold_core.vision.leaders import find_leaders
from gold_core.vision.linking import related
from gold_core.vision.network import Detector
from gold_core.vision.primitives import find_primitives
from gold_core.vision.reader import Reader, Reading, strip_of
from gold_core.vision.shades import find_shades
from gold_core.vision.sight import MAX_SIDE, SIDE, Sight, dark_on_light, inked_part, look
from gold_core.vision.symbols import find_symbols, label_height
from gold_core.vision.weights import load_network, save_network

SHIPPED = ASSETS / "weights"
NO_FIGURE = "No figure was found in the picture: it shows no lines or circles."

_LABEL_HEIGHTS = (18.0, 32.0)  # where the detector sees best
_SMALLEST_SIDE = 16


@dataclass(frozen=True)
class Parser:
    """The three networks that read a figure."""

    detector: Detector
    reader: Reader
    heads: Heads

    def parse(self, picture: Image.Image) -> Diagram:
        """Read an RGB picture, or raise `InputError` if it shows no figure."""
        if min(picture.size) < _SMALLEST_SIDE:
            raise InputError(f"The picture is under {_SMALLEST_SIDE} pixels wide or high.")
        pixels = dark_on_light(np.asarray(picture))
        sight = see(self.detector, pixels)
        points, lines, circles = find_primitives(sight)
        if not lines and not circles:
            raise InputError(NO_FIGURE)
        diagram = Diagram(
            width=picture.width,
            height=picture.height,
            points=tuple(points),
            lines=tuple(lines),
            circles=tuple(circles),
            symbols=tuple(find_symbols(sight)),
        )
        symbols, readings = read_labels(self.reader, pixels, with_whole_labels(sight, diagram))
        symbols, leaders = find_leaders(sight, symbols)
        shades = find_shades(sight, diagram)
        diagram = diagram.replace(symbols=symbols, leaders=leaders, shades=shades)
        return related(self.heads, diagram, sight, readings)

    def save(self, folder: Path) -> None:
        """Write a folder that `load_parser` reads."""
        for network in (self.detector, self.reader, self.heads):
            save_network(network, folder)
        _loaded.cache_clear()


def see(detector: Detector, pixels: Pixels) -> Sight:
    """Look at a figure, and again at another size if its labels came out small or large."""
    part = inked_part(pixels)
    sight = look(detector, pixels, part, SIDE)
    if height := label_height(find_symbols(sight)):
        height *= sight.frame.scale
        side = np.clip(SIDE * np.clip(height, *_LABEL_HEIGHTS) / height, SIDE / 2, MAX_SIDE)
        if abs(side / SIDE - 1) > 0.12:
            return look(detector, pixels, part, side)
    return sight


def read_labels(
    reader: Reader, pixels: Pixels, symbols: list[Symbol]
) -> tuple[list[Symbol], dict[str, list[Reading]]]:
    """The symbols with each label's likeliest text, and all its likely ones by id."""
    grey = np.asarray(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), np.uint8)
    strips = {s.id: strip_of(grey, s.box) for s in symbols if s.kind == "text" and s.box}
    readings = dict(zip(strips, reader.read(list(strips.values())), strict=True))
    return [
        s.model_copy(update={"text": readings[s.id][0][0]}) if s.id in readings else s
        for s in symbols
    ], readings


def load_parser(weights: Path | None = None) -> Parser:
    """The parser of a weights folder: by default `GEOGLOSS_WEIGHTS`, or else the shipped one."""
    return _loaded(Path(weights or os.environ.get("GEOGLOSS_WEIGHTS") or SHIPPED))


@lru_cache(maxsize=2)
def _loaded(folder: Path) -> Parser:
    detector, reader = load_network(Detector, folder), load_network(Reader, folder)
    return Parser(detector, reader, load_network(Heads, folder))
