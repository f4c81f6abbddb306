"""`geogloss parse`."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from annotate.commands.console import ForceOption, WeightsOption, brief_progress, tell, use_weights
from gold_core.errors import InputError
from gold_core.formats import FORMATS

if TYPE_CHECKING:
    from gold_core.formats import Notes, Sample

_FORMATS = [name for name in FORMATS if name != "programs"]


def parse(
    images: Annotated[list[Path], typer.Argument(metavar="IMAGE...", help="Pictures to read.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Gets annotations and pictures.")],
    format: Annotated[str, typer.Option(metavar="F", help=", ".join(_FORMATS))] = "geogloss",
    overlay: Annotated[
        bool, typer.Option("--overlay", help="Also draw what was found over each picture.")
    ] = False,
    weights: WeightsOption = None,
    force: ForceOption = False,
) -> None:
    """Read diagrams and write their annotations."""
    from annotate.output import Output
    from gold_core.formats import Notes, write_dataset

    if format not in _FORMATS:
        raise InputError(f"There is no format {format!r}: choose {', '.join(_FORMATS)}.")
    use_weights(weights)
    notes = Notes()
    samples = _parsed(list(dict.fromkeys(images)), notes)
    first = next(samples, None)
    if first is None:  # nothing is written, so that an earlier run's files stay as they are
        tell(*notes.lines)
        raise typer.Exit(2)
    extras = _overlay if overlay else None
    with Output(out, ["parse", format, *images], force=force).staged() as put:
        names = write_dataset(chain([first], samples), out, format, notes, extras, put)
    tell(*notes.lines)
    print(f"Parsed {len(names)} picture{'s' * (len(names) != 1)} into {out}.")


def _parsed(images: list[Path], notes: "Notes") -> Iterator["Sample"]:
    import gold_core
    from gold_core.formats import Annotation, Sample

    for image in brief_progress(images, "Reading", len(images)):
        with notes.record(image.name):
            diagram = gold_core.parse(image)
            yield Sample(Annotation(file_name=image.name, prediction=diagram), image.read_bytes())


def _overlay(sample: "Sample") -> Iterator[tuple[str, bytes]]:
    from annotate.overlay import draw_overlay
    from gold_core.formats.reading import OVERLAY_SUFFIX
    from gold_core.vision.image.picture import load_picture

    annotation, picture = sample
    if annotation.diagram:
        drawn = draw_overlay(load_picture(picture), annotation.diagram)
        yield annotation.file_name + OVERLAY_SUFFIX, drawn
