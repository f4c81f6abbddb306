"""How fast the page's server acknowledges an edit and opens the queue, over HTTP on loopback."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from io import BytesIO
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Event
from time import perf_counter
from typing import Any

import gradio as gr
import httpx
from PIL import Image

from annotate.page import layout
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
        alone = _edit_times(call, workspace, entry, edits)
        with _repeating(lambda: call("answer", entry=entry)):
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
        _timed(call, "change", entry=entry, revision=n, token="", edit=nudge | {"dx": (-1) ** n})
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
def _served(entries: int) -> Iterator[tuple[Call, Workspace]]:
    """Serve the page over a new workspace of this many entries."""
    with TemporaryDirectory() as scratch:
        workspace = Workspace(Path(scratch))
        _fill(workspace, entries)
        page = layout.build(workspace.folder)
        options = {"server_name": "127.0.0.1", "prevent_thread_lock": True, "quiet": True}
        layout.launch(page, workspace.folder, **options)
        try:
            with httpx.Client(base_url=page.local_url or "", trust_env=False, timeout=60) as client:
                yield partial(_call, client, page), workspace
        finally:
            page.close(verbose=False)


def _call(client: httpx.Client, page: gr.Blocks, handler: str, **fields: Any) -> dict[str, Any]:
    """Call a handler as the browser does."""
    name = f"call_{handler}"
    panel = next(number for number, block in page.blocks.items() if name in vars(block))
    request = {"data": fields, "component_id": panel, "fn_name": name, "session_hash": "bench"}
    reply = client.post("gradio_api/component_server/", json=request).raise_for_status().json()
    if failures := reply.keys() & {"error", "conflict", "unsaved"}:
        raise RuntimeError(reply[failures.pop()])
    return reply
