"""Keeps a browser from running one release's modules against the next release's server."""

from dataclasses import dataclass

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send


@dataclass
class FreshModules:
    """Gradio's file route says nothing of caching, and browsers then keep a file for days."""

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_uncached(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message)["Cache-Control"] = "no-cache"
            await send(message)

        is_file = "/gradio_api/file=" in scope.get("path", "")
        await self.app(scope, receive, send_uncached if is_file else send)
