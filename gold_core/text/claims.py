"""A statement that is to be shown or decided, restated as the measures that settle it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from gold_core.algebra.expressions import Number
from gold_core.problem.record import Claim
from gold_core.text.instructions import blanked
from gold_core.text.question import ASKS, Passage
from gold_core.text.units import SPELLINGS, UNIT
from gold_core.text.values import number_in

_WORDS = r"(?:[^.?]|\.\d)+?"
_OPENING = r"(?:^|(?<=[.?:;,)] )|(?<=  ))"
_END = r"(?= *(?:[.?](?!\d)|$))"
_FRAMES = [
    re.compile(frame, re.IGNORECASE)
    for frame in (
        rf"\b(?P<shown>show|prove|verify) that (?P<said>{_WORDS})"
        rf"(?:{_END}|(?=,? and (?:hence )?(?:find|calculate)\b))",
        r"\b(?:(?:determine|decide|check|state|tell|verify|examine|(?:find|work) out) "
        rf"(?:whether(?: or not)?|if)|is it true that) (?P<said>{_WORDS})(?: or not)?{_END}",
        rf"{_OPENING}(?:\w+ ){{1,2}}(?:says|claims|thinks|states),? (?:that )?\"?(?P<said>{_WORDS})"
        rf"\"?\.\"? +is (?:\w+ ){{1,2}}(?:right|correct){_END}",
        rf"{_OPENING}(?P<verb>is|are|do|does|can|could|will|would) (?P<said>{_WORDS})"
        r"(?: or not)?(?= *\?)",
        rf"\b(?P<kind>what (?:type|kind|sort) of (?:triangle|quadrilateral) is|classify) "
        rf"(?P<said>{_WORDS}){_END}",
    )
]
_IS = r" (?:(?:is|are|be|will be|forms?|makes?) )?(?P<not>not )?"
_COMPARISONS = {
    ">": "greater than|more than|larger than|longer than|bigger than|over|>",
    "<": "less than|smaller than|shorter than|under|<",
    "≥": "at least",
    "≤": "at most|no more than",
    "≈": "about|approximately|roughly|≈",
    "=": "equal to|equals|exactly|=|",
}
_VALUE = (
    r"(?P<money>[$£€₹])?(?P<value>[\d(√π](?:[\dπ√/()+*-]|\.\d| (?=[-+] )|(?<=[-+]) )*)"
    rf" ?(?P<unit>{UNIT})?"
)
_TRIANGLES = "right(?:[ -]angled?)?|(?:acute|obtuse)(?:[ -]angled)?|isosceles|equilateral|scalene"
_QUADRILATERALS = "square|rectangle|rhombus|parallelogram"
_SHAPE = (
    r"(?:the (?:vertices|sides|(?<=° be the )angles|side lengths|lengths of the sides) of )?"
    r"(?:an? )?"
    rf"(?P<shape>(?:(?:{_TRIANGLES}),? ?(?:and )?)+(?:triangle)?|triangle|{_QUADRILATERALS}"
    r"|collinear)"
)
_POINT = re.compile(
    r"\b(?P<name>[A-Z]) ?(?P<at>\(-?[\d./]+, ?-?[\d./]+\))|\(-?[\d./]+, ?-?[\d./]+\)"
)
_OF_POINTS = re.compile(
    r"(?:\b(?:the|these|this|an?|they|it|three|four|points|vertices|triangle|quadrilateral|shape"
    r"|with|whose|are|at|formed|by|joining|and|taken|in|order|[A-Z]{1,4})\b|[ ,△])*",
)
_LENGTH = rf"[\d.√]+(?: ?{UNIT})?"
_LENGTHS = (
    r"(?:(?:the )?(?:lengths|sides|numbers|angles(?= \d+°))(?: of)? )?"
    rf"(?P<all>{_LENGTH}, {_LENGTH}(?:,|,? and) {_LENGTH})"
)
_SIDE = r"[-+\dxy./()*^ ]+"
_LINE = rf"(?:the )?(?:straight )?(?:lines? )?(?P<{{}}>[A-Z]{{{{2}}}}|{_SIDE}={_SIDE})"
_HOW = r"(?P<how>parallel, perpendicular,? or neither|parallel|perpendicular)"
_WHO = r"(?P<who>(?:[Tt]he |Mrs? )?\w+)"
_PRONOUNS = ("he", "she", "they", "it", "this", "that", "there")
_STOCK = re.compile(
    rf"{_OPENING}{_WHO} has (?:only )?"
    rf"(?P<money>[$£€₹])?(?P<value>\d+(?:\.\d+)?) ?(?P<unit>{UNIT})?"
    r"(?P<stuff>(?: ?[a-z]+){0,3}?)(?: to spend)?\."
)


class _Statement(NamedTuple):
    """What is said, and the text of the question that says it."""

    said: str
    text: str


class _Trial(NamedTuple):
    """The sentence that asks for the measures, and what is claimed of them."""

    asking: str
    claim: Claim
    unit: str | None = None
    spent: tuple[int, int] = (0, 0)  # other words that the claim has taken up


def restatements(passage: Passage) -> Iterator[Passage]:
    """A passage that asks for measures or for a proof, in place of its statement."""
    for found in filter(None, (frame.search(passage.text) for frame in _FRAMES)):
        before, after = passage.text[: found.start()], passage.text[found.end() :]
        asks_before, asks_after = (ASKS.search(text.strip(" ?")) for text in (before, after))
        if asks_before and asks_after:
            continue
        for trial in _trials(found):
            typed = passage.typed[slice(*passage.span(*found.span()))]
            is_asked = "shown" not in found.groupdict()
            claim = trial.claim._replace(
                is_asked=is_asked,
                place="first" if asks_after else "last" if asks_before else "alone",
                wording=typed + after.strip()[:1],
            )
            instructions = replace(
                passage.instructions, claim=claim, unit=trial.unit or passage.instructions.unit
            )
            if passage.follows_on and asks_after:  # it is the claim of the part before
                instructions = passage.instructions
            rest = replace(passage, text=blanked(passage.text, *trial.spent))
            yield rest.saying(*found.span(), trial.asking, instructions)


def _trials(found: re.Match[str]) -> Iterator[_Trial]:
    said = re.sub(
        r"^(?:The|Its?)\b",
        lambda word: word[0].lower(),
        " ".join(found["said"].strip(", ").split()),
    )
    statement, frame = _Statement(said, found.string), found.groupdict()
    if "kind" in frame:
        subject = re.sub(r" by (?:its |both )*(?:sides|angles| and |its )+$", "", statement.said)
        yield from _polygon(subject, statement, Claim("kind"))
        return
    for pattern, trial in _PREDICATES:
        if match := re.fullmatch(pattern, statement.said):
            yield from trial(match, statement)
    if "shown" not in frame:
        yield from _as_a_proof(statement.said, frame.get("verb", "").lower())


def _amount(match: re.Match[str]) -> tuple[Number | None, str | None]:
    value = number_in(match["value"])
    unit = SPELLINGS[match["unit"]].sign if match["unit"] else None
    return None if value is None else Number(value, match["value"].strip()), unit


def _comparison(match: re.Match[str], statement: _Statement) -> Iterator[_Trial]:
    """`The volume is 12π`, or `AC is longer than 4 cm`."""
    value, unit = _amount(match)
    sign = next(s for s, words in _COMPARISONS.items() if match["how"] in words.split("|"))
    if value and not re.search(r"(?: is|=) ?\d.* and ", match["subject"]):  # that is a second claim
        yield _Trial(f"Find {match['subject']}", Claim(sign, value, bool(match["not"])), unit)


def _capacity(match: re.Match[str], statement: _Statement) -> Iterator[_Trial]:
    """`The tank will hold 70 litres`, asked. To show it is to find what it holds exactly."""
    value, unit = _amount(match)
    is_empty = not re.search(r"full|filled|already|contains|depth", statement.text)
    if value and unit and is_empty and "?" in statement.text:
        yield _Trial(f"How many {match['unit']} can {match['subject']} hold", Claim("≥", value))


def _enough(match: re.Match[str], statement: _Statement) -> Iterator[_Trial]:
    """`Sam has 38 m of fencing. Is that enough to go round the lawn?`"""
    stocks = list(_STOCK.finditer(statement.text))
    if len(stocks) != 1:
        return
    (stock,) = stocks
    is_theirs = match["who"].lower() in (*_PRONOUNS, stock["who"].lower())
    if is_theirs and stock.end() <= statement.text.find("enough"):
        what = f"{stock['unit'] or ''} {stock['stuff'].strip()}".strip()
        asking = "How much does it cost" if stock["money"] else f"How many {what} are needed"
        value, unit = _amount(stock)
        yield _Trial(f"{asking} {match['purpose']}", Claim("≤", value), unit, stock.span())


def _shape(match: re.Match[str], statement: _Statement) -> Iterator[_Trial]:
    kinds = re.findall(r"\b(?!angle|and)[a-z]+", match["shape"])
    test = " ".join(kind for kind in kinds if kind != "triangle") or "triangle"
    yield from _polygon(match["subject"], statement, Claim(test, is_denied=bool(match["not"])))


def _polygon(subject: str, statement: _Statement, claim: Claim) -> Iterator[_Trial]:
    """A polygon on axes is known by its sides and diagonals, and a triangle also by its angles."""
    if _POINT.search(statement.text):
        yield from _on_axes(subject, statement.text, claim)
    elif not re.search(f"{_QUADRILATERALS}|collinear", claim.test):
        lengths = re.fullmatch(_LENGTHS, subject)
        if lengths and "°" in subject:
            sizes = re.findall(_LENGTH, subject)
            given = ", ".join(f"∠{n} = {size}" for n, size in zip("ABC", sizes, strict=False))
            asking = f"In triangle ABC, {given}. Find the angles of triangle ABC"
            yield _Trial(asking, claim._replace(measures=3))
        elif lengths or re.match("(?:a|the) triangle (?:with|whose) ", subject):
            given = (
                f"a triangle with sides {lengths['all']}"
                if lengths
                else re.sub("^the", "a", subject)
            )
            yield _Trial(f"Find the sides of {given}", claim._replace(measures=3))
        elif named := re.fullmatch(r"it|th(?:e|is) triangle|(?:triangle |△ ?)?([A-Z]{3})", subject):
            triangle = f"triangle {named[1]}" if named[1] else "the triangle"
            asking = f"Find the sides of {triangle}. Find the angles of {triangle}"
            is_one = len(set(re.findall(r"(?i:triangle |△ ?)([A-Z]{3})", statement.text))) < 2
            if named[1] or is_one:
                yield _Trial(asking, claim._replace(measures=6))


def _on_axes(subject: str, text: str, claim: Claim) -> Iterator[_Trial]:
    points, rest = list(_POINT.finditer(subject)), _POINT.sub("", subject)
    named = "".join(re.findall(r"\b[A-Z]+\b", rest))
    own = "".join(point["name"] or "" for point in points or _POINT.finditer(text))
    told = " ".join(
        f"{n} is {p['at'] or p[0]}." for n, p in zip(own or "ABCD", points, strict=False)
    )
    names = named or own or "ABCD"[: len(points)]
    is_whole = _OF_POINTS.fullmatch(rest) and len(points) in (0, len(own or names))
    is_whole = is_whole and (own or not named) and len(set(names)) == len(names)
    corners = (3, 4) if claim.test == "kind" else (3 + (claim.test in _QUADRILATERALS),)
    if is_whole and len(names) in corners:
        sides = [a + b for a, b in pairwise(names + names[0])]
        sides += [names[::2], names[1::2]] * (len(names) == 4)
        asking = f"{told} Find {', '.join(sides[:-1])} and {sides[-1]}".strip()
        yield _Trial(asking, claim._replace(measures=len(sides), is_on_axes=True))


def _lines(match: re.Match[str], statement: _Statement) -> Iterator[_Trial]:
    """Lines of one gradient are parallel, unless there is no distance between them."""
    one, other = (f"the line {match[name].strip()}" for name in ("one", "other"))
    if "=" in one or _POINT.search(statement.text):
        test = "lines" if "neither" in match["how"] else match["how"]
        asking = f"Find the gradient of {one}. Find the gradient of {other}"
        asking += f". Find the distance between {one} and {other}"
        yield _Trial(asking, Claim(test, is_denied=bool(match["not"]), measures=3, is_on_axes=True))


def _incidence(match: re.Match[str], statement: _Statement) -> Iterator[_Trial]:
    point, curve = match["subject"], match["curve"]
    claim = Claim(match["where"], is_denied=bool(match["not"]), is_on_axes=True)
    if _POINT.search(statement.text) and "circle" in curve:
        asking = f"Find the distance from {point} to the centre of {curve}"
        yield _Trial(f"{asking}. Find the radius of the circle", claim._replace(measures=2))
    elif _POINT.search(statement.text) and match["where"] == "on" and "segment" not in curve:
        yield _Trial(f"Find the distance from {point} to {curve}", claim)


def _right_angle(match: re.Match[str], statement: _Statement) -> Iterator[_Trial]:
    a, b, c = list(match["corners"])
    at = match.groupdict().get("at") or b
    if at in (a, b, c) and _POINT.search(statement.text):
        one, other = (corner for corner in (a, b, c) if corner != at)
        yield _Trial(f"Find angle {one}{at}{other}", Claim("=", Number(90, "90")))


def _triangle_of(test: str, match: re.Match[str], statement: _Statement) -> Iterator[_Trial]:
    yield from _polygon(match["subject"], statement, Claim(test))


def _possibility(match: re.Match[str], statement: _Statement) -> Iterator[_Trial]:
    asking = f"Find the number of sides of a regular polygon with {match['having']}"
    yield _Trial(asking, Claim("possible"))


def _as_a_proof(said: str, verb: str) -> Iterator[_Trial]:
    """`Is AB parallel to CD?` is settled by proving or refuting `AB is parallel to CD`."""
    start = rf"(?:parallel|perpendicular|similar|congruent|equal|an?|the|{_TRIANGLES})\b"
    if verb in ("is", "are"):
        said = re.sub(rf"^(.*?[A-Z].*?|the \w+) (?={start})", rf"\1 {verb} ", said, count=1)
    elif verb == "does":
        said = said.replace(" bisect ", " bisects ")
    if verb in ("", "is", "are", "does") and not re.search(r"\bor\b", said):
        yield _Trial(f"Prove that {said}", Claim("holds"))


_CAN_BE_MADE = (
    r"(?:a triangle (?:have|be (?:drawn|made|formed|constructed) with)"
    r"|(?:it possible to|you) (?:draw|make|form|construct|have) a triangle with)"
)
_CORNERS = r"(?P<corners>[A-Z]{3}) (?:is )?"
_ONE, _OTHER = _LINE.format("one"), _LINE.format("other")
_MEASURE = r"(?P<subject>(?:the|its) .+?|(?:angle |∠ ?)[A-Z]{1,3}|[A-Z]{2}|[a-z])"
_PREDICATES: list[tuple[str, Callable[[re.Match[str], _Statement], Iterator[_Trial]]]] = [
    (rf"{_MEASURE}{_IS}(?P<how>{'|'.join(_COMPARISONS.values())}) ?{_VALUE}", _comparison),
    (rf"(?P<subject>it|the \w+) (?:will |can )?hold {_VALUE}(?: of [a-z]+)?", _capacity),
    (rf"{_WHO} (?:have |has |is |be )?enough(?: [a-z]+)?? (?P<purpose>to .+)", _enough),
    (rf"(?P<subject>.+?){_IS}{_SHAPE}", _shape),
    (rf"{_ONE} and {_OTHER}{_IS}{_HOW}(?: to each other)?", _lines),
    (rf"{_ONE}{_IS}{_HOW} to {_OTHER}", _lines),
    (
        r"(?P<subject>.+?) (?:does (?P<not>not) )?(?:lies? |is )?(?P<where>on|inside|outside)"
        r" (?P<curve>the (?:line|circle)\b.*)",
        _incidence,
    ),
    (rf"(?:triangle |△ ?)?{_CORNERS}right[ -]angled at (?P<at>[A-Z])", _right_angle),
    (rf"(?:angle |∠ ?){_CORNERS}a right angle", _right_angle),
    (rf"{_CAN_BE_MADE} (?P<subject>.+)", partial(_triangle_of, "triangle")),
    (r"(?P<subject>[\d, and]+) (?:is |form )?a Pythagorean triple", partial(_triangle_of, "right")),
    (r"a regular polygon (?:can )?have (?P<having>.+)", _possibility),
]
