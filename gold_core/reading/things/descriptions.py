"""Clauses that say what shape a thing has: `is in the shape of a cone`, `its base is a square`."""

from gold_core.algebra.expressions import Expr
from gold_core.problem.shapes import SHAPES
from gold_core.reading.things.changing import Changing
from gold_core.reading.things.events import has
from gold_core.reading.things.phrases import Phrase, phrase_at
from gold_core.reading.things.stage import Entity
from gold_core.reading.things.word import Word

_RESHAPING = ("cue:bend", "cue:melt", "cue:roll", "cue:fold")
_OUTLINES = ({"area"}, {"face"}, {"perimeter"}, {"side"})


class Descriptions(Changing):
    """Reads descriptions."""

    def description(self) -> bool:
        """Read `is in the shape of a cone`, `is a circle`, `forms a square`, `is rectangular`."""
        word, described = self.word(), self._described()
        ahead = 1
        while self.word(ahead).is_("filler:so"):
            ahead += 1
        phrase = phrase_at(self.stage, self.at + ahead)
        if phrase and phrase.names_a_shape and self._describes(word, phrase, described):
            is_apart = self._makes_another(word, phrase, described)
            self.use_to(phrase.start)
            self.entity(None if is_apart else described)
            return True
        adjective = self.word(ahead)
        is_said = word.is_("be") and not self.waiting and adjective.is_("shaped", "sort")
        if phrase or not described or not is_said:
            return False
        self.use_to(adjective.at + 1)
        if adjective.is_("sort"):
            described.sorts.add(adjective.value)
            adjective.is_used = adjective.value not in ("similar", "concentric")
        else:
            described.shape, described.is_shape_stated = adjective.value, True
        return True

    def _described(self) -> Entity | None:
        ahead = -1 - (self.word().is_("like") and self.word(-1).is_("be"))
        is_of_subject = not self.word().is_("like") or ahead == -2
        if self.word(ahead).is_("which"):
            return self._counted() or self.focus
        return self.subject if is_of_subject else self.focus

    def _counted(self) -> Entity | None:
        """The counted things that come just before a `which`."""
        named = list(self.stage.mentioned(max(0, self.at - 4), self.at))
        if named and named[-1].count:
            self.focus = self.subject = named[-1]
            return named[-1]
        return None

    def _describes(self, verb: Word, phrase: Phrase, described: Entity | None) -> bool:
        if verb.is_("like"):
            return True
        if self.waiting and not self.word(-1).is_("which") or phrase.article not in ("a", ""):
            return False
        is_open = described is not None and not described.shape and not described.is_plural
        is_open &= described is not None and described.roles <= {"thing", "land", "room", "floor"}
        is_shape = verb.is_("prep:in", "have") and phrase.words[-1].text in ("shape", "form")
        return verb.is_("be") or is_open and (verb.text == "forms" or is_shape)

    def _makes_another(self, verb: Word, phrase: Phrase, described: Entity | None) -> bool:
        """Whether the shape is what an event makes of the thing, or just one of its parts."""
        sentence = self.stage.sentence(verb.at)
        earlier = [word for word in sentence if word.at < verb.at]
        is_stuff = described is None or described.shape or described.roles - {"thing"}
        is_cut = is_stuff and has(earlier, "cue:remove")
        is_compound = any(word.is_("cue:join") for word in sentence if word.at > verb.at)
        if described and described.nouns == ["kite"] and verb.is_("be", "like"):
            described.forget_shape()  # it is the toy
        has_shape = described is not None and described.is_shape_stated and verb.is_("be")
        is_unlike = described is not None and described.shape != phrase.words[-1].value
        is_reshaped = has(earlier, *_RESHAPING)
        return bool(is_cut or is_reshaped or is_compound or has_shape and is_unlike)

    def described_part(self, terms: list[Expr]) -> bool:
        """Read the rest of `its base is a square` or `the surface of the table is a circle`."""
        measure, ahead = self.stage.measures_in(*terms)[0], self.ahead_of("be", "like", "which")
        ahead += self.word(ahead).text in ("form", "forms")
        phrase = phrase_at(self.stage, self.at + ahead) if ahead else None
        thing = measure.thing
        if (
            thing
            and measure.bag == {"section"}
            and ahead
            and self.word(ahead).is_("shaped")
            and not phrase
        ):
            thing.base = self.stage.enter("base", self.word(ahead).value, self.at + ahead)
            thing.base.roles.add("base")
            self.use_to(self.at + ahead + 1)
            measure.meaning = measure.key
            return True
        if not phrase or not phrase.names_a_shape or not thing:
            return False
        bag = measure.bag - {"each", "#2"}
        is_outline = bag - {"top", "flat"} in _OUTLINES and phrase.article == "a"
        is_solid = any(w.value in SHAPES and SHAPES[w.value].dimension == 3 for w in phrase.words)
        if bag in ({"base"}, {"section"}) and not is_solid:
            self.use_to(phrase.start)
            self._stand_on(thing)
        elif (is_outline or bag == {"base"}) and not thing.is_shape_stated:
            self.use_to(phrase.start)
            self.entity(thing)
        else:
            return False
        measure.meaning = measure.key
        return True

    def _stand_on(self, solid: Entity) -> None:
        """Read the plane figure that a solid stands on."""
        old, base = solid.base, self.entity()
        if base:
            base.roles.add("base")
            if old in self.stage.entities and old is not base:
                self.stage.merge(old, base)
        solid.base = base
