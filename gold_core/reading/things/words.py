"""A passage as words, each with its sense. A quantity with its unit is one word."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from gold_core.algebra.expressions import Expr, constant, divide, number, quantities
from gold_core.reading.things.lexicon import SENSES, Sense
from gold_core.text.grammar import NotUnderstood
from gold_core.text.harmless import is_story
from gold_core.text.quantities import quantity_at
from gold_core.text.units import SPELLINGS, UNIT, UNITS
from gold_core.text.values import parse_value

MONEY = {"$": "dollars? cents?", "£": "pence p", "€": "euros?", "₹": "rupees? paise", "¥": "yuan"}
_SMALL_CHANGE = re.compile("cents?|p.*")
_LETTER = "[a-zα-ορ-ω]"
_DIGITS = r"\d+(?:\.\d+)?"
_TERM = rf"(?:{_DIGITS} ?)?{_LETTER}(?![A-Za-z'])(?:\^\d)?(?:/\d+)?|{_DIGITS}(?:/\d+)?"
_SUM = rf"(?:{_TERM})(?: ?[-+] ?(?:{_TERM}))*"
_ALGEBRA = re.compile(rf"(?:\d*\( ?{_SUM} ?\)|{_SUM})(?: ?(?P<unit>{UNIT}))?")
_PRICE = re.compile(r"(?:[A-Z]{0,2}(?P<sign>[$£€₹¥])|(?P<rupee>Rs?\b\.?|Re\b\.?)|RM) ?(?=\d)")
_COINS = re.compile(rf" ?({'|'.join(' '.join(MONEY.values()).split())})\b")
_EACH = "per|an?|for (?:each|every|one|an?)|every|each"
_PER = re.compile(
    rf" ?(?:/ ?|(?:{_EACH}) )(?P<size>{_DIGITS}|hundred)? ?(?:linear )?(?P<unit>{UNIT})"
)
_EACH_UNIT = re.compile(rf"(?:per|(?:for |on )?(?:[Ee]ach|[Ee]very)) (?!second\b)(?P<unit>{UNIT})")
_SET_SQUARE = re.compile("30°?-60°?-90°?|45°?-45°?-90°?")
_RIGHT_ANGLE = re.compile(r"a right[ -]angle\b(?![ -]tri)")
_PROPORTION = re.compile(r"\d+(?:\.\d+)?(?: ?: ?\d+(?:\.\d+)?)+(?! ?(?:[cmk]?m)\b)")
_PIECE = re.compile(r"'s\b|[A-Za-zÀ-ÖØ-öø-ÿ]+|\d+(?:st|nd|rd|th)\b|\( *\)|_{2,}|\S")
_UNIT = re.compile(UNIT)
# A unit's sign in brackets, after the instruction that named it.
_ECHO = re.compile(rf"(?<=  )\({UNIT}\)")
_NEXT = re.compile(r"[ -]([A-Za-z]+)")
_PUNCTUATION = {
    **dict.fromkeys(".?!;", "stop"),
    **dict.fromkeys(",:", "comma"),
    **dict.fromkeys("()\"“”'", "bracket"),
    "'s": "own",
}
_CONTENT = ("noun", "shape", "shaped", "sort", "plain", "unknown", "amount", "measure", "qual")
_LONGEST = max(len(phrase.split()) for phrase in SENSES)
_LOOKAHEAD = 5  # stops that end the words, so that a rule may look past the last one
_IRREGULAR = ("radii", "feet", "men", "women", "people", "children", "rhombi", "trapezia")


class Per(NamedTuple):
    """The bottom of a rate: `100 m²` in `$5 per 100 m²`."""

    size: float
    unit: str


@dataclass(eq=False)
class Word:
    """A word or a fixed phrase. An `amount` has a `number`, and a `proportion` has `shares`."""

    kind: str
    value: str
    text: str
    start: int
    end: int
    is_plural: bool = False
    number: Expr | None = None
    unit: str | None = None
    per: Per | None = None
    shares: tuple[float, ...] = ()
    at: int = 0
    sentence: int = 0
    is_used: bool = False

    def is_(self, *senses: str) -> bool:
        """Whether it has one of some senses, each a kind or a `kind:value`."""
        return self.kind in senses or f"{self.kind}:{self.value}" in senses

    @property
    def size(self) -> float | None:
        """An amount's value, unless it holds a letter."""
        return None if self.number is None else constant(self.number)

    @property
    def is_count(self) -> bool:
        """Whether it is a bare whole number."""
        return not self.unit and (size := self.size) is not None and size == int(size) > 0


def words_of(text: str) -> list[Word]:
    """The words of a normalised text, ending with a stop."""
    words: list[Word] = []
    at = 0
    while piece := _PIECE.search(text, at):
        at, before = piece.start(), words[-1] if words else None
        if piece[0] == "-" and text[at - 1 : at].isalnum() and text[at + 1 : at + 2].isalpha():
            at += 1
            continue
        words.append(_numeric(text, at, before) or _lexical(text, piece, before))
        at = words[-1].end
    words += [Word("stop", ".", "", len(text), len(text)) for _ in range(_LOOKAHEAD)]
    _settle(words)
    words = [word for word in _without_heading(words) if word.kind != "suffix"]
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


def _numeric(text: str, at: int, before: Word | None) -> Word | None:
    if match := _PROPORTION.match(text, at):
        shares = tuple(map(float, match[0].split(":")))
        return Word("proportion", "", match[0], at, match.end(), shares=shares)
    if before and before.kind == "amount" and re.match(r"x ?\d", text[at : at + 3]):
        return Word("prep", "by", "x", at, at + 1)
    if re.match(r"\d+(?:st|nd|rd|th)\b|(?i:a quarter of a circle)", text[at : at + 24]):
        return None
    if match := _SET_SQUARE.match(text, at):
        return Word(
            "sort",
            "half equilateral" if match[0][0] == "3" else "isosceles right",
            match[0],
            at,
            match.end(),
        )
    if match := _RIGHT_ANGLE.match(text, at):
        return Word("amount", "", match[0], at, match.end(), number=number(90), unit="°")
    if match := _EACH_UNIT.match(text, at):
        return Word("per", "", match[0], at, match.end(), per=Per(1, SPELLINGS[match["unit"]].sign))
    price = _PRICE.match(text, at)
    amount = quantity_at(text, price.end() if price else at)
    coins = _COINS.match(text, amount.end) if amount and not amount.unit else None
    algebra = None if price or coins else _algebra(text, at)
    if algebra and (not amount or algebra.end > amount.end):
        return algebra
    if not amount:
        return None
    value, unit, end = amount.value, amount.unit, amount.end
    if price:
        unit = price["sign"] or ("₹" if price["rupee"] else "RM")
    elif coins:
        unit = next(
            s for s, names in MONEY.items() if re.fullmatch(names.replace(" ", "|"), coins[1])
        )
        value, end = divide(value, 100) if _SMALL_CHANGE.fullmatch(coins[1]) else value, coins.end()
    elif not unit and (bare := re.match(r" ?(?:square |sq\.? |cubic )?units?\b", text[end:])):
        end += bare.end()
    word = Word("amount", "", text[at:end], at, end, number=value, unit=unit)
    if unit and (per := _PER.match(text, end)):
        word.per, word.end = (
            Per(float((per["size"] or "1").replace("hundred", "100")), SPELLINGS[per["unit"]].sign),
            per.end(),
        )
    return word


def _algebra(text: str, at: int) -> Word | None:
    """An expression in a letter, as in `(2x + 3) cm`. A letter alone is left to the grammar."""
    match = _ALGEBRA.match(text, at)
    if not match or re.match(r"\d+ ?x ?\d|a\b|\d+(?:\.\d+)? a\b", text[at : at + 9]):
        return None
    spelt = text[at : match.start("unit")] if match["unit"] else match[0]
    if len(match[0]) == 1 or not re.search(_LETTER, spelt) or _UNIT.match(text, at):
        return None
    try:
        value = parse_value(spelt)
    except NotUnderstood:
        return None
    unit = SPELLINGS[match["unit"]].sign if match["unit"] and match["unit"] != "in" else None
    end = match.end() if unit else at + len(spelt.rstrip())
    return (
        Word("amount", "", match[0], at, end, number=value, unit=unit)
        if quantities(value)
        else None
    )


def _lexical(text: str, piece: re.Match[str], before: Word | None) -> Word:
    at, spelt = piece.start(), piece[0]
    if echo := _ECHO.match(text, at):
        return Word("filler", "so", echo[0], at, echo.end())
    if spelt in _PUNCTUATION or spelt[0] in "(_":
        is_title = spelt == "." and before and before.text.lower() in ("mr", "mrs", "ms", "dr")
        kind = "bracket" if is_title else _PUNCTUATION.get(spelt, "blank")
        return Word(kind, spelt, spelt, at, piece.end())
    asks_unit = before and (
        before.is_("many", "blank", "measure:number") or before.text in ("of", "more")
    )
    if asks_unit and (unit := _UNIT.match(text, at)) and (len(unit[0]) > 2 or before.text != "of"):  # type: ignore[union-attr]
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


def _settle(words: list[Word]) -> None:
    """Choose among the senses of the few words that have several, by their neighbours."""
    for before, word, after in zip([words[-1], *words], words, words[1:], strict=False):
        spelt = word.text.lower()
        follows_article = before.is_(
            "det",
            "plain",
            "shaped",
            "shape",
            "sort",
            "own",
            "qual:equal",
            "qual:vertical",
            "qual:horizontal",
        )
        leads_noun = after.is_(*_CONTENT) or after.text.lower() in ("can", "round", "large", "big")
        sense: tuple[str, str] | None = None
        if spelt == "a" and (
            not (
                leads_noun
                or after.is_("factor", "cue", "more", "name", "extent", "ratio", "story", "change")
            )
            or before.is_("measure:angle")
        ):
            sense = "letter", word.text
        elif spelt == "shaped" and before.is_("shape"):
            before.kind, sense = "shaped", ("suffix", "")
        elif spelt == "can" and (
            follows_article
            or before.is_("noun", "unknown")
            and after.is_("be", "have", "of", "stop", "amount")
            and after.text != "be"
        ):
            sense = SENSES["tin"]
        elif spelt == "cans":
            sense, word.text, word.is_plural = SENSES["tin"], "can", True
        elif spelt == "round":
            sense = (
                ("shaped", "circle")
                if follows_article or before.is_("be") and after.is_("stop", "and", "have")
                else ("prep", "around")
            )
        elif spelt in ("large", "big", "small", "little", "tiny", "long", "short", "tall") and (
            follows_article or leads_noun and not before.is_("how", "amount", "prep:as", "be")
        ):
            sense = "qual", "longest" if spelt in ("large", "big", "long", "tall") else "shortest"
        elif (
            word.is_("more")
            and (
                follows_article
                or before.is_("amount")
                and before.is_count
                and after.is_("measure", "shape", "noun", "shaped")
                or before.is_("prep:into")
                and leads_noun
            )
            and not after.is_("than")
        ):
            sense = "qual", "longest" if word.value[0] == "+" else "shortest"
        elif (
            spelt in ("measure", "measures")
            and not before.is_("det", "measure")
            and not after.is_("of")
        ):
            sense = ("story", "see") if after.is_("det") else ("be", "be")
        elif spelt in ("inside", "outside") and after.is_("measure", "noun:spot"):
            sense = "qual", "inner" if spelt == "inside" else "outer"
        elif spelt == "that" and after.is_("of"):
            sense = "that", "that"
        elif spelt == "cost" and (
            before.is_("it", "filler", "noun", "unknown") and not after.is_("of")
        ):
            sense = "story", "pay"
        elif (
            word.is_("noun")
            and before.is_("prep:to")
            and after.is_("det", "it", "prep:in")
            and not word.is_plural
        ):
            roles = word.value.split()
            sense = "story", "enclose" if "edging" in roles else "cover"
        elif spelt in ("fencing", "edging", "carpeting", "flooring") and after.is_("det", "it"):
            sense = "story", "enclose" if spelt in ("fencing", "edging") else "cover"
        elif (
            spelt == "painting"
            and follows_article
            or spelt in ("surround", "plant", "stand", "building")
            and follows_article
        ):
            sense = "noun", "thing"
        elif spelt in ("shape", "place") and (follows_article or before.is_("qual")):
            sense = "noun", "whole" if spelt == "shape" else "spot"
        elif spelt in ("painting", "building") and after.is_("det", "it"):
            sense = "story", "cover" if spelt == "painting" else "make"
        elif spelt == "level" and after.is_("noun", "unknown"):
            sense = "plain", "plain"
        elif spelt in ("slope", "roll", "rolls") and (
            follows_article or before.is_("amount", "many") and after.is_("of")
        ):
            sense = "noun", "slope" if spelt == "slope" else "pack portion"
            word.text, word.is_plural = spelt.removesuffix("s"), spelt == "rolls"
        elif spelt == "rest" and before.is_("det"):
            sense = "qual", "remaining"
        elif (
            spelt == "rest"
            or spelt in ("turns", "turn")
            and not before.is_("amount", "many", "qual", "of", "det", "cue")
        ):
            sense = ("story", "put") if spelt == "rest" else ("cue", "spin")
        elif word.is_("cue:full") and after.is_("measure:turns"):
            sense = "qual", "total"
        elif (
            word.is_("change", "cue:fold", "cue:melt")
            and sum(w.value == word.value for w in words) > 1
            and spelt.endswith("ed")
            and follows_article
            and leads_noun
        ):
            sense = "qual", "new"
        elif word.is_("measure") and before.is_("prep:to") and after.is_("det"):
            sense = "story", "cover"
        elif spelt in ("slice", "slices") and before.is_("det", "amount", "qual"):
            sense, word.text, word.is_plural = ("noun", "portion"), "slice", spelt == "slices"
        elif word.is_("shaped:circle") and (
            after.text in ("end", "face")
            or after.is_("measure:base", "measure:section")
            and any(w.value in ("cone", "cylinder", "frustum", "hemisphere") for w in words)
        ):
            sense = "plain", "plain"
        elif spelt in ("slide", "top") and (
            follows_article and spelt == "slide" or before.is_("shaped")
        ):
            sense = "noun", "slope" if spelt == "slide" else "whole"
        elif word.is_("name") and before.is_("bracket") and before.text == ".":
            sense = "filler", "so"
        elif word.is_("name") and after.is_("be", "own") and not before.is_("det", "prep", "of"):
            sense = "noun", "person"
        elif (
            word.is_("cue:join")
            and after.is_("noun", "unknown", "story")
            and spelt.endswith("of")
            and not after.is_plural
        ):
            sense = "story", "make"
        elif word.is_("name") and before.is_("det"):
            sense = ("plain", "plain") if after.is_(*_CONTENT, "name") else ("unknown", "")
        elif (
            spelt in ("rise", "run")
            and follows_article
            and (spelt == "run" or not any(w.is_("noun") and "liquid" in w.value for w in words))
        ):
            sense = "measure", "height" if spelt == "rise" else "horizontal distance"
        elif (
            word.is_("story")
            and before.is_("det:a", "det:the", "shaped", "plain")
            and not spelt.endswith(("ed", "ing", "s", "n"))
        ):
            sense = "noun", "thing"
        elif spelt == "enclosed" and not after.is_("measure:angle"):
            sense = "story", "enclose"
        elif spelt == "across" and after.is_("det", "it") and not before.is_("amount"):
            sense = "prep", "across"
        elif spelt == "tied" and not any(w.is_("noun") and w.value == "animal" for w in words):
            sense = "story", "put"
        elif (
            spelt in ("end", "face")
            and before.is_("shaped")
            and any(w.is_("shape:prism") for w in words)
        ):
            sense = "measure", "section"
        if sense:
            word.kind, word.value = sense
