"""Questions about a journey: the way back, and how far it went."""

import re
from collections.abc import Iterator
from itertools import pairwise

from gold_core.algebra.expressions import add, subtract
from gold_core.problem.coordinates import measure
from gold_core.reading.coordinates import phrases
from gold_core.reading.coordinates.cursor import Cursor, Readings
from gold_core.reading.coordinates.scene import Ref, amount

_COMPARING = {"shorter", "further", "farther", "save", "saved", "less", "extra"}
_DIRECT = {"direct", "directly", "straight", "shortcut"}
_OF_WAYS = set(
    """how much by would could is was be been have had has did does it he she they the a his her
    its their if than in instead distance route path way line flight trip journey walk walked
    walking fly flown flying sail sailed sailing travel travelled traveled travelling traveling go
    gone going take taken taking actual actually total there""".split()  # noqa: SIM905
)


def homeward(c: Cursor) -> Iterator[tuple[tuple[Ref, Ref], Cursor]]:
    """`must it sail to return to A`, `it should take to reach B`: where from, and where to."""
    for start in c.over("which", "where", "do", prepositions=("on", "at")):
        for traveller, rest in phrases.single(start):
            if traveller.key in c.scene.tracks or traveller.key in c.scene.places:
                yield from _purpose(traveller, rest)
    for key, track in c.scene.tracks.items() if len(c.scene.tracks) == 1 else ():
        yield from _purpose(Ref("point", track[-1], key=key), c)


def _purpose(traveller: Ref, c: Cursor) -> Iterator[tuple[tuple[Ref, Ref], Cursor]]:
    for start in c.over("do", "need", "then", prepositions=("to",)):
        verbs = [*start.after("travel", "go"), *start.past("take"), start]
        for aim in (
            a for verb in verbs for a in verb.over("need", "take", "go", prepositions=("on", "to"))
        ):
            for token, rest in [*aim.take("travel", "return", "reach"), *aim.take("link", "home")]:
                for to in rest.maybe("to", "at", kind="preposition"):
                    yield from (((traveller, end), after) for end, after in phrases.single(to))
                for start_of_leg in rest.after("preposition", "from"):
                    for origin, left in phrases.single(start_of_leg):
                        for to in left.after("preposition", "to"):
                            yield from (((origin, end), after) for end, after in phrases.single(to))
                if token.value != "reach" and traveller.key in c.scene.tracks:
                    yield (traveller, Ref("point", c.scene.tracks[traveller.key][0])), rest


def way_home(heads: tuple["phrases.Head", ...], c: Cursor) -> Readings:
    """`the bearing on which it must sail to return`, and the distance."""
    if all(head.noun in ("bearing", "distance") for head in heads):
        for (start, end), rest in homeward(c):
            yield from rest.do(phrases.between, heads, start, end)
    for traveller, rest in going(c) if not heads[1:] else ():
        noun = {"distance": "travelled"}.get(heads[0].noun, heads[0].noun)
        if noun in ("travelled", "bearing"):
            words = frozenset(["new"] * (noun == "bearing"))
            yield from rest.do(
                phrases.owned, (phrases.Head(noun, phrases.Opening("", words)),), traveller
            )


def saving(c: Cursor) -> Readings:
    """`How much shorter is the direct route`, in any words for the two ways of one journey."""
    words = set(re.findall(r"[\w']+", c.tokens.text[c.at : c.end].lower()))
    words -= {word for key in c.scene.tracks for word in key.lower().split()}
    is_asked = words >= {"how", "much"} and words & _COMPARING and words & _DIRECT
    if is_asked and words <= _COMPARING | _DIRECT | _OF_WAYS and len(c.scene.tracks) == 1:
        (track,) = c.scene.tracks.values()
        legs = add(*(measure("length", *leg) for leg in pairwise(track)))
        if track[2:] and c.scene.find(track[0]) != c.scene.find(track[-1]):
            saved = subtract(legs, measure("length", track[0], track[-1]))
            yield amount(saved, "size"), c._replace(at=c.end)


def going(c: Cursor) -> Readings:
    """`has it travelled`, `on which he is sailing`, `walked by the hiker`: the traveller."""
    for start in (
        c.over("which", "where", "do", "be", prepositions=("on",)) if c.scene.tracks else ()
    ):
        for traveller, rest in phrases.single(start):
            for verb in rest.over("do", "be", "then") if traveller.key in c.scene.tracks else ():
                yield from ((traveller, end) for end in verb.after("travel", "go"))
    for verb in c.maybe("go", kind="travel") if c.scene.tracks else ():
        for by in verb.after("preposition", "by"):
            yield from (found for found in phrases.single(by) if found[0].key in c.scene.tracks)
        for key, track in (
            c.scene.tracks.items() if verb.at > c.at and len(c.scene.tracks) == 1 else ()
        ):
            yield Ref("point", track[-1], key=key), verb
