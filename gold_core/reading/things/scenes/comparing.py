"""Two separate solids: how much more one holds."""

from gold_core.algebra.expressions import apply, subtract
from gold_core.reading.things.events import has
from gold_core.reading.things.stage import Stage


def comparing(stage: Stage) -> None:
    """`How much more does the cylinder hold?`"""
    solids = [
        solid
        for solid in stage.shaped(3)
        if (solid.is_shape_stated or stage.measures_of(solid)) and not solid.count
    ]
    if len(solids) != 2 or stage.result or any(not w.is_used for w in stage.find("cue")):
        return
    for more in stage.asked("extra", "saving"):
        words = stage.sentence(more.at)
        if has(words, "story:hold", "measure:volume") and not has(words, "story:need", "percent"):
            one, other = (stage.of(solid, "volume") for solid in solids)
            more.meaning = apply("max", subtract(one, other), subtract(other, one))
            stage.present(more, "volume", "difference")
            for word in words:
                word.is_used |= word.is_("than")
