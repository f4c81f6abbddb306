"""Scores on figures whose points, lines and circles alone are labelled, as those of GEOS are."""

from collections.abc import Iterable
from math import dist
from pathlib import Path
from typing import Any

from gold_core.diagram import Circle, Diagram, Line, Point
from gold_core.errors import InputError
from gold_core.pipeline import parse
from gold_core.research.evaluation.diagrams import DiagramScores
from gold_core.vision.image.picture import load_picture

_KINDS = ("points", "lines", "circles")


def primitive_scores(rows: Iterable[dict[str, Any]], folder: Path) -> dict[str, float]:
    """The F1 of each kind. A picture in which no figure is found misses all that it has."""
    scores, count = DiagramScores(), 0
    for row in rows:
        picture = load_picture(folder / row["image"])
        empty = Diagram(width=picture.width, height=picture.height)
        try:
            found = parse(picture)
        except InputError:
            found = empty
        scores.add_elements(found, _labelled(row, empty))
        count += 1
    shares = scores.percentages()
    return {"figures": count} | {f"F1 {kind}": shares[kind] for kind in _KINDS if kind in shares}


def _labelled(row: dict[str, Any], empty: Diagram) -> Diagram:
    """A row's elements. It gives a circle as its centre and a point of its rim."""
    try:
        return empty.replace(
            points=[Point(id=f"p{n}", x=x, y=y) for n, (x, y) in enumerate(row["points"])],
            lines=[Line(id=f"l{n}", start=a, end=b) for n, (a, b) in enumerate(row["lines"])],
            circles=[
                Circle(id=f"c{n}", x=centre[0], y=centre[1], radius=dist(centre, rim))
                for n, (centre, rim) in enumerate(row["circles"])
            ],
        )
    except (KeyError, TypeError, ValueError):
        raise InputError(
            f"The labels of {Path(row['image']).name} are not points, lines and circles."
        ) from None
