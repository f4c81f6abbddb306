"""The words for a measure: `the radius of the base of the cone`."""

from gold_core.algebra.expressions import number, variable
from gold_core.reading.things.cursor import Cursor
from gold_core.reading.things.phrases import phrase_at
from gold_core.reading.things.stage import Entity, Measure, Misread
from gold_core.reading.things.word import Word

_IDLE_ADJECTIVES = ("exact", "approximate", "required", "given", "uniform", "straight", "single")
_TURNS = {"complement": 90, "supplement": 180}
GREEK = {"α": "A", "β": "B", "γ": "C"}


class Measures(Cursor):
    """Reads measures, with their owners."""

    def head_end(self, at: int) -> int | None:
        """Where the words for one measure end, if they start at a place."""
        words = self.stage.words
        while (
            words[at].is_("det")
            or words[at].is_count
            and (words[at].size == 1 or not words[at + 1].is_("measure:turns"))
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
            turns = measure.bag & _TURNS.keys()
            if turns and not bag <= {"angle", "size", "plural"}:
                if measure.is_plural:
                    raise Misread(start, "name the angles one at a time")
                measure.taken_from, measure.bag = _TURNS[turns.pop()], set()
            measure.is_of_many = "many" in bag
            measure.bag |= bag - {"plural", "many"}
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
            elif word.text == "both" and words[-1].is_plural:
                bags[-1] |= {"#2", "both"}
            elif word.is_("plain") and word.text not in _IDLE_ADJECTIVES:
                word.kind, word.is_used = "cue", False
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
        for sense in [sense for sense in found[0].bag if sense.startswith("on ")]:
            found[0].bag, found[0].on = {"height"}, self.new_measure({sense[3:], "side"}, start)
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
            and not (self.word(3).is_("of") and self.word(2).is_("qual:top"))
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
        spanned, self.at = self.stage.words[self.at : end], end
        for used in spanned:
            used.is_used = True
        if ranks := [
            w.value
            for w in spanned
            if w.is_("qual:longest", "qual:shortest") and "distance" in senses
        ]:
            return {"height", f"on {ranks[0]}"}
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
            count, facts = len(self.stage.measures), len(self.stage.facts)
            if inner := self.measures(are_listed=False):
                if (
                    inner[0].taken_from
                    or inner[0].share
                    or len(self.stage.facts) > facts
                    and len(self.stage.measures) == count + len(inner)
                ):
                    raise Misread(start)
                bag = {sense for measure in inner for sense in measure.bag}
                bag |= {"many"} if inner[0].is_of_many else set()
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
                return bag | {"top", "both", "#2"}, owner
            bag, owner = self._tail()
            return bag | {place.value if place else ""}, owner
        if (
            not self.word().is_("amount")
            or phrase
            and (not phrase.sizes or self.word(-2).is_("measure:number"))
        ) and (owner := self.entity()):
            self.focus = owner
            if (
                owner.plays("whole", "floor", "wall", "base")
                and self.word().is_("of")
                and phrase_at(self.stage, self.at + 1)
            ):
                self.at += 1
                self.entity()
            is_many = bool(
                phrase
                and phrase.words[-1].is_plural
                and self.stage.words[phrase.start].text.split()[0] != "each"
            )
            return {"many"} if is_many else set(), owner
        self.at = start
        return set(), None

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
