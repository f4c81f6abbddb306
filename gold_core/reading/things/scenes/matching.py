"""Two solids that share measures, as a cylinder and a cone of equal base and height do."""

from gold_core.algebra.expressions import add, apply, subtract
from gold_core.reading.things.events import Clause, clauses_of, has, leave_out, only, said_of
from gold_core.reading.things.stage import Misread, Stage
from gold_core.reading.things.word import Word

_SAME = ("qual:same", "qual:equal")
_SHARED = {
    "base": "base area",
    "base area": "base area",
    "height": "height",
    "volume": "volume",
    "radius": "radius",
    "base radius": "radius",
    "diameter": "diameter",
    "base diameter": "diameter",
    "base perimeter": "base perimeter",
}
_ROUND = ("cylinder", "cone", "hemisphere", "sphere")


def matched_solids(stage: Stage) -> None:
    """Take `the same base and height`, and any clause on the two volumes together."""
    kinds = {w.value for w in stage.find("shape", "shaped")} | {e.shape for e in stage.shaped(3)}
    runs = [run for word in stage.find(*_SAME) if (run := _shared_run(stage, word))]
    if not runs or len(kinds & {*_ROUND, "cuboid", "prism", "pyramid", "cube"}) != 2:
        return
    names = list(dict.fromkeys(name for run in runs for name in _names(run)))
    if "" in names or stage.find("cue:join", "cue:remove"):
        return
    at = runs[0][0].at
    leave_out(word for run in runs for word in run)
    both = [clause for clause in clauses_of(stage) if _is_of_both(clause)][:1]
    is_sum = bool(both) and not has(both[0], "difference", "exceed:differ")
    label = f"{'sum' if is_sum else 'difference'} of the volumes"
    says = [said_of(stage, clause, "volume", label) for clause in both]

    def ending() -> None:
        if len(solids := stage.shaped(3)) != 2:
            raise Misread(at, "it is not clear which two are meant")
        is_round = all(solid.shape in _ROUND for solid in solids)
        for name in names:
            senses = "radius" if is_round and name == "base area" and not _by_area(stage) else name
            stage.link(stage.of(solids[0], senses), stage.of(solids[1], senses), "Given")
        one, other = (stage.of(solid, "volume") for solid in solids)
        if solids[0].shape in ("cone", "pyramid"):
            one, other = other, one
        gap = subtract(one, other)
        is_ordered = {"base area", "height"} <= set(names)
        gap = gap if is_ordered else apply("max", gap, subtract(other, one))
        for say in says:
            say(add(one, other) if is_sum else gap, "Given")

    stage.endings.append(ending)


def _by_area(stage: Stage) -> bool:
    return not stage.spoken("radius", "diameter", "perimeter", "slant", "lateral")


def _shared_run(stage: Stage, same: Word) -> Clause:
    """`equal bases and equal heights`, with any `as it` after it."""
    run = [same]
    for word in stage.words[same.at + 1 :]:
        if not word.is_("measure", "and", "comma", "det:the", *_SAME) or word.is_("measure:sum"):
            break
        if (
            word.is_("and")
            and run[-1].is_("comma")
            and not has(stage.words[word.at : word.at + 3], *_SAME)
        ):
            break  # `, and the volume` starts a clause
        run.append(word)
    while run and not run[-1].is_("measure"):
        run.pop()
    after = stage.words[run[-1].at + 1] if run else same
    if after.is_("amount", "of", "be") and not stage.words[after.at + 1].is_("blank", "stop"):
        return run if after.is_("be") and _follows_with(stage, same) else []
    before = stage.words[same.at - 1]
    return [before] * before.is_("det:the") + run if run else []


def _follows_with(stage: Stage, same: Word) -> bool:
    return has(stage.words[max(0, same.at - 2) : same.at], "have")


def _names(run: Clause) -> list[str]:
    groups: list[list[str]] = [[]]
    for word in run:
        if word.is_("measure"):
            groups[-1].append(word.value)
        elif word.is_("and", "comma"):
            groups.append([])
    return [_SHARED.get(" ".join(group), "") for group in groups if group]


def _is_of_both(clause: Clause) -> bool:
    joint = ("measure:sum", "difference", "exceed:differ", "total", "qual:total")
    allowed = (*joint, "measure:volume", "amount", "shape", "noun")
    is_of_one = sum(word.is_("shape") for word in clause) == 1
    is_joint = has(clause, *joint) and has(clause, "measure:volume")
    return is_joint and not is_of_one and only(clause, *allowed)
