"""A picture that reaches the API, as an upload or as an address on the web."""

import asyncio
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import gradio as gr
import httpx
import safehttpx
from gradio.utils import get_upload_folder, is_in_or_equal

from gold_core.vision.image.picture import MAX_BYTES

_FETCH_SECONDS = 20


def leave_files_alone(inputs: Iterable[Any]) -> None:
    """Gradio would fetch any address in a route's inputs, whole and of whatever size."""

    async def as_it_is(place: str) -> str:
        return place

    for block in inputs:
        block.async_move_resource_to_block_cache = as_it_is


def sweep_data_uris(page: gr.Blocks) -> None:
    """Gradio's MCP server saves a `data:` URI as a file, and leaves it out of its own sweeps."""
    server: Any = page.mcp_server_obj
    convert = server.convert_strings_to_filedata

    def converted(arguments: dict[str, Any], positions: list[list[str | int]]) -> dict[str, Any]:
        found = convert(arguments, positions)
        for name, value in arguments.items():
            if [name] in positions and isinstance(value, str) and value.startswith("data:"):
                Path(found[name]["path"]).touch()
                page.upload_file_set.add(found[name]["path"])
        return found

    server.convert_strings_to_filedata = converted


def let_mcp_take(page: gr.Blocks, most_bytes: int) -> None:
    """The MCP library stops at 4 MiB, and Gradio passes it no other limit."""
    server: Any = page.mcp_server_obj
    server.manager.asgi_app.max_body_size = most_bytes


async def picture_bytes(file: object) -> bytes:
    """The bytes behind Gradio's record of a file."""
    place = file.get("path") if isinstance(file, dict) else None
    if isinstance(place, str) and place.startswith(("http://", "https://")):
        return await _fetch(place)
    if not isinstance(place, str) or not is_in_or_equal(place, get_upload_folder()):
        raise _refusal("The picture must be an uploaded file or a public web address.")
    try:
        return await asyncio.to_thread(Path(place).read_bytes)
    except OSError:
        raise _refusal("The upload is no longer here: send the picture again.") from None


async def _fetch(address: str) -> bytes:
    """safehttpx refuses hosts on private networks, after a redirect too."""
    try:
        getting = safehttpx.get(address, follow_redirects=True, max_bytes=MAX_BYTES)
        return (await asyncio.wait_for(getting, _FETCH_SECONDS)).raise_for_status().content
    except (httpx.HTTPError, httpx.InvalidURL, TimeoutError, ValueError):
        size = f"{MAX_BYTES // 10**6} MB"
        raise _refusal(f"The address gives no public file of up to {size}.") from None


def _refusal(message: str) -> gr.Error:
    return gr.Error(message, print_exception=False)
