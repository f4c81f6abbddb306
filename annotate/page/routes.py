"""The page's own addresses: its static files, and one for each handler."""

import asyncio
import json
import sys
from collections.abc import AsyncIterator, Iterable, Iterator
from functools import partial
from pathlib import Path
from tempfile import SpooledTemporaryFile
from threading import Event
from typing import IO

import gradio as gr
from gradio.context import LocalContext
from pydantic import validate_call
from starlette.middleware import Middleware
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response, StreamingResponse
from starlette.routing import Route
from starlette.staticfiles import StaticFiles

from annotate.hosting.site import Site
from annotate.page.calls import ADDRESS, KEY_HEADER, Download, Handler, Reply, read_call, replying
from annotate.page.lanes import MODELS, TRANSFERS, Busy, lane_of
from annotate.page.model_work import ModelWork

STATIC = Path(__file__).resolve().parent / "static"

# Gradio's ways to read back a file or a session's inputs. The page and the API need none of them.
_CLOSED = ("file={_:path}", "file/{_:path}", "proxy={_:path}", "deep_link", "process_recording")
_IN_MEMORY_BYTES = 1_000_000
_CHUNK_BYTES = 1_000_000
_BEAT_SECONDS = 10  # a proxy drops a connection that stays silent


def routes(site: Site, handlers: Iterable[Handler]) -> list[Route]:
    """Routes to go before Gradio's. Handlers are told apart by their names."""
    by_name = {handler.__name__: handler for handler in handlers}
    return [
        Route(f"{ADDRESS}/static/{{name:path}}", _static_file),
        *(_Endpoint(site, handler).route(f"{ADDRESS}/{name}") for name, handler in by_name.items()),
        *(Route(f"/gradio_api/{path}", _refuse, methods=["GET", "POST"]) for path in _CLOSED),
    ]


async def _refuse(_request: Request) -> Response:
    return PlainTextResponse("This server hands out no files.", 403)


async def _static_file(request: Request) -> Response:
    """Uncached, so that no browser runs one release's modules against the next one's server."""
    files = StaticFiles(directory=STATIC)
    response = await files.get_response(request.path_params["name"], request.scope)
    response.headers["Cache-Control"] = "no-cache"
    return response


class _TooLarge(Exception):
    pass


class _Endpoint:
    """With any status but 200, the handler did not run, and the body says why.

    A browser reads no reply until its upload is through, so it first asks with `GET ?bytes=N`.
    """

    def __init__(self, site: Site, handler: Handler) -> None:
        self._site = site
        self._handler = validate_call(config={"arbitrary_types_allowed": True})(handler)
        self._lane = lane_of(handler)
        self._limit = self._lane.request_bytes
        if self._lane is TRANSFERS and site.settings.access == "visitors":
            self._limit = min(self._limit, round(site.settings.quota_mb * 10**6))

    def route(self, path: str) -> Route:
        own_limit = [Middleware(RequestBodyLimitMiddleware, sys.maxsize)]  # in `_check_size`
        return Route(path, self._respond, methods=["GET", "POST"], middleware=own_limit)

    async def _respond(self, request: Request) -> Response:
        if request.headers.get("Sec-Fetch-Site", "same-origin") != "same-origin":
            return _refusal(403, "Only the page itself may ask for this.")
        if not await request.app.is_authenticated(request):
            return _refusal(401, "You are logged out: log in again in another tab.")
        # ZeroGPU looks here for whose quota to use, and for the sockets that its fork must close.
        LocalContext.request.set(gr.Request(request))
        LocalContext.blocks.set(request.app.get_blocks())
        try:
            return _response(await self._call(request))
        except _TooLarge:
            return _refusal(413, f"An upload here holds at most {self._limit / 10**6:g} MB.")
        except Busy as busy:
            return _refusal(503, str(busy))
        except ClientDisconnect:
            return _refusal(400, "The upload is cut off.")

    async def _call(self, request: Request) -> Reply | Download | ModelWork:
        """An upload waits on disk, and comes into memory only in its turn."""
        announced = request.query_params.get("bytes", request.headers.get("Content-Length", ""))
        self._check_size(float(announced) if announced.isdecimal() else 0)
        self._lane.check_room()
        if request.method != "POST":
            return {}
        key = request.headers.get(KEY_HEADER, "")
        person = await request.app.get_current_user(request)
        with SpooledTemporaryFile(_IN_MEMORY_BYTES) as body:
            async for chunk in request.stream():
                body.write(chunk)
                self._check_size(body.tell())
            return await self._lane.run(partial(replying, partial(self._run, key, person, body)))

    def _check_size(self, size: float) -> None:
        if size > self._limit:
            raise _TooLarge

    def _run(self, key: str, person: str | None, body: IO[bytes]) -> Reply | Download | ModelWork:
        size = body.tell()
        body.seek(0)
        return self._handler(self._site.workspace_of(key, person), **read_call(body, size))


def _response(outcome: Reply | Download | ModelWork) -> Response:
    if isinstance(outcome, ModelWork):
        MODELS.check_room()
        return StreamingResponse(_events(outcome), media_type="text/event-stream")
    if isinstance(outcome, Download):
        head = json.dumps(outcome.reply).encode()
        headers = {"X-Reply-Bytes": str(len(head)), "Content-Encoding": "identity"}
        return StreamingResponse(_chunks(head, outcome.file), headers=headers)
    return Response(json.dumps(outcome), media_type="application/json")


def _refusal(status: int, message: str) -> Response:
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
