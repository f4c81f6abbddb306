"""The language solvers by name. A package that builds on this one adds its own with `register`."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING, NamedTuple

from gold_core.errors import InputError

if TYPE_CHECKING:
    from gold_core.models.query import Proposal, Query
    from gold_core.models.watching import Watcher

SYMBOLIC = "symbolic"


class LanguageSolver(NamedTuple):
    """`function` is `module:name`, so that nothing heavy is imported before it is asked."""

    title: str
    function: str
    summary: str = ""
    sees_picture: bool = False
    is_plane_only: bool = False
    needs_endpoint: bool = False

    def propose(self, problem: "Query", watcher: "Watcher") -> "Proposal":
        """What the model says."""
        watcher.check()
        with watcher.loading(f"Starting {self.title}"):
            propose = resolve_name(self.function)
        return propose(problem, watcher)


_solvers = {
    "t5": LanguageSolver(
        "GOLD's T5",
        "gold_core.models.t5.solver:propose",
        "Writes ten programs from the description of a plane figure.",
        is_plane_only=True,
    ),
    "llm": LanguageSolver(
        "Chat model",
        "gold_core.models.llm:propose",
        "Answers from the description, without seeing the picture.",
    ),
    "assisted": LanguageSolver(
        "Restate and solve",
        "gold_core.models.assisted:propose",
        "A large model restates the problem, and the symbolic solver solves that.",
        needs_endpoint=True,
    ),
}


def register(name: str, solver: LanguageSolver) -> None:
    """Offer a solver to `solve`, the commands and the page."""
    _solvers[name] = solver


def language_solvers() -> dict[str, LanguageSolver]:
    """All of them. Importing a module of the entry point group `geogloss.solvers` registers its."""
    from importlib.metadata import entry_points  # slow to import

    for plugin in entry_points(group="geogloss.solvers"):
        plugin.load()
    return dict(_solvers)


def solver_named(name: str) -> LanguageSolver | None:
    """A language solver, or None for the symbolic one. Any other name is refused."""
    if name == SYMBOLIC:
        return None
    solvers = _solvers if name in _solvers else language_solvers()
    if name not in solvers:
        raise InputError(f"There is no solver {name!r}: choose {', '.join([SYMBOLIC, *solvers])}.")
    return solvers[name]
