"""Annotated pictures into a folder or a zip, in any of the formats."""

import json
import posixpath
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from gold_core.diagram import Diagram
from gold_core.errors import InputError
from gold_core.formats import FORMATS
from gold_core.formats.annotation import Annotation, Sample
from gold_core.formats.coco import CocoFile
from gold_core.formats.destinations import open_destination
from gold_core.formats.logic_forms import to_logic_forms
from gold_core.formats.losses import report_losses
from gold_core.formats.notes import Notes
from gold_core.formats.pgdp import to_pgdp
from gold_core.formats.program_lines import to_program_line

_Files = Iterator[tuple[str, str]]


def write_dataset(
    samples: Iterable[Sample],
    out: str | Path,
    format: str = "geogloss",
    notes: Notes | None = None,
    extras: Callable[[Sample], Iterable[tuple[str, bytes]]] | None = None,
) -> list[str]:
    """Write pictures with their annotations, and give the names of the pictures written.

    `out` is a zip if it ends in `.zip`. What the format can't hold is told to `notes`.
    `extras` gives further files to write for a sample, such as an overlay.
    """
    if format not in _WRITERS:
        raise InputError(f"There is no format {format!r}: choose {', '.join(FORMATS)}.")
    notes = notes or Notes()
    names: list[str] = []
    with open_destination(Path(out)) as destination:

        def placed() -> Iterator[Annotation]:
            for annotation, picture in samples:
                if annotation.diagram is None and format != "geogloss":
                    notes.losses(annotation.file_name)("pictures that have no diagram yet")
                    continue
                names.append(destination.write_picture(annotation.file_name, picture))
                annotation = annotation.model_copy(update={"file_name": names[-1]})
                for name, data in extras(Sample(annotation, picture)) if extras else ():
                    destination.write(name, data)
                yield annotation

        for name, text in _WRITERS[format](placed(), notes):
            destination.write(name, f"{text}\n".lstrip().encode())
    return names


def _geogloss(annotations: Iterable[Annotation], notes: Notes) -> _Files:
    for annotation in annotations:
        yield f"{annotation.file_name}.json", annotation.model_dump_json()


def _pgdp(annotations: Iterable[Annotation], notes: Notes) -> _Files:
    records = (
        to_pgdp(diagram, annotation.file_name, notes.losses(annotation.file_name))
        for annotation, diagram in _diagrams(annotations, "pgdp", notes)
    )
    yield "annotations.json", _keyed(records)


def _logic_forms(annotations: Iterable[Annotation], notes: Notes) -> _Files:
    records = (
        {"file_name": annotation.file_name, "width": diagram.width, "height": diagram.height}
        | to_logic_forms(diagram, annotation.question)
        for annotation, diagram in _diagrams(annotations, "logic-forms", notes)
    )
    yield "logic_forms.json", _keyed(records)


def _coco(annotations: Iterable[Annotation], notes: Notes) -> _Files:
    coco = CocoFile()
    for annotation, diagram in _diagrams(annotations, "coco", notes):
        coco.add(diagram, annotation.file_name, notes.losses(annotation.file_name))
    yield "coco.json", json.dumps(coco.document())


def _programs(annotations: Iterable[Annotation], notes: Notes) -> _Files:
    lines = (to_program_line(a, notes.losses(a.file_name)) for a in annotations)
    yield "programs.jsonl", "\n".join(json.dumps(line) for line in lines if line)


def _diagrams(
    annotations: Iterable[Annotation], format: str, notes: Notes
) -> Iterator[tuple[Annotation, Diagram]]:
    for annotation in annotations:
        if diagram := annotation.diagram:
            report_losses(annotation, diagram, format, notes.losses(annotation.file_name))
            yield annotation, diagram


def _keyed(records: Iterable[dict[str, Any]]) -> str:
    """One JSON object with a line for each record, under its picture's name less the suffix."""
    lines: dict[str, str] = {}
    for record in records:
        key = posixpath.splitext(record["file_name"])[0]
        while key in lines:
            key += posixpath.splitext(record["file_name"])[1] or "_"
        lines[key] = f"{json.dumps(key)}: {json.dumps(record)}"
    return "{\n" + ",\n".join(lines.values()) + "\n}"


_WRITERS: dict[str, Callable[[Iterable[Annotation], Notes], _Files]] = {
    "geogloss": _geogloss,
    "pgdp": _pgdp,
    "logic-forms": _logic_forms,
    "coco": _coco,
    "programs": _programs,
}
