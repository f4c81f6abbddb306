"""GOLD's parser, end to end."""

import os
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from PIL import Image

from gold_core.assets import ASSETS
from gold_core.diagram import Diagram
from gold_core.errors import InputError
from gold_core.vision.calibration import Calibration
from gold_core.vision.detection.inspector import Inspector
from gold_core.vision.detection.maps import SIDE, Detection, best_side, detect, inked_part
from gold_core.vision.detection.network import Detector
from gold_core.vision.detection.symbols import find_symbols, seen_label_height
from gold_core.vision.image.ink import Pixels
from gold_core.vision.labels.dimensions import without_dimension_signs, without_dimension_strokes
from gold_core.vision.labels.glyphs import with_whole_labels
from gold_core.vision.labels.leaders import with_leaders
from gold_core.vision.labels.reader import Reader
from gold_core.vision.labels.reading import read_labels
from gold_core.vision.page.cutout import cut_out
from gold_core.vision.primitives.components import find_components
from gold_core.vision.primitives.finding import find_primitives
from gold_core.vision.primitives.shades import find_shades
from gold_core.vision.relations.heads import Heads
from gold_core.vision.relations.linking import related
from gold_core.vision.relations.unmarked import unmarked_points
from gold_core.vision.weights import load_network, save_network

SHIPPED = ASSETS / "weights"
NO_FIGURE = "No figure was found in the picture: it shows no lines or circles."

_SMALLEST_SIDE = 16


@dataclass(frozen=True)
class Parser:
    """The four networks that read a figure."""

    detector: Detector
    inspector: Inspector
    reader: Reader
    heads: Heads
    calibration: Calibration = Calibration()

    def parse(self, picture: Image.Image) -> Diagram:
        """Read an RGB picture's figure, or raise `InputError` if it shows none."""
        if min(picture.size) < _SMALLEST_SIDE:
            raise InputError(f"The picture is under {_SMALLEST_SIDE} pixels wide or high.")
        cutout = cut_out(picture)
        return cutout.placed(self._read(cutout.pixels))

    def _read(self, pixels: Pixels) -> Diagram:
        detection = detect_figure(self.detector, pixels)
        points, lines, circles = find_primitives(detection)
        if not lines and not circles:
            raise InputError(NO_FIGURE)
        diagram = Diagram(
            width=pixels.shape[1],
            height=pixels.shape[0],
            points=tuple(points),
            lines=tuple(lines),
            circles=tuple(circles),
            symbols=tuple(find_symbols(detection, self.inspector)),
        )
        components = find_components(detection, diagram)
        diagram = diagram.replace(symbols=with_whole_labels(detection, components, diagram))
        symbols, readings = read_labels(self.reader, pixels, diagram)
        diagram = diagram.replace(symbols=symbols, shades=find_shades(detection, diagram))
        diagram = without_dimension_strokes(with_leaders(detection, components, diagram))
        readings = without_dimension_signs(readings, diagram)
        linked = related(self.heads, diagram, detection, readings)
        if unmarked := unmarked_points(linked):
            diagram = diagram.replace(points=[*diagram.points, *unmarked])
            linked = related(self.heads, diagram, detection, readings)
        return self.calibration.applied(linked)

    def save(self, folder: Path) -> None:
        """Write a folder that `load_parser` reads."""
        for network in (self.detector, self.inspector, self.reader, self.heads):
            save_network(network, folder)
        self.calibration.save(folder)
        _loaded.cache_clear()


def detect_figure(detector: Detector, pixels: Pixels) -> Detection:
    """Look at a figure, and again at another size if its labels came out small or large."""
    part = inked_part(pixels)
    detection = detect(detector, pixels, part, SIDE)
    side = best_side(height) if (height := seen_label_height(detection)) else SIDE
    return detect(detector, pixels, part, side) if abs(side / SIDE - 1) > 0.12 else detection


def load_parser(weights: Path | None = None) -> Parser:
    """The parser of a weights folder: by default `GEOGLOSS_WEIGHTS`, or else the shipped one."""
    return _loaded(Path(weights or os.environ.get("GEOGLOSS_WEIGHTS") or SHIPPED))


@lru_cache(maxsize=2)
def _loaded(folder: Path) -> Parser:
    return Parser(
        load_network(Detector, folder),
        load_network(Inspector, folder),
        load_network(Reader, folder),
        load_network(Heads, folder),
        Calibration.load(folder),
    )
