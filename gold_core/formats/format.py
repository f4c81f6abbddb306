"""What a format is made of, and what the formats that keep many records in one file share."""

import json
import posixpath
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from gold_core.diagram import Diagram
from gold_core.formats.annotation import Annotation, Sample
from gold_core.formats.documents import Document
from gold_core.formats.losses import Loss
from gold_core.formats.notes import Lose, Notes


class Item(NamedTuple):
    """One picture of an export. `lose` hears what is left out of it."""

    annotation: Annotation
    lose: Lose

    @property
    def diagram(self) -> Diagram:
        """Its best reading, which any format that refuses `no_diagram` can count on."""
        assert self.annotation.diagram is not None
        return self.annotation.diagram


Files = Iterator[tuple[str, str]]
"""The names and the texts of a format's files."""


def no_diagram(annotation: Annotation) -> str | None:
    """Why a format of diagrams can't take a picture."""
    return "pictures that have no diagram yet" if annotation.diagram is None else None


class Format(NamedTuple):
    """How a data set is written and, if `read` is given, read from a JSON file.

    `read` gives None for a file of another format. `refuses` says why a picture is left out whole,
    and `lacks` lists what is reported as left out of the others. Pictures go to `picture_folder`,
    and unless the format `keeps_pictures`, any loader opens them as GeoGloss does.
    """

    title: str
    write: Callable[[Iterable[Item]], Files]
    read: Callable[[Document, Notes], Iterator[Sample] | None] | None = None
    lacks: tuple[Loss, ...] = ()
    refuses: Callable[[Annotation], str | None] = no_diagram
    picture_folder: str = ""
    keeps_pictures: bool = False


def stem_of(file_name: str) -> str:
    """A picture's name less its suffix."""
    return posixpath.splitext(file_name)[0]


def keyed(records: Iterable[dict[str, Any]], key_of: Callable[[str], str] = stem_of) -> str:
    """One JSON object with a line for each record, under a key made of its `file_name`."""
    lines: dict[str, str] = {}
    for record in records:
        key = key_of(record["file_name"])
        while key in lines:
            key += posixpath.splitext(record["file_name"])[1] or "_"
        lines[key] = f"{json.dumps(key)}: {json.dumps(record)}"
    return "{\n" + ",\n".join(lines.values()) + "\n}"
