"""GeoGloss: read a geometry diagram and solve its problem.

from gold_core import solve
print(solve("figure.png", "Find x.").answer)
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from gold_core.checking.record import Check
    from gold_core.diagram import Diagram
    from gold_core.errors import InputError
    from gold_core.pipeline import check, parse, solve
    from gold_core.result import Result

__all__ = ["Check", "Diagram", "InputError", "Result", "check", "parse", "solve"]

# Imported on first use, so that `geogloss --help` loads none of the numerical libraries.
_HOMES = {
    "Check": "checking.record",
    "Diagram": "diagram",
    "InputError": "errors",
    "Result": "result",
    "check": "pipeline",
    "parse": "pipeline",
    "solve": "pipeline",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
