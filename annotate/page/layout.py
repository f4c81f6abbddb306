"""The page as a whole: its tabs, its theme and its server."""

import sys
from pathlib import Path
from threading import Thread
from typing import Any

import gradio as gr
from starlette.middleware import Middleware

from annotate.page import reading
from annotate.page.caching import FreshModules
from annotate.page.panel import MAX_UPLOAD_BYTES, STATIC
from annotate.page.tabs import check, edit, queue, solve
from annotate.page.visitors import workspaces_in
from annotate.workspace import default_folder

TABS = {"Solve": solve.panel, "Check": check.panel, "Edit": edit.panel, "Queue": queue.panel}

_BRAND = "<h1>Geo<span>Gloss</span></h1><p>Reads a geometry diagram, and shows its work.</p>"
# Python's default of 5 ms lets a solving thread hold up an edit at each of its many small waits.
_THREAD_SWITCH_SECONDS = 0.0005


def build(workspace: Path) -> gr.Blocks:
    """The page over a workspace folder, not yet served."""
    workspace_of = workspaces_in(workspace)
    gr.set_static_paths([STATIC])
    with gr.Blocks(title="GeoGloss", fill_width=True, analytics_enabled=False) as page:
        gr.HTML(_BRAND, elem_id="brand", js_on_load=None, apply_default_css=False)
        with gr.Tabs(elem_id="tabs"):
            for label, panel in TABS.items():
                with gr.Tab(label, elem_id=f"tab-{label.lower()}"):
                    panel(workspace_of)
    return page


def serve(
    workspace: Path | None = None, *, host: str | None = None, port: int | None = None
) -> None:
    """Serve the page until interrupted: on loopback, unless `host` or Gradio's settings differ."""
    folder = workspace or default_folder()
    page = build(folder)
    Thread(target=reading.warm_up, daemon=True).start()
    launch(page, folder, server_name=host, server_port=port)


def launch(page: gr.Blocks, workspace: Path, **options: Any) -> None:
    """Serve a built page, with any more of Gradio's options."""
    sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
    page.launch(
        theme=_theme(),
        css_paths=STATIC / "styles" / "shell.css",
        favicon_path=STATIC / "favicon.svg",
        footer_links=[],
        max_file_size=MAX_UPLOAD_BYTES,
        blocked_paths=[str(workspace.resolve())],
        app_kwargs={"middleware": [Middleware(FreshModules)]},
        **options,
    )


def _theme() -> gr.themes.Base:
    """With the system's fonts, so that the page asks no other host for anything."""
    return gr.themes.Base(
        primary_hue="blue",
        neutral_hue="slate",
        font=[gr.themes.Font("system-ui"), gr.themes.Font("sans-serif")],
        font_mono=[gr.themes.Font("ui-monospace"), gr.themes.Font("monospace")],
    ).set(body_background_fill="*neutral_100", body_background_fill_dark="*neutral_950")
