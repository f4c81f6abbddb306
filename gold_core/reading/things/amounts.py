"""Amounts as words: quantities, prices, rates, proportions and expressions in a letter."""

import math
import re

from gold_core.algebra.expressions import constant, divide, number, quantities
from gold_core.reading.things.word import Per, Word
from gold_core.text.grammar import NotUnderstood
from gold_core.text.numerals import NUMERAL
from gold_core.text.quantities import quantity_at
from gold_core.text.units import METRES, SPELLINGS, UNIT, converted
from gold_core.text.values import parse_value

MONEY = {
    "$": "dollars? cents?",
    "£": "pence p",
    "€": "euros?",
    "R": "rands?",
    "₦": "naira",
    "₹": "rupees? paise",
    "¥": "yuan",
}
_SMALL_CHANGE = re.compile("cents?|p.*")
_LETTER = "[a-zα-ορ-ω]"
_DIGITS = r"\d+(?:\.\d+)?"
_TERM = rf"(?:{_DIGITS} ?)?{_LETTER}(?![A-Za-z'])π?(?:\^\d)?(?:/\d+)?|{_DIGITS}(?:/\d+)?"
_SUM = rf"(?:{_TERM})(?: ?[-+] ?(?:{_TERM}))*"
_ALGEBRA = re.compile(rf"(?:\d*\( ?{_SUM} ?\)|{_SUM})(?: ?(?P<unit>{UNIT}))?")
_CODES = r"RM|R(?=\d)|(?<=s )R|N(?=\d)|K(?=\d)|(?<=paid )K|KSh|Ksh|AED|₦|₱|GH[₵¢]"
_PRICE = re.compile(
    rf"(?:[A-Z]{{0,2}}(?P<sign>[$£€₹¥₦₱₵])|(?P<rupee>(?:Rs|Re|INR)\.?)|(?P<code>{_CODES}))"
    r" ?(?=\d)"
)
_COINS = re.compile(rf" ?({'|'.join(' '.join(MONEY.values()).split())})\b")
_EACH = "per|an?|for (?:each|every|one|an?)|every|each"
_PER = re.compile(
    rf" ?(?:/ ?|(?:{_EACH}) )(?P<size>{_DIGITS}|hundred)? ?(?:linear )?(?P<unit>{UNIT})"
)
_EACH_UNIT = re.compile(
    rf"(?:per|(?:for |on )?(?:[Ee]ach|[Ee]very)(?! second [a-z]{4})) "
    rf"(?:(?P<size>{_DIGITS}) ?(?=sq|cub|\w+\^[23]))?(?P<unit>{UNIT})"
)
_ONE_UNIT = re.compile(
    rf"(?:[Oo]ne|[Aa]|(?P<size>1)) (?P<unit>{UNIT})"
    r"(?= (?:of (?:the )?[a-z]+ )?(?:costs [$£€₹R\d]|weighs \d))"
)
_A_UNIT = re.compile(
    r"(?:(?P<half>[Hh]alf a)n?|[Aa](?= (?:gallon|lit[re]+) of)"
    r"|(?:(?<=walk )|(?<=run )|(?<=cover ))a(?= mile| kilo))"
    rf" (?P<unit>{UNIT})"
)
_SPEED = re.compile(r" ?(mph|km?ph)\b")
_TIME_IN_WORDS = re.compile(
    rf"(?:a )?(?P<part>half|quarter)[ -](?P<way>past|to) (?P<hour>\d\d?\b|{NUMERAL})"
)
_TIME_OF_DAY = re.compile(r"(\d\d?)(?:\.(\d\d))? ?[ap]\.?m\b(?:\.(?= ?[a-z?]))?")
_PART_OF_AN_HOUR = re.compile(r"(?:a |one[ -]|(?P<three>three)[ -])quarters? of an hour\b")
_RATIO_IN_WORDS = re.compile(r"(?:(?<=ratio )|(?<=ratio of ))\d+(?: to \d+)+(?![.\d]\d)")
_GROUPS = re.compile(r"(?i:(?P<pair>a pair of)|(?P<half>half )?a dozen)\b")
_PAIRED_ALREADY = re.compile(r"(?: [a-z-]+){0,3}? (?:angles|lines|sides|compasses|scissors)\b")
_CONSECUTIVE = re.compile(
    r"(?:(?:three|four|five) )?consecutive (?P<parity>even |odd )?(?:positive |whole |natural )?"
    r"(?:integers|numbers)"
)
_RIGHT_ANGLES = re.compile(r"(\d+) right[ -]angles\b")
_MEASURING_STICK = re.compile(r"(?:met[re]{2}|yard)(?=[ -]?(?:stick|ruler?)\b)")
_BULLS_EYE = re.compile(r"bull'?s[ -]?eye\b")
_THREE_QUARTERS = re.compile(r"three[ -]quarter(?= circle\b)")
_SIDED = re.compile(
    rf"(\d\d?|{NUMERAL})[ -]sided(?! (?:regular )?(?:polygon|shape|figure|die|dice))"
)
_ONE_TO_N = re.compile(r"(?:in the form )?1 ?: ?n\b")
_NO_AMOUNT = re.compile(
    r"\d+(?:st|nd|rd|th)\b"
    r"|(?i:a quarter of a circle|two (?:(?:parallel |straight )?lines [aci]|intersecting))"
)
_O_CLOCK = re.compile(r"(\d\d?) o'clock")
_SUBSCRIPTED = re.compile(r"([bd]) ?_?\(?[12]\)?(?= ?=)")
_COUNT_OF_PARTS = re.compile(r"[A-Za-z]+(?= (?:quarter|half)[ -](?:circle|cylinder|sphere)s)")
_SURD_TAKEN = re.compile(r"√ ?([235]) ?[=≈] ?(\d\.\d+)")  # the exact root is used all the same
_GON = re.compile(r"(?:(\d{1,3})|n)-gon\b|n-sided polygon\b")
_SET_SQUARE = re.compile("30°?-60°?-90°?|45°?-45°?-90°?")
_RIGHT_ANGLE = re.compile(r"a right[ -]angle\b(?![ -]tri)")
_PROPORTION = re.compile(r"\d+(?:\.\d+)?(?: ?: ?\d+(?:\.\d+)?)+(?! ?(?:[cmk]?m)\b)")
_UNIT = re.compile(UNIT)


_NUMBERED = re.compile(
    r"(?:Class|Year|Grade|Form|Room|Route|Highway|Team|Group|Flight|Pier|Unit) \d+[A-Z]?\b"
    rf"(?![.,]\d| ?{UNIT})"
)
_SMALLER = re.compile(rf"(?: and(?= \d+ min))? (?P<size>\d{{1,3}}) ?(?P<unit>{UNIT})")
_MIXED = (("h", "min"), ("min", "s"), ("L", "mL"), ("kg", "g"), ("lb", "oz"))
_AN_HOUR = re.compile(r"(?:(?<=[Aa]fter )|(?<=for ))an hour\b(?! and)")
_AGE = re.compile(
    r"\d+(?:[ -]years?[ -]old\b|(?:st|nd|rd|th)(?=[ -](?:birthday|anniv|grade|centur)))"
)
_THOUSANDS = re.compile(r"\d{1,3}(?: \d{3})+(?:\.\d+)?\b")


def amount_at(text: str, at: int, before: Word | None) -> Word | None:
    if match := _PROPORTION.match(text, at):
        shares = tuple(map(float, match[0].split(":")))
        return Word("proportion", "", match[0], at, match.end(), shares=shares)
    if match := _O_CLOCK.match(text, at):
        return Word("proportion", "", match[0], at, match.end(), shares=(float(match[1]), 0))
    if fixed := _fixed_phrase(text, at):
        return fixed
    if before and before.kind == "amount" and re.match(r"x ?\d", text[at : at + 3]):
        return Word("prep", "by", "x", at, at + 1)
    if _NO_AMOUNT.match(text, at):
        return None
    if match := _SURD_TAKEN.match(text, at):
        is_close = math.isclose(float(match[2]) ** 2, int(match[1]), rel_tol=0.006)
        return Word("filler" if is_close else "symbol", "so", match[0], at, match.end())
    if match := _GON.match(text, at):
        return Word("shape", match[1] or "polygon", "polygon", at, match.end())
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
    if match := _A_UNIT.match(text, at):
        size, sign = 0.5 if match["half"] else 1, SPELLINGS[match["unit"]].sign
        return Word("amount", "", match[0], at, match.end(), number=number(size), unit=sign)
    if match := _SUBSCRIPTED.match(text, at):
        return Word("measure", {"b": "base", "d": "diagonal"}[match[1]], match[0], at, match.end())
    if match := _EACH_UNIT.match(text, at) or _ONE_UNIT.match(text, at):
        per = Per(float(match["size"] or 1), SPELLINGS[match["unit"]].sign)
        return Word("per", "", match[0], at, match.end(), per=per)
    price = _PRICE.match(text, at)
    counted = _COUNT_OF_PARTS.match(text, at)
    amount = quantity_at(text[: counted.end()] if counted else text, price.end() if price else at)
    coins = _COINS.match(text, amount.end) if amount and not amount.unit else None
    algebra = None if price or coins else _algebra(text, at)
    if algebra and (not amount or algebra.end > amount.end):
        return algebra
    if not amount:
        return None
    value, unit, end = amount.value, amount.unit, amount.end
    if price:
        unit = price["sign"] or price["code"] or "₹"
        if spaced := _THOUSANDS.match(text, price.end()):
            value, end = number(float(spaced[0].replace(" ", ""))), spaced.end()
    elif coins:
        unit = next(
            s for s, names in MONEY.items() if re.fullmatch(names.replace(" ", "|"), coins[1])
        )
        value, end = divide(value, 100) if _SMALL_CHANGE.fullmatch(coins[1]) else value, coins.end()
    elif not unit and (bare := re.match(r" ?(?:square |sq\.? |cubic )?units?\b", text[end:])):
        end += bare.end()
    if (rest := _SMALLER.match(text, end)) and (unit, SPELLINGS[rest["unit"]].sign) in _MIXED:
        part = converted(int(rest["size"]), SPELLINGS[rest["unit"]].sign, unit or "") or 0
        value, end = number((constant(value) or 0) + part), rest.end()
    if unit in METRES and (power := re.match(r"\.\^([23])", text[end:])):  # `in.³`
        unit, end = unit + "²³"[power[1] == "3"], end + power.end()
    end += bool(
        unit and re.match(r"\. [a-z(*]|\. ?[,?:=]", text[end : end + 3])
    )  # the stop of `in.`
    word = Word("amount", "", text[at:end], at, end, number=value, unit=unit)
    if not unit and (speed := _SPEED.match(text, end)):
        word.unit = "mi" if speed[1] == "mph" else "km"
        word.per, word.end = Per(1, SPELLINGS["hour"].sign), speed.end()
    elif unit and (match := _PER.match(text, end)):
        size = float((match["size"] or "1").replace("hundred", "100"))
        word.per, word.end = Per(size, SPELLINGS[match["unit"]].sign), match.end()
    return word


def _fixed_phrase(text: str, at: int) -> Word | None:
    """A time of day, a run of whole numbers, a count of right angles or the like."""
    if match := _TIME_IN_WORDS.match(text, at):
        hour = quantity_at(text[: match.end()], match.start("hour"))
        minutes = 30 if match["part"] == "half" else 15 if match["way"] == "past" else -15
        shares = divmod(60 * (hour and constant(hour.value) or 0) + minutes, 60)
        return Word("proportion", "", match[0], at, match.end(), shares=shares)
    if match := _CONSECUTIVE.match(text, at):
        return Word("run", "2" if match["parity"] else "1", match[0], at, match.end())
    if match := _RIGHT_ANGLES.match(text, at):
        angle = number(90 * int(match[1]))
        return Word("amount", "", match[0], at, match.end(), number=angle, unit="°")
    if match := _MEASURING_STICK.match(text, at):
        unit = "yd" if match[0] == "yard" else "m"
        return Word("amount", "", match[0], at, match.end(), number=number(1), unit=unit)
    if match := _NUMBERED.match(text, at):
        return Word("filler", "so", match[0], at, match.end())
    if match := _AGE.match(text, at):
        return Word("plain", "plain", match[0], at, match.end())
    if match := _BULLS_EYE.match(text, at):
        return Word("noun", "=circle", "bullseye", at, match.end())
    if match := _THREE_QUARTERS.match(text, at):
        return Word("sort", "three quarter", match[0], at, match.end())
    if match := _GROUPS.match(text, at):
        size = 2 if match["pair"] else 6 if match["half"] else 12
        is_idle = match["pair"] and _PAIRED_ALREADY.match(text, match.end())
        return Word(
            "filler" if is_idle else "amount",
            "so" if is_idle else "",
            match[0],
            at,
            match.end(),
            number=None if is_idle else number(size),
        )
    if match := _AN_HOUR.match(text, at):
        return Word("amount", "", match[0], at, match.end(), number=number(1), unit="h")
    if match := _PART_OF_AN_HOUR.match(text, at):
        minutes = 45 if match["three"] else 15
        return Word("amount", "", match[0], at, match.end(), number=number(minutes), unit="min")
    if match := _TIME_OF_DAY.match(text, at):
        shares = float(match[1]), float(match[2] or 0)
        return Word("proportion", "", match[0], at, match.end(), shares=shares)
    if match := _RATIO_IN_WORDS.match(text, at):
        terms = tuple(map(float, match[0].split(" to ")))
        return Word("proportion", "", match[0], at, match.end(), shares=terms)
    if match := _SIDED.match(text, at):
        sides = quantity_at(text[: match.end(1)], at)
        count = int(sides and constant(sides.value) or 0)
        return (
            Word("shaped", "triangle" if count == 3 else str(count), match[0], at, match.end())
            if count > 2
            else None
        )
    if match := _ONE_TO_N.match(text, at):
        return Word("cue", "one to n", match[0], at, match.end())
    return None


def _algebra(text: str, at: int) -> Word | None:
    """An expression in a letter, as in `(2x + 3) cm`. A letter alone is left to the grammar."""
    match = _ALGEBRA.match(text, at)
    if not match or re.match(r"\d+ ?x ?\d|a\b|\d+(?:\.\d+)? a\b", text[at : at + 9]):
        return None
    spelt = text[at : match.start("unit")] if match["unit"] else match[0]
    is_unit = _UNIT.match(text, at) and not (match["unit"] and spelt == "h ")
    if len(match[0]) == 1 or not re.search(_LETTER, spelt) or is_unit:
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
