"""One edit of many elements, which is one step to undo."""

from functools import reduce

from annotate.edits.operation import find, operation
from annotate.edits.relations import confirm
from annotate.edits.removal import delete
from gold_core.diagram.record import Diagram


@operation
def delete_many(diagram: Diagram, elements: tuple[str, ...]) -> Diagram:
    """Delete some elements, with their relations."""
    for element in elements:
        find(diagram.elements, element)
    for element in elements:
        if any(one.id == element for one in diagram.elements):  # a line takes its bare points
            diagram = delete(diagram, element)
    return diagram


@operation
def confirm_many(diagram: Diagram, elements: tuple[str, ...]) -> Diagram:
    """Vouch for some elements and their own relations."""
    return reduce(confirm, elements, diagram)
