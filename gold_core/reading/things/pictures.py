"""What a picture puts on stage before the first sentence is read."""

from gold_core.diagram import Diagram
from gold_core.problem.record import Unread
from gold_core.reading.things.stage import Stage
from gold_core.text.values import number_in


def furnish(stage: Stage, diagram: Diagram) -> list[Unread]:
    """The picture's measures that the text doesn't repeat."""
    said = {word.size for word in stage.words if word.size is not None}
    return [
        Unread(symbol.text, "is not among the question's measures", element=symbol.id)
        for symbol in diagram.symbols
        if symbol.text and (size := number_in(symbol.text)) is not None and size not in said
    ]
