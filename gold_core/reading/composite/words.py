"""A question as sentences of words, and a cursor that walks through them."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import wraps
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

from gold_core.algebra.expressions import constant
from gold_core.reading.composite.lexicon import LEXICON, LONGEST_ENTRY
from gold_core.reading.composite.rates import Rate, rate_at
from gold_core.text.plain import is_plain_word
from gold_core.text.quantities import Amount, quantity_at
from gold_core.text.units import SPELLINGS, UNIT

_NAME = r"(?:[A-Z](?:\d+|'+(?!s\b))?)+(?![a-z])"
_TITLE = r"(?:Mrs?|Ms|Dr)\."
_PIECE = re.compile(
    rf"{_TITLE}|[A-Z](?: [A-Z]\b(?!-| shaped))+|{_NAME}|[Ww]hat's"
    r"|\b[lmn]\d\b|'s\b|[A-Za-z]+|_+|[^\s\"]"
)
_HYPHEN = re.compile(r"(?<=[a-z]{2})-(?=[a-z]{3})|(?<=[A-Z])-(?=shaped)")
_SENTENCE = re.compile(r"(?:\b(?:Mrs?|Ms|Dr|Rs|sq|i\.e)\.|[^.?!;]|\.(?=\d)|(?<== )\?)+")
_PLAIN_UNIT = re.compile(r" (square )?units?\b")
_A_PART = re.compile(r"[Aa] (?:quarter|half) (?:of a )?circle")
_COUNTED_PARTS = re.compile(r"\w+(?= (?:quarter|half) circles)")
_UNIT = re.compile(
    rf"(?:(?<=many )|(?<=number of )|(?<=\( \) )|(?<=\(\) )|(?<=\( \))|(?<=_ ))"
    rf"(?:{UNIT}|(?P<plain>square units))"
)
# Things that are wire where a length is all that they have, or a shape is bent from them.
_ROD = r"(?:strip|stick|rod|bar|band|batten)s?\b"
_A_LENGTH = rf"\d[ -]?{UNIT}"
_AS_WIRE = re.compile(
    rf"{_A_LENGTH}[ -](?:long |of )?(?:[a-z]+ )?{_ROD}|{_ROD} (?:is|was) bent"
    rf"|{_ROD} (?:[a-z]+ ){{0,2}}\d*\.?\d*{_A_LENGTH}"
)
_OF_A_SHEET = re.compile(r"wid(?:e|th)|breadth|\d (?:[a-z]+ )?(?:by|\*|x) \d|(?:ular|square) strip")
_PROFILE = re.compile(r"[CEHILTUVZ]-([a-z]{3,})")  # an I-beam
_A_TOOL = re.compile(r"(?:cutting|folding|running|walking) (?!line|of\b|and\b)[a-z]{3}")
_BEFORE_A_NOUN = ("A ", " a ", "The ", " the ", " this ")
_ARTICLE_A = re.compile(
    r"(?<![a-z] )A +(?! |(?:is|and|has|are|lies|to)\b)(?:[a-z\d]|[A-Z][a-z]{2})"
)

Found = TypeVar("Found")
Arguments = ParamSpec("Arguments")


class Word(NamedTuple):
    """A word or a quantity, with its meaning as each kind of word that it can be.

    Beside the lexicon's kinds are NAME, NUMBER, COUNT, and OPEN for a plain word that it lacks.
    """

    text: str
    meanings: Mapping[str, str]
    start: int
    end: int
    amount: Amount | None = None
    rate: Rate | None = None

    @property
    def rates(self) -> list[Rate]:
        """Its rate, and the price that goes with that."""
        return [rate for rate in (self.rate, self.rate and self.rate.price) if rate]

    def is_(self, *kinds: str) -> bool:
        """Whether it can be one of some kinds."""
        return any(kind in self.meanings for kind in kinds)


def sentences(text: str) -> list[list[Word]]:
    """The sentences of a normalised text."""
    text = _HYPHEN.sub(" ", text)
    found = (list(_words(text, *match.span())) for match in _SENTENCE.finditer(text))
    return [words for words in found if any(word.text not in ("(", ")") for word in words)]


def words_in(text: str) -> list[Word]:
    """The words of all the sentences of a text."""
    return [word for sentence in sentences(text) for word in sentence]


def has(words: Iterable[Word], *kinds: str) -> bool:
    """Whether any word can be of one of some kinds."""
    return any(word.is_(*kinds) for word in words)


def unit_in(words: Iterable[Word]) -> str | None:
    """The unit that a question names for its answer."""
    return next((word.meanings["UNIT"] for word in words if word.is_("UNIT")), None)


def _words(text: str, start: int, end: int) -> Iterator[Word]:
    while pieces := list(_PIECE.finditer(text, start, end))[:LONGEST_ENTRY]:
        if rate := rate_at(text, pieces[0].start()):
            yield Word("", {"RATE": ""}, pieces[0].start(), start := rate.end, rate=rate)
            continue
        if unit := _UNIT.match(text, pieces[0].start()):
            sign = "unit²" if unit["plain"] else SPELLINGS[unit[0]].sign
            yield Word(unit[0], {"UNIT": sign}, unit.start(), start := unit.end())
            continue
        listed, amount = _listed(text, pieces), _amount(text, pieces[0].start())
        if amount and (not listed or amount.end >= listed.end):
            also = listed.meanings if listed and listed.end == amount.end else {}
            word = _number(text, amount, also)
        else:
            word = listed or _unlisted(pieces[0])
        if _A_TOOL.match(text, word.start) and text.endswith(_BEFORE_A_NOUN, 0, word.start):
            word = word._replace(meanings={"OPEN": word.text})
        elif (
            re.fullmatch(_ROD, word.text) and _AS_WIRE.search(text) and not _OF_A_SHEET.search(text)
        ):
            word = word._replace(meanings={"WIRE": "wire"})
        start = word.end
        yield word


def _listed(text: str, pieces: list[re.Match[str]]) -> Word | None:
    first = pieces[0]
    if first[0].isupper() and not _ARTICLE_A.match(text, first.start()):
        return _shaped(pieces)
    for size in range(1 if _A_PART.match(text, first.start()) else len(pieces), 0, -1):
        words = tuple(piece[0].lower()[:1] + piece[0][1:].strip("_") for piece in pieces[:size])
        is_name = any(piece[0].isupper() for piece in pieces[1:size])
        if not is_name and (meanings := LEXICON.get(words)):
            return Word(" ".join(words), meanings, first.start(), pieces[size - 1].end())
    return _shaped(pieces)


def _shaped(pieces: list[re.Match[str]]) -> Word | None:
    """`L shaped` and `leaf shaped` only say what the drawing shows."""
    if pieces[1:] and pieces[1][0] in ("shaped", "pointed", "sided") and pieces[0][0].isalpha():
        return Word("shaped", {"PLAIN": ""}, pieces[0].start(), pieces[1].end())
    if profile := _PROFILE.match(pieces[0].string, pieces[0].start()):
        return Word(profile[1], {"OPEN": profile[1]}, *profile.span())
    return None


def _amount(text: str, at: int) -> Amount | None:
    if _A_PART.match(text, at):
        return None
    counted = _COUNTED_PARTS.match(text, at)
    amount = quantity_at(text[: counted.end()] if counted else text, at)
    if amount and not amount.unit and (unit := _PLAIN_UNIT.match(text, amount.end)):
        return amount._replace(unit="unit²" if unit[1] else "unit", end=unit.end())
    return amount


def _number(text: str, amount: Amount, also: Mapping[str, str]) -> Word:
    meanings, value = {**also, "NUMBER": ""}, constant(amount.value) or 0.0
    if not amount.unit and value.is_integer() and value > 0:
        meanings["COUNT"] = str(int(value))
    return Word(text[amount.start : amount.end].lower(), meanings, amount.start, amount.end, amount)


def _unlisted(piece: re.Match[str]) -> Word:
    text = piece[0][:1] + piece[0][1:].removesuffix(".")
    if text.isupper():
        return Word(name := text.replace(" ", ""), {"NAME": name}, *piece.span())
    is_open = len(text) > 1 and is_plain_word(text.lower())
    return Word(text.lower(), {"OPEN": text.lower()} if is_open else {}, *piece.span())


class Cursor:
    """A place among the words of a sentence."""

    def __init__(self, words: list[Word], at: int = 0) -> None:
        self.words, self.at = words, at

    def peek(self, ahead: int = 0) -> Word:
        """A word that is not yet taken. Past either end there is a BREAK."""
        at = self.at + ahead
        return self.words[at] if 0 <= at < len(self.words) else Word("", {"BREAK": ""}, 0, 0)

    def take(self, kind: str) -> str | None:
        """The meaning of the next word, which is passed, if it can be of a kind."""
        meaning = self.peek().meanings.get(kind)
        self.at += meaning is not None and not self.is_done
        return meaning

    def skip(self, *texts: str) -> bool:
        """Pass the next word if it is one of some."""
        is_one = self.peek().text in texts
        self.at += is_one
        return is_one

    def skip_all(self, *kinds: str) -> None:
        """Pass the words that can be of some kinds."""
        while not self.is_done and self.peek().is_(*kinds):
            self.at += 1

    @property
    def is_done(self) -> bool:
        """Whether no word is left."""
        return self.at >= len(self.words)


def attempt(
    rule: Callable[Concatenate[Cursor, Arguments], Found | None],
) -> Callable[Concatenate[Cursor, Arguments], Found | None]:
    """A rule of grammar that leaves the cursor where it was, unless it finds something."""

    @wraps(rule)
    def tried(cursor: Cursor, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Found | None:
        start = cursor.at
        if not (found := rule(cursor, *args, **kwargs)):
            cursor.at = start
        return found

    return tried
