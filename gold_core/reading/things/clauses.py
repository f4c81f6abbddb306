"""Walking through the sentences, and recording what each construction says."""

from gold_core.algebra.expressions import Expr, number, variable
from gold_core.reading.things.measures import GREEK
from gold_core.reading.things.phrases import phrase_at
from gold_core.reading.things.predicates import Predicates
from gold_core.reading.things.sizes import dimension_of, read_sizes
from gold_core.reading.things.stage import Measure, Misread, Stage


class Clauses(Predicates):
    """Reads a whole passage. A word that no construction takes is left for the accounting."""

    def read(self) -> None:
        """Read every sentence."""
        constructions = (
            self._stop,
            self.question,
            self._convention,
            self._description,
            self.change,
            self._predicate,
            self._attribute,
            self._comparison,
            self._noun_phrase,
            self._sizes,
            self._letter,
        )
        while self.at < len(self.stage.words):
            start = self.at
            if not any(construction() for construction in constructions) or self.at == start:
                self.at = start + 1

    def _stop(self) -> bool:
        if not self.word().is_("stop"):
            if (
                self.word().is_("have")
                and not self.word(-1).is_("which")
                and self.word().text not in ("with", "having")
                or self.word().is_("story:cast")
            ):
                self.focus = self.subject or self.focus
            return False
        self.close_question()
        for terms in self.waiting:
            self._leave(terms)
        self.waiting = []
        known = self.pronoun()
        self.topic = (
            known
            if known and (known.shape or not self.topic or not known.plays("person"))
            else self.topic
        )
        self.subject = self.focus = None
        self.at += 1
        return True

    def _leave(self, terms: list[Expr]) -> None:
        """Measures with no value announce one, as `the given radius` does, or name a place."""
        measures = self.stage.measures_in(*terms)
        first, later = measures[0], [w for w in self.stage.words[self.at :] if not w.is_("stop")]
        nearby = self.stage.words[max(0, first.at - 2) : first.end + 1]
        is_announced = any(word.text in ("given", "following") for word in nearby)
        if is_announced and len(measures) == 1 and len(later) == 1 and later[0].is_("amount"):
            self.stage.state(first.key, self.stage.amount(later[0]), later[0].at)
            return
        if terms[0][0] != "measure":
            raise Misread(first.at, "it is given no value")
        for measure in measures:
            measure.meaning = measure.key
            if not is_announced:
                self.stage.places.append(measure)

    def _convention(self) -> bool:
        """`angle A is opposite side a` says only what such letters always mean."""
        ahead = int(self.word().is_("measure:angle"))
        angle, verb, facing, noun, side = (self.word(ahead + n) for n in range(5))
        is_said = (
            angle.is_("letter")
            and verb.is_("be")
            and facing.is_("qual:opposite")
            and noun.is_("measure:side")
        )
        if not is_said or GREEK.get(angle.text, angle.text).lower() != side.text:
            return False
        for word in self.stage.words[self.at : side.at + 1]:
            word.is_used = True
        self.at = side.at + 1
        return True

    def _cross_section(self, terms: list[Expr]) -> bool:
        """`its base is a square`: a plane figure that a solid stands on."""
        measure = self.stage.measures_in(*terms)[0]
        ahead = next(n for n in range(4) if n == 3 or not self.word(n).is_("be", "like", "which"))
        phrase = (
            phrase_at(self.stage, self.at + ahead)
            if ahead and measure.bag - {"each", "#2"} in ({"base"}, {"section"})
            else None
        )
        solid = measure.owner or next(iter(measure.near), None)
        if not phrase or not solid or not any(word.is_("shape", "shaped") for word in phrase.words):
            return False
        self.skip("be", "like", "which")
        old, base = solid.base, self.entity()
        if base:
            base.roles.add("base")
            if old in self.stage.entities:
                self.stage.merge(old, base)
        solid.base, measure.meaning = base, measure.key
        return True

    def _description(self) -> bool:
        """`is in the shape of a cone`, `is a circle`, `is rectangular`."""
        word, start = self.word(), self.at
        described = self.focus if word.is_("like") or self.word(-1).is_("which") else self.subject
        if word.is_("like") and self.word(-1).is_("be") and not self.word(-2).is_("which"):
            described = self.subject
        if not word.is_("like", "be") or word.is_("be") and self.waiting:
            return False
        self.at += 1
        phrase = phrase_at(self.stage, self.at)
        sentence = self.stage.sentence(start)
        is_event = any(
            w.is_("cue:bend", "cue:melt", "cue:roll", "cue:fold", "cue:remove")
            for w in sentence
            if w.at < start
        )
        is_compound = any(w.is_("cue:join") for w in sentence if w.at > start)
        if (
            phrase
            and any(w.is_("shape", "shaped") for w in phrase.words)
            and (word.is_("like") or phrase.article in ("a", ""))
        ):
            word.is_used = True
            is_another = (
                described is not None
                and described.is_shape_stated
                and word.is_("be")
                and described.shape != phrase.words[-1].value
            )
            self.entity(None if is_event or is_compound or is_another else described)
            return True
        if described and word.is_("be") and self.word().is_("shaped", "sort") and not phrase:
            adjective = self.accept("shaped", "sort")
            if adjective and adjective.is_("sort"):
                described.sorts.add(adjective.value)
                adjective.is_used = adjective.value not in ("similar", "concentric")
            elif adjective:
                described.shape, described.is_shape_stated = adjective.value, True
            return True
        self.at = start
        return False

    def _predicate(self) -> bool:
        """`is 40` or `exceeds it by 3`, said of measures that came earlier."""
        if (
            self.word().is_("be")
            and not self.waiting
            and not self.word(-1).is_("which")
            and self.word().text != "measuring"
        ):
            self.focus = self.subject or self.focus
        if (
            not self.waiting
            or not (
                self.word().is_("be", "exceed", "total", "story:pay")
                or self.word().is_("prep:as")
                and self.word(1).is_("amount")
            )
            or self.word(-1).is_("which")
            or self.word().text == "measuring"
        ):
            return False
        start = self.at
        for terms in [terms for terms in self.waiting[::-1] if not self._is_aside(terms)]:
            if self.values(terms):
                self.waiting.remove(terms)
                return True
            self.at = start
        return False

    def _is_aside(self, terms: list[Expr]) -> bool:
        """Whether measures follow a preposition or a verb, and so are no sentence's subject."""
        before = self.stage.words[self.stage.measures_in(*terms)[0].at - 1]
        return (
            terms[0][0] == "measure"
            and before.is_("prep", "story")
            and not before.is_("story:tell", "story:see")
        )

    def _attribute(self) -> bool:
        """`the radius is 5`, `of side 4`, `sides 3, 4 and 5`."""
        start, word = self.at, self.word()
        if (
            word.is_count
            and word.size != 1
            and self.word(1).is_plural
            and self.word(1).is_("measure:side", "measure:diagonal", "measure:turns")
            and (
                not self.word(2).is_("of", "be", "amount")
                or self.word(-1).is_("have")
                and not self.word(3).is_("amount", "measure:length")
                and not self.word(2).is_("amount")
            )
        ):
            return False
        if (
            word.is_("amount")
            and not word.text.isalpha()
            and word.size == 1
            and not self.word(1).is_("measure")
        ):
            return False
        ahead = int(word.is_("det:the"))
        plurals = [
            m
            for m in self.stage.measures
            if m.is_plural and m.has("angle", "side", "leg", "diagonal", "complement", "supplement")
        ]
        verb = 3 if self.word(1).is_("of") and self.word(2).is_("it") else 1
        if word.is_count and word.text.isalpha() and self.word(verb).is_("be") and plurals:
            word.is_used, self.at = True, self.at + verb
            terms: list[Expr] = [
                self.new_measure(
                    plurals[-1].bag & {"angle", "side", "leg", "diagonal"} or {"angle"},
                    start,
                    plurals[-1].owner,
                ).key
            ]
            self.stage.measures[-1].is_plural = word.size != 1
        elif (
            word.is_("det:the")
            and self.word(1).is_("qual:first", "qual:second", "qual:third", "qual:other")
            and self.word(2).is_("be")
            and (parts := self.stage.spoken("angle", "side"))
        ):
            terms = [
                self.new_measure(
                    parts[-1].bag & {"angle", "side"} | {self.word(1).value}, start, parts[-1].owner
                ).key
            ]
            self.skip("det", "qual")
        elif (
            self.word(ahead).is_("difference", "ratio", "measure:sum")
            or word.is_("factor")
            and self.head_end(self.at + 1)
        ):
            terms = [term] if (term := self.term()) else []
        else:
            terms = [measure.key for measure in self.measures()]
        if not terms:
            self.at = start
            return False
        if self._cross_section(terms):
            return True
        end = self.at
        is_close = self.stage.words[end - 1].is_("measure", "qual", "letter")
        is_side_clause = self._is_aside(terms) and self.word().is_("be")
        if is_side_clause or not self.values(terms, is_close):
            self.at = end
            self.waiting.append(terms)
        return True

    def _comparison(self) -> bool:
        """`9 m longer than it is wide`, `twice as tall as the boy`, said of a thing."""
        if not self.word().is_("amount", "factor"):
            return False
        ahead = 1 + self.word(1).is_("times")
        word = self.word(ahead + self.word(ahead).is_("prep:as"))
        is_compared = word.is_("more") and self.word(ahead + 1).is_("than") and len(word.value) > 1
        if not (is_compared or word.is_("extent") and self.word(ahead).is_("prep:as")):
            return False
        start = self.at
        measure = self.new_measure({word.value.split()[-1]}, start)
        if (value := self.term(measure)) is None:
            raise Misread(start)
        self.stage.state(measure.key, value, start)
        return True

    def _noun_phrase(self) -> bool:
        is_new_clause = self.word(-1).is_("and", "comma", "filler", "which")
        if not (entity := self.entity()):
            return False
        if is_new_clause and (
            self.word().is_("of")
            and self.word(1).is_("measure")
            and not self.waiting
            or self.word().is_("be", "have", "story", "extent", "amount")
            and self.word().text not in ("with", "measuring")
        ):
            self.subject = entity
        self.accept("own")
        return True

    def _sizes(self) -> bool:
        word = self.word()
        if not word.is_("amount") or word.per or word.is_used:
            return False
        if self.word(-1).is_("prep:by") and dimension_of(word) == "angle":
            return False
        found, end = read_sizes(self.stage, self.at)
        self.at = end
        if not found and (stuff := self._stuff()):
            found = [stuff]
        for measure in found:
            measure.near = self.new_near()
        if (
            len(found) == 1
            and found[0].has("bare")
            and self.word().is_("of")
            and phrase_at(self.stage, self.at + 1)
        ):
            self.at += 1
            subject, is_share = (
                self.subject,
                self.stage.words[word.at - 1].is_("story:need", "story:cover", "story:use"),
            )
            stuff_named = self.entity()
            is_each = (
                is_share
                and subject is not None
                and self.stage.words[subject.mentions[-1]].is_("det:each", "amount")
            )
            found[0].owner = subject if is_each else stuff_named
            self.focus = self.subject = (
                subject
                if subject and self.stage.words[word.at - 1].is_("story", "have")
                else found[0].owner
            )
        elif (
            found
            and found[0].has("cost")
            and self.word().is_("prep:per", "det:a", "prep:for")
            and not self.word(1).is_("det:the")
        ):
            self.at += 1
            found[0].owner = self.entity()
        return bool(found)

    def _stuff(self) -> Measure | None:
        """`40 m of fencing`, or a length that only its verb explains, as in `walks 20 m`."""
        word = self.word()
        if dimension_of(word) != "length":
            return None
        self.at += 1
        measure = self.new_measure({"length", "bare"}, word.at)
        self.stage.state(measure.key, self.stage.amount(word), word.at)
        if self.word().is_("of") and phrase_at(self.stage, self.at + 1):
            self.at += 1
            measure.owner, measure.bag = self.entity(), {"length"}
        return measure

    def _letter(self) -> bool:
        """`a = 9`, `B = 40°`."""
        word = self.word()
        if not (word.is_("letter") and self.word(1).is_("be") and self.word(2).is_("amount")):
            return False
        word.is_used, self.at = True, self.at + 2
        self.stage.state(variable(word.text), self.term() or number(0), word.at)
        return True


def read_clauses(stage: Stage) -> None:
    """Read the words of a stage onto it."""
    Clauses(stage).read()
