"""What a handler gave, as the HTTP response that `static/calls.js` reads."""

import asyncio
import json
from collections.abc import AsyncIterator, Iterator
from functools import partial
from threading import Event
from typing import IO

from starlette.responses import Response, StreamingResponse

from annotate.page.calls import Download, Reply, replying
from annotate.page.lanes import MODELS, Busy
from annotate.page.model_work import ModelWork

Outcome = Reply | Download | ModelWork

_CHUNK_BYTES = 1_000_000
_BEAT_SECONDS = 10  # a proxy drops a connection that stays silent


def response_to(outcome: Outcome) -> Response:
    """JSON; JSON with a file behind it; or a stream, which raises `Busy` if it can't wait."""
    if isinstance(outcome, ModelWork):
        MODELS.check_room()
        return StreamingResponse(_events(outcome), media_type="text/event-stream")
    if isinstance(outcome, Download):
        head = json.dumps(outcome.reply).encode()
        headers = {"X-Reply-Bytes": str(len(head)), "Content-Encoding": "identity"}
        return StreamingResponse(_chunks(head, outcome.file), headers=headers)
    return Response(json.dumps(outcome), media_type="application/json")


def refusal(status: int, message: str) -> Response:
    """The response to a call whose handler did not run."""
    return Response(json.dumps({"error": message}), status, media_type="application/json")


def _chunks(head: bytes, file: IO[bytes]) -> Iterator[bytes]:
    with file:
        yield head
        yield from iter(partial(file.read, _CHUNK_BYTES), b"")


async def _events(work: ModelWork) -> AsyncIterator[str]:
    """Server-sent events: each `update`, then the `reply`. A visitor who leaves stops the work."""
    events: asyncio.Queue[Reply] = asyncio.Queue()
    loop, stop = asyncio.get_running_loop(), Event()

    def send(update: Reply) -> None:
        loop.call_soon_threadsafe(events.put_nowait, {"update": update})

    async def run() -> None:
        if MODELS.is_taken:
            events.put_nowait({"update": {"waiting": True}})
        try:
            reply = await MODELS.run(partial(replying, partial(work.run, send, stop)))
        except Busy as busy:
            reply = {"error": str(busy)}
        events.put_nowait({"reply": reply})

    running = asyncio.create_task(run())
    try:
        event: Reply = {}
        while "reply" not in event:
            try:
                event = await asyncio.wait_for(events.get(), _BEAT_SECONDS)
            except TimeoutError:
                event = {}
            yield f"data: {json.dumps(event)}\n\n"
    finally:
        stop.set()
        running.cancel()
