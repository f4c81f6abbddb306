"""Geometry3K's figures with their primitives and symbol boxes."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from scipy.ndimage import maximum_filter

from gold_core.diagram import Diagram
from gold_core.errors import InputError
from gold_core.formats.logic_forms import from_logic_forms
from gold_core.formats.voc import from_voc
from gold_core.vision.image.ink import INKED, Pixels, drawn_arcs, ink_of, sample
from gold_core.vision.image.picture import load_picture


@dataclass(frozen=True)
class Figure:
    """A problem's picture and what the data set says of it."""

    id: str
    pixels: Pixels
    primitives: Diagram  # IMP-Geometry3K's points, lines and circles, and the symbol boxes
    reference: Diagram  # the reference forms: names, measures and marks, without boxes


def figures(split: Path, *, distinct: bool = False) -> Iterator[Figure]:
    """The figures of a split's folder, optionally leaving out repeated pictures."""
    if not (split.parent / "imp_logic_forms.json").is_file():
        raise InputError(f"{split.name} is not a Geometry3K split beside imp_logic_forms.json.")
    seen = set()
    for folder in sorted(split.iterdir(), key=lambda path: path.name.zfill(8)):
        data = (folder / "img_diagram.png").read_bytes()
        boxes = split.parent / "symbols" / f"{folder.name}.xml"
        digest = hashlib.sha256(data).digest()
        if not boxes.is_file() or (distinct and digest in seen):
            continue
        seen.add(digest)
        picture = load_picture(data)
        primitives, reference = (
            from_logic_forms(_forms(split.parent / name)[folder.name], picture.size)
            for name in ("imp_logic_forms.json", "diagrams.json")
        )
        primitives = primitives.replace(symbols=from_voc(boxes.read_bytes()), links=())
        yield Figure(folder.name, np.asarray(picture), primitives, reference)


def fitted_to_ink(figure: Figure) -> Diagram | None:
    """The primitives with each circle's drawn arcs, or None when a listed line is not drawn."""
    diagram = figure.primitives
    reach = max(3, round(max(diagram.width, diagram.height) / 100))
    ink = ink_of(figure.pixels)
    near_ink = maximum_filter(ink, 2 * reach + 1)
    for line in diagram.lines:
        if (sample(near_ink, np.linspace(line.start, line.end, 40)) > INKED).mean() < 0.6:
            return None
    circles = [
        circle.model_copy(update={"arcs": arcs})
        for circle in diagram.circles
        if (arcs := drawn_arcs(ink, (circle.x, circle.y, circle.radius), reach, INKED)) is not None
    ]
    return diagram.replace(circles=circles) if len(circles) == len(diagram.circles) else None


@cache
def _forms(path: Path) -> dict[str, Any]:
    return json.loads(path.read_bytes())
