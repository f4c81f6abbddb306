"""Many copies of one shape, counted apart from its measures, and the stuff that they take."""

from gold_core.algebra.expressions import multiply
from gold_core.reading.things.events import has
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.stage import MATERIALS, Entity, Stage

_STUFF = {"filling", "covering"}
_LOTS = {"pile", "stack", "batch", "set"}


def batches(stage: Stage) -> None:
    """`800 blocks`, `14 holes. Each is a cylinder` and `10 sections of pipe` count the solid."""
    _merge_any_one(stage)
    shaped = [e for e in stage.shaped() if e.is_shape_stated or stage.measures_of(e, False)]
    if len(shaped) == 1 and not shaped[0].count:
        _made_in_numbers(stage, shaped[0])
    solids = stage.shaped(3)
    if len(solids) != 1:
        return
    (solid,) = solids
    for group in [e for e in stage.entities if e.count and not e.shape and not e.members]:
        if (
            not solid.count
            and _counts(stage, group, solid)
            and not stage.measures_of(group, is_asked=False)
        ):
            solid.count, solid.number = group.count, group.number
            group.roles -= {"hole", "whole"}
            stage.merge(group, solid)
    if not solid.count:
        return
    is_dug = has(stage.words, "story:dig")
    for measure in stage.asked("volume"):
        owner = measure.owner
        is_stuff = stage.sentence_has(measure.at, "story:need", "story:use", "story:make")
        if (
            owner
            and not owner.shape
            and (_LOTS & {*owner.nouns} or is_stuff and owner.roles <= _STUFF)
        ):
            measure.meaning = stage.copies(solid, stage.of(solid, "volume"))
    stage.use(*["cue:remove"] * is_dug)


def _made_in_numbers(stage: Stage, shape: Entity) -> None:
    """`makes 30 of them`, `a batch of 24` or `30 pieces`, if the goal is what all of them take."""
    names = "|".join(f"'{noun.replace(' ', '_')}" for noun in shape.nouns)
    patterns = (
        "story:make|story:cover|story:need|story:buy amount of 'them|'these|'those",
        "'batch|'set|'pile|'stack of amount",
        "story:hold filler? amount of 'them|'these|'those",
        f"story:make amount 'such? @portion|{names}",
    )
    counts = [w for w in first_run(stage.words, *patterns) if w.is_count and not w.is_used]
    goals = stage.asked()
    if len(counts) != 1 or len(goals) != 1 or has(stage.sentence(goals[0].at), "det:each", "'one"):
        return
    if stage.find("cue:join", "cue:remove", "cue:divide", "cue:melt") or goals[0].owner is shape:
        return
    is_stuff = goals[0].owner and goals[0].owner.plays("edging", *MATERIALS)
    is_covered = goals[0].has("area") and stage.sentence_has(goals[0].at, "story:cover")
    is_whole = has(stage.words, "'with no gaps", "'pile", "'stack") and goals[0].has("volume")
    if is_whole and goals[0].owner:
        goals[0].owner.forget_shape()
        goals[0].meaning = multiply(stage.amount(counts[0]), stage.of(shape, "volume"))
    elif is_stuff or is_covered or goals[0].has("cost", "mass"):
        for group in [entity for entity in stage.entities if entity.count is counts[0]]:
            group.count = None
        shape.count, shape.number = counts[0], counts[0].number


def _counts(stage: Stage, group: Entity, solid: Entity) -> bool:
    if group.nouns[0] in solid.nouns:
        return True
    before = stage.words[max(0, solid.at - 2) : solid.at]
    is_each = [word.kind for word in before] == ["det", "be"] and before[0].value == "each"
    is_unit = (
        group.nouns[0] in ("section", "length", "piece") and before[-1:] and before[-1].is_("of")
    )
    return group.at < solid.at and bool(is_each or is_unit)


def _merge_any_one(stage: Stage) -> None:
    """In `the edge of a cube`, after six cubes were sunk, any one of them is meant."""
    groups = [solid for solid in stage.shaped(3) if solid.count]
    for one in stage.shaped(3) if len(groups) == 1 and stage.find("cue:sink") else ():
        is_bare = not one.count and not stage.measures_of(one, is_asked=False)
        if is_bare and one.nouns[0] == groups[0].nouns[0]:
            stage.merge(one, groups[0])
