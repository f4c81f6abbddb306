"""Telling a page's running text from its figures' labels, and from its headers and footers."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from gold_core.vision.image.ink import Floats
from gold_core.vision.page.boxes import around
from gold_core.vision.page.lines import TextLine

ASKING = re.compile(
    r"(?i)\b(?:find(?!ing)|prove|what|which|solve|calculate|determine|given|work out|show that"
    r"|how (?:many|much|long|far|high|tall|wide|deep)|write down|evaluate|compute|estimate|explain)"
    r"|求"
)
NUMBER = re.compile(
    r"[*★☆▶]? ?(?:(?:Question|QUESTION|Problem|PROBLEM|Exercise|Task|Qu?\.?|No\.|#) ?(\d{1,3})"
    r"(?: of \d+| ?/ ?\d+)?[.):]?"
    r"|(\d{1,3})[.)、．]"
    r"|(\d{1,2})(?= (?:[A-Z][a-z]+,? |[A-Z△∠]+,? (?:[a-z]{2}|\d+-[a-z])|\([a-h]\) )))(?!\d)\s*"
)
EXTRA = re.compile(r"(?:Extension|Challenge|Bonus|Extra credit)(?: question| task| problem)?[:.] ")
PART = re.compile(r"(?:\(([a-h])\)|([a-h])[.)])(?:\s+|$|(?=[A-Z]))")
CHOICE = re.compile(r"(?:^|(?<=\s))(?:[(（]([A-Ea-e1-5])[)）]|([A-Ea-e])\)|([A-E])[.:．、])\s*")
CAPTION = re.compile(
    r"(?i)\(?(?:note(?::| that) )?(?:(?:the )?(?:diagram|figure)s? )?(?:(?:is|are) )?"
    r"not (?:necessarily )?(?:(?:drawn )?to scale|accurately drawn|drawn accurately)\.?\)?"
    r"|^diagram not$|^accurately drawn$|^not drawn$"
)
BLANK = r"(?:[._…] ?){4,}|…{2,}"
ANSWER_LINE = re.compile(
    rf"(?i)(?:answer\b:? ?)?(?:[^.=]{{1,16}}=|£|\$)? ?(?:{BLANK}) ?\S{{0,8}}|answer:?"
    r"|(?!\))[\W_]*"
    r"|\S{1,5} ?=[ °]*"
)
RELATION = re.compile(r"\S ?[=⊥∥≅∼] ?\S")

_WORD = re.compile(r"\b[A-Za-z][a-z]+\b")
HAN = re.compile(r"[\u3040-\u9fff]")
_LABEL_WORDS = re.compile(
    r"(?i)area|perimeter|volume|square|sq|cubic|units?|feet|ft|inches|in|yards|yd|miles|mi"
    r"|[a-z]*met[er]+s|[ckm]m"
)
_ENDED = re.compile(r"[.?!:。？)）\]]$")
_GIVEN = re.compile(r"(?:[Aa]ngle |m?∠)?[A-Z]{1,3} ?= ?[^ ,]+(?: [a-z]{1,2})?")
_MEASURE = re.compile(
    r"(?i)(?:area|volume|perimeter|[a-z]{1,3}) ?= ?\S+(?: [a-z]\S*){0,2}(?<![.,])"
)
_BARE_MARKS = [re.compile(form) for form in (r"\d+\)", r"\d+\.", r"\([a-h]\)", r"[a-h][.)]")]
_LAST_WORDS = re.compile(r"(?!(?:in|ft|yd|mi|[ckm]m)\.)(?:[a-z]{2,}.*\.|[^=]+\?)$")  # of a sentence
_LONGEST_LABEL = 7  # in its own heights
_TAB = 2.5  # the same
_CAPTION = re.compile(r"[A-Za-z ]{1,30}= ?[\d.]*\dπ? ?[a-z]{0,2}[²³23]?")  # `Sum of edges = 24 cm`


@dataclass(eq=False)
class Paragraph:
    """Lines that run on, and the number of the problem that they open, if they open one."""

    lines: list[TextLine]
    number: str = ""

    @property
    def text(self) -> str:
        """The lines in one, with a word mended that a hyphen broke."""
        joined = "\n".join(line.text for line in self.lines)
        return re.sub(r"(?<=[a-z]{2})-\n(?=[a-z]{2})|(?<=\d-)\n(?=[a-z])", "", joined).replace(
            "\n", " "
        )

    @property
    def box(self) -> Floats:
        """The box around all the lines."""
        return around(line.box for line in self.lines)


def number_of(text: str) -> str:
    """The problem's number with which a text starts, if it has one."""
    return "".join(match.groups("")).lstrip("0") if (match := NUMBER.match(text)) else ""


def is_sentence(text: str) -> bool:
    """Whether a line says more than any label would."""
    if _CAPTION.fullmatch(text) and not ASKING.search(text):
        return False
    words = [word for word in _WORD.findall(text) if not _LABEL_WORDS.fullmatch(word)]
    least = 1 if text.endswith((".", "?")) and len(text.split()) > 3 else 3
    return bool(ASKING.search(text)) or len(words) >= least or len(HAN.findall(text)) >= 4


def paragraphs_of(lines: Sequence[TextLine]) -> list[Paragraph]:
    """The running text: sentences, numbers and choices, with the lines that continue them."""
    paragraphs: list[Paragraph] = []
    for line in _in_reading_order([line for line in lines if line.text]):
        continued = (one for one in reversed(paragraphs) if _continues(one, line))
        if paragraph := next(continued, None):
            paragraph.lines.append(line)
        else:
            paragraphs.append(Paragraph([line], number_of(line.text)))
    numbers = [int(one.number) for one in paragraphs if one.number]
    for n, extra in enumerate(one for one in paragraphs if numbers and EXTRA.match(one.text)):
        extra.number = str(max(numbers) + 1 + n)
    margins = [line for line in lines if is_sentence(line.text)]
    for stray in _out_of_sequence([one for one in paragraphs if one.number]):
        stray.number = ""
    return [
        one
        for one in paragraphs
        if one.number or not NUMBER.fullmatch(one.text)
        if any(_is_prose(line) or _is_displayed(line, margins) for line in one.lines)
        if not _is_label(one, paragraphs)
    ]


def _out_of_sequence(numbered: list[Paragraph]) -> list[Paragraph]:
    """Where numbers run on or stand in line, those that do neither: a figure's caption, say."""

    def fits(one: Paragraph) -> bool:
        return any(
            abs(int(other.number) - int(one.number)) == 1
            or abs(other.box[0] - one.box[0]) < one.lines[0].height
            for other in numbered
            if other is not one
        )

    strays = [one for one in numbered if not fits(one)]
    if len(strays) < len(numbered):
        return strays
    bare = [one for one in strays if NUMBER.fullmatch(one.text)]
    return bare if len(bare) < len(strays) else []


def _is_label(paragraph: Paragraph, paragraphs: list[Paragraph]) -> bool:
    """A point's name beside its dot reads as "A.", and an angle's number in its arc as "1)".

    Such a mark is a problem's or a part's if it is in line with another of its form. One that a
    figure is unlikely to hold may also be the only one.
    """
    text, first = paragraph.text, paragraph.lines[0]
    if not (form := next((form for form in _BARE_MARKS if form.fullmatch(text)), None)):
        return bool(CHOICE.fullmatch(text)) and not re.fullmatch(r"\(\d\)", text)
    others = [one.lines[0] for one in paragraphs if one is not paragraph and form.match(one.text)]
    if {"a)", "b)"} <= {one.text.lstrip("(")[:2] for one in (first, *others)}:
        return False
    if (
        len(others) < 2
        and text[-1] != ")"
        and text[0].isdigit()
        or (text[0] == "(" and text != "(a)" and not others)
    ):
        return False
    return all(abs(other.box - first.box)[:2].min() > 0.5 * first.height for other in others)


def _is_prose(line: TextLine) -> bool:
    is_marked = any(mark.match(line.text) for mark in (NUMBER, PART, CHOICE, CAPTION, _LAST_WORDS))
    is_long = line.length > _LONGEST_LABEL and not _MEASURE.fullmatch(line.text)
    return (
        is_marked
        or is_long
        or is_sentence(line.text)
        or bool(re.search(r"\d marks?\b|\[\d\d?\]$|[._…]{6}", line.text))
    )


def _is_displayed(line: TextLine, margins: list[TextLine]) -> bool:
    """Whether a line is a given such as "AB = 5 cm", set by itself at the text's margin."""
    return bool(RELATION.search(line.text)) and any(
        abs(other.box[0] - line.box[0]) < 0.3 * other.height and abs(_drop(other, line)) < 8
        for other in margins
    )


def _in_reading_order(lines: Sequence[TextLine]) -> list[TextLine]:
    rows: list[list[TextLine]] = []
    for line in sorted(lines, key=lambda line: line.level):
        if rows and abs(_drop(rows[-1][0], line)) < 0.5:
            rows[-1].append(line)
        else:
            rows.append([line])
    return [line for row in rows for line in _tabbed(sorted(row, key=lambda line: line.box[0]))]


def _tabbed(row: list[TextLine]) -> list[TextLine]:
    """A row in which a number, or the mark of a part or a choice, is one with what follows it."""
    for n, (mark, line) in enumerate(pairwise(row)):
        gap = (line.box[0] - mark.box[2]) / max(mark.height, line.height)
        widest = _TAB * (2 if PART.fullmatch(mark.text) and is_sentence(line.text) else 1)
        if not -1 < gap < widest or len(mark.text) > 12:
            continue
        is_opening = NUMBER.fullmatch(mark.text) or PART.fullmatch(NUMBER.sub("", mark.text, 1))
        is_bare = not n and mark.text.isdecimal() and NUMBER.match(f"{mark.text} {line.text}")
        is_name = is_opening and re.fullmatch("[A-Z]", line.text)
        is_choice = CHOICE.fullmatch(mark.text) and not CHOICE.match(line.text) and not is_name
        if ((is_opening or is_bare) and _is_prose(line) and not _opens(line, mark)) or (
            is_choice and gap < (1 if is_opening or mark.text[-1] == "." else _TAB)
        ):
            return _tabbed([*row[:n], mark.followed_by(line), *row[n + 2 :]])
    return row


def _opens(line: TextLine, mark: TextLine) -> bool:
    return bool(number_of(line.text) or (PART.match(line.text) and PART.match(mark.text)))


def _drop(one: TextLine, other: TextLine) -> float:
    """How far below one line another starts, in line heights."""
    return 2 * (other.level - one.level) / (one.height + other.height)


def _continues(paragraph: Paragraph, line: TextLine) -> bool:
    first, last = paragraph.lines[0], paragraph.lines[-1]
    height, drop, is_ended = last.height, _drop(last, line), _ENDED.search(last.text)
    if not -0.5 < drop < 2 or CAPTION.match(line.text) or CAPTION.match(last.text):
        return False
    if EXTRA.match(line.text):
        return False
    if drop > 0.5 and any(ANSWER_LINE.fullmatch(one.text) for one in (last, line)):
        return False
    if (CHOICE.match(line.text) or PART.match(line.text)) and not _is_wrapped(last, line):
        return False
    if number := number_of(line.text):
        is_next = paragraph.number and int(number) == int(paragraph.number) + 1
        is_level = abs(line.box[0] - first.box[0]) < 0.5 * height
        is_awaited = re.search(r"(?:[=+,]|\b(?:is|of|and|to|by|are|the))$", last.text)
        if is_ended or (is_next and is_level) or (not is_awaited and last.length < line.length):
            return False
        if not is_awaited and (not paragraph.number or line.box[0] < last.box[0] - 0.5 * height):
            return False
    if drop < 0.5:
        is_label = len(line.text) < 3 or (NUMBER.fullmatch(last.text) and not _is_prose(line))
        is_label = is_label or (line.height < 0.6 * height and not _is_prose(line))
        return bool(-height < line.box[0] - last.box[2] < height and not is_label)
    if NUMBER.fullmatch(last.text) and not is_sentence(line.text):
        return False
    if _GIVEN.fullmatch(last.text) and not line.text[0].islower():
        return False
    is_open = last.length > _LONGEST_LABEL and not is_ended
    tabs = [first.box, *(first.extras[-1:] if paragraph.number else ())]  # the text after a number
    indent = min(abs(line.box[0] - tab[0]) for tab in tabs) / height
    is_text = _is_prose(line) or (is_open and (len(line.text) > 2 or indent < 0.5))
    is_text |= is_open and drop < 1.5 and line.text[-1] in ".?"
    is_text |= line.text[0] == ")" and last.text.count("(") > last.text.count(")")
    if indent > 0.5 and not any(map(_is_prose, paragraph.lines)):  # a label above the text
        return False
    is_outdented = is_ended and line.box[0] < last.box[0] - 0.5 * height
    return bool(indent < 3 and is_text and not is_outdented)


def _is_wrapped(last: TextLine, line: TextLine) -> bool:
    """Whether what looks like a mark is a name that ends a sentence, as in "at ⏎ B. Find"."""
    is_awaited = re.search(
        r"\b(?:at|and|to|of|from|through|point|cent(?:re|er)|angle|circle)$", last.text
    )
    return bool(is_awaited and re.match(r"\w\.(?: [A-Z]|$)", line.text))
