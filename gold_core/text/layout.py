"""A text as it was set on a page: broken into lines, or all in capitals."""

import re

from gold_core.text.offsets import Traced
from gold_core.text.units import SPELLINGS
from gold_core.text.vocabulary import WORDS

_EQUATION = r"(?:sin|cos|tan|angle|arc) ?∠?[A-Z]{1,3} ?="
_BREAK = re.compile(rf"(?<![,.:;=+/*∠△⊥∥≅∼-])\n(?=[A-Z∠△]|m ?∠|{_EQUATION})")
_BROKEN = re.compile(r"\b([A-Za-z]{2,})-\s(?!and\b|or\b)([a-z]{2,})")
_JOINERS = re.compile(
    r"(?i:\b(?:the|of|and|or|to|at|on|(?<!\d )in|by|from|with|that|if|is|are|where|when|through"
    r"|as|than|then|let|given|find|calculate|out|sin|cos|tan))$"
)
_NOUN = re.compile(
    r"\b(?:[Aa]ngle|[Pp]oint|side|line|segment|chord|arc|circle|cent(?:re|er)|[a-z]+(?:angle|gon|lateral)"
    r"|square|rhombus|parallelogram|trapez[a-z]+|hypotenuse|diagonal|diameter|radius|base)s?$"
)
_INDEFINITE = re.compile(r"\ban? (?:(?!where|with|whose|and|has)[a-z-]+ ){0,2}[a-z]+$")
_STATEMENT = re.compile(r"[A-Z][a-z]|A [a-z\d]|[^\n,]{1,16}?(?:[=∥⊥≅∼]|\b(?:is|are|lies)\b)")
_SEEN = 40  # characters before a line's end


def unwrapped(text: Traced) -> Traced:
    """A text with its broken words whole, and a semicolon where a line starts a new statement."""
    text = text.sub(_BROKEN, _unbroken).sub(r"(?<=\d-)\n(?=[a-z]{2})", "")
    return text.sub(_BREAK, _line_break)


def _unbroken(match: re.Match[str]) -> str:
    whole = match[1] + match[2]
    is_one_word = whole.lower() in WORDS or WORDS.isdisjoint((match[1].lower(), match[2]))
    return whole if is_one_word else f"{match[1]}-{match[2]}"


_STRESSED = re.compile(
    r"(?<!angle )(?<![△∠])\b(?:EACH|TOTAL|ACTUAL|NEAREST|EXACT(?:LY)?|AREA|VOLUME|PERIMETER|LENGTH"
    r"|WHOLE|OUTER|INNER|CURVED|SHADED|LEAST|SMALLEST|LARGEST|ONE|TWO|THREE|FOUR|ALL|BOTH|NOT)\b"
)


def _line_break(match: re.Match[str]) -> str:
    """A name at the start of a line belongs to the words before it, unless those are complete."""
    line = match.string[max(0, match.start() - _SEEN) : match.start()].replace("\n", " ")
    last = re.search(r"\b[A-Za-z][a-z]+$", line)
    if not last or (last[0] in SPELLINGS and not _JOINERS.search(line)):
        return "; "
    is_word = re.match("[A-Z][a-z]", match.string[match.end() :])
    awaits_name = _NOUN.search(line) and not _INDEFINITE.search(line) and not is_word
    is_open = _JOINERS.search(line) or awaits_name
    return "; " if _STATEMENT.match(match.string, match.end()) and not is_open else " "


def unshouted(text: Traced) -> Traced:
    """A text with the words that it has in capitals, all or a stressed few, in lower case."""
    if not text.text.isupper() or len(re.findall(r"\b[A-Z]{5,}\b", text.text)) < 3:
        return text.sub(_STRESSED, lambda match: match[0].lower())
    return text.sub(r"\b[A-Z]+\b(?! ?=)", _lowered)


def _lowered(match: re.Match[str]) -> str:
    """Names of points stay as they are."""
    word, before = match[0].lower(), match.string[: match.start()]
    if re.search(r"\d ?$", before) and word in SPELLINGS:
        return word
    if len(word) == 1:
        is_article = re.match(r" (?:\d|[A-Z]{4})", match.string[match.end() :]) and word == "a"
        return word if is_article and not re.search(r"(?:ANGLE|POINT) $", before) else match[0]
    is_name = list(word) == sorted(word) or re.fullmatch("[a-fop]{2,3}|[^aeiouy]+", word)
    return match[0] if is_name and word not in WORDS else word
