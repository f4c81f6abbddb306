"""Parts of one area: a fraction that is put to some use, a chance of landing, or people on it."""

import re
from dataclasses import replace
from itertools import dropwhile

from gold_core.algebra.expressions import Expr, add, apply, divide, multiply, number, subtract
from gold_core.problem.wording import unit_of
from gold_core.reading.things.events import (
    ASKING,
    Clause,
    clauses_of,
    has,
    leave_out,
    only,
    said_of,
    sizes_in,
)
from gold_core.reading.things.everyday import is_mere_story
from gold_core.reading.things.owners import main_thing
from gold_core.reading.things.sizes import in_unit, unit_dimension
from gold_core.reading.things.stage import Asked, Misread, Stage
from gold_core.reading.things.word import Word

_REST = ("cue:not", "cue:left", "qual:remaining")
_NAMING = ("unknown", "noun", "story", "plain", "qual:shaded")
_SHARING = ("cue:divide", "'share", "'shares", "'equally", "'evenly", "'among", "'amongst")
_PEOPLE = ("'population", "'people", "'residents", "'inhabitants", "'person", "'persons")


def fractions(stage: Stage) -> None:
    """`A third of the park is wooded. What area is wooded?`, or what area is not."""
    clauses = clauses_of(stage)
    asked = [clause for clause in clauses if has(clause, *ASKING)]
    shares = [w for w in stage.words if w.is_share and _is_of_a_thing(stage, w)]
    if len(asked) != 1 or not shares or not _is_for_an_area(stage, goal := asked[0]):
        return
    if stage.find("cue:remove", "than") or any(share in goal for share in shares):
        return
    uses = {share: _use_of(stage, share, clauses) for share in shares}
    rests = [word for c in clauses if c != goal and has(c, "qual:remaining") for word in c]
    named = [share for share in shares if _stems(uses[share]) & _stems(goal)]
    if len(named) > 1:
        common = set.intersection(*map(_stems, uses.values()))
        named = [share for share in shares if (_stems(uses[share]) - common) & _stems(goal)]
    undone = [
        w
        for w in goal
        if w.text.startswith("un")
        and any(_stems([replace(w, text=w.text[2:])]) & _stems(use) for use in uses.values())
    ]
    is_rest = bool(undone) or has(goal, *_REST) or not named and has(goal, "'keep", "'kept")
    is_rest = is_rest or not named and bool(_stems(rests) & _stems(goal))
    if len(named) > 1 or not (named or is_rest) or sizes_in(rests) or has(goal, "amount"):
        return
    if not only(goal, *_NAMING, *_REST, "measure:area", "shape", "qual:other"):
        return
    known = _stems(stage.words[: goal[0].at])
    strange = [w for w in goal if w.is_("unknown") and w not in undone and not _stems([w]) & known]
    if any(_could_narrow(stage, word) for word in strange):
        return
    part = add(*map(_value, named or shares))
    part, at = subtract(number(1), part) if is_rest else part, shares[0].at
    say = said_of(stage, goal, "area", "area of that part")
    leave_out([*shares, *rests, *(word for use in uses.values() for word in use)])

    def ending() -> None:
        is_surface = [s.shape for s in stage.shaped(3)] == ["sphere"] and stage.take_places("area")
        if stage.shaped(3) and not is_surface or stage.changes:
            raise Misread(at)
        say(multiply(part, stage.of(main_thing(stage), "area")), "Given")

    stage.endings.append(ending)


def _could_narrow(stage: Stage, word: Word) -> bool:
    is_before_a_measure = stage.words[word.at + 1].is_("measure")
    return is_before_a_measure or not is_mere_story(word.text)


def _is_of_a_thing(stage: Stage, share: Word) -> bool:
    after = stage.words[share.at + 1 : share.at + 4]
    is_of = after[0].is_("of") and after[1].is_("it", "det")
    return is_of and not after[2].is_("measure", "qual") or is_of and after[2].is_("measure:area")


def _is_for_an_area(stage: Stage, goal: Clause) -> bool:
    units = [stage.unit, *(word.unit for word in goal if word.is_("unit"))]
    return has(goal, "measure:area") or "area" in map(unit_dimension, units)


def _use_of(stage: Stage, share: Word, clauses: list[Clause]) -> list[Word]:
    """The words that say what a share is used for, which are those that name no earlier thing."""
    clause = next(clause for clause in clauses if share in clause)
    cuts = [word.at for word in clause if word.is_("and")]
    start = max((at for at in cuts if at < share.at), default=clause[0].at)
    end = min((at for at in cuts if at > share.at), default=clause[-1].at + 1)
    after = dropwhile(
        lambda w: not w.is_("be", "have", "story", "prep"), stage.words[share.at : end]
    )
    words = [*stage.words[start : share.at], *after]
    earlier = {word.text for word in stage.words[: clause[0].at] if word.is_("noun")}
    return [word for word in words if word.is_(*_NAMING) and word.text not in earlier]


def _stems(words: list[Word]) -> set[str]:
    named = (word.text.lower() for word in words if word.is_(*_NAMING))
    return {re.sub("(?:ed|ing|en|e?s|e)$", "", spelt)[:4] for spelt in named}


def _value(share: Word) -> Expr:
    value = share.number or number(float(share.value))
    return divide(value, 100) if share.unit == "%" else value


def equal_shares(stage: Stage) -> None:
    """What several people share equally is divided by their number."""
    people = [entity for entity in stage.playing("person", "animal") if entity.count]
    cues = [word for word in stage.words if has([word], *_SHARING)]
    if len(people) != 1 or len(stage.goals) != 1:
        return
    is_each = any(
        stage.words[at].is_("det:each") and at > stage.goals[0].at for at in people[0].mentions
    )
    if not has(cues, "'equally", "'evenly") and not (is_each and has(stage.words, "cue:tether")):
        return
    (goal,), count = stage.goals, people[0].count
    is_additive = all(m.has("area", "cost") for m in stage.measures_in(goal.value))
    is_additive &= not stage.playing("cord")
    if count and count.number and is_additive and stage.sentence_has(goal.at, "det:each"):
        goal.value = divide(goal.value, count.number)
        leave_out([*cues, count, *stage.find("cue:tether")])
        stage.take_places("cost")


def parts_in_a_ratio(stage: Stage) -> None:
    """`A field is divided in the ratio 2 : 3. Find the area of the larger part.`"""
    ratios = [word for word in stage.find("proportion") if not word.is_used]
    areas = [m for m in stage.asked("area") if m.owner and not m.owner.shape]
    if len(ratios) != 1 or len(areas) != 1 or not stage.find("cue:divide") or stage.shaped(3):
        return
    (ratio,), (area,) = ratios, areas
    ranks = area.owner.tags & {"longest", "shortest"} if area.owner else set()
    if ranks and len(stage.shaped()) == 1:
        share = (max if "longest" in ranks else min)(ratio.shares)
        part = divide(number(share), number(sum(ratio.shares)))
        area.meaning = multiply(part, stage.of(stage.shaped()[0], "area"))
        stage.use("cue:divide", "ratio", "proportion")
        for word in stage.find("amount"):
            word.is_used |= word.is_count and word.size == len(ratio.shares)
        for entity in stage.playing("whole"):
            entity.nouns = entity.nouns if entity.shape else ["share"]


def chances(stage: Stage) -> None:
    """A point at random in one shape falls in a smaller one as often as its share of the area."""
    asked = [clause for clause in clauses_of(stage) if has(clause, "'probability", "'chance")]
    thrown = [c for c in clauses_of(stage) if has(c, "'random", "'randomly") and c not in asked]
    words = [word for clause in asked + thrown for word in clause]
    if len(asked) != 1 or has(words, "prep:between", "than"):
        return
    is_missed = has(asked[0], "cue:not", "prep:outside", "'miss", "'misses")
    at, unit = asked[0][0].at, "%" if stage.find("percent:percent") else None
    kept = (
        "prep:on",
        "det",
        "shape",
        "shaped",
        "amount",
        "measure",
        "extent",
        "of",
        "have",
        "prep:by",
    )
    for word in words:
        is_shaped = stage.words[word.at - 1].is_("shaped")
        if not word.is_(*kept) and not is_shaped:
            leave_out([word])

    def ending() -> None:
        if len(shapes := stage.shaped()) != 2 or stage.shaped(3):
            raise Misread(at)
        areas = [stage.copies(shape, stage.of(shape, "area")) for shape in shapes]
        chance = divide(apply("min", *areas), apply("max", *areas))
        chance = subtract(number(1), chance) if is_missed else chance
        value = multiply(chance, 100) if unit else chance
        stage.goals.append(Asked(value, at, unit, "share", "probability"))

    stage.endings.append(ending)


def populations(stage: Stage) -> None:
    """A population density is the number of people over the area."""
    asked = [c for c in clauses_of(stage) if has(c, "measure:density") and has(c, *ASKING)]
    counts = [
        word
        for word in stage.find("amount")
        if word.is_count and has(stage.words[max(0, word.at - 3) : word.at + 2], *_PEOPLE)
    ]
    if len(asked) != 1 or len(counts) != 1 or not has(asked[0], *_PEOPLE):
        return
    at, people = asked[0][0].at, counts[0].number or number(0)
    sentence = [word for word in stage.sentence(at) if word.at >= at]
    per = next((word.per for word in sentence if word.per), None)
    is_plain = only(
        sentence,
        *_PEOPLE,
        "measure:density",
        "per",
        "noun",
        "stop",
        "comma",
        "'nearest",
        "'town",
        "'city",
        "'county",
    )
    if not is_plain or per and per.size != 1:
        return
    leave_out([*sentence[:-1], *counts, *(word for word in stage.words if has([word], *_PEOPLE))])
    for word in sentence:
        word.per = None

    def ending() -> None:
        own = unit_of("area", stage.length)
        area = in_unit(stage.of(main_thing(stage), "area"), own, per.unit if per else own)
        unit = f"people/{per.unit if per else own}"
        stage.goals.append(Asked(divide(people, area), at, unit, "rate", "population density"))

    stage.endings.append(ending)
