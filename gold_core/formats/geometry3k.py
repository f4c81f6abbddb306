"""A Geometry3K problem's folder, helped by the data set's other files where they lie above it."""

import math
import posixpath
from functools import cache
from typing import Any

import numpy as np
from PIL import Image, ImageDraw
from pydantic import BaseModel, ConfigDict
from scipy.optimize import linear_sum_assignment
from scipy.signal import correlate

from gold_core.diagram import Box, Diagram, Symbol
from gold_core.errors import InputError
from gold_core.formats.annotation import Annotation, Sample
from gold_core.formats.logic_forms import from_logic_forms
from gold_core.formats.notes import Lose
from gold_core.formats.placing import middle, usual_place
from gold_core.formats.sources import Source
from gold_core.formats.voc import from_voc
from gold_core.vision.image.ink import ink_of
from gold_core.vision.image.picture import load_picture

PICTURE = "img_diagram.png"

_GUESSED = 0.5  # the confidence of a position or a box that the data set doesn't give
_BOX_REACH = 0.2  # how far a symbol's box may be from its target, as a share of the picture
_SEARCH_SIZE = 400  # pixels of the copy on which a figure is looked for


class _Record(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: str | None = None
    problem_text: str = ""
    compact_text: str = ""
    choices: tuple[str, ...] = ()


class Geometry3K:
    """Reads the problems of one source."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._shared_json = cache(source.read_json)

    def problems(self) -> list[str]:
        """The names of the pictures that have a problem's files beside them."""
        pictures = (name for name in self._source.names if posixpath.basename(name) == PICTURE)
        return [name for name in pictures if self._source.claim(name, "logic_form.json")]

    def read(self, name: str, lose: Lose) -> Sample:
        """One problem. Its picture is named `<id>/img_diagram.png`."""
        self._source.claim(name, PICTURE)
        self._source.claim(name, "../../imp_logic_forms.json")
        problem = _Record.model_validate(self._json(name, "data.json") or {})
        key = posixpath.basename(posixpath.dirname(name)) or problem.id or "."
        data = self._source.read(name)
        diagram = self._diagram(name, key, load_picture(data), lose)
        if boxes := self._source.claim(name, f"../../symbols/{key}.xml"):
            lose("which box holds which label, which Geometry3K doesn't say: it was guessed")
            diagram = _with_boxes(diagram, from_voc(self._source.read(boxes)))
        annotation = Annotation(
            file_name=f"{key}/{PICTURE}",
            question=problem.compact_text or problem.problem_text,
            choices=problem.choices,
            prediction=diagram,
        )
        lose("Geometry3K's answer keys, and its logic forms of the question")
        return Sample(annotation, data)

    def _json(self, neighbour: str, place: str) -> Any:
        name = self._source.claim(neighbour, place)
        return self._source.read_json(name) if name else None

    def _diagram(self, name: str, key: str, picture: Image.Image, lose: Lose) -> Diagram:
        forms = self._json(name, "logic_form.json")
        if not isinstance(forms, dict):
            raise InputError("The file logic_form.json does not hold logic forms.")
        if references := self._source.claim(name, "../../diagrams.json"):
            by_key = self._shared_json(references)
            if isinstance(by_key, dict) and key in by_key:
                return from_logic_forms(by_key[key], picture.size)
        lose("true pixel positions, which logic_form.json lacks: the points were slid onto the ink")
        forms = {"diagram_logic_forms": forms.get("diagram_logic_form", []), **forms}
        return _slid_onto_ink(from_logic_forms(forms, picture.size), picture)


def _slid_onto_ink(diagram: Diagram, picture: Image.Image) -> Diagram:
    """The published positions are those of a cropped picture, so they are off by one shift."""
    dx, dy = _best_shift(diagram, picture) if diagram.points else (0.0, 0.0)

    def moved(x: float, y: float) -> tuple[float, float]:
        return round(x + dx, 1), round(y + dy, 1)

    def moved_fields(x: float, y: float) -> dict[str, float]:
        return dict(zip("xy", moved(x, y), strict=True), confidence=_GUESSED)

    return diagram.replace(
        points=[p.model_copy(update=moved_fields(p.x, p.y)) for p in diagram.points],
        circles=[c.model_copy(update=moved_fields(c.x, c.y)) for c in diagram.circles],
        lines=[
            line.model_copy(update={"start": moved(*line.start), "end": moved(*line.end)})
            for line in diagram.lines
        ],
    )


def _best_shift(diagram: Diagram, picture: Image.Image) -> tuple[float, float]:
    small = picture.copy()
    small.thumbnail((_SEARCH_SIZE, _SEARCH_SIZE))
    scale = small.width / picture.width
    corners = [
        *diagram.positions.values(),
        *((c.x - c.radius, c.y - c.radius) for c in diagram.circles),
    ]
    origin = np.min(corners, axis=0)

    def on_sketch(*positions: tuple[float, float]) -> list[float]:
        scaled = (np.array(positions) - origin) * scale
        return list(scaled.clip(0, 2 * _SEARCH_SIZE).ravel())

    sketch = Image.new("L", small.size)
    pen = ImageDraw.Draw(sketch)
    for line in diagram.lines:
        pen.line(on_sketch(line.start, line.end), fill=1, width=3)
    for c in diagram.circles:
        bounds = on_sketch((c.x - c.radius, c.y - c.radius), (c.x + c.radius, c.y + c.radius))
        pen.ellipse(bounds, outline=1, width=3)
    overlap = correlate(ink_of(np.asarray(small)), np.asarray(sketch, np.float32), method="fft")
    inside = overlap[small.height - 1 :, small.width - 1 :]
    row, column = np.unravel_index(inside.argmax(), inside.shape)
    return float(column / scale - origin[0]), float(row / scale - origin[1])


def _with_boxes(diagram: Diagram, boxed: list[Symbol]) -> Diagram:
    """Pair the forms' symbols with the nearest boxes of their kind. Other boxes stay unlinked."""
    readings = diagram.readings()
    reach = _BOX_REACH * max(diagram.width, diagram.height)
    distances = np.full((len(readings), len(boxed)), reach)
    for row, (symbol, link) in enumerate(readings):
        place = usual_place(diagram, link.target)
        for column, found in enumerate(boxed):
            if found.box and found.kind == symbol.kind:
                distance = abs(middle(found.box) - place) + reach * _misfit(symbol, found.box)
                distances[row, column] = min(distance, reach)
    symbols = {symbol.id: symbol for symbol in diagram.symbols}
    spare = dict(enumerate(boxed))
    for row, column in zip(*linear_sum_assignment(distances), strict=True):
        if distances[row, column] < reach:
            symbol = readings[row][0]
            placed = {"box": spare.pop(column).box, "confidence": _GUESSED}
            symbols[symbol.id] = symbol.model_copy(update=placed)
    unlinked = [
        symbol.model_copy(update={"id": f"box{n}", "confidence": _GUESSED})
        for n, symbol in spare.items()
    ]
    return diagram.replace(symbols=[*symbols.values(), *unlinked])


def _misfit(symbol: Symbol, box: Box) -> float:
    """0 for a box as wide as a label's text needs, and 1 for one twice or half as wide."""
    if symbol.kind != "text":
        return 0.0
    letters = len(symbol.text) + (symbol.role == "degree")
    shape = max(box[2] - box[0], 1) / max(box[3] - box[1], 1)
    return math.log2(shape / (0.35 + 0.42 * letters)) ** 2
