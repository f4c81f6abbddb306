"""What a tab's handler takes and gives, and a call to one as it travels.

A handler takes the visitor's workspace, then the call's fields by name, and `files` if it sent
any. A call is one line of JSON, with the bytes of its files behind it. Nothing goes through
Gradio's file cache, so a user's picture never has an address.
"""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import IO, Any, NamedTuple, TypeVar

from pydantic import BaseModel, NonNegativeInt

from gold_core.errors import InputError
from gold_core.formats.annotation import plain_errors

T = TypeVar("T")
Reply = dict[str, Any]
Handler = Callable[..., Any]  # gives a `Reply`, a `Download` or a `ModelWork`

# Under Gradio's own prefix, which the Node server of server-side rendering passes on to Python.
ADDRESS = "/gradio_api/geogloss"
KEY_HEADER = "X-GeoGloss-Key"
MAX_FIELD_BYTES = 20_000_000


class Upload(NamedTuple):
    """A file's name, with the folders that it was chosen in, and its bytes."""

    name: str
    data: bytes


@dataclass(frozen=True)
class Download:
    """A reply with a file, which is closed once it is sent. The browser finds it as `file`."""

    reply: Reply
    file: IO[bytes]


class _Head(BaseModel):
    fields: dict[str, Any]
    files: list[tuple[str, NonNegativeInt]] | None = None


def read_call(body: IO[bytes], size: int) -> dict[str, Any]:
    """A handler's arguments, from a request's body of `size` bytes."""
    line = body.readline(MAX_FIELD_BYTES + 1)
    if len(line) > MAX_FIELD_BYTES:
        raise InputError(f"The request holds more than {MAX_FIELD_BYTES // 10**6} MB of text.")
    head = _Head.model_validate_json(line)
    if len(line) + sum(length for _, length in head.files or ()) != size:
        raise InputError("The upload is cut off.")
    if head.files is None:
        return head.fields
    return head.fields | {"files": [Upload(name, body.read(length)) for name, length in head.files]}


def replying(work: Callable[[], T]) -> T | Reply:
    """What the work gives, or else an `error` that is fit to show to a stranger."""
    try:
        with plain_errors():
            return work()
    except InputError as error:
        return {"error": str(error)}
    except Exception:
        logging.getLogger(__name__).exception("A request failed.")
        return {"error": "GeoGloss failed on this, and the server's log says why."}
