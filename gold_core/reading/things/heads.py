"""The words for one measure, up to its owner: `the shorter diagonal`, `the angle between them`."""

from gold_core.algebra.expressions import apply, variable
from gold_core.reading.things.cursor import Cursor
from gold_core.reading.things.stage import Measure
from gold_core.reading.things.word import Word

_IDLE_ADJECTIVES: tuple[str, ...] = (
    "exact",
    "approximate",
    "required",
    "given",
    "uniform",
    "straight",
    "single",
)
_IDLE_ADJECTIVES += ("constant", "fixed", "steady", "certain", "selling", "average", "listening")
_IDLE_ADJECTIVES += ("grazing", "coverage", "broadcast")
_RANKS = ("qual:longest", "qual:shortest")
_PAIRED = (*_RANKS, "qual:inner", "qual:outer", "qual:first")
_FACING = ("qual:opposite", "qual:adjacent")
_POSTPOSED: tuple[str, ...] = ("qual:elevation", "qual:depression", "qual:central", "qual:included")
_POSTPOSED += ("qual:inscribed",)
GREEK = {"α": "A", "β": "B", "γ": "C"}


class Heads(Cursor):
    """Reads measures that have no owner yet."""

    def head_end(self, at: int) -> int | None:
        """Where the words for one measure end, if they start at a place."""
        words = self.stage.words
        while _determines(words, at):
            at += 1
        if words[at].is_(*_RANKS) and words[at + 1].is_("of") and words[at + 2].is_("det"):
            return self.head_end(at + 2)
        while _qualifies(words, at):
            at += 1
        start = at
        while words[at].is_("measure") or at > start and words[at].is_(*_POSTPOSED):
            at += 1
        return at if at > start else None

    def head(self) -> list[Measure]:
        """Read the measure that starts here, or the two of `the inner and outer radii`."""
        start, end = self.at, self.head_end(self.at)
        assert end is not None
        words = self.stage.words[start:end]
        self.use_to(end)
        bags = _qualifiers(words)
        shared = {sense for word in words if word.is_("measure") for sense in word.value.split()}
        shared |= self._label(shared) or self._along(shared)
        shared |= self._place(shared) or self._relation(shared)
        found = [self.new_measure(bag | shared, start) for bag in bags]
        self._footing(found[0])
        found[0].faces = self._faced(found[0])
        is_singled_out = any(
            w.size == 1 or w.is_(*_RANKS) and self.stage.words[w.at + 1].is_("of") for w in words
        )
        is_singled_out |= any(sense[0] == "=" for sense in shared)  # `sides a = 8, b = 5`
        is_singled_out |= words[-1].text[-1].isdigit()  # `diagonals d1 = 5`
        for measure in found:
            measure.is_plural = any(w.is_plural for w in words) and not (is_singled_out or bags[1:])
            self._possess(measure, words[0])
        if len(found) == 1:
            self._variable(found[0])
        return found

    def _label(self, senses: set[str]) -> set[str]:
        """Read the letter of `side a` or `angle β`."""
        letter = GREEK.get(self.word().text, self.word().text)
        is_named = senses & {"side", "angle"} and letter in "abcABC" and self.accept("letter")
        return {f"={letter}"} if is_named else set()

    def _along(self, senses: set[str]) -> set[str]:
        """Read `along the river`, where two such places name a trapezium's parallel sides."""
        words = self.stage.words
        places = [
            words[w.at + 2].text
            for w in self.stage.find("prep:along")
            if words[w.at - 1].is_("measure:side")
        ]
        places = list(dict.fromkeys(places))
        is_told = len(places) == 2 and self.stage.find("shape:trapezium", "shaped:trapezium")
        if senses != {"side"} or not self.word().is_("prep:along") or not is_told:
            return set()
        place = ("first", "second")[places.index(self.word(2).text)]
        self.use_to(self.at + 3)
        return {"parallel", place}

    def _variable(self, measure: Measure) -> None:
        """Read the letter of `the height h is`."""
        word = self.word()
        if word.is_("letter") and word.text not in "ABC" and self.word(1).is_("be", "of"):
            self.stage.state(measure.key, variable(word.text), self.at)
            self.accept("letter")

    def _possess(self, measure: Measure, article: Word) -> None:
        people = self.stage.playing("person")
        if article.text.lower() in ("his", "her") and people and measure.has("shadow", "height"):
            measure.owner = people[-1]
        if article.is_("det:its"):
            meant = self.focus if article.text == "whose" else self.pronoun()
            measure.near = [meant, *measure.near] if meant else measure.near

    def _footing(self, measure: Measure) -> None:
        """Read the side that a height or a median stands on: `the height to the hypotenuse`."""
        ahead = int(self.word().is_("qual:corresponding", "story:draw"))
        is_dropped = measure.bag - {"corresponding"} in ({"height"}, {"midsegment"})
        if is_dropped and self.word(ahead).is_("prep:to", "prep:on"):
            measure.on = self._side_at(self.at + ahead + 1, measure)
        if rank := next((sense for sense in measure.bag if sense.startswith("on ")), None):
            measure.bag, measure.on = {"height"}, self.new_measure({rank[3:], "side"}, measure.at)
        if measure.on:
            measure.on.is_implied = measure.on.is_asked = True

    def _side_at(self, at: int, measure: Measure) -> Measure | None:
        """Read on to the end of `the longer side`, or of `the 9 cm side` that was given."""
        size, noun = self.stage.words[at + 1 : at + 3]
        sides = ("measure:side", "measure:hypotenuse", "measure:base")
        if size.is_("amount") and noun.is_(*sides) and self._was_stated(size):
            self.use_to(noun.at + 1)
            side = self.new_measure({"side"}, measure.at)
            side.meaning = self.stage.amount(size)
            return side
        is_of_them = noun.is_("of") and self.stage.words[at + 3].is_("it")
        if size.is_(*_RANKS) and (noun.text == "one" or is_of_them):
            self.use_to(noun.at + 1 + is_of_them)
            listed = [side.key for side in self.stage.spoken("side")]
            side = self.new_measure({size.value, "side"}, measure.at)
            if len(listed) == 2:
                side.meaning = apply("max" if size.value == "longest" else "min", *listed)
            return side
        if (end := self.head_end(at)) and self.stage.words[end - 1].is_(*sides):
            links = ("of", "be", "which", "have", "measure:length", "det:its")
            size = next(word for word in self.stage.words[end:] if not word.is_(*links))
            if self._was_stated(size):
                self.use_to(size.at + 1)
                self.accept("extent:length")
                side = self.new_measure({"side"}, measure.at)
                side.meaning = self.stage.amount(size)
                return side
            self.use_to(at)
            return self.head()[0]
        return None

    def _was_stated(self, size: Word) -> bool:
        return size.is_("amount") and any(other.size == size.size for other in self.stage.amounts)

    def _place(self, senses: set[str]) -> set[str]:
        """Read `at the apex` or `at the base` after an angle."""
        place = self.word(2)
        is_on_a_base = place.is_(*_RANKS) and self.word(3).is_("measure:base")
        if "angle" in senses and self.word().is_("prep:at", "prep:on") and is_on_a_base:
            self.use_to(place.at + 2)
            return {"acute" if place.value == "longest" else "obtuse"}
        is_corner = self.word(3).is_("qual:vertex") or self.word(3).text == "corner"
        if "angle" in senses and self.word().is_("prep:at") and place.is_("qual") and is_corner:
            self.use_to(place.at + 2)
            return {place.value}
        is_vertex = place.is_("qual:vertex") or place.text in ("peak", "tip")
        is_vertex |= place.is_("qual:top") and not self.word(3).is_("of")
        if "angle" not in senses or not self.word().is_("prep:at"):
            return set()
        if not is_vertex and not place.is_("measure:base"):
            return set()
        self.use_to(place.at + 1)
        ahead = 2 + self.word(1).is_("prep:to")
        if is_vertex and self.word().is_("qual:opposite") and self.word(ahead).is_("measure:base"):
            self.use_to(self.at + ahead + 1)
        return {"vertex" if is_vertex else "base"}

    def _relation(self, senses: set[str]) -> set[str]:
        """Read `between them` after an angle or a distance, or `opposite it` after a side."""
        word, ahead = self.word(), 1 + self.word(1).is_("prep:to")
        end = self.at + ahead + 1 if self.word(ahead).is_("it") else self.head_end(self.at + ahead)
        if not end:
            return set()
        spanned = self.stage.words[self.at : end]
        last = spanned[-1]
        is_facing = word.is_(*_FACING) and senses & {"side", "leg"}
        if is_facing and last.is_("it", "measure:angle"):
            self.use_to(end)
            return {word.value}
        if word.is_("qual:adjacent", "prep:near") and "angle" in senses and last.is_("it"):
            self.use_to(end)
            return {"adjacent"}
        are_sides = last.is_("measure:side", "measure:base") and last.is_plural
        is_between = "angle" in senses and last.is_("it") or are_sides
        if not (
            word.is_("prep:between") and is_between and senses & {"angle", "distance", "height"}
        ):
            return set()
        self.use_to(end)
        if "distance" in senses and (ranks := [w.value for w in spanned if w.is_(*_RANKS)]):
            return {"height", f"on {ranks[0]}"}
        return {"included"} if "angle" in senses else set()

    def _faced(self, measure: Measure) -> Word | None:
        """Read `opposite the 40° angle` or `opposite the longest side`."""
        self.at += self.word().text == "lying" and self.word(1).is_(*_FACING)
        ahead = 1 + self.word(1).is_("prep:to")
        relation = self.word()
        article, size, noun, link, value = (self.word(ahead + n) for n in range(5))
        end = noun.at + 1
        if size.is_("measure:angle") and noun.is_("of") and link.unit == "°":
            size, noun, end = link, size, value.at
        is_said = article.is_("det") and noun.is_("measure:angle", "measure:side")
        if not relation.is_(*_FACING) or not is_said:
            return None
        is_opposite = relation.value == "opposite"
        if self.stage.find("sort:half equilateral") and size.unit == "°" and size.size in (30, 60):
            measure.bag.add("opposite" if is_opposite == (size.size == 30) else "adjacent")
            self.use_to(end)
            return None
        is_right = any("right" in entity.sorts for entity in self.stage.entities)
        if is_right and noun.value == "side" and not is_opposite and self._was_stated(size):
            measure.bag.add("beside")
            self.use_to(end)
            return size
        is_right &= noun.value == "angle"
        if is_right and size.is_("amount"):
            measure.bag.add(relation.value)
            self.accept("qual")
        if is_opposite and size.is_(*_RANKS):
            measure.bag.add(size.value)
            self.use_to(end)
        elif is_right and size.unit == "°" and not self._was_stated(size):
            angle = self.new_measure({"angle"}, size.at)
            self.stage.state(angle.key, self.stage.amount(size), size.at)
            self.use_to(end)
        elif self._was_stated(size) and (is_right or is_opposite):
            self.use_to(end)
            return None if is_right else size
        return None


def _determines(words: list[Word], at: int) -> bool:
    """Whether a word is part of `the`, `two` or `one of the`."""
    word, after = words[at], words[at + 1]
    is_count = word.is_count and (word.text.isalpha() or after.is_plural)
    is_laps = word.size != 1 and after.is_("measure:turns")
    return word.is_("det") or is_count and not is_laps or word.is_("of") and words[at - 1].is_count


def _qualifies(words: list[Word], at: int) -> bool:
    """Whether a word is part of `longer`, `other two` or `inner and outer`."""
    word, is_after_one = words[at], words[at - 1].is_("qual")
    is_count = word.is_count and word.text.isalpha()
    has_article = words[at + 1].is_("det:the") and words[at - 1].is_(*_PAIRED)
    is_joint = word.is_("and") and words[at + 1 + has_article].is_("qual")
    if word.is_("det:the") and words[at - 1].is_("and") and words[at - 2].is_(*_PAIRED):
        return words[at + 1].is_("qual")
    return word.is_("qual", "plain") or is_after_one and (is_count or is_joint)


def _qualifiers(words: list[Word]) -> list[set[str]]:
    """The senses that come before a measure's noun, a bag for each that `and` divides."""
    bags: list[set[str]] = [set()]
    for word in words:
        if word.is_("and"):
            bags.append(set())
        elif word.is_("qual"):
            bags[-1].add(word.value)
        elif word.text.lower() == "both" and words[-1].is_plural:
            bags[-1] |= {"#2", "both"}
        elif word.is_("plain") and word.text not in _IDLE_ADJECTIVES:
            word.kind, word.is_used = "cue", False
        elif word.is_("det:each"):
            bags[-1].add("each")
        elif word.is_count and word.size != 1:
            bags[-1].add(f"#{word.size:g}")
    return bags
