"""Noun phrases. One brings a thing on stage, or refers back to a thing that is there."""

from typing import NamedTuple

from gold_core.reading.things.stage import Entity, Misread, Stage
from gold_core.reading.things.word import Word
from gold_core.reading.things.words import is_mere_story

_HEADS = ("noun", "shape", "unknown")
_TAGS = {"first", "second", "third", "other", "longest", "shortest", "inner", "outer", "new", "old"}
_TAGS |= {"remaining", "shaded", "real", "top", "bottom", "minor", "major"}
_IDLE = frozenset({"same", "total", "vertical", "horizontal", "equal", "corresponding"})
_BASES = ("measure:base", "measure:section")
_SOLID_OF = {"rectangle": "cuboid", "square": "cuboid", "circle": "cylinder"}
_KINDRED = ("land", "vessel", "edging", "cord", "liquid", "border", "person", "map")
_FAMILIES = {"cuboid": ("prism",), "segment": ("chord",)}


class Phrase(NamedTuple):
    """The words of a noun phrase, which ends before `end`. `sizes` are places, as of `13-ft`."""

    start: int
    end: int
    article: str
    copies: Word | None
    words: list[Word]
    sizes: list[int]
    label: str


def phrase_at(stage: Stage, start: int) -> Phrase | None:
    """The noun phrase that starts at a place, if one does. Nothing is changed."""
    words, at, article, count = stage.words, start, "", None
    while words[at].is_("det") or words[at].size == 1 and words[at].is_count and not article:
        article, at = words[at].value or "one", at + 1
        at += article == "one" and words[at].is_("of")
    if words[at].is_count and not words[at + 1].is_("prep:by", "extent"):
        count, at = words[at], at + 1
        at += words[at].text == "such"
    body: list[Word] = []
    sizes, end = [], 0
    while True:
        word, head = words[at], body[-1] if body and end == at else None
        if word.is_("stop"):
            break
        is_counted = words[start - 1].is_("many") or words[start - 2].is_("measure:number")
        if (
            word.is_("amount")
            and not end
            and (article or count or is_counted)
            and not word.per
            and word.text != "one"
        ):
            sizes.append(at)
            at = _after_size(words, at)
            continue
        if head and word.is_("unknown") and not _continues(stage, head, word, article, count):
            break
        is_base = (
            word.is_(*_BASES)
            and bool(body)
            and (
                body[-1].is_("shaped", "shape:square")
                or body[-1].is_("shape")
                and not words[at + 1].is_("amount")
            )
            and not words[at + 1].is_("measure")
        )
        if word.is_(*_HEADS) or is_base or word.text == "one" and body and not end:
            end = at + 1
        elif head and head.is_("noun") and "portion" in head.value and word.is_("of"):
            if not words[at + 1].is_("noun", "unknown", "plain", "shaped"):
                break
        elif (
            end
            and not (
                (
                    word.is_("shaped", "sort", "plain")
                    or word.is_("story")
                    and head
                    and head.is_("shape:square")
                    and word.text.endswith("ing")
                )
                and words[at + 1].is_(*_HEADS, "shaped")
            )
            or not _is_modifier(word, words[at + 1], bool(body or sizes or article in ("a", "the")))
        ):
            break
        body.append(word)
        at += 1
    body = [word for word in body if word.at < end]
    if not body or count and not any(word.is_plural for word in body):
        return None
    if (
        not article
        and all(word.is_("unknown") for word in body)
        and not count
        and not words[start - 1].is_(
            "of", "many", "story:buy", "story:need", "prep:for", "prep:in", "have", "stop"
        )
    ):
        return None
    label = words[end]
    if (
        body[-1].is_("unknown")
        and label.is_("measure")
        and not any(body[-1].text in entity.nouns for entity in stage.entities)
        and not words[end + 1].is_("amount")
    ):
        return None
    has_label = (
        label.is_("points") and len(label.text) > 2 or label.is_("letter") and label.text.isupper()
    )
    return Phrase(start, end + has_label, article, count, body, sizes, label.text * has_label)


def _after_size(words: list[Word], at: int) -> int:
    at += 1
    while words[at].is_("extent", "measure") and not words[at].is_(*_BASES):
        at += 1
    if words[at].is_("prep:by") and words[at + 1].is_("amount"):
        return _after_size(words, at + 1)
    return at + (
        words[at].is_("comma", "and")
        and words[at + 1].is_("amount")
        and words[at - 1].is_("extent")
    )


def _is_modifier(word: Word, after: Word, is_inside: bool) -> bool:
    if word.is_("comma"):
        return is_inside and after.is_("plain", "shaped", "sort")
    if word.is_("story") and word.text.endswith(("ing", "ed")):
        return is_inside and after.is_(*_HEADS)
    if word.is_("qual"):
        return word.value in _TAGS | _IDLE | {"acute", "obtuse"}
    return word.is_("plain", "shaped", "sort", "cue:open", "cue:empty", "cue:full")


def _continues(stage: Stage, head: Word, word: Word, article: str, count: Word | None) -> bool:
    """Whether an unknown word after a noun is more of the name, and not a verb."""
    is_known = article not in ("a", "") and any(
        head.text in entity.nouns for entity in stage.entities
    )
    if is_known and not any(word.text in entity.nouns for entity in stage.entities):
        return False
    is_verb = word.text.endswith(("ed", "ing", "ly")) or word.is_plural and article in ("a", "each")
    return not is_verb and not head.is_plural


def entity_of(stage: Stage, phrase: Phrase, described: Entity | None = None) -> Entity:
    """The thing that a phrase names. With `described`, the phrase says what that thing is."""
    new = _as_entity(phrase)
    old = described or (
        _referent(stage, new, phrase)
        if phrase.article != "a" or new.plays("wall", "ground")
        else None
    )
    old = old or _drawn(stage, new)
    for word in stage.words[phrase.start : phrase.end]:
        if word.is_("unknown"):
            word.is_used = _is_harmless(word, phrase, old)
        elif (
            word is not phrase.copies
            and not word.is_("cue")
            and not (word.is_("amount") and word.unit)
        ):
            word.is_used = not word.is_(
                "sort:similar", "sort:concentric", "qual:remaining", "qual:shaded"
            )
    if old is None:
        stage.entities.append(new)
        return new
    if new.is_shape_stated and (not old.is_shape_stated or old.is_drawn and new.shape == "cube"):
        old.shape, old.is_shape_stated = new.shape, True
    elif described and new.is_shape_stated and new.shape != old.shape:
        raise Misread(phrase.start, "the thing already has a shape")
    old.shape, old.base = old.shape or new.shape, old.base or new.base
    old.nouns += [noun for noun in new.nouns if noun not in old.nouns]
    old.roles |= new.roles if described else set()
    old.sorts |= new.sorts
    old.mentions.append(phrase.start)
    if phrase.copies and old.count and phrase.copies.size == old.count.size:
        phrase.copies.is_used = True
    return old


def _is_harmless(word: Word, phrase: Phrase, old: Entity | None) -> bool:
    """An unknown word may name a new thing, but not qualify a shape or a thing that is known."""
    if old and not old.is_drawn and word.text.lower().removesuffix("s") in old.nouns:
        return True
    last = phrase.words[-1]
    if word is not last and (
        old
        and not old.is_drawn
        or last.is_("shape")
        and word.text.islower()
        or word.text.endswith(("ed", "less"))
    ):
        return False
    return is_mere_story(word.text)


def _as_entity(phrase: Phrase) -> Entity:
    words = phrase.words
    nouns = [
        w.text.lower().removesuffix("s" * w.is_("unknown") * w.is_plural)
        for w in words
        if w.is_(*_HEADS, *_BASES)
    ]
    entity = Entity(nouns[::-1], mentions=[phrase.start], count=phrase.copies)
    entity.number = phrase.copies.number if phrase.copies else None
    entity.is_plural = next(
        (w for w in words if w.is_("noun") and "portion" in w.value), words[-1]
    ).is_plural or any(w.is_plural and w.is_("shape") for w in words)
    entity.tags = {w.value for w in words if w.is_("qual") and w.value in _TAGS} | {
        phrase.label
    } - {""}
    entity.sorts = {
        w.value for w in words if w.is_("sort", "cue", "qual:acute", "qual:obtuse", "qual:equal")
    }
    named = [word for word in words if word.is_("noun")]
    portions = [word for word in named if "portion" in word.value]
    deciding = [w for w in words if w.is_(*_HEADS) and w not in portions][-1:]
    for word in (w for w in [*portions, *deciding] if w.is_("noun")):
        roles, _, shape = word.value.partition("=")
        entity.roles |= set(roles.split())
        entity.shape = shape or None
    if any(word.value == "portion" for word in portions) and (
        words[-1] in portions or any(word.is_("of") for word in words)
    ):
        entity.roles -= {"covering", "filling", "liquid", "coating"}
    if words[-1].is_(*_BASES):
        entity.roles.add("base")
    shapes = [word.value for word in words if word.is_("shape", "shaped")]
    if shapes[-1:] == ["kite"] and len(shapes) > 1:
        shapes.pop()
    if len(shapes) > 1 and shapes[-1] in ("prism", "pyramid"):
        entity.base = Entity(
            ["base"],
            shapes[-2],
            True,
            {"base"},
            sorts=entity.sorts - {"right"} if len(words) < 4 else set(entity.sorts),
            mentions=[phrase.start],
        )
    if shapes:
        is_solid = entity.shape in ("cuboid", "cylinder") and entity.shape != shapes[-1]
        entity.shape = (
            _SOLID_OF.get(shapes[-1], shapes[-1])
            if is_solid and shapes[-1] != "square" and not entity.plays("piece")
            else shapes[-1]
        )
        entity.is_shape_stated = True
    return entity


def _referent(stage: Stage, new: Entity, phrase: Phrase) -> Entity | None:
    """The latest thing that a definite phrase can mean: by its noun, its shape or its role."""
    if phrase.copies and not phrase.article or "other" in new.tags and phrase.article != "the":
        return None
    latest = sorted(
        stage.entities,
        key=lambda e: (new.is_plural and not e.is_plural, -max(e.mentions, default=0)),
    )
    is_bare = not phrase.article and not phrase.label

    def is_same_shape(old: Entity) -> bool:
        return (
            old.shape == new.shape
            or new.shape in _FAMILIES.get(old.shape or "", ())
            or new.shape == "polygon"
            and (old.shape or "").isdigit()
        )

    tests = (
        lambda old: not new.nouns and bool(old.shape or old.count or old.tags),
        lambda old: new.nouns[:1] == old.nouns[:1],
        lambda old: (
            new.nouns[0] in old.nouns
            and not (
                is_bare
                and old.shape
                and not new.shape
                and new.plays("liquid", "filling", "covering", "coating")
            )
        ),
        lambda old: (
            (phrase.words[-1].is_("shape") or new.is_shape_stated and new.plays("whole"))
            and is_same_shape(old)
        ),
        lambda old: (
            not is_bare
            and any(new.plays(r) and old.plays(r) for r in _KINDRED)
            and not (new.is_shape_stated and old.shape != new.shape)
        ),
    )
    for test in tests[: None if new.nouns else 1]:
        for old in filter(test, latest):
            if new.is_shape_stated and old.is_shape_stated and not is_same_shape(old):
                continue
            if (
                old.is_plural
                and old.count
                and not new.is_plural
                and phrase.article == "the"
                and not new.tags
                and stage.words[phrase.end].is_("which", "have", "det:its")
            ):
                continue
            if chosen := _tagged(stage, old, new, [e for e in latest if test(e)]):
                return chosen
    return None


def _tagged(stage: Stage, old: Entity, new: Entity, rivals: list[Entity]) -> Entity | None:
    """A thing, or the member of a pair, that a phrase's tags allow."""
    tags = new.tags - {"new", "old", "real"}
    if not tags:
        is_untold = not old.tags - {"longest", "shortest"} or not any(not e.tags for e in rivals)
        return old if is_untold or new.is_plural else None
    if tags <= old.tags:
        return old
    if any(tags <= rival.tags for rival in rivals):
        return None
    if old.count and old.count.size == 2:
        return stage.member(old, new.tags)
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
            is_cube = (old.shape, new.shape) == ("cuboid", "cube")
            if is_cube and stage.find("shape:cuboid"):
                continue  # the cuboid that the words also name is the one drawn
            if new.shape in families or is_cube:
                return old
            if not new.shape and new.plays("whole", "vessel") and len(stage.shaped()) == 1:
                return old
    return None
