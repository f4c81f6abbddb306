"""A tab's content: a JavaScript module, and the Python functions that it may call."""

import json
import logging
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

import gradio as gr
from pydantic import validate_call

from annotate.page.visitors import WorkspaceOf
from gold_core.errors import InputError
from gold_core.formats.annotation import plain_errors

STATIC = Path(__file__).resolve().parent / "static"
MAX_UPLOAD_BYTES = 500_000_000  # panel.js refuses more before it sends anything

Reply = dict[str, Any]
Handler = Callable[..., Reply]

_MOUNT = """
const root = window.gradio_config.root.replace(/\\/$/, "");
import(root + {address}).then(({{ mountPanel }}) => mountPanel({module}, element, server));
"""


class Upload(NamedTuple):
    """A file's name, with the folders that it was chosen in, and its bytes."""

    name: str
    data: bytes


def mount(module: str, workspace_of: WorkspaceOf, *handlers: Handler) -> gr.HTML:
    """Show `static/<module>`, whose `mount(element, call)` reaches a handler as `call(name, …)`.

    A handler takes the visitor's workspace, then the call's fields by name, and `files` if it sent
    any. The template is constant and nothing goes through Gradio's file cache, so a user's text is
    never run and a user's picture never has an address.
    """
    address = f"/gradio_api/file={quote((STATIC / 'panel.js').as_posix())}"
    return gr.HTML(
        html_template="",
        js_on_load=_MOUNT.format(address=json.dumps(address), module=json.dumps(module)),
        apply_default_css=False,
        server_functions=[_endpoint(handler, workspace_of) for handler in handlers],
    )


def _endpoint(handler: Handler, workspace_of: WorkspaceOf) -> Callable[..., Reply]:
    checked = validate_call(config={"arbitrary_types_allowed": True})(handler)

    def endpoint(payload: Any, request: gr.Request) -> Reply:
        try:
            with plain_errors():
                return checked(workspace_of(request), **_arguments(payload))
        except InputError as error:
            return {"error": str(error)}
        except Exception:  # no reply would look like a lost connection, and be retried for ever
            logging.getLogger(__name__).exception("%s failed", handler.__name__)
            return {"error": "GeoGloss failed on this, and the server's log says why."}

    endpoint.__name__ = f"call_{handler.__name__}"  # it becomes an attribute of the component
    return endpoint


def _arguments(payload: Any) -> dict[str, Any]:
    """A call's fields. Files come as one upload, with the name and size of each beside it."""
    if isinstance(payload, dict):
        return payload
    ((_, packed),) = payload.files
    files, start = [], 0
    for name, size in json.loads(payload.data["contents"]):
        files.append(Upload(name, packed[start : start + size]))
        start += size
    return {**json.loads(payload.data["fields"]), "files": files}
