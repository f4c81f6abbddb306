"""Questions that start with `how`: `how tall`, `how many tiles`, `how much larger`."""

from collections.abc import Callable
from functools import partial

from gold_core.algebra.expressions import Expr, divide, subtract
from gold_core.reading.things.goals import Goals
from gold_core.reading.things.phrases import phrase_at
from gold_core.reading.things.sizes import unit_dimension
from gold_core.reading.things.stage import Measure, Misread, Stage
from gold_core.reading.things.word import Word

_HOW_FAR = {"up": "height", "above": "height", "around": "perimeter"}


class How(Goals):
    """Reads what follows `how`."""

    def how(self, start: int) -> None:
        """Read a goal, after its `how`."""
        if self.accept("many:many"):
            self.how_many(start)
        elif self.accept("many:much"):
            self._how_much(start)
        elif extent := self.accept("extent"):
            self._how_large(extent, start)
        else:
            raise Misread(start)

    def _how_large(self, extent: Word, start: int) -> None:
        bag = set(extent.value.split())
        if bag == {"distance"} and self.word().is_("prep") and self.word().value in _HOW_FAR:
            bag = {_HOW_FAR[self.word().value]}
        elif bag == {"length"} and self.stage.sentence_has(start, "story:take"):
            bag = {"time"}
        self.skip("be", "filler", "extent:distance")
        if self.word().is_("story:make") and self.head_end(self.at + 1):
            self.at += 1
        if bag <= {"length", "size"} and self._ask_named(start):
            return
        if (
            bag <= {"length", "size"}
            and not self.word().is_("det:each")
            and (picked := self.these())
        ):
            self.ask(self.new_measure(picked[0], start, picked[1]).key, start)
            return
        measure = self.ask_vaguely(bag, start)
        if self.word().is_("it"):
            measure.near[:0] = filter(None, [self.pronoun()])
        elif "time" not in bag and self.word(-1).is_("be", "extent", "filler"):
            measure.owner = self.entity()

    def _ask_named(self, start: int, *more: str) -> bool:
        """Ask for the measure that comes next, if one does."""
        if found := self.measures(are_listed=False):
            found[0].bag |= set(more)
            self.ask(found[0].key, start)
        return bool(found)

    def how_many(self, start: int) -> None:
        """Read a goal, after its `how many` or `the number of`."""
        is_more = self.word().text == "more" and self.word(1).is_("unit")
        if is_more and self.stage.sentence_has(start, "than"):
            self._how_many_more_than(start)
        elif (
            is_more or self.word().text == "more" and self.word(1).plays("piece", "pack")
        ) and self.accept("more"):
            self.how_many(start)
            self.stage.measures_in(self.stage.goals[-1].value)[0].bag.add("extra")
        elif unit := self.accept("unit"):
            self.how_many_units(unit.unit, start)
        elif self.accept("times"):
            self._how_many_times(start)
        elif self.accept("measure:cost"):
            self.ask_vaguely({"cost"}, start)
        elif phrase_at(self.stage, self.at) or not self._ask_named(start, "number"):
            is_whole = self.accept("cue:full")
            measure = self.ask_vaguely({"number", "total"} if is_whole else {"number"}, start)
            uncounted = [e for e in self.stage.entities if e.is_plural and not e.count]
            uncounted = uncounted or [e for e in self.stage.playing("piece") if e.is_plural][-1:]
            is_left_out = (
                self.word().is_("filler:modal", "be", "story:fill", "story:fit")
                and len(uncounted) == 1
            )
            measure.owner = uncounted[0] if is_left_out else self.entity()
            if measure.owner is None:
                raise Misread(start)

    def how_many_units(self, unit: str | None, start: int) -> None:
        """Read a goal, after its `how many litres`."""
        if extent := self.accept("extent"):
            self._how_large(extent, start)
            self.stage.goals[-1].unit = unit
            return
        dimension = unit_dimension(unit)
        bag = {dimension} if dimension in ("time", "mass") else {dimension, "amount"}
        measure = self.ask_vaguely(bag, start, unit)
        ahead = self.ahead_of("be", "filler")
        if self.accept("of"):
            measure.owner = self.entity()
        elif self.word(ahead).is_("prep:in") and self.head_end(self.at + ahead + 1):
            self.word(ahead).kind, self.at = "filler", self.at + ahead + 1

    def _how_many_more_than(self, start: int) -> None:
        """`how many more square inches of pizza are in one than in the other`."""
        unit, stuff = self.word(1).unit, self.word(1)
        is_flat = stuff.plays("disc", "covering", "land") or stuff.is_("measure:area")
        sense = unit_dimension(unit) or ("area" if is_flat else "perimeter" * stuff.plays("edging"))
        if not sense:
            raise Misread(start)
        self.use_to(self.at + 2)
        if self.accept("of"):
            self.accept("noun", "unknown")
        terms = [self.new_measure({sense}, start) for _ in range(2)]
        for term in terms:
            term.meaning = term.key
        self.ask(subtract(terms[0].key, terms[1].key), start, unit)
        self.stage.endings.append(partial(_compare_things, self.stage, terms, sense))

    def _how_many_times(self, start: int) -> None:
        if not self.waiting and self.head_end(self.at):  # `how many times A is B`
            first = self.term()
            if not first or not self.accept("be") or not (second := self.term()):
                raise Misread(start)
            self.ask(divide(second, first), start)
            return
        if not self.waiting or len(self.waiting[-1]) > 1:
            self.ask_vaguely({"turns"}, start)
            if self.word().is_("more", "prep:as"):
                self._compared(start, divide)
            return
        (first,) = self.waiting.pop()
        if self.word().is_("prep:as") and self.word(2).is_("prep:as"):
            self.skip("prep:as", "extent", "many")
        if (second := self.term(self.stage.measures_in(first)[0])) is None:
            raise Misread(start)
        self.ask(divide(first, second), start)

    def _how_much(self, start: int) -> None:
        is_more = self.word().text == "more" and self.word(1).is_("noun", "measure:area")
        if is_more and self.stage.sentence_has(start, "than"):
            self._how_many_more_than(start)
        elif self.word().text == "more" and self.word(1).is_("noun") and self.accept("more"):
            self.ask_vaguely({"amount", "extra"}, start).owner = self.entity()
        elif (
            self.word().text == "more"
            and self.word(1).is_("filler:modal")
            and (stuffs := self.stage.playing("edging", "covering"))
        ):
            self.accept("more")
            self.ask_vaguely({"amount", "extra"}, start).owner = stuffs[-1]
        elif self.word().is_("more"):
            self.ask_vaguely({"amount"}, start)
            self._compared(start, subtract)
        elif phrase_at(self.stage, self.at) or not self._ask_named(start):
            is_money = self.word().text == "money" and self.accept("unknown")
            sense = "cost" if is_money else self.asked_by_verb() or "amount"
            if sense == "amount" and self.word().text == "land" and self.accept("noun"):
                self.ask_vaguely({"area"}, start)
                return
            measure = self.ask_vaguely({sense}, start)
            self.skip(
                *["filler:modal"]
                * (sense != "cost" and self.word(1).is_("det:the") and self.word(2).is_("qual"))
            )
            if self.accept("of") or not self.word().is_("it"):
                measure.owner = self.entity()

    def _compared(self, start: int, operation: Callable[[Expr, Expr], Expr]) -> None:
        """`how much larger is the area of A than that of B`."""
        vague, word = self.stage.measures[-1], self.word()
        self.skip("more", "prep:as", "extent", "many", "be", "filler")
        like = self.stage.measure(set(word.value.split()[1:]) or {"extent"}, start)
        like.meaning = like.key
        first = None if self.word().is_("it") and self.word(1).is_("prep:to") else self.term(like)
        second = None
        if first and self.accept("than", "prep:as"):
            second = self.term(next(iter(self.stage.measures_in(first)), like))
        named = self.stage.measures_in(first) if first and second is None else []
        others = [e for e in self.stage.shaped() if named and e is not named[0].owner]
        if (
            len(named) == len(others) == 1
            and named[0].owner in self.stage.shaped()
            and not self.stage.changes
        ):
            second = self.new_measure(named[0].bag, start, others[0]).key
        if first is None or second is None:
            if operation is divide and self.stage.changes and (new := self.stage.spoken("new")):
                new[0].change, like.meaning = "*", like.key
                self.ask(new[0].key, self.withdraw().at)
                word.is_used = True
                return
            vague.bag, word.is_used = {"saving"}, True
            self.stage.places += self.stage.measures[int(like.key.names[0]) + 1 :]
            for place in self.stage.places:
                place.meaning = place.key
            return
        self.withdraw()
        terms = (second, first) if word.value[0] == "-" else (first, second)
        self.ask(operation(*terms), start)


def _compare_things(stage: Stage, terms: list[Measure], sense: str) -> None:
    """Give each term the shape that is named on its side of `than`, as many as there are."""
    sentence = stage.sentence(terms[0].at)
    than = next(word for word in sentence if word.is_("than"))
    spans = (terms[0].at, than.at), (than.at, sentence[-1].at)
    for term, span in zip(terms, spans, strict=True):
        if len(named := [entity for entity in stage.mentioned(*span) if entity.shape]) != 1:
            raise Misread(term.at, "it is not clear which two are meant")
        term.meaning, than.is_used = stage.copies(named[0], stage.of(named[0], sense)), True
