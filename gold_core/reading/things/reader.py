"""Reading a problem about things: words, then clauses, then scenes, then the accounting."""

from dataclasses import replace

from gold_core.budget import Budget
from gold_core.diagram import Diagram
from gold_core.problem.record import Problem, Unread
from gold_core.reading.things.accounting import idle, unplaced
from gold_core.reading.things.assembly import Assembly, choose_length_unit
from gold_core.reading.things.clauses import read_clauses
from gold_core.reading.things.events import end_events
from gold_core.reading.things.materials import materials
from gold_core.reading.things.owners import own_givens, own_goals
from gold_core.reading.things.pictures import Picture
from gold_core.reading.things.pointers import without_pointers
from gold_core.reading.things.rates import rates
from gold_core.reading.things.restated import restated
from gold_core.reading.things.scenes.angles import listed_angles
from gold_core.reading.things.scenes.borders import borders
from gold_core.reading.things.scenes.changes import changes
from gold_core.reading.things.scenes.cutting import carving, cubes_in_a_row, frames, waste
from gold_core.reading.things.scenes.fitting import fitting, shares
from gold_core.reading.things.scenes.folding import folding, halving, spinning
from gold_core.reading.things.scenes.joining import joined_shapes, running_track
from gold_core.reading.things.scenes.liquids import level_words, liquids
from gold_core.reading.things.scenes.maps import maps
from gold_core.reading.things.scenes.matching import matched_solids
from gold_core.reading.things.scenes.pieces import pieces
from gold_core.reading.things.scenes.remainders import dividing, remainders
from gold_core.reading.things.scenes.reshaping import bending, melting
from gold_core.reading.things.scenes.rolling import rolling
from gold_core.reading.things.scenes.rounds import circle_parts, sweeps, turning
from gold_core.reading.things.scenes.shadows import shadows
from gold_core.reading.things.scenes.similar import similarity
from gold_core.reading.things.scenes.slopes import slopes
from gold_core.reading.things.scenes.solids import layers, sloping_floor, solid_angles, thick_box
from gold_core.reading.things.scenes.stacking import sameness, stacking
from gold_core.reading.things.scenes.triangles import diagonals, particulars, shortcuts
from gold_core.reading.things.scenes.unrolling import disc_as_base, full_turn, unrolled_side
from gold_core.reading.things.scenes.vessels import inverted_bottle, overflow, tipped_tank
from gold_core.reading.things.shaping import infer_shapes, settle_stated_shapes
from gold_core.reading.things.stage import Misread, Stage
from gold_core.reading.things.words import words_of
from gold_core.text.question import Passage

_MOST_WORDS = 400
_EVENTS = (
    unrolled_side,
    full_turn,
    disc_as_base,
    level_words,
    rolling,
    inverted_bottle,
    tipped_tank,
    overflow,
    waste,
    pieces,
    matched_solids,
)
# In order: a later pass builds on the things that earlier ones made.
_PASSES = (
    read_clauses,
    choose_length_unit,
    settle_stated_shapes,
    own_givens,
    shadows,
    slopes,
    sweeps,
    listed_angles,
    frames,
    infer_shapes,
    end_events,
    carving,
    cubes_in_a_row,
    maps,
    similarity,
    particulars,
    solid_angles,
    sloping_floor,
    layers,
    thick_box,
    shortcuts,
    running_track,
    circle_parts,
    sameness,
    borders,
    fitting,
    dividing,
    melting,
    halving,
    folding,
    bending,
    spinning,
    remainders,
    joined_shapes,
    stacking,
    liquids,
    changes,
    turning,
    diagonals,
    shares,
    materials,
    rates,
    own_goals,
)


def read(diagram: Diagram | None, passage: Passage, budget: Budget) -> Problem | None:
    """The problem that a passage states, or None if it speaks of no things."""
    if problem := restated(passage):
        return problem
    words = words_of(without_pointers(passage, diagram))
    if len(words) > _MOST_WORDS:
        return None
    stage = Stage(words, passage.instructions.unit or passage.instructions.nearest)
    stage.labelled_in = passage.instructions.labelled_in
    stage.has_picture, stage.is_one_part = diagram is not None, bool(passage.label)
    picture = Picture(stage, diagram, passage)
    try:
        for step in (*_EVENTS, _PASSES[0], picture.measure, *_PASSES[1:]):
            budget.check()
            step(stage)
        if not stage.goals:
            return None
        problem = Assembly(stage, passage).problem()
    except Misread as misread:
        problem = Problem(passage.typed, passage.label, instructions=passage.instructions)
        misreads = [misread]
    else:
        misreads = list(unplaced(stage)) or list(() if passage.label else idle(stage, problem))
    is_lettered = diagram and not stage.shaped(3) and any(w.is_("letter", "points") for w in words)
    if (
        not stage.find("ask", "how", "blank")
        and not stage.goals
        or is_lettered
        or misreads
        and any(w.is_("points") and not w.is_used for w in words)
    ):
        return None
    unread = (*picture.unread, *dict.fromkeys(_quoted(stage, passage, m) for m in misreads))
    return replace(problem, unread=unread)


def _quoted(stage: Stage, passage: Passage, misread: Misread) -> Unread:
    """The clause that holds a word which could not be placed."""
    words = stage.sentence(misread.at)[:-1] or stage.sentence(misread.at)
    word = stage.words[misread.at]
    why = misread.why or f"“{word.text}” could not be placed"
    return passage.unread(words[0].start, words[-1].end, why)
