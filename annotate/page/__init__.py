"""The Gradio page: one module a tab in `tabs`, and the browser's side of each in `static`."""

from annotate.page.server import serve

__all__ = ["serve"]
