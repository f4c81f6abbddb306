"""GOLD's parser, end to end."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Generic, TypeVar

from PIL import Image

from gold_core.assets import ASSETS
from gold_core.diagram import Diagram
from gold_core.errors import InputError
from gold_core.vision.calibration import Calibration
from gold_core.vision.detection.maps import SIDE, Detection, best_side, detect, inked_part
from gold_core.vision.detection.symbols import find_symbols, seen_label_height
from gold_core.vision.image.fills import outlined
from gold_core.vision.image.hatching import without_patterns
from gold_core.vision.image.ink import Pixels
from gold_core.vision.image.lattice import find_lattice
from gold_core.vision.image.own_text import Label
from gold_core.vision.image.speckle import despeckled
from gold_core.vision.labels.dimensions import without_dimension_signs, without_dimension_strokes
from gold_core.vision.labels.glyphs import with_whole_labels
from gold_core.vision.labels.leaders import with_leaders
from gold_core.vision.labels.opinions import with_second_opinions
from gold_core.vision.labels.reading import read_labels
from gold_core.vision.labels.stated import with_crossed_lines_whole, with_stated_labels
from gold_core.vision.labels.words import with_words
from gold_core.vision.loading import load_network
from gold_core.vision.network import Network
from gold_core.vision.page.cutout import Cutout, cut_out
from gold_core.vision.page.ocr import read_box
from gold_core.vision.primitives.components import find_components
from gold_core.vision.primitives.finding import find_primitives
from gold_core.vision.primitives.rulings import without_rulings
from gold_core.vision.primitives.shades import find_shades
from gold_core.vision.relations.axes import on_lattice
from gold_core.vision.relations.construction import with_covered_lines
from gold_core.vision.relations.linking import related
from gold_core.vision.relations.named import with_named_measures
from gold_core.vision.relations.scaling import to_scale
from gold_core.vision.relations.spanning import with_extents
from gold_core.vision.relations.tidying import without_angle_rings
from gold_core.vision.relations.unmarked import unmarked_points
from gold_core.vision.relations.wholes import with_whole_lengths
from gold_core.vision.solids.reading import with_solids

SHIPPED = ASSETS / "weights"
NO_FIGURE = "No figure was found in the picture: it shows no lines or circles."

_SMALLEST_SIDE = 16
_SPECKLED = 0.5  # the confidence of a label among specks

Run = TypeVar("Run", bound=Network, covariant=True)


@dataclass(frozen=True)
class Parser(Generic[Run]):
    """The four networks that read a figure."""

    detector: Run
    inspector: Run
    reader: Run
    heads: Run
    calibration: Calibration = Calibration()

    @classmethod
    def of(cls, folder: Path, load: Callable[[str, Path], Run]) -> "Parser[Run]":
        """The parser of a weights folder."""
        names = ("detector", "inspector", "reader", "heads")
        networks = {name: load(name, folder) for name in names}
        return cls(**networks, calibration=Calibration.load(folder))

    def parse(self, picture: Image.Image) -> Diagram:
        """Read an RGB picture's figure, or raise `InputError` if it shows none."""
        if min(picture.size) < _SMALLEST_SIDE:
            raise InputError(f"The picture is under {_SMALLEST_SIDE} pixels wide or high.")
        return self.read(cut_out(picture))

    def read(self, cutout: Cutout) -> Diagram:
        """Read a figure that is cut out already, in the pixels of its picture."""
        pixels = despeckled(cutout.pixels)
        lattice = find_lattice(cutout.pixels)
        diagram = on_lattice(self._read(without_rulings(pixels, lattice), cutout.labels), lattice)
        if pixels is not cutout.pixels:  # a speck is like a decimal point
            unsure = {"confidence": _SPECKLED}
            symbols = [s.model_copy(update=unsure) if s.text else s for s in diagram.symbols]
            diagram = diagram.replace(symbols=symbols)
        return cutout.placed(diagram)

    def _read(self, original: Pixels, stated: Sequence[Label]) -> Diagram:
        plain, patterns = without_patterns(original)
        pixels = outlined(plain)
        detection = detect_figure(self.detector, pixels)
        points, lines, circles = find_primitives(detection)
        if not lines and not circles:
            return _shaded_solids(original)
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
        diagram = diagram.replace(symbols=symbols)
        diagram, readings = with_words(
            self.reader, read_box, detection, components, diagram, readings
        )
        diagram, readings = with_second_opinions(read_box, pixels, diagram, readings)
        diagram, readings = with_stated_labels(stated, diagram, readings)
        diagram = without_dimension_strokes(with_leaders(detection, components, diagram))
        diagram = without_angle_rings(with_crossed_lines_whole(stated, diagram))
        readings = without_dimension_signs(readings, diagram)
        linked = related(self.heads, diagram, detection, readings)
        if unmarked := unmarked_points(linked):
            diagram = diagram.replace(points=[*diagram.points, *unmarked])
            linked = related(self.heads, diagram, detection, readings)
        drawn = with_solids(original, self.calibration.applied(with_named_measures(linked)))
        linked = to_scale(with_extents(with_whole_lengths(drawn)))
        linked = linked.replace(shades=find_shades(detection, linked, original, patterns))
        if (whole := with_covered_lines(linked, original)) is not linked:
            return whole.replace(shades=find_shades(detection, whole, original, patterns))
        return linked


def _shaded_solids(pixels: Pixels) -> Diagram:
    """A rendering has no strokes, but its faces may outline a solid."""
    diagram = with_solids(pixels, Diagram(width=pixels.shape[1], height=pixels.shape[0]))
    if not diagram.solids:
        raise InputError(NO_FIGURE)
    return diagram


def detect_figure(detector: Network, pixels: Pixels) -> Detection:
    """Look at a figure, and again at another size if its labels came out small or large."""
    part = inked_part(pixels)
    detection = detect(detector, pixels, part, SIDE)
    side = best_side(height) if (height := seen_label_height(detection)) else SIDE
    return detect(detector, pixels, part, side) if abs(side / SIDE - 1) > 0.12 else detection


def weights_folder(weights: Path | None = None) -> Path:
    """A weights folder: by default `GEOGLOSS_WEIGHTS`, or else the shipped one."""
    return Path(weights or os.environ.get("GEOGLOSS_WEIGHTS") or SHIPPED)


def load_parser(weights: Path | None = None) -> Parser[Network]:
    """The parser of a `weights_folder`, read once."""
    return _loaded(weights_folder(weights))


def forget_parsers() -> None:
    """Have `load_parser` read its folders anew."""
    _loaded.cache_clear()


@lru_cache(maxsize=2)
def _loaded(folder: Path) -> Parser[Network]:
    return Parser.of(folder, load_network)
