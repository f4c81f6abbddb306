"""A cylinder that rolls along the ground."""

from gold_core.algebra.expressions import multiply, number
from gold_core.reading.things.events import ASKING, clauses_of, has, leave_out, said_of, sizes_in
from gold_core.reading.things.stage import Misread, Stage

_ON_THE_GROUND = ("'covered", "'cover", "'pressed", "'press", "'traced", "'flattened", "'ground")


def rolling(stage: Stage) -> None:
    """In each turn it covers its curved area."""
    turns = stage.find("measure:turns")
    is_rolled = stage.find("cue:roll", "cue:spin") and has(stage.words, *_ON_THE_GROUND)
    if len(turns) != 1 or not is_rolled or has(stage.words, "measure:cost", "story:pay"):
        return
    counts = [w for w in stage.words[turns[0].at - 2 : turns[0].at] if w.is_("amount", "det:a")]
    clauses = clauses_of(stage)
    asked = [c for c in clauses if has(c, *ASKING) and has(c, "measure:area")]
    if len(counts) != 1 or counts[0].unit or len(asked) != 1 or has(stage.words, "measure:time"):
        return
    told = [c for c in clauses if turns[0] in c or has(c, *_ON_THE_GROUND)]
    told = [clause for clause in told if not has(clause, "shape:cylinder") or turns[0] in clause]
    if sizes_in(word for clause in told + asked for word in clause):
        return
    at, count = turns[0].at, counts[0].size or 1
    say = said_of(stage, asked[0], "area", "area that is covered")
    leave_out(word for clause in told for word in clause)

    def ending() -> None:
        if [solid.shape for solid in stage.shaped(3)] != ["cylinder"]:
            raise Misread(at)
        (roller,) = stage.shaped(3)
        own = stage.measures_of(roller)
        if any(measure.has("diameter", "radius", "perimeter") for measure in own):
            for width in (measure for measure in own if measure.bag == {"width"}):
                width.bag = {"height"}
        curved = stage.named(roller, "lateral area")
        say(multiply(number(count), curved), "Each turn covers the curved area")

    stage.endings.append(ending)
