"""Which parts of the figure a noun phrase names."""

from gold_core.algebra.expressions import Quantity
from gold_core.problem import polygons as poly
from gold_core.problem.figure import Figure
from gold_core.problem.record import Referent
from gold_core.reading.plane import belonging, cevians, circular, incidence, shapes, unnamed
from gold_core.reading.plane.describing import KINDS, REGION_WORDS, as_quadrants, describe, qualify
from gold_core.reading.plane.naming import add_line, arc_spoken_of, circle_inside, named
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import NotUnderstood, Phrase, Thing
from gold_core.text.token import POINT_NAME
from gold_core.text.vocabulary import SETTINGS


def refer_all(problem: Reading, phrases: tuple[Phrase, ...], want: str = "") -> list[Referent]:
    """The parts that a list of phrases names. The last one's polygon may be that of all."""
    for owner in getattr(phrases[-1], "owners", ()) if phrases[1:] else ():
        if isinstance(owner, Thing) and owner.labels and owner.noun in shapes.SHAPE_NOUNS:
            refer(problem, owner)
    last = phrases[-1] if phrases else None
    if isinstance(last, Thing) and last.noun in cevians.NOUNS and not last.labels:
        bare = [Thing(noun) for noun in cevians.NOUNS]  # the altitude and the median from A
        phrases = tuple(last._replace(noun=p[0]) if p in bare else p for p in phrases)
    return [part for phrase in phrases for part in refer(problem, phrase, want)]


def refer(problem: Reading, phrase: Phrase, want: str = "") -> list[Referent]:
    """The parts that a phrase names, giving whatever its nouns say of them.

    `want` is the kind of part that a bare name stands for, where its length doesn't tell.
    """
    if isinstance(phrase, Quantity):
        return [named(problem, phrase.names[0], want.replace("straight", "") or "line", ())]
    if isinstance(phrase, Thing) and set(phrase.modifiers) & set(REGION_WORDS):
        phrase = phrase._replace(noun="region" if phrase.noun in ("", "area") else phrase.noun)
    if not isinstance(phrase, Thing) or not (phrase.noun or phrase.labels):
        raise NotUnderstood
    if (
        phrase.noun in cevians.NOUNS
        and getattr(phrase.owners[-1:] and phrase.owners[-1], "noun", "") in cevians.NOUNS
    ):
        first = phrase._replace(owners=phrase.owners[:-1])  # the median from A and the one from B
        return refer(problem, first) + refer(problem, phrase.owners[-1])
    if phrase.noun == "quadrant":
        return as_quadrants(problem, refer(problem, phrase._replace(noun="sector")))
    phrase = _with_its_polygon_named(problem, phrase)
    is_story = all(
        isinstance(o, Thing) and o.noun in SETTINGS and not o.labels for o in phrase.owners
    )
    owned = () if is_story and phrase.labels else phrase.owners  # the top A of the tower
    owners = refer_all(problem, owned, owner_kind(phrase.noun))
    if phrase.labels:
        if phrase.noun == "region" and len(POINT_NAME.findall(phrase.labels[0])) > 2:
            phrase = phrase._replace(noun="polygon")  # the shaded region BEDC
            _refuse_arcs(problem.figure)
        kind = KINDS.get(phrase.noun, phrase.noun) or want
        if phrase.noun == "exterior angle" and len(POINT_NAME.findall(phrase.labels[0])) == 1:
            raise NotUnderstood("a corner has two exterior angles")
        if is_half := phrase.noun == "semicircle" and len(phrase.labels[0]) == 1:
            kind, phrase = "circle", phrase._replace(noun="circle")
        for letter in phrase.labels if phrase.noun == "line" and not problem.figure.strokes else ():
            add_line(problem, letter)
        parts = [named(problem, label, kind, phrase.modifiers) for label in phrase.labels]
        problem.halves += parts if is_half else []
        if "concentric" in phrase.modifiers and len(problem.figure.circles) == len(parts) == 1:
            parts.insert(0, circle_inside(problem, parts[0]))
        describe(problem, parts, phrase, owners)
    else:
        if "another" in phrase.modifiers:  # it must not be taken for the one before
            raise NotUnderstood
        if set(phrase.modifiers) & set(unnamed.PICKS) and phrase.noun not in unnamed.OF_A_POLYGON:
            raise NotUnderstood("it doesn't say which one that is")
        parts = belonging.recalled(problem, phrase) or _unnamed(problem, phrase, owners)
        problem.called += [(phrase.noun, part) for part in parts if phrase.noun in cevians.NOUNS]
        qualify(problem, parts, tuple(w for w in phrase.modifiers if w not in unnamed.PICKS))
        problem.sizes += [(part, *phrase.size) for part in parts] if phrase.size else []
    problem.mentioned += parts
    return parts


def _refuse_arcs(figure: Figure) -> None:
    if figure.circles:
        raise NotUnderstood("its edges may be arcs")


def owner_kind(noun: str) -> str:
    """What a bare name after `noun of` stands for."""
    return "circle" if noun in ("center", "radius", "diameter", "chord", "tangent") else ""


def _with_its_polygon_named(problem: Reading, phrase: Thing) -> Thing:
    """`The diagonals AC and BD of a rhombus` have all the letters of the rhombus."""
    owner = phrase.owners[0] if len(phrase.owners) == 1 else None
    if not isinstance(owner, Thing) or owner.labels or problem.figure.strokes:
        return phrase
    letters = sorted({name for label in phrase.labels for name in POINT_NAME.findall(label)})
    is_new = all(part.kind != "polygon" for part in problem.mentioned)
    if not is_new or poly.POLYGON_SIDES.get(owner.noun) != len(letters):
        return phrase
    return phrase._replace(owners=(owner._replace(labels=("".join(letters),)),))


def _unnamed(problem: Reading, thing: Thing, owners: list[Referent]) -> list[Referent]:
    noun, modifiers = thing.noun, thing.modifiers
    if noun in problem.everyday and not (noun == "image" and owners):
        return [problem.everyday[noun]]
    picks = tuple(word for word in modifiers if word in REGION_WORDS)
    if noun == "material" and "material" not in problem.everyday:
        raise NotUnderstood
    if noun == "sector" and not picks:
        return [circular.sector(problem, "major" in modifiers)]
    if noun in ("region", "sector") or picks or (noun == "figure" and not thing.plural):
        return [Referent("region", picks)]
    if noun in shapes.SHAPE_NOUNS and thing.plural and {"similar", "congruent"} & set(modifiers):
        parts = [Referent("polygon", names) for names in shapes.matching_pair(problem, noun)]
        describe(problem, parts, thing, owners)
        return parts
    if noun in shapes.SHAPE_NOUNS:
        every = shapes.all_that_look(problem, noun, modifiers) if thing.plural else []
        found = every or shapes.the_polygons(problem, noun, modifiers, 1 + thing.plural)
        parts = [Referent("polygon", names) for names in found]
        describe(problem, parts, thing._replace(size=None), owners)
        return parts
    if noun == "square on" and [owner.kind for owner in owners] == ["segment"]:
        return [Referent(noun, owners[0].names)]
    if noun == "side" and [owner.kind for owner in owners] == ["segment"]:
        return owners  # the side of BC
    if noun == "arc" and not owners and modifiers in (("major",), ("minor",)):
        return [arc_spoken_of(problem, modifiers)]
    if noun == "extension" and {owner.kind for owner in owners} == {"segment"}:
        return [Referent("extension", owner.names) for owner in owners]
    is_all_of_it = problem.is_drawing_an_arc or (
        "semicircle" in problem.conventions and problem.verb == "on"
    )
    if noun == "arc" and not (owners or modifiers) and is_all_of_it:
        return [Referent("circle", (incidence.the_circle(problem).name,))]
    if noun == "reverse extension" and {owner.kind for owner in owners} == {"segment"}:
        return [Referent("extension", owner.names[::-1]) for owner in owners]
    return belonging.find(problem, thing, owners) or unnamed.find(problem, thing, owners)
