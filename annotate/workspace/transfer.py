"""Annotations into and out of a workspace."""

import json
import logging
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from PIL import Image

from annotate.workspace.database import WorkspaceError
from annotate.workspace.entries import Entry
from annotate.workspace.pictures import intact
from annotate.workspace.quota import Full
from annotate.workspace.store import Outcome, Workspace
from gold_core.diagram import Diagram
from gold_core.errors import InputError
from gold_core.formats import Annotation, Notes, Sample, read_dataset, write_dataset
from gold_core.formats.annotation import State
from gold_core.formats.destinations import Put
from gold_core.formats.format import stem_of
from gold_core.formats.pictures import plain
from gold_core.vision.image.picture import load_picture

Track = Callable[[Iterator[Sample]], Iterable[Sample]]
"""Passes samples on, and may show progress as it does."""

_log = logging.getLogger(__name__)
_OUTCOMES: dict[Outcome, str] = {
    "added": "added",
    "updated": "updated",
    "unchanged": "already here",
    "kept": "kept as corrected here",
    "poorer": "kept as richer here",
}


@dataclass(frozen=True)
class Report:
    """What was done, in one sentence, then what was refused or left out, and the entries' ids."""

    summary: str
    notes: list[str]
    ids: list[int] = field(default_factory=list)
    is_whole: bool = True


def import_paths(workspace: Workspace, paths: Iterable[Path], track: Track = iter) -> Report:
    """Add pictures, annotation files, folders and zips. Pictures on their own land unread."""
    notes, ids = Notes(), []
    outcomes: Counter[Outcome] = Counter()
    for sample in track(read_dataset(paths, notes)):
        name = sample.annotation.file_name
        try:
            entry, outcome = _add(workspace, _as_stored(workspace, sample))
        except WorkspaceError:
            raise
        except Full as error:
            notes.refuse(f"{name}, and all after it", error)
            break
        except InputError as error:
            notes.refuse(name, error)
            continue
        if outcome == "kept":
            notes.losses(name)("annotations of diagrams that a person has worked on here")
        elif outcome == "poorer":
            notes.losses(name)("annotations that hold less than the ones here")
        outcomes[outcome] += 1
        ids.append(entry.id)
    counts = [f"{outcomes[key]} {words}" for key, words in _OUTCOMES.items() if outcomes[key]]
    if notes.refused:
        counts.append(f"{len(notes.refused)} refused")
    summary = f"Diagrams: {', '.join(counts)}." if counts else "There was nothing to import."
    return Report(summary, notes.lines, list(dict.fromkeys(ids)))


def export(
    workspace: Workspace,
    format: str,
    out: Path,
    everything: bool = False,
    track: Track = iter,
    put: Put = Path.replace,
) -> Report:
    """Write the approved diagrams, or all, to a folder or to a file that ends in `.zip`.

    An annotation whose picture is lost or damaged is written without it.
    """
    notes, damage = Notes(), Notes()
    samples = _samples(workspace, None if everything else "approved", damage)
    approvals = _approvals_file(workspace)  # an iterator, so only the first sample brings it
    written = len(write_dataset(track(samples), out, format, notes, lambda _: approvals, put))
    summary = f"Exported {written} diagram{'s' * (written != 1)} as {format}."
    if others := 0 if everything else len(workspace.ids()) - len(workspace.ids("approved")):
        summary += f" {others} more {'is' if others == 1 else 'are'} not approved."
    if damaged := len(damage.refused):
        summary += f" The export is not whole: {damaged} of its pictures could not be written."
    return Report(summary, damage.lines + notes.lines, is_whole=not damaged)


def is_damaged(workspace: Workspace, everything: bool) -> bool:
    """Whether an export would lack a picture."""
    entries = workspace.entries(None if everything else "approved")
    return not all(intact(entry.picture) for entry in entries)


def training_pairs(path: Path) -> Iterator[tuple[Image.Image, Diagram]]:
    """A workspace's approved diagrams, or an export's that were not skipped, with their pictures.

    Records that can't be used are logged as warnings.
    """
    notes = Notes()
    if Workspace.exists(path):
        samples = _samples(Workspace(path), "approved", notes)
    else:
        samples = read_dataset(path, notes)
    for annotation, data in samples:
        if data and annotation.diagram and annotation.state != "skipped":
            with notes.record(annotation.file_name):
                picture = load_picture(data)
                annotation.check_size(picture.size)
                yield picture, annotation.diagram
    for line in notes.refused:
        _log.warning(line)


def _as_stored(workspace: Workspace, sample: Sample) -> Sample:
    """A picture that an export of this workspace saved anew for other tools stands for its own."""
    name = sample.annotation.file_name
    for entry in filter(None, map(workspace.named, (name, stem_of(name)))):
        with suppress(OSError, InputError):
            own = Sample(entry.annotation, entry.picture.read_bytes())
            if own.picture != sample.picture == plain(own, lambda _: None).picture:
                named = sample.annotation.model_copy(update={"file_name": entry.file_name})
                return Sample(named, own.picture)
    return sample


def _add(workspace: Workspace, sample: Sample) -> tuple[Entry, Outcome]:
    """A picture on its own is here already if its bytes are, under whatever name."""
    is_bare = sample.annotation == Annotation(file_name=sample.annotation.file_name)
    known = workspace.find(sample.picture) if is_bare else None
    if known is None:
        return workspace.add(*sample)
    workspace.mend(sample.picture)
    return known, "unchanged"


def _approvals_file(workspace: Workspace) -> Iterator[tuple[str, bytes]]:
    """Who approved what, if people have logged in to do so."""
    lines = [
        json.dumps(one._asdict() | {"time": datetime.fromtimestamp(one.time, UTC).isoformat()})
        for one in workspace.approvals()
    ]
    if lines:
        yield "approvals.jsonl", "\n".join([*lines, ""]).encode()


def _samples(workspace: Workspace, state: State | None, notes: Notes) -> Iterator[Sample]:
    for entry in workspace.entries(state):
        if not (picture := intact(entry.picture)):
            fault = "damaged" if entry.picture.exists() else "missing"
            notes.refuse(entry.file_name, f"The stored picture is {fault}: import it again.")
        yield Sample(entry.annotation, picture)
