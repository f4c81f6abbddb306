"""What is said of a measure: its value, a list of values, a ratio or a condition."""

from itertools import pairwise, takewhile

from gold_core.algebra.expressions import (
    Expr,
    add,
    apply,
    degrees,
    divide,
    number,
    rewrite,
    subtract,
)
from gold_core.reading.things.events import has
from gold_core.reading.things.questions import Questions
from gold_core.reading.things.sizes import read_sizes, share_unit
from gold_core.reading.things.stage import Entity, Measure, Misread
from gold_core.reading.things.word import Word

_PARTS = ("side", "diagonal", "leg", "base", "angle", "hypotenuse", "face", "section", "arc")
_BEFORE_SHARES = ("prep:in", "prep:as", "prep:to", "det", "ratio", "of")
_ROUND = ("measure:radius", "measure:diameter", "measure:perimeter")
_OWN_SIZES = ("measure:length", "measure:size")


class Predicates(Questions):
    """Reads the rest of a clause whose subject has been read."""

    def values(self, terms: list[Expr], is_close: bool = False) -> bool:
        """Read what some terms are said to be. Next to a measure, the verb may be left out."""
        start, like = self.at, self.stage.measures_in(*terms)[0]
        if verb := self.accept("exceed"):
            self._difference(terms, like, verb)
            return True
        is_total = bool(self.accept("total"))
        if is_total and len(terms) == 1:
            like.bag, like.is_plural = like.bag | {"sum"}, False
        elif is_total:
            terms = [add(*terms)]
        is_linked, has_noun = self._link(like)
        if (is_close or has_noun) and (self.accept("of") or self._opens_an_aside()):
            self.skip("filler")
        is_direct = self.word().is_("amount", "prep:in", "proportion", "factor", "letter")
        is_direct &= not self.counts_things()
        is_role = self.word(-1).is_("prep:as") and self.head_end(self.at)  # `as its diameter`
        if is_role:
            return False
        if not (is_total or is_linked or is_close and is_direct) or self._sizes_its_owner(like):
            return False
        if run := self.accept("run"):
            self._consecutive(terms, like, run)
            return True
        return self._proportion(terms) or self._condition(terms) or self._list(terms, like, start)

    def _consecutive(self, terms: list[Expr], like: Measure, run: Word) -> None:
        """`are consecutive even integers`."""
        if len(terms) == 1:
            shape = (like.thing or Entity([])).shape or ""
            is_three = "triangle" in shape and not like.has("leg")
            count = 3 if is_three else int(shape) if shape.isdigit() else 2
            terms = [measure.key for measure in self.spread(like, count)]
        for smaller, larger in pairwise(terms):
            self.stage.state(larger, add(smaller, number(int(run.value))), run.at)

    def _sizes_its_owner(self, like: Measure) -> bool:
        """Whether a value is for the thing itself: `the edge of a mat that is 2 m across`."""
        is_relative = self.word(-2).is_("which") or self.word(-1).text == "measuring"
        is_sized = self.word(1).is_("extent", "prep:by") or self.word(2).is_("measure:diameter")
        is_edge = like.has("side", "perimeter") and not like.is_plural and like.owner is not None
        is_object = self.stage.words[like.at - 1].is_("prep", "story")
        is_edge |= (
            like.bag == {"base"} and like.owner is not None and self.word(1).is_("extent:height")
        )
        return is_sized and (is_relative and is_edge and is_object or like.bag == {"face"})

    def _difference(self, terms: list[Expr], like: Measure, verb: Word) -> None:
        """`exceeds its width by 3`, `differ by 3`."""
        first, second = terms[0], None
        if verb.value == "exceed":
            second = self.term(like)
        elif len(terms) == 2:
            first, second = apply("max", *terms), apply("min", *terms)
            first, second = terms if like.bag == {"length"} else (first, second)
        elif len(terms) == 1:
            larger, smaller = self.spread(like, 2)
            larger.bag, smaller.bag = like.bag | {"longest"}, like.bag | {"shortest"}
            second = smaller.key
        if second is None or not self.accept("prep:by") or (gap := self.term()) is None:
            raise Misread(verb.at)
        self.stage.state(subtract(first, second), gap, verb.at)
        end = self.head_end(self.at + 1) if self.word().is_("and") else None
        if verb.value == "exceed" and end and self.stage.words[end].is_("prep:by"):
            self.at += 1
            self._difference(terms, like, verb)

    def _link(self, like: Measure) -> tuple[bool, bool]:
        """Read `is found to be` or `has a length`. Whether it had a verb, and whether a noun."""
        is_linked = has_noun = False
        while self._is_link(like):
            word = self.word()
            is_linked |= word.is_("be", "story:pay", "story:reach", "have") or word.text in (
                ":",
                "as",
            )
            end = self.head_end(self.at + 1) if word.is_("have") else None
            if end and not self.word(1).is_("qual:equal") and not self.word(2).is_("qual:same"):
                nouns = [w for w in self.stage.words[self.at + 1 : end] if w.is_("measure", "qual")]
                like.bag |= {w.value for w in nouns if not w.is_(*_OWN_SIZES)}
                self.use_to(end)
                has_noun = True
            else:
                word.is_used, self.at = word.is_used or word.is_("measure"), self.at + 1
        return is_linked, has_noun

    def _is_link(self, like: Measure) -> bool:
        word, after = self.word(), self.word(1)
        if word.is_("det:each"):
            return after.is_("amount", "be", "of")
        if word.is_("which") or word.text == "," and like.is_plural:
            return after.is_("be") if word.is_("which") else after.text == "measuring"
        if word.is_("of") and self.word(-1).is_("be") and after.is_(*_OWN_SIZES):
            return like.has(*_PARTS)  # `is of length 5`
        if word.is_(*_OWN_SIZES) and self.word(-1).is_("of") and self.word(-2).is_("be"):
            return True
        if word.is_("have"):
            nouns = _OWN_SIZES if word.text in ("with", "having") else ("measure", "det:a")
            is_sized = after.is_(*nouns, "prep:to") or self._equality_end(1)
            is_sized = is_sized or after.is_("det:a") and self.word(2).is_(*_OWN_SIZES)
            is_long = after.is_("measure:length") and like.has(
                "slant", "radius", "diameter", "apothem"
            )
            return bool(is_sized) and like.has(*_PARTS) or is_long and word.text == "has"
        is_verb = word.is_("be", "filler", "story:tell", "story:pay") and not word.is_("filler:if")
        is_verb |= word.text == "reaches" and after.is_("amount") and like.has("height", "depth")
        return is_verb or word.text in (":", "to", "as", "at", "given")

    def _opens_an_aside(self) -> bool:
        """Read the mark before the value in `its radius, 5 cm,`."""
        is_aside = self.word(1).is_("amount") and self.word(2).is_("bracket", "comma", "stop")
        return is_aside and bool(self.accept("bracket", "comma"))

    def _list(self, terms: list[Expr], like: Measure, start: int) -> bool:
        if self.word().per and like.has("cost", "density", "speed", "mass"):
            like.meaning, self.at = number(0), self.at + 1
            return True
        if len(terms) > 1 and like.has("same") and self.word(-1).is_("prep:as"):
            return self._same_as(terms, start)
        if self._dimensions(like):
            return True
        self.skip("det:each")
        if not (values := self._listed_values(terms, like)):
            return False
        is_each = any(word.text == "each" for word in self.stage.words[start : self.at + 1])
        owner = like.thing
        is_pair = like.bag - {"length", "each"} == {"#2", "side"} and len(terms) == len(values) == 1
        if is_pair and owner and owner.shape in ("kite", "rectangle", "parallelogram"):
            like.bag, like.is_plural = {"side"}, False
        elif is_pair and terms[0] == like.key and self.stage.words[start].is_("of"):
            values *= 2
        elif is_each and like.count and like.bag - {"#2", "#3"} in ({"angle"}, {"side"}):
            values *= like.count if len(values) == 1 else 1
        if len(terms) == 1 and len(values) > 1:
            terms = [_said_of(terms[0], like, one) for one in self.spread(like, len(values))]
        if len(values) not in (1, len(terms)):
            raise Misread(start, "the values don't match the measures")
        for term, value in zip(terms, values * len(terms), strict=False):
            self.stage.state(term, value, start)
        if len(terms) == 1:
            self._restated(terms[0], like, start)
        return True

    def _same_as(self, terms: list[Expr], start: int) -> bool:
        """`the same base and height as the triangle`: each is that thing's own."""
        if not (other := self.entity()):
            return False
        for measure in self.stage.measures_in(*terms):
            twin = self.new_measure(measure.bag - {"same"}, start, other)
            self.stage.state(measure.key, twin.key, start)
        return True

    def _dimensions(self, like: Measure) -> bool:
        """`its dimensions are 3 m by 4 m`."""
        after = self.word(1)
        is_sized = after.is_("prep:by") or after.is_("extent") and not like.has("base")
        if not (self.word().is_("amount") and is_sized):
            return False
        if not like.has("dimension", "size", "base", "section", "face"):
            return False
        if like.has("face") and not self.stage.playing("piece"):
            return False
        like.meaning = number(0)
        found, self.at = read_sizes(self.stage, self.at)
        for measure in found:
            measure.bag |= like.bag & {"base", "inner", "outer", "total"}
            measure.bag |= {"base"} if like.has("section") else set()
            measure.owner, measure.near = like.owner, like.near
        return True

    def _listed_values(self, terms: list[Expr], like: Measure) -> list[Expr]:
        values, amounts = [], []
        is_list = len(terms) > 1 or like.is_plural
        while (value := self.term(like)) is not None:
            values.append(value)
            amounts += [self.word(-1)] * self.word(-1).is_("amount")
            self._skip_extent(like)
            ahead = self.ahead_of("comma", "and", "prep:by")
            if not is_list or len(values) == len(terms) > 1 or not self._is_next_value(ahead):
                break
            self.at += ahead
        if amounts:
            share_unit(amounts)
        return values

    def _skip_extent(self, like: Measure) -> None:
        """Read the `long` or `in length` that adds nothing to `its side is 5 cm`."""
        word = self.word()
        is_long = word.is_("extent:length") and not like.has("area", "volume", "angle", "width")
        is_long |= word.is_("extent:length") and like.has("top", "bottom") and like.has("width")
        is_long |= word.is_("extent:height") and like.has("vertical") and like.has("side")
        if is_long or word.is_("extent") and like.has(*word.value.split(), "diameter"):
            self.accept("extent")
        elif like.bag == {"base"} and word.is_("extent:across", "extent:width"):
            like.bag.add("width")
            self.accept("extent")
        elif like.bag == {"base"} and word.is_("prep:in") and self.word(1).is_(*_ROUND):
            like.bag.add(self.word(1).value)
            self.use_to(self.at + 2)
        elif word.is_("prep:in") and self.word(1).is_("measure:length"):
            self.use_to(self.at + 2)

    def _is_next_value(self, ahead: int) -> bool:
        """Whether a list goes on, with a value that doesn't say itself what it measures."""
        value, after = self.word(ahead), self.word(ahead + 1)
        is_size = after.is_("extent", "measure") and not after.is_("extent:length")
        is_size &= not (
            after.is_("extent:height")
            and has(self.stage.words[self.at - 5 : self.at], "qual:vertical")
        )
        is_value = value.is_("amount", "letter") and value.text != "one"
        return ahead > 0 and is_value and not is_size

    def _restated(self, term: Expr, like: Measure, start: int) -> None:
        """Read `, which is twice its width` after a value."""
        is_relative = self.word().is_("comma") and self.word(1).is_("which")
        is_compared = self.word(3).is_("factor") or self.word(4).is_("more", "times")
        if is_relative and self.word(2).is_("be") and is_compared:
            self.at += 3
            if (again := self.term(like)) is None:
                raise Misread(start)
            self.stage.state(term, again, start)

    def _proportion(self, terms: list[Expr]) -> bool:
        """`are in the ratio 2 : 3 : 4`."""
        start = self.at
        ahead = next(n for n in range(9) if n == 8 or not self.word(n).is_(*_BEFORE_SHARES))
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
        elif word.is_("amount") and self.word(ahead - 1).is_("prep:to") and is_ratio:
            listed = list(
                takewhile(lambda w: w.is_("amount", "comma", "and"), self.stage.words[word.at :])
            )
            amounts = [w for w in listed if w.is_("amount")]
            shares, ahead = tuple(w.size or 0 for w in amounts), amounts[-1].at - self.at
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

    def _equality_end(self, ahead: int = 0) -> int | None:
        """Where `equal`, `equal lengths` or `the same size` ends, if it starts some words ahead."""
        ahead += self.word(ahead).is_("det:the", "of")
        word, noun = self.word(ahead), self.word(ahead + 1)
        if word.is_("qual:equal", "qual:same") and noun.is_(*_OWN_SIZES):
            return noun.at + 1
        return word.at + 1 if word.is_("qual:equal") and not self.head_end(word.at) else None

    def _condition(self, terms: list[Expr]) -> bool:
        """`is obtuse`, `are equal`, `have the same length`."""
        word = self.word()
        if end := self._equality_end():
            self.use_to(end)
            self._equal(terms, word.at)
            return True
        if self.head_end(self.at) or not self.accept("qual:acute", "qual:obtuse"):
            return False
        bound = "max" if word.value == "obtuse" else "min"
        self.stage.state(terms[0], apply(bound, terms[0], degrees(90)), word.at)
        return True

    def _equal(self, terms: list[Expr], at: int) -> None:
        first = self.stage.measures_in(*terms)[0]
        owner = first.thing
        is_all = first.bag - {"#3"} in ({"each", "side"}, {"each", "angle"}) or first.has("#3")
        if len(terms) == 1 and is_all and owner and owner.shape == "triangle":
            owner.sorts, first.meaning = owner.sorts | {"equilateral"}, first.key
            return
        is_polygon = owner is not None and (owner.shape or "").isdigit() and owner.shape != "4"
        is_outline = first.has("side") and not self.stage.find("measure:area", "measure:angle")
        if len(terms) == 1 and first.has("each") and owner and is_polygon and is_outline:
            owner.sorts, first.meaning = owner.sorts | {"regular"}, first.key
            return
        if len(terms) == 1:
            count = first.count or 2
            first.bag = first.bag - ({"shortest"} if first.has("angle") else set()) | {"equal"}
            terms = [measure.key for measure in self.spread(first, min(count, 9))]
        for left, right in pairwise(terms):
            self.stage.state(left, right, at)


def _said_of(term: Expr, plural: Measure, one: Measure) -> Expr:
    """A term such as `half the diagonals`, for one of them."""
    return rewrite(term, lambda quantity: one.key if quantity == plural.key else quantity)
