"""What a page or a website puts round its problems: headers, headings, captions and controls."""

import re
from collections.abc import Sequence

from gold_core.vision.page.blocks import asks
from gold_core.vision.page.handwriting import is_working
from gold_core.vision.page.lines import TextLine
from gold_core.vision.page.prose import CHOICE, HAN, PART, RELATION, Paragraph

LEAST_PAGE = 35  # a whole page's height, in lines

_MARGIN = 0.08  # of a page's height, where headers and footers stand
_LARGER = 1.25  # a heading against the text
_FURNITURE = re.compile(
    r"(?i)(?:name|date|class|period|teacher|score) ?(?:[:_]|$)|page \d|\[?turn over|\[over|go on\b"
    r"|blank page|do not write|end of (?:test|paper)"
    r"|.*(?:©|copyright|www\.|https?:|all rights reserved)"
    r"|[^.?]{0,24}\b(?:jan|may|june|aug|nov)[a-z]*\.? (?:[’']|20)\d\d(?: ?\[\d+\])?$"
    r"|(?:section|part) (?:[A-H]|\d|[IV]+)(?:$| ?[:.–—-])"
)
_FIELDS = re.compile(
    r"(?i)(?:(?:(?:student(?:'s)? |full |first |last )?name|date|class|period|hour|block|teacher"
    r"|score|roll no\.?|id|time(?: allowed)?|(?:max(?:\.|imum)? |total )?marks|due)"
    r" ?(?::? ?[._…]{3,}|:)(?: ?(?:/|out of)? ?\d+(?: (?:min|hour|hr)[a-z]*\.?)?)? ?)+"
    r"|use this space(?: for(?: computations)?)?\.?|(?:for )?computations\."
    r"|do not write(?: (?:in|outside)(?: th\w+(?: \w+)?)?)?"
)
_KEY = re.compile(
    r"(?i)(?:.*(?:[-–—:(]|\)) ?)?(?:answers|answer key|solutions|mark scheme)\)?:?"
    r"|answers to .*"
)
_CONTROL = re.compile(
    r"(?i)(?:stuck\?|need help\?|report (?:a|an|this) \w+|time (?:left|remaining|elapsed)\b"
    r"|(?:show|get|use|view|see|watch|need) (?:me )?(?:an? |the )?(?:hint|video|solution|example)"
    r"|(?:submit|check|save) (?:my |your )?(?:answer|work)\W*$"
    r"|(?:next|previous) (?:question|problem)"
    r"|(?:enter|type|write|select|choose|click|tick|circle) (?:your|the|one|an?|\d) "
    r"(?:correct |best )?(?:answer|option|choice)(?: (?:in|into|on) the \w+)?"
    r"(?: below| provided)?\W*$)"
)
_FIGURE_NUMBER = re.compile(
    r"(?i)(?:fig(?:ure|\.)?|diagram) ?\d+(?:[.-]\d+)?[a-z]?|[(（]?第.*|[(（]?图.{1,5}"
)
_TITLE = re.compile(
    r"(?i)(?:worked )?(?:example|exercise|practice|lesson|unit|try it) ?[\d.]+\w?:?"
)
_WORDS_ALONE = re.compile(r"[A-Z][a-z]+(?:[- &]+(?:[A-Z]?[a-z]+)){0,6}")
_STATING = re.compile(r"\b(?:is|are|has|have|shows?)\b")
_SOLUTION = re.compile(r"(?i)(?:(?:worked )?solution|sol|explanation|answer|ans) ?(?:[:.]|$)")


def is_furniture(paragraph: Paragraph, height: int) -> bool:
    """Whether a paragraph is a header, a footer or a control, on a page of that height."""
    text, line = paragraph.text, paragraph.lines[0]
    if _CONTROL.match(text):
        return True
    if asks(text) or paragraph.number or CHOICE.match(text) or RELATION.search(text):
        return False
    is_outside = paragraph.box[3] < _MARGIN * height or paragraph.box[1] > (1 - _MARGIN) * height
    is_marginal = is_outside and height > LEAST_PAGE * line.height and len(paragraph.lines) == 1
    return bool(_FURNITURE.match(text)) or (is_marginal and not re.search(r"[.)\]]$", text))


def is_aside(text: str, is_photo: bool) -> bool:
    """Whether a line is neither the question's nor a label: a caption, or a pupil's working."""
    is_chinese = len(HAN.findall(text)) > 1 and not re.search(r"\d.{0,3}米", text)
    is_printed = is_chinese or is_field(text) or _FIGURE_NUMBER.fullmatch(text)
    return bool(is_printed) or (is_photo and is_working(text))


def is_field(text: str) -> bool:
    """Whether a line only leaves room for a name or a date, or says where to write."""
    return bool(_FIELDS.fullmatch(text))


def without_key(
    paragraphs: list[Paragraph], lines: Sequence[TextLine], width: int
) -> list[Paragraph]:
    """A page's paragraphs, less the numbered answers or blanks under a heading `Answers`."""
    for heading in (line for line in lines if _KEY.fullmatch(line.text)):
        left = heading.box[0] - 4 * heading.height if heading.box[0] > 0.66 * width else 0
        under = [one for one in paragraphs if one.box[1] >= heading.level and one.box[0] >= left]
        if any(one.number for one in under) and not any(asks(one.text) for one in under):
            paragraphs = [one for one in paragraphs if one not in under]
    return paragraphs


def without_surroundings(paragraphs: Sequence[Paragraph]) -> list[Paragraph]:
    """A problem's paragraphs, less the headings above them and a printed solution below."""
    kept: list[Paragraph] = []
    is_solution = False
    for paragraph in paragraphs:
        if is_solution or _SOLUTION.match(paragraph.text):
            is_new = PART.match(paragraph.text) and asks(paragraph.text)
            is_solution = not is_new and any(asks(one.text) for one in kept)
            is_solution &= not re.search(r"(?i)round|nearest|decimal|significant", paragraph.text)
        if not is_solution:
            kept.append(paragraph)
    return _without_headings(kept)


def _without_headings(paragraphs: list[Paragraph]) -> list[Paragraph]:
    lines = [line for paragraph in paragraphs for line in paragraph.lines]
    if len(lines) < 2 or not _is_heading(lines[0], lines[1:]) or paragraphs[0].number:
        return paragraphs
    rest = paragraphs[0].lines[1:]
    return _without_headings([Paragraph(rest), *paragraphs[1:]] if rest else paragraphs[1:])


def _is_heading(line: TextLine, later: list[TextLine]) -> bool:
    asking = [one for one in later if asks(one.text)]
    if not asking or later[0].text[0].islower():
        return False
    if not _WORDS_ALONE.fullmatch(line.text) or _STATING.search(line.text):
        return bool(_TITLE.fullmatch(line.text))
    words = [word for word in line.text.split() if len(word) > 4]
    is_titled = bool(words) and all(word[0].isupper() for word in words) and not asks(line.text)
    return is_titled or line.height > _LARGER * asking[-1].height
