"""Annotated pictures into a folder or a zip, in any of the formats."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from gold_core.formats.annotation import Sample
from gold_core.formats.datasets import format_named
from gold_core.formats.destinations import Put, open_destination
from gold_core.formats.format import Format, Item
from gold_core.formats.notes import Notes
from gold_core.formats.pictures import plain


def write_dataset(
    samples: Iterable[Sample],
    out: str | Path,
    format: str = "geogloss",
    notes: Notes | None = None,
    extras: Callable[[Sample], Iterable[tuple[str, bytes]]] | None = None,
    put: Put = Path.replace,
) -> list[str]:
    """Write pictures with their annotations, and give where in `out` each picture was written.

    `out` is a zip if it ends in `.zip`. What the format can't hold is told to `notes`.
    `extras` gives further files to write for a sample, such as an overlay.
    """
    chosen, notes = format_named(format), notes or Notes()
    names: list[str] = []
    with open_destination(Path(out), put) as destination:

        def items() -> Iterator[Item]:
            for annotation, picture in _taken(samples, chosen, notes):
                name = destination.write_picture(
                    annotation.file_name, picture, chosen.picture_folder
                )
                names.append(chosen.picture_folder + name)
                annotation = annotation.model_copy(update={"file_name": name})
                for extra, data in extras(Sample(annotation, picture)) if extras else ():
                    destination.write(extra, data)
                lose = notes.losses(name)
                for loss in chosen.lacks:
                    if loss.is_in(annotation):
                        lose(loss.what)
                yield Item(annotation, lose)

        for name, text in chosen.write(items()):
            destination.write(name, f"{text}\n".lstrip().encode())
    return names


def _taken(samples: Iterable[Sample], format: Format, notes: Notes) -> Iterator[Sample]:
    for sample in samples:
        name = sample.annotation.file_name
        if cause := format.refuses(sample.annotation):
            notes.losses(name)(cause)
            continue
        with notes.record(name):
            is_kept = format.keeps_pictures or not sample.picture
            yield sample if is_kept else plain(sample, notes.losses(name))
