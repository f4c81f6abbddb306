"""Prices and coverage: what it costs to fence a region, or how many tins will paint it."""

from __future__ import annotations

import re
from typing import NamedTuple

from gold_core.algebra.expressions import Expr, apply, divide, multiply, number
from gold_core.problem.wording import CURRENCIES
from gold_core.text.grammar import NotUnderstood
from gold_core.text.units import SPELLINGS, UNIT
from gold_core.text.values import is_unit, operate

_DIGITS = r"\d+(?:\.\d+)?"
_SIGNS = {"rs": "₹", "pounds": "£"} | {word: sign for sign, word in CURRENCIES.items()}
_MONEY = (
    rf"(?:(?P<sign>[{''.join(CURRENCIES)}]|Rs\b\.?) ?(?P<price>{_DIGITS})"
    rf"|(?P<amount>{_DIGITS}) (?P<name>{'|'.join(_SIGNS)})\b)"
)
_PAYING = re.compile(rf"\b(?:costs?|price|charges?|pay|spend|money|{'|'.join(_SIGNS)})\b")
_PER = r"(?: ?/ ?| (?:per|an?|each|for each|for every|for one) )"
_PRICE = re.compile(rf"{_MONEY}{_PER}(?:(?P<unit>{UNIT})|(?P<item>[a-z]+))")
_PRICE_OF_EACH = re.compile(
    rf"(?i:each|one|a|every) (?P<item>[a-z]+)(?: of [a-z ]+?)? costs {_MONEY}"
)
_PRICE_OF_ALL = re.compile(rf"(?P<item>[A-Za-z]+?)(?:(?<=x)e)?s cost {_MONEY} each\b")
_SOLD_IN = re.compile(
    rf"(?:(?:is|are) sold|comes?) in (?P<size>{_DIGITS})[ -]?(?P<unit>{UNIT}) (?:long )?"
    r"(?P<item>[a-z]+)s\b"
)
_AND_COSTS = re.compile(rf",? and costs {_MONEY}")
_COVERAGE = re.compile(
    r"(?i:each|one|a|every) (?P<item>[a-z]+)(?: of [a-z ]+?)? (?:will |can )?covers?"
    rf"(?: an area of)? (?P<size>{_DIGITS}) ?(?P<unit>{UNIT})"
)
_AREA = rf"(?P<unit>{UNIT})"
_STUFF = rf"(?P<size>{_DIGITS}) ?(?P<item>[a-z]+)(?: of [a-z]+)?"
_VERB = r"(?:(?:can|will) )?(?:yield|produce|grow|need|require|use|take|harvest|hold)s?"
_YIELDS = (
    re.compile(rf"(?i:each|every|one|1) {_AREA}(?: of (?:the )?[a-z]+)? {_VERB} {_STUFF}"),
    re.compile(
        rf"(?:(?i:it|they|we|you) {_VERB} )?{_STUFF}(?: (?:is|are|can be) [a-z]+ed)?{_PER}{_AREA}"
    ),
)
_ROOM = re.compile(
    r"(?i:each|one|a|every) (?:[a-z]+ )?(?P<item>[a-z]+) (?:occupies|takes up|needs|requires)"
    rf"(?: an area of)? (?P<size>{_DIGITS}) ?(?P<unit>{UNIT})"
)


class Rate(NamedTuple):
    """So much of a currency, or so many items, `per` a unit of length or area, or per item."""

    amount: Expr
    of: str
    per: str
    end: int  # of its words
    rounding: str = "ceil"  # of the number of items; none for a yield
    price: Rate | None = None  # of each item, where the same sentence gives it


def rate_at(text: str, at: int) -> Rate | None:
    """The rate whose words start at an offset of a normalised text, if one does."""
    if match := _COVERAGE.match(text, at):
        per_unit = divide(1, number(float(match["size"])))
        rate = Rate(per_unit, match["item"], SPELLINGS[match["unit"]].sign, match.end())
        if priced := _AND_COSTS.match(text, match.end()):
            return rate._replace(price=_price(priced, rate.of), end=priced.end())
        return rate
    if match := _PRICE.match(text, at) or _PRICE_OF_EACH.match(text, at):
        return _price(match, match["item"] or SPELLINGS[match["unit"]].sign)
    if match := _SOLD_IN.match(text, at):
        per_unit = divide(1, number(float(match["size"])))
        return Rate(per_unit, match["item"], SPELLINGS[match["unit"]].sign, match.end())
    if match := _PRICE_OF_ALL.match(text, at):
        return _price(match, match["item"].lower())
    if (match := _ROOM.match(text, at)) and SPELLINGS[match["unit"]].sign.endswith("²"):
        per_unit = divide(1, number(float(match["size"])))
        return Rate(per_unit, match["item"], SPELLINGS[match["unit"]].sign, match.end(), "floor")
    match = _YIELDS[0].match(text, at) or _YIELDS[1].match(text, at)
    if match and (per := SPELLINGS[match["unit"]].sign).endswith("²"):
        item = SPELLINGS[match["item"]].sign if match["item"] in SPELLINGS else match["item"]
        return Rate(number(float(match["size"])), item, per, match.end(), "")
    return None


def _price(match: re.Match[str], per: str) -> Rate:
    sign = (match["sign"] or match["name"]).lower().rstrip(".")
    price = number(float(match["price"] or match["amount"]))
    return Rate(price, _SIGNS.get(sign, sign), per, match.end())


def measure_for(rates: list[Rate], question: str) -> str:
    """Whether some rates go by `area` or by `fence`, as what the question buys must."""
    units = [rate.per for rate in rates if is_unit(rate.per)]
    if len(units) != 1:
        raise NotUnderstood("it doesn't say which rate applies")
    other = "fenc|edging" if units[0].endswith("²") else r"turf|paint|carpet|\btil|pav"
    if re.search(other, question):
        raise NotUnderstood("no rate is given for that")
    return "area" if units[0].endswith("²") else "fence"


def item_asked(rates: list[Rate], question: str, unit: str | None) -> str:
    """What a question counts. Nothing, if it asks for a cost."""
    if re.search(r"\b(?:area|perimeter)\b", question):
        raise NotUnderstood
    if _PAYING.search(question):
        return ""
    items = [r.of for r in rates if r.of == unit or r.of.removesuffix("s") in question]
    if not items and "how much" not in question:
        raise NotUnderstood
    is_priced = any(rate.of in CURRENCIES for rate in rates)
    return items[0] if items and not (is_priced and "how much" in question) else ""


def applied(rates: list[Rate], size: Expr, unit: str | None, item: str) -> tuple[Expr, str]:
    """A cost with its currency or, if an `item` is asked for, the whole number of those."""
    first, *others = sorted(rates, key=lambda rate: not is_unit(rate.per))
    if unit is None:
        raise NotUnderstood("the figure's lengths have no unit")
    if (own := unit + "²" * first.per.endswith("²")) != first.per:
        size = operate(own, [size], first.per.removesuffix("²"))
    if first.of in CURRENCIES and not (others or item):
        return multiply(first.amount, size), first.of
    count = multiply(size, first.amount)
    count = apply(first.rounding, count) if first.rounding else count
    if item and first.of in (item, item[:-1], item[:-2]):
        return count, item if item in SPELLINGS else ""
    if item or [other.per for other in others] != [first.of]:
        raise NotUnderstood("it doesn't say which rate applies")
    return multiply(others[0].amount, count), others[0].of
