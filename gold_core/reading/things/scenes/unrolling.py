"""The many words for a curved surface laid flat, a full turn, and a disc that is a base."""

from functools import partial
from itertools import pairwise

from gold_core.reading.things.events import clauses_of, has, leave_out
from gold_core.reading.things.stage import Misread, Stage

_LAID_FLAT = ("cue:roll", "'development", "'developed", "'expanded", "'net", "'flattened")
_OF_THE_NET = ("'view", "'diagram", "'figure", "'graph")


def unrolled_side(stage: Stage) -> None:
    """`the lateral surface development of a cylinder is a square` says that it is unrolled."""
    if not has(stage.words, "shape:cylinder", "shaped:cylinder", "shape:cone", "shaped:cone"):
        return
    for clause in clauses_of(stage):
        verbs = [word for word in clause if has([word], *_LAID_FLAT)]
        sides = [word for word in clause if has([word], "qual:lateral", "'side")]
        if not verbs or not sides or has(stage.words[sides[0].at + 1 :][:1], "'surface area"):
            continue
        side, after = sides[0], stage.words[sides[0].at + 1]
        if side.is_("measure") and not after.is_("of", "cue", "measure:area", "measure:face"):
            continue
        verbs[0].kind, verbs[0].value = "cue", "roll"
        leave_out([side, *[after] * after.is_("measure:area", "measure:face", "measure:side")])
        leave_out(word for word in clause if word.at > verbs[0].at and has([word], *_OF_THE_NET))


def full_turn(stage: Stage) -> None:
    """A plane shape sweeps out its solid in one turn, so that needs no saying."""
    for cue in stage.find("cue:spin") if not has(stage.words, "@wheel", "@hand") else ():
        sentence = stage.sentence(cue.at)
        if not has(sentence, "prep:around", "'about"):
            continue
        for noun, letters in pairwise(sentence):
            leave_out([noun] * (noun.is_("measure:side", "measure:leg") and letters.is_("points")))
        for turn in (w for w in sentence if w.is_("measure:turns") and not w.is_plural):
            before = stage.words[turn.at - 2 : turn.at]
            counts = [word for word in before if word.is_("amount", "det:a", "factor")]
            if len(counts) == 1 and (counts[0].size == 1 or counts[0].is_("det")):
                leave_out(stage.words[counts[0].at : turn.at + 1])


def disc_as_base(stage: Stage) -> None:
    """`with this circular sheet as the base`."""
    if not has(stage.words, "shape:circle", "shaped:circle"):
        return
    for base in stage.find("measure:base"):
        before = stage.words[max(0, base.at - 2) : base.at]
        if [word.kind for word in before] == ["prep", "det"] and before[0].value == "as":
            leave_out([*before, base])
            stage.endings.append(partial(_stand_on_disc, stage, base.at))


def _stand_on_disc(stage: Stage, at: int) -> None:
    discs = [entity for entity in stage.shaped(2) if entity.shape == "circle"]
    solids = [entity for entity in stage.shaped(3) if entity.shape in ("cylinder", "cone")]
    if len(discs) != 1 or len(solids) != 1:
        raise Misread(at)
    for measure in stage.measures_of(discs[0]):
        measure.owner = solids[0] if measure.has("height") else measure.owner
    stage.link(stage.of(solids[0], "radius"), stage.of(discs[0], "radius"), "The disc is its base")
