"""Numbers in words: `twenty-five`, `one hundred and eight`, `two and a half`, `three quarters`."""

import re
from fractions import Fraction

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: n for n, word in enumerate(_SMALL.split())}
_VALUES |= {word: 10 * n for n, word in enumerate(_TENS.split(), 2)} | {"a": 1}
_SCALES = {"hundred": 100, "thousand": 1000}
_PARTS = {"half": 2, "halve": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "sixth": 6}
_PARTS |= {"seventh": 7, "eighth": 8, "ninth": 9, "tenth": 10, "twelfth": 12}


def _any(words: str) -> str:
    return "(?:{})\\b".format("|".join(words.split()))


_DIGIT = _any(" ".join(_SMALL.split()[1:10]))
_UNDER_100 = rf"(?:{_any(_TENS)}(?:[ -]{_DIGIT})?|{_any(_SMALL)})"
_UNDER_1000 = rf"(?:(?:{_DIGIT}|a) hundred\b(?:(?: and)? {_UNDER_100})?|{_UNDER_100})"
_WHOLE = rf"(?:(?:{_UNDER_1000}|a) thousand\b(?:(?: and)? {_UNDER_1000})?|{_UNDER_1000})"
_PART = rf"(?:{'|'.join(_PARTS)})s?\b"
# `a third` is a fraction only before `of`, or after a whole number.
NUMERAL = (
    rf"(?i:\b(?:{_WHOLE}[ -]and[ -](?:{_DIGIT}|a)[ -]{_PART}"
    rf"|(?:{_DIGIT}|a(?=.\w+ of\b))[ -]{_PART}|{_WHOLE}))"
)


def numeral_value(numeral: str) -> Fraction:
    """The number that a match of `NUMERAL` spells."""
    words = [word for word in re.split("[ -]", numeral.lower()) if word != "and"]
    total = group = Fraction(0)
    if (part := words[-1].removesuffix("s")) in _PARTS:
        total, words = Fraction(_VALUES[words[-2]], _PARTS[part]), words[:-2]
    for word in words:
        group = group * _SCALES[word] if word in _SCALES else group + _VALUES[word]
        if word == "thousand":
            total, group = total + group, Fraction(0)
    return total + group
