"""What each clause of a pictured event gives or asks, by its senses in any order."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile

from gold_core.algebra.expressions import Expr
from gold_core.reading.depicted.scene import Scene, size_of
from gold_core.reading.things.events import ASKING, IDLE, Clause, clauses_of, has, only
from gold_core.reading.things.everyday import is_mere_story
from gold_core.reading.things.sizes import dimension_of, unit_dimension
from gold_core.reading.things.stage import Asked, Entity, Misread
from gold_core.reading.things.word import Word

_QUALITIES = ("qual:lateral", "qual:total", "qual:section", "qual:slant", "qual:bottom")
_SAYING_NOTHING = (
    "measure:size",
    "measure:amount",
    "measure:dimension",
    "measure:number",
    "measure:time",
)
_EDGES = ("length", "width", "height", "side")
_PARTS = ("@hole", "@opening", "@wall", "@floor", "@facet", "@map", "@border", "@fee")
_COMPARING = ("change", "more", "than", "factor", "times", "ratio", "percent", "difference", "cue")
_VAGUE = ("'almost", "'nearly", "'partly", "'partially", "'a certain", "'certain")
_POINTING = ("'marked", "'labelled", "'labeled", "'given", "'indicated", "'known")
_TELLING = (
    *("'according", "'data", "'measured", "'ignoring", "'ignored", "'small", "'large", "'big"),
    *("'picture", "'diagram", "'marked", "measure:dimension", "'above", "'below"),
)


def read_clauses(scene: Scene) -> None:
    """State the givens and the one goal of a scene's words, each of which must be accounted for."""
    stage, clauses = scene.stage, clauses_of(scene.stage)
    unit = next((word.unit for word in stage.find("unit")), None)
    for clause in clauses:
        rest = list(clause)
        for amount, run in _amounts(scene, clause):
            _state(scene, amount, run)
            rest = [w for w in rest if w is not amount and not (w in run and _is_measure(w))]
        is_open = clause is clauses[-1] and not stage.goals and clause[-1].is_("be", "prep:by")
        if (has(clause, *ASKING) or is_open) and (goal := _goal(scene, rest, unit)):
            stage.goals.append(goal)
            rest = [w for w in rest if not _is_measure(w) and not w.is_("qual:vertical")]
        elif _only_points(clause):
            rest = [w for w in rest if not _is_measure(w) and not w.is_("letter", "points")]
        if odd := [word for word in rest if not _is_told(scene, word)]:
            raise Misread(odd[0].at)
    if len(stage.goals) != 1 or any(word.per for word in stage.words):
        raise Misread(0)


def _only_points(clause: Clause) -> bool:
    """Whether a clause only names measures that the picture has: `its height is marked`."""
    is_bare = has(clause, *_POINTING) or not has(clause[:-1], "be", "story")
    return (
        is_bare
        and has(clause, "measure")
        and not has(clause, "amount", *_COMPARING, "qual:equal", "qual:same")
    )


def _is_measure(word: Word) -> bool:
    return word.is_("measure", "extent", *_QUALITIES)


def _is_told(scene: Scene, word: Word) -> bool:
    if word.is_("amount"):
        return word.is_used or word.size in scene.counts
    if has([word], *_VAGUE):
        return False
    if not word.marks().isdisjoint(scene.allowed - {"noun", "unknown"}):
        return True
    if word.is_("unknown"):
        return is_mere_story(word.text) or has([word], *_TELLING)
    is_idle = has([word], *IDLE, *_TELLING, "noun", "like", "that") and not word.is_(
        "filler:numerically"
    )
    return is_idle and not has([word], *_PARTS, "story:pay", "story:weigh", "story:fit", "det:each")


def _amounts(scene: Scene, clause: Clause) -> Iterator[tuple[Word, Clause]]:
    """Each measure of a clause, with the words that say what it is."""
    start = 0
    for n, word in enumerate(clause):
        if word.is_("amount") and not word.is_used and (word.unit or word.size not in scene.counts):
            after = clause[n + 1 : n + 3]
            is_after = has(after[:1], "extent") or [w.kind for w in after] == ["prep", "measure"]
            is_after &= has(after[:1], "extent", "prep:in")
            is_after |= has(after[:1], "measure") and not has(clause[start:n], "measure")
            end = n + 1 + (is_after and 1 + after[0].is_("prep:in"))
            end += 2 * ([w.kind for w in clause[end : end + 2]] == ["of", "noun"])
            yield (
                word,
                [
                    w
                    for w in clause[start:end]
                    if not is_after or w.at > word.at or not _is_measure(w)
                ],
            )
            start = end


def _state(scene: Scene, amount: Word, run: Clause) -> None:
    kind, bag = dimension_of(amount), _bag(run)
    if (topic := _topic(scene, run, kind)) is not None:
        scene.stage.state(topic[0], scene.stage.amount(amount), amount.at)
        return
    alike = (one for one in scene.given if dimension_of(one[2].word) in (kind, "") or not kind)
    repeated = [name for _, name, label in alike if size_of(label) == amount.size]
    is_edge = bag <= {*_EDGES, "depth", "thickness"} and {*repeated} & {*_EDGES}
    if repeated and (not bag or is_edge or any({*name.split()} & bag for name in repeated)):
        return
    if repeated and bag & {"radius", "diameter"} and {*repeated} & {"radius", "diameter"}:
        raise Misread(amount.at)
    bag = bag or {kind} & {"volume"}
    if not bag or has(run, *_COMPARING) and not has(run, "cue:full"):
        raise Misread(amount.at)
    owner = _owner(scene, run) or _latest(scene, amount)
    measure = scene.stage.measure(bag, amount.at, owner)
    scene.stage.state(measure.key, scene.stage.amount(amount), amount.at)


def _bag(run: Sequence[Word]) -> set[str]:
    words = (word for word in run if _is_measure(word) and not word.is_(*_SAYING_NOTHING))
    return {sense for word in words for sense in word.value.split()}


def _topic(scene: Scene, run: Clause, kind: str) -> tuple[Expr, str, str] | None:
    for topic in scene.topics:
        if kind in ("", topic.kind) and all(has(run, *group) for group in topic.groups):
            return topic.value, topic.kind, topic.label
    return None


def _goal(scene: Scene, run: Clause, unit: str | None) -> Asked | None:
    at, bag = run[0].at, _bag(run)
    if any(w.is_("measure:time") and scene.words[w.at - 1].text != "this" for w in run):
        raise Misread(at)
    kind = unit_dimension(unit or scene.stage.unit)
    kind = kind if unit else next((one for one in ("area", "volume") if one in bag), kind)
    counted = (scene.words[word.at + 1] for word in run if word.is_("blank", "many:many"))
    if has(counted, "noun", "shape", "shaped", "qual", "measure", "plain", "sort", "times"):
        if not (topic := _topic(scene, run, "count")):
            raise Misread(at)
        return Asked(topic[0], at, None, *topic[1:])
    if topic := _topic(scene, run, kind):
        return Asked(topic[0], at, unit, *topic[1:])
    if not bag and not has(run, "noun", "story:hold", "story:cover", "story:fill"):
        return None
    if not bag and has(run, "many") and has(run, "@covering", "@coating"):
        bag = {"area"}
    elif not bag and has(run, "many") and has(run, "@liquid", "@filling") or has(run, "unit"):
        bag = bag or {kind or "volume"} & {"area", "volume"}
    if not bag:
        return None
    compared = [word for word in run if word.is_(*_COMPARING)]
    if has(compared, "change", "more", "than") or not only(compared, *scene.allowed):
        raise Misread(at)
    owner = _owner(scene, run)
    if not owner and len(scene.things) > 1 and has(run, "shape", "letter"):
        raise Misread(at)
    owner = owner or _latest(scene, run[-1])
    after = dropwhile(lambda word: not _is_measure(word), run)
    is_of_many = any(word.is_plural and word.is_("shape", "noun") for word in after)
    if (
        is_of_many
        and not has(run, "det:each", "'one")
        or bag == {"area"}
        and scene.says("cue:open")
    ):
        raise Misread(at)
    if owner.shape not in ("cube", "cuboid", "cylinder", "cone") and has(run, "qual:top"):
        raise Misread(at)
    measure = scene.stage.measure(bag, at, owner)
    measure.is_asked = True
    return Asked(measure.key, at, unit)


def _owner(scene: Scene, run: Clause) -> Entity | None:
    """The thing that is named with a measure: `the water level`, `the volume of the stone`."""
    anchors = [n for n, word in enumerate(run) if word.is_("measure", "extent", "many", "amount")]
    if not anchors:
        return None
    before, after = run[: anchors[0]], run[anchors[0] :]
    ends = (n for n, w in enumerate(after) if w.is_("prep", "story", "cue", "which", "have"))
    for words in (before[-2:] + after[: next(ends, len(after))], before, after):
        for entity, marks in scene.things:
            if has(words, *marks):
                return entity
    return None


def _latest(scene: Scene, word: Word) -> Entity:
    """The one thing of a scene, or else the last that was named before a word."""
    named = [(entity, marks) for entity, marks in scene.things if marks]
    for earlier in scene.words[: word.at][::-1]:
        for entity, marks in named:
            if len(named) == 1 or has([earlier], *marks):
                return entity
    raise Misread(word.at)
