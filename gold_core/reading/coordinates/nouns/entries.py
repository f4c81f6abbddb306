"""The table of nouns, and the phrases that complete a noun or a verb."""

from collections.abc import Callable
from typing import NamedTuple

from gold_core.reading.coordinates.scene import Ref, Scene, group, need


class Complements(NamedTuple):
    """The phrases after a noun or a verb, by their prepositions. A direct object has `""`.

    `words` are the adjectives, counts and adverbs that came with them. A meaning removes those
    that it has taken into account, and any that is left spoils the reading.
    """

    phrases: dict[str, Ref]
    words: set[str]

    @property
    def things(self) -> tuple[Ref, ...]:
        """All that the phrases stand for."""
        return tuple(thing for phrase in self.phrases.values() for thing in phrase.each)

    @property
    def only(self) -> Ref:
        """The one thing."""
        need(len(self.things) == 1)
        return self.things[0]

    def of_kind(self, *kinds: str) -> list[Ref]:
        """The things of some kinds."""
        return [thing for thing in self.things if thing.kind in kinds]

    def takes(self, *words: str) -> str:
        """One of some words, if it came."""
        found = next((word for word in words if word in self.words), "")
        self.words.discard(found)
        return found


Meaning = Callable[[Scene, Complements], Ref]
NOUNS: dict[str, tuple[tuple[str, ...], Meaning]] = {}  # with the prepositions that each takes


def enter_noun(name: str, prepositions: str = "of") -> Callable[[Meaning], Meaning]:
    def enter(meaning: Meaning) -> Meaning:
        NOUNS[name] = (tuple(prepositions.split()), meaning)
        return meaning

    return enter


def of_each(name: str) -> Callable[[Callable[[Scene, Ref], Ref]], None]:
    """Enter a noun that has one value for each owner."""

    def enter(meaning: Callable[[Scene, Ref], Ref]) -> None:
        enter_noun(name)(
            lambda scene, given: group([meaning(scene, thing) for thing in given.things])
        )

    return enter
