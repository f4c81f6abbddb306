"""The arithmetic that words do on measures and amounts: `3 cm more than twice its width`."""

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
from gold_core.reading.things.measures import Measures
from gold_core.reading.things.phrases import phrase_at
from gold_core.reading.things.stage import ORDINALS, Measure, Misread


class Terms(Measures):
    """Reads terms."""

    def term(self, like: Measure | None = None) -> Expr | None:
        """Read an amount or a measure, with any arithmetic. `like` fills what words leave out."""
        if (
            like
            and self.word(-1).is_("prep:as")
            and self.word().is_("extent")
            and self.word(1).is_("prep:as")
        ):
            self.use_to(self.at + 2)  # `is as large as the second`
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
        if like and self.word().is_("more") and self.word(1).is_("stop", "comma"):
            return self._than_the_last(like, value)
        while self.word().is_("sign"):
            sign, self.word().is_used, self.at = self.word().value, True, self.at + 1
            if (other := self._product(like)) is None:
                raise Misread(start)
            value = apply(sign, value, other)
        return value

    def _than_the_last(self, like: Measure, gap: Expr) -> Expr:
        """`the other is 3 cm shorter`, than the one of its kind that was last given."""
        parts = like.bag & {"side", "diagonal", "leg", "angle", "base"}
        earlier = [m for m in self.stage.spoken(*parts) if parts and self.stage.word_of(m)]
        if not like.has("other") or len(earlier) != 1 or not (word := self.accept("more")):
            return gap
        return apply(word.value[0], earlier[0].key, gap)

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
        elif (
            self.word().is_("prep:as")
            and self.word(1).is_("extent")
            and self.word(2).is_("stop", "and")
        ):
            own = [m for m in self.stage.spoken("width") if like and m.near[:1] == like.near[:1]]
            if like and like.bag == {"length"} and len(own) == 1 and self.stage.word_of(own[0]):
                self.use_to(self.at + 2)  # `4 m wide and twice as long`
                return multiply(factor, own[0].key)
            parts = like.bag & {"side", "angle"} if like and like.has("other") else set()
            earlier = [m for m in self.stage.spoken(*parts) if parts and self.stage.word_of(m)]
            if len(earlier) == 1:
                self.use_to(self.at + 2)  # `another is twice as big`
                return multiply(factor, earlier[0].key)
            if not like or not self.topic or self.topic in (like.owner, *like.near[:1]):
                self.at, word.is_used = start, False
                return None
            self.use_to(self.at + 2)  # `twice as long`, as that of the earlier thing
            return multiply(factor, self.new_measure(like.bag, start, self.topic).key)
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
            if like and found[0].owner is None and like.bag != found[0].bag:
                found[0].near[:0] = [like.owner] if like.owner else like.near[:1]
            found[0].near.sort(key=lambda entity: entity.plays("person"))
            if like and like.has("diameter") and found[0].has("width"):  # that of what it is on
                found[0].near = [e for e in self.stage.shaped() if e.shape == "rectangle"] or found[
                    0
                ].near
            return found[0].key
        if (
            word.is_("amount")
            and not word.per
            and not (
                word.text.isalpha()
                and self.word(1).is_plural
                and self.word(1).is_("noun", "unknown")
            )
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
            if sense not in (*ORDINALS, "other", "longest", "shortest", "each")
            and sense[0] not in "#="
        }
        nouns = {"angle"} if like.count and like.has("complement", "supplement") else nouns
        ahead = 2 if self.word().is_("it") and self.word(1).is_("be") else 0
        if self.word(ahead).is_("extent"):
            self.at += ahead
            measure = self.new_measure(set(self.word().value.split()), self.at, like.owner)
            measure.near = like.near
            self.accept("extent")
            return measure.key
        is_part = bool(nouns & {"side", "angle", "leg", "diagonal", "base"})
        has_no_noun = self.word().is_("det") and not phrase_at(self.stage, self.at)
        if is_part and self.word(1).is_("qual") and (has_no_noun or self.word(2).text == "one"):
            self.at += 1
            measure = self.new_measure(nouns | {self.word().value}, start, like.owner)
            measure.near = like.near
            self.accept("qual")
            self.at += self.word().text == "one"
            self.stage.words[self.at - 1].is_used = True
            return measure.key
        if is_part and self.word().text == "another" and self.word(1).is_("stop", "comma"):
            self.accept("qual")
            measure = self.new_measure(nouns | {"other"}, start, like.owner)
            measure.near = like.near
            return measure.key
        if is_part and self.word().is_("det:each") and (picked := self.these()):
            is_twin = bool(self.stage.spoken("equal"))
            return self.new_measure(
                picked[0] - {"each"} | ({"equal"} if is_twin else set()), start, picked[1]
            ).key
        self.accept("that")
        if self.accept("of") and (named := self.measures(are_listed=False)):
            named[0].bag |= nouns & {"area", "perimeter"}  # `that of the smallest angle`
            return named[0].key
        if owner := self.entity() or self.another():
            if self.word().is_("be") and self.word(1).is_("extent"):  # `than the pole is tall`
                nouns, self.at = set(self.word(1).value.split()), self.at + 1
                self.accept("extent")
            measure = self.new_measure(nouns - {"new", "old"}, start, owner)
            measure.end = self.at
            return measure.key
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
        if len(terms) == 1 and word.is_("ratio") and len(self.word(1).shares) > 2:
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
