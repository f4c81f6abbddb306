"""What a book or a paper prints round a question: its number, heading, source and page."""

import re
from string import ascii_lowercase

from gold_core.text.instructions import blanked
from gold_core.text.plain import is_plain_word
from gold_core.text.units import UNIT

_NUMBER = r"\d{1,3}(?:[.-]\d{1,3}){0,2}[a-z]?"
_KIND = (
    r"(?:question|problem|exercise|example|ex|q|qn|no|task|item|try it|practice|activity|lesson"
    r"|chapter|unit|section|part|paper|page|worksheet)"
)
_CITED = rf"{_KIND}s?\.? ?#?(?:{_NUMBER}|(?<= )(?-i:[A-E])(?=[;:]| \d+\. ))"
_BOARD = (
    r"(?:(?:19|20)\d\d|NCERT|CBSE|ICSE|I?GCSE|AQA|OCR|Edexcel|WAEC|KCSE|CSEC|PSLE|NAPLAN|HOTS"
    r"|Exemplar|Regents)"
)
_TITLE_WORD = r"(?:[A-Z][A-Za-z]+\.?|Q?\d{1,4}|of|and)"
_SOURCE = rf"(?=[^()]*[A-Za-z]{{3}})(?:{_TITLE_WORD}[ ,*/-]+)*{_BOARD}(?:[ ,*/-]+{_TITLE_WORD})*"
_NOTE = rf"\((?:{_SOURCE}|(?i:(?:see )?{_CITED})\.?|\d\d? ?M)\)"
# Each is tried at what is left of a question's start, for as long as one fits.
_OPENINGS = [
    re.compile(rf" *(?:{pattern});?")
    for pattern in (
        rf"(?i:{_CITED})(?:, \d\d?(?= [A-Z∠△]))?(?:[.:),]| -)?(?=[ ;])"
        r"(?! (?:is|are|and|lies|has|have|measures|of)\b)",
        r"\(?\d{1,3}\*?[.)]\*?(?= +\D)|\*\d{1,3}\.?(?= )|\d{1,3}\*(?= [A-Z][a-z ])",
        r"(?i:name|date|class|period|score) ?: ?[_.]+",
        _NOTE,
        r"(?i:(?:word )?problem|question|q|solve|fill in the blanks?|multiple[ -]choice) ?:",
        r"\([b-h]\)(?!.*\([a-i]\))",
    )
]
_BARE_NUMBER = re.compile(
    r"\s*\d{1,3}(?:\.\d\d?){0,2}\s+(?=(A [a-z\d]|[A-Z][a-z]+\b(?<!s)|[A-Z]{2,4} (?:is|=) ))"
)
_UNIT = re.compile(rf"(?!In$)(?i:{UNIT})")
_HEADING = re.compile(
    r"\s*(?:(?P<title>[A-Z][A-Za-z-]{3,}(?: [A-Za-z-]+){0,3}):(?=\s+[A-Z∠△])"
    r"|(?P<capitals>[A-Z-]{4,}(?: (?:(?:AND|OF|THE|ON|AN?) )?[A-Z-]{4,}){0,3});?(?=\s+[A-Z∠△]))"
)
_NO_TITLES = frozenset(["given", "find", "prove", "required", "estimate", "calculate", "hint"])
_TITLES = frozenset(["problem", "solving", "multiple", "choice", "step", "open", "ended", "error"])
_ENDING = re.compile(rf"(?<=[.?!)]);? +(?:{_NOTE}|(?i:page \d+(?: of \d+)?))\s*$")


def without_furniture(text: str) -> str:
    """A normalised question with what was printed before and after it blanked."""
    start = 0
    while end := _opening_end(text, start):
        start = end
    text = blanked(text, 0, start)
    while match := _ENDING.search(text, max(0, len(text.rstrip()) - 80)):
        text = blanked(text, *match.span())
    return text


def _opening_end(text: str, at: int) -> int | None:
    for opening in _OPENINGS:
        if match := opening.match(text, at):
            return match.end()
    if (match := _BARE_NUMBER.match(text, at)) and not _UNIT.fullmatch(match[1]):
        return match.end()
    if (match := _HEADING.match(text, at)) and _is_heading(match):
        return match.end()
    return None


def _is_heading(match: re.Match[str]) -> bool:
    """Whether words only give a topic. Names of points run through the alphabet, unlike words."""
    words = re.findall("[a-z]+", (match["title"] or match["capitals"]).lower())
    are_points = any(word in ascii_lowercase for word in words if len(word) > 3)
    are_plain = all(word in _TITLES or is_plain_word(word) for word in words)
    return are_plain and _NO_TITLES.isdisjoint(words) and not are_points
