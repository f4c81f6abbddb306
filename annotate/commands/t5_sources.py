"""Samples for the T5 model, out of whatever a user points at."""

import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import cast

from annotate.commands.console import brief_progress, tell
from annotate.workspace import Workspace
from gold_core.errors import InputError
from gold_core.formats import Annotation, Notes, read_dataset
from gold_core.formats.program_lines import to_program_line
from gold_core.models.t5.prompts import pair_of
from gold_core.models.t5.samples import Sample
from gold_core.research.datasets.cases import read_cases
from gold_core.research.t5.deriving import from_case, generated
from gold_core.research.t5.published import read_samples

_EXPORTED = "programs.jsonl"


def gather(sources: Iterable[Path], generate: int = 0, further: int = 0) -> list[Sample]:
    """The samples of some sources and of generated problems, without those that can't be taught."""
    found = [sample for source in sources for sample in _samples_in(source, further)]
    for seed in brief_progress(range(generate), "Setting problems", generate):
        found += generated(seed, further)
    samples = [sample for sample in found if pair_of(sample, "brief")]
    if left_out := len(found) - len(samples):
        tell(f"Left out {left_out} whose program is too long, or uses a number not in its words.")
    if not samples:
        raise InputError("There is no problem with a program to learn from.")
    return samples


def _samples_in(source: Path, further: int) -> Iterable[Sample]:
    if not source.exists():
        raise InputError(f"{source.name} does not exist.")
    if Workspace.exists(source):
        return _solved((e.annotation for e in Workspace(source).entries("approved")), Notes())
    if source.is_dir() and (source.parent / "diagrams.json").is_file():
        return _derived(source, further)
    if not source.is_dir() and not zipfile.is_zipfile(source):
        return read_samples(source) or _derived(source, further)
    folder = source if source.is_dir() else cast(Path, zipfile.Path(source))
    if (folder / _EXPORTED).is_file():
        return read_samples(folder / _EXPORTED) or []
    notes = Notes()
    return _solved((annotation for annotation, _ in read_dataset(source, notes)), notes)


def _derived(data: Path, further: int) -> Iterator[Sample]:
    cases, notes = read_cases(data), Notes()
    for case in brief_progress(cases, f"Solving {data.name}", len(cases)):
        with notes.record(case.id):
            yield from from_case(case, further)
    tell(*notes.lines)


def _solved(annotations: Iterable[Annotation], notes: Notes) -> Iterator[Sample]:
    for annotation in annotations:
        lose = notes.losses(annotation.file_name)
        if annotation.state != "skipped" and (line := to_program_line(annotation, lose)):
            yield Sample.model_validate(line)
    tell(*notes.lines)
