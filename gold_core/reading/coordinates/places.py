"""Places and travellers that are called by words: `the lighthouse`, `two ships`."""

from collections.abc import Iterator

from gold_core.algebra.expressions import constant
from gold_core.reading.coordinates import atoms, phrases, referring
from gold_core.reading.coordinates.cursor import Cursor, Readings
from gold_core.reading.coordinates.lexicon import LEXICON
from gold_core.reading.coordinates.scene import Ref, Scene, group, need

_MAX_WORDS = 4
_ABOARD = [{"pilot", craft} for craft in ("plane", "aircraft", "helicopter", "airplane", "jet")]
_ABOARD += [{"captain", "ship"}, {"captain", "boat"}, {"sailor", "boat"}, {"driver", "car"}]
_ORDINALS = {"ordinal 1": 0, "1": 0, "ordinal 2": 1, "other": 1}


def place(opening: "phrases.Opening", c: Cursor) -> Readings:
    """`the lighthouse`, `town A`, `a fishing boat`, `two ships`, `the other`."""
    is_known = opening.determiner or any(c.take("place")) or any(c.take("places"))
    for words, rest in _words(c):
        if not (is_known or opening.words or c.tokens.text[c.at : rest.at].strip()[0].isupper()):
            continue
        is_two = words[:-1] + " 1" in c.scene.places or len(_called_so(c.scene, words[:-1])) == 2
        if opening.words == {"2"} or words.endswith("s") and is_two and not opening.words:
            for named, after in atoms.atoms(rest, "point"):
                yield from after.do(_pair, words, named)
            yield from rest.do(_pair, words, None)
        elif opening.words <= {"3", "4"} and opening.words:
            for start in rest.maybe(","):
                yield from atoms.atoms(start, "point")
                yield from (
                    f for f in phrases.noun_phrase(start) if {str(len(f[0].each))} == opening.words
                )
            points = referring.spoken_of(c.scene, "point")
            if opening == ("the", {str(len(points))}):
                yield group(points), rest
        elif len(opening.words) == 1:
            yield from rest.do(_one_of_two, words, min(opening.words))
        elif not opening.words:
            ends_well = (
                opening.determiner
                or sort_of(words)
                or any(c.take("place"))
                or any(c.take("places"))
            )
            for start in rest.maybe(",") if ends_well else ():
                for named, after in (atoms.atoms if words[-1] == "s" else atoms.atom)(
                    start, "point"
                ):
                    yield from after.do(_called, words, named)
            for thing, made in rest.do(_by_words, words, opening.determiner):
                whose = (at for of in made.after("preposition", "of") for at in of.past("a"))
                yield from ((thing, end) for at in whose for _, end in _words(at))
                yield thing, made
    if c.tokens.text[: c.at].rstrip().endswith("the same"):
        for rest in c.after("kind", "point"):
            yield from rest.do(_by_words, "common point", "the")
    if len(opening.words) == 1:
        yield from c.do(_one_of_two, "", min(opening.words))
    for rest in c.past("rest") if not any(opening) else ():
        yield from rest.do(_one_of_two, "", "other")


def plural_words(c: Cursor) -> Iterator[Cursor]:
    """What follows `ports` or `fishing boats`."""
    return (rest for words, rest in _words(c) if words.endswith("s"))


def _words(c: Cursor, found: tuple[str, ...] = ()) -> Iterator[tuple[str, Cursor]]:
    for token, rest in c.take("word"):
        words = (*found, token.value.lower())
        for start in rest.maybe("'s") if len(words) < _MAX_WORDS else ():
            yield from _words(start, words)
        yield from ((" ".join((*words, "one")), end) for end in rest.past("one"))
        for number, end in rest.take("amount") if any(c.take("place")) else ():  # checkpoint 2
            if not number.unit and constant(number.value) in range(1, 10):
                yield f"{' '.join(words)} no. {constant(number.value):g}", end
        yield " ".join(words), rest


def _called_so(scene: Scene, words: str) -> list[Ref]:
    things = [one for noun, thing in scene.mentions if noun == f"the {words}" for one in thing.each]
    return list({one.key or one.name: scene.now(one) for one in things}.values())


def _called(scene: Scene, words: str, named: Ref) -> Ref:
    keys = [key for key in (f"{words} 1", f"{words} 2") if scene.places.get(key, "")[:1] == "#"]
    if keys and named.key == named.name and named.name[0] != "#":
        need(free := [key for key in keys if key not in scene.nicknames.values()])
        need(not any(named.name in condition.names for condition in scene.conditions))
        del scene.kinds[named.name]
        scene.mentions = [entry for entry in scene.mentions if entry[1].name != named.name]
        scene.nicknames[named.name] = free[0]
        named = scene.named(named.name, "point")
    scene.mention(f"the {words.removesuffix('s') if named.members else words}", named)
    if named.kind == "point":
        scene.places[words] = "" if scene.places.get(words, named.key) != named.key else named.key
        scene.places[words] = scene.places[words] if named.key else named.name
    return named


def _by_words(scene: Scene, words: str, determiner: str) -> Ref:
    if figures := [thing for thing in _called_so(scene, words) if thing.kind != "point"]:
        need(len(figures) == 1)
        return figures[0]
    known = [key for key in scene.places if f" {key}".endswith(f" {words}")]
    known = [words] if words in known else known
    known = known or _by_other_words(scene, words, determiner)
    if known and determiner not in ("a", "another"):
        need(len(known) == 1 and (name := scene.places[known[0]]))
        key = name if name in scene.tracks or name[0] != "#" else known[0]
        need(name not in scene.moved or scene.speaks_of_images)
        return scene.mention("point", scene.now(Ref("point", name, key=key)))
    if known:
        scene.places[words], words = "", f"second {words}"
        need(words not in scene.places)
    is_home = words in ("home", "base") or (determiner == "its" and sort_of(words) == "start")
    if is_home and len(scene.tracks) == 1:
        start = scene.find(next(iter(scene.tracks.values()))[0])
        others = {scene.find(name) for key, name in scene.places.items() if key not in scene.tracks}
        if start not in others or words in ("home", "base"):
            scene.places[words] = start
            return Ref("point", start)
    scene.places[words] = (point := scene.new("point")).name
    scene.mention(f"the {words.split()[-1]}", point := point._replace(key=words))
    return scene.mention("point", point)


def _by_other_words(scene: Scene, words: str, determiner: str) -> list[str]:
    """`Jamal` for his house, `the green one` for a flag, and `the plane` for its pilot."""
    idle = [
        key for key, track in scene.tracks.items() if key[-2:] in (" 1", " 2") and not track[1:]
    ]
    if idle and not determiner and words.title() in scene.text and not sort_of(words):
        scene.nicknames[words] = idle[0]  # the name of one of two travellers
    if words in scene.nicknames:
        return [scene.nicknames[words]]
    first = words.removesuffix(" one")
    if first != words or not determiner:
        return [key for key in scene.places if key.startswith(f"{first} ")]
    keys = [key for key in scene.tracks if key in scene.places]
    is_aboard = len(scene.tracks) == 1 and any({key, words} in _ABOARD for key in keys)
    return keys if is_aboard and determiner in ("the", "its") else []


def sort_of(words: str) -> str:
    """Whether a place's noun is one for a `start`, a `traveller` or another `place`, if known."""
    entries = LEXICON.get((words.split()[-1],), [])
    return next((sort for kind, sort in entries if kind == "place"), "")


def _pair(scene: Scene, words: str, named: Ref | None) -> Ref:
    keys = [f"{words.removesuffix('s')} {n}" for n in (1, 2)]
    travellers = [Ref("point", track[-1], key=key) for key, track in scene.tracks.items()]
    if named:
        need(len(named.each) == 2)
        scene.places |= {key: one.name for key, one in zip(keys, named.each, strict=True)}
        return named
    if keys[0] not in scene.places and len(travellers) == 2:
        return group(travellers)
    if keys[0] not in scene.places and len(alike := _called_so(scene, words[:-1])) == 2:
        return group(alike)
    if keys[0] not in scene.places and len(points := referring.spoken_of(scene, "point")) == 2:
        need(not scene.tracks)
        return group(points)
    return group([_by_words(scene, key, "the") for key in keys])


def _one_of_two(scene: Scene, words: str, ordinal: str) -> Ref:
    need(ordinal in _ORDINALS)
    end = f"{words} {_ORDINALS[ordinal] + 1}"
    keys = [key for key in scene.places if key.endswith(end)]
    pairs = [thing.each for thing in scene.subjects if len(thing.each) == 2]
    if not keys and not words and pairs and pairs[-1][0].kind in ("circle", "line"):
        return pairs[-1][_ORDINALS[ordinal]]
    if not keys and words:
        return _by_words(scene, f"second {words}" if _ORDINALS[ordinal] else words, "the")
    need(len(keys) == 1)
    return _by_words(scene, keys[0], "the")
