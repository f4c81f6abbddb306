"""Annotation formats, one module each, and whole data sets in folders and zips."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from gold_core.formats.annotation import Annotation, Sample
    from gold_core.formats.notes import Notes
    from gold_core.formats.reading import read_dataset
    from gold_core.formats.writing import write_dataset

__all__ = ["FORMATS", "Annotation", "Notes", "Sample", "read_dataset", "write_dataset"]

FORMATS = ("geogloss", "pgdp", "logic-forms", "coco", "programs")

# Imported on first use: the solver needs only the logic forms, and `--help` only the names.
_HOMES = {
    "Annotation": "annotation",
    "Notes": "notes",
    "Sample": "annotation",
    "read_dataset": "reading",
    "write_dataset": "writing",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
