"""Chatting with an OpenAI-compatible server. No message repeats its address or its key."""

import json
from base64 import b64encode
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from io import BytesIO
from typing import TYPE_CHECKING, Any

import httpx2
from PIL import Image

from gold_core.models.dialects import Dialect
from gold_core.models.errors import CUT_OFF, ModelUnavailable, NoReply
from gold_core.models.refusals import is_spent, refusal
from gold_core.models.settings import ModelSettings
from gold_core.models.watching import Watcher

if TYPE_CHECKING:
    from openai import OpenAI

Message = dict[str, Any]
_Pieces = Generator[str, None, None]

MAX_REPLY = 200_000  # characters, from a server that ignores the limit on tokens
_RETRIES = 2
_BROKE_OFF = "The model's server broke off, or sent no chat reply."
_ENDINGS = ("stop", "eos", "eos_token", "end_turn", "stop_sequence")
_HEADERS = ("host", "accept", "authorization", "content-length", "content-type", "user-agent")


def image_part(picture: Image.Image) -> dict[str, Any]:
    """A picture as one part of a message's `content`."""
    picture.save(saved := BytesIO(), "PNG")
    address = f"data:image/png;base64,{b64encode(saved.getvalue()).decode()}"
    return {"type": "image_url", "image_url": {"url": address}}


def chat(settings: ModelSettings, messages: Sequence[Message], watcher: Watcher) -> str:
    """The server's whole reply, streamed. One that was cut or broke off raises `NoReply`."""
    with watcher.loading("Asking the model's server"):
        import openai  # slow to import

    dialect, reply = Dialect.of(settings), ""
    while True:
        try:
            with closing(
                _stoppable(_pieces(settings, dialect, messages, watcher), watcher)
            ) as said:
                for piece in said:
                    reply += piece
                    watcher.on_text(piece)
                    if len(reply) > MAX_REPLY:
                        raise NoReply(CUT_OFF)
            dialect.remember()
            return reply.strip()
        except openai.APIStatusError as error:
            if not (other := dialect.after(error.response)):
                raise refusal(error.response, settings) from None
            dialect = other
        except (openai.APITimeoutError, httpx2.TimeoutException):
            raise NoReply(f"The model's server was silent for {dialect.timeout:g} s.") from None
        except openai.APIConnectionError as error:
            if isinstance(error.__cause__, httpx2.ConnectError):
                raise ModelUnavailable("The model's server can't be reached.") from None
            raise NoReply(_BROKE_OFF) from None
        except NoReply as error:
            raise NoReply(str(error), reply.strip()) from None
        except (httpx2.HTTPError, ValueError, LookupError, TypeError, AttributeError):
            raise NoReply(_BROKE_OFF, reply.strip()) from None


def _stoppable(pieces: _Pieces, watcher: Watcher) -> _Pieces:
    """The pieces, read in a thread of their own, so that a stop waits for no silent server."""
    reader = ThreadPoolExecutor(1)
    try:
        while True:
            coming = reader.submit(next, pieces, None)
            while not wait([coming], timeout=0.1).done:
                watcher.check()
            watcher.check()
            if (piece := coming.result()) is None:
                return
            if piece:
                yield piece
    finally:
        reader.submit(pieces.close)  # hangs up, which ends the server's work too
        reader.shutdown(wait=False)


def _pieces(
    settings: ModelSettings, dialect: Dialect, messages: Sequence[Message], watcher: Watcher
) -> _Pieces:
    with _client(settings, dialect.timeout, watcher) as client:
        asked: Any = {"model": settings.model, "messages": messages, **dialect.options}
        create = client.chat.completions.with_streaming_response.create
        with create(stream=True, **asked) as response:
            yield from _contents(response.iter_lines())


def _contents(lines: Iterator[str]) -> _Pieces:
    """The client's own stream can't tell a reply that ended from one whose line went dead."""
    has_ended = False
    for line in lines:
        field, _, data = line.partition(":")
        if field != "data" or not data.strip():
            continue
        if data.strip() == "[DONE]":
            return
        chunk = json.loads(data)
        if chunk.get("error"):
            raise NoReply(_BROKE_OFF)
        for choice in chunk.get("choices") or ():
            yield (choice.get("delta") or {}).get("content") or ""
            if reason := choice.get("finish_reason"):
                has_ended = True
                if reason not in _ENDINGS:
                    raise NoReply(CUT_OFF if reason == "length" else _BROKE_OFF)
    if not has_ended:
        raise NoReply(_BROKE_OFF)


def _client(settings: ModelSettings, timeout: float, watcher: Watcher) -> "OpenAI":
    """It takes nothing from the operator's `OPENAI_` variables, which are for another server."""
    from openai import OpenAI

    key = settings.key.get_secret_value() if settings.key else "none"

    def before(request: httpx2.Request) -> None:
        watcher.check()
        for name in set(request.headers) - set(_HEADERS):
            if not name.startswith("x-stainless-"):  # the client's notes to itself
                del request.headers[name]
        if request.headers.get("authorization", "").startswith("Bearer"):
            request.headers["authorization"] = f"Bearer {key}"

    def after(response: httpx2.Response) -> None:
        if response.is_error and response.read() and is_spent(response):
            response.headers["x-should-retry"] = "false"

    return OpenAI(
        base_url=str(settings.endpoint),
        api_key=key,
        timeout=timeout,
        max_retries=_RETRIES,
        http_client=httpx2.Client(event_hooks={"request": [before], "response": [after]}),
    )
