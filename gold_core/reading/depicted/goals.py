"""The one goal of a pictured event: a topic, a thing's measure, or that carried through a rate."""

from itertools import dropwhile

from gold_core.algebra.expressions import Expr, divide, multiply, number
from gold_core.problem.wording import POWERS, unit_of
from gold_core.reading.depicted.faces import covered_area
from gold_core.reading.depicted.owners import bag_of, is_measure, latest, owner_of, topic_of
from gold_core.reading.depicted.scene import Scene
from gold_core.reading.things.assembly import choose_length_unit
from gold_core.reading.things.events import Clause, clauses_of, has, only
from gold_core.reading.things.sizes import dimension_of, in_unit, unit_dimension
from gold_core.reading.things.stage import Asked, Entity, Misread
from gold_core.reading.things.word import Word

COMPARING = ("change", "more", "than", "factor", "times", "ratio", "percent", "difference")
_COUNTED = ("noun", "shape", "shaped", "qual", "measure", "plain", "sort", "times")
_CLOSING = ("story", "cue", "which", "prep:along", "prep:around", "prep:by", "prep:through")
_WANTING = {"cost": ("measure:cost", "story:pay"), "mass": ("measure:mass", "story:weigh")}
_STUFF = ("@liquid", "@filling", "@covering", "@coating", "@edging")
_ONE_TOP = ("cube", "cuboid", "cylinder", "cone")


def goal_in(scene: Scene, run: Clause, unit: str | None) -> Asked | None:
    """What a clause asks for. The words that say so are then used."""
    at, stage = run[0].at, scene.stage
    if any(w.is_("measure:time") and scene.words[w.at - 1].text != "this" for w in run):
        raise Misread(at)
    if rate := _rate(scene):
        return _at_a_rate(scene, run, unit, *rate)
    phrase = _measure_phrase(run)
    bag, kind = bag_of(phrase), unit_dimension(unit or stage.unit)
    kind = kind if unit else next((one for one in ("area", "volume") if one in bag), kind)
    counted = (scene.words[word.at + 1] for word in run if word.is_("blank", "many:many"))
    is_count = not stage.unit and has(counted, *_COUNTED) or has(run, "measure:number")
    is_count &= not has(run, "unit")
    if topic := topic_of(scene, run, "count" if is_count else kind):
        _use(run)
        return Asked(topic.value, at, None if is_count else unit, topic.kind, topic.label)
    if is_count:
        raise Misread(at)
    is_amount = has(run, "many", "unit", "blank", "measure:amount")
    is_of_faces = has(stage.sentence(at), "'side", "'sides", "'lid") and has(run, "story:need")
    is_of_faces |= has(run, "'sheet", "'glass", "'plate") and has(run, "story:need", "story:use")
    if is_amount and not kind and (has(run, "@covering", "@coating", "story:cover") or is_of_faces):
        kind = "area"
    elif is_amount and not kind and has(run, "@liquid", "@filling") and not bag:
        kind = "volume"
    if bag == {"width"} and has(stage.sentence(at), "extent:across"):
        bag = {"across"}
    if kind == "area" and is_amount and "area" not in bag or not bag:
        bag, phrase = {kind} & {"area", "volume"}, []
    if not bag:
        return None
    compared = [word for word in run if word.is_(*COMPARING)]
    if has(compared, "change", "more", "than") or not only(compared, *scene.allowed):
        raise Misread(at)
    owner = _whose(scene, run)
    if owner.shape not in _ONE_TOP and has(phrase, "qual:top"):
        raise Misread(at)
    if owner.dimension == 3 and "area" in bag and _is_covered(scene, bag, phrase):
        _use([word for word in phrase if word.is_("measure:area", "qual:total")])
        return Asked(covered_area(scene, owner), at, unit, "area", "area")
    if has(phrase, "qual:top", "qual:bottom") and bag - {"bottom"} == {"perimeter", "face"}:
        bag = {"perimeter"}
        stage.use("qual:top")
    _use(phrase)
    measure = stage.measure(bag, at, owner)
    measure.is_asked = True
    return Asked(measure.key, at, unit, "area" if "area" in bag else "")


def _use(words: Clause) -> None:
    for word in words:
        word.is_used |= is_measure(word) or word.is_("qual:vertical")


def _measure_phrase(run: Clause) -> Clause:
    """The words that name a measure: `the volume` in `the volume formed by a side`."""
    named = (n for n, word in enumerate(run) if bag_of([word]) and not _is_way(run, n))
    first = next(named, len(run))
    start = max((n for n in range(first) if run[n].is_(*_CLOSING)), default=0)
    end = next((n for n in range(first, len(run)) if run[n].is_(*_CLOSING)), len(run))
    return run[start:end]


def _is_way(run: Clause, n: int) -> bool:
    """Whether a measure says which way something is done: `along its height`."""
    return has(run[max(0, n - 3) : n], "prep:along", "prep:around", "'about")


def _is_covered(scene: Scene, bag: set[str], phrase: Clause) -> bool:
    """Whether an area is that of whichever faces the story has, and no attribute by its name."""
    is_picked = scene.says("cue:open", "cue:tube", "cue:not", "cue:including", "story:cover")
    is_named = has(phrase, "'surface area") or bag - {"area", "total"}
    is_housed = scene.says("@vessel", "@tent", "@room", "@pipe", "@sleeve", "'roof")
    is_base = bag - {"total"} in ({"area", "base"}, {"area", "section"}, {"area", "lateral"})
    return not is_base and (is_picked or not is_named or is_housed and bag == {"area"})


def _whose(scene: Scene, run: Clause) -> Entity:
    owner = owner_of(scene, run)
    if not owner and len(scene.things) > 1 and has(run, "shape", "letter"):
        raise Misread(run[0].at)
    after = list(dropwhile(lambda word: not is_measure(word), run))
    is_unclaimed = not owner and has(after, "noun", "unknown") and not has(after, *_STUFF)
    if is_unclaimed and len(scene.things) > 1:
        raise Misread(run[0].at)
    is_of_many = any(word.is_plural and word.is_("shape", "noun") for word in after)
    if is_of_many and not has(run, "det:each", "'one"):
        raise Misread(run[0].at)
    return owner or latest(scene, run[-1])


def _rate(scene: Scene) -> tuple[Word, float, str] | None:
    """The one amount that is said of so much length, area or volume, with that size and unit."""
    found = [(w, *w.per) for w in scene.stage.find("amount") if w.per]
    for clause in clauses_of(scene.stage):
        sizes = [w for w in clause if w.is_("per") or w.is_("amount") and w.unit and not w.per]
        if len(sizes) == 2 and has(clause, "story:weigh", "story:pay", "measure:mass"):
            size, top = sorted(sizes, key=lambda word: dimension_of(word) in _WANTING)
            size.is_used = True
            found.append((top, *(size.per or (size.size or 0, size.unit or ""))))
    if len(found) > 1 or any(unit_dimension(per) not in POWERS for _, _, per in found):
        raise Misread(found[0][0].at)
    return found[0] if found else None


def _at_a_rate(
    scene: Scene, run: Clause, unit: str | None, rate: Word, size: float, per: str
) -> Asked:
    """The cost or the mass of a thing."""
    stage, wanted, kind = scene.stage, dimension_of(rate), unit_dimension(per)
    final = unit or stage.unit or rate.unit
    is_wanted = has(run, *_WANTING.get(wanted, ())) or (unit or stage.unit) and wanted == "mass"
    if not is_wanted or unit_dimension(final) != wanted or has(run, *COMPARING) or not rate.number:
        raise Misread(run[0].at)
    value: Expr
    if topic := topic_of(scene, scene.words, kind):
        value = topic.value
    elif kind == "length":
        raise Misread(rate.at)
    else:
        owner = _whose(scene, run)
        value = covered_area(scene, owner) if kind == "area" else scene.of(owner, "volume")
    for word in stage.words:
        word.is_used |= word is rate or word.is_(*_WANTING[wanted], "measure:density", "prep:per")
        word.is_used |= word.is_("det:each") and word.sentence == rate.sentence
    choose_length_unit(stage)
    value = in_unit(value, unit_of(kind, stage.length), per)
    value = multiply(value if size == 1 else divide(value, number(size)), rate.number)
    final = rate.unit if wanted == "cost" else final
    return Asked(in_unit(value, rate.unit, final), run[0].at, final, "rate", wanted)
