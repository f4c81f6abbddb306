"""Lengths that are told in loose words, as the measures that a drawn solid has no label for."""

import math

from gold_core.diagram import Diagram, Dimension, Solid, Symbol
from gold_core.diagram.doubts import LIKELY
from gold_core.diagram.solids import MEASURES, NEEDS
from gold_core.reading.things.events import has
from gold_core.reading.things.labelled import labels_on
from gold_core.reading.things.sizes import dimension_of
from gold_core.reading.things.word import Word

_OTHERWISE = ("cue", "story:make", "@liquid", "measure:diagonal", "more", "factor", "times")


def with_missing_lengths(diagram: Diagram, words: list[Word]) -> Diagram:
    """The diagram with a label for each length of some words, if it lacks just so many."""
    if len(diagram.solids) != 1 or has(words, *_OTHERWISE):
        return diagram
    (solid,) = diagram.solids
    labels = [label for label in labels_on(diagram, solid) if label.word]
    drawn, given = {x.word.size for x in labels if x.word}, {x.measure for x in labels}
    sizes = [w for w in words if w.is_("amount") and dimension_of(w) in ("length", "")]
    sizes = [w for w in sizes if w.size and w.size not in drawn and not w.text.isalpha()]
    needs = NEEDS.get(solid.kind, ("length",) * ("length" in MEASURES[solid.kind]))
    missing = [need.split("|") for need in needs if given.isdisjoint(need.split("|"))]
    if not labels or not sizes or len(sizes) != len(missing):
        return diagram
    if len(sizes) > 1:  # the longer goes to the edge that is drawn longer
        spans = [_drawn_length(solid, names[0]) for names in missing]
        if None in spans or len({size.unit for size in sizes}) > 1:
            return diagram
        missing = [names for _, names in sorted(zip(spans, missing, strict=True))]
        sizes.sort(key=lambda size: size.size or 0)
    measures = [_named(names, words, size) for names, size in zip(missing, sizes, strict=True)]
    if not all(measures):
        return diagram
    symbols = [
        Symbol(
            id=f"told{n}", kind="text", role="len", text=f"{size.size:g} {size.unit or ''}".strip()
        )
        for n, size in enumerate(sizes)
    ]
    ties = [
        Dimension(symbol=symbol.id, solid=solid.id, measure=measure, confidence=LIKELY)
        for symbol, measure in zip(symbols, measures, strict=True)
    ]
    return diagram.replace(
        symbols=[*diagram.symbols, *symbols], dimensions=[*diagram.dimensions, *ties]
    )


def _named(names: list[str], words: list[Word], size: Word) -> str:
    """Which of some measures a length is, by the words before it. A radius must be called so."""
    near = [w for w in words if w.sentence == size.sentence and -12 < w.at - size.at < 3]
    said = " ".join(word.text.lower() for word in near)
    if "slant" in said or "slop" in said:
        return next((name for name in names if "slant" in name), "")
    if names[0].endswith("radius"):
        return next((name for name in names if name.split()[-1] in said), "")
    return "" if has(near, "measure:perimeter", "measure:radius", "measure:diameter") else names[0]


def _drawn_length(solid: Solid, measure: str) -> float | None:
    """How long a prism's edge is on the page, if its corners tell."""
    half = len(solid.corners) // 2
    if not half or not solid.kind.endswith("prism"):
        return None
    if measure == "length":
        return 1.3 * math.dist(solid.corners[0], solid.corners[half])  # it is foreshortened
    sides = [math.dist(solid.corners[n], solid.corners[(n + 1) % half]) for n in range(half)]
    return max(sides) if measure in ("bottom", "base") else None
