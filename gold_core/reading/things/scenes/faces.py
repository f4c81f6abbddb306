"""Which faces of a solid are painted, covered or made of something, and their area."""

from collections.abc import Iterator

from gold_core.algebra.expressions import Expr, add, apply, divide, multiply, subtract
from gold_core.problem.shapes import SHAPES
from gold_core.reading.things.events import has
from gold_core.reading.things.leftovers import is_in_goal
from gold_core.reading.things.owners import main_thing
from gold_core.reading.things.runs import first_run, joined, runs, splice
from gold_core.reading.things.scenes.idioms import is_about_solids
from gold_core.reading.things.stage import Entity, Measure, Misread, Stage
from gold_core.reading.things.word import Word

_ADJECTIVES = "qual:inner|qual:outer|prep:inside|prep:outside|plain|shaped|qual:flat|qual:total"
_ADJECTIVES += "|qual:vertical|qual:slant"
_OPENING = f"det* amount? {_ADJECTIVES}*"
_NAMES = {
    "wall": (
        "qual:lateral|'side 'surface|'surfaces|measure:face|measure:side|'roof|'part|'wall",
        "@wall|'sides",
    ),
    "small end": ("qual:shortest|'narrow|'narrower plain|shaped? 'end|measure:base",),
    "large end": ("qual:longest|'wide|'wider plain|shaped? 'end|measure:base",),
    "top": ("qual:top|'top|'lid|'ceiling 'surface|measure:face?",),
    "roof": ("'roof",),
    "bottom": ("qual:bottom|'base|'floor|'underside|'groundsheet 'surface|measure:face?",),
    "ends": ("'end|'bases",),
    "rim": ("'rim",),
    "hole": (
        "prep:inside|qual:inner 'surface? of det:the @hole",
        "prep:inside|qual:inner 'surface?",
    ),
    "front": ("'front|'back measure:face|'surface|'side?",),
    "flank": ("'left|'right 'side|measure:face measure:face?",),
}
_LEAVING = ("filler:so? and? cue:not|'ignoring|'omitting prep:on?", "cue:open prep:at")
_ADDING = ("cue:including", "'closed prep:at", "'as 'well prep:as")
_COVERING = (
    "story:cover prep:on? prep:inside|prep:outside? of?",
    "story:cover noun|unknown|plain|det* prep:on",
)
_ALL_OVER = (
    "prep:on? det:each 'exposed|'visible|amount|qual:outer? measure:face|'surface "
    "!of|have|be|measure",
    "'all|det:each prep:over",
    "'dipped prep:in @coating stop",
    "det:the prep:outside|qual:outer comma",
)
_UNSEEN = {
    "story:reach? prep:from det? 'floor prep:to det? 'ceiling": "ends",
    "'everywhere? 'but|cue:not 'underneath|'beneath": "bottom",
}
_ONE_ENDED = ("cone", "hemisphere", "square pyramid", "rectangular pyramid", "regular pyramid")
_UPRIGHT = ("cube", "cuboid", "cylinder", "prism")
_STANDING = ("'occupy", "'occupies", "'occupied", "'footprint")
_FLOORING = ("'carpet", "'carpeting", "'carpeted", "'flooring", "'linoleum", "'lino")
_LIDS = ("'tarpaulin", "'tarp", "'netting", "'net")
_WHOLLY: tuple[str, ...] = (
    "qual:total",
    "'surface area",
    "'solid",
    "'all over",
    "'completely",
    "'entirely",
    "'wrap",
)
_WHOLLY += ("'wrapped", "'wrapping", "'gift wrap", "'dipped", "'each", "'every", "'all")
_OF_ANOTHER_STUFF = "'lid|'top|'base|'bottom|'end be story:make? of? @covering|@filling|'glass"
_WHICH = "say which faces are meant"
_SHUT = ("'closed", "'sealed", "'lid", "'lidded")
_FLOORED = "it|and? have|'with det:a unknown|plain|story|'in|'-* 'floor|'groundsheet"


def named_faces(stage: Stage) -> None:
    """Take each list of faces that is covered, left out or counted in."""
    is_of_area = has(stage.words, "measure:area", "story:cover", "@covering", "@coating")
    is_of_area = is_of_area or has(stage.words, "'glass")
    if not is_of_area or has(stage.words, "'flattened") or not is_about_solids(stage):
        return
    for said, name in _UNSEEN.items():
        if phrase := first_run(stage.words, said):
            stage.faces.setdefault("left", set()).add(name)
            splice(stage, phrase)
    if has(stage.words, "@pipe") and (caps := first_run(stage.words, "'cap|'caps|'plug|'plugs")):
        raise Misread(caps[0].at, _WHICH)
    if has(stage.words, "@tent") and (floored := first_run(stage.words, _FLOORED)):
        stage.faces.setdefault("added", set()).add("bottom")
        splice(stage, floored)
    at = 1
    while at < len(stage.words):
        names, end = _listed(stage.words, at)
        how, lead = _governed(stage, at, end, names) if names else ("", [])
        is_doubled = len(set(names)) < len(names)
        if not how or is_doubled or "hole" in names and how != "added":
            at = max(end, at + 1)
            continue
        stage.faces.setdefault(how, set()).update(names)
        stage.faces_said_in.add(stage.words[at].sentence)
        is_of_it = stage.words[end].is_("of") and how == "only"
        at -= len(lead)
        splice(stage, stage.words[at : end + is_of_it])
        is_bare = stage.words[at - 1].text == "with" and how == "left"
        if stage.words[at - 1].is_("of") and not is_of_it or is_bare:
            splice(stage, [stage.words[at - 1]])
    for pattern in _ALL_OVER if has(stage.words, "story:cover", "@coating") else ():
        for run in list(runs(stage.words, pattern)):
            if not has(joined(run), "amount") or any(word.size == 6 for word in joined(run)):
                stage.is_all_over |= not has(joined(run), "'exposed", "'visible", "prep:outside")
                splice(stage, joined(run[:-1] if len(run) > 3 else run))


def _listed(words: list[Word], at: int) -> tuple[list[str], int]:
    """The faces of a list such as `the four walls and the ceiling`, and where it ends."""
    names: list[str] = []
    end = at
    while found := next(_faces_at(words[at : at + 12]), None):
        name, run = found
        after = words[at + len(run)]
        counts = {word.size for word in run if word.is_("amount")}
        is_measured = after.is_("measure", "amount", "extent", "noun", "shape")
        is_measured |= after.is_("have") and not words[at - 1].is_("cue:not")
        is_measured |= after.is_("of", "be") and words[after.at + 1].is_("amount", "measure")
        is_measured |= has(run, "det:a") or after.is_("which")
        if (
            is_measured
            or counts - {1, 4 if name == "wall" else 2}
            or name == "wall"
            and 1 in counts
        ):
            break
        is_one = name == "ends" and not run[-1].is_plural and not has(run, "det:each")
        if name == "roof" and has(
            words, "shape:cone", "shaped:cone", "shape:pyramid", "shape:prism"
        ):
            break
        names.append("top" if is_one or name == "roof" else name)
        at = end = after.at
        while has([words[at]], "and", "comma", "'or", "'nor") and words[at].text != "but":
            at += 1
        if at == end:
            break
    return names, end


def _faces_at(words: list[Word]) -> Iterator[tuple[str, list[Word]]]:
    marks = [word.marks() for word in words]
    for name, patterns in _NAMES.items():
        for pattern in patterns:
            run = joined(next(runs(words, f"{_OPENING} {pattern}", marks), []))
            if run and run[0] is words[0]:
                yield name, run


def _governed(stage: Stage, at: int, end: int, names: list[str]) -> tuple[str, list[Word]]:
    """Whether a list is `left` out, `added`, or the `only` faces; and the words that say so."""
    before = stage.words[max(0, at - 6) : at]

    def lead(patterns: tuple[str, ...]) -> list[Word]:
        found = (joined(run) for pattern in patterns for run in runs(before, pattern))
        return next((run for run in found if run[-1] is before[-1]), [])

    for how, patterns in (("left", _LEAVING), ("added", _ADDING)):
        if said := lead(patterns):
            return how, said
    verb = first_run(
        stage.words[end : end + 9], "be|filler|prep:to|story:need+ cue:not? story:cover"
    )
    if verb and (verb[0].at == end or stage.words[end].is_("of")) and not has(verb, "cue:not"):
        return "only", []
    if verb and verb[0].at == end:  # `the top is not covered`
        splice(stage, verb)
        return "left", []
    if names == ["wall"] and lead(("prep:around",)):
        return "only", []
    is_several = len(names) > 1 or names == ["wall"] and stage.words[end - 1].is_plural
    is_several |= names in (["front"], ["flank"])
    return "only" if lead(_COVERING) or is_several and lead(("measure:area of",)) else "", []


def shown_areas(stage: Stage) -> None:
    """Let a solid's area be that of the faces which it has, or which the words name."""
    for measure in stage.spoken("area") if stage.shaped(3) else ():
        owner = measure.owner
        is_plain = measure.bag <= {"area", "total", "inner", "outer", "amount", "each"}
        sentence = stage.sentence(measure.at)
        is_footprint = has(sentence, *_STANDING) or bool(
            first_run(sentence, "story:put prep:on stop")
        )
        is_footprint = measure.is_asked and is_footprint
        if is_plain and is_footprint and len(stage.shaped(3)) == 1 and not stage.shaped(2):
            if stage.find("qual:longest", "qual:shortest"):
                raise Misread(measure.at, _WHICH)
            measure.meaning = _area(stage, stage.shaped(3)[0], "bottom")
            continue
        if is_plain and owner and _is_a_lid(stage, owner):
            measure.meaning = _area(stage, stage.shaped(3)[0], "top")
            continue
        if not is_plain or owner and owner.dimension != 3:
            continue
        if owner is None and not measure.is_asked or not _has_own_faces(stage, measure):
            continue
        solid = owner or main_thing(stage, measure.at)
        if solid.dimension == 3:
            area = shown_area(stage, solid)
            is_of_all = solid.count and _is_covered(stage, measure) and not measure.has("each")
            measure.meaning = stage.copies(solid, area) if is_of_all else area


def _is_covered(stage: Stage, measure: Measure) -> bool:
    return stage.sentence_has(measure.at, "story:cover")


def _has_own_faces(stage: Stage, measure: Measure) -> bool:
    """Whether an area may be less than the whole surface."""
    if "only" in stage.faces:
        is_beside = stage.words[measure.at].sentence in stage.faces_said_in
        return is_beside or _is_covered(stage, measure)
    solids = [measure.owner] if measure.owner else stage.shaped(3)
    is_inner = measure.has("inner") and any(e.plays("lidless") for e in solids)
    is_roof = any(e.nouns[0] == "roof" and e.shape in _ONE_ENDED for e in solids)
    is_open = any(e.sorts & {"open", "tube"} and e.shape not in _UPRIGHT for e in solids)
    is_open |= any(map(_is_a_flue, solids)) and not measure.has("total")
    return bool(stage.faces or is_inner or is_open or is_roof and not measure.has("total"))


def dado(stage: Stage) -> None:
    """Walls that are covered only to some height count as a room of that height."""
    rooms, heights = stage.playing("room"), stage.spoken("height")
    low = [m for m in heights if stage.words[m.at - 1].is_("prep:to") and _is_covered(stage, m)]
    is_of_walls = stage.faces.get("only") == {"wall"} or stage.playing("wall")
    if len(rooms) != 1 or len(low) != 1 or not is_of_walls or stage.spoken("volume", "capacity"):
        return
    for height in [m for m in heights if m not in low and stage.word_of(m)]:
        stage.take(height)
    low[0].owner = rooms[0]


def shown_area(stage: Stage, solid: Entity) -> Expr:
    """The area of the faces that the words name, or else of those that such a thing shows."""
    is_painted = any(_is_covered(stage, m) for m in stage.measures if m.is_asked)
    is_thin = "open" in solid.sorts and not stage.spoken("thickness", "inner", "outer")
    if is_thin and is_painted and stage.use("cue:faces"):
        stage.guess("its walls were taken to have no thickness")
        return multiply(2, _shown_from_one_side(stage, solid))
    return _shown_from_one_side(stage, solid)


def _shown_from_one_side(stage: Stage, solid: Entity) -> Expr:
    if named := [p for p in stage.places if p.has("area") and p.has("lateral", "total", "base")]:
        stage.places.remove(named[0])
        return stage.of(solid, " ".join(named[0].bag))
    if first_run(stage.words, "many|unit|measure:area of? @ground|@land"):  # that it stands on
        return _area(stage, solid, "bottom")
    walls = stage.playing("wall")
    if walls and solid.shape in ("cube", "cuboid") and _is_set_against(stage, walls[0]):
        if not has(stage.words, "'corner") or stage.playing("floor"):
            raise Misread(walls[0].at, _WHICH)
        return divide(stage.of(solid, "area"), 2)  # two walls and the ground are three faces
    only, added, left = (stage.faces.get(how, set()) for how in ("only", "added", "left"))
    only = only | _mentioned(stage, solid)
    if only:
        return add(*(_area(stage, solid, name) for name in _faces(stage, solid, only | added)))
    left = left | {"top"} if "open" in solid.sorts else left
    left = left | {"ends"} if "tube" in solid.sorts else left
    if not (added or left) and (solid.plays("room", "sunken") or solid.nouns[0] == "pillar"):
        raise Misread(solid.at, _WHICH)
    usual = _usually_bare(stage, solid, bool(added or left))
    kept = _faces(stage, solid, added)
    bare = [name for name in _faces(stage, solid, left | usual) if name not in kept]
    if not bare:
        if not (added or _is_closed(stage, solid)):
            stage.guess(f"every face of the {solid.nouns[0]} was taken to count")
        return stage.named(solid, "surface area")
    if solid.parts:
        whole = stage.named(solid, "surface area")
        return subtract(whole, add(*(_area(stage, solid, name) for name in bare)))
    shown = _faces(stage, solid, {"wall", "ends", *["bottom"] * _is_lying(solid)})
    return add(*(_area(stage, solid, name) for name in shown if name not in bare))


def _is_closed(stage: Stage, solid: Entity) -> bool:
    """Whether a thing is known to show all its faces, as one that stands or is open doesn't."""
    is_bare_shape = (
        solid.plays("whole", "portion") or len(solid.nouns) == 1 and solid.nouns[0] in SHAPES
    )
    is_round = solid.shape == "sphere" or solid.plays("closed", "piece") or solid.is_drawn
    return is_bare_shape or is_round or stage.is_all_over or has(stage.words, *_SHUT, *_WHOLLY)


def _is_a_flue(solid: Entity) -> bool:
    return solid.plays("sleeve") and solid.nouns[0] not in ("pillar", "column")


def _is_set_against(stage: Stage, wall: Entity) -> bool:
    """Whether a wall is one that a thing stands by, and not one of its own."""
    return has(stage.words[max(0, wall.at - 3) : wall.at], "'corner", "cue:against", "prep:near")


def _mentioned(stage: Stage, solid: Entity) -> set[str]:
    """The faces that a question speaks of in no list, as in `each wall is 3 m high`."""
    walls = [wall for wall in stage.playing("wall") if wall is not solid and not wall.shape]
    sides, ends = stage.take_places("side", "lateral"), stage.take_places("base")
    for wall in walls if solid.shape == "cuboid" else ():
        if not wall.is_plural and (wall.tags or has([stage.words[wall.at]], "'one")):
            raise Misread(wall.at, _WHICH)
    names = {"wall"} if walls or sides else set()
    floors = [
        e
        for e in stage.playing("floor")
        if not stage.words[e.at - 1].is_("prep") or stage.words[e.at].is_("det:its")
    ]
    names |= {"top" if "ceiling" in floor.nouns else "bottom" for floor in floors}
    names |= {word.value for word in stage.find("qual:top", "qual:bottom") if not word.is_used}
    lids = [
        e for e in stage.playing("facet") if "lid" in e.nouns and is_in_goal(stage, e.mentions[-1])
    ]
    names |= {
        "top"
        for lid in lids
        if stage.words[lid.mentions[-1] - 1].is_("prep:in", "prep:for", "of", "story:make")
    }
    if (solid.plays("room") or not solid.parts) and has(stage.words, *_FLOORING):
        names.add("bottom")
    is_girded = solid.shape == "cylinder" and first_run(stage.words, "story:cover prep:around it")
    if (is_girded or has(stage.words, "'wallpaper", "'wallpapered")) and not names:
        names.add("wall")
    if has(stage.words, "'seals", "'seal"):
        raise Misread(solid.at, _WHICH)
    if solid.plays("sunken") and has(stage.words, *_LIDS) and not names:
        names.add("top")
    names |= {"ends" if end.is_plural else "bottom" for end in ends}
    is_unclear = any(side.has("each") and not side.has("#4") for side in sides)
    is_unclear |= solid.shape in ("cube", "cuboid") and any(
        not (s.is_plural or s.has("lateral", "each")) for s in sides
    )
    is_unclear |= not stage.faces and bool(first_run(stage.words, _OF_ANOTHER_STUFF))
    if is_unclear or names - {"wall"} and any(not w.is_used for w in stage.find("cue:not")):
        raise Misread(solid.at, _WHICH)
    stage.use("qual:top", "qual:bottom")
    for faces in stage.take_places("area", "face"):
        if faces.count == 4 and solid.shape in ("square pyramid", "rectangular pyramid"):
            names.add("wall")
        elif (
            faces.has("face")
            and not (faces.is_plural or faces.has("each", "lateral", "total"))
            or faces.count
            and (faces.count != 6 or solid.shape not in ("cube", "cuboid"))
        ):
            raise Misread(faces.at, _WHICH)
    for wall in walls:
        if wall.count and wall.count.size == 4:
            wall.count.is_used = True
    return names


def _usually_bare(stage: Stage, solid: Entity, is_said: bool) -> set[str]:
    """The faces that such a thing lacks, or stands on."""
    is_round = solid.shape in ("cylinder", "frustum")
    is_sleeve = solid.plays("pipe", "roller", "tent", "sleeve") or stage.playing("label")
    if is_sleeve and is_round:
        return {"ends"}
    if solid.plays("tent") and _is_lying(solid) and not is_said:
        raise Misread(solid.at, _WHICH)
    if solid.plays("tent", "bowl", "standing") or "ice cream" in solid.nouns:
        return {"bottom"}
    is_open = solid.plays("lidless") and not has(stage.words, *_SHUT)
    return {"top"} if is_open or solid.plays("sunken") else set()


def _is_lying(solid: Entity) -> bool:
    """Whether a solid rests on a flat side, with its ends upright."""
    is_ridged = solid.base is not None and "triangle" in (solid.base.shape or "")
    return solid.shape == "half cylinder" or is_ridged and solid.shape == "prism"


def _is_seen(solid: Entity) -> bool:
    """Whether a picture says which face of a box is its front."""
    return solid.is_drawn and solid.shape == "cuboid"


def _faces(stage: Stage, solid: Entity, names: set[str]) -> list[str]:
    """Some faces, by the names that a solid's own have: its wall, top, bottom, floor and ends."""
    flat = {"top", "bottom", "ends"}
    own: dict[str, tuple[str, ...]]
    if solid.shape in _ONE_ENDED:
        own = dict.fromkeys(flat, ("bottom",))
    elif _is_lying(solid):
        own = {"top": ("floor",), "bottom": ("floor",), "ends": ("ends",)}
    elif solid.shape in (*_UPRIGHT, "compound"):
        own = {"top": ("top",), "bottom": ("bottom",), "ends": ("top", "bottom")}
    elif solid.shape == "frustum":
        own = {"small end": ("small",), "large end": ("large",), "ends": ("small", "large")}
        if any(m.has("top") for m in stage.measures_of(solid)) and not solid.is_drawn:
            own = {"top": ("top",), "bottom": ("bottom",), "ends": ("top", "bottom")}
        elif solid.plays("vessel"):
            own |= {"top": ("large",), "bottom": ("small",)}
    else:
        own = {"ends": ()} if solid.shape == "hollow cylinder" else {}
    own |= {"wall": ("wall",)} if not solid.parts else {"hole": ()}
    own |= {"front": ("front",), "flank": ("flank",)} if _is_seen(solid) else {}
    own |= {"hole": ()} if solid.is_drawn and solid.shape == "prism" else {}
    own |= {"rim": (), "hole": ()} if "hollow" in (solid.shape or "") else {}
    if names - own.keys():
        raise Misread(solid.at, _WHICH)
    return list(dict.fromkeys(face for name in sorted(names)[::-1] for face in own[name]))


def _area(stage: Stage, solid: Entity, face: str) -> Expr:
    def of(name: str, thing: Entity = solid) -> Expr:
        return stage.named(thing, name)

    if solid.parts:
        straight = [part for part, is_cut in solid.parts if part.shape in _UPRIGHT and not is_cut]
        if not straight or len(solid.parts) > 2 and len(straight) < len(solid.parts):
            raise Misread(solid.at, _WHICH)
        ends = [of("base area", part) for part in straight]
        return apply("min" if face == "top" else "max", *ends) if ends[1:] else ends[0]
    if face in ("front", "flank"):
        return multiply(of("length" if face == "front" else "width"), of("height"))
    if face == "floor":
        across = stage.of(solid.base, "base") if solid.base else of("diameter")
        return multiply(across, of("height"))
    is_floored = solid.plays("tent") or any("bottom" in names for names in stage.faces.values())
    if face == "wall" and solid.base and _is_lying(solid) and is_floored:
        return subtract(of("lateral area"), _area(stage, solid, "floor"))
    if face in ("small", "large"):
        return apply("min" if face == "small" else "max", of("top area"), of("base area"))
    if face == "ends":
        return multiply(2, of("base area"))
    is_own_top = face == "top" and solid.shape == "frustum"
    return of("lateral area" if face == "wall" else "top area" if is_own_top else "base area")


def _is_a_lid(stage: Stage, part: Entity) -> bool:
    """Whether a thing with no measures is the flat top of the only solid: `the pool's cover`."""
    solids, noun = stage.shaped(), part.nouns[0]
    if len(solids) != 1 or solids[0].shape not in _UPRIGHT[:3] or part.shape:
        return False
    is_flat = (
        part.plays("liquid")
        or noun == "cover"
        and solids[0].plays("sunken")
        or noun == "roof"
        and has(stage.words, "'flat")
    )
    return is_flat and not stage.measures_of(part, is_asked=False)
