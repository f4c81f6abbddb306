"""Chatting with an OpenAI-compatible server. No message repeats its address or its words."""

from base64 import b64encode
from collections.abc import Generator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from io import BytesIO
from typing import Any

import httpx2
from huggingface_hub import InferenceClient
from huggingface_hub.errors import HfHubHTTPError, InferenceTimeoutError, TextGenerationError
from PIL import Image

from gold_core.models.errors import ModelUnavailable, NoReply
from gold_core.models.settings import ModelSettings
from gold_core.models.watching import Watcher

Message = dict[str, Any]

MAX_REPLY = 50_000  # characters, from a server that ignores `max_tokens`
_PAUSES = (1.0, 4.0)  # seconds before each retry, unless the server names its own
_BUSY = (429, 502, 503)
_REFUSALS = {401: "refused the key", 403: "refused the key", 404: "knows no such address or model"}


def image_part(picture: Image.Image) -> dict[str, Any]:
    """A picture as one part of a message's `content`."""
    picture.save(saved := BytesIO(), "PNG")
    address = f"data:image/png;base64,{b64encode(saved.getvalue()).decode()}"
    return {"type": "image_url", "image_url": {"url": address}}


def chat(settings: ModelSettings, messages: Sequence[Message], watcher: Watcher) -> str:
    """The server's reply, streamed. A busy server is asked three times in all."""
    watcher.on_progress("Asking the model's server")
    pauses = iter(_PAUSES)
    while True:
        try:
            return _reply(settings, messages, watcher)
        except HfHubHTTPError as error:
            pause = _pause_after(error.response, next(pauses, None), settings.timeout)
        except (InferenceTimeoutError, httpx2.TimeoutException):
            raise NoReply(f"The model's server was silent for {settings.timeout:g} s.") from None
        except httpx2.ConnectError:
            raise ModelUnavailable("The model's server can't be reached.") from None
        except (httpx2.HTTPError, TextGenerationError, ValueError, TypeError, AttributeError):
            raise NoReply("The model's server broke off, or sent no chat reply.") from None
        watcher.on_progress("The model's server is busy: waiting")
        watcher.check(wait=pause)


def _pause_after(response: httpx2.Response, usual: float | None, longest: float) -> float:
    """How long to wait before asking again. Raises if asking again is of no use."""
    status = response.status_code
    if status in _REFUSALS:
        raise ModelUnavailable(f"The model's server {_REFUSALS[status]} (HTTP {status}).") from None
    if status not in _BUSY:
        raise NoReply(f"The model's server failed on this problem (HTTP {status}).") from None
    asked = response.headers.get("Retry-After", "")
    pause = float(asked) if asked.isdecimal() and usual is not None else usual
    if pause is None or pause > longest:
        raise NoReply(f"The model's server is busy (HTTP {status}): try again later.") from None
    return pause


def _reply(settings: ModelSettings, messages: Sequence[Message], watcher: Watcher) -> str:
    reply = ""
    with closing(_stoppable(_pieces(settings, messages), watcher)) as pieces:
        for piece in pieces:
            reply += piece
            watcher.on_text(piece)
            if len(reply) > MAX_REPLY:
                break
    return reply.strip()


def _stoppable(pieces: Generator[str, None, None], watcher: Watcher) -> Generator[str, None, None]:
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
            yield piece
    finally:
        reader.submit(pieces.close)  # hangs up, which ends the server's work too
        reader.shutdown(wait=False)


def _pieces(settings: ModelSettings, messages: Sequence[Message]) -> Generator[str, None, None]:
    # With no key of its own, the client would send the operator's hub token to this server.
    key = settings.key.get_secret_value() if settings.key else "none"
    address = str(settings.endpoint).rstrip("/")
    with InferenceClient(base_url=address, api_key=key, timeout=settings.timeout) as client:
        for chunk in client.chat_completion(
            list(messages),
            model=settings.model,
            max_tokens=settings.max_tokens,
            temperature=0,
            stream=True,
        ):
            yield "".join(choice.delta.content or "" for choice in chunk.choices or ())
