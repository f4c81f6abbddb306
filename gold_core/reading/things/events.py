"""Clauses that tell of an event, which a scene takes whole before the grammar reads the rest.

Such a clause is worded in too many ways to parse, but its senses in any order say one thing.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace

from gold_core.algebra.expressions import Expr
from gold_core.reading.things.stage import Asked, Misread, Stage
from gold_core.reading.things.word import Word

Clause = list[Word]

ASKING = ("ask", "how", "blank")
IDLE = (
    *("det", "it", "which", "be", "have", "of", "and", "prep", "filler", "plain", "story"),
    *("bracket", "name", "own", "unit", "many", *ASKING),
)


def clauses_of(stage: Stage) -> list[Clause]:
    """The runs of words between stops, commas, and an `and` that starts a new subject."""
    found: list[Clause] = [[]]
    for word, after in zip(stage.words, stage.words[1:], strict=False):
        is_new_subject = word.is_("and") and after.is_("det:the", "det:its", "it", "filler:so")
        if word.is_("stop", "comma") or is_new_subject:
            found.append([])
        else:
            found[-1].append(word)
    return [clause for clause in found if clause]


def has(words: Iterable[Word], *marks: str) -> bool:
    """Whether a word has one of some senses, roles after `@` or spellings after `'`."""
    return any(not word.marks().isdisjoint(marks) for word in words)


def only(words: Iterable[Word], *marks: str) -> bool:
    """Whether each word is idle, or has one of some marks."""
    return all(has([word], *IDLE, *marks) for word in words)


def sizes_in(words: Iterable[Word]) -> list[Word]:
    """The amounts that have a unit."""
    return [word for word in words if word.is_("amount") and word.unit]


def taken(stage: Stage, size: Word) -> Expr:
    """An amount of a clause that is about to be left out."""
    return stage.amount(replace(size))


def leave_out(words: Iterable[Word]) -> None:
    """Keep the grammar from reading some words."""
    for word in words:
        word.kind, word.value, word.number, word.is_used = "filler", "so", None, True
        word.is_plural = False


def said_of(stage: Stage, clause: Clause, kind: str, label: str) -> Callable[[Expr, str], None]:
    """Take a clause that gives one value or asks for it. What is returned says of what."""
    sizes, at = sizes_in(clause), clause[0].at
    if kind == "length" and not sizes_in(stage.words):
        sizes = [word for word in clause if word.is_("amount") and not word.text.isalpha()]
    unit = next((word.unit for word in clause if word.is_("unit")), None)
    is_open = has(clause, *ASKING) or clause[-1].is_("be", "prep:by")
    if len(sizes) + is_open != 1 or _asks_for_a_count(stage, clause):
        raise Misread(at)
    value = taken(stage, sizes[0]) if sizes else None
    leave_out(clause)

    def say(what: Expr, reason: str) -> None:
        if value is not None:
            stage.link(what, value, reason)
            return
        for measure in stage.measures_in(what):
            measure.is_asked = True
        stage.goals.append(Asked(what, at, unit, kind, label))

    return say


def _asks_for_a_count(stage: Stage, clause: Clause) -> bool:
    """`( ) small squares`, `how many faces`."""
    after = (stage.words[word.at + 1] for word in clause if word.is_("blank", "many:many"))
    return has(after, "noun", "shape", "shaped", "qual", "measure", "plain", "sort")


def end_events(stage: Stage) -> None:
    """State the events that were taken, now that their things are on stage."""
    for ending in stage.endings:
        ending()
