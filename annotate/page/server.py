"""The server: the page and the API over a site's workspaces, with its housekeeping."""

import logging
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from threading import Thread, current_thread, main_thread
from typing import Any

import gradio as gr
from starlette.middleware import Middleware
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from annotate.hosting.backups import backed_up
from annotate.hosting.repeating import repeating
from annotate.hosting.settings import Settings, on_a_space, read_settings
from annotate.hosting.site import Site
from annotate.page import api, layout, reading
from annotate.page.account import Account
from annotate.page.api_files import let_mcp_take, sweep_data_uris
from annotate.page.hosts import KnownHosts, is_loopback
from annotate.page.model_work import claim_gpu
from annotate.page.routes import STATIC, routes
from annotate.page.tabs import check, edit, queue, solve
from annotate.workspace import default_folder
from gold_core.vision.image.picture import MAX_BYTES

_HANDLERS = (*solve.HANDLERS, *check.HANDLERS, *edit.HANDLERS, *queue.HANDLERS)
_SHARED = "Everyone who reaches the page shares one workspace: see docs/deploying.md."
_APART = "Each visitor gets a private workspace. GEOGLOSS_VISITORS=0 shares yours with them all."
_SWEEP_SECONDS = 300
_API_BYTES = MAX_BYTES + 1_000_000  # a picture, and what a request holds beside it
_SESSIONS_KEPT = 32  # Gradio keeps the last inputs of each client of the API
# Python's default of 5 ms lets a solving thread hold up an edit at each of its many small waits.
_THREAD_SWITCH_SECONDS = 0.0005


def serve(
    workspace: Path | None = None, *, host: str | None = None, port: int | None = None
) -> None:
    """Serve the page until interrupted: on loopback, unless `host` or Gradio's settings differ."""
    if current_thread() is main_thread():  # so that a stopped Space saves its backup once more
        signal.signal(signal.SIGTERM, signal.default_int_handler)
    folder, settings = workspace or default_folder(), read_settings()
    host = host or os.environ.get("GRADIO_SERVER_NAME") or None
    if settings.hosts or not is_loopback(host or "localhost"):
        settings = settings.for_others()
        if settings.access != "team":
            logging.getLogger(__name__).warning(_APART if settings.visitors else _SHARED)
    with running(folder, settings, server_name=host, server_port=port) as page:
        Thread(target=reading.warm_up, daemon=True).start()
        page.block_thread()


@contextmanager
def running(folder: Path, settings: Settings, **options: Any) -> Iterator[gr.Blocks]:
    """A server that answers until the block ends, with any more of Gradio's options."""
    with ExitStack() as stack:
        is_temporary = stack.enter_context(backed_up(folder, settings))
        site = Site(folder, settings)
        if settings.access == "visitors":
            stack.enter_context(repeating(site.sweep, _SWEEP_SECONDS))
        page = _launch(site, is_temporary, options)
        stack.callback(page.close, verbose=False)
        yield page


def _launch(site: Site, is_temporary: Callable[[], bool], options: dict[str, Any]) -> gr.Blocks:
    sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
    claim_gpu()
    with gr.Blocks(
        title="GeoGloss", fill_width=True, analytics_enabled=False, delete_cache=api.UPLOADS_KEPT
    ) as page:
        layout.lay_out()
        api.offer(page)
    team = [(name, word.get_secret_value()) for name, word in site.settings.team.items()]
    hosts = [*site.settings.hosts, *["*"] * on_a_space()]  # the platform's proxy routes by name
    if not is_loopback(listening := options.get("server_name") or "localhost"):
        hosts.append(listening)
    page.launch(
        theme=layout.theme(),
        css_paths=STATIC / "styles" / "shell.css",
        favicon_path=STATIC / "favicon.svg",
        footer_links=[],
        auth=team or None,
        auth_message="Log in to your team's GeoGloss queue.",
        # Gradio's Node server renders for "/" alone: under a prefix it never comes up.
        ssr_mode=False if os.environ.get("GRADIO_ROOT_PATH") else None,
        mcp_server=True,
        run_history=False,
        enable_monitoring=False,
        num_workers=0,  # static workers would answer the file route past `routes`
        state_session_capacity=_SESSIONS_KEPT,
        max_file_size=MAX_BYTES,
        app_kwargs={
            "routes": routes(site, [*_HANDLERS, *Account(site, is_temporary).handlers]),
            "middleware": [
                Middleware(KnownHosts, hosts),
                Middleware(RequestBodyLimitMiddleware, _API_BYTES),
            ],
        },
        prevent_thread_lock=True,
        **options,
    )
    sweep_data_uris(page)
    let_mcp_take(page, _API_BYTES)
    return page
