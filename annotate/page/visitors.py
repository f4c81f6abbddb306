"""Whose workspace a request works in."""

from collections.abc import Callable
from pathlib import Path

import gradio as gr

from annotate.workspace import Workspace

WorkspaceOf = Callable[[gr.Request], Workspace]


def workspaces_in(folder: Path) -> WorkspaceOf:
    """The one way from a request to a workspace. Everyone who reaches the page shares this one."""
    workspace = Workspace(folder)
    return lambda _request: workspace
