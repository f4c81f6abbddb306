"""The correction loop, rehearsed: a script that knows the truth stands in for the annotator."""

import math
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import numpy as np

import gold_core
from annotate import edits
from annotate.workspace import Workspace
from annotate.workspace.transfer import training_pairs
from gold_core.diagram import Diagram, Line, Point, Target
from gold_core.research.training.corrections import examples_of, scores_on
from gold_core.research.training.recipes import Run, fine_tuned
from gold_core.research.training.trainable import load_trainable
from gold_core.synthesis import Figure, generate

STYLE = "poster"  # which the shipped weights never saw

_CORRECTED, _MEASURED = 30, 60
_CLOSE = 3.0  # pixels; an element this near to the truth is left as it is


def rehearse(out: Path) -> dict[str, float]:
    """Correct figures of an unknown style, fine-tune into `out`, and score others of the style."""
    with TemporaryDirectory() as folder:
        workspace = Workspace(Path(folder))
        counts = [
            _annotate(workspace, generate(seed, STYLE, solids=0)) for seed in range(_CORRECTED)
        ]
        started = perf_counter()
        tuned = fine_tuned(load_trainable(), examples_of(training_pairs(Path(folder))), Run(out))
        seconds = perf_counter() - started
    figures = (
        generate(seed, STYLE, solids=0) for seed in range(_CORRECTED, _CORRECTED + _MEASURED)
    )
    others = examples_of((figure.picture, figure.diagram) for figure in figures)
    before, after = scores_on(load_trainable(), others), scores_on(tuned, others)
    scores = {"edits a diagram": float(np.mean(counts)), "seconds to fine-tune": seconds}
    for kind in before:
        scores |= {f"{kind} before %": before[kind], f"{kind} after %": after[kind]}
    return scores


def _annotate(workspace: Workspace, figure: Figure) -> int:
    """Queue a figure, save each edit that corrects it, approve it, and count the edits."""
    figure.picture.save(picture := BytesIO(), "PNG")
    try:
        read = gold_core.parse(figure.picture)
    except gold_core.InputError:
        read = Diagram(width=figure.picture.width, height=figure.picture.height)
    entry = workspace.add_picture("figure.png", picture.getvalue(), read)
    versions = list(corrections(read, figure.diagram))
    for diagram in versions:
        entry = workspace.save(entry.id, entry.revision, diagram=diagram)
    workspace.set_state(entry.id, entry.revision, "approved")
    return len(versions)


def corrections(diagram: Diagram, truth: Diagram) -> Iterator[Diagram]:
    """The diagram after each editor operation that brings it nearer to the truth.

    Right points and lines stay. Circles, shades and symbols are drawn again.
    """
    wrong = [
        *(e.id for e in diagram.elements if not isinstance(e, Point | Line)),
        *(line.id for line in diagram.lines if not _line_like(line, truth)),
        *(p for p, at in diagram.positions.items() if not _point_at(at, truth)),
    ]
    for element in wrong:
        if any(kept.id == element for kept in diagram.elements):
            yield (diagram := edits.delete(diagram, element))
    ids: dict[str, str] = {}
    for point, at in truth.positions.items():
        if not _point_at(at, diagram):
            yield (diagram := edits.add_point(diagram, *at))
        ids[point] = _point_at(at, diagram) or ""
    for line in truth.lines:
        if not _line_like(line, diagram):
            yield (diagram := edits.add_line(diagram, line.start, line.end, line.dashed))
        ids[line.id] = _line_like(line, diagram) or diagram.lines[-1].id
    for circle in truth.circles:
        yield (diagram := edits.add_circle(diagram, circle.x, circle.y, circle.radius, circle.arcs))
        ids[circle.id] = diagram.circles[-1].id
    for shade in truth.shades:
        yield (diagram := edits.add_shade(diagram, shade.x, shade.y))
    yield from _symbols(diagram, truth, ids)


def _symbols(diagram: Diagram, truth: Diagram, ids: dict[str, str]) -> Iterator[Diagram]:
    targets = {
        link.symbol: Target(
            kind=link.target.kind,
            points=tuple(ids[point] for point in link.target.points),
            shape=ids.get(link.target.shape or ""),
        )
        for link in truth.links
    }
    for s in sorted(truth.symbols, key=lambda symbol: symbol.kind == "text"):
        target = targets.get(s.id)
        yield (
            diagram := edits.add_symbol(diagram, s.kind, s.box, s.text, s.role, s.strokes, target)
        )
        ids[s.id] = diagram.symbols[-1].id
    for leader in truth.leaders:
        yield (
            diagram := edits.lead(diagram, ids[leader.symbol], tuple(ids[v] for v in leader.via))
        )


def _point_at(at: tuple[float, float], diagram: Diagram) -> str | None:
    return next((p for p, xy in diagram.positions.items() if math.dist(xy, at) < _CLOSE), None)


def _line_like(line: Line, diagram: Diagram) -> str | None:
    for other in diagram.lines:
        for start, end in ((other.start, other.end), (other.end, other.start)):
            if max(math.dist(start, line.start), math.dist(end, line.end)) < _CLOSE:
                return other.id
    return None
