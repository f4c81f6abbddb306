"""What each clause of a pictured event gives or asks, by its senses in any order.

A true remark on a solid as it stands can't make an answer wrong. So what has to be accounted for
is each number, comparison, event and further shape, and whatever narrows the goal.
"""

from collections.abc import Iterator

from gold_core.reading.depicted.goals import COMPARING, goal_in
from gold_core.reading.depicted.owners import bag_of, is_measure, latest, owner_of, topic_of
from gold_core.reading.depicted.scene import Scene, size_of
from gold_core.reading.things.events import ASKING, IDLE, Clause, clauses_of, has
from gold_core.reading.things.everyday import is_mere_story
from gold_core.reading.things.sizes import dimension_of
from gold_core.reading.things.stage import Misread
from gold_core.reading.things.word import Word

_EDGES = ("length", "width", "height", "side")
_PARTS = ("@hole", "@opening", "@wall", "@floor", "@facet", "@border", "@fee")
_VAGUE = ("'almost", "'nearly", "'partly", "'partially", "'a certain", "'certain")
_LOSING = ("story:flow", "'drinks", "'drank", "'burns", "'burned", "'dent", "measure:thickness")
_POINTING = ("'marked", "'labelled", "'labeled", "'given", "'indicated", "'known", "'written")
_TELLING = (
    *("'according", "'data", "'measured", "'ignoring", "'ignored", "'small", "'large", "'big"),
    *("'picture", "'diagram", "'marked", "measure:dimension", "'above", "'below", "'result"),
    *("measure:size", "measure:amount", "'forward", "'units", "sort:right"),
    *("'arranged", "'symmetric", "'symmetrical", "'plated", "'coincide", "'together"),
)
# Where these are not of the goal, and it is no area, they only say how the solid looks.
_FACES = (
    *("qual:top", "qual:bottom", "qual:lateral", "qual:flat", "measure:face", "measure:base"),
    *("measure:side", "measure:section", "qual:section", "measure:area", "qual:vertex"),
    *("@wall", "@floor", "@facet", "cue:open", "qual:outer", "qual:total"),
)
_POSES = ("qual:vertical", "qual:horizontal")
_NAMES = ("measure", "letter", "points")
_COUNTING = (
    *(f"story:{verb}" for verb in ("make", "use", "need", "tell", "fit", "hold", "take", "fill")),
    *("story:put", "prep:in", "prep:into", "prep:from", "prep:to", "prep:up", "prep:inside"),
    *("'count", "'wooden"),
)
_IDLE = ("qual:first", "qual:new", "qual:centre", "'apex")


def read_clauses(scene: Scene) -> None:
    """State the givens and the one goal of a scene's words, each of which must be accounted for."""
    stage, clauses = scene.stage, clauses_of(scene.stage)
    unit = next((word.unit for word in stage.find("unit")), None)
    scene.name_letters()
    for clause in clauses:
        for amount, run in _amounts(scene, clause):
            _state(scene, amount, run)
            for word in run:
                word.is_used |= word is amount or is_measure(word)
    asking: Clause = []
    stated = [(m.owner, m.bag) for m in stage.spoken()]
    for n, clause in enumerate(clauses):
        rest = [w for w in clause if not (w.is_used and (w.is_("amount") or is_measure(w)))]
        is_open = clause is clauses[-1] and not stage.goals and clause[-1].is_("be", "prep:by")
        is_echo = stage.goals and all(word.is_("blank", "unit") for word in clause)
        if n and len(clause) == 2 and has(clause, "ask") and has(clause, "it"):
            rest = [word for word in clauses[n - 1] if is_measure(word)] + rest
        is_asking = (has(clause, *ASKING) or is_open) and not is_echo
        if is_asking and (goal := goal_in(scene, rest, unit)):
            stage.goals.append(goal)
            asking = clause
    wanted = [(m.owner, _same(m.bag)) for m in stage.spoken() if m.is_asked]
    if len(stage.goals) != 1 or any((owner, _same(bag)) in wanted for owner, bag in stated):
        raise Misread(0)
    if scene.words[asking[-1].at + 1].is_("and") and not has(asking, "blank"):
        raise Misread(asking[-1].at)  # something further is asked
    for clause in clauses:
        idle = () if clause is asking else _idle_in(scene, clause)
        if odd := [word for word in clause if not _is_told(scene, word, idle)]:
            raise Misread(odd[0].at)
    if stage.goals[0].kind == "count" and not all(_counts_all(scene, word) for word in asking):
        raise Misread(asking[0].at)


def _counts_all(scene: Scene, word: Word) -> bool:
    """Whether a word of a question that counts things leaves none of them out."""
    if word.is_("noun") and not has([word], "@whole", "'block", *scene.allowed - {"noun"}):
        return any(other.text == word.text for other in scene.words[: word.at])
    is_picking = word.is_("unknown", "story", "prep", "plain") and not has([word], *_COUNTING)
    return not is_picking or has([word], *scene.allowed - {"unknown"})


def _same(bag: set[str]) -> set[str]:
    return {"volume" if sense == "capacity" else sense for sense in bag}


def _idle_in(scene: Scene, clause: Clause) -> tuple[str, ...]:
    """The marks of the words that can't matter in a clause that asks nothing."""
    free = [word for word in clause if not word.is_used]
    if has(free, *COMPARING, "qual:equal", "qual:same") and not has(free, *scene.allowed):
        return ()
    sides = [n for n, word in enumerate(clause[:-1]) if word.is_("be")][:1]
    is_pointing = all(word.text.lower() == "one" for word in free if word.is_("amount"))
    is_equation = any(has(clause[:n], "measure") and has(clause[n:], "measure") for n in sides)
    if has(clause, "measure") and has(clause, *_POINTING) and is_pointing and not is_equation:
        return (*_NAMES, "extent", "'one", "qual:total", "qual:slant", "qual:bottom", "cue:not")
    names = () if is_equation or any(w.unit or w.text.isdigit() for w in free) else _NAMES
    goal, asked = scene.stage.goals[0], [m.bag for m in scene.stage.spoken() if m.is_asked]
    is_volume = goal.kind == "volume" or [_same(bag) for bag in asked] == [{"volume"}]
    if is_volume or asked and goal.kind != "area":
        return (*_POSES * is_volume, *_IDLE, *_FACES, *names)
    is_covered = has(clause, "story:cover", "@covering", "@coating", "@edging", "cue:not")
    return (*_IDLE, *(() if is_covered and goal.kind != "count" else names))


def _is_told(scene: Scene, word: Word, idle: tuple[str, ...]) -> bool:
    if word.is_used:
        return True
    if word.is_("amount"):
        is_of_faces = "measure:face" in idle and _counts_parts(scene, word)
        is_one = word.text == "one" and ("'one" in idle or scene.words[word.at + 1].text == "such")
        return not word.unit and (word.size in scene.counts or is_of_faces or is_one)
    if has([word], *_VAGUE, *_LOSING) or word.per:
        return False
    if has([word], *idle) or not word.marks().isdisjoint(scene.allowed - {"noun", "unknown"}):
        return True
    if word.is_("cue:not") and "measure:face" in idle:  # `with no base`
        return has(scene.words[word.at + 1 : word.at + 3], *_FACES)
    if word.is_("unknown"):
        return is_mere_story(word.text) or has([word], *_TELLING)
    is_idle = has([word], *IDLE, *_TELLING, "noun", "like", "that") and not word.is_(
        "filler:numerically"
    )
    is_scaled = word.plays("map") and scene.says("qual:real", "measure:scale", "proportion")
    unpaid = ("story:pay", "story:weigh", "story:fit", "det:each")
    return is_idle and not is_scaled and not has([word], *_PARTS, *unpaid)


def _amounts(scene: Scene, clause: Clause) -> Iterator[tuple[Word, Clause]]:
    """Each measure of a clause, with the words that say what it is."""
    start = 0
    if has(clause, "per", "story:weigh", "story:pay"):
        return
    for n, word in enumerate(clause):
        is_size = word.unit or not (
            word.size in scene.counts or word.text.isalpha() or _counts_parts(scene, word)
        )
        if word.is_("amount") and not word.is_used and not word.per and is_size:
            after = clause[n + 1 : n + 3]
            is_after = has(after[:1], "extent") or [w.kind for w in after] == ["prep", "measure"]
            is_after &= has(after[:1], "extent", "prep:in")
            is_after |= has(after[:1], "measure") and not has(clause[start:n], "measure")
            is_compared = has(after[:1], "more")
            end = n + 1 + (is_after and 1 + after[0].is_("prep:in")) + is_compared
            end += 2 * ([w.kind for w in clause[end : end + 2]] == ["of", "noun"])
            run = clause[start:end]
            yield word, [w for w in run if not is_after or w.at > word.at or not is_measure(w)]
            start = end


def _counts_parts(scene: Scene, amount: Word) -> bool:
    after = next(w for w in scene.words[amount.at + 1 :] if not w.is_("plain", "qual", "shaped"))
    return amount.is_count and after.is_plural and has([after], *_FACES)


def _state(scene: Scene, amount: Word, run: Clause) -> None:
    kind = dimension_of(amount)
    if topic := topic_of(scene, run, kind):
        scene.stage.state(topic.value, scene.stage.amount(amount), amount.at)
        return
    # An event comes before the thing that it makes or takes: `cuts off a square of side 2 cm`.
    made = [n for n, w in enumerate(run) if w.is_("det:a") or w.is_plural and w.is_("shape")]
    cues = [n for n, word in enumerate(run) if word.is_("cue") and n < max(made, default=0)]
    run = run[cues[-1] + 1 :] if cues and has(run[cues[-1] :], "shape", "shaped", "noun") else run
    bag = bag_of(run)
    alike = (one for one in scene.given if dimension_of(one[2].word) in (kind, "") or not kind)
    owner = owner_of(scene, run)
    if scene.at_first and amount.at < scene.at_first[1]:
        owner = scene.at_first[0]
    repeated = [
        name
        for entity, name, label in alike
        if size_of(label) == amount.size and (owner in (None, entity) or not scene.has_undrawn)
    ]
    is_edge = bag <= {*_EDGES, "depth", "thickness"} and {*repeated} & {*_EDGES}
    is_repeated = repeated and (not bag or is_edge or any({*n.split()} & bag for n in repeated))
    if is_repeated and (owner or not scene.has_undrawn):
        return
    if repeated and bag & {"radius", "diameter"} and {*repeated} & {"radius", "diameter"}:
        raise Misread(amount.at)
    after = next(w for w in scene.words[amount.at + 1 :] if not w.is_("plain", "qual"))
    if not bag and after.value == "cube":  # `2 cm cubes`
        small = (e for e, marks in scene.things if e.shape == "cube" and "'small" in marks)
        bag, owner, run = {"side" if kind == "length" else kind}, next(small, owner), []
    bag = bag or {kind} & {"volume"}
    if has(run[:3], "@person", "name") and has(run[1:4], "be") and not has(run, "of", "own"):
        raise Misread(amount.at)  # someone's height
    if not bag or has(run, *COMPARING, "cue") and not has(run, "cue:full", "cue:empty"):
        raise Misread(amount.at)
    measure = scene.stage.measure(bag, amount.at, owner or latest(scene, amount))
    scene.stage.state(measure.key, scene.stage.amount(amount), amount.at)
