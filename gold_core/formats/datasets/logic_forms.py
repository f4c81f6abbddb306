"""Inter-GPS's table of diagram logic forms, as its solver looks problems up in it."""

import posixpath
from collections.abc import Iterable, Iterator
from typing import Any

from pydantic import BaseModel

from gold_core.diagram import Diagram
from gold_core.formats.annotation import Sample
from gold_core.formats.documents import Document
from gold_core.formats.format import Files, Format, Item, keyed, stem_of
from gold_core.formats.geometry3k import Geometry3K
from gold_core.formats.logic_forms import from_logic_forms
from gold_core.formats.logic_forms.inter_gps import to_inter_gps
from gold_core.formats.losses import DASHES, OUR_OWN, drawn
from gold_core.formats.notes import Lose, Notes


class _Size(BaseModel):
    width: int
    height: int


def _write(items: Iterable[Item]) -> Files:
    yield "logic_forms.json", keyed(map(_record, items), _problem_id)


def _record(item: Item) -> dict[str, Any]:
    annotation, diagram = item.annotation, item.diagram
    picture = {"file_name": annotation.file_name, "width": diagram.width, "height": diagram.height}
    return picture | to_inter_gps(diagram, annotation.question, item.lose)


def _problem_id(file_name: str) -> str:
    """Geometry3K names every picture alike, and its folder after the problem."""
    folder, name = posixpath.split(stem_of(file_name))
    return posixpath.basename(folder) if folder and name == "img_diagram" else stem_of(file_name)


def _read(document: Document, notes: Notes) -> Iterator[Sample] | None:
    if document.has_record_with("point_positions", "file_name"):
        return document.samples(_diagram, notes)
    if document.has_record_with("point_positions", "diagram_logic_forms"):
        return Geometry3K(document.source).read_table(document.name, notes)
    return None


def _diagram(record: dict[str, Any], lose: Lose) -> Diagram:
    size = _Size.model_validate(record)
    return from_logic_forms(record, (size.width, size.height))


def _has_unlinked(diagram: Diagram) -> bool:
    return len(diagram.links) < sum(
        s.kind == "text" or bool(s.target_kinds) for s in diagram.symbols
    )


def _has_shape_labels(diagram: Diagram) -> bool:
    return any(symbol.role == "line" for symbol, _ in diagram.readings())


_LACKS = (
    *OUR_OWN,
    DASHES,
    drawn("which part of a circle is drawn", lambda d: any(c.arcs for c in d.circles)),
    drawn("the boxes of labels and marks", lambda d: any(s.box for s in d.symbols)),
    drawn("leader arrows and dimension lines", lambda d: d.leaders),
    drawn("labels and marks that are linked to nothing", _has_unlinked),
    drawn("the labels of lines and circles", _has_shape_labels),
)

FORMAT = Format("Logic forms", _write, _read, _LACKS)
