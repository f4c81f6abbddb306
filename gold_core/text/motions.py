"""Folds, rotations and translations, restated as what they keep equal."""

import re
from collections.abc import Iterator

from gold_core.text.patterns import pattern, rewritten, rules
from gold_core.text.tokens import POINT_NAME

_LANDS = r"""(?:just |exactly )?(?:(?:falls?|lands?|is folded|are folded) (?:just |exactly )?
    (?:at|on|onto|to)|coincides? with|overlaps? with) (?:positions? of )?"""
_THERE = r"(?: respectively)?(?: position)?"
_TWO_POINTS = r"(?:points )?‹P›(?:,| and) ‹P›"
_IMAGE = r"(?:obtain|get|form|give|become|position of|make|onto|to)"
_CREASE = r"along (?:crease |fold line |dotted line |dashed line )?‹S›(?: in half)?"

_FOLDS = rules(
    (
        rf"(?:fold|folding|flip|reflect|turn) ‹K›(?: over| in half)? {_CREASE}",
        r"\1, \2 is the crease",
    ),
    (rf"‹K› (?:is|was) (?:folded|reflected)(?: over| in half)? {_CREASE}", r"\1, \2 is the crease"),
    (rf"(?:after )?(?:fold|folding|being folded|folded) ‹…›{_CREASE}", r"\1 is the crease"),
    (rf"{_CREASE},? (?:to )?fold(?: it)?", r"\1 is the crease"),
    (r"(?:crease|fold line) is ‹S›", r"\1 is the crease"),
    (r"(?:fold|folding) ‹K›(?: in half)?(?=,| so)", r"\1"),
    (r"(?:after )?(?:fold|folding)(?: it| paper)?(?: in half)?(?=,| so)", ""),
    (rf"is crease,? (?:to |and )?{_IMAGE} ‹T›", r"is the crease, \1 is the folded part"),
    (
        rf"{_TWO_POINTS} (?:respectively )?{_LANDS}{_TWO_POINTS}{_THERE}",
        r"\1 is folded onto \3, \2 is folded onto \4",
    ),
    (rf"‹P› {_LANDS}‹P›{_THERE} (?:on|of) ‹S›", r"\2 is on \3, \1 is folded onto \2"),
    (rf"‹P› {_LANDS}‹S› at ‹P›", r"\3 is on \2, \1 is folded onto \3"),
    (rf"‹P› {_LANDS}(?:midpoint )‹P› of ‹S›", r"\2 is the midpoint of \3, \1 is folded onto \2"),
    (
        rf"‹P› {_LANDS}‹P›{_THERE}(?: (?:inside|outside|in) ‹…›(?:△ ?)?[A-Z]{{3,4}})?",
        r"\1 is folded onto \2",
    ),
    (r"‹P› and ‹P› (?:coincide|overlap)", r"\1 is folded onto \2"),
    (r"(?:corresponding|symmetric\w*) point of ‹P› is ‹P›", r"\1 is folded onto \2"),
    (r"(?:corresponding|symmetric\w*) ‹P› of ‹P›", r"\2 is folded onto \1, \1"),
)
_SYMMETRIES = rules(
    (
        r"""‹T› and ‹T› are (?:axially )?symmetric(?:al)? (?:about|with respect to) ‹…›
        (?:[a-z]|[A-Z]{2})(?![\w ])""",
        r"\1 ≅ \2",
    ),
    (
        r"‹T› and ‹T› are (?:similar|homothetic) figures?,? ?with ‹P› as ‹…›center(?: of \w+)?",
        r"\1 ∼ \2, \3 is the center of dilation",
    ),
)
_CLAUSE_WORDS = r"(?:(?!\b(?:if|then|so|where|find)\b)[^,;?])"
_TURN = re.compile(
    rf"(?:^|(?<=[,.;] )|(?<=if )){_CLAUSE_WORDS}{{0,120}}?\b(rotat|translat)(?:e|es|ed|ing)\b"
    rf"{_CLAUSE_WORDS}{{0,200}}?(?:, (?:to|and) (?:get|obtain){_CLAUSE_WORDS}{{0,40}}?)?"
    r"(?=[,;?]|\.(?!\d)| (?:if|then|so|where|and (?!(?:get|obtain)))|$)"
)
_POLYGON, _KIND = pattern("‹T›"), pattern("‹K›")
_PIVOT = pattern(r"(?:around|about) ‹…›‹P›")
_SIZE = re.compile(r"(?<![\w.])\d+(?:\.\d+)?(?: ?[cdm]?m\b)?")
_TURNING = pattern(r"(?:rotation angle|angle of rotation)(?: [α-ω])?")
_SHIFT = pattern(r"(?:translation distance|distance of (?:\w+ )?translation)")


def without_motions(text: str) -> str:
    """An uncapitalised question with each motion as statements about a figure and its image."""
    if re.search(r"\b(?:fold|crease|flip|reflect(?:ed)? )", text):
        text = rewritten(text, _FOLDS)
    if (motion := _TURN.search(text)) and (pairs := _pairs(motion[0])):
        text = _restated(text, motion, pairs)
    return rewritten(text, _SYMMETRIES)


def _pairs(words: str) -> list[tuple[str, str]]:
    """Each vertex of the polygon that a clause moves, with its image."""
    named = [POINT_NAME.findall(name) for name in _POLYGON.findall(words)]
    if len(named) != 2 or len(named[0]) != len(named[1]):
        return []
    source, image = named[::-1] if "obtained" in words else named
    if all(point in image or f"{point}'" in image for point in source):
        return [(point, f"{point}'" if f"{point}'" in image else point) for point in source]
    pivot = _PIVOT.search(words)
    if pivot and pivot[1] in source and pivot[1] in image:  # it may stand first in one name alone
        source, image = (
            sorted(names, key=lambda point: point != pivot[1]) for names in (source, image)
        )
    return list(zip(source, image, strict=True))


def _restated(text: str, motion: re.Match[str], pairs: list[tuple[str, str]]) -> str:
    moved = [(point, image) for point, image in pairs if point != image]
    sizes, pivot = _SIZE.findall(motion[0]), _PIVOT.search(motion[0])
    is_turn = motion[1] == "rotat"
    if len(moved) < 2 or len(sizes) > 1 or (is_turn and not pivot):
        return text
    if is_turn and pivot:
        measures = [f"∠{point}{pivot[1]}{image}" for point, image in moved]
        facts = [f"{pivot[1]}{point} = {pivot[1]}{image}" for point, image in moved]
    else:
        measures, facts = [point + image for point, image in moved], list(_parallels(moved))
    source, image = ("".join(names) for names in zip(*pairs, strict=True))
    kinds = [words for words in _KIND.findall(motion[0]) if " " in words][:1]
    facts = [*kinds, f"{source} ≅ {image}", *facts, " = ".join(measures + sizes)]
    text = f"{text[: motion.start()]}{'; '.join(facts)};{text[motion.end() :]}"
    return (_TURNING if is_turn else _SHIFT).sub(measures[0], text)


def _parallels(moved: list[tuple[str, str]]) -> Iterator[str]:
    for (a, image_of_a), (b, image_of_b) in zip(moved, moved[1:] + moved[:1], strict=True):
        yield f"{a}{b} is shifted to {image_of_a}{image_of_b}"
