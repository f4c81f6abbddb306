"""The page's own addresses: its static files, and one for each handler."""

import sys
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO

import gradio as gr
from gradio.context import LocalContext
from pydantic import validate_call
from starlette.middleware import Middleware
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route
from starlette.staticfiles import StaticFiles

from annotate.hosting.site import Site
from annotate.page.calls import ADDRESS, KEY_HEADER, Handler, read_call, replying
from annotate.page.lanes import TRANSFERS, Busy, lane_of
from annotate.page.responses import Outcome, refusal, response_to

STATIC = Path(__file__).resolve().parent / "static"

# Gradio's ways to read back a file or a session's inputs. The page and the API need none of them.
_CLOSED = ("file={_:path}", "file/{_:path}", "proxy={_:path}", "deep_link", "process_recording")
_IN_MEMORY_BYTES = 1_000_000


def routes(site: Site, handlers: Iterable[Handler]) -> list[Route]:
    """Routes to go before Gradio's. Handlers are told apart by their names."""
    return [
        Route(f"{ADDRESS}/static/{{name:path}}", _static_file),
        *(_Endpoint(site, handler).route() for handler in handlers),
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

    def route(self) -> Route:
        """Free of the server's general limit, since `_check_size` has its own, and names it."""
        unlimited = [Middleware(RequestBodyLimitMiddleware, sys.maxsize)]
        path = f"{ADDRESS}/{self._handler.__name__}"
        return Route(path, self._respond, methods=["GET", "POST"], middleware=unlimited)

    async def _respond(self, request: Request) -> Response:
        if request.headers.get("Sec-Fetch-Site", "same-origin") != "same-origin":
            return refusal(403, "Only the page itself may ask for this.")
        if not await request.app.is_authenticated(request):
            return refusal(401, "You are logged out: log in again in another tab.")
        # ZeroGPU looks here for whose quota to use, and for the sockets that its fork must close.
        LocalContext.request.set(gr.Request(request))
        LocalContext.blocks.set(request.app.get_blocks())
        try:
            return response_to(await self._call(request))
        except _TooLarge:
            return refusal(413, f"An upload here holds at most {self._limit / 10**6:g} MB.")
        except Busy as busy:
            return refusal(503, str(busy))
        except ClientDisconnect:
            return refusal(400, "The upload is cut off.")

    async def _call(self, request: Request) -> Outcome:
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

    def _run(self, key: str, person: str | None, body: IO[bytes]) -> Outcome:
        size = body.tell()
        body.seek(0)
        return self._handler(self._site.workspace_of(key, person), **read_call(body, size))
