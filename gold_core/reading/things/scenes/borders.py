"""Paths of even width: round a shape, or across it."""

from functools import partial
from itertools import takewhile

from gold_core.algebra.expressions import Expr, add, apply, multiply, subtract
from gold_core.reading.things.events import has, leave_out, sizes_in, taken
from gold_core.reading.things.leftovers import is_in_goal
from gold_core.reading.things.scenes.crossings import crossroads, runs_across
from gold_core.reading.things.stage import BOXY, Entity, Measure, Misread, Stage

_SPANS = {"rectangle": ("length", "width"), "square": ("side",), "circle": ("radius",)}
_ALL_ROUND = {"side", "each", "#4", "perimeter", "outer", "width"}
_IN_ALL = ("'altogether", "'in total", "'in all", "'together", "cue:including")


def borders(stage: Stage) -> None:
    """A path of even width round a shape, inside or outside it."""
    for margin in stage.spoken("perimeter"):  # `a margin of 1 m all round`
        is_said = has(stage.words[max(0, margin.at - 2) : margin.at], "@border")
        is_said &= any(shape is not margin.owner for shape in stage.shaped())
        if is_said and stage.words[margin.at].is_("amount") and margin.owner:
            margin.bag, margin.owner.shape = {"width"}, None
    _shape_what_is_framed(stage)
    for strip in [e for e in stage.playing("border") if e.nouns[0] == "strip" and not e.shape]:
        if not any(strip in (m.owner, *m.near[:1]) for m in stage.spoken() if not m.is_asked):
            strip.roles = {"edging"}  # with no width it is a trimming
    paths = [entity for entity in stage.entities if _is_a_path(stage, entity)]
    hosts = [e for e in stage.shaped(2) if e not in paths and not e.plays("piece")]
    if len(paths) == len(hosts) == 1 and (mount := _mount_under(stage, hosts[0])):
        mount.shape, mount.is_shape_stated, mount.roles = hosts[0].shape, True, set()
        hosts.append(mount)
    if len(paths) == 1 and len(hosts) == 2 and _is_a_mount(stage, paths[0], *hosts):
        return
    if len(paths) != 1 or len(hosts) != 1 or hosts[0].shape not in _SPANS:
        return
    (path,), (host,) = paths, hosts
    path.shape, path.is_shape_stated, stage.result = "figure", True, path
    path.roles -= {"border", "edging", "covering"}
    stage.use("prep:outside", "cue:including")
    leave_out(word for word in stage.find("cue:join") if word.text.startswith(("add", "attach")))
    width = stage.of(path, "width")
    for measure in stage.measures_of(path):
        measure.bag = {"width"} if measure.bag in ({"size"}, {"length", "bare"}) else measure.bag
    if _along_some_sides(stage, path, host, width):
        return
    if path.count and path.count.size == 2 and host.shape in BOXY:
        crossroads(stage, path, host, width)
    elif host.shape not in BOXY or path.count or not runs_across(stage, path, host, width):
        _go_round(stage, path, host, width)


def _along_some_sides(stage: Stage, path: Entity, host: Entity, width: Expr) -> bool:
    """A strip along one or both of a rectangle's long or short sides turns no corner."""
    sides = [p for p in stage.places if p.has("side") and p.has("longest", "shortest")]
    is_along = stage.find("prep:along") and not stage.find(
        "prep:around", "cue:not", "qual:parallel"
    )
    goals = stage.asked()
    if host.shape != "rectangle" or len(sides) != 1 or not is_along or path.count:
        return False
    if any(goal.owner not in (path, None) or goal.has("perimeter", "remaining") for goal in goals):
        return False
    (side,), is_one = sides, has(stage.words[sides[0].at : sides[0].end], "'one")
    length = stage.named(host, f"{min(side.bag & {'longest', 'shortest'})} side")
    length = length if is_one or not (side.is_plural or side.has("each")) else multiply(2, length)
    stage.link(stage.of(path, "area"), multiply(length, width), "It is a strip of even width")
    stage.places.remove(side)
    stage.rivals = [host]
    return True


def _is_a_path(stage: Stage, entity: Entity) -> bool:
    """Whether a thing has a width and no length, and is a border or lies round something."""
    is_other = entity.shape or entity.plays("opening", "person", "edging", "hole", "pack")
    is_laid_round = any(
        stage.words[m.end].is_("prep:around") for m in stage.measures_of(entity, False)
    )
    is_other = is_other or entity.plays("covering") and not is_laid_round
    is_edging = not is_other and stage.find("prep:around", "story:enclose")
    if not (entity.plays("border") or is_edging) or entity.shape == "ring":
        return False
    own = stage.measures_of(entity)
    is_long = any(m.has("length", "dimension") and not m.has("bare", "outer") for m in own)
    is_wide = any(m.has("width", "size") or m.bag == {"length", "bare"} for m in own)
    return is_wide and not is_long and not any(m.has("number") for m in own)


def _shape_what_is_framed(stage: Stage) -> None:
    """A frame that has a width and is `24 cm by 19 cm` outside holds a rectangle."""
    for frame in stage.playing("border") if len(stage.shaped()) == 1 else ():
        sides = [measure for measure in stage.measures_of(frame) if measure.has("dimension")]
        held = [m.owner for m in stage.asked() if m.owner and not m.owner.shape]
        is_outer = sides and has(stage.sentence(sides[0].at), "prep:outside", "qual:outer")
        if is_outer and len(sides) == 2 and held and len(stage.measures_of(frame)) == 3:
            held[0].shape, frame.shape = "rectangle", None
            for side in sides:
                side.bag.add("outer")


def _mount_under(stage: Stage, host: Entity) -> Entity | None:
    """A card of no stated shape that a picture is put on."""
    on = [w for w in stage.sentence(host.at) if w.is_("prep:on") and w.at > host.at]
    under = [e for word in on for e in stage.mentioned(word.at, word.at + 2) if not e.shape]
    return next((e for e in under if e.roles <= {"covering", "portion", "thing"}), None)


def _go_round(stage: Stage, path: Entity, host: Entity, width: Expr) -> None:
    """Make the shape that the path's other edge bounds."""
    laid = _laid_within(stage, path, host)
    is_outer_edge = any(place.has("outer") for place in stage.places)
    is_inside = bool(laid) or _is_inside(stage, path, host)
    is_around = (
        stage.find("prep:around", "prep:outside", "story:enclose", "prep:along")
        or stage.take_places("each")
        or path.nouns[0] in ("frame", "border", "margin")
    )
    if not (is_inside or is_around) or path.count:
        raise Misread(path.at, "say where it runs")
    other = stage.enter(f"{'inner' if is_inside else 'outer'} {host.shape}", host.shape, path.at)
    for span in _SPANS[host.shape or ""]:
        gain, reason = multiply(2, width), f"The {path.nouns[0]} lies on both sides"
        if span == "radius":
            gain, reason = width, "The circles have one centre"
        size = apply("-" if is_inside else "+", stage.of(host, span), gain)
        stage.link(stage.of(other, span), size, reason)
    outer, inner = (host, other) if is_inside else (other, host)
    area = subtract(stage.of(outer, "area"), stage.of(inner, "area"))
    stage.link(stage.of(path, "area"), area, "The outer shape less the inner one")
    if laid:
        for measure in stage.measures_of(laid):
            measure.owner = inner
        is_of_the_path = any(path in stage.mentioned(g.at, g.at + 12) for g in stage.goals)
        stage.result = path if is_of_the_path else inner
        inner.is_derived = inner is not host and bool(stage.spoken("cost"))
    for measure in stage.spoken("outer"):
        if any(word.text == "edge" for word in stage.words[measure.at : measure.end]):
            measure.bag = {"outer", "perimeter"}
    stage.places = [place for place in stage.places if not place.bag <= _ALL_ROUND]
    stage.rivals = [host]
    for measure in stage.spoken():
        if _is_of_both(stage, measure, path, host):
            measure.owner, measure.bag = outer, measure.bag - {"outer"}
        elif measure.is_asked and _is_within(stage, measure, path):
            measure.owner = inner
        elif is_inside and measure.is_asked and _is_of_the_rest(stage, measure):
            measure.owner, measure.bag = inner, measure.bag - {"inner"}
            stage.use("qual:remaining")
    is_outer_edge |= any(is_in_goal(stage, word.at) for word in stage.find("prep:outside"))
    if stage.take_places("outer") or is_outer_edge and stage.playing("edging"):
        stage.result, outer.is_derived = outer, outer is not host
    elif stage.playing("edging") and any(
        is_in_goal(stage, w.at) for w in stage.find("prep:between")
    ):
        stage.result, inner.is_derived = inner, inner is not host


def _is_inside(stage: Stage, path: Entity, host: Entity) -> bool:
    if "strip" in path.nouns and stage.use("cue:remove"):
        return True
    inside = [w for w in stage.find("prep:inside") if path not in stage.mentioned(w.at, w.at + 3)]
    is_left = stage.words[path.at - 1].text.startswith("leav")
    is_left &= stage.words[host.at - 1].is_("prep:in", "prep:on")
    is_margin = "margin" in path.nouns or has(stage.words, "'within")
    return bool(inside or stage.take_places("inner")) or is_margin or is_left


def _is_of_both(stage: Stage, measure: Measure, path: Entity, host: Entity) -> bool:
    """Whether a measure is that of the shape and its path together."""
    sentence, owner = stage.sentence(measure.at), measure.owner
    later = [word for word in sentence if word.at > measure.at]
    if measure.has("outer") or (owner.tags & {"outer"} if owner else measure.has("total")):
        return True
    are_named = {path, host} <= set(stage.mentioned(measure.at, sentence[-1].at))
    is_joint = has(later[: measure.end + 2 - measure.at], "and", "'including", "'together", "'with")
    if are_named and is_joint and measure.has("area", "perimeter"):
        return True
    are_named = {path, host} <= set(stage.mentioned(sentence[0].at, sentence[-1].at))
    are_subjects = any(
        set(stage.mentioned(joint.at - 3, joint.at + 3)) == {path, host}
        for joint in sentence
        if joint.is_("and") and joint.at < measure.at
    )
    is_joint = are_subjects or has(sentence, "'together", "'combined")
    if are_named and is_joint and measure.has("area"):
        return True
    if not measure.is_asked and owner is path:
        return measure.has("total", "dimension") and not measure.has("area")
    if not measure.is_asked and (measure.has("total") or has(later, *_IN_ALL)):
        return True
    framed = (word for word in sentence if word.text in ("framed", "bordered", "mounted"))
    return owner is host and has((stage.words[word.at + 1] for word in framed), "noun", "unknown")


def _is_within(stage: Stage, measure: Measure, path: Entity) -> bool:
    """`the picture inside the border`."""
    is_said = stage.words[measure.end].is_("prep:inside")
    return is_said and path in stage.mentioned(measure.end, measure.end + 2)


def _is_of_the_rest(stage: Stage, measure: Measure) -> bool:
    tags = measure.bag | (measure.owner.tags if measure.owner else set())
    return bool(tags & {"remaining", "inner"} or stage.use("cue:left", "cue:not"))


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
    is_within = len(laid) == 1 and (
        laid[0] in ringed
        or is_left
        and (laid[0].at < border.at or has(stage.words[: border.at], "story:cover"))
    )
    return laid[0] if is_within and host not in ringed else None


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
    leave_out(stage.find("cue:join"))
    stage.take_places("side")
    for measure in stage.spoken("area"):
        later = stage.after(measure.at)
        for rest in (w for w in later if w.is_("cue:not", "cue:left", "qual:remaining")):
            measure.owner, rest.is_used = border, True
    stage.result = border if any(m.owner is border and m.is_asked for m in stage.spoken()) else None
    return True
