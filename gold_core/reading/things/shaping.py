"""Settling what shape each thing has, and whose each measure is."""

from gold_core.algebra.expressions import Quantity, add, degrees, number, quantities, rewrite
from gold_core.problem.shapes import SHAPES
from gold_core.reading.things.attributes import slots_of
from gold_core.reading.things.stage import Entity, Measure, Misread, Stage

NOT_GEOMETRIC = ("cost", "mass", "time", "turns", "density", "speed", "scale", "shadow", "extent")
_ROUND = {"radius", "diameter", "across"}
_UPRIGHT = {"height", "depth", "thickness"}
_BY_LETTER = {"r": "radius", "d": "diameter", "h": "height", "l": "length", "w": "width"}
_BY_LETTER |= {"b": "base", "s": "side", "V": "volume", "P": "perimeter", "θ": "angle"}
_ANGLES = {"α": "A", "β": "B", "γ": "C", "A": "A", "B": "B", "C": "C"}
_HOLLOW = {"circle": "ring", "cylinder": "hollow cylinder", "sphere": "hollow sphere"}
_HOLLOW |= {"hemisphere": "hollow hemisphere"}
# The sorts that say nothing more of a shape.
_PLAIN_SORTS = {"any", "equal", "similar", "concentric", "empty", "full", "open", "acute", "obtuse"}


def settle_stated_shapes(stage: Stage) -> None:
    """Turn the words for shapes into the catalogue's, as for `a regular hexagon`."""
    for entity in list(stage.entities):
        entity.nouns = entity.nouns or ["thing"]  # as for `the larger one`
        if entity.base and entity.base not in stage.entities:
            stage.entities.append(entity.base)
    for entity in list(stage.entities):
        shape, sorts = entity.shape or "", entity.sorts - _PLAIN_SORTS
        if shape.isdigit() or shape == "polygon":
            has_each = any(m.has("each") for m in stage.spoken("angle")) and not any(
                m.has("other", "remaining", "equal") or m.rank for m in stage.spoken("angle")
            )
            entity.shape = "regular polygon" if "regular" in sorts or has_each else "polygon"
            if shape.isdigit():
                reason = (
                    f"A {entity.nouns[0]} has {shape} sides" if len(entity.nouns) == 1 else "Given"
                )
                stage.link(stage.of(entity, "number side"), number(int(shape)), reason)
                entity.tags.add(f"#{shape}")
        elif shape == "triangle" and "half equilateral" in sorts:
            entity.shape = "right triangle"
            stage.link(stage.named(entity, "first angle"), degrees(30), "Given")
        elif shape in ("triangle", "trapezium") and sorts:
            named = " ".join([*sorted(set(" ".join(sorts).split())), shape]).replace(
                "regular", "equilateral"
            )
            if named not in SHAPES:
                raise Misread(entity.at)
            entity.shape = named
        elif shape == "segment":
            entity.shape = "chord"
        elif sorts - {"right", "hollow", "regular"} and not entity.base:
            raise Misread(entity.at)
    _letter_triangle(stage)


def _letter_triangle(stage: Stage) -> None:
    """Letters that no measure defines are the usual ones: sides a, b, c, or r for a radius."""
    defined = {
        letter
        for fact in stage.facts
        if stage.measures_in(*fact.equation)
        for letter in quantities(*fact.equation)
    }
    sides = [side for fact in stage.facts for side in fact.equation] + [
        g.value for g in stage.goals
    ]
    letters = [q for q in quantities(*sides) if q.kind == "variable" and q not in defined]
    lettered = [m for m in stage.measures if any(sense[0] == "=" for sense in m.bag)]
    triangles = [e for e in stage.entities if e.shape and "triangle" in e.shape]
    names = {q.names[0] for q in letters}
    is_triangle = (
        (lettered or names)
        and names <= {*"abc", *_ANGLES}
        and (
            triangles
            or not stage.shaped()
            and len(names) + len(lettered) > 2
            and not stage.find("cue:complementary", "cue:supplementary")
        )
    )
    meanings: dict[Quantity, Quantity] = {}
    for letter in letters:
        name = letter.names[0]
        bag = {"angle", f"={_ANGLES[name]}"} if name in _ANGLES else {"side", f"={name}"}
        if not is_triangle and name not in _BY_LETTER:
            continue
        at = next(
            w.at
            for w in stage.words
            if w.text == name or w.number and letter in quantities(w.number)
        )
        measure = stage.measure(bag if is_triangle else {_BY_LETTER[name]}, at)
        measure.is_asked = any(letter in quantities(goal.value) for goal in stage.goals)
        meanings[letter] = measure.key
        lettered.append(measure)
    for n, fact in enumerate(stage.facts):
        left, right = (rewrite(side, lambda q: meanings.get(q, q)) for side in fact.equation)
        stage.facts[n] = fact._replace(equation=fact.equation._replace(left=left, right=right))
    for goal in stage.goals:
        goal.value = rewrite(goal.value, lambda q: meanings.get(q, q))
    if is_triangle:
        _one_lettered_triangle(stage, triangles, lettered)


def _one_lettered_triangle(stage: Stage, triangles: list[Entity], lettered: list[Measure]) -> None:
    triangle = triangles[0] if triangles else stage.enter("triangle", "triangle")
    for other in triangles[1:]:
        stage.merge(other, triangle)
    if triangle.shape == "right triangle" and not any(m.has("=C") for m in lettered):
        stage.link(stage.of(triangle, "angle =C"), number(90), "The right angle is opposite side c")
        stage.assumptions.append("Side c is the hypotenuse.")
    elif triangle.shape not in ("triangle", "right triangle") or triangle.tags - {"ABC"}:
        raise Misread(triangle.at)
    triangle.shape = "lettered triangle"
    for measure in lettered:
        measure.owner = triangle
    vague = [m for m in stage.spoken("other") if m.is_asked]
    if vague and any(m.is_asked for m in lettered):
        stage.goals.remove(stage.goal_of(vague[0]))
        vague[0].meaning = vague[0].key
    elif vague and vague[0].has("side"):
        missing = {"=a", "=b", "=c"} - {sense for m in lettered for sense in m.bag}
        vague[0].bag = {"side", *missing}


def can_have(entity: Entity, measure: Measure) -> bool:
    """Whether a measure could be a thing's."""
    if (
        entity.plays("spot", "ground", "sun")
        or entity.plays("person", "animal")
        and not measure.has("height", "size", "shadow", "distance")
    ):
        return False
    if entity.shape not in SHAPES or measure.has(*NOT_GEOMETRIC) or not entity.is_shape_stated:
        return True
    shapes = [
        entity.shape,
        _HOLLOW.get(entity.shape or ""),
        {"pyramid": "square pyramid"}.get(entity.shape or ""),
    ]
    shapes += ["sector"] * (entity.shape == "circle" and measure.has("arc", "central")) + [
        "cylinder"
    ] * (entity.shape == "circle" and measure.has("depth", "thickness"))
    shapes += ["cuboid"] * (
        entity.shape in ("rectangle", "square")
        and (
            measure.has("volume", "capacity", "depth")
            or measure.has("base")
            and entity.plays("vessel")
        )
    )
    bags = (
        [measure.bag, measure.bag - {"base", "section"}] if entity.plays("base") else [measure.bag]
    )
    is_listed = (
        entity.shape == "polygon"
        or measure.has("angle")
        and (entity.dimension == 3 or entity.shape == "isosceles triangle")
    )
    return (
        is_listed
        or measure.on is not None
        or any(slots_of(shape, bag) for shape in shapes if shape for bag in bags)
    )


def own_givens(stage: Stage) -> None:
    """Give each stated measure to the nearest thing that can have it."""
    _drop_announcements(stage)
    for measure in stage.spoken():
        if (
            measure.owner
            and measure.owner.plays("spot")
            and measure.has("radius", "diameter", "area", "perimeter")
            and stage.shaped(3)
        ):
            if measure.owner.count and measure.owner.count.size == 2:
                measure.owner.count.is_used = True
            measure.owner, measure.near = None, []
            measure.bag |= {"base"} if measure.has("area") else set()
        if (
            measure.rank is not None
            and measure.owner is None
            and measure.near
            and measure.near[0].count
        ):
            measure.owner = measure.near[0]
        if not measure.is_asked and measure.owner is None:
            options = [one for near in measure.near for one in _with_base(stage, near)]
            others = [entity for entity in stage.shaped() if can_have(entity, measure)]
            measure.owner = next(
                (e for e in options if can_have(e, measure)),
                others[0] if len(others) == 1 else None,
            )
    for entity in list(stage.entities):
        _spread(stage, entity)
        _share_with_base(stage, entity)


def _drop_announcements(stage: Stage) -> None:
    """`Find the area of each rectangle` names the thing that a later sentence brings in."""
    for early in list(stage.entities):
        own = [m for m in stage.spoken() if early in (m.owner, *m.near[:1])]
        if (
            not own
            or not all(m.is_asked for m in own)
            or early.tags
            or early.is_drawn
            or not stage.words[early.at].is_("det:each", "det:the")
        ):
            continue
        end = stage.sentence(early.at)[-1].at
        later = [e for e in stage.entities if e.at > end and e.shape == early.shape]
        if early.is_shape_stated and len(later) == 1:
            stage.merge(early, later[0])


def _with_base(stage: Stage, entity: Entity) -> list[Entity]:
    solids = [other for other in stage.entities if other.base is entity]
    return [entity, *([entity.base] if entity.base else solids)]


def _spread(stage: Stage, group: Entity) -> None:
    """`three cubes of edges 3, 4 and 5` are three things."""
    listed = [m for m in stage.measures_of(group) if m.rank is not None and not m.has("angle")]
    count = max((m.rank or 0 for m in listed), default=0) + 1
    if not listed or not group.is_plural or (group.count.size if group.count else count) != count:
        return
    sizes = [word.size if (word := stage.word_of(m)) else None for m in listed[:count]]
    shares = next((w.shares for w in stage.sentence(listed[0].at) if len(w.shares) == count), None)
    sizes = list(shares) if shares and None in sizes else sizes
    for measure in listed:
        rank = measure.rank or 0
        tags = {("first", "second", "third", "fourth", "fifth", "sixth")[min(rank, 5)]}
        if None not in sizes and count == 2 and sizes[0] != sizes[1]:
            tags.add("longest" if sizes[rank] == max(s or 0 for s in sizes) else "shortest")
        measure.owner = stage.member(group, tags)
        measure.owner.tags |= tags
        measure.rank = None
    if group.count:
        group.count.is_used = True
    for shared in [
        m
        for m in stage.measures_of(group, is_asked=False)
        if group.shape and not m.has("distance", "sum")
    ]:
        value = stage.take(shared)
        for one in group.members:
            stage.state(stage.of(one, " ".join(shared.bag)), value, shared.at)
    for total in [
        m for m in stage.measures if m.owner is group and m.has("sum") and m.meaning is None
    ]:
        total.meaning = add(
            *(stage.of(one, " ".join(total.bag - {"sum"})) for one in group.members)
        )
    group.shape, group.count = None, None


def _share_with_base(stage: Stage, solid: Entity) -> None:
    """Of a prism that has a length, a height and a base are those of its cross-section."""
    if not (base := solid.base):
        return
    own = stage.measures_of(solid)
    is_lying = (
        solid.shape != "pyramid"
        and any(m.bag == {"length"} for m in own + stage.measures_of(base))
        and base.shape != "rectangle"
    )
    for measure in own:
        is_of_base = measure.has(
            "base", "section", "side", "leg", "hypotenuse", "apothem"
        ) and not measure.has("area", "perimeter", "slant")
        if is_of_base or is_lying and measure.has("height", "width") and solid.shape == "prism":
            measure.owner = base
            if len(measure.bag - {"length", "each"}) > 1 or not slots_of(
                base.shape or "region", measure.bag
            ):
                measure.bag = measure.bag - {"base", "section"} or {"side"}
    for measure in stage.measures_of(base):
        if not slots_of(base.shape or "region", measure.bag):
            measure.bag = measure.bag - {"base", "section"} or measure.bag
        is_upright = measure.has("height") and base.shape in (
            "square",
            "rectangle",
            "circle",
            "equilateral triangle",
            "regular polygon",
        )
        if is_lying and measure.bag == {"length"} or is_upright or measure.has("volume"):
            measure.owner = solid


def infer_shapes(stage: Stage) -> None:
    """Give a thing the shape that its measures imply, and tie a solid to its base."""
    unowned = [
        m
        for m in stage.spoken()
        if m.owner is None and not m.is_asked and not m.has(*NOT_GEOMETRIC)
    ]
    if unowned and not any(stage.measures_of(e) or e.shape for e in stage.entities):
        figure = stage.enter("figure", None)
        for measure in unowned:
            measure.owner = figure
    measured = [e for e in stage.entities if stage.measures_of(e, is_asked=False)]
    for entity in stage.entities:
        own = stage.measures_of(entity)
        if entity in measured[:1] or entity.shape and len(stage.shaped()) == 1:
            own += [
                m
                for m in stage.spoken()
                if m.is_asked
                and (m.owner is None or m.owner.plays("liquid", "filling") and m.has("volume"))
            ]
        if entity.shape or entity in measured:
            entity.shape = _implied(stage, entity, own)
        if entity.shape and len(stage.measures_of(entity, is_asked=False)) > 1:
            entity.roles -= {"covering"}
    for entity in stage.entities:
        if entity.base:
            _stand(stage, entity, entity.base)
    for cue in stage.find("cue:open", "cue:tube"):
        before = [e for e in stage.mentioned(0, cue.at + 1) if e.dimension == 3]
        for solid in before[-1:] or stage.shaped(3)[:1]:
            solid.sorts.add(cue.value)
            cue.is_used = True
    for bowl in stage.playing("bowl"):
        bowl.sorts |= (
            {"open"} if bowl.shape == "hemisphere" and not stage.spoken("total") else set()
        )


def _implied(stage: Stage, entity: Entity, own: list[Measure]) -> str | None:
    senses = {sense for measure in own for sense in measure.bag}
    sizes = [m for m in own if not m.has("diagonal", "number")]
    listed = sum(
        m.has("dimension", "side") and not m.is_asked and bool(stage.fact_of(m)) for m in sizes
    )
    named = {sense for m in sizes if not m.has("dimension", "side") for sense in m.bag} & {
        "length",
        "width",
        "across",
        *_UPRIGHT,
    }
    count = max(len(named), listed + len(named & _UPRIGHT) if listed > 1 else listed + len(named))
    is_solid = (
        bool(senses & {"volume", "capacity", "lateral", "depth"})
        or any(e.plays("liquid") for e in stage.entities)
        and entity.plays("vessel")
    )
    shape = entity.shape
    if not shape and senses & {"radius", "diameter"}:
        shape = (
            "circle"
            if not is_solid and not senses & _UPRIGHT or entity.plays("vessel", "cord", "hole")
            else None
        )
        shape = "cylinder" if entity.plays("cord") or entity.nouns[0] == "rod" else shape
    elif not shape and "square" in senses:
        shape = "square"
    elif (
        not shape
        and count > 1
        and (count > 2 or not entity.plays("room", "border") or not senses & _UPRIGHT)
    ):
        shape = "rectangle"
    elif (
        not shape
        and count == 1
        and senses & {"length", "width"}
        and senses & {"area", "perimeter"}
        and not entity.plays("border", "edging", "covering")
    ):
        shape = "rectangle" if count > 1 or len(senses & {"length", "width"}) > 1 else None
    stated = {sense for m in own if not m.is_asked for sense in m.bag} - {
        "bare",
        "total",
        "cost",
        "mass",
    }
    if (
        not shape
        and not entity.plays("pack", "coating", "liquid", "filling", "covering", "edging", "border")
        and not entity.count
    ):
        shape = (
            "lump"
            if stated and stated <= {"volume", "capacity"}
            else "region"
            if stated and stated <= {"area", "perimeter"}
            else None
        )
    if entity.plays("base"):
        return shape
    if shape == "circle" and (senses & _UPRIGHT or is_solid and entity.plays("vessel")):
        shape = "cylinder"
    if shape == "rectangle" and (
        count > 2 or is_solid and entity.plays("vessel", "room") or senses & {"volume", "capacity"}
    ):
        shape = "cuboid"
    if (
        shape == "square"
        and senses & {"depth", "thickness", "volume", "capacity"}
        or shape == "square"
        and "height" in senses
        and entity.plays("vessel", "room")
    ):
        entity.base = stage.enter("base", "square", entity.at)
        entity.base.roles.add("base")
        for measure in own:
            measure.owner = entity.base if measure.has("side") else measure.owner
        shape = "cuboid"
    is_hollow = (
        {"inner", "outer"} <= senses or "thickness" in senses and bool(senses & {"inner", "outer"})
    )
    if shape in _HOLLOW and (
        is_hollow or shape == "circle" and senses & {"inner", "outer"} and "width" in senses
    ):
        return _HOLLOW[shape]
    if (
        {"inner", "outer"} <= senses
        and shape not in ("ring", "regular polygon", "polygon", "triangle")
        and not entity.plays("border")
        or "hollow" in entity.sorts
        and senses & {"volume", "area"}
        and not senses & {"inner"}
    ):
        raise Misread(entity.at, "its wall is not given")
    return shape


def _stand(stage: Stage, solid: Entity, base: Entity) -> None:
    """Tie a solid to the plane figure that it stands on."""
    base.nouns = base.nouns[:1]
    reason = f"The {base.nouns[0]} is a {base.shape}"
    if solid.shape == "pyramid" and base.shape in ("square", "rectangle"):
        solid.shape = "square pyramid" if base.shape == "square" else "rectangular pyramid"
    elif solid.shape in (None, "prism", "rectangle"):
        solid.shape = {"circle": "cylinder", "square": "cuboid", "rectangle": "cuboid"}.get(
            base.shape or "", "prism"
        )
    if solid.shape in ("prism", "pyramid"):
        stage.link(stage.of(solid, "base area"), stage.of(base, "area"), reason)
        if solid.shape == "prism":
            stage.link(stage.of(solid, "base perimeter"), stage.of(base, "perimeter"), reason)
        return
    for measure in stage.measures_of(base):
        measure.owner, measure.bag = solid, measure.bag | {"base"}
        if solid.shape == "cuboid" and base.shape == "square" and measure.has("side", "size"):
            measure.bag = {"length"}
    if solid.shape == "cuboid" and base.shape == "square":
        stage.link(stage.of(solid, "width"), stage.of(solid, "length"), reason)
    base.shape, base.is_shape_stated, solid.base = None, False, None


def main_thing(stage: Stage, at: int | None = None) -> Entity:
    """What a question is about when it doesn't say: a story's result, or the only shape."""
    shaped = stage.shaped()
    if at is not None:
        sentence = stage.sentence(at)
        named = [
            e
            for e in stage.mentioned(at, sentence[-1].at)
            if e in shaped and not e.plays("piece", "opening")
        ]
        if named and (
            stage.result is None
            or stage.result in named
            or len(named[0].mentions) > 1
            and not stage.result.is_derived
        ):
            return stage.result if stage.result in named else named[0]
    if stage.result:
        return stage.result
    options = [e for e in shaped if stage.measures_of(e) or e.is_drawn] or shaped
    options = [e for e in options if not e.plays("piece", "opening", "pack")] or options
    if len(options) != 1:
        raise Misread(at or 0, "it is not clear which thing is meant")
    return options[0]


def own_goals(stage: Stage) -> None:
    """Give each measure that is asked for to the thing that it can be about."""
    for measure in stage.spoken():
        owner = measure.owner
        if (
            not measure.is_asked
            or owner
            and (owner.shape or stage.measures_of(owner, is_asked=False))
        ):
            continue
        is_unseen = stage.has_picture and not any(entity.is_drawn for entity in stage.entities)
        if owner and (is_unseen or not owner.plays("whole") or owner.tags - {"new"}):
            raise Misread(
                measure.at, f"nothing is said of the {owner.nouns[0] if owner.nouns else 'thing'}"
            )
        bases = [e.base for e in stage.entities]
        options = [
            e
            for e in stage.entities
            if e.shape
            and can_have(e, measure)
            and (e not in bases or not any(can_have(s, measure) for s in stage.shaped()))
        ]
        options = options or [e for e in stage.entities if stage.measures_of(e, is_asked=False)]
        unstated = [
            e
            for e in options
            if not any(m.bag == measure.bag for m in stage.measures_of(e, is_asked=False))
        ]
        named = [
            e
            for e in measure.near[:1]
            if e in options
            and stage.words[max(at for at in e.mentions if at <= measure.at or at == e.at)].sentence
            == stage.words[measure.at].sentence
        ]
        for choice in ([stage.result] if stage.result in options else [], named, unstated, options):
            if len(choice) == 1:
                measure.owner = choice[0]
                break
        else:
            raise Misread(measure.at, "it is not clear which thing is meant")
