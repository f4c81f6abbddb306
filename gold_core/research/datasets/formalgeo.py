"""FormalGeo7K's constructions: which points a figure has, and which lie on a line or a circle."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from gold_core.diagram import Diagram, printed_names

_CLAUSE = re.compile(r"(Shape|Collinear|Cocircular)\((.*)\)")


@dataclass(frozen=True)
class Construction:
    """Sets of names. The data set names crossings too, and adds lines that a proof needs."""

    names: frozenset[str]
    runs: frozenset[frozenset[str]]
    rims: frozenset[frozenset[str]]

    @classmethod
    def of(cls, clauses: Sequence[str]) -> "Construction":
        """Read a problem's `construction_cdl`."""
        names: set[str] = set()
        runs: set[frozenset[str]] = set()
        rims: set[frozenset[str]] = set()
        for clause in filter(None, map(_CLAUSE.fullmatch, clauses)):
            kind, parts = clause[1], re.findall("[A-Z]+", clause[2])
            names.update(*parts)
            if kind == "Cocircular":
                rims.update(map(frozenset, parts[1:]))
            else:
                runs.update(frozenset(p) for p in parts if kind == "Collinear" or len(p) == 2)
        return cls(frozenset(names), frozenset(runs), frozenset(rims))

    def agrees(self, diagram: Diagram) -> bool:
        """Whether a diagram joins the points that it names just as the construction does."""
        names = {p: n for p, n in printed_names(diagram).items() if p in diagram.positions}
        shared = self.names & set(names.values())
        runs, rims = (
            [shared & {names.get(point) for point in diagram.points_on(s)} for s in shapes]
            for shapes in (diagram.lines, diagram.circles)
        )
        stated = [run & shared for run in self.runs]
        return (
            _covered(stated, runs)
            and _covered(runs, stated)
            and _covered([rim & shared for rim in self.rims], rims)
        )


def _covered(groups: Sequence[frozenset[str]], others: Sequence[frozenset[str]]) -> bool:
    return all(any(group <= other for other in others) for group in groups if len(group) > 1)
