"""Paths of even width: round a shape, or across it."""

from functools import partial
from itertools import takewhile

from gold_core.algebra.expressions import Expr, add, apply, multiply, square, subtract
from gold_core.reading.things.events import has, leave_out, sizes_in, taken
from gold_core.reading.things.stage import Entity, Misread, Stage

_SPANS = {"rectangle": ("length", "width"), "square": ("side",), "circle": ("radius",)}
_BOXY = ("rectangle", "square")


def borders(stage: Stage) -> None:
    """A path of even width round a shape, inside or outside it."""
    for margin in stage.spoken("perimeter"):  # `a margin of 1 m all round`
        is_said = has(stage.words[max(0, margin.at - 2) : margin.at], "@border")
        if is_said and stage.words[margin.at].is_("amount") and margin.owner:
            margin.bag, margin.owner.shape = {"width"}, None
    is_edged = bool(stage.find("prep:around", "story:enclose"))
    edging = [
        e
        for e in stage.entities
        if e.plays("border")
        or is_edged
        and not e.shape
        and not e.plays("opening", "person", "covering", "edging", "hole", "pack")
    ]
    paths = [
        e
        for e in edging
        if e.shape != "ring"
        and not any(m.has("number") for m in stage.measures_of(e))
        and any(m.has("width", "size") or m.bag == {"length", "bare"} for m in stage.measures_of(e))
        and not any(
            m.has("length", "dimension") and not m.has("bare") for m in stage.measures_of(e)
        )
    ]
    hosts = [e for e in stage.shaped(2) if e not in paths and not e.plays("piece")]
    if len(paths) == 1 and len(hosts) == 2 and _is_a_mount(stage, paths[0], *hosts):
        return
    if len(paths) != 1 or len(hosts) != 1 or hosts[0].shape not in _SPANS:
        return
    (path,), (host,) = paths, hosts
    path.shape, path.is_shape_stated, stage.result = "figure", True, path
    path.roles -= {"border", "edging"}
    stage.use("prep:outside", "cue:including")
    leave_out(word for word in stage.find("cue:join") if word.text.startswith(("add", "attach")))
    width = stage.of(path, "width")
    for measure in stage.measures_of(path):
        measure.bag = {"width"} if measure.bag in ({"size"}, {"length", "bare"}) else measure.bag
    if path.count and path.count.size == 2 and host.shape in _BOXY:
        _crossroads(stage, path, host, width)
        return
    if host.shape in _BOXY and not path.count and _runs_across(stage, path, host, width):
        return
    laid = _laid_within(stage, path, host)
    is_outer_edge = any(place.has("outer") for place in stage.places)
    is_inside = bool(laid or "strip" in path.nouns and stage.use("cue:remove")) or (
        bool(
            [w for w in stage.find("prep:inside") if path not in stage.mentioned(w.at, w.at + 3)]
            or stage.take_places("inner")
        )
        or "margin" in path.nouns
        or any(w.text == "within" for w in stage.words)
        or stage.words[path.at - 1].text.startswith("leav")
        and stage.words[host.at - 1].is_("prep:in", "prep:on")
    )
    is_around = (
        stage.find("prep:around", "prep:outside", "story:enclose", "prep:along")
        or stage.take_places("each")
        or path.nouns[0] in ("frame", "border", "margin")
    )
    if not (is_inside or is_around) or path.count:
        raise Misread(path.at, "say where it runs")
    other = stage.enter(f"{'inner' if is_inside else 'outer'} {host.shape}", host.shape, path.at)
    for span in _SPANS[host.shape or ""]:
        gain = width if span == "radius" else multiply(2, width)
        reason = (
            f"The {path.nouns[0]} lies on both sides"
            if span != "radius"
            else "The circles have one centre"
        )
        stage.link(
            stage.of(other, span),
            apply("-" if is_inside else "+", stage.of(host, span), gain),
            reason,
        )
    outer, inner = (host, other) if is_inside else (other, host)
    area = subtract(stage.of(outer, "area"), stage.of(inner, "area"))
    stage.link(stage.of(path, "area"), area, "The outer shape less the inner one")
    if laid:
        for measure in stage.measures_of(laid):
            measure.owner = inner
        is_of_the_path = any(path in stage.mentioned(g.at, g.at + 12) for g in stage.goals)
        stage.result = path if is_of_the_path else inner
    for measure in stage.spoken("side", "outer"):
        is_edge = any(word.text == "edge" for word in stage.words[measure.at : measure.end])
        measure.bag = {"outer", "perimeter"} if is_edge and measure.has("outer") else measure.bag
    stage.places = [
        p
        for p in stage.places
        if not p.bag <= {"side", "each", "#4", "perimeter", "outer", "width"}
    ]
    for measure in stage.spoken():
        sentence = stage.sentence(measure.at)
        named = set(stage.mentioned(measure.at, sentence[-1].at))
        is_both = (
            {path, host} <= named
            and measure.has("area", "perimeter")
            and any(
                w.is_("and") or w.text in ("including", "together", "with")
                for w in sentence
                if measure.at < w.at < measure.end + 3
            )
        )
        is_both |= (
            measure.has("area")
            and {path, host} <= set(stage.mentioned(sentence[0].at, sentence[-1].at))
            and any(w.text in ("together", "combined") for w in sentence)
        )
        is_both |= (
            not measure.is_asked
            and measure.owner is not path
            and (
                measure.has("total")
                or any(
                    w.text in ("altogether", "in total", "in all", "together")
                    or w.is_("cue:including")
                    for w in sentence
                    if w.at > measure.at
                )
            )
        )
        is_both |= (
            not measure.is_asked
            and measure.owner is path
            and measure.has("total", "dimension")
            and not measure.has("area")
        )
        is_both |= measure.owner is host and any(
            w.text in ("framed", "bordered", "mounted")
            and stage.words[w.at + 1].is_("noun", "unknown")
            for w in sentence
        )
        if (
            is_both
            or measure.has("outer")
            or measure.has("total")
            and measure.owner is None
            or measure.owner
            and measure.owner.tags & {"outer"}
        ):
            measure.owner, measure.bag = outer, measure.bag - {"outer"}
        elif (
            is_inside
            and measure.is_asked
            and (
                measure.has("remaining", "inner")
                or measure.owner
                and measure.owner.tags & {"remaining", "inner"}
                or stage.use("cue:left", "cue:not")
            )
        ):
            measure.owner, measure.bag = inner, measure.bag - {"inner"}
            stage.use("qual:remaining")
    if (
        stage.take_places("outer")
        or is_outer_edge
        and stage.playing("edging")
        or any(
            w.is_("prep:outside") and w.sentence == stage.words[g.at].sentence and w.at > g.at
            for w in stage.words
            for g in stage.goals
        )
        and stage.playing("edging")
    ):
        stage.result = outer


def overhang(stage: Stage) -> None:
    """A cloth that hangs over a table by so much is that much larger on each side."""
    for verb in [word for word in stage.words if word.text.startswith(("overhang", "hang"))]:
        later = list(takewhile(lambda w: not w.is_("stop", "comma"), stage.words[verb.at :]))
        sizes = sizes_in(later[:6])
        is_over = verb.text.startswith("over") or has(later[:5], "prep:over", "prep:down")
        is_all_round = has(later, "prep:around", "det:each")
        if len(sizes) != 1 or not is_over or not is_all_round:
            continue
        drop = taken(stage, sizes[0])
        leave_out(
            [
                verb,
                *sizes,
                *(w for w in later if has([w], "measure:side", "prep:over", "prep:around")),
            ]
        )
        stage.endings.append(partial(_hang, stage, verb.at, drop))


def _hang(stage: Stage, at: int, drop: Expr) -> None:
    tables = [e for e in stage.shaped(2) if "table" in e.nouns[0] and "cloth" not in e.nouns[0]]
    cloths = [e for e in stage.entities if "cloth" in e.nouns[0] or e.nouns[0] == "cover"]
    if len(tables) != 1 or len(cloths) != 1 or tables[0].shape not in _SPANS:
        raise Misread(at)
    (table,), (cloth,) = tables, cloths
    if cloth.is_shape_stated and cloth.shape != table.shape:
        raise Misread(at)
    cloth.shape, cloth.is_shape_stated, cloth.roles, stage.result = table.shape, True, set(), cloth
    for span in _SPANS[table.shape or ""]:
        larger = add(stage.of(table, span), drop if span == "radius" else multiply(2, drop))
        stage.link(stage.of(cloth, span), larger, "It hangs over all round")


def _laid_within(stage: Stage, border: Entity, host: Entity) -> Entity | None:
    """A carpet of no stated size that lies on a floor, with the border round it."""
    laid = [e for e in stage.entities if (e.plays("covering") or "rug" in e.nouns) and not e.shape]
    is_left = stage.words[border.at - 1].text.startswith("leav")
    ringed = [e for w in stage.find("prep:around") for e in stage.mentioned(w.at, w.at + 2)]
    is_within = len(laid) == 1 and (laid[0] in ringed or is_left and laid[0].at < border.at)
    return laid[0] if is_within and host not in ringed else None


def _runs_across(stage: Stage, path: Entity, host: Entity, width: Expr) -> bool:
    """Give its area to a straight path that is parallel to a side."""
    is_cut = bool(stage.find("cue:remove"))
    cue = next(iter(stage.find("qual:parallel", *["prep:along"] * is_cut)), None)
    sides = [place for place in stage.places if cue and 0 < place.at - cue.at < 3]
    if not cue or len(sides) != 1 or stage.find("prep:around", "prep:outside"):
        return False
    senses = sides[0].bag if host.shape == "rectangle" else {"side"}
    if senses == {"side"} and host.shape == "rectangle":
        raise Misread(cue.at, "say which side it is parallel to")
    stage.places.remove(sides[0])
    cue.is_used = True
    stage.use("qual:centre", "qual:second", "prep:across", "cue:remove")
    length = stage.of(
        host,
        {"length": "longest side", "width": "shortest side"}.get(min(senses), " ".join(senses)),
    )
    stage.link(stage.of(path, "area"), multiply(width, length), "The strip is a rectangle")
    _beside_the_strips(stage, path, host)
    return True


def _is_a_mount(stage: Stage, border: Entity, *hosts: Entity) -> bool:
    """Tie a picture to the card that it lies on, or a rug to its floor, by the border between."""
    on = [w for w in stage.find("prep:on", "prep:in") if hosts[0].at < w.at < border.at]
    outer = next((e for w in on for e in stage.mentioned(w.at, w.at + 2) if e in hosts), None)
    is_round = stage.find("prep:around", "prep:along") or any(p.has("each") for p in stage.places)
    if not outer or not is_round or len({host.shape for host in hosts}) > 1 or border.count:
        return False
    inner, width = hosts[hosts[0] is outer], stage.of(border, "width")
    if inner.shape not in _SPANS or all(stage.measures_of(host, False) for host in hosts):
        return False
    border.shape, border.is_shape_stated = "figure", True
    border.roles = {"source"}
    for measure in stage.measures_of(border):
        measure.bag = {"width"} if measure.has("size", "bare") else measure.bag
    for span in _SPANS[inner.shape]:
        gain = width if span == "radius" else multiply(2, width)
        reason = f"The {border.nouns[0]} lies on both sides"
        stage.link(stage.of(outer, span), add(stage.of(inner, span), gain), reason)
    area = subtract(stage.of(outer, "area"), stage.of(inner, "area"))
    stage.link(stage.of(border, "area"), area, "The outer shape less the inner one")
    stage.use("cue:join")
    stage.take_places("side")
    for measure in stage.spoken("area"):
        later = [word for word in stage.sentence(measure.at) if word.at > measure.at]
        for rest in (w for w in later if w.is_("cue:not", "cue:left", "qual:remaining")):
            measure.owner, rest.is_used = border, True
    stage.result = border if any(m.owner is border and m.is_asked for m in stage.spoken()) else None
    return True


def _crossroads(stage: Stage, path: Entity, host: Entity, width: Expr) -> None:
    if not stage.use("qual:centre", "qual:parallel", "qual:second") or not path.count:
        raise Misread(path.at)
    path.count.is_used = True
    for measure in stage.measures_of(path):
        measure.is_of_many = False
    stage.use("sort:right", "cue:square")
    stage.take_places("parallel", "side", "angle", "length", "width")
    stage.use("qual:other")
    spans = [stage.of(host, span) for span in (_SPANS[host.shape or ""] * 2)[:2]]
    area = subtract(add(*(multiply(width, span) for span in spans)), square(width))
    stage.link(stage.of(path, "area"), area, "Two strips, less the square where they cross")
    _beside_the_strips(stage, path, host)


def _beside_the_strips(stage: Stage, path: Entity, host: Entity) -> None:
    if rests := stage.use("cue:left", "qual:remaining", "cue:not"):
        rest = stage.derive("remaining part", "region", rests[0].at)
        stage.link(
            stage.of(rest, "area"),
            subtract(stage.of(host, "area"), stage.of(path, "area")),
            "The whole less the strips",
        )
        for measure in stage.spoken("area"):
            is_of_rest = measure.is_asked and stage.words[measure.at].sentence == rests[-1].sentence
            measure.owner = rest if is_of_rest and measure.owner is not path else measure.owner
