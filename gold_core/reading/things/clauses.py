"""Walking through the sentences, and recording what each construction says."""

from itertools import pairwise

from gold_core.algebra.expressions import (
    Expr,
    add,
    apply,
    degrees,
    divide,
    number,
    subtract,
    variable,
)
from gold_core.reading.things.phrases import phrase_at
from gold_core.reading.things.questions import Questions
from gold_core.reading.things.sizes import dimension_of, read_sizes, share_unit
from gold_core.reading.things.stage import Change, Measure, Misread, Stage
from gold_core.reading.things.terms import GREEK


class Clauses(Questions):
    """Reads a whole passage. A word that no construction takes is left for the accounting."""

    def read(self) -> None:
        """Read every sentence."""
        constructions = (
            self._stop,
            self.question,
            self._convention,
            self._description,
            self._change,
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
            if self._values(terms):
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
            if m.is_plural and m.has("angle", "side", "leg", "diagonal")
        ]
        if word.text.lower() == "one" and self.word(1).is_("be") and plurals:
            self.accept("amount")
            terms: list[Expr] = [
                self.new_measure(
                    plurals[-1].bag & {"angle", "side", "leg", "diagonal"}, start, plurals[-1].owner
                ).key
            ]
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
        if is_side_clause or not self._values(terms, is_close):
            self.at = end
            self.waiting.append(terms)
        return True

    def _values(self, terms: list[Expr], is_close: bool = False) -> bool:
        """Read what some terms are said to be. Next to a measure, the verb may be left out."""
        start, measures = self.at, self.stage.measures_in(*terms)
        like = measures[0]
        if self.accept("exceed"):
            other = self.term(like)
            if other is None or not self.accept("prep:by") or (excess := self.term()) is None:
                raise Misread(start)
            self.stage.state(subtract(terms[0], other), excess, start)
            return True
        is_linked = bool(self.accept("total"))
        if is_linked and len(terms) == 1:
            like.bag, like.is_plural = like.bag | {"sum"}, False
        elif is_linked:
            terms = [add(*terms)]
        while (
            self.word().is_("be", "filler", "story:tell", "story:pay", "det:each")
            and not self.word().is_("filler:if")
            or self.word().text in (":", "to", "as", "at", "given")
            or self.word().is_("which")
            and self.word(1).is_("be")
            or self.word().is_("have")
            and self.word(1).is_("measure:length", "measure:size", "det:a", "prep:to")
            and like.has("side", "diagonal", "leg", "base", "angle", "hypotenuse")
        ):
            if self.word().is_("det:each") and not self.word(1).is_("amount", "be", "of"):
                break
            is_linked |= self.word().is_("be", "story:pay", "have") or self.word().text in (
                ":",
                "as",
            )
            if self.word().is_("have") and (end := self.head_end(self.at + 1)):
                for word in self.stage.words[self.at : end]:
                    word.is_used = True
                self.at, is_close = end - 1, True
            self.at += 1
        if is_close and (
            self.accept("of")
            or self.word().is_("bracket", "comma")
            and self.word(1).is_("amount")
            and self.word(2).is_("bracket", "comma")
            and self.accept("bracket", "comma")
        ):
            self.skip("filler")
        if not is_linked and not (
            is_close and self.word().is_("amount", "prep:in", "proportion", "factor", "letter")
        ):
            return False
        return (
            self._proportion(terms) or self._condition(terms) or self._list(terms, measures, start)
        )

    def _list(self, terms: list[Expr], measures: list[Measure], start: int) -> bool:
        like, first = measures[0], self.word()
        if first.per and like.has("cost", "density", "speed", "mass"):
            like.meaning, self.at = number(0), self.at + 1
            return True
        if (
            first.is_("amount")
            and self.word(1).is_("prep:by", "extent")
            and like.has("dimension", "size", "base", "section")
            and (self.word(1).is_("prep:by") or not like.has("base"))
        ):
            like.meaning = number(0)
            found, self.at = read_sizes(self.stage, self.at)
            for measure in found:
                measure.bag |= like.bag & {"base", "inner", "outer"} | (
                    {"base"} if like.has("section") else set()
                )
                measure.owner, measure.near = like.owner, like.near
            return True
        self.skip("det:each")
        values, amounts = [], []
        is_list = len(terms) > 1 or like.is_plural
        while (value := self.term(like)) is not None:
            values.append(value)
            amounts += [self.word(-1)] * self.word(-1).is_("amount")
            if (
                like.has(
                    "side",
                    "diagonal",
                    "leg",
                    "base",
                    "length",
                    "shadow",
                    "hypotenuse",
                    "arc",
                    "radius",
                )
                and self.word().is_("extent:length")
                or self.word().is_("extent")
                and like.has(*self.word().value.split(), "diameter")
            ):
                self.accept("extent")
            elif (
                self.word().is_("prep:in")
                and self.word(1).is_("measure:length")
                and self.accept("prep")
            ):
                self.accept("measure")
            ahead = 0
            while (
                self.word(ahead).is_("comma", "and") or self.word(ahead).is_("prep:by") and is_list
            ):
                ahead += 1
            following = self.word(ahead)
            is_size = self.word(ahead + 1).is_("extent", "measure") and not self.word(
                ahead + 1
            ).is_("extent:length")
            if (
                not (is_list and ahead and following.is_("amount", "letter"))
                or is_size
                or len(values) == len(terms) > 1
                or following.text == "one"
            ):
                break
            self.at += ahead
        if not values:
            return False
        if amounts:
            share_unit(amounts)
        if len(terms) == 1 and len(values) > 1:
            terms = [measure.key for measure in self.spread(like, len(values))]
        if len(values) not in (1, len(terms)):
            raise Misread(start, "the values don't match the measures")
        for term, value in zip(terms, values * len(terms), strict=False):
            self.stage.state(term, value, start)
        return True

    def _proportion(self, terms: list[Expr]) -> bool:
        """`are in the ratio 2 : 3 : 4`."""
        start = self.at
        ahead = next(
            n for n in range(9) if n == 8 or not self.word(n).is_("prep:in", "det", "ratio", "of")
        )
        word, is_ratio = (
            self.word(ahead),
            terms[0][0] == "/" or any(self.word(n).is_("ratio") for n in range(ahead)),
        )
        if (
            word.is_("amount")
            and self.word(ahead + 1).is_("prep:to")
            and self.word(ahead + 2).is_("amount")
            and is_ratio
        ):
            shares, ahead = (word.size or 0, self.word(ahead + 2).size or 0), ahead + 2
        elif word.is_("proportion"):
            shares = word.shares
        else:
            return False
        for n in range(ahead + 1):
            self.word(n).is_used = True
        self.at += ahead + 1
        measures = self.stage.measures_in(*terms)
        if 0 in shares:
            raise Misread(start)
        if (
            len(terms) == 1
            and (terms[0][0] == "/" or measures[0].has("scale"))
            and len(shares) == 2
        ):
            self.stage.state(terms[0], divide(*map(number, shares)), start)
            return True
        if len(terms) == 1:
            terms = [measure.key for measure in self.spread(measures[0], len(shares))]
        if len(terms) != len(shares):
            raise Misread(start, "the ratio doesn't match the measures")
        for left, right in pairwise(
            divide(t, number(s)) for t, s in zip(terms, shares, strict=True)
        ):
            self.stage.state(left, right, start)
        return True

    def _condition(self, terms: list[Expr]) -> bool:
        """`is obtuse`, `are equal`, `is a right angle`."""
        word, measures = self.word(), self.stage.measures_in(*terms)
        if not word.is_("qual:acute", "qual:obtuse", "qual:equal") or self.head_end(self.at):
            return False
        self.accept("qual")
        if word.value != "equal":
            bound = "max" if word.value == "obtuse" else "min"
            self.stage.state(terms[0], apply(bound, terms[0], degrees(90)), word.at)
            return True
        if len(terms) == 1:
            count = next((int(sense[1:]) for sense in measures[0].bag if sense[0] == "#"), 2)
            measures[0].bag.add("equal")
            terms = [measure.key for measure in self.spread(measures[0], min(count, 9))]
        for left, right in pairwise(terms):
            self.stage.state(left, right, word.at)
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

    def _change(self) -> bool:
        """`is doubled`, `increases by 20%`, `double the radius`, `enlarged by scale factor 3`."""
        word, start = self.word(), self.at
        is_command = (
            word.is_("factor")
            and word.text.lower() in ("double", "triple")
            and self.word(-1).is_("filler", "prep:to", "stop")
        )
        if not word.is_("change") and not is_command:
            return False
        word.is_used, self.at = True, self.at + 1
        terms = self.waiting.pop() if self.waiting else [m.key for m in self.measures()]
        measures = self.stage.measures_in(*terms)
        entity = None if measures else self.entity() or self.subject or self.topic
        operator = word.value
        by: Expr | None = number(float(operator)) if operator[0].isdigit() else None
        if by:
            operator = "*"
        elif self.word().is_("prep:from") and self.word(2).is_("prep:to") and len(measures) == 1:
            old = self.new_measure(measures[0].bag | {"old"}, measures[0].at, measures[0].owner)
            self.stage.state(old.key, self.stage.amount(self.word(1)), start)
            self.at += 2
        if not by and (
            operator == "=" or self.word().is_("prep:by", "prep:to", "have", "story:use")
        ):
            operator = "=" if self.accept("prep:to") else operator
            self.skip("prep:by", "have", "story:use")
            if (end := self.head_end(self.at)) and self.stage.words[end - 1].is_("measure:scale"):
                self.skip("det", "measure:scale", "of")
                operator = "/" if operator == "-" else "*"
            if (
                self.word().is_("amount")
                and self.word(1).is_("times")
                and (self.word(3).is_("qual:old") or operator == "=")
            ):
                by, operator, self.at = self.stage.amount(self.word()), "*", self.at + 1
                self._skip_the_original()
            elif (
                self.word().is_("blank", "how")
                and len(measures) == 1
                and self.stage.words[self.at + 1 + self.word().is_("how")].is_("times")
            ):
                self.skip("blank", "how", "many")
                self._skip_the_original()
                measures[0].change = "*"
                self.ask(measures[0].key, start)
                return True
            else:
                by = (
                    self.term(measures[0] if measures else None)
                    if self.word().is_("amount", "factor")
                    else None
                )
            if by and self.accept("times"):
                operator = "*"
        if (
            by is None
            and entity
            and word.text.lower().startswith(("enlarged", "scaled", "reduced", "dilated"))
        ):
            operator, by = "*", variable("scale factor")
        if by is None:
            return self.ask_change(measures, word) or self._give_back(terms, start)
        self.stage.changes.append(Change(measures, entity, operator, by, start))
        return True

    def _skip_the_original(self) -> None:
        self.skip("times", "of")
        if self.word(1).is_("qual:old"):
            self.skip("det", "qual:old", "measure")

    def _give_back(self, terms: list[Expr], start: int) -> bool:
        self.stage.words[start].is_used = False
        self.waiting += [terms] * bool(terms)
        return True


def read_clauses(stage: Stage) -> None:
    """Read the words of a stage onto it."""
    Clauses(stage).read()
