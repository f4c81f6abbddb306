"""A server's refusal in one sentence, which any visitor may read."""

import re
from contextlib import suppress

import httpx2

from gold_core.models.errors import ModelUnavailable, NoReply
from gold_core.models.settings import ModelSettings

_LASTING = {401: "refused the key", 403: "refused the key", 404: "knows no such address or model"}
_BUSY = (429, 502, 503, 529)
_SPENT = re.compile(r"insufficient_(?:quota|credit|balance)|billing_hard_limit|credit balance")
_PRIVATE = re.compile(r"\S*(?:://|\*\*|@|\b(?:sk|hf|org|proj)[-_])\S*|(?=[\w-]*\d)[\w-]{20,}")
_LONGEST = 240  # characters of the server's own words


def is_spent(response: httpx2.Response) -> bool:
    """Whether the account has no credit left, which no waiting mends."""
    return response.status_code == 402 or bool(_SPENT.search(response.text))


def refusal(response: httpx2.Response, settings: ModelSettings) -> Exception:
    """`ModelUnavailable` if every problem would be refused alike, or else `NoReply`."""
    status = response.status_code
    code = f"(HTTP {status})"
    if is_spent(response):
        return ModelUnavailable(f"The quota or credit at the model's server is spent {code}.")
    if status in _LASTING:
        return ModelUnavailable(f"The model's server {_LASTING[status]} {code}.")
    if status in _BUSY:
        return NoReply(f"The model's server is busy {code}: try again later.")
    if status in (400, 413, 415, 422) and (cause := _cause(response, settings)):
        return NoReply(f"The model's server refused this problem {code}: {cause}")
    return NoReply(f"The model's server failed on this problem {code}.")


def _cause(response: httpx2.Response, settings: ModelSettings) -> str:
    """The server's words, less the key, the address and whatever looks like either."""
    said = None
    with suppress(ValueError):
        said = response.json()
    while isinstance(said, dict | list) and said:
        if isinstance(said, list):
            said = said[0]
        else:
            said = next(filter(None, map(said.get, ("error", "message", "detail", "msg"))), None)
    if not isinstance(said, str):
        return ""
    host = settings.endpoint.host if settings.endpoint else None
    key = settings.key.get_secret_value() if settings.key else None
    for secret in filter(None, (key, host)):
        said = said.replace(secret, "…")
    return _PRIVATE.sub("…", " ".join(said.split())[: 2 * _LONGEST])[:_LONGEST]
