"""Whole problems out of the blocks of some pages, with the instructions and figures they share."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from gold_core.vision.page.blocks import FOLLOWING, RANGE, Block, asks
from gold_core.vision.page.prose import PART, RELATION, Paragraph
from gold_core.vision.page.questions import marks_of, question_of
from gold_core.vision.page.sheet import Question

_SENTENCE = re.compile(r"(?:[^.?!]|\.(?=\S))+[.?!]*")
_STATEMENT = re.compile(r"\.\W*$|[?。？∠△]|\d.*\b(?:is|equals):?$")
_PICTURED = r"(?:figure|diagram|picture|drawing|information)"
_SHARING = re.compile(
    r"(?i)\b(?:figure|diagram|picture|drawing"
    r"|(?:this|following) information|information (?:below|above))\b(?! not\b)"
)
_POINTING = re.compile(
    rf"(?i)(?:\b(?:use|refers? to|(?:are )?based on) (?:the|this) (?:following )?{_PICTURED}"
    rf"(?: below| above| shown| at the right| and information)*)(?: to answer(?: the)?| for)?"
)
_BORROWING = re.compile(
    rf"(?i)\b{_PICTURED} (?:from|in|of|for) (?:question|problem|exercise) (\d+)"
)
_CLOSING = re.compile(r"(?i)\btotal for question (\d+)")
_ACCURACY = re.compile(
    r"(?i)\bround|nearest|decimal place|significant fig|π|\bpi\b|\bexact|radical"
    r"|\d ?(?:d\.? ?p|s\.? ?f)\b"
)
# What a paper says of itself, and a rule of accuracy that leaves a choice.
_RUBRIC = re.compile(
    r"(?i)\bcalculator|\b(?:carr(?:y|ies)|worth|of) \w+ (?:marks?|points?|credits?)\b"
    r"|\bnon-exact|\bunless (?:a|the) |\bmarks for\b"
)
_OF_THE_PAPER = re.compile(
    r"(?i)\b(?:questions?|answers?|credits?|marks|work(?:ing)?|pen(?:cil)?)\b"
)
_EACH = re.compile(
    r"\beach(?: of the(?:se| following)?)?((?: (?!of\b|in\b|the\b)[a-z-]+){0,3}? (?:figure|diagram"
    r"|shape|solid|triangle|rectangle|square|parallelogram|trapez(?:ium|oid)|polygon|circle|sector"
    r"|semicircle|prism|cuboid|cube|cylinder|cone|sphere|pyramid|quadrilateral|kite))s?\b"
)
_WITH_THE_GIVEN = re.compile(r" with the (?:given|following) \w+(?: (?:or|and) \w+)?(?=[.:]|$)")
_EACH_ALONE = re.compile(r"(?<=\bof )each(?: one| of (?:the following|these))?(?= ?(?:[.:]|$))")


@dataclass(eq=False)
class Exercise:
    """A problem's own blocks. It may come under an `instruction`, and a part under its stem."""

    number: str
    blocks: list[Block]
    instruction: "Exercise | None" = None
    stem: "Exercise | None" = None
    lender: "Exercise | None" = field(default=None, repr=False)

    @property
    def name(self) -> str:
        """Its number as it is printed."""
        if self.stem:
            return self.stem.name + self.number.removeprefix(self.stem.number)
        opening = (one.lines[0].name for one in self.paragraphs if one.number)
        return next(opening, "") or self.number

    @property
    def paragraphs(self) -> list[Paragraph]:
        """Its own text. Without a number to say where it starts, headings are left out."""
        paragraphs = [paragraph for block in self.blocks for paragraph in block.paragraphs]
        if self.number:
            return paragraphs
        starts = (n for n, one in enumerate(paragraphs) if _is_statement(one.text))
        return paragraphs[next(starts, len(paragraphs)) :]

    @property
    def text(self) -> str:
        """Its own text, as it stands."""
        return " ".join(paragraph.text for paragraph in self.paragraphs)

    @property
    def pictured(self) -> list[Block]:
        """The blocks that hold its figure, which may be one that it shares."""
        if own := [block for block in self.blocks if block.figures]:
            return own
        is_shared = self.instruction and _SHARING.search(self.instruction.text)
        other = self.lender or self.stem or (self.instruction if is_shared else None)
        return other.pictured if other else []

    @property
    def marks(self) -> int | None:
        """Its printed marks."""
        return marks_of(self.paragraphs)

    def question(self) -> Question:
        """Its own words with those of its stem and its instruction."""
        own = question_of(self.paragraphs)
        if self.stem:
            own = replace(own, text=PART.sub("", own.text, 1))
            return _joined(_for_one(self.stem.question()), own)
        if not self.instruction:
            return own
        shared = _for_one(question_of(self.instruction.paragraphs))
        sentences = [s.strip() for s in _SENTENCE.findall(shared.text) if not _RUBRIC.search(s)]
        if asks(own.text) or own.choices:
            is_meant = RANGE.search(self.instruction.text) or _SHARING.search(shared.text)
            is_meant = is_meant or FOLLOWING.search(self.instruction.text)
            first = [s for s in sentences if is_meant and not _ACCURACY.search(s)]
            last = [s for s in sentences if _ACCURACY.search(s) and not _ACCURACY.search(own.text)]
            first = [
                s for s in first if RELATION.search(s) or not (asks(s) or _OF_THE_PAPER.search(s))
            ]
        else:
            first, last = [], sentences
        before, after = (replace(shared, text=" ".join(part), choices=()) for part in (first, last))
        return _joined(before, own, after)


def _is_statement(text: str) -> bool:
    return bool(
        asks(text) or _STATEMENT.search(text) or RELATION.search(text) or RANGE.search(text)
    )


def _for_one(shared: Question) -> Question:
    """An instruction for several problems, as it would be put for one."""
    text = FOLLOWING.sub("", RANGE.sub("", _POINTING.sub("", shared.text)))
    text = re.sub(
        r"(?i)\b(?:answer|complete|solve|do)(?: each of| all(?: of)?)?(?: the)? (?=[.:]|$)",
        "",
        text,
    )
    text = re.sub(
        r"(?i)(?:^|(?<=\.) )(?:(?:in|for)(?: the)? *)?[ ,:]*(?:\.(?!\d)|(?<=[,:] ))", " ", text
    )
    text = re.sub(r" (?:in|for) each (?:case|of the following)(?=[.:]|$)", "", text)
    text = _EACH_ALONE.sub("the figure", _EACH.sub(r"the\1", _WITH_THE_GIVEN.sub("", text)))
    sentences = [sentence.strip() for sentence in _SENTENCE.findall(text)]
    return replace(shared, text=" ".join(s[0].upper() + s[1:] for s in sentences if s))


def _joined(*questions: Question) -> Question:
    texts = [question.text for question in questions if question.text]
    ended = [text if re.search(r"[.?:!]\W?$", text) else f"{text}." for text in texts[:-1]]
    text = " ".join([*ended, *texts[-1:]])
    doubtful = [word for one in questions for word in one.doubtful_words if word in one.text]
    choices = next((one.choices for one in reversed(questions) if one.choices), ())
    return Question(text, choices, tuple(dict.fromkeys(doubtful)))


def exercises_of(files: Sequence[Sequence[Block]]) -> list[Exercise]:
    """The problems in the blocks of some files, each file's pages being in order."""
    found: list[Exercise] = []
    instruction = last = None  # `last` takes what runs on
    for blocks in files:
        first = next((int(block.label) for block in blocks if block.kind == "problem"), None)
        follows = bool(found and found[-1].number and first == int(found[-1].number) + 1)
        for block in blocks:
            own = Exercise(block.label if block.kind == "problem" else "", [block])
            closing = _CLOSING.search(block.text) if block.kind == "lead" else None
            if closing and all(one.number != closing[1] for one in found):
                own.number = closing[1]  # its own number was not read
            if own.number:
                own.instruction = instruction if _covers(instruction, own.number) else None
                if borrowed := _BORROWING.search(block.text):
                    own.lender = next((e for e in found[::-1] if e.number == borrowed[1]), None)
                found.append(last := own)
            elif last and (
                block.kind == "part" or _runs_on(last, block, block is blocks[0] and not follows)
            ):
                last.blocks.append(block)
            elif first:
                instruction = last = own
            else:
                found.append(last := own)
    whole = [one for one in found if one.paragraphs or any(b.figures for b in one.blocks)]
    return [part for one in whole for part in _by_figure(one)]


def _covers(instruction: Exercise | None, number: str) -> bool:
    stated = RANGE.search(instruction.text) if instruction else None
    return not stated or int(stated[1]) <= int(number) <= int(stated[2])


def _runs_on(last: Exercise, block: Block, opens_file: bool) -> bool:
    """Whether what stands before a page's first number belongs to the page before."""
    if block.kind != "lead":
        return False
    if not block.paragraphs:
        return not (block.figures and opens_file and last.pictured)
    is_complete = asks(last.question().text)
    return not is_complete or (bool(last.number) and not opens_file)


def _by_figure(exercise: Exercise) -> Iterator[Exercise]:
    """Parts that each have a figure are problems of their own."""
    parts = [block for block in exercise.blocks if block.kind == "part"]
    rest = [block for block in exercise.blocks if block.kind != "part"]
    if len(parts) < 2 or not all(p.figures for p in parts) or any(b.figures for b in rest):
        yield exercise
        return
    stem = replace(exercise, blocks=rest)
    for part in parts:
        yield Exercise(f"{exercise.number}({part.label})", [part], stem=stem)
