"""What the browser needs to draw a picture, a diagram and a result, as JSON."""

from base64 import b64encode
from collections import defaultdict
from dataclasses import asdict
from io import BytesIO
from typing import Any

from PIL import Image

from annotate.edits.targets import fans, runs
from gold_core.diagram.description import sentences
from gold_core.diagram.naming import all_names, printed_names
from gold_core.diagram.record import Diagram
from gold_core.formats.annotation import Annotation
from gold_core.result import Result

SURE = 0.8  # an element under this confidence is doubtful
_SHOWN_SIDE = 2400
_LOSSLESS_PIXELS = 1_000_000


def picture_view(picture: Image.Image) -> dict[str, Any]:
    """An upright picture in a form that any browser shows, with the size that diagrams refer to."""
    shown = picture.copy()
    shown.thumbnail((_SHOWN_SIDE, _SHOWN_SIDE))
    lossless = shown.width * shown.height <= _LOSSLESS_PIXELS
    source = data_uri(shown, "png" if lossless else "jpeg")
    return {"source": source, "width": picture.width, "height": picture.height}


def data_uri(picture: Image.Image, kind: str) -> str:
    """The picture inside an address, so that no file of it is served."""
    picture.save(encoded := BytesIO(), kind, quality=88, compress_level=1)
    return f"data:image/{kind};base64,{b64encode(encoded.getvalue()).decode()}"


def scene(diagram: Diagram, question: str = "") -> dict[str, Any]:
    """A diagram with what follows from it: names, the order of points, and its description."""
    return {
        "diagram": diagram.model_dump(mode="json"),
        "names": all_names(diagram, question),
        "printed": printed_names(diagram),
        "takes": {symbol.id: symbol.target_kinds for symbol in diagram.symbols},
        "runs": runs(diagram),
        "fans": fans(diagram),
        "doubts": doubts(diagram),
        "sentences": [asdict(sentence) for sentence in sentences(diagram, question)],
    }


def text_of(entry: Annotation) -> str:
    """What the solver is asked: the facts as corrected, or else the question."""
    return entry.question if entry.facts is None else "\n".join(entry.facts)


def result_view(result: Result) -> dict[str, Any]:
    """A result without what the scene says already."""
    return result.model_dump(mode="json", exclude={"diagram", "description"})


def doubts(diagram: Diagram) -> dict[str, float]:
    """The doubtful elements with their confidence, least sure first.

    An element is as sure as its weakest relation, and a symbol that the model left unlinked is not
    sure at all.
    """
    claims: dict[str, list[float]] = defaultdict(list)
    for element in diagram.elements:
        claims[element.id].append(element.confidence)
    for incidence in diagram.incidences:
        claims[incidence.point].append(incidence.confidence)
    for leader in diagram.leaders:
        claims[leader.symbol].append(leader.confidence)
    links = {link.symbol: link.confidence for link in diagram.links}
    for symbol in diagram.symbols:
        if symbol.id in links or (symbol.target_kinds and symbol.origin == "model"):
            claims[symbol.id].append(links.get(symbol.id, 0.0))
    ranked = sorted((min(found), element) for element, found in claims.items())
    return {element: confidence for confidence, element in ranked if confidence < SURE}
