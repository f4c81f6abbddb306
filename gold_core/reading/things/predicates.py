"""What is said of a measure: its value, a list of values, a ratio or a change."""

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
from gold_core.reading.things.questions import Questions
from gold_core.reading.things.sizes import read_sizes, share_unit
from gold_core.reading.things.stage import Change, Measure, Misread


class Predicates(Questions):
    """Reads the rest of a clause whose subject has been read."""

    def values(self, terms: list[Expr], is_close: bool = False) -> bool:
        """Read what some terms are said to be. Next to a measure, the verb may be left out."""
        start, measures = self.at, self.stage.measures_in(*terms)
        like = measures[0]
        if self.accept("exceed:differ"):
            pair = self.spread(like, 2) if len(terms) == 1 else []
            if not pair or not self.accept("prep:by") or (gap := self.term()) is None:
                raise Misread(start)
            pair[0].bag, pair[1].bag = like.bag | {"longest"}, like.bag | {"shortest"}
            self.stage.state(subtract(pair[0].key, pair[1].key), gap, start)
            return True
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
            and self.word(2).is_("bracket", "comma", "stop")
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
                measure.bag |= like.bag & {"base", "inner", "outer", "total"} | (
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
                not like.has("area", "volume", "angle", "width")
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
        if (
            len(terms) == 1
            and self.word().is_("comma")
            and self.word(1).is_("which")
            and self.word(2).is_("be")
            and (self.word(3).is_("factor") or self.word(4).is_("more", "times"))
        ):
            self.at += 3
            if (again := self.term(like)) is None:
                raise Misread(start)
            self.stage.state(terms[0], again, start)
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
            shares: tuple[float, ...] = word.size or 0, self.word(ahead + 2).size or 0
            ahead += 2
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

    def change(self) -> bool:
        """`is doubled`, `increases by 20%`, `double the radius`, `enlarged by scale factor 3`."""
        word, start = self.word(), self.at
        is_command = (
            word.is_("factor")
            and word.text.lower() in ("double", "triple")
            and self.word(-1).is_("filler", "prep:to", "stop")
        )
        if (
            word.is_("cue:remove")
            and self.waiting
            and self.word(1).is_("prep:in")
            and self.word(2).is_("factor:0.5")
        ):
            halved = self.stage.measures_in(*self.waiting.pop())
            self.stage.changes.append(Change(halved, None, "*", number(0.5), start))
            self.skip("cue:remove", "prep:in", "factor")
            return True
        if not word.is_("change") and not is_command:
            return False
        word.is_used, self.at = True, self.at + 1
        terms: list[Expr] = self.waiting.pop() if self.waiting else [m.key for m in self.measures()]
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
