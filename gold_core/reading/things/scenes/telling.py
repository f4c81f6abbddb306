"""What the retold stories share: their goal, their one solid, and words taken whole."""

from collections.abc import Iterable

from gold_core.algebra.expressions import Expr
from gold_core.reading.things.events import ASKING, has, leave_out, only
from gold_core.reading.things.everyday import is_everyday, is_mere_story
from gold_core.reading.things.stage import Asked, Entity, Misread, Stage
from gold_core.reading.things.word import Word

# What the retold stories take themselves.
_PLACING: tuple[str, ...] = (
    "'veers",
    "'veered",
    "'deviates",
    "'alters",
    "'altered",
    "'joining",
    "'connecting",
)
_PLACING += ("'downhill", "'uphill", "'spans", "'opened", "'separated", "'spotted", "'vertices")
_PLACING += ("'joined", "'course", "'direction", "'directions", "'different")
_BEFORE_A_NOUN = (
    "det",
    "plain",
    "qual",
    "noun",
    "unknown",
    "of",
    "amount",
    "shaped",
    "own",
    "extent",
)
_RAISED = {"rectangle": "cuboid", "circle": "cylinder", "region": "prism"}


def asking(stage: Stage) -> list[Word]:
    """The sentence that asks, if only one does."""
    sentences = {word.sentence: word.at for word in stage.find(*ASKING)}
    return stage.sentence(*sentences.values()) if len(sentences) == 1 else []


def asked_part(stage: Stage) -> list[Word]:
    """The words from where a question starts to ask, up to any condition that follows."""
    sentence = asking(stage)
    if not has(sentence, "ask", "how"):
        start = max((n for n, w in enumerate(sentence) if w.is_("comma")), default=-1) + 1
        return sentence[start:]
    start = next(n for n, word in enumerate(sentence) if word.is_("ask", "how"))
    ends = (n for n, word in enumerate(sentence) if n > start and word.is_("filler:if"))
    return sentence[start : next(ends, len(sentence))]


def own_words(stage: Stage, size: Word) -> list[Word]:
    """An amount's sentence, as far as a comma or another amount on either side."""
    sentence = stage.sentence(size.at)
    ends = [word.at for word in sentence if word.is_("comma") or word.unit and word is not size]
    start = max((at for at in ends if at < size.at), default=-1)
    end = min((at for at in ends if at > size.at), default=len(stage.words))
    return [word for word in sentence if start < word.at < end]


def only_tell(words: Iterable[Word], *marks: str) -> bool:
    """Whether each word is a plain amount, is idle, or has one of some marks."""
    others = (word for word in words if not (word.unit and not word.per) and not is_idle(word))
    return only(others, "stop", "comma", *marks)


def is_idle(word: Word) -> bool:
    """Whether a word that the lexicon lacks says nothing of any measure."""
    return word.is_("unknown") and (is_everyday(word.text) or is_mere_story(word.text))


def conclude(stage: Stage, value: Expr, kind: str, label: str = "") -> bool:
    """Give the goal its value, and leave the grammar nothing to read."""
    for word in stage.find("unknown", "name"):
        _check_strange_word(stage, word)
    first = next((word.at for word in stage.words if word.unit), 0)
    for opening in (
        stage.words[stop.at + 1] for stop in stage.find("stop")[:-1] if stop.at > first
    ):
        said = [word for word in stage.sentence(opening.at) if not word.is_("stop", "comma")]
        is_placing = has(said, "letter", "points", "story", "qual:opposite", "qual:same", *ASKING)
        if said and not is_placing and not any(word.unit for word in said):
            raise Misread(opening.at)
    for word in asked_part(stage):  # `per person`, `that is above the water`, `(doubled)`
        if (
            word.is_("prep:per", "prep:outside", "which", "bracket")
            and word.at > stage.first_amount
        ):
            raise Misread(word.at)
    answer(stage, take_goal(stage, asked_part(stage)), value, kind, label)
    return told(stage)


def told(stage: Stage, *goals: Asked) -> bool:
    """End a story that has accounted for every word itself."""
    stage.goals += goals
    leave_out(word for word in stage.words if not word.is_("stop"))
    return True


def _check_strange_word(stage: Stage, word: Word) -> None:
    """A word that nothing knows may name a thing. Elsewhere it may matter, or surely does."""
    before, after = stage.words[word.at - 1], stage.words[word.at + 1]
    is_name = word.text.istitle() and not (before.is_("stop") and after.is_("det", "it"))
    is_name |= after.is_("letter")
    if is_everyday(word.text) or is_name or word.text.endswith("bound") or has([word], *_PLACING):
        return
    is_noun = before.is_(*_BEFORE_A_NOUN)
    is_later = word.at > stage.first_amount and not any(w.unit for w in stage.sentence(word.at))
    is_adjective = after.is_("measure", "qual") and before.is_("det")
    if is_adjective or before.is_("bracket") or is_later and not is_noun:
        raise Misread(word.at)
    if not is_noun:
        stage.guess(f"“{word.text}” was taken not to matter")


def drop(words: Iterable[Word], *marks: str) -> None:
    """Leave out the words that have one of some marks, but not the `sand` of `a sand pile`."""
    row = list(words)
    names = [
        word
        for before, word, after in zip(row, row[1:], row[2:], strict=False)
        if before.is_("shaped") and word.is_("noun") and after.is_("noun", "unknown")
    ]
    leave_out([word for word in row if has([word], *marks) and word not in names])


def take_goal(stage: Stage, words: list[Word]) -> Asked:
    """Leave out the words that ask. The goal that they leave is yet to be given its value."""
    units = [word.unit for word in words if word.is_("unit")]
    goal = Asked(stage.measure(set(), words[0].at).key, words[0].at, next(iter(units), None))
    stage.measures.pop()
    drop(asking(stage), *ASKING, "many", "unit")
    return goal


def answer(stage: Stage, goal: Asked, value: Expr, kind: str, label: str) -> None:
    """Give a taken goal its value."""
    goal.value, goal.kind, goal.label = value, kind, label
    for measure in stage.measures_in(value):
        measure.is_asked = True
    stage.goals.append(goal)


def measured(stage: Stage) -> list[Entity]:
    """The shapes that have measures of their own. The others that nothing states lose theirs."""
    found = [e for e in stage.shaped() if e.is_drawn or stage.measures_of(e, is_asked=False)]
    for other in [e for e in stage.shaped() if e not in found and not e.base]:
        namesakes = [e for e in found if e.shape == other.shape]
        if namesakes and other.tags - {"new", "old"}:
            raise Misread(other.at, "its measures are not given")
        if len(namesakes) == 1 and not other.count:
            stage.merge(other, namesakes[0])
        elif not other.is_shape_stated:
            other.shape = None
    return found + [e for e in stage.shaped() if e.base and e not in found]


def as_solid(stage: Stage, thing: Entity) -> Entity:
    """A thing that was given only the measures of its floor, as the solid that stands on it."""
    if thing.shape in ("region", "square"):
        for measure in stage.measures_of(thing):
            measure.bag = {"length"} if measure.has("side") else measure.bag | {"base"}
    if thing.shape == "square":
        thing.shape = "cuboid"
        stage.link(stage.named(thing, "width"), stage.named(thing, "length"), "It is square")
    thing.shape = _RAISED.get(thing.shape or "", thing.shape)
    if thing.dimension != 3:
        raise Misread(thing.at, "it is not clear what solid it is")
    return thing


def only_solid(stage: Stage, at: int) -> Entity:
    """The one measured thing of a story, as a solid."""
    if len(things := measured(stage)) != 1:
        raise Misread(at, "it is not clear which solid is meant")
    return as_solid(stage, things[0])
