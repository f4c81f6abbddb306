"""Which faces of a pictured solid an area is of, by the words for them in any order."""

from collections.abc import Iterator
from itertools import chain

from gold_core.algebra.expressions import Expr
from gold_core.reading.depicted.scene import Scene
from gold_core.reading.things.events import clauses_of, has
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.scenes.faces import shown_area
from gold_core.reading.things.stage import TRAITS, Entity, Misread
from gold_core.reading.things.word import Word

_NAMES = {
    "wall": ("qual:lateral", "'side", "'sides", "@wall"),
    "top": ("qual:top", "'lid", "'ceiling"),
    "bottom": ("qual:bottom", "'base", "'floor"),
    "ends": ("'end", "'bases"),
}
_COVERING = ("story:cover", "cue:join", "@covering", "@coating", "measure:area", "story:need")
_ALL = ("qual:total", "det:each", "'surface area", "prep:outside", "qual:outer")
_SPOKEN = (
    *("measure:face", "'surface", "'surfaces", "det:each", "qual:total", "qual:outer", "qual:flat"),
    *("cue:including", "cue:not", "cue:open", "cue:tube"),
)
_STUFFS = ("@covering", "@coating", "@filling", "'glass")
_COLOURS = ("red", "blue", "green", "yellow", "black", "white", "orange", "grey", "gray")
_HOUSED = ("@vessel", "@tent", "@room", "@pipe", "@roller", "@bowl", *(f"@{t}" for t in TRAITS))
_LACKING = ("cue:open", "cue:tube")
_BOXES = ("cube", "cuboid")


def covered_area(scene: Scene, solid: Entity) -> Expr:
    """The area of the faces that the words pick, leave out or count in, or else of them all."""
    stage, named = scene.stage, list(_named(scene))
    for how, name, word in named:
        stage.faces.setdefault(how, set()).add(name)
        word.is_used = True
        is_one = name == "wall" and solid.shape in _BOXES and word.text in ("side", "wall")
        is_part = has(scene.words[max(0, word.at - 4) : word.at], "'part", "'portion", "'some")
        if is_part or (is_one or name == "ends") and not word.is_plural:
            raise Misread(word.at)
    lacking = {cue for cue in ("open", "tube") if scene.says(f"cue:{cue}")}
    solid.sorts |= lacking
    if stage.faces.get("only", set()) & stage.faces.get("left", set()):
        raise Misread(0)
    stuffs = {word.text for word in scene.heads() if has([word], *_STUFFS)}
    colours = {word.text for word in scene.words if word.text in _COLOURS}
    if (len(stuffs) > 1 or len(colours) > 1) and has(scene.words, *chain(*_NAMES.values())):
        raise Misread(0)  # each may be on faces of its own
    is_said = bool(named or lacking)
    for clause in clauses_of(stage):
        is_of_faces = any(word in clause for _, _, word in named)
        is_added = has(clause, "cue:including") and not has(clause, "cue:not")
        is_covered = has(stage.sentence(clause[0].at), *_COVERING)
        is_all = is_covered and has(clause, *_ALL)
        free = [word for word in clause if not has([word], *scene.allowed)]
        if has(free, "cue:not") and not is_of_faces:
            raise Misread(clause[0].at)
        if has(free, "measure:face") and not (is_of_faces or is_added or is_all):
            raise Misread(clause[0].at)
        is_said |= is_all
        for word in clause:
            word.is_used |= has([word], *_SPOKEN) and (is_of_faces or is_covered)
            word.is_used |= is_added and has([word], *_SPOKEN, "shaped") or word.is_(*_LACKING)
            word.is_used |= word.is_("cue:join") and is_of_faces and scene.says("@covering")
            word.is_used |= word.is_count and _counts_all(scene, solid, word)
    is_whole = first_run(scene.words, "story:cover det:the|it") and not scene.says(*_HOUSED)
    nouns = [noun for noun in scene.heads() if noun.is_("noun") and has([noun], *_HOUSED)]
    for noun in nouns[:1]:
        solid.nouns.insert(0, noun.text)
        solid.roles |= {*noun.value.split()} - TRAITS
        solid.traits |= {*noun.value.split()} & TRAITS
    is_plain = solid.plays("lidless", "sleeve", "closed")
    is_plain &= len(stuffs) < 2 and scene.says("story:make", "story:need", "story:use")
    if not (is_said or is_whole or is_plain or scene.says("'closed", "'sealed", "'net")):
        raise Misread(0)
    return shown_area(stage, solid)


def _counts_all(scene: Scene, solid: Entity, count: Word) -> bool:
    """`all six faces`, `both ends`, the five faces of an open box and its four sides."""
    noun = next(w for w in scene.words[count.at + 1 :] if not w.is_("plain", "qual", "shaped"))
    if has([noun], *_NAMES["ends"], *_NAMES["wall"]):
        return count.size == (2 if has([noun], *_NAMES["ends"]) else 4 * (solid.shape in _BOXES))
    is_of_box = solid.shape in _BOXES and count.size == 6 - ("open" in solid.sorts)
    is_all = scene.words[count.at - 1].text.lower() == "all" and solid.shape not in _BOXES
    return has([noun], "measure:face", "'surfaces") and (is_of_box or is_all)


def _named(scene: Scene) -> Iterator[tuple[str, str, Word]]:
    """Each word for a face, with whether it is `left` out, `added`, or among the `only` ones."""
    words, how = scene.words, "only"
    for clause in clauses_of(scene.stage):
        sentence = scene.stage.sentence(clause[0].at)
        is_listed = words[clause[0].at - 1].is_("comma") and len(clause) < 4
        how = how if is_listed else "only"
        for word in clause:
            how = "left" if word.is_("cue:not") else "added" if word.is_("cue:including") else how
            name = next((name for name, marks in _NAMES.items() if has([word], *marks)), "")
            if not name or word.is_used or _is_of_a_size(words, word):
                continue
            rest = words[word.at : clause[-1].at + 1]
            bracket = next((n for n, w in enumerate(rest) if w.is_("bracket")), len(rest))
            denied = next((w for w in rest[:bracket] if w.is_("cue:not")), None)
            is_denied = denied and (
                words[denied.at - 1].is_("be", "filler:modal", "story:need")
                or denied.at == word.at + 1
                and words[denied.at + 1].is_("bracket", "stop", "comma")
            )
            if how == "only" and not is_denied and not has(sentence, *_COVERING):
                continue
            is_added = has(rest[1:bracket][:3], "'included")
            yield "left" if is_denied else "added" if is_added else how, name, word


def _is_of_a_size(words: list[Word], face: Word) -> bool:
    """`the base radius`, `the radius of its base`, `lying on its side`."""
    before, after = words[max(0, face.at - 3) : face.at], words[face.at + 1]
    sizes = ("measure:radius", "measure:diameter", "measure:perimeter", "measure:length")
    is_resting = has(before, "story:put") and has(before, "prep:on")
    return after.is_(*sizes) or has(before, *sizes) and has(before, "of") or is_resting
