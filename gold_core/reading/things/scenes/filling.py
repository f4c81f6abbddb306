"""A vessel that fills or empties: what it had, and what comes and goes, make what it has."""

from typing import TypeVar

from gold_core.algebra.expressions import (
    PI,
    Expr,
    add,
    apply,
    degrees,
    divide,
    multiply,
    number,
    square,
    subtract,
)
from gold_core.problem.wording import unit_of
from gold_core.reading.things.events import has, leave_out
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.scenes.ledger import CONDUITS, FLUID, LEVEL, TIMES, Entry, take_ledger
from gold_core.reading.things.scenes.telling import (
    answer,
    as_solid,
    asked_part,
    drop,
    measured,
    take_goal,
)
from gold_core.reading.things.scenes.vagueness import HOW_FULL
from gold_core.reading.things.sizes import in_unit, unit_dimension
from gold_core.reading.things.stage import Entity, Misread, Stage
from gold_core.reading.things.word import Word

T = TypeVar("T")

_UPRIGHT = ("cube", "cuboid", "cylinder", "prism")
_POINTED = ("cone", "square pyramid", "rectangular pyramid")
_TO_FILL = ("story:fill", "'top", "'inflate", "'more", "'added", "'refill", "'overflow", "'space")
_TO_EMPTY = ("cue:empty", "'last", "'emptied", "cue:remove")
_LYING = ("qual:horizontal", "'lying", "'lies")
_TOLD = (
    *("@liquid", "@filling", "@tap", "story:flow", "cue:pour", "cue:full", "cue:empty", "cue:left"),
    *("cue:remove", "cue:join", "cue:fall", "'level", "'empties", "'add", "'adds", "'inverted"),
    *(
        "qual:remaining",
        "qual:old",
        "qual:new",
        "'standing",
        "'population",
        "'consumes",
        "'inflate",
    ),
    *("'another", "'contained"),
)
_GOALS = {
    "rate": (f"how many unit of? {FLUID}? !stop* per|prep:per", "measure:speed"),
    "time": ("how extent:length !stop* story:take|'last|'until|'before", "measure:time"),
    "cost": ("measure:cost|story:pay",),
    "rise": (f"{LEVEL}|{FLUID} !stop* cue:rise|cue:fall|'drop", "cue:rise|cue:fall|change prep:in"),
    "depth": (
        f"how extent:depth|extent:height !stop* {FLUID}",
        f"{LEVEL} of det? {FLUID}",
        f"{FLUID} {LEVEL}",
    ),
    "wetted": (f"measure:area !stop* 'contact|'touching|'touches|'wetted|'wet !stop* {FLUID}?",),
    "area": ("measure:area !stop* 'irrigate|'irrigated|'flood|'cover",),
    "volume": (
        f"many|measure:volume|measure:amount unit? of? det? {FLUID}",
        "many:many unit",
        "measure:volume of det? cue:empty? 'space|unknown",
    ),
}


def filling(stage: Stage) -> bool:
    """Take a story of one vessel's liquid, or of a stream."""
    asked = asked_part(stage)
    is_wet = has(stage.words, "@liquid", "@filling", "@tap", "cue:full")
    is_sunk = has(stage.words, "'immersed", "'submerged", "'lowered", "'dipped", "'sinks", "'sunk")
    is_wet |= has(stage.words, "story:fill", "story:flow")
    if not asked or not is_wet or is_sunk or has(stage.words, "cue:melt"):
        return False
    is_cut = has(stage.words, "cue:remove", "cue:divide")
    if is_cut and not has(stage.words, "@liquid", "@vessel", "@air"):
        return False
    if first_run(stage.words, "det 'leaking|'leaky") and sum(bool(w.per) for w in stage.words) < 2:
        return False
    if first_run(stage.words, HOW_FULL) and not has(stage.words, "measure:depth", "extent:depth"):
        return False
    if has(stage.words, "cue:open", "measure:mass") and not has(asked, "'contact"):
        return False
    _Filling(stage, asked)
    return True


def _wanted(asked: list[Word]) -> str:
    units = {unit_dimension(word.unit) for word in asked if word.is_("unit")}
    found = next((name for name, ways in _GOALS.items() if first_run(asked, *ways)), "")
    if found == "rise" and first_run(asked, "cue:fall prep:into"):
        return "volume"
    if found != "rate" and "time" in units:
        return "time"
    return "" if found == "volume" and units - {"volume"} else found


class _Filling:
    """Takes the words when made, and states the story once the things are on stage."""

    def __init__(self, stage: Stage, asked: list[Word]) -> None:
        self._stage, self._at, self._wanted = stage, asked[0].at, _wanted(asked)
        self._is_lying = has(stage.words, *_LYING) or bool(first_run(stage.words, "'its 'side"))
        self._is_point_down = has(
            stage.words, "'inverted", "prep:down", "@vessel", "'funnel", "'downwards"
        )
        self._is_to_fill = has(asked, *_TO_FILL)
        self._is_to_empty = has(asked, *_TO_EMPTY) and not self._is_to_fill
        self._is_of_change = self._is_to_fill or has(asked, "cue:pour", "story:flow", "cue:remove")
        self._is_of_change |= has(asked, "story:need", "prep:into", "prep:out")
        per = next((word.per for word in asked if word.is_("per") and word.per), None)
        named = first_run(asked, "prep:per 'minute|'hour|'second")
        self._per = per.unit if per else TIMES[named[1].text] if named else None
        self._ledger = take_ledger(stage)
        self._vessel: Entity | None = None
        self._conduit: Entity | None = None
        if self._wanted not in ("", "cost"):
            self._goal = take_goal(stage, asked)
            own = ("measure:time", "measure:speed", "per", "'last", "more:+", "cue:rise", "'drop")
            spans = (
                "measure:volume",
                "measure:amount",
                "measure:depth",
                "measure:height",
                "extent",
            )
            drop(self._opening(asked), *spans, "measure:area", "change")
            drop(asked, *own, "'contact", "'wetted", "'wet")
            leave_out(named)
        for tap in stage.find("noun"):
            leave_out(first_run(stage.words[tap.at : tap.at + 2], "@tap letter"))
        leave_out(first_run(stage.words, "'turned prep:on", "measure:turns prep:on"))
        leave_out(first_run(stage.words, "'its 'side") + first_run(asked, "'top"))
        leave_out(first_run(stage.words, "cue:not det? 'overflowing|'spilling|'spillage"))
        drop(stage.words, *_TOLD, *_LYING)
        stage.endings.append(self._end)

    @staticmethod
    def _opening(asked: list[Word]) -> list[Word]:
        """The words that ask, up to any that describe the vessel."""
        sized = (n for n, word in enumerate(asked) if word.is_("amount"))
        return asked[: max(0, next(sized, len(asked) + 2) - 2)]

    def _end(self) -> None:
        stage, ledger = self._stage, self._ledger
        for level in [m for liquid in stage.playing("liquid") for m in stage.measures_of(liquid)]:
            if level.has("height") and stage.fact_of(level):  # in the picture
                ledger.states.insert(0, Entry("depth", level.key, 0))
        things = measured(stage)
        if any(flow.is_speed for flow in ledger.flows) or self._wanted == "rate" and things[1:]:
            marks = {mark[1:] for mark in CONDUITS}
            conduits = [e for e in things if marks & {*e.nouns, *e.roles}]
            self._conduit = self._one(conduits)
            things.remove(self._conduit)
        if things or not self._conduit:
            self._vessel = as_solid(stage, self._one(things))
        if len(ledger.times) > 1 or len(ledger.moves) > 1 or len(ledger.states) > 2:
            raise Misread(self._at, "it is not clear what happens when")
        if self._wanted == "wetted":
            self._wetted()
        elif self._wanted == "area":
            depth = self._one([s.value for s in ledger.states if s.way == "depth"])
            answer(stage, self._goal, divide(self._brought(), depth), "area", "area")
        elif self._wanted in ("time", "rate"):
            self._timed()
        elif self._wanted == "cost":
            stage.derive("liquid", "lump", self._at).roles.add("whole")
            assert stage.result
            stage.link(stage.named(stage.result, "volume"), self._needed(), "What is let in")
        elif self._wanted:
            self._amount()
        elif not (stage.is_one_part and not ledger.times and not ledger.changes and ledger.flows):
            self._balance()  # unless the flows are for another part

    def _one(self, options: list[T]) -> T:
        if len(options) != 1:
            raise Misread(self._at, "it is not clear which one is meant")
        return options[0]

    def _of(self, name: str) -> Expr:
        if not self._vessel:
            raise Misread(self._at, "no vessel is given")
        return self._stage.of(self._vessel, name)

    def _floor(self) -> Expr:
        """The cross-section of a vessel that has the same one at every level."""
        vessel = self._vessel
        is_trough = vessel and (self._is_lying or vessel.base and vessel.shape == "prism")
        if not vessel or vessel.shape not in _UPRIGHT or is_trough:
            raise Misread(self._at, "the vessel's sides are not upright")
        return self._of("base area")

    def _volume(self, entry: Entry) -> Expr:
        if entry.way == "volume":
            return entry.value
        if entry.way == "share":
            if entry.value == number(0):
                return entry.value
            whole = self._of("capacity")
            return whole if entry.value == number(1) else multiply(entry.value, whole)
        if entry.way == "part":
            return multiply(entry.value, self._volume(self._one(self._ledger.states)))
        if entry.way in ("height", "gap"):
            depth = (multiply if entry.way == "height" else subtract)(
                self._of("height"), entry.value
            )
            return self._volume(entry._replace(way="depth", value=depth))
        shape = self._vessel and self._vessel.shape
        if shape in _POINTED and self._is_point_down:
            scale = divide(entry.value, self._of("height"))
            return multiply(apply("^", scale, 3), self._of("capacity"))
        if shape == "cylinder" and self._is_lying:
            return multiply(_segment(self._of("radius"), entry.value), self._of("height"))
        return multiply(self._floor(), entry.value)

    def _depth(self, volume: Expr) -> Expr:
        if self._vessel and self._vessel.shape in _POINTED and self._is_point_down:
            scale = apply("^", divide(volume, self._of("capacity")), divide(1, 3))
            return multiply(scale, self._of("height"))
        return divide(volume, self._floor())

    def _rate(self, unit: str) -> Expr:
        """How much the flows together bring in a unit of time; or take, if they all do that."""
        terms = []
        for flow in sorted(self._ledger.flows, key=lambda flow: -flow.sign):
            value = multiply(self._section(), flow.value) if flow.is_speed else flow.value
            span = in_unit(number(flow.per.size), flow.per.unit, unit)
            terms.append((flow.sign, value if span == number(1) else divide(value, span)))
        if not terms or terms[1:] and self._is_to_fill and terms[0][0] < 0:
            raise Misread(self._at, "no rate that fills it is given")
        return _signed([(sign * terms[0][0], value) for sign, value in terms])

    def _section(self) -> Expr:
        stage, conduit = self._stage, self._conduit
        assert conduit
        if conduit.shape == "cuboid" and len(stage.measures_of(conduit)) == 2:
            conduit.shape = "rectangle"
        return stage.of(conduit, "area" if conduit.dimension == 2 else "base area")

    def _terms(self) -> list[tuple[int, Expr]]:
        """What comes and goes, by volume."""
        ledger = self._ledger
        terms = [(entry.sign, self._volume(entry)) for entry in ledger.changes]
        if ledger.flows or ledger.times:
            time = self._one(ledger.times)
            assert time.number and time.unit
            sign = max(flow.sign for flow in ledger.flows) if ledger.flows else 1
            terms.append((sign, multiply(self._rate(time.unit), time.number)))
        return terms

    def _brought(self) -> Expr:
        return self._one(self._terms())[1]

    def _needed(self) -> Expr:
        """The volume between the first state and the last."""
        states, moves = self._ledger.states, self._ledger.moves
        if self._ledger.changes or moves and states:
            raise Misread(self._at, "it is not clear what happens when")
        if moves:
            return multiply(self._floor(), moves[0].value)
        if not states and not (self._is_to_fill or self._is_to_empty):
            raise Misread(self._at, "it is not said how full it is")
        volumes = [self._volume(state) for state in states]
        is_aim = bool(states) and states[-1].at > self._at and not self._is_to_empty
        if len(states) == 2:
            low, high = sorted(volumes, key=lambda volume: volume != number(0))
            gap = apply("max", subtract(low, high), subtract(high, low))
            return high if low == number(0) else gap
        if not states or volumes == [number(0)]:
            return self._of("capacity")
        if self._is_to_fill and not is_aim:
            return subtract(self._of("capacity"), volumes[0])
        return volumes[0]

    def _timed(self) -> None:
        stage, goal = self._stage, self._goal
        if self._wanted == "time" and not self._ledger.times and self._ledger.flows:
            asked = goal.unit or stage.unit
            goal.unit = asked if unit_dimension(asked) == "time" else self._ledger.flows[0].per.unit
            assert goal.unit
            answer(stage, goal, divide(self._needed(), self._rate(goal.unit)), "rate", "time")
            return
        time = self._one(self._ledger.times)
        unit = goal.unit or stage.unit
        if self._ledger.flows or self._conduit or not self._per or unit_dimension(unit) != "volume":
            raise Misread(self._at, "name the unit of the rate")
        assert time.number
        volume = in_unit(self._needed(), unit_of("volume", stage.length), unit)
        goal.unit = unit
        rate = divide(volume, in_unit(time.number, time.unit, self._per))
        answer(stage, goal, rate, "rate", f"flow in each {self._per}")

    def _amount(self) -> None:
        """Ask for a depth, a rise or a volume."""
        states, terms, wanted = self._ledger.states, self._terms(), self._wanted
        if not self._vessel and wanted == "volume" and len(terms) == 1 and not states:
            value = terms[0][1]
        elif wanted == "rise" and len(terms) == 1 and not self._ledger.moves:
            value = divide(terms[0][1], self._floor())
        elif wanted == "volume" and not terms and (self._is_of_change or self._ledger.moves):
            value = self._needed()
        elif wanted == "rise" or self._ledger.moves or len(states) > 1 or self._is_to_empty:
            raise Misread(self._at, "it is not clear what happens when")
        elif not states and (not terms or terms[0][0] < 0):
            raise Misread(self._at, "it is not said how full it is")
        elif terms and self._is_of_change and wanted == "volume" and not self._is_to_fill:
            raise Misread(self._at, "it is not clear what happens when")
        else:
            had = [(1, v) for state in states if (v := self._volume(state)) != number(0)]
            value = _signed(had + terms)
            if wanted == "depth":
                value = self._depth(value)
            elif self._is_to_fill:
                value = subtract(self._of("capacity"), value)
        kind = "volume" if wanted == "volume" else "length"
        answer(self._stage, self._goal, value, kind, wanted)

    def _balance(self) -> None:
        """State the story, so that a measure of the vessel follows."""
        volumes, terms = [*map(self._volume, self._ledger.states)], self._terms()
        moves, reason = self._ledger.moves, "What it had, with what comes and goes, is what it has"
        if moves and len(terms) == 1 and not volumes:
            self._stage.link(multiply(self._floor(), moves[0].value), terms[0][1], reason)
        elif moves or len(volumes) + bool(terms) < 2:
            raise Misread(self._at, "it is not said how full it is")
        else:
            had = [(1, volume) for volume in volumes[:-1] if volume != number(0)]
            self._stage.link(volumes[-1], _signed(had + terms), reason)

    def _wetted(self) -> None:
        state = self._one(self._ledger.states)
        if self._terms() or self._ledger.moves:
            raise Misread(self._at)
        depth = state.value if state.way == "depth" else self._depth(self._volume(state))
        area = add(self._floor(), multiply(self._of("base perimeter"), depth))
        answer(self._stage, self._goal, area, "area", "wetted area")


def _signed(terms: list[tuple[int, Expr]]) -> Expr:
    if not terms or terms[0][0] < 0:
        raise Misread(0, "it is not said how full it is")
    total = terms[0][1]
    for sign, value in terms[1:]:
        total = add(total, value) if sign > 0 else subtract(total, value)
    return total


def _segment(radius: Expr, depth: Expr) -> Expr:
    """The area of a circle's segment: its sector less the triangle."""
    drop_ = subtract(radius, depth)
    turn = divide(apply("arccos", divide(drop_, radius)), degrees(180))
    half_chord = apply("sqrt", subtract(square(radius), square(drop_)))
    return subtract(multiply(turn, PI, square(radius)), multiply(drop_, half_chord))
