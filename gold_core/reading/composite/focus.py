"""Which figures of a picture a plane question is about."""

from gold_core.diagram import Diagram
from gold_core.diagram.parts import only, separate_figures
from gold_core.reading.dimensions import names_a_flat_shape, why_solid

_TELLING = ("point", "len", "degree", "area")


def beside_solids(diagram: Diagram, question: str) -> Diagram:
    """The plane figures alone, where a question names only such and a solid is drawn too."""
    if why_solid(None, question) or not names_a_flat_shape(question):
        return diagram
    if not why_solid(diagram, question) or any(s.origin == "person" for s in diagram.solids):
        return diagram
    figures = separate_figures(diagram)
    flat = [ids for ids in figures if not _is_solid(diagram, ids)]
    is_beside = len(flat) < len(figures) and any(_says_more(diagram, ids) for ids in flat)
    return only(diagram, set().union(*flat)) if is_beside else diagram


def before_the_cut(diagram: Diagram) -> Diagram:
    """Of a shape and its pieces drawn side by side, the first, unless the others add anything."""
    first, *others = separate_figures(diagram) or [set()]
    is_repeated = others and not any(_says_more(diagram, ids) for ids in others)
    return only(diagram, first) if is_repeated else diagram


def _is_solid(diagram: Diagram, ids: set[str]) -> bool:
    sure = {solid.id for solid in diagram.solids if solid.confidence > 0.9}
    is_measured = any(one.solid in sure and one.symbol in ids for one in diagram.dimensions)
    return is_measured or bool(why_solid(only(diagram, ids), ""))


def _says_more(diagram: Diagram, ids: set[str]) -> bool:
    return any(symbol.role in _TELLING for symbol in diagram.symbols if symbol.id in ids)
