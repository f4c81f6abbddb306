"""The rectangle of greatest area for a perimeter, or of least perimeter for an area."""

from gold_core.reading.things.events import has, leave_out
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.stage import Misread, Stage

_RANKED = "qual:longest|qual:shortest 'possible? measure:area|measure:perimeter|'length|'amount"
_LIMITS = ["@wall", "@stream", "qual:parallel", "more", "proportion", "prep:near", "prep:along"]
_LIMITS += ["prep:inside", "prep:between", "measure:side", "measure:number", "'integers"]


def extreme_rectangles(stage: Stage) -> None:
    """The nearer a rectangle is to a square, the more area it has for its perimeter."""
    if not stage.find("shape:rectangle", "shaped:rectangle") or stage.has_picture:
        return
    ranked = first_run(stage.words, _RANKED)
    is_plain = all(word.is_("cue:bend") for word in stage.find("cue"))
    if len(stage.find("amount")) != 1 or not ranked or not is_plain or has(stage.words, *_LIMITS):
        return
    is_of_area, at = has(ranked, "measure:area"), ranked[0].at
    if has(ranked, "'length", "'amount") and not has(stage.sentence(at), "@edging"):
        return
    if has(ranked, "qual:longest") != is_of_area:
        raise Misread(at, "there is no such rectangle")
    is_fenced = has(stage.words, "@edging", "@cord")
    if not has(stage.words[max(0, at - 3) : at], "ask", "be", "how"):
        leave_out(ranked)  # `the rectangle with the greatest area`
    for word in ranked[:-1]:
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
        stage.link(length, width, "A square has the most area for its perimeter")

    stage.endings.append(ending)
