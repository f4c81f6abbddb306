"""Walking through the sentences, and recording what each construction says."""

from gold_core.algebra.expressions import Expr, number, variable
from gold_core.reading.things.descriptions import Descriptions
from gold_core.reading.things.events import has
from gold_core.reading.things.heads import GREEK
from gold_core.reading.things.phrases import phrase_at
from gold_core.reading.things.sizes import dimension_of, read_sizes
from gold_core.reading.things.stage import Entity, Measure, Misread, Stage

_PARTS = {"angle", "side", "leg", "diagonal"}
_ORDINALS = tuple(
    f"qual:{word}" for word in ("first", "second", "third", "fourth", "fifth", "other")
)
_RANKS = ("qual:longest", "qual:shortest")
_OF_EACH = ("story:cover", "story:hold", "story:pay", "story:weigh")
_NO_MAIN_VERBS = ("with", "having", "measuring")
_EXPANSES = ("ground", "land", "floor", "space", "area")


class Clauses(Descriptions):
    """Reads a whole passage. A word that no construction takes is left for the accounting."""

    _antecedent: Entity | None = None  # of a relative clause that `and is` may go on with

    def read(self) -> None:
        """Read every sentence."""
        constructions = (
            self._stop,
            self.question,
            self._convention,
            self.description,
            self.change,
            self._predicate,
            self._likened,
            self._attribute,
            self._comparison,
            self._noun_phrase,
            self._sizes,
            self._letter,
        )
        while self.at < len(self.stage.words):
            start = self.at
            self._follow_the_subject()
            if not any(construction() for construction in constructions) or self.at == start:
                self.at = start + 1

    def _follow_the_subject(self) -> None:
        """What follows a main verb is said of the subject, and not of the last thing named."""
        word, before = self.word(), self.word(-1)
        is_verb = word.is_("have", "story:cast") or word.is_("be") and not self.waiting
        is_counted = self.subject is not None and self.subject.plays("pack", "piece")
        is_verb |= is_counted and word.is_(*_OF_EACH) and word.text.endswith("s")
        if word.is_("which"):
            self._antecedent = self.focus
        elif word.is_("comma", "stop"):
            self._antecedent = None
        elif is_verb and before.text == "each" and self.focus and self.focus.is_plural:
            self.subject = self.focus  # `it is cut into three strips, and each has`
        elif is_verb and word.text not in _NO_MAIN_VERBS and not before.is_("which"):
            self._antecedent = self._antecedent if before.is_("and") else None
            self.focus = self._antecedent or self.subject or self.focus

    def _stop(self) -> bool:
        if not self.word().is_("stop"):
            return False
        self.close_question()
        for terms in self.waiting:
            self._leave(terms)
        self.waiting = []
        if (known := self.pronoun()) and (
            known.shape or not (self.topic and known.plays("person"))
        ):
            is_made_into = known.plays("edging") and self.focus and self.focus.is_shape_stated
            self.topic = self.focus if is_made_into else known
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
        said = self.stage.words[self.at : self.at + 6]
        letters = [word for word in said if word.is_("letter")][:2]
        between = said[: letters[-1].at - self.at] if letters[1:] else []
        is_said = [w.kind for w in between if not w.is_("measure", "letter")] == ["be", "qual"]
        is_usual = len({GREEK.get(letter.text, letter.text).lower() for letter in letters}) == 1
        if is_said and is_usual and has(between, "qual:opposite"):
            self.use_to(letters[-1].at + 1)
            return True
        return False

    def _predicate(self) -> bool:
        """`is 40` or `exceeds it by 3`, said of measures that came earlier."""
        word, start = self.word(), self.at
        if self.word(-1).is_("which") or word.text == "measuring":
            return False
        is_as = word.is_("prep:as") and self.word(1).is_("amount")
        if not is_as and not word.is_("be", "exceed", "total", "story:pay"):
            return False
        for terms in [terms for terms in self.waiting[::-1] if not self.is_aside(terms)]:
            if self.word(-1).is_("and") and self.stage.measures_in(*terms)[0].has("same"):
                continue  # `has the same area and is 6 cm wide`
            if self.values(terms):
                self.waiting.remove(terms)
                return True
            self.at = start
        return False

    def _likened(self) -> bool:
        """`has twice the radius of the other`, or `is equal to the radius` of a chord."""
        subject, start = self.focus if self.word().text == "with" else self.subject, self.at
        ahead = 2 + self.word(2).is_("times", "of")
        is_multiple = self.word(1).is_("factor") or ahead == 3 and self.word(1).is_("amount")
        is_multiple &= not self.word(2).is_("of") or self.word(1).is_share
        if not subject or self.waiting:
            return False
        if self.word().is_("have") and is_multiple and (end := self.head_end(start + ahead)):
            bag = {
                w.value for w in self.stage.words[start + ahead : end] if w.is_("measure", "qual")
            }
        elif self.word().is_("be") and subject.shape == "chord" and self.head_end(start + 1):
            bag = {"length"}
        else:
            return False
        measure, self.at = self.new_measure(bag, start, subject), start + 1
        if (value := self.term(measure)) is None:
            raise Misread(start)
        for other in self.stage.measures_in(value):
            other.near = [
                entity for entity in [*other.near, self.topic] if entity and entity is not subject
            ]
        self.stage.state(measure.key, value, start)
        return True

    def _attribute(self) -> bool:
        """`the radius is 5`, `of side 4`, `sides 3, 4 and 5`."""
        start = self.at
        if self._is_a_count() or not (terms := self._left_out_part() or self._subjects()):
            self.at = start
            return False
        if self.described_part(terms):
            return True
        end, is_close = self.at, self.word(-1).is_("measure", "qual", "letter")
        is_side_clause = self.is_aside(terms) and self.word().is_("be")
        if is_side_clause or not self.values(terms, is_close):
            self.at = end
            self.waiting.append(terms)
        elif self.word().is_("and") and self.word(1).is_("exceed", "total") and terms[1:]:
            self.at += 1
            self.values(terms)
        return True

    def _is_a_count(self) -> bool:
        """Whether a number counts, as in `has 8 sides`, and doesn't pick, as in `two sides are`."""
        word, noun, after = self.word(), self.word(1), self.word(2)
        if word.size == 1:
            return not word.text.isalpha() and not noun.is_("measure")
        is_counted = noun.is_plural and noun.is_(
            "measure:side", "measure:diagonal", "measure:turns"
        )
        has_value = after.is_("amount") or self.word(3).is_("amount", "measure:length")
        if after.is_("which", "det:each", "comma") and self.word(3).is_("be", "det:each", "amount"):
            return False
        is_had = self.word(-1).is_("have") and not has_value
        if self.word(-1).is_("prep:along", "prep:on"):
            return False
        return word.is_count and is_counted and (is_had or not after.is_("of", "be", "amount"))

    def _left_out_part(self) -> list[Expr]:
        """`one is 40°`, `the third is 5 cm`: a side or an angle with its noun left out."""
        word, start = self.word(), self.at
        given = [measure for measure in self.stage.spoken() if self.stage.word_of(measure)]
        if word.is_("that") and given and self.word(-1).is_("and", "comma"):  # `and that of B is`
            return [term] if (term := self.term(given[-1])) else []
        named = [m for m in self.stage.measures if m.has(*_PARTS, "complement", "supplement")]
        plurals = [m for m in named if m.is_plural or m.has("sum") and m.count]
        listed = plurals or [measure for measure in named if measure.rank is not None]
        verb = 3 if self.word(1).is_("of") and self.word(2).is_("it") else 1
        if (
            word.is_count
            and word.text.isalpha()
            and self.word(verb).is_("be", "exceed")
            and plurals
        ):
            word.is_used, self.at = True, self.at + verb
            bag = plurals[-1].bag & {*_PARTS, "parallel"} or {"angle"}
            part = self.new_measure(bag, start, plurals[-1].owner)
            part.is_plural = word.size != 1
            part.bag |= {f"#{word.size:g}"} if (word.size or 0) > 2 else set()
            return [part.key]
        are_things = any(entity.is_plural and entity.shape for entity in self.stage.entities)
        is_end = (
            word.is_("det")
            and self.word(1).is_("qual:top", "qual:bottom")
            and self.word(2).is_("be")
        )
        if (
            is_end
            and self.word(4).is_("extent:width", "extent:length")
            and self.stage.find("shape:trapezium", "shaped:trapezium")
        ):
            self.use_to(self.at + 2)
            return [self.new_measure({self.word(-1).value, "width"}, start).key]
        if (
            word.text.lower() == "another"
            and self.word(1).is_("be")
            and named
            and self.accept("qual")
        ):
            return [
                self.new_measure(named[-1].bag & _PARTS | {"other"}, start, named[-1].owner).key
            ]
        is_rest = word.is_("det:the") and self.word(1).is_("qual:other", "qual:remaining")
        if is_rest and listed and self.word(2).is_count and self.word(3).is_("be"):
            bag = listed[-1].bag & _PARTS | {"other", f"#{self.word(2).size:g}"}
            self.use_to(self.at + 3)
            part = self.new_measure(bag, start, listed[-1].owner)
            part.is_plural = True
            return [part.key]
        is_picked = self.word(1).is_(*_ORDINALS) or self.word(1).is_(*_RANKS) and not are_things
        verb = 2 + (self.word(2).text == "one" and not are_things)
        is_passive = self.word(3).is_("cue:bend", "story:use", "story:make")
        parts = [] if is_passive else self.stage.spoken("angle", "side") or plurals
        if word.is_("det:the") and is_picked and self.word(verb).is_("be") and parts:
            bag = (parts[-1].bag & _PARTS or {"angle"}) | {self.word(1).value}
            self.use_to(self.at + verb)
            return [self.new_measure(bag, start, parts[-1].owner).key]
        return []

    def _subjects(self) -> list[Expr]:
        """Read some measures, or one term such as `the sum of the sides` or `twice its width`."""
        word = self.word()
        is_combined = self.word(word.is_("det:the")).is_("difference", "ratio", "measure:sum")
        is_times = word.is_("amount") and self.word(1).is_("times")
        is_multiple = (word.is_("factor") or is_times) and self.head_end(self.at + 1 + is_times)
        is_multiple = is_multiple and not self.word(2).is_("measure:turns")
        if is_combined or is_multiple:
            return [term] if (term := self.term()) else []
        return [measure.key for measure in self.measures()]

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
        is_joined = self.word(-1).is_("and") and self.word(-2).is_("comma")
        if not (entity := self.entity()):
            return False
        after = self.word()
        if is_joined and after.is_("prep:in", "prep:at") and self.word(3).is_("be", "have"):
            self.subject = entity
        is_measured = after.is_("of") and self.word(1).is_("measure") and not self.waiting
        has_verb = after.is_("be", "have", "story", "extent", "amount", "filler:modal")
        if is_new_clause and (is_measured or has_verb and after.text not in ("with", "measuring")):
            self.subject = entity
        self.accept("own")
        return True

    def _sizes(self) -> bool:
        word, before = self.word(), self.word(-1)
        if not word.is_("amount") or word.per or word.is_used:
            return False
        if before.is_("prep:by") and dimension_of(word) == "angle":
            return False
        found, self.at = read_sizes(self.stage, self.at)
        if not found and (stuff := self._stuff()):
            found = [stuff]
        for measure in found:
            measure.near = self.near()
        is_of = self.word().is_("of") and phrase_at(self.stage, self.at + 1)
        is_each = self.word().is_("prep:per", "det:a", "prep:for") and not self.word(1).is_(
            "det:the"
        )
        if len(found) == 1 and found[0].has("bare") and is_of:
            self._amount_of(found[0])
        elif found and found[0].has("cost") and is_each:
            self.at += 1
            found[0].owner = self.entity()
        return bool(found)

    def _amount_of(self, measure: Measure) -> None:
        """Read the rest of `5 m² of grass`, which may be what the subject takes up."""
        earlier = self.stage.words[: measure.at][::-1]
        subject, verb = self.subject, next((w for w in earlier if not w.is_("filler")), self.word())
        self.at += 1
        stuff = self.entity()
        is_each = subject and self.stage.words[subject.mentions[-1]].is_("det:each", "amount")
        is_each = is_each or subject and any(subject in e.members for e in self.stage.entities)
        is_share = is_each and verb.is_("story:need", "story:cover", "story:use", "story:take")
        is_share = is_share or is_each and verb.is_("have") and not (subject and subject.shape)
        is_share = is_share or subject and subject.roles == {"pack"} and verb.is_("story:hold")
        is_expanse = stuff and stuff.nouns[:1] and stuff.nouns[0] in _EXPANSES
        is_own = subject and subject.is_shape_stated and verb.is_("story:cover") and is_expanse
        measure.owner = subject if is_share or is_own else stuff
        is_active = subject and verb.is_("story", "have")
        self.focus = self.subject = subject if is_active else measure.owner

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
