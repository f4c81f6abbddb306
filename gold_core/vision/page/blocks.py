"""Dividing a page among its problems, in columns or in rows."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations, pairwise
from string import ascii_lowercase
from typing import Literal

import numpy as np

from gold_core.vision.image.ink import Floats
from gold_core.vision.page.boxes import sides
from gold_core.vision.page.prose import ASKING, EXTRA, NUMBER, PART, Paragraph, is_sentence

# "Use the figure for Questions 3–5."
RANGE = re.compile(
    r"(?i)\b(?:questions|problems|exercises|items|q)\.? ?(\d{1,3})"
    r"(?:(?: ?[-–—−,]| to| through|,? and| &) ?(\d{1,3}))+"
)
FOLLOWING = re.compile(
    r"(?i)\b(?:following|these|next(?: \w+)?) (?:questions|problems|exercises)\b"
    r"|(?<=^solve )each (?:word )?problem\b|(?<=^answer )each question\b"
)

_OF_EACH = re.compile(
    r"(?i)(?!.*(?:similar|congruent|pair|=|each other))[^\d]* (?:of|in|for) each\b[^.\d]*(?:\..*)?"
)
_COLUMN = 6  # numbers that are this many line heights apart stand in different columns


@dataclass(eq=False)
class Block:
    """Text that belongs together, in reading order, with its figures' boxes, the likeliest first.

    A `lead` is what stands before the first number of a page or a column, and an `instruction`
    speaks of the problems after it. A `part` follows its problem.
    `corner` is above and left of all of a block.
    """

    kind: Literal["lead", "instruction", "problem", "part"]
    label: str = ""
    corner: Floats = field(default_factory=lambda: np.full(2, -np.inf))
    paragraphs: list[Paragraph] = field(default_factory=list)
    figures: list[Floats] = field(default_factory=list)

    @property
    def text(self) -> str:
        """All its paragraphs."""
        return " ".join(paragraph.text for paragraph in self.paragraphs)

    @property
    def asks_of_each(self) -> bool:
        """Whether it gives nothing itself, and asks the same of each of several figures."""
        asking = [NUMBER.sub("", one.text, 1) for one in self.paragraphs if asks(one.text)]
        return self.kind != "part" and len(asking) == 1 and bool(_OF_EACH.fullmatch(asking[0]))


def asks(text: str) -> bool:
    """Whether a text has a question of its own, if only a sentence for a choice to finish."""
    return bool(
        ASKING.search(re.sub(r"\b(?:[Gg]iven|which)", "", text))
        or re.search(r"\?|\bis \(?[A1]\)", text)
    )


class Blocks:
    """The blocks of one page, in the order in which they are read."""

    def __init__(self, paragraphs: Sequence[Paragraph]) -> None:
        opened = {_opened_by(one, "problem", one.number): one for one in paragraphs if one.number}
        extras = [block for block, paragraph in opened.items() if EXTRA.match(paragraph.text)]
        self._height = float(np.median([one.lines[0].height for one in paragraphs] or [1]))
        ordered, self._columns = _in_order([b for b in opened if b not in extras], self._height)
        ordered += extras
        self._main = [Block("lead"), *ordered]
        self._spanning = {  # beneath all the columns
            after
            for before, after in pairwise(ordered)
            if self._column(after.corner) < self._column(before.corner)
        }
        self._parts: dict[Block, list[Block]] = {}
        self._place(paragraphs)
        if not self._columns:
            self._open_last_column()
            self._place(paragraphs)
        for _ in range(2):  # a problem may seem to ask what is the next ones' instruction
            for block in [one for one in self._main if one.kind != "instruction"]:
                self._part_instruction_from(block)
            self._place(paragraphs)
        self._parts = {one: _parts_of(one) for one in self._main if one.kind != "instruction"}
        self._place(paragraphs)

    def in_order(self) -> list[Block]:
        """All of them, each problem before its parts."""
        return [one for block in self._main for one in (block, *self._parts.get(block, ()))]

    def owner_of(self, position: Floats) -> Block:
        """Of the blocks that start before a position, the one that is read last."""
        main = [block for block in self._main if self._starts_before(block, position)][-1]
        parts = [part for part in self._parts.get(main, ()) if self._starts_before(part, position)]
        return parts[-1] if parts else main

    def _starts_before(self, block: Block, position: Floats) -> bool:
        """Whether a block starts above and left of a position, or in an earlier column."""
        is_earlier = self._column(block.corner) < self._column(position)
        is_earlier &= block not in self._spanning
        return is_earlier or bool((block.corner <= position).all())

    def _column(self, position: Floats) -> int:
        return sum(position[0] >= left for left in self._columns)

    def _place(self, paragraphs: Sequence[Paragraph]) -> None:
        for block in self.in_order():
            block.paragraphs = []
        for paragraph in sorted(paragraphs, key=lambda one: self._column(one.lines[0].box)):
            self.owner_of(paragraph.lines[0].box[:2]).paragraphs.append(paragraph)

    def _open_last_column(self) -> None:
        """A column with no number shows by a question beside one problem that a later one lacks."""
        for block, later in combinations(self._main[1:], 2):
            left = (
                max(paragraph.box[2] for paragraph in later.paragraphs)
                if later.paragraphs
                else np.inf
            )
            beside = [one for one in block.paragraphs if one.box[0] > left and asks(one.text)]
            own = " ".join(one.text for one in block.paragraphs if one not in beside)
            if beside and asks(own) and is_sentence(later.text) and not asks(later.text):
                corner = np.array([(left + beside[0].box[0]) / 2, -np.inf])
                self._main.insert(self._main.index(later) + 1, Block("lead", corner=corner))
                return

    def owners_of(self, figures: Sequence[Floats]) -> list[Block]:
        """Each figure's block. A bare number with none under it takes one on its own line."""
        owners = [self.owner_of(box[:2] + sides(box) * (0.6, 0.5)) for box in figures]
        for block in reversed(self.in_order()):
            if block.label and block not in owners and not is_sentence(block.text):
                away = [(box[[0, 3]] - block.corner) / self._height for box in figures]
                near = [n for n, (x, y) in enumerate(away) if 0 < x < 8 and -1.5 < y < 2]
                if near:
                    owners[min(near, key=lambda n: away[n][0])] = block
        return owners

    def one_for_each(self, block: Block, figures: Sequence[Floats]) -> list[Block]:
        """The owners of a block's figures: a part for each, row by row, if it asks of each."""
        if len(figures) < 2 or self._parts.get(block) or not block.asks_of_each:
            return [block] * len(figures)
        parts = [Block("part", corner=box[:2] - 2 * self._height) for box in figures]
        rows = [sum(other[3] < box[1] for other in figures) for box in figures]
        places = sorted(range(len(figures)), key=lambda n: (rows[n], figures[n][0]))
        for place, n in enumerate(places):
            parts[n].label = ascii_lowercase[place % 26] * (1 + place // 26)
        self._parts[block] = [parts[n] for n in places]
        return parts

    def _part_instruction_from(self, block: Block) -> None:
        """Open a block at the first of a block's paragraphs that is meant for later problems."""
        later, before = self._main[self._main.index(block) + 1 :], ""
        for paragraph in block.paragraphs:
            place = (self._column(paragraph.box), paragraph.box[1])
            following = next(
                (b for b in later if (self._column(b.corner), b.corner[1]) > place), None
            )
            if self._is_instruction(paragraph, before, following):
                index = self._main.index(following) if following else len(self._main)
                self._main.insert(index, _opened_by(paragraph, "instruction"))
                return
            before += f"{paragraph.text} "

    def _is_instruction(self, paragraph: Paragraph, before: str, following: Block | None) -> bool:
        """It names later problems, or asks at the margin what the next problem does not."""
        text = paragraph.text
        if paragraph.number or PART.match(text):
            return False
        if RANGE.search(text) or FOLLOWING.search(text):
            return True
        if following is None or asks(following.text) or not asks(text):
            return False
        is_bare = not NUMBER.sub("", before, 1).strip()
        is_spare = is_bare or (asks(before) and not is_sentence(following.text))
        is_general = re.search(r"(?i)\b(?:each|following|these)\b", text)
        is_outside = paragraph.box[0] < following.corner[0] + 1.5 * self._height
        return bool(is_outside and (is_spare or is_general))


def _opened_by(
    paragraph: Paragraph, kind: Literal["instruction", "problem", "part"], label: str = ""
) -> Block:
    line = paragraph.lines[0]
    return Block(kind, label, line.box[:2] - np.array([1, 0.3]) * line.height)


def _in_order(blocks: list[Block], height: float) -> tuple[list[Block], list[float]]:
    """Blocks by rows or by columns, as their numbers run, and where later columns start."""
    lefts = sorted(block.corner[0] for block in blocks)
    tops = sorted(block.corner[1] for block in blocks)
    columns = [after for before, after in pairwise(lefts) if after - before > _COLUMN * height]
    rows = [after for before, after in pairwise(tops) if after - before > height / 2]

    def cell(block: Block) -> tuple[int, int]:
        x, y = block.corner
        return sum(x >= left for left in columns), sum(y >= top for top in rows)

    def runs(order: list[Block]) -> float:
        steps = [int(after.label) - int(before.label) for before, after in pairwise(order)]
        return sum(1 if step == 1 else 0.5 if step > 0 else 0 for step in steps)

    down, across = sorted(blocks, key=cell), sorted(blocks, key=lambda block: cell(block)[::-1])
    numbered = sorted(blocks, key=lambda block: int(block.label))
    if max(runs(down), runs(across)) < runs(numbered) == len(blocks) - 1:
        return numbered, _columns_of(numbered, height)
    has_row = sum(cell(block)[1] == 0 for block in blocks) > 1
    return (down, columns) if runs(down) > runs(across) - 0.1 * (not has_row) else (across, [])


def _columns_of(blocks: list[Block], height: float) -> list[float]:
    """Where columns start that have rows within them: the numbers go back up the page there."""
    steps = [(after.corner, after.corner - before.corner) for before, after in pairwise(blocks)]
    return sorted(x - height for (x, _), (dx, dy) in steps if dx > 0 and dy < -2 * height)


def _parts_of(block: Block) -> list[Block]:
    """A block's parts, in the order of their letters."""
    parts = []
    for paragraph in block.paragraphs:
        text = NUMBER.sub("", paragraph.text, 1) if paragraph.number else paragraph.text
        if mark := PART.match(text):
            parts.append(_opened_by(paragraph, "part", "".join(mark.groups(""))))
    return sorted(parts, key=lambda part: part.label)
