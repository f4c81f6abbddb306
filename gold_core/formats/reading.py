"""Annotated pictures out of folders, zips and single files. A file's content tells its format."""

import posixpath
from collections.abc import Callable, Iterable, Iterator
from hashlib import sha256
from pathlib import Path, PurePosixPath
from typing import Any

from pydantic import BaseModel

from gold_core.diagram import Diagram
from gold_core.errors import InputError
from gold_core.formats.annotation import Annotation, Sample, relative_name
from gold_core.formats.geometry3k import Geometry3K
from gold_core.formats.logic_forms import from_logic_forms
from gold_core.formats.notes import Lose, Notes
from gold_core.formats.pgdp import from_pgdp
from gold_core.formats.sources import Source, open_sources

OVERLAY_SUFFIX = ".overlay.png"
_MAX_OWN_BYTES = 3_000_000  # of the file of one picture
_PICTURE_SUFFIXES = (
    *(".png", ".jpg", ".jpeg", ".jfif", ".webp", ".gif", ".bmp"),
    *(".tif", ".tiff", ".heic", ".heif"),
)


class _Size(BaseModel):
    width: int
    height: int


def read_dataset(
    paths: str | Path | Iterable[str | Path], notes: Notes | None = None
) -> Iterator[Sample]:
    """Each picture with its annotation, which is blank where no file speaks of the picture.

    What can't be read is told to `notes`, and the rest goes on.
    """
    notes = notes or Notes()
    seen = set()
    listed = [paths] if isinstance(paths, str | Path) else paths
    for source in open_sources(map(Path, listed), notes):
        for sample in _Reader(source, notes).samples():
            key = sample.annotation.file_name, sha256(sample.picture).digest()
            if key in seen:
                notes.losses(key[0])("all but the first annotation of a picture that has several")
            else:
                seen.add(key)
                yield sample


class _Reader:
    def __init__(self, source: Source, notes: Notes) -> None:
        self._source, self._notes = source, notes
        self._held_back: set[str] = set()  # folders

    def samples(self) -> Iterator[Sample]:
        """The richest formats come first, and then the pictures that nothing has claimed."""
        geometry3k = Geometry3K(self._source)
        for name in geometry3k.problems():
            with self._notes.record(name):
                yield geometry3k.read(name, self._notes.losses(name))
        for name in sorted(self._unclaimed(".json"), key=lambda name: not _is_sidecar(name)):
            with self._notes.record(name):
                yield from self._document(name)
        for name in self._unclaimed(*_PICTURE_SUFFIXES):
            with self._notes.record(name):
                is_held_back = posixpath.dirname(name) in self._held_back
                if not name.endswith(OVERLAY_SUFFIX) and not is_held_back:
                    yield Sample(Annotation(file_name=name), self._source.read(name))
        for name in self._unclaimed(""):
            if not name.lower().endswith((".json", ".xml", *_PICTURE_SUFFIXES)):
                self._notes.losses(name)("files that are neither pictures nor annotations")

    def _unclaimed(self, *suffixes: str) -> list[str]:
        names = (name for name in self._source.names if name not in self._source.claimed)
        return [name for name in names if name.lower().endswith(suffixes)]

    def _document(self, name: str) -> Iterator[Sample]:
        document = self._json(name)
        if not isinstance(document, dict):
            document = {}
        records = [record for record in document.values() if isinstance(record, dict)]
        if document.get("format") == "geogloss":
            yield self._ours(name, document)
        elif any("geos" in record for record in records):
            yield from self._records(name, document, from_pgdp)
        elif any({"point_positions", "file_name"} <= set(record) for record in records):
            yield from self._records(name, document, _from_logic_forms)
        elif {"images", "categories"} <= set(document):
            self._notes.losses(name)("COCO's objects, which have no relations to import")
        else:
            self._notes.losses(name)("files that are neither pictures nor annotations")

    def _json(self, name: str) -> Any:
        """The pictures of an unreadable file are held back, to be imported once it is mended."""
        if _is_sidecar(name):
            self._source.claim(name, PurePosixPath(name).stem)
            return self._source.read_json(name)
        try:
            return self._source.read_json(name)
        except InputError:
            self._held_back.add(posixpath.dirname(name))
            raise

    def _ours(self, name: str, document: dict[str, Any]) -> Sample:
        version = document.get("version")
        if isinstance(version, int) and version > Annotation.model_fields["version"].default:
            raise InputError("The file was written by a newer GeoGloss: upgrade to read it.")
        if (self._source.size(name) or 0) > _MAX_OWN_BYTES:
            raise InputError(f"A picture's annotation may have {_MAX_OWN_BYTES // 10**6} MB.")
        annotation = Annotation.model_validate(document)
        own = self._source.claim(name, PurePosixPath(name).stem) if _is_sidecar(name) else None
        picture = self._source.read(own) if own else self._picture(name, annotation.file_name)
        return Sample(annotation, picture)

    def _records(
        self, name: str, document: dict[str, Any], convert: Callable[[Any, Lose], Diagram]
    ) -> Iterator[Sample]:
        for key, record in document.items():
            label = f"{name}, record {key}"
            with self._notes.record(label):
                file_name = self._file_name(name, key, record)
                picture = self._picture(name, file_name)
                diagram = convert(record, self._notes.losses(file_name))
                yield Sample(Annotation(file_name=file_name, prediction=diagram), picture)

    def _file_name(self, name: str, key: str, record: object) -> str:
        """A record too broken to name its picture still holds back the one that its key names."""
        if not (isinstance(record, dict) and isinstance(record.get("file_name"), str)):
            self._source.claim(name, *(key + suffix for suffix in _PICTURE_SUFFIXES))
            raise InputError("The record has no file_name.")
        return relative_name(record["file_name"])

    def _picture(self, name: str, file_name: str) -> bytes:
        """PGDP5K as published keeps `annotations/train.json` beside a folder `train`."""
        split = PurePosixPath(name).stem
        folders = (".", "images", split, f"../{split}", "../images")
        places = [f"{folder}/{file_name}" for folder in folders]
        picture = self._source.claim(name, *places, posixpath.basename(file_name))
        if picture is None:
            raise InputError(f"The picture {file_name} is missing.")
        return self._source.read(picture)


def _from_logic_forms(record: dict[str, Any], lose: Lose) -> Diagram:
    size = _Size.model_validate(record)
    return from_logic_forms(record, (size.width, size.height))


def _is_sidecar(name: str) -> bool:
    """Whether a file is named as ours are: `figure.png.json`."""
    return name.lower().removesuffix(".json").endswith(_PICTURE_SUFFIXES)
