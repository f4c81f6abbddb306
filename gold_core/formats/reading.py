"""Annotated pictures out of folders, zips and single files. A file's content tells its format."""

import posixpath
from collections.abc import Iterable, Iterator
from hashlib import sha256
from pathlib import Path, PurePosixPath
from typing import Any

from gold_core.errors import InputError
from gold_core.formats.annotation import Annotation, Sample
from gold_core.formats.datasets import FORMATS, format_named
from gold_core.formats.documents import PICTURE_SUFFIXES, Document, is_sidecar
from gold_core.formats.geometry3k import Geometry3K
from gold_core.formats.notes import Notes
from gold_core.formats.sources import Source, open_sources

OVERLAY_SUFFIX = ".overlay.png"
_NEITHER = "files that are neither pictures nor annotations"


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
        documents = sorted(self._unclaimed(".json"), key=lambda name: not is_sidecar(name))
        for name in documents:
            with self._notes.record(name):
                if name not in self._source.claimed:
                    yield from self._document(name)
        for name in self._unclaimed(*PICTURE_SUFFIXES):
            with self._notes.record(name):
                is_held_back = posixpath.dirname(name) in self._held_back
                if not name.endswith(OVERLAY_SUFFIX) and not is_held_back:
                    yield Sample(Annotation(file_name=name), self._source.read(name))
        for name in self._unclaimed(""):
            if not name.lower().endswith((".json", ".xml", *PICTURE_SUFFIXES)):
                self._notes.losses(name)(_NEITHER)

    def _unclaimed(self, *suffixes: str) -> list[str]:
        names = (name for name in self._source.names if name not in self._source.claimed)
        return [name for name in names if name.lower().endswith(suffixes)]

    def _document(self, name: str) -> Iterator[Sample]:
        content = self._json(name)
        document = Document(self._source, name, content if isinstance(content, dict) else {})
        for format in map(format_named, FORMATS):
            if samples := format.read and format.read(document, self._notes):
                return samples
        self._notes.losses(name)(_NEITHER)
        return iter(())

    def _json(self, name: str) -> Any:
        """The pictures of an unreadable file are held back, to be imported once it is mended."""
        if is_sidecar(name):
            self._source.claim(name, PurePosixPath(name).stem)
            return self._source.read_json(name)
        try:
            return self._source.read_json(name)
        except InputError:
            self._held_back.add(posixpath.dirname(name))
            raise
