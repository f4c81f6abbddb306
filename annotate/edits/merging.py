"""Making one point of two, or one line of two, without losing what was said of either."""

from annotate.edits.operation import revised
from annotate.edits.removal import without
from gold_core.diagram.naming import printed_names
from gold_core.diagram.record import Diagram, Link
from gold_core.errors import InputError


def merged(diagram: Diagram, gone: str, into: str) -> Diagram:
    """The diagram with an element's relations handed to another of its kind, and the element gone.

    A link that names both, such as the length between two points, goes too.
    """
    names = printed_names(diagram)
    if gone in names and into in names:
        raise InputError(
            f"That would make one of {names[gone]} and {names[into]}: unname one first."
        )
    incidences = {
        (i.point, i.shape): i for i in diagram.incidences if gone not in (i.point, i.shape)
    }
    for old in diagram.incidences:
        point, shape = (into if part == gone else part for part in (old.point, old.shape))
        incidences.setdefault((point, shape), revised(old, point=point, shape=shape))
    links = [_handed_over(link, gone, into) for link in diagram.links]
    return without(diagram.replace(links=links, incidences=tuple(incidences.values())), gone)


def _handed_over(link: Link, gone: str, into: str) -> Link:
    target = link.target
    if into in target.elements:
        return link
    parts = {
        "points": tuple(into if point == gone else point for point in target.points),
        "shape": into if target.shape == gone else target.shape,
    }
    return link.model_copy(update={"target": target.model_copy(update=parts)})
