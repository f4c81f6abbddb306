"""Annotation formats, one module each, and whole data sets in folders and zips."""

from typing import TYPE_CHECKING

from gold_core.formats.datasets import FORMATS
from gold_core.lazy import lazy_names

if TYPE_CHECKING:
    from gold_core.formats.annotation import Annotation, Sample
    from gold_core.formats.notes import Notes
    from gold_core.formats.reading import read_dataset
    from gold_core.formats.writing import write_dataset

__all__ = ["FORMATS", "Annotation", "Notes", "Sample", "read_dataset", "write_dataset"]

_HOMES = {
    "Annotation": "annotation",
    "Notes": "notes",
    "Sample": "annotation",
    "read_dataset": "reading",
    "write_dataset": "writing",
}
__getattr__ = lazy_names(__name__, _HOMES)
