"""A JSON file that is being imported, and the pictures that it names."""

import posixpath
from collections.abc import Callable, Iterator
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from gold_core.diagram import Diagram
from gold_core.errors import InputError
from gold_core.formats.annotation import Annotation, Sample, relative_name
from gold_core.formats.notes import Lose, Notes
from gold_core.formats.sources import Source

PICTURE_SUFFIXES = (
    *(".png", ".jpg", ".jpeg", ".jfif", ".webp", ".gif", ".bmp"),
    *(".tif", ".tiff", ".heic", ".heif", ".avif", ".svg", ".pdf"),
)


class Document(NamedTuple):
    """The file `name` of a source, and the object that it holds."""

    source: Source
    name: str
    content: dict[str, Any]

    def has_record_with(self, *fields: str) -> bool:
        """Whether some value of the object is a record with these fields."""
        records = (record for record in self.content.values() if isinstance(record, dict))
        return any(set(fields) <= set(record) for record in records)

    def picture(self, file_name: str, *folders: str) -> bytes:
        """The bytes of a picture in one of some folders, beside the file, or in `images/`."""
        places = [f"{folder}/{file_name}" for folder in (*folders, ".", "images", "../images")]
        picture = self.source.claim(self.name, *places, posixpath.basename(file_name))
        if picture is None:
            raise self.source.missing(file_name)
        return self.source.read(picture)

    def samples(
        self, convert: Callable[[Any, Lose], Diagram], notes: Notes, *folders: str
    ) -> Iterator[Sample]:
        """A sample for each record of an object from keys to records with a `file_name`.

        PGDP5K keeps `annotations/train.json` beside a folder `train`, so that is looked in too.
        """
        split = PurePosixPath(self.name).stem
        for key, record in self.content.items():
            with notes.record(f"{self.name}, record {key}"):
                file_name = self._file_name(key, record)
                picture = self.picture(file_name, ".", split, f"../{split}", *folders)
                diagram = convert(record, notes.losses(file_name))
                yield Sample(Annotation(file_name=file_name, prediction=diagram), picture)

    def _file_name(self, key: str, record: object) -> str:
        """A record too broken to name its picture still holds back the one that its key names."""
        if not (isinstance(record, dict) and isinstance(record.get("file_name"), str)):
            self.source.claim(self.name, *(key + suffix for suffix in PICTURE_SUFFIXES))
            raise InputError("The record has no file_name.")
        return relative_name(record["file_name"])


def is_sidecar(name: str) -> bool:
    """Whether a file is named as ours are: `figure.png.json`."""
    return name.lower().removesuffix(".json").endswith(PICTURE_SUFFIXES)
