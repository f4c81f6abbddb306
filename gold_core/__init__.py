"""GeoGloss: read a geometry diagram and solve its problem.

from gold_core import solve
print(solve("figure.png", "Find x.").answer)
"""

from typing import TYPE_CHECKING

from gold_core.lazy import lazy_names

if TYPE_CHECKING:
    from gold_core.check_result import Check
    from gold_core.diagram import Diagram
    from gold_core.errors import InputError
    from gold_core.models.watching import Watcher
    from gold_core.pipeline import check, parse, solve
    from gold_core.result import Result

__all__ = ["Check", "Diagram", "InputError", "Result", "Watcher", "check", "parse", "solve"]

_HOMES = {
    "Check": "check_result",
    "Diagram": "diagram",
    "InputError": "errors",
    "Result": "result",
    "Watcher": "models.watching",
    "check": "pipeline",
    "parse": "pipeline",
    "solve": "pipeline",
}
__getattr__ = lazy_names(__name__, _HOMES)
