"""Reading a problem about a prism or a pyramid whose points have letters."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from gold_core.algebra.exact import exact
from gold_core.algebra.expressions import Equation, Expr, Quantity, apply, constant, degrees, number
from gold_core.algebra.printing import compact
from gold_core.budget import Budget
from gold_core.diagram import Diagram
from gold_core.diagram.doubts import LIKELY
from gold_core.problem.facts import Given, Source
from gold_core.problem.polyhedra import SPATIAL, Kind, spatial, words_for
from gold_core.problem.record import Goal, Problem, Unread
from gold_core.reading.dimensions import why_solid
from gold_core.reading.space import phrases
from gold_core.reading.space.drawn import drawn_sketch
from gold_core.reading.space.labels import amount_of, measures_in
from gold_core.reading.space.phrases import AMOUNT, compiled
from gold_core.reading.space.sketch import POINT, NoSuchSolid, Sketch, Stated, points_in
from gold_core.text.instructions import blanked
from gold_core.text.quantities import Amount, quantity_at
from gold_core.text.question import Passage
from gold_core.text.units import UNITS, converted, length_unit

RATIOS = {"sin": "sine", "cos": "cosine", "tan": "tangent"}
_MEASURE = "§"  # stands where a measure was read
_SOLID = compiled(
    r"((?:(?:right|regular|square|rectangular|triangular)(?:[ -]based)? )*)"
    r"(cube|cuboid|box|prism|pyramid|tetrahedron)"
)
_NAME = re.compile(
    rf"(?<![\w'])(?:(?:{POINT}){{1,4}}[-.](?:{POINT}){{3,4}}|(?:{POINT}){{4,8}})(?![\w'])"
)
_APEX = compiled(r"(?:apex|vertex),? (<p>)|(<p>) (?:(?:is|lies) )?(?:# )?<up>|base,? (<face>)")
_BY = compiled(r"(?:measures|measuring|dimensions|is)? *(#) (?:by|\*) (#)(?: (?:by|\*) (#))?")
_ONE = rf"(?:the )?(?:(?:length|size|value|measure) of )?(?:the )?(?:\w+ )??{_MEASURE}+"
_STATEMENT = compiled(
    rf"{_MEASURE}+(?:(?:,| and| *=) *(?:the )?{_MEASURE}+)*,? *"
    r"(?:(?:has |have )?(?:an? )?length )?(?:<is> *)?(?:length )?"
    r"(?:(#)(?: long)?|(<letter>)(?: *°)?)"
)
_EQUAL = compiled(
    rf"{_MEASURE}+(?: *= *{_MEASURE}+)+"
    rf"|{_MEASURE}+ and {_MEASURE}+ (?:are|have)(?: the)? (?:equal|same)"
)
_ASKED = compiled(
    r"(?:find|calculate|work out|determine|compute|what is|how long is)\b"
    rf"((?:(?:,| and)? *(?:{_ONE}|(?:the value of )?<letter>))+)"
)
_COMPLETED = compiled(rf"({_ONE}) *(?:is|=|equals)(?= *(?:_+|\( *\)|\?|)[ .]*$) *_*")
_RATIO = compiled(rf"((?:sine?|cos(?:ine)?|tan(?:gent)?)(?: value)?(?: of(?: the)?)?) *{_MEASURE}+")
_ASKING = re.compile(
    rf"{_MEASURE}|\b(?:find|calculate|work out|determine|compute|what|how|value|measure|exact"
    r"|diagonal|line|segment|.)\b",
    re.IGNORECASE,
)
_FILLERS = re.compile(
    r"an?|the|is|are|be|has|have|with|and|of|in|on|its|this|that|which|where|whose|given|such|let"
    r"|if|now|then|also|here|following|shown|shows|as|solid|figure|diagram|dimensions|labell?ed"
    r"|those|lengths?|size|long|points?|vertex|apex|edge|each|respectively|horizontal|there|side"
    r"|stands?|known|it|skew|lines?"
    rf"|suppose|consider|(?-i:{POINT})",
    re.IGNORECASE,
)


def read(diagram: Diagram | None, passage: Passage, budget: Budget) -> Problem | None:
    """The problem that a passage states of a lettered solid, or None if it has no such solid."""
    is_lettered = re.search(rf"(?<![\w'])(?:{POINT}){{2}}", passage.text) or (
        diagram and any(tie.measure == "segment" for tie in diagram.dimensions)
    )
    if not is_lettered or not why_solid(diagram, passage.text):
        return None
    reader = _Reader(passage)
    seen = drawn_sketch(diagram, reader.taken) if diagram else None
    for drawn in [seen, None] if seen else [None]:  # its letters may be misread
        with suppress(NoSuchSolid):
            sketch = reader.solid(drawn and drawn[0])
            break
    else:
        return None
    budget.check(len(passage.text))
    reader.read(sketch)
    labels = drawn[1] if drawn else list(_unsaid(diagram, reader.amounts))
    problem = _problem(sketch, passage, [*labels, *reader.unread()]) if sketch.goals else None
    return _of_ratios(problem, reader.ratios) if problem else None


def _of_ratios(problem: Problem, ratios: dict[Quantity, str]) -> Problem | None:
    """A problem that asks for the sine, cosine or tangent of some of its angles."""
    goals = {goal.value: goal for goal in problem.goals}
    if not ratios.keys() <= goals.keys():
        return None
    for angle, ratio in ratios.items():
        goals[angle] = Goal(f"the {RATIOS[ratio]} of {words_for(angle)}", apply(ratio, angle))
    return replace(problem, goals=tuple(goals.values()))


def _unsaid(diagram: Diagram | None, amounts: dict[int, Amount]) -> Iterator[Unread]:
    """The measures of a picture that was not made out, unless the question gives them too."""
    said = {constant(amount.value) for amount in amounts.values()}
    for symbol in measures_in(diagram.symbols if diagram else ()):
        if not (amount := amount_of(symbol.text)) or constant(amount.value) not in said:
            yield Unread(symbol.text, "is tied to no edge", element=symbol.id)


class _Reader:
    """Blanks the text as it reads it. Amounts and measures are first put in signs for them."""

    def __init__(self, passage: Passage) -> None:
        self._passage, self._text = passage, re.sub(f"[{AMOUNT}{_MEASURE}]", "@", passage.text)
        self.taken = set(points_in(" ".join(re.findall(r"\b[A-Z][A-Z\d']*(?![a-z])", self._text))))
        self.amounts: dict[int, Amount] = {}
        self.ratios: dict[Quantity, str] = {}  # the angles whose sine, say, is asked for
        self._measures: dict[int, Quantity] = {}
        for start in re.finditer(r"(?<![\w'.])[\d√(]", passage.text):
            if self._text[start.start()] != AMOUNT and (
                found := quantity_at(passage.text, start.start())
            ):
                self.amounts[found.start] = found
                self._put(AMOUNT, found.start, found.end)

    def _put(self, sign: str, start: int, end: int) -> None:
        self._text = self._text[:start] + sign * (end - start) + self._text[end:]

    def _take(self, match: re.Match[str]) -> None:
        self._text = blanked(self._text, *match.span())

    def solid(self, drawn: Sketch | None) -> Sketch:
        """The one solid that the words name, which is the drawn one if there is such."""
        nouns = list(_SOLID.finditer(self._text))
        words = {word for noun in nouns for word in re.findall("[a-z]+", noun[0].lower())}
        is_pointed = not words.isdisjoint(("pyramid", "tetrahedron"))
        if is_pointed and words & {"cube", "cuboid", "box", "prism"} or not (nouns or drawn):
            raise NoSuchSolid
        names = [
            m
            for m in _NAME.finditer(self._text)
            if len(points_in(m[0])) > 4 or "-" in m[0] or "tetrahedron" in words
        ]
        sketch = drawn or self._named(names, is_pointed)
        is_other = any(set(points_in(name[0])) != {*sketch.base, *sketch.top} for name in names)
        if is_other or nouns and is_pointed != (len(sketch.top) == 1):
            raise NoSuchSolid
        _qualify(sketch, words)
        for match in (*nouns, *names):
            self._take(match)
        return sketch

    def _named(self, names: list[re.Match[str]], is_pointed: bool) -> Sketch:
        if not names or len(set(points := points_in(names[0][0]))) < len(points):
            raise NoSuchSolid
        kind: Kind = "pyramid" if is_pointed else "prism"
        if not is_pointed and (
            len(points) == 8 or len(points) == 6 and re.search("[-.'1]", names[0][0])
        ):
            half = len(points) // 2
            sketch = Sketch(kind, points[:half], points[half:], self.taken)
            if names[0][0].isalpha():
                sketch.assumptions.append(
                    f"{points[half]} is directly above {points[0]}, and so on round."
                )
            return sketch
        if not is_pointed or len(points) > 5:
            raise NoSuchSolid
        hints = [
            [m[1] or m[2]] if not m[3] else set(points) - set(points_in(m[3]))
            for m in _APEX.finditer(self._text)
        ]
        apex = next((p for hint in hints for p in hint if p in points and len(hint) == 1), "")
        if not apex and "".join(points) in "ABCDEFGH" and len(points) == 5:
            raise NoSuchSolid  # either end may be the apex
        apex = apex or (points[-1] if points[0] == "A" and "-" not in names[0][0] else points[0])
        return Sketch(kind, tuple(p for p in points if p != apex), (apex,), self.taken)

    def read(self, sketch: Sketch) -> None:
        """Read how the solid is built, then its measures, then what is said and asked of them."""
        for match in phrases.INCLINED.finditer(self._text):
            with suppress(NoSuchSolid):
                angle = phrases.inclination(sketch, match[1], match[3])
                if match[2][0] == AMOUNT:
                    span = self._passage.span(*match.span())
                    sketch.stated.append(Stated(angle, self.amounts[match.start(2)], span))
                else:
                    sketch.letters[match[2]] = angle
                self._take(match)
        above = list(phrases.ABOVE.finditer(self._text))  # it may hold the base's shape
        for pattern, meaning in phrases.STRUCTURE:
            for match in pattern.finditer(self._text):
                with suppress(NoSuchSolid):
                    meaning(sketch, *match.groups())
                    self._take(match)
        for match in above or list(phrases.ABOVE.finditer(self._text)):
            with suppress(NoSuchSolid):
                height = self.amounts.get(match.start(3))
                phrases.place_top(sketch, match, height, self._passage.span(*match.span()))
                self._take(match)
        for match in compiled(r"base,? (<face>)").finditer(self._text):
            if set(points_in(match[1])) == set(sketch.base) and not re.search(
                r"(?:and|between|makes +with|to|of) +(?:the +)?$", self._text[: match.start()]
            ):
                self._take(match)
        for pattern, measure in phrases.MEASURES:
            for match in pattern.finditer(self._text):
                with suppress(NoSuchSolid):
                    self._measures[match.start()] = measure(sketch, *match.groups())
                    self._put(_MEASURE, *match.span())
        self._read_statements(sketch)
        asked_from = max((m.end() for m in re.finditer(r"[.?] +\w", self._text)), default=1) - 1
        for match in _RATIO.finditer(self._text, asked_from):
            for angle in [one for one in self._within(match) if not SPATIAL[one.kind][1]]:
                self.ratios[angle] = match[1][:3].lower()
                self._text = blanked(self._text, *match.span(1))
        for match in _COMPLETED.finditer(self._text):
            sketch.goals += self._within(match)
            self._text = blanked(self._text, match.end(1), match.end())
            for word in _ASKING.finditer(self._text, *match.span()):
                self._take(word)
        for match in _ASKED.finditer(self._text):
            letters = compiled("<letter>").findall(match[1])
            measures = self._within(match)
            if len(letters) == len(measures) == 1 and re.search(rf"{letters[0]} *,", match[1]):
                letters = []  # the measure says what the letter is
            sketch.goals += [*measures, *letters]
            for word in _ASKING.finditer(self._text, *match.span()):
                self._take(word)

    def _within(self, match: re.Match[str]) -> list[Quantity]:
        return [
            self._measures[at] for at in sorted(self._measures) if match.start() <= at < match.end()
        ]

    def _read_statements(self, sketch: Sketch) -> None:
        for match in _BY.finditer(self._text):
            if not match[3] and len(sketch.base) == 4 and sketch.shape == "square":
                for n in (1, 2):
                    side = spatial("distance", sketch.base[n - 1 : n + 1])
                    sketch.stated.append(
                        Stated(
                            side, self.amounts[match.start(n)], self._passage.span(*match.span())
                        )
                    )
                self._take(match)
        for match in _STATEMENT.finditer(self._text):
            for measure in self._within(match):
                if match[2]:
                    sketch.letters[match[2]] = measure
                else:
                    value = self.amounts[match.start(1)]
                    sketch.stated.append(Stated(measure, value, self._passage.span(*match.span())))
            self._take(match)
        for match in _EQUAL.finditer(self._text):
            first, *others = self._within(match)
            sketch.stated += [
                Stated(first, one, self._passage.span(*match.span())) for one in others
            ]
            self._take(match)

    def unread(self) -> Iterator[Unread]:
        """Each sentence's stretch of words that nothing used."""
        for sentence in re.finditer(r"[^.?!]+", self._text):
            words = re.compile(r"[^\s,;:()]+").finditer(self._text, *sentence.span())
            if left := [word for word in words if not _FILLERS.fullmatch(word[0])]:
                yield self._passage.unread(left[0].start(), left[-1].end())


def _qualify(sketch: Sketch, words: set[str]) -> None:
    """Take in what the solid's noun and its adjectives say."""
    is_four = len(sketch.base) == 4
    if words & (
        {"triangular", "tetrahedron"}
        if is_four
        else {"square", "rectangular", "cube", "cuboid", "box"}
    ):
        raise NoSuchSolid
    if words & {"square", "cube", "regular"}:
        sketch.shape = "square" if is_four else "equilateral triangle"
    elif words & {"rectangular", "cuboid", "box"}:
        sketch.shape = "rectangle"
    if "cube" in words:
        sketch.kind = "cube"
    if {"regular", "tetrahedron"} <= words:
        sketch.kind = "regular tetrahedron"
    sketch.is_placed = bool(words & {"right", "regular"})


def _problem(sketch: Sketch, passage: Passage, unread: list[Unread]) -> Problem | None:
    stated = [one for one in sketch.stated if not phrases.take_right_angle(sketch, one)]
    units = [length_unit(s.value.unit or "") for s in stated if isinstance(s.value, Amount)]
    unit = next(filter(None, units), passage.instructions.labelled_in)
    goals = [sketch.letters.get(goal) if isinstance(goal, str) else goal for goal in sketch.goals]
    if sketch.kind == "pyramid" and not sketch.is_placed:
        if len(sketch.base) == 3 and sketch.shape != "equilateral triangle":
            return None
        sketch.assumptions.append(f"{sketch.top[0]} is directly above the centre of the base.")
    on_base = [one for one in stated if not {*sketch.top} & {*one.measure.names}]
    if (
        sketch.kind == "pyramid"
        and len(sketch.base) == 4
        and not sketch.shape
        and _is_one_side(sketch, on_base, stated)
    ):
        sketch.shape, sketch.confidence = "square", min(sketch.confidence, LIKELY)
        sketch.assumptions.append("The base is a square.")
    if len(sketch.base) == 4 and not sketch.shape:
        sketch.assumptions.append("The base is a rectangle.")
    givens, sentences = [], sketch.polyhedron().sentences
    for measure, value, span, elements, confidence in stated:
        if (right := _value(measure, value, unit)) is None:
            return None
        source: Source = "figure" if elements else "question"
        sure = min(confidence, sketch.confidence)
        givens.append(Given(Equation(measure, right), source, elements, span, sure))
        sentences.append(_sentence(measure, right, unit))
    if None in goals:
        return None
    return Problem(
        text=passage.typed,
        label=passage.label,
        polyhedron=sketch.polyhedron(),
        givens=tuple(givens),
        goals=tuple(Goal(words_for(goal), goal) for goal in dict.fromkeys(filter(None, goals))),
        instructions=passage.instructions,
        unread=tuple(unread),
        sentences=tuple(dict.fromkeys(sentences)),
        assumptions=tuple(sketch.assumptions),
        unit=unit,
    )


def _is_one_side(sketch: Sketch, on_base: list[Stated], stated: list[Stated]) -> bool:
    """Whether a picture gives one side of a base, and too little else for a rectangle."""
    sides = [{sketch.base[n - 1], sketch.base[n]} for n in range(len(sketch.base))]
    is_drawn = len(on_base) == 1 and bool(on_base[0].elements)
    return is_drawn and len(stated) == 2 and {*on_base[0].measure.names} in sides


def _value(measure: Quantity, value: Amount | Quantity, unit: str | None) -> Expr | None:
    """A value in the working unit, or None if the measure can't have it."""
    power = SPATIAL[measure.kind][1]
    if isinstance(value, Quantity):
        return value if SPATIAL[value.kind][1] == power else None
    if (size := constant(value.value)) is None or value.unit not in (None, *UNITS):
        return None
    wanted = unit_for(power, unit)
    if (
        value.unit
        and value.unit != wanted
        and (size := converted(size, value.unit, wanted or "")) is None
    ):
        return None
    return degrees(size) if not power else number(size)._replace(text=exact(size) or f"{size:.10g}")


def unit_for(power: int, length: str | None) -> str | None:
    """The unit of a measure that is some power of length. Power 0 is an angle."""
    return "°" if not power else length and length + ("", "²", "³")[power - 1]


def _sentence(measure: Quantity, value: Expr, unit: str | None) -> str:
    name, power = words_for(measure), SPATIAL[measure.kind][1]
    said = (
        words_for(value)
        if isinstance(value, Quantity)
        else f"{compact(value)} {power and unit_for(power, unit) or ''}"
    )
    return f"{name[0].upper()}{name[1:]} = {said.strip()}."
