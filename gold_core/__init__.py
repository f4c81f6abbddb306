"""GeoGloss: read a geometry diagram and solve its problem.

from gold_core import solve
print(solve("figure.png", "Find x.").answer)
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from gold_core.diagram import Diagram
    from gold_core.errors import InputError
    from gold_core.pipeline import parse, solve
    from gold_core.result import Result

__all__ = ["Diagram", "InputError", "Result", "parse", "solve"]

# Imported on first use, so that `geogloss --help` loads none of the numerical libraries.
_HOMES = {
    "Diagram": "diagram",
    "InputError": "errors",
    "Result": "result",
    "parse": "pipeline",
    "solve": "pipeline",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
