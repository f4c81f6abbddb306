"""A second try at a question that stalls: taking all of its nouns to mean its one shape.

What comes of it is never sure.
"""

from gold_core.reading.things.stage import MATERIALS, Entity, Misread, Stage

# Things that are never the shape itself.
_APART: tuple[str, ...] = (
    "person",
    "animal",
    "spot",
    "base",
    "pack",
    "piece",
    "opening",
    "hole",
    "border",
    "map",
)
_APART += ("portion", "edging", "slope", "hand", "sweeper", "tap")
_FACES = ("wall", "floor", "facet", "ground")


def one_thing(stage: Stage) -> None:
    """Give the only shape whatever is said or asked of things that have none."""
    shaped = stage.shaped()
    stated = [entity for entity in shaped if entity.is_shape_stated] or shaped
    measured = [entity for entity in stage.entities if _owns(stage, entity, is_asked=False)]
    candidates = stated or [entity for entity in measured if not entity.plays(*_APART, *MATERIALS)]
    is_another_kind = (
        stage.spoken("time", "speed")
        or (not stated and stage.playing("mirror"))
        or any(e.plays("border") and e not in candidates for e in measured)
    )
    if len({entity.shape for entity in candidates}) != 1 or is_another_kind:
        raise Misread(0)
    main = next((entity for entity in candidates if entity in measured), candidates[0])
    others = [e for e in stage.entities if e is not main and _could_be(stage, e, main)]
    if not others or any(_is_one_of_several(entity) for entity in [*others, *candidates]):
        raise Misread(0)
    for other in others:
        stage.guess(f"the {other.nouns[0]} was taken to be the same {main.nouns[0]}")
        other.roles = set()
        stage.merge(other, main)
    main.roles -= {"sweeper"}


def _owns(stage: Stage, entity: Entity, is_asked: bool | None = None) -> bool:
    """Whether a measure is a thing's, or was said next to it."""
    return any(
        measure.thing is entity
        for measure in stage.spoken()
        if is_asked in (None, measure.is_asked)
    )


def _could_be(stage: Stage, entity: Entity, main: Entity) -> bool:
    if entity.is_shape_stated:
        return entity.shape == main.shape and not entity.plays("base")
    if entity.plays(*_APART, *MATERIALS) or not _owns(stage, entity):
        return False
    own = stage.measures_of(entity)
    if any(measure.has("number", "cost", "mass", "time") for measure in own):
        return False
    if (
        main.dimension == 2
        and _owns(stage, main, False)
        and any(
            m.has("height") and not m.is_asked
            for m in stage.spoken()
            if entity in (m.owner, *m.near[:1])
        )
    ):
        return False  # it stands on the shape
    is_face = entity.plays(*_FACES) or any(measure.has("area") for measure in own)
    return not (is_face and main.dimension == 3)


def _is_one_of_several(entity: Entity) -> bool:
    return bool(entity.count or entity.members or entity.tags - {"new", "longest", "shortest"})
