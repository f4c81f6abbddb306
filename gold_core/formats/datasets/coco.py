"""COCO's object detection format: each primitive and symbol is an object with an outline."""

import json
import math
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath
from typing import Any

import shapely
from pydantic import BaseModel

from gold_core.diagram import Circle, Diagram
from gold_core.diagram.record import Many
from gold_core.formats.annotation import Annotation, FileName, Sample
from gold_core.formats.documents import Document
from gold_core.formats.format import Files, Format, Item
from gold_core.formats.losses import OUR_OWN, drawn
from gold_core.formats.notes import Lose, Notes
from gold_core.formats.pgdp.schema import SYMBOL_CLASSES, symbol_class

_CATEGORIES = ("point", "line", "circle", *SYMBOL_CLASSES)
_POINT_RADIUS = 4
_HALF_STROKE = 2
_RIM_STEP = 5  # degrees between the corners of a circle's outline


def _write(items: Iterable[Item]) -> Files:
    coco = _CocoFile()
    for item in items:
        coco.add(item.diagram, item.annotation.file_name, item.lose)
    yield "annotations/instances_default.json", json.dumps(coco.document())


def _read(document: Document, notes: Notes) -> Iterator[Sample] | None:
    return _pictures(document, notes) if {"images", "categories"} <= set(document.content) else None


def _pictures(document: Document, notes: Notes) -> Iterator[Sample]:
    """The pictures under the names that the file gives them."""
    notes.losses(document.name)("COCO's objects, which have no relations to import")
    subset = PurePosixPath(document.name).stem.partition("_")[2]
    for image in _Listing.model_validate(document.content).images:
        with notes.record(f"{document.name}, record {image.file_name}"):
            picture = document.picture(image.file_name, f"../images/{subset}", f"../{subset}")
            yield Sample(Annotation(file_name=image.file_name), picture)


class _Image(BaseModel):
    file_name: FileName


class _Listing(BaseModel):
    images: Many[_Image]


class _CocoFile:
    """One COCO document, to which pictures are added. Category ids are the same in every export."""

    def __init__(self) -> None:
        self._images: list[dict[str, Any]] = []
        self._objects: list[dict[str, Any]] = []

    def add(self, diagram: Diagram, file_name: str, lose: Lose) -> None:
        """Add a picture with its objects, cut to its edges."""
        image_id = len(self._images) + 1
        size = {"width": diagram.width, "height": diagram.height}
        self._images.append({"id": image_id, "file_name": file_name, **size})
        frame = shapely.box(0, 0, diagram.width, diagram.height)
        for category, shape, attributes in _objects(diagram, lose):
            seen = shape.intersection(frame)
            if not seen.area:
                lose("elements outside the picture")
                continue
            self._objects.append(
                {
                    "id": len(self._objects) + 1,
                    "image_id": image_id,
                    "category_id": _CATEGORIES.index(category) + 1,
                    **_outline(seen),
                    "iscrowd": 0,
                    "attributes": attributes,
                }
            )

    def document(self) -> dict[str, Any]:
        """The JSON value."""
        categories = [
            {
                "id": number,
                "name": name,
                "supercategory": "symbol" if name in SYMBOL_CLASSES else "primitive",
            }
            for number, name in enumerate(_CATEGORIES, 1)
        ]
        return {
            "info": {"description": "Geometry diagrams exported by GeoGloss"},
            "licenses": [],
            "categories": categories,
            "images": self._images,
            "annotations": self._objects,
        }


def _objects(diagram: Diagram, lose: Lose) -> Iterator[tuple[str, Any, dict[str, Any]]]:
    for p in diagram.points:
        yield "point", shapely.Point(p.x, p.y).buffer(_POINT_RADIUS, 2), {"x": p.x, "y": p.y}
    for line in diagram.lines:
        stroke = shapely.LineString([line.start, line.end]).buffer(_HALF_STROKE, 1)
        yield "line", stroke, {"start": line.start, "end": line.end, "dashed": line.dashed}
    for c in diagram.circles:
        yield "circle", _drawn(c), {"x": c.x, "y": c.y, "radius": c.radius, "arcs": c.arcs}
    for symbol in diagram.symbols:
        category = symbol_class(symbol)
        if symbol.box and category:
            label = {"text": symbol.text, "role": symbol.role} if symbol.kind == "text" else {}
            yield category, shapely.box(*symbol.box), label
        else:
            lose("symbols without a box or a class")


def _drawn(circle: Circle) -> Any:
    """A whole circle's disc, as COCO's polygons have no holes, or a partial one's strokes."""
    if not circle.arcs:
        return shapely.Point(circle.x, circle.y).buffer(circle.radius)
    strokes = []
    for start, sweep in circle.arcs:
        steps = math.ceil(min(abs(sweep), 360) / _RIM_STEP) or 1
        turns = [math.radians(start + sweep * step / steps) for step in range(steps + 1)]
        rim = [
            (circle.x + circle.radius * math.cos(turn), circle.y + circle.radius * math.sin(turn))
            for turn in turns
        ]
        strokes.append(shapely.LineString(rim).buffer(_HALF_STROKE, 1))
    return shapely.union_all(strokes)


def _outline(shape: Any) -> dict[str, Any]:
    left, top, right, bottom = shape.bounds
    rings = [part.exterior.coords[:-1] for part in shapely.get_parts(shape) if part.area]
    return {
        "bbox": [round(n, 2) for n in (left, top, right - left, bottom - top)],
        "area": round(shape.area, 2),
        "segmentation": [[round(n, 2) for corner in ring for n in corner] for ring in rings],
    }


_LACKS = (*OUR_OWN, drawn("relations", lambda d: d.incidences or d.links or d.leaders))

FORMAT = Format("COCO", _write, _read, _LACKS, picture_folder="images/default/")
