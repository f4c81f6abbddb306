"""Recording what is asked, also where its measure comes only later in the sentence."""

from gold_core.algebra.expressions import Expr
from gold_core.reading.things.stage import Asked, Measure, Stage
from gold_core.reading.things.terms import Terms
from gold_core.reading.things.word import Word

_BY_VERB = {"pay": "cost", "weigh": "mass", "hold": "capacity"}


class Goals(Terms):
    """Keeps the goals. `waiting` holds the terms of a sentence that have no value yet."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.waiting: list[list[Expr]] = []
        self._open: Asked | None = None  # a goal whose measure may come later in its sentence

    def ask(self, value: Expr, at: int, unit: str | None = None) -> Asked:
        """Record a goal."""
        for measure in self.stage.measures_in(value):
            measure.is_asked = True
        self.stage.goals.append(Asked(value, at, unit))
        return self.stage.goals[-1]

    def ask_waiting(self, at: int, unit: str | None) -> None:
        """Ask for the last terms that have no value."""
        subjects = [terms for terms in self.waiting if not self.is_aside(terms)]
        for terms in (subjects or self.waiting)[-1:]:
            self.waiting.remove(terms)
            for term in terms:
                self.ask(term, at, unit)

    def is_aside(self, terms: list[Expr]) -> bool:
        """Whether measures follow a preposition or a verb, and so are no sentence's subject."""
        first = self.stage.measures_in(*terms)[0]
        before = self.stage.words[first.at - 1]
        is_object = before.is_("prep", "story") and not before.is_("story:tell", "story:see")
        is_shared = before.text == "with" and first.has("same", "equal") and len(self.waiting) > 0
        is_of_a_spot = before.is_("of") and self.stage.words[first.at - 2].plays("spot")
        return terms[0][0] == "measure" and (is_object or is_shared or is_of_a_spot)

    def ask_vaguely(self, bag: set[str], at: int, unit: str | None = None) -> Measure:
        """Record a goal that later words may say more of, as `how much`."""
        measure = self.new_measure(bag, at)
        self._open = self.ask(measure.key, at, unit)
        return measure

    def withdraw(self) -> Asked:
        """Take back the vague goal, now that the words have said what is meant."""
        assert self._open
        goal, self._open = self._open, None
        vague = self.stage.measures_in(goal.value)[0]
        vague.is_asked, vague.meaning = False, vague.key
        self.stage.goals.remove(goal)
        return goal

    def ask_change(self, measures: list[Measure], word: Word) -> bool:
        """Finish `by how much does the area` at its verb."""
        if not self._open or len(measures) != 1:
            return False
        is_factor = self.stage.measures_in(self._open.value)[0].has("turns", "scale")
        measures[0].change = "*" if is_factor else word.value
        goal = self.withdraw()
        self.ask(measures[0].key, goal.at, goal.unit)
        return True

    def close_question(self) -> None:
        """At a sentence's end, a measure with no value is what was asked for."""
        if self.waiting and self._open:
            vague = self.stage.measures_in(self._open.value)[0]
            last = self.stage.measures_in(*self.waiting[-1])[0]
            is_aside = self.stage.words[last.at - 1].is_("prep", "story", "of")
            is_amount = vague.has("amount") and vague.owner is None and not is_aside
            if is_amount or vague.has("angle") and last.has("angle"):
                goal = self.withdraw()
                self.ask_waiting(goal.at, goal.unit)
        elif self.word(-1).is_("be") or self.word(-1).text == ":":
            self.ask_waiting(self.at - 1, None)
        self._open = None

    def asked_by_verb(self) -> str | None:
        """What a later verb of this sentence asks for, as `weigh` does a mass."""
        verbs = (
            w.value for w in self.stage.sentence(self.at) if w.at >= self.at and w.is_("story")
        )
        return next((_BY_VERB[verb] for verb in verbs if verb in _BY_VERB), None)
