"""Letters with their usual meanings: the sides a, b and c, or r for a radius."""

from gold_core.algebra.expressions import Quantity, number, quantities, rewrite
from gold_core.reading.things.stage import Entity, Measure, Misread, Stage

_BY_LETTER = {"r": "radius", "d": "diameter", "h": "height", "l": "length", "w": "width"}
_BY_LETTER |= {"b": "base", "s": "side", "V": "volume", "P": "perimeter", "θ": "angle"}
_ANGLES = {"α": "A", "β": "B", "γ": "C", "A": "A", "B": "B", "C": "C"}


def name_letters(stage: Stage) -> None:
    """Letters that no measure defines are the usual ones: sides a, b, c, or r for a radius."""
    defined = {
        letter
        for fact in stage.facts
        if stage.measures_in(*fact.equation)
        for letter in quantities(*fact.equation)
    }
    defined |= {
        letter
        for measure in stage.measures
        if (word := stage.word_of(measure)) and word.number
        for letter in quantities(word.number)
    }
    sides = [side for fact in stage.facts for side in fact.equation] + [
        g.value for g in stage.goals
    ]
    letters = [q for q in quantities(*sides) if q.kind == "variable" and q not in defined]
    lettered = [m for m in stage.measures if any(sense[0] == "=" for sense in m.bag)]
    triangles = [e for e in stage.entities if e.shape and "triangle" in e.shape]
    names = {q.names[0] for q in letters}
    is_triangle = (
        (lettered or names)
        and names <= {*"abc", *_ANGLES}
        and (
            triangles
            or not stage.shaped()
            and len(names) + len(lettered) > 2
            and not stage.find("cue:complementary", "cue:supplementary")
        )
    )
    meanings: dict[Quantity, Quantity] = {}
    for letter in letters:
        name = letter.names[0]
        bag = {"angle", f"={_ANGLES[name]}"} if name in _ANGLES else {"side", f"={name}"}
        is_count = name == "n" and any(word.text == "polygon" for word in stage.words)
        if is_count and not any(w.number and letter in quantities(w.number) for w in stage.words):
            count = stage.measure({"number", "side"}, stage.goals[0].at if stage.goals else 0)
            count.is_asked, meanings[letter] = True, count.key
        if not is_triangle and name not in _BY_LETTER:
            continue
        at = next(
            w.at
            for w in stage.words
            if w.text == name or w.number and letter in quantities(w.number)
        )
        measure = stage.measure(bag if is_triangle else {_BY_LETTER[name]}, at)
        measure.is_asked = any(letter in quantities(goal.value) for goal in stage.goals)
        meanings[letter] = measure.key
        lettered.append(measure)
    for n, fact in enumerate(stage.facts):
        left, right = (rewrite(side, lambda q: meanings.get(q, q)) for side in fact.equation)
        stage.facts[n] = fact._replace(equation=fact.equation._replace(left=left, right=right))
    for goal in stage.goals:
        goal.value = rewrite(goal.value, lambda q: meanings.get(q, q))
    if is_triangle:
        _one_lettered_triangle(stage, triangles, lettered)


def _one_lettered_triangle(stage: Stage, triangles: list[Entity], lettered: list[Measure]) -> None:
    triangle = triangles[0] if triangles else stage.enter("triangle", "triangle")
    for other in triangles[1:]:
        stage.merge(other, triangle)
    if triangle.shape == "right triangle" and not any(m.has("=C") for m in lettered):
        stage.link(stage.of(triangle, "angle =C"), number(90), "The right angle is opposite side c")
        stage.assumptions.append("Side c is the hypotenuse.")
    elif triangle.shape not in ("triangle", "right triangle") or triangle.tags - {"ABC"}:
        raise Misread(triangle.at)
    triangle.shape = "lettered triangle"
    for measure in lettered:
        measure.owner = triangle
    vague = [m for m in stage.spoken("other") if m.is_asked]
    if vague and any(m.is_asked for m in lettered):
        stage.goals.remove(stage.goal_of(vague[0]))
        vague[0].meaning = vague[0].key
    elif vague and vague[0].has("side"):
        missing = {"=a", "=b", "=c"} - {sense for m in lettered for sense in m.bag}
        vague[0].bag = {"side", *missing}
