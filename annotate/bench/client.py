"""A visitor of the page, without the browser."""

import json
import secrets
from collections.abc import Sequence
from typing import Any

import httpx

from annotate.page.calls import ADDRESS, KEY_HEADER, Reply, Upload

_WAIT_SECONDS = 120


class Visitor:
    """Calls handlers as `static/calls.js` does, with a key of its own."""

    def __init__(self, url: str, key: str | None = None) -> None:
        self.key = key or secrets.token_hex(16)
        self.http = httpx.Client(
            base_url=url, headers={KEY_HEADER: self.key}, trust_env=False, timeout=_WAIT_SECONDS
        )

    def request(
        self, handler: str, files: Sequence[Upload] | None = None, **fields: Any
    ) -> httpx.Request:
        """A call, not yet sent."""
        listed = None if files is None else [(name, len(data)) for name, data in files]
        head = json.dumps({"fields": fields, "files": listed}).encode()
        body = b"".join([head, b"\n", *(data for _, data in files or ())])
        return self.http.build_request("POST", f"{ADDRESS}/{handler}", content=body)

    def call(self, handler: str, files: Sequence[Upload] | None = None, **fields: Any) -> Reply:
        """The handler's reply. Raises `RuntimeError` with the message of any refusal."""
        reply = self.http.send(self.request(handler, files, **fields)).json()
        if failures := reply.keys() & {"error", "conflict", "unsaved"}:
            raise RuntimeError(reply[failures.pop()])
        return reply
