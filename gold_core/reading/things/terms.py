"""Terms: the words for a measure, and the arithmetic that words do on measures and amounts."""

from gold_core.algebra.expressions import (
    Expr,
    add,
    apply,
    divide,
    multiply,
    number,
    subtract,
    variable,
)
from gold_core.reading.things.phrases import entity_of, phrase_at
from gold_core.reading.things.sizes import attach_sizes
from gold_core.reading.things.stage import Entity, Measure, Misread, Stage
from gold_core.reading.things.words import Word

GREEK = {"α": "A", "β": "B", "γ": "C"}
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


class Terms:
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
        elif entity := self._elliptic():
            pass
        elif phrase := phrase_at(self.stage, self.at):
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
        if found:
            self.accept("det")
            self.accept("qual")
        return found

    def head_end(self, at: int) -> int | None:
        """Where the words for one measure end, if they start at a place."""
        words = self.stage.words
        while (
            words[at].is_("det")
            or words[at].is_count
            and not words[at + 1].is_("measure:turns")
            and (words[at].text.isalpha() or words[at + 1].is_plural)
            or words[at].is_("of")
            and words[at - 1].is_count
        ):
            at += 1
        end = None
        if (
            words[at].is_("qual:longest", "qual:shortest")
            and words[at + 1].is_("of")
            and words[at + 2].is_("det")
        ):
            return self.head_end(at + 2)
        while (
            words[at].is_("qual", "measure", "plain")
            or words[at].is_count
            and not end
            and words[at - 1].is_("qual")
            and words[at].text.isalpha()
            or words[at].is_("and")
            and not end
            and words[at - 1].is_("qual")
            and words[at + 1].is_("qual")
        ):
            if end and words[at].is_("qual:opposite", "qual:adjacent"):
                break
            if (
                words[at].is_("measure")
                or end == at
                and words[at].is_(
                    "qual:elevation", "qual:depression", "qual:central", "qual:included"
                )
            ):
                end = at + 1
            elif end:
                break
            at += 1
        return end

    def measures(self, are_listed: bool = True) -> list[Measure]:
        """Read `the length and width of the base of the box`, or `the box's length`."""
        start, owner = self.at, None
        if self.head_end(start) is None:
            phrase = phrase_at(self.stage, start)
            if not phrase or phrase.words[-1].is_("measure"):
                return []
            after = self.stage.words[phrase.end]
            is_compound = (
                after.is_("measure")
                and phrase.article != "a"
                and not phrase.words[-1].is_plural
                and not phrase.sizes
            )
            is_compound |= (
                after.is_("measure")
                and phrase.words[-1].is_("noun")
                and bool({"floor", "liquid"} & set(phrase.words[-1].value.split()))
            )
            if not (is_compound or after.is_("own") and self.head_end(phrase.end + 1)):
                return []
            owner = self.entity()
            self.accept("own")
        found = self._head()
        while are_listed and (ahead := self._next_head()):
            self.at = ahead
            found += self._head()
        bag, owner = (
            self._tail()
            if owner is None or self.word().is_("of") and self.head_end(self.at + 1)
            else (set(), owner)
        )
        for measure in found:
            measure.bag |= bag - {"plural"}
            measure.owner, measure.end = owner or measure.owner, self.at
            measure.is_plural |= "plural" in bag
            measure.share = self._share_of
            if measure.share and not measure.has("area", "volume"):
                raise Misread(start)
        self._share_of = None
        return found

    def _next_head(self) -> int | None:
        """Where the next of a list of measures starts, unless it has a value of its own."""
        ahead = 0
        while self.word(ahead).is_("comma", "and"):
            ahead += 1
        end = self.head_end(self.at + ahead) if ahead else None
        if end is None or self.stage.words[end].is_("amount"):
            return None
        return self.at + ahead

    def _head(self) -> list[Measure]:
        start, end = self.at, self.head_end(self.at)
        assert end is not None
        words, self.at = self.stage.words[start:end], end
        bags: list[set[str]] = [set()]
        for word in words:
            word.is_used = True
            if word.is_("and"):
                bags.append(set())
            elif word.is_("qual"):
                bags[-1].add(word.value)
            elif word.is_("det:each"):
                bags[-1].add("each")
            elif word.is_count and word.size != 1:
                bags[-1].add(f"#{word.size:g}")
        shared = {sense for word in words if word.is_("measure") for sense in word.value.split()}
        if (
            (letter := self.word()).is_("letter")
            and shared & {"side", "angle"}
            and GREEK.get(letter.text, letter.text) in "abcABC"
        ):
            self.accept("letter")
            shared.add(f"={GREEK.get(letter.text, letter.text)}")
        shared |= self._relation(shared)
        found = [self.new_measure(bag | shared, start) for bag in bags]
        ahead = int(self.word().is_("qual:corresponding", "story:draw"))
        end = (
            self.head_end(self.at + ahead + 1)
            if self.word(ahead).is_("prep:to", "prep:on") and shared == {"height"}
            else None
        )
        if end and self.stage.words[end - 1].is_(
            "measure:side", "measure:hypotenuse", "measure:base"
        ):
            self.skip("qual:corresponding", "story:draw", "prep:to", "prep:on")
            found[0].on = self._head()[0]
            found[0].on.is_implied = found[0].on.is_asked = True
        found[0].faces = self._faced(found[0])
        for measure in found:
            measure.is_plural = (
                len(bags) == 1
                and any(w.is_plural for w in words)
                and not any(
                    w.size == 1 or w.is_("qual") and self.stage.words[w.at + 1].is_("of")
                    for w in words
                )
            )
            people = self.stage.playing("person")
            if (
                words[0].text.lower() in ("his", "her")
                and people
                and measure.has("shadow", "height")
            ):
                measure.owner = people[-1]
            if words[0].is_("det:its"):
                meant = self.focus if words[0].text == "whose" else self.pronoun()
                measure.near = [meant, *measure.near] if meant else measure.near
        if (
            self.word().is_("letter")
            and self.word(1).is_("be", "of")
            and len(found) == 1
            and self.word().text not in "ABC"
        ):
            self.stage.state(found[0].key, variable(self.word().text), self.at)
            self.accept("letter")
        return found

    def _relation(self, senses: set[str]) -> set[str]:
        """Read `between them` after an angle or a distance, or `opposite it` after a side."""
        word, ahead = self.word(), 1 + self.word(1).is_("prep:to")
        if (
            "angle" in senses
            and word.is_("prep:at")
            and self.word(2).is_("qual:vertex", "qual:top", "measure:base")
            and not self.word(3).is_("of")
        ):
            self.at += 2
            return (
                {"base"} if self.accept("measure") else {"vertex"} if self.accept("qual") else set()
            )
        end = self.at + ahead + 1 if self.word(ahead).is_("it") else self.head_end(self.at + ahead)
        last = self.stage.words[end - 1] if end else word
        is_between = (
            word.is_("prep:between")
            and (
                last.is_("it")
                and "angle" in senses
                or last.is_("measure:side", "measure:base")
                and last.is_plural
            )
            and senses & {"angle", "distance", "height"}
        )
        is_facing = word.is_("qual:opposite", "qual:adjacent") and senses & {"side", "leg"}
        if not end or not (is_between or is_facing and last.is_("it", "measure:angle")):
            return set()
        for used in self.stage.words[self.at : end]:
            used.is_used = True
        self.at = end
        return {word.value} if is_facing else {"included"} if "angle" in senses else set()

    def _faced(self, measure: Measure) -> Word | None:
        """Read `opposite the 40° angle` or `opposite the longest side`."""
        ahead = 1 + self.word(1).is_("prep:to")
        relation, article, size, noun = (
            self.word(),
            self.word(ahead),
            self.word(ahead + 1),
            self.word(ahead + 2),
        )
        if not (
            relation.is_("qual:opposite", "qual:adjacent")
            and article.is_("det")
            and noun.is_("measure:angle", "measure:side")
        ):
            return None
        is_ranked = size.is_("qual:longest", "qual:shortest") and relation.value == "opposite"
        is_stated = size.is_("amount") and any(
            other.size == size.size for other in self.stage.amounts
        )
        is_right = (
            any(entity.sorts & {"right"} for entity in self.stage.entities)
            and noun.value == "angle"
        )
        if is_right and size.is_("amount"):
            measure.bag.add(relation.value)
            self.accept("qual")
        if is_ranked or is_stated and (is_right or relation.value == "opposite"):
            measure.bag |= {size.value} if is_ranked else set()
            for word in self.stage.words[self.at : noun.at + 1]:
                word.is_used = True
            self.at = noun.at + 1
            return size if is_stated and not is_right else None
        return None

    def _tail(self) -> tuple[set[str], Entity | None]:
        """Read `of the base of the cone`: more senses, and the owner."""
        if not self.word().is_("of"):
            return set(), None
        if self.word(1).is_("which"):
            self.at += 2
            self.stage.words[self.at - 1].kind = "filler"
            return set(), self.focus
        start, self.at = self.at, self.at + 1
        word = self.word()
        is_share = (
            word.is_("factor")
            and float(word.value) < 1
            or word.is_("amount")
            and not word.unit
            and 0 < (word.size or 0) < 1
        )
        if (
            is_share
            and (whole := phrase_at(self.stage, self.at + 1 + self.word(1).is_("of")))
            and whole.words[-1].is_("shape")
        ):
            self.at = whole.start
            word.is_used, self._share_of = True, word.number or number(float(word.value))
        phrase = phrase_at(self.stage, self.at)
        if not (phrase and phrase.words[-1].is_("measure")):
            count = len(self.stage.measures)
            if inner := self.measures(are_listed=False):
                bag = {sense for measure in inner for sense in measure.bag}
                if len(self.stage.measures) == count + len(inner):
                    del self.stage.measures[count:]
                else:
                    inner[0].is_implied, inner[0].meaning = True, number(0)
                return bag | ({"plural"} if inner[0].is_plural else set()), inner[0].owner
        if (
            self.word().is_("qual:top", "qual:bottom")
            or self.word().is_("det")
            and self.word(1).is_("qual:top", "qual:bottom")
            and not phrase
        ):
            self.skip("det")
            place = self.accept("qual")
            if self.word().is_("and") and self.word(1 + self.word(1).is_("det")).is_(
                "qual:top", "qual:bottom"
            ):
                self.skip("and", "det", "qual:top", "qual:bottom")
            bag, owner = self._tail()
            return bag | {place.value if place else ""}, owner
        if (not self.word().is_("amount") or phrase and not phrase.sizes) and (
            owner := self.entity()
        ):
            self.focus = owner
            if (
                owner.plays("whole", "floor", "wall", "base")
                and self.word().is_("of")
                and phrase_at(self.stage, self.at + 1)
            ):
                self.at += 1
                self.entity()
            return set(), owner
        self.at = start
        return set(), None

    def term(self, like: Measure | None = None) -> Expr | None:
        """Read an amount or a measure, with any arithmetic. `like` fills what words leave out."""
        start = self.at
        value = self._product(like)
        if value is None:
            return None
        if self.word().is_("more") and (self.word(1).is_("than") or self.word(1).is_("prep:in")):
            comparison = self.accept("more")
            self.accept("than")
            other = self.term(like) if comparison else None
            if other is None or comparison is None:
                raise Misread(start)
            sign = comparison.value[0]
            if self.stage.words[start].unit == "%":
                return multiply(other, apply(sign, 1, value))
            return apply(sign, other, value)
        while self.word().is_("sign"):
            sign, self.word().is_used, self.at = self.word().value, True, self.at + 1
            if (other := self._product(like)) is None:
                raise Misread(start)
            value = apply(sign, value, other)
        return value

    def _product(self, like: Measure | None) -> Expr | None:
        start = self.at
        if self.word().is_("det:a") and self.word(1).is_("factor"):
            self.at += 1
        word, after = self.word(), self.word(1)
        is_bare = word.is_("amount") and word.unit in (None, "%")
        is_share = (
            is_bare
            and (word.unit == "%" or (word.size or 1) % 1 > 0)
            and after.is_("of", "det", "prep:as", "that")
        )
        if not (word.is_("factor") or is_share or is_bare and after.is_("times")):
            self.at = start
            return self._atom(like)
        factor = number(float(word.value)) if word.is_("factor") else self.stage.amount(word)
        word.is_used, self.at = True, self.at + 1
        self.skip("times", "of")
        if (
            self.word().is_("prep:as")
            and self.word(2).is_("prep:as")
            and self.word(1).is_("extent", "many", "qual")
        ):
            self.accept("prep")
            self.accept("extent", "many", "qual")
            self.accept("prep")
        elif self.word().is_("more") and self.word().value[0] == "+" and self.word(1).is_("than"):
            self.accept("more")
            self.accept("than")
        if (other := self._product(like)) is None:
            self.at, word.is_used = start, False
            return None
        return multiply(factor, other)

    def _atom(self, like: Measure | None) -> Expr | None:
        word = self.word()
        ahead = int(word.is_("det:the"))
        if self.word(ahead).is_("difference", "ratio", "measure:sum") and (
            combined := self._combination(ahead, like)
        ):
            return combined
        if found := self.measures(are_listed=False):
            if like and found[0].owner is None and like.owner and like.bag != found[0].bag:
                found[0].near.insert(0, like.owner)
            return found[0].key
        if (
            word.is_("amount")
            and not word.per
            and not (word.text == "one" and like and not self.word(1).is_("stop"))
        ):
            self.at += 1
            return self.stage.amount(word)
        if word.is_("letter") and not word.text.isupper():
            self.accept("letter")
            return variable(word.text)
        return self._left_out(like) if like else None

    def _left_out(self, like: Measure) -> Expr | None:
        """`that of the cone`, `it is wide`, `the other`: a measure with some words left out."""
        start = self.at
        nouns = {
            sense
            for sense in like.bag
            if sense not in (*_ORDINALS, "other", "longest", "shortest", "each")
            and sense[0] not in "#="
        }
        ahead = 2 if self.word().is_("it") and self.word(1).is_("be") else 0
        if self.word(ahead).is_("extent"):
            self.at += ahead
            measure = self.new_measure(set(self.word().value.split()), self.at, like.owner)
            measure.near = like.near
            self.accept("extent")
            return measure.key
        is_part = bool(nouns & {"side", "angle", "leg", "diagonal", "base"})
        if (
            is_part
            and self.word().is_("det")
            and self.word(1).is_("qual")
            and not phrase_at(self.stage, self.at)
            or is_part
            and self.word(2).text == "one"
            and self.word(1).is_("qual")
        ):
            self.at += 1
            measure = self.new_measure(nouns | {self.word().value}, start, like.owner)
            measure.near = like.near
            self.accept("qual")
            self.at += self.word().text == "one"
            self.stage.words[self.at - 1].is_used = True
            return measure.key
        if self.accept("that"):
            self.accept("of")
        if owner := self.entity():
            return self.new_measure(nouns, start, owner).key
        self.at = start
        return None

    def _combination(self, ahead: int, like: Measure | None) -> Expr | None:
        """`the sum of`, `the difference between` or `the ratio of` two terms."""
        start, word = self.at, self.word(ahead)
        self.at += ahead + 1
        if not self.accept("of", "prep:between", "prep:in"):
            self.at = start
            return None
        word.is_used = True
        found = self.measures()
        if not found:
            self.at, word.is_used = start, False
            return None
        terms: list[Expr] = [measure.key for measure in found]
        if len(found) == 1 and self.word().is_("and", "prep:to"):
            joint, self.at = self.at, self.at + 1
            if other := self._product(found[0]):
                terms.append(other)
            else:
                self.at = joint
        if len(terms) == 1 and word.is_("measure"):
            found[0].bag.add("sum")
            return terms[0]
        if len(terms) == 1:
            terms = [one.key for one in self.spread(found[0], 2)]
            if word.is_("difference"):
                self.stage.measures_in(terms[0])[0].bag.add("longest")
                self.stage.measures_in(terms[1])[0].bag.add("shortest")
        if word.is_("measure"):
            return add(*terms)
        if len(terms) != 2:
            raise Misread(start)
        if word.is_("ratio"):
            return divide(*terms)
        return (
            apply("max", subtract(*terms), subtract(*terms[::-1]))
            if self._is_unordered(terms)
            else subtract(*terms)
        )

    def _is_unordered(self, terms: list[Expr]) -> bool:
        first = self.stage.measures_in(terms[0])[0]
        return not first.has("longest") and first.bag != {"length"}

    def spread(self, measure: Measure, count: int) -> list[Measure]:
        """A plural measure as so many single ones."""
        if (stated := [s for s in measure.bag if s[0] == "#"]) and stated != [f"#{count}"]:
            raise Misread(measure.at, "the number of values is not the number named")
        measure.bag -= {*stated, "each"}
        found = [
            measure,
            *(self.stage.measure(measure.bag, measure.at, measure.owner) for _ in range(count - 1)),
        ]
        for rank, one in enumerate(found):
            one.near, one.rank, one.is_plural, one.end = measure.near, rank, False, measure.end
        return found
