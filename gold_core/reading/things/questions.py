"""The words that ask: `find the area and the perimeter`, `by what percent`, or a blank."""

import re

from gold_core.algebra.expressions import PI, Expr, apply, degrees, divide, multiply, variable
from gold_core.reading.things.events import has
from gold_core.reading.things.how import How
from gold_core.reading.things.phrases import phrase_at
from gold_core.reading.things.stage import Measure, Misread

_A_FACE = re.compile("surface|base|end|top|bottom|face|side")


class Questions(How):
    """Reads goals."""

    def question(self) -> bool:
        """Read a goal, if one starts here."""
        start = self.at
        if self.accept("blank"):
            self._blank(start)
        elif self.accept("how"):
            self.how(start)
        elif self.accept("ask"):
            self._what(start)
        return self.at > start

    def _blank(self, start: int) -> None:
        """A blank stands for the measure before it, or else for `how many`."""
        unit = word.unit if (word := self.accept("unit")) else None
        is_sized = self.word().is_("extent") or self.word().is_("of") and not self.word(1).number
        if self.waiting and not is_sized:
            self.ask_waiting(start, unit)
        elif self.stage.goals and self.word().is_("stop"):  # the line for the answer
            self.stage.goals[-1].unit = self.stage.goals[-1].unit or unit
        elif unit or self.stage.unit:
            self.how_many_units(unit or self.stage.unit, start)
        elif (phrase := phrase_at(self.stage, self.at)) and phrase.words[-1].is_plural:
            self.how_many(start)

    def _what(self, start: int) -> None:
        if self.word().is_("det:the") and self.word(1).text == ":":
            self.at += 1
        self.skip("be", "filler", "comma", "prep:out")
        phrase = phrase_at(self.stage, self.at) if self.word(-1).text.lower() == "solve" else None
        if phrase and self.stage.words[phrase.end].is_("prep:for"):
            self.entity()
            self.accept("prep")
        if self.word().is_("how", "ask"):
            return
        if self.word(1).text == "answer" and self.word(2).is_("stop") and self.stage.places:
            self.use_to(self.at + 2)  # `She works out the angle. What is her answer?`
            self.stage.places[-1].meaning = None
            self.ask(self.stage.places.pop().key, start)
        elif self.word().is_("stop"):
            self.ask_waiting(start, None)
        elif self.stage.sentence(start)[-2].text == "worth" and not self.head_end(self.at):
            self.ask_vaguely({"cost"}, start)
        elif self.word(-1).is_("filler:modal") and (sense := self.asked_by_verb()):
            measure = self.ask_vaguely({sense}, start)
            if sense != "cost" and not self.word().is_("it"):
                measure.owner = self.entity()
        elif self.word().is_("measure:size") and self.word(1).is_("be") and self._is_part_next():
            self.use_to(self.at + 2)  # `what size is the third angle`
            self._listed(start)
        elif not self._share(start):
            self._listed(start)

    def _is_part_next(self) -> bool:
        return bool(self.head_end(self.at + 2)) or not phrase_at(self.stage, self.at + 2)

    def _listed(self, start: int) -> None:
        """Read the terms that are asked for, with the commas between them."""
        like = None
        while not self._asked_change(start, None):
            before, goals = self.at, len(self.stage.goals)
            if not (terms := self._asked_term()):
                self.at = before if len(self.stage.goals) == goals else self.at
                return
            if [self.word(n).text for n in range(3)] == ["divided", "by", "π"]:
                terms = [divide(term, PI) for term in terms]
                self.use_to(self.at + 3)
            is_linked = self.word().is_("be", "of")
            if like and self.word(is_linked).is_("amount"):
                raise Misread(self.at)
            for term in terms:
                self.ask(term, start)
            like = next(iter(self.stage.measures_in(*terms)), None) or like
            if like and self.word(1).is_("stop") and self.accept("total"):
                like.bag, like.is_plural = like.bag | {"sum"}, False
            if like and like.bag <= {"angle", "size"} and self._is_defined():
                self.waiting.append(terms)  # `the angle which is twice its complement`
                self.word().kind = "filler"
            ahead = self.ahead_of("comma", "and")
            if not ahead or not self._is_also_asked(self.at + ahead, like):
                return
            self.at += ahead

    def _is_defined(self) -> bool:
        """Whether `which is` and a comparison come next."""
        is_relative = self.word().is_("which") and self.word(1).is_("be")
        return is_relative and self.stage.sentence_has(self.at, "det:its")

    def _is_also_asked(self, at: int, like: Measure | None) -> bool:
        """Whether a measure or a letter with no value of its own starts at a place."""
        words, end = self.stage.words, self.head_end(at)
        said = " ".join(word.text for word in words[at : end or at + 2])
        if like and self._is_of_a_face(like) and _A_FACE.search(said) and "area" not in said:
            raise Misread(at, "name the faces one at a time")
        if not end:
            return words[at].is_("letter") and not words[at + 1].is_("be")
        has_value = words[end].is_("of") and words[end + 1].is_("amount", "which")
        has_value &= not phrase_at(self.stage, end + 1)
        return not has_value and not words[end].is_("amount", "be")

    def _is_of_a_face(self, measure: Measure) -> bool:
        has_tail = has(self.stage.words[measure.at : measure.end], "of")
        return measure.has("area") and has_tail and not measure.owner

    def _asked_term(self) -> list[Expr]:
        if letter := self._asked_letter():
            return [letter]
        if extreme := self._one_of_the_two():
            return [extreme]
        ahead = self.ahead_of("det", "plain")
        word, is_of = self.word(ahead), self.word(ahead + 1).is_("of")
        is_counted = word.is_("measure:number", "measure:amount") and is_of
        if is_counted and self.word(ahead + 2).is_("unit"):
            self.skip("det", "plain", "measure", "of")
            self.how_many(self.at)
            return []
        is_arithmetic = word.is_("difference", "ratio", "factor", "amount")
        if word.is_("measure:sum") or is_arithmetic and not self.head_end(self.at):
            return [term] if (term := self.term()) else []
        start = self.at
        given = [m for m in self.stage.spoken() if self.stage.word_of(m)]
        if self.word().is_("that") and given:  # `find that of the second`
            return [term] if (term := self.term(given[-1])) else []
        if not self.head_end(start) and (picked := self.these()):
            return [self.new_measure(picked[0], start, picked[1]).key]
        return [measure.key for measure in self.measures() or self._longest_thing()]

    def _one_of_the_two(self) -> Expr | None:
        """Read `the larger of the two`, of the two values that were last listed."""
        rank, last = self.word(1), self.stage.spoken("angle", "side")[-2:]
        said = [self.word(ahead).text for ahead in (2, 3, 4)]
        is_picked = rank.is_("qual:longest", "qual:shortest") and self.word(5).is_("stop")
        if not is_picked or said not in (["of", "the", "two"], ["of", "these", "two"]):
            return None
        if [measure.rank for measure in last] != [0, 1]:
            return None
        self.use_to(self.at + 5)
        picked = self.new_measure(last[0].bag - {"other"}, rank.at)
        picked.meaning = apply("max" if rank.value == "longest" else "min", *(m.key for m in last))
        return picked.key

    def _asked_letter(self) -> Expr | None:
        """Read `x`, or `the value of x`."""
        ahead = int(self.word().is_("det"))
        sort = self.word(ahead)
        if sort.is_("qual:acute", "qual:obtuse") and self.word(ahead + 3).is_("letter"):
            angle, bound = (
                variable(self.word(ahead + 3).text),
                "max" if sort.value == "obtuse" else "min",
            )
            self.stage.state(angle, apply(bound, angle, degrees(90)), sort.at)
            self.use_to(self.at + ahead + 4)
            return angle
        letter = self.word(ahead + 2)
        is_value = self.word(ahead).is_("measure:size") and self.word(ahead + 1).is_("of")
        names_a_thing = any(letter.text in entity.tags for entity in self.stage.entities)
        if is_value and letter.is_("letter") and not names_a_thing:
            self.skip("det", "measure", "of")
        if self.word().is_("letter") and self.word(1).is_("comma") and self.head_end(self.at + 2):
            self.skip("letter", "comma")
        return variable(word.text) if (word := self.accept("letter")) else None

    def _longest_thing(self) -> list[Measure]:
        """`the longest rod` asks for its length."""
        start, phrase = self.at, phrase_at(self.stage, self.at)
        if (
            not phrase
            or phrase.names_a_shape
            or phrase.words[0].text not in ("longest", "shortest")
        ):
            return []
        return [self.new_measure({"length"}, start, self.entity())]

    def _asked_change(self, start: int, unit: str | None) -> bool:
        """Read `the increase in its area`."""
        ahead = int(self.word().is_("det"))
        word, link = self.word(ahead), self.word(ahead + 1)
        if word.text in ("additional", "extra") and link.is_("measure:area") and self.stage.changes:
            self.use_to(link.at)
            for measure in self.measures():
                measure.change = "+"
                self.ask(measure.key, start, unit)
            return True
        if not word.is_("change", "cue:rise", "cue:fall") or not link.is_("prep:in", "of"):
            return False
        self.at = link.at + 1
        if not (found := self.measures()) and word.is_("cue"):
            found = [self.new_measure({"height"}, start, self.entity())]
        for measure in found:
            if word.is_("change"):
                measure.change, word.is_used = word.value, True
            self.ask(measure.key, start, unit)
        return True

    def _share(self, start: int) -> bool:
        """`what fraction of the square is the circle`, `the percentage increase in area`."""
        ahead = int(self.word().is_("det"))
        word = self.word(ahead)
        if word.text == "factor" and self.stage.words[start - 1].is_("prep:by"):
            self.accept("measure")
            self.ask_vaguely({"scale"}, start)
            return True
        if not word.is_("percent"):
            return False
        self.use_to(word.at + 1)
        unit = "%" if word.value == "percent" else None
        if self.accept("of"):
            self._share_of_whole(start, unit)
        elif not self._asked_change(start, unit):
            self.ask_vaguely({"amount"}, start, unit)
        return True

    def _share_of_whole(self, start: int, unit: str | None) -> None:
        stated = self.measures(are_listed=False)
        whole = stated[0] if stated else self.new_measure({"extent"}, start, self.entity())
        named = self.measures(are_listed=False) if stated and self.accept("be") else []
        if stated and not named and self.waiting and self.stage.words[start - 1].is_("be"):
            named = self.stage.measures_in(*self.waiting.pop())  # `its area is what fraction of`
        part = named[0] if named else self.new_measure({"extent", "share"}, self.at)
        share = divide(part.key, whole.key)
        self.ask(multiply(share, 100) if unit else share, start, unit).kind = "share"
