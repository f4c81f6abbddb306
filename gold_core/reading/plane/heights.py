"""Lettered stories of heights and distances, restated as the plain figure that they describe.

`From C, 30 m from the foot B of a tower AB, the angle of elevation of A is 30°` says that
AB ⊥ BC, BC = 30 m and ∠ACB = 30°. Each phrase that is understood is struck out of the text, and
what remains must be a story that says nothing.
"""

import re
from dataclasses import replace

from gold_core.budget import Budget
from gold_core.diagram import Diagram
from gold_core.problem.record import Problem
from gold_core.reading.plane import question
from gold_core.reading.plane.uprights import LENGTH, POINT, POINTS, UPRIGHT, Site, need
from gold_core.text.grammar import NotUnderstood
from gold_core.text.harmless import is_story
from gold_core.text.question import Passage, passages

_OF_THIS_KIND = re.compile(rf"(?i:\b(?:{UPRIGHT}|elevation|depression|slope|gradient))")
_LETTERED = re.compile(r"(?<=[a-z,] )[A-Z]{1,2}\b|\b[A-Z]{2}\b")
_ASKS = re.compile(
    r"(?i:\b(?:find|calculate|work out|determine|what is)\b) (?P<goal>[^.?]*?)[ ,]*[.?]?\s*$"
    r"|\b[Hh]ow (?P<how>far|high|tall|long) (?:away )?is (?P<what>[^.?]*?)[ ,]*\?\s*$"
    r"|\bthen (?P<blank>[^.,]*?) is ?(?:\( ?\)|_+)[ .]*$"
)
_DEGREES = r"\d+(?:\.\d+)?(?:°| degrees)?"
_SIGHT = r"(?:angles? of (?:elevation|depression)|(?:elevation|depression) angles?)"
_SIGHTING = re.compile(
    rf"\b(?:is|are|as|be|becomes|of) ({_DEGREES}(?: and {_DEGREES})?)(?![\w.]\w| ?[a-z]m\b| m\b)"
)
_IDLE = re.compile(
    r"(?i)\b(?:in order )?to (?:measure|find|estimate) the height\b"
    r"|\b(?:(?:on|along) (?:a |the )?)?(?:same )?(?:level|horizontal|flat|plane) (?:ground|plane)\b"
    r"|\bat sea level\b|\b(?:vertical(?:ly)?|upright|respectively|points?|away|two|three"
    r"|measure[ds]?|first(?:ly)?|it|its|they|their|is at|another)\b"
)
_ELSEWHERE = re.compile(  # than on the one level ground
    r"\b(?:above|below|under|on (?!the ground\b)(?:an?|the|top)|in an?|up|down|roof|window|eyes?"
    r"|deck|floor|hill|mountain|bridge|balloon|plane|behind|beyond)\b"
)
_SAME_SIDE = r"on (?:the same|one) side(?: of (?:it|[A-Z]{2}))?"
_OPPOSITE = r"on (?:opposite|either|different) sides?(?: of (?:it|[A-Z]{2}))?"
_IN_LINE = (
    rf"(?:{POINTS} (?:are|lie) )?(?:(?:in|on) (?:a |the same |one )?"
    rf"(?:straight |horizontal |level )?line(?: with (?:it|{POINT}|[A-Z]{{2}}))?|collinear)"
)


def read(diagram: Diagram | None, passage: Passage, budget: Budget) -> Problem | None:
    """The problem that a typed story states; None unless all of it is understood."""
    text = passage.text
    if diagram or not (_OF_THIS_KIND.search(text) and _LETTERED.search(text)):
        return None
    try:
        site = Site(" ".join(text.split()))
        restated = _on_a_slope(site) if not site.uprights else _in_sight(site)
    except NotUnderstood:
        return None
    plain = replace(passages(restated)[0], instructions=passage.instructions)
    problem = question.read(None, plain, budget)
    if problem.unread:
        return None
    return replace(
        problem,
        givens=tuple(given._replace(span=None) for given in problem.givens),
        assumptions=(*site.assumptions, *problem.assumptions),
        doubts=(*site.doubts, *problem.doubts),
    )


def _in_sight(site: Site) -> str:
    goal = _goal(site)
    _distances(site)
    _sightings(site)
    order = _order(site)
    _check_the_rest(site)
    tops = [f"{top}{foot} ⊥ {foot}{_beside(site, foot)}" for top, foot in site.uprights]
    if len(site.uprights) == 2:
        (a, b), (c, d) = site.uprights
        tops.insert(0, f"{a}{b}{d}{c} is a quadrilateral")
    return ". ".join([*order, *tops, *site.facts, f"Find {goal}."])


def _beside(site: Site, foot: str) -> str:
    need(others := [point for point in site.ground if point != foot])
    return others[0]


def _goal(site: Site) -> str:
    need(asked := site.take(_ASKS))
    words = re.sub("^the ", "", asked[0]["goal"] or asked[0]["what"] or asked[0]["blank"])
    if found := re.fullmatch(
        rf"(?:(?:height|length|distance)(?: of)? )?([A-Z]{{2}})(?: between (?:{POINTS}|them))?",
        words,
    ):
        return site.span(*found[1])
    if found := re.fullmatch(
        r"(?:distance (?:between|from|of) )?([A-Z]{1,2}) (?:and|to|from) ([A-Z]{1,2})", words
    ):
        return site.span(*(site.foot_of(name) for name in found.groups()))
    need(found := re.fullmatch(rf"{_SIGHT} of ({POINT}) from ({POINT})", words))
    assert found
    return _angle(site, found[2], found[1], "depression" in words)


def _distances(site: Site) -> None:
    site.heights()
    for found in site.take(
        rf"(?:[Tt]he distance )?([A-Z]{{2}})(?: between {POINTS})? (?:=|is) ({LENGTH})"
    ):
        site.facts.append(f"{site.span(*found[1])} = {found[2]}")
    for found in site.take(
        rf"[Tt]he distance (?:between|from) ({POINT}) (?:and|to) ({POINT}) is ({LENGTH})"
    ):
        site.facts.append(f"{site.span(found[1], found[2])} = {found[3]}")
    for found in site.take(rf"({LENGTH}) apart"):
        pairs = re.findall(r"\b([A-Z]{1,2}) and ([A-Z]{1,2})\b", found.string[: found.start()])
        need(pairs)
        site.facts.append(f"{site.span(*map(site.foot_of, pairs[-1]))} = {found[1]}")
    for found in site.take(rf"(?:at a distance of )?({LENGTH}) (?:away )?from ([A-Z]{{1,2}})\b"):
        point = site.named_before(found)
        site.facts.append(f"{site.span(point, site.foot_of(found[2]))} = {found[1]}")
    towards = r"(?:(?:along|in) the (?:line|direction of) [A-Z]{2}|to(?:wards?)? (?:it|[A-Z]{2}))"
    for found in site.take(
        rf"({LENGTH}) (?:(nearer|closer)(?: {towards})?"
        r"|f[ua]rther (?:away|back|from [A-Z]{2}))"
    ):
        point = site.named_before(found)
        _step(site, site.named_before(found, but=point), point, found[1], bool(found[2]))
    for found in site.take(
        rf"({LENGTH}) (?:directly |straight )?{towards}"
        rf"(?=,? (?:to|and reach\w+) (?:point )?({POINT})\b)"
    ):
        _step(site, site.named_before(found), found[2], found[1], is_nearer=True)


def _step(site: Site, start: str, end: str, size: str, is_nearer: bool) -> None:
    need(len(site.uprights) == 1)
    far, near = (start, end) if is_nearer else (end, start)
    site.between.append((far, near, site.uprights[0][1]))
    site.facts.append(f"{site.span(start, end)} = {size}")


def _sightings(site: Site) -> None:
    """Each angle is of what was last spoken of, from where that was last seen."""
    eyes: list[str] = []
    targets: list[str] = []
    start, kind = 0, ""
    for found in list(_SIGHTING.finditer(site.text)):
        words = site.text[start : found.start()]
        kind = "".join(re.findall("elevation|depression", words)[-1:]) or kind
        eyes = _points_after(r"[Ff]rom|[Aa]t|to", words) or eyes
        targets = _points_after("of", words) or targets
        sizes = re.findall(r"[\d.]*\d", found[1])
        sights = [(eye, target) for eye in eyes for target in targets]
        need(kind and len(sights) == len(sizes))
        site.take_span(*found.span())
        for (eye, target), size in zip(sights, sizes, strict=True):
            site.facts.append(f"{_angle(site, eye, target, kind == 'depression')} = {size}°")
            site.sizes[target if kind == "depression" else eye] = float(size)
        start = found.end()
    site.take(_SIGHT)


def _points_after(preposition: str, words: str) -> list[str]:
    found = re.findall(rf"\b(?:{preposition}) (?:a |the |two )?(?:points? )?({POINTS})\b", words)
    return re.findall(r"\b[A-Z]\b", found[-1]) if found else []


def _angle(site: Site, eye: str, target: str, is_downwards: bool) -> str:
    """An angle of depression is its alternate angle, at the lower end of the line of sight."""
    low, high = (target, eye) if is_downwards else (eye, target)
    feet = dict(site.uprights)
    need(high in feet and low not in (high, feet[high]))
    corner = feet[high]
    if low in feet:
        corner = site.new_point()
        tower = high + feet[high]
        site.facts += [f"{corner} is on segment {tower}", f"{low}{corner} ⊥ {tower}"]
        site.assumptions.append(f"{corner} is the point of {tower} that is level with {low}.")
    else:
        site.on_the_ground(low)
    if is_downwards:
        site.assumptions.append(
            f"The angle of depression of {low} from {high} equals ∠{high}{low}{corner}, "
            "as they are alternate angles."
        )
    return f"∠{high}{low}{corner}"


def _order(site: Site) -> list[str]:
    """How the points of the ground lie. The words must say so, where there are three."""
    is_same, is_opposite = bool(site.take(_SAME_SIDE)), bool(site.take(_OPPOSITE))
    is_between = bool(site.take(r"\bbetween (?:them|[A-Z]{2} and [A-Z]{2})"))
    site.take(_IN_LINE)
    feet = [foot for _, foot in site.uprights]
    others = [point for point in site.ground if point not in feet]
    if is_opposite or is_same:
        need(len(feet) == 1 and len(others) == 2 and not (is_opposite and is_same))
    if is_opposite:
        site.between.append((others[0], feet[0], others[1]))
    elif is_same and not site.between:
        need(site.sizes.keys() >= set(others))
        far, near = sorted(others, key=site.sizes.__getitem__)
        site.between.append((far, near, feet[0]))
    elif is_between:
        need(len(feet) == 2 and len(others) == 1)
        site.between.append((feet[0], others[0], feet[1]))
    need(len(site.ground) == 2 + len(site.between) < 4)
    return [f"{middle} is on segment {a}{b}" for a, middle, b in site.between]


def _on_a_slope(site: Site) -> str:
    """A slope with a gradient, and its run or its rise."""
    need(len(names := set(re.findall(r"\b[A-Z]{2}\b", site.text))) == 1)
    slope, corner = min(names), site.new_point()
    run, rise = slope[0] + corner, slope[1] + corner
    site.assumptions.append(f"{run} is the horizontal run of {slope}, and {rise} is its rise.")
    its = rf"(?: of (?:the )?(?:slope|ramp|road|hillside|incline)?(?: ?{slope})?)?"
    parts = {
        rf"horizontal (?:width|distance|run|length){its}": run,
        rf"(?:vertical )?(?:height|rise){its}": rise,
        rf"(?<!horizontal )length{its}": slope,
    }
    need(asked := site.take(_ASKS))
    words = re.sub("^the ", "", asked[0]["goal"] or asked[0]["what"] or asked[0]["blank"])
    need(goals := [part for said, part in parts.items() if re.fullmatch(f"{said}|{part}", words)])
    for said, part in parts.items():
        site.facts += [
            f"{part} = {found[1]}" for found in site.take(rf"{said} (?:is|of|=) ({LENGTH})")
        ]
    steepness = (
        rf"(?:gradient|slope(?: ratio)?){its} (?:is|of|=)(?: i ?=)? ({LENGTH}) ?: ?({LENGTH})"
    )
    need(len(ratios := site.take(steepness)) == 1)
    site.facts.append(f"{rise} : {run} = {ratios[0][1]} : {ratios[0][2]}")
    site.take(rf"\b(?:slope|ramp|{slope}|cross[- ]section)\b")
    _check_the_rest(site)
    return ". ".join([f"In △{slope}{corner}, ∠{corner} = 90°", *site.facts, f"Find {goals[0]}."])


def _check_the_rest(site: Site) -> None:
    known = {*site.ground, *(top for top, _ in site.uprights)}
    rest = re.sub(r"\b[A-Z]{1,2}\b", lambda m: " " if set(m[0]) <= known else m[0], site.text)
    need(is_story(rest := _IDLE.sub(" ", rest)) and not _ELSEWHERE.search(rest))
