"""PGDP5K's annotation file, on which GOLD and PGDPNet train. PGPS9K's has the same form."""

from collections.abc import Iterable, Iterator

from gold_core.diagram import Diagram
from gold_core.formats.annotation import Annotation, Sample
from gold_core.formats.documents import Document
from gold_core.formats.format import Files, Format, Item, keyed, no_diagram
from gold_core.formats.losses import DASHES, OUR_OWN, drawn
from gold_core.formats.notes import Notes
from gold_core.formats.pgdp import from_pgdp, to_pgdp


def _write(items: Iterable[Item]) -> Files:
    records = (to_pgdp(item.diagram, item.annotation.file_name, item.lose) for item in items)
    yield "annotations.json", keyed(records)


def _read(document: Document, notes: Notes) -> Iterator[Sample] | None:
    if not document.has_record_with("geos"):
        return None
    # PGPS9K keeps its pictures in one folder, and copies with the annotation drawn on in another.
    if copies := document.source.claim_folder(document.name, "Diagram_Visual"):
        notes.losses(copies)("PGPS9K's copies of its pictures with the annotation drawn on")
    return document.samples(from_pgdp, notes, "Diagram")


def _refuses(annotation: Annotation) -> str | None:
    diagram = annotation.diagram
    if diagram and not (diagram.points or diagram.lines or diagram.circles):
        return "diagrams without a point, a line or a circle, which PGDP5K's loaders can't open"
    return no_diagram(annotation)


def _has_odd_arcs(diagram: Diagram) -> bool:
    return any(degrees % 90 for circle in diagram.circles for arc in circle.arcs for degrees in arc)


_LACKS = (*OUR_OWN, DASHES, drawn("the exact ends of a partial circle", _has_odd_arcs))

FORMAT = Format("PGDP5K", _write, _read, _LACKS, _refuses)
