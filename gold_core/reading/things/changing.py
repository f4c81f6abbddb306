"""Changes of a measure or of a thing: `is doubled`, `increases by 20%`, `enlarged by 3`."""

from gold_core.algebra.expressions import Expr, divide, number, variable
from gold_core.reading.things.predicates import Predicates
from gold_core.reading.things.stage import SAME_AMOUNT, Change, Measure
from gold_core.reading.things.word import Word

_SCALING = ("enlarged", "enlarges", "scaled", "reduced", "reduces", "dilated", "dilates")


class Changing(Predicates):
    """Reads changes."""

    def change(self) -> bool:
        """Read a change, if one starts here."""
        word, start = self.word(), self.at
        if self._cut_in_half() or self._made_longer() or self._kept():
            return True
        is_command = word.text.lower() in ("double", "triple")
        is_command &= self.word(-1).is_("filler", "prep:to", "stop")
        if not word.is_("change") and not is_command:
            return False
        self.use_to(start + 1)
        terms: list[Expr] = self.waiting.pop() if self.waiting else [m.key for m in self.measures()]
        if not terms and self.word(-3).text in ("each", "both") and self.word(-2).is_("be"):
            terms = [self.new_measure({"each", "dimension"}, start).key]
        terms = terms or self._last_subject(start)
        measures = self.stage.measures_in(*terms)
        entity = None if measures else self.entity() or self.subject or self.topic
        if self._asks_the_factor(measures, start) or self._asks_the_change(measures, word):
            return True
        operator, by = self._extent(word, measures)
        if by is None and entity and word.text.lower().startswith(_SCALING):
            operator, by = "*", variable("scale factor")
        if by is not None:
            self.stage.changes.append(Change(measures, entity, operator, by, start))
            self._likewise(word)
        elif not self.ask_change(measures, word):
            word.is_used = False
            self.waiting += [terms] * bool(terms)
        return True

    def _last_subject(self, verb: int) -> list[Expr]:
        """In `The radius is 5. It is doubled`, what changes is the radius."""
        sentence = self.stage.sentence(verb)
        given = [m for m in self.stage.spoken() if self.stage.word_of(m)]
        if not sentence[0].is_("it") or sentence[0].at != verb - 2 or len(given) != 1:
            return []
        is_subject = given[0].at == self.stage.sentence(sentence[0].at - 1)[0].at
        return [self.new_measure(given[0].bag, verb, given[0].owner).key] if is_subject else []

    def _likewise(self, verb: Word) -> None:
        """Read `and its width by 5%`, or the `and 5%` for the second of two measures."""
        last, ahead = self.stage.changes[-1], self.ahead_of("comma", "and")
        end = self.head_end(self.at + ahead) if ahead else None
        if end and self.stage.words[end].is_("prep:by") and self.stage.words[end + 1].number:
            self.at += ahead
            measures = self.head()
            if by := (extent := self._extent(verb, measures))[1]:
                self.stage.changes.append(Change(measures, None, extent[0], by, last.at))
        elif ahead and len(last.measures) == 2 and self.word(ahead).is_("amount"):
            by, self.at = self.stage.amount(self.word(ahead)), self.at + ahead + 1
            self.stage.changes[-1:] = [
                last._replace(measures=last.measures[:1]),
                last._replace(measures=last.measures[1:], by=by),
            ]

    def _made_longer(self) -> bool:
        """Read `is made 3 cm longer` or `were 2 m wider`, which compare it with nothing else."""
        if self._made_times_as_long():
            return True
        verb, ahead = self.word(), 1 + self.word(1).is_("it")
        by, more, after = (self.word(ahead + n) for n in range(3))
        is_supposed = verb.is_("story:make") or verb.text in ("were", "was")
        is_alone = more.is_("more") and after.is_("comma", "stop", "and", "det")
        if not (is_supposed and by.is_("amount") and is_alone):
            return False
        if self.waiting:
            measures = self.stage.measures_in(*self.waiting.pop())
        elif sense := more.value.split()[1:]:
            measures = [self.new_measure(set(sense), self.at)]
        else:
            return False
        self.stage.changes.append(
            Change(measures, None, more.value[0], self.stage.amount(by), by.at)
        )
        self.use_to(more.at + 1)
        return True

    def _made_times_as_long(self) -> bool:
        by, ahead = self.word(1), 2 + self.word(2).is_("times")
        is_scaled = self.word(ahead).is_("prep:as") and self.word(ahead + 1).is_("extent")
        is_alone = self.word(ahead + 2).is_("comma", "stop") and self.word().is_("story:make")
        if not (by.is_("amount", "factor") and is_scaled and is_alone and self.waiting):
            return False
        factor = number(float(by.value)) if by.is_("factor") else self.stage.amount(by)
        measures = self.stage.measures_in(*self.waiting.pop())
        self.stage.changes.append(Change(measures, None, "*", factor, by.at))
        self.use_to(self.at + ahead + 2)
        return True

    def _kept(self) -> bool:
        """Read `keep the area the same`."""
        end = self.head_end(self.at + 1) if self.word().text.startswith(("keep", "leav")) else None
        said = [word.text for word in self.stage.words[end : end + 2]] if end else []
        if not end or said != ["the", "same"] and said[0] not in ("unchanged", "constant"):
            return False
        self.at += 1
        self.stage.changes.append(Change(self.head(), None, "*", number(1), self.at))
        self.use_to(end + 1 + (said[0] == "the"))
        return True

    def _cut_in_half(self) -> bool:
        is_halved = self.word(1).is_("prep:in") and self.word(2).is_("factor:0.5")
        if not (self.word().is_("cue:remove") and is_halved and self.waiting):
            return False
        halved = self.stage.measures_in(*self.waiting.pop())
        self.stage.changes.append(Change(halved, None, "*", number(0.5), self.at))
        self.use_to(self.at + 3)
        return True

    def _asks_the_factor(self, measures: list[Measure], start: int) -> bool:
        """Read `by how many times` or `( ) times as large`."""
        ahead = self.ahead_of("prep:by", "prep:to", "blank", "how", "many")
        is_asked = any(self.word(n).is_("blank", "how") for n in range(ahead))
        if not (is_asked and self.word(ahead).is_("times") and len(measures) == 1):
            return False
        self.use_to(self.at + ahead)
        self._skip_the_original()
        measures[0].change = "*"
        self.ask(measures[0].key, start)
        return True

    def _asks_the_change(self, measures: list[Measure], verb: Word) -> bool:
        """Read `by ( ) cm²`, `by how much` or `by what factor` after the verb."""
        if not self.word().is_("prep:by") or len(measures) != 1:
            return False
        asking, noun = self.word(1), self.word(2)
        if asking.is_("ask") and noun.is_("measure:number", "measure:scale"):
            measures[0].change, unit, end = "*", None, noun.at + 1
        elif asking.is_("blank") or asking.is_("how") and noun.is_("many"):
            last = self.word(2 + asking.is_("how"))
            is_unit = last.is_("unit", "percent:percent")
            unit = (last.unit or "%") if is_unit else None
            measures[0].change, end = verb.value, last.at + is_unit
        else:
            return False
        self.ask(measures[0].key, verb.at, unit)
        self.use_to(end)
        return True

    def _extent(self, word: Word, measures: list[Measure]) -> tuple[str, Expr | None]:
        """Read how far a change goes: its operator, and what that takes."""
        operator = word.value
        if operator[0].isdigit():
            return "*", number(float(operator))
        if (
            self.word().is_("prep:from")
            and self.word(2).is_("prep:to", "prep:by")
            and len(measures) == 1
        ):
            old = self.new_measure(measures[0].bag | {"old"}, measures[0].at, measures[0].owner)
            self.stage.state(old.key, self.stage.amount(self.word(1)), word.at)
            self.at += 2
        is_by_times = self.word().is_("amount") and self.word(1).is_("times") and operator in "+-"
        if is_by_times and self.word(2).is_("stop", "comma", "and"):  # `is increased 4 times`
            factor = self.stage.amount(self.word())
            self.use_to(self.at + 2)
            return "*", factor if operator == "+" else divide(number(1), factor)
        if operator != "=" and not self.word().is_("prep:by", "prep:to", "have", "story:use"):
            return operator, None
        operator = "=" if self.accept("prep:to") else operator
        self.skip("prep:by", "have", "story:use")
        if (end := self.head_end(self.at)) and self.stage.words[end - 1].is_("measure:scale"):
            self.skip("det", "measure:scale", "of")
            operator = "/" if operator == "-" else "*"
        is_of_its_size = self.word(1).is_("of") and self.word(2).is_("det:its") and not measures
        if operator == "=" and self.word().is_share and self.word().number and is_of_its_size:
            factor, self.at = self.stage.amount(self.word()), self.at + 1
            self.skip("of", "det", "qual:old", "measure:size")
            return "*", factor
        is_same = self.word(1).is_("qual:same", "qual:equal") and operator in "+-"
        if is_same and self.word(2).is_("measure:amount", "measure:length", "measure:distance"):
            self.use_to(self.at + 3)
            return operator, SAME_AMOUNT
        is_times = self.word().is_("amount") and self.word(1).is_("times")
        if is_times and (self.word(3).is_("qual:old") or operator == "="):
            factor, self.at = self.stage.amount(self.word()), self.at + 1
            self._skip_the_original()
            return "*", factor
        is_sized = self.word().is_("amount", "factor")
        by = self.term(next(iter(measures), None)) if is_sized else None
        return "*" if by and self.accept("times") else operator, by

    def _skip_the_original(self) -> None:
        self.skip("times", "of", "prep:as", "extent:size", "many", "more:+", "than")
        if self.word(1).is_("qual:old"):
            self.skip("det", "qual:old", "measure")
