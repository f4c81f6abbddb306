"""Going round a shape: `she runs 3 laps of the field`, and `how far does she run?`"""

from gold_core.algebra.expressions import multiply, number
from gold_core.problem.figure import Names
from gold_core.problem.record import Goal
from gold_core.reading.composite import meaning, phrases, trips
from gold_core.reading.composite.binding import Discourse
from gold_core.reading.composite.syntax import Measure, Mention
from gold_core.reading.composite.words import Cursor, has, unit_in

_ROUND: Names = ("around", "round", "along", "distance around", "distance round", "all the way")
_ROUND += ("all the way round", "goes round", "runs round")
_RIMS = ("side", "perimeter", "circumference")


def going(talk: Discourse, cursor: Cursor) -> bool:
    """Read a clause that says how often someone goes round, or asks how far that is, or both."""
    start, counts, owners, is_round = cursor.at, list[float](), list[Mention](), False
    while not (word := cursor.peek()).is_("BREAK"):
        if word.is_("COUNT") and (cursor.peek(1).is_("LAP") or cursor.peek(1).text == "times"):
            counts.append(float(word.meanings["COUNT"]))
            is_round, cursor.at = is_round or cursor.peek(1).is_("LAP"), cursor.at + 1
        elif word.text in ("once", "twice") or word.is_("LAP") and not word.is_("PLURAL"):
            counts += [2 if word.text == "twice" else 1] * (not counts)
            is_round |= word.is_("LAP")
        elif word.text in _ROUND or word.meanings.get("MEASURE") in _RIMS:
            is_round = True
        elif is_round and word.is_("ARTICLE", "SHAPE") and (owner := phrases.mention(cursor)):
            owners.append(owner)
            continue
        elif not (
            word.is_(*trips.SAYING, "FIND", "BLANK", "MANY")
            or word.text in trips.WORDS
            or (
                word.is_("OPEN") and not is_round and (not talk.stops or trips.is_named(talk, word))
            )
        ):
            return False
        cursor.at += 1
    words = cursor.words[start : cursor.at]
    is_asked = any(w.is_("FIND", "BLANK", "MANY") or w.text == "far" for w in words)
    is_far = any(w.text in ("far", "distance", "length") or w.is_("UNIT", "BLANK") for w in words)
    if not has(words, "GOING", "LAP") or counts[1:] or owners[1:]:
        return False
    if is_round:
        is_along = any(w.text == "along" for w in words) and not counts
        if is_along or talk.journey is not None:
            return False
        owner = owners[0] if owners else Mention(0, 0, "figure")
        if not owner.noun and not any(said.thing == owner.thing for said, _ in talk.spoken):
            owner = Mention(owner.start, owner.end, "figure", sizes=owner.sizes)
        if owner.noun == "figure" and not talk.drawing.is_undivided(talk.whole):
            talk.doubt("round it")
        if not talk.drawing.is_in_pieces and talk.bind(owner)[0].faces != talk.whole.faces:
            talk.doubt("round it")
        lap = meaning.amount(talk, Measure("perimeter", [owner]))
        talk.journey = lap if counts in ([], [1]) else multiply(number(counts[0]), lap)
    if is_asked and is_far and talk.journey is not None:
        unit = unit_in(words)
        far = trips.so_far(talk, words[0])
        talk.problem.goals.append(Goal("the distance", far, unit=unit))
        return not (unit or "").endswith("²")
    return is_round and not is_asked
