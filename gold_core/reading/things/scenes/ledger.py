"""What a story says of a liquid: its states, what is added or taken, its flows and their time."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Literal, NamedTuple

from gold_core.algebra.expressions import Expr, multiply, number, subtract
from gold_core.reading.things.events import Clause, clauses_of, has, leave_out
from gold_core.reading.things.runs import first_run, joined, runs
from gold_core.reading.things.sizes import dimension_of, unit_dimension
from gold_core.reading.things.stage import Misread, Stage
from gold_core.reading.things.word import Per, Word

FLUID = "@liquid|@filling"
LEVEL = "measure:depth|measure:height"
TIMES = {"second": "s", "minute": "min", "hour": "h", "day": "days"}
CONDUITS = ("@pipe", "'canal", "'river", "'channel", "'stream", "'ditch")
_OUTWARDS: tuple[str, ...] = (
    "cue:remove",
    "prep:out",
    "'leak",
    "'leaks",
    "'leaking",
    "'leaked",
    "'drain",
    "'drains",
)
_OUTWARDS += ("'drained", "'draining", "'empties", "'emptied", "'uses", "'used", "'drawn", "'drank")
_OUTWARDS += ("'requires", "'consumes", "'evaporates", "'escapes", "cue:fall")
_INWARDS = ("cue:pour", "cue:join", "story:put", "'add", "'adds", "prep:into", "'pumped")
_PLACED = "prep:in|prep:inside? det|it? noun|shape|shaped|unknown|letter*"
_MOVES = "cue:rise|cue:fall|change:+|change:-|'drops|'dropped|'drop"
_DEPTHS = (
    f"prep:to|story:reach prep:to? det? {LEVEL} of? amount",
    f"{LEVEL} of det? {FLUID} {LEVEL}? {_PLACED} be amount",
    f"{FLUID} {LEVEL} {_PLACED} be|of|story:reach amount",
    f"{FLUID} {_PLACED} be|story:put|story:reach? amount extent:depth|extent:height",
    f"{FLUID} prep:up? prep:to amount",
    f"amount extent:depth? of|have unknown|story? {FLUID}",
)
_GAP = "amount prep:below|prep:from det 'rim|'brim|qual:top"
_TAKEN = "cue:pour|cue:remove|cue:empty|story:use prep:out|'away?"
_SHARES = (
    "amount|factor cue:full|cue:empty|story:fill",
    "amount|factor of det:its|det:the measure:capacity|measure:volume",
)


class Entry(NamedTuple):
    """So much liquid, as a `depth`, a `gap` above it or a `volume`.

    Or it is a `share` of the vessel, a share of its `height`, or a `part` of what it had.
    """

    way: Literal["depth", "gap", "height", "share", "part", "volume"]
    value: Expr
    at: int
    sign: int = 1


class Flow(NamedTuple):
    """A volume, or a length of stream, that passes in some time."""

    value: Expr
    per: Per
    is_speed: bool
    sign: int


@dataclass
class Ledger:
    """`states` are how much there is, `moves` changes of level, `changes` what comes or goes."""

    states: list[Entry] = field(default_factory=list)
    moves: list[Entry] = field(default_factory=list)
    changes: list[Entry] = field(default_factory=list)
    flows: list[Flow] = field(default_factory=list)
    times: list[Word] = field(default_factory=list)


def take_ledger(stage: Stage) -> Ledger:
    """Take all that is said of the liquid, and leave the words for its vessel."""
    ledger = Ledger()
    for clause in (part for whole in clauses_of(stage) for part in _halves(whole)):
        ledger.flows += _flows(stage, clause)
        _take_moves(stage, clause, ledger)
        ledger.states += [*_shares(stage, clause), *_depths(stage, clause)]
        _take_volumes(stage, clause, ledger)
        ledger.times += _times(clause)
    ledger.changes += [entry for entry in ledger.states if entry.way == "part"]
    ledger.states = [entry for entry in ledger.states if entry.way != "part"]
    ledger.states += [Entry("share", number(size), at) for size, at in _extremes(stage)]
    ledger.states.sort(key=lambda entry: entry.at)
    return ledger


def _halves(clause: Clause) -> list[Clause]:
    """`one tap fills it while another drains it` is two clauses."""
    ends = [n + 1 for n, word in enumerate(clause) if word.per][:-1]
    return [clause[start:end] for start, end in pairwise([0, *ends, len(clause)])]


def _value(stage: Stage, word: Word) -> Expr:
    if word.is_("factor"):
        return number(float(word.value))
    return stage.amount(replace(word, per=None))


def _sign(stage: Stage, clause: Clause) -> int:
    """Whether liquid comes or goes, by the verb of a clause or else of its sentence."""
    if not has(clause, *_OUTWARDS, *_INWARDS, "story:fill", "story:flow", "'supplies"):
        clause = stage.sentence(clause[0].at)
    is_out = has(clause, *_OUTWARDS) and not has(clause, "prep:into", "story:fill")
    return -1 if is_out else 1


def _flows(stage: Stage, clause: Clause) -> Iterator[Flow]:
    for (size,), between, article, (unit,) in runs(
        clause, "amount of|noun|prep:per|unknown* det:a|det:each|prep:per 'day|'minute|'hour"
    ):
        if not size.per and dimension_of(size) == "volume":
            size.per = Per(1, TIMES[unit.text])
            leave_out([*article, unit, *(w for w in between if w.is_("noun:filling"))])
    for word in [w for w in clause if w.per and unit_dimension(w.per.unit) == "time"]:
        if word.per and dimension_of(word) in ("volume", "length"):
            value = multiply(*_heads(stage, clause), *_taps(stage, word), _value(stage, word))
            flow = Flow(value, word.per, dimension_of(word) == "length", _sign(stage, clause))
            word.per = None
            leave_out([word, *(w for w in clause if has([w], "measure:speed", "change:1"))])
            yield flow


def _taps(stage: Stage, rate: Word) -> list[Expr]:
    """The number of taps, where a rate is that of each."""
    said = first_run(stage.sentence(rate.at), "amount qual:equal? @tap|@pipe comma? det:each")
    counts = [_value(stage, count) for count in said[:1]]
    leave_out(said)
    return counts


def _heads(stage: Stage, clause: Clause) -> list[Expr]:
    """The number of people, where a rate is for each of them."""
    each = first_run(clause, "prep:per|det:each 'head|'person|'student|'pupil|'resident")
    counts = [word for word in stage.find("amount") if word.is_count and word.size != 1]
    if not each:
        return []
    if len(counts) != 1:
        raise Misread(each[0].at, "it is not said how many there are")
    count = _value(stage, counts[0])
    leave_out([*each, *counts])
    return [count]


def _take_moves(stage: Stage, clause: Clause, ledger: Ledger) -> None:
    for run in list(runs(clause, f"{_MOVES} prep:from amount prep:to amount")):
        ledger.states += [Entry("depth", _value(stage, w), w.at) for w in (*run[2], *run[4])]
        leave_out(joined(run))
    pattern = f"{_MOVES} det|noun|measure:height* prep:by|of? amount"
    for (verb,), *_, (size,) in list(runs(clause, pattern)):
        if dimension_of(size) == "length":
            sign = 1 if verb.is_("cue:rise", "change:+") else -1
            ledger.moves.append(Entry("depth", _value(stage, size), size.at, sign))
            leave_out([verb, size])


def _shares(stage: Stage, clause: Clause) -> Iterator[Entry]:
    clause = [*clause, stage.words[clause[-1].at + 1]]
    for run in map(
        joined, list(runs(clause, f"amount|factor of? det:the|it {FLUID}? be? {_TAKEN}"))
    ):
        if run[0].is_share:
            yield Entry("part", _value(stage, run[0]), run[0].at, -1)
            leave_out(run)
    for run in map(joined, list(runs(clause, f"amount|factor of? det:its|det:the {LEVEL} !of"))):
        if run[0].is_share:
            yield Entry("height", _value(stage, run[0]), run[0].at)
            leave_out(run[:-1])
    for run in map(
        joined, list(runs(clause, "cue:empty|story:fill amount|factor of? det @vessel"))
    ):
        if run[1].is_share and stage.words[run[0].at - 1].is_("prep:to"):
            share = _value(stage, run[1])
            yield Entry("share", subtract(1, share) if run[0].is_("cue") else share, run[1].at)
            leave_out(run[1:2])
    for run in (joined(run) for pattern in _SHARES for run in list(runs(clause, pattern))):
        if run[0].is_share:
            share = _value(stage, run[0])
            yield Entry("share", subtract(1, share) if has(run, "cue:empty") else share, run[0].at)
            leave_out(run)


def _depths(stage: Stage, clause: Clause) -> Iterator[Entry]:
    if said := first_run(clause, f"{LEVEL}|'surface? be? {_GAP}"):
        size = next(word for word in said if word.is_("amount"))
        yield Entry("gap", _value(stage, size), size.at)
        leave_out(said)
    for run in (joined(run) for pattern in _DEPTHS for run in list(runs(clause, pattern))):
        sizes = [word for word in run if word.is_("amount") and dimension_of(word) == "length"]
        if sizes:
            yield Entry("depth", _value(stage, sizes[0]), sizes[0].at)
            leave_out(word for word in run if word.is_("amount", "measure", "extent"))


def _take_volumes(stage: Stage, clause: Clause, ledger: Ledger) -> None:
    for word in [w for w in clause if w.is_("amount") and dimension_of(w) == "volume"]:
        near = stage.words[max(0, word.at - 3) : word.at + 4]
        is_whole = has(near, "measure:capacity", "'can") or first_run(
            near, "filler:if it? be? cue:full"
        )
        is_fluid = bool(first_run(stage.words[word.at : word.at + 5], f"amount of !stop? {FLUID}"))
        if word.per or is_whole:
            continue
        if has(clause, *_OUTWARDS, *_INWARDS) and not has(
            stage.words[word.at - 1 : word.at], "story:hold", "have"
        ):
            ledger.changes.append(
                Entry("volume", _value(stage, word), word.at, _sign(stage, clause))
            )
        elif is_fluid:
            ledger.states.append(Entry("volume", _value(stage, word), word.at))
        else:
            continue
        leave_out([word])


def _times(clause: Clause) -> Iterator[Word]:
    for run in list(runs(clause, "prep:in|filler:after|prep:for det:a 'minute|'hour|'second|'day")):
        unit = TIMES[run[2][0].text]
        yield replace(run[2][0], number=number(1), unit=unit)
        leave_out(joined(run))
    for word in [w for w in clause if w.is_("amount") and dimension_of(w) == "time"]:
        yield replace(word)
        leave_out([word])


def _extremes(stage: Stage) -> Iterator[tuple[int, int]]:
    """Where a vessel is said to be full or empty, and not to become so in the end."""
    for word in stage.find("cue:full", "cue:empty", "filler:so"):
        before = stage.words[max(0, word.at - 2) : word.at]
        is_capacity = has(before[-1:], "filler:if") or has(before[-1:], "prep:to")
        if word.text.lower() in ("full", "empty") and word.is_("cue") and not is_capacity:
            yield int(word.is_("cue:full")), word.at
        elif word.text in ("completely", "to the brim") and has(
            stage.words[word.at - 3 : word.at + 2], "'filled"
        ):
            yield 1, word.at
