"""Reading a question as one of the events that its picture may show."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress

from gold_core.budget import Budget
from gold_core.diagram import Diagram
from gold_core.problem.record import Problem
from gold_core.reading.depicted import boxes, cuts, pairs, plain, sheets, spins, stacks, vessels
from gold_core.reading.depicted.scene import Scene
from gold_core.reading.depicted.senses import resense
from gold_core.reading.depicted.topics import read_clauses
from gold_core.reading.dimensions import why_solid
from gold_core.reading.implied.flat import Flat
from gold_core.reading.space.labels import measures_in
from gold_core.reading.things.assembly import Assembly, choose_length_unit
from gold_core.reading.things.pictures import check_units
from gold_core.reading.things.reader import stage_of
from gold_core.reading.things.stage import Misread, Stage
from gold_core.reading.things.word import Word
from gold_core.text.question import Passage

_HINT = re.compile(
    r"\b(?:bottle|box|capacity|drum|tray|hold|spin|rotat|revolv)", re.IGNORECASE
)  # where no solid is named
_CUBES = re.compile(r"\b(?:cubes?|blocks|cubic(?:al)? [a-z ]*box)", re.IGNORECASE)
_LEADING = re.compile(r"\b(?:cubes|trough|seen|viewed|(?:from|below) the (?:top|rim|mouth))\b")

# Each says whether the picture and the words are its own, and then sets the scene.
EVENTS: tuple[Callable[[Scene], bool], ...] = (
    vessels.displacement,
    vessels.sinking,
    vessels.pouring,
    vessels.inverted_bottle,
    vessels.filled_cone,
    vessels.poured_in,
    vessels.wetted,
    vessels.topped_up,
    vessels.dipped,
    cuts.shortening,
    cuts.blocks,
    boxes.paired,
    cuts.sawing,
    cuts.wedges,
    cuts.slanted_cut,
    cuts.notch,
    sheets.folded_box,
    sheets.drum,
    sheets.wall,
    spins.spun,
    sheets.sector,
    sheets.base,
    pairs.recast,
    pairs.wire,
    pairs.carving,
    pairs.packed_balls,
    pairs.similar,
    pairs.transferred,
    boxes.two_faces,
    boxes.three_edges,
    stacks.stack,
    boxes.packed,
    plain.ribbon,
    plain.as_drawn,
)


def read(
    diagram: Diagram | None,
    passage: Passage,
    budget: Budget,
    events: Sequence[Callable[[Scene], bool]] = EVENTS,
) -> Problem | None:
    """The problem of the first event that accounts for every word and label."""
    if diagram is None:
        return None
    is_solid = diagram.solids or why_solid(diagram, passage.text) or _HINT.search(passage.text)
    if not is_solid and events is EVENTS:
        return None
    if not (first := stage_of(diagram, passage)):
        return None
    resense(first.words)
    flat = Flat(diagram)
    labels = {symbol.id for symbol in measures_in(diagram.symbols)}
    for event in () if first.order else events:
        budget.check()
        stage = Stage([Word(**vars(word)) for word in first.words], first.unit)
        stage.labelled_in = first.labelled_in
        scene = Scene(stage, flat, passage)
        with suppress(Misread):
            if event(scene) and labels <= scene.used and (labels or event is not plain.as_drawn):
                read_clauses(scene)
                check_units(stage)
                choose_length_unit(stage)
                return Assembly(stage, passage).problem()
    return None


def read_first(diagram: Diagram | None, passage: Passage, budget: Budget) -> Problem | None:
    """The same, where the picture says more of the event than the grammar would take from it."""
    is_parted = diagram and any(solid.sections for solid in diagram.solids)
    return read(diagram, passage, budget) if is_parted or _LEADING.search(passage.text) else None


def read_folded(diagram: Diagram, passage: Passage, budget: Budget) -> Problem | None:
    """The same, of the solid that a net or some views stand for."""
    return read(diagram, passage, budget, (boxes.packed, plain.folded))


def read_stack(diagram: Diagram | None, passage: Passage, budget: Budget) -> Problem | None:
    """The same, of a stack of cubes, whose lines would pass for a grid or a plane figure."""
    is_bare = diagram and _CUBES.search(passage.text) and not measures_in(diagram.symbols)
    return read(diagram, passage, budget, (stacks.stack,)) if is_bare else None
