"""A passage as words, each with its sense."""

import re

from gold_core.reading.things.amounts import amount_at
from gold_core.reading.things.homographs import settle_senses
from gold_core.reading.things.lexicon import SENSES, Sense
from gold_core.reading.things.word import Word
from gold_core.text.harmless import is_story
from gold_core.text.units import SPELLINGS, UNIT, UNITS

_PIECE = re.compile(r"'s\b|[A-Za-zÀ-ÖØ-öø-ÿ]+|\d+(?:st|nd|rd|th)\b|\( *\)|_{2,}|\S")
_UNIT = re.compile(UNIT)
# A unit's sign in brackets, after the instruction that named it.
_ECHO = re.compile(rf"(?<=  )\({UNIT}\)")
_DENSITY = re.compile(r"k?g/c?m\^3")
_NEXT = re.compile(r"[ -]([A-Za-z]+)")
_PUNCTUATION = {
    **dict.fromkeys(".?!;", "stop"),
    **dict.fromkeys(",:", "comma"),
    **dict.fromkeys("()\"“”'", "bracket"),
    "'s": "own",
}
_LONGEST = max(len(phrase.split()) for phrase in SENSES)
_LOOKAHEAD = 5  # stops that end the words, so that a rule may look past the last one
_IRREGULAR = ("radii", "coats", "feet", "men", "women", "people", "children", "rhombi", "trapezia")


def words_of(text: str) -> list[Word]:
    """The words of a normalised text, ending with a stop."""
    words: list[Word] = []
    at = 0
    while piece := _PIECE.search(text, at):
        at, before = piece.start(), words[-1] if words else None
        if piece[0] == "-" and text[at - 1 : at].isalnum() and text[at + 1 : at + 2].isalpha():
            at += 1
            continue
        words.append(amount_at(text, at, before) or _lexical(text, piece, before))
        at = words[-1].end
    words += [Word("stop", ".", "", len(text), len(text)) for _ in range(_LOOKAHEAD)]
    words = _without_heading(settle_senses(words))
    words = _with_rates_joined(words)
    sentence = 0
    for n, word in enumerate(words):
        word.at, word.sentence = n, sentence
        sentence += word.kind == "stop"
    return words


def _with_rates_joined(words: list[Word]) -> list[Word]:
    """`per square metre` belongs to the one price, mass or volume that its clause has."""
    for n, word in enumerate(words):
        if word.kind == "per":
            start = max((k for k in range(n) if words[k].is_("stop", "comma")), default=0)
            end = next(k for k in range(n, len(words)) if words[k].is_("stop", "comma"))
            tops = [
                w
                for w in words[start:end]
                if w.unit
                and w.kind == "amount"
                and not w.per
                and (w.unit not in UNITS or UNITS[w.unit].dimension in ("mass", "volume", "time"))
            ]
            if len(tops) == 1:
                tops[0].per = word.per
                return _with_rates_joined(words[:n] + words[n + 1 :])
            word.per = None
    return words


def _without_heading(words: list[Word]) -> list[Word]:
    """A heading runs into the first sentence: `Golf ball A golf ball has`."""
    start = next((n for n, word in enumerate(words) if not word.is_("stop")), 0)
    for n, word in enumerate(words[start + 1 : start + 5], start + 1):
        heading = words[start:n]
        if (
            word.is_("det")
            and word.text[0].isupper()
            and all(
                w.is_("name", "noun", "unknown", "story") and is_mere_story(w.text) for w in heading
            )
        ):
            return words[n:]
    return words


def is_mere_story(spelt: str) -> bool:
    """Whether a word that the lexicon lacks has no number, shape, measure or change in it."""
    return is_story(re.sub("[À-ÿ]", "e", spelt.lower()))


def _lexical(text: str, piece: re.Match[str], before: Word | None) -> Word:
    at, spelt = piece.start(), piece[0]
    if before and before.is_("prep:in") and (density := _DENSITY.match(text, at)):
        return Word("density", density[0].replace("^3", "³"), density[0], at, density.end())
    if echo := _ECHO.match(text, at):
        return Word("filler", "so", echo[0], at, echo.end())
    if spelt in _PUNCTUATION or spelt[0] in "(_":
        is_title = spelt == "." and before and before.text.lower() in ("mr", "mrs", "ms", "dr")
        kind = "bracket" if is_title else _PUNCTUATION.get(spelt, "blank")
        return Word(kind, spelt, spelt, at, piece.end())
    asks_unit = before and (
        before.is_("many", "blank", "measure:number") or before.text in ("of", "more")
    )
    if (
        asks_unit
        and (unit := _UNIT.match(text, at))
        and (len(unit[0]) > 2 or not (before and before.text == "of"))
    ):
        return Word("unit", "", unit[0], at, unit.end(), unit=SPELLINGS[unit[0]].sign)
    if re.fullmatch(r"[A-Z]{2,}", spelt) and spelt.lower() not in ("csa", "tsa", "lsa", "tv", "cd"):
        return Word("points", spelt, spelt, at, piece.end())
    parts, ends = [spelt.lower()], [piece.end()]
    while len(parts) < _LONGEST and (following := _NEXT.match(text, ends[-1])):
        parts.append(following[1].lower())
        ends.append(following.end())
    for count in range(len(parts), 0, -1):
        phrase, end = " ".join(parts[:count]), ends[count - 1]
        if found := _sense(phrase):
            sense, singular = found
            is_plural = singular != phrase or phrase in _IRREGULAR
            word = Word(*sense, text[at:end], at, end, is_plural)
            if sense.kind in ("noun", "shape"):
                word.text = singular if singular.isalpha() or " " in singular else sense.value
            return word
    if len(spelt) == 1:
        kind = "letter" if spelt.isalpha() else "symbol"
        return Word(kind, spelt, spelt, at, piece.end())
    is_plural = bool(re.search("[^su]s$", spelt))
    kind = "name" if spelt[0].isupper() and not is_plural else "unknown"
    return Word(kind, "", spelt, at, piece.end(), is_plural)


def _sense(phrase: str) -> tuple[Sense, str] | None:
    if phrase in SENSES:
        return SENSES[phrase], phrase
    for singular in (phrase.removesuffix("s"), phrase.removesuffix("es"), phrase[:-3] + "y"):
        is_plural = phrase.endswith("ies") or phrase.startswith(singular)
        if (
            is_plural
            and (sense := SENSES.get(singular))
            and sense.kind in ("noun", "shape", "measure")
        ):
            return sense, singular
    return None
