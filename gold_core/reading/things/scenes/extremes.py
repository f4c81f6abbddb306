"""The rectangle of greatest or least area for a perimeter, or perimeter for an area."""

import math

from gold_core.algebra.expressions import number
from gold_core.reading.things.events import has, leave_out
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.stage import Misread, Stage
from gold_core.reading.things.word import Word
from gold_core.text.units import length_unit

_SIDES = "measure:side|measure:length|measure:width|measure:dimension"
_WHOLE = (
    f"'integer|'integral|'whole 'number? {_SIDES}+",
    f"det? {_SIDES}+ and? measure:width? filler:modal? be+ det? 'positive? "
    "'integer|'integers|'whole 'number|'numbers? of? unit?",
)
_RANKED = "qual:longest|qual:shortest 'possible? measure:area|measure:perimeter|'length|'amount"
_LARGEST = 10**6


def extreme_rectangles(stage: Stage) -> None:
    """The nearer a rectangle is to a square, the more area it has for its perimeter."""
    if not stage.find("shape:rectangle", "shaped:rectangle") or stage.has_picture:
        return
    ranked, whole = first_run(stage.words, _RANKED), first_run(stage.words, *_WHOLE)
    amounts = [word for word in stage.find("amount") if word.size]
    is_plain = all(word.is_("cue:bend") for word in stage.find("cue"))
    is_plain &= not has(stage.words, "@wall", "@stream", "qual:parallel", "more", "proportion")
    is_plain &= not has(stage.words, "prep:near", "prep:along", "prep:inside", "prep:between")
    if len(amounts) != 1 or not ranked or not is_plain:
        return
    if whole and not _are_both_whole(stage, whole, amounts[0]):
        raise Misread(whole[0].at)
    is_of_area = has(ranked, "measure:area")
    if has(ranked, "'length", "'amount") and not has(stage.sentence(ranked[0].at), "@edging"):
        return
    is_squarest = has(ranked, "qual:longest") == is_of_area
    if not (whole or is_squarest):
        raise Misread(ranked[0].at, "there is no such rectangle")
    is_fenced, at = has(stage.words, "@edging", "@cord"), ranked[0].at
    if not has(stage.words[max(0, at - 3) : at], "ask", "be", "how"):
        leave_out(ranked)  # `the rectangle with the greatest area`
    leave_out([*ranked[:1], *whole])
    for word in ranked[:-1] + [w for w in whole if stage.words[whole[-1].at + 1].is_("measure")]:
        word.kind, word.value = "det", "the"  # so that the phrase goes on past it
    for word in stage.find("shape:rectangle"):
        word.is_plural = False

    def ending() -> None:
        shapes = stage.shaped()
        own = [m.bag for m in stage.measures_of(shapes[0], is_asked=False)] if shapes else []
        fits = [[{"perimeter"}], *[[]] * is_fenced] if is_of_area else [[{"area"}]]
        if [e.shape for e in shapes] != ["rectangle"] or [b - {"bare"} for b in own] not in fits:
            raise Misread(at)
        length, width = (stage.named(shapes[0], name) for name in ("length", "width"))
        if not whole:
            stage.link(length, width, "A square has the most area for its perimeter")
            return
        if not (widths := _widths(amounts[0].size or 0, is_of_area)):
            raise Misread(at, "no rectangle with whole sides has that measure")
        reason = f"With whole sides, the width is one of {', '.join(map(str, widths[:20]))}"
        stage.link(width, number(widths[-1 if is_squarest else 0]), reason)

    stage.endings.append(ending)


def _are_both_whole(stage: Stage, said: list[Word], size: Word) -> bool:
    """Whether just that is said, of both sides, and in the unit of the given size."""
    sides = [word for word in said if word.is_("measure") and word.value != "number"]
    is_in_unit = all(length_unit(size.unit or "") == w.unit for w in said if w.is_("unit"))
    before, after = stage.words[said[0].at - 1], stage.words[said[-1].at + 1]
    is_more = before.is_("unknown", "plain", "qual") or after.is_("unknown", "plain", "more")
    return (len(sides) > 1 or sides[0].is_plural) and is_in_unit and not is_more


def _widths(size: float, is_perimeter: bool) -> list[int]:
    """The shorter sides of the rectangles with whole sides that have a perimeter, or an area."""
    if size % (1 + is_perimeter) or size > _LARGEST:
        return []
    if is_perimeter:
        return list(range(1, int(size) // 4 + 1))
    return [width for width in range(1, math.isqrt(int(size)) + 1) if not size % width]
