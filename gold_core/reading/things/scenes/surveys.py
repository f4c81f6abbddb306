"""Three places that make a triangle: two legs of a journey, or the lines of a survey.

Such stories are worded too freely to parse. Their amounts are taken with the words beside them,
and every other word has to be one that can't change the triangle.
"""

from gold_core.algebra.expressions import Expr, degrees, subtract
from gold_core.reading.things.events import clauses_of, has, taken
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.scenes.far_ends import BASELINE, IN_ALL, across, is_saving
from gold_core.reading.things.scenes.headings import TURNING, square_legs
from gold_core.reading.things.scenes.landmarks import Ends, Landmarks, asks_an_angle
from gold_core.reading.things.scenes.speeds import distances_covered
from gold_core.reading.things.scenes.telling import asked_part, conclude, only_tell
from gold_core.reading.things.sizes import dimension_of
from gold_core.reading.things.stage import Entity, Misread, Stage
from gold_core.reading.things.word import Word

_SIDES = ("base", "second side", "third side")
_ANGLES = ("first angle", "second angle", "third angle")  # each opposite the side in its place
_SURVEYING = (
    *(f"measure:{name}" for name in ("distance", "length", "width", "angle", "size", "across")),
    *(f"measure:{name}" for name in ("side", "leg", "area", "perimeter", "speed", "time")),
    *(f"qual:{name}" for name in ("first", "second", "third", "other", "same", "direct", "old")),
    *(f"qual:{name}" for name in ("new", "included", "opposite", "longest", "shortest", "total")),
    *(f"cue:{name}" for name in ("north", "east", "square", "parting", "closer", "farther")),
    *(f"extent:{name}" for name in ("distance", "length", "width", "across")),
    *("shape:triangle", "shaped:triangle", "like", "letter", "points", "stop", "comma", "noun"),
    *("cue:return", "cue:save", "'shorter", "'less", "'more", "'longer", "than", "qual:remaining"),
    *(
        "'line",
        "'lines",
        "'joining",
        "'joined",
        "'connecting",
        "'different",
        "'baseline",
        "'intersection",
    ),
    *("'one", "'two", "'three", "'diverge", "'diverges", "'diverging", "'separated", "'ends"),
    *(
        "'differ",
        "'northbound",
        "'southbound",
        "'eastbound",
        "'westbound",
        "'respectively",
        *TURNING,
    ),
)
_OTHER_SCENES: tuple[str, ...] = (
    "@ladder",
    "@wall",
    "@sweeper",
    "@hand",
    "@edging",
    "@covering",
    "@mirror",
    "@map",
)
_OTHER_SCENES += ("@wheel", "'bearing", "prep:above", "prep:below", "prep:up", "prep:down", "@hole")
_BETWEEN: tuple[str, ...] = (
    "prep:between",
    "qual:included",
    "cue:parting",
    "'apart",
    "'to each other",
    "'diverge",
)
_BETWEEN += ("'diverges", "'diverging", "'to one another", "'each other", "'separated", "'meet")
_BETWEEN += ("'differ", "story:subtend", "'intersect", "'cross")
_NO_STRAIGHT_WAY = (
    "'roughly|'approximately|'about|'nearly cue:north|cue:east",
    "'way it|filler 'came",
    "qual:same 'way|'route|'path|'road stop",
    "'retrace|'retraces|'retracing",
)
_VERBS_OF_TURNING = tuple(word for word in TURNING[:-3] if word != "'correction")
_MOVING = ("story:go", "story:fly", "'then", "'continues", "'drifts", *TURNING[:-3])
_MOVING += ("'pushes", "'pushed", "'blows", "'blown")


def survey(stage: Stage) -> bool:
    """Take a story that gives three parts of one triangle, and asks for another."""
    goal, amounts = asked_part(stage), [word for word in stage.words if word.unit and word.number]
    if not goal or has(stage.words, *_OTHER_SCENES) or any(word in goal for word in amounts[:1]):
        return False
    if first_run(stage.words, "shape:triangle points") and not has(stage.words, "noun"):
        return False  # the reader of lettered figures has it
    legs = distances_covered(stage)
    angles = [word for word in amounts if dimension_of(word) == "angle"]
    if len(legs) + len(angles) < 2 or not all(_can_stand(word) for word in stage.words):
        return False
    is_timed = (
        has(goal, "measure:time")
        and has(goal, "many")
        or has(goal, "story:take")
        and has(goal, "extent:length")
    )
    if _moves_on(stage, goal) or is_timed or first_run(stage.words, *_NO_STRAIGHT_WAY):
        return False
    is_area = has(goal, "measure:area") or "area" in (dimension_of(word) for word in goal)
    if has(stage.words, "measure:area", "measure:perimeter") and not _names_its_size(stage, goal):
        return False
    if not angles and has(stage.words, "cue:north", "cue:east", "cue:square") and not is_area:
        triangle = stage.enter("triangle", "right triangle")
        sides = [stage.named(triangle, name) for name in ("first leg", "second leg", "hypotenuse")]
        places = Landmarks(stage.words)
        is_given = (places.asked(goal) or goal) in [places.ends(leg) for leg in legs]
        value = square_legs(stage, legs, goal, sides) or (
            None if is_given else across(stage, goal, sides)
        )
    else:
        value = _in_a_triangle(stage, legs, angles, goal, is_area)
    if value is None:
        return False
    kind = "area" if is_area else "angle" if asks_an_angle(goal) else "length"
    return conclude(stage, value, kind, "distance" * (kind == "length"))


def _can_stand(word: Word) -> bool:
    if word.is_("amount", "proportion") and (word.unit or word.shares):
        return dimension_of(word) in ("length", "angle", "time") or word.is_used
    return word.text not in ("hour", "minute", "earlier", "delay") and only_tell(
        [word], *_SURVEYING
    )


def _moves_on(stage: Stage, goal: list[Word]) -> bool:
    """Whether a later clause may tell of a move that is given no length."""
    first = next((word.at for word in stage.words if word.unit), 0)
    for clause in clauses_of(stage):
        later = [word for word in stage.sentence(clause[0].at) if word.at >= clause[0].at]
        is_sized = any(word.unit or word in goal for word in later)
        if clause[0].at > first and not is_sized and has(clause, *_MOVING):
            return True
    return False


def _names_its_size(stage: Stage, goal: list[Word]) -> bool:
    """Whether an area or a perimeter is only asked for, and of a triangle."""
    said = {word.value for word in stage.find("measure:area", "measure:perimeter")}
    return len(said) == 1 and has(goal, f"measure:{said.pop()}")


def _in_a_triangle(
    stage: Stage, legs: list[Word], angles: list[Word], goal: list[Word], is_area: bool
) -> Expr | None:
    angles = [angle for angle in angles if angle not in goal]
    if asks_an_angle(goal) and (picked := [leg for leg in legs[3:] if leg in goal]):
        return None if angles else _by_its_sides(stage, legs[:3], picked, goal)
    is_said = has(stage.words, "shape:triangle", "shaped:triangle")
    if len(legs) + len(angles) != 3 or not legs or _is_a_bearing(stage, angles):
        return None
    if has(stage.words, "than") and not is_saving(goal):
        return None
    triangle, places = stage.enter("triangle", "triangle"), Landmarks(stage.words)
    ends = [places.ends(leg) for leg in legs]
    corners = [None if _is_turned(stage, a) else places.corner(a) for a in angles]
    whole = _of_the_whole(stage, triangle, goal, is_area)
    if whole and not (is_said or len(set(ends) - {None}) == 3):
        return None
    if value := _by_places(
        stage, triangle, [*legs, *angles], [*ends, *corners], whole or places.asked(goal)
    ):
        if places.is_by_nearness:
            stage.guess("each length was taken to start at the place that is named just before it")
        return value if whole or asks_an_angle(goal) or not has(goal, *IN_ALL, "more") else None
    if has([word for word in stage.words if word not in goal], "points"):
        return None
    if asks_an_angle(goal) and not whole or (places.asked(goal) or goal) in ends:
        return None
    if len(angles) == 2:
        return _from_a_baseline(stage, triangle, legs[0], angles, goal)
    if whole and not all(_is_a_side(stage, leg) for leg in legs):
        return None
    sides = [stage.named(triangle, name) for name in (*_SIDES[1:], _SIDES[0])]
    for side, leg in zip(sides, legs, strict=False):
        stage.state(side, taken(stage, leg), leg.at)
    if not angles:
        return whole
    corner, size = stage.named(triangle, _ANGLES[0]), taken(stage, angles[0])
    turns = [word for word in stage.words if has([word], *_VERBS_OF_TURNING)]
    if len(turns) > 1:
        return None
    if _is_turned(stage, angles[0]) and legs[0].at < angles[0].at:
        stage.state(corner, subtract(degrees(180), size), angles[0].at)
    elif _is_between(stage, angles[0]) and _meet(ends, corners[0]):
        stage.state(corner, size, angles[0].at)
    else:
        return None
    return whole or across(stage, goal, sides)


def _is_a_side(stage: Stage, leg: Word) -> bool:
    """Whether a length's sentence gives sides, and it is no width or distance from elsewhere."""
    sides = ("measure:side", "'boundaries", "'boundary", "prep:along", "prep:between")
    after = stage.words[leg.at + 1]
    is_other = after.is_("prep:from", "extent:distance", "extent:width", "noun", "unknown")
    return has(stage.sentence(leg.at), *sides) and not is_other


def _by_its_sides(
    stage: Stage, legs: list[Word], picked: list[Word], goal: list[Word]
) -> Expr | None:
    """Of three sides, the angle between two whose lengths are said again, or opposite one."""
    sizes, is_opposite = [leg.size for leg in legs], has(goal, "qual:opposite")
    places = {sizes.index(word.size) for word in picked if word.size in sizes}
    is_said = has(stage.words, "shape:triangle", "shaped:triangle") and len(set(sizes)) == 3
    if not is_said or not len(places) == len(picked) == 2 - is_opposite:
        return None
    triangle = stage.enter("triangle", "triangle")
    for name, leg in zip(_SIDES, legs, strict=True):
        stage.state(stage.named(triangle, name), taken(stage, leg), leg.at)
    return stage.named(triangle, _ANGLES[min(places if is_opposite else {0, 1, 2} - places)])


def _meet(ends: list[Ends | None], corner: Ends | None) -> bool:
    """Whether an angle can be at the place that two lengths share, as far as places are named."""
    first, second = ends
    if not first or not second:
        return True
    is_elsewhere = corner and len(corner) == 1 and corner <= first ^ second
    return bool(first & second) and not is_elsewhere


def _is_a_bearing(stage: Stage, angles: list[Word]) -> bool:
    beside = (stage.words[angle.at + step] for angle in angles for step in (-1, 1))
    return has(beside, "cue:north", "cue:east", "'n", "'s", "'e", "'w")


def _of_the_whole(stage: Stage, triangle: Entity, goal: list[Word], is_area: bool) -> Expr | None:
    """A goal that is the same however the sides are named."""
    if is_area or has(goal, "measure:perimeter"):
        is_plain = not has(goal, "qual", "prep:outside", "prep:between", "than")
        return stage.named(triangle, "area" if is_area else "perimeter") if is_plain else None
    rank = first_run(goal, "qual:longest|qual:shortest measure:angle")
    names = {"longest": "largest angle", "shortest": "smallest angle"}
    return stage.named(triangle, names[rank[0].value]) if rank else None


def _by_places(
    stage: Stage,
    triangle: Entity,
    sizes: list[Word],
    ends: list[Ends | None],
    goal: Ends | Expr | None,
) -> Expr | None:
    """State each amount of its side or its corner, if the words name three places for them."""
    named = [one for one in (*ends, goal) if isinstance(one, frozenset)]
    places = sorted(frozenset().union(*named))
    if goal is None or None in ends or len(places) != 3:
        return None

    def part(said: Ends, is_angle: bool) -> str:
        (place,) = said if len(said) == 1 else set(places) - said
        return (_ANGLES if is_angle else _SIDES)[places.index(place)]

    parts = [
        part(said, dimension_of(size) == "angle") for size, said in zip(sizes, named, strict=False)
    ]
    if isinstance(goal, frozenset):
        parts.append(part(goal, asks_an_angle(asked_part(stage))))
    if len(set(parts)) < len(parts):
        return None
    for name, size in zip(parts, sizes, strict=False):
        stage.state(stage.named(triangle, name), taken(stage, size), size.at)
    return stage.named(triangle, parts[-1]) if isinstance(goal, frozenset) else goal


def _clause(stage: Stage, angle: Word) -> list[Word]:
    """An angle's sentence, between the lengths on either side of it."""
    sentence = stage.sentence(angle.at)
    sizes = [word.at for word in sentence if word.unit and word is not angle]
    start = max((at for at in sizes if at < angle.at), default=-1)
    end = min((at for at in sizes if at > angle.at), default=len(stage.words))
    return [word for word in sentence if start < word.at < end]


def _is_turned(stage: Stage, angle: Word) -> bool:
    """Whether an angle is a change of direction, and so lies outside the triangle."""
    clause = _clause(stage, angle)
    return has(clause, *TURNING) or has(clause, "qual:old", "qual:new", "'previous")


def _is_between(stage: Stage, angle: Word) -> bool:
    clause = _clause(stage, angle)
    beside = [word for word in clause if abs(word.at - angle.at) < 5]
    is_made = has(clause, "story:make") and not first_run(stage.words[angle.at :][:3], "'with")
    return (has(clause, *_BETWEEN) or is_made) and not has(beside, "qual:opposite", "qual:third")


def _from_a_baseline(
    stage: Stage, triangle: Entity, base: Word, angles: list[Word], goal: list[Word]
) -> Expr | None:
    """Two places a known distance apart, and the angle at each between the other and a third."""
    to_the_line = ("'joining", "'baseline", "'connecting", "prep:between", "'bank", "'shore")
    is_apart = has(stage.sentence(base.at), "'apart", "prep:between", "'baseline")
    if not is_apart or not has(stage.words, *to_the_line) or has(stage.words, *TURNING):
        return None
    sizes = [angle.size or 0 for angle in angles]
    picks = {"qual:first": 0, "qual:second": 1, "cue:closer": int(sizes[1] > sizes[0])}
    picks["cue:farther"] = 1 - picks["cue:closer"]
    meant = [place for sense, place in picks.items() if has(goal, sense)]
    meant += [sizes.index(word.size) for word in goal if word.size in sizes]
    is_offshore = bool(first_run(goal, BASELINE)) or has(goal, "measure:width", "extent:width")
    if len(meant) + is_offshore != 1:
        return None
    if has(_clause(stage, angles[0]), "qual:second") and not has(
        _clause(stage, angles[0]), "qual:first"
    ):
        raise Misread(angles[0].at, "it is not clear which angle is at which place")
    for name, size in zip(("base", *_ANGLES[1:]), (base, *angles), strict=True):
        stage.state(stage.named(triangle, name), taken(stage, size), size.at)
    return stage.named(triangle, "height" if is_offshore else _SIDES[2 - meant[0]])
