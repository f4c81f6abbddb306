"""A place in the words, and the things that are being spoken of there."""

from gold_core.algebra.expressions import Expr
from gold_core.reading.things.phrases import entity_of, phrase_at
from gold_core.reading.things.sizes import attach_sizes
from gold_core.reading.things.stage import Entity, Measure, Stage
from gold_core.reading.things.word import Word


class Cursor:
    """Reads at the place `at`, and moves it past whatever it has read."""

    def __init__(self, stage: Stage) -> None:
        self.stage, self.at = stage, 0
        self.subject: Entity | None = None
        self.focus: Entity | None = None  # what an attribute that comes next belongs to
        self._share_of: Expr | None = None  # as in `of half a circle`
        self.topic: Entity | None = None  # the subject of an earlier sentence

    def word(self, ahead: int = 0) -> Word:
        """The word some places ahead; past the end, the last stop."""
        return self.stage.words[min(self.at + ahead, len(self.stage.words) - 1)]

    def accept(self, *senses: str) -> Word | None:
        """Read the next word if it has one of some senses."""
        if not (word := self.word()).is_(*senses) or word.at == len(self.stage.words) - 1:
            return None
        word.is_used, self.at = True, self.at + 1
        return word

    def skip(self, *senses: str) -> None:
        """Read on while the words have one of some senses."""
        while self.accept(*senses):
            pass

    def new_measure(self, bag: set[str], at: int, owner: Entity | None = None) -> Measure:
        """A measure that belongs, unless it has an owner, to what is being spoken of."""
        measure = self.stage.measure(bag, at, owner)
        measure.near = [entity for entity in (self.focus, self.subject, self.topic) if entity]
        return measure

    def entity(self, described: Entity | None = None) -> Entity | None:
        """Read a noun phrase, a pronoun or a thing's letter."""
        before, word = self.stage.words[self.at - 1], self.word()
        if word.is_("it") and (meant := self.pronoun()):
            meant.mentions.append(self.at)
            self.at, self.focus = self.at + 1, meant
            self.subject = self.subject or meant
            return meant
        entity = next(
            (e for e in self.stage.entities if word.text in e.tags and word.text.isupper()), None
        )
        if entity and word.is_("letter", "points"):
            self.accept("letter", "points")
            entity.mentions.append(word.at)
        elif entity := self._elliptic():
            pass
        elif phrase := phrase_at(self.stage, self.at):
            if before.is_("comma") and word.is_("det:each") and self.word(1).is_("det:a"):
                described = self.focus
            entity, self.at = entity_of(self.stage, phrase, described), phrase.end
            attach_sizes(self.stage, phrase.sizes, entity)
            if entity.plays("base") and (solid := self._solid()):
                solid.base = entity
            is_aside = before.is_("prep", "of") and phrase.article != "a" and not entity.shape
            is_aside |= (
                entity.plays("liquid", "filling", "covering", "coating")
                and before.is_("of")
                and not phrase.article
            )
            if (
                before.is_("own")
                and self.focus is self.subject
                and not self.stage.words[before.at - 1].is_("name")
            ):
                self.subject = None
            is_aside |= before.is_("own") and self.subject is not None
            if (
                is_aside
                and self.focus
                and len(entity.mentions) == 1
                and not entity.plays("edging", "border", "wall")
            ):
                return entity
        else:
            return None
        self.focus = entity
        if (
            not self.subject
            or self.subject.plays("person")
            and not entity.plays("person", "spot")
            and not before.is_("prep", "of")
        ):
            self.subject = entity
        return entity

    def pronoun(self) -> Entity | None:
        """What `it` means here."""
        options = [entity for entity in (self.subject, self.focus, self.topic) if entity]
        known = [
            e
            for e in options
            if e.shape
            or self.stage.measures_of(e)
            or any(m.near[:1] == [e] for m in self.stage.measures)
        ]
        return next(iter(known or options), None)

    def _solid(self) -> Entity | None:
        things = [e for e in self.stage.entities if not e.plays("base", "person", "liquid")]
        return next((e for e in (self.focus, self.subject, *things[::-1]) if e in things), None)

    def _elliptic(self) -> Entity | None:
        """`the larger`, `the other`: one of two things, with its noun left out."""
        pair = next(
            (e for e in self.stage.entities if e.count and e.count.size == 2 and e.shape), None
        )
        if (
            pair
            and self.word().text == "one"
            and self.word(1).is_("be", "have", "of", "amount")
            and not self.word(2).is_("det")
            and self.accept("amount")
        ):
            return self.stage.member(pair, {"first"})
        if (
            not (self.word().is_("det:the") and self.word(1).is_("qual"))
            or self.word(2).is_(
                "qual", "measure", "noun", "shape", "shaped", "unknown", "plain", "sort"
            )
            or self.word(2).text == "one"
        ):
            return None
        tags = {self.word(1).value}
        pair = next((e for e in self.stage.entities if e.count and e.count.size == 2), None)
        found = (
            self.stage.member(pair, tags)
            if pair
            else next((e for e in self.stage.entities if tags <= e.tags), None)
        )
        if found is None and tags <= {"old", "new"} and self.stage.changes:
            found = self.pronoun()
            self.stage.words[self.at + 1].is_used = True
        if found:
            self.accept("det")
            self.accept("qual")
        return found
