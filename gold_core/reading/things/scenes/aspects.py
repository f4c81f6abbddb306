"""A cone or a cylinder as a plane shape: seen from the front or above, or cut through its axis."""

from gold_core.reading.things.events import clauses_of, has, leave_out
from gold_core.reading.things.runs import first_run, joined, reworded, runs, splice
from gold_core.reading.things.stage import Misread, Stage

_SEEN = "story:see|'seen|'viewed|'observed|'looking|'viewing prep:at? it? prep:from det?"
_FROM_ABOVE = (
    f"{_SEEN} prep:above|qual:top",
    "'seen_from_above|'viewed_from_above",
    "qual:top|'plan 'view",
)
_FROM_THE_SIDE = (f"{_SEEN} 'front|'side|'left|'right", "'front|'side|'left|'main 'view")
_AXIS = "measure:diameter|measure:height|'axis"
_CUT = (
    f"cue:remove|cue:divide prep:in|prep:into? factor|amount? qual* 'halves|'part? "
    f"prep:along|prep:through det measure:base? {_AXIS} of? det? measure:base?"
)
_FLAT = "measure:section|'section|'view"


def aspect(stage: Stage) -> bool:
    """Take the words for a view or a section, and tie the plane shape to the solid."""
    words = stage.words
    above = first_run(words, *_FROM_ABOVE)
    said = above or first_run(words, *_FROM_THE_SIDE) or first_run(words, _CUT)
    flat = next(
        iter(stage.find("shape:triangle", "shape:rectangle", "shape:square", "shape:circle")), None
    )
    is_cone = has(words, "shape:cone", "shaped:cone") or any(
        e.shape == "cone" for e in stage.entities
    )
    shape = "circle" if above else "triangle" if is_cone else "rectangle"
    if not said or flat and flat.value not in (shape, "square" * (shape == "rectangle")):
        return False
    noun = flat.value if flat else shape
    is_view = said[-1].text.lower() == "view"
    splice(stage, said, reworded([said], noun) if is_view else ())
    for run in list(runs(stage.words, f"qual:new? {_FLAT}")) + list(
        runs(stage.words, "cue:remove 'surface")
    ):
        splice(stage, joined(run), reworded(run, noun))
    for clause in clauses_of(stage):
        if told := first_run(clause, f"be det:a sort? shape:{noun}"):  # `the view is a circle`
            leave_out([told[0], *first_run(clause, "det:the 'shape of")])
    at = said[0].at

    def ending() -> None:
        flats, solids = stage.shaped(2), stage.shaped(3)
        if not flats or [solid.shape for solid in solids] not in (["cone"], ["cylinder"]):
            raise Misread(at)
        for other in flats[1:]:
            stage.merge(other, flats[0])
        if shape == "triangle" and flats[0].shape == "triangle":
            flats[0].shape = "isosceles triangle"
        if shape == "rectangle" and any(
            m.has("length", "width") for m in stage.measures_of(flats[0])
        ):
            raise Misread(at, "say which side is the height")
        spans = {"circle": ("diameter",), "triangle": ("base", "height")}.get(
            shape, ("length", "width")
        )
        for span, own in zip(spans, ("diameter", "height"), strict=False):
            stage.link(stage.of(flats[0], span), stage.named(solids[0], own), "It is the outline")

    stage.endings.append(ending)
    return True
