"""The words that ask: `find the area`, `how tall`, `how many tiles`, `by what percent`."""

import re
from collections.abc import Callable

from gold_core.algebra.expressions import Expr, divide, multiply, subtract, variable
from gold_core.reading.things.phrases import phrase_at
from gold_core.reading.things.sizes import unit_dimension
from gold_core.reading.things.stage import Asked, Entity, Measure, Misread, Stage
from gold_core.reading.things.terms import Terms
from gold_core.reading.things.word import Word

_BY_VERB = {"story:pay": "cost", "story:weigh": "mass", "story:hold": "capacity"}


class Questions(Terms):
    """Reads goals. `waiting` holds the terms of a sentence that have no value yet."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.waiting: list[list[Expr]] = []
        self._open: Asked | None = None  # a goal whose measure may come later in its sentence

    def new_near(self) -> list[Entity]:
        """The things that a measure with no owner may belong to."""
        return [entity for entity in (self.focus, self.subject, self.topic) if entity]

    def question(self) -> bool:
        """Read a goal, if one starts here."""
        start = self.at
        if self.accept("blank"):
            unit = self.accept("unit")
            return self._ask_waiting(start, unit.unit if unit else None)
        if self.accept("how"):
            return self._how(start)
        if not self.accept("ask"):
            return False
        self.skip("be", "filler", "comma", "prep:out")
        if (
            (phrase := phrase_at(self.stage, self.at))
            and self.stage.words[phrase.end].is_("prep:for")
            and self.word(-1).text == "solve"
        ):
            self.entity()
            self.accept("prep")
        if self.word().is_("how", "ask"):
            return True
        if self.word().is_("stop") and self.waiting:
            return self._ask_waiting(start, None)
        verbs = [
            sense
            for w in self.stage.sentence(start)
            if w.at >= self.at and (sense := _BY_VERB.get(f"{w.kind}:{w.value}"))
        ]
        if verbs and self.word(-1).is_("filler:modal"):
            self._vague({verbs[0]}, start)
            return True
        return self._share(start) or self._asked_terms(start)

    def close_question(self) -> None:
        """At a sentence's end, a measure with no value is what was asked for."""
        ends_open = self.word(-1).is_("be") or self.word(-1).text == ":"
        if self.waiting and self._open and self._open.kind != "change":
            vague = self.stage.measures_in(self._open.value)[0]
            last = self.stage.measures_in(*self.waiting[-1])[0]
            if (
                vague.has("amount")
                and vague.owner is None
                and not self.stage.words[last.at - 1].is_("prep", "story", "of")
                or vague.has("angle")
                and last.has("angle")
            ):
                self.stage.goals.remove(self._open)
                vague.is_asked, vague.meaning = False, vague.key
                self._ask_waiting(self._open.at, self._open.unit)
        elif self.waiting and ends_open:
            self._ask_waiting(self.at - 1, None)
        self._open = None

    def ask(self, value: Expr, at: int, unit: str | None = None) -> Asked:
        """Record a goal."""
        for measure in self.stage.measures_in(value):
            measure.is_asked = True
        self.stage.goals.append(Asked(value, at, unit))
        return self.stage.goals[-1]

    def ask_change(self, measures: list[Measure], word: Word) -> bool:
        """Finish `by how much does the area` at its verb."""
        if not self._open or len(measures) != 1:
            return False
        goal, vague = self._open, self.stage.measures_in(self._open.value)[0]
        vague.is_asked, vague.meaning = False, vague.key
        measures[0].change = "*" if vague.has("turns", "scale") else word.value
        measures[0].is_asked, goal.value, self._open = True, measures[0].key, None
        return True

    def _ask_waiting(self, at: int, unit: str | None) -> bool:
        for term in self.waiting.pop() if self.waiting else ():
            self.ask(term, at, unit)
        return True

    def _vague(self, bag: set[str], at: int, unit: str | None = None) -> Measure:
        measure = self.new_measure(bag, at)
        self._open = self.ask(measure.key, at, unit)
        return measure

    def _asked_terms(self, start: int) -> bool:
        like = None
        while True:
            before = self.at
            ahead = int(self.word().is_("det"))
            if self.word(ahead).is_("change", "cue:rise", "cue:fall") and self.word(ahead + 1).is_(
                "prep:in", "of"
            ):
                return self._asked_change(start, ahead, None)
            terms = self._asked_term(like)
            if not terms:
                self.at = before
                return True
            if like and (
                self.word().is_("amount")
                or self.word().is_("be", "of")
                and self.word(1).is_("amount")
            ):
                raise Misread(self.at)
            for term in terms:
                self.ask(term, start)
            like = next(iter(self.stage.measures_in(*terms)), None) or like
            ahead = 0
            while self.word(ahead).is_("comma", "and"):
                ahead += 1
            following = self.at + ahead
            end = self.head_end(following)
            has_value = end and (
                self.stage.words[end].is_("amount", "be")
                or self.stage.words[end].is_("of")
                and self.stage.words[end + 1].is_("amount", "which")
                and not phrase_at(self.stage, end + 1)
            )
            has_faces = (
                like
                and like.has("area")
                and any(w.is_("of") for w in self.stage.words[like.at : like.end])
                and not like.owner
            )
            said = " ".join(w.text for w in self.stage.words[following : end or following + 2])
            if (
                has_faces
                and ahead
                and re.search(r"surface|base|end|top|bottom|face|side", said)
                and "area" not in said
            ):
                raise Misread(following, "name the faces one at a time")
            if (
                not ahead
                or has_value
                or not (
                    end or self.word(ahead).is_("letter") and not self.word(ahead + 1).is_("be")
                )
            ):
                return True
            self.at = following

    def _asked_term(self, like: Measure | None) -> list[Expr]:
        ahead = int(self.word().is_("det"))
        if (
            self.word(ahead).is_("measure:size")
            and self.word(ahead + 1).is_("of")
            and self.word(ahead + 2).is_("letter")
            and not any(self.word(ahead + 2).text in e.tags for e in self.stage.entities)
        ):
            self.skip("det", "measure", "of")
        if self.word().is_("letter") and self.word(1).is_("comma") and self.head_end(self.at + 2):
            self.skip("letter", "comma")
        if self.word().is_("letter"):
            self.word().is_used, self.at = True, self.at + 1
            return [variable(self.word(-1).text)]
        if (
            self.word(ahead).is_("measure:number", "measure:amount")
            and self.word(ahead + 1).is_("of")
            and self.word(ahead + 2).is_("unit")
        ):
            self.skip("det", "measure", "of")
            self._many(self.at)
            return []
        if (
            self.word(ahead).is_("difference", "ratio", "factor", "amount", "measure:sum")
            and not self.head_end(self.at)
            or self.word(ahead).is_("measure:sum")
        ):
            return [term] if (term := self.term()) else []
        return [measure.key for measure in self.measures()]

    def _asked_change(self, start: int, ahead: int, unit: str | None) -> bool:
        """`the increase in its area`."""
        word = self.word(ahead)
        self.at += ahead + 1
        self.accept("prep:in", "of")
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
        if (
            word.is_("measure:scale")
            and word.text == "factor"
            and self.stage.words[start - 1].is_("prep:by")
        ):
            self.accept("measure")
            self._vague({"scale"}, start)
            return True
        if not word.is_("percent"):
            return False
        word.is_used, self.at = True, self.at + ahead + 1
        unit = "%" if word.value == "percent" else None
        if self.word().is_("change") and self.word(1).is_("prep:in", "of"):
            return self._asked_change(start, 0, unit)
        if not self.accept("of"):
            self._vague({"amount"}, start, unit)
            return True
        whole = next(iter(self.measures(are_listed=False)), None)
        whole = whole or self.new_measure({"extent"}, start, self.entity())
        named = (
            self.measures(are_listed=False) if not whole.has("extent") and self.accept("be") else []
        )
        part = named[0] if named else self.new_measure({"extent", "share"}, self.at)
        share = divide(part.key, whole.key)
        self.ask(multiply(share, 100) if unit else share, start, unit).kind = "share"
        return True

    def _how(self, start: int) -> bool:
        if self.word().is_("many"):
            return self._many(start) if self.accept("many:many") else self._much(start)
        if not (extent := self.accept("extent")):
            raise Misread(start)
        bag = set(extent.value.split())
        if bag == {"distance"} and self.word().is_("prep:up", "prep:above"):
            bag = {"height"}
        elif bag == {"distance"} and self.word().is_("prep:around"):
            bag = {"perimeter"}
        elif bag == {"length"} and any(w.is_("story:take") for w in self.stage.sentence(start)):
            bag = {"time"}
        self.skip("be", "filler", "extent:distance")
        if bag <= {"length", "size"} and (found := self.measures(are_listed=False)):
            self.ask(found[0].key, start)
            return True
        measure = self._vague(bag, start)
        if (
            "time" not in bag
            and self.word(-1).is_("be", "extent", "filler")
            and not self.word().is_("it")
        ):
            measure.owner = self.entity()
        elif self.word().is_("it") and (meant := self.pronoun()):
            measure.near.insert(0, meant)
        return True

    def _many(self, start: int) -> bool:
        if self.word().text == "more" and self.word(1).is_("unit") and self.accept("more"):
            self._many(start)
            self.stage.measures_in(self.stage.goals[-1].value)[0].bag.add("extra")
            return True
        if unit := self.accept("unit"):
            dimension = unit_dimension(unit.unit)
            if self.word().is_("extent"):
                self._how(start)
                self.stage.goals[-1].unit = unit.unit
                return True
            measure = self._vague(
                {dimension, "amount"} if dimension not in ("time", "mass") else {dimension},
                start,
                unit.unit,
            )
            if self.accept("of"):
                measure.owner = self.entity()
            elif (
                self.word().is_("be") and self.word(1).is_("prep:in") and self.head_end(self.at + 2)
            ):
                self.at += 2
                self.stage.words[self.at - 1].kind = "filler"
            return True
        if self.word().is_("times") and self.waiting and len(self.waiting[-1]) == 1:
            self.accept("times")
            (first,) = self.waiting.pop()
            if self.word().is_("prep:as") and self.word(2).is_("prep:as"):
                self.skip("prep:as", "extent", "many")
            if (second := self.term(self.stage.measures_in(first)[0])) is None:
                raise Misread(start)
            self.ask(divide(first, second), start)
            return True
        if self.accept("times"):
            self._vague({"turns"}, start)
            return self._compared(start, divide) if self.word().is_("more", "prep:as") else True
        if not phrase_at(self.stage, self.at) and (found := self.measures(are_listed=False)):
            found[0].bag.add("number")
            self.ask(found[0].key, start)
            return True
        is_whole = bool(self.accept("cue:full"))
        measure = self._vague({"number"} | ({"total"} if is_whole else set()), start)
        measure.owner = self.entity()
        if measure.owner is None:
            raise Misread(start)
        return True

    def _much(self, start: int) -> bool:
        self.accept("many")
        if self.word().text == "more" and self.word(1).is_("noun") and self.accept("more"):
            self._vague({"amount", "extra"}, start).owner = self.entity()
            return True
        if self.word().is_("more"):
            self._vague({"amount"}, start)
            return self._compared(start, subtract)
        if not phrase_at(self.stage, self.at) and (found := self.measures(are_listed=False)):
            self.ask(found[0].key, start)
            return True
        verbs = (f"{w.kind}:{w.value}" for w in self.stage.sentence(start) if w.at > start)
        sense = next((_BY_VERB[verb] for verb in verbs if verb in _BY_VERB), "amount")
        if self.word().text == "money":
            self.accept("unknown")
            sense = "cost"
        measure = self._vague({sense}, start)
        if self.accept("of") or not self.word().is_("it"):
            measure.owner = self.entity()
        return True

    def _compared(self, start: int, operation: Callable[[Expr, Expr], Expr]) -> bool:
        """`how much larger is the area of A than that of B`."""
        assert self._open
        vague, word = self.stage.measures_in(self._open.value)[0], self.word()
        self.skip("more", "prep:as", "extent", "many", "be", "filler")
        like = self.stage.measure(set(word.value.split()[1:]) or {"extent"}, start)
        like.meaning = like.key
        first = None if self.word().is_("it") and self.word(1).is_("prep:to") else self.term(like)
        second = None
        if first and self.accept("than", "prep:as"):
            second = self.term(next(iter(self.stage.measures_in(first)), like))
        if first is None or second is None:
            vague.bag, word.is_used = {"saving"}, True
            self.stage.places += self.stage.measures[int(like.key.names[0]) + 1 :]
            for place in self.stage.places:
                place.meaning = place.key
            return True
        vague.is_asked, vague.meaning = False, vague.key
        self.stage.goals.remove(self._open)
        self._open = None
        self.ask(
            operation(second, first) if word.value[0] == "-" else operation(first, second), start
        )
        return True
