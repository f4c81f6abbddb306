"""Every token that can start at an offset. The grammar chooses, as between `A` and `a`."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from gold_core.algebra.expressions import Expr, constant, number, quantities
from gold_core.problem.coordinates import X, Y
from gold_core.reading.coordinates.arithmetic import POINT, expression_at
from gold_core.reading.coordinates.lexicon import LEXICON, NO_NAMES
from gold_core.reading.coordinates.remarks import without_a_map_scale, without_remarks
from gold_core.text.grammar import NotUnderstood
from gold_core.text.harmless import is_story
from gold_core.text.plain import CHANGES
from gold_core.text.quantities import quantity_at
from gold_core.text.question import Passage
from gold_core.text.units import METRES, SPELLINGS, UNIT, UNITS

WORD = re.compile(r"\s*(?:(?<=\w)-\s*(?=[A-Za-z]))?([A-Za-z]+|'s\b|\d+(?:st|nd|rd|th)?|_+|\S)")
_NAMES = re.compile(
    rf"(?:{POINT})+(?![A-Za-z\d]|'(?!s\b)| ?[+*/^])|[a-w]\d?(?![A-Za-z\d]| ?[-+*/^])"
)
_UNIT = re.compile(
    rf" ?(?P<speed>(?P<length>{UNIT}) ?(?:/|per |an ) ?(?P<time>{UNIT})|knots?\b|mph\b|km?ph\b)"
    rf"| ?(?P<units>(?:sq(?:uare|\.)? ?)?(?:unit|square|(?:city )?block|space)s?"
    r"(?: lengths?|\^2| squared)?\b)"
    rf"|(?: |(?=°))(?P<unit>{UNIT})"
)
_SPEEDS = {"knot": ("nmi", 1.0), "mph": ("mi", 1.0), "kph": ("km", 1.0), "kmph": ("km", 1.0)}
_SEMICOLON_PAIR = re.compile(r"\((?:[^();]|\([^();]*\)){1,16};(?:[^();]|\([^();]*\)){1,16}\)")
_QUADRANT_BEARING = re.compile(
    r"(N|S|(?i:north|south)) ?(\d+(?:\.\d+)?|\([\d+/]+\)) ?(?:°|degrees)? ?(E|W|(?i:east|west))\b"
)
_AFTER_A_SETTING = re.compile(
    r"(?: x[Oo]y)?(?: (?:measured|marked)(?=  )"  # its unit is taken
    r"| (?:laid out|drawn|plotted|placed)(?= (?:in|on) ))?"
)
_BLANK_WITH_UNITS = re.compile(r"(?:_+|\( ?\)) ?(?:sq(?:uare|\.)? ?)?units?\b")
_BARE_UNIT = re.compile(UNIT)
_PLACED = re.compile(
    r"\b(?:[Tt]he|[Aa]n?|his|her) ((?:[A-Za-z]+ )??[a-z]+)(?: is(?: [a-z]+ed)?| [a-z]+ed)? at \("
    r"|\bthe two ([a-z]+s)\b|\b(?:[Tt]he|[Aa]n?)(?: [A-Za-z]+){0,2} ([a-z]+er) (?=[a-z]+s\b)"
)
_COMPARATIVE = re.compile("(?:short|long|wid|narrow|low|high|quart)er")
_OF_SOMEWHERE = re.compile(r" of (?:an?|the|[A-Z][a-z]+'s)((?: [A-Za-z]+){1,3})(?=,)")
_IN_UNITS = re.compile(r" ?\(in (?:sq(?:uare|\.)? ?)?(?:units| +)\)| ?in sq\.? {5,}")
_HOW_MANY = re.compile(rf"[Hh]ow many ({UNIT})")
_OFF_COMPASS = re.compile(
    r"(\d+(?:\.\d+)?) ?(?:°|degrees) (?:to the )?(north|south|east|west) of (?:due )?"
    r"(north|south|east|west)\b",
    re.IGNORECASE,
)
_TRUE_BEARING = re.compile(r"([0-3]?\d?\d(?:\.\d+)?)(?:T\b| ?° ?(?:T\b|\(T\)|[Tt]rue\b))")
_COMPASS = {"n": 0, "e": 90, "s": 180, "w": 270}
_ABBREVIATIONS = {"NE": 45, "SE": 135, "SW": 225, "NW": 315, "N": 0, "E": 90, "S": 180, "W": 270}
_QUADRANTS = {"I": "1", "II": "2", "III": "3", "IV": "4"}
_LONGEST = max(map(len, LEXICON))


class Token(NamedTuple):
    """A word of the lexicon with its meaning as `value`, or something that is spelt out.

    Those are `names`, `pair`, `vector`, `rule`, `equation`, `ratio`, `amount`, `speed`, `heading`
    (a compass bearing in degrees), and `word`, which may name a place.
    """

    kind: str
    value: Any
    end: int
    unit: str | None = None


class Tokens:
    """The tokens of a passage."""

    def __init__(self, passage: Passage) -> None:
        self.text = re.sub("∠", lambda sign: _as_typed(passage, sign), passage.text)
        self.text = _SEMICOLON_PAIR.sub(_with_a_comma, self.text)
        self.text, self.map_scale = without_a_map_scale(self.text)
        self.text, seconds = without_remarks(self.text)
        self.elapsed = number(seconds) if seconds else None
        self.asked_unit = passage.instructions.unit
        self._nouns = _used_as_nouns(self.text)
        self._found: dict[int, list[Token]] = {}

    def at(self, offset: int) -> list[Token]:
        """What can come next, the longest first."""
        if offset not in self._found:
            tokens = list(self._words(offset))
            if word := WORD.match(self.text, offset):
                with suppress(NotUnderstood):
                    tokens += self._spelt(word.start(1))
            self._found[offset] = sorted(tokens, key=lambda token: -token.end)
            for end in self.asides(offset):
                self._found[offset] += self.at(end)
        return self._found[offset]

    def asides(self, offset: int) -> Iterator[int]:
        """The ends of phrases that may stand anywhere, such as `on the coordinate plane`."""
        if bracketed := _IN_UNITS.match(self.text, offset):
            yield bracketed.end()
        for first in self._words(offset):
            if (first.kind, first.value) == ("link", ","):
                for order in (t for t in self._words(first.end) if t.value == "ordered"):
                    if re.search(r"\b(?:lie|are)$", self.text[:offset]):  # as they are named
                        yield from (t.end for t in self._words(order.end) if t.value == ",")
                closing = (
                    t for end in (first.end, *self.asides(first.end)) for t in self._words(end)
                )
                yield from (token.end for token in closing if token.value == ",")
            if first.kind == "remark" or (first.kind, first.value) == ("link", "aside"):
                yield first.end
            elif first.kind == "preposition" and first.value in ("in", "on"):
                articles = [t.end for t in self._words(first.end) if t.value in ("a", "the")]
                articles += [
                    t.end
                    for end in articles
                    for t in self._words(end)
                    if t.kind == "word" or t.value == "plain"
                ]
                for token in (t for end in (*articles, first.end) for t in self._words(end)):
                    if token.kind == "setting":
                        named = _AFTER_A_SETTING.match(self.text, token.end)
                        yield named.end() if named else token.end
                        whose = _OF_SOMEWHERE.match(self.text, token.end)
                        yield from [whose.end()] if whose and is_story(whose[1]) else ()

    def _words(self, offset: int) -> Iterator[Token]:
        words: tuple[str, ...] = ()
        while len(words) < _LONGEST and (word := WORD.match(self.text, offset)):
            words, offset = (*words, word[1].lower()), word.end()
            for kind, meaning in LEXICON.get(words, ()):
                yield Token(kind, meaning, offset)
            if not words[1:]:
                yield from _lone_word(word[1], offset)
                yield from [Token("word", word[1], offset)] * (words[0] in self._nouns)

    def _spelt(self, at: int) -> Iterator[Token]:
        text = self.text
        if names := _NAMES.match(text, at):
            yield Token("names", tuple(re.findall(rf"{POINT}|.+", names[0])), names.end())
        yield from _headings(text, at)
        if unit := _BARE_UNIT.match(text, at):
            yield Token("unit", SPELLINGS[unit[0]].sign, unit.end())
        if blank := _BLANK_WITH_UNITS.match(text, at):
            yield Token("link", "blank", blank.end())
        if asked := _HOW_MANY.match(text, at):
            yield Token("how many", "", asked.end(), SPELLINGS[asked[1]].sign)
        if pair := _pair(text, at, "(", ")"):
            yield Token("pair", *pair)
            arrow = re.compile(r" ?(?:→|↦|->|⟶|-->|to|rightarrow) ?").match(text, pair[1])
            if pair[0] == (X, Y) and arrow and (image := _pair(text, arrow.end(), "(", ")")):
                yield Token("rule", *image)
        if vector := _pair(text, at, "<⟨〈", ">⟩〉"):
            yield Token("vector", *vector)
        for token in _amounts(text, at):
            yield token
            if token.kind == "amount" and not token.unit and "number line" in text:
                yield Token("pair", (token.value, number(0)), token.end)


def _with_a_comma(pair: re.Match[str]) -> str:
    """`(1,5; 2)` as `(1.5, 2)`."""
    return pair[0].replace(",", ".").replace(" ;", ", ").replace(";", ",")


def _as_typed(passage: Passage, sign: re.Match[str]) -> str:
    """Normalising takes `<` for an angle sign, which it is only before letters."""
    is_less = "<" in passage.typed[slice(*passage.span(*sign.span()))]
    return "<" if is_less and not sign.string[sign.end() : sign.end() + 1].isupper() else "∠"


def _used_as_nouns(text: str) -> set[str]:
    """Words such as `slide`, which could be verbs of change but stand where only a place can."""
    words = {word for found in _PLACED.findall(text) for word in "".join(found).lower().split()}
    return {
        word
        for word in words - NO_NAMES
        if not word.endswith(("ed", "ing")) and not _COMPARATIVE.fullmatch(word)
        if (entries := LEXICON.get((word,), [])) or CHANGES.match(word)
        if all(kind in ("move", "travel", "verb", "act") for kind, _ in entries)
    }


def _lone_word(word: str, end: int) -> Iterator[Token]:
    if word[0] == "_":
        yield Token("link", "blank", end)
    elif word in _QUADRANTS:
        yield Token("roman", _QUADRANTS[word], end)
    elif word in _ABBREVIATIONS:
        yield Token("initials", _ABBREVIATIONS[word], end)
    elif word[1:] and word.isalpha() and not word.isupper():
        entries = LEXICON.get((word.lower(),), [])
        is_place = any(kind.startswith("place") for kind, _ in entries)
        is_adverb = word.endswith("ly") and word.islower()
        if is_place or not (entries or is_adverb or word in NO_NAMES) and is_story(word):
            yield Token("word", word, end)


def _headings(text: str, at: int) -> Iterator[Token]:
    """`125°T`, `N30°E` and `30° east of north`."""
    if found := _TRUE_BEARING.match(text, at):
        yield Token("heading", number(float(found[1])), found.end())
    if found := _QUADRANT_BEARING.match(text, at):
        start, size, towards = found.groups()
    elif found := _OFF_COMPASS.match(text, at):
        size, towards, start = found.groups()
    else:
        return
    origin, target = _COMPASS[start[0].lower()], _COMPASS[towards[0].lower()]
    way = {90: 1, 270: -1}.get((target - origin) % 360)
    if way and (angle := expression_at(size, 0)) and (turn := constant(angle[0]) or 0) <= 90:
        yield Token("heading", number((origin + way * turn) % 360), found.end())


def _pair(text: str, at: int, opens: str, closes: str) -> tuple[tuple[Expr, Expr], int] | None:
    parts = []
    for signs in (opens, ","):
        sign = re.compile(rf" *[{signs}] *").match(text, at)
        if not sign or not (part := expression_at(text, sign.end())):
            return None
        parts.append(part[0])
        at = part[1]
    closing = re.compile(rf" *[{closes}]").match(text, at)
    return ((parts[0], parts[1]), closing.end()) if closing else None


def _amounts(text: str, at: int) -> Iterator[Token]:
    quantity = quantity_at(text, at)
    spelt = None if text[at] == "+" else expression_at(text, at)
    if quantity and quantity.unit in UNITS and UNITS[quantity.unit].dimension != "volume":
        yield Token("amount", quantity.value, quantity.end, quantity.unit)
    if not spelt and quantity and not quantity.unit:
        spelt = quantity.value, quantity.end
    if not spelt:
        return
    left, end = spelt
    if (
        "ratio" in text
        and (to := re.compile(r" to (\d+)\b(?!\.\d)").match(text, end))
        and constant(left)
    ):
        yield Token("ratio", (left, number(int(to[1]))), to.end())
    joint = re.compile(r" ?([=:]) ?").match(text, end)
    if joint and (right := expression_at(text, joint.end())):
        if joint[1] == ":":
            yield Token("ratio", (left, right[0]), right[1])
        elif {X, Y} & set(quantities(left, right[0])):
            yield Token("equation", (left, right[0]), right[1])
    if unit := _UNIT.match(text, end):
        yield from _with_unit(left, unit)
    if left[0] != "length" and not text[end : end + 1].isalpha():
        yield Token("amount", left, end)


def _with_unit(amount: Expr, unit: re.Match[str]) -> Iterator[Token]:
    if unit["units"]:
        yield Token("amount", amount, unit.end(), "units")
    elif unit["unit"]:
        if unit["unit"] != "in" and constant(amount) is None or unit["unit"] == "°":
            yield Token("amount", amount, unit.end(), SPELLINGS[unit["unit"]].sign)
    elif unit["length"]:
        length, time = SPELLINGS[unit["length"]], SPELLINGS[unit["time"]]
        if length.sign in METRES and time.dimension == "time":
            yield Token("speed", (amount, time.size), unit.end(), length.sign)
    else:
        sign, hours = _SPEEDS[unit["speed"].removesuffix("s")]
        yield Token("speed", (amount, hours * 3600), unit.end(), sign)
