"""Clauses beside a pictured solid that say nothing, each known by its words in any order.

One points at the picture's measures, or waives what a school problem always neglects, or advises.
"""

import re
from collections.abc import Iterator

from gold_core.reading.things.everyday import is_mere_story
from gold_core.text.numerals import NUMERAL


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_CLAUSE = re.compile(r"(?:[^.,;:?()]|\.(?=\d))+")
_JOINT = re.compile(r" (?=(?:and|with|whose|where) )")
_LINKING = _set("the a an its their this these all any and or of in on at to by as if is are be")
_SLIGHT = _set(
    "thickness thicknesses joint joints join joins seam seams overlap overlaps overlapping loss "
    "losses waste wastage gap gaps tab tabs allowance interface interfaces connection connections"
)
_WAIVING = _set("ignore ignored ignoring neglect neglected neglecting negligible disregard no")
_WAIVING |= _set("disregarded disregarding excluding excluded without regardless")
_COUNTING = _set("count counted counting considered considering included including account")
_OF_THE_SLIGHT = _set("taken taking into inside between them it part parts card paper sheet")
_FACES = _set("floor ceiling roof door doors window windows handle cover")
_POINTING = _set("shown given marked labelled labeled indicated written noted provided measured")
_POINTING |= _set("figure diagram picture drawing")
_DATA = _set(
    "data information conditions numbers dimension dimensions measurement measurements measures "
    "size sizes length lengths width height depth diameter radius radii area volume circumference "
    "perimeter sides edges"
)
_OF_THE_DATA = _set(
    "relevant related specific necessary corresponding following base bottom cross section "
    "sectional surface lateral slant side edge total sum below above under beside here before "
    "after solid cuboid rectangular prism cylinder cylindrical cone conical sphere pyramid"
)
_WITHIN = _set("from inside inner internal interior internally")
_OPENING = _set("with using use according based from calculate combining")
_ADVICE = re.compile(r"\s*(?:think about|think carefully|pay attention|be careful)\b", re.I)


def asides(text: str, is_hollow: bool) -> Iterator[tuple[int, int]]:
    """Where such clauses are. Inner measures of a solid that `is_hollow` are others."""
    for clause in _CLAUSE.finditer(text):
        joints = (joint.end() for joint in _JOINT.finditer(text, *clause.span()))
        for start in (clause.start(), *joints):
            said = text[start : clause.end()]
            words = re.findall(r"[a-z]+", said.lower().replace("'s", "").replace("cannot", "not"))
            if not words or re.search(rf"[^A-Za-z '-]|\b(?:{NUMERAL})\b|\b[B-Z]+\b", said):
                continue
            words = words[1:] if words[0] in ("and", "whose", "where") else words
            if _waives(words) or _points(words, is_hollow) or _ADVICE.match(said):
                is_bracketed = text[start - 1 : start] + text[clause.end() :][:1] == "()"
                yield start - is_bracketed, clause.end() + is_bracketed
                break


def _waives(words: list[str]) -> bool:
    """`not counting the joints`, `the thickness of the card is ignored`."""
    said = set(words)
    is_waived = bool(said & _COUNTING) != bool(said & _WAIVING) and (
        ("not" in said) == bool(said & _COUNTING)
    )
    is_waived |= "without" in said and "not" not in said
    others = said - _LINKING - _SLIGHT - _WAIVING - _COUNTING - _OF_THE_SLIGHT - {"not"}
    subjects = [word for word in words if word not in _LINKING | _WAIVING | _COUNTING]
    subjects = [word for word in subjects if word not in ("not", "there", "assume", "assuming")]
    is_its_subject = not _SLIGHT.isdisjoint(subjects[:2])
    is_walled = said & {"wall", "walls"} and "thickness" not in said
    is_plain = all(map(is_mere_story, others)) and not said & _FACES and not is_walled
    return is_waived and is_its_subject and is_plain


def _points(words: list[str], is_hollow: bool) -> bool:
    """`its area is given in the figure`, `according to the marked data`."""
    said = set(words)
    is_whole = words[0] in _OPENING or bool(said & {"is", "are"})
    is_whole &= words[-1] not in _LINKING and (
        words[0] != "calculate" or bool(said & {"according", "based"})
    )
    is_pointing = said & _POINTING and said & _DATA or said & {"data"}
    owners = {word for n, word in enumerate(words) if "of" in words[max(0, n - 3) : n]}
    known = _LINKING | _POINTING | _DATA | _OF_THE_DATA | _OPENING
    others = said - known - (frozenset() if is_hollow else _WITHIN)
    subjects = [word for word in words if word not in _LINKING | _OPENING]
    is_its_subject = not _DATA.isdisjoint(subjects[:3]) and "of" not in words[:1]
    is_plain = all(word in owners and is_mere_story(word) for word in others)
    return bool(is_whole and is_pointing and is_its_subject and is_plain)
