"""What the browser needs to draw a picture, a diagram and a result, as JSON."""

from base64 import b64encode
from dataclasses import asdict
from io import BytesIO
from typing import Any

from PIL import Image

from annotate.edits.targets import fans, runs
from gold_core.diagram.description import sentences
from gold_core.diagram.doubts import doubts
from gold_core.diagram.naming import all_names, printed_names
from gold_core.diagram.record import Diagram
from gold_core.diagram.solids import MEASURES
from gold_core.formats.annotation import Annotation
from gold_core.reading.dimensions import why_solid
from gold_core.result import Result

_SHOWN_SIDE = 2400
_LOSSLESS_PIXELS = 1_000_000


def picture_view(picture: Image.Image) -> dict[str, Any]:
    """An upright picture in a form that any browser shows, with the size that diagrams refer to."""
    shown = picture.copy()
    shown.thumbnail((_SHOWN_SIDE, _SHOWN_SIDE))
    kind = "png" if shown.width * shown.height <= _LOSSLESS_PIXELS else "jpeg"
    shown.save(encoded := BytesIO(), kind, quality=88, compress_level=1)
    source = f"data:image/{kind};base64,{b64encode(encoded.getvalue()).decode()}"
    return {"source": source, "width": picture.width, "height": picture.height}


def scene(diagram: Diagram, question: str = "") -> dict[str, Any]:
    """A diagram with what follows from it: names, the order of points, and its description."""
    is_solid = bool(diagram.solids and why_solid(diagram, question))
    return {
        "isSolid": is_solid,
        "measures": MEASURES,
        "diagram": diagram.model_dump(mode="json"),
        "names": all_names(diagram, question),
        "printed": printed_names(diagram),
        "takes": {symbol.id: symbol.target_kinds for symbol in diagram.symbols},
        "runs": runs(diagram),
        "fans": fans(diagram),
        "doubts": _worth_a_look(diagram, is_solid),
        "sentences": [asdict(sentence) for sentence in sentences(diagram, question, is_solid)],
    }


def _worth_a_look(diagram: Diagram, is_solid: bool) -> dict[str, float]:
    """The doubts. An arrow needs no visit of its own where its label is doubtful too."""
    unsure = doubts(diagram, is_solid)
    covered = {arrow for one in diagram.leaders if one.symbol in unsure for arrow in one.via}
    return {element: chance for element, chance in unsure.items() if element not in covered}


def text_of(entry: Annotation) -> str:
    """What the solver is asked: the facts as corrected, or else the question."""
    return entry.question if entry.facts is None else "\n".join(entry.facts)


def result_view(result: Result) -> dict[str, Any]:
    """A result without what the scene says already."""
    return result.model_dump(mode="json", exclude={"diagram", "description", "drawing"})
