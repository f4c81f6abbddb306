"""A place in the words, and the things that are being spoken of there."""

from dataclasses import replace

from gold_core.algebra.expressions import number
from gold_core.reading.things.everyday import is_mere_story
from gold_core.reading.things.phrases import HEADS, TAGS, Phrase, phrase_at
from gold_core.reading.things.referents import entity_of
from gold_core.reading.things.sizes import attach_sizes
from gold_core.reading.things.stage import MATERIALS, Entity, Measure, Stage
from gold_core.reading.things.word import Word

_NEVER_IN_PASSING = ("opening", "edging", "border", "wall", "pack", "straight")


class Cursor:
    """Reads at the place `at`, and moves it past whatever it has read."""

    def __init__(self, stage: Stage) -> None:
        self.stage, self.at = stage, 0
        self.subject: Entity | None = None
        self.focus: Entity | None = None  # what an attribute that comes next belongs to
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
        measure.near = self.near()
        return measure

    def near(self) -> list[Entity]:
        """The things that a measure with no owner may belong to."""
        return [entity for entity in (self.focus, self.subject, self.topic) if entity]

    def ahead_of(self, *senses: str) -> int:
        """How many of the next words have one of some senses."""
        ahead = 0
        while self.word(ahead).is_(*senses):
            ahead += 1
        return ahead

    def counts_things(self) -> bool:
        """Whether the next words are like `two towers`."""
        count, noun = self.word(), self.word(1)
        return count.is_count and count.text.isalpha() and noun.is_plural and noun.is_(*HEADS)

    def use_to(self, end: int) -> None:
        """Read all the words before a place."""
        for word in self.stage.words[self.at : end]:
            word.is_used = True
        self.at = end

    def entity(self, described: Entity | None = None) -> Entity | None:
        """Read a noun phrase, a pronoun or a thing's letter."""
        before = self.word(-1)
        if self.word().is_("it") and (meant := self.pronoun()):
            meant.mentions.append(self.at)
            is_aside = self.word(1).is_("story") and self.word(2).is_("have", "be")
            if is_aside and before.is_("shape", "noun"):  # `the sector it bounds has`
                self.at, self.subject = self.at + 1, self.focus
                return meant
            self.at, self.focus = self.at + 1, meant
            self.subject = self.subject or meant
            return meant
        entity = self._lettered() or self._one_of_two() or self._a_second() or self._elliptic()
        if not entity:
            if not (phrase := phrase_at(self.stage, self.at)):
                return None
            if self._is_an_owner(phrase):
                self._named(phrase, None)
                self.accept("own")
                return self.entity(described)
            entity = self._named(phrase, described)
            if self._is_in_passing(entity, phrase, before):
                return entity
        self.focus = entity
        is_object = not entity.plays("person", "spot") and not before.is_("prep", "of")
        is_object |= not entity.plays("person") and before.is_("own")
        if not self.subject or self.subject.plays("person") and is_object:
            self.subject = entity
        return entity

    def _is_an_owner(self, phrase: Phrase) -> bool:
        """Whether a phrase is only the start of `Jack's rectangle`."""
        is_owning = phrase.words[-1].plays("person") and self.stage.words[phrase.end].is_("own")
        return is_owning and phrase_at(self.stage, phrase.end + 1) is not None

    def _lettered(self) -> Entity | None:
        word = self.word()
        entity = next((e for e in self.stage.entities if word.text in e.tags), None)
        if entity and word.text.isupper() and self.accept("letter", "points"):
            entity.mentions.append(word.at)
            return entity
        return None

    def _named(self, phrase: Phrase, described: Entity | None) -> Entity:
        before = self.word(-1)
        if before.is_("comma") and self.word().is_("det:each") and self.word(1).is_("det:a"):
            described = self.focus
        is_possessed = before.is_("own") and not self.word(-2).is_("name")
        entity, self.at = entity_of(self.stage, phrase, described), phrase.end
        attach_sizes(self.stage, phrase.sizes, entity)
        self._made_of(entity, phrase)
        self._two_letters(entity, phrase)
        if entity.plays("base") and (solid := self._solid()):
            solid.base = entity
        if is_possessed and self.focus is self.subject:
            self.subject = None
        return entity

    def _two_letters(self, pair: Entity, phrase: Phrase) -> None:
        """Read the rest of `cylinders A and B`."""
        second = self.word(1)
        if pair.is_plural and phrase.label and self.word().is_("and") and second.is_("letter"):
            pair.tags.discard(phrase.label)
            pair.count = pair.count or replace(second, kind="amount", number=number(2))
            for tags in ({"first", phrase.label}, {"second", second.text}):
                self.stage.member(pair, tags)
            self.use_to(second.at + 1)

    def _made_of(self, entity: Entity, phrase: Phrase) -> None:
        """Read the rest of `a rectangle of dough`, which `the dough` then means."""
        stuff, after = self.word(1), self.word(2)
        is_flat = stuff.is_("unknown") and is_mere_story(stuff.text) or stuff.plays("covering")
        is_alone = (
            self.word().is_("of") and not after.is_(*HEADS, "measure") and not stuff.is_plural
        )
        if phrase.words[-1].is_("shape") and entity.dimension == 2 and is_flat and is_alone:
            entity.nouns += [stuff.text] * (not entity.count and not entity.is_plural)
            self.use_to(stuff.at + 1)

    def _is_in_passing(self, entity: Entity, phrase: Phrase, before: Word) -> bool:
        """Whether a new thing only places or qualifies the one spoken of: `a pond in the park`."""
        if not self.focus or entity.mentions[1:] or entity.plays(*_NEVER_IN_PASSING):
            return False
        is_setting = before.is_("prep", "of") and phrase.article != "a" and not entity.shape
        is_linked = before.is_("of") or before.text == "with" and self.word().is_("prep:to")
        is_stuff = entity.plays(*MATERIALS) and is_linked and not phrase.article
        return is_setting or is_stuff or before.is_("own") and self.subject is not None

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

    def _pair(self) -> Entity | None:
        return next((e for e in self.stage.entities if e.count and e.count.size == 2), None)

    def _one_of_two(self) -> Entity | None:
        """`one has radius 3`, after two things were brought in."""
        pair, is_alone = self._pair(), self.word(1).is_("be", "have", "of", "amount")
        is_picked = self.word().text.lower() == "one" and is_alone
        is_picked &= self.word(1).is_("have") or not self.word(2).is_("det")
        if pair and (pair.shape or "similar" in pair.sorts) and is_picked and self.accept("amount"):
            return self.stage.member(pair, {"first"})
        return None

    def _a_second(self) -> Entity | None:
        """`Another has radius 2`: one more of the only shape so far."""
        shaped = self.stage.shaped()
        is_alone = self.word().text.lower() == "another" and self.word(1).is_("have", "be")
        is_alone &= self.word(1).is_("have") or not self.stage.spoken("angle", "side")
        if (
            not is_alone
            or len(shaped) != 1
            or shaped[0].is_plural
            or self.word(2).unit
            or shaped[0].base
        ):
            return None
        other = replace(shaped[0], mentions=[self.at], tags={"second"}, sorts=set(shaped[0].sorts))
        other.nouns, other.roles, other.members = list(other.nouns), set(other.roles), []
        shaped[0].tags.add("first")
        self.stage.entities.append(other)
        self.accept("qual")
        return other

    def _elliptic(self) -> Entity | None:
        """`the larger`, `the other`: one of two things, with its noun left out."""
        after = self.word(2)
        is_modifier = after.is_(*HEADS, "qual", "measure", "shaped", "plain", "sort")
        if not self.word().is_("det:the") or not self.word(1).is_("qual"):
            return None
        if is_modifier or after.text == "one":
            return None
        tags, pair = {self.word(1).value}, self._pair()
        tagged = next((e for e in self.stage.entities if tags <= e.tags), None)
        found = (
            self.stage.member(pair, tags)
            if pair and tags <= TAGS and not pair.plays("person")
            else tagged
        )
        shaped = self.stage.shaped()
        if found is None and len(shaped) == 2 and tags <= {"longest", "shortest"}:
            untold = [entity for entity in shaped if not entity.tags]
            is_told = any(entity.tags & {"longest", "shortest"} for entity in shaped)
            found = untold[0] if is_told and untold else None
        if found is None and len(shaped) == 2 and tags == {"first"}:
            found = min(shaped, key=lambda entity: entity.at)
        if found is None and tags <= {"old", "new"} and self.stage.changes:
            found = self.pronoun()
        if found:
            found.mentions.append(self.at)
            self.use_to(self.at + 2)
        return found
