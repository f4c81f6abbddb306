"""Which measure some words of a pictured event name, and whose it is."""

from collections.abc import Sequence

from gold_core.reading.depicted.scene import Scene, Topic
from gold_core.reading.things.events import Clause, has
from gold_core.reading.things.stage import Entity, Misread
from gold_core.reading.things.word import Word

_QUALITIES = ("qual:lateral", "qual:total", "qual:section", "qual:slant", "qual:bottom")
_SAYING_NOTHING = tuple(f"measure:{m}" for m in ("size", "amount", "dimension", "number", "time"))


def is_measure(word: Word) -> bool:
    """Whether a word is part of a measure's name."""
    return word.is_("measure", "extent", *_QUALITIES)


def bag_of(run: Sequence[Word]) -> set[str]:
    """The senses of a measure's name."""
    words = (word for word in run if is_measure(word) and not word.is_(*_SAYING_NOTHING))
    return {sense for word in words for sense in word.value.split()}


def topic_of(scene: Scene, run: Clause, kind: str) -> Topic | None:
    """The first topic of some kind that a clause has the marks of."""
    fitting = (topic for topic in scene.topics if kind in ("", topic.kind))
    return next((t for t in fitting if all(has(run, *group) for group in t.groups)), None)


def owner_of(scene: Scene, run: Clause) -> Entity | None:
    """The thing that is named with a measure: `the water level`, `the volume of the stone`."""
    anchors = [n for n, word in enumerate(run) if word.is_("measure", "extent", "many", "amount")]
    anchors = anchors or [n for n, word in enumerate(run) if word.is_("blank")]
    if not anchors:
        return None
    before, after = run[: anchors[0]], run[anchors[0] :]
    ends = (n for n, w in enumerate(after) if w.is_("prep", "story", "cue", "which", "have"))
    for words in (before[-2:] + after[: next(ends, len(after))], before, after):
        for entity, marks in scene.things:
            if has(words, *marks):
                return entity
    return None


def latest(scene: Scene, word: Word) -> Entity:
    """The one thing of a scene, or else the last that was named before a word."""
    named = [(entity, marks) for entity, marks in scene.things if marks]
    for earlier in scene.words[: word.at][::-1]:
        for entity, marks in named:
            if len(named) == 1 or has([earlier], *marks):
                return entity
    raise Misread(word.at)
