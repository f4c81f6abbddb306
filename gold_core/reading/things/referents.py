"""The thing that a noun phrase names: a new one, or one that is on stage already."""

from collections.abc import Callable

from gold_core.reading.things.events import has
from gold_core.reading.things.everyday import is_mere_name, is_mere_story
from gold_core.reading.things.lexicon import SENSES
from gold_core.reading.things.phrases import BASES, HEADS, TAGS, Phrase
from gold_core.reading.things.stage import MATERIALS, TRAITS, Entity, Misread, Stage
from gold_core.reading.things.word import Word

_SOLID_OF = {"rectangle": "cuboid", "square": "cuboid", "circle": "cylinder"}
_KINDRED = ("land", "vessel", "edging", "cord", "liquid", "border", "person", "map")
_RELATIVES = ("brother", "sister", "friend", "son", "daughter", "father", "mother", "uncle", "aunt")
_MATERIALS = ("fabric", "material", "cloth")  # words for any covering
_FAMILIES = {"cuboid": ("prism",), "segment": ("chord",)}
_LEFT_TO_A_SCENE = ("cue", "sort:similar", "sort:concentric", "qual:remaining", "qual:shaded")
_ADJECTIVE_ENDINGS = ("ed", "less", "al", "ic", "ar", "ive", "ous", "ing", "nt", "ate", "le", "en")


_PLURALS: tuple[tuple[str, str], ...] = (
    ("lves", "lf"),
    ("rves", "rf"),
    ("aves", "af"),
    ("ches", "ch"),
    ("shes", "sh"),
)
_PLURALS += (("sses", "ss"), ("xes", "x"), ("ries", "ry"), ("ties", "ty"), ("s", ""))


def entity_of(stage: Stage, phrase: Phrase, described: Entity | None = None) -> Entity:
    """The thing that a phrase names. With `described`, the phrase says what that thing is."""
    new = _as_entity(phrase)
    new.tags |= _possessor(stage, phrase)
    is_sized = stage.words[phrase.end].is_("amount") and stage.words[phrase.end + 1].is_("prep:by")
    is_sized |= any(stage.words[at + 1].is_("prep:by") for at in phrase.sizes)
    is_definite = phrase.article != "a" or new.plays("wall", "ground") and not is_sized
    old = described or (_referent(stage, new, phrase) if is_definite else None)
    old = old or _drawn(stage, new)
    for word in stage.words[phrase.start : phrase.end]:
        if word.is_("unknown"):
            word.is_used = _is_harmless(word, phrase, old)
        elif word is not phrase.copies and not (word.is_("amount") and word.unit):
            word.is_used |= not word.is_(*_LEFT_TO_A_SCENE)
    if old is None:
        stage.entities.append(new)
        return new
    _learn(old, new)
    if described and new.is_shape_stated and new.shape != old.shape:
        raise Misread(phrase.start, "the thing already has a shape")
    old.roles |= new.roles if described else set()
    if phrase.copies and old.count and phrase.copies.size == old.count.size:
        phrase.copies.is_used = True
    elif (_is_repeated(stage, phrase) or _is_one_of_copies(stage, old, new)) and not old.count:
        old.count, old.number = new.count, new.number
    return old


def _possessor(stage: Stage, phrase: Phrase) -> set[str]:
    """`Nina's`, where things are told apart by the names of their owners."""
    owners = [stage.words[word.at - 1] for word in stage.find("own")]
    names = {word.at + 2: word.text for word in owners if word.text.istitle()}
    if names:  # beside a name, `his sister's` tells too
        names = {
            word.at + 2: word.text for word in owners if word.text.istitle() or word.plays("person")
        }
    is_told = phrase.start in names and len(set(names.values())) > 1
    return {f"{names[phrase.start]}'s"} if is_told else set()


def _learn(old: Entity, new: Entity) -> None:
    """Add what a later mention says of a thing."""
    if new.is_shape_stated and (not old.is_shape_stated or old.is_drawn and new.shape == "cube"):
        old.shape, old.is_shape_stated = new.shape, True
    old.shape, old.base = old.shape or new.shape, old.base or new.base
    old.nouns += [noun for noun in new.nouns if noun not in old.nouns]
    old.sorts |= new.sorts
    old.mentions += new.mentions


def _is_repeated(stage: Stage, phrase: Phrase) -> bool:
    """`10 such caps` are copies of a thing that is known."""
    return bool(phrase.copies and stage.words[phrase.copies.at + 1].text == "such")


def _is_one_of_copies(stage: Stage, drawn: Entity, new: Entity) -> bool:
    """`two identical cuboids as shown`, where the picture shows one."""
    is_alone = drawn.is_drawn and sum(entity.is_drawn for entity in stage.entities) == 1
    return is_alone and len(drawn.mentions) == 2 and "equal" in new.sorts and bool(new.count)


def _is_harmless(word: Word, phrase: Phrase, old: Entity | None) -> bool:
    """An unknown word may name a new thing, but not qualify a shape or a thing that is known."""
    is_known = bool(old and not old.is_drawn)
    if old and is_known and _singular(word) in old.nouns:
        return True
    if word.text.lower() in ("semi", "hemi", "demi"):
        return False
    last = phrase.words[-1]
    if word is last:
        return is_mere_name(word.text) if phrase.article else is_mere_story(word.text)
    endings = _ADJECTIVE_ENDINGS if last.is_("shape") and word.text.islower() else ("ed", "less")
    return not is_known and not word.text.endswith(endings) and is_mere_name(word.text)


def _singular(word: Word) -> str:
    spelt = word.text.lower()
    for plural, singular in _PLURALS if word.is_("unknown") and word.is_plural else ():
        if spelt.endswith(plural):
            return spelt.removesuffix(plural) + singular
    return spelt


def _as_entity(phrase: Phrase) -> Entity:
    words = phrase.words
    nouns = [_singular(word) for word in words if word.is_(*HEADS, *BASES)]
    entity = Entity(nouns[::-1], mentions=[phrase.start], count=phrase.copies)
    entity.number = phrase.copies.number if phrase.copies else None
    counted = next((word for word in words if word.plays("portion")), words[-1])
    entity.is_plural = counted.is_plural or any(w.is_plural and w.is_("shape") for w in words)
    entity.tags = {w.value for w in words if w.is_("qual") and w.value in TAGS}
    entity.tags |= {phrase.label} - {""}
    entity.sorts = {
        w.value for w in words if w.is_("sort", "cue", "qual:acute", "qual:obtuse", "qual:equal")
    }
    _give_roles(entity, words)
    _give_shape(entity, words)
    return entity


def _give_roles(entity: Entity, words: list[Word]) -> None:
    """The last noun decides, with any such as `sheet` in `a sheet of paper`."""
    portions = [word for word in words if word.plays("portion")]
    deciding = [word for word in words if word.is_(*HEADS) and word not in portions][-1:]
    for word in (w for w in [*portions, *deciding] if w.is_("noun")):
        roles, _, shape = word.value.partition("=")
        entity.roles |= set(roles.split()) - TRAITS
        entity.traits |= set(roles.split()) & TRAITS
        entity.shape = shape or None
    is_piece = words[-1] in portions or has(words, "of")
    if is_piece and any(word.value == "portion" for word in portions):
        entity.roles -= set(MATERIALS)
    if words[-1].is_(*BASES):
        entity.roles.add("base")


def _give_shape(entity: Entity, words: list[Word]) -> None:
    shapes = [word.value for word in words if word.is_("shape", "shaped")]
    is_adjective = has(words, "shaped")
    if shapes[-1:] == ["kite"] and (shapes[1:] or not words[-1].is_("shape") and not is_adjective):
        shapes.pop()
    if not shapes:
        return
    shape = shapes[-1]
    if shapes[1:] and shape in ("prism", "pyramid"):
        sorts = entity.sorts - {"right"} if len(words) < 4 else set(entity.sorts)
        entity.base = Entity(["base"], shapes[-2], True, {"base"}, set(), sorts, [entity.at])
    is_solid = entity.shape in ("cuboid", "cylinder") and not entity.plays("piece")
    entity.shape = _SOLID_OF.get(shape, shape) if is_solid and shape != "square" else shape
    entity.is_shape_stated = True
    entity.roles -= {"person", "animal"}  # `a rectangular table runner`


def _is_same_shape(new: Entity, old: Entity) -> bool:
    is_polygon = new.shape == "polygon" and (old.shape or "").isdigit()
    return is_polygon or new.shape in (old.shape, *_FAMILIES.get(old.shape or "", ()))


def _likenesses(new: Entity, phrase: Phrase) -> list[Callable[[Entity], bool]]:
    """The ways in which a phrase can mean an earlier thing, the surest first."""
    if not new.nouns:
        return [lambda old: bool(old.shape or old.count or old.tags)]
    is_bare = not phrase.article and not phrase.label
    is_stuff = is_bare and not new.shape and new.plays(*MATERIALS)
    is_by_shape = phrase.words[-1].is_("shape") or new.is_shape_stated and new.plays("whole")
    kin = (
        []
        if is_bare and not new.plays("person")
        else [role for role in _KINDRED if new.plays(role)]
    )
    is_named = phrase.words[-1].text.istitle() and phrase.words[-1].text not in ("He", "She")
    kin = [] if new.nouns[0] in _RELATIVES or is_named and new.plays("person") else kin
    is_material = phrase.article == "the" and new.nouns[0] in _MATERIALS
    return [
        lambda old: new.nouns[:1] == old.nouns[:1],
        lambda old: (
            new.nouns[0] in _last_words(old)
            and not (is_stuff and old.shape)
            and not (new.plays("liquid") and old.plays("vessel"))
        ),
        lambda old: is_by_shape and _is_same_shape(new, old),
        lambda old: old.plays(*kin) and not (new.is_shape_stated and old.shape != new.shape),
        lambda old: is_material and bool(old.shape) and any(map(_is_a_covering, old.nouns)),
    ]


def _is_a_covering(noun: str) -> bool:
    return noun in SENSES and "covering" in SENSES[noun].value


def _last_words(entity: Entity) -> set[str]:
    """A thing's nouns, with `trunk` for a `tree trunk`."""
    return {*entity.nouns, *(noun.split()[-1] for noun in entity.nouns)}


def _referent(stage: Stage, new: Entity, phrase: Phrase) -> Entity | None:
    """The latest thing that a definite phrase can mean: by its noun, its shape or its role."""
    is_group = not phrase.article or not any(entity.is_plural for entity in stage.entities)
    is_counted = phrase.copies and is_group and not _is_repeated(stage, phrase)
    if is_counted or "other" in new.tags and phrase.article != "the":
        return None
    for base in [e.base for e in stage.entities if e.base and e.base not in stage.entities]:
        if phrase.article == "the" and phrase.words[-1].is_("shape") and base.shape == new.shape:
            stage.entities.append(base)  # `the triangle` of a triangular prism
    latest = sorted(
        stage.entities,
        key=lambda e: (new.is_plural and not e.is_plural, -max(e.mentions, default=0)),
    )
    is_singled_out = phrase.article == "the" and not new.is_plural and not new.tags
    is_defined = is_singled_out and stage.words[phrase.end].is_("which", "have", "det:its")
    for is_like in _likenesses(new, phrase):
        rivals = list(filter(is_like, latest))
        for old in rivals:
            is_other_shape = old.is_shape_stated and not _is_same_shape(new, old)
            is_other_shape |= (
                not phrase.article
                and new.is_plural
                and not old.is_plural
                and not old.is_drawn
                and stage.words[phrase.start - 1].is_("prep:into")
            )
            if new.is_shape_stated and is_other_shape or is_defined and old.is_plural and old.count:
                continue
            if chosen := _tagged(stage, old, new, rivals):
                return chosen
    return None


def _tagged(stage: Stage, old: Entity, new: Entity, rivals: list[Entity]) -> Entity | None:
    """A thing, or the member of a pair, that a phrase's tags allow."""
    tags = new.tags - {"new", "old", "real"}
    if not tags:
        is_untold = not old.tags - {"longest", "shortest"} or all(e.tags for e in rivals)
        return old if is_untold or new.is_plural else None
    if (
        tags <= old.tags
        or tags == {"third"}
        and old.tags == {"other"}
        and old is stage.entities[-1]
    ):
        return old
    if any(tags <= rival.tags for rival in rivals):
        return None
    if old.count and old.count.size == 2:
        return stage.member(old, new.tags)
    if (
        tags == {"shortest"}
        and new.is_plural
        and [r for r in rivals if r.is_plural] == [old] != rivals
    ):
        return old  # `the small cubes` that a cube was cut into
    if len(rivals) == 2 and tags <= {"first", "second"}:
        return sorted(rivals, key=lambda entity: entity.at)["second" in tags]
    if not old.tags and len(rivals) == 1 and (tags == {"first"} or all(map(str.isupper, tags))):
        old.tags |= tags
        return old
    return None


def _drawn(stage: Stage, new: Entity) -> Entity | None:
    """The thing in the picture that a phrase's first mention means."""
    for old in stage.entities:
        if old.is_drawn and len(old.mentions) < 2:
            families = {
                old.shape,
                *_FAMILIES.get(old.shape or "", ()),
                (old.shape or "").split()[-1],
            }
            is_cube = (old.shape, new.shape) == ("cuboid", "cube") and "any" not in old.sorts
            if is_cube and stage.find("shape:cuboid"):
                continue  # the cuboid that the words also name is the one drawn
            if new.shape in families or is_cube:
                return old
            if not new.shape and new.plays("whole", "vessel") and len(stage.shaped()) == 1:
                return old
            is_only = sum(entity.is_drawn for entity in stage.entities) == 1
            if not new.shape and new.plays("vessel") and is_only and "any" in old.sorts:
                return old
    return None
