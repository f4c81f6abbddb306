"""How fast the page's server acknowledges an edit and opens the queue, over HTTP on loopback."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Event
from time import perf_counter
from typing import Any

import httpx
from PIL import Image

from annotate.page import layout
from annotate.workspace import Workspace
from gold_core.diagram import Diagram
from gold_core.synthesis.examples import load_examples

Call = Callable[..., dict[str, Any]]


def edit_latency(edits: int = 200) -> dict[str, float]:
    """Milliseconds from sending an edit to its acknowledgement, alone and while the solver runs."""
    example = max(load_examples(), key=lambda one: len(one.diagram.elements))
    with TemporaryDirectory() as scratch, _served(Path(scratch)) as call:
        workspace = Workspace(Path(scratch))
        picture = example.image.read_bytes()
        entry = workspace.add_picture("0.png", picture, example.diagram, example.text).id
        alone = _edit_times(call, workspace, entry, edits)
        with _repeating(lambda: call("answer", entry=entry)):
            solving = _edit_times(call, workspace, entry, edits)
    return {
        "median_ms": median(alone),
        "p95_ms": quantiles(alone, n=20)[-1],
        "median_ms_while_solving": median(solving),
        "p95_ms_while_solving": quantiles(solving, n=20)[-1],
    }


def queue_opening(small: int = 100, large: int = 10_000, repeats: int = 40) -> dict[str, float]:
    """Median milliseconds to fetch the queue's first page, least sure first, at two sizes."""
    example = load_examples()[0]
    picture = Image.open(example.image).convert("RGB")
    times = []
    with TemporaryDirectory() as scratch, _served(Path(scratch)) as call:
        workspace = Workspace(Path(scratch))
        for first, last in ((0, small), (small, large)):
            for number in range(first, last):
                diagram = _as_sure(example.diagram, number * 0.618 % 1)
                workspace.add_picture(f"{number}.png", _variant(picture, number), diagram)
            openings = (_timed(call, "list_cards", order="least_sure") for _ in range(repeats))
            times.append(median(openings))
    return {f"ms_at_{small}": times[0], f"ms_at_{large}": times[1], "ratio": times[1] / times[0]}


def _edit_times(call: Call, workspace: Workspace, entry: int, edits: int) -> list[float]:
    start = workspace.get(entry)
    assert start.diagram
    nudge = {"op": "move", "element": start.diagram.points[0].id, "dy": 0}
    return [
        _timed(call, "change", entry=entry, revision=n, token="", edit=nudge | {"dx": (-1) ** n})
        for n in range(start.revision, start.revision + edits)
    ]


def _timed(call: Call, handler: str, **fields: Any) -> float:
    started = perf_counter()
    call(handler, **fields)
    return 1000 * (perf_counter() - started)


def _as_sure(diagram: Diagram, confidence: float) -> Diagram:
    points = [point.model_copy(update={"confidence": confidence}) for point in diagram.points]
    return diagram.replace(points=points)


def _variant(picture: Image.Image, number: int) -> bytes:
    """The picture with one pixel changed, so that the workspace keeps it as another."""
    picture.putpixel((0, 0), tuple(number.to_bytes(3)))
    picture.save(data := BytesIO(), "PNG", compress_level=1)
    return data.getvalue()


@contextmanager
def _repeating(work: Callable[[], object]) -> Iterator[None]:
    done = Event()

    def repeat() -> None:
        while not done.is_set():
            work()

    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(repeat)
        try:
            yield
        finally:
            done.set()
        running.result()


@contextmanager
def _served(workspace: Path) -> Iterator[Call]:
    """Serve the page, and call its handlers as the browser does."""
    page = layout.build(workspace)
    layout.launch(page, workspace, server_name="127.0.0.1", prevent_thread_lock=True, quiet=True)

    def call(handler: str, **fields: Any) -> dict[str, Any]:
        name = f"call_{handler}"
        panel = next(number for number, block in page.blocks.items() if name in vars(block))
        request = {"data": fields, "component_id": panel, "fn_name": name, "session_hash": "bench"}
        reply = client.post("gradio_api/component_server/", json=request).raise_for_status().json()
        if failures := reply.keys() & {"error", "conflict", "unsaved"}:
            raise RuntimeError(reply[failures.pop()])
        return reply

    try:
        with httpx.Client(base_url=page.local_url or "", trust_env=False, timeout=60) as client:
            yield call
    finally:
        page.close(verbose=False)
