"""A passage as words, each with its sense."""

import re
from functools import lru_cache
from itertools import groupby, pairwise, takewhile

from gold_core.algebra.expressions import number
from gold_core.reading.things.amounts import amount_at
from gold_core.reading.things.everyday import is_everyday, is_mere_story
from gold_core.reading.things.homographs import settle_senses
from gold_core.reading.things.lexicon import SENSES, Sense
from gold_core.reading.things.word import Per, Word
from gold_core.text.units import SPELLINGS, UNIT, UNITS

_PIECE = re.compile(r"'s\b|[A-Za-zÀ-ÖØ-öø-ÿ]+|\d+(?:st|nd|rd|th)\b|\( *\)|_{2,}|\S")
_UNIT = re.compile(UNIT)
# A unit's sign in brackets, after the instruction that named it.
_ECHO = re.compile(rf"(?<=  )\({UNIT}\)")
_ONE_OF_A_SIZE = re.compile(r"(?:gallon|lit[re]{2}) (?:can|tin|bottle|jug|bucket)s")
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
_TITLES = ("mr", "mrs", "ms", "dr", "mt", "st")
_ABBREVIATIONS = ("csa", "tsa", "lsa", "tv", "cd", "dvd", "rpm", "vat", "gst")
_QUOTES = ('"', "“", "”")
_MADE_WITH = {"fill": "filling", "full": "filling", "cover": "covering", "enclose": "edging"}
_TOLD_BY = {
    "person": ("wants", "decides", "wishes", "intends", "buys", "notices", "estimates", "orders"),
    "animal": ("is tethered", "is tied", "is chained"),
    "liquid": ("is stored", "is pumped"),
}
_LONGEST_HEADING = 7
_NOT_IN_A_HEADING = ("stop", "comma", "bracket", "amount", "be", "have", "ask", "how", "letter")
_IRREGULAR: tuple[str, ...] = (
    "radii",
    "coats",
    "feet",
    "men",
    "women",
    "people",
    "children",
    "rhombi",
    "trapezia",
)
_IRREGULAR += ("straights", "rays", "vertical angles", "lines of sight")


def words_of(text: str) -> list[Word]:
    """The words of a normalised text, ending with a stop."""
    return [Word(**vars(word)) for word in _words_of(text)]


@lru_cache(maxsize=64)
def _words_of(text: str) -> list[Word]:
    words: list[Word] = []
    at = 0
    while piece := _PIECE.search(text, at):
        at, before = piece.start(), words[-1] if words else None
        if piece[0] == "-" and text[at - 1 : at].isalnum() and text[at + 1 : at + 2].isalpha():
            at += 1
            continue
        words.append(amount_at(text, at, before) or _lexical(text, piece, before))
        if words[-1].text.lower() == "rpm":
            words[-1].kind, words[-1].value, words[-1].is_plural = "measure", "turns", True
            words.append(Word("per", "", "per minute", at, words[-1].end))
        at = words[-1].end
    words += [Word("stop", ".", "", len(text), len(text)) for _ in range(_LOOKAHEAD)]
    words = _without_heading(settle_senses([word for word in words if word.text not in _QUOTES]))
    _learn_materials(words)
    _learn_roles(words)
    _price_one_unit(words)
    _minutes_of_arc(words)
    words = _with_rates_joined(words)
    sentence = 0
    for n, word in enumerate(words):
        word.at, word.sentence = n, sentence
        sentence += word.kind == "stop"
    return words


def _learn_materials(words: list[Word]) -> None:
    """An unknown noun takes its role from `filled with`, `covered with` or `2 litres of`."""
    for n, (verb, link) in enumerate(pairwise(words)):
        is_poured = verb.unit in ("L", "mL", "gal") and link.is_("of")
        is_linked = link.is_("of") or link.text == "with"
        role = "liquid" if is_poured else _MADE_WITH.get(verb.value) if is_linked else None
        name = list(takewhile(lambda word: word.is_("unknown", "plain"), words[n + 2 : n + 4]))
        if role and name and name[-1].is_("unknown") and is_mere_story(noun := name[-1].text):
            for word in words:
                if word.text == noun and not word.is_plural and not is_everyday(noun):
                    word.kind, word.value = "noun", role


def _learn_roles(words: list[Word]) -> None:
    """What wants or buys is a person, what is tethered an animal, and what is stored a liquid."""
    for noun, verb, after in zip(words, words[1:], words[2:], strict=False):
        told = verb.text if not verb.is_("be") else f"is {after.text}"
        role = next((role for role, verbs in _TOLD_BY.items() if told in verbs), None)
        is_grazing = any(word.text.startswith(("graz", "reach", "roam")) for word in words)
        if role and noun.is_("unknown") and (role != "animal" or is_grazing):
            for word in [w for w in words if w.text.lower() == noun.text.lower()]:
                word.kind, word.value = "noun", role
                word.is_plural &= role != "liquid"


def _minutes_of_arc(words: list[Word]) -> None:
    """`an angle of 7 minutes` is 7/60 of a degree."""
    for angle, link, size in zip(words, words[1:], words[2:], strict=False):
        if angle.is_("measure:angle") and link.is_("of", "be") and size.unit == "min" and size.size:
            size.number, size.unit = number(size.size / 60), "°"


def _price_one_unit(words: list[Word]) -> None:
    """In a sentence with one price, `1 m²` or `one cubic yard` is what it is the price of."""
    for _, sentence in groupby(words, lambda word: word.is_("stop")):
        amounts = [word for word in sentence if word.is_("amount") and word.unit and not word.per]
        ones = [w for w in amounts if w.size == 1 and (w.unit or "").endswith(("²", "³"))]
        prices = [word for word in amounts if word.unit not in (*UNITS, "%")]
        if len(amounts) == 2 and ones and prices:
            prices[0].per = Per(1, ones[0].unit or "")
            ones[0].kind, ones[0].value, ones[0].number, ones[0].unit = "it", "it", None, None


def _with_rates_joined(words: list[Word]) -> list[Word]:
    """`per square metre` belongs to the one price, mass or volume that its clause has."""
    for n, word in enumerate(words):
        if word.kind != "per":
            continue
        start = max((k for k in range(n) if words[k].is_("stop", "comma")), default=0)
        end = next(k for k in range(n, len(words)) if words[k].is_("stop", "comma"))
        tops = list(filter(_can_be_a_rate, words[start:end]))
        if len(tops) == 1:
            tops[0].per = word.per
            return _with_rates_joined(words[:n] + words[n + 1 :])
        if word.per and UNITS[word.per.unit].dimension == "time":
            word.per = None
    return words


def _can_be_a_rate(word: Word) -> bool:
    if not word.is_("amount") or not word.unit or word.per:
        return False
    return word.unit not in UNITS or UNITS[word.unit].dimension in ("mass", "volume", "time")


def _without_heading(words: list[Word]) -> list[Word]:
    """A heading runs into the first sentence: `Golf ball A golf ball has`."""
    start = next((n for n, word in enumerate(words) if not word.is_("stop")), 0)
    for n, word in enumerate(words[start + 1 : start + _LONGEST_HEADING], start + 1):
        if words[n - 1].is_(*_NOT_IN_A_HEADING):
            break
        is_opening = word.is_("det", "how", "ask", "filler:if") and word.text.istitle()
        if is_opening or _opens_a_sentence(word, words[n + 1], words[n - 1]):
            return words[n:]
    return words


def _opens_a_sentence(name: Word, verb: Word, before: Word) -> bool:
    """Whether a name and its verb follow a noun in lower case, which no sentence would allow."""
    is_after_noun = before.is_("noun", "unknown") and before.text.islower()
    is_after_noun &= not before.plays("person")
    return name.is_("name") and is_after_noun and verb.is_("story", "have")


def _lexical(text: str, piece: re.Match[str], before: Word | None) -> Word:
    at, spelt = piece.start(), piece[0]
    if unit := _unit_at(text, at, before):
        return unit
    if spelt in _PUNCTUATION or spelt[0] in "(_":
        is_title = spelt == "." and before and before.text.lower() in _TITLES
        kind = "bracket" if is_title else _PUNCTUATION.get(spelt, "blank")
        return Word(kind, spelt, spelt, at, piece.end())
    if re.fullmatch(r"[A-Z]{2,}", spelt) and spelt.lower() not in _ABBREVIATIONS:
        return Word("points", spelt, spelt, at, piece.end())
    if known := _known(text, piece):
        return known
    if len(spelt) == 1:
        kind = "letter" if spelt.isalpha() else "symbol"
        return Word(kind, spelt, spelt, at, piece.end())
    is_plural = bool(re.search("[^su]s$", spelt))
    kind = "name" if spelt[0].isupper() and not is_plural else "unknown"
    return Word(kind, "", spelt, at, piece.end(), is_plural)


def _unit_at(text: str, at: int, before: Word | None) -> Word | None:
    """A unit with no number: `how many litres`, `the number of metres`."""
    if echo := _ECHO.match(text, at):
        return Word("filler", "so", echo[0], at, echo.end())
    if before and before.is_("prep:in") and (density := _DENSITY.match(text, at)):
        return Word("density", density[0].replace("^3", "³"), density[0], at, density.end())
    if not before or not (unit := _UNIT.match(text, at)):
        return None
    is_asked = before.is_("many", "blank", "measure:number") or before.text == "more"
    if not is_asked and not (before.is_("of") and len(unit[0]) > 2):
        return None
    word = Word("unit", "", unit[0], at, unit.end(), unit=SPELLINGS[unit[0]].sign)
    if _ONE_OF_A_SIZE.match(text, at):
        word.kind, word.number = "amount", number(1)
    return word


def _known(text: str, piece: re.Match[str]) -> Word | None:
    """The longest phrase of the lexicon that starts with a piece."""
    at, parts, ends = piece.start(), [piece[0].lower()], [piece.end()]
    while len(parts) < _LONGEST and (following := _NEXT.match(text, ends[-1])):
        parts.append(following[1].lower())
        ends.append(following.end())
    for count in range(len(parts), 0, -1):
        phrase, end = " ".join(parts[:count]), ends[count - 1]
        if found := _sense(phrase):
            sense, singular = found
            word = Word(*sense, text[at:end], at, end, singular != phrase or phrase in _IRREGULAR)
            if sense.kind in ("noun", "shape"):
                word.text = singular if singular.isalpha() or " " in singular else sense.value
            return word
    return None


def _sense(phrase: str) -> tuple[Sense, str] | None:
    if phrase in SENSES:
        return SENSES[phrase], phrase
    singulars = [phrase.removesuffix("s"), phrase.removesuffix("es")]
    for singular in singulars + [phrase[:-3] + "y"] * phrase.endswith("ies"):
        if (sense := SENSES.get(singular)) and sense.kind in ("noun", "shape", "measure"):
            return sense, singular
    return None
