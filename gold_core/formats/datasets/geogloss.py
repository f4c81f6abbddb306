"""Our own format: each picture's whole `Annotation`, in a JSON file beside it."""

from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath

from gold_core.errors import InputError
from gold_core.formats.annotation import Annotation, Sample
from gold_core.formats.documents import Document, is_sidecar
from gold_core.formats.format import Files, Format, Item
from gold_core.formats.notes import Notes

_MAX_BYTES = 3_000_000


def _write(items: Iterable[Item]) -> Files:
    for annotation, _ in items:
        yield f"{annotation.file_name}.json", annotation.model_dump_json()


def _read(document: Document, notes: Notes) -> Iterator[Sample] | None:
    source, name, content = document
    if content.get("format") != "geogloss":
        return None
    version = content.get("version")
    if isinstance(version, int) and version > Annotation.model_fields["version"].default:
        raise InputError("The file was written by a newer GeoGloss: upgrade to read it.")
    if (source.size(name) or 0) > _MAX_BYTES:
        raise InputError(f"A picture's annotation may have {_MAX_BYTES // 10**6} MB.")
    annotation = Annotation.model_validate(content)
    own = source.claim(name, PurePosixPath(name).stem) if is_sidecar(name) else None
    picture = source.read(own) if own else document.picture(annotation.file_name)
    return iter([Sample(annotation, picture)])


FORMAT = Format("GeoGloss JSON", _write, _read, refuses=lambda _: None, keeps_pictures=True)
