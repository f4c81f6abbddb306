"""How fast the page's server acknowledges an edit and opens the queue, over HTTP on loopback."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

from PIL import Image

from annotate.bench.client import Visitor
from annotate.bench.process import ServerProcess
from annotate.hosting.repeating import repeating
from annotate.page.calls import Upload
from annotate.workspace import Workspace
from gold_core.synthesis.examples import load_examples

Call = Callable[..., dict[str, Any]]

_SIDE = 64  # pixels; small pictures fill a queue sooner


def edit_latency(edits: int = 200) -> dict[str, float]:
    """Milliseconds from sending an edit to its acknowledgement, alone and while the solver runs."""
    example = max(load_examples(), key=lambda one: len(one.diagram.elements))
    with _served(0) as (call, workspace):
        picture = example.image.read_bytes()
        entry = workspace.add_picture("0.png", picture, example.diagram, example.text).id
        call("solve", [Upload("0.png", picture)], question="", choices=[])  # start-up
        alone = _edit_times(call, workspace, entry, edits)
        with repeating(lambda: call("answer", entry=entry), seconds=0):
            solving = _edit_times(call, workspace, entry, edits)
    return {
        "median_ms": median(alone),
        "p95_ms": quantiles(alone, n=20)[-1],
        "median_ms_while_solving": median(solving),
        "p95_ms_while_solving": quantiles(solving, n=20)[-1],
    }


def queue_opening(small: int = 100, large: int = 10_000, repeats: int = 100) -> dict[str, float]:
    """Median milliseconds to fetch the first page, least sure first, from two queues in turn."""
    with _served(small) as (few, _), _served(large) as (many, _):
        turns = [
            [_timed(call, "list_cards", order="least_sure") for call in (few, many)]
            for _ in range(repeats)
        ]
    times = [median(column) for column in zip(*turns, strict=True)]
    return {f"ms_at_{small}": times[0], f"ms_at_{large}": times[1], "ratio": times[1] / times[0]}


def _edit_times(call: Call, workspace: Workspace, entry: int, edits: int) -> list[float]:
    start = workspace.get(entry)
    assert start.diagram
    nudge = {"op": "move", "element": start.diagram.points[0].id, "dy": 0}
    return [
        _timed(
            call, "change", entry=entry, revision=n, token=str(n), edit=nudge | {"dx": (-1) ** n}
        )
        for n in range(start.revision, start.revision + edits)
    ]


def _timed(call: Call, handler: str, **fields: Any) -> float:
    started = perf_counter()
    call(handler, **fields)
    return 1000 * (perf_counter() - started)


def _fill(workspace: Workspace, count: int) -> None:
    """Add one example again and again, with a small picture of its own and another confidence."""
    example = load_examples()[0]
    picture = Image.open(example.image).convert("RGB").resize((_SIDE, _SIDE))
    first, *others = example.diagram.points
    for number in range(count):
        picture.putpixel((0, 0), tuple(number.to_bytes(3)))
        picture.save(data := BytesIO(), "BMP")
        points = [first.model_copy(update={"confidence": number * 0.618 % 1}), *others]
        diagram = example.diagram.replace(width=_SIDE, height=_SIDE, points=points)
        workspace.add_picture(f"{number}.bmp", data.getvalue(), diagram)


@contextmanager
def _served(entries: int) -> Iterator[tuple[Call, Workspace]]:
    """Serve the page over a new workspace of this many entries."""
    with TemporaryDirectory() as scratch, ServerProcess(Path(scratch)) as server:
        workspace = Workspace(server.workspace_folder)
        _fill(workspace, entries)
        yield Visitor(server.url).call, workspace
