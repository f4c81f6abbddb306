"""Letters with their usual meanings: the sides a, b and c, or r for a radius."""

from itertools import takewhile

from gold_core.algebra.expressions import Quantity, number, quantities, rewrite
from gold_core.reading.things.events import has, leave_out, only
from gold_core.reading.things.runs import joined, runs
from gold_core.reading.things.stage import Entity, Measure, Misread, Stage

_BY_LETTER = {"r": "radius", "d": "diameter", "h": "height", "l": "length", "w": "width"}
_BY_LETTER |= {"b": "base", "s": "side", "V": "volume", "P": "perimeter", "θ": "angle"}
_ANGLES = {"α": "A", "β": "B", "γ": "C", "A": "A", "B": "B", "C": "C"}
_RIGHT_ANGLES = (
    "measure:side? letter be det:the measure:hypotenuse",
    "det:the? measure:hypotenuse be? letter",
    "measure:angle? letter be det:the sort:right measure:angle?",
    "'a_right_angle|sort:right prep:at letter",
)
_LEGS = "det:the? measure:leg be? letter and letter"
_ANNOUNCING: tuple[str, ...] = (
    "qual:other",
    "measure:side",
    "measure:angle",
    "measure:length",
    "measure:size",
)
_ANNOUNCING += ("shape:triangle", "sort:any", "comma", "'or", "'indicated", "'ambiguous", "'case")


def conventions(stage: Stage) -> None:
    """Take the words that say which letter is the hypotenuse, or that only announce the task."""
    if len(stage.find("letter")) < 2 or not any(runs(stage.words, "letter be amount")):
        return
    _take_announcements(stage)
    for run in [run for pattern in _RIGHT_ANGLES for run in runs(stage.words, pattern)]:
        words = joined(run)
        if not words[0].is_used and not stage.words[words[-1].at + 1].is_("be"):
            letter = next(word for word in words if word.is_("letter"))
            stage.right_angle = _ANGLES.get(letter.text, letter.text.upper())
            leave_out(words)
    for run in runs(stage.words, _LEGS) if stage.right_angle else ():
        leave_out(joined(run))


def _take_announcements(stage: Stage) -> None:
    """`Solve for the missing side or angle`, before a sentence that says which."""
    asks = stage.find("ask")
    for ask in asks[:-1]:
        clause = takewhile(lambda word: not word.is_("stop", "letter"), stage.words[ask.at :])
        words = list(clause)
        is_vague = has(words, "qual:other", "'indicated", "'ambiguous") and only(
            words, *_ANNOUNCING
        )
        if is_vague and ask.sentence < asks[-1].sentence:
            leave_out(word for word in words if not stage.words[word.at + 1].is_("letter"))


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
            and len(names) + len(lettered) + bool(stage.right_angle) > 2
            and not stage.find("cue:complementary", "cue:supplementary")
        )
    )
    if stage.right_angle and not is_triangle:
        raise Misread(0, "its sides are not a, b and c")
    meanings: dict[Quantity, Quantity] = {}
    for letter in letters:
        name = letter.names[0]
        bag = {"angle", f"={_ANGLES[name]}"} if name in _ANGLES else {"side", f"={name}"}
        is_count = name == "n" and has(stage.words, "'polygon")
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
    if stage.right_angle not in ("", *"ABC"):
        raise Misread(0, "its corners are not A, B and C")
    triangle = triangles[0] if triangles else stage.enter("triangle", "triangle")
    for other in triangles[1:]:
        stage.merge(other, triangle)
    is_right = triangle.shape == "right triangle" and not any(m.has("=C") for m in lettered)
    if corner := stage.right_angle or "C" * is_right:
        reason = f"The right angle is opposite side {corner.lower()}"
        stage.link(stage.of(triangle, f"angle ={corner}"), number(90), reason)
        stage.assumptions.append(f"Side {corner.lower()} is the hypotenuse.")
    elif triangle.shape not in ("triangle", "right triangle") or triangle.tags - {"ABC"}:
        raise Misread(triangle.at)
    triangle.shape = "lettered triangle"
    if triangle.count and triangle.count.size == 2:  # `two triangles satisfy`
        triangle.count.is_used = True
    for measure in lettered:
        measure.owner = triangle
    vague = stage.asked("other", "third", "remaining")
    if vague and any(m.is_asked for m in lettered):
        stage.goals.remove(stage.goal_of(vague[0]))
        vague[0].meaning = vague[0].key
    elif vague and vague[0].has("side"):
        missing = {"=a", "=b", "=c"} - {sense for m in lettered for sense in m.bag}
        vague[0].bag = {"side", *missing}
