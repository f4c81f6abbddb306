"""Questions about a journey: the way back, and how far it went."""

from collections.abc import Iterator

from gold_core.reading.coordinates import phrases
from gold_core.reading.coordinates.cursor import Cursor, Readings
from gold_core.reading.coordinates.scene import Ref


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
