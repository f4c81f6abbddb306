"""A Geometry3K problem's folder, helped by the data set's other files where they lie above it."""

import math
import posixpath
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import Any

import cv2
import numpy as np
from PIL import Image, ImageDraw
from pydantic import BaseModel, ConfigDict
from scipy.optimize import linear_sum_assignment

from gold_core.diagram import Box, Diagram, Symbol
from gold_core.errors import InputError
from gold_core.formats.annotation import Annotation, Sample, relative_name
from gold_core.formats.labels import MEASURES
from gold_core.formats.logic_forms import from_logic_forms
from gold_core.formats.notes import Lose, Notes
from gold_core.formats.placing import middle, usual_place
from gold_core.formats.sources import Source
from gold_core.formats.voc import from_voc
from gold_core.vision.image.ink import ink_of
from gold_core.vision.image.picture import load_picture

PICTURE = "img_diagram.png"

_REFERENCE, _IMP = "diagrams.json", "imp_logic_forms.json"
_SPLITS = ("train", "val", "test")
_FOLDERS = (".", "images", *_SPLITS, *(f"../{split}" for split in _SPLITS))  # from a table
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
    """Reads the problems of one source. A table is a JSON object from ids to logic forms."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._tables = cache(self._tables_in)

    def problems(self) -> list[str]:
        """The names of the pictures that have a problem's files beside them."""
        pictures = (name for name in self._source.names if posixpath.basename(name) == PICTURE)
        return [name for name in pictures if self._source.claim(name, "logic_form.json")]

    def read(self, name: str, lose: Lose) -> Sample:
        """One problem, by the name of its picture."""
        self._source.claim(name, PICTURE)
        problem = self._problem(name)
        forms = self._json(name, "logic_form.json")
        if not isinstance(forms, dict):
            raise InputError("The file logic_form.json does not hold logic forms.")
        key = posixpath.basename(posixpath.dirname(name)) or problem.id or "."
        for table, records in self._tables(posixpath.normpath(f"{name}/../../..")).items():
            if _is_in_pixels(records.get(key)):
                return self._sample(name, key, records[key], table, lose)
        forms = {"diagram_logic_forms": forms.get("diagram_logic_form", []), **forms}
        return self._sample(name, key, forms, None, lose)

    def read_table(self, table: str, notes: Notes) -> Iterator[Sample]:
        """The problems of a table whose pictures no other file has claimed."""
        taken = set(self._source.claimed)
        for key, forms in self._source.read_json(table).items():
            with notes.record(f"{table}, record {key}"):
                names = (f"{relative_name(key)}/{PICTURE}", f"{key}.png")
                name = self._source.claim(table, *(f"{f}/{n}" for f in _FOLDERS for n in names))
                if name is None:
                    notes.losses(key)(f"records of {table} whose picture is not beside it")
                elif name not in taken:
                    in_pixels = table if _is_in_pixels(forms) else None
                    yield self._sample(name, key, forms, in_pixels, notes.losses(name))

    def _sample(self, name: str, key: str, forms: Any, table: str | None, lose: Lose) -> Sample:
        """`table` names the table that gave the forms in true pixels, if one did."""
        problem = self._problem(name) if posixpath.basename(name) == PICTURE else None
        data = self._source.read(name)
        picture = load_picture(data)
        diagram = from_logic_forms(forms, picture.size)
        if table is None:
            lose("true pixel positions, which Geometry3K lacks: the points were slid onto the ink")
            diagram = _slid_onto_ink(diagram, picture)
        elif posixpath.basename(table) != _REFERENCE:
            diagram = _with_doubtful_measures(diagram)
        if problem is None:
            return Sample(Annotation(file_name=f"{key}.png", prediction=diagram), data)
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

    def _problem(self, picture: str) -> _Record:
        return _Record.model_validate(self._json(picture, "data.json") or {})

    def _json(self, neighbour: str, place: str) -> Any:
        name = self._source.claim(neighbour, place)
        return self._source.read_json(name) if name else None

    def _tables_in(self, folder: str) -> dict[str, dict[str, Any]]:
        """The JSON objects of a folder, with the reference forms first."""
        listed = (name for name in self._source.names if name.endswith(".json"))
        known = (posixpath.normpath(f"{folder}/{name}") for name in (_REFERENCE, _IMP))
        beside = (name for name in listed if (posixpath.dirname(name) or ".") == folder)
        tables = {}
        for name in dict.fromkeys([*known, *beside]):
            with suppress(InputError):  # a broken file is named when its own turn comes
                if self._source.size(name) and isinstance(j := self._source.read_json(name), dict):
                    tables[name] = j
        return tables


def _is_in_pixels(forms: object) -> bool:
    """IMP-Geometry3K's positions are the picture's pixels. Inter-GPS's own have an `annot_id`."""
    return isinstance(forms, dict) and "point_positions" in forms and "annot_id" not in forms


def _with_doubtful_measures(diagram: Diagram) -> Diagram:
    """IMP-Geometry3K links a measure wrongly in about a fifth of its figures."""
    measures = {symbol.id for symbol in diagram.symbols if symbol.role in MEASURES}
    return diagram.replace(
        links=[
            link.model_copy(update={"confidence": _GUESSED}) if link.symbol in measures else link
            for link in diagram.links
        ]
    )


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
    ink, strokes = ink_of(np.asarray(small)), np.asarray(sketch, np.float32)
    overlap = cv2.filter2D(ink, -1, strokes, anchor=(0, 0), borderType=cv2.BORDER_CONSTANT)
    row, column = np.unravel_index(overlap.argmax(), overlap.shape)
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
