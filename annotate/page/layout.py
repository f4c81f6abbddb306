"""The page as a whole: its tabs and its theme."""

import json

import gradio as gr

from annotate.page.calls import ADDRESS

_TABS = {
    "Solve": "solve/tab.js",
    "Check": "check/tab.js",
    "Edit": "editor/tab.js",
    "Queue": "queue/tab.js",
}
_BRAND = "<h1>Geo<span>Gloss</span></h1><p>Reads a geometry diagram, and shows its work.</p>"
_MOUNT = """
const root = window.gradio_config.root.replace(/\\/$/, "");
import(root + {address}).then(({{ mountPanel }}) => mountPanel({module}, element));
"""


def lay_out() -> None:
    """Fill the open `gr.Blocks` with the page."""
    gr.HTML(_BRAND, elem_id="brand", js_on_load=None, apply_default_css=False)
    _panel("account.js", "account")
    with gr.Tabs(elem_id="tabs"):
        for label, module in _TABS.items():
            with gr.Tab(label, elem_id=f"tab-{label.lower()}"):
                _panel(module)


def theme() -> gr.themes.Base:
    """With the system's fonts, so that the page asks no other host for anything."""
    return gr.themes.Base(
        primary_hue="blue",
        neutral_hue="slate",
        font=[gr.themes.Font("system-ui"), gr.themes.Font("sans-serif")],
        font_mono=[gr.themes.Font("ui-monospace"), gr.themes.Font("monospace")],
    ).set(body_background_fill="*neutral_100", body_background_fill_dark="*neutral_950")


def _panel(module: str, elem_id: str | None = None) -> gr.HTML:
    """Show `static/<module>`. The template is constant, so a user's text is never run."""
    address = json.dumps(f"{ADDRESS}/static/panel.js")
    return gr.HTML(
        html_template="",
        js_on_load=_MOUNT.format(address=address, module=json.dumps(module)),
        apply_default_css=False,
        elem_id=elem_id,
    )
