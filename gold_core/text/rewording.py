"""Questions that no reader takes, reworded: notes, bare phrases and conversions."""

import re

from gold_core.text.clocks import angle_of_the_hands
from gold_core.text.offsets import Traced
from gold_core.text.units import UNIT

_SHAPE = (
    r"(?:(?:right(?:[ -]angled)?|equilateral|isosceles|regular|rectangular|triangular|square(?= p))"
    r" )*(?:triangle|rectangle|square|(?:semi)?circle|sector|parallelogram|rhombus|kite"
    r"|trapez[a-z]+|[a-z]+agon|cube|cuboid|cylinder|cone|(?:hemi)?sphere|pyramid|prism)\b"
)
_MEASURE = (
    r"(?:(?:total|curved|lateral|surface|base|slant|arc|central|parallel|interior|exterior) )*"
    r"(?:area|volume|perimeter|circumference|radius|diameter|height|length|width|breadth|base|side"
    r"|edge|leg|diagonal|hypotenuse|angle|apothem|capacity)s?\b"
)
_LETTERS = {"r": "radius", "d": "diameter", "h": "height", "w": "width", "b": "base", "s": "side"}
_AMOUNT = rf"\d[\d./]*π?(?: ?{UNIT}(?! ?[=:]))?"
_NOTE = re.compile(
    rf"[ ,;:.?]*(?:(?P<given>(?:(?P<measure>{_MEASURE})(?: of)?|(?P<letter>[{''.join(_LETTERS)}]))"
    rf" ?[=:]? ?(?P<sizes>{_AMOUNT}(?:(?: and |, ?){_AMOUNT})*))"
    rf"|(?P<spans>{_AMOUNT}(?:(?: by | ?[*x] ?){_AMOUNT})+)"
    rf"|(?P<shape>{_SHAPE})|(?P<wanted>{_MEASURE})(?: ?= ?\?)?"
    r"|(?:of|an?|the|its|with|and|given|required|find)\b)[ ,;:.?]*",
    re.IGNORECASE,
)
_PHRASE = re.compile(
    r"(?:^|(?<=[.,;] )) *(?P<at>)(?=(?:(?P<determined>the|each|its) )?"
    rf"(?:{_MEASURE}|sum|number|distance|midpoint|slope|gradient|equation|bearing|value|size"
    r"|measure|shaded)\b(?:(?! is | are | has )(?:[^.]|\.\d))*\.? *$)",
    re.IGNORECASE,
)
_OBLIQUE = re.compile(r"\bnon-? ?right(?:[- ]angled)?(?= triangle)")
_CONVERSION = re.compile(
    rf"\b(?:[Cc]onvert|[Cc]hange|[Ee]xpress) (?P<amount>\S+ ?{UNIT})"
    rf" (?:to|into|in) (?P<unit>{UNIT})"
)
_IN_ANOTHER_MEASURE = re.compile(
    r"(?:[Cc]onvert|[Cc]hange|[Ee]xpress|[Ww]rite|[Rr]ewrite|[Ff]ind|[Ww]hat is"
    r"|[Hh]ow many (?P<asked>radian|degree)s (?:is|are|make)(?: there)?(?: in)?)"
    r"(?: (?:the|an|each) angle(?: measures?)?(?: of)?)?"
    r" (?P<size>[\d(π][\dπ.+*/() ]*?)(?P<unit> ?(?:°|degrees|rad(?:ian)?s?))?"
    r"(?: from (?:degree|radian)s)?"
    r"(?: (?:to|into|in|as) (?:decimal )?(?P<wanted>radian|degree)(?:s| measure))?(?=[.,?]| *$)"
)
_LETTER = re.compile(r"(?:(?<=\d)|(?<![\w'])(?!a [a-z]|m\b))([a-z])\b(?!-[a-z])")
_THE_VARIABLE = re.compile(r"the (?:unknown (?:variable|letter)|variable|letter)(?! [a-z]\b)\b")


def reworded(text: Traced) -> Traced:
    """A normalised question in a textbook's form, or else as it is."""
    if (angle := _IN_ANOTHER_MEASURE.search(text.text)) and (angle["asked"] or angle["wanted"]):
        wanted = angle["asked"] or angle["wanted"]
        size = angle["size"] + (angle["unit"] or ("°" if wanted == "radian" else " rad"))
        return text.spliced((*angle.span(), f"An angle is {size}. Find the angle in {wanted}s"))
    letters = set(_LETTER.findall(text.text))
    if len(letters) == 1 and _THE_VARIABLE.search(text.text):
        return text.sub(_THE_VARIABLE, letters.pop())
    if clock := angle_of_the_hands(text.text):
        return text.spliced((0, len(text.text), clock))
    if _OBLIQUE.search(text.text):
        return text.sub(_OBLIQUE, "oblique")
    if _CONVERSION.search(text.text):
        return text.sub(_CONVERSION, r"How many \g<unit> are in \g<amount>")
    if sentences := _from_notes(text.text):
        return text.spliced((0, len(text.text), sentences))
    if phrase := _PHRASE.search(text.text):
        start = phrase.start("at")
        verb = "Find " if phrase["determined"] else "Find the "
        return text.spliced((start, start + 1, verb + text.text[start].lower()))
    return text


def _from_notes(text: str) -> str | None:
    """`cone r=3 h=4 volume`: one shape, its sizes, and the measures that have none."""
    notes, at = [], 0
    while at < len(text) and (note := _NOTE.match(text, at)):
        notes.append(note)
        at = note.end()
    shapes, wanted = ([n[kind].lower() for n in notes if n[kind]] for kind in ("shape", "wanted"))
    sizes = [
        f"measures {note['spans']}"
        if note["spans"]
        else f"has {(note['measure'] or _LETTERS[note['letter'].lower()]).lower()} {note['sizes']}"
        for note in notes
        if note["spans"] or note["given"]
    ]
    if at < len(text) or len(shapes) != 1 or not wanted or not sizes:
        return None
    told = " ".join(f"{'The' if n else 'A'} {shapes[0]} {size}." for n, size in enumerate(sizes))
    return f"{told} Find its {' and its '.join(wanted)}."
